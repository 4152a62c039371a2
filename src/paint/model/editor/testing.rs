//! What a user does to an editor, for tests.

use kurbo::{Point, Rect, Shape as _, Vec2};
use proptest::prelude::*;
use proptest::sample::select;

use super::{ClickRequest, Editor, Stacking};
use crate::base::pixel_size::PixelSize;
use crate::paint::model::arranging::Arrangement;
use crate::paint::model::brush::{Brush, BrushSetting, Symmetry};
use crate::paint::model::bucket::{self, Flood};
use crate::paint::model::mark_draft::MarkDraft;
use crate::paint::model::marks::MarkKind;
use crate::paint::model::mosaic::Mosaic;
use crate::paint::model::page::PageTurn;
use crate::paint::model::page_setup::{Anchor, PageSetup};
use crate::paint::model::paper::PaperFormat;
use crate::paint::model::plane_setup::{PlaneSetup, Ruling};
use crate::paint::model::presets::Preset;
use crate::paint::model::ruler::LengthUnit;
use crate::paint::model::style::{Colour, Restyle};
use crate::paint::model::testing::{any_point, any_restyle};
use crate::paint::model::text::{Alignment, Lettering, Text};
use crate::paint::model::tool_size::ToolSize;
use crate::paint::model::tools::{Pointer, Tool, Touch};
use crate::paint::model::transform::{Original, Transformation};

/// The part of the page that the window shows.
pub(crate) const VISIBLE: Rect = Rect::new(0., 0., 400., 300.);

/// The pointer at `point`, at full size.
pub(crate) fn at(point: impl Into<Point>, shift: bool) -> Pointer {
    Pointer {
        at: point.into(),
        pixel: 1.0,
        shift,
        vertex: None,
        touch: Touch::default(),
    }
}

/// Something that a user does.
#[derive(Clone, Debug)]
pub(crate) enum UserAction {
    Stroke(Tool, Vec<Point>, bool),
    Insert(Preset),
    Transform(Transformation),
    Restyle(Restyle),
    /// A stroke of the brush, set like this.
    Brush(BrushSetting, Vec<Point>),
    /// A page of this size, with the drawing at an anchor or fitted.
    PageSize(u32, u32, Anchor, bool),
    PageBackground(PaperFormat),
    Resize(u32, u32),
    Turn(PageTurn),
    Type(Point, Option<f64>, Lettering),
    Other(fn(&mut Editor)),
}

/// Any way to set a text.
fn any_lettering() -> impl Strategy<Value = Lettering> {
    let all = (
        select(&["Sans", "Serif"][..]),
        any::<[bool; 3]>(),
        select(&Alignment::ALL),
    );
    all.prop_map(
        |(font, [is_bold, is_italic, has_halo], alignment)| Lettering {
            font: font.to_owned(),
            is_bold,
            is_italic,
            alignment,
            has_halo,
        },
    )
}

/// Anything that a user does.
pub(crate) fn any_action() -> impl Strategy<Value = UserAction> {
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
        Editor::arrange_side_by_side,
        Editor::toggle_clear_white,
        Editor::group,
        Editor::ungroup,
        Editor::lock,
        Editor::unlock_all,
        Editor::toggle_answer,
        Editor::toggle_hidden_answers,
        |editor| editor.arrange(Arrangement::Right),
        |editor| editor.arrange(Arrangement::SpreadDown),
        |editor| editor.rule(Ruling::Cartesian, 10., None),
        |editor| editor.rule(Ruling::Squared, 7., None),
        |editor| editor.mark(&MarkKind::ALL),
        |editor| editor.add_image(Transformation::RotateAbout(30., Point::new(99., 99.))),
        |editor| {
            if editor.can_restore_picture() {
                editor.restore_picture()
            }
        },
        |editor| editor.turn(PageTurn::Left),
        |editor| {
            if editor
                .propose_transformation(Transformation::Scale(2., 2.), Original::Moves)
                .is_ok()
            {
                editor.accept_size(LengthUnit::Millimetre)
            }
        },
        |editor| editor.insert_pictures(editor.drawing().page_picture().cloned(), VISIBLE),
        |editor| editor.eraser.picture_too ^= true,
        |editor| editor.stamp.picture = editor.drawing().page_picture().cloned(),
        |editor| editor.change_page(|page| Some(page.under_stencil(page.page_picture()?.clone()))),
        |editor| editor.grid_is_on ^= true,
        |editor| editor.eraser.whole_shapes ^= true,
    ];
    let factor = || prop_oneof![4 => -3.0..3.0, 1 => select(&[0.0, 1e-9, 1e9][..])];
    let path = prop::collection::vec(any_point(), 1..5);
    let brush = (
        select(&Brush::ALL),
        select(&ToolSize::ALL),
        select(&Symmetry::ALL),
    )
        .prop_map(|(brush, size, symmetry)| BrushSetting {
            brush,
            size,
            symmetry,
        });
    prop_oneof![
        2 => (brush, path.clone()).prop_map(|(setting, path)| UserAction::Brush(setting, path)),
        12 => (select(Vec::from_iter(Tool::all())), path, any::<bool>()).prop_map(|(tool, path, shift)| UserAction::Stroke(tool, path, shift)),
        1 => select(&Preset::ALL).prop_map(UserAction::Insert),
        1 => (factor(), factor()).prop_map(|(x, y)| UserAction::Transform(Transformation::Scale(x, y))),
        1 => (-360.0..360.0).prop_map(|degrees| UserAction::Transform(Transformation::Rotate(degrees))),
        2 => any_restyle().prop_map(UserAction::Restyle),
        1 => (1..500u32, 1..500u32).prop_map(|(width, height)| UserAction::Resize(width, height)),
        1 => (1..500u32, 1..500u32, select(Vec::from_iter(Anchor::all())), any::<bool>())
            .prop_map(|(width, height, anchor, fits)| UserAction::PageSize(width, height, anchor, fits)),
        1 => select(&PaperFormat::ALL).prop_map(UserAction::PageBackground),
        1 => select(&PageTurn::ALL).prop_map(UserAction::Turn),
        1 => (any_point(), prop::option::of(0.0..300.0), any_lettering())
            .prop_map(|(at, width, lettering)| UserAction::Type(at, width, lettering)),
        10 => select(others).prop_map(UserAction::Other),
    ]
}

