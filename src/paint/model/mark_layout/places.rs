//! Where the middle of a caption could go, from the best place. The caption takes the room of
//! `rect`, whose height is the size of its font.

use std::f64::consts::PI;

use kurbo::{Line, Point, Rect, Vec2};

use super::corner::Corner;
use crate::paint::model::caption::middle_beside;
use crate::paint::model::shape::Shape;

/// How many places each way are tried across a shape.
const ACROSS_SHAPE: u32 = 7;

/// All round `point`, from the place that is `gap` away along `best`.
pub(super) fn around(rect: Rect, point: Point, best: Vec2, gap: f64) -> Vec<Point> {
    let turns = [0., 1., -1., 2., -2., 3., -3., 4., -4., 5., -5., 6., -6., 8.];
    let ways = turns.map(|turn| Vec2::from_angle(best.atan2() + turn * PI / 8.0));
    let gaps = [0.0, 0.6, 1.2].map(|further| gap + further * rect.height());
    gaps.map(|gap| ways.map(|way| middle_beside(rect, point, way, gap)))
        .concat()
}

/// At least `gap` from `side`: best on its right if `hand` is 1, and on its left if that is −1.
pub(super) fn along(rect: Rect, side: Line, hand: f64, gap: f64) -> Vec<Point> {
    const MIDDLE: &[f64] = &[0.5, 0.44, 0.56];
    const ENDS: &[f64] = &[0.38, 0.62, 0.31, 0.69, 0.24, 0.76, 0.17, 0.83];
    let across = (side.p1 - side.p0).normalize().turn_90() * hand;
    let reach = gap + (rect.width() * across.x.abs() + rect.height() * across.y.abs()) / 2.0;
    let mut places = Vec::new();
    for further in [0.0, 0.8, 1.6, 2.4] {
        let offset = across * (reach + further * rect.height());
        for (shares, offset) in [
            (MIDDLE, offset),
            (MIDDLE, -offset),
            (ENDS, offset),
            (ENDS, -offset),
        ] {
            places.extend(
                shares
                    .iter()
                    .map(|&share| side.p0.lerp(side.p1, share) + offset),
            );
        }
    }
    places
}

/// Within `corner`, at least `gap` from its vertex; or else around that.
pub(super) fn in_corner(rect: Rect, corner: Corner, gap: f64) -> Vec<Point> {
    let (inwards, size) = (corner.inwards(), rect.height());
    // A sharp angle has room for its caption only some way in.
    let gaps = (0..12).map(|step| gap + 0.3 * size * f64::from(step));
    let inside = gaps
        .take_while(|gap| *gap < 0.45 * corner.room)
        .flat_map(|gap| {
            let middle = middle_beside(rect, corner.at, inwards, gap);
            [0.0, 0.25, -0.25].map(|aside| middle + inwards.turn_90() * aside * size)
        });
    inside
        .chain(around(rect, corner.at, inwards, gap))
        .collect()
}

/// Inside `shape`, from the nearest to its centre of mass, which may itself be outside; or else around it.
pub(super) fn within(rect: Rect, shape: &Shape) -> Vec<Point> {
    let (centre, bounds, below) = (shape.mass().centre, shape.bounds(), Vec2::new(0.0, 1.0));
    let share = |step: u32| (f64::from(step) + 0.5) / f64::from(ACROSS_SHAPE);
    let spread = (0..ACROSS_SHAPE.pow(2)).map(|step| {
        bounds.origin()
            + (
                bounds.width() * share(step % ACROSS_SHAPE),
                bounds.height() * share(step / ACROSS_SHAPE),
            )
    });
    let mut spread = Vec::from_iter(spread);
    spread.sort_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)));
    let mut places = [
        vec![centre],
        around(rect, centre, below, 0.6 * rect.height()),
        spread,
    ]
    .concat();
    places.retain(|&place| shape.encloses(place));
    places.extend(around(
        rect,
        centre,
        below,
        bounds.size().min_side() / 2.0 + rect.height(),
    ));
    places
}
