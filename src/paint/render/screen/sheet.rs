//! The page as tiles of pixels, all of one moment. A change redraws only the pixels under it.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use kurbo::Rect;

use super::image::{CellIndex, Image, OVERLAP, Scale, cells};
use super::rendering::{Paper, Patch, Rendering};
use super::viewport::Viewport;
use crate::paint::model::changes::Changes;
use crate::paint::render::rasters::Rasters;

/// A tile's side, in screen pixels.
const SIDE: f64 = 256.0;

/// What a sheet shows.
#[derive(Clone, Default)]
pub(super) struct Content {
    pub(super) paper: Paper,
    /// It goes up with each change of the drawing or the grid.
    pub(super) revision: u64,
}

impl Content {
    /// The page at `scale`.
    pub(super) fn page(&self, scale: Scale) -> Rect {
        self.paper
            .drawing
            .size
            .rect()
            .scale_from_origin(scale.zoom)
            .round()
    }
}

/// What has to be done for a sheet to show some content.
pub(super) struct Plan {
    pub(super) content: Content,
    pub(super) scale: Scale,
    /// The tiles to start from. The others are dropped.
    kept: Vec<CellIndex>,
}

/// Tiles of some content at some scale.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) content: Content,
    pub(super) scale: Scale,
    tiles: BTreeMap<CellIndex, Rc<Image>>,
}

impl Sheet {
    /// A sheet of `content` with nothing drawn yet.
    pub(super) fn empty(content: Content) -> Self {
        Self {
            content,
            ..Self::default()
        }
    }

    /// Its tiles.
    pub(super) fn tiles(&self) -> impl Iterator<Item = &Rc<Image>> {
        self.tiles.values()
    }

    /// Whether it has all that `viewport` shows of the page, at that scale.
    pub(super) fn covers(&self, viewport: Viewport) -> bool {
        let area = viewport.area.intersect(self.content.page(self.scale));
        self.scale == viewport.scale
            && cells(area, SIDE).all(|(cell, _)| self.tiles.contains_key(&cell))
    }

    /// Whether it has all of the page.
    pub(super) fn is_whole(&self) -> bool {
        let (scale, area) = (self.scale, self.content.page(self.scale));
        self.covers(Viewport { scale, area })
    }

    /// How to show `content` in `viewport`, and what to draw for that; `None` if it does already.
    pub(super) fn plan(
        &self,
        content: &Content,
        viewport: Viewport,
        rasters: &Rasters,
    ) -> Option<(Plan, Vec<Rendering>)> {
        if self.content.revision == content.revision && self.covers(viewport) {
            return None;
        }
        let (old, new, scale) = (&self.content.paper, &content.paper, viewport.scale);
        let is_reusable =
            self.scale == scale && old.grid == new.grid && old.drawing.has_page_of(&new.drawing);
        let changes = (is_reusable && !Arc::ptr_eq(&old.drawing, &new.drawing))
            .then(|| Changes::on_page(&old.drawing, &new.drawing));
        let are_additions = changes
            .as_ref()
            .is_some_and(|changes| changes.are_additions);
        let boxes = changes.into_iter().flat_map(|changes| changes.boxes);
        let area = viewport.area.intersect(content.page(scale));
        // Tiles that have only just left the window are kept, while nothing changes in them.
        let near = area.inflate(SIDE, SIDE);
        let spoilt = spoilt_parts(boxes.map(|rect| scale.pixels_under(rect)), near);

        let (mut kept, mut afresh, mut on_top) = (Vec::new(), Vec::new(), Vec::new());
        for (tile, square) in cells(near, SIDE) {
            let shows = !square.intersect(area).is_zero_area();
            let patch = |rect, pixels| Patch { tile, rect, pixels };
            match (
                self.tiles.get(&tile).filter(|_| is_reusable),
                spoilt.get(&tile),
            ) {
                (Some(_), None) => kept.push(tile),
                _ if !shows => {}
                (None, _) => afresh.push(patch(square.inflate(OVERLAP, OVERLAP), None)),
                (Some(image), Some(&rect)) => {
                    kept.push(tile);
                    let under =
                        are_additions.then(|| image.copy_of(rect).ok()?.surface.take_data().ok());
                    match under.flatten() {
                        Some(pixels) => on_top.push(patch(rect, Some(pixels))),
                        None => afresh.push(patch(rect, None)),
                    }
                }
            }
        }
        let added = new
            .drawing
            .shapes
            .skip(old.drawing.shapes.len().min(new.drawing.shapes.len()));
        let renderings = [(&new.drawing.shapes, afresh), (&added, on_top)]
            .into_iter()
            .filter(|(_, patches)| !patches.is_empty())
            .map(|(shapes, patches)| {
                Rendering::new(Some(new.clone()), shapes.iter(), patches, scale, rasters)
            });
        let content = content.clone();
        Some((
            Plan {
                content,
                scale,
                kept,
            },
            renderings.collect(),
        ))
    }

    /// This sheet as `plan` makes it, with the `patches` that were drawn for that.
    pub(super) fn after(&self, plan: Plan, patches: impl Iterator<Item = Patch>) -> Self {
        let kept = plan
            .kept
            .iter()
            .filter_map(|tile| Some((*tile, self.tiles.get(tile)?.clone())));
        let mut tiles = BTreeMap::from_iter(kept);
        for patch in patches {
            let tile = patch.tile;
            let Some(patch) = patch.into_image(plan.scale) else {
                continue;
            };
            // A tile that is on the screen never changes, so a new one takes its place.
            let patched = match tiles.get(&tile) {
                Some(old) => old
                    .copy_of(old.rect)
                    .and_then(|new| new.put(&patch).map(|()| new))
                    .ok(),
                None => Some(patch),
            };
            tiles.extend(patched.map(|image| (tile, Rc::new(image))));
        }
        Self {
            content: plan.content,
            scale: plan.scale,
            tiles,
        }
    }
}

/// For each tile over `area` that any of `boxes` reaches into, the part of it that they span.
fn spoilt_parts(boxes: impl Iterator<Item = Rect>, area: Rect) -> BTreeMap<CellIndex, Rect> {
    let mut parts = BTreeMap::new();
    for rect in boxes {
        let reach = rect
            .inflate(OVERLAP, OVERLAP)
            .intersect(area.inflate(SIDE, SIDE));
        for (tile, square) in cells(reach, SIDE) {
            let part = rect.intersect(square.inflate(OVERLAP, OVERLAP));
            let so_far = parts.entry(tile).or_insert(part);
            *so_far = so_far.union(part);
        }
    }
    parts
}
