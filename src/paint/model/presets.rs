//! The ready-made shapes of the menu, each about 100 units across.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Vec2};

use super::figure::Figure;
use super::polygon::{self, Area};

/// A ready-made shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Triangle,
    Rhombus,
    Pentagon,
    Hexagon,
    RightArrow,
    LeftArrow,
    UpArrow,
    DownArrow,
    FourPointedStar,
    FivePointedStar,
    House,
    Car,
}

impl Preset {
    pub(crate) const ALL: [Self; 12] = [
        Self::Triangle,
        Self::Rhombus,
        Self::Pentagon,
        Self::Hexagon,
        Self::RightArrow,
        Self::LeftArrow,
        Self::UpArrow,
        Self::DownArrow,
        Self::FourPointedStar,
        Self::FivePointedStar,
        Self::House,
        Self::Car,
    ];

    /// Its geometry.
    pub(crate) fn figure(self) -> Figure {
        match self {
            Self::Triangle => radial(3, &[58.0]),
            Self::Rhombus => radial(4, &[50.0, 34.0]),
            Self::Pentagon => radial(5, &[52.0]),
            Self::Hexagon => radial(6, &[52.0]),
            Self::RightArrow => arrow(Vec2::new(1.0, 0.0)),
            Self::LeftArrow => arrow(Vec2::new(-1.0, 0.0)),
            Self::UpArrow => arrow(Vec2::new(0.0, -1.0)),
            Self::DownArrow => arrow(Vec2::new(0.0, 1.0)),
            Self::FourPointedStar => radial(8, &[52.0, 17.0]),
            // This inner radius lines the edges up, as in a pentagram.
            Self::FivePointedStar => radial(10, &[55.0, 21.008]),
            Self::House => house(),
            Self::Car => car(),
        }
    }
}

/// A letter as a closed shape. A font's strokes may overlap, which an outline would show.
pub(crate) fn letter(glyph: &BezPath) -> Figure {
    Figure::Compound(vec![Area::of_path(glyph).to_path()])
}

/// A polygon with a vertex straight up, and the others evenly around at `radii` in turn.
fn radial(vertices: u32, radii: &[f64]) -> Figure {
    let vertex = |(index, &radius): (u32, &f64)| {
        let angle = TAU * f64::from(index) / f64::from(vertices) - FRAC_PI_2;
        (radius * Vec2::from_angle(angle)).to_point()
    };
    Figure::Polygon(
        (0..vertices)
            .zip(radii.iter().cycle())
            .map(vertex)
            .collect(),
    )
}

/// A block arrow that points along `ahead`.
fn arrow(ahead: Vec2) -> Figure {
    let outline = [
        (50., 0.),
        (8., 38.),
        (8., 17.),
        (-50., 17.),
        (-50., -17.),
        (8., -17.),
        (8., -38.),
    ];
    let vertex =
        |(along, across): (f64, f64)| (along * ahead + across * ahead.turn_90()).to_point();
    Figure::Polygon(outline.map(vertex).to_vec())
}

/// The closed path through `corners`.
fn part(corners: &[(f64, f64)]) -> BezPath {
    polygon::closed(
        &corners
            .iter()
            .map(|&corner| Point::from(corner))
            .collect::<Vec<_>>(),
    )
}

/// `outer` with `holes` cut out, whichever way round each was drawn.
///
/// No two parts of a preset overlap, so it looks right with no fill and the bucket can colour each.
fn pierced(mut outer: BezPath, holes: &[BezPath]) -> BezPath {
    let sense = outer.area().signum();
    for hole in holes {
        let same_way = hole.area().signum() == sense;
        outer.extend(if same_way {
            hole.reverse_subpaths()
        } else {
            hole.clone()
        });
    }
    outer
}

/// A house with a roof, a chimney, a door and two windows of four panes.
fn house() -> Figure {
    let square = |x: f64, y: f64, side: f64| Rect::new(x, y, x + side, y + side).to_path(0.0);
    let roof = part(&[(-60., -8.), (0., -53.), (60., -8.)]);
    let chimney = part(&[(24., -35.), (24., -50.), (36., -50.), (36., -26.)]);
    let door = part(&[(-11., 50.), (-11., 10.), (11., 10.), (11., 50.)]);
    let wall = part(&[
        (-48., -8.),
        (48., -8.),
        (48., 50.),
        (11., 50.),
        (11., 10.),
        (-11., 10.),
        (-11., 50.),
        (-48., 50.),
    ]);
    let windows = [-40., 19.];
    let frames = windows.map(|x| square(x, 6., 21.));
    let mut parts = vec![pierced(wall, &frames), roof, chimney, door];
    for x in windows {
        let panes = [(0., 0.), (10.5, 0.), (0., 10.5), (10.5, 10.5)];
        parts.extend(panes.map(|(across, down)| square(x + across, 6. + down, 10.5)));
    }
    Figure::Compound(parts)
}

/// A car with two windows and two wheels.
fn car() -> Figure {
    const WHEEL: f64 = 14.0;
    let axles = [Point::new(42., 20.), Point::new(-40., 20.)];
    let mut body = BezPath::new();
    body.move_to((-70., 20.));
    body.line_to((-70., 2.));
    body.curve_to((-70., -6.), (-64., -9.), (-54., -9.));
    body.curve_to((-46., -26.), (-40., -35.), (-24., -35.));
    body.line_to((6., -35.));
    body.curve_to((20., -35.), (28., -22.), (37., -9.));
    body.curve_to((58., -7.), (72., -3.), (72., 9.));
    body.line_to((72., 20.));
    for axle in axles {
        body.line_to(axle + Vec2::new(WHEEL, 0.));
        body.extend(kurbo::Arc::new(axle, (WHEEL, WHEEL), 0., -TAU / 2., 0.).append_iter(1e-3));
    }
    body.close_path();

    let windows = [
        part(&[(-43., -9.), (-31., -28.), (-12., -28.), (-12., -9.)]),
        part(&[(-5., -9.), (-5., -28.), (12., -28.), (27., -9.)]),
    ];
    let mut parts = vec![pierced(body, &windows)];
    parts.extend(windows);
    for axle in axles {
        let [tyre, hub] = [WHEEL, 6.].map(|radius| Circle::new(axle, radius).to_path(1e-3));
        parts.extend([pierced(tyre, std::slice::from_ref(&hub)), hub]);
    }
    Figure::Compound(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::testing::shape;

    #[test]
    fn each_arrow_points_its_way() {
        let tip = |preset: Preset| preset.figure().vertices()[0];
        assert_eq!(tip(Preset::RightArrow), Point::new(50., 0.));
        assert_eq!(tip(Preset::LeftArrow), Point::new(-50., 0.));
        assert_eq!(tip(Preset::UpArrow), Point::new(0., -50.));
        assert_eq!(tip(Preset::DownArrow), Point::new(0., 50.));
    }

    #[test]
    fn no_two_parts_of_a_preset_overlap() {
        for preset in Preset::ALL {
            let parts: f64 = preset
                .figure()
                .parts()
                .iter()
                .map(|part| part.area().abs())
                .sum();
            let whole = shape(preset.figure()).area().unwrap();
            assert!((parts / whole - 1.0).abs() < 1e-3, "{preset:?}");
        }
    }
}
