//! Turns a picture upright in place, so a photo taken in portrait needs no second copy.

use image::metadata::Orientation;

use super::pixel_layout::PixelLayout;

/// The rows transposed at a time: enough for the later moves to be whole cache lines.
const STRIP: usize = 64;

/// The size, once upright, of a picture stored as `width` by `height`.
pub(super) fn upright_size<T>(width: T, height: T, orientation: Orientation) -> (T, T) {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    match orientation {
        Rotate90 | Rotate90FlipH | Rotate270 | Rotate270FlipH => (height, width),
        _ => (width, height),
    }
}

/// The turn that undoes `orientation`.
pub(super) fn inverse(orientation: Orientation) -> Orientation {
    match orientation {
        Orientation::Rotate90 => Orientation::Rotate270,
        Orientation::Rotate270 => Orientation::Rotate90,
        its_own => its_own,
    }
}

/// Applies `orientation` to `data`, and returns its new layout.
pub(super) fn make_upright(
    data: &mut [u8],
    layout: PixelLayout,
    orientation: Orientation,
) -> PixelLayout {
    let (width, height) = (layout.width as usize, layout.height as usize);
    if layout.has_alpha {
        turn(data.as_chunks_mut::<4>().0, width, height, orientation);
    } else {
        turn(data.as_chunks_mut::<3>().0, width, height, orientation);
    }
    let (width, height) = upright_size(layout.width, layout.height, orientation);
    PixelLayout {
        width,
        height,
        ..layout
    }
}

/// Builds each quarter turn from a transposition and flips of whole rows, which are cheap.
fn turn<P: Copy>(pixels: &mut [P], width: usize, height: usize, orientation: Orientation) {
    match orientation {
        Orientation::NoTransforms => {}
        Orientation::FlipHorizontal => pixels.chunks_exact_mut(width).for_each(<[P]>::reverse),
        Orientation::FlipVertical => flip_rows(pixels, width),
        Orientation::Rotate180 => pixels.reverse(),
        Orientation::Rotate90FlipH => transpose(pixels, width, height),
        Orientation::Rotate90 => {
            flip_rows(pixels, width);
            transpose(pixels, width, height);
        }
        Orientation::Rotate270 => {
            transpose(pixels, width, height);
            flip_rows(pixels, height);
        }
        Orientation::Rotate270FlipH => {
            pixels.reverse();
            transpose(pixels, width, height);
        }
    }
}

/// Reverses the order of the rows.
fn flip_rows<P>(pixels: &mut [P], width: usize) {
    let mut rows = pixels.chunks_exact_mut(width);
    while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
        top.swap_with_slice(bottom);
    }
}

/// Makes the columns rows.
fn transpose<P: Copy>(pixels: &mut [P], width: usize, height: usize) {
    // Transposing each strip by itself leaves every new row in pieces, one in each strip.
    let mut scratch = Vec::new();
    for strip in pixels.chunks_mut(STRIP * width) {
        strip.clone_into(&mut scratch);
        for (x, column) in strip.chunks_exact_mut(strip.len() / width).enumerate() {
            for (y, pixel) in column.iter_mut().enumerate() {
                *pixel = scratch[y * width + x];
            }
        }
    }

    let strips = height / STRIP;
    let spare = height % STRIP;
    let joined = strips * STRIP;
    let (whole_strips, short_strip) = pixels.split_at_mut(joined * width);
    gather(whole_strips.as_chunks_mut::<STRIP>().0, width, strips);

    // The rows move apart, the last one first, to take in the pieces of the short strip.
    if spare > 0 {
        short_strip.clone_into(&mut scratch);
        for (y, piece) in scratch.chunks_exact(spare).enumerate().rev() {
            pixels.copy_within(y * joined..(y + 1) * joined, y * height);
            pixels[y * height + joined..][..spare].copy_from_slice(piece);
        }
    }
}

/// Transposes a table of `pieces` by following each cycle of the permutation.
fn gather<T: Copy>(pieces: &mut [T], columns: usize, rows: usize) {
    let mut placed = vec![false; pieces.len()];
    for start in 0..pieces.len() {
        let first = pieces[start];
        let mut hole = start;
        while !placed[hole] {
            placed[hole] = true;
            let source = hole % rows * columns + hole / rows;
            pieces[hole] = if source == start {
                first
            } else {
                pieces[source]
            };
            hole = source;
        }
    }
}
