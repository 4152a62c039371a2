//! The cards of levels and of packs in the chooser.

use kurbo::{Point, Rect, Vec2};

use super::palette::{FROST, GOLD, NIGHT, RIM};
use super::text::{bold, plain};
use super::{banner, board, tiles};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{Campaign, Game, Pack, Session, Tile};

/// Draws the miniature, the number and the title of the level at `index` of `campaign`, with its
/// stars and its secret.
pub(super) fn level_card(
    pen: Pen,
    session: &Session,
    campaign: &Campaign,
    index: usize,
    area: Rect,
    selected: bool,
) {
    let Some(entry) = campaign.levels().get(index) else {
        return;
    };
    panel(pen, area, selected);
    let picture = Rect::new(area.x0 + 8.0, area.y0 + 28.0, area.x1 - 8.0, area.y1 - 23.0);
    board::miniature(pen, &Game::new(entry.level.clone()), picture);
    let badge = area.origin() + (16.0, 15.0);
    pen.circle(badge.x, badge.y, 12.0)
        .fill(if selected { GOLD } else { FROST });
    bold(pen, &(index + 1).to_string(), 13.0).draw_centred(badge, NIGHT);

    let record = session.record(entry).unwrap_or_default();
    banner::stars(pen, Point::new(area.center().x, badge.y), 9.0, record.stars);
    let corner = Point::new(area.x1 - 17.0, badge.y);
    if record.secret {
        pen.transformed(corner, 0.22, || tiles::draw(pen, Tile::Secret, 0));
    } else if entry.level.has_secret() {
        pen.circle(corner.x, corner.y, 10.0).fill(0xd857c8);
        bold(pen, "?", 14.0).draw_centred(corner, WHITE);
    }
    bold(pen, &messages::title(&entry.level), 13.0)
        .fit_on_line(area.width() - 8.0)
        .draw_centred(
            (area.center().x, area.y1 - 12.0),
            if selected { GOLD } else { WHITE },
        );
}

/// Draws a `pack` as a pile of levels, with its name and its stars.
pub(super) fn pack_card(pen: Pen, session: &Session, pack: &Pack, area: Rect, selected: bool) {
    panel(pen, area, selected);
    let top = Rect::from_origin_size(area.origin() + (10.0, 27.0), (84.0, 72.0));
    for depth in [2.0, 1.0, 0.0] {
        pen.rounded_rect(top + Vec2::new(4.0, -6.0) * depth, 8.0)
            .outline(0xa98df5, 1.5)
            .fill(0x2b2170);
    }
    if let Some(first) = pack.campaign.levels().first() {
        board::miniature(pen, &Game::new(first.level.clone()), top.inset(-4.0));
    }
    let (left, width) = (area.x0 + 112.0, area.width() - 118.0);
    bold(pen, &pack.name, 18.0)
        .fit_within((width, 64.0))
        .draw_left((left, area.y0 + 38.0), if selected { GOLD } else { WHITE });
    plain(
        pen,
        &messages::packs::contents(session, pack).join("\n"),
        14.0,
    )
    .fit_within((width, 40.0))
    .draw_left((left, area.y1 - 25.0), FROST);
}

/// Draws the ground of a card, which has a gold edge while it is `selected`.
pub(super) fn panel(pen: Pen, area: Rect, selected: bool) {
    let (edge, width, top) = if selected {
        (GOLD, 3.0, 0x2c4aa8)
    } else {
        (RIM, 1.0, 0x1b2c70)
    };
    pen.rounded_rect(area, 12.0)
        .outline(edge, width)
        .fill_gradient(top, 0x121e52);
}
