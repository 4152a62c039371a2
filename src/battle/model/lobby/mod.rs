//! A server's whole state: who is connected, who waits, and who plays at which table.
//!
//! It is told the time and what the connections did, and leaves in [`Lobby::take_effects`] what
//! to do to them.

mod absence;
mod board;
mod class;
mod config;
mod effect;
mod friendly;
mod peers;
mod requests;
mod spectators;
mod state;
mod tables;
mod ticket;
mod timers;

pub(crate) use absence::ABSENCE_TIME;
#[cfg(test)]
pub(super) use board::BOARD_INTERVAL;
pub(crate) use class::BREAK_TIME;
pub(crate) use config::{ServerConfig, ServerMode};
pub(crate) use effect::{LogEntry, PeerId, ServerEffect};
#[cfg(test)]
pub(super) use requests::MAX_REFUSALS;
pub(crate) use state::Lobby;
