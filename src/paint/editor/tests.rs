//! The editor's rules, tried through the calls that the window makes.

use kurbo::{Point, Rect, Shape as _, Vec2};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::paint::figure::Figure;
use crate::paint::format;
use crate::paint::picture::{Picture, PixelSize};
use crate::paint::presets::Preset;
use crate::paint::style::Colour;
use crate::paint::testing::{
    any_point, any_restyle, assert_near, config, drawing, line, points, square,
};
use crate::paint::text::Text;
use crate::paint::tools::Pointer;
use crate::paint::transform::Transformation;

const VISIBLE: Rect = Rect::new(0., 0., 400., 300.);
const RED: Colour = Colour::hex(0xff0000);

/// The pointer at `point`, at full size.
fn at(point: impl Into<Point>, shift: bool) -> Pointer {
    Pointer {
        at: point.into(),
        pixel: 1.0,
        shift,
    }
}

impl Editor {
    /// An editor of `shapes`, with `tool` in hand.
    fn with(tool: Tool, shapes: impl IntoIterator<Item = Shape>) -> Self {
        let mut editor = Self::new(Arc::new(drawing(shapes)));
        editor.set_tool(tool);
        editor
    }

    /// Presses at the start of `path`, and lets go at its end.
    fn stroke(&mut self, path: &[Point], shift: bool) {
        self.press(at(path[0], shift));
        path.iter().for_each(|&point| self.motion(at(point, shift)));
        self.release(at(*path.last().unwrap(), shift));
    }

    /// Drags along `path` without Shift.
    fn drag(&mut self, path: &[(f64, f64)]) {
        self.stroke(&points(path), false);
    }

    /// Clicks each of `places`.
    fn clicks(&mut self, places: &[(f64, f64)]) {
        places.iter().for_each(|&place| self.drag(&[place]));
    }

    /// What the shapes are, from the bottom.
    fn figures(&self) -> Vec<Figure> {
        self.drawing()
            .shapes
            .iter()
            .map(|shape| shape.figure().clone())
            .collect()
    }

    /// The box around a shape, to the nearest pixel.
    fn bounds(&self, index: usize) -> Rect {
        self.drawing().shapes[index].bounds().round()
    }
}

#[test]
fn a_drag_and_two_clicks_make_the_same_shape_and_select_it() {
    for tool in [Tool::Line, Tool::Ellipse, Tool::Rectangle] {
        let (mut dragged, mut clicked) = (Editor::with(tool, []), Editor::with(tool, []));
        dragged.drag(&[(10., 10.), (50., 30.)]);
        clicked.clicks(&[(10., 10.), (50., 30.)]);
        assert_eq!(dragged.figures(), clicked.figures());
        assert_eq!(dragged.bounds(0), Rect::new(10., 10., 50., 30.));
        assert_eq!(*dragged.selection(), [0].into());
    }
}

#[test]
fn a_curve_is_a_line_and_two_bends() {
    let mut editor = Editor::with(Tool::Curve, []);
    editor.drag(&[(0., 0.), (90., 0.)]);
    assert_eq!(editor.prompt(), Prompt::FirstBend);
    editor.clicks(&[(30., 40.), (60., -40.)]);
    let expected = [(0., 0.), (30., 40.), (60., -40.), (90., 0.)].map(Point::from);
    assert_eq!(editor.figures(), [Figure::Curve(expected)]);
}

#[test]
fn a_polygon_closes_by_double_click_by_enter_or_on_its_first_vertex() {
    let corners = [(0., 0.), (90., 0.), (0., 60.)];
    let closings: [fn(&mut Editor); 3] = [
        |e| e.clicks(&[(1., 61.)]),
        Editor::finish,
        |e| e.clicks(&[(4., 3.)]),
    ];
    for close in closings {
        let mut editor = Editor::with(Tool::Polygon, []);
        editor.clicks(&corners);
        close(&mut editor);
        assert_eq!(editor.figures(), [Figure::Polygon(points(&corners))]);
    }
}

