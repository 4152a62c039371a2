//! Where a plane's lines, axes and numbers go on its page.

use kurbo::{Insets, Line, Point, Rect, Vec2};

use super::caption::Caption;
use super::drawing::Drawing;
use super::plane::Plane;

/// What a sheet of paper keeps clear around its squares, in millimetres: what a printer misses, and
/// at the top room for a title and the pupil's name.
const MARGINS: Insets = Insets::new(12.0, 32.0, 12.0, 13.0);

/// The further room for questions, likewise.
const QUESTION_SPACE: Insets = Insets::new(0.0, 45.0, 0.0, 0.0);

/// Lines nearer than this, in page pixels, would only grey the page.
const CLOSEST_LINES: f64 = 3.0;

/// The size of the axes' numbers, as a share of that of marks.
const NUMBER_SIZE: f64 = 0.8;

/// A plane on its page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlaneLayout {
    plane: Plane,
    /// What the squares cover.
    pub(crate) area: Rect,
    page: Rect,
    /// The size of the drawing's marks, which the lines and the numbers go by.
    pub(crate) size: f64,
}

impl Drawing {
    /// Where squares may go: within the margins of a sheet of paper, and all over any other page.
    pub(super) fn room_for_plane(&self, has_question_space: bool) -> Rect {
        let millimetre = self.page_ruler().millimetre();
        let space = if has_question_space {
            QUESTION_SPACE
        } else {
            Insets::ZERO
        };
        match self.paper_format() {
            Some(_) => self.size.rect() - MARGINS * millimetre - space * millimetre,
            None => self.size.rect(),
        }
    }
}

impl PlaneLayout {
    /// The layout of the plane of `drawing`, if it has one.
    pub(crate) fn of(drawing: &Drawing) -> Option<Self> {
        let (plane, page) = (drawing.plane?, drawing.size.rect());
        let room = drawing.room_for_plane(plane.has_question_space);
        let to_page = plane.to_page();
        let Rect { x0, y0, x1, y1 } = to_page
            .inverse()
            .transform_rect_bbox(room.inflate(0.5, 0.5));
        let whole_squares = Rect::new(x0.ceil(), y0.ceil(), x1.floor(), y1.floor());
        let has_margins = room != page && whole_squares.size().min_side() > 0.0;
        Some(Self {
            plane,
            area: if has_margins {
                to_page.transform_rect_bbox(whole_squares)
            } else {
                room
            },
            page,
            size: drawing.mark_size(),
        })
    }

    /// The lines of the grid that cross the page's `part`.
    pub(crate) fn lines(self, part: Rect) -> Vec<Line> {
        let (Rect { x0, y0, x1, y1 }, Plane { origin, unit, .. }) = (self.area, self.plane);
        if unit < CLOSEST_LINES {
            return Vec::new();
        }
        let part = part.intersect(self.area);
        let upright = multiples(unit, part.x0 - origin.x, part.x1 - origin.x)
            .map(|x| Line::new((origin.x + x, y0), (origin.x + x, y1)));
        let level = multiples(unit, part.y0 - origin.y, part.y1 - origin.y)
            .map(|y| Line::new((x0, origin.y + y), (x1, origin.y + y)));
        upright.chain(level).collect()
    }

    /// The x axis and the y axis, each towards its arrow; `None` for one that does not show.
    pub(crate) fn axes(self) -> [Option<Line>; 2] {
        let (origin, area) = (self.plane.origin, self.area.inflate(0.5, 0.5));
        let tip = Point::new(
            (area.x1 + self.size).min(self.page.x1),
            (area.y0 - self.size).max(self.page.y0),
        );
        let [has_x, has_y] = [
            (area.y0..=area.y1).contains(&origin.y),
            (area.x0..=area.x1).contains(&origin.x),
        ]
        .map(|is_on_page| is_on_page && self.plane.has_axes);
        [
            has_x.then(|| Line::new((area.x0, origin.y), (tip.x, origin.y))),
            has_y.then(|| Line::new((origin.x, area.y1), (origin.x, tip.y))),
        ]
    }

    /// Where the axes are numbered, each with its number. Small squares get every second, fifth or tenth.
    pub(crate) fn ticks(self) -> [Vec<(Point, f64)>; 2] {
        let Plane { origin, unit, .. } = self.plane;
        let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
        let step = steps
            .map(|step| step * unit)
            .find(|step| *step >= 2.0 * self.size);
        self.axes().map(|axis| {
            let (Some(axis), Some(step)) = (axis, step) else {
                return Vec::new();
            };
            let along = (axis.p1 - axis.p0).normalize();
            // The last stretch is the arrow's.
            let (from, to) = (
                (axis.p0 - origin).dot(along),
                (axis.p1 - origin).dot(along) - self.size,
            );
            multiples(step, from, to)
                .map(|length| (origin + along * length, (length / unit).round()))
                .filter(|&(_, number)| number != 0.0)
                .collect()
        })
    }

    /// The numbers along the axes, the zero where they cross, and the name at the tip of each.
    pub(crate) fn captions(self) -> Vec<Caption> {
        let size = NUMBER_SIZE * self.size;
        let beside = |text: String, at: Point, way: (f64, f64)| {
            Caption::new(text, size).beside(at, Vec2::from(way).normalize(), 0.35 * size)
        };
        let sides = [(0.0, 1.0), (-1.0, 0.0)];
        let numbers = self
            .ticks()
            .into_iter()
            .zip(sides)
            .flat_map(|(ticks, side)| {
                let text = |number: f64| number.to_string().replace('-', "−");
                ticks
                    .into_iter()
                    .map(move |(at, number)| beside(text(number), at, side))
            });
        let [x, y] = self.axes();
        let zero = x
            .and(y)
            .map(|_| beside("0".into(), self.plane.origin, (-1.0, 1.0)));
        let name = |axis: Option<Line>, name: &str, offset: (f64, f64)| {
            Some(Caption::new(name.into(), self.size).at(axis?.p1 + Vec2::from(offset) * self.size))
        };
        let names = [name(x, "x", (-0.45, -0.95)), name(y, "y", (0.85, 0.3))];
        numbers
            .chain(zero)
            .chain(names.into_iter().flatten())
            .filter(|caption| self.page.contains_rect(caption.rect))
            .collect()
    }
}

/// The multiples of `step` between `from` and `to`, and any within half a pixel of them.
fn multiples(step: f64, from: f64, to: f64) -> impl Iterator<Item = f64> {
    let (first, last) = (((from - 0.5) / step).ceil(), ((to + 0.5) / step).floor());
    (first as i64..=last as i64).map(move |count| count as f64 * step)
}
