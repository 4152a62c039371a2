//! The screens that have a menu, drawn on the stage.

use kurbo::{Point, Rect, Vec2};

use super::hero::{self, Mood};
use super::layout::{self, MIDDLE};
use super::{PageView, banner, cards, chooser, hud, scenery, tiles};
use crate::drawing::pen::{GOLD, NIGHT, Pen, WHITE};
use crate::maze::messages::{self, Subject};
use crate::maze::model::{ALL_STARS, Command, Screen, Tile};

/// The colour at the foot of a heading's letters.
pub(super) const GLACIER: u32 = 0x7fd4ff;

/// Draws the screen of `scene`, and its menu.
pub(super) fn draw(pen: Pen, scene: PageView) {
    let (session, font_scale) = (scene.session, scene.font_scale);
    let screen = session.screen();
    let heading = |size, at: (f64, f64)| {
        pen.bold(&messages::heading(screen), size)
            .raised(at, GLACIER)
    };
    match screen {
        Screen::Play => {}
        Screen::Preparing(_) => heading(36.0, (MIDDLE, 325.0)),
        Screen::MainMenu | Screen::Difficulties => {
            scenery::title_picture(pen, Point::new(340.0, 545.0));
            if screen == Screen::MainMenu {
                heading(116.0, (MIDDLE, 92.0));
                pen.bold(&messages::motto(), 24.0 * font_scale)
                    .within((1100.0, 48.0))
                    .centred((MIDDLE, 188.0), WHITE);
            } else {
                heading(92.0, (MIDDLE, 80.0));
                seed(pen, session.seed(), font_scale);
            }
            hud::key_guide(pen, scene, Point::new(850.0, 608.0), 0.5, 620.0);
        }
        Screen::Instructions | Screen::Chooser => {
            heading(44.0, (MIDDLE, 45.0));
            hud::key_guide(pen, scene, Point::new(MIDDLE, 618.0), 0.5, 1140.0);
            if screen == Screen::Instructions {
                instructions(pen, font_scale);
            }
        }
        Screen::Pause | Screen::GameOver(_) | Screen::Question => cards::draw(pen, scene),
    }
    for (index, (command, area)) in layout::items(session).into_iter().enumerate() {
        let (name, selected) = (
            messages::item(session, command),
            index == session.selected(),
        );
        match command {
            Command::StartAt(number) => {
                if let Some(stage) = session.campaign().levels().get(number) {
                    chooser::card(
                        pen,
                        area,
                        stage,
                        session.record(stage),
                        number + 1,
                        selected,
                    );
                }
            }
            _ => button(pen, area, &name, selected, font_scale),
        }
    }
}

/// The seed that was `typed` for endless play, or else its motto, and how to type one.
fn seed(pen: Pen, typed: Option<u64>, font_scale: f64) {
    let line = Point::new(MIDDLE, 174.0);
    if let Some(seed) = typed {
        let text = pen.bold(&messages::seed(seed), 26.0);
        let field = Rect::from_center_size(line, (text.width() + 48.0, 42.0));
        pen.panel(field, 12.0).rim(GOLD, 2.0).fill(NIGHT);
        text.centred(line, GOLD);
    } else {
        pen.bold(&messages::endless_motto(), 24.0)
            .centred(line, WHITE);
    }
    // The sky's stars would pass for accents on such small letters.
    let (tip, line) = (
        pen.plain(&messages::seed_tip(), 18.0 * font_scale)
            .within((1100.0, 32.0)),
        Point::new(MIDDLE, 221.0),
    );
    pen.panel(
        Rect::from_center_size(line, (tip.width() + 32.0, 32.0)),
        16.0,
    )
    .fill(0x27419c);
    tip.centred(line, WHITE);
}

/// A button; the `selected` one is gold and has an arrow.
fn button(pen: Pen, area: Rect, name: &str, selected: bool, font_scale: f64) {
    let (top, bottom, edge) = if selected {
        (0xffe98a, 0xffb52e, 0xa35f00)
    } else {
        (WHITE, 0xb5e2fa, 0x2f62ad)
    };
    let (height, centre) = (area.height(), area.center());
    pen.panel(area + Vec2::new(0.0, 4.0), height * 0.35)
        .rim(edge, 2.0)
        .fill(edge);
    pen.panel(area, height * 0.35)
        .rim(edge, 2.0)
        .shade(top, bottom);
    pen.bold(name, height * 0.43 * font_scale)
        .within((area.width() - height * 1.2, height * 0.8))
        .balanced()
        .centred(centre, NIGHT);
    if selected {
        pen.place((area.x0 + height * 0.4, centre.y), height / 60.0, || {
            pen.path("M-5-9L8 0L-5 9Z").rim(NIGHT, 1.5).fill(NIGHT)
        });
    }
}

/// Every tile's picture, name and rule, and the rule of the stars.
fn instructions(pen: Pen, font_scale: f64) {
    banner::stars(pen, Point::new(900.0, 46.0), 15.0, ALL_STARS);
    pen.plain(&messages::stars_rule(), 16.0 * font_scale)
        .within((200.0, 76.0))
        .left((962.0, 46.0), WHITE);
    for (index, (subject, name, rule)) in (0..).zip(messages::rules()) {
        let corner = Point::new(
            30.0 + f64::from(index % 3) * 378.0,
            92.0 + f64::from(index / 3) * 100.0,
        );
        pen.panel(Rect::from_origin_size(corner, (364.0, 90.0)), 12.0)
            .rim(0x4a63b8, 1.0)
            .shade(0x1f3380, 0x16245e);
        pen.place(corner + (46.0, 45.0), 0.64, || match subject {
            Subject::Hero => hero::draw(pen, Mood::Keen, Vec2::ZERO),
            Subject::Tile(tile) => tiles::draw(pen, tile, 0),
            Subject::Box => {
                tiles::draw(pen, Tile::Ice, 0);
                tiles::crate_box(pen);
            }
        });
        pen.bold(&name, 19.0 * font_scale)
            .within((264.0, 30.0))
            .left(corner + (92.0, 19.0), GOLD);
        pen.plain(&rule, 16.0 * font_scale)
            .within((266.0, 54.0))
            .left(corner + (92.0, 59.0), WHITE);
    }
}
