//! Two seats and their matches: turns what a player asks into what each player is told.

use std::iter;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::backup::Series;
use super::computer::Difficulty;
use super::computer::chooser::Chooser;
use super::duel::{ChoiceOutcome, Duel};
use super::name::Name;
use super::protocol::{Notice, Pairing, Score, Watching};
use super::rules::{Action, Choice, Creature};
use super::species::Species;
use super::terms::Terms;
use super::view::{Event, Forfeit, PublicView, Refusal, Seat};

/// A player who lets the clock run out this many times in a row loses the match.
pub(crate) const MAX_TIMEOUTS: u8 = 3;
/// The most choices of a match that are remembered. Only one that is stalled on purpose has more.
const MAX_STEPS: usize = 4096;

/// Notices in the order they are to be sent, each with the seat that it is for.
pub(super) type Outbox = Vec<(Seat, Notice)>;

/// Two players, the match between them, and their wish for another.
pub(super) struct Room {
    series: Series,
    /// The teams of every match, by seat, where they are not dealt.
    teams: Option<[Vec<Species>; 2]>,
    duel: Duel,
    wants_rematch: Option<Seat>,
    /// How many times in a row each seat's clock has run out.
    timeouts: [u8; 2],
}

impl Room {
    /// Seats two players and starts their first match.
    pub(super) fn open(
        names: [Name; 2],
        terms: Terms,
        teams: Option<[Vec<Species>; 2]>,
        seed: u64,
    ) -> (Self, Outbox) {
        let series = Series {
            names,
            terms,
            seed,
            earlier_wins: [0; 2],
            steps: Vec::new(),
        };
        let room = Self::replay(series, teams);
        let outbox = room.opening();
        (room, outbox)
    }

    /// The room as `series` left it.
    pub(super) fn replay(series: Series, teams: Option<[Vec<Species>; 2]>) -> Self {
        let mut duel = new_duel(&series, teams.clone());
        for &(seat, step) in &series.steps {
            match step {
                // Only a damaged backup has a choice that is refused.
                Some(choice) => drop(duel.choose(seat, choice)),
                None => duel.forfeit(seat),
            }
        }
        Self {
            series,
            teams,
            duel,
            wants_rematch: None,
            timeouts: [0; 2],
        }
    }

    /// All that has decided its state.
    pub(super) fn series(&self) -> &Series {
        &self.series
    }

    /// The name of the player in `seat`.
    pub(super) fn name(&self, seat: Seat) -> &Name {
        &self.series.names[seat.index()]
    }

    /// Calls the player in `seat` by `name` from now on.
    pub(super) fn rename(&mut self, seat: Seat, name: Name) {
        self.series.names[seat.index()] = name;
    }

    /// Who won, once the match is over.
    pub(super) fn winner(&self) -> Option<Seat> {
        self.duel.winner()
    }

    /// Whether the match was given up.
    pub(super) fn is_forfeited(&self) -> bool {
        matches!(self.series.steps.last(), Some((_, None)))
    }

    /// The seats that the match waits for, the one that is behind first.
    pub(super) fn awaited(&self) -> Vec<Seat> {
        let views = Seat::BOTH.map(|seat| self.duel.view(seat));
        let mut seats = Seat::BOTH.to_vec();
        seats.retain(|seat| views[seat.index()].is_awaited());
        seats.sort_by_key(|&seat| self.duel.life(seat));
        seats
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
        let outcome = self.play(chooser, choice)?;
        self.timeouts[chooser.index()] = 0;
        Ok(self.tell(chooser, &outcome))
    }

    /// Has the computer choose for `seat`, which is its own.
    pub(super) fn choose_for(&mut self, seat: Seat) -> Result<Outbox, Refusal> {
        let choice = self.computers_choice(seat)?;
        self.choose(seat, choice, None)
    }

    /// Has the computer choose for `seat`, whose clock ran out. That counts against a player who
    /// `is_to_blame`.
    pub(super) fn time_out(&mut self, seat: Seat, is_to_blame: bool) -> Result<Outbox, Refusal> {
        let choice = self.computers_choice(seat)?;
        self.timeouts[seat.index()] += u8::from(is_to_blame);
        let in_a_row = self.timeouts[seat.index()];
        if in_a_row >= MAX_TIMEOUTS {
            return self.forfeit(seat, Forfeit::Idle);
        }
        let mut outcome = self.play(seat, choice)?;
        let event = Event::OutOfTime { seat, in_a_row };
        outcome.events.insert(0, event);
        Ok(self.tell(seat, &outcome))
    }

    /// Ends the match as a loss for `seat`.
    pub(super) fn forfeit(&mut self, seat: Seat, reason: Forfeit) -> Result<Outbox, Refusal> {
        if self.winner().is_some() {
            return Err(Refusal::Untimely);
        }
        self.duel.forfeit(seat);
        self.series.steps.push((seat, None));
        let won = Event::Won { seat: seat.other() };
        let outcome = ChoiceOutcome {
            events: vec![Event::Forfeited { seat, reason }, won],
            summary: None,
        };
        Ok(self.tell(seat, &outcome))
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
        let series = Series {
            earlier_wins: self.wins(),
            steps: Vec::new(),
            ..self.series.clone()
        };
        *self = Self::replay(series, self.teams.take());
        Ok(self.opening())
    }

