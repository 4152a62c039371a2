//! What a server says.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::line::{parse_greeting, split};
use super::token::Token;
use crate::battle::model::duel::RoundSummary;
use crate::battle::model::name::Name;
use crate::battle::model::rules::{Creature, Rules};
use crate::battle::model::view::{Event, PlayerView, Refusal, Seat};

/// The terms of a match that is starting, for one of its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub(crate) seat: Seat,
    pub(crate) opponent: Name,
    pub(crate) rules: Rules,
}

/// Why a server is closing a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub(crate) enum CloseReason {
    OpponentLeft,
    /// The opponent's connection dropped, and they did not come back in time.
    OpponentLost,
    HostLeft,
    /// There is no seat to take back.
    Expired,
    Full,
    /// The client broke a limit, or the reason is one that this version does not know.
    #[serde(other)]
    Dismissed,
}

/// A message from a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Wait,
    Dealt(Vec<Creature>),
    RoundBegan(Vec<Creature>),
    RoundEnded(RoundSummary),
    Refused(Refusal),
    /// Agrees on a version of the extended protocol.
    Welcome(u32),
    Paired(Pairing),
    Event(Event),
    View(PlayerView),
    RematchOffered,
    Close(CloseReason),
    /// Answers a heartbeat.
    Pong,
    /// Gives the token with which to rejoin.
    Ticket(Token),
    /// Gives a seat back, having received this many counted requests.
    Rejoined(u64),
    OpponentDropped,
    OpponentBack,
}

/// A line that no Recreio server would send.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct InvalidNotice;

impl Notice {
    /// Whether a plain client knows this message.
    pub(in crate::battle::model) fn is_plain(&self) -> bool {
        matches!(
            self,
            Self::Wait
                | Self::Dealt(_)
                | Self::RoundBegan(_)
                | Self::RoundEnded(_)
                | Self::Refused(_)
        )
    }

    /// Whether both ends count this message, so that it arrives once however the link breaks.
    pub(crate) fn is_counted(&self) -> bool {
        matches!(
            self,
            Self::Paired(_) | Self::Event(_) | Self::View(_) | Self::RematchOffered
        )
    }

    /// Reads a line as an extended client does.
    ///
    /// It gives `None` for an unknown code, and for the plain ones that a view says again.
    pub(crate) fn parse(line: &str) -> Result<Option<Self>, InvalidNotice> {
        let (code, body) = split(line).ok_or(InvalidNotice)?;
        let notice = match code {
            102 => Some(Self::Wait),
            111 => parse_greeting(body).map(Self::Welcome),
            120 => Token::parse(body).map(Self::Ticket),
            122 => body.parse().ok().map(Self::Rejoined),
            131 => Some(Self::Pong),
            140 => Some(Self::OpponentDropped),
            141 => Some(Self::OpponentBack),
            210 => serde_json::from_str(body).ok().map(Self::Paired),
            510 => serde_json::from_str(body).ok().map(Self::Event),
            610 => serde_json::from_str(body).ok().map(Self::View),
            701 => Some(Self::RematchOffered),
            791 => serde_json::from_str(body).ok().map(Self::Close),
            _ => return Ok(None),
        };
        notice.map(Some).ok_or(InvalidNotice)
    }
}

impl fmt::Display for Notice {
    /// Writes the line, without its ending.
    fn fmt(&self, line: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait => line.write_str("102 Aguarde"),
            Self::Dealt(team) => {
                let codes = team.iter().map(|it| u8::from(it.species).to_string());
                write!(line, "200 {}", Vec::from_iter(codes).join(":"))
            }
            Self::RoundBegan(team) => write!(line, "600 {}", lives(team)),
            Self::RoundEnded(RoundSummary { first, fighters }) => {
                write!(line, "500 ({}):{}", first.index(), lives(fighters))
            }
            Self::Refused(refusal) => write!(line, "400 {}", refusal_text(*refusal)),
            Self::Welcome(version) => write!(line, "111 recreio {version}"),
            Self::Ticket(token) => write!(line, "120 {token}"),
            Self::Rejoined(received) => write!(line, "122 {received}"),
            Self::Pong => line.write_str("131"),
            Self::OpponentDropped => line.write_str("140"),
            Self::OpponentBack => line.write_str("141"),
            Self::Paired(pairing) => write!(line, "210 {}", json(pairing)?),
            Self::Event(event) => write!(line, "510 {}", json(event)?),
            Self::View(view) => write!(line, "610 {}", json(view)?),
            Self::RematchOffered => line.write_str("701 Revanche"),
            Self::Close(reason) => write!(line, "791 {}", json(reason)?),
        }
    }
}

/// `species=life` for each of `creatures`, between colons.
fn lives(creatures: &[Creature]) -> String {
    let life = |creature: &Creature| format!("{}={}", u8::from(creature.species), creature.life);
    creatures.iter().map(life).collect::<Vec<_>>().join(":")
}

/// `body` as JSON on one line.
fn json(body: &impl Serialize) -> Result<String, fmt::Error> {
    serde_json::to_string(body).map_err(|_| fmt::Error)
}

/// The body of a 400. Like the rest of the plain protocol, it is Portuguese and never translated.
fn refusal_text(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Unknown => "Mensagem desconhecida",
        Refusal::NoName => "Falta o nome",
        Refusal::Untimely => "Mensagem fora de hora",
        Refusal::Full => "Esta batalha já tem dois jogadores",
        Refusal::WrongRound => "Essa não é a rodada atual",
        Refusal::PickFirst => "Escolha uma criatura primeiro",
        Refusal::ArenaTaken => "Você já tem uma criatura na arena",
        Refusal::NotInTeam => "Essa criatura não é da sua equipe",
        Refusal::Defeated => "Essa criatura já foi derrotada",
        Refusal::AlreadyChosen => "Você já escolheu a ação desta rodada",
        Refusal::ItemSpent => "Essa criatura já usou seu item",
    }
}
