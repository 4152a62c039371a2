//! What the window offers for a picture, and when.

use super::*;

/// The window on a picture with a red and a blue square.
fn on_squares(desktop: &Desktop) -> Paint {
    write_squares(
        desktop,
        "folha.png",
        (600, 400),
        &[((100, 100), RED), ((300, 100), BLUE)],
    );
    Paint::opening(desktop, "folha.png", (600, 400))
}

#[test]
fn the_shelf_for_pictures_shows_only_while_there_is_one() {
    let paint = on_squares(&Desktop::new());
    paint.find(Role::Button, "Laço");
    paint.key("ctrl+n");
    paint.expect_page((960, 520));
    assert!(paint.try_find(Role::Button, "Laço").is_none());
}

#[test]
fn with_nothing_selected_scale_and_rotation_act_on_the_whole_picture() {
    let paint = on_squares(&Desktop::new());
    paint.transform("Rotação…", &[("Ângulo", "-90")]);
    paint.expect_page((400, 600));
    paint.transform("Escala…", &[("Largura", "50%")]);
    paint.expect_page((200, 300));
    paint.expect((125, 75), RED);
    paint.key("ctrl+z ctrl+z");
    paint.expect_page((600, 400));
    paint.expect_unsaved(false);
}

#[test]
fn a_pass_that_spares_the_picture_points_to_the_switch_which_lets_it_rub() {
    let paint = on_squares(&Desktop::new());
    paint.stroke(&[(100, 300), (400, 300)]);
    paint.press("Borracha");
    paint.stroke(&[(150, 80), (150, 220)]);
    paint.wait_for_text("marque “Apagar a imagem também”");
    paint.expect((150, 150), RED);
    paint.press("Apagar a imagem também");
    paint.stroke(&[(150, 80), (150, 220)]);
    paint.expect((150, 150), WHITE);
}

#[test]
fn what_a_lasso_deleted_comes_back_from_the_saved_drawing_on_another_day() {
    let desktop = Desktop::new();
    let paint = on_squares(&desktop);
    paint.press("Laço");
    paint.stroke(&[(280, 80), (440, 80), (280, 240)]);
    paint.wait_for_text("Parte de uma imagem");
    paint.expect_unsaved(false);
    paint.key("Delete");
    paint.expect((320, 120), WHITE);
    paint.expect((390, 190), BLUE);
    paint.save_as("folha.recreio");
    drop(paint);
    let paint = Paint::opening(&desktop, "folha.recreio", (600, 400));
    paint.expect((320, 120), WHITE);
    paint.menu(&["Transformações", "Recuperar a imagem original"]);
    paint.expect((320, 120), BLUE);
}

#[test]
fn the_page_size_card_says_what_it_does_and_keeps_the_drawing_at_its_anchor() {
    let paint = on_squares(&Desktop::new());
    paint.press("Tamanho da página");
    paint.wait_for_text("Só a página muda");
    paint.fill("Largura", "abc");
    paint.wait_for_text("Digite um número");
    paint.fill("Largura", "400");
    paint.wait_for_text("fora da página");
    paint.press("No meio, à direita");
    paint.press("Aplicar");
    paint.expect_page((400, 400));
    paint.expect((150, 150), BLUE);
}
