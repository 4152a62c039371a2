//! A run as it is kept on disk: where it began, and what was done since.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Act, Run};
use crate::maze::model::{Campaign, Direction, EndlessLevel, Mode, Pack, PackId, Source, daily};

/// The letter of each act.
const LETTERS: [(char, Act); 6] = [
    ('U', Act::Move(Direction::Up)),
    ('D', Act::Move(Direction::Down)),
    ('L', Act::Move(Direction::Left)),
    ('R', Act::Move(Direction::Right)),
    ('r', Act::Restart),
    ('n', Act::Skip),
];

/// How far a run has gone through a series of levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Span {
    /// The name of the level that it began at.
    first: String,
    /// The name of the level that it has reached.
    reached: String,
    /// The index of that level, for when an edit has changed its name.
    #[serde(default)]
    index: usize,
}

/// The levels of a saved run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedLevels {
    Campaign(Span),
    Endless(EndlessLevel),
    Day(NaiveDate),
    Pack {
        id: PackId,
        #[serde(flatten)]
        span: Span,
    },
}

/// A run that can be taken up again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    #[serde(flatten)]
    levels: SavedLevels,
    /// The points of the levels before the one reached.
    banked: u32,
    /// A letter for each act.
    history: String,
    /// How many of those acts are done; the rest can be redone.
    done: usize,
}

impl Run {
    /// The run as it is kept, unless it is of the player's own level.
    pub(crate) fn save(&self) -> Option<SavedRun> {
        let name = |index: usize| self.campaign.levels().get(index)?.name.clone();
        let span = || {
            Some(Span {
                first: name(self.first().level_index)?,
                reached: name(self.now.level_index)?,
                index: self.now.level_index,
            })
        };
        let levels = match self.source {
            Source::BuiltIn => SavedLevels::Campaign(span()?),
            Source::Endless(endless) => SavedLevels::Endless(endless),
            Source::Daily(day) => SavedLevels::Day(day),
            Source::Pack(id) => SavedLevels::Pack { id, span: span()? },
            Source::Own => return None,
        };
        let letter = |act: &Act| LETTERS.iter().find(|(_, known)| known == act);
        Some(SavedRun {
            levels,
            banked: self.now.banked,
            history: self
                .acts
                .iter()
                .filter_map(letter)
                .map(|pair| pair.0)
                .collect(),
            done: self.past.len(),
        })
    }
}

impl SavedRun {
    /// The mode whose game it is.
    pub(crate) fn mode(&self) -> Mode {
        match self.levels {
            SavedLevels::Campaign(_) => Mode::Campaign,
            SavedLevels::Endless(_) => Mode::Endless,
            SavedLevels::Day(_) => Mode::Daily,
            SavedLevels::Pack { id, .. } => Mode::Pack(id),
        }
    }

    /// Plays the history again, in the `campaign` or one of the `packs`. If the levels have changed
    /// so that it no longer fits, the run goes on from the start of the level that it had reached.
    pub(crate) fn restore(&self, campaign: &Campaign, packs: &[Pack]) -> Option<Run> {
        let start = match &self.levels {
            SavedLevels::Endless(endless) => Run::endless(*endless, endless.level(), self.banked),
            SavedLevels::Day(day) => Run::new(daily::campaign(*day), Source::Daily(*day), 0, 0),
            SavedLevels::Campaign(span) => return self.retrace(span, campaign, Source::BuiltIn),
            SavedLevels::Pack { id, span } => {
                let pack = packs.iter().find(|pack| pack.id == *id)?;
                return self.retrace(span, &pack.campaign, Source::Pack(*id));
            }
        }?;
        self.replay(start.clone()).or(Some(start))
    }

    /// The run over a `span` of `campaign`.
    fn retrace(&self, span: &Span, campaign: &Campaign, source: Source) -> Option<Run> {
        let start = |index, banked| Run::new(campaign.clone(), source, index, banked);
        let Some(reached) = campaign.position(Some(&span.reached)) else {
            let last = campaign.levels().len().saturating_sub(1);
            return start(span.index.min(last), self.banked);
        };
        // A run that went on from a changed level began with points already.
        let replayed = |banked| self.replay(start(campaign.position(Some(&span.first))?, banked)?);
        let earned = replayed(0).map_or(0, |run| run.now.banked);
        replayed(self.banked.saturating_sub(earned))
            .filter(|run| run.now.level_index == reached)
            .or_else(|| start(reached, self.banked))
    }

    /// `run` after the history, if every act of that is still possible.
    fn replay(&self, mut run: Run) -> Option<Run> {
        for letter in self.history.chars() {
            run.act(LETTERS.iter().find(|(known, _)| *known == letter)?.1)?;
        }
        while run.past.len() > self.done && run.undo() {}
        Some(run)
    }
}
