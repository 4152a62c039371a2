//! What the editor does to pictures, and to the page as a whole.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Rect};

use super::Editor;
use super::notice::Notice;
use super::state::{EditorState, Floating};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::lifting::{self, Catch};
use crate::paint::model::mosaic::Mosaic;
use crate::paint::model::page::PageTurn;
use crate::paint::model::picture::Picture;
use crate::paint::model::ruler::LengthUnit;
use crate::paint::model::shape::Shape;
use crate::paint::model::side_by_side;
use crate::paint::model::stack::{ShapeEntry, ShapeIds};
use crate::paint::model::style::{Restyle, Style};
use crate::paint::model::tools::{Preview, Tool};
use crate::paint::model::transform::Original;

/// The most of the view's width or height that a new picture takes.
const NEW_PICTURE_SHARE: f64 = 0.8;

impl Editor {
    /// Makes the drawing what `change` gives for it, or says that this is out of range.
    pub(crate) fn change_page(&mut self, change: impl FnOnce(&Drawing) -> Option<Drawing>) {
        self.finish();
        self.put_part_back();
        match change(self.drawing()) {
            Some(drawing) if drawing == **self.drawing() => {}
            Some(drawing) => self.commit(drawing, self.selection().clone(), None),
            None => self.notice = Some(Notice::OutOfRange),
        }
    }

    /// Adds what is `pasted`, within `visible`: its picture if it has one, or else its shapes.
    pub(crate) fn paste_drawing(&mut self, pasted: &Drawing, visible: Rect) {
        match pasted.backdrop {
            Some(_) => self.paste_picture(pasted, visible),
            None => self.paste(&Vec::from_iter(pasted.shapes.clone()), visible),
        }
    }

    /// Adds the picture that is `pasted`: as the page if that is blank and of no chosen size, or
    /// else as a shape within `visible`.
    pub(crate) fn paste_picture(&mut self, pasted: &Drawing, visible: Rect) {
        self.set_tool(Tool::Select);
        if self.drawing().is_blank() && !self.drawing().is_measured() {
            self.commit(pasted.clone(), ShapeIds::new(), None);
        } else {
            self.insert_pictures(pasted.page_picture().cloned(), visible);
        }
    }

    /// Puts the stencil `lines` in place of the `line_art` that they were traced from.
    pub(crate) fn take_lines(&mut self, line_art: &Drawing, lines: Arc<Picture>) {
        self.set_tool(Tool::Brush);
        if let Some(traced) = self.drawing().traced(line_art, lines) {
            self.commit(traced, ShapeIds::new(), None);
        }
    }

    /// Adds `pictures` as shapes: one in the middle of `visible`, and several side by side.
    pub(crate) fn insert_pictures(
        &mut self,
        pictures: impl IntoIterator<Item = Arc<Picture>>,
        visible: Rect,
    ) {
        self.set_tool(Tool::Select);
        let mut drawing = Drawing::clone(self.drawing());
        let shapes = pictures
            .into_iter()
            .map(|picture| Arc::new(fitted(picture, visible)));
        let added = ShapeIds::from_iter(shapes.map(|shape| drawing.shapes.push(shape)));
        match added.len() {
            0 => {}
            1 => self.commit(drawing, added, None),
            _ => match side_by_side::arrange(&drawing, &added) {
                Some(row) => self.commit(row, ShapeIds::new(), None),
                None => self.notice = Some(Notice::OutOfRange),
            },
        }
    }

    /// Lays the selected pictures side by side, or else all of them.
    pub(crate) fn arrange_side_by_side(&mut self) {
        self.finish();
        match side_by_side::arrange(self.edited_drawing(), self.selection()) {
            Some(drawing) => self.commit(drawing, ShapeIds::new(), None),
            None => self.notice = Some(Notice::NoRow),
        }
    }

    /// Hides what is under `mosaic`, which was made of the drawing `source` a moment ago.
    ///
    /// Each picture there takes it for its own, so that no move uncovers what it hides. Over other
    /// shapes it is a shape as well.
    pub(crate) fn add_mosaic(&mut self, mosaic: Mosaic, source: &Drawing) {
        let mut drawing = Drawing::clone(self.drawing());
        let movement = drawing
            .movement_since(source)
            .filter(|_| !drawing.has_page_of(source));
        let to_page = movement.unwrap_or_default();
        let cover =
            Shape::new(Figure::Mosaic(mosaic.clone()), Style::default()).transformed(to_page);
        let (mosaic, area) = (Arc::new(mosaic), cover.bounds());
        let is_picture = |shape: &Shape| shape.figure().picture().is_some();
        let is_under = |shape: &Shape| shape.painted_bounds().overlaps(area);
        let hide = |shape: &Arc<Shape>| match is_picture(shape) && is_under(shape) {
            true => Arc::new(shape.hidden_by(mosaic.clone(), to_page)),
            false => shape.clone(),
        };
        drawing.backdrop = drawing.backdrop.as_ref().map(hide);
        drawing = drawing.map_shapes(hide);
        if drawing
            .topmost(|shape| is_under(shape) && !is_picture(shape))
            .is_some()
        {
            drawing.shapes.push(Arc::new(cover));
        }
        if drawing != **self.drawing() {
            self.commit(drawing, ShapeIds::new(), None);
        }
    }

