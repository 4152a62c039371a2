//! The editor's rules, tried through the calls that the window makes.

mod character;
mod commands;
mod filling;
mod identity;
mod lesson;
mod limits;
mod organising;
mod page;
mod parts;
mod placing;
mod properties;
mod stamps;
mod styles;
mod tools;
mod typed_figures;

use kurbo::{Point, Rect, Shape as _, Vec2};

use super::testing::{VISIBLE, at};
use super::*;
use crate::base::pixel_size::PixelSize;
use crate::base::testing::config;
use crate::paint::files::format;
use crate::paint::model::figure::Figure;
use crate::paint::model::picture::Picture;
use crate::paint::model::presets::Preset;
use crate::paint::model::stack::ShapeId;
use crate::paint::model::style::Colour;
use crate::paint::model::testing::{assert_near, drawing, line, picture, points, square};
use crate::paint::model::text::Text;
use crate::paint::model::transform::{Original, Transformation};

const RED: Colour = Colour::hex(0xff0000);

impl Editor {
    /// An editor of `shapes`, with `tool` in hand.
    fn with(tool: Tool, shapes: impl IntoIterator<Item = Shape>) -> Self {
        let mut editor = Self::new(Arc::new(drawing(shapes)));
        editor.set_tool(tool);
        editor
    }

    /// An editor of a photo of 400 by 300 with `shapes` on it, and `tool` in hand.
    fn on_photo(tool: Tool, shapes: impl IntoIterator<Item = Shape>) -> Self {
        let page = Drawing::of_picture(picture(400, 300, "photo"));
        let mut editor = Self::new(Arc::new(Drawing {
            shapes: drawing(shapes).shapes,
            ..page
        }));
        editor.set_tool(tool);
        editor
    }

    /// Whether the page's picture shows at `point`.
    fn has_picture_at(&self, point: (f64, f64)) -> bool {
        self.drawing()
            .backdrop
            .as_ref()
            .unwrap()
            .encloses(point.into())
    }

    /// Drags along `path` without Shift.
    fn drag(&mut self, path: &[(f64, f64)]) {
        self.stroke(&points(path), false);
    }

    /// Clicks each of `places`.
    fn clicks(&mut self, places: &[(f64, f64)]) {
        places.iter().for_each(|&place| self.drag(&[place]));
    }

    /// What the shapes are, from the bottom.
    fn figures(&self) -> Vec<Figure> {
        self.drawing()
            .shapes
            .iter()
            .map(|shape| shape.figure().clone())
            .collect()
    }

    /// The ids of the shapes, from the bottom.
    fn ids(&self) -> Vec<ShapeId> {
        self.drawing().shapes.ids_where(|_| true).collect()
    }

    /// The box around a shape, to the nearest pixel.
    fn bounds(&self, index: usize) -> Rect {
        self.drawing().shapes[index].bounds().round()
    }
}
