//! The decoded pixels of pictures: a cache of limited size that all threads share.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::levels::{Decoding, Level, bytes_of, level_for, longest_side};
use crate::base::pixel_size::PixelSize;
use crate::codec::{self, DecodeError, Decoded, Encoding, Metadata, Pixels, Warning};
use crate::paint::model::picture::Picture;

/// How many bytes of pixels are kept, besides the largest level and those being painted from.
pub(super) const BUDGET: usize = 128 << 20;

/// A level no longer than this is never let go of, so that there is always something to show.
const THUMBNAIL_SIDE: u32 = 64;

/// A picture of no more bytes than this does not wait for the decoder of another. The main thread
/// decodes each new emoji, and must not stall behind a photo.
const SMALL_PICTURE: usize = 1 << 20;

/// How much of a newly opened picture to decode at once. The rest is decoded when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Enough to show it fitted to the window: for a photo, a sixteenth of the memory.
    Overview,
    Full,
}

/// Keeps a level in the cache for as long as it is held.
pub(super) type Loan = Arc<Pixels>;

/// One level of a picture.
#[derive(Debug)]
struct CachedLevel {
    pixels: Loan,
    /// The cache's clock when it was last asked for; zero if never.
    last_use: u64,
}

/// What is kept of one picture.
#[derive(Debug)]
struct Entry {
    /// It tells when the picture is gone, and until then keeps its address from being reused.
    picture: Weak<Picture>,
    warning: Option<Warning>,
    levels: BTreeMap<Level, CachedLevel>,
}

/// The entries, by the address of their picture.
#[derive(Debug, Default)]
struct Cache {
    entries: HashMap<usize, Entry>,
    clock: u64,
}

/// What clones share.
#[derive(Debug, Default)]
struct Shared {
    cache: Mutex<Cache>,
    /// Held while decoding a large picture, so that hasty zooms never have it in memory twice.
    decoder: Mutex<()>,
}

/// The pixels of the pictures in a drawing and its history. Clones share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rasters(Arc<Shared>);

impl Rasters {
    /// The picture in a file's `bytes`, decoded in `detail`.
    pub(crate) fn open(&self, bytes: Vec<u8>, detail: Detail) -> Result<Arc<Picture>, DecodeError> {
        let side = if detail == Detail::Full { u32::MAX } else { 0 };
        Ok(self.adopt(Decoding::of_file(&bytes, side)?, bytes, detail))
    }

    /// A picture of what has been `decoded`, as a PNG that says `metadata`.
    pub(crate) fn open_as_png(
        &self,
        decoded: Decoded,
        metadata: &Metadata,
    ) -> Result<Arc<Picture>, DecodeError> {
        let png = codec::encode_with(&decoded.pixels, Encoding::Png, metadata)
            .map_err(|_| DecodeError::Damaged)?;
        Ok(self.adopt(Decoding::whole(decoded)?, png, Detail::Overview))
    }

