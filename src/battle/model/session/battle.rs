//! A match, as a player or a spectator follows it.

use super::countdown::Countdown;
use super::log::EventTracker;
use super::update::ConnectionError;
use crate::battle::model::protocol::{Pairing, Score};
use crate::battle::model::rules::{Action, Choice};
use crate::battle::model::terms::Terms;
use crate::battle::model::view::{Forfeit, PlayerView, Seat};

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Pick,
    Act,
    OpponentPicks,
    OpponentActs,
    Over { won: bool },
}

/// Whose connection a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outage {
    Own,
    Opponent,
}

/// A match, as one of its players follows it. A spectator follows it from behind the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub(crate) pairing: Pairing,
    pub(crate) view: PlayerView,
    /// How many creatures each side began with.
    pub(crate) team_size: usize,
    /// How many of this side's are alive, which a spectator's view does not say.
    pub(crate) creatures_left: usize,
    /// Whether it is a tournament's, which has no rematch.
    pub(crate) is_in_class: bool,
    /// The series so far, with this match once it is over.
    pub(crate) score: Score,
    /// The time for the choices that are awaited, if there is a clock.
    pub(crate) clock: Option<Countdown>,
    /// Who gave the match up and why, if someone did.
    pub(crate) forfeit: Option<(Seat, Forfeit)>,
    pub(crate) rematch_asked: bool,
    pub(crate) rematch_offered: bool,
    /// Set while a connection is down. A choice made meanwhile counts once it is back.
    pub(crate) outage: Option<Outage>,
    /// The time that the last outage had to end in, if that is known.
    pub(crate) wait: Option<Countdown>,
    /// Why no more can be played, once that is so.
    pub(crate) ended: Option<ConnectionError>,
    /// Whether a choice is on its way to the server, which answers with a view.
    pub(super) choice_sent: bool,
    pub(super) tracker: EventTracker,
}

impl Battle {
    /// The match of `pairing`, from `view` on.
    pub(super) fn new(pairing: Pairing, view: PlayerView, is_in_class: bool) -> Self {
        Self {
            pairing,
            team_size: view.team.len(),
            creatures_left: view.creatures_left(),
            view,
            is_in_class,
            score: Score::default(),
            clock: None,
            forfeit: None,
            rematch_asked: false,
            rematch_offered: false,
            outage: None,
            wait: None,
            ended: None,
            choice_sent: false,
            tracker: EventTracker::default(),
        }
    }

    /// Goes on to `view`, in which this side has `creatures_left`.
    pub(super) fn show(&mut self, view: PlayerView, creatures_left: usize) {
        (self.view, self.creatures_left) = (view, creatures_left);
        self.choice_sent = false;
        self.tracker.view_changed();
    }

    /// Whether it is only being watched.
    pub(crate) fn is_watched(&self) -> bool {
        self.pairing.watched.is_some()
    }

    /// Whether it goes on, and is this player's to lose.
    pub(crate) fn is_at_stake(&self) -> bool {
        self.is_running() && !self.is_watched()
    }

    /// What the match is waiting for.
    pub(crate) fn turn(&self) -> Turn {
        let view = &self.view;
        match view.winner {
            Some(winner) => Turn::Over {
                won: winner == self.pairing.seat,
            },
            None if view.active.is_none() => Turn::Pick,
            None if view.foe.is_none() => Turn::OpponentPicks,
            None if view.chosen.is_none() => Turn::Act,
            None => Turn::OpponentActs,
        }
    }

    /// Whether this side has won the match.
    pub(crate) fn is_won(&self) -> bool {
        self.view.winner == Some(self.pairing.seat)
    }

    /// Whether it has the teams and the clock of `terms`, which an older client cannot follow.
    pub(crate) fn follows(&self, terms: Terms) -> bool {
        self.team_size == terms.team_size() && self.clock.is_some() == terms.clock.is_some()
    }

    /// Whether the match goes on.
    pub(crate) fn is_running(&self) -> bool {
        self.ended.is_none() && self.view.winner.is_none()
    }

    /// Whether the match goes on, with a creature of this player's in the arena.
    pub(crate) fn is_fighting(&self) -> bool {
        self.is_at_stake() && self.view.active.is_some()
    }

    /// Whether it is for this player to choose.
    pub(crate) fn is_own_turn(&self) -> bool {
        self.is_at_stake() && !self.choice_sent && self.view.is_awaited()
    }

    /// Whether the player can make `choice` now.
    pub(crate) fn allows(&self, choice: Choice) -> bool {
        self.is_own_turn() && self.view.check(choice).is_ok()
    }

    /// Whether `action` would change nothing, as things stand.
    pub(crate) fn is_useless(&self, action: Action) -> bool {
        let (rules, own, foe) = (self.pairing.rules, self.view.fighter(), self.view.foe);
        match action {
            Action::Use(item) => own.is_some_and(|own| !own.needs(rules, item)),
            Action::Attack(attack) => foe.is_some_and(|foe| foe.is_unaffected_by(rules, attack)),
        }
    }

    /// Whether `choice` is allowed and could do some good. The server takes wasted ones too.
    pub(crate) fn offers(&self, choice: Choice) -> bool {
        let is_wasted = match choice {
            Choice::Pick(_) => false,
            // Items go first, so the opponent may yet be cured, and then slowed again.
            Choice::Act(Action::Attack(_)) if self.view.foe.is_some_and(|it| it.has_item) => false,
            Choice::Act(action) => self.is_useless(action),
        };
        self.allows(choice) && !is_wasted
    }

    /// Whether the player can ask to play again.
    pub(crate) fn allows_rematch(&self) -> bool {
        let is_over = self.ended.is_none() && self.view.winner.is_some();
        is_over && !self.is_in_class && !self.rematch_asked
    }
}
