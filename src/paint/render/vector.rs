//! PDF, SVG and printing, where shapes stay sharp at any size.

use std::iter;
use std::sync::Arc;

use cairo::{Context, Error, PdfMetadata, PdfSurface, PsSurface, Surface, SvgSurface, SvgUnit};
use kurbo::{Affine, Rect, Shape as _, Size};

use super::burning::{self, Burning};
use super::caption::notation;
use super::error::RenderError;
use super::flat::{self, PageBackground};
use super::painter::Painter;
use super::picture::{Resampling, surface_of};
use super::rasters::{Loan, Rasters};
use super::text::searchable;
use super::{loading, svg};
use crate::base::pixel_size::PixelSize;
use crate::codec::{self, Encoding, Format, Pixels};
use crate::drawing::{add_path, set_colour};
use crate::paint::model::answers::ANSWER_COLOUR;
use crate::paint::model::caption::Caption;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::mark_layout::MarkLayout;
use crate::paint::model::plane_layout::PlaneLayout;
use crate::paint::model::ruler::INCH;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Colour;

/// The points in a millimetre.
const POINTS: f64 = 72.0 / INCH;

/// The longest side that PDF readers show, in points.
const MAX_PDF_SIDE: f64 = 14_400.0;

/// How a photo is embedded, which takes a tenth of the room.
const PHOTO: Encoding = Encoding::Jpeg {
    quality: codec::JPEG_QUALITY,
};

/// A part of a page's pixels, and the file to embed in their place.
struct PixelBlock {
    area: Rect,
    file: Option<(&'static str, Vec<u8>)>,
}

/// The file that a printer takes, and where the page goes in it. Lengths are in millimetres.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Printout {
    pub(crate) sheet: Size,
    pub(crate) page: Rect,
    /// Whether the sheet goes in upright, with the page turned on it.
    pub(crate) is_turned: bool,
    /// Whether it takes PostScript, rather than PDF.
    pub(crate) is_postscript: bool,
}

/// A drawing made ready for paper.
pub(crate) struct PaperPage {
    drawing: Drawing,
    date: Option<String>,
    /// The pictures, with what covers them burnt in.
    pixels: Option<Pixels>,
    /// The shapes to draw over those.
    curves: Vec<Arc<Shape>>,
    marks: MarkLayout,
    /// A word for its top right corner.
    heading: Option<Caption>,
    /// The pixels of their emoji.
    rasters: Rasters,
    _emoji: Vec<Loan>,
}

impl PaperPage {
    /// Prepares `drawing`, whose picture is of `date`.
    pub(crate) fn new(
        drawing: &Drawing,
        rasters: &Rasters,
        date: Option<String>,
    ) -> Result<Self, RenderError> {
        let Burning { burnt, curves } = Burning::of(drawing);
        let pixels = burnt.map(|burnt| {
            flat::render(
                &burnt,
                rasters,
                burning::fineness(drawing),
                PageBackground::White,
            )
        });
        let emoji = curves
            .iter()
            .flat_map(|shape| loading::of_shape(shape, f64::INFINITY));
        Ok(Self {
            drawing: drawing.clone(),
            date,
            marks: MarkLayout::of(drawing, &[], notation()),
            heading: None,
            pixels: pixels.transpose()?,
            rasters: rasters.clone(),
            _emoji: loading::load(rasters, emoji).map_err(RenderError::Picture)?,
            curves,
        })
    }

    /// This page with `words` in red in its top right corner, clear of a title and of the margins.
    pub(crate) fn headed(self, words: String) -> Self {
        let (page, size) = (self.drawing.size.rect(), self.drawing.mark_size());
        let heading = Caption::new(words, 1.2 * size).beside(
            (page.x1, 2.5 * size).into(),
            (-1.0, 0.0).into(),
            4.5 * size,
        );
        Self {
            heading: Some(heading),
            ..self
        }
    }

