//! The packs that have been opened, and which of them a newly opened one is a version of.

use serde::{Deserialize, Serialize};

use super::playable::{Pack, PackId};
use super::text::{MAX_PACK_NAME, PackText};
use crate::base::name;

/// The most packs that are kept: one for each week of a school year.
pub(crate) const MAX_PACKS: usize = 40;

/// There is no room for another pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LibraryFull;

/// A copy of a pack, so that it outlasts the USB stick that it came on.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct KeptPack {
    id: PackId,
    /// Where it was last opened from.
    origin: String,
    /// The text of its file.
    text: String,
}

impl KeptPack {
    /// The pack, unless its text has been spoilt.
    fn pack(&self) -> Option<Pack> {
        let text = PackText::read(self.text.as_bytes()).ok()?;
        Some(Pack::new(self.id, &text))
    }

    /// Whether `other`, from an `origin`, is a version of this pack: it takes two of the same
    /// name, the same place and a level in common, as any one of them happens by chance.
    fn is_same_as(&self, other: &PackText, origin: &str) -> bool {
        self.pack().is_some_and(|own| {
            let other = Pack::new(self.id, other);
            let mut levels = other.campaign.levels().iter();
            let signs = [
                name::looks(&own.name) == name::looks(&other.name),
                self.origin == origin,
                levels.any(|level| own.campaign.position(level.name.as_deref()).is_some()),
            ];
            signs.into_iter().filter(|&sign| sign).count() >= 2
        })
    }
}

/// The packs in the chooser, the newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Library {
    packs: Vec<KeptPack>,
}

impl Library {
    /// Every pack. Those that are called the same are numbered, from the oldest on.
    pub(crate) fn packs(&self) -> Vec<Pack> {
        let mut packs = Vec::<Pack>::new();
        for mut pack in self.packs.iter().rev().filter_map(KeptPack::pack) {
            let taken = Vec::from_iter(packs.iter().map(|other| &other.name));
            pack.name = name::numbered(&pack.name, MAX_PACK_NAME, &taken);
            packs.push(pack);
        }
        packs.reverse();
        packs
    }

    /// Keeps `pack`, which came from an `origin`, in place of any earlier version of it.
    pub(crate) fn add(&mut self, pack: &PackText, origin: String) -> Result<PackId, LibraryFull> {
        let text = pack.write();
        let mut packs = self.packs.iter_mut();
        if let Some(earlier) = packs.find(|kept| kept.is_same_as(pack, &origin)) {
            (earlier.origin, earlier.text) = (origin, text);
            return Ok(earlier.id);
        }
        if self.packs.len() >= MAX_PACKS {
            return Err(LibraryFull);
        }
        // Going by the name, a pack that is removed and opened again finds its stars.
        let mut id = PackId(crc32fast::hash(name::looks(&pack.name).as_bytes()));
        while self.packs.iter().any(|kept| kept.id == id) {
            id.0 = id.0.wrapping_add(1);
        }
        self.packs.insert(0, KeptPack { id, origin, text });
        Ok(id)
    }

    /// Forgets the pack `id`.
    pub(crate) fn remove(&mut self, id: PackId) {
        self.packs.retain(|kept| kept.id != id);
    }
}
