//! The network thread of a window, and the channels that lead to it.

use std::thread;

use async_channel::{Receiver, Sender};

use super::host::{self, HostPlan};
use super::remote::RemoteClient;
use super::runtime;
use super::solo::{self, Computer};
use crate::battle::model::address::Address;
use crate::battle::model::backup::{Hosted, KeptSeat};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Request;
use crate::battle::model::session::{ConnectionError, NetworkUpdate};
use crate::battle::model::terms::Terms;

/// The most updates that wait for the page; beyond that, the server is no longer read.
const MAX_UPDATES: usize = 64;

/// How to find an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    /// Run a server on this port, and play on it.
    Host(u16, Terms),
    /// Run a server on this port for a class, or for a match that a crash cut short.
    Serve(u16, Box<Hosted>),
    /// Play on the server at this address: in the seat, if that is still to be had there.
    Join(Address, Option<KeptSeat>),
    /// Take back a seat after a crash.
    Rejoin(KeptSeat),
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
                let outcome = runtime.block_on(channels.meet(opponent, name));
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
            () = self.left() => Ok(None),
        }
    }

    /// Has the player called `name` meet `opponent`, until either leaves.
    async fn meet(&self, opponent: Opponent, name: Name) -> Result<(), ConnectionError> {
        let (requests, updates) = (&self.requests, &self.updates);
        let client = match opponent {
            Opponent::Host(port, terms) => {
                let plan = HostPlan::friendly(terms, name);
                return host::run(port, plan, self.left(), requests, updates).await;
            }
            Opponent::Serve(port, hosted) => {
                let plan = HostPlan::of(*hosted, name);
                return host::run(port, plan, self.left(), requests, updates).await;
            }
            Opponent::Computer(computer) => {
                let play = solo::play(computer, name, requests, updates);
                return self.unless_left(play).await.map(drop);
            }
            Opponent::Join(address, seat) => {
                let connecting = async {
                    let mut client = RemoteClient::connect(&address, name).await?;
                    if let Some(seat) = seat {
                        client.try_seat(seat).await;
                    }
                    Ok(client)
                };
                self.unless_left(connecting).await?
            }
            Opponent::Rejoin(seat) => Some(RemoteClient::returning_to(seat)),
        };
        if let Some(mut client) = client {
            self.unless_left(client.play(requests, updates)).await?;
            client.leave().await;
        }
        Ok(())
    }

    /// Waits until the player leaves.
    async fn left(&self) {
        let _ = self.keep_alive.recv().await;
    }
}
