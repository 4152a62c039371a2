//! The card behind the menu of a game that is paused, over or about to be replaced, and behind the
//! question about a pack.

use kurbo::{Point, Rect, Vec2};

use super::hero::{self, Mood};
use super::palette::{GLACIER, GOLD};
use super::text::{bold, draw_raised, plain};
use super::{PageView, banner, layout};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{Ending, Screen};

/// Draws the card of `view`, with the hero on top and its words above the menu.
pub(super) fn draw(pen: Pen, view: PageView) {
    let (session, screen) = (view.session, view.session.screen());
    let card = layout::card(screen);
    let middle = card.center().x;
    let mood = match screen {
        Screen::GameOver(Ending::Completed) => Mood::Joyful,
        Screen::GameOver(Ending::Stuck) | Screen::Question => Mood::Worried,
        _ => Mood::Keen,
    };
    pen.rounded_rect(card, 26.0)
        .outline(GLACIER, 3.0)
        .fill_gradient(0x2a46a3, 0x15225c);
    pen.transformed((middle, card.y0 - 8.0), 1.3, || {
        hero::draw(pen, view.character, mood, Vec2::ZERO)
    });
    let heading = if screen == Screen::Pause {
        256.0
    } else {
        212.0
    };
    draw_raised(
        &bold(pen, &messages::heading(session), 46.0).fit_within((card.width() - 30.0, 68.0)),
        (middle, heading),
        GLACIER,
    );

    let menu = layout::items(session);
    let menu_top = menu.first().map_or(card.y1, |(.., button)| button.y0);
    let room = Rect::new(card.x0 + 14.0, 244.0, card.x1 - 14.0, menu_top - 6.0);
    match (screen, messages::advice(session)) {
        (Screen::GameOver(_), Some(advice)) => bold(pen, &advice, 19.0 * view.font_scale)
            .fit_within(room.size())
            .align_centre()
            .draw_centred(room.center(), GOLD),
        (Screen::GameOver(ending), None) => result(pen, view, ending, room),
        (Screen::Question, _) => {
            let question = messages::question(session).unwrap_or_default();
            sentence(pen, view, &question, room);
        }
        (Screen::OpenPack, _) => sentence(pen, view, &messages::packs::explanation(), room),
        _ => {}
    }
}

/// Draws in `room` why the game ended, the stars of a last level that was finished, and the score.
fn result(pen: Pen, view: PageView, ending: Ending, mut room: Rect) {
    let middle = room.center().x;
    // The longer the menu, the less there is to share out.
    let row = (room.height() / 3.0).max(38.0);
    if let Some(run) = view.session.run() {
        let score = [
            Some(messages::score(run)),
            view.session.current_best_total().map(messages::best_total),
        ];
        bold(
            pen,
            &Vec::from_iter(score.into_iter().flatten()).join(" · "),
            28.0,
        )
        .fit_within((room.width(), 40.0))
        .draw_centred((middle, room.y1 - row / 2.0), GOLD);
        room.y1 -= row;
    }
    if let (Ending::Completed, Some(award)) = (ending, view.session.award()) {
        let centre = Point::new(middle, room.y1 - row / 2.0);
        banner::stars(pen, centre, 24.0, award.stars);
        room.y1 -= row;
    }
    sentence(pen, view, &messages::ending(view.session, ending), room);
}

/// Draws `text` in the middle of `room`.
fn sentence(pen: Pen, view: PageView, text: &str, room: Rect) {
    plain(pen, text, 21.0 * view.font_scale)
        .fit_within(room.size())
        .align_centre()
        .draw_centred(room.center(), WHITE);
}
