//! What holds for every brush.

use kurbo::{Point, Rect, Shape as _};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::testing::config;
use crate::paint::model::editor::Editor;
use crate::paint::model::editor::testing::{UserAction, at};
use crate::paint::model::figure::Figure;
use crate::paint::model::testing::{any_point, points};
use crate::paint::model::tools::{Pointer, Tool, Touch};

/// An editor after one stroke along `path` of `brush` with `symmetry`.
fn brushed(brush: Brush, size: ToolSize, symmetry: Symmetry, path: Vec<Point>) -> Editor {
    let mut editor = Editor::default();
    editor.perform(
        UserAction::Brush(
            BrushSetting {
                brush,
                size,
                symmetry,
            },
            path,
        ),
        |_| (),
    );
    editor
}

/// The first stroke of `editor`.
fn stroke_of(editor: &Editor) -> &BrushStroke {
    match editor.drawing().shapes[0].figure() {
        Figure::Brushed(stroke) => stroke,
        other => unreachable!("{other:?}"),
    }
}

/// The weight that the pen ends with after 40 steps of 10 pixels, each with the touch of its number.
fn last_weight(touch: impl Fn(u32) -> Touch) -> f64 {
    let pointer = |step| Pointer {
        touch: touch(step),
        ..at((10. * f64::from(step), 50.), false)
    };
    let mut editor = Editor::default();
    editor.set_tool(Tool::Brush);
    editor.press(pointer(0));
    (1..40).for_each(|step| editor.motion(pointer(step)));
    editor.release(pointer(40));
    stroke_of(&editor).samples.last().unwrap().weight
}

#[test]
fn the_pen_follows_a_tablets_pressure_whatever_its_speed() {
    for pace in [2, 200] {
        let weights = [0., 0.5, 1.].map(|pressure| {
            last_weight(|step| Touch {
                millis: pace * step,
                pressure: Some(pressure),
            })
        });
        assert_eq!(weights.map(|weight| (weight * 10.).floor()), [1., 5., 10.]);
    }
}

#[test]
fn with_a_mouse_the_pen_is_thin_where_it_is_quick() {
    let [quick, slow] = [3, 200].map(|pace| {
        last_weight(|step| Touch {
            millis: pace * step,
            pressure: None,
        })
    });
    assert!(quick < 0.2 && slow > 0.9, "{quick} {slow}");
}

#[test]
fn a_mirrored_stroke_is_one_object_on_both_sides_of_the_page() {
    let editor = brushed(
        Brush::Marker,
        ToolSize::Small,
        Symmetry::Mirror,
        points(&[(100., 50.), (200., 90.)]),
    );
    let shapes = &editor.drawing().shapes;
    assert_eq!(
        (shapes.len(), shapes[0].bounds()),
        (1, Rect::new(100., 50., 860., 90.))
    );
    assert!(
        shapes[0].is_painted_at((810., 70.).into(), 0.)
            && !shapes[0].is_painted_at((480., 70.).into(), 0.)
    );
}

#[test]
fn a_kaleidoscope_balances_on_the_middle_of_the_page() {
    let editor = brushed(
        Brush::Pen,
        ToolSize::Small,
        Symmetry::Kaleidoscope,
        points(&[(500., 200.), (600., 90.)]),
    );
    let shape = &editor.drawing().shapes[0];
    assert_eq!(
        (shape.parts().count(), shape.mass().centre.round()),
        (12, Point::new(480., 260.))
    );
}

#[test]
fn one_click_of_any_brush_leaves_paint() {
    for brush in Brush::ALL {
        let editor = brushed(
            brush,
            ToolSize::Small,
            Symmetry::Single,
            points(&[(50., 50.)]),
        );
        let area: f64 = stroke_of(&editor)
            .dabs(0..1)
            .iter()
            .map(|dab| dab.area.area())
            .sum();
        assert!(area > 10., "{brush:?}: {area}");
    }
}

#[test]
fn a_seed_gives_the_same_specks_in_every_release() {
    let editor = brushed(
        Brush::Spray,
        ToolSize::Medium,
        Symmetry::Single,
        points(&[(50., 50.), (90., 50.)]),
    );
    let area = &stroke_of(&editor).dabs(3..4)[0].area;
    assert_eq!(
        area.bounding_box().scale_from_origin(10.).round(),
        Rect::new(490., 331., 795., 671.)
    );
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn paint_stays_within_its_bounds_and_later_samples_never_change_it(
        brush in select(&Brush::ALL),
        size in select(&ToolSize::ALL),
        path in prop::collection::vec(any_point(), 1..4),
    ) {
        let editor = brushed(brush, size, Symmetry::Single, path);
        let stroke = stroke_of(&editor);
        for index in 0..stroke.samples.len() {
            let (one, so_far) = (index..index + 1, BrushStroke { samples: stroke.samples.take(index + 1), ..stroke.clone() });
            let dabs = stroke.dabs(one.clone());
            prop_assert_eq!(&dabs, &so_far.dabs(one.clone()));
            let bounds = stroke.bounds_of(one).inflate(0.2, 0.2);
            prop_assert!(dabs.iter().all(|dab| bounds.contains_rect(dab.area.bounding_box())));
        }
    }
}
