//! A server's whole state: who is connected, who waits, and who plays in which room.
//!
//! It is told what the connections did, and leaves in [`Lobby::take_effects`] what to do to them.

mod absence;
mod ticket;

use std::collections::HashMap;
use std::mem;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::ticket::Ticket;
use super::name::Name;
use super::protocol::{CloseReason, Notice, Request, VERSION};
use super::room::{Outbox, Room};
use super::species::Species;
use super::terms::Terms;
use super::view::{Refusal, Seat};

/// A peer is dismissed at this many refused messages in a row.
pub(super) const MAX_REFUSALS: u8 = 100;

/// Names a connection; no two ever share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PeerId(u64);

/// Names a room.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RoomId(u64);

/// How a server is set up.
#[derive(Clone, Debug)]
pub(crate) struct ServerConfig {
    /// Decides every match, together with the order of arrival and the players' choices.
    pub(crate) seed: u64,
    /// The terms of every match, as far as both its clients know them.
    pub(crate) terms: Terms,
    pub(crate) mode: ServerMode,
}

/// What a server offers.
#[derive(Clone, Debug)]
pub(crate) enum ServerMode {
    /// Any number of friendly matches.
    ManyRooms,
    /// One, as a window hosts it: players are turned away while two are playing.
    OneRoom,
    /// One, between the host's team and then the guest's.
    ChosenTeams([Vec<Species>; 2]),
}

/// Something for a server's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LogEntry {
    Joined(Name),
    Paired([Name; 2]),
    Won { winner: Name, loser: Name },
    Dropped(Name),
    Rejoined(Name),
    Left(Name),
}

/// Something that the server must do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ServerEffect {
    Send(PeerId, Notice),
    /// Take silence on this connection for a dead link.
    Watch(PeerId),
    /// Close this connection's socket, and say when its player has been absent for too long.
    Hold(PeerId),
    Close(PeerId),
    Log(LogEntry),
}

/// A connection.
#[derive(Default)]
struct Peer {
    /// The version of the extended protocol that it speaks; `None` for a plain client.
    version: Option<u32>,
    name: Option<Name>,
    place: Option<(RoomId, Seat)>,
    /// Whether it is the window that runs the server.
    is_host: bool,
    refusals: u8,
    sends_heartbeats: bool,
    ticket: Option<Ticket>,
}

/// The peers and the rooms.
pub(crate) struct Lobby {
    mode: ServerMode,
    terms: Terms,
    seeds: ChaCha8Rng,
    last_id: u64,
    peers: HashMap<PeerId, Peer>,
    waiting: Option<(PeerId, Name)>,
    rooms: HashMap<RoomId, (Room, [PeerId; 2])>,
    effects: Vec<ServerEffect>,
}

impl Lobby {
    /// An empty lobby.
    pub(crate) fn new(config: ServerConfig) -> Self {
        Self {
            mode: config.mode,
            terms: config.terms,
            seeds: ChaCha8Rng::seed_from_u64(config.seed),
            last_id: 0,
            peers: HashMap::new(),
            waiting: None,
            rooms: HashMap::new(),
            effects: Vec::new(),
        }
    }

    /// What is to be done, in order, for the calls since the last time.
    pub(crate) fn take_effects(&mut self) -> Vec<ServerEffect> {
        mem::take(&mut self.effects)
    }

    /// Takes in a new connection.
    pub(crate) fn connect(&mut self) -> PeerId {
        self.last_id += 1;
        self.peers.insert(PeerId(self.last_id), Peer::default());
        PeerId(self.last_id)
    }

    /// Takes in the connection of the window that runs the server.
    pub(crate) fn connect_host(&mut self) -> PeerId {
        let id = self.connect();
        self.peers.entry(id).and_modify(|peer| peer.is_host = true);
        id
    }

