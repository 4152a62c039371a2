//! One match. Its seed and the players' choices decide everything that happens in it.

use std::cmp::Ordering;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::rules::{Action, Choice, Creature, POISON_DAMAGE, Rules};
use super::species::Species;
use super::terms::Terms;
use super::view::{Event, PlayerView, Refusal, Seat};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoundSummary {
    pub(super) first: Seat,
    /// The two creatures that fought, by seat.
    pub(super) fighters: [Creature; 2],
}

/// What a choice brought about.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct ChoiceOutcome {
    pub(crate) events: Vec<Event>,
    /// Set if the choice ended the round.
    pub(super) summary: Option<RoundSummary>,
}

/// One player's half of a match.
#[derive(Clone, Debug)]
struct Team {
    members: Vec<Creature>,
    /// The index in `members` of the creature in the arena.
    active: Option<usize>,
    /// Whether the opponent has been shown that creature.
    revealed: bool,
    chosen: Option<Choice>,
    switches_left: u8,
}

impl Team {
    /// A team with an empty arena.
    fn new(rules: Rules, members: Vec<Creature>) -> Self {
        Self {
            members,
            active: None,
            revealed: false,
            chosen: None,
            switches_left: rules.switches(),
        }
    }

    /// The creature in the arena.
    fn fighter(&self) -> Option<Creature> {
        self.members.get(self.active?).copied()
    }

    /// Puts the creature of `species` in the arena.
    fn send_in(&mut self, species: Species) {
        self.active = self
            .members
            .iter()
            .position(|member| member.species == species);
    }

    /// The life of the whole team.
    fn life(&self) -> u32 {
        self.members
            .iter()
            .map(|member| u32::from(member.life))
            .sum()
    }

    /// How many creatures can still fight.
    fn alive(&self) -> usize {
        self.members
            .iter()
            .filter(|member| member.is_alive())
            .count()
    }

