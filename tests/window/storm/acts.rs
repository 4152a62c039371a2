//! Chooses a storm's next act: a click, a drag, a key or a word.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::front::Front;
use crate::support::{Point, Rect, Role, Widget};

/// What is typed into fields. None is a path, should one ever fall into a file dialog.
const WORDS: [&str; 14] = [
    "0",
    "1",
    "-1",
    "7",
    "45",
    "2,5",
    "99999",
    "1e9",
    "50%",
    "3cm",
    "(1,2)",
    "Ana",
    "<b>&",
    "127.0.0.1:1",
];
/// The height of the row of tabs, which the pointer keeps off so as to stay on its page.
const TABS: i32 = 44;
/// How many of the controls around a place's sign count as the place's own.
const NEIGHBOURS: usize = 16;

/// One random act on `front`, as xdotool commands. Clicks crowd around the `sign` of a place.
pub(super) fn choose(
    random: &mut ChaCha8Rng,
    front: &Front,
    sign: Option<&Widget>,
    keys: &[&str],
) -> String {
    let mut aim = |on_a_control: f64| {
        let control = random.random_bool(on_a_control);
        let control = control.then(|| any_control(random, front, sign)).flatten();
        let (x, y) = control.unwrap_or_else(|| any_point(random, front));
        format!("mousemove {x} {y}")
    };
    let [at, from, by, to] = [0.75, 0.1, 0.1, 0.1].map(&mut aim);
    let is_in_field = (front.widgets.iter()).any(|it| it.role == Role::Entry && it.focused);
    match random.random_range(0..24) {
        0..=6 => format!("{at} click 1"),
        7 => format!("{at} click --repeat 2 --delay 20 1"),
        8 => format!("{at} click {}", random.random_range(2..=5)),
        9..=11 => format!("{from} mousedown 1 sleep 0.02 {by} {to} mouseup 1"),
        12 => format!("{at} sleep 0.1"),
        13..=16 if is_in_field => format!("type -- {}", WORDS.choose(random).unwrap()),
        _ => format!("key {}", keys.choose(random).unwrap()),
    }
}

/// The middle of a control, other than those that leave the page.
fn any_control(random: &mut ChaCha8Rng, front: &Front, sign: Option<&Widget>) -> Option<Point> {
    let below_tabs = front.widgets[0].rect.y + TABS;
    let leaves = |widget: &Widget| {
        widget.is(Role::MenuItem, "Quit") || front.is_main() && widget.rect.centre().1 < below_tabs
    };
    let controls = front.controls().filter(|widget| !leaves(widget));
    let mut points = Vec::from_iter(controls.map(|widget| widget.rect.centre()));
    if let Some(sign) = sign.filter(|_| random.random_bool(0.7)) {
        let (x, y) = sign.rect.centre();
        points.sort_by_key(|point| (point.0 - x).pow(2) + (point.1 - y).pow(2));
        points.truncate(NEIGHBOURS);
    }
    points.choose(random).copied()
}

/// A point inside `front`, away from its edges.
fn any_point(random: &mut ChaCha8Rng, front: &Front) -> Point {
    let area: Rect = front.widgets[0].rect;
    let top = if front.is_main() { TABS } else { 4 };
    let mut along = |from, length: i32| (from..length - 4).choose(random).unwrap_or(0);
    area.at(along(4, area.width), along(top, area.height))
}
