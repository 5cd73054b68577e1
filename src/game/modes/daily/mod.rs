//! The Daily's menus and calendar. Under its first rules a day is a maze, and has a maze's.

pub mod calendar;
pub mod hints;
pub mod played;
pub mod results;

use bevy::prelude::*;

use self::played::{Played, calendar_button, day, is_calendar, opening};
use super::maze::{choose_button, chosen_maze};
use super::puzzle;
use crate::date::Date;
use crate::game::base::{
    FrameSet, HudModel, Intent, ModeScreens, Place, Press, Row, Session, Shortcut, Shortcuts,
    button, card,
};
use crate::game::shell::controls::maze_controls;
use crate::game::shell::pause::{pause_rows, resume_button};
use crate::modes::daily::Daily;
use crate::msg;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    ModeScreens {
        title: Some(title),
        next: Some(streak_at_stake),
        pause: Some(pause),
        ending: Some(results::ending),
        controls: Some(|world| {
            if is_a_maze(world) {
                maze_controls(world)
            } else {
                puzzle::pages::controls(world)
            }
        }),
        records: Some(results::records),
        ..default()
    }
    .add(app, &Daily);
    Shortcuts::add(
        app,
        [Shortcut::new(
            "new",
            &[Press::Bound("new")],
            Place::PlayOrEnd,
            chosen_maze(),
        )
        .only_when(Session::is_one_level)
        .only_in(&Daily)],
    );
    let to_calendar = Intent::run(|world| opening(day(world.resource()), true).apply(world));
    Shortcuts::add(
        app,
        [
            Shortcut::new("new", &[Press::Bound("new")], Place::PlayOrEnd, to_calendar)
                .only_in(&Daily),
        ],
    );
    app.add_plugins((
        hints::plugin,
        played::plugin,
        calendar::plugin,
        results::plugin,
    ))
    .add_systems(Update, name_the_day.in_set(FrameSet::DescribeMode));
}

fn is_a_maze(world: &World) -> bool {
    world.resource::<Session>().is_one_level()
}

fn name_the_day(mut hud: ResMut<HudModel>, session: Res<Session>) {
    if let Some((date, figure)) = day(&session)
        .filter(|_| session.is_one_level())
        .zip(hud.figures.last_mut())
    {
        (figure.short, figure.long) = (
            msg!("mode-daily"),
            msg!(
                "dotted",
                first = msg!("mode-daily"),
                rest = date.to_string()
            ),
        );
    }
}

fn title(world: &World) -> Vec<(Row, Message)> {
    let label = world
        .resource::<Played>()
        .stars(Date::today())
        .map_or(msg!("mode-daily"), |_| msg!("daily-done"));
    vec![(button(label, opening(None, false)), msg!("daily-about"))]
}

fn streak_at_stake(world: &World) -> Option<Row> {
    let (played, today) = (world.resource::<Played>(), Date::today());
    let days = played.streak(today);
    (days > 0 && played.stars(today).is_none()).then(|| {
        let name = msg!("daily-title", date = today.to_string());
        card(
            name,
            msg!("daily-boast-streak", days),
            None,
            opening(None, false),
        )
    })
}

fn pause(world: &World) -> Vec<Row> {
    if is_a_maze(world) {
        pause_rows(
            world,
            Vec::new(),
            vec![
                button(msg!("new-maze"), chosen_maze()),
                choose_button(world),
            ],
        )
    } else if is_calendar(world.resource()) {
        let own = [
            Row::Heading(msg!("daily-calendar")),
            Row::Aside(msg!("daily-streak-rule")),
            resume_button(),
        ];
        own.into_iter().chain(puzzle::pages::last_rows()).collect()
    } else {
        puzzle::pages::pause_rows(world, vec![calendar_button(world)])
    }
}
