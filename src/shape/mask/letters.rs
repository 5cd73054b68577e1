//! Typed text as a mask, in fat round capitals.

use super::{Mask, figure};
use crate::map::{Layer, Size};
use crate::shape::Point;
use crate::{msg, text::Message};

/// The most characters of a mask's text.
pub const MAX_LETTERS: usize = 60;

const FIGURES: &str = include_str!("../../../assets/masks/letters.txt");
/// The pixels to each unit of a figure, and lengths in those pixels.
const SCALE: i32 = 5;
const PEN_RADIUS: i32 = 6 * SCALE;
const BETWEEN_LETTERS: i32 = 2 * PEN_RADIUS + 11 * SCALE;
const SPACE: i32 = 18 * SCALE;
const BETWEEN_LINES: i32 = 2 * PEN_RADIUS + 20 * SCALE;
const CAPITAL_HEIGHT: i32 = 50 * SCALE;

/// Each accent, the capitals that have it, and those capitals without it.
const ACCENTED: [(char, &str, &str); 7] = [
    ('\u{300}', "ÀÈÌÒÙ", "AEIOU"),
    ('\u{301}', "ÁÉÍÓÚÝĆŃŚŹ", "AEIOUYCNSZ"),
    ('\u{302}', "ÂÊÎÔÛ", "AEIOU"),
    ('\u{303}', "ÃÑÕ", "ANO"),
    ('\u{308}', "ÄËÏÖÜŸ", "AEIOUY"),
    ('\u{30a}', "ÅŮ", "AU"),
    ('\u{327}', "ÇŞ", "CS"),
];

/// The lines that a pen follows to write `letter`, whose capitals are 50 times `scale` high.
fn letter_strokes(letter: char, scale: i32) -> Option<Vec<Vec<Point>>> {
    let name = match is_accent(letter) {
        true => format!("{:X}", u32::from(letter)),
        false => letter.to_string(),
    };
    let (_, lines) = figure::find(FIGURES, &name)?;
    Some(lines.map(|line| figure::path(line, scale)).collect())
}

fn is_accent(letter: char) -> bool {
    ACCENTED.iter().any(|&(accent, ..)| accent == letter)
}

/// A capital, with any accent as a character after it. Look-alikes share one figure.
fn spelled_out(capital: char) -> impl Iterator<Item = char> {
    let split = ACCENTED.into_iter().find_map(|(accent, with, without)| {
        let (_, base) = with
            .chars()
            .zip(without.chars())
            .find(|&(it, _)| it == capital)?;
        Some([Some(base), Some(accent)])
    });
    let plain = match capital {
        '’' => Some('\''),
        '❤' => Some('♥'),
        '\u{fe0f}' => None,
        _ => Some(capital),
    };
    split.unwrap_or([plain, None]).into_iter().flatten()
}

/// The strokes of one line of text, which is centred on `x` = 0.
fn typeset(line: &str) -> Result<Vec<Vec<Point>>, Message> {
    let (mut strokes, mut next, mut last_middle) = (Vec::new(), 0, 0);
    for typed in line.trim().chars() {
        if typed.is_whitespace() {
            next += SPACE;
            continue;
        }
        for letter in typed.to_uppercase().flat_map(spelled_out) {
            let unknown = || {
                msg!(
                    "mask-no-such-letter",
                    letter = typed.escape_debug().to_string()
                )
            };
            let mut figure = letter_strokes(letter, SCALE).ok_or_else(unknown)?;
            let mut left = last_middle;
            if !is_accent(letter) {
                let width = figure
                    .iter()
                    .flatten()
                    .map(|point| point.x)
                    .fold(0, i32::max);
                (left, last_middle) = (next, next + width / 2);
                next += width + BETWEEN_LETTERS;
            }
            figure
                .iter_mut()
                .flatten()
                .for_each(|point| point.x += left);
            strokes.extend(figure);
        }
    }
    strokes
        .iter_mut()
        .flatten()
        .for_each(|point| point.x -= (next - BETWEEN_LETTERS) / 2);
    Ok(strokes)
}

impl Mask {
    /// `text` in capitals. Each of its lines is centred under the last.
    pub fn of_text(text: &str) -> Result<Self, Message> {
        if text.chars().nth(MAX_LETTERS).is_some() {
            return Err(msg!("mask-text-too-long", most = MAX_LETTERS));
        }
        let (mut strokes, mut top) = (Vec::new(), PEN_RADIUS);
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let mut line = typeset(line)?;
            let heights = || line.iter().flatten().map(|point| point.y);
            let (highest, lowest) = (
                heights().fold(0, i32::min),
                heights().fold(CAPITAL_HEIGHT, i32::max),
            );
            line.iter_mut()
                .flatten()
                .for_each(|point| point.y += top - highest);
            top += lowest - highest + BETWEEN_LINES;
            strokes.extend(line);
        }
        let reach = strokes.iter().flatten().map(|point| point.x.abs()).max();
        let half = reach.ok_or_else(|| msg!("mask-text-empty"))? + PEN_RADIUS;
        let mut pixels = Layer::new(Size::new(2 * half as u32, top as u32));
        for mut stroke in strokes {
            stroke.iter_mut().for_each(|point| point.x += half);
            figure::stroke(&mut pixels, &stroke, PEN_RADIUS, true);
        }
        Self::new(&pixels)
    }
}
