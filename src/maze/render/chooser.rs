//! A level's card in the chooser.

use kurbo::{Point, Rect};

use super::palette::{FROST, GOLD, NIGHT};
use super::text::bold;
use super::{banner, board, tiles};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{CampaignLevel, Game, Record, Tile};

/// Draws the miniature, the number and the title of a level, with its stars and found secret.
pub(super) fn card(
    pen: Pen,
    area: Rect,
    entry: &CampaignLevel,
    record: Option<Record>,
    number: usize,
    selected: bool,
) {
    let (edge, width, top) = if selected {
        (GOLD, 3.0, 0x2c4aa8)
    } else {
        (0x4a63b8, 1.0, 0x1b2c70)
    };
    pen.rounded_rect(area, 12.0)
        .outline(edge, width)
        .fill_gradient(top, 0x121e52);
    let picture = Rect::new(area.x0 + 8.0, area.y0 + 28.0, area.x1 - 8.0, area.y1 - 23.0);
    board::miniature(pen, &Game::new(entry.level.clone()), picture);
    let badge = area.origin() + (16.0, 15.0);
    pen.circle(badge.x, badge.y, 12.0)
        .fill(if selected { GOLD } else { FROST });
    bold(pen, &number.to_string(), 13.0).draw_centred(badge, NIGHT);

    let record = record.unwrap_or_default();
    banner::stars(pen, Point::new(area.center().x, badge.y), 9.0, record.stars);
    if record.secret {
        pen.transformed((area.x1 - 17.0, badge.y), 0.22, || {
            tiles::draw(pen, Tile::Secret, 0)
        });
    }

    let title = bold(pen, &messages::title(&entry.level), 13.0);
    let fit = ((area.width() - 8.0) / title.width()).min(1.0);
    pen.transformed((area.center().x, area.y1 - 12.0), fit, || {
        title.draw_centred(Point::ZERO, if selected { GOLD } else { WHITE })
    });
}