#[test]
fn escape_and_undo_drop_only_what_is_in_the_making() {
    for stop in [Editor::cancel, Editor::undo] {
        let mut editor = Editor::with(Tool::Polygon, []);
        editor.clicks(&[
            (0., 0.),
            (90., 0.),
            (0., 60.),
            (0., 0.),
            (200., 0.),
            (300., 0.),
            (200., 60.),
        ]);
        stop(&mut editor);
        assert_eq!((editor.figures().len(), editor.is_busy()), (1, false));
    }
}

#[test]
fn shift_makes_a_square_and_the_grid_takes_the_corners() {
    let mut editor = Editor::with(Tool::Rectangle, []);
    editor.stroke(&points(&[(10., 10.), (50., 30.)]), true);
    editor.grid_is_on = true;
    editor.drag(&[(13., 27.), (69., 92.)]);
    assert_eq!(
        [editor.bounds(0), editor.bounds(1)],
        [
            Rect::new(10., 10., 50., 50.),
            Rect::new(20., 20., 60., 100.)
        ]
    );
}

#[test]
fn an_advanced_shape_comes_selected_in_the_middle_of_what_shows() {
    for preset in Preset::ALL {
        let mut editor = Editor::default();
        editor.insert(preset.figure(), VISIBLE + Vec2::new(300., 100.));
        assert_near(editor.selected()[0].bounds().center(), (500., 250.));
    }
}

#[test]
fn with_a_drawing_tool_a_new_style_is_for_the_next_shape_alone() {
    let changes = [
        Restyle::Foreground(RED),
        Restyle::Background(Some(RED)),
        Restyle::Width(9.),
        Restyle::Opacity(0.5),
    ];
    for tool in [
        Tool::Pencil,
        Tool::Line,
        Tool::Curve,
        Tool::Ellipse,
        Tool::Rectangle,
        Tool::Polygon,
    ] {
        for change in changes {
            let mut editor = Editor::with(tool, []);
            let draw = |editor: &mut Editor| {
                editor.drag(&[(0., 0.), (50., 50.)]);
                editor.finish();
            };
            draw(&mut editor);
            editor.restyle(change);
            assert_eq!(editor.style(), Style::default().with(change));
            draw(&mut editor);
            let styles: Vec<_> = editor
                .drawing()
                .shapes
                .iter()
                .map(|shape| shape.style())
                .collect();
            assert_eq!(
                styles,
                [Style::default(), Style::default().with(change)],
                "{tool:?}"
            );
        }
    }
}

#[test]
fn the_eyedropper_restyles_the_selection_only_if_it_came_from_select() {
    for (tool, expected) in [(Tool::Select, RED), (Tool::Line, Colour::BLACK)] {
        let mut editor = Editor::with(Tool::Line, []);
        editor.drag(&[(0., 0.), (50., 50.)]);
        if tool == Tool::Select {
            editor.set_tool(tool);
        }
        editor.set_tool(Tool::Eyedropper);
        editor.clicks(&[(200., 200.)]);
        editor.take_colour(Restyle::Foreground(RED));
        assert_eq!(editor.selected()[0].style().foreground, expected);
        assert_eq!(editor.tool(), tool);
    }
}

/// A text of one letter.
fn letter() -> Text {
    Text {
        words: "I".into(),
        size: 28.,
        origin: Point::ORIGIN,
        outline: Rect::new(0., 0., 5., 20.).to_path(0.),
        emoji: Vec::new(),
    }
}

#[test]
fn a_discarded_text_comes_back_with_undo() {
    let mut editor = Editor::with(Tool::Text, []);
    editor.propose_text(letter());
    editor.discard_text();
    assert_eq!(editor.figures(), []);
    editor.undo();
    assert_eq!(editor.figures(), [Figure::Text(letter())]);
}

#[test]
fn a_second_advanced_shape_does_not_hide_behind_the_first() {
    let mut editor = Editor::default();
    (0..2).for_each(|_| editor.insert(Preset::House.figure(), VISIBLE));
    assert_eq!(editor.bounds(1), editor.bounds(0) + Vec2::splat(20.));
}

