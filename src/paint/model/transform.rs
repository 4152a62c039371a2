//! Translation, reflection, scale and rotation of shapes.

use std::sync::Arc;

use kurbo::{Affine, Line, Point, Vec2};

use super::construction::SAME_PLACE;
use super::mass::Mass;
use super::shape::Shape;

/// A transformation, as its dialog asks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transformation {
    /// Pixels to the right and downwards.
    Translate(Vec2),
    /// Factors across and down; a negative one mirrors.
    Scale(f64, f64),
    /// Degrees, counter-clockwise on screen.
    Rotate(f64),
    /// Those two, about this point of the page and not the centre of mass.
    ScaleAbout(f64, f64, Point),
    RotateAbout(f64, Point),
    /// In the whole of the line that this is a piece of.
    Reflect(Line),
}

/// What becomes of the shapes that are transformed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Original {
    Moves,
    /// They stay where they are, and their image is added.
    Stays {
        is_image_an_answer: bool,
    },
}

/// Why a transformation is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TransformError {
    #[error("not a number")]
    NotANumber,
    #[error("a scale of zero")]
    ZeroScale,
    #[error("a mirror through one point only")]
    SamePoints,
    #[error("the result would be too large or too small")]
    OutOfRange,
}

impl Transformation {
    /// Whether it has a mirror or a pivot of the user's choosing.
    pub(crate) fn has_landmark(self) -> bool {
        matches!(
            self,
            Self::Reflect(_) | Self::RotateAbout(..) | Self::ScaleAbout(..)
        )
    }

    /// `shapes` transformed as one body, whose centre of mass is the pivot unless another is given.
    pub(crate) fn apply(self, shapes: &[Arc<Shape>]) -> Result<Vec<Arc<Shape>>, TransformError> {
        let shapes = match self {
            Self::Translate(by) => transformed(shapes, Affine::translate(by)),
            Self::Rotate(degrees) => transformed(shapes, rotation(degrees, centre_of_mass(shapes))),
            Self::RotateAbout(degrees, point) => transformed(shapes, rotation(degrees, point)),
            Self::Scale(x, y) | Self::ScaleAbout(x, y, _) if x == 0.0 || y == 0.0 => {
                return Err(TransformError::ZeroScale);
            }
            Self::Scale(x, y) => scaled(shapes, x, y)?,
            Self::ScaleAbout(x, y, point) => transformed(shapes, scale(x, y, point)),
            Self::Reflect(line) if line.length() < SAME_PLACE => {
                return Err(TransformError::SamePoints);
            }
            Self::Reflect(line) => transformed(shapes, Affine::reflect(line.p0, line.p1 - line.p0)),
        };
        validated(shapes)
    }
}

/// The joint centre of mass of `shapes`.
pub(crate) fn centre_of_mass(shapes: &[Arc<Shape>]) -> Point {
    shapes.iter().map(|shape| shape.mass()).sum::<Mass>().centre
}

/// The turn by `degrees` about `point`.
fn rotation(degrees: f64, point: Point) -> Affine {
    // On screen y grows downwards, which turns the usual sense of an angle around.
    Affine::rotate_about(-(degrees % 360.0).to_radians(), point)
}

/// The scale by `x` across and `y` down that leaves `point` in place.
fn scale(x: f64, y: f64, point: Point) -> Affine {
    Affine::translate(-point.to_vec2())
        .then_scale_non_uniform(x, y)
        .then_translate(point.to_vec2())
}

/// `shapes` scaled about their centre of mass.
fn scaled(shapes: &[Arc<Shape>], x: f64, y: f64) -> Result<Vec<Arc<Shape>>, TransformError> {
    let centre = centre_of_mass(shapes);
    let scaled = validated(transformed(shapes, scale(x, y, centre)))?;
    // Stretching a bent line one way lengthens some pieces more than others, which shifts
    // where it balances. Put that point back, so the opposite scale undoes this one.
    let drift = centre - centre_of_mass(&scaled);
    Ok(transformed(&scaled, Affine::translate(drift)))
}

/// Each of `shapes` after `transform`.
fn transformed(shapes: &[Arc<Shape>], transform: Affine) -> Vec<Arc<Shape>> {
    shapes
        .iter()
        .map(|shape| Arc::new(shape.transformed(transform)))
        .collect()
}

