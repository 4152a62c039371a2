//! The table of a pack's results: a row for each profile, and a column for each level.

use kurbo::{Point, Rect};

use super::palette::{FROST, GOLD, NIGHT, RIM};
use super::text::{bold, plain};
use super::{banner, chooser, layout};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{PupilResults, RESULTS_COLUMNS, Report, Screen, Standing};

/// Where the columns of the levels begin and end.
const LEFT: f64 = 262.0;
const RIGHT: f64 = 1062.0;
/// The width from which a column has room for a title, and for stars beside a mark.
const ROOMY: f64 = 100.0;

/// The index, the middle and the width of each column of `report`, from the level at `first` on.
fn columns(report: &Report, first: usize) -> impl Iterator<Item = (usize, f64, f64)> {
    let levels = report.pack.campaign.levels().len();
    let width = ((RIGHT - LEFT) / levels.min(RESULTS_COLUMNS) as f64).min(200.0);
    (first..levels.min(first + RESULTS_COLUMNS))
        .map(move |index| (index, LEFT + ((index - first) as f64 + 0.5) * width, width))
}

/// Draws the heads of the columns from the level at `first` on, and what the marks mean.
pub(super) fn draw(pen: Pen, report: &Report, first: usize) {
    let y = layout::list(Screen::Results(first)).y0 - 20.0;
    for ((index, x, width), entry) in
        columns(report, first).zip(report.pack.campaign.levels().iter().skip(first))
    {
        let head = if width >= ROOMY {
            messages::numbered_title(index + 1, &entry.level.settings)
        } else {
            (index + 1).to_string()
        };
        bold(pen, &head, 16.0)
            .fit_on_line(width - 4.0)
            .draw_centred((x, y), FROST);
    }
    banner::star(pen, Point::new(RIGHT + 38.0, y), 13.0, true);
    let names = Standing::ALL.map(|standing| {
        (
            standing,
            plain(pen, &messages::results::standing(standing), 16.0),
        )
    });
    let width: f64 = names.iter().map(|(_, name)| name.width() + 60.0).sum();
    let mut x = 1180.0 - width;
    for (standing, name) in names {
        mark(pen, standing, Point::new(x, 618.0));
        name.draw_left((x + 22.0, 618.0), WHITE);
        x += name.width() + 60.0;
    }
}

/// Draws the row of a `pupil` of `report`, from the level at `first` on.
pub(super) fn row(
    pen: Pen,
    report: &Report,
    pupil: &PupilResults,
    first: usize,
    area: Rect,
    selected: bool,
) {
    chooser::panel(pen, area.inset(-1.0), selected);
    let y = area.center().y;
    bold(pen, &pupil.name, 18.0)
        .fit_within((LEFT - area.x0 - 20.0, area.height() - 6.0))
        .draw_left((area.x0 + 14.0, y), if selected { GOLD } else { WHITE });
    let Some(levels) = &pupil.levels else {
        return plain(pen, &messages::results::unreadable(), 17.0)
            .draw_left((LEFT + 6.0, y), FROST);
    };
    for ((_, x, width), &(standing, stars)) in columns(report, first).zip(levels.iter().skip(first))
    {
        if stars > 0 && width >= ROOMY {
            banner::stars(pen, Point::new(x + 18.0, y), 8.0, stars);
        }
        mark(
            pen,
            standing,
            Point::new(if width >= ROOMY { x - 30.0 } else { x }, y),
        );
    }
    bold(pen, &pupil.stars().to_string(), 19.0).draw_centred((RIGHT + 38.0, y), GOLD);
}

/// Draws the mark of a `standing`. Each has its own shape as well as its own colour.
fn mark(pen: Pen, standing: Standing, at: Point) {
    pen.transformed(at, 1.0, || match standing {
        Standing::Solved => {
            pen.square(15.0, 8.0).fill(0x1fa85a);
            pen.svg_path("M-8 0L-2 7L8-7").stroke(WHITE, 4.0);
        }
        Standing::SolvedWithHints => {
            pen.square(15.0, 8.0).fill(GOLD);
            pen.svg_path("M-3 5C-3 1-7 0-7-4A7 7 0 0 1 7-4C7 0 3 1 3 5Z")
                .outline(NIGHT, 2.0)
                .fill(WHITE);
            pen.svg_path("M-3 10H3").stroke(NIGHT, 3.0);
        }
        Standing::Skipped => {
            pen.square(15.0, 8.0).fill(0xd63c55);
            pen.svg_path("M-9-8L0 0L-9 8ZM1-8L10 0L1 8Z").fill(WHITE);
        }
        Standing::Begun => {
            pen.square(15.0, 8.0).fill(0x2a86e0);
            for x in [-8.0, 0.0, 8.0] {
                pen.circle(x, 0.0, 2.6).fill(WHITE);
            }
        }
        Standing::NotTried => pen.square(14.0, 8.0).stroke(RIM, 1.5),
    });
}
