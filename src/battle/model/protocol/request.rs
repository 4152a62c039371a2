//! What a client says.

use std::fmt;
use std::str::FromStr;

use super::line::{parse_greeting, split};
use crate::battle::model::name::Name;
use crate::battle::model::rules::{Action, Choice, Item, Move};
use crate::battle::model::species::Species;
use crate::battle::model::token::Token;
use crate::battle::model::tournament::PupilId;
use crate::battle::model::view::Refusal;

/// A pick's code is this plus the species' code.
const FIRST_PICK: u16 = 330;
/// The code of a choice that is tied to a round.
const TIED_CHOICE: u16 = 350;
const _: () = assert!(
    FIRST_PICK + Species::ALL.len() as u16 <= TIED_CHOICE,
    "the protocol has no pick code for a further species"
);

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// Asks for the extended protocol, up to this version.
    Hello(u32),
    Join(Name),
    /// A pick or an action. With a `round`, it counts in that round or not at all.
    Choose {
        choice: Choice,
        round: Option<u32>,
    },
    Rematch,
    Leave,
    /// A heartbeat.
    Ping,
    /// Takes back the seat of `token`, saying how many counted notices have arrived. With no
    /// count, the client remembers nothing and is to be told all anew.
    Rejoin {
        token: Token,
        notices_received: Option<u64>,
    },
    /// Needs no break before a tournament's next round.
    Ready,
    /// Watches the match at this table of the board, or none.
    Watch(Option<usize>),
    Command(Command),
}

/// What only the teacher may ask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Starts the tournament, goes on with one that is held, or starts another.
    Start,
    /// Has the final follow this round.
    CutShort,
    /// Lets newcomers in, or keeps them out.
    SetOpen(bool),
    Rename(PupilId, Name),
    Remove(PupilId),
}

impl Request {
    /// The version of the extended protocol that brought it; 0 if any client may send it.
    pub(in crate::battle::model) fn version(&self) -> u32 {
        match self {
            Self::Hello(_) | Self::Join(_) | Self::Choose { round: None, .. } => 0,
            Self::Choose { .. }
            | Self::Rematch
            | Self::Leave
            | Self::Ping
            | Self::Rejoin {
                notices_received: Some(_),
                ..
            } => 1,
            Self::Rejoin { .. } | Self::Ready | Self::Watch(_) | Self::Command(_) => 2,
        }
    }

    /// Whether both ends count this message, so that it arrives once however the link breaks.
    pub(crate) fn is_counted(&self) -> bool {
        matches!(self, Self::Choose { .. } | Self::Rematch)
    }
}

/// The code of a pick or an action.
fn code_of(choice: Choice) -> u16 {
    match choice {
        Choice::Act(Action::Attack(Move::Poison)) => 301,
        Choice::Act(Action::Attack(Move::Burn)) => 311,
        Choice::Act(Action::Attack(Move::Paralysis)) => 312,
        Choice::Act(Action::Attack(Move::Punch)) => 313,
        Choice::Act(Action::Use(Item::Heal)) => 320,
        Choice::Act(Action::Use(Item::Cure)) => 321,
        Choice::Pick(species) => FIRST_PICK + u16::from(u8::from(species)),
    }
}

/// The pick or action with this code.
fn choice_of(code: u16) -> Option<Choice> {
    // 310 is where 301 would stand in the series, so it is taken too.
    let code = if code == 310 { 301 } else { code };
    let mut choices = Action::ALL
        .map(Choice::Act)
        .into_iter()
        .chain(Species::ALL.map(Choice::Pick));
    choices.find(|&choice| code_of(choice) == code)
}

/// Reads `ROUND CODE`.
fn parse_tied_choice(body: &str) -> Option<Request> {
    let (round, rest) = body.split_once(' ')?;
    let choice = choice_of(split(rest)?.0)?;
    Some(Request::Choose {
        choice,
        round: Some(round.parse().ok()?),
    })
}

/// Reads `TOKEN COUNT`.
fn parse_rejoin(body: &str) -> Option<Request> {
    let (token, notices_received) = body.split_once(' ')?;
    Some(Request::Rejoin {
        token: Token::parse(token)?,
        notices_received: Some(notices_received.parse().ok()?),
    })
}

/// Reads the teacher's command with `code`.
fn parse_command(code: u16, body: &str) -> Option<Command> {
    let pupil = |text: &str| text.parse().ok().map(PupilId);
    match (code, body) {
        (820, _) => Some(Command::Start),
        (821, _) => Some(Command::CutShort),
        (822, "open" | "closed") => Some(Command::SetOpen(body == "open")),
        (823, _) => {
            let (id, name) = body.split_once(' ')?;
            Some(Command::Rename(pupil(id)?, Name::new(name).ok()?))
        }
        (824, _) => pupil(body).map(Command::Remove),
        _ => None,
    }
}

impl FromStr for Request {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let (code, body) = split(line).ok_or(Refusal::Unknown)?;
        let request = match code {
            100 => Some(Self::Join(Name::new(body).map_err(|_| Refusal::NoName)?)),
            110 => parse_greeting(body).map(Self::Hello),
            121 => parse_rejoin(body),
            123 => Token::parse(body).map(|token| Self::Rejoin {
                token,
                notices_received: None,
            }),
            130 => Some(Self::Ping),
            TIED_CHOICE => parse_tied_choice(body),
            700 => Some(Self::Rematch),
            790 => Some(Self::Leave),
            801 => Some(Self::Ready),
            820..830 => parse_command(code, body).map(Self::Command),
            830 => body.parse().ok().map(|table| Self::Watch(Some(table))),
            831 => Some(Self::Watch(None)),
            _ => choice_of(code).map(|choice| Self::Choose {
                choice,
                round: None,
            }),
        };
        request.ok_or(Refusal::Unknown)
    }
}

impl fmt::Display for Request {
    /// Writes the line, without its ending.
    fn fmt(&self, line: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello(version) => write!(line, "110 recreio {version}"),
            Self::Join(name) => write!(line, "100 {name}"),
            Self::Choose {
                choice,
                round: None,
            } => write!(line, "{}", code_of(*choice)),
            Self::Choose {
                choice,
                round: Some(round),
            } => {
                write!(line, "{TIED_CHOICE} {round} {}", code_of(*choice))
            }
            Self::Rematch => line.write_str("700"),
            Self::Ping => line.write_str("130"),
            Self::Rejoin {
                token,
                notices_received: Some(count),
            } => write!(line, "121 {token} {count}"),
            Self::Rejoin { token, .. } => write!(line, "123 {token}"),
            Self::Leave => line.write_str("790"),
            Self::Ready => line.write_str("801"),
            Self::Command(Command::Start) => line.write_str("820"),
            Self::Command(Command::CutShort) => line.write_str("821"),
            Self::Command(Command::SetOpen(true)) => line.write_str("822 open"),
            Self::Command(Command::SetOpen(false)) => line.write_str("822 closed"),
            Self::Command(Command::Rename(id, name)) => write!(line, "823 {id} {name}"),
            Self::Command(Command::Remove(id)) => write!(line, "824 {id}"),
            Self::Watch(Some(table)) => write!(line, "830 {table}"),
            Self::Watch(None) => line.write_str("831"),
        }
    }
}