    /// All that the player in `seat` needs to take it up again with no memory of the match.
    pub(super) fn catch_up(&mut self, seat: Seat) -> Vec<Notice> {
        // They have forgotten that they asked, and must be able to ask again.
        self.wants_rematch.take_if(|asker| *asker == seat);
        let mut notices = self.introduction(seat);
        notices.extend(self.wants_rematch.map(|_| Notice::RematchOffered));
        notices
    }

    /// What a spectator is told first.
    pub(super) fn watching(&self) -> Watching {
        Watching {
            players: self.series.names.clone(),
            terms: self.series.terms,
        }
    }

    /// What a spectator may see.
    pub(super) fn public_view(&self) -> PublicView {
        PublicView::shown_to(&Seat::BOTH.map(|seat| self.duel.view(seat)))
    }

    /// The wins of each seat, with this match's.
    fn wins(&self) -> [u16; 2] {
        Seat::BOTH.map(|seat| {
            let won = u16::from(self.winner() == Some(seat));
            self.series.earlier_wins[seat.index()].saturating_add(won)
        })
    }

    /// What the computer would choose in `seat`. It plays poorly, so that idling never pays.
    fn computers_choice(&self, seat: Seat) -> Result<Choice, Refusal> {
        let view = self.duel.view(seat);
        let seed = self.series.seed ^ u64::from(view.round);
        Chooser::new(
            Difficulty::Easy,
            self.series.terms.rules,
            &Action::ALL,
            seed,
        )
        .choose(&view)
        .ok_or(Refusal::Untimely)
    }

    /// Makes `choice` for `seat`, and remembers it.
    fn play(&mut self, seat: Seat, choice: Choice) -> Result<ChoiceOutcome, Refusal> {
        let outcome = self.duel.choose(seat, choice)?;
        if self.series.steps.len() < MAX_STEPS {
            self.series.steps.push((seat, Some(choice)));
        }
        Ok(outcome)
    }

    /// What the players are told of the `outcome` of a choice by `chooser`.
    fn tell(&self, chooser: Seat, outcome: &ChoiceOutcome) -> Outbox {
        let mut outbox = Outbox::new();
        for seat in Seat::BOTH {
            // Of a secret choice, the opponent learns not even that it was made.
            if seat != chooser && outcome.events.is_empty() {
                continue;
            }
            let view = self.duel.view(seat);
            let is_over = view.winner.is_some();
            let events = outcome.events.iter();
            outbox.extend(events.map(|&event| (seat, Notice::Event(event))));
            if let Some(summary) = outcome.summary {
                outbox.push((seat, Notice::RoundEnded(summary)));
                if !is_over {
                    outbox.push((seat, Notice::RoundBegan(view.team.clone())));
                }
            }
            outbox.push((seat, Notice::View(view)));
            outbox.extend(is_over.then(|| (seat, self.score(seat))));
        }
        outbox
    }

    /// The score of the series, for the player in `seat`.
    fn score(&self, seat: Seat) -> Notice {
        let [won, lost] = [seat, seat.other()].map(|seat| self.wins()[seat.index()]);
        Notice::Score(Score { won, lost })
    }

    /// What the player in `seat` is told as a match starts.
    fn introduction(&self, seat: Seat) -> Vec<Notice> {
        let view = self.duel.view(seat);
        vec![
            Notice::Paired(Pairing {
                seat,
                opponent: self.name(seat.other()).clone(),
                rules: self.series.terms.rules,
                watched: None,
            }),
            Notice::Dealt(view.team.clone()),
            Notice::RoundBegan(view.team.clone()),
            Notice::View(view),
            self.score(seat),
        ]
    }

    /// What both players are told as a match starts.
    fn opening(&self) -> Outbox {
        let addressed = |seat| iter::repeat(seat).zip(self.introduction(seat));
        Seat::BOTH.into_iter().flat_map(addressed).collect()
    }
}

/// The next match of `series`, between `teams` or between dealt ones.
fn new_duel(series: &Series, teams: Option<[Vec<Species>; 2]>) -> Duel {
    // Each match's seed comes from the room's own, so other rooms have no effect on this one.
    let mut seeds = ChaCha8Rng::seed_from_u64(series.seed);
    let played: u128 = series.earlier_wins.map(u128::from).iter().sum();
    // A seed takes two of the generator's words.
    seeds.set_word_pos(2 * played);
    let seed = seeds.random();
    let Some(teams) = teams else {
        return Duel::new(series.terms, seed);
    };
    let teams = teams.map(|team| Vec::from_iter(team.into_iter().map(Creature::new)));
    Duel::between(series.terms.rules, teams, ChaCha8Rng::seed_from_u64(seed))
}
