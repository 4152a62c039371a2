//! What the bucket leaves along the lines of a colouring page.

use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::Detail;
use super::flat::{self, PageBackground};
use crate::base::pixel_size::PixelSize;
use crate::codec::Encoding;
use crate::paint::files::Artwork;
use crate::paint::model::brush::{Brush, BrushSetting};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::editor::testing::UserAction;
use crate::paint::model::figure::Figure;
use crate::paint::model::style::{Colour, Restyle};
use crate::paint::model::testing::{drawing, line, points, shape};

const NAVY: Colour = Colour::hex(0x1a2f7a);
const YELLOW: Colour = Colour::hex(0xffd500);

/// A point in each area of the page: outside the ring, and in both its halves.
const AREAS: [(f64, f64); 3] = [(5., 5.), (80., 40.), (80., 90.)];

/// A ring with a line across it, `width` thick in `ink`, on a page of 160 by 130 times `scale`.
fn ring(width: f64, ink: Colour, scale: u32) -> Artwork {
    let lines = [
        shape(Figure::Ellipse(Rect::new(25., 10., 135., 120.))),
        line((25., 70.), (135., 61.)),
    ];
    let lines = lines.map(|line| {
        line.transformed(Affine::scale(scale.into()))
            .restyled(Restyle::Width(width))
            .restyled(Restyle::Foreground(ink))
    });
    let size = PixelSize::new(160 * scale, 130 * scale).unwrap();
    Artwork {
        drawing: Arc::new(Drawing {
            size,
            ..drawing(lines)
        }),
        ..Artwork::default()
    }
}

/// `artwork` saved as a picture and opened again.
fn flattened(artwork: &Artwork, encoding: Encoding) -> Artwork {
    Artwork::from_bytes(artwork.encode(encoding).unwrap(), Detail::Full).unwrap()
}

/// `artwork` with every area filled with `colour`.
fn coloured(artwork: &Artwork, colour: Colour) -> Artwork {
    let mut editor = Editor::new(artwork.drawing.clone());
    let scale = Affine::scale(f64::from(artwork.drawing.size.width()) / 160.);
    for area in AREAS {
        let flood = flat::flood(
            editor.drawing(),
            &artwork.rasters,
            scale * kurbo::Point::from(area),
        );
        editor.pour(&flood.unwrap(), colour);
    }
    Artwork {
        drawing: editor.drawing().clone(),
        ..artwork.clone()
    }
}

/// The red and the green of every pixel of `artwork`.
fn pixels(artwork: &Artwork) -> Vec<[u8; 2]> {
    let page = flat::render(
        &artwork.drawing,
        &artwork.rasters,
        1.0,
        PageBackground::White,
    )
    .unwrap();
    let rows = (0..page.height()).flat_map(|y| page.row(y).as_chunks().0);
    rows.map(|&[red, green, _]| [red, green]).collect()
}

/// How many pixels of `artwork` are greener than navy, as no blend of it with black or red is.
fn fringe(artwork: &Artwork) -> usize {
    pixels(artwork)
        .iter()
        .filter(|[_, green]| *green > NAVY.0[1] + 16)
        .count()
}

#[test]
fn navy_leaves_no_pale_fringe_along_lines_of_any_weight_or_colour() {
    for (width, ink) in [
        (1.5, Colour::BLACK),
        (4., Colour::BLACK),
        (4., Colour::hex(0xe01b24)),
    ] {
        let drawn = ring(width, ink, 1);
        let jpeg = Encoding::Jpeg { quality: 92 };
        let pages = [
            flattened(&drawn, Encoding::Png),
            flattened(&drawn, jpeg),
            drawn,
        ];
        let fringes = pages.map(|page| fringe(&coloured(&page, NAVY)));
        assert_eq!(fringes, [0; 3], "{width} {ink}");
    }
}

#[test]
fn a_scan_too_large_to_flood_whole_has_no_fringe_either() {
    let scan = flattened(&ring(6., Colour::BLACK, 16), Encoding::Bmp);
    assert_eq!(fringe(&coloured(&scan, NAVY)), 0);
}

