//! What a user does to an editor, for tests.

use kurbo::{Point, Rect, Vec2};
use proptest::prelude::*;
use proptest::sample::select;

use super::{Editor, Stacking};
use crate::base::pixel_size::PixelSize;
use crate::paint::model::bucket::{self, Flood};
use crate::paint::model::presets::Preset;
use crate::paint::model::style::{Colour, Restyle};
use crate::paint::model::testing::{any_point, any_restyle};
use crate::paint::model::tools::{Pointer, Tool};
use crate::paint::model::transform::Transformation;

/// The part of the page that the window shows.
pub(crate) const VISIBLE: Rect = Rect::new(0., 0., 400., 300.);

/// The pointer at `point`, at full size.
pub(crate) fn at(point: impl Into<Point>, shift: bool) -> Pointer {
    Pointer {
        at: point.into(),
        pixel: 1.0,
        shift,
    }
}

/// Something that a user does.
#[derive(Clone, Debug)]
pub(crate) enum UserAction {
    Stroke(Tool, Vec<Point>, bool),
    Insert(Preset),
    Transform(Transformation),
    Restyle(Restyle),
    Resize(u32, u32),
    Other(fn(&mut Editor)),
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
        |editor| editor.grid_is_on ^= true,
        |editor| editor.eraser.whole_shapes ^= true,
    ];
    let factor = || prop_oneof![4 => -3.0..3.0, 1 => select(&[0.0, 1e-9, 1e9][..])];
    let path = prop::collection::vec(any_point(), 1..5);
    prop_oneof![
        8 => (select(&Tool::ALL), path, any::<bool>()).prop_map(|(tool, path, shift)| UserAction::Stroke(tool, path, shift)),
        1 => select(&Preset::ALL).prop_map(UserAction::Insert),
        1 => (factor(), factor()).prop_map(|(x, y)| UserAction::Transform(Transformation::Scale(x, y))),
        1 => (-360.0..360.0).prop_map(|degrees| UserAction::Transform(Transformation::Rotate(degrees))),
        2 => any_restyle().prop_map(UserAction::Restyle),
        1 => (1..500u32, 1..500u32).prop_map(|(width, height)| UserAction::Resize(width, height)),
        5 => select(others).prop_map(UserAction::Other),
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
                self.release(at(*path.last().unwrap(), shift));
            }
            UserAction::Insert(preset) => self.insert(preset.figure(), VISIBLE),
            UserAction::Transform(how) => {
                if self.propose_transformation(how).is_ok() {
                    between(self);
                    self.accept();
                }
            }
            UserAction::Restyle(change) => self.restyle(change),
            UserAction::Resize(width, height) => {
                self.set_page_size(PixelSize::new(width, height).unwrap())
            }
            UserAction::Other(action) => action(self),
        }
        between(self);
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
        self.land(&fill, Some(bucket::pour(&fill.drawing, flood, fill.style)));
    }
}
