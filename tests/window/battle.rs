//! The Battle page: hosting, joining, playing, and what goes wrong on the way.

// A failure in a helper is the test's failure.
#![allow(clippy::expect_used)]

mod access;
mod speech;

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

use image::RgbImage;

use crate::support::{App, Desktop, Rect, Role, Widget};

pub(super) const ARGUMENTS: [&str; 4] = ["--page", "battle", "--lang", "en"];
const PATIENCE: Duration = Duration::from_secs(60);

/// A loopback port that is taken for as long as the listener lives.
pub(super) fn taken_port() -> (TcpListener, u16) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a free port");
    let port = listener.local_addr().expect("a bound socket").port();
    (listener, port)
}

/// What the screen shows in `area`.
fn picture(app: &App, area: Rect) -> RgbImage {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(i32::cast_unsigned);
    image::imageops::crop_imm(&app.screenshot(), x, y, width, height).to_image()
}

/// Whether `widget` would send in a creature with all its life.
fn is_fresh_pick(widget: &Widget) -> bool {
    widget.role == Role::Button && widget.sensitive && widget.name.ends_with("life 100")
}

/// Fills the open dialog in, with `value` in the field called `field`, and confirms it.
pub(super) fn answer(app: &App, name: &str, field: &str, value: &str) {
    app.fill("Your name", name);
    app.fill(field, value);
    app.key("Return");
}

/// Has `app` host as `name`, and gives the port.
pub(super) fn host(app: &App, name: &str) -> u16 {
    let (_, port) = taken_port();
    app.menu(&["Network", "Host…"]);
    answer(app, name, "Port", &port.to_string());
    app.wait_for_text("Waiting for an opponent…");
    port
}

/// An opponent that speaks the plain protocol.
pub(super) struct Plain(BufReader<TcpStream>);

impl Plain {
    /// Joins the game on `port` as `name`, and picks its first creature.
    fn join(port: u16, name: &str) -> Self {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).expect("a server");
        stream.set_read_timeout(Some(PATIENCE)).expect("a timeout");
        let mut plain = Self(BufReader::new(stream));
        plain.send(&format!("100 {name}"));
        let team = plain.hear("200 ");
        plain.send(&format!("33{}", &team[..1]));
        plain
    }

    /// Sends a line.
    pub(super) fn send(&mut self, line: &str) {
        writeln!(self.0.get_mut(), "{line}").expect("an open connection");
    }

    /// The rest of the next line that begins with `start`.
    fn hear(&mut self, start: &str) -> String {
        let mut lines = (&mut self.0).lines().map_while(Result::ok);
        lines
            .find_map(|line| Some(line.strip_prefix(start)?.to_owned()))
            .expect("the line")
    }

    /// Whether the server stays silent for all of `time`.
    fn hears_nothing_for(&mut self, time: Duration) -> bool {
        self.0
            .get_ref()
            .set_read_timeout(Some(time))
            .expect("a timeout");
        let is_silent = self.0.fill_buf().is_err();
        self.0
            .get_ref()
            .set_read_timeout(Some(PATIENCE))
            .expect("a timeout");
        is_silent
    }

    /// Plays one round, and closes the connection.
    pub(super) fn leave_after_the_round(mut self) {
        self.send("312");
        self.hear("500 ");
    }

    /// Chooses a move that does no damage, and waits until the server holds it.
    pub(super) fn choose(&mut self) {
        self.send("312\n999");
        self.hear("400 ");
    }
}

/// A window that hosts a plain opponent called `name`, with both creatures in the arena.
pub(super) fn against_plain(desktop: &Desktop, name: &str) -> (App, Plain) {
    let app = desktop.launch(&ARGUMENTS);
    let plain = Plain::join(host(&app, "Azul"), name);
    app.wait_for_text("Choose a creature");
    app.key("1");
    app.wait_for_text("What will");
    (app, plain)
}

