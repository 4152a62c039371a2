//! Battles in translated words.

mod actions;
mod figures;
mod guide;
pub(crate) mod league;
mod names;
mod network;
mod story;
mod team;

pub(crate) use actions::{effect, odds, why_useless};
pub(crate) use figures::figures;
pub(crate) use guide::{explanation, summary};
pub(crate) use names::{action, computer, element, matchup, rules};
pub(crate) use network::{address_error, connection_error, log_entry};
pub(crate) use story::{caption, event, match_result, no_effect, opening, prompt};
pub(crate) use team::{creature, creatures_left, details, lines, stats, switches};
