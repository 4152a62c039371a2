//! What surrounds the board: the level, the counters, the tip and the keys.

use kurbo::{Point, Rect, Size};

use super::pen::{FROST, GOLD, NIGHT, Pen, WHITE};
use super::{cheer, tiles};
use crate::maze::{Run, Screen, Session, Tile};
use crate::words::maze as words;

/// The height that the top bar keeps from the board.
pub(super) const TOP: f64 = 70.0;
/// The height that the tip and the bottom bar keep from the board.
pub(super) const BOTTOM: f64 = 98.0;

/// The height of the bottom bar.
pub(super) const BAR: f64 = 52.0;

/// Draws the bars along the top and the bottom of a `page` of this size.
pub(super) fn draw(pen: Pen, session: &Session, run: &Run, page: Size) {
    let (game, right, foot) = (run.game(), page.width, page.height);
    pen.panel(Rect::new(0.0, 0.0, right, 58.0), 0.0)
        .tint(0x070e30, 0.7);
    let level = pen.bold(&words::level(run), 21.0);
    let badge = Rect::new(20.0, 11.0, level.width() + 56.0, 47.0);
    pen.panel(badge, 18.0).shade(0xffe27a, 0xffb52e);
    level.centred(badge.center(), NIGHT);
    let title = pen
        .bold(&words::caption(run), 24.0)
        .within(right - badge.x1 - 580.0, 1);
    title.left((badge.x1 + 16.0, 29.0), WHITE);

    if let Some(record) = session.current_record() {
        let best = pen.plain(&words::best(record), 17.0);
        let left = right - 345.0 - best.width();
        best.left((left, 29.0), FROST);
        cheer::stars(pen, Point::new(left - 48.0, 29.0), 11.0, record.stars);
    }

    let gauge = Rect::new(right - 280.0, 13.0, right - 20.0, 45.0);
    pen.place((gauge.x0 - 26.0, 29.0), 0.32, || {
        tiles::draw(pen, Tile::Ice, 0)
    });
    pen.panel(gauge, 8.0).rim(0x74bfe8, 1.5).fill(0x14265e);
    if game.melted() > 0 {
        let done = f64::from(game.melted()) / f64::from(game.level().blocks());
        let (top, bottom) = if done < 1.0 {
            (0x2a86e0, 0x145cb8)
        } else {
            (0x1fa85a, 0x0d7d3e)
        };
        pen.panel(
            gauge.with_size((16.0 + (gauge.width() - 16.0) * done, gauge.height())),
            8.0,
        )
        .shade(top, bottom);
    }
    pen.bold(&words::blocks(game), 18.0)
        .centred(gauge.center(), WHITE);

    let line = Point::new(right / 2.0, foot - 73.0);
    match words::advice(session) {
        // A card would cut the line in two.
        _ if session.screen() != Screen::Play => {}
        Some(advice) => {
            let advice = pen.bold(&advice, 18.0).within(right - 70.0, 1);
            let pill = Rect::from_center_size(line, (advice.width() + 36.0, 32.0));
            pen.panel(pill, 16.0).shade(0xfff3b8, 0xffd96b);
            advice.centred(line, NIGHT);
        }
        None => pen
            .plain(&words::tip(game.level()), 19.0)
            .within(right - 40.0, 1)
            .centred(line, WHITE),
    }
    pen.panel(Rect::new(0.0, foot - BAR, right, foot), 0.0)
        .tint(0x070e30, 0.7);
    pen.place((38.0, foot - 25.0), 0.52, || tiles::item(pen, Tile::Coin));
    pen.bold(&words::score(run), 24.0)
        .left((66.0, foot - 26.0), GOLD);
    key_guide(
        pen,
        session.screen(),
        Point::new(right - 20.0, foot - 26.0),
        1.0,
    );
}

/// Draws the keys of `screen` in a row, with this `fraction` of it to the left of a point.
pub(super) fn key_guide(pen: Pen, screen: Screen, at: Point, fraction: f64) {
    const GAP: f64 = 16.0;
    let guide: Vec<_> = words::key_guide(screen)
        .iter()
        .map(|(keys, meaning)| (pen.bold(keys, 14.0), pen.plain(meaning, 16.0)))
        .collect();
    let width: f64 = guide
        .iter()
        .map(|(keys, meaning)| keys.width() + 25.0 + meaning.width() + GAP)
        .sum();
    let mut x = at.x - (width - GAP) * fraction;
    let on_snow = matches!(screen, Screen::MainMenu | Screen::Difficulties);
    for (keys, meaning) in guide {
        let cap = Rect::new(x, at.y - 13.0, x + keys.width() + 18.0, at.y + 12.0);
        pen.panel(cap.union(cap + kurbo::Vec2::new(0.0, 3.0)), 6.0)
            .rim(0x6f8fc9, 1.0)
            .fill(0x6f8fc9);
        pen.panel(cap, 6.0).shade(WHITE, FROST);
        keys.centred(cap.center(), NIGHT);
        meaning.left((cap.x1 + 7.0, at.y), if on_snow { NIGHT } else { FROST });
        x = cap.x1 + 7.0 + meaning.width() + GAP;
    }
}
