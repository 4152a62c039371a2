//! Mosaics as the description stores them.

use std::sync::Arc;

use kurbo::Affine;
use serde::{Deserialize, Serialize};

use super::path::{StoredPoint, corners, rect};
use crate::paint::files::format::error::FormatError;
use crate::paint::model::mosaic::{AttachedMosaic, Mosaic};
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Colour;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMosaic {
    corners: [StoredPoint; 2],
    columns: usize,
    colours: Vec<Colour>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredAttachedMosaic {
    mosaic: StoredMosaic,
    transform: [f64; 6],
}

impl StoredMosaic {
    /// `mosaic` as it is stored.
    pub(super) fn of(mosaic: &Mosaic) -> Self {
        Self {
            corners: corners(mosaic.rect()),
            columns: mosaic.columns(),
            colours: mosaic.colours().to_vec(),
        }
    }

    /// The mosaic.
    pub(super) fn into_mosaic(self) -> Result<Mosaic, FormatError> {
        Mosaic::new(rect(self.corners)?, self.columns, self.colours).ok_or(FormatError::Damaged)
    }
}

/// The mosaics on `shape` as they are stored.
pub(super) fn store_mosaics(shape: &Shape) -> Vec<StoredAttachedMosaic> {
    let stored = shape.mosaics().iter().map(|hidden| StoredAttachedMosaic {
        mosaic: StoredMosaic::of(&hidden.mosaic),
        transform: hidden.to_shape.as_coeffs(),
    });
    stored.collect()
}

/// The `stored` mosaics.
pub(super) fn to_mosaics(
    stored: Vec<StoredAttachedMosaic>,
) -> Result<Vec<AttachedMosaic>, FormatError> {
    let mosaics = stored.into_iter().map(|hidden| {
        Ok(AttachedMosaic {
            mosaic: Arc::new(hidden.mosaic.into_mosaic()?),
            to_shape: Affine::new(hidden.transform),
        })
    });
    mosaics.collect()
}
