//! The computer opponent: an ordinary client, which sees only its own view.
//!
//! A [`player`] follows the connection and asks its [`chooser`], which compares choices by a
//! [`search`] of the [`fight`] in the arena. A trainer's [`style`] puts a habit before that.

pub(crate) mod chooser;
mod fight;
mod player;
mod search;
pub(crate) mod style;

pub(crate) use chooser::Difficulty;
pub(crate) use player::Player;
pub(crate) use style::Style;
