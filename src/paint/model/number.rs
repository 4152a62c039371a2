//! Reads numbers as people type them.

/// What a typed number measures, which decides the units that may go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    /// In pixels.
    Length,
    /// How many times as large: `2`, `2x` and `200%` are the same.
    Factor,
    /// In degrees.
    Angle,
    /// In pixels an inch.
    Density,
}

/// The fractions that have a character of their own on a keyboard.
const FRACTIONS: [(char, &str); 3] = [('½', " 1/2"), ('¼', " 1/4"), ('¾', " 3/4")];

impl Quantity {
    /// Its units, each with how many of it make one.
    fn units(self) -> &'static [(&'static str, f64)] {
        match self {
            Self::Length => &[("px", 1.), ("pixel", 1.), ("pixels", 1.)],
            Self::Factor => &[("%", 100.), ("x", 1.), ("×", 1.)],
            Self::Density => &[("dpi", 1.), ("ppp", 1.), ("ppi", 1.)],
            Self::Angle => &[("°", 1.), ("º", 1.), ("graus", 1.), ("degrees", 1.)],
        }
    }

    /// The value of `text`: a decimal with a comma or a point, or a fraction, and maybe a unit.
    pub(crate) fn parse(self, text: &str) -> Option<f64> {
        let (number, per_one) = self.split_unit(text);
        let number = FRACTIONS
            .iter()
            .fold(number, |all, (sign, plain)| all.replace(*sign, plain))
            .replace(',', ".");
        let (sign, digits) = match number.strip_prefix(['-', '−', '–']) {
            Some(digits) => (-1.0, digits),
            None => (1.0, &*number),
        };
        Some(sign * unsigned(digits)? / per_one).filter(|value| value.is_finite())
    }

    /// `text` without its unit, and how many of that make one.
    fn split_unit(self, text: &str) -> (String, f64) {
        let text = text.trim().to_lowercase();
        let mut units = self.units().iter();
        units
            .find_map(|&(unit, per_one)| {
                Some((text.strip_suffix(unit)?.trim().to_owned(), per_one))
            })
            .unwrap_or((text, 1.0))
    }
}

/// The whole number of pixels in `text`. No side has thousandths, so `1.200` is twelve hundred.
pub(crate) fn parse_side(text: &str) -> Option<u32> {
    let (number, _) = Quantity::Length.split_unit(text);
    let length = match number.split_once(['.', ',', ' ']) {
        Some((thousands, rest)) if rest.len() == 3 && rest.parse::<u16>().is_ok() => {
            unsigned(&format!("{thousands}{rest}"))
        }
        _ => Quantity::Length.parse(text),
    };
    length.map(|length| length.round() as u32)
}

/// The value of a decimal, a fraction such as `3/4`, or a mixed number such as `1 1/2`.
fn unsigned(text: &str) -> Option<f64> {
    let decimal = |text: &str| {
        text.trim()
            .parse::<f64>()
            .ok()
            .filter(|value| *value >= 0.0)
    };
    let Some((above, below)) = text.split_once('/') else {
        return decimal(text);
    };
    let (whole, above) = above.trim().split_once(' ').unwrap_or(("0", above));
    Some(decimal(whole)? + decimal(above)? / decimal(below)?)
}

#[cfg(test)]
mod tests {
    use super::Quantity::{Angle, Factor, Length};
    use super::*;

    #[test]
    fn any_number_takes_a_comma_a_point_or_a_fraction() {
        for quantity in [Length, Factor, Angle] {
            for text in [
                "1,5", "1.5", " +1,50 ", "15e-1", "3/2", "3 / 2", "1 1/2", "1½",
            ] {
                assert_eq!(quantity.parse(text), Some(1.5), "{text}");
            }
            for text in ["-0,5", "−.5", "- 1/2", "-½"] {
                assert_eq!(quantity.parse(text), Some(-0.5), "{text}");
            }
        }
    }

    #[test]
    fn a_unit_is_taken_only_where_it_means_something() {
        for (own, text, value) in [
            (Factor, "200%", 2.),
            (Factor, "-12,5 %", -0.125),
            (Factor, "2X", 2.),
            (Angle, "90º", 90.),
            (Angle, "45 graus", 45.),
            (Length, "10 px", 10.),
        ] {
            for quantity in [Length, Factor, Angle] {
                assert_eq!(
                    quantity.parse(text),
                    (quantity == own).then_some(value),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn what_is_no_number_is_refused() {
        let texts = [
            "", "%", "abc", "1,2,3", "1.000,5", "inf", "NaN", "1e999", "1/0", "1/", "--1", "1 2",
            "1/2/3",
        ];
        for text in texts {
            assert_eq!(Factor.parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_side_may_have_its_thousands_marked() {
        for text in ["1200", "1.200", "1,200", "1 200", "1.200 px", "1199,6"] {
            assert_eq!(parse_side(text), Some(1200), "{text}");
        }
    }
}
