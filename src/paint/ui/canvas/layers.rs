//! What the canvas draws: the screen's layers of pixels, the shapes' marks, and then the tools' aids.
//!
//! GTK compares each frame's nodes with the last one's and repaints only where they differ, so
//! an image keeps its node for as long as it shows.

use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{cairo, gdk, graphene, gsk};
use kurbo::{Rect, Shape as _, Vec2};

use super::Canvas;
use crate::paint::model::caption::Caption;
use crate::paint::model::editor::Scene;
use crate::paint::model::style::Restyle;
use crate::paint::model::tools::{Preview, Tool};
use crate::paint::render::screen::{Frame, Image, Viewport};
use crate::paint::render::{Painter, aids, notation};

/// How far the keyboard's cross reaches, in screen pixels.
const CROSS_ARM: f64 = 14.0;

/// How strongly a stamp shows before it is put down.
const GHOST_OPACITY: f64 = 0.5;

/// The font size of what is written at the pointer, in screen pixels.
const READOUT_SIZE: f64 = 14.0;

impl Canvas {
    /// Adds every layer to `snapshot`.
    pub(super) fn snapshot_layers(&self, snapshot: &gtk::Snapshot) {
        self.update_screen();
        let frame = self.imp().screen.borrow().frame();
        self.snapshot_frame(snapshot, &frame);
        snapshot.save();
        snapshot.translate(&to_graphene_point(self.view().origin()));
        for node in self
            .marks_node()
            .into_iter()
            .chain(self.aid_nodes(&self.scene()))
        {
            snapshot.append_node(node);
        }
        snapshot.restore();
    }

    /// Adds the page, with its edge and all that is on it.
    fn snapshot_frame(&self, snapshot: &gtk::Snapshot, frame: &Frame) {
        let canvas = self.view().canvas();
        let edge = frame.page.inflate(1., 1.).intersect(canvas);
        snapshot.append_color(&gdk::RGBA::new(0., 0., 0., 0.25), &to_graphene(edge));
        snapshot.push_clip(&to_graphene(frame.page.intersect(canvas)));
        snapshot.translate(&to_graphene_point(frame.origin));
        let mut nodes = self.imp().nodes.borrow_mut();
        let mut before = std::mem::take(&mut *nodes);
        for layer in &frame.layers {
            snapshot.push_opacity(layer.opacity);
            for image in &layer.images {
                let known = before.remove(&Rc::as_ptr(image)).map(|(_, node)| node);
                if let Some(node) = known.or_else(|| to_node(image)) {
                    snapshot.append_node(&node);
                    nodes.insert(Rc::as_ptr(image), (image.clone(), node));
                }
            }
            snapshot.pop();
        }
        snapshot.pop();
    }

    /// The selection's frame, the rubber band, and the signs at the pointer.
    fn aid_nodes(&self, scene: &Scene) -> Vec<gsk::RenderNode> {
        let view = self.view();
        let around =
            |rect: Rect, margin: f64| rect.scale_from_origin(view.zoom()).inflate(margin, margin);
        let mut nodes = Vec::new();
        if let Some(frame) = &scene.frame {
            let bends = frame
                .vertices
                .iter()
                .fold(frame.outline(1.0 / view.zoom()), |all, &vertex| {
                    all.union_pt(vertex)
                });
            let bounds = around(bends, aids::FRAME_MARGIN);
            nodes.extend(self.node(bounds, |painter| {
                aids::frame(painter, frame, scene.has_handles)
            }));
        }
        nodes.extend(match &scene.preview {
            Preview::Part(outline) => self.node(around(outline.bounding_box(), 2.0), |painter| {
                aids::lasso(painter, outline)
            }),
            &Preview::Band(rect) => {
                self.node(around(rect, 2.0), |painter| aids::band(painter, rect))
            }
            &Preview::Crop(rect) => {
                self.node(self.viewport().area, |painter| aids::crop(painter, rect))
            }
            _ => None,
        });
        let landmark = scene.transformation.filter(|shown| shown.has_landmark());
        nodes.extend(landmark.and_then(|shown| {
            self.node(self.viewport().area, |painter| {
                aids::landmark(painter, shown)
            })
        }));
        nodes.extend(self.stroke_node(scene));
        let lines = aids::guide_lines(scene.guides, scene.still.size.rect(), view.zoom());
        nodes.extend(lines.filter_map(|line| self.node(line, aids::guide)));
        if let Some(cursor) = &*self.imp().text_cursor.borrow() {
            let bounds = around(cursor.bounds(1.0 / view.zoom()), 8.0);
            nodes.extend(self.node(bounds, |painter| aids::text_cursor(painter, cursor)));
        }
        let Some(at) = self.imp().pointer.get().map(|at| at - view.origin()) else {
            return nodes;
        };
        let near =
            |reach: f64| Rect::from_center_size(at, (0., 0.)).inflate(reach + 3.0, reach + 3.0);
        if let Some(width) = self.editor().tip_width() {
            let radius = width / 2.0 * view.zoom();
            nodes.extend(self.node(near(radius), |painter| aids::ring(painter.cr, at, radius)));
        }
        nodes.extend(self.stamp_node());
        if self.is_pointing_by_keyboard() {
            nodes.extend(self.node(near(CROSS_ARM), |painter| {
                aids::cross(painter.cr, at, CROSS_ARM)
            }));
        }
        nodes
    }

