//! Places creatures in the meadow: two in the arena, or all ten on parade.

use cairo::{Context, Error};

use super::landscape::{self, Frame};
use super::sprites::{Facing, Sprites};
use crate::battle::species::Species;

/// The frame of a picture, unless it is empty: a zero scale would end the Cairo context.
fn frame((width, height): (i32, i32)) -> Option<Frame> {
    (width > 0 && height > 0).then(|| Frame {
        width: width.into(),
        height: height.into(),
    })
}

/// Draws the arena, with the player's creature near and from behind, and the foe beyond it.
pub(crate) fn draw_arena(
    cr: &Context,
    size: (i32, i32),
    sprites: &mut Sprites,
    [own, foe]: [Option<Species>; 2],
) -> Result<(), Error> {
    let Some(frame) = frame(size) else {
        return Ok(());
    };
    landscape::draw(cr, frame, 0.42)?;
    let unit = frame.height.min(frame.width / 2.0);
    for (species, facing, feet, size) in [
        (foe, Facing::Front, frame.at(0.73, 0.56), unit * 0.52),
        (own, Facing::Back, frame.at(0.25, 0.89), unit * 0.62),
    ] {
        landscape::platform(cr, (feet.0, feet.1 - size * 0.03), size * 0.66)?;
        if let Some(species) = species {
            landscape::shadow(cr, feet, size)?;
            sprites.draw(cr, (species, facing), feet, size)?;
        }
    }
    Ok(())
}

/// Draws every species along the bottom of the meadow, leaving the sky for words and buttons.
pub(crate) fn draw_parade(
    cr: &Context,
    size: (i32, i32),
    sprites: &mut Sprites,
) -> Result<(), Error> {
    let Some(frame) = frame(size) else {
        return Ok(());
    };
    landscape::draw(cr, frame, 0.64)?;
    let size = (frame.height * 0.24).min(frame.width / 8.0);
    // The far row first, so that the near one stands in front of it.
    for (row, y, size) in [(0, 0.85, size * 0.88), (1, 0.965, size)] {
        for (place, species) in (0..).zip(Species::ALL).skip(row).step_by(2) {
            let feet = frame.at(0.08 + 0.093 * f64::from(place), y);
            landscape::shadow(cr, feet, size)?;
            sprites.draw(cr, (species, Facing::Front), feet, size)?;
        }
    }
    Ok(())
}
