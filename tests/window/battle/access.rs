//! The Battle page with a screen reader, with no pointer and with no animations.

use super::{ARGUMENTS, against_plain, picture};
use crate::support::{App, Desktop, Rect, Role, Widget};

/// The widget that has the keyboard.
fn focused(app: &App) -> Option<Widget> {
    app.widgets().into_iter().rfind(|widget| widget.focused)
}

/// Presses Tab until the focus is on a widget whose name has `part`, and gives that widget.
fn tab_to(app: &App, part: &str) -> Widget {
    let mut stops = (0..30).map(|_| {
        let before = focused(app).map(|widget| widget.rect);
        app.key("Tab");
        app.wait_for("the focus moves", || {
            focused(app).filter(|widget| Some(widget.rect) != before)
        })
    });
    stops
        .find(|stop| stop.name.contains(part))
        .expect("Tab reaches it")
}

#[test]
fn tab_and_a_screen_reader_tell_the_whole_match() {
    let (app, mut plain) = against_plain(&Desktop::new(), "Verde");
    // Paralysis does no damage, so both can use it until each has hit.
    let round = (1..30).find(|_| {
        plain.send("312");
        app.key("e");
        plain.hear("500 ");
        app.wait_until("the next round begins", || {
            app.find(Role::Button, "Paralysis").sensitive
        });
        app.texts()
            .iter()
            .filter(|text| *text == "Paralysed")
            .count()
            == 2
    });
    let round = round.expect("both hit");

    let [_, own] = ["Verde: ", "Azul: "].map(|player| {
        let card = tab_to(&app, player);
        assert!(card.name.ends_with(", life 100"), "{card}");
        assert!(
            card.description
                .starts_with("6 creatures left\nParalysed\nAttack "),
            "{card}"
        );
        card.name.replace(player, "")
    });
    let log = tab_to(&app, "Battle log").description;
    assert!(log.starts_with(&format!("Round {round}\n")), "{log}");
    assert!(log.contains("Your ") && log.contains("Verde’s "), "{log}");
    assert_eq!(tab_to(&app, "What will").description, "Classic rules");
    assert!(
        tab_to(&app, "Punch")
            .description
            .ends_with(" damage\nChance: 80%")
    );

    let is_member =
        |widget: &Widget| widget.role == Role::Button && widget.name.ends_with("life 100");
    let team: Vec<_> = app.widgets().into_iter().filter(is_member).collect();
    assert_eq!(team.len(), 6);
    assert_eq!(team[0].name, own);
    assert!(team[0].description.starts_with("In the arena\nParalysed\n"));
    assert!(
        team[1..]
            .iter()
            .all(|member| member.description.starts_with("Attack "))
    );

    app.key("Return");
    tab_to(&app, "Waiting for Verde to play…");
    drop(plain);
    app.wait_until("the result is named", || {
        let is_result = |widget: &Widget| {
            widget.name == "The battle was cut short"
                && widget.description == "The other player left."
        };
        app.widgets().iter().any(is_result)
    });
}

#[test]
fn the_keyboard_alone_starts_a_battle_and_its_focus_follows_the_turn() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let wait_for_focus = |part: &str| {
        app.wait_until(&format!("{part:?} has the focus"), || {
            focused(&app)
                .is_some_and(|widget| widget.role == Role::Button && widget.name.contains(part))
        });
    };
    wait_for_focus("Normal");
    tab_to(&app, "Tactical rules");
    app.key("Return F10");
    // From GTK 4.24 on, F10 only goes to the menu's title.
    if gtk::minor_version() >= 24 {
        app.key("Return");
    }
    app.find(Role::MenuItem, "Easy");
    app.key("Return");
    wait_for_focus(", life 100");
    assert!(app.shows("Switches: you 3"));
    app.key("Return");
    app.wait_for_text("What will");
    // Enter must not switch creatures by surprise.
    wait_for_focus("Poison");
    tab_to(&app, "Punch");
    app.key("Return");
    app.wait_for_text("used Punch");
    wait_for_focus("Punch");
}

#[test]
fn with_animations_off_a_round_is_drawn_at_its_end_at_once() {
    let desktop = Desktop::new();
    desktop.set_up_gtk("gtk-enable-animations=false");
    let (app, mut plain) = against_plain(&desktop, "Verde");
    // From here the pointer raises no tooltip over the scene.
    app.move_to((0, 0));
    let arena = app.find(Role::Any, "Arena").rect;
    // The band between the two cards, whose numbers a round changes.
    let scene = Rect {
        y: arena.y + arena.height * 2 / 5,
        height: arena.height / 5,
        ..arena
    };
    let at_rest = app.wait_for("the screen catches up", || {
        let first = picture(&app, scene);
        (app.shows("What will") && picture(&app, scene) == first).then_some(first)
    });
    // A punch leaves no mark on a creature, so any difference would be its animation.
    plain.send("313");
    app.key("r");
    plain.hear("500 ");
    app.wait_until("the round is told", || {
        assert!(picture(&app, scene) == at_rest, "the scene moves");
        app.shows("used Punch")
    });
    assert!(picture(&app, scene) == at_rest, "the scene moves");
}

#[test]
fn the_text_follows_the_desktops_font_and_the_window_still_fits_the_screen() {
    let [usual, large] = ["Sans 10", "Sans 15"].map(|font| {
        let desktop = Desktop::new();
        desktop.set_up_gtk(&format!("gtk-font-name={font}"));
        let app = desktop.launch(&["--page", "battle", "--lang", "pt_BR"]);
        app.click(Role::Button, "Fácil");
        app.wait_for_text("Escolha uma criatura");
        app.key("1 r");
        let heights = ["Rodada 1", "Soco"].map(|text| app.find(Role::Label, text).rect.height);
        let window = app.window();
        assert!(window.width <= 1366 && window.height <= 740, "{font}");
        heights
    });
    assert!(large[0] > usual[0] && large[1] > usual[1]);
}