#[test]
fn a_text_takes_a_new_colour_only_while_it_is_being_typed() {
    let text = letter();
    let mut editor = Editor::with(Tool::Text, []);
    editor.propose_text(text.clone());
    editor.accept();
    editor.restyle(Restyle::Foreground(Colour::WHITE));
    assert_eq!(editor.selected()[0].style().foreground, Colour::BLACK);
    editor.propose_text(text);
    assert_eq!(editor.prompt(), Prompt::Typing);
    editor.restyle(Restyle::Foreground(RED));
    editor.accept();
    assert_eq!(editor.selected()[0].style().foreground, RED);
}

#[test]
fn a_press_that_never_ends_changes_nothing_whatever_the_tool() {
    for tool in Tool::ALL {
        for break_off in [Editor::withdraw_press, Editor::abandon_gesture] {
            let mut editor = Editor::with(tool, [square(0., 0., 100.)]);
            editor.press(at((0., 50.), false));
            editor.motion(at((60., 80.), false));
            break_off(&mut editor);
            assert_eq!(editor.release(at((70., 90.), false)), None, "{tool:?}");
            assert!(
                !editor.can_undo() && editor.selection().is_empty(),
                "{tool:?}"
            );
        }
    }
}

#[test]
fn a_pinch_between_vertices_keeps_the_polygon_and_a_right_click_drops_it() {
    let corners = [(0., 0.), (90., 0.), (0., 60.)];
    let breaks: [(fn(&mut Editor), _); 2] = [
        (
            Editor::withdraw_press,
            vec![Figure::Polygon(points(&corners))],
        ),
        (Editor::abandon_gesture, vec![]),
    ];
    for (break_off, left) in breaks {
        let mut editor = Editor::with(Tool::Polygon, []);
        editor.clicks(&corners);
        editor.press(at((200., 200.), false));
        break_off(&mut editor);
        editor.finish();
        assert_eq!(editor.figures(), left);
    }
}

#[test]
fn the_bucket_pours_where_the_button_went_down() {
    let mut editor = Editor::with(Tool::Bucket, []);
    editor.press(at((10., 10.), false));
    assert_eq!(
        editor.release(at((14., 12.), false)),
        Some(Request::Fill((10., 10.).into()))
    );
}

#[test]
fn click_shift_click_and_rubber_band_select() {
    let mut editor = Editor::with(Tool::Select, [0., 100., 200.].map(|x| square(x, 100., 40.)));
    editor.clicks(&[(20., 120.)]);
    editor.stroke(&points(&[(220., 120.)]), true);
    assert_eq!(*editor.selection(), [0, 2].into());
    editor.stroke(&points(&[(20., 120.)]), true);
    assert_eq!(*editor.selection(), [2].into());
    editor.drag(&[(-30., 20.), (210., 190.)]);
    assert_eq!(*editor.selection(), [0, 1].into());
    assert!(!editor.can_undo());
}

#[test]
fn handles_move_scale_and_turn_about_the_centre_of_mass() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 100.)]);
    editor.drag(&[(50., 50.), (150., 150.)]);
    assert_eq!(editor.bounds(0), Rect::new(100., 100., 200., 200.));
    editor.drag(&[(213., 150.), (233., 150.)]);
    assert_eq!(editor.bounds(0), Rect::new(80., 100., 220., 200.));
    editor.drag(&[(150., 62.), (0., 150.)]);
    assert_eq!(editor.bounds(0), Rect::new(100., 80., 200., 220.));
}

#[test]
fn a_vertex_of_a_turned_shape_goes_where_it_is_dragged() {
    let mut editor = Editor::with(Tool::Select, [line((0., 50.), (100., 50.))]);
    editor.select_all();
    editor
        .propose_transformation(Transformation::Rotate(90.))
        .unwrap();
    editor.accept();
    editor.drag(&[(50., 0.), (80., 10.)]);
    assert_near(editor.selected()[0].vertices().last().unwrap(), (80., 10.));
}

