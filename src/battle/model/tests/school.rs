//! A lobby with a whole class around it, talking in lines on a clock that the test moves.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::battle::model::backup::Hosted;
use crate::battle::model::lobby::{
    BOARD_INTERVAL, Lobby, PeerId, ServerConfig, ServerEffect, ServerMode,
};
use crate::battle::model::name::{Name, RoomName};
use crate::battle::model::protocol::{Board, MAX_LINE_LENGTH, Notice, Stage};
use crate::battle::model::rules::{Action, Choice};
use crate::battle::model::session::{Battle, NetworkUpdate, Session};
use crate::battle::model::species::Species;
use crate::battle::model::terms::Terms;
use crate::battle::model::tournament::{PupilId, Tournament};

/// The place of the first to come in, who is the host.
pub(super) const HOST: usize = 0;

/// A window, across its connections.
pub(super) struct Window {
    pub(super) peer: PeerId,
    pub(super) session: Session,
    pub(super) heard: Vec<String>,
    pub(super) token: String,
    pub(super) is_connected: bool,
}

/// The lobby, and the windows in the order of their arrival.
pub(super) struct School {
    pub(super) lobby: Lobby,
    pub(super) windows: Vec<Window>,
    pub(super) now: Duration,
    /// What the host last wrote down, read back from its text.
    pub(super) kept: Option<Hosted>,
    rng: ChaCha8Rng,
}

impl School {
    /// A server in `mode`, with its host in.
    pub(super) fn hosting(mode: ServerMode, terms: Terms, seed: u64) -> Self {
        let mut school = Self {
            lobby: Lobby::new(ServerConfig { seed, terms, mode }),
            windows: Vec::new(),
            now: Duration::ZERO,
            kept: None,
            rng: ChaCha8Rng::seed_from_u64(seed),
        };
        let host = school.lobby.connect_host();
        school.open_window(host, "110 recreio 2\n100 Host");
        school
    }

    /// A room for a tournament on `terms`, with its teacher and so many `pupils` in.
    pub(super) fn class(terms: Terms, pupils: usize, seed: u64) -> Self {
        let (name, computer) = (RoomName::new("5º A"), Name::new("Computer"));
        let mode = ServerMode::Class {
            tournament: Tournament::new(name.unwrap(), terms, computer.unwrap()),
            starts_at: None,
        };
        let mut school = Self::hosting(mode, terms, seed);
        for number in 1..=pupils {
            school.join(&format!("Mesa {number}"));
        }
        school
    }

    /// Brings in a window as `name`, and gives its place.
    pub(super) fn join(&mut self, name: &str) -> usize {
        self.enter(&format!("110 recreio 2\n130\n100 {name}"))
    }

    /// Brings in a client that says `lines`, and gives its place.
    pub(super) fn enter(&mut self, lines: &str) -> usize {
        let peer = self.lobby.connect();
        self.open_window(peer, lines)
    }

    /// Adds a window for `peer` that says `lines`.
    fn open_window(&mut self, peer: PeerId, lines: &str) -> usize {
        self.windows.push(Window {
            peer,
            session: Session::default(),
            heard: Vec::new(),
            token: String::new(),
            is_connected: true,
        });
        self.say(self.windows.len() - 1, lines);
        self.windows.len() - 1
    }

    /// Has the window at `place` say `lines`.
    pub(super) fn say(&mut self, place: usize, lines: &str) {
        for line in lines.lines() {
            self.lobby.receive(self.windows[place].peer, line);
            self.deliver();
        }
    }

    /// Kills the window at `place`.
    pub(super) fn crash(&mut self, place: usize) {
        self.windows[place].is_connected = false;
        self.lobby.mark_absent(self.windows[place].peer);
        self.deliver();
    }

    /// Opens the window at `place` again, with nothing but its token.
    pub(super) fn reopen(&mut self, place: usize) {
        let window = &mut self.windows[place];
        (window.session, window.is_connected) = (Session::default(), true);
        window.peer = self.lobby.connect();
        let lines = format!("110 recreio 2\n123 {}", window.token);
        self.say(place, &lines);
    }