#[test]
fn two_windows_play_a_match_to_its_end_and_both_accept_the_rematch() {
    let desktop = Desktop::new();
    let azul = desktop.launch(&ARGUMENTS);
    let port = host(&azul, "Azul");
    let verde = desktop.launch_in("verde", &ARGUMENTS);
    verde.click(Role::Button, "Join a Battle");
    answer(&verde, "Verde", "Address", &format!(" 127.0.0.1:{port} "));
    verde.wait_for_text("The battle against Azul begins!");
    azul.wait_for_text("The battle against Verde begins!");

    // Keys that do not fit the moment do nothing, so the same ones play every round.
    for turn in 0.. {
        assert!(turn < 1000, "the match does not end");
        azul.key("1 2 3 4 5 6 q");
        verde.key("1 2 3 4 5 6 w");
        if turn % 10 == 9 && azul.shows("Play again, with new teams?") {
            break;
        }
    }
    verde.wait_for_text("Play again, with new teams?");
    let (loser, result) = if azul.shows("You won!") {
        (&verde, "Azul won!")
    } else {
        (&azul, "Verde won!")
    };
    assert!(loser.shows(result) && loser.shows("0 creatures left"));

    azul.click(Role::Button, "Play Again");
    verde.wait_for_text("Azul wants a rematch!");
    verde.click(Role::Button, "Play Again");
    for app in [&azul, &verde] {
        app.wait_for_text("Choose a creature");
        assert_eq!(app.widgets().into_iter().filter(is_fresh_pick).count(), 6);
    }

    azul.menu(&["Network", "Disconnect"]);
    azul.click(Role::Button, "Leave the Battle");
    verde.wait_for_text("The host left.");
    azul.find(Role::Button, "Host a Battle");
}

#[test]
fn a_held_key_or_a_double_click_spends_one_round() {
    let desktop = Desktop::new();
    // However slow the machine, the two clicks below then count as a double click.
    desktop.set_up_gtk("gtk-double-click-time=600000");
    let (app, mut plain) = against_plain(&desktop, "Verde");
    plain.choose();
    app.key_down("e");
    plain.hear("500 ");
    plain.choose();
    // The keyboard starts to repeat after 660 ms, and any repeat would end this round.
    assert!(plain.hears_nothing_for(Duration::from_secs(2)));
    app.key_up("e");
    app.click(Role::Button, "Paralysis");
    plain.hear("500 ");
    plain.choose();
    app.wait_for_text("Round 2");
    app.click(Role::Button, "Paralysis");
    assert!(plain.hears_nothing_for(Duration::from_secs(1)));
    // Another button is no double click, however soon it comes.
    app.click(Role::Button, "Punch");
    app.wait_for_text("used Punch");
    assert!(app.shows("Round 3") && !app.shows("Round 4"));
}

#[test]
fn on_another_page_the_battle_goes_on_and_its_keys_do_nothing() {
    let desktop = Desktop::new();
    let (app, mut plain) = against_plain(&desktop, "<b>Verde</b>");
    app.click(Role::Button, "Punch");
    app.wait_for_text("Waiting for <b>Verde</b> to play…");
    app.click(Role::Tab, "Paint");
    app.wait_for_no_text("Waiting for");
    assert!(!app.shows("Your turn"));
    plain.send("312");
    app.wait_for_text("Your turn");
    app.key("q");
    app.click(Role::Tab, "Battle");
    app.wait_for_text("What will");
    app.wait_for_no_text("Your turn");
    drop(plain);
    app.wait_for_text("The other player left.");
    app.click(Role::Button, "Leave the Arena");
    app.find(Role::Button, "Host a Battle");
}

#[test]
fn shortcut_keys_typed_in_a_field_are_only_text() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let pages = || {
        ["Paint", "Maze", "Battle"].map(|page| {
            app.click(Role::Tab, page);
            app.wait_until("the page shows", || app.find(Role::Tab, page).checked);
            app.texts()
        })
    };
    // A page's first visit may still be loading it.
    pages();
    let before = pages();
    for (button, place) in [("Host a Battle", "Port"), ("Join a Battle", "Address")] {
        app.click(Role::Button, button);
        for field in ["Your name", place] {
            app.fill(field, "x");
            app.key("r n q w e a s 1 6 Home Delete");
            app.wait_until("the keys are typed", || {
                app.find(Role::Entry, field).text == "rnqweas16"
            });
        }
        app.key("Escape");
        app.wait_for_no_text("Your name");
    }
    assert_eq!(pages(), before);
}

