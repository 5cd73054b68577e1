//! The keys of a puzzle, and the bars that name them.

use bevy::prelude::*;

use super::advice::{Advice, Wish, asking};
use super::animation::Animation;
use super::wanted::{has_puzzle, wanted};
use crate::game::base::{
    Clear, Figure, FrameSet, HudButton, HudModel, Icon, Intent, Place, Press, Purpose, Session,
    Shortcut, Shortcuts, abridged,
};
use crate::game::player::help::act;
use crate::game::shell::playing::{self, HowToWalk};
use crate::game::shell::scenes::try_afresh;
use crate::game::view::art::Art;
use crate::game::view::draw::pickups::key_cell;
use crate::game::view::layout::Layout;
use crate::modes::puzzle::{PuzzleGame, REDO, RESTART, UNDO, Wanted, action_of};
use crate::msg;
use crate::puzzle::{Move, Status};
use crate::rules::{Action, Rules, way_name};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    use {GamepadButton as Button, Press::*};
    let key = |name, presses: &[Press], intent| Shortcut::new(name, presses, Place::Play, intent);
    let keys = [
        key(
            "undo",
            &[
                Key("U"),
                Key("Z"),
                Key("Backspace"),
                Chord("Z"),
                Pad(Button::East),
            ],
            taking(UNDO),
        )
        .repeating(),
        key(
            "redo",
            &[
                Key("Y"),
                Chord("Y"),
                Chord("Shift+Z"),
                Pad(Button::RightTrigger),
            ],
            taking(REDO),
        )
        .repeating(),
        key(
            "wait",
            &[Bound("wait"), Pad(Button::South)],
            taking(action_of(Move::Wait)),
        ),
        key(
            "hint",
            &[Key("H"), Pad(Button::LeftTrigger)],
            asking(Wish::Hint),
        ),
        key(
            "thread",
            &[Bound("thread"), Pad(Button::North)],
            asking(Wish::Thread),
        ),
        key(
            "walk",
            &[Bound("walk"), Pad(Button::West)],
            asking(Wish::Walk),
        ),
        Shortcut::new(
            "restart",
            &[Bound("restart"), Pad(Button::Select)],
            Place::PlayOrEnd,
            Intent::run(restart),
        ),
    ];
    Shortcuts::add(app, keys.map(|key| key.only_when(has_puzzle)));
    app.add_systems(
        Update,
        describe.after(playing::describe).in_set(FrameSet::Describe),
    );
}

/// Takes `action`, and control back from the thread.
fn taking(action: Action) -> Intent {
    Intent::run(move |world| {
        world.resource_mut::<Advice>().stop();
        act(action).apply(world);
    })
}

/// In play it is an undo of every move, so that Redo brings them back.
pub fn restart(world: &mut World) {
    let session = world.resource::<Session>();
    match session.replay().and(session.live_game()) {
        Some(_) => taking(RESTART).apply(world),
        None => Intent::system(try_afresh).apply(world),
    }
}

fn describe(
    mut hud: ResMut<HudModel>,
    session: Res<Session>,
    advice: Res<Advice>,
    animation: Res<Animation>,
    layout: Res<Layout>,
    art: Res<Art>,
    how: HowToWalk,
) {
    let Some((game, spec)) = session.game_as::<PuzzleGame>().zip(session.spec()) else {
        return;
    };
    let (play, title) = (game.play(), spec.title());
    let moves = msg!("hud-steps", steps = play.steps(), par = game.level().par());
    hud.figures = vec![
        Figure {
            long: moves.clone(),
            short: moves,
            ..Figure::new(Icon::Steps, "")
        },
        Figure {
            is_low: game.stars() == 1,
            ..Figure::new(Icon::Star, game.stars())
        },
        Figure::new(
            Icon::Seed,
            abridged(&art.say(&title), if layout.is_wide() { 32 } else { 18 }),
        ),
    ];
    hud.belt = play.state().keys().iter().map(key_cell).collect();
    hud.keeps_clear = Clear::Map;
    if session.purpose != Purpose::Play {
        return;
    }

    let is_caught = play.status() == Status::Caught && animation.turn().is_none();
    let button = HudButton::with_icon;
    hud.bar = vec![
        button(
            "undo",
            msg!("puzzle-undo"),
            Icon::Undo,
            is_caught || advice.is_lost(),
        ),
        match advice.has_thread() {
            true => button("walk", msg!("hud-walk"), Icon::Walk, advice.is_walking()),
            false => button(
                "hint",
                msg!("puzzle-hint"),
                Icon::Hint,
                advice.hint().is_some(),
            ),
        },
        button(
            "thread",
            msg!("hud-thread"),
            Icon::Thread,
            advice.has_thread(),
        ),
        button("back", msg!("pause"), Icon::Pause, false),
    ];
    let has_minotaur = play.state().minotaur().is_some();
    hud.tools
        .extend(has_minotaur.then(|| HudButton::new("wait", msg!("puzzle-wait"))));
    hud.tools.extend([
        HudButton::new("redo", msg!("puzzle-redo")),
        HudButton::new("restart", msg!("pause-restart")),
    ]);

    if matches!(wanted(&session), Some(Wanted::Custom(_))) {
        hud.tools.push(HudButton::new("new", msg!("puzzle-edit")));
    }

    let next = advice
        .way_out()
        .and_then(|moves| moves.0.first().copied())
        .or(advice.hint());
    hud.advice = match next {
        Some(Move::Go(way)) => msg!(
            "puzzle-told-next",
            number = play.steps() + 1,
            way = way_name(way)
        ),
        Some(Move::Wait) => msg!(
            "puzzle-told-next",
            number = play.steps() + 1,
            way = msg!("puzzle-wait")
        ),
        None => Message::default(),
    };
    hud.caption = match (advice.tried_so_far(), advice.way_out(), advice.hint()) {
        (Some(count), ..) => msg!("puzzle-thinking", count),
        _ if is_caught => msg!("puzzle-caught"),
        _ if advice.is_lost() => msg!("puzzle-lost"),
        (_, Some(moves), _) => msg!("puzzle-moves-to-go", count = moves.len()),
        (.., Some(Move::Wait)) => msg!("puzzle-hint-wait"),
        (.., Some(Move::Go(_))) => msg!("puzzle-hint-go"),
        _ if game.turns() > 0
            && play.steps() == 0
            && game.stars() < 3
            && wanted(&session).is_some() =>
        {
            msg!("puzzle-still-helped")
        }
        _ if game.turns() > 0 => Message::default(),
        _ if matches!(wanted(&session), Some(Wanted::Stage(stage)) if stage.number() == 1) => {
            how.and(msg!("puzzle-goal"))
        }
        _ if layout.is_wide() => Message::default(),
        _ => title,
    };
}
