//! Draws the arena of a battle.