#[test]
fn a_busy_port_is_explained_and_another_one_works() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let (_listener, port) = taken_port();
    app.click(Role::Button, "Host a Battle");
    answer(&app, "Azul", "Port", &port.to_string());
    app.wait_for_text(&format!("Could not host on port {port}"));
    assert!(app.shows("Another program is already using this port."));
    app.click(Role::Button, "OK");
    app.wait_for_no_text("Could not host");
    let port = host(&app, "Azul");
    app.click(Role::Button, "Copy Address");
    app.wait_for_text("Copied!");
    app.click(Role::Button, "Cancel");
    app.click(Role::Button, "Join a Battle");
    app.fill("Address", "x");
    app.key("ctrl+a ctrl+v");
    app.wait_until("the address is pasted", || {
        app.find(Role::Entry, "Address")
            .text
            .ends_with(&format!(":{port}"))
    });
}

#[test]
fn a_wrong_address_is_explained_and_the_answers_are_remembered() {
    let desktop = Desktop::new();
    let app = desktop.launch(&ARGUMENTS);
    let address = format!("127.0.0.1:{}", taken_port().1);
    app.click(Role::Button, "Join a Battle");
    answer(&app, "Verde", "Address", "127.0.1");
    app.wait_for_text("This is not an address.");
    answer(&app, "Verde", "Address", &address);
    app.wait_for_text("Nobody is hosting a battle there.");
    app.click(Role::Button, "OK");
    app.wait_for_no_text("Could not join");
    app.close();
    assert!(app.wait_for_exit().success());

    let app = desktop.launch(&ARGUMENTS);
    app.click(Role::Button, "Join a Battle");
    assert_eq!(app.find(Role::Entry, "Your name").text, "Verde");
    assert_eq!(app.find(Role::Entry, "Address").text, address);
}

/// Starts a battle against the easy computer, and plays it to its end.
fn play_the_easy_computer(app: &App) {
    app.click(Role::Button, "Easy");
    app.wait_for_text("The battle against Rookie Robot begins!");
    for turn in 0.. {
        assert!(turn < 1000, "the match does not end");
        app.key("1 2 3 4 5 6 r w r w");
        if turn % 5 == 4 && app.shows("The battle is over.") {
            break;
        }
    }
}

#[test]
fn playing_the_computer_again_takes_the_rules_chosen_for_the_next_battle() {
    let app = Desktop::new().launch(&ARGUMENTS);
    play_the_easy_computer(&app);
    app.menu(&["Play", "Tactical rules"]);
    app.click(Role::Button, "Play Again");
    app.wait_for_text("Switches: you 3");
}

#[test]
fn two_clicks_start_a_battle_against_the_computer_which_ends_and_has_a_rematch() {
    let app = Desktop::new().launch(&ARGUMENTS);
    app.click(Role::Button, "Tactical rules");
    play_the_easy_computer(&app);
    assert!(app.shows("You won!") != app.shows("Rookie Robot won!"));
    // A battle that is over is in nobody's way.
    app.menu(&["Network", "Join…"]);
    app.find(Role::Entry, "Address");
    app.key("Escape");
    app.wait_for_no_text("Your name");
    app.click(Role::Button, "Play Again");
    app.wait_for_text("Choose a creature");
    assert!(app.shows("Switches: you 3") && !app.shows("Round 1"));
}

#[test]
fn a_tactical_switch_takes_a_round_and_the_choices_are_remembered() {
    let desktop = Desktop::new();
    let app = desktop.launch(&ARGUMENTS);
    app.menu(&["Play", "Tactical rules"]);
    app.menu(&["Play", "Hard"]);
    app.wait_for_text("Choose a creature");
    app.key("1");
    app.wait_for_text("What will");
    let next = app.wait_for("a bench", || app.widgets().into_iter().find(is_fresh_pick));
    let (species, _) = next.name.split_once(',').unwrap();
    app.click_at(next.rect.centre());
    app.wait_for_text(&format!("What will {species} do?"));
    assert!(app.shows(&format!("Your {species} was switched in.")));
    assert!(app.shows("Switches: you 2"));
    app.menu(&["Play", "Leave the Arena"]);
    app.click(Role::Button, "Leave the Battle");
    app.find(Role::Button, "Host a Battle");
    app.close();
    assert!(app.wait_for_exit().success());

    let app = desktop.launch(&ARGUMENTS);
    app.wait_until("the choices are recalled", || {
        app.find(Role::Button, "Tactical rules").checked && app.find(Role::Button, "Hard").focused
    });
    app.click(Role::Button, "Host a Battle");
    app.find(Role::Entry, "Port");
    let is_on = |widget: &Widget| widget.is(Role::Button, "Tactical rules") && widget.checked;
    assert_eq!(app.widgets().into_iter().filter(is_on).count(), 2);
}

