//! Hasty use: strokes that are broken off, clicks ahead of the program, and keys after a click.

use super::*;

impl Paint {
    /// Drags from (100, 100), clicks `button` on the way, and lets go at (300, 200).
    fn stroke_broken_by(&self, button: u8) {
        self.move_to(self.at((100, 100)));
        self.button_down(1);
        self.move_to(self.at((200, 150)));
        self.button_down(button);
        self.button_up(button);
        self.move_to(self.at((300, 200)));
        self.button_up(1);
    }

    /// The xdotool commands that click the page's `point`, with no time for the button to be down.
    fn tap(&self, point: Point) -> String {
        let (x, y) = self.at(point);
        format!("mousemove {x} {y} mousedown 1 mouseup 1 sleep 0.1 ")
    }

    /// What the field called `name` holds.
    fn field(&self, name: &str) -> String {
        self.find(Role::Entry, name).text
    }
}

#[test]
fn a_second_button_in_mid_drag_leaves_nothing_whatever_the_tool() {
    let paint = Paint::blank(&Desktop::new());
    let tools = [
        "Lápis",
        "Linha",
        "Curva",
        "Elipse",
        "Retângulo",
        "Polígono",
        "Balde de tinta",
        "Texto",
        "Cortar a página",
    ];
    for tool in tools {
        paint.press(tool);
        for button in [2, 3] {
            paint.stroke_broken_by(button);
        }
    }
    // Taking a tool would keep anything that was still in the making.
    paint.press("Lápis");
    paint.clicks(&[(500, 400)]);
    paint.wait_for_text("Página 960 × 520  ·  1 forma");
    paint.expect((200, 150), WHITE);
}

#[test]
fn a_right_click_in_mid_drag_puts_a_shape_back_and_opens_no_menu() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Retângulo");
    paint.stroke(&[(50, 50), (150, 150)]);
    paint.press("Selecionar");
    paint.stroke_broken_by(3);
    paint.key("Right");
    paint.wait_for_text("Centro (101; 100)");
}

#[test]
fn a_stroke_is_dropped_when_another_page_takes_its_place() {
    let paint = Paint::blank(&Desktop::new());
    paint.move_to(paint.at((100, 100)));
    paint.button_down(1);
    paint.move_to(paint.at((200, 100)));
    paint.expect((150, 100), BLACK);
    paint.key("alt+2");
    paint.wait_for_no_text("Arquivo");
    paint.button_up(1);
    paint.key("alt+1");
    paint.clicks(&[(500, 400)]);
    paint.wait_for_text("1 forma");
    paint.expect((150, 100), WHITE);
}

#[test]
fn taps_that_are_ahead_of_the_program_land_where_they_were_made() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Polígono");
    let corners = [(100, 100), (400, 100), (400, 300), (100, 300)];
    let taps: String = corners.map(|corner| paint.tap(corner)).concat();
    paint.send_while_stopped(&format!("{taps} key Return"));
    paint.wait_for_text("Centro (250; 200)  ·  300 × 200  ·  Área 60000");
}

#[test]
fn an_undo_right_behind_the_bucket_takes_back_the_fill_and_nothing_else() {
    let paint = Paint::blank(&Desktop::new());
    paint.stroke(&[(100, 100), (300, 100)]);
    paint.press("Balde de tinta");
    paint.press("Vermelho");
    paint.send_while_stopped(&format!("{} key ctrl+z", paint.tap((500, 400))));
    // Saving waits for the bucket.
    let saved = picture(&paint.save_as("a.png"));
    assert_colours(&saved, &[((200, 100), BLACK), ((500, 400), WHITE)]);
}

#[test]
fn each_line_keeps_the_colour_that_was_chosen_before_it() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Fundo");
    paint.press("Linha");
    let lines = [
        ("Vermelho", RED, 100),
        ("Verde", GREEN, 200),
        ("Azul", BLUE, 300),
    ];
    for (name, _, y) in lines {
        paint.press(name);
        paint.stroke(&[(100, y), (500, y)]);
    }
    for (_, colour, y) in lines.into_iter().rev() {
        paint.expect((200, y), colour);
    }
}

#[test]
fn a_right_click_on_no_fill_clears_the_fill_as_one_on_a_colour_sets_it() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Hexágono");
    for (swatch, colour) in [("Vermelho", RED), ("Sem preenchimento", WHITE)] {
        paint.right_click_at(paint.find(Role::Button, swatch).rect.centre());
        paint.expect((520, 280), colour);
    }
}

#[test]
fn keys_act_on_the_drawing_once_a_number_field_is_done_with() {
    let paint = Paint::blank(&Desktop::new());
    let field = paint.find(Role::Entry, "Espessura").rect;
    let uses: [(&dyn Fn(), _); 5] = [
        (
            &|| paint.click_at(field.at(field.width - 8, field.height / 2)),
            "4",
        ),
        (&|| paint.scroll(field.centre(), -1), "5"),
        (
            &|| {
                paint.fill("Espessura", "12");
                paint.key("Return")
            },
            "12",
        ),
        (
            &|| {
                paint.fill("Espessura", "7");
                paint.key("Escape")
            },
            "12",
        ),
        (
            &|| {
                paint.fill("Espessura", "");
                paint.press("Verde")
            },
            "12",
        ),
    ];
    for (use_field, thickness) in uses {
        paint.press("Triângulo");
        paint.wait_for_text("Perímetro");
        use_field();
        paint.key("Delete");
        paint.wait_for_text("0 formas");
        assert_eq!(paint.field("Espessura"), thickness);
    }
    paint.click_at(field.at(field.width - 8, field.height / 2));
    paint.key("ctrl+z");
    paint.wait_for_text("Perímetro");
}

#[test]
fn a_card_gets_the_keys_however_quickly_its_menu_item_was_clicked() {
    let paint = Paint::blank(&Desktop::new());
    let title = paint.find(Role::MenuItem, "Arquivo").rect.centre();
    paint.click_at(title);
    let (x, y) = paint
        .find(Role::MenuItem, "Tamanho da página…")
        .rect
        .centre();
    paint.key("Escape");
    paint.wait_for_no_text("Imprimir");
    // On a busy machine the second click can come before the menu, so it is tried again.
    paint.wait_until("the card opens", || {
        paint.key("Escape");
        paint.click_at(title);
        paint.send_blindly(&format!("mousemove {x} {y} sleep 0.05 click 1 sleep 0.5"));
        paint.shows("Largura")
    });
    paint.key("8 0 0 Return");
    paint.wait_for_text("Página 800 × 520");
}

#[test]
fn a_number_typed_after_one_click_replaces_the_old_one_and_may_have_a_unit() {
    let paint = Paint::blank(&Desktop::new());
    for (name, typed, taken) in [("Espessura", "12 px", "12"), ("Opacidade (%)", "50%", "50")] {
        paint.click_at(paint.find(Role::Entry, name).rect.at(24, 12));
        paint.type_text(typed);
        paint.key("Return");
        paint.wait_until(&format!("{name} is {taken}"), || paint.field(name) == taken);
    }
}
