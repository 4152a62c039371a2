//! Makes a page squared or Cartesian, or plain again.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::drawing::Drawing;
use super::figure::{Figure, FigureKind};
use super::page::holds;
use super::page_setup::PageSetup;
use super::paper::PaperFormat;
use super::plane::Plane;
use super::ruler::LengthUnit;

/// The sides that a square may be given, in millimetres.
pub(crate) const SQUARE_SIDES: RangeInclusive<f64> = 2.0..=100.0;

/// What is printed on a page under its shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Plain,
    /// Squares, counted from the bottom left corner.
    Squared,
    /// Squares with numbered axes, which cross in the middle.
    Cartesian,
    /// Likewise, with the axes along the left and the bottom.
    FirstQuadrant,
}

/// What the card of a squared page asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaneSetup {
    pub(crate) ruling: Ruling,
    /// The side of a square, in millimetres.
    pub(crate) side: f64,
    pub(crate) has_question_space: bool,
    /// Whether the page becomes an A4 that lies on its long side, or an upright one.
    pub(crate) is_landscape_a4: Option<bool>,
}

impl PlaneSetup {
    /// The plane that `drawing` has; or else the usual one, on an upright A4 if the page is still unused.
    pub(crate) fn of(drawing: &Drawing) -> Self {
        let is_central = |plane: Plane| plane.origin.x > drawing.size.rect().x1 / 3.0;
        Self {
            ruling: match drawing.plane {
                Some(plane) if !plane.has_axes => Ruling::Squared,
                Some(plane) if !is_central(plane) => Ruling::FirstQuadrant,
                _ => Ruling::Cartesian,
            },
            side: drawing
                .plane
                .map_or(10.0, |plane| plane.unit / drawing.page_ruler().millimetre()),
            has_question_space: drawing.plane.is_some_and(|plane| plane.has_question_space),
            is_landscape_a4: (drawing.is_blank() && !drawing.is_measured()).then_some(false),
        }
    }

    /// `drawing` on this page; `None` if anything would get too large or too small. From one pair of
    /// axes to another, figures keep their coordinates.
    pub(crate) fn apply(self, drawing: &Drawing) -> Option<Drawing> {
        let mut page = match self.is_landscape_a4 {
            Some(is_landscape) => PageSetup::of(drawing)
                .with_paper(PaperFormat::A4, drawing)
                .with_landscape(is_landscape)
                .keeping(drawing)
                .apply(drawing)?,
            None => drawing.clone(),
        };
        if self.ruling != Ruling::Plain && !(page.is_measured() && page.unit.is_of_paper()) {
            page = page.measured_in(LengthUnit::Centimetre);
        }
        let plane = self.plane_on(&page);
        let old = std::mem::replace(&mut page.plane, plane);
        if let Some((old, new)) = old
            .zip(plane)
            .filter(|(old, new)| old.has_axes && new.has_axes && old != new)
        {
            let movement = new.to_page() * old.to_page().inverse();
            page = page.map_shapes(|shape| match shape.figure() {
                figure
                    if figure.kind() == FigureKind::Solid
                        && !matches!(figure, Figure::Region(_)) =>
                {
                    shape.clone()
                }
                _ => Arc::new(shape.transformed(movement)),
            });
        }
        page.is_valid().then_some(page)
    }

    /// Its plane on the page of `drawing`, with the squares in the middle of their room.
    fn plane_on(self, drawing: &Drawing) -> Option<Plane> {
        let (room, unit) = (
            drawing.room_for_plane(self.has_question_space),
            self.side * drawing.page_ruler().millimetre(),
        );
        let corner = |room: Rect| {
            let spare = Vec2::new(room.width() % unit, -(room.height() % unit));
            Point::new(room.x0, room.y1) + spare / 2.0
        };
        // Where the squares reach the page's edge, the numbers need room inside it.
        let inset = if room == drawing.size.rect() {
            -2.5 * drawing.mark_size()
        } else {
            0.0
        };
        let origin = match self.ruling {
            Ruling::Plain => return None,
            Ruling::Squared => corner(room),
            Ruling::Cartesian => room.center(),
            Ruling::FirstQuadrant => corner(room.inflate(inset, inset)),
        };
        let has_axes = self.ruling != Ruling::Squared;
        // Where figures stay in place, the new squares line up with the old, so vertices keep to crossings.
        let old = drawing.plane.filter(|old| !(old.has_axes && has_axes));
        let origin = old.map_or(origin, |old| {
            let to_page = Plane { unit, ..old }.to_page();
            to_page * (to_page.inverse() * origin - Vec2::splat(1e-6)).ceil()
        });
        Some(Plane {
            origin,
            unit,
            has_axes,
            has_question_space: self.has_question_space,
        })
    }

    /// Whether it would take off the page something that is now all on that of `drawing`.
    pub(crate) fn cuts(self, drawing: &Drawing) -> bool {
        let on_page = |drawing: &Drawing| {
            drawing
                .all_shapes()
                .filter(|shape| holds(drawing.size.rect(), shape.bounds()))
                .count()
        };
        self.apply(drawing)
            .is_some_and(|after| on_page(&after) < on_page(drawing))
    }
}
