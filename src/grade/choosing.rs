//! Trying sizes, ends and seeds until a maze has the grade that was asked for.

use super::by_hand::is_short_by_hand;
use super::effort::Effort;
use super::scale::{GRADE, Grade};
use crate::generate::{Ends, MapRequest, Seed, ShapedOptions, generate, generate_shaped};
use crate::map::Size;
use crate::msg;
use crate::options::Options;
use crate::search::{shortest_route, solve};
use crate::shape::Mask;
use crate::text::Message;

/// The most tiles in all the candidates, which keeps a refusal quick.
const MOST_TILES: usize = 3_000_000;
/// After so many candidates, other ends are tried too.
const TRIES_WITH_USUAL_ENDS: usize = 60;
/// The bounds on a candidate's width times height.
const SMALLEST: u32 = 63;
const LARGEST: u32 = 501 * 501;
/// How near the middle of its grade a maze must be, if its size is free: within one part in this.
const CLOSENESS: u32 = 12;
/// From this grade up, keeping a hand on one wall must be the long way.
const FIRST_TO_NEED_THOUGHT: u8 = 2;

/// The request among `options`, with its grade met if they have one.
pub fn request_of(options: &Options, picture: Option<&Mask>) -> Result<MapRequest, Message> {
    let request = MapRequest::from_options(options)?;
    match options.get(&GRADE)? {
        Some(grade) => choose(&request, grade, picture),
        None => Ok(request),
    }
}

/// `request` with a size, ends and a seed that give a maze of `grade`, found from its own seed alone.
/// What it returns, it would return again unchanged. `picture` is as for [`MapRequest::resolve_shaped`].
pub fn choose(
    request: &MapRequest,
    grade: Grade,
    picture: Option<&Mask>,
) -> Result<MapRequest, Message> {
    Chooser {
        request,
        picture,
        proportions: Size::new(4, 3),
        most_tries: 600,
    }
    .exactly(grade)
}

/// A search for a maze of some grade.
#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    /// What is settled already.
    pub request: &'a MapRequest,
    /// As for [`MapRequest::resolve_shaped`].
    pub picture: Option<&'a Mask>,
    /// The ratio of width to height, if the size is free.
    pub proportions: Size,
    /// The most candidates to try for one grade.
    pub most_tries: usize,
}

/// Why no candidate would do.
enum Miss {
    Nearest(Grade),
    /// Those of the grade had too few forks, or gave way to a hand on the wall.
    TooPlain,
    Refused(Message),
}

impl Miss {
    fn message(self, grade: Grade) -> Message {
        match self {
            Self::Nearest(nearest) => msg!(
                "grade-nearest",
                grade = grade.get(),
                nearest = nearest.get()
            ),
            Self::TooPlain => msg!("grade-too-few-forks", grade = grade.get()),
            Self::Refused(why) => why,
        }
    }
}

