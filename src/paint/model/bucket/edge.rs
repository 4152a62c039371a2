//! Takes a flooded area up to the lines around it, so that their soft edges leave no pale fringe.
//!
//! A line in a picture fades into the paper over a pixel or two. Paint that stops short of those
//! pixels leaves them pale, and paint that covers them thins the line. So beside dark ink they go
//! to a rim that only darkens, and beside any other colour they are covered.

use super::bitmap::Bitmap;

/// How many pixels a line may take to fade.
const SOFTNESS: usize = 5;

/// How much two pixels differ, in a channel, before that is more than a picture's grain.
const GRAIN: u8 = 12;

/// Ink has no channel above this, or else is a grey.
const DARK: u8 = 96;

/// How far apart the channels of a grey may be.
const GREY_SPREAD: u8 = 40;

/// The pixels that a click paints.
pub(super) struct Masks {
    /// Those that take the colour.
    pub(super) covered: Bitmap<bool>,
    /// Those, and the rest of the way to the middle of each line, which it only darkens.
    pub(super) with_rim: Bitmap<bool>,
}

/// The masks of the `area` of `page` that has the colour `paper`.
pub(super) fn masks(page: &Bitmap, area: &Bitmap<bool>, paper: [u8; 3]) -> Masks {
    let contrast = |index: usize| {
        let differences = page[index]
            .into_iter()
            .zip(paper)
            .map(|(a, b)| a.abs_diff(b));
        differences.max().unwrap_or_default()
    };
    // The middle of the line whose edge the pixel at `index` is on.
    let middle = |index: usize| {
        (0..SOFTNESS).fold(index, |at, _| {
            let around = page.neighbours(at).chain([at]);
            around.max_by_key(|&next| contrast(next)).unwrap_or(at)
        })
    };
    let mut masks = Masks {
        covered: area.clone(),
        with_rim: area.clone(),
    };
    let mut front: Vec<usize> = area.border().collect();
    // The outline strays by up to a pixel, which must not take it onto the ink.
    for &index in &front {
        masks.covered[index] = !is_ink(page[middle(index)], paper);
    }
    for step in 0..SOFTNESS {
        for from in std::mem::take(&mut front) {
            for next in page.neighbours(from) {
                // Down the far side of a line is another area.
                if masks.with_rim[next] || contrast(next).saturating_add(GRAIN) < contrast(from) {
                    continue;
                }
                masks.with_rim[next] = true;
                if contrast(next) > contrast(from) {
                    let middle = middle(next);
                    // One pixel even of a hard edge, or the paper would show between two colours.
                    let is_edge = step == 0 || contrast(middle) - contrast(next) > GRAIN;
                    masks.covered[next] = is_edge && !is_ink(page[middle], paper);
                    front.push(next);
                }
            }
        }
    }
    masks
}

/// Whether `colour` is that of a black line on `paper`. A thin one never gets darker than grey.
fn is_ink(colour: [u8; 3], paper: [u8; 3]) -> bool {
    let lightest = |colour: [u8; 3]| colour.into_iter().max().unwrap_or_default();
    let darkest = colour.into_iter().min().unwrap_or_default();
    lightest(colour) < lightest(paper)
        && (lightest(colour) <= DARK || lightest(colour) - darkest <= GREY_SPREAD)
}