    /// A one-page PDF of the page's true size.
    pub(crate) fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        self.to_pdf_with(&[])
    }

    /// Likewise, with the `later` pages of the same size after it.
    pub(crate) fn to_pdf_with(&self, later: &[Self]) -> Result<Vec<u8>, Error> {
        let size = self.drawing.millimetres();
        let sheet = size * (MAX_PDF_SIDE / POINTS / size.max_side()).min(1.0);
        let printout = Printout {
            sheet,
            page: sheet.to_rect(),
            is_turned: false,
            is_postscript: false,
        };
        let surface = self.surface_for(printout)?;
        iter::once(self)
            .chain(later)
            .try_for_each(|page| page.add_to(&surface, printout))?;
        finish(&surface)
    }

    /// The file that `printout` describes.
    pub(crate) fn print(&self, printout: Printout) -> Result<Vec<u8>, Error> {
        let surface = self.surface_for(printout)?;
        self.add_to(&surface, printout)?;
        finish(&surface)
    }

    /// An empty file for `printout`.
    fn surface_for(&self, printout: Printout) -> Result<Surface, Error> {
        let sheet = printout.sheet * POINTS;
        let (width, height) = if printout.is_turned {
            (sheet.height, sheet.width)
        } else {
            sheet.into()
        };
        Ok(if printout.is_postscript {
            Surface::clone(&*PsSurface::for_stream(width, height, Vec::<u8>::new())?)
        } else {
            let pdf = PdfSurface::for_stream(width, height, Vec::<u8>::new())?;
            if let Some(date) = &self.date {
                pdf.set_metadata(PdfMetadata::CreateDate, date)?;
            }
            Surface::clone(&pdf)
        })
    }

    /// Adds the page to `surface`, on a sheet of its own, as `printout` describes.
    fn add_to(&self, surface: &Surface, printout: Printout) -> Result<(), Error> {
        let cr = Context::new(surface)?;
        if printout.is_turned {
            cr.transform(cairo::Matrix::new(
                0.,
                -1.,
                1.,
                0.,
                0.,
                printout.sheet.width * POINTS,
            ));
        }
        let painter = self.painter(&cr, printout.page.scale_from_origin(POINTS));
        if !printout.is_postscript {
            searchable::paint(&painter, &self.drawing)?;
        }
        let whole = self.pixels.as_ref().map(|pixels| PixelBlock {
            area: Rect::new(0., 0., pixels.width().into(), pixels.height().into()),
            file: self
                .has_photo()
                .then(|| embeddable(pixels, PHOTO))
                .flatten(),
        });
        self.paint(&painter, whole.as_slice())?;
        cr.show_page()
    }

    /// An SVG of the page's true size if that is measured, or else of its size in pixels.
    pub(crate) fn to_svg(&self) -> Result<Vec<u8>, Error> {
        let (size, unit) = if self.drawing.is_measured() {
            (self.drawing.millimetres() * POINTS, SvgUnit::Pt)
        } else {
            (self.drawing.size.rect().size(), SvgUnit::Px)
        };
        let mut surface = SvgSurface::for_stream(size.width, size.height, Vec::<u8>::new())?;
        surface.set_document_unit(unit);
        self.paint(
            &self.painter(&Context::new(&surface)?, size.to_rect()),
            &self.tiles(),
        )?;
        Ok(svg::completed(&finish(&surface)?, self.date.as_deref()))
    }

    /// Whether any of its pictures came as a JPEG.
    fn has_photo(&self) -> bool {
        let mut pictures = self.drawing.pictures();
        pictures.any(|picture| Format::of(&picture.bytes) == Some(Format::Jpeg))
    }

    /// The pixels cut into tiles, each small enough for an SVG.
    fn tiles(&self) -> Vec<PixelBlock> {
        let Some(pixels) = &self.pixels else {
            return Vec::new();
        };
        let encoding = if self.has_photo() {
            PHOTO
        } else {
            Encoding::Png
        };
        let tile = |area| PixelBlock {
            area,
            file: pixels
                .cropped(area)
                .and_then(|part| embeddable(&part, encoding)),
        };
        let size = PixelSize::new(pixels.width(), pixels.height());
        size.into_iter().flat_map(svg::tiles).map(tile).collect()
    }

    /// Sets `cr` to paint over all of `page`, and gives the painter for that.
    fn painter<'a>(&'a self, cr: &'a Context, page: Rect) -> Painter<'a> {
        let size = self.drawing.size.rect().size();
        add_path(cr, &page.to_path(0.0));
        cr.clip();
        cr.translate(page.x0, page.y0);
        // The pixels of a fax are taller than they are wide.
        let scale = page.width() / size.width;
        cr.scale(1.0, page.height() / size.height / scale);
        // Paper has no pixels, so every emoji goes in at its finest.
        Painter {
            cr,
            view: Affine::scale(scale),
            density: f64::INFINITY,
            rasters: &self.rasters,
            resampling: Resampling::Quick,
            squares: PlaneLayout::of(&self.drawing),
        }
    }

    /// Paints the page over whatever is there, with its pixels in `tiles`.
    fn paint(&self, painter: &Painter<'_>, tiles: &[PixelBlock]) -> Result<(), Error> {
        let (cr, page) = (
            painter.cr,
            painter.view.transform_rect_bbox(self.drawing.size.rect()),
        );
        cr.save()?;
        if let Some(pixels) = &self.pixels {
            let scale = page.width() / f64::from(pixels.width());
            cr.scale(scale, scale);
            tiles.iter().try_for_each(|tile| tile.paint(cr, pixels))?;
        } else {
            // Not `paint`, for which Cairo would drop the searchable text beneath.
            set_colour(cr, Colour::WHITE, 1.0);
            add_path(cr, &page.to_path(0.0));
            cr.fill()?;
            painter.plane(&self.drawing)?;
        }
        cr.restore()?;
        painter.shapes(&self.curves)?;
        painter.marks(&self.marks)?;
        self.heading
            .iter()
            .try_for_each(|heading| painter.caption(heading, ANSWER_COLOUR))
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
