//! A series of games through a campaign, with one total score.

use std::sync::Arc;

use super::{Campaign, Direction, Game, Outcome, Step};

/// The game in hand, and its place in its campaign.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    campaign: Campaign,
    /// The stage that the run began at.
    first: usize,
    stage: usize,
    in_bonus: bool,
    /// The points of the levels left behind.
    banked: u32,
    game: Game,
}

impl Run {
    /// A run that begins at stage `first`, if the campaign has it.
    pub(super) fn new(campaign: Campaign, first: usize) -> Option<Self> {
        let game = Game::new(Arc::clone(&campaign.stages().get(first)?.level));
        Some(Self {
            campaign,
            first,
            stage: first,
            in_bonus: false,
            banked: 0,
            game,
        })
    }

    /// The game in hand.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The level's number, from 1; a bonus level has none.
    pub(crate) fn number(&self) -> Option<usize> {
        (!self.in_bonus).then_some(self.stage + 1)
    }

    /// The points of all levels so far.
    pub(crate) fn total(&self) -> u32 {
        self.banked + self.game.score()
    }

    /// The same run, back at its beginning.
    pub(super) fn anew(&self) -> Option<Self> {
        Self::new(self.campaign.clone(), self.first)
    }

    /// Makes a move in the game in hand.
    pub(super) fn step(&mut self, direction: Direction) -> Option<Step> {
        self.game.step(direction)
    }

    /// Begins the level again, which takes back its points.
    pub(super) fn restart_level(&mut self) {
        self.game = Game::new(Arc::clone(self.game.level()));
    }

    /// Goes on to the bonus level or the next one, keeping the points; `false` after the last.
    pub(super) fn advance(&mut self) -> bool {
        let stages = self.campaign.stages();
        let earned = self.game.outcome() == Outcome::Secret && !self.in_bonus;
        let bonus = stages
            .get(self.stage)
            .and_then(|stage| stage.bonus.as_ref());
        let (level, stage) = match (bonus, stages.get(self.stage + 1)) {
            (Some(bonus), _) if earned => (bonus, self.stage),
            (_, Some(next)) => (&next.level, self.stage + 1),
            (_, None) => return false,
        };
        self.banked = self.total();
        self.in_bonus = stage == self.stage;
        self.stage = stage;
        self.game = Game::new(Arc::clone(level));
        true
    }
}
