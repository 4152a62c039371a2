//! A series of games through a campaign, with one total score and one history.

pub(super) mod saved;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{
    Campaign, CampaignLevel, Direction, EndlessLevel, Game, Level, Outcome, Position, Source, Step,
    endless,
};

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
    level_index: usize,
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
    /// The state before each act that is done.
    past: Vec<RunState>,
    /// The acts that are done, and then those that can be redone.
    acts: Vec<Act>,
}

impl Run {
    /// A run that begins at `level_index` with so many points `banked`, if there is such a level.
    pub(super) fn new(
        campaign: Campaign,
        source: Source,
        level_index: usize,
        banked: u32,
    ) -> Option<Self> {
        let now = RunState {
            level_index,
            in_bonus: false,
            banked,
            game: Game::new(Arc::clone(&campaign.levels().get(level_index)?.level)),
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

    /// A run of the one `level` that was generated for `endless`.
    pub(super) fn endless(endless: EndlessLevel, level: Level, banked: u32) -> Option<Self> {
        let campaign = Campaign::new([CampaignLevel::new(level, None)])
            .named(endless::name(endless.difficulty).into());
        Self::new(campaign, Source::Endless(endless), 0, banked)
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
        (!self.now.in_bonus).then_some(self.now.level_index + 1)
    }

    /// The points of all levels so far.
    pub(crate) fn total(&self) -> u32 {
        self.now.banked.saturating_add(self.now.game.score())
    }

    /// The name that the level's record is kept under, if it has a record.
    pub(super) fn record_name(&self) -> Option<String> {
        let name = self
            .campaign
            .levels()
            .get(self.now.level_index)?
            .name
            .as_ref()?;
        Some(match (self.now.in_bonus, self.source) {
            (false, _) => name.clone(),
            // A pack's bonus level can be edited while the level before it stays.
            (true, Source::Pack(_)) => format!("{name}/{:08x}", self.game().level().fingerprint()),
            (true, _) => format!("{name}/bonus"),
        })
    }

    /// The name that the best total of such runs is kept under, if it is kept.
    pub(super) fn total_name(&self) -> Option<String> {
        self.campaign.name().map(String::from)
    }

    /// Whether the last level has been left.
    pub(super) fn is_over(&self) -> bool {
        self.now.over
    }

    /// Whether the game in hand has had no move.
    pub(crate) fn is_at_start(&self) -> bool {
        self.now.moves == 0
    }

    /// Whether anything has been done, even if it was undone since.
    pub(super) fn is_begun(&self) -> bool {
        !self.acts.is_empty() || self.now.banked > 0
    }

    /// Whether the level that the run began at has been left behind.
    pub(super) fn has_advanced(&self) -> bool {
        self.now.banked > 0 || self.now.level_index != self.first().level_index
    }

    /// The games from the level's latest start to the one in hand, a move apart.
    pub(super) fn trail(&self) -> Vec<Game> {
        self.games().cloned().collect()
    }

    /// The tile that the hero came from, and how many moves ago it stood there. Going into a dead
    /// end and out again is no part of the way.
    pub(super) fn way_back(&self) -> Option<(Position, usize)> {
        let mut way = Vec::new();
        for (tile, age) in self.games().map(Game::hero).zip((0..=self.now.moves).rev()) {
            if matches!(way[..], [.., (before, _), _] if before == tile) {
                way.truncate(way.len() - 2);
            }
            way.push((tile, age));
        }
        way.into_iter().nth_back(1)
    }

    /// The games of [`Self::trail`].
    fn games(&self) -> impl Iterator<Item = &Game> {
        let earlier = self.past.iter().rev().take(self.now.moves).rev();
        earlier.chain([&self.now]).map(|state| &state.game)
    }

    /// The same run, back at its beginning.
    pub(super) fn restarted(&self) -> Option<Self> {
        Self::new(
            self.campaign.clone(),
            self.source,
            self.first().level_index,
            0,
        )
    }

    /// Does `act`, unless it would change nothing. Doing what was undone keeps the rest to redo.
    pub(super) fn act(&mut self, act: Act) -> Option<ActOutcome> {
        if self.now.over {
            return None;
        }
        let before = self.now.clone();
        let mut outcome = ActOutcome::default();
        match act {
            Act::Move(direction) => {
                outcome.step = Some(self.now.game.step(direction)?);
                self.now.moves += 1;
                let game_outcome = self.now.game.outcome();
                outcome.ended = (game_outcome != Outcome::Playing).then(|| self.now.game.clone());
                if matches!(game_outcome, Outcome::Finished | Outcome::Secret) {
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
        Some(outcome)
    }

    /// Takes back the latest act; `false` if there is none.
    pub(crate) fn undo(&mut self) -> bool {
        self.past.pop().map(|before| self.now = before).is_some()
    }

    /// The act that redoing would do.
    pub(crate) fn undone(&self) -> Option<Act> {
        self.acts.get(self.past.len()).copied()
    }

    /// The state that the run began in.
    fn first(&self) -> &RunState {
        self.past.first().unwrap_or(&self.now)
    }

    /// Goes on to the bonus level or the next one, keeping the points.
    fn advance(&mut self) {
        let (levels, current) = (self.campaign.levels(), self.now.level_index);
        let earned = self.now.game.outcome() == Outcome::Secret && !self.now.in_bonus;
        let bonus = levels.get(current).and_then(|entry| entry.bonus.as_ref());
        let (level, level_index) = match (bonus, levels.get(current + 1)) {
            (Some(bonus), _) if earned => (Arc::clone(bonus), current),
            (_, Some(next)) => (Arc::clone(&next.level), current + 1),
            (_, None) => {
                self.now.over = true;
                return;
            }
        };
        self.now.banked = self.total();
        self.now.in_bonus = level_index == current;
        self.now.level_index = level_index;
        self.enter(level);
    }

    /// Puts the hero at the start of `level`.
    fn enter(&mut self, level: Arc<Level>) {
        self.now.game = Game::new(level);
        self.now.moves = 0;
    }
}
