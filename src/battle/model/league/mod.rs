//! The league for one: eight trainers to beat in turn, and the badges that they give.

mod progress;
mod team;
mod trainer;

pub(crate) use progress::{LeagueProgress, Standing};
pub(crate) use team::TeamDraft;
pub(crate) use trainer::{LEAGUE_RULES, Trainer};