    /// Acts on a line from `id`, or refuses it.
    pub(crate) fn receive(&mut self, id: PeerId, line: &str) {
        let outcome = line
            .parse()
            .and_then(|request| self.handle_request(id, request));
        let Some(peer) = self.peers.get_mut(&id) else {
            return;
        };
        let Err(refusal) = outcome else {
            peer.refusals = 0;
            return;
        };
        peer.refusals += 1;
        let is_over_limit = peer.refusals >= MAX_REFUSALS;
        self.send(id, Notice::Refused(refusal));
        if refusal == Refusal::Full {
            self.dismiss(id, CloseReason::Full);
        } else if is_over_limit {
            self.dismiss(id, CloseReason::Dismissed);
        }
    }

    /// Ends the time that `id` had to give its name.
    pub(crate) fn expire_introduction(&mut self, id: PeerId) {
        if self.peers.get(&id).is_some_and(|peer| peer.name.is_none()) {
            self.dismiss(id, CloseReason::Dismissed);
        }
    }

    /// Lets `id` go for good.
    pub(crate) fn disconnect(&mut self, id: PeerId) {
        self.remove(id, CloseReason::OpponentLeft);
    }

    /// Forgets `id`, and closes its room, giving the opponent `reason`.
    fn remove(&mut self, id: PeerId, reason: CloseReason) {
        let Some(peer) = self.peers.remove(&id) else {
            return;
        };
        self.effects.push(ServerEffect::Close(id));
        self.effects.extend(
            peer.name
                .map(|name| ServerEffect::Log(LogEntry::Left(name))),
        );
        self.waiting.take_if(|(waiting, _)| *waiting == id);
        if let Some((room, seat)) = peer.place
            && let Some((_, players)) = self.rooms.remove(&room)
        {
            let opponent = players[seat.other().index()];
            let peer = self.peers.get_mut(&opponent);
            match peer.and_then(|peer| peer.ticket.as_mut()) {
                // They may have the last round still to hear.
                Some(ticket) if ticket.is_absent => ticket.close_reason = Some(reason),
                _ => self.dismiss(opponent, reason),
            }
        }
    }

    /// Says goodbye to everyone.
    pub(crate) fn close(&mut self) {
        // With no rooms, nobody is told instead that their opponent left.
        self.rooms.clear();
        for id in self.peers.keys().copied().collect::<Vec<_>>() {
            self.dismiss(id, CloseReason::HostLeft);
        }
    }

    /// Does what `id` asks, if it may.
    fn handle_request(&mut self, id: PeerId, request: Request) -> Result<(), Refusal> {
        let peer = self.peers.get_mut(&id).ok_or(Refusal::Untimely)?;
        let is_extended = peer.version.is_some();
        if let Some(ticket) = &mut peer.ticket {
            ticket.received += u64::from(request.is_counted());
        }
        match request {
            Request::Hello(newest) if !is_extended && peer.name.is_none() => {
                let version = newest.min(VERSION);
                peer.version = Some(version);
                self.send(id, Notice::Welcome(version));
            }
            Request::Join(name) if peer.name.is_none() => {
                if !matches!(self.mode, ServerMode::ManyRooms) && !self.rooms.is_empty() {
                    return Err(Refusal::Full);
                }
                peer.name = Some(name.clone());
                if peer.sends_heartbeats {
                    let token = peer.ticket.insert(Ticket::new()).token;
                    self.send(id, Notice::Ticket(token));
                }
                self.effects
                    .push(ServerEffect::Log(LogEntry::Joined(name.clone())));
                self.queue(id, name);
            }
            Request::Choose { round: Some(_), .. }
            | Request::Rematch
            | Request::Leave
            | Request::Ping
            | Request::Rejoin { .. }
                if !is_extended =>
            {
                return Err(Refusal::Unknown);
            }
            Request::Rejoin {
                token,
                notices_received,
            } if peer.name.is_none() => self.rejoin(id, token, notices_received),
            Request::Hello(_) | Request::Join(_) | Request::Rejoin { .. } => {
                return Err(Refusal::Untimely);
            }
            Request::Ping => {
                if !mem::replace(&mut peer.sends_heartbeats, true) {
                    self.effects.push(ServerEffect::Watch(id));
                }
                self.send(id, Notice::Pong);
            }
            Request::Choose { choice, round } => {
                let players = self.in_room(id, |room, seat| room.choose(seat, choice, round))?;
                self.finish_if_won(id, players);
            }
            Request::Rematch => {
                self.in_room(id, Room::ask_rematch)?;
            }
            Request::Leave => self.disconnect(id),
        }
        Ok(())
    }

