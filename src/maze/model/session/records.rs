//! The records that a session shows, and how play adds to them.

use chrono::NaiveDate;

use super::Session;
use crate::maze::model::award::stars;
use crate::maze::model::generator::Difficulty;
use crate::maze::model::{
    ALL_STARS, Award, Campaign, CampaignLevel, Game, Outcome, Record, Source, daily, endless,
};

impl Session {
    /// The record of a `level`, if it was ever finished.
    pub(crate) fn record(&self, level: &CampaignLevel) -> Option<Record> {
        self.progress.records.finished(level.name.as_deref()?)
    }

    /// The record of the puzzle of `day`, if it was solved.
    pub(crate) fn day_record(&self, day: NaiveDate) -> Option<Record> {
        self.progress.records.finished(&daily::record_name(day))
    }

    /// The record of the level being played, if it was ever finished.
    pub(crate) fn current_record(&self) -> Option<Record> {
        let name = self.run.as_ref()?.record_name()?;
        self.progress.records.finished(&name)
    }

    /// The stars won in `campaign`, and how many there are to win.
    pub(crate) fn stars_in(&self, campaign: &Campaign) -> (usize, usize) {
        let records = campaign
            .levels()
            .iter()
            .filter_map(|level| self.record(level));
        (
            records.map(|record| usize::from(record.stars)).sum(),
            campaign.levels().len() * usize::from(ALL_STARS),
        )
    }

    /// The best total score of a game through `campaign`.
    pub(crate) fn best_total(&self, campaign: &Campaign) -> Option<u32> {
        self.progress.records.best_total(campaign.name()?)
    }

    /// The best total score of endless play at `difficulty`.
    pub(crate) fn best_endless_total(&self, difficulty: Difficulty) -> Option<u32> {
        self.progress.records.best_total(endless::name(difficulty))
    }

    /// The best total score of games like the one being played.
    pub(crate) fn current_best_total(&self) -> Option<u32> {
        let name = self.run.as_ref()?.total_name()?;
        self.progress.records.best_total(&name)
    }

    /// Keeps the `total` of a game, if such games have a `name` for their best.
    pub(super) fn record_total(&mut self, name: Option<String>, total: u32) {
        if let Some(name) = name {
            self.progress.records.improve_total(name, total);
        }
    }

    /// Makes a `change` to what a pack's results say of the level of this `name`. Other levels
    /// have no results.
    pub(super) fn note_for_results(
        &mut self,
        name: Option<String>,
        change: impl FnOnce(&mut Record),
    ) {
        if let (Some(name), Some(run)) = (name, &self.run)
            && matches!(run.source(), Source::Pack(_))
        {
            let mut record = self.progress.records.get(&name).unwrap_or_default();
            change(&mut record);
            self.progress.records.improve(name, record);
            self.progress.unsaved = true;
        }
    }

    /// Rates an `ended` game, and keeps its result under the `name` of its level.
    pub(super) fn reward(&mut self, ended: &Game, name: Option<String>) -> Option<Award> {
        let result = Record {
            score: ended.score(),
            stars: Some(stars(ended, self.best)).filter(|&stars| stars > 0)?,
            secret: ended.outcome() == Outcome::Secret,
            ..Record::default()
        };
        let old = name
            .as_ref()
            .and_then(|name| self.progress.records.finished(name));
        if let Some(name) = name {
            self.progress.records.improve(name, result);
        }
        Some(Award {
            stars: result.stars,
            secret: result.secret,
            new_best: old.is_some_and(|old| result.score > old.score),
        })
    }
}
