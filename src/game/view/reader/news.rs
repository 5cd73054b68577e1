//! Gathers all that is to be read out into one piece at a time, since a second would cut the first short.

use bevy::prelude::*;

use super::elements::{Handles, spoken};
use super::narration::Narrator;
use crate::game::base::{Announce, Menus, Mirror, Notice, Purpose, Session};
use crate::game::view::art::Art;
use crate::text::Message;

/// How long nothing new must have come before it is all told.
const LULL_SECS: f32 = 0.05;
/// Of a long walk, only the end is still news.
const MOST_WAITING: usize = 8;

#[derive(Resource, Default)]
pub struct News {
    waiting: Vec<Message>,
    secs_of_lull: f32,
    /// The screen's lines of text, as they were in the last frame and when they were last told.
    lines_seen: Vec<String>,
    lines_told: Vec<String>,
}

impl News {
    fn add(&mut self, message: &Message) {
        self.waiting.retain(|other| other != message);
        self.waiting.push(message.clone());
        self.waiting
            .drain(..self.waiting.len().saturating_sub(MOST_WAITING));
        self.secs_of_lull = 0.0;
    }
}

pub fn hear_announcement(announcement: On<Announce>, mut news: ResMut<News>) {
    news.add(&announcement.0);
}

pub fn hear_notice(notice: On<Notice>, mut news: ResMut<News>) {
    news.add(&notice.0);
}

pub fn break_news(
    mut news: ResMut<News>,
    mut mirror: ResMut<Mirror>,
    (handles, narrator): (Res<Handles>, Res<Narrator>),
    (session, menus): (Res<Session>, Res<Menus>),
    art: Res<Art>,
    time: Res<Time>,
) {
    let is_in_play =
        session.purpose == Purpose::Play && session.live_game().is_some() && menus.top().is_none();
    if news.lines_seen != handles.lines || is_in_play && narrator.is_due() {
        news.lines_seen.clone_from(&handles.lines);
        return news.secs_of_lull = 0.0;
    }
    news.secs_of_lull += time.delta_secs();
    if news.secs_of_lull < LULL_SECS {
        return;
    }
    let News {
        waiting,
        lines_seen,
        lines_told,
        ..
    } = &mut *news;
    let fresh = lines_seen
        .iter()
        .filter(|line| !lines_told.contains(line))
        .cloned();
    let happened = waiting.drain(..).map(|message| spoken(&art, &message));
    let pieces: Vec<_> = fresh
        .chain(happened)
        .filter(|piece| !piece.is_empty())
        .collect();
    lines_told.clone_from(lines_seen);
    if !pieces.is_empty() {
        // A reader pauses at the end of a line, whatever the language's full stop.
        (mirror.news, mirror.news_count) = (pieces.join("\n"), mirror.news_count + 1);
    }
}
