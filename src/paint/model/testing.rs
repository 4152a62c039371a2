//! Small shapes, drawings and generators for tests.

use std::ops::Index;
use std::sync::Arc;

use kurbo::{Line, Point, Rect, Vec2};
use proptest::prelude::*;
use proptest::sample::select;

use super::drawing::Drawing;
use super::figure::Figure;
use super::notation::Notation;
use super::picture::Picture;
use super::presets::Preset;
use super::shape::Shape;
use super::stack::{ShapeIds, ShapeStack};
use super::style::{Arrows, Colour, Dash, Restyle, Style};
use super::tools::EraserPass;
use super::transform::Transformation;
use crate::base::pixel_size::PixelSize;

/// How Portuguese writes numbers.
pub(crate) const PORTUGUESE: Notation = Notation {
    has_decimal_comma: true,
};

/// Fails unless `point` is at `expected`.
#[track_caller]
pub(crate) fn assert_near(point: Point, expected: (f64, f64)) {
    assert!(
        point.distance(expected.into()) < 1e-5,
        "{point:?} is not {expected:?}"
    );
}

/// The points with these coordinates.
pub(crate) fn points(coordinates: &[(f64, f64)]) -> Vec<Point> {
    coordinates.iter().map(|&point| point.into()).collect()
}

/// `figure` in the default style.
pub(crate) fn shape(figure: Figure) -> Shape {
    Shape::new(figure, Style::default())
}

/// A line.
pub(crate) fn line(from: (f64, f64), to: (f64, f64)) -> Shape {
    shape(Figure::Line([from.into(), to.into()]))
}

/// A square with its top left corner at (`x`, `y`).
pub(crate) fn square(x: f64, y: f64, side: f64) -> Shape {
    shape(Figure::rectangle(Rect::new(x, y, x + side, y + side)))
}

/// A picture of this size, whose file is only `name`.
pub(crate) fn picture(width: u32, height: u32, name: &str) -> Arc<Picture> {
    Arc::new(Picture {
        bytes: name.into(),
        size: PixelSize::new(width, height).unwrap(),
    })
}

/// A pass of the eraser that spares the page's picture.
pub(crate) fn pass(width: f64) -> EraserPass {
    EraserPass {
        width,
        rubs_picture: false,
    }
}

/// A blank page with `shapes`.
pub(crate) fn drawing(shapes: impl IntoIterator<Item = Shape>) -> Drawing {
    Drawing {
        shapes: shapes.into_iter().map(Arc::new).collect(),
        ..Drawing::default()
    }
}

impl Drawing {
    /// The ids of the shapes at `indices`.
    pub(crate) fn ids_at(&self, indices: &[usize]) -> ShapeIds {
        indices
            .iter()
            .map(|&index| self.shapes.id_at(index).unwrap())
            .collect()
    }

    /// This drawing without the shapes at `indices`.
    pub(crate) fn without_indices(&self, indices: &[usize]) -> Self {
        self.without(&self.ids_at(indices))
    }
}

impl Index<usize> for ShapeStack {
    type Output = Arc<Shape>;

    fn index(&self, index: usize) -> &Arc<Shape> {
        self.get(index).unwrap()
    }
}

/// Any point of the page's top left.
pub(crate) fn any_point() -> impl Strategy<Value = Point> + Clone {
    (0.0..300.0, 0.0..300.0).prop_map(Point::from)
}

/// Any reflection, rotation or translation.
pub(crate) fn any_rigid_motion() -> impl Strategy<Value = Transformation> {
    prop_oneof![
        any_mirror().prop_map(Transformation::Reflect),
        (-720.0..720.0).prop_map(Transformation::Rotate),
        (-720.0..720.0, any_point())
            .prop_map(|(degrees, pivot)| Transformation::RotateAbout(degrees, pivot)),
        any_point().prop_map(|by| Transformation::Translate(by.to_vec2())),
    ]
}

/// Any line through the page's top left.
pub(crate) fn any_mirror() -> impl Strategy<Value = Line> {
    (any_point(), 0.0..6.3)
        .prop_map(|(from, angle)| Line::new(from, from + Vec2::from_angle(angle)))
}

/// Any change of style.
pub(crate) fn any_restyle() -> impl Strategy<Value = Restyle> {
    prop_oneof![
        any::<[u8; 3]>().prop_map(|rgb| Restyle::Foreground(Colour(rgb))),
        any::<Option<[u8; 3]>>().prop_map(|rgb| Restyle::Background(rgb.map(Colour))),
        (0.0..30.0).prop_map(Restyle::Width),
        (0.0..1.0).prop_map(Restyle::Opacity),
        select(&Dash::ALL).prop_map(Restyle::Dash),
        select(&Arrows::ALL).prop_map(Restyle::Arrows),
    ]
}

/// Any shape that the tools or the menu make.
pub(crate) fn any_shape() -> impl Strategy<Value = Shape> {
    use prop::array::{uniform2, uniform4};
    use prop::collection::vec;
    let figure = prop_oneof![
        vec(any_point(), 1..8).prop_map(Figure::Freehand),
        any_point().prop_map(Figure::Point),
        uniform2(any_point()).prop_map(Figure::Line),
        uniform4(any_point()).prop_map(Figure::Curve),
        vec(any_point(), 3..8).prop_map(Figure::Polygon),
        uniform2(any_point()).prop_map(|[a, b]| Figure::Ellipse(Rect::from_points(a, b))),
        select(&Preset::ALL).prop_map(Preset::figure),
    ];
    (figure, vec(any_restyle(), 0..4)).prop_map(|(figure, changes)| {
        Shape::new(
            figure,
            changes.into_iter().fold(Style::default(), Style::with),
        )
    })
}
