//! The pictures by which brushes and sizes are chosen.

use std::f64::consts::TAU;

use gtk::prelude::*;
use kurbo::{Affine, Point};

use crate::drawing::set_colour;
use crate::paint::model::brush::{Brush, BrushStroke, Sample, Symmetry};
use crate::paint::model::figure::Figure;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Colour, Style};
use crate::paint::model::tool_size::ToolSize;
use crate::paint::render::paint_shapes;
use crate::widgets::icon::blank_icon;

/// The width and the height of a brush's picture.
const SAMPLE_SIZE: (i32, i32) = (62, 44);

/// A slip of paper with a stroke of `brush` on it.
pub(super) fn stroke_of(brush: Brush) -> gtk::Widget {
    let area = blank_icon()
        .content_width(SAMPLE_SIZE.0)
        .content_height(SAMPLE_SIZE.1)
        .css_classes(["slip"])
        .build();
    area.set_draw_func(move |_, cr, _, _| {
        // An icon that Cairo fails to paint stays empty, which there is no need to report.
        let _ = paint_shapes(cr, Affine::IDENTITY, &[wave(brush).into()]);
    });
    area.upcast()
}

/// A wave of `brush` across its picture.
fn wave(brush: Brush) -> Shape {
    let (width, count, colour) = match brush {
        Brush::Pen => (9.0, 30, 0x1a2f7a),
        Brush::Marker => (11.0, 30, 0xff4f9a),
        Brush::Crayon => (19.0, 26, 0xff7800),
        Brush::Spray => (22.0, 16, 0x1f9d47),
        Brush::Rainbow => (11.0, 58, 0),
        Brush::Stars => (25.0, 3, 0),
    };
    let (across, down) = (f64::from(SAMPLE_SIZE.0), f64::from(SAMPLE_SIZE.1));
    let samples = (0..count).map(|index| {
        let share = f64::from(index) / f64::from(count - 1);
        let x = 1.0 + width / 2.0 + share * (across - width - 2.0);
        let swell = if brush == Brush::Pen {
            0.15 + 3.4 * share * (1.0 - share)
        } else {
            1.0
        };
        Sample {
            at: Point::new(x, down / 2.0 - 9.0 * (TAU * share).sin()),
            weight: swell,
        }
    });
    let stroke = BrushStroke {
        brush,
        width,
        seed: 0,
        symmetry: Symmetry::Single,
        centre: Point::ZERO,
        samples: samples.collect(),
    };
    let style = Style {
        foreground: Colour::hex(colour),
        opacity: brush.opacity(),
        ..Style::default()
    };
    Shape::new(Figure::Brushed(stroke), style)
}

/// A dot of `size`, in the colour of the theme's text.
pub(super) fn dot_of(size: ToolSize) -> gtk::Widget {
    let area = blank_icon().content_width(28).content_height(28).build();
    area.set_draw_func(move |area, cr, width, height| {
        set_colour(cr, Colour::from(area.style_context().color()), 1.0);
        cr.arc(
            f64::from(width) / 2.0,
            f64::from(height) / 2.0,
            size.of([2.5, 5.0, 8.5, 13.0]),
            0.0,
            TAU,
        );
        let _ = cr.fill();
    });
    area.upcast()
}
