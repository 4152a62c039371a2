//! What shows on screen only: the grid, the selection's frame, and the tools' own signs.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::{Context, Error, FillRule, LineCap, LineJoin};
use kurbo::{BezPath, Point, Rect, Shape as _, Vec2};

use super::clip;
use super::painter::Painter;
use crate::drawing::{add_path, set_colour};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::grid::SnapGrid;
use crate::paint::model::polygon;
use crate::paint::model::selection_frame::{Handle, SelectionFrame};
use crate::paint::model::snap::Guides;
use crate::paint::model::style::Colour;
use crate::paint::model::text_cursor::TextCursor;
use crate::paint::model::transform::Transformation;

pub(crate) const BLUE: Colour = Colour::hex(0x1c71d8);
const INK: Colour = Colour::hex(0x241f31);
const PINK: Colour = Colour::hex(0xff2d95);
const ORANGE: Colour = Colour::hex(0xff7800);

/// How far a frame's handles reach beyond its outline, in screen pixels.
pub(crate) const FRAME_MARGIN: f64 = 36.0;

/// Grid lines nearer than this, in screen pixels, would only grey the page.
const CLOSEST_LINES: f64 = 5.0;

/// Paints squared paper, with every fifth line darker.
pub(crate) fn grid(painter: &Painter<'_>, grid: SnapGrid) -> Result<(), Error> {
    let cr = painter.cr;
    let visible = painter.visible()?;
    let origin = painter.view.translation();
    for (squares, alpha) in [(1.0, 0.22), (5.0, 0.3)] {
        let step = grid.spacing * squares * painter.zoom();
        if step < CLOSEST_LINES {
            continue;
        }
        let span = (visible - origin).scale_from_origin(1.0 / step).expand();
        for column in span.x0 as i32..=span.x1 as i32 {
            cr.rectangle(
                (origin.x + f64::from(column) * step).round(),
                visible.y0,
                1.0,
                visible.height(),
            );
        }
        for row in span.y0 as i32..=span.y1 as i32 {
            cr.rectangle(
                visible.x0,
                (origin.y + f64::from(row) * step).round(),
                visible.width(),
                1.0,
            );
        }
        cr.set_source_rgba(0.3, 0.55, 0.85, alpha);
        cr.fill()?;
    }
    Ok(())
}

/// Paints the bare page along the eraser's `path`, which is how the shapes will look without it.
pub(crate) fn eraser_trail(
    painter: &Painter<'_>,
    drawing: &Drawing,
    grid: Option<SnapGrid>,
    path: &BezPath,
    width: f64,
) -> Result<(), Error> {
    let cr = painter.cr;
    let width = width * painter.zoom();
    cr.push_group();
    painter.paper(drawing)?;
    grid.map_or(Ok(()), |spacing| self::grid(painter, spacing))?;
    cr.pop_group_to_source()?;
    painter.trace(path, painter.visible()?.inflate(width, width));
    cr.set_line_width(width);
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    cr.stroke()
}

/// Paints the selection's frame and centre of mass, and its handles if it `has_handles`.
pub(crate) fn frame(
    painter: &Painter<'_>,
    frame: &SelectionFrame,
    has_handles: bool,
) -> Result<(), Error> {
    let cr = painter.cr;
    let pixel = 1.0 / painter.zoom();
    let near = painter.visible()?.inflate(10., 10.);
    let outline = painter.view.transform_rect_bbox(frame.outline(pixel));
    add_path(cr, &crisp(outline.intersect(near)).to_path(0.0));
    if let (true, [start, first, second, end]) =
        (has_handles && frame.is_curve, &frame.vertices[..])
    {
        painter.trace(&polygon::open(&[*start, *first]), near);
        painter.trace(&polygon::open(&[*end, *second]), near);
    }
    if let Some(edge) = frame.cut_edge.as_ref().filter(|_| has_handles) {
        painter.trace(edge, near);
    }
    dashed(cr)?;
    let centre = painter.view * frame.centre_of_mass;
    if frame.is_too_small_for_mark(pixel) {
        pointers_to_centre(cr, centre, outline, near)?;
    } else if near.contains(centre) {
        centre_of_mass(cr, centre)?;
    }
    let handles = if has_handles {
        frame.handles(pixel)
    } else {
        Vec::new()
    };
    let shown = handles
        .into_iter()
        .map(|(kind, at)| (kind, (painter.view * at).round()));
    shown
        .filter(|(_, at)| near.contains(*at))
        .try_for_each(|(kind, at)| handle(cr, kind, at))
}

