//! Everything a key or a button can ask for, other than movement.

use bevy::prelude::*;

use crate::game::lab::LabOrder;
use crate::game::ui::menu::Menu;
use crate::launch::Mode;
use crate::rules::Action;

/// A way for A* to help, which may have a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Showing the thread.
    Thread,
    /// Walking it.
    Walk,
    /// Exploring the fog.
    Explore,
    /// Travelling to a tile that the player has not found the way to.
    Travel,
}

/// A request from the player. Each plugin reads the ones that it can carry out.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Show or hide the thread.
    ToggleThread,
    /// Start or stop walking the thread.
    ToggleAutoWalk,
    /// Start or stop auto-explore.
    Explore,
    /// Take an action that is not a step.
    Act(Action),
    /// Show the whole map, or go back to the hero.
    ToggleMap,
    /// Zoom in by this many steps, or out if negative.
    Zoom(i32),
    /// Start the maze that the set-up menu describes.
    Play,
    /// Start or go on with today's Daily.
    Daily,
    /// Go on with this one of the saved games and drawings.
    Continue(usize),
    /// Remove this one for good.
    Delete(usize),
    /// Write everything that is kept to a file.
    BackUp,
    /// Take back the last stroke in the Lab, or go back to the maze that was left.
    Undo,
    /// Go ahead with help whose price has been shown.
    Accept(Help),
    /// Watch this one of the kept replays.
    Watch(usize),
    /// Watch the game that has just ended.
    WatchLast,
    /// The key for this number, counting from 0: a boon, or one of the Lab's views.
    Number(u8),
    /// Open the Lab on the maze that the set-up menu describes.
    OpenLab,
    /// Open the Lab on this level's map.
    Study,
    /// Do something in the Lab.
    Lab(LabOrder),
    /// Ask for a file to open.
    ChooseFile,
    /// Open what is on the clipboard.
    Paste,
    /// Play this reading of the file that has been opened.
    PlayOffer(usize),
    /// Open it in the Lab.
    StudyOffer(usize),
    /// Read it again with wall and floor swapped.
    InvertOffer,
    /// Write the map as the export menu says.
    Export,
    /// Write the replay being watched to a file.
    SaveReplay,
    /// End this run and drop its save.
    GiveUp,
    /// Fill the screen, or stop.
    ToggleFullScreen,
    /// Put every key back to its usual job.
    ResetKeys,
    /// Start a run of Descent or of Endless.
    SetOut(Mode),
    /// Start another game like this one.
    NewMaze,
    /// Start another maze, a little larger.
    NextMaze,
    /// Start this game again.
    Restart,
    /// Copy what another player needs to play this maze.
    Share,
    /// Open a menu over whatever is showing.
    Open(Menu),
    /// Close the top menu, or pause if there is none.
    Back,
    /// Leave for the title screen.
    ToTitle,
    /// Close the game.
    Quit,
}
