//! A window's own server, with the window as its first client.

use async_channel::{Receiver, Sender};
use tokio::net::TcpListener;

use super::client::Client;
use super::discovery::Announcement;
use super::listener;
use super::server::{Origin, Server};
use crate::battle::model::backup::{Backup, Hosted};
use crate::battle::model::lobby::{LogEntry, ServerConfig, ServerMode};
use crate::battle::model::name::{Name, RoomName};
use crate::battle::model::protocol::Request;
use crate::battle::model::session::{ConnectionError, NetworkUpdate};
use crate::battle::model::terms::Terms;

/// What a window hosts, and how it comes in itself.
pub(super) struct HostPlan {
    room: RoomName,
    terms: Terms,
    mode: ServerMode,
    entry: Request,
}

impl HostPlan {
    /// A friendly match on `terms`, in a room that goes by its player's `name`.
    pub(super) fn friendly(terms: Terms, name: Name) -> Self {
        Self {
            room: name.resized(),
            terms,
            mode: ServerMode::OneRoom,
            entry: Request::Join(name),
        }
    }

    /// Going on with `hosted`, as `name`.
    pub(super) fn of(hosted: Hosted, name: Name) -> Self {
        match hosted {
            Hosted::Friendly(backup) => Self {
                room: name.resized(),
                terms: backup.series.terms,
                entry: Request::Rejoin {
                    token: backup.tokens[backup.host.index()],
                    notices_received: None,
                },
                mode: ServerMode::Reopened(backup),
            },
            Hosted::Tournament(tournament) => Self {
                room: tournament.name.clone(),
                terms: tournament.terms,
                mode: ServerMode::Class {
                    tournament,
                    starts_at: None,
                },
                entry: Request::Join(name),
            },
        }
    }
}

/// Runs a server on `port` by `plan`, until its match ends or the window has `left`.
pub(super) async fn run(
    port: u16,
    plan: HostPlan,
    left: impl Future<Output = ()>,
    requests: &Receiver<Request>,
    updates: &Sender<NetworkUpdate>,
) -> Result<(), ConnectionError> {
    let listener = TcpListener::from_std(listener::listen(None, port)?)?;
    let listening_on = listener.local_addr()?;
    let mut announcement = Some(Announcement::start(&plan.room, listening_on));
    let (port, is_class) = (
        listening_on.port(),
        matches!(plan.mode, ServerMode::Class { .. }),
    );
    let addresses = listener::own_addresses(port);
    let _ = updates.send(NetworkUpdate::Hosting(addresses)).await;

    let config = ServerConfig {
        seed: rand::random(),
        terms: plan.terms,
        mode: plan.mode,
    };
    let mut server = Server::new(config, |entry| {
        // A friendly room with its two players is no longer worth listing.
        announcement.take_if(|_| !is_class && matches!(entry, LogEntry::Paired(_)));
    });
    let mut client = Client::new(server.admit_pipe(Origin::Host));
    let mut backups = server.backups();
    let keep = async {
        loop {
            let hosted = backups.next().await;
            let backup = Box::new(Backup::Host { port, hosted });
            let _ = updates.send(NetworkUpdate::Keep(backup)).await;
        }
    };
    let play = async {
        tokio::select! {
            Err(error) = client.play(plan.entry, requests, updates) => Err(error),
            () = keep => Ok(()),
            () = left => Ok(()),
        }
    };
    server.run(listener, play).await
}