#[test]
fn a_run_of_nudges_is_one_step() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 10.)]);
    editor.select_all();
    (0..5).for_each(|_| editor.nudge(Vec2::new(1., 0.)));
    assert_eq!(editor.bounds(0).x0, 5.);
    editor.undo();
    assert_eq!((editor.bounds(0).x0, editor.can_undo()), (0., false));
}

#[test]
fn raising_and_lowering_pass_the_next_shape_that_overlaps() {
    let mut editor = Editor::with(Tool::Select, [0., 200., 5., 8.].map(|x| square(x, 0., 20.)));
    let order = |editor: &Editor| [0, 1, 2, 3].map(|index| editor.bounds(index).x0);
    editor.select_next(Stacking::Raise);
    editor.restack(Stacking::Raise);
    assert_eq!(order(&editor), [200., 5., 0., 8.]);
    editor.restack(Stacking::Lower);
    assert_eq!(order(&editor), [200., 0., 5., 8.]);
}

#[test]
fn a_copy_never_lies_exactly_on_another() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 50.)]);
    let copied = vec![editor.drawing().shapes[0].clone()];
    (0..2).for_each(|_| editor.paste(&copied, VISIBLE));
    assert_eq!(
        [0, 1, 2].map(|index| editor.bounds(index).x0),
        [0., 20., 40.]
    );
}

#[test]
fn the_eraser_rubs_only_what_it_passes_and_later_shapes_are_whole() {
    let mut editor = Editor::with(
        Tool::Eraser,
        [line((0., 50.), (100., 50.)), square(300., 0., 10.)],
    );
    editor.drag(&[(50., 0.), (50., 100.)]);
    editor.set_tool(Tool::Line);
    editor.drag(&[(0., 60.), (100., 60.)]);
    let gaps: Vec<_> = editor
        .drawing()
        .shapes
        .iter()
        .map(|shape| shape.gaps().len())
        .collect();
    assert_eq!(gaps, [1, 0, 0]);
}

#[test]
fn the_eraser_takes_away_what_it_covers_or_in_whole_mode_touches() {
    for (whole_shapes, left) in [(false, 1), (true, 0)] {
        let mut editor = Editor::with(
            Tool::Eraser,
            [line((0., 50.), (100., 50.)), square(48., 10., 4.)],
        );
        editor.eraser.whole_shapes = whole_shapes;
        editor.drag(&[(50., 0.), (50., 100.)]);
        assert_eq!(editor.figures().len(), left);
    }
}

#[test]
fn what_stands_still_is_the_same_drawing_throughout_a_drag() {
    let mut editor = Editor::with(Tool::Select, [square(0., 0., 50.), square(100., 0., 50.)]);
    editor.press(at((25., 25.), false));
    let mut still = [40., 60.].map(|x| {
        editor.motion(at((x, 25.), false));
        editor.scene().still
    });
    assert!(Arc::ptr_eq(&still[0], &still[1]));
    assert_eq!(Arc::make_mut(&mut still[0]).shapes.len(), 1);
}

#[test]
fn a_photo_pasted_as_the_page_gets_the_pen_of_an_opened_one() {
    let photo = Arc::new(Picture {
        bytes: Vec::new(),
        size: PixelSize::new(6000, 4000).unwrap(),
    });
    let mut editor = Editor::default();
    editor.insert_picture(photo, VISIBLE);
    assert_eq!((editor.style().width, editor.text_size), (21., 196.));
}

#[test]
fn a_crop_that_keeps_the_whole_page_is_no_change() {
    let mut editor = Editor::with(Tool::Crop, [square(0., 0., 50.)]);
    editor.drag(&[(-10., -10.), (2000., 2000.)]);
    assert!(!editor.can_undo());
}

/// Something that a user does.
#[derive(Clone, Debug)]
enum Deed {
    Stroke(Tool, Vec<Point>, bool),
    Insert(Preset),
    Transform(Transformation),
    Restyle(Restyle),
    Resize(u32, u32),
    Other(fn(&mut Editor)),
}

