//! A run as it is kept on disk: where it began, and what was done since.

use serde::{Deserialize, Serialize};

use super::{Act, Run, Source};
use crate::maze::model::{Campaign, Direction, EndlessLevel};

/// The letter of each act.
const LETTERS: [(char, Act); 6] = [
    ('U', Act::Move(Direction::Up)),
    ('D', Act::Move(Direction::Down)),
    ('L', Act::Move(Direction::Left)),
    ('R', Act::Move(Direction::Right)),
    ('r', Act::Restart),
    ('n', Act::Skip),
];

/// The levels of a saved run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedLevels {
    /// The names of the level that it began at, and of the one that it has reached.
    Campaign {
        first: String,
        reached: String,
    },
    Endless(EndlessLevel),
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
        let name =
            |level_index: usize| Some(self.campaign.levels().get(level_index)?.name?.to_owned());
        let levels = match self.source {
            Source::BuiltIn => SavedLevels::Campaign {
                first: name(self.first().level_index)?,
                reached: name(self.now.level_index)?,
            },
            Source::Endless(endless) => SavedLevels::Endless(endless),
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
    /// Plays the history again. If the levels have changed so that it no longer fits, the run
    /// goes on from the start of the level that it had reached.
    pub(crate) fn restore(&self, campaign: &Campaign) -> Option<Run> {
        match &self.levels {
            SavedLevels::Endless(endless) => {
                let start = Run::endless(*endless, endless.level(), self.banked)?;
                self.replay(start.clone()).or(Some(start))
            }
            SavedLevels::Campaign { first, reached } => {
                let start = |name: &str, banked| {
                    let mut levels = campaign.levels().iter();
                    let level_index = levels.position(|entry| entry.name == Some(name))?;
                    Run::new(campaign.clone(), Source::BuiltIn, level_index, banked)
                };
                // A run that went on from a changed level began with points already.
                let replayed = |banked| self.replay(start(first, banked)?);
                let earned = replayed(0).map_or(0, |run| run.now.banked);
                let arrival = start(reached, self.banked)?;
                replayed(self.banked.saturating_sub(earned))
                    .filter(|run| run.now.level_index == arrival.now.level_index)
                    .or(Some(arrival))
            }
        }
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
