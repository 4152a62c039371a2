//! `recreio launcher`: adds this binary to the user's desktop menu, or removes it.

use std::env;

use super::output::{self, Failure};
use crate::base::i18n::gettext;
use crate::base::messages::file_error;
use crate::cli::desktop_entry::{self, FileError};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = gettext("Add this program to your desktop’s menu"))]
    Install,
    #[command(about = gettext("Take it out of the menu; your work and settings stay"))]
    Remove,
}

/// Runs the command.
pub(super) fn run(command: &Command) -> Result<(), Failure> {
    let (outcome, done) = match command {
        Command::Install => (
            desktop_entry::install(&own_path()?),
            gettext("Recreio is in your desktop’s menu."),
        ),
        Command::Remove => (
            desktop_entry::remove(),
            gettext("Your own menu entry for Recreio is gone."),
        ),
    };
    outcome.map_err(|FileError { path, cause }| Failure::of(path.display(), file_error(&cause)))?;
    output::print(done)
}

/// Where this binary is, as text, which is all that a menu entry can hold.
fn own_path() -> Result<String, Failure> {
    let path = env::current_exe().map_err(|error| Failure::of("recreio", file_error(&error)))?;
    path.into_os_string().into_string().map_err(|path| {
        let cause = gettext("A menu cannot hold this path, which is not UTF-8. Move the program.");
        Failure::of(path.display(), cause)
    })
}
