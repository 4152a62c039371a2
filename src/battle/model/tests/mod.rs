//! Tests of everything but the sockets.

mod class;
mod class_properties;
mod computer;
mod friends;
mod league;
mod lobby;
mod log;
mod properties;
mod replay;
mod rules;
mod school;
mod styles;
mod summary;
mod tactical;
mod text;
mod waste;

use super::rules::{Action, Choice, Move};
use super::view::PlayerView;

pub(super) const PUNCH: Choice = Choice::Act(Action::Attack(Move::Punch));

/// The simplest legal choice: the first living creature for an empty arena, or else a punch.
pub(crate) fn simplest_choice(view: &PlayerView) -> Choice {
    match view.team.iter().find(|member| member.is_alive()) {
        Some(member) if view.active.is_none() => Choice::Pick(member.species),
        _ => PUNCH,
    }
}
