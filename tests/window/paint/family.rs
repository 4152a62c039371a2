//! Four jobs that a family has for a picture, each with the clicks that it takes.

use super::*;

/// Prints to a file, and gives its path.
fn print_to_file(paint: &Paint, name: &str) -> PathBuf {
    paint.print_to_file();
    paint.wait_for_text(&format!("/{name}”"));
    paint.home.join(name)
}

#[test]
fn a_sideways_photo_is_turned_shrunk_and_saved_as_a_copy() {
    let desktop = Desktop::new();
    write_photo(&desktop);
    let original = fs::read(desktop.home().join("foto.jpg")).unwrap();
    let paint = Paint::opening(&desktop, "foto.jpg", (4000, 6000));
    paint.press("Girar para a direita");
    paint.expect_page((6000, 4000));
    paint.press("Diminuir ou aumentar a imagem");
    paint.wait_for_text("Manter a proporção");
    paint.type_text("1200");
    paint.key("Return");
    paint.expect_page((1200, 800));
    let saved = picture(&paint.save_as("menor.jpg"));

    assert_eq!(saved.dimensions(), (1200, 800));
    assert_colours(
        &saved,
        &[
            ((0, 0), GRASS),
            ((557, 799), GRASS),
            ((562, 0), SKY),
            ((1199, 799), SKY),
        ],
    );
    assert!(
        saved.get_pixel(600, 400).0[2] < 140,
        "the small black square is lost"
    );
    assert!(fs::read(desktop.home().join("foto.jpg")).unwrap() == original);
    assert_eq!(paint.presses.get(), 5);
}

#[test]
fn in_yesterdays_bmp_one_figure_is_erased_and_another_moved() {
    let desktop = Desktop::new();
    write_squares(
        &desktop,
        "ontem.bmp",
        (960, 520),
        &[((100, 100), RED), ((400, 100), BLUE), ((700, 100), YELLOW)],
    );
    let paint = Paint::opening(&desktop, "ontem.bmp", (960, 520));
    paint.press("Borracha");
    let rubbing = (0..7).flat_map(|row| [(90, 98 + 17 * row), (210, 98 + 17 * row)]);
    paint.stroke(&Vec::from_iter(rubbing));
    paint.press("Selecionar");
    paint.stroke(&[(380, 80), (450, 150), (520, 220)]);
    paint.wait_for_text("Parte de uma imagem");
    paint.stroke(&[(450, 150), (400, 300), (350, 400)]);
    paint.press("Salvar");
    paint.wait_for_text("O que foi apagado");
    paint.press("Substituir");
    paint.expect_unsaved(false);

    let saved = picture(&desktop.home().join("ontem.bmp"));
    assert_eq!(
        [BLUE, YELLOW].map(|colour| box_of(&saved, colour)),
        [[300, 350, 400, 450], [700, 100, 800, 200]]
    );
    assert!(
        saved
            .pixels()
            .all(|pixel| [WHITE, BLUE, YELLOW].contains(&pixel.0))
    );
    assert_eq!(paint.presses.get(), 7);
}

#[test]
fn a_number_in_a_screenshot_is_hidden_pointed_at_captioned_and_exported() {
    let desktop = Desktop::new();
    let is_digit =
        |x: u32, y: u32| (200..360).contains(&x) && (100..114).contains(&y) && x % 10 < 4;
    let screenshot = RgbImage::from_fn(960, 520, |x, y| {
        if is_digit(x, y) { BLACK } else { WHITE }.into()
    });
    screenshot.save(desktop.home().join("tela.png")).unwrap();
    let paint = Paint::opening(&desktop, "tela.png", (960, 520));
    paint.press("Esconder com quadradinhos");
    paint.stroke(&[(195, 95), (300, 110), (365, 119)]);
    paint.expect_unsaved(true);
    paint.press("Linha");
    paint.press("Ponta de seta no fim");
    paint.stroke(&[(600, 107), (500, 107), (380, 107)]);
    paint.press("Texto");
    paint.clicks(&[(200, 300)]);
    paint.press("Negrito");
    paint.type_text("Ligue para a tia");
    paint.key("shift+Return");
    paint.type_text("até sábado");
    paint.key("Return");
    let pdf = paint.save_as("aviso.pdf");

    assert_eq!(words_of_pdf(&pdf), "Ligue para a tia até sábado");
    let page = page_of_pdf(&pdf, 96);
    assert_colours(&page, &[((500, 107), BLACK), ((392, 104), BLACK)]);
    let inked = |y| {
        (200..460)
            .filter(|&x| page.get_pixel(x, y).0 == BLACK)
            .count()
    };
    assert!(
        inked(303) > 100 && inked(336) > 60,
        "{} and {}",
        inked(303),
        inked(336)
    );
    // The picture inside the file has lost the number too.
    let lifted = Command::new("pdfimages")
        .arg("-png")
        .args([&pdf, &paint.home.join("inside")])
        .status();
    assert!(lifted.unwrap().success());
    for picture in [page, picture(&paint.home.join("inside-000.png"))] {
        let greys = Vec::from_iter((200..360).map(|x| picture.get_pixel(x, 103).0[0]));
        assert!(
            greys.iter().all(|grey| (150..240).contains(grey)),
            "{greys:?}"
        );
    }
    assert_eq!(paint.presses.get(), 10);
}

