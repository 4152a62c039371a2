//! Two seats and their matches: turns what a player asks into what each player is told.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::duel::Duel;
use super::name::Name;
use super::protocol::{Notice, Pairing};
use super::rules::{Choice, Creature};
use super::species::Species;
use super::terms::Terms;
use super::view::{Refusal, Seat};

/// Notices in the order they are to be sent, each with the seat that it is for.
pub(super) type Outbox = Vec<(Seat, Notice)>;

/// Two players, the match between them, and their wish for another.
pub(super) struct Room {
    names: [Name; 2],
    terms: Terms,
    /// The teams of every match, by seat, where they are not dealt.
    teams: Option<[Vec<Species>; 2]>,
    /// Each match's seed comes from here, so other rooms have no effect on this one.
    seeds: ChaCha8Rng,
    duel: Duel,
    wants_rematch: Option<Seat>,
}

impl Room {
    /// Seats two players and starts their first match.
    pub(super) fn open(
        names: [Name; 2],
        terms: Terms,
        teams: Option<[Vec<Species>; 2]>,
        seed: u64,
    ) -> (Self, Outbox) {
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        let duel = new_duel(terms, teams.clone(), seeds.random());
        let room = Self {
            names,
            terms,
            teams,
            seeds,
            duel,
            wants_rematch: None,
        };
        let outbox = room.opening();
        (room, outbox)
    }

    /// The name of the player in `seat`.
    pub(super) fn name(&self, seat: Seat) -> &Name {
        &self.names[seat.index()]
    }

    /// Who won, once the match is over.
    pub(super) fn winner(&self) -> Option<Seat> {
        self.duel.winner()
    }

    /// Takes a pick or an action, unless it was meant for another `round`.
    pub(super) fn choose(
        &mut self,
        chooser: Seat,
        choice: Choice,
        round: Option<u32>,
    ) -> Result<Outbox, Refusal> {
        if round.is_some_and(|round| round != self.duel.view(chooser).round) {
            return Err(Refusal::WrongRound);
        }
        let outcome = self.duel.choose(chooser, choice)?;
        let mut outbox = Outbox::new();
        for seat in Seat::BOTH {
            // Of a secret choice, the opponent learns not even that it was made.
            if seat != chooser && outcome.events.is_empty() {
                continue;
            }
            let view = self.duel.view(seat);
            outbox.extend(
                outcome
                    .events
                    .iter()
                    .map(|&event| (seat, Notice::Event(event))),
            );
            if let Some(summary) = outcome.summary {
                outbox.push((seat, Notice::RoundEnded(summary)));
                if view.winner.is_none() {
                    outbox.push((seat, Notice::RoundBegan(view.team.clone())));
                }
            }
            outbox.push((seat, Notice::View(view)));
        }
        Ok(outbox)
    }

    /// Takes a player's wish to play again, and deals new teams once both have it.
    pub(super) fn ask_rematch(&mut self, seat: Seat) -> Result<Outbox, Refusal> {
        if self.winner().is_none() || self.wants_rematch == Some(seat) {
            return Err(Refusal::Untimely);
        }
        if self.wants_rematch.take().is_none() {
            self.wants_rematch = Some(seat);
            return Ok(vec![(seat.other(), Notice::RematchOffered)]);
        }
        self.duel = new_duel(self.terms, self.teams.clone(), self.seeds.random());
        Ok(self.opening())
    }

    /// What both players are told as a match starts.
    fn opening(&self) -> Outbox {
        let notices = |seat: Seat| {
            let view = self.duel.view(seat);
            let opponent = self.name(seat.other()).clone();
            [
                Notice::Paired(Pairing {
                    seat,
                    opponent,
                    rules: self.terms.rules,
                }),
                Notice::Dealt(view.team.clone()),
                Notice::RoundBegan(view.team.clone()),
                Notice::View(view),
            ]
            .map(|notice| (seat, notice))
        };
        Seat::BOTH.into_iter().flat_map(notices).collect()
    }
}

/// A match between `teams`, or between dealt ones.
fn new_duel(terms: Terms, teams: Option<[Vec<Species>; 2]>, seed: u64) -> Duel {
    let Some(teams) = teams else {
        return Duel::new(terms, seed);
    };
    let teams = teams.map(|team| Vec::from_iter(team.into_iter().map(Creature::new)));
    Duel::between(terms.rules, teams, ChaCha8Rng::seed_from_u64(seed))
}
