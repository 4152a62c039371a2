//! Places creatures in the meadow: two in the arena, or every species on parade.

use cairo::{Context, Error};
use kurbo::{Point, Size};

use super::motion::{self, Pose, Spot};
use super::sprites::{Facing, Sprites};
use super::timeline::{Animation, Side, Timeline};
use super::venue::Venue;
use super::viewport::Viewport;
use super::{effects, landscape};
use crate::battle::model::league::Trainer;
use crate::battle::model::species::Species;
use crate::drawing::{Pen, PictureCache, Sprite};

/// Where the player's creature stands, near, and the foe beyond it.
fn spots(viewport: Viewport) -> [Spot; 2] {
    let unit = viewport.height.min(viewport.width / 2.0);
    [(0.25, 0.89, 0.62), (0.73, 0.56, 0.52)].map(|(x, y, size)| Spot {
        feet: viewport.at(x, y),
        size: unit * size,
    })
}

/// Draws the arena, and keeps the pictures that every frame needs.
#[derive(Default)]
pub(crate) struct ArenaPainter {
    sprites: Sprites,
    /// The character that the player drew.
    character: Option<Sprite>,
    venue: Venue,
    /// The arena with no creatures.
    backdrop: PictureCache<()>,
}

impl ArenaPainter {
    /// Has `character` stand behind the player's creature from now on.
    pub(crate) fn set_character(&mut self, character: Option<Sprite>) {
        self.character = character;
        self.backdrop = PictureCache::default();
    }

    /// Draws the arena of `rival` from now on, or the meadow.
    pub(crate) fn set_rival(&mut self, rival: Option<Trainer>) {
        self.venue = Venue::new(rival);
        self.backdrop = PictureCache::default();
    }

    /// Draws the present moment of `timeline`, for a screen with the scale `factor`.
    pub(crate) fn draw(
        &mut self,
        context: &Context,
        size: (i32, i32),
        factor: i32,
        timeline: &Timeline,
    ) -> Result<(), Error> {
        let Some(viewport) = Viewport::new(size) else {
            return Ok(());
        };
        let pen = Pen::new(context);
        self.draw_backdrop(pen, viewport, factor.into());
        self.sprites.set_scale_factor(factor);

        let (spots, playing) = (spots(viewport), timeline.playing());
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
                landscape::shadow(pen, spot.feet, spot.size * presence);
                self.sprites
                    .draw(context, (actor.species, facing), spot, pose)?;
                effects::ailment_marks(
                    pen,
                    actor,
                    Spot {
                        size: spot.size * presence,
                        ..spot
                    },
                );
            }
        }
        let Some((beat, time)) = playing else {
            return context.status();
        };
        if let Animation::Hit(_, 1.., _) | Animation::PoisonDamage(..) | Animation::Use(_, 1..) =
            beat.animation
            && let Some(target) = timeline.actor(beat.target())
        {
            effects::life_bar(pen, target.life, spots[beat.target() as usize]);
        }
        effects::draw(pen, (beat, time), spots);
        context.status()
    }

    /// Copies the empty arena, which is drawn anew only for another size or pixel `density`.
    fn draw_backdrop(&mut self, pen: Pen, viewport: Viewport, density: f64) {
        let pixels = Size::new(viewport.width, viewport.height) * density;
        pen.transformed(Point::ZERO, density.recip(), || {
            self.backdrop.draw(pen, (), Point::ZERO, pixels, |pen| {
                pen.transformed(Point::ZERO, density, || {
                    self.venue.draw(pen, viewport, density);
                    draw_platforms_and_character(
                        pen,
                        viewport,
                        &self.venue,
                        self.character.as_ref(),
                    );
                });
            });
        });
    }
}

/// Draws the two platforms of `venue`, and the `character`.
fn draw_platforms_and_character(
    pen: Pen,
    viewport: Viewport,
    venue: &Venue,
    character: Option<&Sprite>,
) {
    for spot in spots(viewport) {
        landscape::platform(
            pen,
            spot.at(0.0, 0.03),
            spot.size * 0.66,
            venue.platform_colours(),
        );
    }
    if let Some(character) = character {
        // Between the edge of the picture and the player's creature.
        let side = (viewport.height * 0.32).min(viewport.width * 0.14);
        let feet = viewport.at(0.078, 0.74);
        landscape::shadow(pen, feet, side);
        character.draw(pen, feet, side);
    }
}

/// Draws every species along the bottom of the meadow, leaving the sky for words and buttons.
pub(crate) fn draw_parade(
    context: &Context,
    size: (i32, i32),
    sprites: &mut Sprites,
) -> Result<(), Error> {
    let Some(viewport) = Viewport::new(size) else {
        return Ok(());
    };
    let pen = Pen::new(context);
    landscape::draw(pen, viewport, 0.64);
    let size = (viewport.height * 0.24).min(viewport.width / 8.0);
    let gap = 0.837 / (Species::ALL.len() - 1) as f64;
    // The far row first, so that the near one stands in front of it.
    for (row, y, size) in [(0, 0.85, size * 0.88), (1, 0.965, size)] {
        for (place, species) in (0..).zip(Species::ALL).skip(row).step_by(2) {
            let feet = viewport.at(0.08 + gap * f64::from(place), y);
            landscape::shadow(pen, feet, size);
            let spot = Spot { feet, size };
            sprites.draw(context, (species, Facing::Front), spot, Pose::default())?;
        }
    }
    context.status()
}
