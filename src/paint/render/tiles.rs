//! Keeps the finished part of the drawing as tiles, so that a frame costs the same however many
//! shapes there are, and a change redraws only the tiles under it.

use std::collections::HashMap;
use std::sync::Arc;

use cairo::{Context, Error, Format, ImageSurface};
use kurbo::{Affine, Rect};

use super::marks;
use super::painter::Painter;
use super::raster::Rasters;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::grid::SnapGrid;

/// A tile's side, in screen pixels.
const SIDE: f64 = 256.0;

/// How far a tile reaches over its neighbours, in screen pixels. At a scale such as 125% its edges
/// fall within the screen's pixels, and what is behind would show between tiles that only met.
pub(crate) const OVERLAP: f64 = 2.0;

/// A square's column and row, counted from the page's top left corner.
pub(crate) type TileIndex = (i32, i32);

/// The squares of `side` that `area` touches, each with its rectangle.
pub(crate) fn cells(area: Rect, side: f64) -> impl Iterator<Item = (TileIndex, Rect)> {
    let span = area.scale_from_origin(1.0 / side).expand();
    (span.y0 as i32..span.y1 as i32).flat_map(move |row| {
        (span.x0 as i32..span.x1 as i32).map(move |column| {
            let origin = (f64::from(column) * side, f64::from(row) * side);
            ((column, row), Rect::from_origin_size(origin, (side, side)))
        })
    })
}

/// What tiles show besides the drawing. When it changes, all are stale.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TileSettings {
    pub(crate) zoom: f64,
    /// Device pixels for each screen pixel.
    pub(crate) density: i32,
    pub(crate) grid: Option<SnapGrid>,
}

/// One rendered square, with the front end's copy of it.
struct CachedTile<T> {
    rect: Rect,
    surface: ImageSurface,
    /// How many of the drawing's shapes it has, from the bottom.
    painted: usize,
    copy: Option<T>,
}

/// The tiles that show, for a front end that keeps each as a `T`.
pub(crate) struct Tiles<T> {
    drawing: Arc<Drawing>,
    settings: TileSettings,
    tiles: HashMap<TileIndex, CachedTile<T>>,
}

impl<T> Default for Tiles<T> {
    fn default() -> Self {
        Self {
            drawing: Arc::default(),
            settings: TileSettings::default(),
            tiles: HashMap::new(),
        }
    }
}

impl<T: Clone> Tiles<T> {
    /// Forgets every tile, as when a picture has been decoded in more detail.
    pub(crate) fn clear(&mut self) {
        self.tiles.clear();
    }

    /// Makes the tiles show `drawing` with `settings`, forgetting only those that would change.
    pub(crate) fn show(&mut self, drawing: &Arc<Drawing>, settings: TileSettings) {
        let before = std::mem::replace(&mut self.drawing, drawing.clone());
        let paper = |drawing: &Drawing| {
            let backdrop = drawing.backdrop.as_ref();
            (
                drawing.size,
                backdrop.map(|backdrop| (Arc::as_ptr(&backdrop.picture), backdrop.origin)),
            )
        };
        if std::mem::replace(&mut self.settings, settings) != settings
            || paper(&before) != paper(drawing)
        {
            return self.clear();
        }
        if Arc::ptr_eq(&before, drawing) {
            return;
        }
        // Shapes that were only added on top are painted over what the tiles have.
        let is_added = drawing.shapes.len() > before.shapes.len()
            && before
                .shapes
                .iter()
                .zip(drawing.shapes.iter())
                .all(|(old, new)| Arc::ptr_eq(old, new));
        let changes = drawing.changes_since(&before);
        self.tiles.retain(|_, tile| {
            let on_page = tile
                .rect
                .inflate(1., 1.)
                .scale_from_origin(1.0 / settings.zoom);
            let is_touched = changes.iter().any(|change| change.overlaps(on_page));
            if is_touched {
                tile.copy = None;
            } else if tile.copy.is_some() {
                tile.painted = drawing.shapes.len();
            }
            is_added || tile.copy.is_some()
        });
    }

    /// The tiles over `area` of the zoomed page; `copy` makes a `T` of each that is new.
    pub(crate) fn over(
        &mut self,
        area: Rect,
        rasters: &Rasters,
        copy: impl Fn(&ImageSurface, Rect) -> Option<T>,
    ) -> Vec<T> {
        let area = area.intersect(
            self.drawing
                .size
                .rect()
                .scale_from_origin(self.settings.zoom),
        );
        self.tiles
            .retain(|_, tile| tile.rect.overlaps(area.inflate(SIDE, SIDE)));
        let tiles = cells(area, SIDE).filter_map(|(cell, square)| {
            let rect = square.inflate(OVERLAP, OVERLAP);
            let mut tile = match self.tiles.remove(&cell) {
                Some(tile) => tile,
                None => self.blank(rect, rasters).ok()?,
            };
            if tile.copy.is_none() {
                // A shape that Cairo gives up on costs the rest of this tile, and no more.
                let shapes = self.drawing.shapes.iter().skip(tile.painted);
                let _ = self.paint(&tile.surface, rect, rasters, |painter| {
                    painter.shapes(shapes)
                });
                tile.painted = self.drawing.shapes.len();
                tile.copy = copy(&tile.surface, rect);
            }
            let shown = tile.copy.clone();
            self.tiles.insert(cell, tile);
            shown
        });
        tiles.collect()
    }

    /// A tile with the paper and the grid, and no shapes yet.
    fn blank(&self, rect: Rect, rasters: &Rasters) -> Result<CachedTile<T>, Error> {
        let side = rect.width() as i32 * self.settings.density;
        let surface = ImageSurface::create(Format::ARgb32, side, side)?;
        surface.set_device_scale(self.settings.density.into(), self.settings.density.into());
        self.paint(&surface, rect, rasters, |painter| {
            painter.paper(&self.drawing)?;
            self.settings
                .grid
                .map_or(Ok(()), |grid| marks::grid(painter, grid))
        })?;
        Ok(CachedTile {
            rect,
            surface,
            painted: 0,
            copy: None,
        })
    }

    /// Runs `paint` on the part of the page that the tile at `rect` shows.
    fn paint(
        &self,
        surface: &ImageSurface,
        rect: Rect,
        rasters: &Rasters,
        paint: impl FnOnce(&Painter<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let view = Affine::scale(self.settings.zoom).then_translate(-rect.origin().to_vec2());
        let painter = Painter {
            cr: &Context::new(surface)?,
            view,
            density: self.settings.density.into(),
            rasters,
        };
        painter.clip_to_page(&self.drawing)?;
        paint(&painter)
    }
}
