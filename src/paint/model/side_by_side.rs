//! Lays pictures in a row, all of one height.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};

use super::drawing::Drawing;
use super::figure::Figure;
use super::page::{carried, holds};
use super::shape::Shape;
use super::stack::ShapeIds;
use crate::base::pixel_size::PixelSize;

/// The room at each end of the row, and between two pictures, as shares of the page's short side.
const MARGIN: f64 = 0.07;
const GUTTER: f64 = 0.025;

/// The most of the page's height that the row takes, which leaves room for a title.
const MAX_HEIGHT: f64 = 0.7;

/// A picture in the row: where it is in the stack, and its box.
type Member = (usize, Rect);

/// `drawing` with the `selected` pictures in a row, or all of them if fewer than two are selected;
/// `None` if there are not two, or they would not fit.
///
/// A page that is a photo grows to take the others. Any other page keeps its size.
pub(super) fn arrange(drawing: &Drawing, selected: &ShapeIds) -> Option<Drawing> {
    let is_picture = |shape: &Shape| shape.figure().picture().is_some();
    let is_whole = |shape: &Shape| {
        matches!(shape.figure(), Figure::Picture(_))
            && !shape.tags().is_locked
            && !shape.tags().is_stamp
    };
    let chosen = &ShapeIds::from_iter(drawing.shapes.ids_where(is_picture)) & selected;
    if chosen.len() >= 2 {
        return within_page(drawing, &chosen);
    }
    let mut all = ShapeIds::from_iter(drawing.shapes.ids_where(is_whole));
    if drawing.is_filled_by_picture() && drawing.paper_format().is_none() {
        return beside_page(drawing, &all);
    }
    let mut drawing = drawing.clone();
    if let Some(backdrop) = drawing.take_backdrop() {
        all.insert(drawing.shapes.insert(0, backdrop));
    }
    within_page(&drawing, &all).filter(|_| all.len() >= 2)
}

/// `drawing` with `pictures` in a row across the middle of its page.
fn within_page(drawing: &Drawing, pictures: &ShapeIds) -> Option<Drawing> {
    let (page, row) = (drawing.size.rect(), members(drawing, pictures));
    let short = page.size().min_side();
    let gutter = (GUTTER * short).min(page.width() / 4.0 / row.len() as f64);
    let gutters = gutter * row.len().saturating_sub(1) as f64;
    let room = page.width() - 2.0 * MARGIN * short - gutters;
    let height = (room / aspect(&row)).min(MAX_HEIGHT * page.height());
    let all = Rect::from_center_size(page.center(), (height * aspect(&row) + gutters, height));
    laid_out(drawing, &row, all.origin(), height, gutter)
}

/// `drawing` with `pictures` to the right of its page, which grows to take them.
fn beside_page(drawing: &Drawing, pictures: &ShapeIds) -> Option<Drawing> {
    let (page, row) = (drawing.size.rect(), members(drawing, pictures));
    // Rounded down, or a sliver of white would be left at the far edge.
    let width = (page.x1 + page.y1 * aspect(&row) + 1e-6).floor();
    let size = PixelSize::of(Size::new(width, page.y1)).filter(|_| !row.is_empty())?;
    let wider = drawing.placed(size, Affine::IDENTITY)?;
    laid_out(&wider, &row, Point::new(page.x1, 0.0), page.y1, 0.0)
}

/// The `pictures` of `drawing`, from left to right.
fn members(drawing: &Drawing, pictures: &ShapeIds) -> Vec<Member> {
    let indices = drawing.shapes.indices_of(pictures).into_iter();
    let mut row = Vec::from_iter(
        indices.filter_map(|index| Some((index, drawing.shapes.get(index)?.bounds()))),
    );
    row.sort_by_key(|(_, rect)| (rect.center().x / 2.0).round() as i64);
    row
}

/// How many times as wide as tall `row` is, with no gutters.
fn aspect(row: &[Member]) -> f64 {
    row.iter()
        .map(|(_, rect)| rect.width() / rect.height())
        .sum()
}

/// `drawing` with `row` starting at `corner`. Whatever is drawn on a picture goes with it.
fn laid_out(
    drawing: &Drawing,
    row: &[Member],
    mut corner: Point,
    height: f64,
    gutter: f64,
) -> Option<Drawing> {
    let mut moves = Vec::from_iter(row.iter().map(|&(index, rect)| {
        let scale = height / rect.height();
        let transform = Affine::translate(-rect.origin().to_vec2())
            .then_scale(scale)
            .then_translate(corner.to_vec2());
        corner.x += rect.width() * scale + gutter;
        (index, rect, transform)
    }));
    moves.sort_by_key(|&(index, ..)| index);
    let mut arranged = drawing.clone();
    for (index, shape) in drawing.shapes.iter().enumerate() {
        let mut below = moves.iter().rev().filter(|(picture, ..)| *picture <= index);
        if let Some(&(.., transform)) = below.find(|(_, rect, _)| holds(*rect, shape.bounds())) {
            let moved = Some(carried(shape, transform)).filter(Shape::is_valid)?;
            arranged.shapes.set(index, Arc::new(moved));
        }
    }
    Some(arranged)
}
