//! What a server says.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::board::{BoardHeader, PupilRow};
use super::line::{parse_greeting, split};
use crate::battle::model::duel::RoundSummary;
use crate::battle::model::name::Name;
use crate::battle::model::rules::{Creature, Rules};
use crate::battle::model::terms::Terms;
use crate::battle::model::token::Token;
use crate::battle::model::tournament::{Game, PupilId};
use crate::battle::model::view::{Event, PlayerView, PublicView, Refusal, Seat};

/// The terms of a match that is starting, for one of its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub(crate) seat: Seat,
    pub(crate) opponent: Name,
    pub(crate) rules: Rules,
    /// Who really has the seat, if the match is only being watched from behind it.
    #[serde(skip)]
    pub(crate) watched: Option<Name>,
}

/// A match that a spectator starts to watch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Watching {
    /// By seat.
    pub(crate) players: [Name; 2],
    pub(crate) terms: Terms,
}

/// The score of a series, for one of its players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) won: u16,
    pub(crate) lost: u16,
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
    DoorClosed,
    ClassFull,
    /// The teacher removed this pupil.
    Removed,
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
    /// Gives a seat back with both counts at 0. All that is still true follows.
    Restarted,
    /// If the server is killed, it may be back within this many seconds.
    Patience(u16),
    /// The dropped opponent's seat is kept for this many more seconds.
    SeatKept(u16),
    Score(Score),
    /// The seconds left for the choices that are awaited.
    Clock(u16),
    /// Says who this client is in a class; `None` for its teacher.
    Enrolled(Option<PupilId>),
    /// Ends a change to the board.
    Board(BoardHeader),
    /// The pupil at this place of the board.
    PupilRow(usize, PupilRow),
    /// The game at this table of the board.
    TableRow(usize, Game),
    Watching(Watching),
    WatchedEvent(Event),
    WatchedView(PublicView),
}

/// A line that no Recreio server would send.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct InvalidNotice;

impl Notice {
    /// The version of the extended protocol that brought it; 0 if any client knows it.
    pub(in crate::battle::model) fn version(&self) -> u32 {
        match self {
            Self::Wait
            | Self::Dealt(_)
            | Self::RoundBegan(_)
            | Self::RoundEnded(_)
            | Self::Refused(_) => 0,
            Self::Welcome(_)
            | Self::Paired(_)
            | Self::Event(_)
            | Self::View(_)
            | Self::RematchOffered
            | Self::Close(_)
            | Self::Pong
            | Self::Ticket(_)
            | Self::Rejoined(_)
            | Self::OpponentDropped
            | Self::OpponentBack => 1,
            _ => 2,
        }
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
            210 => from_json(body).map(Self::Paired),
            510 => from_json(body).map(Self::Event),
            610 => from_json(body).map(Self::View),
            701 => Some(Self::RematchOffered),
            791 => from_json(body).map(Self::Close),
            124 => Some(Self::Restarted),
            125 => body.parse().ok().map(Self::Patience),
            142 => body.parse().ok().map(Self::SeatKept),
            211 => from_json(body).map(Self::Score),
            620 => body.parse().ok().map(Self::Clock),
            800 => from_json(body).map(Self::Enrolled),
            810 => from_json(body).map(Self::Board),
            811 => parse_row(body).map(|(place, row)| Self::PupilRow(place, row)),
            812 => parse_row(body).map(|(place, row)| Self::TableRow(place, row)),
            840 => from_json(body).map(Self::Watching),
            841 => from_json(body).map(Self::WatchedEvent),
            842 => from_json(body).map(Self::WatchedView),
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
            Self::Restarted => line.write_str("124"),
            Self::Patience(seconds) => write!(line, "125 {seconds}"),
            Self::SeatKept(seconds) => write!(line, "142 {seconds}"),
            Self::Score(score) => write!(line, "211 {}", json(score)?),
            Self::Clock(seconds) => write!(line, "620 {seconds}"),
            Self::Enrolled(pupil) => write!(line, "800 {}", json(pupil)?),
            Self::Board(header) => write!(line, "810 {}", json(header)?),
            Self::PupilRow(place, row) => write!(line, "811 {place} {}", json(row)?),
            Self::TableRow(place, row) => write!(line, "812 {place} {}", json(row)?),
            Self::Watching(watching) => write!(line, "840 {}", json(watching)?),
            Self::WatchedEvent(event) => write!(line, "841 {}", json(event)?),
            Self::WatchedView(view) => write!(line, "842 {}", json(view)?),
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

/// Reads a `body` of JSON.
fn from_json<T: DeserializeOwned>(body: &str) -> Option<T> {
    serde_json::from_str(body).ok()
}

/// Reads `PLACE JSON`.
fn parse_row<T: DeserializeOwned>(body: &str) -> Option<(usize, T)> {
    let (place, row) = body.split_once(' ')?;
    Some((place.parse().ok()?, from_json(row)?))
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
        Refusal::TeacherOnly => "Só quem abriu a sala pode fazer isso",
        Refusal::DoorClosed => "A porta desta sala está fechada",
        Refusal::ClassFull => "Esta sala está cheia",
        Refusal::Removed => "Você foi retirado desta sala",
        Refusal::NoSuchPupil => "Não há ninguém com esse número",
    }
}
