//! Tests of the real window, each on a desktop of its own.

#[path = "../support/mod.rs"]
mod support;

// Tests start in the order of their names, and the longest should not be left to end alone.
#[path = "storm/mod.rs"]
mod _storm;

mod accessibility;
mod battle;
mod battle_class;
mod battle_league;
mod battle_network;
mod battle_rooms;
mod environment;
mod keyboard;
mod leaks;
mod listener;
mod maze;
mod maze_editor;
mod maze_packs;
mod maze_pointer;
mod maze_progress;
mod paint;
mod profiles;
mod small_screen;
mod sound;
mod suite;
