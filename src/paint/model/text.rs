//! Words as a figure: the outlines of their letters, and pictures of their emoji.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Vec2};

use super::picture::Picture;

/// The font sizes that a text may have, in page pixels.
pub(crate) const TEXT_SIZES: RangeInclusive<f64> = 6.0..=2000.0;

/// The most characters in a text: more than fits a page, and few enough to lay out at every key.
pub(crate) const MAX_TEXT_LENGTH: usize = 2000;

/// The shortest that lines are broken to, in font sizes. Less would hold hardly a word.
const MIN_LINE_LENGTH: f64 = 4.0;

/// Words, with what they look like, so that they look alike whatever fonts are installed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub(crate) words: String,
    /// The font's size in page pixels.
    pub(crate) size: f64,
    /// Where the first line starts, at half the height of its letters.
    pub(crate) origin: Point,
    /// The letters, which take the shape's colour.
    pub(crate) outline: BezPath,
    pub(crate) emoji: Vec<Emoji>,
}

/// A character that has colours of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Emoji {
    pub(crate) picture: Arc<Picture>,
    /// Where it goes, among the letters.
    pub(crate) rect: Rect,
}

impl Text {
    /// A text with no words yet.
    pub(crate) fn blank(size: f64, origin: Point) -> Self {
        Self {
            words: String::new(),
            size,
            origin,
            outline: BezPath::new(),
            emoji: Vec::new(),
        }
    }

    /// Whether nothing of it shows.
    pub(crate) fn is_blank(&self) -> bool {
        self.outline.is_empty() && self.emoji.is_empty()
    }

    /// All that it covers: the letters, and the box of each emoji.
    pub(crate) fn cover(&self) -> BezPath {
        let boxes = self.emoji.iter().flat_map(|emoji| emoji.rect.to_path(0.0));
        self.outline.iter().chain(boxes).collect()
    }

    /// The pictures of its emoji.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.emoji.iter().map(|emoji| &emoji.picture)
    }
}

impl Emoji {
    /// From its picture's pixels to the text's coordinates.
    pub(crate) fn placing(&self) -> Affine {
        let pixels = self.picture.size.rect();
        Affine::scale_non_uniform(
            self.rect.width() / pixels.width(),
            self.rect.height() / pixels.height(),
        )
        .then_translate(self.rect.origin().to_vec2())
    }
}

/// How long a line that starts at `origin` may be before it leaves `page`, in the text's own
/// coordinates, which `transform` takes to the page. `None` if it does not start on the page.
pub(crate) fn line_length(origin: Point, size: f64, transform: Affine, page: Rect) -> Option<f64> {
    let start = transform * origin;
    let step = transform * (origin + Vec2::new(1.0, 0.0)) - start;
    let steps_to_edge = |at: f64, step: f64, low: f64, high: f64| {
        (if step < 0.0 { at - low } else { high - at }) / step.abs()
    };
    let across = steps_to_edge(start.x, step.x, page.x0, page.x1);
    let down = steps_to_edge(start.y, step.y, page.y0, page.y1);
    page.contains(start)
        .then(|| across.min(down).max(MIN_LINE_LENGTH * size))
}

#[cfg(test)]
mod tests {
    use std::f64::consts::{FRAC_PI_2, PI};

    use super::*;

    const PAGE: Rect = Rect::new(0., 0., 960., 520.);

    #[test]
    fn a_line_ends_at_the_edge_that_it_points_to() {
        let origin = Point::new(200., 100.);
        let length = |transform| line_length(origin, 10., transform, PAGE).unwrap().round();
        assert_eq!(length(Affine::IDENTITY), 760.);
        assert_eq!(length(Affine::scale_about(2., origin)), 380.);
        assert_eq!(length(Affine::rotate_about(FRAC_PI_2, origin)), 420.);
        assert_eq!(length(Affine::rotate_about(PI, origin)), 200.);
    }

    #[test]
    fn a_line_has_room_for_a_word_at_the_edge_and_no_end_off_the_page() {
        let length = |x| line_length(Point::new(x, 100.), 10., Affine::IDENTITY, PAGE);
        assert_eq!([955., 970.].map(length), [Some(40.), None]);
    }
}
