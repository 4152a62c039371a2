//! Draws every screen of Maze, at any size.

mod banner;
mod board;
mod cache;
mod cards;
mod chooser;
mod editor;
mod hero;
mod hint;
mod hud;
mod label;
mod layout;
mod menus;
mod motion;
mod scenery;
mod tiles;

use kurbo::{Point, Rect, Size};

pub(crate) use banner::FinishBanner;
pub(crate) use editor::{EditorPainter, EditorView, cell_at, draw_piece};
pub(crate) use layout::item_at;
pub(crate) use motion::{Motion, backwards};

use crate::drawing::pen::{NIGHT, Pen};
use crate::maze::model::{Advice, Ending, Run, Screen, Session};
use cache::PictureCache;

/// What the page shows at one moment.
#[derive(Clone, Copy)]
pub(crate) struct PageView<'a> {
    pub(crate) session: &'a Session,
    pub(crate) motion: Option<&'a Motion>,
    pub(crate) cheer: Option<&'a FinishBanner>,
    /// How many times larger than usual the desktop's text is.
    pub(crate) font_scale: f64,
}

/// Draws the page, and keeps the pictures that the next frame will need again.
#[derive(Default)]
pub(crate) struct MazePainter {
    backdrops: PictureCache<bool>,
    sprites: board::TileSprites,
    /// The tiles of a level that is fading out, which may be of another size.
    old_sprites: board::TileSprites,
}

impl MazePainter {
    /// Draws a `scene` on a `page` of this size and pixel `density`.
    pub(crate) fn draw(
        &mut self,
        context: &cairo::Context,
        scene: PageView,
        page: Size,
        density: f64,
    ) {
        let PageView {
            session,
            motion,
            cheer,
            ..
        } = scene;
        let (pen, pixels) = (Pen(context), page * density);
        let (corner, scale) = layout::stage_on(pixels);
        pen.place(Point::ZERO, density.recip(), || {
            let dimmed = !matches!(session.screen(), Screen::MainMenu | Screen::Difficulties);
            self.backdrops
                .stamp(pen, dimmed, Point::ZERO, pixels, |pen| {
                    scenery::backdrop(pen, pixels, dimmed)
                });
            let is_stuck = session.screen() == Screen::GameOver(Ending::Stuck);
            let fade = motion.map_or(1.0, Motion::fade);
            if let Some(run) = session.run() {
                let mut area = Rect::ZERO;
                pen.place(Point::ZERO, scale, || {
                    area = hud::draw(pen, scene, run, pixels / scale).scale_from_origin(scale);
                });
                if is_stuck {
                    // The board makes way for the card, so that the mistake can be seen.
                    let edge = corner.x + (layout::card(session.screen()).x0 - 20.0) * scale;
                    area.x1 += (edge - area.x1) * fade;
                }
                self.boards(pen, run, motion, area);
                if let Some(Advice::Ready(hint)) = session.advice() {
                    hint::draw(pen, hint, run.game(), area);
                }
            }
            if session.screen() != Screen::Play {
                // The last move of a game is seen before the card covers it.
                pen.faded(fade, || {
                    if session.run().is_some() && !is_stuck {
                        // The bottom bar stays bright, for its keys.
                        let above = Size::new(pixels.width, pixels.height - hud::BAR * scale);
                        pen.panel(above.to_rect(), 0.0).tint(NIGHT, 0.5);
                    }
                    pen.place(corner, scale, || menus::draw(pen, scene));
                });
            }
            if let Some(cheer) = cheer {
                pen.place((pixels.width / 2.0, 0.0), scale, || cheer.draw(pen));
            }
        });
    }

    /// Draws the game in hand, or the one just finished as it gives way to it.
    fn boards(&mut self, pen: Pen, run: &Run, motion: Option<&Motion>, area: Rect) {
        match motion.and_then(|motion| Some((motion, motion.ended.as_ref()?))) {
            Some((motion, ended)) if ended != run.game() => {
                pen.faded(1.0 - motion.fade(), || {
                    board::draw(pen, &mut self.old_sprites, ended, Some(motion), area)
                });
                pen.faded(motion.fade(), || {
                    board::draw(pen, &mut self.sprites, run.game(), None, area)
                });
            }
            _ => board::draw(pen, &mut self.sprites, run.game(), motion, area),
        }
    }
}