impl Chooser<'_> {
    /// As [`choose`].
    pub fn exactly(&self, grade: Grade) -> Result<MapRequest, Message> {
        self.search(grade).map_err(|miss| miss.message(grade))
    }

    /// A maze of `grade`, or of the first above it that an outline or keys leave possible.
    pub fn at_least(&self, grade: Grade) -> Result<(MapRequest, Grade), Message> {
        match (self.search(grade), grade.next()) {
            (Ok(chosen), _) => Ok((chosen, grade)),
            (Err(Miss::Nearest(nearest)), Some(next)) => self.at_least(nearest.max(next)),
            (Err(Miss::TooPlain), Some(next)) => self.at_least(next),
            (Err(miss), _) => Err(miss.message(grade)),
        }
    }

    fn search(&self, grade: Grade) -> Result<MapRequest, Miss> {
        let request = self.request;
        if request.difficulty.is_some() {
            return Err(Miss::Refused(msg!("grade-with-difficulty")));
        }
        if request
            .size
            .is_some_and(|size| size.area() > LARGEST as usize)
        {
            return Err(Miss::Refused(msg!(
                "grade-too-large",
                side = LARGEST.isqrt()
            )));
        }
        let (seed, typical) = (
            request.seed.clone().unwrap_or_else(Seed::fresh),
            Effort::typical(grade),
        );
        let (mut area, mut tiles, mut miss) = (2 * typical, 0, Miss::TooPlain);

        let mut least_area = SMALLEST;
        for attempt in 0..self.most_tries {
            let size = request.size.unwrap_or(self.size_of(area));
            let candidate = MapRequest {
                size: Some(size),
                seed: Some(if attempt == 0 {
                    seed.clone()
                } else {
                    seed.candidate(attempt)
                }),
                ends: self.ends(attempt),
                ..request.clone()
            };
            match self.measure(&candidate, grade) {
                Ok((effort, is_plain)) => {
                    let found = effort.grade();
                    // A size that is given need only meet the grade, and so must the least that an outline allows.
                    let is_size_bound =
                        request.size.is_some() || area == least_area && area > SMALLEST;
                    if found == grade
                        && !is_plain
                        && (is_size_bound || effort.tiles.abs_diff(typical) <= typical / CLOSENESS)
                    {
                        return Ok(candidate);
                    }
                    let gap = |other: Grade| other.get().abs_diff(grade.get());
                    if found != grade
                        && !matches!(miss, Miss::Nearest(other) if gap(other) <= gap(found))
                    {
                        miss = Miss::Nearest(found);
                    }
                    // A quarter of the way, since seeds of one size differ a good deal.
                    let (have, want) =
                        (u64::from(effort.tiles.max(typical / 4)), u64::from(typical));
                    area = (u64::from(area) * (3 * have + want) / (4 * have)) as u32;
                }
                // It may only be too small, for its keys or its mask.
                Err(why) => {
                    least_area = area + area / 8;
                    if !matches!(miss, Miss::Nearest(_)) {
                        miss = Miss::Refused(why);
                    }
                }
            }
            (area, tiles) = (
                area.max(least_area).min(LARGEST - LARGEST / 16),
                tiles + size.area(),
            );
            if tiles > MOST_TILES {
                break;
            }
        }
        Err(miss)
    }

    /// Ends that are further apart, or nearer, reach grades that the usual ones cannot at this size.
    fn ends(&self, attempt: usize) -> Option<Ends> {
        let can_move =
            ShapedOptions::ALGORITHMS.contains(&self.request.algorithm.unwrap_or_default());
        let other = [None, Some(Ends::Longest), Some(Ends::Sides)][attempt % 3];
        self.request
            .ends
            .or(other.filter(|_| can_move && attempt >= TRIES_WITH_USUAL_ENDS))
    }

    /// About `area` tiles, with odd sides.
    fn size_of(&self, area: u32) -> Size {
        let Size { width, height } = self.proportions;
        let height = (u64::from(area) * u64::from(height) / u64::from(width)).isqrt() as u32 | 1;
        Size::new((area / height) | 1, height)
    }

    /// A candidate's effort, and whether it asks too little thought to be of `grade`.
    fn measure(&self, request: &MapRequest, grade: Grade) -> Result<(Effort, bool), Message> {
        const SOLVED: &str = "every generated maze has a way out";
        let judged = |effort: Effort, is_short_by_hand: &dyn Fn() -> bool| {
            // Each grade has a fork more than the last, so that none is only a long walk.
            let has_forks = effort.forks >= grade.get().into();
            (
                effort,
                !has_forks
                    || effort.grade() == grade
                        && grade.get() >= FIRST_TO_NEED_THOUGHT
                        && is_short_by_hand(),
            )
        };
        if self.picture.is_none() && request.shaping_option().is_none() {
            let map = generate(&request.resolve()?);
            let route = shortest_route(&map.grid, map.entrance, map.exit).expect(SOLVED);
            return Ok(judged(Effort::of_tiles(&map.grid, &route), &|| {
                is_short_by_hand(&map.grid, route.tiles())
            }));
        }
        let options = request.resolve_shaped(self.picture.cloned())?;
        if !options.is_roomy() && self.request.size.is_none() {
            return Err(msg!("grade-outline-too-fine", grade = grade.get()));
        }
        let maze = generate_shaped(&options)?;
        let route = solve(&maze).expect(SOLVED);
        Ok(judged(Effort::of_cells(&maze, &route), &|| {
            is_short_by_hand(&maze, route.cells())
        }))
    }
}
