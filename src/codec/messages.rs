//! Words for what went wrong in opening or saving a picture.

use crate::base::i18n::{fill, gettext};
use crate::base::pixel_size::{MAX_PIXELS, MAX_SIDE};
use crate::codec::{DecodeError, EncodeError, Format, Warning};

/// Why a picture was not opened.
pub(crate) fn decode_error(error: &DecodeError) -> String {
    match *error {
        DecodeError::Empty => gettext("The file is empty."),
        DecodeError::NotAPicture => {
            gettext("The file is not a picture that Recreio can open, such as BMP, JPG or PNG.")
        }
        DecodeError::NoLoader(format) => no_loader(format),
        DecodeError::UnsupportedKind => {
            gettext("The picture is stored in a rare way that Recreio cannot read.")
        }
        DecodeError::Incomplete => gettext("The picture is incomplete: the file ends too soon."),
        DecodeError::Damaged => gettext("The picture is damaged."),
        DecodeError::TooLarge { width, height } => too_large(width, height),
    }
}

/// That the system cannot read `format`, and which of Debian's packages lets it.
fn no_loader(format: Format) -> String {
    let (name, package) = match format {
        Format::Heic => ("HEIC", "heif-gdk-pixbuf"),
        Format::Avif => ("AVIF", "libavif-gdk-pixbuf"),
        _ => ("JPG", "libgdk-pixbuf-2.0-0"),
    };
    fill(
        &gettext(
            "This computer cannot open {format} pictures yet. Ask for the package {package} to be installed.",
        ),
        &[("format", &name), ("package", &package)],
    )
}

/// Why a picture was not saved.
pub(crate) fn encode_error(error: &EncodeError) -> String {
    match error {
        EncodeError::TooLarge { width, height } => too_large(*width, *height),
        EncodeError::Failed(cause) => fill(
            &gettext("The picture could not be put into that format: {cause}"),
            &[("cause", cause)],
        ),
    }
}

/// The heading over a `warning` about the file called `name`.
pub(crate) fn warning_heading(warning: Warning, name: &str) -> String {
    let template = match warning {
        Warning::CutOff | Warning::AllTransparent => gettext("“{name}” has a flaw"),
        Warning::MorePages => gettext("Only part of “{name}” is shown"),
    };
    fill(&template, &[("name", &name)])
}

/// What is wrong with a picture that did open.
pub(crate) fn warning(warning: Warning) -> String {
    match warning {
        Warning::CutOff => {
            gettext("The file ends too soon, so part of the picture may be missing.")
        }
        Warning::AllTransparent => {
            gettext("The file marks the whole picture as transparent, so it is shown opaque.")
        }
        Warning::MorePages => gettext("The file has several pages, and only the first one opens."),
    }
}

/// That a picture of this size is beyond the limits, and what they are.
pub(crate) fn too_large(width: u32, height: u32) -> String {
    fill(
        &gettext(
            "The picture is too large: {width} × {height} pixels. The limit is {side} pixels a side and {area} megapixels.",
        ),
        &[
            ("width", &width),
            ("height", &height),
            ("side", &MAX_SIDE),
            ("area", &(MAX_PIXELS / 1_000_000)),
        ],
    )
}