    /// Pairs `id` with whoever waits, or makes it wait.
    fn queue(&mut self, id: PeerId, name: Name) {
        let Some((first, first_name)) = self.waiting.take() else {
            self.waiting = Some((id, name));
            return self.send(id, Notice::Wait);
        };
        self.last_id += 1;
        let (room_id, players, names) = (RoomId(self.last_id), [first, id], [first_name, name]);
        for seat in Seat::BOTH {
            if let Some(peer) = self.peers.get_mut(&players[seat.index()]) {
                peer.place = Some((room_id, seat));
            }
        }
        self.effects
            .push(ServerEffect::Log(LogEntry::Paired(names.clone())));
        let is_extended = |id| {
            self.peers
                .get(id)
                .is_some_and(|peer| peer.version.is_some())
        };
        let terms = if players.iter().all(is_extended) {
            self.terms
        } else {
            Terms::default()
        };
        let teams = match self.mode.clone() {
            ServerMode::ChosenTeams([host, guest])
                if self.peers.get(&id).is_some_and(|it| it.is_host) =>
            {
                Some([guest, host])
            }
            ServerMode::ChosenTeams(teams) => Some(teams),
            _ => None,
        };
        let (room, outbox) = Room::open(names, terms, teams, self.seeds.random());
        self.rooms.insert(room_id, (room, players));
        self.deliver(players, outbox);
    }

    /// The room where `id` plays, and its seat there.
    fn room_of(&mut self, id: PeerId) -> Option<(&mut Room, Seat, [PeerId; 2])> {
        let (room, seat) = self.peers.get(&id)?.place?;
        let (room, players) = self.rooms.get_mut(&room)?;
        Some((room, seat, *players))
    }

    /// Runs `act` on the room and seat of `id`, delivers its outbox, and gives the room's players.
    fn in_room(
        &mut self,
        id: PeerId,
        act: impl FnOnce(&mut Room, Seat) -> Result<Outbox, Refusal>,
    ) -> Result<[PeerId; 2], Refusal> {
        let (room, seat, players) = self.room_of(id).ok_or(Refusal::Untimely)?;
        let outbox = act(room, seat)?;
        self.deliver(players, outbox);
        Ok(players)
    }

    /// If the match of `id` is over, logs it and lets plain `players` go: they know no rematch.
    fn finish_if_won(&mut self, id: PeerId, players: [PeerId; 2]) {
        let Some((room, ..)) = self.room_of(id) else {
            return;
        };
        let Some(seat) = room.winner() else { return };
        let (winner, loser) = (room.name(seat).clone(), room.name(seat.other()).clone());
        self.effects
            .push(ServerEffect::Log(LogEntry::Won { winner, loser }));
        for player in players {
            if self
                .peers
                .get(&player)
                .is_some_and(|peer| peer.version.is_none())
            {
                self.disconnect(player);
            }
        }
    }

    /// Sends a room's `outbox` to its `players`.
    fn deliver(&mut self, players: [PeerId; 2], outbox: Outbox) {
        for (seat, notice) in outbox {
            self.send(players[seat.index()], notice);
        }
    }

    /// Sends `notice` to `id`, unless it is absent, or a plain client that would not know it.
    fn send(&mut self, id: PeerId, notice: Notice) {
        let Some(peer) = self.peers.get_mut(&id) else {
            return;
        };
        if let Some(ticket) = &mut peer.ticket {
            ticket.record(&notice);
        }
        if !peer.is_absent() && (peer.version.is_some() || notice.is_plain()) {
            self.effects.push(ServerEffect::Send(id, notice));
        }
    }

    /// Tells `id` why, and disconnects it.
    pub(crate) fn dismiss(&mut self, id: PeerId, reason: CloseReason) {
        self.send(id, Notice::Close(reason));
        self.disconnect(id);
    }
}
