//! A link to the computer.

use std::time::Duration;

use tokio::time::timeout;

use crate::battle::model::computer::Difficulty;
use crate::battle::model::name::Name;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::{LogItem, Session, SessionState};
use crate::battle::model::tests::simplest_choice;
use crate::battle::net::{Computer, Link, Opponent, SoloGame};

#[tokio::test]
async fn the_computer_plays_with_no_socket_and_accepts_a_rematch() {
    for rules in [Rules::Classic, Rules::Tactical] {
        let [own, name] = ["Azul", "Verde"].map(|name| Name::new(name).unwrap());
        let difficulty = Difficulty::Normal;
        let link = Link::start(
            Opponent::Computer(Computer {
                game: SoloGame::Dealt(difficulty, rules),
                name,
            }),
            own,
        )
        .unwrap();
        let (updates, mut session, mut begun) = (link.updates(), Session::default(), 0);
        while begun < 2 {
            let update = timeout(Duration::from_secs(60), updates.recv()).await;
            begun += u8::from(session.apply(update.unwrap().unwrap()) == Some(LogItem::Began));
            if let SessionState::Playing(battle) = session.state() {
                assert_eq!(battle.pairing.rules, rules);
                let choice = simplest_choice(&battle.view);
                if let Some(request) = session.choose(choice).or_else(|| session.ask_rematch()) {
                    link.send(request);
                }
            }
        }
        link.close().await;
    }
}
