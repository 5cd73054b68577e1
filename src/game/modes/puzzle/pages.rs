//! The mode's parts of the shared menus, and the keys that lead from one of its screens to another.

use bevy::prelude::*;

use super::campaign::{self, CHAPTER_LIST, Campaign, standing, turning_to};
use super::editor::{self, editing, editing_what_is_played};
use super::form::{FORM, generate_button, generating};
use super::hud::restart;
use super::wanted::{has_puzzle, opening, wanted};
use crate::game::base::{
    Device, Intent, Menus, Place, Press, Purpose, Row, Session, Shortcut, Shortcuts, best_if,
    button, card, opener,
};
use crate::game::shell::controls::arrows_and_letters;
use crate::game::shell::controls::{controls_button, shortcut_rows};
use crate::game::shell::ending::{assisted_note, beaten, forget_try, last_buttons, share_button};
use crate::game::shell::my_mazes::my_mazes_button;
use crate::game::shell::pause::{replay_buttons, resume_button, title_screen_button};
use crate::game::shell::settings::settings_button;
use crate::game::view::draw::ribbon::Style;
use crate::grade::Grade;
use crate::modes::puzzle::{PuzzleGame, Puzzles, Wanted};
use crate::msg;
use crate::puzzle::Stars;
use crate::puzzle::campaign::{CHAPTERS, Stage};
use crate::rules::Rules;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    use {GamepadButton as Button, Press::*};
    let is_in_campaign = |session: &Session| matches!(wanted(session), Some(Wanted::Stage(_)));
    let go_on = Intent::run(|world| onward(world).1.apply(world));
    Shortcuts::add(
        app,
        [
            Shortcut::new("new", &[Bound("new")], Place::PlayOrEnd, go_on).only_in(&Puzzles),
            Shortcut::new(
                "campaign",
                &[Bound("map")],
                Place::PlayOrEnd,
                opening(Wanted::Campaign),
            )
            .only_when(is_in_campaign),
            Shortcut::new(
                "generate",
                &[Bound("new"), Pad(Button::West)],
                Place::Map,
                Intent::Open(FORM),
            )
            .only_when(campaign::is_shown),
            Shortcut::new(
                "edit",
                &[Key("E"), Pad(Button::North)],
                Place::Map,
                editing(),
            )
            .only_when(campaign::is_shown),
        ],
    );
}

pub fn title(world: &World) -> Vec<(Row, Message)> {
    let progress = &world.resource::<Campaign>().progress;
    let about = match progress.stars(Stage::all()) {
        0 => msg!("puzzle-about"),
        _ => msg!(
            "puzzle-about-begun",
            standing = standing(progress, Stage::all())
        ),
    };
    vec![(
        button(msg!("mode-puzzle"), opening(Wanted::Campaign)),
        about,
    )]
}

pub fn next_level(world: &World) -> Option<Row> {
    let progress = &world.resource::<Campaign>().progress;
    let furthest = Stage::all()
        .filter(|&it| progress.best(it).is_some())
        .last()?;
    let stage = progress.after(Some(furthest))?;
    let name = msg!(
        "puzzle-title-stage",
        number = stage.number(),
        name = stage.name()
    );
    Some(card(
        msg!("puzzle-next"),
        name,
        None,
        opening(Wanted::Stage(stage)),
    ))
}

fn map_button() -> Row {
    button(msg!("puzzle-map"), opening(Wanted::Campaign))
}

/// What comes after the level on screen, and the words for it.
fn onward(world: &World) -> (Message, Intent) {
    let progress = &world.resource::<Campaign>().progress;
    let to_map = (msg!("puzzle-map"), opening(Wanted::Campaign));
    match wanted(world.resource()) {
        Some(Wanted::Stage(stage)) if stage.next().is_none() && progress.best(stage).is_some() => (
            msg!("puzzle-step-outside"),
            turning_to(CHAPTERS.len(), false),
        ),
        Some(Wanted::Stage(stage)) => match progress.after(Some(stage)) {
            Some(next) if next.chapter_index() == stage.chapter_index() => {
                (msg!("puzzle-next"), opening(Wanted::Stage(next)))
            }
            Some(next) if next > stage => (
                msg!("puzzle-next-chapter"),
                turning_to(next.chapter_index(), false),
            ),
            _ => to_map,
        },
        Some(Wanted::Generated(request)) => (
            msg!("puzzle-another"),
            generating(request.elements, request.grade),
        ),
        Some(Wanted::Custom(_)) => (msg!("puzzle-edit"), editing_what_is_played()),
        _ => to_map,
    }
}

/// The pause menu of any puzzle, with its mode's `ways_on`.
pub fn pause_rows(world: &World, ways_on: Vec<Row>) -> Vec<Row> {
    let session = world.resource::<Session>();
    let start_again = Intent::run(|world| {
        world.resource_mut::<Menus>().close_all();
        restart(world);
    });
    let mut rows = vec![Row::Heading(msg!("pause-paused"))];
    rows.extend(session.spec().map(|spec| Row::Note(spec.title())));
    rows.push(resume_button());
    match session.purpose {
        Purpose::Watch => rows.extend(replay_buttons()),
        _ => rows.push(button(msg!("pause-restart"), start_again)),
    }
    rows.extend(ways_on);
    rows.extend(share_button(session));
    rows.extend(last_rows());
    rows
}

/// What every menu that Esc opens ends with.
pub fn last_rows() -> [Row; 4] {
    [
        controls_button(),
        my_mazes_button(),
        settings_button(),
        title_screen_button(),
    ]
}

