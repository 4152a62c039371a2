//! Runs a class's tournament: lets pupils in, does what the teacher says, and starts each round.

use std::time::Duration;

use rand::Rng;

use super::effect::PeerId;
use super::state::{Class, Lobby, Role, TableId, Timer};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{CloseReason, Command, Stage};
use crate::battle::model::room::Room;
use crate::battle::model::token::Token;
use crate::battle::model::tournament::{Game, PupilId, Tournament};
use crate::battle::model::view::{Forfeit, Refusal, Seat};

/// The time between two rounds, in which to see the result and the standings.
pub(crate) const BREAK_TIME: Duration = Duration::from_secs(12);

impl Class {
    /// What it is doing.
    pub(super) fn stage(&self) -> Stage {
        match &self.tournament {
            it if it.is_over() => Stage::Over,
            it if !it.has_begun() => Stage::Gathering,
            _ if self.is_held => Stage::Held,
            it if it.is_playing() => Stage::Playing,
            _ => Stage::Break,
        }
    }
}

impl Lobby {
    /// Opens the room of `tournament`. One that is under way waits for its pupils to come back.
    pub(super) fn open_class(&mut self, mut tournament: Tournament, starts_at: Option<usize>) {
        tournament.mark_all_away();
        self.class = Some(Class {
            is_held: tournament.has_begun(),
            tournament,
            starts_at,
            board: None,
        });
    }

    /// What the newcomer `id`, who gave `name`, is to be here as, and called.
    pub(super) fn admit_to_class(
        &mut self,
        id: PeerId,
        name: Name,
        token: Token,
    ) -> Result<(Role, Name), Refusal> {
        let (Some(Class { tournament, .. }), Some(peer)) = (&mut self.class, self.peers.get(&id))
        else {
            return Ok((Role::Friend, name));
        };
        match peer.version {
            _ if peer.is_host => Ok((Role::Teacher, name)),
            0 | 1 if tournament.is_open => Ok((Role::Friend, name)),
            0 | 1 => Err(Refusal::Full),
            _ => {
                let pupil = tournament.enrol(&name, token, self.seeds.random())?;
                Ok((Role::Pupil(pupil), tournament.name_of(Some(pupil)).clone()))
            }
        }
    }

    /// Takes note that `pupil` has gone, which loses any match at their `place`.
    pub(super) fn mark_pupil_gone(&mut self, pupil: PupilId, place: Option<(TableId, Seat)>) {
        if let Some(class) = &mut self.class {
            class.tournament.leave(pupil);
        }
        if let Some((table, seat)) = place {
            let _ = self.play(table, |room| room.forfeit(seat, Forfeit::Left));
        }
    }

