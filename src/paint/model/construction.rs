//! Exact figures, from typed numbers.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{Point, Rect, Vec2};

use super::drawing::Drawing;
use super::figure::Figure;
use super::input_error::InputError;
use super::limits::Limit;
use super::marks::Marks;
use super::names::{MAX_NAMED, UsedNames, checked_names};
use super::notation::{Notation, rounded};
use super::number::Quantity;
use super::shape::Shape;
use super::style::Style;
use super::typed_points::TypedPoint;

/// The decimals to which a point is written for the user to edit.
pub(crate) const EDITED_DECIMALS: i32 = 3;

/// Points nearer than this, in page pixels, are the same.
pub(super) const SAME_PLACE: f64 = 1e-6;

impl Drawing {
    /// The point, line or polygon with the vertices in `text`. Unless they are many, all get a name.
    pub(crate) fn shape_of_vertices(&self, text: &str, style: Style) -> Result<Shape, InputError> {
        let typed = self.typed_vertices(text)?;
        let figure = straight_figure(typed.iter().map(|point| point.at).collect())?;
        let (shape, names) = (Shape::new(figure, style), self.names_for(&typed)?);
        let is_named = typed.len() <= MAX_NAMED || typed.iter().any(|point| point.name.is_some());
        checked(if is_named {
            shape.marked(|marks| marks.named(names))
        } else {
            shape
        })
    }

    /// The vertices of `shape`, a line each, as [`with_vertices`](Self::with_vertices) reads them.
    pub(crate) fn vertices_text(&self, shape: &Shape, notation: Notation) -> String {
        let lines = shape.vertices().enumerate().map(|(index, vertex)| {
            let point = notation.point(vertex, self.ruler(), EDITED_DECIMALS);
            match shape.names().get(index) {
                Some(name) => format!("{name} {point}"),
                None => point,
            }
        });
        Vec::from_iter(lines).join("\n")
    }

    /// `shape` with the vertices in `text`. One that is left as it was written stays exactly where it is.
    pub(crate) fn with_vertices(&self, shape: &Shape, text: &str) -> Result<Shape, InputError> {
        let (typed, from_page) = (self.typed_vertices(text)?, self.ruler().to_page().inverse());
        let written = |point: Point| {
            let Point { x, y } = from_page * point;
            [x, y].map(|value| rounded(value, EDITED_DECIMALS))
        };
        let own = typed.iter().enumerate().map(|(index, point)| {
            let old = shape.figure().vertices().get(index).copied();
            old.filter(|&old| written(shape.transform() * old) == written(point.at))
                .unwrap_or(shape.transform().inverse() * point.at)
        });
        let figure = match (shape.figure(), Vec::from_iter(own).try_into()) {
            (Figure::Curve(_), Ok(points)) => Figure::Curve(points),
            (_, Ok(points)) => straight_figure(points.to_vec())?,
            (_, Err(points)) => straight_figure(points)?,
        };
        let (edited, names) = (shape.with_figure(figure), self.names_for(&typed)?);
        checked(
            match (
                typed.iter().any(|point| point.name.is_some()),
                shape.names(),
            ) {
                (true, []) => edited.marked(|marks| marks.named(names)),
                (false, old) if old.is_empty() || old.len() == typed.len() => edited,
                _ => edited.marked(|marks| Marks { names, ..marks }),
            },
        )
    }

    /// The regular polygon with the typed number of `sides` and length of `side`, about `centre`. It stands on a side.
    pub(crate) fn regular_polygon(
        &self,
        sides: &str,
        side: &str,
        centre: Point,
        style: Style,
    ) -> Result<Shape, InputError> {
        let max = Limit::Corners.max();
        let count = Quantity::Factor
            .parse(sides)
            .filter(|count| count.fract() == 0.0 && (3.0..=max as f64).contains(count))
            .ok_or(InputError::SideCount(max))?;
        let radius = self.parse_length(side)? / 2.0 / (PI / count).sin();
        // From the bottom left, and counter-clockwise as a textbook letters them.
        let vertex = |index: u32| {
            centre + radius * Vec2::from_angle(FRAC_PI_2 + (0.5 - f64::from(index)) * TAU / count)
        };
        checked(Shape::new(
            Figure::Polygon((0..count as u32).map(vertex).collect()),
            style,
        ))
    }

