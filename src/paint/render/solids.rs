//! Paints the figures that have no line around them: points, fills, texts, pictures and mosaics.

use std::sync::Arc;

use cairo::{Error, LineJoin, Operator};
use kurbo::{Affine, BezPath, Circle, Rect, Shape as _};

use super::painter::Painter;
use super::picture::{self, Sampling};
use crate::drawing::set_colour;
use crate::paint::model::figure::{Figure, Region};
use crate::paint::model::mosaic::Mosaic;
use crate::paint::model::picture::Picture;
use crate::paint::model::shape::{Shape, stretches};
use crate::paint::model::text::Text;

/// From this many device pixels for each of the page's, a picture's pixels show as sharp squares.
const SHARP_FROM: f64 = 3.0;

impl Painter<'_> {
    /// Paints the `region` of `shape`.
    pub(super) fn region(
        &self,
        region: &Region,
        shape: &Shape,
        visible: Rect,
    ) -> Result<(), Error> {
        // SVG cannot darken. On paper the rim is already burnt into the picture that it lies on.
        if let Some(rim) = region.rim.as_ref().filter(|_| self.has_pixels()) {
            self.cr.set_operator(Operator::Darken);
            self.fill(rim, shape, visible)?;
            self.cr.set_operator(Operator::Over);
        }
        self.fill(&region.outline, shape, visible)?;
        self.squares_within(&region.outline, shape.transform())
    }

    /// Paints the `text` of `shape`: its halo, its letters in the shape's colour, and its emoji in
    /// their own.
    pub(super) fn text(&self, text: &Text, shape: &Shape, visible: Rect) -> Result<(), Error> {
        if text.lettering.has_halo {
            let reach = shape.half_width() * self.zoom();
            set_colour(self.cr, shape.style().foreground.contrasting(), 1.0);
            self.trace(
                &(shape.transform() * &text.outline),
                visible.inflate(reach, reach),
            );
            self.cr.set_line_width(2.0 * reach);
            self.cr.set_line_join(LineJoin::Round);
            self.cr.stroke()?;
        }
        self.fill(&text.outline, shape, visible)?;
        for emoji in &text.emoji {
            let transform = self.view * shape.transform() * emoji.placing();
            let scale = stretches(transform).0 * self.density;
            if let Some(level) = self.rasters.best_for(&emoji.picture, scale) {
                picture::paint_emoji(self.cr, &level, emoji.picture.size, transform)?;
            }
        }
        Ok(())
    }

    /// Paints `shape`, which is a point, as a disc.
    pub(super) fn dot(&self, shape: &Shape, visible: Rect) -> Result<(), Error> {
        let disc = Circle::new(shape.bounds().center(), shape.half_width());
        set_colour(self.cr, shape.style().foreground, 1.0);
        self.trace(&disc.to_path(1e-4 * disc.radius), visible);
        self.cr.fill()
    }

    /// Fills `path`, which is in the coordinates of `shape`, with its colour.
    pub(super) fn fill(&self, path: &BezPath, shape: &Shape, visible: Rect) -> Result<(), Error> {
        set_colour(self.cr, shape.style().foreground, 1.0);
        self.trace(&(shape.transform() * path), visible);
        self.cr.fill()
    }

    /// Paints all of the `picture` of `shape`.
    fn picture(&self, picture: &Arc<Picture>, shape: &Shape) -> Result<(), Error> {
        let (transform, has_clear_white) = (shape.transform(), shape.style().has_clear_white);
        let (stretch, zoom) = (stretches(transform).0, self.zoom() * self.density);
        let Some(level) = self
            .rasters
            .best_for(picture, stretch * zoom * self.resampling.detail())
        else {
            return Ok(());
        };
        // Only pixels that are the page's own too: one that was resized is smooth in a saved file.
        let is_sharp = zoom >= SHARP_FROM
            && (stretch - 1.0).abs() < 1e-9
            && level.width() == picture.size.width();
        let filter = if is_sharp {
            cairo::Filter::Nearest
        } else {
            self.resampling.filter(stretch * zoom)
        };
        picture::paint(
            self.cr,
            &level,
            picture.size,
            self.view * transform,
            Sampling {
                filter,
                has_clear_white,
            },
        )
    }

    /// Paints `shape`, which is a picture or a part of one, with the mosaics that are on it.
    pub(super) fn retouched_picture(&self, shape: &Shape, visible: Rect) -> Result<(), Error> {
        let (Some(picture), is_whole) = (
            shape.figure().picture(),
            matches!(shape.figure(), Figure::Picture(_)),
        ) else {
            return Ok(());
        };
        self.cr.save()?;
        if !is_whole || !shape.mosaics().is_empty() {
            shape
                .parts()
                .for_each(|(outline, _)| self.trace(&outline, visible));
            self.cr.clip();
        }
        self.picture(picture, shape)?;
        for hidden in shape.mosaics() {
            self.mosaic(&hidden.mosaic, shape.transform() * hidden.to_shape, visible)?;
        }
        self.cr.restore()
    }

    /// Paints `mosaic`, which `transform` places on the page.
    pub(super) fn mosaic(
        &self,
        mosaic: &Mosaic,
        transform: Affine,
        visible: Rect,
    ) -> Result<(), Error> {
        mosaic.blocks().try_for_each(|(block, colour)| {
            set_colour(self.cr, colour, 1.0);
            self.trace(&(transform * block.to_path(0.0)), visible);
            self.cr.fill()
        })
    }
}
