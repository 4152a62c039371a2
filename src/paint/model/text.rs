//! Words as a figure: the outlines of their letters, and pictures of their emoji.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Vec2};
use serde::{Deserialize, Serialize};

use super::picture::Picture;

/// The font sizes that a text may have, in page pixels.
pub(crate) const TEXT_SIZES: RangeInclusive<f64> = 6.0..=2000.0;

/// The most characters in a text: more than fits a page, and few enough to lay out at every key.
pub(crate) const MAX_TEXT_LENGTH: usize = 2000;

/// The shortest that lines are broken to, in font sizes. Less would hold hardly a word.
const MIN_LINE_LENGTH: f64 = 4.0;

/// The narrowest box, and the widest that Pango can count, in font sizes.
pub(crate) const BOX_WIDTHS: RangeInclusive<f64> = 1.0..=6000.0;

/// How far the halo reaches from a letter, in font sizes.
const HALO: f64 = 0.075;

/// The font of a text that names none: the desktop's own sans-serif.
pub(crate) const DEFAULT_FONT: &str = "Sans";

/// Which side the lines of a text keep to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Alignment {
    #[default]
    Left,
    Centre,
    Right,
}

impl Alignment {
    pub(crate) const ALL: [Self; 3] = [Self::Left, Self::Centre, Self::Right];
}

/// How a text is set, but for its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lettering {
    /// The font's family.
    pub(crate) font: String,
    pub(crate) is_bold: bool,
    pub(crate) is_italic: bool,
    pub(crate) alignment: Alignment,
    /// Whether the letters have an edge of black or white, which sets them off from a photo.
    pub(crate) has_halo: bool,
}

impl Default for Lettering {
    fn default() -> Self {
        Self {
            font: DEFAULT_FONT.to_owned(),
            is_bold: false,
            is_italic: false,
            alignment: Alignment::default(),
            has_halo: false,
        }
    }
}

/// Where the lines of a text break, as a length from its origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wrap {
    #[default]
    Never,
    /// At the page's edge, where that was when the text last changed.
    Page(f64),
    /// In a box that the user made, within which the lines are aligned.
    Box(f64),
}

impl Wrap {
    /// The most that a line may measure.
    pub(crate) fn length(self) -> Option<f64> {
        match self {
            Self::Never => None,
            Self::Page(length) | Self::Box(length) => Some(length),
        }
    }
}

/// Words, with what they look like, so that they look alike whatever fonts are installed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub(crate) words: String,
    /// The font's size in page pixels.
    pub(crate) size: f64,
    /// Where the first line starts, at half the height of its letters.
    pub(crate) origin: Point,
    pub(crate) lettering: Lettering,
    pub(crate) wrap: Wrap,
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
            lettering: Lettering::default(),
            wrap: Wrap::Never,
            outline: BezPath::new(),
            emoji: Vec::new(),
        }
    }

    /// Whether nothing of it shows.
    pub(crate) fn is_blank(&self) -> bool {
        self.outline.is_empty() && self.emoji.is_empty()
    }

    /// How far its halo reaches from the letters.
    pub(crate) fn halo_width(&self) -> f64 {
        if self.lettering.has_halo {
            HALO * self.size
        } else {
            0.0
        }
    }

    /// Has its lines break in a box about `width` wide.
    pub(crate) fn set_box(&mut self, width: f64) {
        let sizes = (width / self.size).clamp(*BOX_WIDTHS.start(), *BOX_WIDTHS.end());
        self.wrap = Wrap::Box(sizes * self.size);
    }

    /// Unless it has a box, has its lines break where they would leave `page`, to which `transform`
    /// takes them.
    pub(crate) fn wrap_within(&mut self, page: Rect, transform: Affine) {
        if !matches!(self.wrap, Wrap::Box(_)) {
            self.wrap = line_length(self.origin, self.size, transform, page)
                .map_or(Wrap::Never, Wrap::Page);
        }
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
fn line_length(origin: Point, size: f64, transform: Affine, page: Rect) -> Option<f64> {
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
