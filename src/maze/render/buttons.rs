//! The buttons of the menus, and the pictures on some of them.

use chrono::Datelike;
use kurbo::{Point, Rect, Vec2};

use super::palette::NIGHT;
use super::text::{bold, plain};
use super::{PageView, tiles};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{Command, Screen, Tile};

/// Draws the button of `command`; the `selected` one is gold.
pub(super) fn draw(pen: Pen, view: PageView, command: Command, area: Rect, selected: bool) {
    let (top, bottom, edge) = if selected {
        (0xffe98a, 0xffb52e, 0xa35f00)
    } else {
        (WHITE, 0xb5e2fa, 0x2f62ad)
    };
    let radius = (area.height() * 0.35).min(21.0);
    pen.rounded_rect(area + Vec2::new(0.0, 4.0), radius)
        .outline(edge, 2.0)
        .fill(edge);
    pen.rounded_rect(area, radius)
        .outline(edge, 2.0)
        .fill_gradient(top, bottom);
    let (session, centre) = (view.session, area.center());
    match (session.screen(), command) {
        (_, Command::Earlier | Command::Later) => pen.transformed(centre, 1.2, || {
            pen.rotate(if command == Command::Earlier {
                std::f64::consts::PI
            } else {
                0.0
            });
            arrow(pen);
        }),
        (Screen::MainMenu, Command::ChooseDay | Command::OpenPack) => {
            pen.transformed(centre - (0.0, 21.0), 1.0, || match command {
                Command::ChooseDay => calendar_sheet(pen, view),
                _ => folder(pen),
            });
            bold(
                pen,
                &messages::item(session, command),
                16.0 * view.font_scale,
            )
            .fit_within((area.width() - 16.0, 42.0))
            .align_centre()
            .draw_centred(centre + (0.0, 36.0), NIGHT);
        }
        _ => {
            words(pen, view, command, area);
            if selected {
                let height = area.height().min(60.0);
                pen.transformed((area.x0 + height * 0.4, centre.y), height / 60.0, || {
                    arrow(pen)
                });
            }
        }
    }
}

/// The name of `command`, with its detail on a second line if it has one.
fn words(pen: Pen, view: PageView, command: Command, area: Rect) {
    let (height, centre) = (area.height(), area.center());
    let width = area.width() - height.min(60.0) * 1.2;
    let name = |size: f64| {
        bold(
            pen,
            &messages::item(view.session, command),
            size * view.font_scale,
        )
    };
    let Some(detail) = messages::item_detail(view.session, command) else {
        return name(height * 0.43)
            .fit_within((width, height * 0.8))
            .align_centre()
            .draw_centred(centre, NIGHT);
    };
    name(height * 0.37)
        .fit_within((width, height * 0.54))
        .draw_centred(centre - (0.0, height * 0.18), NIGHT);
    plain(pen, &detail, 16.0)
        .fit_on_line(width)
        .draw_centred(centre + (0.0, height * 0.24), NIGHT);
}

/// A small arrow that points right.
fn arrow(pen: Pen) {
    pen.svg_path("M-5-9L8 0L-5 9Z")
        .outline(NIGHT, 1.5)
        .fill(NIGHT);
}

/// A sheet of a calendar with today's number, and a tick once its puzzle is solved.
fn calendar_sheet(pen: Pen, view: PageView) {
    let today = view.session.today();
    pen.rounded_rect(Rect::new(-29.0, -26.0, 29.0, 30.0), 9.0)
        .outline(NIGHT, 2.0)
        .fill(WHITE);
    pen.svg_path("M-29-10V-17Q-29-26-20-26H20Q29-26 29-17V-10Z")
        .fill(0xe8435a);
    pen.svg_path("M-14-31V-21M14-31V-21").stroke(NIGHT, 5.0);
    bold(pen, &today.day().to_string(), 29.0).draw_centred((0.0, 10.0), NIGHT);
    if view.session.day_record(today).is_some() {
        pen.circle(29.0, 22.0, 13.0)
            .outline(WHITE, 2.0)
            .fill(0x17904c);
        pen.svg_path("M23 22L27.5 27L35 17").stroke(WHITE, 3.5);
    }
}

/// A folder with tiles of ice peeping out.
fn folder(pen: Pen) {
    pen.svg_path("M-36 26V-22Q-36-27-31-27H-15L-9-20H31Q36-20 36-15V26Z")
        .outline(NIGHT, 2.0)
        .fill(0x6247b8);
    for (x, turn, tile) in [(-15.0, -0.16, Tile::Coin), (15.0, 0.14, Tile::Finish)] {
        pen.transformed(Point::new(x, -12.0), 0.32, || {
            pen.rotate(turn);
            pen.square(50.0, 4.0).stroke(NIGHT, 10.0);
            tiles::draw(pen, tile, 0);
        });
    }
    pen.rounded_rect(Rect::new(-38.0, 1.0, 38.0, 31.0), 6.0)
        .outline(NIGHT, 2.0)
        .fill_gradient(0xa98df5, 0x7f62dc);
    pen.star((0.0, 16.0), 10.0, 6, 0.45).fill(WHITE);
}
