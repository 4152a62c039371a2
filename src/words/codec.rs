//! Words for what went wrong in opening or saving a picture.

use crate::i18n::{fill, gettext};
use crate::paint::picture::{MAX_PIXELS, MAX_SIDE};
use crate::render::codec::{DecodeError, EncodeError, Warning};

/// Why a picture was not opened.
pub(crate) fn decode_error(error: &DecodeError) -> String {
    match *error {
        DecodeError::Empty => gettext("The file is empty."),
        DecodeError::NotAPicture => {
            gettext("The file is not a picture that Recreio can open, such as BMP, JPG or PNG.")
        }
        DecodeError::UnsupportedFormat(format) => fill(
            &gettext(
                "The picture is in {format} format, which cannot be opened here. Convert it to JPG or PNG first.",
            ),
            &[("format", &format)],
        ),
        DecodeError::UnsupportedKind => {
            gettext("The picture is stored in a rare way that Recreio cannot read.")
        }
        DecodeError::Incomplete => gettext("The picture is incomplete: the file ends too soon."),
        DecodeError::Damaged => gettext("The picture is damaged."),
        DecodeError::TooLarge { width, height } => too_large(width, height),
    }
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

/// What is wrong with a picture that did open.
pub(crate) fn warning(warning: Warning) -> String {
    match warning {
        Warning::CutOff => {
            gettext("The file ends too soon, so part of the picture may be missing.")
        }
        Warning::AllTransparent => {
            gettext("The file marks the whole picture as transparent, so it is shown opaque.")
        }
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
