//! The card behind the menu of a game that is paused, over, or about to be replaced.

use kurbo::{Point, Rect, Vec2};

use super::hero::{self, Mood};
use super::menus::GLACIER;
use super::{PageView, banner, layout};
use crate::drawing::pen::{GOLD, Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{Ending, Screen};

/// Draws the card of `scene`, with the hero on top and its words above the menu.
pub(super) fn draw(pen: Pen, scene: PageView) {
    let (session, screen) = (scene.session, scene.session.screen());
    let card = layout::card(screen);
    let middle = card.center().x;
    let mood = match screen {
        Screen::GameOver(Ending::Completed) => Mood::Joyful,
        Screen::GameOver(Ending::Stuck) | Screen::Question => Mood::Worried,
        _ => Mood::Keen,
    };
    pen.panel(card, 26.0)
        .rim(GLACIER, 3.0)
        .shade(0x2a46a3, 0x15225c);
    pen.place((middle, card.y0 - 8.0), 1.3, || {
        hero::draw(pen, mood, Vec2::ZERO)
    });
    let heading = if screen == Screen::Pause {
        256.0
    } else {
        212.0
    };
    pen.bold(&messages::heading(screen), 46.0)
        .raised((middle, heading), GLACIER);

    let menu = layout::items(session);
    let menu_top = menu.first().map_or(card.y1, |(_, button)| button.y0);
    let room = Rect::new(card.x0 + 14.0, 244.0, card.x1 - 14.0, menu_top - 6.0);
    match (screen, messages::advice(session)) {
        (Screen::GameOver(_), Some(advice)) => pen
            .bold(&advice, 19.0 * scene.font_scale)
            .within(room.size())
            .balanced()
            .centred(room.center(), GOLD),
        (Screen::GameOver(ending), None) => result(pen, scene, ending, room),
        (Screen::Question, _) => {
            let question = messages::question(session).unwrap_or_default();
            sentence(pen, scene, &question, room);
        }
        _ => {}
    }
}

/// Draws in `room` why the game ended, the stars of a last level that was finished, and the score.
fn result(pen: Pen, scene: PageView, ending: Ending, mut room: Rect) {
    let middle = room.center().x;
    // The longer the menu, the less there is to share out.
    let row = (room.height() / 3.0).max(38.0);
    if let Some(run) = scene.session.run() {
        pen.bold(&messages::score(run), 30.0)
            .centred((middle, room.y1 - row / 2.0), GOLD);
        room.y1 -= row;
    }
    if let (Ending::Completed, Some(award)) = (ending, scene.session.award()) {
        let centre = Point::new(middle, room.y1 - row / 2.0);
        banner::stars(pen, centre, 24.0, award.stars);
        room.y1 -= row;
    }
    sentence(pen, scene, &messages::ending(ending), room);
}

/// Draws `text` in the middle of `room`.
fn sentence(pen: Pen, scene: PageView, text: &str, room: Rect) {
    pen.plain(text, 21.0 * scene.font_scale)
        .within(room.size())
        .balanced()
        .centred(room.center(), WHITE);
}
