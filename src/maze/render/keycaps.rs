//! Rows of keys, each of which is also a button.

use kurbo::{Affine, Point, Rect, Vec2};

use super::palette::{FROST, GOLD, NIGHT};
use super::text::{bold, plain};
use super::{PageView, Target};
use crate::drawing::{Label, Pen, WHITE};
use crate::maze::messages::{self, KeyHelp};
use crate::maze::model::{Key, Screen};

/// The space between two keys that share a meaning, and after a meaning.
const KEY_GAP: f64 = 5.0;
const GAP: f64 = 16.0;
/// Half the height in which a key can be pressed, which is more than is drawn, for fingers.
const REACH: f64 = 26.0;

/// Where a click presses a key.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyButton {
    pub(super) area: Rect,
    pub(super) key: Key,
}

impl KeyButton {
    /// The button as seen from outside a part that is drawn at an `origin` and `scale`.
    pub(super) fn placed(self, origin: Point, scale: f64) -> Self {
        let transform = Affine::translate(origin.to_vec2()) * Affine::scale(scale);
        Self {
            area: transform.transform_rect_bbox(self.area),
            ..self
        }
    }
}

/// Where a row goes: with this `fraction` of it left of a point, and no wider than its `room`.
#[derive(Clone, Copy)]
pub(super) struct RowPlace {
    pub(super) at: Point,
    pub(super) fraction: f64,
    pub(super) room: f64,
}

/// Draws the keys of the screen that is showing.
pub(super) fn guide(pen: Pen, view: PageView, place: RowPlace) -> Vec<KeyButton> {
    row(
        pen,
        view,
        &messages::key_guide(view.session),
        place,
        view.font_scale,
    )
}

/// Draws a row of keys with their meanings, enlarged by `zoom` if there is room.
pub(super) fn row(
    pen: Pen,
    view: PageView,
    guide: &[KeyHelp],
    place: RowPlace,
    zoom: f64,
) -> Vec<KeyButton> {
    let screen = view.session.screen();
    let (mut caps, mut meanings, mut x) = (Vec::new(), Vec::new(), 0.0);
    for help in guide {
        let meaning = plain(pen, &help.meaning, 16.0);
        for &key in &help.keys {
            let name = bold(pen, &messages::key_name(key), 14.0);
            let cap = Rect::new(x, -13.0, x + name.width() + 18.0, 12.0);
            // The words beside a single key are a part of its button.
            let words = if help.keys.len() == 1 {
                meaning.width() + 7.0
            } else {
                0.0
            };
            let area = Rect::new(x - 2.0, -REACH, cap.x1 + words + 2.0, REACH);
            caps.push((KeyButton { area, key }, cap, name));
            x = cap.x1 + KEY_GAP;
        }
        let start = x + 2.0;
        x = start + meaning.width() + GAP;
        meanings.push((start, meaning));
    }
    let width = (x - GAP).max(1.0);
    let scale = zoom.min(place.room / width).min(1.6);
    let origin = place.at - (width * scale * place.fraction, 0.0);
    let words_colour = match screen {
        Screen::MainMenu | Screen::Difficulties => NIGHT,
        _ => FROST,
    };
    let opacity = |key: Key| {
        let is_in_play = matches!(screen, Screen::Play | Screen::GameOver(_));
        if is_in_play && view.session.command_for_key(key).is_none() {
            0.3
        } else {
            1.0
        }
    };
    pen.transformed(origin, scale, || {
        for (KeyButton { key, .. }, cap, name) in &caps {
            pen.with_opacity(opacity(*key), || match screen {
                // There they only tell what the keys do in play.
                Screen::Instructions => name.draw_centred(cap.center() + (5.0, 0.0), GOLD),
                _ => keycap(pen, *cap, name, view.hover == Some(Target::Key(*key))),
            });
        }
        for ((start, meaning), help) in meanings.iter().zip(guide) {
            let opacity = help.keys.first().map_or(1.0, |&key| opacity(key));
            pen.with_opacity(opacity, || meaning.draw_left((*start, 0.0), words_colour));
        }
    });
    caps.retain(|(button, ..)| screen != Screen::Instructions && opacity(button.key) == 1.0);
    Vec::from_iter(caps.iter().map(|(button, ..)| button.placed(origin, scale)))
}

/// Draws one key, which is gold while the pointer `is_over` it.
fn keycap(pen: Pen, cap: Rect, name: &Label, is_over: bool) {
    pen.rounded_rect(cap.union(cap + Vec2::new(0.0, 3.0)), 6.0)
        .outline(0x6f8fc9, 1.0)
        .fill(0x6f8fc9);
    pen.rounded_rect(cap, 6.0)
        .fill_gradient(WHITE, if is_over { GOLD } else { FROST });
    name.draw_centred(cap.center(), NIGHT);
}
