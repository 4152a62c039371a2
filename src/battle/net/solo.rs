//! A battle against the computer: a server with no port, and both its clients, on one thread.

use std::convert::Infallible;

use async_channel::{Receiver, Sender};

use super::client::Client;
use super::server::{Origin, Server};
use crate::battle::model::computer::{Difficulty, Player};
use crate::battle::model::league::{LEAGUE_RULES, Trainer};
use crate::battle::model::lobby::{ServerConfig, ServerMode};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Request;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::{ConnectionError, NetworkUpdate};
use crate::battle::model::species::Species;

/// The computer, as an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Computer {
    pub(crate) name: Name,
    pub(crate) game: SoloGame,
}

/// What is played against the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SoloGame {
    /// A match between dealt teams.
    Dealt(Difficulty, Rules),
    /// A match of the league, with the player's own team.
    League(Trainer, Vec<Species>),
}

/// Has the player called `name` battle `computer`, for as long as this future is polled.
pub(super) async fn play(
    computer: Computer,
    name: Name,
    requests: &Receiver<Request>,
    updates: &Sender<NetworkUpdate>,
) -> Result<Infallible, ConnectionError> {
    let (mut player, rules, mode) = match computer.game {
        SoloGame::Dealt(difficulty, rules) => (
            Player::new(difficulty, rand::random()),
            rules,
            ServerMode::OneRoom,
        ),
        SoloGame::League(trainer, team) => (
            Player::with_style(trainer.style(), rand::random()),
            LEAGUE_RULES,
            ServerMode::ChosenTeams([team, trainer.team().to_vec()]),
        ),
    };
    let config = ServerConfig {
        seed: rand::random(),
        terms: rules.into(),
        mode,
    };
    let mut server = Server::new(config, drop);
    let mut own = Client::new(server.admit_pipe(Origin::Host));
    let mut other = Client::new(server.admit_pipe(Origin::Here));
    let (to_answers, answers) = async_channel::unbounded();
    let (to_news, news) = async_channel::unbounded();
    let think = async {
        while let Ok(update) = news.recv().await {
            if let Some(request) = player.answer(update) {
                let _ = to_answers.try_send(request);
            }
        }
    };
    let play = async {
        tokio::select! {
            outcome = own.play(Request::Join(name), requests, updates) => outcome,
            outcome = other.play(Request::Join(computer.name), &answers, &to_news) => outcome,
            () = think => Err(ConnectionError::Lost),
        }
    };
    server.run(None, play).await
}
