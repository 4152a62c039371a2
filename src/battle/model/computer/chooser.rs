//! The difficulties of the computer, and how each turns a view into a choice.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::fight::{Fight, Fighters, creature_value};
use super::search::{FightSearch, Horizon, SolvedFights};
use crate::battle::model::rules::{
    Action, Choice, Creature, FULL_LIFE, Item, MAX_SLOWED, Move, Rules,
};
use crate::battle::model::species::Species;
use crate::battle::model::view::PlayerView;

/// The points that a switch must gain to be worth one of the few.
const SWITCH_PRICE: f32 = 10.0;
/// How much a creature's worth counts on the bench, from where it can enter a fight that suits it.
const BENCH_WEIGHT: f32 = 1.0;
/// How many rounds Hard looks ahead under the Tactical rules.
const HARD_ROUNDS: u8 = 2;
/// How often Easy attacks at random.
const RANDOM_MOVE_ODDS: f64 = 0.5;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Turns views into choices. It is never shown anything else of a match.
pub(crate) struct Chooser {
    difficulty: Difficulty,
    rules: Rules,
    actions: Vec<Action>,
    rng: ChaCha8Rng,
    solved: SolvedFights,
}

impl Chooser {
    /// A chooser that considers `actions`, and whose random choices come from `seed`.
    pub(crate) fn new(difficulty: Difficulty, rules: Rules, actions: &[Action], seed: u64) -> Self {
        // In Classic these two never pay, and would multiply the states to search.
        let is_idle = |action| {
            matches!(
                action,
                Action::Attack(Move::Paralysis) | Action::Use(Item::Cure)
            )
        };
        let mut actions = actions.to_vec();
        actions.retain(|&action| rules == Rules::Tactical || !is_idle(action));
        Self {
            difficulty,
            rules,
            actions,
            rng: ChaCha8Rng::seed_from_u64(seed),
            solved: SolvedFights::new(),
        }
    }

    /// What to do in `view`; `None` if there is nothing to decide.
    pub(crate) fn choose(&mut self, view: &PlayerView) -> Option<Choice> {
        let mut bench = view.team.clone();
        bench.retain(|member| view.check(Choice::Pick(member.species)).is_ok());
        let Some(own) = view.fighter() else {
            return self.pick(&bench, view.foe).map(Choice::Pick);
        };
        let pair = [own, view.foe?];
        let mut actions = self.actions.clone();
        actions.retain(|&action| view.check(Choice::Act(action)).is_ok());
        match self.difficulty {
            Difficulty::Easy => self.act_simply(pair, actions).map(Choice::Act),
            Difficulty::Normal => self.act(pair, &actions, &[]),
            Difficulty::Hard => self.act(pair, &actions, &bench),
        }
    }

    /// The creature of `bench` to send against `foe`.
    fn pick(&mut self, bench: &[Creature], foe: Option<Creature>) -> Option<Species> {
        let rules = self.rules;
        let picked = match (self.difficulty, foe) {
            (Difficulty::Hard, None) => best(bench.iter().map(|own| {
                let pairs = Species::ALL.map(|species| [*own, Creature::new(species)]);
                (
                    own,
                    pairs
                        .map(|pair| Fight::new(rules, pair).estimate(pair))
                        .iter()
                        .sum(),
                )
            })),
            (Difficulty::Easy, _) | (_, None) => bench.choose(&mut self.rng),
            (_, Some(foe)) => best(bench.iter().map(|own| {
                let (pair, horizon) = ([*own, foe], self.horizon([*own, foe]));
                let value = self.search(&Fight::new(rules, pair)).value(pair, horizon);
                (own, value - BENCH_WEIGHT * creature_value(rules, *own))
            })),
        };
        picked.map(|member| member.species)
    }

    /// Makes the greedy choice, but often makes any of its attacks instead.
    fn act_simply(&mut self, pair: Fighters, mut actions: Vec<Action>) -> Option<Action> {
        let greedy = Fight::new(self.rules, pair).greedy_choice(pair, 0);
        if actions.contains(&greedy) && !self.rng.random_bool(RANDOM_MOVE_ODDS) {
            return Some(greedy);
        }
        actions.retain(|action| matches!(action, Action::Attack(_)));
        actions.choose(&mut self.rng).copied()
    }

    /// The best of `actions` and of the switches to `bench`.
    fn act(&mut self, pair: Fighters, actions: &[Action], bench: &[Creature]) -> Option<Choice> {
        let (rules, horizon) = (self.rules, self.horizon(pair));
        // The opponent chooses against the creature it sees, whoever then takes the hit.
        let reply = Fight::new(rules, pair).greedy_choice(pair, 1);
        let stays = actions
            .iter()
            .map(|&action| (Choice::Act(action), pair[0], 0.0));
        let switches = bench
            .iter()
            .map(|&next| (Choice::Pick(next.species), next, SWITCH_PRICE));
        best(stays.chain(switches).map(|(choice, own, price)| {
            let pair = [own, pair[1]];
            let value = self
                .search(&Fight::new(rules, pair))
                .value_of(pair, choice, reply, horizon);
            (
                choice,
                value - BENCH_WEIGHT * creature_value(rules, own) - price,
            )
        }))
    }

    /// How far to look from `pair`.
    fn horizon(&self, pair: Fighters) -> Horizon {
        // A broken server could show creatures with far more states than Classic has.
        let is_classic = |creature: &Creature| {
            creature.life <= FULL_LIFE
                && creature.slowed <= MAX_SLOWED
                && creature.life.is_multiple_of(5)
                && !creature.poisoned
                && !creature.burned
        };
        match (self.difficulty, self.rules) {
            (Difficulty::Hard, Rules::Classic) if pair.iter().all(is_classic) => Horizon::End,
            (Difficulty::Hard, _) => Horizon::Rounds(HARD_ROUNDS),
            (Difficulty::Easy | Difficulty::Normal, _) => Horizon::Rounds(1),
        }
    }

    /// A search of `fight`.
    fn search<'a>(&'a mut self, fight: &'a Fight) -> FightSearch<'a> {
        FightSearch {
            fight,
            actions: &self.actions,
            solved: &mut self.solved,
        }
    }
}

/// The option with the highest value.
fn best<T>(options: impl Iterator<Item = (T, f32)>) -> Option<T> {
    options
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(option, _)| option)
}
