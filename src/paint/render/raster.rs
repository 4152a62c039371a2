//! The decoded pixels of a drawing's pictures, at the sizes that drawing them needs.

use std::iter;
use std::sync::{Arc, Weak};

use crate::base::pixel_size::PixelSize;
use crate::codec::{self, DecodeError, Decoded, Pixels, Warning};
use crate::paint::model::picture::Picture;

/// The longest side that is enough to show a whole picture in an ordinary window.
const OVERVIEW_SIDE: u32 = 1400;

/// How much of a picture to decode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Enough to show it fitted to the window: for a photo, a sixteenth of the memory.
    Overview,
    Full,
}

/// One picture's pixels, at the finest size decoded and at every half of that.
#[derive(Debug)]
pub(crate) struct Raster {
    levels: Vec<Pixels>,
    /// The whole picture's size, which the finest level may fall short of.
    pub(crate) size: PixelSize,
    pub(crate) warning: Option<Warning>,
}

impl Raster {
    /// Decodes a picture file's `bytes`.
    pub(crate) fn decode(bytes: &[u8], detail: Detail) -> Result<Self, DecodeError> {
        let preview = match detail {
            Detail::Overview => codec::decode_preview(bytes, OVERVIEW_SIDE)?,
            Detail::Full => None,
        };
        match preview {
            Some(preview) => {
                Self::of_size(preview.decoded, preview.full_width, preview.full_height)
            }
            None => Self::new(codec::decode(bytes)?),
        }
    }

    /// Decodes a drawing's `picture`, which must turn out to have the size that the drawing says.
    fn of_picture(picture: &Picture, detail: Detail) -> Result<Self, DecodeError> {
        let mut raster = Self::decode(&picture.bytes, detail)?;
        // The first release missed some orientations, and the shapes were drawn on what it showed.
        if raster.size != picture.size {
            raster = Self::new(codec::decode_unturned(&picture.bytes)?)?;
        }
        (raster.size == picture.size)
            .then_some(raster)
            .ok_or(DecodeError::Damaged)
    }

    /// The raster of a picture that was `decoded` in full.
    pub(crate) fn new(decoded: Decoded) -> Result<Self, DecodeError> {
        let (width, height) = (decoded.pixels.width(), decoded.pixels.height());
        Self::of_size(decoded, width, height)
    }

    /// The raster of a picture of `width` by `height`, which may have been `decoded` smaller.
    fn of_size(decoded: Decoded, width: u32, height: u32) -> Result<Self, DecodeError> {
        let Decoded { pixels, warning } = decoded;
        Ok(Self {
            size: PixelSize::new(width, height).ok_or(DecodeError::TooLarge { width, height })?,
            levels: iter::successors(Some(pixels), halved).collect(),
            warning,
        })
    }

    /// Whether any pixel is less than opaque. It looks at them all.
    pub(crate) fn is_see_through(&self) -> bool {
        let finest = self.levels.first().filter(|finest| finest.has_alpha());
        finest.is_some_and(|pixels| {
            let mut all = (0..pixels.height()).flat_map(|y| pixels.row(y).as_chunks::<4>().0);
            all.any(|[.., alpha]| *alpha < u8::MAX)
        })
    }

    /// Whether the picture has an alpha channel.
    pub(crate) fn has_alpha(&self) -> bool {
        self.levels.first().is_some_and(Pixels::has_alpha)
    }

    /// Whether it has the detail to be drawn at `scale` device pixels for each of the picture's.
    pub(crate) fn suffices_for(&self, scale: f64) -> bool {
        self.levels
            .first()
            .is_some_and(|finest| self.scale_of(finest) >= scale.min(1.0))
    }

    /// The smallest level that loses nothing at `scale`, or else the finest.
    pub(super) fn level_for(&self, scale: f64) -> Option<&Pixels> {
        let enough = self
            .levels
            .iter()
            .rfind(|level| self.scale_of(level) >= scale);
        enough.or(self.levels.first())
    }

    /// How large `level` is beside the whole picture.
    fn scale_of(&self, level: &Pixels) -> f64 {
        let across = f64::from(level.width()) / f64::from(self.size.width());
        across.min(f64::from(level.height()) / f64::from(self.size.height()))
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

/// The raster of each picture that is still in use, in the drawing or its history.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rasters(Vec<(Weak<Picture>, Arc<Raster>)>);

impl Rasters {
    /// The raster of `picture`, if it has been decoded.
    pub(crate) fn get(&self, picture: &Arc<Picture>) -> Option<&Arc<Raster>> {
        let found = self
            .0
            .iter()
            .find(|(known, _)| known.as_ptr() == Arc::as_ptr(picture));
        found.map(|(_, raster)| raster)
    }

    /// Whether any picture has been decoded in less than full detail.
    pub(crate) fn has_overviews(&self) -> bool {
        self.0.iter().any(|(_, raster)| !raster.suffices_for(1.0))
    }

    /// Keeps `raster` for `picture`, and lets go of those whose pictures are gone.
    pub(crate) fn insert(&mut self, picture: &Arc<Picture>, raster: Arc<Raster>) {
        self.0.retain(|(known, _)| {
            known.strong_count() > 0 && known.as_ptr() != Arc::as_ptr(picture)
        });
        self.0.push((Arc::downgrade(picture), raster));
    }

    /// Takes in every raster of `other`.
    pub(crate) fn merge(&mut self, other: Self) {
        for (picture, raster) in other.0 {
            if let Some(picture) = picture.upgrade() {
                self.insert(&picture, raster);
            }
        }
    }

    /// Decodes those of `pictures` that it does not yet have in `detail`.
    pub(crate) fn load<'a>(
        &mut self,
        pictures: impl Iterator<Item = &'a Arc<Picture>>,
        detail: Detail,
    ) -> Result<(), DecodeError> {
        for picture in pictures {
            let is_enough =
                |raster: &Arc<Raster>| detail == Detail::Overview || raster.suffices_for(1.0);
            if !self.get(picture).is_some_and(is_enough) {
                self.insert(picture, Arc::new(Raster::of_picture(picture, detail)?));
            }
        }
        Ok(())
    }
}
