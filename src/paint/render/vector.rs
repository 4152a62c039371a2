//! PDF, SVG and printing, where shapes stay sharp at any size.

use std::sync::Arc;

use cairo::{Context, Error, PdfMetadata, PdfSurface, Surface, SvgSurface, SvgUnit};
use kurbo::{Affine, Rect, Size};

use super::error::RenderError;
use super::flat::{self, Paper};
use super::painter::Painter;
use super::paper_size::PaperSize;
use super::picture::surface_of;
use super::rasters::{Loan, Rasters};
use super::{loading, svg};
use crate::codec::{self, Encoding, Format, Metadata, Pixels};
use crate::drawing::set_colour;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::style::Colour;

/// How a photo is embedded, which takes a tenth of the room.
const PHOTO: Encoding = Encoding::Jpeg {
    quality: codec::JPEG_QUALITY,
};

/// A part of a page's pixels, and the file to embed in their place.
struct PixelBlock {
    area: Rect,
    file: Option<(&'static str, Vec<u8>)>,
}

/// A drawing made ready for paper. Making one is slow; painting it is not.
pub(crate) struct PaperPage {
    /// The pictures with what covers them burnt in, so a hidden face cannot be lifted back out.
    pixels: Option<Pixels>,
    /// Whether the page's picture came as a JPEG.
    is_photo: bool,
    metadata: Metadata,
    /// The page, with the shapes to draw over the pixels.
    rest: Drawing,
    /// The pixels of their emoji.
    rasters: Rasters,
    _emoji: Vec<Loan>,
}

impl PaperPage {
    /// Prepares `drawing`.
    pub(crate) fn new(
        drawing: &Drawing,
        rasters: &Rasters,
        metadata: Metadata,
    ) -> Result<Self, RenderError> {
        // Up to the topmost pasted picture, all is burnt in. Above it, opaque shapes are both
        // burnt in and drawn again, sharp; see-through ones hide nothing, and are only drawn.
        let flat = drawing
            .topmost(|shape| matches!(shape.figure(), Figure::Picture(_)))
            .map_or(0, |top| top + 1);
        let shapes = drawing.shapes.iter().enumerate();
        let burnt = shapes.filter(|(index, shape)| *index < flat || shape.style().opacity >= 1.0);
        let burnt = Drawing {
            shapes: burnt.map(|(_, shape)| shape.clone()).collect(),
            ..drawing.clone()
        };
        let pixels = (drawing.has_picture())
            .then(|| flat::render(&burnt, rasters, 1.0, Paper::White))
            .transpose()?;

        let shapes = drawing
            .shapes
            .skip(flat)
            .map(|shape| match shape.gaps().len() {
                0 => shape.clone(),
                _ => Arc::new(shape.with_gaps_merged()),
            });
        let emoji = shapes
            .iter()
            .flat_map(|shape| loading::of_shape(shape, f64::INFINITY));
        let backdrop = drawing.backdrop.as_ref();
        let format = backdrop.and_then(|backdrop| Format::of(&backdrop.picture.bytes));
        Ok(Self {
            pixels,
            is_photo: format == Some(Format::Jpeg),
            metadata,
            rasters: rasters.clone(),
            _emoji: loading::load(rasters, emoji).map_err(RenderError::Picture)?,
            rest: Drawing {
                size: drawing.size,
                backdrop: None,
                shapes,
            },
        })
    }

    /// The page's size, in pixels and on paper.
    fn paper_size(&self) -> PaperSize {
        PaperSize {
            pixels: self.rest.size.rect().size(),
            density: self.metadata.density,
        }
    }

    /// The page with its pixels in one piece, for a printer or a PDF.
    pub(crate) fn into_printout(self) -> Printout {
        let jpeg = self.pixels.as_ref().filter(|_| self.is_photo);
        let whole = PixelBlock {
            area: self.rest.size.rect(),
            file: jpeg.and_then(|pixels| embeddable(pixels, PHOTO)),
        };
        Printout { page: self, whole }
    }

    /// A one-page PDF.
    pub(crate) fn into_pdf(self) -> Result<Vec<u8>, Error> {
        let Printout { page, whole } = self.into_printout();
        let size = page.paper_size().for_pdf();
        let surface = PdfSurface::for_stream(size.width, size.height, Vec::<u8>::new())?;
        if let Some(date) = page.metadata.date() {
            surface.set_metadata(PdfMetadata::CreateDate, &date)?;
        }
        page.paint(&Context::new(&surface)?, size.to_rect(), &[whole])?;
        finish(&surface)
    }

