//! The end of a game: entering it in the records, and the page that says how it went.

use bevy::prelude::*;

use super::debrief::MazeGrade;
use super::saved_games::SavedGames;
use super::scenes::{another, restart};
use super::watch::{Watching, watching};
use crate::game::base::{
    Clock, FrameSet, GameEvent, Intent, LevelScopeAppExt, Menu, MenuKind, Menus, ModeScreens, Row,
    Saves, Screen, Session, Share, Start, abridged, best_if, button, figure, not_paused,
};
use crate::game::player::hero::Hero;
use crate::game::view::draw::ribbon::Style;
use crate::msg;
use crate::rules::{Basis, Beaten, Ending};
use crate::session::storage::Recorded;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<GameResult>()
        .init_level_resource::<WaitedSecs>()
        .add_systems(
            Update,
            (
                record,
                show_ending.run_if(in_state(Screen::Playing).and_then(not_paused)),
            )
                .chain()
                .in_set(FrameSet::Animate),
        );
}

const DEBRIEF: Menu = Menu::new("debrief", MenuKind::Debrief, rows);
const ENDING: Menu = Menu::new("ending", MenuKind::Ending, rows);

/// Long enough to see the last blow, and for a hand to leave the keys.
const MOURNING_SECS: f32 = 1.0;

/// What the records made of the game that has just ended.
#[derive(Resource, Default)]
struct GameResult(Recorded);

#[derive(Resource, Default)]
struct WaitedSecs(f32);

fn record(
    mut events: MessageReader<GameEvent>,
    mut result: ResMut<GameResult>,
    mut saved: ResMut<SavedGames>,
    saves: Res<Saves>,
    session: Res<Session>,
) {
    let has_acted = events.read().count() > 0;
    if let Some((replay, game)) = session
        .replay()
        .zip(session.game())
        .filter(|(_, game)| has_acted && game.ending() != Ending::Unfinished)
    {
        result.0 = saves.store().record(replay, game);
        (saved.records, saved.is_first_visit) = (saves.store().records(), false);
    }
}

pub fn give_up(
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut menus: ResMut<Menus>,
    saves: Res<Saves>,
) {
    if let Some((replay, game)) = session.replay().zip(session.game()) {
        commands.insert_resource(GameResult(saves.store().give_up(replay, game)));
        session.give_up();
        menus.replace(ENDING);
    }
}

/// Drops the save of the game on screen, which is about to be left.
pub fn forget_try(world: &mut World) {
    let session = world.resource::<Session>();
    if let Some((replay, game)) = session.replay().zip(session.game()) {
        world.resource::<Saves>().store().give_up(replay, game);
        world.resource_mut::<Session>().give_up();
    }
}

fn show_ending(
    mut commands: Commands,
    mut menus: ResMut<Menus>,
    mut waited: ResMut<WaitedSecs>,
    hero: Single<&Hero>,
    session: Res<Session>,
    watching: Option<Res<Watching>>,
    time: Res<Time>,
) {
    let is_over = hero.has_arrived() && watching.is_none_or(|replay| replay.is_done());
    let Some(game) = session.game().filter(|_| is_over && !session.is_given_up()) else {
        return;
    };
    waited.0 += if game.ending() == Ending::Died {
        time.delta_secs()
    } else {
        0.0
    };
    match game.ending() {
        Ending::Unfinished if menus.fixed() == Some(ENDING) => menus.close_all(),
        Ending::Finished => {
            menus.replace(DEBRIEF);
            commands.set_state(Screen::Debrief);
        }
        Ending::Died if waited.0 < MOURNING_SECS => {}
        Ending::Died | Ending::Won if menus.fixed() != Some(ENDING) => menus.replace(ENDING),
        _ => {}
    }
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let session = world.resource::<Session>();
    match (
        ModeScreens::current(world).ending,
        session.spec().zip(session.game()),
    ) {
        (_, None) => Vec::new(),
        (Some(own), _) => own(world),
        (None, Some((_, game))) if game.ending() == Ending::Finished => [
            level_result(world),
            vec![retry_button()],
            last_buttons(world),
        ]
        .concat(),
        (None, Some((spec, game))) => run_result(
            world,
            [
                spec.title(),
                spec.mode().progress(spec.setup().rules, &game.outcome()),
            ],
            Vec::new(),
            None,
        ),
    }
}

pub fn retry_button() -> Row {
    button(msg!("ending-retry"), Intent::system(restart))
}

