//! A player's side of a connection: what the page shows, and what it may ask for.

mod battle;
mod class;
mod countdown;
mod log;
mod notices;
mod state;
mod update;

pub(crate) use battle::{Battle, Outage, Turn};
pub(crate) use class::ClassView;
pub(crate) use countdown::Countdown;
pub(crate) use log::{EventEffect, LogItem};
pub(crate) use state::{Session, SessionState};
pub(crate) use update::{ConnectionError, NetworkUpdate};