    /// Whether [`restore_picture`](Self::restore_picture) would do anything.
    pub(crate) fn can_restore_picture(&self) -> bool {
        self.drawing().has_hidden_picture() || self.retouched_selection().next().is_some()
    }

    /// Shows all of the selected inserted pictures again, or else all of the page's own.
    pub(crate) fn restore_picture(&mut self) {
        let restored = Vec::from_iter(
            self.retouched_selection()
                .map(|(id, shape)| (*id, Arc::new(shape.unretouched()))),
        );
        if restored.is_empty() {
            self.change_page(Drawing::with_whole_picture);
        } else {
            self.replace(restored, None);
        }
    }

    /// The selected inserted pictures of which something is erased or hidden.
    fn retouched_selection(&self) -> impl Iterator<Item = &ShapeEntry> {
        self.selected_pictures().filter(|(_, shape)| {
            matches!(shape.figure(), Figure::Picture(_)) && shape.is_retouched()
        })
    }

    /// Whether the white of the selected pictures is see-through; `None` if none is selected.
    pub(crate) fn has_clear_white(&self) -> Option<bool> {
        self.selected_pictures()
            .next()
            .map(|(_, shape)| shape.style().has_clear_white)
    }

    /// Makes the white of the selected pictures see-through, or white again.
    pub(crate) fn toggle_clear_white(&mut self) {
        self.finish();
        let change = Restyle::ClearWhite(self.has_clear_white() == Some(false));
        let changed = self
            .selected_pictures()
            .map(|(id, shape)| (*id, Arc::new(shape.restyled(change))));
        self.replace(changed.collect(), None);
    }

    /// The selected pictures, and parts of pictures.
    fn selected_pictures(&self) -> impl Iterator<Item = &ShapeEntry> {
        self.state().selected_pictures().iter()
    }

    /// Whether the user has taken hold of something with Select, which a button then means.
    pub(crate) fn holds_selection(&self) -> bool {
        self.tool == Tool::Select && !self.selection().is_empty()
    }

    /// Turns what the user [holds](Self::holds_selection), or else the whole page.
    pub(crate) fn turn(&mut self, turn: PageTurn) {
        self.finish();
        if !self.holds_selection() {
            self.change_page(|drawing| drawing.turned(turn));
        } else if self
            .propose_transformation(turn.into(), Original::Moves)
            .is_ok()
        {
            self.accept();
        }
    }

    /// Accepts a size that was typed in `unit`. One of paper becomes the page's in the same step,
    /// or the size would mean nothing there.
    pub(crate) fn accept_size(&mut self, unit: LengthUnit) {
        let before = self.drawing().clone();
        if let (Preview::Changed(shapes), true) = (&mut self.proposal.preview, unit.is_of_paper()) {
            for (_, shape) in shapes {
                *shape = Arc::new(shape.restyled(Restyle::FlatEnds(true)));
            }
        }
        self.accept();
        if Arc::ptr_eq(&before, self.drawing()) {
            self.change_page(|drawing| Some(drawing.measured_in(unit)));
        } else {
            let measured = Arc::new(self.drawing().measured_in(unit));
            self.history
                .amend(EditorState::new(measured, self.selection()));
            self.follow_page();
        }
    }

    /// Selects what `outline` goes around: shapes, and the part of the picture under them.
    pub(super) fn select_part(&mut self, outline: &BezPath) {
        self.select(ShapeIds::new());
        let Catch { mut shapes, lifted } = lifting::catch(self.drawing(), outline);
        match lifted {
            Some((drawing, part)) => {
                shapes.insert(part);
                let state = EditorState::new(Arc::new(drawing), &shapes);
                self.floating = Some(Floating { state, part });
            }
            None if shapes.is_empty() => return self.notice = Some(Notice::NothingCaught),
            None => self.select(shapes),
        }
        self.tool = Tool::Select;
    }

    /// Lets go of a part of a picture that has been selected, and no more.
    pub(super) fn put_part_back(&mut self) {
        if self.floating.take().is_some() {
            self.proposal.source = None;
        }
    }

    /// `shape`, sharing its picture with the drawing if that has the same file already.
    pub(super) fn sharing_picture(&self, shape: Shape) -> Shape {
        let twin = shape.figure().picture().and_then(|own| {
            let twin = self.drawing().pictures().find(|known| *known == own);
            twin.filter(|twin| !Arc::ptr_eq(twin, own))
        });
        match twin {
            Some(twin) => shape.with_figure(shape.figure().with_picture(twin.clone())),
            None => shape,
        }
    }
}

/// `picture` as a shape in the middle of `visible`, shrunk if it has to be.
fn fitted(picture: Arc<Picture>, visible: Rect) -> Shape {
    let size = picture.size.rect().size();
    let fits = (visible.width() / size.width).min(visible.height() / size.height);
    let scale = (NEW_PICTURE_SHARE * fits).clamp(0.01, 1.0);
    let corner = visible.center().to_vec2() - size.to_vec2() * scale / 2.0;
    Shape::new(Figure::Picture(picture), Style::default())
        .transformed(Affine::scale(scale).then_translate(corner.round()))
}