#[test]
fn two_photos_and_a_title_are_printed_on_a4_where_5_cm_measure_5_cm() {
    let desktop = Desktop::new();
    write_photo(&desktop);
    RgbImage::from_pixel(1500, 1000, YELLOW.into())
        .save(desktop.home().join("festa.png"))
        .unwrap();
    let paint = Paint::blank(&desktop);
    paint.menu(&["Arquivo", "Tamanho da página…"]);
    paint.press("A4");
    paint.key("Return");
    paint.wait_for_text("Página 29,7 × 21 cm");
    paint.take_page((3508, 2480));
    paint.menu(&["Arquivo", "Inserir uma imagem…"]);
    paint.choose_file(&paint.home.join("foto.jpg"));
    paint.press("Inserir uma imagem");
    paint.choose_file(&paint.home.join("festa.png"));
    paint.wait_for_text("forma 2 de 2");
    paint.press("Imagens lado a lado");
    paint.press("Texto");
    paint.write((1400, 300), "Nossas férias");
    paint.press("Linha");
    paint.stroke(&[(1000, 2200), (1200, 2200), (1400, 2200)]);
    paint.menu(&["Transformações", "Tamanho exato…"]);
    paint.wait_for_text("Aplicar");
    paint.type_text("5");
    paint.key("Return");
    paint.wait_for_text("Comprimento 5 cm");
    paint.menu(&["Arquivo", "Imprimir…"]);
    paint.wait_for_text("Tamanho real");
    assert!(!paint.shows("cortariam"));
    let pdf = print_to_file(&paint, "desenho.pdf");

    assert_eq!(words_of_pdf(&pdf), "Nossas férias");
    // Each pixel is a tenth of a millimetre.
    let page = page_of_pdf(&pdf, 254);
    assert!(page.width().abs_diff(2970) <= 1 && page.height().abs_diff(2100) <= 1);
    let ([left, top, sky_end, _], [.., bottom]) = (box_of(&page, SKY), box_of(&page, GRASS));
    let [start, other_top, right, other_bottom] = box_of(&page, YELLOW);
    assert!(top.abs_diff(other_top) <= 2 && bottom.abs_diff(other_bottom) <= 2);
    assert!((40..60).contains(&(start - sky_end)) && left.abs_diff(2970 - right) <= 3);
    let foot = image::imageops::crop_imm(&page, 0, 1800, 2970, 200).to_image();
    let [from, _, to, _] = box_of(&foot, BLACK);
    let length = to - from;
    assert!((499..=501).contains(&length), "{length}");
    assert_eq!(paint.presses.get(), 17);
}

#[test]
fn the_print_dialog_says_what_the_margins_would_cut_until_the_page_is_fitted() {
    let desktop = Desktop::new();
    write_photo(&desktop);
    let paint = Paint::opening(&desktop, "foto.jpg", (4000, 6000));
    paint.key("ctrl+p");
    paint.press("Tamanho real");
    paint.wait_for_text("cm embaixo");
    paint.press("Ajustar ao papel");
    paint.wait_for_no_text("cortariam");
    let page = page_of_pdf(&print_to_file(&paint, "foto.pdf"), 50);
    let ([_, top, ..], [.., bottom]) = (box_of(&page, SKY), box_of(&page, GRASS));
    assert!(
        (10..30).contains(&top) && (10..40).contains(&(page.height() - bottom)),
        "{top} to {bottom}"
    );
}