impl Editor {
    /// Does `action`, and calls `between` at each moment when the window might draw.
    pub(crate) fn perform(&mut self, action: UserAction, mut between: impl FnMut(&mut Self)) {
        match action {
            UserAction::Stroke(tool, path, shift) => {
                if self.tool() != tool {
                    self.set_tool(tool);
                }
                self.press(at(path[0], shift));
                for &point in &path {
                    self.motion(at(point, shift));
                    between(self);
                }
                if let Some(ClickRequest::Pixelate(area)) =
                    self.release(at(*path.last().unwrap(), shift))
                {
                    let mosaic =
                        Mosaic::new(area, 2, vec![Colour::BLACK, Colour::hex(0x99aabb)]).unwrap();
                    self.add_mosaic(mosaic, &self.drawing().clone());
                }
            }
            UserAction::Brush(setting, path) => {
                self.brush = setting;
                return self.perform(UserAction::Stroke(Tool::Brush, path, false), between);
            }
            UserAction::Insert(preset) => self.insert(preset.figure(), VISIBLE),
            UserAction::Transform(how) => {
                if self.propose_transformation(how, Original::Moves).is_ok() {
                    between(self);
                    self.accept();
                }
            }
            UserAction::Restyle(change) => self.restyle(change),
            UserAction::PageSize(width, height, anchor, fits_drawing) => {
                self.change_page(|drawing| {
                    let size = (width.into(), height.into()).into();
                    PageSetup {
                        size,
                        anchor,
                        fits_drawing,
                        ..PageSetup::of(drawing)
                    }
                    .apply(drawing)
                })
            }
            UserAction::PageBackground(paper) => self.change_page(|drawing| {
                PageSetup::of(drawing)
                    .with_paper(paper, drawing)
                    .apply(drawing)
            }),
            UserAction::Resize(width, height) => {
                self.change_page(|drawing| drawing.resized(PixelSize::new(width, height)?))
            }
            UserAction::Turn(turn) => self.change_page(|drawing| drawing.turned(turn)),
            UserAction::Type(at, width, lettering) => {
                self.set_tool(Tool::Text);
                let (text, _) = self.text_to_type(at, width);
                let outline = Rect::from_origin_size(at, (9., 20.)).to_path(0.);
                self.propose_text(Text {
                    words: "I".into(),
                    lettering,
                    outline,
                    ..text
                });
                between(self);
                self.accept();
            }
            UserAction::Other(action) => action(self),
        }
        between(self);
    }

    /// Gives the page this `ruling`, with squares of `side` millimetres.
    pub(crate) fn rule(&mut self, ruling: Ruling, side: f64, is_landscape_a4: Option<bool>) {
        self.change_page(|drawing| {
            PlaneSetup {
                ruling,
                side,
                is_landscape_a4,
                has_question_space: false,
            }
            .apply(drawing)
        });
    }

    /// An editor of a Cartesian A4 with the figure of these `vertices`, which is selected.
    pub(crate) fn of_lesson(vertices: &str) -> Self {
        let mut editor = Self::default();
        editor.rule(Ruling::Cartesian, 10., Some(false));
        editor.set_tool(Tool::Select);
        editor.type_figure(vertices);
        editor
    }

    /// Adds the figure of these `vertices`.
    pub(crate) fn type_figure(&mut self, vertices: &str) {
        self.add([self
            .drawing()
            .shape_of_vertices(vertices, self.pen())
            .unwrap()]);
    }

    /// Marks these `kinds` on the selection.
    pub(crate) fn mark(&mut self, kinds: &[MarkKind]) {
        self.finish();
        let mut draft = MarkDraft::of(self.edited_drawing(), self.selection()).unwrap();
        kinds.iter().for_each(|&kind| draft.show(kind, true));
        if let Ok(shapes) = draft.shapes() {
            self.replace(shapes, None);
        }
    }

    /// Adds the image of the selection under `transformation`, as an answer.
    pub(crate) fn add_image(&mut self, transformation: Transformation) {
        if self
            .propose_transformation(
                transformation,
                Original::Stays {
                    is_image_an_answer: true,
                },
            )
            .is_ok()
        {
            self.accept();
        }
    }

    /// Presses at the start of `path`, and lets go at its end.
    pub(crate) fn stroke(&mut self, path: &[Point], shift: bool) {
        self.perform(
            UserAction::Stroke(self.tool(), path.to_vec(), shift),
            |_| (),
        );
    }

    /// Pours `colour` where the bucket found `flood`.
    pub(crate) fn pour(&mut self, flood: &Flood, colour: Colour) {
        self.ask_for_fill(Point::ZERO, self.style().with(Restyle::Foreground(colour)));
        let fill = self.next_fill().unwrap();
        self.finish_fill(&fill, Some(bucket::pour(&fill.drawing, flood, fill.style)));
    }
}
