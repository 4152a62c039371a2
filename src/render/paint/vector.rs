//! PDF, SVG and printing, where shapes stay sharp at any size.

use cairo::{Context, Error, ImageSurface, PdfSurface, Surface, SvgSurface, SvgUnit};
use kurbo::{Affine, Rect, Size};

use super::flat::{self, Paper};
use super::painter::{Painter, set_colour};
use super::picture::surface_of;
use super::raster::Rasters;
use crate::paint::drawing::Drawing;
use crate::paint::figure::Figure;
use crate::paint::style::Colour;
use crate::render::codec::{self, Encoding, Pixels};

/// A screen pixel, in the points that paper is measured in.
const POINTS_PER_PIXEL: f64 = 72.0 / 96.0;

/// The long side of A4, in points; a larger page is shrunk to it.
const LONGEST_PAPER: f64 = 842.0;

/// A drawing made ready for paper. Making one is slow; painting it is not.
pub(crate) struct Sheet {
    /// The pictures with what covers them burnt in, so a hidden face cannot be lifted back out.
    pixels: Option<Pixels>,
    /// The same as a JPEG, when the page is a photo, which takes a tenth of the room.
    jpeg: Option<Vec<u8>>,
    /// The page, with the shapes to draw over the pixels.
    rest: Drawing,
    /// The pixels of their emoji.
    rasters: Rasters,
}

impl Sheet {
    /// Prepares `drawing`, whose `rasters` must be in full detail.
    pub(crate) fn new(drawing: &Drawing, rasters: &Rasters) -> Result<Self, Error> {
        if !drawing.has_picture() {
            return Ok(Self {
                pixels: None,
                jpeg: None,
                rest: drawing.clone(),
                rasters: rasters.clone(),
            });
        }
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
        let pixels = flat::render(&burnt, rasters, 1.0, Paper::White)?;

        let is_photo = drawing
            .backdrop
            .as_ref()
            .is_some_and(|backdrop| codec::is_jpeg(&backdrop.picture.bytes));
        let encoding = Encoding::Jpeg {
            quality: codec::JPEG_QUALITY,
        };
        Ok(Self {
            jpeg: is_photo
                .then(|| codec::encode(&pixels, encoding).ok())
                .flatten(),
            pixels: Some(pixels),
            rest: Drawing {
                size: drawing.size,
                backdrop: None,
                shapes: drawing.shapes.skip(flat),
            },
            rasters: rasters.clone(),
        })
    }

    /// The page's size in pixels.
    pub(crate) fn size(&self) -> Size {
        self.rest.size.rect().size()
    }

    /// Paints it as large as fits `room`, in the middle.
    pub(crate) fn paint(&self, cr: &Context, room: Size) -> Result<(), Error> {
        let scale = (room.width / self.size().width).min(room.height / self.size().height);
        let page = Rect::from_center_size(room.to_rect().center(), self.size() * scale);
        cr.rectangle(page.x0, page.y0, page.width(), page.height());
        cr.clip();
        cr.save()?;
        cr.translate(page.x0, page.y0);
        cr.scale(scale, scale);
        match self.image()? {
            Some(image) => cr.set_source_surface(image, 0.0, 0.0)?,
            None => set_colour(cr, Colour::WHITE),
        }
        cr.paint()?;
        cr.restore()?;
        let view = Affine::scale(scale).then_translate(page.origin().to_vec2());
        // Paper has no pixels, so every emoji goes in at its finest.
        let painter = Painter {
            cr,
            view,
            density: f64::INFINITY,
            rasters: &self.rasters,
        };
        painter.shapes(&self.rest.shapes)
    }

    /// The pixels as Cairo takes them.
    fn image(&self) -> Result<Option<ImageSurface>, Error> {
        let Some(pixels) = &self.pixels else {
            return Ok(None);
        };
        let image = surface_of(pixels, self.rest.size.rect())?;
        if let Some(jpeg) = &self.jpeg {
            image.set_mime_data(cairo::MIME_TYPE_JPEG, jpeg.clone())?;
        }
        Ok(Some(image))
    }

    /// A one-page PDF, no larger than A4 is long.
    pub(crate) fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        let size = self.size() * POINTS_PER_PIXEL.min(LONGEST_PAPER / self.size().max_side());
        let surface = PdfSurface::for_stream(size.width, size.height, Vec::<u8>::new())?;
        self.finish(&surface, size)
    }

    /// An SVG of the page's size in pixels.
    pub(crate) fn to_svg(&self) -> Result<Vec<u8>, Error> {
        let mut surface =
            SvgSurface::for_stream(self.size().width, self.size().height, Vec::<u8>::new())?;
        surface.set_document_unit(SvgUnit::Px);
        self.finish(&surface, self.size())
    }

    /// Paints on a `surface` that writes to memory, and gives what it wrote.
    fn finish(&self, surface: &Surface, size: Size) -> Result<Vec<u8>, Error> {
        self.paint(&Context::new(surface)?, size)?;
        let stream = surface
            .finish_output_stream()
            .map_err(|_| Error::WriteError)?;
        surface.status()?;
        stream
            .downcast()
            .map(|bytes| *bytes)
            .map_err(|_| Error::WriteError)
    }
}
