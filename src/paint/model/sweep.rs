//! The ground that a disc covers as it follows a line: a pass of the eraser, or a pen's ink.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use kurbo::{BezPath, Point, Vec2};

use super::polygon;

/// How many edges stand for half a circle.
const ROUNDNESS: f64 = 16.0;

/// How many steps of the line one contour goes round. Short contours can be left out where they
/// do not show, and untangled one by one.
const STEPS_PER_CONTOUR: usize = 32;

/// What a disc of `radius` covers as its centre follows `points`.
///
/// The contours cross each other and themselves, but all run the same way round, so the non-zero
/// rule fills them rightly. Leaving them tangled keeps the time in step with the line's length.
pub(super) fn outline(points: &[Point], radius: f64) -> BezPath {
    let mut points = points.to_vec();
    points.dedup();
    let starts = (0..points.len().saturating_sub(1).max(1)).step_by(STEPS_PER_CONTOUR);
    let lines = starts.map(|start| &points[start..points.len().min(start + STEPS_PER_CONTOUR + 1)]);
    lines
        .flat_map(|line| polygon::closed(&contour(line, radius)))
        .collect()
}

/// The corners met in going out along one side of `line`, and back along the other.
fn contour(line: &[Point], radius: f64) -> Vec<Point> {
    if let [dot] = line {
        return arc(*dot, radius, 0.0, TAU).skip(1).collect();
    }
    let back = line.iter().rev().skip(1);
    let round_trip = Vec::from_iter(line.iter().chain(back).chain(line.get(1)).copied());
    let mut corners = Vec::new();
    for three in round_trip.windows(3) {
        let (at, arriving, leaving) = (three[1], three[1] - three[0], three[2] - three[1]);
        let side = arriving.atan2() - FRAC_PI_2;
        match arriving.cross(leaving).atan2(arriving.dot(leaving)) {
            // Going straight back could be taken for either turn, and needs the round end.
            turn if turn.abs() > PI - 1e-9 => corners.extend(arc(at, radius, side, PI)),
            turn if turn >= 0.0 => corners.extend(arc(at, radius, side, turn)),
            // On the inside of a bend, going by way of the line keeps short steps from leaving a hole.
            turn => corners.extend([
                at + radius * Vec2::from_angle(side),
                at,
                at + radius * Vec2::from_angle(side + turn),
            ]),
        }
    }
    corners
}

/// Points round `centre`, from the angle `start` and on through `turn`.
fn arc(centre: Point, radius: f64, start: f64, turn: f64) -> impl Iterator<Item = Point> {
    let steps = (turn / PI * ROUNDNESS).ceil();
    (0..=steps as u32).map(move |step| {
        centre + radius * Vec2::from_angle(start + turn * f64::from(step) / steps.max(1.0))
    })
}

#[cfg(test)]
mod tests {
    use kurbo::{Line, ParamCurveNearest, Shape as _};
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::config;
    use crate::paint::model::polygon::Area;
    use crate::paint::model::testing::{any_point, points};

    #[test]
    fn a_sweep_that_doubles_back_covers_its_ground_once() {
        let there_and_back = points(&[(0., 0.), (100., 0.), (20., 0.)]);
        let area = Area::of_path(&outline(&there_and_back, 10.))
            .to_path()
            .area();
        // A band of 100 by 20, and two halves of a regular 32-gon.
        assert!((area.abs() - (2000.0 + 312.145)).abs() < 0.01, "{area}");
    }

    proptest! {
        #![proptest_config(config(100))]

        #[test]
        fn a_sweep_covers_what_is_within_its_radius_of_the_line_and_no_more(
            steps in prop::collection::vec((-6..=6i32, -6..=6i32), 0..80),
            radius in 1.0..60.0f64,
            probes in prop::collection::vec(any_point(), 60),
        ) {
            let mut line = points(&[(150., 150.)]);
            for (x, y) in steps {
                line.push(line[line.len() - 1] + Vec2::new(x.into(), y.into()));
            }
            let swept = outline(&line, radius);
            line.push(line[line.len() - 1]);
            for probe in probes {
                let distance = |pair: &[Point]| Line::new(pair[0], pair[1]).nearest(probe, 0.).distance_sq.sqrt();
                let nearest = line.windows(2).map(distance).fold(f64::MAX, f64::min);
                if (nearest / radius - 1.).abs() > 0.01 {
                    prop_assert_eq!(swept.winding(probe) != 0, nearest < radius);
                }
            }
        }
    }
}
