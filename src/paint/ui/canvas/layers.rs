//! What the canvas draws: finished tiles, then what is in the making, then marks.
//!
//! GTK compares each frame's nodes with the last one's and repaints only where they differ, so
//! everything here is cut into pieces that mostly stay the same.

use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, gdk, graphene, gsk};
use kurbo::{Point, Rect};

use super::trail::Trail;
use super::{Canvas, KeyboardPointer};
use crate::paint::model::editor::Scene;
use crate::paint::model::figure::Figure;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Restyle;
use crate::paint::model::tools::{Preview, Tool};
use crate::paint::render::tiles::{self, TileSettings};
use crate::paint::render::{Painter, marks};

/// The side of the squares that a growing stroke is drawn in, in screen pixels.
const TRAIL_SIDE: f64 = 96.0;

/// How far the keyboard's cross reaches, in screen pixels.
const CROSS_ARM: f64 = 14.0;

impl Canvas {
    /// Adds every layer to `snapshot`.
    pub(super) fn snapshot_layers(&self, snapshot: &gtk::Snapshot) {
        let scene = self.scene();
        self.snapshot_tiles(snapshot, &scene);
        for node in self
            .live_nodes(&scene)
            .into_iter()
            .chain(self.mark_nodes(&scene))
        {
            snapshot.append_node(node);
        }
        self.sharpen_pictures(&scene.still);
    }

    /// Adds the page and the shapes that stand still.
    fn snapshot_tiles(&self, snapshot: &gtk::Snapshot, scene: &Scene) {
        let (imp, view) = (self.imp(), self.view());
        let page = view
            .to_canvas()
            .transform_rect_bbox(scene.still.size.rect())
            .round();
        let edge = page.inflate(1., 1.).intersect(view.canvas());
        snapshot.append_color(&gdk::RGBA::new(0., 0., 0., 0.25), &to_graphene(edge));

        let mut tiles = imp.tiles.borrow_mut();
        tiles.show(
            &scene.still,
            TileSettings {
                zoom: view.zoom(),
                density: self.scale_factor(),
                grid: scene.grid,
            },
        );
        snapshot.save();
        snapshot.translate(&graphene::Point::new(
            view.origin().x as f32,
            view.origin().y as f32,
        ));
        for node in tiles.over(
            view.canvas() - view.origin(),
            &imp.rasters.borrow(),
            to_node,
        ) {
            snapshot.append_node(node);
        }
        snapshot.restore();
    }

