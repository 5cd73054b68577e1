//! P, Space and the hint: A* from wherever the player now is.

use std::task::Poll;

use bevy::prelude::*;

use super::animation::Animation;
use super::look::{CHEVRON, HOURGLASS};
use super::wash::Wash;
use crate::game::base::{
    FrameSet, GameEvent, Intent, LevelScopeAppExt, Menu, MenuKind, Menus, Motion, Notice, Purpose,
    Row, Session, Sound, Steer, TimeSlice, Turns, button, not_paused,
};
use crate::game::player::help::{act, ask_to_pay};
use crate::game::view::draw::board::Board;

use crate::game::view::depth::Depth;
use crate::game::view::point::{point_of, unit};
use crate::map::Pos;
use crate::modes::puzzle::{HINT, PuzzleEvent, PuzzleGame, UNDO, action_of};
use crate::msg;
use crate::puzzle::{self, Adviser, Move, Moves};
use crate::rules::{Action, Help, Price, Rules};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Advice>()
        .add_systems(
            Update,
            (keep_up, (search, grant).chain().run_if(not_paused))
                .chain()
                .in_set(FrameSet::Plan),
        )
        .add_systems(Update, walk.run_if(not_paused).in_set(FrameSet::Act));
}

const NO_WAY_OUT: Menu = Menu::new("no-way-out", MenuKind::Dialog, no_way_out);

/// What A* can be asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    /// The next move.
    Hint,
    /// The search, and then the whole way out.
    Thread,
    /// To be walked along it.
    Walk,
}

/// What has been asked for on this level, and what is known.
#[derive(Resource, Default)]
pub struct Advice {
    /// It waits for an answer.
    asked: Option<Wish>,
    /// It has been paid for.
    granted: Option<Wish>,
    search: Option<Adviser>,
    /// Where the last search looked.
    visits: Vec<Pos>,
    /// It holds for the present state.
    answer: Option<puzzle::Advice>,
    wash: Option<Wash>,
}

impl Advice {
    /// Whether the thread is out.
    pub fn has_thread(&self) -> bool {
        matches!(self.granted, Some(Wish::Thread | Wish::Walk))
    }

    /// Whether it is being walked.
    pub fn is_walking(&self) -> bool {
        self.granted == Some(Wish::Walk)
    }

    /// The way out, if the thread is showing it.
    pub fn way_out(&self) -> Option<&Moves> {
        match &self.answer {
            Some(puzzle::Advice::WayOut(moves)) if self.has_thread() => Some(moves),
            _ => None,
        }
    }

    /// The move that a hint is showing.
    pub fn hint(&self) -> Option<Move> {
        self.answer
            .as_ref()?
            .hint()
            .filter(|_| self.granted == Some(Wish::Hint))
    }

    /// Whether the player has been told that there is no way out from here.
    pub fn is_lost(&self) -> bool {
        matches!(self.answer, Some(puzzle::Advice::UndoTo(_)))
    }

    /// How many states the show has gone through, while it lasts.
    pub fn tried_so_far(&self) -> Option<usize> {
        self.wash.as_ref().map(Wash::tried_so_far)
    }

    /// Stops walking, and leaves the thread out.
    pub fn stop(&mut self) {
        if self.is_walking() {
            self.granted = Some(Wish::Thread);
        }
    }

    fn ask(&mut self, wish: Wish) {
        // The thread is searched for afresh, so that the search can be shown.
        self.answer.take_if(|_| wish == Wish::Thread);
        (self.asked, self.wash) = (Some(wish), None);
    }
}

/// Asks for `wish`, or puts it away if it has been granted.
pub fn asking(wish: Wish) -> Intent {
    Intent::run(move |world| {
        let mut advice = world.resource_mut::<Advice>();
        match wish {
            Wish::Thread if advice.has_thread() => *advice = Advice::default(),
            Wish::Walk if advice.is_walking() => advice.stop(),
            Wish::Hint if advice.hint().is_some() || advice.way_out().is_some() => {}
            _ => advice.ask(wish),
        }
    })
}

/// Keeps the answer true as the player moves.
fn keep_up(
    mut advice: ResMut<Advice>,
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
) {
    for event in events.read().filter_map(|event| event.0.own()) {
        let step = match event {
            // A replay shows the help that its player had.
            PuzzleEvent::Hinted | PuzzleEvent::ThreadCalled
                if session.purpose != Purpose::Watch =>
            {
                continue;
            }
            PuzzleEvent::Hinted | PuzzleEvent::ThreadCalled => {
                advice.ask(if event == PuzzleEvent::Hinted {
                    Wish::Hint
                } else {
                    Wish::Thread
                });
                continue;
            }
            PuzzleEvent::Moved(_, step) => Some(step),
            PuzzleEvent::Rewound(..) => None,
        };
        match &mut advice.answer {
            Some(puzzle::Advice::WayOut(moves))
                if step.is_some() && moves.first() == step.as_ref() =>
            {
                _ = moves.0.remove(0)
            }
            answer => *answer = None,
        }
        advice.granted.take_if(|wish| *wish == Wish::Hint);
        (advice.search, advice.wash) = (None, None);
    }
}

