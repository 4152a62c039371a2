//! New, Open, Save and the crash copy, for any widget that edits a file. No step loses work unasked.
//!
//! The widget implements [`Document`], keeps a [`DocumentState`], and calls
//! [`DocumentController::update`] after each change.

mod actions;
mod controller;
mod kind;
mod open;
mod recovery;
mod save;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use self::actions::install_file_actions;
pub(crate) use self::controller::DocumentController;
pub(crate) use self::kind::{Document, DocumentMessages, Overwrite};
pub(crate) use self::open::ReadAhead;
pub(crate) use self::save::ask_to_overwrite;
pub(crate) use self::state::DocumentState;
