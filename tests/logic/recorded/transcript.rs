//! A game's turns as text, and where two such texts part.
//!
//! A checkpoint is a whole turn: `NUMBER HAPPENED | STATE`. The turns between two checkpoints are
//! a line `~ NUMBER MARKS HASH`, where `NUMBER` is the first of them. Each has a mark of two digits,
//! to tell which one changed, and the hash covers them all, in case a mark matches by chance.

use std::fmt;

/// The most turns from one checkpoint to the next.
const INTERVAL: usize = 50;
/// A turn in which one of these happens is a checkpoint too.
const MILESTONES: &str = "start finished descended won do:go-on died revived minotaur-arrived \
    lantern-out do:thread dug healed key beacon darkness";

/// What a player observes of one action, in words such as `took:gold:10:4,7`.
pub struct Turn {
    /// The action, and what came of it.
    pub happened: Vec<String>,
    /// How the game then stands.
    pub state: Vec<String>,
}

impl Turn {
    /// Whether one of its words is `start`, or is that with more fields.
    pub fn has(&self, start: &str) -> bool {
        let words = self.happened.iter().chain(&self.state);
        words
            .filter_map(|word| word.strip_prefix(start))
            .any(|rest| rest.is_empty() || rest.starts_with(':'))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {}", self.happened.join(" "), self.state.join(" "))
    }
}

/// CRC-32, which a standard fixes and no version of Rust or Clew can change.
pub fn hash(bytes: impl AsRef<[u8]>) -> u32 {
    crc32fast::hash(bytes.as_ref())
}

fn mark(turn: &Turn) -> String {
    format!("{:02x}", hash(turn.to_string()) % 256)
}

fn hash_of_all(turns: &[Turn]) -> String {
    let text: String = turns.iter().map(|turn| format!("{turn}\n")).collect();
    format!("{:08x}", hash(text))
}

pub fn write(turns: &[Turn]) -> String {
    let (mut text, mut first) = (String::new(), 0);
    for (number, turn) in turns.iter().enumerate() {
        let is_milestone = MILESTONES.split(' ').any(|word| turn.has(word));
        if !is_milestone && number % INTERVAL != 0 && number + 1 != turns.len() {
            continue;
        }
        let between = &turns[first..number];
        if !between.is_empty() {
            let marks: String = between.iter().map(mark).collect();
            text += &format!("~ {first} {marks} {}\n", hash_of_all(between));
        }
        text += &format!("{number} {turn}\n");
        first = number + 1;
    }
    text
}

/// Where `turns` first depart from the `recorded` transcript, if they do.
pub fn first_difference(recorded: &str, turns: &[Turn]) -> Option<String> {
    let show = |number: usize| turns.get(number).map_or("nothing".into(), Turn::to_string);
    let mut next = 0;
    for line in recorded.lines() {
        let ["~", _, marks, whole] = line.split(' ').collect::<Vec<_>>()[..] else {
            let now = format!("{next} {}", show(next));
            if line != now {
                return Some(format!("turn {next}\n  was {line}\n  now {now}"));
            }
            next += 1;
            continue;
        };
        let first = next;
        for was in marks.as_bytes().chunks(2) {
            if turns
                .get(next)
                .is_none_or(|now| mark(now).as_bytes() != was)
            {
                let (before, now) = (show(next - 1), show(next));
                return Some(format!("turn {next}\n  after {before}\n  now   {now}"));
            }
            next += 1;
        }
        if hash_of_all(&turns[first..next]) != whole {
            return Some(format!("one of the turns {first} to {}", next - 1));
        }
    }
    (next < turns.len()).then(|| format!("turn {next}\n  is not in the transcript"))
}
