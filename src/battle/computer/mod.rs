//! The computer opponent: an ordinary client, which sees only its own view.

mod mind;
mod player;

pub(crate) use mind::Level;
pub(crate) use player::Player;