    /// Makes sure that each of `pictures` can be decoded, and keeps a thumbnail of it.
    pub(crate) fn add<'a>(
        &self,
        pictures: impl IntoIterator<Item = &'a Arc<Picture>>,
    ) -> Result<(), DecodeError> {
        let mut pictures = pictures.into_iter();
        pictures.try_for_each(|picture| self.load(picture, thumbnail(picture.size)).map(drop))
    }

    /// Takes in every picture of `other`.
    pub(crate) fn merge(&self, other: &Self) {
        let entries = std::mem::take(&mut other.cache().entries);
        let mut cache = self.cache();
        cache.entries.extend(entries);
        cache.trim();
    }

    /// What is wrong with `picture`, though it opened.
    pub(crate) fn warning(&self, picture: &Arc<Picture>) -> Option<Warning> {
        self.cache().entries.get(&address(picture))?.warning
    }

    /// Whether any pixel of `picture` is less than opaque. It looks at them all.
    pub(crate) fn is_see_through(&self, picture: &Arc<Picture>) -> bool {
        self.has_alpha(picture)
            && self.load(picture, 0).is_ok_and(|pixels| {
                let mut all = (0..pixels.height()).flat_map(|y| pixels.row(y).as_chunks::<4>().0);
                all.any(|[.., alpha]| *alpha < u8::MAX)
            })
    }

    /// Whether `picture` has an alpha channel, or may have.
    pub(super) fn has_alpha(&self, picture: &Arc<Picture>) -> bool {
        let cache = self.cache();
        let entry = cache.entries.get(&address(picture));
        let cached = entry.and_then(|entry| entry.levels.values().next());
        cached.is_none_or(|cached| cached.pixels.has_alpha())
    }

    /// `level` of `picture`, if it is in the cache.
    pub(super) fn get(&self, picture: &Arc<Picture>, level: Level) -> Option<Loan> {
        let mut cache = self.cache();
        cache.clock += 1;
        let now = cache.clock;
        let cached = cache
            .entries
            .get_mut(&address(picture))?
            .levels
            .get_mut(&level)?;
        cached.last_use = now;
        Some(cached.pixels.clone())
    }

    /// The best that the cache has for drawing `picture` at `scale`. This never waits for a decoder.
    pub(super) fn best_for(&self, picture: &Arc<Picture>, scale: f64) -> Option<Loan> {
        let cache = self.cache();
        let levels = &cache.entries.get(&address(picture))?.levels;
        let enough = levels.range(..=level_for(picture.size, scale)).next_back();
        let (_, cached) = enough.or_else(|| levels.first_key_value())?;
        Some(cached.pixels.clone())
    }

    /// `level` of `picture`, which is decoded if it has to be.
    pub(super) fn load(&self, picture: &Arc<Picture>, level: Level) -> Result<Loan, DecodeError> {
        if let Some(pixels) = self.get(picture, level) {
            return Ok(pixels);
        }
        let is_large = bytes_of(picture.size, 0) > SMALL_PICTURE;
        let lock = || {
            self.0
                .decoder
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let _decoder_lock = is_large.then(lock);
        // Whoever had the lock before may have been decoding this very level.
        if let Some(pixels) = self.get(picture, level) {
            return Ok(pixels);
        }
        self.keep(picture, Decoding::of_picture(picture, level)?, level)
            .ok_or(DecodeError::Damaged)
    }

    /// The picture of `bytes`, whose `decoding` is kept.
    fn adopt(&self, decoding: Decoding, bytes: Vec<u8>, detail: Detail) -> Arc<Picture> {
        let size = decoding.size;
        let picture = Arc::new(Picture { bytes, size });
        let last = if detail == Detail::Full {
            0
        } else {
            thumbnail(size)
        };
        self.keep(&picture, decoding, last);
        picture
    }

    /// Keeps the levels of `decoding` as far as `last`, and gives that one.
    fn keep(&self, picture: &Arc<Picture>, decoding: Decoding, last: Level) -> Option<Loan> {
        let warning = decoding.warning;
        let levels = decoding.into_levels(last);
        let mut cache = self.cache();
        cache.clock += 1;
        let now = cache.clock;
        let entry = cache.entries.entry(address(picture)).or_insert(Entry {
            picture: Arc::downgrade(picture),
            warning,
            levels: BTreeMap::new(),
        });
        for (level, pixels) in levels {
            entry.levels.entry(level).or_insert_with(|| CachedLevel {
                pixels: Arc::new(pixels),
                last_use: if level == last { now } else { 0 },
            });
        }
        let wanted = entry.levels.get(&last).map(|cached| cached.pixels.clone());
        cache.trim();
        wanted
    }

    /// The cache, locked. It is never held for long, nor left half changed.
    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.0.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Cache {
    /// Lets go of the pictures that are gone, and of the least used levels beyond the budget.
    fn trim(&mut self) {
        self.entries
            .retain(|_, entry| entry.picture.strong_count() > 0);
        while self.bytes_but_largest() > BUDGET
            && let Some((address, level)) = self.least_used()
            && let Some(entry) = self.entries.get_mut(&address)
        {
            entry.levels.remove(&level);
        }
    }

    /// What counts against the budget. Sparing the largest lets a poster be panned without decoding.
    fn bytes_but_largest(&self) -> usize {
        let levels = self
            .entries
            .values()
            .flat_map(|entry| entry.levels.values());
        let sizes = levels.map(|cached| cached.pixels.byte_count());
        sizes.clone().sum::<usize>() - sizes.max().unwrap_or(0)
    }

    /// The level to let go of first: the longest unused, and of those the largest.
    fn least_used(&self) -> Option<(usize, Level)> {
        let all = self.entries.iter().flat_map(|(&address, entry)| {
            entry
                .levels
                .iter()
                .map(move |(&level, cached)| (address, level, cached))
        });
        all.filter(|(_, _, CachedLevel { pixels, .. })| {
            Arc::strong_count(pixels) == 1 && pixels.width().max(pixels.height()) > THUMBNAIL_SIDE
        })
        .min_by_key(|(_, _, cached)| {
            (
                cached.last_use,
                std::cmp::Reverse(cached.pixels.byte_count()),
            )
        })
        .map(|(address, level, _)| (address, level))
    }
}

/// What tells `picture` from any other.
fn address(picture: &Arc<Picture>) -> usize {
    Arc::as_ptr(picture).addr()
}

/// The level that is always kept of a picture of `size`.
fn thumbnail(size: PixelSize) -> Level {
    let longest = longest_side(size);
    longest.div_ceil(THUMBNAIL_SIDE).next_power_of_two().ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Opens a black picture, two of which fill the budget. Its file is empty, and its zeroed
    /// pixels are never touched, so it costs nothing.
    fn open_large(rasters: &Rasters) -> Arc<Picture> {
        let pixels = Pixels::new(4096, 4096, true, vec![0; BUDGET / 2]).unwrap();
        rasters.adopt(
            Decoding::whole(pixels.into()).unwrap(),
            Vec::new(),
            Detail::Full,
        )
    }

    #[test]
    fn beyond_the_budget_the_longest_unused_goes_unless_it_is_on_loan() {
        let rasters = Rasters::default();
        let [lent, used, unused] = [(); 3].map(|()| open_large(&rasters));
        let _loan = rasters.best_for(&lent, 1.);
        rasters.get(&used, 0);
        let new = open_large(&rasters);
        assert_eq!(
            [lent, used, unused, new].map(|picture| rasters.get(&picture, 0).is_some()),
            [true, true, false, true]
        );
    }

    #[test]
    fn the_pixels_of_a_picture_that_is_gone_are_freed() {
        let rasters = Rasters::default();
        let pixels = Arc::downgrade(&rasters.get(&open_large(&rasters), 0).unwrap());
        open_large(&rasters);
        assert_eq!(pixels.strong_count(), 0);
    }
}
