//! A month of Dailies, to walk about in.

use bevy::prelude::*;

use super::played::{Played, day, history, is_calendar, opening};
use crate::date::Date;
use crate::game::base::{Exhibit, Figure, Icon, Intent, Loaded, Notice, Saves, Session};
use crate::game::modes::puzzle::overworld::{self, Overworld, Stop, StopKind};
use crate::game::view::art::Art;
use crate::generate::Algorithm;
use crate::map::{Pos, Size};
use crate::modes::daily::{History, puzzle_request};
use crate::msg;
use crate::puzzle::{Layout, Tile};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    overworld::add_keys(app, is_calendar);
    app.add_observer(open);
}

const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

fn open(
    _: On<Loaded>,
    mut commands: Commands,
    mut exhibit: ResMut<Exhibit>,
    mut played: ResMut<Played>,
    session: Res<Session>,
    saves: Res<Saves>,
    art: Res<Art>,
) {
    let Some(date) = day(&session).filter(|_| is_calendar(&session)) else {
        return;
    };
    played.0 = history(&saves.store().records());
    let (days, today): (Vec<_>, _) = (date.month().collect(), Date::today());
    let (first, last) = (days[0], days[days.len() - 1]);
    let place = |day: Date| {
        let slot = (first.days_from_monday() + usize::from(day.parts().2) - 1) as i32;
        Pos::new(1 + slot % 7, 2 + slot / 7)
    };
    let size = Size::new(9, place(last).y as u32 + 2);
    let layout = Layout::from_fn(size, |pos| {
        if size.encloses(pos) {
            Tile::Floor
        } else {
            Tile::Wall
        }
    });

    let mut map = Overworld::new(layout, Algorithm::Dungeon, place(date));
    map.stops = days
        .iter()
        .map(|&day| pad(day, place(day), today, &played))
        .collect();
    map.signs = (1..)
        .zip(WEEKDAYS)
        .map(|(x, name)| (Pos::new(x, 1), Message::of("daily-weekday", name)))
        .collect();
    map.neighbours = [first.previous(), last.next().filter(|&day| day <= today)]
        .map(|day| day.map(|day| opening(Some(day), true)));
    let (year, month, _) = date.parts();
    let name = msg!(
        "daily-month",
        month = Message::of("daily-month", MONTHS[usize::from(month) - 1]),
        year = year.to_string()
    );
    let streak = played.streak(today);
    map.figures = vec![
        Figure {
            long: name.clone(),
            short: name,
            ..Figure::new(Icon::Time, "")
        },
        Figure {
            long: msg!("daily-boast-streak", days = streak),
            ..Figure::new(Icon::Beacon, streak)
        },
    ];
    info!("calendar shown date={date}");
    map.show(place(date), &mut commands, &mut exhibit, &art);
}

fn pad(day: Date, pos: Pos, today: Date, played: &History) -> Stop {
    if day > today {
        let go = Intent::run(|world| world.trigger(Notice(msg!("daily-not-yet"))));
        return Stop {
            pos,
            kind: StopKind::Locked,
            about: msg!("daily-not-yet"),
            go,
        };
    }
    let name = msg!(
        "daily-day",
        date = day.to_string(),
        grade = puzzle_request(day).grade.get()
    );
    let best = played.solved(day).map(|(solved, _)| {
        msg!(
            "puzzle-moves-and-par",
            count = solved.best.moves,
            par = solved.par
        )
    });
    Stop {
        pos,
        kind: StopKind::Game(day.parts().2.into(), played.stars(day)),
        about: Message::joined(&msg!("lines"), [name].into_iter().chain(best)),
        go: opening(Some(day), false),
    }
}
