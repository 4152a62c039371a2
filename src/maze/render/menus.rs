//! The screens that have a menu, drawn on the design area.

use kurbo::{Point, Rect, Vec2};

use super::hero::{self, Mood};
use super::keycaps::{self, KeyButton, RowPlace};
use super::layout::{self, MIDDLE};
use super::palette::{FROST, GLACIER, GOLD, NIGHT, RIM};
use super::scrollbar::Scrollbar;
use super::text::{bold, draw_raised, plain};
use super::{PageView, banner, buttons, calendar, cards, chooser, results, scenery, tiles};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages::{self, Subject};
use crate::maze::model::{ALL_STARS, Command, Screen, Tile};

/// Draws the screen of `view`, and its menu. Gives the keys on it that are buttons.
pub(super) fn draw(pen: Pen, view: PageView) -> Vec<KeyButton> {
    let keys = surroundings(pen, view);
    for (index, command, area) in layout::items(view.session) {
        item(pen, view, command, area, index == view.session.selected());
    }
    if let Some(bar) = Scrollbar::of(view.session) {
        bar.draw(pen);
    }
    keys
}

/// Draws all of the screen but its menu.
fn surroundings(pen: Pen, view: PageView) -> Vec<KeyButton> {
    let (session, font_scale) = (view.session, view.font_scale);
    let heading = |size: f64, y: f64, width: f64| {
        let text = bold(pen, &messages::heading(session), size).fit_within((width, size * 1.5));
        draw_raised(&text.align_centre(), (MIDDLE, y), GLACIER)
    };
    let guide = |x, y, fraction, room| {
        let at = Point::new(x, y);
        keycaps::guide(pen, view, RowPlace { at, fraction, room })
    };
    let head_of_list = || {
        heading(40.0, 38.0, 640.0);
        plain(
            pen,
            &messages::subheading(session).unwrap_or_default(),
            17.0 * font_scale,
        )
        .fit_within((900.0, 26.0))
        .draw_centred((MIDDLE, 84.0), FROST);
    };
    match session.screen() {
        Screen::Play => {}
        Screen::Preparing(_) => heading(36.0, 325.0, 1100.0),
        Screen::MainMenu => {
            scenery::title_picture(pen, view.character, Point::new(340.0, 545.0));
            heading(116.0, 92.0, 1100.0);
            bold(pen, &messages::motto(), 24.0 * font_scale)
                .fit_within((1100.0, 48.0))
                .draw_centred((MIDDLE, 188.0), WHITE);
            return guide(850.0, 608.0, 0.5, 620.0);
        }
        Screen::Difficulties => {
            scenery::title_picture(pen, view.character, Point::new(340.0, 545.0));
            heading(84.0, 68.0, 1100.0);
            return [seed_field(pen, view), guide(850.0, 608.0, 0.5, 620.0)].concat();
        }
        Screen::Instructions => {
            heading(44.0, 45.0, 600.0);
            instructions(pen, font_scale);
            return guide(MIDDLE, 618.0, 0.5, 1140.0);
        }
        Screen::Chooser | Screen::Pack(_) => {
            head_of_list();
            return guide(1140.0, 620.0, 1.0, 480.0);
        }
        Screen::Results(first) => {
            head_of_list();
            session
                .report()
                .inspect(|report| results::draw(pen, report, first));
        }
        Screen::Calendar(month) => {
            heading(44.0, 42.0, 640.0);
            calendar::draw(pen, view, month);
            return guide(1140.0, 622.0, 1.0, 480.0);
        }
        Screen::Pause | Screen::GameOver(_) | Screen::Question | Screen::OpenPack => {
            cards::draw(pen, view)
        }
    }
    Vec::new()
}

/// Draws the item of `command`: a card, a row or a button.
fn item(pen: Pen, view: PageView, command: Command, area: Rect, selected: bool) -> Option<()> {
    let session = view.session;
    match (session.screen(), command) {
        (_, Command::StartAt(index)) => {
            chooser::level_card(pen, session, session.campaign(), index, area, selected)
        }
        (_, Command::StartPack(id, index)) => chooser::level_card(
            pen,
            session,
            &session.pack(id)?.campaign,
            index,
            area,
            selected,
        ),
        (Screen::Chooser, Command::ShowPack(id)) => {
            chooser::pack_card(pen, session, session.pack(id)?, area, selected)
        }
        (_, Command::StartDay(date)) => calendar::day_card(pen, session, date, area, selected),
        (Screen::Results(first), Command::Pupil(index)) => {
            let report = session.report()?;
            results::row(
                pen,
                report,
                report.pupils.get(index)?,
                first,
                area,
                selected,
            );
        }
        _ => buttons::draw(pen, view, command, area, selected),
    }
    Some(())
}

/// The field for the seed of endless play, the keys that type in it, and what it is for.
fn seed_field(pen: Pen, view: PageView) -> Vec<KeyButton> {
    let field = Rect::new(120.0, 136.0, 520.0, 180.0);
    let line = Point::new(field.x0 + 16.0, field.center().y);
    pen.rounded_rect(field, 6.0).outline(GOLD, 2.0).fill(WHITE);
    let caret = match view.session.seed() {
        Some(seed) => {
            let text = bold(pen, &messages::seed(seed), 24.0).fit_within((368.0, 40.0));
            text.draw_left(line, NIGHT);
            line.x + text.width() + 3.0
        }
        None => {
            plain(pen, &messages::seed_prompt(), 22.0).draw_left(line, RIM);
            line.x - 4.0
        }
    };
    pen.polyline([(caret, line.y - 14.0), (caret, line.y + 14.0)])
        .stroke(NIGHT, 2.0);
    // The sky's stars would pass for accents on such small letters.
    let tip = plain(pen, &messages::seed_tip(), 18.0 * view.font_scale).fit_within((1100.0, 32.0));
    let middle = Point::new(MIDDLE, 205.0);
    pen.rect(Rect::from_center_size(middle, (tip.width() + 16.0, 28.0)))
        .fill_translucent(0x27419c, 0.9);
    tip.draw_centred(middle, WHITE);
    let place = RowPlace {
        at: Point::new(field.x1 + 16.0, line.y - 2.0),
        fraction: 0.0,
        room: 540.0,
    };
    keycaps::row(pen, view, &[messages::number_keys()], place, 1.5)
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
            .outline(RIM, 1.0)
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
