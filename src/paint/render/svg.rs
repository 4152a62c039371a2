//! What an SVG needs beyond Cairo's work: a date, and pictures in pieces that librsvg takes.
//!
//! Its parser, libxml2, gives up once it holds 10 MB of the file at a time.

use kurbo::Rect;

use crate::base::pixel_size::PixelSize;

/// The distance between tiles. Even one of pure noise stays under the parser's limit.
const TILE: u32 = 1400;

/// How far a tile reaches under the next, so that no seam shows between them when zoomed out.
const TILE_OVERLAP: u32 = 96;

/// The blanks before each picture. The parser lets go of what it has read only if it runs out of
/// input between two elements, and it reads 4000 bytes at a time.
const BLANKS: usize = 8192;

/// The tiles that cover a picture of `size`.
pub(super) fn tiles(size: PixelSize) -> impl Iterator<Item = Rect> {
    // A tile starts only if the one before it does not reach the edge.
    let starts = |side: u32| {
        (0..side.saturating_sub(TILE_OVERLAP).max(1))
            .step_by(TILE as usize)
            .map(f64::from)
    };
    let side = f64::from(TILE + TILE_OVERLAP);
    starts(size.height())
        .flat_map(move |y| starts(size.width()).map(move |x| (x, y)))
        .map(move |corner| Rect::from_origin_size(corner, (side, side)).intersect(size.rect()))
}

/// The `svg` that Cairo wrote, with its pictures set apart, its masks widened, and the `date` if there is one.
pub(super) fn completed(svg: &[u8], date: Option<&str>) -> Vec<u8> {
    let mut svg = String::from_utf8_lossy(svg)
        .replace("<image", &(" ".repeat(BLANKS) + "<image"))
        // By default a mask ends near the box of a line's middle, and cuts off a see-through one.
        .replace("<mask id=", r#"<mask maskUnits="userSpaceOnUse" id="#);
    if let Some((date, end)) = date.zip(svg.rfind("</svg>")) {
        let metadata = format!(
            r#"<metadata>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dc="http://purl.org/dc/elements/1.1/">
<rdf:Description rdf:about=""><dc:date>{date}</dc:date></rdf:Description>
</rdf:RDF>
</metadata>
"#
        );
        svg.insert_str(end, &metadata);
    }
    svg.into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_reach_the_far_corner_and_none_is_needless() {
        for (side, count) in [(1, 1), (1496, 1), (1497, 4), (2896, 4), (2897, 9)] {
            let size = PixelSize::new(side, side).unwrap();
            assert_eq!(tiles(size).count(), count);
            assert_eq!(tiles(size).reduce(|a, b| a.union(b)), Some(size.rect()));
        }
    }
}
