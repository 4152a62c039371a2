//! Places creatures in the meadow: two in the arena, or every species on parade.

use cairo::{Context, Error, Format, ImageSurface};

use super::effects;
use super::landscape::{self, Viewport};
use super::motion::{self, Pose, Spot};
use super::sprites::{Facing, Sprites};
use super::timeline::{Animation, Side, Timeline};
use crate::battle::model::species::Species;

/// The frame of a picture, unless it is empty: a zero scale would end the Cairo context.
fn viewport((width, height): (i32, i32)) -> Option<Viewport> {
    (width > 0 && height > 0).then(|| Viewport {
        width: width.into(),
        height: height.into(),
    })
}

/// Where the player's creature stands, near, and the foe beyond it.
fn spots(frame: Viewport) -> [Spot; 2] {
    let unit = frame.height.min(frame.width / 2.0);
    [(0.25, 0.89, 0.62), (0.73, 0.56, 0.52)].map(|(x, y, size)| Spot {
        feet: frame.at(x, y).into(),
        size: unit * size,
    })
}

/// Draws the arena, and keeps the pictures that every frame needs.
#[derive(Default)]
pub(crate) struct ArenaPainter {
    sprites: Sprites,
    /// The empty arena.
    backdrop: Option<ImageSurface>,
    /// The size and the scale factor that the backdrop was drawn for.
    fitted_to: ((i32, i32), i32),
}

impl ArenaPainter {
    /// Draws the present moment of `timeline`, for a screen with the scale `factor`.
    pub(crate) fn draw(
        &mut self,
        cr: &Context,
        size: (i32, i32),
        factor: i32,
        timeline: &Timeline,
    ) -> Result<(), Error> {
        let Some(frame) = viewport(size) else {
            return Ok(());
        };
        let backdrop = match self.backdrop.take() {
            Some(backdrop) if self.fitted_to == (size, factor) => backdrop,
            _ => backdrop(frame, factor.into())?,
        };
        cr.set_source_surface(&backdrop, 0.0, 0.0)?;
        cr.paint()?;
        self.backdrop = Some(backdrop);
        self.fitted_to = (size, factor);
        self.sprites.set_scale_factor(factor);

        let (spots, playing) = (spots(frame), timeline.playing());
        for (side, facing) in [(Side::Foe, Facing::Front), (Side::Own, Facing::Back)] {
            let Some(actor) = timeline.actor(side) else {
                continue;
            };
            let pose = playing.map_or_else(Pose::default, |(beat, time)| {
                motion::pose(beat, time, side, spots)
            });
            let mut spot = spots[side as usize];
            spot.feet += pose.shift;
            let presence = (1.0 - pose.shrink.x) * (1.0 - pose.fade);
            if presence > 0.05 {
                landscape::shadow(cr, spot.feet.into(), spot.size * presence)?;
                self.sprites.draw(cr, (actor.species, facing), spot, pose)?;
                effects::ailment_marks(
                    cr,
                    actor,
                    Spot {
                        size: spot.size * presence,
                        ..spot
                    },
                )?;
            }
        }
        let Some((beat, time)) = playing else {
            return Ok(());
        };
        if let Animation::Hit(_, 1.., _) | Animation::PoisonDamage(..) | Animation::Use(_, 1..) =
            beat.deed
            && let Some(target) = timeline.actor(beat.target())
        {
            effects::life_bar(cr, target.life, spots[beat.target() as usize])?;
        }
        effects::draw(cr, frame, (beat, time), spots)
    }
}

/// The meadow and its two platforms, with `density` pixels to a unit.
fn backdrop(frame: Viewport, density: f64) -> Result<ImageSurface, Error> {
    let (width, height) = frame.at(density, density);
    let surface = ImageSurface::create(Format::Rgb24, width as i32, height as i32)?;
    surface.set_device_scale(density, density);
    let cr = Context::new(&surface)?;
    landscape::draw(&cr, frame, 0.42)?;
    for spot in spots(frame) {
        landscape::platform(&cr, spot.at(0.0, 0.03).into(), spot.size * 0.66)?;
    }
    Ok(surface)
}

/// Draws every species along the bottom of the meadow, leaving the sky for words and buttons.
pub(crate) fn draw_parade(
    cr: &Context,
    size: (i32, i32),
    sprites: &mut Sprites,
) -> Result<(), Error> {
    let Some(frame) = viewport(size) else {
        return Ok(());
    };
    landscape::draw(cr, frame, 0.64)?;
    let size = (frame.height * 0.24).min(frame.width / 8.0);
    let gap = 0.837 / (Species::ALL.len() - 1) as f64;
    // The far row first, so that the near one stands in front of it.
    for (row, y, size) in [(0, 0.85, size * 0.88), (1, 0.965, size)] {
        for (place, species) in (0..).zip(Species::ALL).skip(row).step_by(2) {
            let feet = frame.at(0.08 + gap * f64::from(place), y);
            landscape::shadow(cr, feet, size)?;
            let spot = Spot {
                feet: feet.into(),
                size,
            };
            sprites.draw(cr, (species, Facing::Front), spot, Pose::default())?;
        }
    }
    Ok(())
}
