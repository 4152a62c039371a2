//! A spectator who never reads, on a paused clock.

use std::future;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::time::{Instant, sleep};

use crate::battle::model::computer::{Difficulty, Player};
use crate::battle::model::lobby::{ServerConfig, ServerMode};
use crate::battle::model::name::{Name, RoomName};
use crate::battle::model::protocol::Request;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::NetworkUpdate;
use crate::battle::model::tournament::Tournament;
use crate::battle::net::client::Client;
use crate::battle::net::server::{Origin, Server};

/// Has a computer play its first match through `client`.
async fn play(mut client: Client<DuplexStream>) {
    client.greet().await.unwrap();
    client
        .send(&Request::Join(Name::of_word("Azul")))
        .await
        .unwrap();
    let mut player = Player::new(Difficulty::Easy, 1);
    let mut has_paused = false;
    while player.battle().is_none_or(|battle| battle.is_running()) {
        let Some(notice) = client.read_notice().await.unwrap() else {
            continue;
        };
        if let Some(request) = player.answer(NetworkUpdate::Notice(notice)) {
            // The spectator comes in during this one pause.
            if !std::mem::replace(&mut has_paused, true) {
                sleep(Duration::from_secs(2)).await;
            }
            client.send(&request).await.unwrap();
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_spectator_who_never_reads_slows_nobody() {
    let terms = Rules::Classic.into();
    let mode = ServerMode::Class {
        tournament: Tournament::new(RoomName::of_word("5º A"), terms, Name::of_word("Computer")),
        starts_at: Some(2),
    };
    let mut server = Server::new(
        ServerConfig {
            seed: 1,
            terms,
            mode,
        },
        drop,
    );
    let [one, two] = [(); 2].map(|()| Client::new(server.admit_pipe(Origin::Here)));
    // This fills up within the first rounds.
    let (mut spectator, far) = tokio::io::duplex(2048);
    server.admit(far, Origin::Here);
    tokio::spawn(server.run(None, future::pending::<()>()));

    let began = Instant::now();
    let watch = async {
        sleep(Duration::from_secs(1)).await;
        spectator
            .write_all(b"110 recreio 2\n100 Roxo\n830 0\n")
            .await
            .unwrap();
    };
    tokio::join!(play(one), play(two), watch);
    // The paused clock moves only when everything waits, and nothing did after the pause.
    assert!(began.elapsed() < Duration::from_secs(3));
    let mut unread = [0; 4096];
    let count = spectator.read(&mut unread).await.unwrap();
    assert!(count == 2048 && String::from_utf8_lossy(&unread).contains("\n841 "));
}