    /// The shapes being drawn or dragged, or the eraser's trail.
    fn live_nodes(&self, scene: &Scene) -> Vec<gsk::RenderNode> {
        let on_page = |painter: &Painter<'_>, shapes: &[Arc<Shape>]| {
            painter.clip_to_page(&scene.still)?;
            painter.shapes(shapes)
        };
        match (&scene.preview, scene.live.first()) {
            (Preview::Erase(points, width), _) => {
                self.trail_nodes(points, width / 2.0, |painter| {
                    painter.clip_to_page(&scene.still)?;
                    marks::eraser_trail(painter, &scene.still, scene.grid, points, *width)
                })
            }
            (Preview::New(Figure::Freehand(points)), Some(stroke)) => {
                // Faded as a whole, or it would be darker where its pieces overlap.
                let opaque = [Arc::new(stroke.restyled(Restyle::Opacity(1.0)))];
                let pieces = self.trail_nodes(points, reach_of(stroke), |painter| {
                    on_page(painter, &opaque)
                });
                match stroke.style().opacity {
                    1.0.. => pieces,
                    opacity => {
                        let whole = gsk::ContainerNode::new(&pieces);
                        vec![gsk::OpacityNode::new(whole, opacity as f32).upcast()]
                    }
                }
            }
            _ => {
                self.imp().trail.take();
                let node = polygon::around(scene.live.iter().map(|shape| shape.painted_bounds()))
                    .map(|bounds| self.view().to_canvas().transform_rect_bbox(bounds))
                    .and_then(|bounds| {
                        self.node(bounds.inflate(1., 1.), |painter| {
                            on_page(painter, &scene.live)
                        })
                    });
                Vec::from_iter(node)
            }
        }
    }

    /// The pieces of a stroke that `draw` paints within `reach` of `points`, with its tip renewed.
    fn trail_nodes(
        &self,
        points: &[Point],
        reach: f64,
        draw: impl Fn(&Painter<'_>) -> Result<(), cairo::Error> + Copy,
    ) -> Vec<gsk::RenderNode> {
        let to_canvas = self.view().to_canvas();
        let mut trail = self.imp().trail.borrow_mut();
        let start = points.first().map(|&first| (first, to_canvas));
        if trail.start != start {
            *trail = Trail {
                start,
                ..Trail::default()
            };
        }
        if trail.drawn != points.len() {
            // Overlap hardens a line's soft edge a little, and at 100% there are no seams to hide.
            let overlap = if self.scale_factor() > 1 {
                tiles::OVERLAP
            } else {
                0.0
            };
            // A new point also bends the curve through the one before it.
            let tip = points
                .get(trail.drawn.saturating_sub(2)..)
                .unwrap_or_default();
            let tip = Shape::new(Figure::Freehand(tip.to_vec()), Default::default()).bounds();
            let bend = tip.size().max_side() / 8.0;
            let tip = to_canvas
                .transform_rect_bbox(tip.inflate(reach + bend, reach + bend))
                .inflate(2. + overlap, 2. + overlap);
            for (cell, square) in tiles::cells(tip.intersect(self.view().canvas()), TRAIL_SIDE) {
                let rect = square.inflate(overlap, overlap);
                trail
                    .pieces
                    .extend(self.node(rect, draw).map(|node| (cell, node)));
            }
            trail.drawn = points.len();
        }
        trail.pieces.values().cloned().collect()
    }

    /// The selection's frame, the rubber band, and the marks at the pointer.
    fn mark_nodes(&self, scene: &Scene) -> Vec<gsk::RenderNode> {
        let view = self.view();
        let around = |rect: Rect, margin: f64| {
            view.to_canvas()
                .transform_rect_bbox(rect)
                .inflate(margin, margin)
        };
        let mut nodes = Vec::new();
        if let Some(frame) = &scene.frame {
            let bends = frame
                .vertices
                .iter()
                .fold(frame.outline(0.0), |all, &vertex| all.union_pt(vertex));
            let bounds = around(bends, marks::FRAME_MARGIN + 12.0);
            nodes.extend(self.node(bounds, |painter| {
                marks::frame(painter, frame, scene.has_handles)
            }));
        }
        nodes.extend(match scene.preview {
            Preview::Band(rect) => {
                self.node(around(rect, 2.0), |painter| marks::band(painter, rect))
            }
            Preview::Crop(rect) => self.node(view.canvas(), |painter| marks::crop(painter, rect)),
            _ => None,
        });
        let Some(at) = self.imp().pointer.get() else {
            return nodes;
        };
        let near =
            |reach: f64| Rect::from_center_size(at, (0., 0.)).inflate(reach + 3.0, reach + 3.0);
        if self.editor().tool() == Tool::Eraser {
            let radius = self.editor().eraser.size / 2.0 * view.zoom();
            nodes.extend(self.node(near(radius), |painter| marks::ring(painter.cr, at, radius)));
        }
        if self.imp().keyboard.get() != KeyboardPointer::Off {
            nodes.extend(self.node(near(CROSS_ARM), |painter| {
                marks::cross(painter.cr, at, CROSS_ARM)
            }));
        }
        nodes
    }

    /// A node of what `draw` paints within the canvas's `bounds`; `None` if that is out of sight.
    fn node(
        &self,
        bounds: Rect,
        draw: impl FnOnce(&Painter<'_>) -> Result<(), cairo::Error>,
    ) -> Option<gsk::RenderNode> {
        let bounds = bounds.intersect(self.view().canvas()).expand();
        if bounds.is_zero_area() {
            return None;
        }
        // Painted now rather than recorded, since GTK would replay a recording at every repaint.
        let density = self.scale_factor();
        let width = bounds.width() as i32 * density;
        let height = bounds.height() as i32 * density;
        let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height).ok()?;
        surface.set_device_scale(density.into(), density.into());
        let cr = cairo::Context::new(&surface).ok()?;
        cr.translate(-bounds.x0, -bounds.y0);
        let view = self.view().to_canvas();
        let rasters = &self.imp().rasters.borrow();
        draw(&Painter {
            cr: &cr,
            view,
            density: density.into(),
            rasters,
        })
        .ok()?;
        to_node(&surface, bounds)
    }
}

/// How far the paint of `stroke` reaches from its line.
fn reach_of(stroke: &Shape) -> f64 {
    stroke.painted_bounds().x1 - stroke.bounds().x1
}

/// `rect` as GTK takes it.
fn to_graphene(rect: Rect) -> graphene::Rect {
    graphene::Rect::new(
        rect.x0 as f32,
        rect.y0 as f32,
        rect.width() as f32,
        rect.height() as f32,
    )
}

/// A node that shows `surface` at `rect`.
///
/// Not a texture, which GTK 4.8's Cairo renderer would convert pixel by pixel at every repaint.
fn to_node(surface: &cairo::ImageSurface, rect: Rect) -> Option<gsk::RenderNode> {
    let node = gsk::CairoNode::new(&to_graphene(rect));
    let cr = node.draw_context();
    cr.set_source_surface(surface, rect.x0, rect.y0).ok()?;
    cr.paint().ok()?;
    Some(node.upcast())
}
