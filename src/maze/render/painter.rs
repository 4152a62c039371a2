//! Puts the backdrop, the board, the bars and the menus together.

use kurbo::{Point, Rect, Size};

use super::palette::NIGHT;
use super::{Hotspots, Motion, PageView, Target, board, hint, hud, layout, menus, scenery};
use crate::drawing::{Pen, PictureCache};
use crate::maze::model::{Advice, Ending, Run, Screen};

/// Draws the page, and keeps the pictures that the next frame will need again.
#[derive(Default)]
pub(crate) struct MazePainter {
    backdrops: PictureCache<bool>,
    sprites: board::TileSprites,
    /// The tiles of a level that is fading out, which may be of another size.
    old_sprites: board::TileSprites,
}

impl MazePainter {
    /// Draws a `view` on a `page` of this size and pixel `density`, and says where its parts are.
    pub(crate) fn draw(
        &mut self,
        context: &cairo::Context,
        view: PageView,
        page: Size,
        density: f64,
    ) -> Hotspots {
        let PageView {
            session,
            motion,
            banner,
            ..
        } = view;
        let (pen, pixels) = (Pen::new(context), page * density);
        let (corner, scale) = layout::design_area_on(pixels);
        let mut spots = Hotspots {
            page: pixels,
            density,
            ..Hotspots::default()
        };
        pen.transformed(Point::ZERO, density.recip(), || {
            let dimmed = !matches!(session.screen(), Screen::MainMenu | Screen::Difficulties);
            self.backdrops
                .draw(pen, dimmed, Point::ZERO, pixels, |pen| {
                    scenery::backdrop(pen, pixels, dimmed)
                });
            let is_stuck = session.screen() == Screen::GameOver(Ending::Stuck);
            // A drag can still go back from a dead end, so the card waits for it to end.
            let fade = if view.is_dragging {
                0.0
            } else {
                motion.map_or(1.0, Motion::fade)
            };
            if let Some(run) = session.run() {
                pen.transformed(Point::ZERO, scale, || {
                    let (area, keys) = hud::draw(pen, view, run, pixels / scale);
                    spots.board = area.scale_from_origin(scale);
                    spots
                        .keys
                        .extend(keys.iter().map(|key| key.placed(Point::ZERO, scale)));
                });
                if is_stuck {
                    // The board makes way for the card, so that the mistake can be seen.
                    let edge = corner.x + (layout::card(session.screen()).x0 - 20.0) * scale;
                    spots.board.x1 += (edge - spots.board.x1) * fade;
                }
                self.boards(pen, view, run, spots.board);
                if let Some(Target::Tile(tile)) = view
                    .hover
                    .filter(|_| !motion.is_some_and(Motion::is_ending))
                {
                    hint::way(pen, &session.steps_to(tile), run.game(), spots.board);
                }
                if let Some(Advice::Ready(hint)) = session.advice() {
                    hint::draw(pen, hint, run.game(), spots.board);
                }
            }
            if session.screen() != Screen::Play {
                // The last move of a game is seen before the card covers it.
                pen.with_opacity(fade, || {
                    if session.run().is_some() && !is_stuck {
                        // The bottom bar stays bright, for its keys.
                        let above =
                            Size::new(pixels.width, pixels.height - hud::BOTTOM_BAR_HEIGHT * scale);
                        pen.rect(above.to_rect()).fill_translucent(NIGHT, 0.5);
                    }
                    pen.transformed(corner, scale, || {
                        let keys = menus::draw(pen, view);
                        spots
                            .keys
                            .extend(keys.iter().map(|key| key.placed(corner, scale)));
                    });
                });
            }
            if let Some(banner) = banner {
                pen.transformed((pixels.width / 2.0, 0.0), scale, || banner.draw(pen));
            }
        });
        spots
    }

    /// Draws the game in hand, or the one just finished as it gives way to it.
    fn boards(&mut self, pen: Pen, view: PageView, run: &Run, area: Rect) {
        let (motion, character) = (view.motion, view.character);
        match motion.and_then(|motion| Some((motion, motion.ended.as_ref()?))) {
            Some((motion, ended)) if ended != run.game() => {
                pen.with_opacity(1.0 - motion.fade(), || {
                    board::draw(
                        pen,
                        &mut self.old_sprites,
                        character,
                        ended,
                        Some(motion),
                        area,
                    )
                });
                pen.with_opacity(motion.fade(), || {
                    board::draw(pen, &mut self.sprites, character, run.game(), None, area)
                });
            }
            _ => board::draw(pen, &mut self.sprites, character, run.game(), motion, area),
        }
    }
}