    /// A faint picture of the stamp in hand, where a click would leave it.
    fn stamp_node(&self) -> Option<gsk::RenderNode> {
        let editor = self.editor();
        let at = self
            .hovered()
            .filter(|_| editor.tool() == Tool::Stamp && !editor.is_busy())?;
        let ghost = editor
            .stamp_at(at)?
            .restyled(Restyle::Opacity(GHOST_OPACITY));
        let bounds = ghost.bounds().scale_from_origin(self.view().zoom());
        self.node(bounds, |painter| painter.shapes(&[ghost.into()]))
    }

    /// The length and the angle of the line being drawn on a plane, beside its end.
    fn stroke_node(&self, scene: &Scene) -> Option<gsk::RenderNode> {
        let (stroke, pixel) = (
            scene.stroke.filter(|_| scene.still.plane.is_some())?,
            1.0 / self.view().zoom(),
        );
        let text = format!(
            "{}   {}",
            notation().length(stroke.line.length(), scene.still.ruler()),
            notation().angle(stroke.degrees)
        );
        let onwards = (stroke.line.p1 - stroke.line.p0).normalize();
        let caption = Caption::new(text, READOUT_SIZE * pixel).beside(
            stroke.line.p1,
            onwards,
            READOUT_SIZE * pixel,
        );
        let bounds = caption
            .rect
            .scale_from_origin(1.0 / pixel)
            .inflate(READOUT_SIZE, READOUT_SIZE);
        self.node(bounds, |painter| painter.caption(&caption, aids::BLUE))
    }

    /// A node of what `draw` paints within `bounds` of the zoomed page; `None` if that is out of sight.
    pub(super) fn node(
        &self,
        bounds: Rect,
        draw: impl FnOnce(&Painter<'_>) -> Result<(), cairo::Error>,
    ) -> Option<gsk::RenderNode> {
        let Viewport { scale, area } = self.viewport();
        // Painted now rather than recorded, since GTK would replay a recording at every repaint.
        let image = Image::new(bounds.intersect(area).expand(), scale).ok()?;
        image.paint(&self.rasters(), draw).ok()?;
        to_node(&image)
    }
}

/// The point at `offset`, as GTK takes it.
fn to_graphene_point(offset: Vec2) -> graphene::Point {
    graphene::Point::new(offset.x as f32, offset.y as f32)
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

/// A node that shows an image; `None` for one with no pixels.
///
/// Not a texture, which GTK 4.8's Cairo renderer would convert pixel by pixel at every repaint.
fn to_node(Image { surface, rect, .. }: &Image) -> Option<gsk::RenderNode> {
    if rect.is_zero_area() {
        return None;
    }
    let node = gsk::CairoNode::new(&to_graphene(*rect));
    let cr = node.draw_context();
    cr.set_source_surface(surface, rect.x0, rect.y0).ok()?;
    cr.paint().ok()?;
    Some(node.upcast())
}
