//! The actions that are Descent's own.

use crate::rules::Action;

/// Let a turn pass.
pub const WAIT: Action = Action::own(b'.');
/// Go on after the victory, or down from the shop.
pub const GO_ON: Action = Action::own(b'v');

/// Throw a stone. `direction as usize` indexes it.
pub const THROW: [Action; 4] = [
    Action::own(b'n'),
    Action::own(b'e'),
    Action::own(b's'),
    Action::own(b'w'),
];
/// Lay a trip line on the player's own tile.
pub const LAY_LINE: Action = Action::own(b'l');
/// Close the lantern's shutter, or open it.
pub const SHUTTER: Action = Action::own(b'h');
/// Shut the open door beside the player.
pub const SHUT_DOOR: Action = Action::own(b'o');
/// Buy one of the shop's offers.
pub const BUY: [Action; 5] = [
    Action::own(b'a'),
    Action::own(b'b'),
    Action::own(b'c'),
    Action::own(b'f'),
    Action::own(b'g'),
];

/// By the first rules, drink a potion. With none, or at full health, nothing happens.
pub const DRINK: Action = Action::own(b'q');
/// By the first rules, use a pickaxe on the wall that the player faces.
pub const DIG: Action = Action::own(b'd');
/// By the first rules, take one of the three boons on offer, and go down.
pub const CHOOSE: [Action; 3] = [BUY[0], BUY[1], BUY[2]];