/// `shapes`, if all can still be drawn and measured.
fn validated(shapes: Vec<Arc<Shape>>) -> Result<Vec<Arc<Shape>>, TransformError> {
    let all_sound = shapes.iter().all(|shape| shape.is_valid());
    all_sound
        .then_some(shapes)
        .ok_or(TransformError::OutOfRange)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::config;
    use crate::paint::model::figure::Figure;
    use crate::paint::model::testing::{any_shape, assert_near, line, points, shape, square};

    /// A right triangle that balances at (40, 30).
    fn triangle() -> Vec<Arc<Shape>> {
        vec![Arc::new(shape(Figure::Polygon(points(&[
            (10., 10.),
            (100., 10.),
            (10., 70.),
        ]))))]
    }

    #[test]
    fn a_positive_angle_turns_counter_clockwise_on_screen() {
        let turned = Transformation::Rotate(90.).apply(&[line((0., 0.), (20., 0.)).into()]);
        assert_near(turned.unwrap()[0].vertices().last().unwrap(), (10., -10.));
    }

    #[test]
    fn a_triangle_turned_200_degrees_nine_times_is_back() {
        let turn = |shapes: Vec<_>, _| Transformation::Rotate(200.).apply(&shapes).unwrap();
        let turned = (0..9).fold(triangle(), turn);
        for (now, before) in turned[0].vertices().zip(triangle()[0].vertices()) {
            assert!(now.distance(before) < 1e-9);
        }
    }

    #[test]
    fn a_negative_scale_mirrors_about_the_centre_of_mass() {
        let mirrored = Transformation::Scale(-1., 1.).apply(&triangle()).unwrap();
        assert_near(mirrored[0].vertices().next().unwrap(), (70., 10.));
    }

    #[test]
    fn a_billionth_and_a_billion_undo_each_other() {
        for factor in [1e-9, 1e9] {
            let there = Transformation::Scale(factor, factor)
                .apply(&triangle())
                .unwrap();
            let back = Transformation::Scale(1. / factor, 1. / factor)
                .apply(&there)
                .unwrap();
            assert!(
                back[0]
                    .vertices()
                    .next()
                    .unwrap()
                    .distance((10., 10.).into())
                    < 1e-3
            );
        }
    }

    #[test]
    fn a_scale_of_zero_or_beyond_reach_is_refused() {
        let refusal = |x| Transformation::Scale(x, 1.).apply(&triangle()).unwrap_err();
        assert_eq!(refusal(0.), TransformError::ZeroScale);
        for factor in [1e300, 1e20, 1e-300] {
            assert_eq!(refusal(factor), TransformError::OutOfRange);
        }
    }

    #[test]
    fn several_shapes_balance_by_their_areas() {
        let shapes = [square(0., 0., 10.).into(), square(45., -5., 20.).into()];
        assert_near(centre_of_mass(&shapes), (45., 5.));
    }

    proptest! {
        #![proptest_config(config(128))]

        #[test]
        fn scale_and_rotation_leave_the_centre_of_mass_in_place(
            shapes in prop::collection::vec(any_shape().prop_map(Arc::new), 1..4),
            degrees in -720.0..720.0,
            x in prop_oneof![-5.0..-0.2, 0.2..5.0],
            y in prop_oneof![-5.0..-0.2, 0.2..5.0],
        ) {
            for transformation in [Transformation::Rotate(degrees), Transformation::Scale(x, y)] {
                // Measured afresh from the points on the page, not through the transform.
                let baked: Vec<_> = transformation.apply(&shapes).unwrap().iter().map(bake).collect();
                prop_assert!(centre_of_mass(&baked).distance(centre_of_mass(&shapes)) < 0.1);
            }
        }
    }

    /// The same shape, with its transform worked into its points.
    fn bake(moved: &Arc<Shape>) -> Arc<Shape> {
        let figure = match moved.figure() {
            Figure::Point(_) | Figure::Line(_) | Figure::Curve(_) | Figure::Polygon(_) => {
                let vertices = moved.vertices().enumerate();
                vertices.fold(moved.figure().clone(), |all, (i, to)| {
                    all.with_vertex(i, to)
                })
            }
            // An open shape is always measured on the page.
            Figure::Freehand(_) => return moved.clone(),
            // Finely, since flattening a thin one's path loses a hundredth of its area.
            Figure::Ellipse(rect) => {
                let to_page = moved.transform()
                    * Affine::scale_non_uniform(rect.width() / 2., rect.height() / 2.)
                        .then_translate(rect.center().to_vec2());
                let angles = (0..720).map(|step| (f64::from(step) / 2.).to_radians());
                Figure::Polygon(
                    angles
                        .map(|angle| to_page * Vec2::from_angle(angle).to_point())
                        .collect(),
                )
            }
            _ => Figure::Compound(moved.parts().map(|(path, _)| path).collect()),
        };
        Arc::new(Shape::new(figure, moved.style()))
    }
}