    /// An SVG of the page's true size if it has one, or else of its size in pixels.
    pub(crate) fn to_svg(&self) -> Result<Vec<u8>, Error> {
        let (size, unit) = match self.paper_size().measured() {
            Some(points) => (points, SvgUnit::Pt),
            None => (self.paper_size().pixels, SvgUnit::Px),
        };
        let mut surface = SvgSurface::for_stream(size.width, size.height, Vec::<u8>::new())?;
        surface.set_document_unit(unit);
        self.paint(&Context::new(&surface)?, size.to_rect(), &self.tiles())?;
        Ok(svg::completed(
            &finish(&surface)?,
            self.metadata.date().as_deref(),
        ))
    }

    /// The pixels cut into tiles, each small enough for an SVG.
    fn tiles(&self) -> Vec<PixelBlock> {
        let Some(pixels) = &self.pixels else {
            return Vec::new();
        };
        let encoding = if self.is_photo { PHOTO } else { Encoding::Png };
        let tile = |area| PixelBlock {
            area,
            file: pixels
                .cropped(area)
                .and_then(|part| embeddable(&part, encoding)),
        };
        svg::tiles(self.rest.size).map(tile).collect()
    }

    /// Paints it over all of `page`, with its pixels in `tiles`.
    fn paint(&self, cr: &Context, page: Rect, tiles: &[PixelBlock]) -> Result<(), Error> {
        let size = self.paper_size().pixels;
        cr.rectangle(page.x0, page.y0, page.width(), page.height());
        cr.clip();
        cr.translate(page.x0, page.y0);
        // The pixels of a fax are taller than they are wide.
        let scale = page.width() / size.width;
        cr.scale(1.0, page.height() / size.height / scale);
        cr.save()?;
        cr.scale(scale, scale);
        match &self.pixels {
            Some(pixels) => tiles.iter().try_for_each(|tile| tile.paint(cr, pixels))?,
            None => {
                set_colour(cr, Colour::WHITE, 1.0);
                cr.paint()?;
            }
        }
        cr.restore()?;
        // Paper has no pixels, so every emoji goes in at its finest.
        let painter = Painter {
            cr,
            view: Affine::scale(scale),
            density: f64::INFINITY,
            rasters: &self.rasters,
        };
        painter.shapes(self.rest.shapes.iter())
    }
}

/// A page whose slow work is all done, so that the main thread may print it.
pub(crate) struct Printout {
    page: PaperPage,
    whole: PixelBlock,
}

impl Printout {
    /// Whether it is wider than tall.
    pub(crate) fn is_landscape(&self) -> bool {
        let size = self.page.paper_size().stated();
        size.width > size.height
    }

    /// Paints it in the middle of `room`, which is measured in points.
    pub(crate) fn paint(&self, cr: &Context, room: Size) -> Result<(), Error> {
        let size = self.page.paper_size().for_printing(room);
        let area = Rect::from_center_size(room.to_rect().center(), size);
        self.page.paint(cr, area, std::slice::from_ref(&self.whole))
    }
}

impl PixelBlock {
    /// Paints its part of `pixels`.
    fn paint(&self, cr: &Context, pixels: &Pixels) -> Result<(), Error> {
        let image = surface_of(pixels, self.area)?;
        if let Some((mime_type, file)) = &self.file {
            image.set_mime_data(mime_type, file.clone())?;
        }
        cr.set_source_surface(image, self.area.x0, self.area.y0)?;
        cr.paint()
    }
}

/// `pixels` as a file for Cairo to embed as it is, with its media type.
fn embeddable(pixels: &Pixels, encoding: Encoding) -> Option<(&'static str, Vec<u8>)> {
    let file = codec::encode(pixels, encoding).ok()?;
    Some((Format::of(&file)?.mime_type(), file))
}

/// Ends a `surface` that writes to memory, and gives what it wrote.
fn finish(surface: &Surface) -> Result<Vec<u8>, Error> {
    let stream = surface
        .finish_output_stream()
        .map_err(|_| Error::WriteError)?;
    surface.status()?;
    stream
        .downcast()
        .map(|bytes| *bytes)
        .map_err(|_| Error::WriteError)
}
