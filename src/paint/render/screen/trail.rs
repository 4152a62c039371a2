//! The pixels of a stroke of the pencil or the eraser, while it grows. Only its tip is drawn
//! again, so its last second costs what its first did.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use cairo::Error;
use kurbo::{BezPath, Point, Rect, Shape as _};

use super::image::{CellIndex, Image, OVERLAP, Scale, cells};
use super::rendering::Paper;
use super::viewport::Viewport;
use crate::paint::model::style::Style;
use crate::paint::model::tools::Track;
use crate::paint::model::{arrowhead, figure, polygon};
use crate::paint::render::aids;
use crate::paint::render::painter::Painter;
use crate::paint::render::rasters::Rasters;

/// The side of the squares that it is drawn in, in screen pixels.
const SIDE: f64 = 64.0;

/// How many steps are set for good at a time. Where two runs meet, the edge is a little harder.
const RUN: usize = 4;

/// What leaves a trail.
pub(super) enum TrailTool {
    Pencil(Style),
    /// An eraser of this width, which uncovers this paper.
    Eraser(f64, Paper),
}

impl TrailTool {
    /// The line that it follows between the two `ends` of `points`.
    fn path(&self, points: &[Point], ends: Range<usize>) -> BezPath {
        match self {
            Self::Eraser(..) if !ends.is_empty() => polygon::open(&points[ends.start..=ends.end]),
            _ => figure::smooth_part(points, ends),
        }
    }

    /// How far its paint reaches from its line.
    fn reach(&self) -> f64 {
        match self {
            Self::Pencil(Style { width, .. }) | Self::Eraser(width, _) => width / 2.0,
        }
    }

    /// Paints the part `path` of its line, which starts `along` that.
    fn paint(&self, painter: &Painter<'_>, path: &BezPath, along: f64) -> Result<(), Error> {
        match self {
            Self::Pencil(style) => painter.line(path, *style, along),
            Self::Eraser(width, Paper { drawing, grid }) => {
                aids::eraser_trail(painter, drawing, *grid, path, *width)
            }
        }
    }
}

/// A stroke's pixels. They are opaque, since pieces that overlap would be darker; the stroke is
/// faded as a whole.
pub(super) struct Trail {
    tool: TrailTool,
    scale: Scale,
    points: Vec<Point>,
    /// The point up to which the line is in `set`, and how long it is that far.
    set_up_to: usize,
    set_length: f64,
    /// The squares of the line that will not change.
    set: BTreeMap<CellIndex, Image>,
    /// Those, with the tip.
    shown: BTreeMap<CellIndex, Rc<Image>>,
    /// What was drawn before the zoom last changed.
    earlier: Vec<Rc<Image>>,
    arrowheads: Vec<Rc<Image>>,
}

impl Trail {
    /// A trail of `tool`, with no points yet.
    pub(super) fn new(tool: TrailTool) -> Self {
        Self {
            tool,
            scale: Scale::default(),
            points: Vec::new(),
            set_up_to: 0,
            set_length: 0.0,
            set: BTreeMap::new(),
            shown: BTreeMap::new(),
            earlier: Vec::new(),
            arrowheads: Vec::new(),
        }
    }

    /// Whether `track` is this stroke, as it was or longer.
    pub(super) fn leads_to(&self, track: &Track) -> bool {
        let last = self.points.len().saturating_sub(1);
        self.points.first() == track.front() && self.points.last() == track.get(last)
    }

    /// How much of it shows through.
    pub(super) fn opacity(&self) -> f64 {
        match self.tool {
            TrailTool::Pencil(style) => style.opacity,
            TrailTool::Eraser(..) => 1.0,
        }
    }

    /// Its pixels, some of which may be of another scale.
    pub(super) fn images(&self) -> impl Iterator<Item = &Rc<Image>> {
        self.earlier
            .iter()
            .chain(self.shown.values())
            .chain(&self.arrowheads)
    }

