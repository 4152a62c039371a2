//! Paint by keyboard alone, and as a screen reader hears it.

use super::*;
use crate::listener::Listener;

impl Paint {
    /// Waits until a screen reader's account of the widget called `name` starts with `start`.
    #[track_caller]
    fn expect_description(&self, role: Role, name: &str, start: &str) {
        self.wait_until(&format!("{name} is described as {start}"), || {
            self.find(role, name).description.starts_with(start)
        });
    }
}

#[test]
fn the_canvas_says_which_shape_is_selected_and_a_well_names_its_colour() {
    let paint = Paint::blank(&Desktop::new());
    paint.expect_description(Role::Any, "Área de desenho", "Página 960 × 520");
    paint.press("Elipse");
    paint.stroke(&[(100, 100), (200, 160)]);
    paint.press("Triângulo");
    paint.key("Page_Down");
    paint.expect_description(
        Role::Any,
        "Área de desenho",
        "Elipse, forma 1 de 2  ·  Centro (150; 130)",
    );
    paint.press("Vermelho");
    paint.expect_description(Role::Button, "Cor", "Cor: Vermelho");
}

#[test]
fn a_shape_and_a_colour_are_chosen_by_keyboard_and_the_canvas_shows_its_focus() {
    let paint = Paint::blank(&Desktop::new());
    paint.key("shift+Tab");
    paint.wait_until("the toolbox has the focus", || {
        paint.find(Role::Button, "Carro").focused
    });
    paint.key("Tab");
    let edge = paint.layout.get().0.at(0, 100);
    paint.wait_until("the canvas has a ring", || {
        paint.pixel(edge) == [0x35, 0x84, 0xe4]
    });
    paint.key("shift+Tab space");
    paint.expect_description(Role::Any, "Área de desenho", "Forma avançada");
    // Back past the toolbox's 30 buttons (Redo is off), the gallery's 3, the line's 8 settings, and the 2 buttons after the strip.
    paint.key(&["shift+Tab"; 44].join(" "));
    paint.key("space");
    paint.expect_description(Role::Button, "Cor", "Cor: Lilás");
}

#[test]
fn a_key_on_the_canvas_closes_a_card_before_it_selects_another_shape() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Triângulo");
    paint.press("Texto");
    paint.write((100, 100), "um");
    paint.key("Return");
    paint.wait_for_text("Pronto");
    paint.type_text("dois");
    // Through the ten controls of the text's bar, and on to the canvas.
    paint.key(&["Tab"; 11].join(" "));
    paint.key("Page_Down");
    paint.wait_for_no_text("Pronto");
    paint.expect_description(Role::Any, "Área de desenho", "Polígono, forma 1 de 2");
    paint.key("Page_Up");
    paint.expect_description(Role::Any, "Área de desenho", "“umdois”, forma 2 de 2");
}

#[test]
fn a_typed_text_size_counts_when_a_click_ends_the_text() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Texto");
    paint.clicks(&[(100, 100)]);
    paint.wait_for_text("Pronto");
    paint.type_text("█");
    paint.fill("Tamanho", "120");
    paint.press("Selecionar");
    paint.expect((170, 140), BLACK);
}

#[test]
fn a_touch_of_the_mouse_does_not_bend_a_stroke_of_the_keyboard() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Linha");
    paint.key("space");
    paint.key_down("space");
    paint.key("Right Right");
    paint.move_to(paint.at((50, 50)));
    paint.key("Right");
    paint.key_up("space");
    paint.expect_description(Role::Any, "Área de desenho", "Linha, forma 1 de 1");
    paint.wait_for_text("Comprimento 30");
}

#[test]
fn tools_the_cross_mistakes_and_passing_messages_are_announced() {
    let paint = Paint::blank(&Desktop::new());
    let listener = Listener::new(&paint);
    for (keys, news) in [
        ("ctrl+k", "A página está vazia"),
        ("space", "As setas movem"),
        // Where the cross is.
        ("Right", ", "),
        ("Escape ctrl+g", ": ligado"),
        ("ctrl+1", "100%"),
    ] {
        paint.key(keys);
        listener.wait_for(news);
    }
    paint.press("Triângulo");
    paint.key("ctrl+r");
    paint.wait_for_text("Ângulo");
    paint.key("x");
    listener.wait_for("número");
    paint.key("Escape ctrl+k");
    listener.wait_for("na galeria!");
    for (button, news) in [
        ("Carimbos", "Carimbos"),
        ("Tucano", "Tucano"),
        ("Vermelho", "Cor: Vermelho"),
    ] {
        paint.press(button);
        listener.wait_for(news);
    }
}
