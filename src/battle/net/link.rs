//! The network thread of a window, and the channels that lead to it.

use std::thread;

use async_channel::{Receiver, Sender};
use tokio::net::TcpListener;

use super::client::Client;
use super::discovery::Announcement;
use super::remote::RemoteClient;
use super::server::{Origin, Server};
use super::solo::{self, Computer};
use super::{listener, runtime};
use crate::battle::model::address::Address;
use crate::battle::model::lobby::{ServerConfig, ServerMode};
use crate::battle::model::name::{Name, RoomName};
use crate::battle::model::protocol::Request;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::{ConnectionError, NetworkUpdate};

/// The most updates that wait for the page; beyond that, the server is no longer read.
const MAX_UPDATES: usize = 64;

/// How to find an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    /// Run a server on this port, and play on it.
    Host(u16, Rules),
    Join(Address),
    /// Play against the computer, with no socket.
    Computer(Computer),
}

/// A running network thread. Dropping this leaves the battle and ends the thread.
pub(crate) struct Link {
    requests: Sender<Request>,
    updates: Receiver<NetworkUpdate>,
    /// Nothing is ever sent: closing it is what stops the thread.
    keep_alive: Sender<()>,
}

/// The thread's ends of a link's channels.
struct ThreadChannels {
    requests: Receiver<Request>,
    updates: Sender<NetworkUpdate>,
    keep_alive: Receiver<()>,
}

impl Link {
    /// Starts a network thread, on which the player called `name` meets `opponent`.
    pub(crate) fn start(opponent: Opponent, name: Name) -> Result<Self, ConnectionError> {
        let (to_requests, requests) = async_channel::unbounded();
        let (to_updates, updates) = async_channel::bounded(MAX_UPDATES);
        let (to_keep_alive, keep_alive) = async_channel::bounded(1);
        let channels = ThreadChannels {
            requests,
            updates: to_updates,
            keep_alive,
        };
        let runtime = runtime::single_threaded()?;
        thread::Builder::new()
            .name("network".into())
            .spawn(move || {
                let outcome = runtime.block_on(async {
                    match opponent {
                        Opponent::Host(port, rules) => channels.host(port, rules, name).await,
                        Opponent::Computer(computer) => {
                            let play =
                                solo::play(computer, name, &channels.requests, &channels.updates);
                            channels.unless_left(play).await.map(drop)
                        }
                        Opponent::Join(address) => channels.join(&address, name).await,
                    }
                });
                // A look-up of a host's name cannot be cancelled, and is not worth waiting for.
                runtime.shutdown_background();
                if let Err(error) = outcome {
                    let _ = channels.updates.send_blocking(NetworkUpdate::Ended(error));
                }
            })?;
        Ok(Self {
            requests: to_requests,
            updates,
            keep_alive: to_keep_alive,
        })
    }

    /// Where the updates arrive. It closes when the thread ends.
    pub(crate) fn updates(&self) -> Receiver<NetworkUpdate> {
        self.updates.clone()
    }

    /// Sends `request` to the server. If the connection is over, an update says so.
    pub(crate) fn send(&self, request: Request) {
        let _ = self.requests.try_send(request);
    }

    /// Leaves, and waits until the other player has been told and the port is free.
    pub(crate) async fn close(self) {
        self.keep_alive.close();
        while self.updates.recv().await.is_ok() {}
    }
}

impl ThreadChannels {
    /// Runs `work` to its end, or gives `None` as soon as the player leaves.
    async fn unless_left<T>(
        &self,
        work: impl Future<Output = Result<T, ConnectionError>>,
    ) -> Result<Option<T>, ConnectionError> {
        tokio::select! {
            outcome = work => outcome.map(Some),
            _ = self.keep_alive.recv() => Ok(None),
        }
    }

    /// Runs a server for as long as its host plays on it.
    async fn host(&self, port: u16, rules: Rules, name: Name) -> Result<(), ConnectionError> {
        let listener = TcpListener::from_std(listener::listen(None, port)?)?;
        let listening_on = listener.local_addr()?;
        let _announcement =
            RoomName::new(&name.to_string()).map(|room| Announcement::start(&room, listening_on));
        let addresses = listener::own_addresses(listening_on.port());
        let _ = self.updates.send(NetworkUpdate::Hosting(addresses)).await;

        let mut server = Server::new(
            ServerConfig {
                seed: rand::random(),
                mode: ServerMode::OneRoom,
                terms: rules.into(),
            },
            drop,
        );
        let near = server.admit_pipe(Origin::Host);
        let play = async {
            let mut client = Client::new(near);
            self.unless_left(client.play(Request::Join(name), &self.requests, &self.updates))
                .await
        };
        server.run(listener, play).await.map(drop)
    }

    /// Plays on the server at `address`.
    async fn join(&self, address: &Address, name: Name) -> Result<(), ConnectionError> {
        if let Some(mut client) = self.unless_left(RemoteClient::connect(address)).await? {
            self.unless_left(client.play(name, &self.requests, &self.updates))
                .await?;
            client.leave().await;
        }
        Ok(())
    }
}
