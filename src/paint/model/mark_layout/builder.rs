//! What each mark of a shape says and draws, and the places that would suit its caption.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::{
    Arc, BezPath, Circle, Line, ParamCurve, ParamCurveNearest, Point, Rect, Shape as _, Vec2,
};

use super::corner::{Corner, is_clockwise};
use super::places;
use crate::paint::model::caption::{Caption, middle_beside};
use crate::paint::model::marks::{MarkId, MarkKind};
use crate::paint::model::notation::{Notation, rounded};
use crate::paint::model::polygon;
use crate::paint::model::ruler::Ruler;
use crate::paint::model::shape::Shape;

/// The room between a caption and what it is about, in font sizes.
const GAP: f64 = 0.3;

/// The size of a name, and of the degrees of an angle, as shares of that of other captions.
const NAME_SIZE: f64 = 1.15;
const ANGLE_SIZE: f64 = 0.85;

/// A caption that is further than this from what it is about gets a line to that, in font sizes.
const FAR: f64 = 1.1;

/// The radius of an angle's arc, in font sizes.
const ARC: f64 = 1.25;

/// What is drawn for a mark, besides its caption.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sign {
    pub(crate) lines: BezPath,
    pub(crate) solid: BezPath,
}

/// Captions that go in one row, and where its middle could be, from the best place.
pub(super) struct Row {
    pub(super) captions: Vec<(MarkId, Caption)>,
    pub(super) places: Vec<Point>,
    /// The side or the vertex that they are about, if they might be taken for another's.
    pub(super) subject: Option<Line>,
}

/// The signs of a shape's marks, and their captions before those are placed.
#[derive(Default)]
pub(super) struct MarkParts {
    pub(super) signs: Vec<(MarkId, Sign)>,
    pub(super) rows: Vec<Row>,
}

/// Works out the marks of the shapes on one page.
#[derive(Clone, Copy)]
pub(super) struct MarkBuilder {
    pub(super) ruler: Ruler,
    pub(super) notation: Notation,
    /// The font's size, in page pixels.
    pub(super) size: f64,
    pub(super) hides_answers: bool,
}

impl Row {
    /// A line to its subject from `rect`, if a crowd has pushed it so far off that it needs one.
    pub(super) fn leader(&self, rect: Rect) -> Option<(MarkId, Sign)> {
        let (subject, size) = (self.subject?, rect.height());
        let target = subject.eval(subject.nearest(rect.center(), 0.0).t);
        let start = middle_beside(
            rect,
            rect.center(),
            (target - rect.center()).normalize(),
            0.1 * size,
        );
        let sign = Sign {
            lines: polygon::open(&[start, target]),
            solid: Circle::new(target, 0.14 * size).to_path(1e-3 * size),
        };
        let nearest = Point::new(
            target.x.clamp(rect.x0, rect.x1),
            target.y.clamp(rect.y0, rect.y1),
        );
        (nearest.distance(target) > FAR * size).then_some((self.captions.first()?.0, sign))
    }

    /// The room that `captions` take in a row, with a space between each two.
    pub(super) fn extent(captions: &[(MarkId, Caption)]) -> Rect {
        let rects = captions.iter().map(|(_, caption)| caption.rect);
        rects
            .reduce(|row, next| {
                row.with_size((
                    row.width() + GAP * next.height() + next.width(),
                    next.height(),
                ))
            })
            .unwrap_or_default()
    }
}

impl MarkBuilder {
    /// The marks of `shape` that show.
    pub(super) fn parts(self, shape: &Shape) -> MarkParts {
        let (mut parts, sides) = (MarkParts::default(), shape.sides());
        let shows = |id: MarkId| self.shows(shape, id);
        let (corners, gap) = (Corner::all(&sides), GAP * self.size + shape.half_width());
        for (index, at) in shape.nameable_points().into_iter().enumerate() {
            let outwards = match (corners.get(index), &sides[..]) {
                (Some(corner), _) => -corner.inwards(),
                (None, [line]) if line.length() > 0.0 => at - line.midpoint(),
                _ => Vec2::new(-1.0, -1.0),
            };
            parts
                .rows
                .extend(self.vertex(shape, index, at, outwards, gap));
        }
        for (index, &corner) in corners.iter().enumerate() {
            if shows((MarkKind::Angle, index)) && corner.room > 0.0 {
                self.angle(&mut parts, index, corner);
            }
        }
        // A polygon's vertices run either way round, and its lengths go outside.
        let outwards = if is_clockwise(&sides) { -1.0 } else { 1.0 };
        for (index, &side) in sides.iter().enumerate() {
            if shows((MarkKind::Length, index)) && side.length() > 0.0 {
                let text = self.notation.length(side.length(), self.ruler);
                parts
                    .rows
                    .push(self.along(index, text, side, outwards, gap));
            }
        }
        self.inside(&mut parts, shape);
        parts
    }

    /// Whether the mark `id` of `shape` is on the page.
    fn shows(self, shape: &Shape, id @ (kind, _): MarkId) -> bool {
        shape.marks().is_some_and(|marks| {
            marks.shown.contains(&kind) && !(self.hides_answers && marks.answers.contains(&id))
        })
    }

