//! The computer opponent: an ordinary client, which sees only its own view.
//!
//! A [`player`] follows the connection and asks its [`mind`], which compares choices by a
//! [`search`] of the [`fight`] in the arena.

mod fight;
pub(crate) mod mind;
mod player;
mod search;

pub(crate) use mind::Difficulty;
pub(crate) use player::Player;
