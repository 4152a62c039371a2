//! The screens that have a menu, drawn on the design area.

use kurbo::{Point, Rect, Vec2};

use super::hero::{self, Mood};
use super::layout::{self, MIDDLE};
use super::palette::{GLACIER, GOLD, NIGHT};
use super::text::{bold, draw_raised, plain};
use super::{PageView, banner, cards, chooser, hud, scenery, tiles};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages::{self, Subject};
use crate::maze::model::{ALL_STARS, Command, Screen, Tile};

/// Draws the screen of `view`, and its menu.
pub(super) fn draw(pen: Pen, view: PageView) {
    let (session, font_scale) = (view.session, view.font_scale);
    let screen = session.screen();
    let heading = |size, at: (f64, f64)| {
        draw_raised(&bold(pen, &messages::heading(screen), size), at, GLACIER)
    };
    match screen {
        Screen::Play => {}
        Screen::Preparing(_) => heading(36.0, (MIDDLE, 325.0)),
        Screen::MainMenu | Screen::Difficulties => {
            scenery::title_picture(pen, view.character, Point::new(340.0, 545.0));
            if screen == Screen::MainMenu {
                heading(116.0, (MIDDLE, 92.0));
                bold(pen, &messages::motto(), 24.0 * font_scale)
                    .fit_within((1100.0, 48.0))
                    .draw_centred((MIDDLE, 188.0), WHITE);
            } else {
                heading(92.0, (MIDDLE, 80.0));
                seed(pen, session.seed(), font_scale);
            }
            hud::key_guide(pen, view, Point::new(850.0, 608.0), 0.5, 620.0);
        }
        Screen::Instructions | Screen::Chooser => {
            heading(44.0, (MIDDLE, 45.0));
            hud::key_guide(pen, view, Point::new(MIDDLE, 618.0), 0.5, 1140.0);
            if screen == Screen::Instructions {
                instructions(pen, font_scale);
            }
        }
        Screen::Pause | Screen::GameOver(_) | Screen::Question => cards::draw(pen, view),
    }
    for (index, (command, area)) in layout::items(session).into_iter().enumerate() {
        let (name, selected) = (
            messages::item(session, command),
            index == session.selected(),
        );
        match command {
            Command::StartAt(number) => {
                if let Some(entry) = session.campaign().levels().get(number) {
                    chooser::card(
                        pen,
                        area,
                        entry,
                        session.record(entry),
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
        let text = bold(pen, &messages::seed(seed), 26.0);
        let field = Rect::from_center_size(line, (text.width() + 48.0, 42.0));
        pen.rounded_rect(field, 12.0).outline(GOLD, 2.0).fill(NIGHT);
        text.draw_centred(line, GOLD);
    } else {
        bold(pen, &messages::endless_motto(), 24.0).draw_centred(line, WHITE);
    }
    // The sky's stars would pass for accents on such small letters.
    let (tip, line) = (
        plain(pen, &messages::seed_tip(), 18.0 * font_scale).fit_within((1100.0, 32.0)),
        Point::new(MIDDLE, 221.0),
    );
    pen.rounded_rect(
        Rect::from_center_size(line, (tip.width() + 32.0, 32.0)),
        16.0,
    )
    .fill(0x27419c);
    tip.draw_centred(line, WHITE);
}

/// A button; the `selected` one is gold and has an arrow.
fn button(pen: Pen, area: Rect, name: &str, selected: bool, font_scale: f64) {
    let (top, bottom, edge) = if selected {
        (0xffe98a, 0xffb52e, 0xa35f00)
    } else {
        (WHITE, 0xb5e2fa, 0x2f62ad)
    };
    let (height, centre) = (area.height(), area.center());
    pen.rounded_rect(area + Vec2::new(0.0, 4.0), height * 0.35)
        .outline(edge, 2.0)
        .fill(edge);
    pen.rounded_rect(area, height * 0.35)
        .outline(edge, 2.0)
        .fill_gradient(top, bottom);
    bold(pen, name, height * 0.43 * font_scale)
        .fit_within((area.width() - height * 1.2, height * 0.8))
        .align_centre()
        .draw_centred(centre, NIGHT);
    if selected {
        pen.transformed((area.x0 + height * 0.4, centre.y), height / 60.0, || {
            pen.svg_path("M-5-9L8 0L-5 9Z")
                .outline(NIGHT, 1.5)
                .fill(NIGHT)
        });
    }
}

/// Every tile's picture, name and rule, and the rule of the stars.
fn instructions(pen: Pen, font_scale: f64) {
    banner::stars(pen, Point::new(900.0, 46.0), 15.0, ALL_STARS);
    plain(pen, &messages::stars_rule(), 16.0 * font_scale)
        .fit_within((200.0, 76.0))
        .draw_left((962.0, 46.0), WHITE);
    for (index, (subject, name, rule)) in (0..).zip(messages::rules()) {
        let corner = Point::new(
            30.0 + f64::from(index % 3) * 378.0,
            92.0 + f64::from(index / 3) * 100.0,
        );
        pen.rounded_rect(Rect::from_origin_size(corner, (364.0, 90.0)), 12.0)
            .outline(0x4a63b8, 1.0)
            .fill_gradient(0x1f3380, 0x16245e);
        pen.transformed(corner + (46.0, 45.0), 0.64, || match subject {
            Subject::Hero => hero::draw(pen, None, Mood::Keen, Vec2::ZERO),
            Subject::Tile(tile) => tiles::draw(pen, tile, 0),
            Subject::Box => {
                tiles::draw(pen, Tile::Ice, 0);
                tiles::wooden_box(pen);
            }
        });
        bold(pen, &name, 19.0 * font_scale)
            .fit_within((264.0, 30.0))
            .draw_left(corner + (92.0, 19.0), GOLD);
        plain(pen, &rule, 16.0 * font_scale)
            .fit_within((266.0, 54.0))
            .draw_left(corner + (92.0, 59.0), WHITE);
    }
}