/// Paints a handle: a square to scale, a dot for a vertex, a turning arrow to rotate.
fn handle(cr: &Context, kind: Handle, at: Point) -> Result<(), Error> {
    let (fill, edge) = match kind {
        Handle::Scale(..) => {
            cr.rectangle(at.x - 4.0, at.y - 4.0, 8.0, 8.0);
            (Colour::WHITE, BLUE)
        }
        Handle::Vertex(_) => {
            cr.arc(at.x, at.y, 4.5, 0.0, TAU);
            (ORANGE, Colour::WHITE)
        }
        Handle::Rotate => {
            cr.arc(at.x, at.y, 10.0, 0.0, TAU);
            (BLUE, Colour::WHITE)
        }
    };
    set_colour(cr, fill, 1.0);
    cr.fill_preserve()?;
    set_colour(cr, edge, 1.0);
    cr.set_line_width(1.6);
    cr.stroke()?;
    if kind == Handle::Rotate {
        cr.arc(at.x, at.y, 4.8, 0.5, TAU - 0.9);
        cr.stroke()?;
        let head = [(6.4, -6.0), (6.4, -0.4), (0.8, -0.8)].map(|offset| at + Vec2::from(offset));
        add_path(cr, &polygon::closed(&head));
        cr.fill()?;
    }
    Ok(())
}

/// Paints the engineer's sign for a centre of mass: a disc in four quarters.
fn centre_of_mass(cr: &Context, at: Point) -> Result<(), Error> {
    const RADIUS: f64 = 6.0;
    cr.arc(at.x, at.y, RADIUS + 1.5, 0.0, TAU);
    set_colour(cr, Colour::WHITE, 1.0);
    cr.fill()?;
    set_colour(cr, INK, 1.0);
    for start in [0.0, 2.0 * FRAC_PI_2] {
        cr.move_to(at.x, at.y);
        cr.arc(at.x, at.y, RADIUS, start, start + FRAC_PI_2);
    }
    cr.fill()?;
    cr.arc(at.x, at.y, RADIUS, 0.0, TAU);
    cr.set_line_width(1.2);
    cr.stroke()
}

/// Paints four small arrows inside the frame's `outline` that point at `centre`, as far as they
/// are `near` enough to show.
fn pointers_to_centre(cr: &Context, centre: Point, outline: Rect, near: Rect) -> Result<(), Error> {
    let sides = [
        ((outline.x0, centre.y), (1., 0.)),
        ((outline.x1, centre.y), (-1., 0.)),
        ((centre.x, outline.y0), (0., 1.)),
        ((centre.x, outline.y1), (0., -1.)),
    ];
    for (side, inwards) in sides.map(|(side, inwards)| (Point::from(side), Vec2::from(inwards))) {
        if near.contains(side) {
            let (base, across) = (side + 5.0 * inwards, 3.5 * inwards.turn_90());
            add_path(
                cr,
                &polygon::closed(&[base + across, base + 5.0 * inwards, base - across]),
            );
        }
    }
    set_colour(cr, Colour::WHITE, 1.0);
    cr.set_line_width(1.5);
    cr.stroke_preserve()?;
    set_colour(cr, INK, 1.0);
    cr.fill()
}

/// Paints the rubber band over the page's `rect`.
pub(crate) fn band(painter: &Painter<'_>, rect: Rect) -> Result<(), Error> {
    add_path(painter.cr, &on_screen(painter, rect)?.to_path(0.0));
    tinted(painter.cr)
}

/// Paints the page's `outline` of a part that is being selected.
pub(crate) fn lasso(painter: &Painter<'_>, outline: &BezPath) -> Result<(), Error> {
    painter.trace(outline, painter.visible()?);
    tinted(painter.cr)
}

/// The lines that `guides` are across the `page`, as boxes one screen pixel thick at `zoom`.
pub(crate) fn guide_lines(guides: Guides, page: Rect, zoom: f64) -> impl Iterator<Item = Rect> {
    let page = page.scale_from_origin(zoom).round();
    let start = move |line: f64| (line * zoom - 0.5).floor();
    let upright = guides
        .x
        .map(|x| Rect::new(start(x), page.y0, start(x) + 1.0, page.y1));
    let level = guides
        .y
        .map(|y| Rect::new(page.x0, start(y), page.x1, start(y) + 1.0));
    upright.into_iter().chain(level)
}

/// Paints one of the [`guide_lines`].
pub(crate) fn guide(painter: &Painter<'_>) -> Result<(), Error> {
    set_colour(painter.cr, PINK, 1.0);
    painter.cr.paint()
}

