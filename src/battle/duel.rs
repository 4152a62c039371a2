//! One match. Its seed and the players' choices decide everything that happens in it.

use std::array;
use std::cmp::Ordering;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rules::{Action, Choice, Creature, Move, Rules, TEAM_SIZE};
use super::species::Species;
use super::view::{Event, Refusal, Seat, View};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(super) first: Seat,
    /// The two creatures that fought, by seat.
    pub(super) fighters: [Creature; 2],
}

/// What a choice brought about.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Outcome {
    pub(super) events: Vec<Event>,
    /// Set if the choice ended the round.
    pub(super) summary: Option<Summary>,
}

/// One player's half of a match.
#[derive(Clone, Debug)]
struct Side {
    team: [Creature; TEAM_SIZE],
    /// The place in `team` of the creature in the arena.
    active: Option<usize>,
    /// Whether the opponent has been shown that creature.
    revealed: bool,
    chosen: Option<Action>,
}

impl Side {
    /// A side with six different species, drawn at random.
    fn deal(chance: &mut impl Rng) -> Self {
        let mut deck = Species::ALL;
        deck.shuffle(chance);
        let team = array::from_fn(|place| Creature::new(deck[place]));
        Self {
            team,
            active: None,
            revealed: false,
            chosen: None,
        }
    }

    /// The creature in the arena.
    fn fighter(&self) -> Option<Creature> {
        self.team.get(self.active?).copied()
    }

    /// How many creatures can still fight.
    fn alive(&self) -> usize {
        self.team.iter().filter(|member| member.is_alive()).count()
    }

    /// Takes back the creature that fought a round, and empties the arena if it was defeated.
    fn end_round(&mut self, fighter: Creature) {
        if let Some(place) = self.active {
            self.team[place] = fighter;
        }
        self.chosen = None;
        if !fighter.is_alive() {
            self.active = None;
            self.revealed = false;
        }
    }
}

/// The whole state of a match, secrets included.
#[derive(Clone, Debug)]
pub(super) struct Duel {
    rules: Rules,
    chance: ChaCha8Rng,
    round: u32,
    sides: [Side; 2],
}

impl Duel {
    /// Deals the teams.
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let sides = Seat::BOTH.map(|_| Side::deal(&mut chance));
        Self {
            rules,
            chance,
            round: 1,
            sides,
        }
    }

    /// The rules of this match.
    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// The player whose opponent has lost every creature.
    pub(super) fn winner(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.sides[seat.other().index()].alive() == 0)
    }

    /// What the player in `seat` may see.
    pub(super) fn view(&self, seat: Seat) -> View {
        let (own, other) = (&self.sides[seat.index()], &self.sides[seat.other().index()]);
        View {
            round: self.round,
            team: own.team,
            active: own.fighter().map(|fighter| fighter.species),
            chosen: own.chosen,
            foe: other.fighter().filter(|_| other.revealed),
            foes_left: other.alive(),
            winner: self.winner(),
        }
    }

    /// Takes a player's choice, and plays the round if it was the last one missing.
    pub(super) fn choose(&mut self, seat: Seat, choice: Choice) -> Result<Outcome, Refusal> {
        self.view(seat).check(choice)?;
        let side = &mut self.sides[seat.index()];
        Ok(match choice {
            Choice::Pick(species) => {
                side.active = side
                    .team
                    .iter()
                    .position(|member| member.species == species);
                Outcome {
                    events: self.reveal(),
                    summary: None,
                }
            }
            Choice::Act(action) => {
                side.chosen = Some(action);
                self.play_round().unwrap_or_default()
            }
        })
    }

    /// The creatures in the arena, by seat, once both are there.
    fn fighters(&self) -> Option<[Creature; 2]> {
        Some([self.sides[0].fighter()?, self.sides[1].fighter()?])
    }

    /// Shows the picks once both are made, so that neither player can answer the other's.
    fn reveal(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for (seat, fighter) in Seat::BOTH
            .into_iter()
            .zip(self.fighters().into_iter().flatten())
        {
            let side = &mut self.sides[seat.index()];
            if !side.revealed {
                side.revealed = true;
                events.push(Event::Entered {
                    seat,
                    species: fighter.species,
                });
            }
        }
        events
    }

    /// Resolves both actions; `None` while one is missing.
    fn play_round(&mut self) -> Option<Outcome> {
        let actions = [self.sides[0].chosen?, self.sides[1].chosen?];
        let mut fighters = self.fighters()?;
        let first = self.first_to_act(actions, fighters);
        let mut events = Vec::new();
        for seat in [first, first.other()] {
            let species = fighters[seat.index()].species;
            events.push(match actions[seat.index()] {
                Action::Use(item) => {
                    fighters[seat.index()].take(item);
                    Event::Used {
                        seat,
                        species,
                        item,
                    }
                }
                Action::Attack(attack) => {
                    self.strike(seat, species, attack, &mut fighters[seat.other().index()])
                }
            });
            let target = fighters[seat.other().index()];
            if !target.is_alive() {
                events.push(Event::Defeated {
                    seat: seat.other(),
                    species: target.species,
                });
                break;
            }
        }
        for (side, fighter) in self.sides.iter_mut().zip(fighters) {
            side.end_round(fighter);
        }
        match self.winner() {
            Some(seat) => events.push(Event::Won { seat }),
            None => self.round = self.round.saturating_add(1),
        }
        Some(Outcome {
            events,
            summary: Some(Summary { first, fighters }),
        })
    }

    /// Items come before attacks, then the faster creature; a tie is drawn.
    fn first_to_act(&mut self, actions: [Action; 2], fighters: [Creature; 2]) -> Seat {
        let [one, two] = Seat::BOTH.map(|seat| {
            let uses_item = matches!(actions[seat.index()], Action::Use(_));
            (uses_item, fighters[seat.index()].speed_tenths())
        });
        match one.cmp(&two) {
            Ordering::Greater => Seat::One,
            Ordering::Equal if self.chance.random() => Seat::One,
            Ordering::Equal | Ordering::Less => Seat::Two,
        }
    }

    /// Draws whether `attack` hits, and applies it to `target` if so.
    fn strike(
        &mut self,
        seat: Seat,
        species: Species,
        attack: Move,
        target: &mut Creature,
    ) -> Event {
        if !self
            .chance
            .random_ratio(self.rules.chance(attack).into(), 100)
        {
            return Event::Missed {
                seat,
                species,
                attack,
            };
        }
        let damage = self.rules.damage(attack, species, target.species);
        target.suffer(attack, damage);
        Event::Hit {
            seat,
            species,
            attack,
            target: target.species,
            damage,
        }
    }
}
