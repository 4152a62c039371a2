//! Writes numbers, points and measures as the user's language does.

use kurbo::{Affine, Point};

use super::ruler::Ruler;

/// The decimals of a matrix.
const MATRIX_DECIMALS: i32 = 4;

/// How numbers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notation {
    pub(crate) has_decimal_comma: bool,
}

impl Notation {
    /// `value` to at most so many `decimals`. One that is huge or tiny gets an exponent.
    pub(crate) fn number(self, value: f64, decimals: i32) -> String {
        let text = if value != 0.0 && !(1e-6..1e9).contains(&value.abs()) {
            format!("{value:.1e}")
        } else {
            rounded(value, decimals).to_string()
        };
        if self.has_decimal_comma {
            text.replace('.', ",")
        } else {
            text
        }
    }

    /// Like [`number`](Self::number), as in a textbook: with a true minus, and zero for next to nothing.
    pub(crate) fn signed(self, value: f64, decimals: i32) -> String {
        self.number(rounded(value, decimals), decimals)
            .replace('-', "−")
    }

    /// The coordinates of the page's `point` by `ruler`, to so many `decimals`. Where a comma would
    /// be both the decimal mark and what parts the two, a semicolon parts them.
    pub(crate) fn point(self, point: Point, ruler: Ruler, decimals: i32) -> String {
        let Point { x, y } = ruler.to_page().inverse() * point;
        let [x, y] = [x, y].map(|value| self.signed(value, decimals));
        let separator = if x.contains(',') || y.contains(',') {
            ';'
        } else {
            ','
        };
        format!("({x}{separator} {y})")
    }

    /// So many `pixels` by `ruler`, with the unit.
    pub(crate) fn length(self, pixels: f64, ruler: Ruler) -> String {
        let number = self.signed(pixels / ruler.pixels_per_unit(), ruler.decimals());
        format!("{number} {}", ruler.symbol())
    }

    /// So many square `pixels` by `ruler`, with the unit.
    pub(crate) fn area(self, pixels: f64, ruler: Ruler) -> String {
        self.length(pixels / ruler.pixels_per_unit(), ruler) + "²"
    }

    /// The rows of `matrix`, which takes the column (x, y, 1) to (x′, y′, 1).
    pub(crate) fn matrix(self, matrix: Affine) -> [[String; 3]; 3] {
        let [a, b, c, d, e, f] = matrix.as_coeffs();
        [[a, c, e], [b, d, f], [0.0, 0.0, 1.0]]
            .map(|row| row.map(|value| self.signed(value, MATRIX_DECIMALS)))
    }

    /// An angle of so many `degrees`, to a tenth.
    pub(crate) fn angle(self, degrees: f64) -> String {
        self.signed(degrees, 1) + "°"
    }
}

/// `value` to so many `decimals`.
pub(super) fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding zero turns a negative zero into a plain one.
    (value * scale).round() / scale + 0.0
}
