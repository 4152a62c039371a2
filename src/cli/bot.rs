//! `recreio bot`: joins a server as a computer player.

use std::num::NonZeroU32;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::output::Failure;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::address::Address;
use crate::battle::model::computer::{Difficulty, Player};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{CloseReason, Notice, Request, Stage};
use crate::battle::model::session::{ConnectionError, NetworkUpdate, Session};
use crate::battle::net::{Link, Opponent};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "HOST:PORT", help = gettext("The server’s address"))]
    address: String,
    #[arg(long = "level", value_name = "LEVEL", default_value = "normal", help = gettext("How well it plays"))]
    difficulty: Difficulty,
    #[arg(long, value_name = "N", default_value = "1", help = gettext("How many matches to play, connecting anew for each"))]
    matches: NonZeroU32,
    #[arg(long, help = gettext("The name that it plays under"))]
    name: Option<String>,
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Easy, Self::Normal, Self::Hard]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }))
    }
}

/// Plays the matches, or one tournament, and stops at the first that cannot be played.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let failure = |cause: String| Failure::of(&arguments.address, cause);
    let address: Address = arguments
        .address
        .parse()
        .map_err(|error| failure(messages::address_error(error)))?;
    let name = match &arguments.name {
        Some(name) => {
            Name::new(name).map_err(|_| Failure::of("--name", gettext("The name is empty.")))?
        }
        None => messages::computer_name(),
    };
    for _ in 0..arguments.matches.get() {
        let player = play(address.clone(), name.clone(), arguments.difficulty)
            .map_err(|error| failure(messages::connection_error(&error)))?;
        if player.session().class().is_some() {
            break;
        }
    }
    Ok(())
}

/// Plays one match, until it is won or the opponent gives it up; or else a whole tournament.
fn play(address: Address, name: Name, difficulty: Difficulty) -> Result<Player, ConnectionError> {
    let link = Link::start(Opponent::Join(address, None), name)?;
    let updates = link.updates();
    let mut player = Player::new(difficulty, rand::random());
    while !has_winner(player.session()) {
        match updates.recv_blocking().map_err(|_| ConnectionError::Lost)? {
            NetworkUpdate::Ended(ConnectionError::Closed(CloseReason::OpponentLeft)) => break,
            NetworkUpdate::Ended(error) => return Err(error),
            update => {
                if let NetworkUpdate::Notice(Notice::Enrolled(_)) = update {
                    link.send(Request::Ready);
                }
                if let Some(request) = player.answer(update) {
                    link.send(request);
                }
            }
        }
    }
    // The updates end once the server has been told, so nobody is left waiting for a rematch.
    drop(link);
    while updates.recv_blocking().is_ok() {}
    Ok(player)
}

/// Whether the tournament of `session` has a champion or, outside one, its match a winner.
fn has_winner(session: &Session) -> bool {
    match session.class() {
        Some(class) => class.board.header.stage == Stage::Over,
        None => session.battle().is_some_and(|it| it.view.winner.is_some()),
    }
}