    /// Kills the host, and opens it again on what it wrote down. Nobody else is back yet.
    pub(super) fn restart_host(&mut self) {
        let (mode, entry) = match self.kept.clone().unwrap() {
            Hosted::Tournament(tournament) => {
                let starts_at = None;
                (
                    ServerMode::Class {
                        tournament,
                        starts_at,
                    },
                    "100 Host".to_owned(),
                )
            }
            Hosted::Friendly(backup) => {
                let entry = format!("123 {}", backup.tokens[backup.host.index()]);
                (ServerMode::Reopened(backup), entry)
            }
        };
        let (seed, terms) = (self.now.as_secs(), Terms::default());
        (self.lobby, self.now) = (
            Lobby::new(ServerConfig { seed, terms, mode }),
            Duration::ZERO,
        );
        self.windows
            .iter_mut()
            .for_each(|it| it.is_connected = false);
        let host = &mut self.windows[HOST];
        (host.session, host.is_connected) = (Session::default(), true);
        host.peer = self.lobby.connect_host();
        self.say(HOST, &format!("110 recreio 2\n{entry}"));
    }

    /// Lets `seconds` pass.
    pub(super) fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.lobby.advance_to(self.now);
            self.deliver();
        }
    }

    /// Carries out the lobby's effects, once any change to the board is among them.
    fn deliver(&mut self) {
        while let Some(soon) = self
            .lobby
            .next_deadline()
            .filter(|&it| it <= self.now + BOARD_INTERVAL)
        {
            self.now = soon;
            self.lobby.advance_to(soon);
        }
        for effect in self.lobby.take_effects() {
            match effect {
                ServerEffect::Send(peer, notice) => self.hear(peer, &notice.to_string()),
                ServerEffect::Close(peer) => {
                    let closed = self.windows.iter_mut().filter(|it| it.peer == peer);
                    closed.for_each(|window| window.is_connected = false);
                }
                ServerEffect::Keep(hosted) => {
                    self.kept =
                        serde_json::from_str(&serde_json::to_string(&hosted).unwrap()).unwrap();
                }
                ServerEffect::Watch(_) | ServerEffect::Hold(_) | ServerEffect::Log(_) => {}
            }
        }
    }

    /// Gives `line` to the window that is connected as `peer`.
    fn hear(&mut self, peer: PeerId, line: &str) {
        assert!(line.len() <= MAX_LINE_LENGTH, "{line}");
        let mut windows = self.windows.iter_mut();
        let window = windows
            .find(|it| it.peer == peer && it.is_connected)
            .unwrap();
        window.heard.push(line.to_owned());
        match Notice::parse(line).unwrap() {
            Some(Notice::Ticket(token)) => window.token = token.to_string(),
            Some(notice) => drop(window.session.apply(NetworkUpdate::Notice(notice))),
            None => {}
        }
    }

    /// The match on show at `place`.
    pub(super) fn battle(&self, place: usize) -> &Battle {
        self.windows[place].session.battle().unwrap()
    }

    /// The last line that the window at `place` heard.
    pub(super) fn last_line(&self, place: usize) -> &str {
        self.windows[place].heard.last().unwrap()
    }

    /// The board on the teacher's screen.
    pub(super) fn board(&self) -> &Board {
        &self.windows[HOST].session.class().unwrap().board
    }

    /// The tournament as it was last written down.
    pub(super) fn tournament(&self) -> &Tournament {
        match &self.kept {
            Some(Hosted::Tournament(tournament)) => tournament,
            kept => panic!("{kept:?}"),
        }
    }

    /// Who the window at `place` is in the class, if it got in as a pupil.
    pub(super) fn pupil(&self, place: usize) -> Option<PupilId> {
        self.windows[place].session.class()?.pupil
    }

    /// What the window at `place` lets its player choose.
    pub(super) fn offered(&self, place: usize) -> Vec<Choice> {
        let window = &self.windows[place];
        let battle = window.session.battle().filter(|_| window.is_connected);
        let all = Action::ALL
            .map(Choice::Act)
            .into_iter()
            .chain(Species::ALL.map(Choice::Pick));
        Vec::from_iter(all.filter(|&choice| battle.is_some_and(|it| it.offers(choice))))
    }

    /// Has the window at `place` make `choice`.
    pub(super) fn choose(&mut self, place: usize, choice: Choice) {
        let request = self.windows[place].session.choose(choice).unwrap();
        self.say(place, &request.to_string());
    }

    /// Has each of `places` whose turn it now is make one choice, at random.
    pub(super) fn play(&mut self, places: impl IntoIterator<Item = usize>) {
        let offers = Vec::from_iter(places.into_iter().map(|it| (it, self.offered(it))));
        for (place, offered) in offers {
            if let Some(choice) = offered.into_iter().choose(&mut self.rng) {
                self.choose(place, choice);
            }
        }
    }

    /// Has everyone take 5 s over each choice until the class is at `stage`.
    pub(super) fn play_until(&mut self, stage: Stage) {
        while self.board().header.stage != stage {
            assert!(self.now.as_secs() < 20_000, "{:?}", self.board());
            self.wait(5);
            self.play(0..self.windows.len());
        }
    }
}
