//! What a player may know of a match: its public events, and their own view of its state.

use serde::{Deserialize, Serialize};

use super::rules::{Action, Choice, Creature, Item, Move, is_default};
use super::species::Species;

/// One of the two sides of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    One,
    Two,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent's seat.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The seat's place in a pair of things: 0 or 1.
    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

/// Something that both players saw. `seat` and `species` say who did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    Entered {
        seat: Seat,
        species: Species,
    },
    /// `species` took the place of `from`, which went back to the bench.
    Switched {
        seat: Seat,
        species: Species,
        from: Species,
    },
    Hit {
        seat: Seat,
        species: Species,
        attack: Move,
        target: Species,
        damage: u8,
    },
    Missed {
        seat: Seat,
        species: Species,
        attack: Move,
    },
    Used {
        seat: Seat,
        species: Species,
        item: Item,
    },
    /// `species` lost life to poison, at the end of a round.
    #[serde(rename = "ached")]
    PoisonDamage {
        seat: Seat,
        species: Species,
        damage: u8,
    },
    /// The last round is over, and `seat` is ahead.
    TimeUp {
        seat: Seat,
    },
    Defeated {
        seat: Seat,
        species: Species,
    },
    /// The clock ran out, and the computer chose for `seat`.
    OutOfTime {
        seat: Seat,
        in_a_row: u8,
    },
    /// `seat` loses with creatures still standing.
    Forfeited {
        seat: Seat,
        reason: Forfeit,
    },
    Won {
        seat: Seat,
    },
}

/// Why a player lost a match that was not played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Forfeit {
    /// The clock ran out too many times in a row.
    Idle,
    Left,
}

impl Event {
    /// The side that the event is about.
    pub(crate) fn seat(self) -> Seat {
        match self {
            Self::Entered { seat, .. }
            | Self::Switched { seat, .. }
            | Self::PoisonDamage { seat, .. }
            | Self::TimeUp { seat }
            | Self::Hit { seat, .. }
            | Self::Missed { seat, .. }
            | Self::Used { seat, .. }
            | Self::Defeated { seat, .. }
            | Self::OutOfTime { seat, .. }
            | Self::Forfeited { seat, .. }
            | Self::Won { seat } => seat,
        }
    }
}

/// Why a message changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Unknown,
    NoName,
    Untimely,
    Full,
    WrongRound,
    PickFirst,
    ArenaTaken,
    NotInTeam,
    Defeated,
    AlreadyChosen,
    ItemSpent,
    TeacherOnly,
    DoorClosed,
    ClassFull,
    Removed,
    NoSuchPupil,
}

/// A match as a spectator sees it: only what each player has been shown of the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PublicView {
    pub(crate) round: u32,
    /// The creatures in the arena that have been revealed. Like what follows, it is by seat.
    pub(crate) fighters: [Option<Creature>; 2],
    pub(crate) creatures_left: [usize; 2],
    pub(crate) switches_left: [u8; 2],
    pub(crate) winner: Option<Seat>,
}

impl PublicView {
    /// What the players with these `views` know of each other.
    pub(super) fn shown_to([one, two]: &[PlayerView; 2]) -> Self {
        Self {
            round: one.round,
            fighters: [two.foe, one.foe],
            creatures_left: [two.foes_left, one.foes_left],
            switches_left: [two.foe_switches_left, one.foe_switches_left],
            winner: one.winner,
        }
    }

    /// The same, as seen from behind the first seat.
    pub(super) fn as_first_seat(&self) -> PlayerView {
        let [own, foe] = self.fighters;
        PlayerView {
            round: self.round,
            team: Vec::from_iter(own),
            active: own.map(|creature| creature.species),
            chosen: None,
            foe,
            foes_left: self.creatures_left[1],
            switches_left: self.switches_left[0],
            foe_switches_left: self.switches_left[1],
            winner: self.winner,
        }
    }
}

/// The whole state of a match as one player may see it: no bench or action of the opponent's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayerView {
    /// Counts from 1.
    pub(crate) round: u32,
    pub(crate) team: Vec<Creature>,
    /// The player's creature in the arena.
    pub(crate) active: Option<Species>,
    /// The player's action or switch for this round, once chosen.
    pub(crate) chosen: Option<Choice>,
    /// The opponent's creature in the arena, once it is revealed.
    pub(crate) foe: Option<Creature>,
    /// How many of the opponent's creatures are alive.
    pub(crate) foes_left: usize,
    /// How many more times the player may switch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) switches_left: u8,
    /// How many more times the opponent may switch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) foe_switches_left: u8,
    pub(crate) winner: Option<Seat>,
}

impl PlayerView {
    /// The player's creature in the arena.
    pub(crate) fn fighter(&self) -> Option<Creature> {
        self.member(self.active?)
    }

    /// How many of the player's creatures are alive.
    pub(crate) fn creatures_left(&self) -> usize {
        self.team.iter().filter(|member| member.is_alive()).count()
    }

    /// Whether the match waits for this player to pick or to act.
    pub(crate) fn is_awaited(&self) -> bool {
        let must_act = self.foe.is_some() && self.chosen.is_none();
        self.winner.is_none() && (self.active.is_none() || must_act)
    }

    /// The team's creature of `species`.
    pub(super) fn member(&self, species: Species) -> Option<Creature> {
        self.team
            .iter()
            .copied()
            .find(|member| member.species == species)
    }

    /// Whether the rules allow `choice` now. The server and the client both ask this.
    pub(crate) fn check(&self, choice: Choice) -> Result<(), Refusal> {
        if self.winner.is_some() {
            return Err(Refusal::Untimely);
        }
        match (choice, self.fighter()) {
            (Choice::Pick(species), Some(own))
                if self.switches_left == 0 || species == own.species =>
            {
                Err(Refusal::ArenaTaken)
            }
            (_, Some(_)) if self.chosen.is_some() => Err(Refusal::AlreadyChosen),
            (Choice::Pick(species), _) => match self.member(species) {
                None => Err(Refusal::NotInTeam),
                Some(member) if !member.is_alive() => Err(Refusal::Defeated),
                Some(_) => Ok(()),
            },
            (Choice::Act(_), None) => Err(Refusal::PickFirst),
            (Choice::Act(Action::Use(_)), Some(own)) if !own.has_item => Err(Refusal::ItemSpent),
            (Choice::Act(_), Some(_)) => Ok(()),
        }
    }
}
