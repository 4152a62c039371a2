//! What the bucket leaves along the lines of a colouring page.

use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::Detail;
use super::flat::{self, Paper};
use crate::base::pixel_size::PixelSize;
use crate::codec::Encoding;
use crate::paint::files::Artwork;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::figure::Figure;
use crate::paint::model::style::{Colour, Restyle};
use crate::paint::model::testing::{drawing, line, shape};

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
    let page = flat::render(&artwork.drawing, &artwork.rasters, 1.0, Paper::White).unwrap();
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
