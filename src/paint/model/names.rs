//! The names of vertices: as they are typed, the next free ones, and those of an image.

use std::collections::HashSet;

use kurbo::Point;

use super::drawing::Drawing;
use super::input_error::InputError;

/// The most characters in a name, not counting its primes.
pub(crate) const MAX_NAME: usize = 8;

/// The most vertices that get names unasked. More would be no lesson, but clutter.
pub(super) const MAX_NAMED: usize = 26;

/// What follows the name of a vertex in its first, second and third image.
const PRIMES: [char; 3] = ['′', '″', '‴'];

/// The names that a drawing's vertices have.
pub(crate) struct UsedNames(HashSet<String>);

impl UsedNames {
    /// Those of `drawing`, with its hidden answers.
    pub(crate) fn of(drawing: &Drawing) -> Self {
        Self(
            drawing
                .all_shapes()
                .flat_map(|shape| shape.names())
                .cloned()
                .collect(),
        )
    }

    /// Counts `names` as used.
    pub(super) fn extend(&mut self, names: impl IntoIterator<Item = String>) {
        self.0.extend(names);
    }

    /// Takes the first `count` that are free, of A to Z, then A₁ to Z₁, and so on.
    pub(crate) fn take(&mut self, count: usize) -> Vec<String> {
        let all = (0..).flat_map(|round| {
            let suffix = if round == 0 {
                String::new()
            } else {
                subscript(round)
            };
            ('A'..='Z').map(move |letter| format!("{letter}{suffix}"))
        });
        all.filter(|name| self.0.insert(name.clone()))
            .take(count)
            .collect()
    }

    /// Takes the names for an image of the vertices called `names`: with the fewest primes that
    /// leave all of them free, or after three with a number.
    pub(super) fn take_for_image(&mut self, names: &[String]) -> Vec<String> {
        let image = |order: usize| {
            let suffix = PRIMES
                .get(order)
                .map_or_else(|| subscript(order + 1), char::to_string);
            Vec::from_iter(names.iter().map(|name| {
                let stem = name.trim_end_matches(PRIMES).chars();
                String::from_iter(stem.take(MAX_NAME)) + &suffix
            }))
        };
        let is_free = |names: &Vec<String>| names.iter().all(|name| !self.0.contains(name));
        let free = (0..).map(image).find(is_free).unwrap_or_default();
        self.extend(free.clone());
        free
    }
}

impl Drawing {
    /// Where the vertex called `name` is. If no other has that name, a capital may be
    /// typed small, and a subscript as a plain digit.
    pub(crate) fn vertex_named(&self, name: &str) -> Option<Point> {
        let name = with_primes(name.trim());
        [
            name.clone(),
            name.to_uppercase(),
            lowered_digits(&name.to_uppercase()),
        ]
        .iter()
        .find_map(|name| {
            self.shapes.iter().rev().find_map(|shape| {
                let index = shape.names().iter().position(|own| own == name)?;
                shape.nameable_points().get(index).copied()
            })
        })
    }
}

/// The `count` names in `text`, which are apart, as in `P, Q`, or single letters, as in `A'B'C'`.
pub(crate) fn parse_names(text: &str, count: usize) -> Result<Vec<String>, InputError> {
    let words = text.split([' ', ',', ';']).filter(|word| !word.is_empty());
    let mut names = Vec::from_iter(words.map(str::to_owned));
    if names.len() == 1 && count > 1 {
        let letters = Vec::from_iter(names.concat().chars());
        names = letters
            .chunk_by(|_, next| !next.is_alphabetic())
            .map(String::from_iter)
            .collect();
    }
    if names.len() != count {
        return Err(InputError::NameCount(count));
    }
    checked_names(&names)
}

/// The `typed` names with true primes, if each is short and no two are alike.
pub(super) fn checked_names(typed: &[String]) -> Result<Vec<String>, InputError> {
    let mut seen = HashSet::new();
    let checked = typed.iter().map(|name| match with_primes(name) {
        name if name.trim_end_matches(PRIMES).chars().count() > MAX_NAME || !is_storable(&name) => {
            Err(InputError::LongName(MAX_NAME))
        }
        name if !seen.insert(name.clone()) => Err(InputError::RepeatedName(name)),
        name => Ok(name),
    });
    checked.collect()
}

/// Whether a vertex may have `name`, be that typed or an image's.
pub(crate) fn is_storable(name: &str) -> bool {
    name.chars().count() <= 2 * MAX_NAME && !name.contains(char::is_control)
}

/// `name` with a prime for whatever a keyboard has in its place.
fn with_primes(name: &str) -> String {
    let name = name
        .replace(['\'', '’', '´', '`'], "′")
        .replace(['"', '”'], "′′");
    name.replace("′′′", "‴").replace("′′", "″")
}

/// `number`, small and low.
fn subscript(number: usize) -> String {
    lowered_digits(&number.to_string())
}

/// `text` with its digits as subscripts.
fn lowered_digits(text: &str) -> String {
    let lowered = |letter: char| char::from_u32(u32::from('₀') + letter.to_digit(10)?);
    text.chars()
        .map(|letter| lowered(letter).unwrap_or(letter))
        .collect()
}
