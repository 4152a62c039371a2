//! Pictures that came from elsewhere: pasted, dropped, and never saved over unasked.

use super::*;
use crate::support::Widget;

/// The window on `folha.png`, a white picture, with a stroke drawn on it; and the file's content.
fn drawn_on(desktop: &Desktop) -> (Paint, Vec<u8>) {
    let path = desktop.home().join("folha.png");
    RgbImage::from_pixel(400, 300, WHITE.into())
        .save(&path)
        .unwrap();
    let paint = Paint::opening(desktop, "folha.png", (400, 300));
    paint.stroke(&[(100, 100), (200, 100)]);
    (paint, fs::read(path).unwrap())
}

#[test]
fn the_first_save_over_a_picture_asks_and_later_ones_do_not() {
    let desktop = Desktop::new();
    let (paint, original) = drawn_on(&desktop);
    let path = desktop.home().join("folha.png");
    paint.key("ctrl+s");
    paint.wait_for_text("O que está embaixo do seu desenho");
    assert!(!paint.shows("nitidez") && !paint.shows("lugar"));
    paint.press("Cancelar");
    paint.wait_for_no_text("Substituir");
    assert!(fs::read(&path).unwrap() == original);

    paint.key("ctrl+s");
    paint.press("Substituir");
    paint.expect_unsaved(false);
    paint.stroke(&[(100, 200), (200, 200)]);
    paint.expect_unsaved(true);
    paint.key("ctrl+s");
    paint.expect_unsaved(false);
    assert_colours(&picture(&path), &[((150, 100), BLACK), ((150, 200), BLACK)]);
}

#[test]
fn pressing_only_enter_on_the_way_out_saves_a_copy() {
    let desktop = Desktop::new();
    let (paint, original) = drawn_on(&desktop);
    paint.close();
    paint.wait_for_text("Salvar o desenho");
    paint.key("Return");
    paint.wait_for_text("Substituir o original");
    paint.key("Return");
    paint.wait_for_text("folha (cópia)");
    paint.key("Return");
    assert!(paint.wait_for_exit().success());
    assert!(fs::read(desktop.home().join("folha.png")).unwrap() == original);
    let copy = picture(&desktop.home().join("folha (cópia).png"));
    assert_colours(&copy, &[((150, 100), BLACK)]);
}

#[test]
fn a_picture_is_pasted_from_the_file_manager_and_in_any_format() {
    let desktop = Desktop::new();
    let path = desktop.home().join("meu scan.tif");
    fs::copy("tests/samples/pictures/tiff-lzw.tif", &path).unwrap();
    let uri = gtk::glib::filename_to_uri(path, None).unwrap();
    let paint = Paint::blank(&desktop);
    desktop.copy("text/uri-list", format!("{uri}\r\n").as_bytes());
    paint.key("ctrl+v");
    paint.expect_page((64, 48));

    let webp = fs::read("tests/samples/pictures/webp-lossy.webp").unwrap();
    desktop.copy("image/webp", &webp);
    paint.key("ctrl+v");
    paint.wait_for_text("Perímetro");

    desktop.copy("text/uri-list", b"https://example.org/a.png\r\n");
    paint.key("ctrl+v");
    paint.wait_for_text("não abre endereços da internet");
}

#[test]
fn a_dropped_web_address_gets_a_message() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.menu(&["Formas", "Mudar a letra do nome…"]);
    paint.wait_for_text("Aplicar");
    paint.type_text("https://example.org/a.png");
    paint.wait_for_text("https://example.org/a.png");
    // Selected text can be dragged out of its box, as out of a browser's address bar.
    paint.key("ctrl+a");
    let is_box = |widget: &Widget| widget.focused && widget.text.contains("example");
    let text = paint.wait_for("the text box", || paint.widgets().into_iter().find(is_box));
    paint.move_to(text.rect.at(30, 12));
    paint.button_down(1);
    let (x, y) = paint.find(Role::Button, "Carro").rect.at(60, 60);
    (0..20).for_each(|step| paint.move_to((x + step, y)));
    paint.button_up(1);
    paint.wait_for_text("não abre endereços da internet");
}