    /// Does what the teacher says.
    pub(super) fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        let class = self.class.as_mut().ok_or(Refusal::Untimely)?;
        let (stage, tournament) = (class.stage(), &mut class.tournament);
        match (command, stage) {
            (Command::Start, Stage::Gathering | Stage::Over) if tournament.present() >= 2 => {
                self.begin();
            }
            (Command::Start, Stage::Held) => self.start_games(),
            (Command::CutShort, Stage::Playing | Stage::Break | Stage::Held) => {
                tournament.cut_short();
            }
            (Command::Start | Command::CutShort, _) => return Err(Refusal::Untimely),
            (Command::SetOpen(is_open), _) => tournament.is_open = is_open,
            (Command::Rename(id, _) | Command::Remove(id), _) if tournament.pupil(id).is_none() => {
                return Err(Refusal::NoSuchPupil);
            }
            (Command::Rename(id, name), _) => self.rename(id, &name),
            (Command::Remove(id), _) => {
                tournament.remove(id);
                if let Some(peer) = self.peer_of(id) {
                    self.dismiss(peer, CloseReason::Removed);
                }
            }
        }
        self.update_class();
        Ok(())
    }

    /// Calls `pupil` by `name`. If that is the name of one who is away, and `pupil` is not in a
    /// match, they become that one, with their wins.
    fn rename(&mut self, pupil: PupilId, name: &Name) {
        let id = self.peer_of(pupil);
        let peer = id.and_then(|id| self.peers.get_mut(&id));
        let Some(Class { tournament, .. }) = &mut self.class else {
            return;
        };
        let place = peer.as_ref().and_then(|peer| peer.place);
        if let (Some(id), Some(peer), None) = (id, peer, place)
            && let Some(missed) = tournament.recognise(pupil, name)
        {
            peer.role = Role::Pupil(missed);
            return self.show_class(id);
        }
        tournament.rename(pupil, name);
        if let Some((table, seat)) = place
            && let Some(table) = self.tables.get_mut(&table)
        {
            table
                .room
                .rename(seat, tournament.name_of(Some(pupil)).clone());
        }
    }

    /// Gives the game with `number` in this round its result.
    pub(super) fn record_result(&mut self, number: usize, winner: Seat, forfeit: bool) {
        if let Some(class) = &mut self.class {
            class.tournament.record(number, winner, forfeit);
        }
        self.update_class();
    }

    /// Moves the tournament on if it can, and shows the class whatever has changed.
    pub(super) fn update_class(&mut self) {
        let Some(class) = &self.class else { return };
        let present = class.tournament.present();
        match class.stage() {
            Stage::Gathering if class.starts_at.is_some_and(|count| present >= count) => {
                self.begin();
            }
            Stage::Held if class.tournament.is_everyone_in() => self.start_games(),
            Stage::Break if self.is_everyone_ready() => self.end_break(),
            Stage::Break if self.timers.seconds_left(Timer::Break).is_none() => {
                self.timers.start(Timer::Break, BREAK_TIME);
            }
            _ => {}
        }
        self.publish_board();
    }

    /// Starts the next round. If the room has emptied, as when the network fails, a teacher
    /// gets to decide instead.
    pub(super) fn end_break(&mut self) {
        self.timers.cancel(Timer::Break);
        let Some(class) = &mut self.class else { return };
        let is_empty = class.tournament.present() < 2 && !class.tournament.is_everyone_in();
        class.is_held = is_empty && class.starts_at.is_none();
        if !class.is_held {
            self.start_games();
        }
        self.publish_board();
    }

    /// Whether no pupil needs the break. Only computer players say so.
    fn is_everyone_ready(&self) -> bool {
        let mut pupils = self
            .peers
            .values()
            .filter(|it| matches!(it.role, Role::Pupil(_)));
        pupils.all(|pupil| pupil.is_ready)
    }

    /// Starts a tournament with whoever is in.
    fn begin(&mut self) {
        if let Some(class) = &mut self.class {
            class.tournament.begin();
        }
        self.start_games();
    }

    /// Starts the games of this round that have no result, or else those of the next.
    fn start_games(&mut self) {
        let Some(class) = &mut self.class else { return };
        class.is_held = false;
        if !class.tournament.is_playing() {
            class.tournament.pair_next();
        }
        let games = class.tournament.games().to_vec();
        let is_final = class.tournament.final_game().is_some();
        for (number, game) in games.into_iter().enumerate() {
            if game.winner.is_none() {
                self.start_game(number, game);
            }
        }
        if is_final {
            for peer in self.peers_where(|it| it.role != Role::Friend && !it.is_absent()) {
                // The finalists are refused.
                let _ = self.watch(peer, 0);
            }
        }
        // Every game may have been forfeited, and then the break is due.
        self.update_class();
    }

    /// Starts `game`, which has `number` in this round. A pupil who is not there loses it.
    fn start_game(&mut self, number: usize, game: Game) {
        let players = game.players.map(|pupil| self.peer_of(pupil?));
        let Some(Class { tournament, .. }) = &mut self.class else {
            return;
        };
        let is_missing =
            |&seat: &Seat| game.player(seat).is_some() && players[seat.index()].is_none();
        if let Some(seat) = Seat::BOTH.into_iter().rfind(is_missing) {
            return tournament.record(number, seat.other(), true);
        }
        let names = game.players.map(|it| tournament.name_of(it).clone());
        let opened = Room::open(names, tournament.terms, None, self.seeds.random());
        for player in players.into_iter().flatten() {
            self.stop_watching(player);
        }
        self.open_table(opened, players, Some(number));
        if let [Some(one), Some(two)] = players {
            self.tell_of_absence(one, two);
            self.tell_of_absence(two, one);
        }
    }

    /// The connection of `pupil`, if they are in the room.
    fn peer_of(&self, pupil: PupilId) -> Option<PeerId> {
        self.peers_where(|peer| peer.role == Role::Pupil(pupil))
            .pop()
    }
}
