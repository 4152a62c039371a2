//! `recreio convert`: opens a picture and saves it in the format of another extension.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Failure, warn};
use crate::i18n::gettext;
use crate::render::codec::{self, Encoding};
use crate::{storage, words};

const JPEG_QUALITY: u8 = 92;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "IN", help = gettext("The file to open"))]
    input: PathBuf,
    #[arg(value_name = "OUT", help = gettext("The file to save; its extension chooses the format"))]
    output: PathBuf,
}

/// Runs the command.
pub(super) fn run(Arguments { input, output }: &Arguments) -> Result<(), Failure> {
    let unopened = |cause| Failure::of(input.display(), cause);
    let unsaved = |cause| Failure::of(output.display(), cause);
    let encoding = encoding_of(output)
        .ok_or_else(|| unsaved(gettext("The name must end in .bmp, .jpg or .png.")))?;

    let bytes = read(input).map_err(|error| unopened(words::file_error(&error)))?;
    let decoded =
        codec::decode(&bytes).map_err(|error| unopened(words::codec::decode_error(&error)))?;
    let bytes = codec::encode(&decoded.pixels, encoding)
        .map_err(|error| unsaved(words::codec::encode_error(&error)))?;
    storage::write(output, &bytes).map_err(|error| unsaved(words::file_error(&error)))?;

    if let Some(warning) = decoded.warning {
        warn(&format!(
            "{}: {}",
            input.display(),
            words::codec::warning(warning)
        ));
    }
    Ok(())
}

/// Reads a file, but not a device or a pipe, which may never end.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() || metadata.is_dir() {
        fs::read(path)
    } else {
        Err(io::ErrorKind::InvalidInput.into())
    }
}

/// The format that the extension of `path` names.
fn encoding_of(path: &Path) -> Option<Encoding> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "bmp" => Some(Encoding::Bmp),
        "png" => Some(Encoding::Png),
        "jpg" | "jpeg" => Some(Encoding::Jpeg {
            quality: JPEG_QUALITY,
        }),
        _ => None,
    }
}
