//! Every screen fits a display of 1024×600, in Portuguese, whose words are the longest.

use crate::battle::ARGUMENTS;
use crate::battle_class::{bot, join, open_room};
use crate::maze::wait_for_keyboard;
use crate::support::{App, Desktop, Rect, Role, Widget, is_first_gtk};

const WIDTH: i32 = 1024;
/// What a title bar leaves of the display.
const HEIGHT: i32 = 570;

/// The window that `arguments` open, as large as the small display allows.
fn launch(desktop: &Desktop, arguments: &[&str]) -> App {
    let app = desktop.launch(arguments);
    app.resize(WIDTH, HEIGHT);
    app.wait_until("the window shrinks", || app.window().height == HEIGHT);
    app
}

/// Whether `inner` lies within `outer`. Only the first GTK says where widgets really are.
fn is_inside(inner: Rect, outer: Rect) -> bool {
    let ((right, bottom), end) = (
        inner.at(inner.width, inner.height),
        outer.at(outer.width, outer.height),
    );
    !is_first_gtk() || (right <= end.0 && bottom <= end.1)
}

/// Waits for the control called `last`, and fails if it is cut, or has pushed its window too large.
#[track_caller]
fn expect_fit(app: &App, role: Role, last: &str) {
    let (last, window) = (app.find(role, last), app.window());
    assert_eq!((window.width, window.height), (WIDTH, HEIGHT), "at {last}");
    let dialog = app.widgets().into_iter().find(|it| it.role == Role::Dialog);
    let frame = dialog.map_or(window, |dialog| dialog.rect);
    assert!(frame.width <= WIDTH && frame.height <= HEIGHT, "at {last}");
    assert!(is_inside(last.rect, frame), "{last} is cut");
}

#[test]
fn paints_shelves_cards_dialogs_and_longest_menus_fit() {
    let app = launch(&Desktop::new(), &[]);
    for (menu, last) in [
        ("Arquivo", "Sair"),
        ("Transformações", "Diminuir ou aumentar a imagem…"),
    ] {
        app.menu(&[menu]);
        expect_fit(&app, Role::MenuItem, last);
        app.key("Escape");
    }
    app.click(Role::Button, "Triângulo");
    for card in ["Tamanho da página…", "Página quadriculada ou cartesiana…"] {
        app.menu(&["Arquivo", card]);
        expect_fit(&app, Role::Button, "Aplicar");
        app.key("Escape");
    }
    for (button, last) in [
        ("Pincéis", "Caleidoscópio"),
        ("Carimbos", "Tucano"),
        ("Novo", "Capivara"),
    ] {
        app.click(Role::Button, button);
        expect_fit(&app, Role::Button, last);
    }
}

#[test]
fn battles_screens_and_dialogs_fit() {
    let app = launch(&Desktop::new(), &["--page", "battle"]);
    for (button, last) in [
        ("Hospedar uma batalha", "Torneio da turma"),
        ("Cancelar", "Como batalhar"),
        ("Entrar em uma batalha", "Entrar"),
        ("Cancelar", "Liga dos Treinadores"),
        ("Liga dos Treinadores", "Rainha Onça"),
        ("Joaninha Juju", "Mankey"),
    ] {
        app.click(Role::Button, button);
        expect_fit(&app, Role::Button, last);
    }
    app.menu(&["Jogar", "Fácil"]);
    expect_fit(&app, Role::Button, "Curar");
}

#[test]
fn mazes_editors_fit() {
    let app = launch(&Desktop::new(), &["--page", "maze"]);
    wait_for_keyboard(&app);
    app.key("Up Up Return");
    expect_fit(&app, Role::Button, "▶ Testar");
    for (button, last) in [
        ("Pacote…", "Salvar o pacote"),
        ("Adicionar o nível do editor", "Tirar"),
    ] {
        app.click(Role::Button, button);
        expect_fit(&app, Role::Button, last);
    }
}

#[test]
fn the_board_of_a_class_fits() {
    let desktop = Desktop::new();
    let app = launch(&desktop, &ARGUMENTS);
    let port = open_room(&app, "Quinto ano B da tarde", 30);
    let bots = ["Maria Eduarda dos Santos"; 6].map(|name| bot(&desktop, name, port));
    // One who never chooses keeps the first stage on show.
    let _pupil = join(&desktop, "Bia", port);
    app.wait_for_text("7 players are in");
    app.click(Role::Button, "Start the Tournament");
    app.wait_for_text("Standings");
    expect_fit(&app, Role::Button, "End the Room");
    for mut bot in bots {
        let _ = (bot.kill(), bot.wait());
    }
}

#[test]
fn the_shortcuts_wrap_to_the_width_of_the_screen() {
    let app = Desktop::new().launch(&[]);
    app.key("ctrl+question");
    app.wait_for_text("Em todas as abas");
    app.resize(WIDTH, HEIGHT);
    app.wait_until("no line is cut", || {
        let widgets = app.widgets();
        let Some(Widget { rect, .. }) = widgets.first().filter(|it| it.rect.width <= WIDTH) else {
            return false;
        };
        let longest = widgets
            .iter()
            .find(|it| it.text.starts_with("Clicar na cruz"));
        longest.is_some_and(|it| is_inside(it.rect, *rect))
    });
}