fn start_unaided(world: &mut World) {
    forget_try(world);
    restart(world);
}

/// The way to a try that can earn every star, from one that has had help.
fn unaided_button(session: &Session) -> Option<Row> {
    let game = session
        .game_as::<PuzzleGame>()
        .filter(|_| session.replay().is_some())?;

    (game.hints() > 0 || game.level().is_assisted())
        .then(|| button(msg!("puzzle-unaided"), Intent::run(start_unaided)))
}

pub fn pause(world: &World) -> Vec<Row> {
    let (label, go_on) = onward(world);
    let own = match wanted(world.resource()) {
        Some(Wanted::Campaign) => vec![
            Row::Heading(msg!("mode-puzzle")),
            Row::Note(standing(
                &world.resource::<Campaign>().progress,
                Stage::all(),
            )),
            resume_button(),
            opener(msg!("puzzle-chapters"), CHAPTER_LIST),
            generate_button(),
            button(msg!("puzzle-editor"), editing()),
        ],
        Some(Wanted::Editor(_)) => editor::pages::pause_rows(),
        playing => {
            let mut ways_on = Vec::from_iter(unaided_button(world.resource()));
            ways_on
                .extend((!matches!(playing, Some(Wanted::Stage(_)))).then(|| button(label, go_on)));
            ways_on.extend(matches!(playing, Some(Wanted::Generated(_))).then(generate_button));
            ways_on.push(map_button());
            return pause_rows(world, ways_on);
        }
    };
    own.into_iter().chain(last_rows()).collect()
}

/// The stars of any finished puzzle, and what would have earned the next.
pub fn result_rows(world: &World) -> Vec<Row> {
    let Some(game) = world.resource::<Session>().game_as::<PuzzleGame>() else {
        return Vec::new();
    };
    let (moves, par) = (game.play().steps(), game.level().par());
    let judgement = match Stars::earned(moves, par) {
        _ if game.level().is_assisted() => assisted_note(),
        Stars::Par | Stars::NearPar if game.hints() > 0 => {
            Row::Note(msg!("puzzle-with-hints", count = game.hints()))
        }
        Stars::Par => Row::Note(msg!("ending-shortest-way-there")),
        Stars::NearPar => Row::Note(msg!("puzzle-near-par", count = moves - par)),
        Stars::Finished => Row::Note(msg!("puzzle-far-from-par", most = Stars::near_par(par))),
    };
    vec![
        Row::Stars(game.stars()),
        judgement,
        Row::Figure(
            msg!("puzzle-your-moves"),
            best_if(beaten(world).steps, moves),
            Some(Style::TRAIL.colour()),
        ),
        Row::Figure(msg!("par"), Message::verbatim(par), Some(Color::NONE)),
    ]
}

pub fn retry_button() -> Row {
    button(msg!("ending-retry"), Intent::run(restart))
}

pub fn ending(world: &World) -> Vec<Row> {
    let (session, (label, go_on)) = (world.resource::<Session>(), onward(world));
    let is_to_map = label == msg!("puzzle-map");
    let mut rows = result_rows(world);
    rows.extend([button(label, go_on), retry_button()]);
    match wanted(session) {
        Some(Wanted::Generated(request)) => {
            let harder = Grade::new(request.grade.get() + 1);
            rows.extend(
                harder.map(|grade| {
                    button(msg!("puzzle-harder"), generating(request.elements, grade))
                }),
            );
            rows.extend(share_button(session));
        }
        Some(Wanted::Custom(_)) => rows.extend(share_button(session)),
        _ => {}
    }
    rows.extend((!is_to_map).then(map_button));
    rows.extend(last_buttons(world));
    rows
}

/// The controls of any puzzle, the editor, or an overworld.
pub fn controls(world: &World) -> Vec<Row> {
    let session = world.resource::<Session>();
    let (moving, pointing, names): (_, _, &[_]) = match wanted(session) {
        Some(Wanted::Editor(_)) => (
            msg!("puzzle-controls-cursor"),
            msg!("puzzle-controls-paint"),
            &["paint", "brush", "undo", "redo", "thread", "test", "back"],
        ),
        _ if has_puzzle(session) => (
            msg!("puzzle-controls-move"),
            msg!("puzzle-controls-toward"),
            &[
                "wait", "undo", "redo", "restart", "hint", "thread", "walk", "campaign", "back",
            ],
        ),
        _ => (
            msg!("puzzle-controls-choose"),
            msg!("play"),
            &["enter", "earlier", "later", "generate", "edit", "back"],
        ),
    };

    let by_hand = match *world.resource::<Device>() {
        Device::Keyboard => vec![
            Row::Binding(arrows_and_letters(world), moving),
            Row::Binding(msg!("controls-click"), pointing),
        ],
        Device::Gamepad => vec![Row::Binding(msg!("controls-d-pad-stick"), moving)],
        Device::Touch if has_puzzle(session) => vec![
            Row::Binding(msg!("controls-swipe"), moving),
            Row::Binding(msg!("controls-tap"), pointing),
            Row::Binding(msg!("puzzle-controls-tap-hero"), msg!("shortcut-wait")),
            Row::Binding(
                msg!("puzzle-controls-hold"),
                msg!("puzzle-controls-look-ahead"),
            ),
        ],
        Device::Touch => vec![Row::Binding(msg!("controls-tap"), pointing)],
    };
    [by_hand, shortcut_rows(world, names)].concat()
}
