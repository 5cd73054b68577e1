//! What the Lab's keys and buttons ask for.

use bevy::prelude::*;

use super::choices::Turn;
use crate::game::base::{Intent, Place, Press, Shortcut, Shortcuts};
use crate::modes::lab::{Brush, LabMode, View as LabView};

pub fn plugin(app: &mut App) {
    use {GamepadButton as Pad, LabOrder::*, Press::*};
    let keys: [(&[Press], LabOrder); 15] = [
        (&[Key("1")], View(LabView::Carve)),
        (
            &[Key("2"), Bound("thread"), Pad(Pad::North)],
            View(LabView::Search),
        ),
        (&[Key("3")], View(LabView::Edit)),
        (&[Key("4")], View(LabView::Heat)),
        (&[Key("Tab"), Bound("explore"), Pad(Pad::South)], NextView),
        (&[Bound("walk"), Pad(Pad::West)], PlayOrPen),
        (&[Key("Home"), Bound("restart")], ToStart),
        (&[Key("End")], ToEnd),
        (&[Key("U"), Chord("Z"), Pad(Pad::LeftTrigger)], Undo),
        (
            &[
                Key("Y"),
                Chord("Y"),
                Chord("Shift+Z"),
                Pad(Pad::RightTrigger),
            ],
            Redo,
        ),
        (&[Key("B")], Blank),
        (&[Key("T")], NextBrush),
        (&[Key("C"), Pad(Pad::LeftThumb)], ToggleCode),
        (&[Key("Enter")], Confirm),
        (&[Bound("new")], NewMaze),
    ];
    Shortcuts::add(
        app,
        keys.map(|(presses, order)| {
            Shortcut::new("", presses, Place::Map, Intent::message(order)).only_in(&LabMode)
        }),
    );
    app.add_message::<LabOrder>().add_message::<Turn>();
}

/// One request.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum LabOrder {
    /// Show this view.
    View(LabView),
    /// Show the view after this one.
    NextView,
    /// Play or pause where there is a timeline, and otherwise put the pen down or lift it.
    PlayOrPen,
    /// Start again from another seed.
    NewMaze,
    /// Go this many steps on, or back.
    Step(i64),
    /// Go to the first step.
    ToStart,
    /// Go to the last step.
    ToEnd,
    /// Go faster or slower.
    Speed(isize),
    /// Show or hide the pseudo-code and the frontier.
    ToggleCode,
    /// Paint with this.
    Brush(Brush),
    /// Paint with the brush after this one.
    NextBrush,
    /// Take back the last stroke.
    Undo,
    /// Make it again.
    Redo,
    /// Start from an empty grid.
    Blank,
    /// Leave the Lab to play its map.
    Play,
    /// Give a link to what is on show.
    Share,
    /// Answer the lesson's question with the choice at this index.
    Predict(usize),
    /// In a lesson, do what comes next.
    Confirm,
    /// Run the lesson's search from its start.
    WatchAgain,
    /// Leave the lesson to edit its map.
    Experiment,
    /// Go on to the next lesson, or after the last to their list.
    NextLesson,
}
