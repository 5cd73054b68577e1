//! Clew: a maze and dungeon game.
