//! How each pupil has done in each level of a pack.

use super::playable::Pack;
use crate::maze::model::{Record, Records};

/// How far a pupil has come in one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Solved,
    SolvedWithHints,
    Skipped,
    Begun,
    NotTried,
}

impl Standing {
    pub(crate) const ALL: [Self; 5] = [
        Self::Solved,
        Self::SolvedWithHints,
        Self::Skipped,
        Self::Begun,
        Self::NotTried,
    ];

    /// What a level's `record`, or the lack of one, comes to.
    fn of(record: Option<Record>) -> Self {
        match record {
            None => Self::NotTried,
            Some(record) if record.stars > 0 && record.hinted => Self::SolvedWithHints,
            Some(record) if record.stars > 0 => Self::Solved,
            Some(record) if record.skips.0 > record.skips.1 => Self::Skipped,
            Some(_) => Self::Begun,
        }
    }
}

/// One profile's row of a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PupilResults {
    pub(crate) name: String,
    /// The standing and the stars in each level; `None` if the progress cannot be read.
    pub(crate) levels: Option<Vec<(Standing, u8)>>,
}

impl PupilResults {
    /// What the `records` of the pupil of this `name` say of `pack`.
    pub(crate) fn new(name: String, pack: &Pack, records: Option<&Records>) -> Self {
        let levels = records.map(|records| {
            let levels = pack.campaign.levels().iter();
            levels
                .map(|level| records.get(level.name.as_deref()?))
                .map(|record| (Standing::of(record), record.unwrap_or_default().stars))
                .collect()
        });
        Self { name, levels }
    }

    /// The stars of all levels.
    pub(crate) fn stars(&self) -> u32 {
        let levels = self.levels.iter().flatten();
        levels.map(|&(_, stars)| u32::from(stars)).sum()
    }
}

/// The results of every profile in one pack.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(crate) pack: Pack,
    pub(crate) pupils: Vec<PupilResults>,
}