    /// Takes back the creature that fought a round, and empties the arena if it was defeated.
    fn end_round(&mut self, fighter: Creature) {
        if let Some(place) = self.active {
            self.members[place] = fighter;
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
pub(crate) struct Duel {
    rules: Rules,
    rng: ChaCha8Rng,
    round: u32,
    teams: [Team; 2],
    /// Who won with the opponent still standing: on life after the last round, or by forfeit.
    declared_winner: Option<Seat>,
}

impl Duel {
    /// Deals the teams.
    pub(crate) fn new(terms: impl Into<Terms>, seed: u64) -> Self {
        let terms = terms.into();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let teams = Seat::BOTH.map(|_| deal_team(terms.team_size(), &mut rng));
        Self::between(terms.rules, teams, rng)
    }

    /// A match between `teams`, whose luck comes from `rng`.
    pub(crate) fn between(
        rules: Rules,
        teams: [impl Into<Vec<Creature>>; 2],
        rng: ChaCha8Rng,
    ) -> Self {
        let teams = teams.map(|members| Team::new(rules, members.into()));
        Self {
            rules,
            rng,
            round: 1,
            teams,
            declared_winner: None,
        }
    }

    /// Makes it `round`, which play by the rules all but never reaches.
    #[cfg(test)]
    pub(super) fn skip_to(&mut self, round: u32) {
        self.round = round;
    }

    /// The player whose opponent has lost every creature, was behind at the end, or gave up.
    pub(crate) fn winner(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.teams[seat.other().index()].alive() == 0)
            .or(self.declared_winner)
    }

    /// Gives the match to the opponent of `seat`.
    pub(super) fn forfeit(&mut self, seat: Seat) {
        self.declared_winner = Some(seat.other());
    }

    /// The life of the whole team in `seat`.
    pub(super) fn life(&self, seat: Seat) -> u32 {
        self.teams[seat.index()].life()
    }

    /// What the player in `seat` may see.
    pub(crate) fn view(&self, seat: Seat) -> PlayerView {
        let (own, other) = (&self.teams[seat.index()], &self.teams[seat.other().index()]);
        PlayerView {
            round: self.round,
            team: own.members.clone(),
            active: own.fighter().map(|fighter| fighter.species),
            chosen: own.chosen,
            foe: other.fighter().filter(|_| other.revealed),
            foes_left: other.alive(),
            switches_left: own.switches_left,
            foe_switches_left: other.switches_left,
            winner: self.winner(),
        }
    }

    /// Takes a player's choice, and plays the round if it was the last one missing.
    pub(crate) fn choose(&mut self, seat: Seat, choice: Choice) -> Result<ChoiceOutcome, Refusal> {
        self.view(seat).check(choice)?;
        let team = &mut self.teams[seat.index()];
        if let (Choice::Pick(species), None) = (choice, team.active) {
            team.send_in(species);
            return Ok(ChoiceOutcome {
                events: self.reveal(),
                summary: None,
            });
        }
        team.chosen = Some(choice);
        Ok(self.play_round().unwrap_or_default())
    }

    /// The creatures in the arena, by seat, once both are there.
    fn fighters(&self) -> Option<[Creature; 2]> {
        Some([self.teams[0].fighter()?, self.teams[1].fighter()?])
    }

    /// Shows the picks once both are made, so that neither player can answer the other's.
    fn reveal(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for (seat, fighter) in Seat::BOTH
            .into_iter()
            .zip(self.fighters().into_iter().flatten())
        {
            let team = &mut self.teams[seat.index()];
            if !team.revealed {
                team.revealed = true;
                events.push(Event::Entered {
                    seat,
                    species: fighter.species,
                });
            }
        }
        events
    }

    /// Resolves both choices; `None` while one is missing.
    fn play_round(&mut self) -> Option<ChoiceOutcome> {
        let choices = [self.teams[0].chosen?, self.teams[1].chosen?];
        let mut fighters = self.fighters()?;
        let first = self.leader(turn_order(choices, fighters));
        let mut events = Vec::new();
        // The first defeat ends the round, so no match is ever drawn.
        let both_stand = |fighters: [Creature; 2]| fighters.into_iter().all(Creature::is_alive);
        for seat in [first, first.other()] {
            if both_stand(fighters) {
                events.push(self.execute(seat, choices[seat.index()], &mut fighters));
            }
        }
        for seat in [first, first.other()] {
            if both_stand(fighters) && fighters[seat.index()].poisoned {
                fighters[seat.index()].take_poison_damage();
                let species = fighters[seat.index()].species;
                events.push(Event::PoisonDamage {
                    seat,
                    species,
                    damage: POISON_DAMAGE,
                });
            }
        }
        for (seat, fighter) in Seat::BOTH.into_iter().zip(fighters) {
            self.teams[seat.index()].end_round(fighter);
            if !fighter.is_alive() {
                events.push(Event::Defeated {
                    seat,
                    species: fighter.species,
                });
            }
        }
        if self.winner().is_none() && self.rules.last_round() == Some(self.round) {
            let seat = self.leader(self.teams[0].life().cmp(&self.teams[1].life()));
            self.declared_winner = Some(seat);
            events.push(Event::TimeUp { seat });
        }
        match self.winner() {
            Some(seat) => events.push(Event::Won { seat }),
            None => self.round = self.round.saturating_add(1),
        }
        Some(ChoiceOutcome {
            events,
            summary: Some(RoundSummary { first, fighters }),
        })
    }

    /// Who is ahead, given how the first seat compares with the second. A tie is drawn by lot.
    fn leader(&mut self, comparison: Ordering) -> Seat {
        match comparison {
            Ordering::Greater => Seat::One,
            Ordering::Equal if self.rng.random() => Seat::One,
            Ordering::Equal | Ordering::Less => Seat::Two,
        }
    }

    /// Does to `fighters` what the player in `seat` chose.
    fn execute(&mut self, seat: Seat, choice: Choice, fighters: &mut [Creature; 2]) -> Event {
        let own = fighters[seat.index()];
        let species = own.species;
        match choice {
            Choice::Pick(next) => {
                let team = &mut self.teams[seat.index()];
                team.switches_left = team.switches_left.saturating_sub(1);
                team.send_in(next);
                fighters[seat.index()] = team.fighter().unwrap_or(own);
                Event::Switched {
                    seat,
                    species: next,
                    from: species,
                }
            }
            Choice::Act(Action::Use(item)) => {
                fighters[seat.index()].use_item(self.rules, item);
                Event::Used {
                    seat,
                    species,
                    item,
                }
            }
            Choice::Act(Action::Attack(attack)) => {
                let chance = self.rules.chance_for(attack, own);
                if !self.rng.random_ratio(chance.into(), 100) {
                    return Event::Missed {
                        seat,
                        species,
                        attack,
                    };
                }
                let target = &mut fighters[seat.other().index()];
                let damage = self.rules.damage_for(attack, own, target.species);
                target.take_hit(self.rules, attack, damage);
                Event::Hit {
                    seat,
                    species,
                    attack,
                    target: target.species,
                    damage,
                }
            }
        }
    }
}

/// A team of `size` different species, drawn at random.
fn deal_team(size: usize, rng: &mut impl Rng) -> Vec<Creature> {
    let mut deck = Species::ALL;
    deck.shuffle(rng);
    deck.into_iter().take(size).map(Creature::new).collect()
}

/// `Greater` if the first of `choices` goes first: switches, then items, then the faster creature.
pub(super) fn turn_order(choices: [Choice; 2], fighters: [Creature; 2]) -> Ordering {
    let [one, two] = [0, 1].map(|side| {
        let rank = match choices[side] {
            Choice::Pick(_) => 2,
            Choice::Act(Action::Use(_)) => 1,
            Choice::Act(Action::Attack(_)) => 0,
        };
        (rank, fighters[side].speed_tenths())
    });
    one.cmp(&two)
}