#[test]
fn a_pictures_black_lines_keep_their_weight_through_any_number_of_fills() {
    let ink = |artwork: &Artwork| -> f64 {
        pixels(artwork)
            .iter()
            .map(|[red, _]| f64::from(255 - red))
            .sum()
    };
    // The faintest pixels of a hairline pass for paper.
    for (width, least) in [(1., 0.8), (1.5, 0.9), (4., 0.9)] {
        let page = flattened(&ring(width, Colour::BLACK, 1), Encoding::Png);
        let last = [NAVY, Colour::BLACK, YELLOW]
            .into_iter()
            .fold(page.clone(), |page, colour| coloured(&page, colour));
        let kept = ink(&last) / ink(&page);
        assert!((least..1.1).contains(&kept), "{width}: {kept}");
        assert_eq!(last.drawing.shapes.len(), AREAS.len());
    }
}

/// `artwork` made a colouring page.
fn traced(artwork: &Artwork) -> Artwork {
    let (lines, mut editor) = (
        artwork.lines().unwrap(),
        Editor::new(artwork.drawing.clone()),
    );
    editor.take_lines(
        &artwork.drawing.line_art(),
        lines.drawing.page_picture().unwrap().clone(),
    );
    Artwork {
        drawing: editor.drawing().clone(),
        ..lines
    }
}

/// `artwork` after a stroke of `brush` along `path`, in yellow.
fn brushed(artwork: &Artwork, brush: Brush, path: &[(f64, f64)]) -> Artwork {
    let mut editor = Editor::new(artwork.drawing.clone());
    editor.restyle(Restyle::Foreground(YELLOW));
    editor.perform(
        UserAction::Brush(
            BrushSetting {
                brush,
                ..BrushSetting::default()
            },
            points(path),
        ),
        |_| (),
    );
    Artwork {
        drawing: editor.drawing().clone(),
        ..artwork.clone()
    }
}

#[test]
fn any_line_drawing_made_a_colouring_page_fills_with_no_fringe() {
    let drawn = ring(3., Colour::BLACK, 1);
    for page in [
        flattened(&drawn, Encoding::Jpeg { quality: 80 }),
        flattened(&drawn, Encoding::Png),
        drawn,
    ] {
        let page = traced(&page);
        assert!(page.drawing.backdrop.is_none() && page.drawing.shapes.is_empty());
        assert_eq!(fringe(&coloured(&page, NAVY)), 0);
    }
}

#[test]
fn the_lines_of_a_colouring_page_stay_over_every_brush_and_take_no_paint() {
    let page = traced(&ring(4., Colour::BLACK, 1));
    let on_line = kurbo::Point::new(80., 10.);
    for brush in Brush::ALL {
        let Artwork { drawing, rasters } = brushed(&page, brush, &[(80., 10.), (80., 50.)]);
        let rendered = flat::render(&drawing, &rasters, 1.0, PageBackground::White).unwrap();
        assert_eq!(rendered.row(10).as_chunks::<3>().0[80], [0; 3], "{brush:?}");
    }
    assert!(flat::flood(&page.drawing, &page.rasters, on_line).is_none());
}

#[test]
fn a_crayons_line_holds_the_paint_in_and_spray_lets_it_behind() {
    let blank = Artwork {
        drawing: Arc::new(Drawing {
            size: PixelSize::new(160, 130).unwrap(),
            ..Drawing::default()
        }),
        ..Artwork::default()
    };
    for (brush, right_edge) in [(Brush::Crayon, 70.0..80.0), (Brush::Spray, 160.0..162.0)] {
        let page = brushed(&blank, brush, &[(80., -20.), (80., 150.)]);
        let mut editor = Editor::new(page.drawing.clone());
        editor.pour(
            &flat::flood(&page.drawing, &page.rasters, (9., 9.).into()).unwrap(),
            NAVY,
        );
        let fill = &editor.drawing().shapes[0];
        assert!(
            right_edge.contains(&fill.bounds().x1),
            "{brush:?}: {:?}",
            fill.bounds()
        );
        assert!(fill.point_count() < 100, "{brush:?} left holes");
    }
}
