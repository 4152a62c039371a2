//! The errors of drawing.

use crate::codec::DecodeError;

/// Why a page could not be drawn.
#[derive(Debug)]
pub(crate) enum RenderError {
    Picture(DecodeError),
    Cairo(cairo::Error),
}

impl From<cairo::Error> for RenderError {
    fn from(error: cairo::Error) -> Self {
        Self::Cairo(error)
    }
}
