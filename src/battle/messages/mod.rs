//! Battles in translated words.

mod actions;
pub(crate) mod class;
mod figures;
mod guide;
pub(crate) mod league;
mod names;
mod network;
mod results;
pub(crate) mod spoken;
mod story;
mod team;

pub(crate) use actions::{effect, odds, why_useless};
pub(crate) use figures::figures;
pub(crate) use guide::{explanation, summary};
pub(crate) use names::{action, computer, computer_name, element, matchup, rules};
pub(crate) use network::{address_error, connection_error, log_entry};
pub(crate) use results::results_table;
pub(crate) use story::{caption, event, match_result, no_effect, opening, prompt, series};
pub(crate) use team::{creature, creatures_left, details, lines, stats, switches};
