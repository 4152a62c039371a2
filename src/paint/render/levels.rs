//! A picture's pixels at its full size, which is level 0, and at each half of that.

use std::iter;

use crate::base::pixel_size::PixelSize;
use crate::codec::{self, DecodeError, Decoded, Pixels, Warning};
use crate::paint::model::picture::Picture;

/// The longest side that is enough to show a whole picture in an ordinary window. A photo is
/// decoded no smaller than this, so that fitting it to any window takes one decoding.
const OVERVIEW_SIDE: u32 = 1400;

/// How often a picture has been halved.
pub(super) type Level = u32;

/// The smallest level of a picture of `size` that loses nothing at `scale` device pixels for each
/// of its own.
pub(super) fn level_for(size: PixelSize, scale: f64) -> Level {
    let longest = longest_side(size);
    let share = |side: u32, level: Level| f64::from(side.div_ceil(1 << level)) / f64::from(side);
    (0..=longest.next_power_of_two().ilog2())
        .rfind(|&level| share(size.width(), level).min(share(size.height(), level)) >= scale)
        .unwrap_or(0)
}

/// The width or the height of `size`, whichever is longer.
pub(super) fn longest_side(size: PixelSize) -> u32 {
    size.width().max(size.height())
}

/// The most bytes that `level` of a picture of `size` takes.
pub(super) fn bytes_of(size: PixelSize, level: Level) -> usize {
    let [width, height] = [size.width(), size.height()].map(|side| side.div_ceil(1 << level));
    width as usize * height as usize * 4
}

/// A picture as it comes out of its decoder.
pub(super) struct Decoding {
    pixels: Pixels,
    /// The whole picture's size, which the pixels may fall short of.
    pub(super) size: PixelSize,
    pub(super) warning: Option<Warning>,
}

impl Decoding {
    /// Decodes a file's `bytes`, as quickly as still gives a longest side of `side`.
    pub(super) fn of_file(bytes: &[u8], side: u32) -> Result<Self, DecodeError> {
        match codec::decode_preview(bytes, side.max(OVERVIEW_SIDE))? {
            Some(small) => Self::of_size(small.decoded, small.full_width, small.full_height),
            None => Self::whole(codec::decode(bytes)?),
        }
    }

    /// Decodes enough for `level` of `picture`, which must turn out to have the size that it says.
    pub(super) fn of_picture(picture: &Picture, level: Level) -> Result<Self, DecodeError> {
        let longest = longest_side(picture.size);
        let mut decoding = Self::of_file(&picture.bytes, longest.div_ceil(1 << level))?;
        // The first release missed some orientations, and the shapes were drawn on what it showed.
        if decoding.size != picture.size {
            decoding = Self::whole(codec::decode_unturned(&picture.bytes)?)?;
        }
        (decoding.size == picture.size)
            .then_some(decoding)
            .ok_or(DecodeError::Damaged)
    }

    /// A picture that was `decoded` in full.
    pub(super) fn whole(decoded: Decoded) -> Result<Self, DecodeError> {
        let (width, height) = (decoded.pixels.width(), decoded.pixels.height());
        Self::of_size(decoded, width, height)
    }

    /// A picture of `width` by `height`, which may have been `decoded` smaller.
    fn of_size(decoded: Decoded, width: u32, height: u32) -> Result<Self, DecodeError> {
        Ok(Self {
            size: PixelSize::new(width, height).ok_or(DecodeError::TooLarge { width, height })?,
            pixels: decoded.pixels,
            warning: decoded.warning,
        })
    }

    /// The level that was decoded, and each smaller one as far as `last`.
    pub(super) fn into_levels(self, last: Level) -> Vec<(Level, Pixels)> {
        let longest = longest_side(self.size);
        let decoded = self.pixels.width().max(self.pixels.height());
        let first = (0..last).take_while(|level| longest.div_ceil(1 << level) > decoded);
        let start = (first.count() as Level, self.pixels);
        let next = |(level, pixels): &(Level, Pixels)| {
            (*level < last).then(|| Some((level + 1, halved(pixels)?)))?
        };
        iter::successors(Some(start), next).collect()
    }
}

/// `pixels` at half the size, each the mean of four; `None` for a single pixel.
fn halved(pixels: &Pixels) -> Option<Pixels> {
    if pixels.width().max(pixels.height()) == 1 {
        return None;
    }
    let (width, height) = (pixels.width().div_ceil(2), pixels.height().div_ceil(2));
    let mut data = Vec::with_capacity(width as usize * height as usize * 4);
    for y in 0..height {
        let upper = pixels.row(2 * y);
        let lower = pixels.row((2 * y + 1).min(pixels.height() - 1));
        if pixels.has_alpha() {
            halve_rows(upper, lower, &mut data, mean_with_alpha);
        } else {
            halve_rows(upper, lower, &mut data, mean);
        }
    }
    Pixels::new(width, height, pixels.has_alpha(), data)
}

/// Appends to `out` the `mean` of each two-by-two block of two rows.
fn halve_rows<const N: usize>(
    upper: &[u8],
    lower: &[u8],
    out: &mut Vec<u8>,
    mean: impl Fn([[u8; N]; 4]) -> [u8; N],
) {
    let (upper, lower) = (upper.as_chunks::<N>().0, lower.as_chunks::<N>().0);
    // At an odd edge the last pixel stands in for its missing neighbour.
    for (above, below) in upper.chunks(2).zip(lower.chunks(2)) {
        out.extend_from_slice(&mean([
            above[0],
            above[above.len() - 1],
            below[0],
            below[below.len() - 1],
        ]));
    }
}

/// The mean of four opaque pixels.
fn mean(block: [[u8; 3]; 4]) -> [u8; 3] {
    [0, 1, 2].map(|channel| {
        ((block
            .iter()
            .map(|pixel| u32::from(pixel[channel]))
            .sum::<u32>()
            + 2)
            / 4) as u8
    })
}

/// The mean of four pixels, weighted so that the colour of an invisible one does not bleed in.
fn mean_with_alpha(block: [[u8; 4]; 4]) -> [u8; 4] {
    let alpha: u32 = block.iter().map(|pixel| u32::from(pixel[3])).sum();
    let channel = |channel: usize| {
        let weighted = block
            .iter()
            .map(|pixel| u32::from(pixel[channel]) * u32::from(pixel[3]));
        (weighted.sum::<u32>() / alpha.max(1)) as u8
    };
    [channel(0), channel(1), channel(2), ((alpha + 2) / 4) as u8]
}