    /// The circle with the typed `radius` about `centre`, which gets a name.
    pub(crate) fn circle(
        &self,
        radius: &str,
        centre: Point,
        style: Style,
    ) -> Result<Shape, InputError> {
        let diameter = 2.0 * self.parse_length(radius)?;
        let rect = Rect::from_center_size(centre, (diameter, diameter));
        let name = UsedNames::of(self).take(1);
        checked(Shape::new(Figure::Ellipse(rect), style).marked(|marks| marks.named(name)))
    }

    /// A point with whole coordinates for a new figure: the middle of `visible`, or if that is taken
    /// the middle of a quarter of it that is not.
    pub(crate) fn free_place(&self, visible: Rect) -> Point {
        let (to_page, quarter) = (self.ruler().to_page(), visible.size() / 4.0);
        let offsets = [(0., 0.), (1., 1.), (-1., 1.), (-1., -1.), (1., -1.)];
        let places =
            offsets.map(|(x, y)| visible.center() + (x * quarter.width, y * quarter.height));
        let is_free = |&place: &Point| {
            self.topmost(|shape| {
                shape
                    .bounds()
                    .overlaps(Rect::from_center_size(place, quarter * 1.2))
            })
            .is_none()
        };
        let place = places.into_iter().find(is_free).unwrap_or(visible.center());
        to_page * (to_page.inverse() * place).round()
    }

    /// A round length that suits the page, in pixels, for the side or the radius of a new figure.
    pub(crate) fn default_length(&self) -> f64 {
        match self.plane {
            Some(plane) => 2.0 * plane.unit,
            None if self.ruler().is_in_pixels() => 80.0 * self.size.unit(),
            None => 20.0 * self.ruler().millimetre(),
        }
    }

    /// The pixels in the typed length `text`.
    fn parse_length(&self, text: &str) -> Result<f64, InputError> {
        let length = self.ruler().parse(text);
        length
            .filter(|length| *length > SAME_PLACE)
            .ok_or(InputError::NotALength)
    }

    /// The points in `text`, without a last one that only comes back to the first.
    fn typed_vertices(&self, text: &str) -> Result<Vec<TypedPoint>, InputError> {
        let mut typed = self.parse_points(text)?;
        if let [first, _, _, .., last] = &typed[..]
            && first.at == last.at
        {
            typed.pop();
        }
        let max = Limit::Corners.max();
        (typed.len() <= max)
            .then_some(typed)
            .ok_or(InputError::TooManyVertices(max))
    }

    /// The name of each of `points`: the typed one, or else a free one.
    fn names_for(&self, points: &[TypedPoint]) -> Result<Vec<String>, InputError> {
        let typed = checked_names(&Vec::from_iter(
            points.iter().filter_map(|point| point.name.clone()),
        ))?;
        let mut used = UsedNames::of(self);
        used.extend(typed.clone());
        let (mut free, mut typed) = (
            used.take(points.len() - typed.len()).into_iter(),
            typed.into_iter(),
        );
        let names = points.iter().filter_map(|point| match point.name {
            Some(_) => typed.next(),
            None => free.next(),
        });
        Ok(names.collect())
    }
}

/// The point, line or polygon with these `vertices`.
fn straight_figure(vertices: Vec<Point>) -> Result<Figure, InputError> {
    if vertices
        .windows(2)
        .any(|pair| pair[0].distance(pair[1]) < SAME_PLACE)
    {
        return Err(InputError::SamePoints);
    }
    match vertices[..] {
        [] => Err(InputError::Empty),
        [point] => Ok(Figure::Point(point)),
        [from, to] => Ok(Figure::Line([from, to])),
        [from, to, ..] => {
            let is_aside =
                |vertex: &Point| (to - from).normalize().cross(*vertex - from).abs() > SAME_PLACE;
            let has_area = vertices.iter().any(is_aside);
            has_area
                .then_some(Figure::Polygon(vertices))
                .ok_or(InputError::Collinear)
        }
    }
}

/// `shape`, if it can be drawn.
fn checked(shape: Shape) -> Result<Shape, InputError> {
    shape
        .is_valid()
        .then_some(shape)
        .ok_or(InputError::OutOfRange)
}
