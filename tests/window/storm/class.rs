//! A storm on the teacher's window, while a class of bots plays a tournament.

use std::cell::RefCell;
use std::process::{Child, Stdio};
use std::rc::Rc;

use rustix::process::{Pid, Signal, kill_process};

use super::battle::from_anywhere;
use super::front::Front;
use super::target::Target;
use crate::support::{App, Point, binary};

/// How many pupils come in: an odd number, so that the computer plays too.
const PUPILS: usize = 5;
/// The route from the first screen to the board of a tournament that is under way.
const TO_THE_BOARD: [&str; 7] = [
    "Host a Battle",
    "Class tournament",
    "Back to the Standings",
    "New Tournament",
    "Start",
    "Go On Now",
    "Go On",
];

/// The bots that have been sent to the room, which are ended when this is dropped.
#[derive(Default)]
struct Class(RefCell<Vec<Child>>);

impl Class {
    /// Makes one move along `route` on the board, with a new tournament if the storm ended the last.
    fn towards(&self, route: &[&'static str], app: &App, front: &Front) {
        let is_gathering = front.find("Start the Tournament").is_some();
        if front.find("Room name").is_some() && front.find("Port").is_some() {
            app.send_blindly("key alt+p ctrl+a 1 2 3 4 5 alt+r ctrl+a T u r m a Return");
        } else if !is_gathering {
            front.follow(app, &from_anywhere(&[&TO_THE_BOARD, route].concat()));
        } else if front.find("Open the Door").is_none() && pupils(front).len() < PUPILS - 1 {
            self.come_in(app);
        } else {
            front.follow(app, &["Start the Tournament", "Open the Door"]);
        }
    }

    /// Brings new pupils into the room.
    fn come_in(&self, app: &App) {
        let mut bots = self.0.borrow_mut();
        let names = Vec::from_iter(
            (bots.len()..)
                .take(PUPILS)
                .map(|number| format!("Bot {number}")),
        );
        bots.extend(names.iter().map(|name| {
            let mut bot = app.desktop().command(binary());
            bot.args(["bot", "127.0.0.1:12345", "--level", "easy", "--name", name]);
            bot.stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        }));
        names.iter().for_each(|name| app.wait_for_text(name));
        // Bots finish a match at once. One that never chooses leaves a match to watch.
        kill_process(Pid::from_child(bots.last().unwrap()), Signal::STOP).unwrap();
    }
}

impl Drop for Class {
    fn drop(&mut self) {
        for bot in self.0.get_mut() {
            let _ = bot.kill();
            let _ = bot.wait();
        }
    }
}

/// Where the buttons with a pupil's name are: those of the matches, and then the standings.
fn pupils(front: &Front) -> Vec<Point> {
    let rows = front.controls().filter(|it| it.name.starts_with("Bot "));
    rows.map(|row| row.rect.centre()).collect()
}

#[test]
fn a_running_tournament_weathers_a_storm() {
    let class = Rc::new(Class::default());
    let along = |route: &'static [&'static str]| {
        let class = class.clone();
        move |app: &App, front: &Front| class.towards(route, app, front)
    };
    Target::page("Battle", "Tab Tab Return F1 r BackSpace")
        .place_by("Skip to the Final", along(&[]))
        .place_by("Rename", {
            let to_the_board = along(&[]);
            move |app, front| match front.find("Standings").and(pupils(front).pop()) {
                Some((x, y)) => app.send_blindly(&format!("mousemove {x} {y} click 1")),
                None => to_the_board(app, front),
            }
        })
        .place_by("Back to the Standings", along(&["Watch this battle"]))
        .place_by("Leave Full Screen", along(&["Full Screen"]))
        .storm();
}
