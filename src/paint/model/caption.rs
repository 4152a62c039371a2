//! A few letters that are written on the page beside something, and the room that they take.

use kurbo::{Point, Rect, Vec2};

/// A short text on one line. It is always upright.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Caption {
    pub(crate) text: String,
    /// The room that it takes on the page. Its height is the font's size.
    pub(crate) rect: Rect,
}

impl Caption {
    /// `text` in a font of `size`, around the page's corner.
    ///
    /// Its width is that in a wide font, so that it has the same place on every computer.
    pub(crate) fn new(text: String, size: f64) -> Self {
        let width = |letter: char| match letter {
            ' ' | '.' | ',' | ';' | '′' | 'I' | 'J' => 0.32,
            '(' | ')' | '₀'..='₉' | '²' | '″' => 0.4,
            '°' | 'r' | 'c' | '‴' => 0.53,
            '0'..='9' | 'u' | 'x' | 'y' => 0.64,
            'm' | 'M' | 'W' | '−' | '=' => 0.92,
            _ => 0.72,
        };
        let widths: f64 = text.chars().map(width).sum();
        Self {
            text,
            rect: Rect::from_center_size(Point::ORIGIN, (widths * size, size)),
        }
    }

    /// This caption with its middle at `point`.
    pub(super) fn at(self, point: Point) -> Self {
        Self {
            rect: Rect::from_center_size(point, self.rect.size()),
            ..self
        }
    }

    /// This caption `gap` away from `point` along the unit vector `way`.
    pub(crate) fn beside(self, point: Point, way: Vec2, gap: f64) -> Self {
        let middle = middle_beside(self.rect, point, way, gap);
        self.at(middle)
    }
}

/// Where the middle of `rect` goes, for it to be `gap` away from `point` along the unit vector `way`.
pub(super) fn middle_beside(rect: Rect, point: Point, way: Vec2, gap: f64) -> Point {
    let to_edge = (rect.width() / way.x.abs()).min(rect.height() / way.y.abs()) / 2.0;
    point + way * (to_edge + gap)
}
