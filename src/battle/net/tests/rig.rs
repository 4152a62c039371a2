//! A server and two players on real sockets and a paused clock, the first behind a proxy.

use std::net::{Ipv4Addr, SocketAddr};
use std::thread;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use super::proxy::Proxy;
use crate::battle::model::lobby::{ServerConfig, ServerMode};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Request;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::{
    Battle, ConnectionError, LogItem, NetworkUpdate, Outage, Session, SessionState, Turn,
};
use crate::battle::model::tests::simplest_choice;
use crate::battle::net::remote::RemoteClient;
use crate::battle::net::server::Server;

/// Where a match can be, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    FirstPick,
    Picked,
    Action,
    Acted,
    Replacement,
    OpponentsReplacement,
    Over,
    AskedForRematch,
}

impl Phase {
    pub(super) const ALL: [Self; 8] = [
        Self::FirstPick,
        Self::Picked,
        Self::Action,
        Self::Acted,
        Self::Replacement,
        Self::OpponentsReplacement,
        Self::Over,
        Self::AskedForRematch,
    ];

    /// The phase of `battle`.
    fn of(battle: &Battle) -> Self {
        match (battle.turn(), battle.view.round) {
            (Turn::Pick, 1) => Self::FirstPick,
            (Turn::Pick, _) => Self::Replacement,
            (Turn::OpponentPicks, 1) => Self::Picked,
            (Turn::OpponentPicks, _) => Self::OpponentsReplacement,
            (Turn::Act, _) => Self::Action,
            (Turn::OpponentActs, _) => Self::Acted,
            (Turn::Over { .. }, _) if battle.rematch_asked => Self::AskedForRematch,
            (Turn::Over { .. }, _) => Self::Over,
        }
    }
}

/// A client, and all that its page would have been told.
pub(super) struct Player {
    requests: Sender<Request>,
    updates: Receiver<NetworkUpdate>,
    /// Dropping this leaves.
    pub(super) keep_alive: Option<oneshot::Sender<()>>,
    pub(super) session: Session,
    pub(super) log: Vec<LogItem>,
    pub(super) rejoins: usize,
}

impl Player {
    /// Joins the server at `address` as `name`.
    pub(super) fn join(address: SocketAddr, name: &str) -> Self {
        let (requests, from_page) = async_channel::unbounded();
        let (to_page, updates) = async_channel::unbounded();
        let (keep_alive, left) = oneshot::channel();
        let name = Name::new(name).unwrap();
        tokio::spawn(async move {
            let mut remote = RemoteClient::connect(&address.into(), name).await.unwrap();
            tokio::select! {
                Err(error) = remote.play(&from_page, &to_page) => {
                    let _ = to_page.try_send(NetworkUpdate::Ended(error));
                }
                _ = left => remote.leave().await,
            }
        });
        Self {
            requests,
            updates,
            keep_alive: Some(keep_alive),
            session: Session::default(),
            log: Vec::new(),
            rejoins: 0,
        }
    }

    /// The match, once there is one.
    pub(super) fn battle(&self) -> Option<&Battle> {
        match self.session.state() {
            SessionState::Playing(battle) => Some(battle),
            _ => None,
        }
    }

    /// Whose connection the match waits for.
    pub(super) fn outage(&self) -> Option<Outage> {
        self.battle()?.outage
    }

    /// Why the match ended, if it has.
    pub(super) fn error(&self) -> Option<ConnectionError> {
        self.battle()?.ended.clone()
    }

    /// Makes the simplest choice or asks for a rematch, always with a double click.
    pub(super) fn play(&mut self) {
        let Some(battle) = self.battle() else { return };
        let choice = simplest_choice(&battle.view);
        for _ in 0..2 {
            let request = self.session.choose(choice);
            if let Some(request) = request.or_else(|| self.session.ask_rematch()) {
                let _ = self.requests.try_send(request);
            }
        }
    }
}

/// A server, and its players in their order of arrival.
pub(super) struct Rig {
    pub(super) address: SocketAddr,
    pub(super) proxy: Proxy,
    pub(super) players: Vec<Player>,
    /// Dropping this stops the server, as its host's leaving does.
    pub(super) host: Option<oneshot::Sender<()>>,
}

impl Rig {
    /// A server where Azul waits for an opponent.
    pub(super) async fn waiting(mode: ServerMode) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let address = listener.local_addr().unwrap();
        let (host, stop) = oneshot::channel();
        let config = ServerConfig {
            seed: 1,
            mode,
            terms: Rules::Classic.into(),
        };
        tokio::spawn(Server::new(config, drop).run(listener, stop));
        let proxy = Proxy::start(address).await;
        let mut rig = Self {
            address,
            players: vec![Player::join(proxy.address, "Azul")],
            proxy,
            host: Some(host),
        };
        rig.until(|players| matches!(players[0].session.state(), SessionState::Waiting(_)))
            .await;
        rig
    }

    /// A server where Azul and Verde have played up to `phase`.
    pub(super) async fn at(phase: Phase) -> Self {
        let mut rig = Self::waiting(ServerMode::ManyRooms).await;
        rig.add("Verde");
        rig.reach(phase).await;
        rig
    }

    /// Brings in a player, not through the proxy.
    pub(super) fn add(&mut self, name: &str) {
        self.players.push(Player::join(self.address, name));
    }

    /// Runs until `is_done`, and gives how long that took on the paused clock.
    pub(super) async fn until(
        &mut self,
        mut is_done: impl FnMut(&mut [Player]) -> bool,
    ) -> Duration {
        let began = Instant::now();
        while !is_done(&mut self.players) {
            assert!(began.elapsed().as_secs() < 200, "it never happened");
            // The clock moves in small steps, with real time for the system to deliver between them.
            thread::sleep(Duration::from_micros(200));
            sleep(Duration::from_millis(10)).await;
            for player in &mut self.players {
                while let Ok(update) = player.updates.try_recv() {
                    player.rejoins += usize::from(update == NetworkUpdate::Reconnected);
                    player.log.extend(player.session.apply(update));
                }
            }
        }
        began.elapsed()
    }

    /// Plays until `phase`. Verde always goes second, so that Azul passes through every phase.
    pub(super) async fn reach(&mut self, phase: Phase) {
        self.until(|players| {
            let (Some(azul), Some(verde)) = (players[0].battle(), players[1].battle()) else {
                return false;
            };
            if players[0].log.len() != players[1].log.len() || azul.view.round != verde.view.round {
                return false;
            }
            let next = match Phase::of(azul) {
                now if now == phase => return true,
                Phase::FirstPick | Phase::Action | Phase::Replacement | Phase::Over => 0,
                _ => 1,
            };
            players[next].play();
            false
        })
        .await;
    }
}