#[test]
fn a_key_pressed_during_an_animation_plays_the_next_round() {
    let desktop = Desktop::new();
    let (app, mut plain) = against_plain(&desktop, "Verde");
    let scene = app.find(Role::Any, "Arena").rect;
    // A slow machine may finish an animation before the key, so go on until two were caught.
    let mut caught = 0;
    for round in 1.. {
        assert!(round < 40, "nothing ever moves");
        plain.choose();
        let was_moving = round > 1 && picture(&app, scene) != picture(&app, scene);
        // Reading the widgets can take longer than an animation, so it is only the fallback.
        if round > 1 && !was_moving {
            app.wait_for_text(&format!("Round {}", round - 1));
            app.wait_for_text("What will");
        }
        app.key("e");
        plain.hear("500 ");
        caught += u8::from(was_moving);
        if caught == 2 {
            break;
        }
    }
}

#[test]
fn the_help_opens_over_the_idle_page_and_over_a_battle() {
    let app = Desktop::new().launch(&ARGUMENTS);
    app.click(Role::Button, "How to Battle");
    app.wait_for_text("You may switch creatures 3 times");
    app.click(Role::Tab, "Types");
    app.wait_for_text("Sandshrew");
    app.click(Role::Tab, "Moves and Items");
    app.wait_for_text("Hits 40 times in 100 and takes 30 life.");
    app.click(Role::Button, "Back to the Game");
    app.click(Role::Button, "Normal");
    app.wait_for_text("Choose a creature");
    app.key("F1");
    app.click(Role::Tab, "Keys");
    app.wait_for_text("Close the help");
    app.key("1 Escape");
    app.wait_for_text("Choose a creature");
    app.menu(&["Help", "How to Battle"]);
    app.wait_for_text("Back to the Game");
}

#[test]
fn an_item_that_would_do_nothing_is_not_spent_and_an_opponents_is_not_said_to_work() {
    let (app, mut plain) = against_plain(&Desktop::new(), "Verde");
    for (item, why) in [
        ("Restore life", "Life is full"),
        ("Cure", "Nothing to cure"),
    ] {
        let button = app.find(Role::Button, item);
        assert!(!button.sensitive && button.description.starts_with(why));
    }
    plain.send("320");
    app.key("a s r");
    app.wait_for_text("used Punch");
    assert!(app.shows("used Restore life, but nothing changed.") && !app.shows("Item used"));
}

#[test]
fn a_name_past_the_limit_is_refused_with_a_message() {
    let app = Desktop::new().launch(&ARGUMENTS);
    app.click(Role::Button, "Host a Battle");
    app.fill("Your name", "Maria Eduarda de Oliveira");
    app.wait_for_text("there is room for 24 letters.");
}

#[test]
fn an_opponents_arrival_leaves_the_keyboard_in_an_open_menu() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let port = host(&app, "Azul");
    app.menu(&["Help"]);
    app.find(Role::MenuItem, "How to Battle");
    app.key("Down");
    let _plain = Plain::join(port, "Verde");
    app.wait_for_text("Choose a creature");
    app.key("Return");
    app.wait_for_text("Back to the Game");
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_next_screen() {
    let desktop = Desktop::new();
    // However slow the machine, the two clicks below then count as a double click.
    desktop.set_up_gtk("gtk-double-click-time=600000");
    let app = desktop.launch(&ARGUMENTS);
    let button = app.find(Role::Button, "Host a Battle").rect.centre();
    app.key("F1");
    app.wait_for_text("Back to the Game");
    app.click_at(button);
    app.key("F1");
    app.find(Role::Button, "Host a Battle");
    app.click_at(button);
    app.click(Role::Button, "Easy");
    app.wait_for_text("Choose a creature");
}