    /// Draws the points of `track` that are new, as far as they are in `viewport`.
    pub(super) fn extend(
        &mut self,
        track: &Track,
        viewport: Viewport,
        rasters: &Rasters,
    ) -> Result<(), Error> {
        let known = self.points.len();
        if known >= track.len() {
            return Ok(());
        }
        if self.scale != viewport.scale {
            self.start_at_scale(viewport.scale);
        }
        self.points
            .extend((known..track.len()).filter_map(|index| track.get(index)));
        let last = self.points.len() - 1;
        // A step is bent by the point after it, and so is not settled until that is known.
        while self.set_up_to + RUN < last {
            self.set_run(viewport, rasters)?;
        }
        let tip = self.tool.path(&self.points, self.set_up_to..last);
        for (cell, rect) in self.cells_under(known.saturating_sub(2)..last, viewport) {
            let image = match self.set.get(&cell) {
                Some(set) => set.copy_of(rect)?,
                None => Image::new(rect, self.scale)?,
            };
            image.paint(rasters, |painter| {
                self.tool.paint(painter, &tip, self.set_length)
            })?;
            self.shown.insert(cell, Rc::new(image));
        }
        self.draw_arrowheads(viewport, rasters)
    }

    /// Leaves what has been drawn as it is, and goes on from its end at `scale`.
    fn start_at_scale(&mut self, scale: Scale) {
        self.scale = scale;
        self.earlier
            .extend(std::mem::take(&mut self.shown).into_values());
        self.set.clear();
        self.advance(self.points.len().saturating_sub(1));
    }

    /// Draws the next run of steps for good.
    fn set_run(&mut self, viewport: Viewport, rasters: &Rasters) -> Result<(), Error> {
        let ends = self.set_up_to..self.set_up_to + RUN;
        let run = self.tool.path(&self.points, ends.clone());
        for (cell, rect) in self.cells_under(ends.clone(), viewport) {
            let image = self
                .set
                .remove(&cell)
                .map_or_else(|| Image::new(rect, self.scale), Ok)?;
            image.paint(rasters, |painter| {
                self.tool.paint(painter, &run, self.set_length)
            })?;
            self.set.insert(cell, image);
        }
        self.advance(ends.end);
        Ok(())
    }

    /// Counts the line as set up to the point `end`.
    fn advance(&mut self, end: usize) {
        self.set_length += self
            .tool
            .path(&self.points, self.set_up_to..end)
            .perimeter(0.1);
        self.set_up_to = end;
    }

    /// The squares in `viewport` that the line between the two `ends` of the points may paint in.
    fn cells_under(&self, ends: Range<usize>, viewport: Viewport) -> BTreeMap<CellIndex, Rect> {
        let boxes = (ends.start..ends.end.max(ends.start + 1)).map(|index| {
            let (from, to) = (self.points[index], self.points[ends.end.min(index + 1)]);
            // The curve through the points strays no further than this from the straight way.
            let reach = self.tool.reach() + from.distance(to) / 4.0;
            Rect::from_points(from, to).inflate(reach, reach)
        });
        squares_under(boxes, viewport)
    }

    /// Draws the pencil's arrowheads, where they now point.
    fn draw_arrowheads(&mut self, viewport: Viewport, rasters: &Rasters) -> Result<(), Error> {
        let TrailTool::Pencil(style) = self.tool else {
            return Ok(());
        };
        self.arrowheads.clear();
        for head in arrowhead::at_ends(self.points.iter().copied(), style) {
            let bounds = head.control_box().inflate(style.width, style.width);
            let rect = self.scale.pixels_under(bounds).intersect(viewport.area);
            let image = Image::new(rect, self.scale)?;
            image.paint(rasters, |painter| painter.arrowheads(&head, style))?;
            self.arrowheads.push(Rc::new(image));
        }
        Ok(())
    }
}

/// The squares of a trail in `viewport` that painting within the page's `boxes` may touch.
pub(super) fn squares_under(
    boxes: impl Iterator<Item = Rect>,
    Viewport { scale, area }: Viewport,
) -> BTreeMap<CellIndex, Rect> {
    // Overlap hardens a line's soft edge a little, and at 100% there are no seams to hide.
    let overlap = if scale.density > 1 { OVERLAP } else { 0.0 };
    boxes
        .flat_map(|rect| {
            cells(
                scale
                    .pixels_under(rect)
                    .inflate(overlap, overlap)
                    .intersect(area),
                SIDE,
            )
        })
        .map(|(cell, square)| (cell, square.inflate(overlap, overlap)))
        .collect()
}
