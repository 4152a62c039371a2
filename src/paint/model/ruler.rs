//! Lengths and places in pixels, centimetres, millimetres or a plane's squares.

use kurbo::{Affine, Point, Vec2};
use serde::{Deserialize, Serialize};

use super::number::{Quantity, parse_side};
use super::plane::Plane;

/// An inch, in millimetres.
pub(crate) const INCH: f64 = 25.4;

/// What follows a length that is counted in squares.
const SQUARE_SYMBOL: &str = "u";

/// What a length is given in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LengthUnit {
    #[default]
    #[serde(rename = "px")]
    Pixel,
    #[serde(rename = "cm")]
    Centimetre,
    #[serde(rename = "mm")]
    Millimetre,
}

impl LengthUnit {
    pub(crate) const ALL: [Self; 3] = [Self::Centimetre, Self::Millimetre, Self::Pixel];

    /// Its symbol, which is the same in every language.
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Pixel => "px",
            Self::Centimetre => "cm",
            Self::Millimetre => "mm",
        }
    }

    /// Whether it measures paper.
    pub(crate) fn is_of_paper(self) -> bool {
        self != Self::Pixel
    }
}

/// Converts between a page's pixels and a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ruler {
    pub(crate) unit: LengthUnit,
    /// The page's pixels in an inch.
    pub(crate) dpi: f64,
    /// With one, its squares take the place of the unit.
    pub(crate) plane: Option<Plane>,
}

impl Ruler {
    /// For lengths that are in millimetres, where others are in pixels.
    pub(crate) const CENTIMETRES: Self = Self::new(LengthUnit::Centimetre, INCH);

    /// The ruler for `unit` on a page of this density.
    pub(crate) const fn new(unit: LengthUnit, dpi: f64) -> Self {
        Self {
            unit,
            dpi,
            plane: None,
        }
    }

    /// The ruler of the same page for another `unit`.
    pub(crate) fn in_unit(self, unit: LengthUnit) -> Self {
        Self::new(unit, self.dpi)
    }

    /// How many pixels make a millimetre.
    pub(crate) fn millimetre(self) -> f64 {
        self.dpi / INCH
    }

    /// How many pixels make one of its unit.
    pub(crate) fn pixels_per_unit(self) -> f64 {
        match (self.plane, self.unit) {
            (Some(plane), _) => plane.unit,
            (None, LengthUnit::Pixel) => 1.0,
            (None, LengthUnit::Centimetre) => self.millimetre() * 10.0,
            (None, LengthUnit::Millimetre) => self.millimetre(),
        }
    }

    /// Whether it counts the page's own pixels.
    pub(crate) fn is_in_pixels(self) -> bool {
        self.plane.is_none() && self.unit == LengthUnit::Pixel
    }

    /// The symbol of its unit. A square that is not a centimetre is just a unit.
    pub(crate) fn symbol(self) -> &'static str {
        match self.plane {
            Some(plane) if (plane.unit / self.millimetre() - 10.0).abs() > 1e-6 => SQUARE_SYMBOL,
            Some(_) => LengthUnit::Centimetre.symbol(),
            None => self.unit.symbol(),
        }
    }

    /// How many decimals of its unit are worth showing.
    pub(crate) fn decimals(self) -> i32 {
        if self.plane.is_some() || self.unit == LengthUnit::Centimetre {
            2
        } else {
            1
        }
    }

    /// From its coordinates to the page.
    pub(crate) fn to_page(self) -> Affine {
        self.plane
            .map_or(Affine::scale(self.pixels_per_unit()), Plane::to_page)
    }

    /// The move on the page that goes so many `pixels` along its two axes.
    pub(crate) fn step(self, pixels: Vec2) -> Vec2 {
        if self.plane.is_some() {
            Vec2::new(pixels.x, -pixels.y)
        } else {
            pixels
        }
    }

    /// The page's point that is so many `pixels` along its two axes from its origin.
    pub(crate) fn point_at(self, pixels: Vec2) -> Point {
        self.to_page() * Point::ORIGIN + self.step(pixels)
    }

    /// The pixels in the typed length `text`, which is in the ruler's unit unless it names another.
    pub(crate) fn parse(self, text: &str) -> Option<f64> {
        let (ruler, number) = self.split_unit(text);
        Some(Quantity::Length.parse(&number)? * ruler.pixels_per_unit())
    }

    /// Like [`parse`](Self::parse), for a side of a page, where `1.200` pixels are twelve hundred.
    pub(crate) fn parse_side(self, text: &str) -> Option<f64> {
        match self.split_unit(text) {
            (ruler, number) if ruler.is_in_pixels() => parse_side(&number).map(f64::from),
            _ => self.parse(text),
        }
    }

    /// The ruler for the unit that the typed length `text` is in.
    pub(crate) fn of_text(self, text: &str) -> Self {
        self.split_unit(text).0
    }

    /// The ruler for the unit that `text` ends in, and the rest of `text`.
    fn split_unit(self, text: &str) -> (Self, String) {
        let text = text.trim().to_lowercase();
        if let Some(number) = text
            .strip_suffix(SQUARE_SYMBOL)
            .filter(|_| self.plane.is_some())
        {
            return (self, number.to_owned());
        }
        let names = LengthUnit::ALL
            .map(|unit| (unit.symbol(), unit))
            .into_iter();
        let mut names = names.chain(["pixel", "pixels"].map(|name| (name, LengthUnit::Pixel)));
        names
            .find_map(|(name, unit)| {
                Some((self.in_unit(unit), text.strip_suffix(name)?.to_owned()))
            })
            .unwrap_or((self, text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CM: Ruler = Ruler::new(LengthUnit::Centimetre, 254.0);

    #[test]
    fn a_length_is_in_the_pages_unit_unless_it_names_its_own() {
        for (text, pixels) in [
            ("5", 500.),
            ("2,5", 250.),
            ("-1/2 CM", -50.),
            ("30mm", 300.),
            ("7 px", 7.),
            ("7 pixels", 7.),
        ] {
            assert_eq!(CM.parse(text), Some(pixels), "{text}");
        }
        assert_eq!(CM.in_unit(LengthUnit::Pixel).parse("5 cm"), Some(500.));
        assert_eq!(CM.parse("5 km"), None);
    }

    #[test]
    fn a_point_in_a_side_marks_thousands_only_in_pixels() {
        assert_eq!(CM.parse_side("1.200 px"), Some(1200.));
        assert_eq!(CM.parse_side("1.200"), Some(120.));
    }
}
