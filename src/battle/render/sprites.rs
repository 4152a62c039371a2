//! The creatures' pictures, rendered from their SVGs at the size they are shown at.

use std::collections::HashMap;

use cairo::{Context, Filter, ImageSurface, SurfacePattern};
use gtk::gdk::prelude::GdkCairoContextExt;
use gtk::gdk_pixbuf::Pixbuf;
use kurbo::Size;

use super::motion::{Pose, Spot};
use crate::battle::model::species::Species;
use crate::drawing::{render_picture, set_colour};

/// Sizes are rounded up to a multiple of this, so that resizing seldom renders anew.
const SIZE_STEP: f64 = 40.0;
/// The largest size that is rendered, in pixels.
const MAX_SIZE: f64 = 1200.0;
/// How far down a picture its creature's feet are.
const FEET: f64 = 75.0 / 80.0;

/// The side from which a creature is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Facing {
    Front,
    Back,
}

/// The resource of the 80×80 picture of `species` from the front.
pub(crate) fn portrait(species: Species) -> String {
    resource(species, Facing::Front, "png")
}

/// The resource of one of a species' pictures.
fn resource(species: Species, facing: Facing, extension: &str) -> String {
    let name = species.base_stats().name.to_lowercase();
    let side = match facing {
        Facing::Front => "front",
        Facing::Back => "back",
    };
    format!("/io/github/recreio/Recreio/battle/sprites/{name}-{side}.{extension}")
}

/// Keeps each picture at the size it was last drawn at.
#[derive(Default)]
pub(crate) struct Sprites {
    cache: HashMap<(Species, Facing), ImageSurface>,
    /// Device pixels to a unit of drawing, on a high-density screen.
    density: f64,
}

impl Sprites {
    /// Renders for a screen with this scale factor from now on.
    pub(crate) fn set_scale_factor(&mut self, factor: i32) {
        self.density = factor.into();
    }

    /// Draws a creature at its spot, in `pose`.
    pub(super) fn draw(
        &mut self,
        context: &Context,
        picture: (Species, Facing),
        Spot { feet, size }: Spot,
        pose: Pose,
    ) -> Result<(), cairo::Error> {
        let pixels = (size * self.density.max(1.0) / SIZE_STEP).ceil() * SIZE_STEP;
        let Some(surface) = self.surface(picture, pixels.min(MAX_SIZE) as i32) else {
            return Ok(());
        };
        let scale = size / f64::from(surface.width());
        context.save()?;
        context.translate(feet.x, feet.y);
        context.rotate(pose.lean);
        context.scale(1.0 - pose.shrink.x, 1.0 - pose.shrink.y);
        context.translate(-size / 2.0, -size * FEET);
        context.scale(scale, scale);
        // The default filter is many times slower at shrinking, and no better this close to 1:1.
        let pattern = SurfacePattern::create(surface);
        pattern.set_filter(Filter::Bilinear);
        context.set_source(&pattern)?;
        context.paint_with_alpha(1.0 - pose.fade)?;
        if pose.tint.1 > 0.0 {
            set_colour(context, pose.tint.0, pose.tint.1 * (1.0 - pose.fade));
            context.mask(&pattern)?;
        }
        context.restore()
    }

    /// The `picture`, `pixels` wide and high.
    fn surface(&mut self, picture: (Species, Facing), pixels: i32) -> Option<&ImageSurface> {
        if self
            .cache
            .get(&picture)
            .is_none_or(|surface| surface.width() != pixels)
        {
            self.cache.insert(picture, render(picture, pixels)?);
        }
        self.cache.get(&picture)
    }
}

/// Renders a picture from its SVG or, on a system with no SVG loader, enlarges its PNG.
fn render((species, facing): (Species, Facing), pixels: i32) -> Option<ImageSurface> {
    let pixbuf = ["svg", "png"].into_iter().find_map(|extension| {
        Pixbuf::from_resource_at_scale(&resource(species, facing, extension), pixels, pixels, true)
            .ok()
    })?;
    let picture = render_picture(Size::new(pixels.into(), pixels.into()), |pen| {
        pen.context().set_source_pixbuf(&pixbuf, 0.0, 0.0);
        let _ = pen.context().paint();
    });
    picture.ok()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;

    use super::*;

    #[test]
    fn each_species_has_its_own_front_and_back_of_80_by_80() {
        let mut seen = HashSet::new();
        for species in Species::ALL {
            for facing in [Facing::Front, Facing::Back] {
                let path = resource(species, facing, "png")
                    .replace("/io/github/recreio/Recreio", "resources");
                let picture = image::open(&path).unwrap().into_rgba8();
                assert_eq!(picture.dimensions(), (80, 80), "{path}");
                assert!(seen.insert(picture.into_raw()), "{path} repeats another");
                assert!(Path::new(&path).with_extension("svg").is_file(), "{path}");
            }
        }
    }
}
