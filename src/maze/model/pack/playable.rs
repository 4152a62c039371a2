//! A pack that is ready to be played.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::text::PackText;
use crate::maze::model::{Campaign, CampaignLevel};

/// Names a pack in the progress file, through all its later versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PackId(pub(super) u32);

impl fmt::Display for PackId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A pack's name and its good levels.
#[derive(Clone, Debug)]
pub(crate) struct Pack {
    pub(crate) id: PackId,
    pub(crate) name: String,
    pub(crate) campaign: Campaign,
}

impl Pack {
    /// The pack of `text`. Each level's record goes by its map, so it follows a level that is
    /// moved or retitled, and stays behind when the map is edited.
    pub(super) fn new(id: PackId, text: &PackText) -> Self {
        let mut maps = Vec::new();
        let levels = text.entries.iter().filter_map(|entry| entry.read().ok());
        let named = Vec::from_iter(levels.map(|entry| {
            let map = entry.level.fingerprint();
            let name = match maps.iter().filter(|&&earlier| earlier == map).count() {
                0 => format!("pack/{id}/{map:08x}"),
                copies => format!("pack/{id}/{map:08x}-{}", copies + 1),
            };
            maps.push(map);
            CampaignLevel {
                name: Some(name),
                ..entry
            }
        }));
        let all = maps.iter().fold(0, |all: u32, &map| all.wrapping_add(map));
        Self {
            id,
            name: text.name.clone(),
            campaign: Campaign::new(named).named(format!("pack/{id}/{all:08x}")),
        }
    }
}