/// A link holds options, and so not a map that has none.
pub fn share_button(session: &Session) -> Option<Row> {
    session
        .spec()
        .filter(|spec| spec.setup().map.is_none())
        .map(|_| button(msg!("share"), Intent::trigger(Share::default())))
}

pub fn title_button() -> Row {
    button(msg!("ending-title"), Intent::trigger(Start(None)))
}

/// The ways to the game's replay, if it was kept, and to the title.
pub fn last_buttons(world: &World) -> Vec<Row> {
    let replay = world.resource::<GameResult>().0.replay.clone();
    replay
        .map(|entry| button(msg!("ending-replay"), watching(entry)))
        .into_iter()
        .chain([title_button()])
        .collect()
}

/// The earlier bests that the game which has just ended improved on.
pub fn beaten(world: &World) -> Beaten {
    world.resource::<GameResult>().0.beaten
}

pub fn assisted_note() -> Row {
    Row::Note(msg!("ending-assisted-astar-showed"))
}

/// The stars and figures of a game of one level.
pub fn level_result(world: &World) -> Vec<Row> {
    let Some(game) = world.resource::<Session>().game() else {
        return Vec::new();
    };
    let (level, rating, beaten) = (game.level(), game.rating(), beaten(world));
    let trail = level.trail();
    let judgement = match (
        rating.basis,
        level.spent().saturating_sub(level.par()),
        trail.retraced(),
    ) {
        (Basis::Assisted, ..) => msg!("ending-assisted-astar-showed"),
        (_, 0, _) if level.counts_cost() => msg!("ending-cheapest-way-there"),
        (_, cost, _) if level.counts_cost() => msg!("ending-cost-over-par", cost),
        (_, 0, _) => msg!("ending-shortest-way-there"),
        (Basis::Par, count, _) => msg!("ending-over-par", count),
        (Basis::Retracing, _, 0) => msg!("ending-no-step-retraced"),
        (Basis::Retracing, _, steps) => msg!("ending-retraced-needlessly-steps", steps),
        _ if rating.to_next_star == 0 => msg!("ending-well-explored"),
        (Basis::Explorer(steps), ..) => msg!("ending-explorer-takes", steps),
        (Basis::Needless(steps), ..) => msg!("ending-needless", steps),
    };
    vec![
        Row::Stars(rating.stars),
        Row::Note(match rating.to_next_star {
            0 => judgement,
            fewer => msg!(
                "ending-next-star",
                judgement,
                fewer,
                stars = rating.stars + 1
            ),
        }),
        Row::Figure(
            if level.counts_cost() {
                msg!("your-cost")
            } else {
                msg!("your-steps")
            },
            best_if(beaten.steps, level.spent()),
            Some(Style::TRAIL.colour()),
        ),
        Row::Figure(
            world
                .resource::<MazeGrade>()
                .0
                .map_or(msg!("par"), |grade| {
                    msg!("par-and-grade", grade = grade.get())
                }),
            Message::verbatim(level.par()),
            Some(Style::PAR.colour()),
        ),
        Row::Figure(
            msg!("time"),
            best_if(beaten.time || beaten.ghost, world.resource::<Clock>()),
            Some(Color::NONE),
        ),
    ]
}

/// A figure that is marked if the game has beaten its mode's best score.
pub fn score_figure(world: &World, name: Message, score: u32) -> Row {
    Row::Figure(name, best_if(beaten(world).score, score), None)
}

/// The whole page at the end of a longer game: a heading and a cause, its figures, and the way to
/// go on with it if there is one.
pub fn run_result(
    world: &World,
    words: [Message; 2],
    figures: Vec<Row>,
    go_on: Option<Row>,
) -> Vec<Row> {
    let session = world.resource::<Session>();
    let [heading, cause] = if session.is_given_up() {
        [msg!("ending-given-up"), msg!("ending-you-turned-back")]
    } else {
        words
    };
    let mut rows = [
        vec![Row::Heading(heading), Row::Note(cause)],
        figures,
        vec![figure(msg!("time"), world.resource::<Clock>())],
    ]
    .concat();
    let seed = session.spec().and_then(|spec| spec.setup().seed());
    rows.extend(seed.map(|seed| figure(msg!("seed"), abridged(&seed.to_string(), 20))));
    let new_run = button(msg!("ending-new-run"), another());
    rows.extend(match go_on.filter(|_| session.replay().is_some()) {
        Some(go_on) => [go_on, new_run],
        None => [
            new_run,
            button(msg!("ending-same-seed"), Intent::system(restart)),
        ],
    });
    rows.extend(share_button(session));
    rows.extend(last_buttons(world));
    rows
}
