//! What is done to a shape that is a picture: cutting it, hiding some of it, and making it whole.

use std::sync::Arc;

use kurbo::{Affine, BezPath};

use super::Shape;
use crate::paint::model::figure::{Cutout, Figure};
use crate::paint::model::gap::Gaps;
use crate::paint::model::mosaic::{AttachedMosaic, Mosaic};
use crate::paint::model::polygon::Area;

impl Shape {
    /// What the page's `outline` takes in of this picture; `None` if that is under a pixel.
    pub(in crate::paint::model) fn cut_to(&self, outline: &BezPath) -> Option<Self> {
        let picture = self.figure().picture()?.clone();
        let own = Area::of_path(self.geometry.parts.first()?);
        let outline = own
            .within(&Area::of_path(&(self.transform.inverse() * outline)))
            .to_path();
        let part = self.with_figure(Figure::Cutout(Cutout { picture, outline }));
        let part = part.tagged(|tags| tags.group = None);
        (part.area()? >= 1.0).then_some(part)
    }

    /// Whether it is a picture or a part of one, other than a stamp.
    pub(in crate::paint::model) fn is_inserted_picture(&self) -> bool {
        self.figure().picture().is_some() && !self.tags.is_stamp
    }

    /// What is hidden of it, from the earliest.
    pub(crate) fn mosaics(&self) -> &[AttachedMosaic] {
        &self.mosaics
    }

    /// This picture under `mosaic`, which `to_page` puts on the page.
    pub(in crate::paint::model) fn hidden_by(&self, mosaic: Arc<Mosaic>, to_page: Affine) -> Self {
        let mut hidden = self.clone();
        let to_shape = self.transform.inverse() * to_page;
        hidden.mosaics.push(AttachedMosaic { mosaic, to_shape });
        hidden
    }

    /// This picture with the `mosaics` that a file recorded.
    pub(crate) fn with_mosaics(self, mosaics: Vec<AttachedMosaic>) -> Self {
        Self { mosaics, ..self }
    }

    /// Whether it is a picture of which something is erased, moved away or hidden.
    pub(in crate::paint::model) fn is_retouched(&self) -> bool {
        self.figure().picture().is_some() && !(self.gaps.is_empty() && self.mosaics.is_empty())
    }

    /// This shape with nothing erased or hidden.
    pub(in crate::paint::model) fn unretouched(&self) -> Self {
        Self {
            gaps: Gaps::default(),
            mosaics: Vec::new(),
            ..self.clone()
        }
    }
}