/// Paints the box of a text that is being typed, the handle of its width, its selected letters and
/// its caret.
pub(crate) fn text_cursor(painter: &Painter<'_>, cursor: &TextCursor) -> Result<(), Error> {
    let (cr, near, pixel) = (painter.cr, painter.visible()?, 1.0 / painter.zoom());
    let trace = |rect: Rect| painter.trace(&(cursor.transform * rect.to_path(0.0)), near);
    cursor.selection.iter().copied().for_each(trace);
    set_colour(cr, BLUE, 0.3);
    cr.fill()?;
    trace(cursor.outline(pixel));
    dashed(cr)?;
    if cursor.selection.is_empty() {
        trace(cursor.caret);
        haloed(cr)?;
    }
    let at = (painter.view * cursor.handle(pixel)).round();
    if near.inflate(10., 10.).contains(at) {
        handle(cr, Handle::Scale(1, 0), at)?;
    }
    Ok(())
}

/// Paints the mirror of `transformation` across all that shows, or a cross on its pivot.
pub(crate) fn landmark(painter: &Painter<'_>, transformation: Transformation) -> Result<(), Error> {
    let (cr, visible) = (painter.cr, painter.visible()?);
    match transformation {
        Transformation::Reflect(line) => {
            let (from, along) = (painter.view * line.p0, (line.p1 - line.p0).normalize());
            let middle = from + along * (visible.center() - from).dot(along);
            let reach = along * visible.size().to_vec2().hypot();
            add_path(
                cr,
                &clip::within(
                    &polygon::open(&[middle - reach, middle + reach]),
                    visible.inflate(4., 4.),
                ),
            );
            cr.set_dash(&[9.0, 5.0], 0.0);
        }
        Transformation::RotateAbout(_, pivot) | Transformation::ScaleAbout(.., pivot) => {
            let at = painter.view * pivot;
            for arm in [Vec2::new(6., 6.), Vec2::new(6., -6.)]
                .into_iter()
                .filter(|_| visible.contains(at))
            {
                add_path(cr, &polygon::open(&[at - arm, at + arm]));
            }
        }
        _ => {}
    }
    set_colour(cr, PINK, 1.0);
    cr.set_line_width(2.5);
    cr.stroke()
}

/// Shades what cropping to the page's `rect` would take away.
pub(crate) fn crop(painter: &Painter<'_>, rect: Rect) -> Result<(), Error> {
    let cr = painter.cr;
    let kept = on_screen(painter, rect)?.to_path(0.0);
    add_path(cr, &painter.visible()?.to_path(0.0));
    add_path(cr, &kept);
    cr.set_fill_rule(FillRule::EvenOdd);
    cr.set_source_rgba(0.0, 0.0, 0.0, 0.5);
    cr.fill()?;
    add_path(cr, &kept);
    dashed(cr)
}

/// Paints a circle of `radius` around the canvas's point `at`: the eraser's reach.
pub(crate) fn ring(cr: &Context, at: Point, radius: f64) -> Result<(), Error> {
    cr.arc(at.x, at.y, radius, 0.0, TAU);
    haloed(cr)
}

/// Paints the cross that the keyboard moves, reaching `arm` from the canvas's point `at`.
pub(crate) fn cross(cr: &Context, at: Point, arm: f64) -> Result<(), Error> {
    for direction in [(1., 0.), (-1., 0.), (0., 1.), (0., -1.)].map(Vec2::from) {
        add_path(
            cr,
            &polygon::open(&[at + direction * 3.0, at + direction * arm]),
        );
    }
    haloed(cr)
}

/// The page's `rect` on screen, cut to just beyond what shows.
fn on_screen(painter: &Painter<'_>, rect: Rect) -> Result<Rect, Error> {
    Ok(crisp(
        painter
            .view
            .transform_rect_bbox(rect)
            .intersect(painter.visible()?.inflate(4., 4.)),
    ))
}

/// `rect` moved to the middles of pixels, where a thin line is sharp.
fn crisp(rect: Rect) -> Rect {
    rect.round().inflate(-0.5, -0.5)
}

/// Fills the path with a faint blue, and strokes it [`dashed`].
fn tinted(cr: &Context) -> Result<(), Error> {
    cr.set_source_rgba(0.2, 0.5, 0.9, 0.12);
    cr.fill_preserve()?;
    dashed(cr)
}

/// Strokes the path in blue dashes on white, which shows on any picture.
fn dashed(cr: &Context) -> Result<(), Error> {
    cr.set_line_width(1.0);
    set_colour(cr, Colour::WHITE, 1.0);
    cr.stroke_preserve()?;
    set_colour(cr, BLUE, 1.0);
    cr.set_dash(&[5.0, 3.0], 0.0);
    cr.stroke()?;
    cr.set_dash(&[], 0.0);
    Ok(())
}

/// Strokes the path in black on white, which shows on any picture.
fn haloed(cr: &Context) -> Result<(), Error> {
    cr.set_line_width(3.0);
    set_colour(cr, Colour::WHITE, 1.0);
    cr.stroke_preserve()?;
    cr.set_line_width(1.2);
    set_colour(cr, Colour::BLACK, 1.0);
    cr.stroke()
}
