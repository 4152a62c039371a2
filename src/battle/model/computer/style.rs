//! Ways of playing: the habits of the league's trainers, which a child can spot and answer.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::chooser::{Chooser, Difficulty};
use super::fight::{Fight, Fighters};
use crate::battle::model::rules::{Action, Choice, Creature, Item, Move, Rules};
use crate::battle::model::species::Matchup;
use crate::battle::model::view::PlayerView;

/// The life at which a patient player restores it.
const LOW_LIFE: u8 = 40;
/// The life at which a healer does.
const CAREFUL_LIFE: u8 = 70;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Does anything at all, useless items and switches included.
    Playful,
    /// Paralyses, and then makes any attack.
    Paralyser,
    /// Only ever burns.
    Burner,
    /// Poisons, and then plays for time.
    Poisoner,
    /// Attacks only with punches, sends in whoever suits the fight, and restores life.
    Puncher,
    /// Cures the first ailment or heals the first wound, and otherwise looks a round ahead.
    Healer,
    /// Switches whenever the bench has a better match-up, and otherwise hits hardest.
    Switcher,
    /// Has no habit: it is the computer at this difficulty.
    Level(Difficulty),
}

/// Turns views into choices in one style. It is never shown anything else of a match.
pub(crate) struct StyledChooser {
    style: Style,
    rules: Rules,
    /// Decides whatever the habit does not.
    fallback: Chooser,
    rng: ChaCha8Rng,
}

impl StyledChooser {
    /// A chooser of `style`, whose random choices come from `seed`.
    pub(crate) fn new(style: Style, rules: Rules, seed: u64) -> Self {
        let difficulty = match style {
            Style::Playful | Style::Paralyser | Style::Burner => Difficulty::Easy,
            Style::Poisoner | Style::Puncher | Style::Healer | Style::Switcher => {
                Difficulty::Normal
            }
            Style::Level(difficulty) => difficulty,
        };
        Self {
            style,
            rules,
            fallback: Chooser::new(difficulty, rules, &Action::ALL, seed),
            // Not the fallback's own numbers over again.
            rng: ChaCha8Rng::seed_from_u64(!seed),
        }
    }

    /// What to do in `view`; `None` if there is nothing to decide.
    pub(crate) fn choose(&mut self, view: &PlayerView) -> Option<Choice> {
        self.habit(view)
            .filter(|&choice| view.check(choice).is_ok())
            .or_else(|| self.fallback.choose(view))
    }

    /// What the style calls for in a fight, if anything.
    fn habit(&mut self, view: &PlayerView) -> Option<Choice> {
        let pair @ [own, foe] = [view.fighter()?, view.foe?];
        let attack = |attack| Some(Choice::Act(Action::Attack(attack)));
        let item = |item| Some(Choice::Act(Action::Use(item)));
        match self.style {
            Style::Playful => {
                let switches = view.team.iter().map(|member| Choice::Pick(member.species));
                let choices = Action::ALL.map(Choice::Act).into_iter().chain(switches);
                let allowed = choices.filter(|&choice| view.check(choice).is_ok());
                allowed.choose(&mut self.rng)
            }
            Style::Paralyser if !foe.is_paralysed() => attack(Move::Paralysis),
            Style::Paralyser => {
                let attacks = [Move::Poison, Move::Burn, Move::Punch];
                attack(attacks.into_iter().choose(&mut self.rng)?)
            }
            Style::Burner => attack(Move::Burn),
            Style::Poisoner => Some(Choice::Act(poison_and_wait(pair))),
            Style::Puncher if own.has_item && own.life <= LOW_LIFE => item(Item::Heal),
            Style::Puncher => attack(Move::Punch),
            Style::Healer if own.poisoned || own.burned || own.is_paralysed() => item(Item::Cure),
            Style::Healer if own.life <= CAREFUL_LIFE => item(Item::Heal),
            Style::Switcher => better_matchup(view, pair).or_else(|| {
                let hardest = Fight::new(self.rules, pair).greedy_choice(pair, 0);
                Some(Choice::Act(hardest))
            }),
            Style::Healer | Style::Level(_) => None,
        }
    }
}

/// Poisons the opponent, and then stays alive while the poison works.
fn poison_and_wait([own, foe]: Fighters) -> Action {
    if !foe.poisoned {
        Action::Attack(Move::Poison)
    } else if own.has_item && own.life <= LOW_LIFE {
        Action::Use(Item::Heal)
    } else if !foe.is_paralysed() {
        Action::Attack(Move::Paralysis)
    } else {
        Action::Attack(Move::Poison)
    }
}

/// The switch to the creature whose type does best against the opponent, if that is on the bench.
fn better_matchup(view: &PlayerView, [own, foe]: Fighters) -> Option<Choice> {
    let points = |matchup| match matchup {
        Matchup::Weak => -1,
        Matchup::Even => 0,
        Matchup::Strong => 1,
    };
    let edge = |it: &Creature| {
        points(it.species.against(foe.species)) - points(foe.species.against(it.species))
    };
    let living = view.team.iter().copied().filter(|it| it.is_alive());
    let best = living.max_by_key(edge)?;
    (view.switches_left > 0 && edge(&best) > edge(&own)).then_some(Choice::Pick(best.species))
}
