//! The ground on which a match is played: the meadow, or a trainer's own arena.

use gtk::gdk::prelude::GdkCairoContextExt;
use gtk::gdk_pixbuf::Pixbuf;

use super::landscape::{self, PlatformColours};
use super::viewport::Viewport;
use crate::battle::model::league::Trainer;
use crate::drawing::Pen;

/// How far down an arena its land starts, in the meadow and in each trainer's picture.
const HORIZON: f64 = 0.42;
/// A trainer's picture is this many times as wide as it is high.
const ASPECT: f64 = 2.0;
/// Widths are rounded up to a multiple of this, so that resizing seldom renders anew.
const WIDTH_STEP: f64 = 200.0;
/// The widest picture that is rendered, in pixels.
const MAX_WIDTH: f64 = 3000.0;

/// A place to play. The default is the meadow.
#[derive(Default)]
pub(super) struct Venue {
    rival: Option<Trainer>,
    /// The rival's arena, at the size it was last drawn at.
    picture: Option<Pixbuf>,
}

impl Venue {
    /// The arena of `rival`, or the meadow.
    pub(super) fn new(rival: Option<Trainer>) -> Self {
        Self {
            rival,
            picture: None,
        }
    }

    /// Paints the whole viewport, for a screen of this pixel `density`.
    pub(super) fn draw(&mut self, pen: Pen, viewport: Viewport, density: f64) {
        // The picture covers the viewport, with its horizon where the meadow has it.
        let width = viewport.width.max(viewport.height * ASPECT);
        let pixels = ((width * density / WIDTH_STEP).ceil() * WIDTH_STEP).min(MAX_WIDTH);
        let Some(picture) = self.picture(pixels as i32) else {
            return landscape::draw(pen, viewport, HORIZON);
        };
        let corner = (
            (viewport.width - width) / 2.0,
            (viewport.height - width / ASPECT) * HORIZON,
        );
        pen.transformed(corner, width / pixels, || {
            pen.context().set_source_pixbuf(picture, 0.0, 0.0);
            pen.context().source().set_extend(cairo::Extend::Pad);
            let _ = pen.context().paint();
        });
    }

    /// The colours of the platforms that suit it.
    pub(super) fn platform_colours(&self) -> PlatformColours {
        match self.rival {
            None => [0x1f5d2a, 0x96693c, 0x4a9e45, 0xe3c78a, 0xf1dca8],
            Some(Trainer::Ladybird) => [0x1f5d2a, 0x8a5c35, 0xb07a45, 0xe8c48a, 0xf6dfae],
            Some(Trainer::Dragon) => [0x2a0f14, 0x3f2229, 0xff8a2a, 0xa8796c, 0xc49584],
            Some(Trainer::Robot) => [0x141a3a, 0x39456e, 0xffd21f, 0x9fb2d6, 0xc5d3ee],
            Some(Trainer::Frog) => [0x0f3038, 0x23703f, 0x3fa556, 0x7fd070, 0xa2e28a],
            Some(Trainer::Armadillo) => [0x7a3d1a, 0x9c4a26, 0xd5452f, 0xf7dfae, 0xfff0cc],
            Some(Trainer::Penguin) => [0x2b68c4, 0x5aa9dd, 0x8fd3f4, 0xd6f2ff, 0xf4fcff],
            Some(Trainer::Octopus) => [0x8a6428, 0x6e4524, 0x9c6634, 0xd19a58, 0xe2b273],
            Some(Trainer::Jaguar) => [0x1a0f3a, 0xa8700a, 0xffd21f, 0xd9c8f5, 0xf1e8ff],
        }
    }

    /// The rival's arena, `pixels` wide; `None` with no rival, or on a system with no SVG loader.
    fn picture(&mut self, pixels: i32) -> Option<&Pixbuf> {
        let id = self.rival?.id();
        if self.picture.as_ref().is_none_or(|it| it.width() != pixels) {
            let path = format!("/io/github/recreio/Recreio/battle/arenas/{id}.svg");
            self.picture = Pixbuf::from_resource_at_scale(&path, pixels, -1, true).ok();
        }
        self.picture.as_ref()
    }
}