/// Anything that a user does.
fn any_deed() -> impl Strategy<Value = Deed> {
    let others: Vec<fn(&mut Editor)> = vec![
        Editor::delete,
        Editor::select_all,
        Editor::cancel,
        Editor::undo,
        Editor::redo,
        |editor| editor.duplicate(VISIBLE),
        |editor| editor.nudge(Vec2::new(1., -1.)),
        |editor| editor.restack(Stacking::Raise),
        |editor| editor.restack(Stacking::Lower),
        |editor| editor.select_next(Stacking::Lower),
        |editor| editor.grid_is_on ^= true,
        |editor| editor.eraser.whole_shapes ^= true,
    ];
    let factor = || prop_oneof![4 => -3.0..3.0, 1 => select(&[0.0, 1e-9, 1e9][..])];
    let path = prop::collection::vec(any_point(), 1..5);
    prop_oneof![
        8 => (select(&Tool::ALL), path, any::<bool>()).prop_map(|(tool, path, shift)| Deed::Stroke(tool, path, shift)),
        1 => select(&Preset::ALL).prop_map(Deed::Insert),
        1 => (factor(), factor()).prop_map(|(x, y)| Deed::Transform(Transformation::Scale(x, y))),
        1 => (-360.0..360.0).prop_map(|degrees| Deed::Transform(Transformation::Rotate(degrees))),
        2 => any_restyle().prop_map(Deed::Restyle),
        1 => (1..500u32, 1..500u32).prop_map(|(width, height)| Deed::Resize(width, height)),
        5 => select(others).prop_map(Deed::Other),
    ]
}

/// A new editor after `deeds`.
fn after(deeds: Vec<Deed>) -> Editor {
    let mut editor = Editor::default();
    for deed in deeds {
        match deed {
            Deed::Stroke(tool, path, shift) => {
                if editor.tool() != tool {
                    editor.set_tool(tool);
                }
                editor.stroke(&path, shift);
            }
            Deed::Insert(preset) => editor.insert(preset.figure(), VISIBLE),
            Deed::Transform(how) => editor
                .propose_transformation(how)
                .map_or((), |()| editor.accept()),
            Deed::Restyle(change) => editor.restyle(change),
            Deed::Resize(width, height) => {
                editor.set_page_size(PixelSize::new(width, height).unwrap())
            }
            Deed::Other(deed) => deed(&mut editor),
        }
        editor.scene();
    }
    editor.finish();
    editor
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_edits_undone_give_the_first_drawing_and_redone_the_last(deeds in prop::collection::vec(any_deed(), 1..30)) {
        let mut editor = after(deeds);
        let (last, mut steps) = (Drawing::clone(editor.drawing()), 0);
        while editor.can_undo() {
            editor.undo();
            steps += 1;
        }
        prop_assert_eq!(&**editor.drawing(), &Drawing::default());
        (0..steps).for_each(|_| editor.redo());
        prop_assert_eq!(&**editor.drawing(), &last);
    }

    #[test]
    fn saving_and_opening_any_drawing_changes_nothing(deeds in prop::collection::vec(any_deed(), 1..30)) {
        let editor = after(deeds);
        let opened = format::read(&format::write(editor.drawing()).unwrap()).unwrap();
        prop_assert_eq!(&opened.drawing, &**editor.drawing());
    }
}

#[test]
fn a_selected_outline_is_dragged_by_its_inside_and_not_the_sky_behind_it() {
    let mut editor = Editor::with(
        Tool::Select,
        [square(0., 0., 300.), square(100., 100., 80.)],
    );
    editor.clicks(&[(0., 30.)]);
    editor.restyle(Restyle::Background(Some(RED)));
    editor.cancel();
    editor.clicks(&[(100., 120.)]);
    editor.drag(&[(130., 130.), (150., 130.)]);
    assert_eq!(editor.bounds(0), Rect::new(0., 0., 300., 300.));
    assert_eq!(editor.bounds(1), Rect::new(120., 100., 200., 180.));
}