fn search(mut commands: Commands, advice: ResMut<Advice>, session: Res<Session>, slice: TimeSlice) {
    let advice = advice.into_inner();
    let is_wanted = advice.answer.is_none() && (advice.asked.is_some() || advice.has_thread());
    let Some(game) = session.game_as::<PuzzleGame>().filter(|_| is_wanted) else {
        return;
    };
    let adviser = advice.search.get_or_insert_with(|| {
        advice.visits.clear();
        Adviser::new(game.play())
    });
    match slice.run(|budget| adviser.advance(budget, &mut advice.visits)) {
        Poll::Pending => {}
        Poll::Ready(Ok(answer)) => (advice.answer, advice.search) = (Some(answer), None),
        Poll::Ready(Err(cause)) => {
            *advice = Advice::default();
            commands.trigger(Notice(msg!("puzzle-no-advice", cause = cause.message())));
        }
    }
}

/// Gives what was asked for, once there is an answer. Learning that there is no way out is free.
fn grant(
    mut commands: Commands,
    mut advice: ResMut<Advice>,
    mut menus: ResMut<Menus>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let Some(game) = session.game_as::<PuzzleGame>() else {
        return;
    };
    let is_playing = session.purpose == Purpose::Play;
    advice
        .wash
        .iter_mut()
        .for_each(|wash| wash.play(time.delta_secs()));
    let has_shown = advice
        .wash
        .take_if(|wash| wash.share_of_route() == 1.0)
        .is_some();
    let asked = advice
        .answer
        .is_some()
        .then(|| advice.asked.take())
        .flatten();
    match (asked, advice.is_lost()) {
        (Some(Wish::Thread), true) if advice.visits.len() > 1 => {
            advice.wash = Some(Wash::new(std::mem::take(&mut advice.visits)))
        }
        (_, true) if is_playing && (asked.is_some() || has_shown) => {
            info!("no way out");
            menus.open(NO_WAY_OUT);
        }
        (Some(wish), false) => {
            let (price, payment, topic) = match wish {
                Wish::Hint => (game.price_of_hint(), HINT, "hint"),
                Wish::Thread => (game.price_of(Help::Thread), Action::CallThread, "thread"),
                Wish::Walk => (game.price_of_walk(), Action::CallThread, "walk"),
            };
            let price = if is_playing { price } else { Price::Free };
            ask_to_pay(
                &mut commands,
                price,
                payment,
                topic,
                Intent::run(move |world| show(world, wish)),
            );
        }
        _ => {}
    }
}

fn show(world: &mut World, wish: Wish) {
    let mut advice = world.resource_mut::<Advice>();
    let had_thread = advice.has_thread();
    advice.granted = Some(wish);
    if let Some(moves) = advice.way_out().filter(|_| !had_thread) {
        info!(
            "route shown steps={} expanded={}",
            moves.len(),
            advice.visits.len()
        );
    }
    if wish == Wish::Thread {
        advice.wash = Some(Wash::new(std::mem::take(&mut advice.visits)));
    }
    world.trigger(if wish == Wish::Hint {
        Sound::Pickup
    } else {
        Sound::Thread
    });
}

fn walk(
    mut turns: Turns,
    mut advice: ResMut<Advice>,
    mut steering: MessageReader<Steer>,
    animation: Res<Animation>,
) {
    if steering
        .read()
        .filter(|steer| !matches!(steer, Steer::Release(_)))
        .count()
        > 0
    {
        advice.stop();
    }
    if let Some(&step) = advice
        .way_out()
        .and_then(|moves| moves.first())
        .filter(|_| advice.is_walking() && animation.turn().is_none())
    {
        turns.apply(action_of(step));
    }
}

fn no_way_out(world: &World, _: usize) -> Vec<Row> {
    let steps = world
        .resource::<Session>()
        .game_as::<PuzzleGame>()
        .map_or(0, |game| game.play().steps());
    let count = match world.resource::<Advice>().answer {
        Some(puzzle::Advice::UndoTo(last)) => steps.saturating_sub(last),
        _ => 0,
    };
    let undo = Intent::run(move |world| {
        world.resource_mut::<Menus>().close_all();
        (0..count).for_each(|_| act(UNDO).apply(world));
    });
    vec![
        Row::Heading(msg!("puzzle-no-way-out")),
        Row::Note(msg!("puzzle-no-way-out-note", count)),
        button(msg!("puzzle-undo-moves", count), undo),
        button(msg!("puzzle-stay"), Intent::Back),
    ]
}

pub fn draw(
    mut board: ResMut<Board>,
    advice: Res<Advice>,
    session: Res<Session>,
    motion: Res<Motion>,
) {
    let Some(play) = session.game_as::<PuzzleGame>().map(PuzzleGame::play) else {
        return;
    };
    advice.wash.iter().for_each(|wash| wash.draw(&mut board));
    if let Some(moves) = advice.way_out() {
        let share = advice.wash.as_ref().map_or(1.0, Wash::share_of_route);
        if share > 0.0 {
            board.route(&play.level().route(*play.state(), moves), share);
        }
    }
    let (hero, reach) = (
        point_of(play.state().hero()),
        0.8 + 0.08 * (motion.secs * 7.0).sin(),
    );
    match advice.hint() {
        Some(Move::Go(way)) => {
            board
                .put(CHEVRON, hero + unit(way) * reach, Depth::Pointer)
                .heading = unit(way)
        }
        Some(Move::Wait) => _ = board.put(HOURGLASS, hero - Vec2::Y * reach, Depth::Pointer),
        None => {}
    }
}
