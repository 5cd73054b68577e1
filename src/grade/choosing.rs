//! Trying sizes and seeds until a maze has the grade that was asked for.

use super::effort::Effort;
use super::scale::{GRADE, Grade};
use crate::generate::{MapRequest, Seed, generate, generate_shaped};
use crate::map::Size;
use crate::msg;
use crate::options::Options;
use crate::search::{shortest_route, solve};
use crate::shape::Mask;
use crate::text::Message;

/// The most candidates to try, and the most tiles in them all, which keeps a refusal quick.
const MOST_TRIES: usize = 600;
const MOST_TILES: usize = 3_000_000;
/// The bounds on a candidate's width times height.
const SMALLEST: u32 = 63;
const LARGEST: u32 = 501 * 501;
/// How near the middle of its grade a maze must be, if its size is free: within one part in this.
const CLOSENESS: u32 = 12;

/// The request among `options`, with its grade met if they have one.
pub fn request_of(options: &Options, picture: Option<&Mask>) -> Result<MapRequest, Message> {
    let request = MapRequest::from_options(options)?;
    match options.get(&GRADE)? {
        Some(grade) => choose(&request, grade, picture),
        None => Ok(request),
    }
}

/// `request` with a size and a seed that give a maze of `grade`, found from its own seed alone.
/// What it returns, it would return again unchanged. `picture` is as for [`MapRequest::resolve_shaped`].
pub fn choose(
    request: &MapRequest,
    grade: Grade,
    picture: Option<&Mask>,
) -> Result<MapRequest, Message> {
    if request.difficulty.is_some() {
        return Err(msg!("grade-with-difficulty"));
    }
    if request
        .size
        .is_some_and(|size| size.area() > LARGEST as usize)
    {
        return Err(msg!("grade-too-large", side = LARGEST.isqrt()));
    }
    let (seed, typical) = (
        request.seed.clone().unwrap_or_else(Seed::fresh),
        Effort::typical(grade),
    );
    let (mut area, mut tiles) = (2 * typical, 0);
    let mut nearest: Option<Result<Grade, Message>> = None;
    for attempt in 0..MOST_TRIES {
        let size = request.size.unwrap_or(size_of(area));
        let seed = if attempt == 0 {
            seed.clone()
        } else {
            seed.numbered("candidate", attempt)
        };
        let candidate = MapRequest {
            size: Some(size),
            seed: Some(seed),
            ..request.clone()
        };
        match effort_of(&candidate, picture) {
            Ok(effort) => {
                // Each grade has a fork more than the last, so that none is only a long walk.
                let (found, has_forks) = (effort.grade(), effort.forks >= grade.get().into());
                let is_close =
                    request.size.is_some() || effort.tiles.abs_diff(typical) <= typical / CLOSENESS;
                if found == grade && has_forks && is_close {
                    return Ok(candidate);
                }
                let gap = |other: Grade| other.get().abs_diff(grade.get());
                if found != grade && !matches!(nearest, Some(Ok(other)) if gap(other) <= gap(found))
                {
                    nearest = Some(Ok(found));
                }
                // A quarter of the way, since seeds of one size differ a good deal.
                let (have, want) = (u64::from(effort.tiles.max(typical / 4)), u64::from(typical));
                area = (u64::from(area) * (3 * have + want) / (4 * have)) as u32;
            }
            // It may only be too small, for its keys or its mask.
            Err(why) => (area, nearest) = (area + area / 4, nearest.or(Some(Err(why)))),
        }
        (area, tiles) = (
            area.clamp(SMALLEST, LARGEST - LARGEST / 16),
            tiles + size.area(),
        );
        if tiles > MOST_TILES {
            break;
        }
    }
    Err(match nearest.transpose()? {
        Some(nearest) => msg!(
            "grade-nearest",
            grade = grade.get(),
            nearest = nearest.get()
        ),
        None => msg!("grade-too-few-forks", grade = grade.get()),
    })
}

/// About `area` tiles, a third wider than high, with odd sides.
fn size_of(area: u32) -> Size {
    let height = (area * 3 / 4).isqrt() | 1;
    Size::new((area / height) | 1, height)
}

fn effort_of(request: &MapRequest, picture: Option<&Mask>) -> Result<Effort, Message> {
    const SOLVED: &str = "every generated maze has a way out";
    if picture.is_none() && request.shaping_option().is_none() {
        let map = generate(&request.resolve()?);
        let route = shortest_route(&map.grid, map.entrance, map.exit).expect(SOLVED);
        return Ok(Effort::of_tiles(&map.grid, &route));
    }
    let maze = generate_shaped(&request.resolve_shaped(picture.cloned())?)?;
    Ok(Effort::of_cells(&maze, &solve(&maze).expect(SOLVED)))
}
