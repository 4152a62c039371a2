//! A series of games through a campaign, with one total score and one history.

pub(super) mod saved;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Campaign, CampaignLevel, Direction, EndlessLevel, Game, Level, Outcome, Step};

/// Where the levels of a run come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    BuiltIn,
    Endless(EndlessLevel),
    /// A file, or the editor.
    Own,
}

/// Something that the player does to a run, and can undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    /// Makes a move, and goes on to the next level if it ends this one.
    Move(Direction),
    /// Begins the level again, which takes back its points.
    Restart,
    /// Goes on to the next level, keeping the points.
    Skip,
}

/// What an act did.
#[derive(Debug, Default)]
pub(super) struct ActOutcome {
    pub(super) step: Option<Step>,
    /// The game that the step ended, if it did.
    pub(super) ended: Option<Game>,
}

/// All that an act can change.
#[derive(Clone, Debug, PartialEq, Eq)]
struct RunState {
    stage: usize,
    in_bonus: bool,
    /// The points of the levels left behind.
    banked: u32,
    game: Game,
    /// How many moves the game has had.
    moves: usize,
    /// Whether the last level has been left.
    over: bool,
}

/// The game in hand, its place in its campaign, and the way there.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    campaign: Campaign,
    source: Source,
    now: RunState,
    /// The moment before each act that is done.
    past: Vec<RunState>,
    /// The acts that are done, and then those that can be redone.
    acts: Vec<Act>,
}

impl Run {
    /// A run that begins at `stage` with so many points `banked`, if the campaign has that stage.
    pub(super) fn new(
        campaign: Campaign,
        source: Source,
        stage: usize,
        banked: u32,
    ) -> Option<Self> {
        let now = RunState {
            stage,
            in_bonus: false,
            banked,
            game: Game::new(Arc::clone(&campaign.levels().get(stage)?.level)),
            moves: 0,
            over: false,
        };
        Some(Self {
            campaign,
            source,
            now,
            past: Vec::new(),
            acts: Vec::new(),
        })
    }

    /// A run of the one `level` that was generated for `order`.
    pub(super) fn endless(order: EndlessLevel, level: Level, banked: u32) -> Option<Self> {
        let campaign = Campaign::new([CampaignLevel::new(level, None)]);
        Self::new(campaign, Source::Endless(order), 0, banked)
    }

    /// The game in hand.
    pub(crate) fn game(&self) -> &Game {
        &self.now.game
    }

    /// Where the levels come from.
    pub(crate) fn source(&self) -> Source {
        self.source
    }

    /// The level's number, from 1; a bonus level has none.
    pub(crate) fn number(&self) -> Option<usize> {
        (!self.now.in_bonus).then_some(self.now.stage + 1)
    }

    /// The points of all levels so far.
    pub(crate) fn total(&self) -> u32 {
        self.now.banked.saturating_add(self.now.game.score())
    }

    /// The name that the level's record is kept under, if it has a record.
    pub(super) fn record_name(&self) -> Option<String> {
        let name = self.campaign.levels().get(self.now.stage)?.name?;
        Some(if self.now.in_bonus {
            format!("{name}/bonus")
        } else {
            name.to_owned()
        })
    }

    /// Whether the last level has been left.
    pub(super) fn is_over(&self) -> bool {
        self.now.over
    }

    /// Whether the game in hand has had no move.
    pub(super) fn is_at_start(&self) -> bool {
        self.now.moves == 0
    }

    /// Whether anything has been done, even if it was undone since.
    pub(super) fn is_begun(&self) -> bool {
        !self.acts.is_empty() || self.now.banked > 0
    }

    /// Whether the level that the run began at has been left behind.
    pub(super) fn has_advanced(&self) -> bool {
        self.now.banked > 0 || self.now.stage != self.first().stage
    }

    /// The games from the level's latest start to the one in hand, a move apart.
    pub(super) fn trail(&self) -> Vec<Game> {
        let earlier = self.past.iter().rev().take(self.now.moves).rev();
        earlier
            .chain([&self.now])
            .map(|moment| moment.game.clone())
            .collect()
    }

    /// The same run, back at its beginning.
    pub(super) fn restarted(&self) -> Option<Self> {
        Self::new(self.campaign.clone(), self.source, self.first().stage, 0)
    }

    /// Does `act`, unless it would change nothing. Doing what was undone keeps the rest to redo.
    pub(super) fn act(&mut self, act: Act) -> Option<ActOutcome> {
        if self.now.over {
            return None;
        }
        let before = self.now.clone();
        let mut deed = ActOutcome::default();
        match act {
            Act::Move(direction) => {
                deed.step = Some(self.now.game.step(direction)?);
                self.now.moves += 1;
                let outcome = self.now.game.outcome();
                deed.ended = (outcome != Outcome::Playing).then(|| self.now.game.clone());
                if matches!(outcome, Outcome::Finished | Outcome::Secret) {
                    self.advance();
                }
            }
            Act::Restart if self.is_at_start() => return None,
            Act::Restart => self.enter(Arc::clone(self.now.game.level())),
            Act::Skip => self.advance(),
        }
        if self.undone() != Some(act) {
            self.acts.truncate(self.past.len());
            self.acts.push(act);
        }
        self.past.push(before);
        Some(deed)
    }

    /// Takes back the latest act; `false` if there is none.
    pub(crate) fn undo(&mut self) -> bool {
        self.past.pop().map(|before| self.now = before).is_some()
    }

    /// The act that redoing would do.
    pub(crate) fn undone(&self) -> Option<Act> {
        self.acts.get(self.past.len()).copied()
    }

    /// The moment that the run began at.
    fn first(&self) -> &RunState {
        self.past.first().unwrap_or(&self.now)
    }

    /// Goes on to the bonus level or the next one, keeping the points.
    fn advance(&mut self) {
        let (stages, current) = (self.campaign.levels(), self.now.stage);
        let earned = self.now.game.outcome() == Outcome::Secret && !self.now.in_bonus;
        let bonus = stages.get(current).and_then(|stage| stage.bonus.as_ref());
        let (level, stage) = match (bonus, stages.get(current + 1)) {
            (Some(bonus), _) if earned => (Arc::clone(bonus), current),
            (_, Some(next)) => (Arc::clone(&next.level), current + 1),
            (_, None) => {
                self.now.over = true;
                return;
            }
        };
        self.now.banked = self.total();
        self.now.in_bonus = stage == current;
        self.now.stage = stage;
        self.enter(level);
    }

    /// Puts the hero at the start of `level`.
    fn enter(&mut self, level: Arc<Level>) {
        self.now.game = Game::new(level);
        self.now.moves = 0;
    }
}
