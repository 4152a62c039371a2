//! `recreio convert`: opens a picture or a drawing, and saves it in another format.

use std::path::PathBuf;

use super::{Failure, warn};
use crate::base::i18n::gettext;
use crate::codec;
use crate::paint::files::{Artwork, SaveTarget};
use crate::paint::messages;
use crate::paint::render::Detail;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "IN", help = gettext("The file to open"))]
    input: PathBuf,
    #[arg(value_name = "OUT", help = gettext("The file to save; its extension chooses the format"))]
    output: PathBuf,
}

/// Runs the command.
pub(super) fn run(Arguments { input, output }: &Arguments) -> Result<(), Failure> {
    let unsaved = |error| Failure::of(output.display(), messages::save_error(&error));
    let target = SaveTarget::new(output.clone()).map_err(unsaved)?;
    let artwork = Artwork::open(input, Detail::Full)
        .map_err(|error| Failure::of(input.display(), messages::open_error(&error)))?;
    artwork.save(&target).map_err(unsaved)?;
    if let Some(warning) = artwork.warning() {
        warn(&format!(
            "{}: {}",
            input.display(),
            codec::messages::warning(warning)
        ));
    }
    Ok(())
}
