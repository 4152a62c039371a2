//! What surrounds the board: the level, the counters, the tip and the keys.

use kurbo::{Point, Rect, Size};

use super::keycaps::{self, KeyButton, RowPlace};
use super::palette::{FROST, GOLD, NIGHT};
use super::text::{bold, plain};
use super::{PageView, banner, tiles};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{Key, Run, Screen, Tile};

/// The height that the top bar keeps from the board.
const BOARD_TOP: f64 = 70.0;
/// The height of the bottom bar.
pub(super) const BOTTOM_BAR_HEIGHT: f64 = 52.0;
/// The space above and below the tip.
const TIP_MARGIN: f64 = 10.0;

/// Draws what surrounds the board on a `page` of this size. Gives the area left for the board, and
/// the buttons.
pub(super) fn draw(pen: Pen, view: PageView, run: &Run, page: Size) -> (Rect, Vec<KeyButton>) {
    let badge = top_bar(pen, view, run, page.width);
    let mut buttons = bottom_bar(pen, view, run, page);
    // The badge looks like a button, and leads to the menu of the level that it names.
    let key = Key::Pause;
    buttons
        .extend((view.session.screen() == Screen::Play).then_some(KeyButton { area: badge, key }));
    let top_of_tip = tip(pen, view, run, page);
    (
        Rect::new(20.0, BOARD_TOP, page.width - 20.0, top_of_tip),
        buttons,
    )
}

/// Draws the level's number, title and record, and the blocks melted, as far as the `right` edge.
/// Gives the badge that has the number.
fn top_bar(pen: Pen, view: PageView, run: &Run, right: f64) -> Rect {
    let game = run.game();
    pen.rect(Rect::new(0.0, 0.0, right, 58.0))
        .fill_translucent(0x070e30, 0.7);
    let level = bold(pen, &messages::level(run), 21.0);
    let badge = Rect::new(20.0, 11.0, level.width() + 56.0, 47.0);
    pen.rounded_rect(badge, 18.0)
        .fill_gradient(0xffe27a, 0xffb52e);
    level.draw_centred(badge.center(), NIGHT);

    let mut title_end = right - 335.0;
    if let Some(record) = view.session.current_record() {
        let best = plain(
            pen,
            &messages::best(record),
            17.0 * view.font_scale.min(2.0),
        );
        let left = right - 345.0 - best.width();
        best.draw_left((left, 29.0), FROST);
        banner::stars(pen, Point::new(left - 48.0, 29.0), 11.0, record.stars);
        title_end = left - 100.0;
    }
    let title_start = badge.x1 + 16.0;
    bold(pen, &messages::caption(run), 24.0 * view.font_scale)
        .fit_within((title_end - title_start, 54.0))
        .draw_left((title_start, 29.0), WHITE);

    let gauge = Rect::new(right - 280.0, 13.0, right - 20.0, 45.0);
    pen.transformed((gauge.x0 - 26.0, 29.0), 0.32, || {
        tiles::draw(pen, Tile::Ice, 0)
    });
    pen.rounded_rect(gauge, 8.0)
        .outline(0x74bfe8, 1.5)
        .fill(0x14265e);
    if game.melted() > 0 {
        let done = f64::from(game.melted()) / f64::from(game.level().blocks());
        let (top, bottom) = if done < 1.0 {
            (0x2a86e0, 0x145cb8)
        } else {
            (0x1fa85a, 0x0d7d3e)
        };
        pen.rounded_rect(
            gauge.with_size((16.0 + (gauge.width() - 16.0) * done, gauge.height())),
            8.0,
        )
        .fill_gradient(top, bottom);
    }
    bold(pen, &messages::blocks(game), 18.0 * view.font_scale)
        .fit_within(gauge.size())
        .draw_centred(gauge.center(), WHITE);
    badge
}

/// Draws the level's tip, or the hint in its place, above the bottom bar. Gives where they start.
fn tip(pen: Pen, view: PageView, run: &Run, page: Size) -> f64 {
    let size = 19.0 * view.font_scale;
    let tip = plain(pen, &messages::tip(run.game().level()), size)
        .fit_within((page.width - 40.0, page.height / 5.0))
        .align_centre();
    // The hint gets the tip's room, so that asking for one does not move the board.
    let height = tip.height().max(size * 1.4);
    let top = page.height - BOTTOM_BAR_HEIGHT - height - 2.0 * TIP_MARGIN;
    let centre = Point::new(page.width / 2.0, top + TIP_MARGIN + height / 2.0);
    match messages::advice(view.session) {
        // A card would cut the lines in two.
        _ if view.session.screen() != Screen::Play => {}
        Some(advice) => {
            let advice = bold(pen, &advice, 18.0 * view.font_scale)
                .fit_within((page.width - 70.0, height))
                .align_centre();
            let pill = (advice.width() + 36.0, advice.height() + 8.0);
            pen.rounded_rect(Rect::from_center_size(centre, pill), 6.0)
                .fill_translucent(0x070e30, 0.8);
            advice.draw_centred(centre, GOLD);
        }
        None => tip.draw_centred(centre, WHITE),
    }
    top
}

/// Draws the score and the keys along the foot of a `page` of this size.
fn bottom_bar(pen: Pen, view: PageView, run: &Run, page: Size) -> Vec<KeyButton> {
    let bar = Rect::new(
        0.0,
        page.height - BOTTOM_BAR_HEIGHT,
        page.width,
        page.height,
    );
    let middle = bar.center().y;
    pen.rect(bar).fill_translucent(0x070e30, 0.7);
    pen.transformed((38.0, middle + 1.0), 0.52, || tiles::item(pen, Tile::Coin));
    let score = bold(pen, &messages::score(run), 24.0);
    score.draw_left((66.0, middle), GOLD);
    let room = bar.x1 - 20.0 - (66.0 + score.width() + 20.0);
    let (at, fraction) = (Point::new(bar.x1 - 20.0, middle), 1.0);
    keycaps::guide(pen, view, RowPlace { at, fraction, room })
}