    /// The row of one caption, with the `places` that its extent gives.
    fn row(self, id: MarkId, text: String, places: impl FnOnce(Rect) -> Vec<Point>) -> Row {
        let share = if id.0 == MarkKind::Angle {
            ANGLE_SIZE
        } else {
            1.0
        };
        let caption = Caption::new(text, share * self.size);
        Row {
            places: places(caption.rect),
            captions: vec![(id, caption)],
            subject: None,
        }
    }

    /// The name and the coordinates of the vertex of `shape` that has this `index`, if either shows.
    fn vertex(
        self,
        shape: &Shape,
        index: usize,
        at: Point,
        outwards: Vec2,
        gap: f64,
    ) -> Option<Row> {
        let shown = |kind| Some((kind, index)).filter(|&id| self.shows(shape, id));
        let name = shown(MarkKind::Name)
            .zip(shape.names().get(index))
            .map(|(id, name)| (id, Caption::new(name.clone(), NAME_SIZE * self.size)));
        let coordinates = shown(MarkKind::Coordinates).map(|id| {
            let text = self.notation.point(at, self.ruler, self.ruler.decimals());
            (id, Caption::new(text, self.size))
        });
        let captions = Vec::from_iter(name.into_iter().chain(coordinates));
        (!captions.is_empty()).then(|| Row {
            places: places::around(Row::extent(&captions), at, outwards, gap),
            captions,
            subject: Some(Line::new(at, at)),
        })
    }

    /// The length `text` beside `side`, on this `hand` and at least `gap` away.
    fn along(self, index: usize, text: String, side: Line, hand: f64, gap: f64) -> Row {
        let places = |rect| places::along(rect, side, hand, gap);
        Row {
            subject: Some(side),
            ..self.row((MarkKind::Length, index), text, places)
        }
    }

    /// Adds the arc and the degrees of `corner`, or the square of a right angle.
    fn angle(self, parts: &mut MarkParts, index: usize, corner: Corner) {
        let id = (MarkKind::Angle, index);
        let Corner {
            at,
            start,
            sweep,
            room,
        } = corner;
        let (degrees, radius) = (sweep.abs().to_degrees(), (ARC * self.size).min(0.4 * room));
        if rounded(degrees, 1) == 90.0 {
            let [one, other] =
                [start, start + sweep].map(|way| 0.7 * radius * Vec2::from_angle(way));
            let sign = Sign {
                lines: polygon::open(&[at + one, at + one + other, at + other]),
                solid: Circle::new(at + (one + other) / 2.0, 0.08 * radius).to_path(1e-3 * radius),
            };
            return parts.signs.push((id, sign));
        }
        let lines = Arc::new(at, (radius, radius), start, sweep, 0.0).to_path(1e-3 * radius);
        parts.signs.push((
            id,
            Sign {
                lines,
                solid: BezPath::new(),
            },
        ));
        let places = |rect| places::in_corner(rect, corner, radius + 0.2 * self.size);
        parts
            .rows
            .push(self.row(id, self.notation.angle(degrees), places));
    }

    /// Adds the marks within `shape`: a circle's radius, its centre of mass and its area.
    fn inside(self, parts: &mut MarkParts, shape: &Shape) {
        let shows = |kind| self.shows(shape, (kind, 0)) && shape.mark_count(kind) > 0;
        let centre = || shape.mass().centre;
        let dot = || Circle::new(centre(), 0.16 * self.size).to_path(1e-3 * self.size);
        if let Some(radius) = shape.radius().filter(|_| shows(MarkKind::Length)) {
            let text = format!("r = {}", self.notation.length(radius.length(), self.ruler));
            parts
                .rows
                .push(self.along(0, text, radius, -1.0, GAP * self.size));
            parts.signs.push((
                (MarkKind::Length, 0),
                Sign {
                    lines: radius.to_path(0.0),
                    solid: dot(),
                },
            ));
        }
        if shows(MarkKind::Centre) {
            parts.signs.push((
                (MarkKind::Centre, 0),
                balance_sign(centre(), 0.4 * self.size),
            ));
        } else if let Some(&kind) = [MarkKind::Name, MarkKind::Coordinates]
            .iter()
            .find(|&&kind| shows(kind))
            && shape.vertices().next().is_none()
        {
            // The centre of an ellipse has no ink of its own for a name to stand by.
            parts.signs.push((
                (kind, 0),
                Sign {
                    lines: BezPath::new(),
                    solid: dot(),
                },
            ));
        }
        if let Some(area) = shows(MarkKind::Area).then(|| shape.area()).flatten() {
            let text = self.notation.area(area, self.ruler);
            parts.rows.push(self.row((MarkKind::Area, 0), text, |rect| {
                places::within(rect, shape)
            }));
        }
    }
}

/// The engineer's sign for a centre of mass: a disc in four quarters.
fn balance_sign(at: Point, radius: f64) -> Sign {
    let (circle, tolerance) = (Circle::new(at, radius), 1e-3 * radius);
    let quarters = [0.0, PI].map(|start| circle.segment(0.0, start, FRAC_PI_2).to_path(tolerance));
    Sign {
        lines: circle.to_path(tolerance),
        solid: quarters.into_iter().flatten().collect(),
    }
}
