//! Three whole jobs, from start to end.

use super::*;

#[test]
fn a_geometry_worksheet_is_saved_reopened_changed_and_exported() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.press("Grade com encaixe");
    paint.press("Polígono");
    paint.clicks(&[(203, 396), (497, 404), (206, 97), (203, 396)]);
    paint.wait_for_text("Centro (300; 300)  ·  300 × 300  ·  Área 45000");
    paint.press("Texto");
    for (point, label) in [((170, 420), "A"), ((510, 420), "B"), ((170, 80), "C")] {
        paint.write(point, label);
    }
    paint.press("Selecionar");
    paint.clicks(&[(260, 340)]);
    paint.key("ctrl+d");
    paint.wait_for_text("Centro (320; 320)");
    paint.key("Left Up");
    paint.press("Linha tracejada");
    paint.transform("Rotação…", &[("Ângulo", "37,5")]);
    paint.wait_for_text("Centro (300; 300)  ·  420,6 × 238  ·  Área 45000");
    // The mark of the centre of mass has a dark quarter below and to the right.
    paint.expect((302, 302), [0x24, 0x1f, 0x31]);
    paint.save_as("folha.recreio");
    paint.key("ctrl+q");
    assert!(paint.wait_for_exit().success());

    let paint = Paint::opening(&desktop, "folha.recreio", (960, 520));
    paint.wait_for_text("5 formas");
    paint.press("Selecionar");
    paint.clicks(&[(200, 130)]);
    paint.wait_for_text("300 × 300");
    paint.stroke(&[(500, 400), (600, 400), (800, 400)]);
    paint.wait_for_text("Centro (400; 300)  ·  600 × 300  ·  Área 90000");
    let pdf = paint.save_as("folha.pdf");
    paint.expect_unsaved(true);

    let page = page_of_pdf(&pdf, 96);
    assert_eq!(page.dimensions(), (960, 520));
    assert_colours(
        &page,
        &[
            ((700, 400), BLACK),
            ((200, 130), BLACK),
            ((600, 100), WHITE),
        ],
    );
    let label = (170..195).flat_map(|x| (405..435).map(move |y| (x, y)));
    assert!(
        label
            .filter(|&(x, y)| page.get_pixel(x, y).0 == BLACK)
            .count()
            > 20
    );
}

#[test]
fn a_phone_photo_is_marked_cropped_and_saved_at_full_resolution() {
    let desktop = Desktop::new();
    write_photo(&desktop);
    let paint = Paint::opening(&desktop, "foto.jpg", (4000, 6000));
    paint.expect((50, 50), SKY);
    paint.expect((3950, 5950), GRASS);
    assert_eq!(paint.find(Role::Entry, "Espessura").text, "21");

    paint.press("Vermelho");
    paint.press("Linha");
    paint.press("Ponta de seta no fim");
    paint.stroke(&[(600, 1000), (2000, 1000)]);
    paint.press("Texto");
    paint.write((600, 1600), "Ipê-amarelo à tarde");
    paint.press("Elipse");
    paint.press("Fundo");
    paint.press("Amarelo");
    paint.stroke(&[(1500, 3500), (2500, 4500)]);
    paint.expect((2250, 4000), YELLOW);
    paint.press("Borracha");
    paint.fill("Tamanho da borracha", "700");
    paint.key("Return");
    paint.stroke(&[(2350, 3300), (2350, 4700)]);
    paint.expect((2250, 4000), GRASS);

    paint.press("Cortar a página");
    paint.stroke(&[(-300, 500), (4300, 5000)]);
    paint.wait_for_text("Página 4000 × 4");
    let saved = picture(&paint.save_as("marcada.jpg"));
    assert!(saved.width() == 4000 && saved.height().abs_diff(4500) < 20);
    let top = (0..saved.height())
        .find(|&y| is_near(saved.get_pixel(2000, y).0, BLACK))
        .unwrap() as i32;
    assert!((top - 2496).abs() < 15, "the black square is at {top}");
    assert_colours(
        &saved,
        &[
            ((1750, 3500), YELLOW),
            ((2250, 3500), GRASS),
            ((1000, 500), RED),
            ((1945, 520), RED),
            ((1000, 540), SKY),
        ],
    );
    let caption = (600..2600).filter(|&x| is_near(saved.get_pixel(x, 1130).0, RED));
    assert!(caption.count() > 200);
    assert!(
        !fs::read(desktop.home().join("marcada.jpg"))
            .unwrap()
            .windows(6)
            .any(|bytes| bytes == b"Exif\0\0")
    );
}

#[test]
fn a_doodle_keeps_its_waves_is_filled_and_is_offered_back_after_a_kill() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    let wave: Vec<Point> = (0..=30)
        .map(|step| (100 + 20 * step, [150, 110, 150, 190][step as usize % 4]))
        .collect();
    paint.flick(
        &wave
            .iter()
            .map(|&point| paint.at(point))
            .collect::<Vec<_>>(),
    );
    wave.iter().for_each(|&point| paint.expect(point, BLACK));
    paint.stroke(&[(130, 80), (130, 250), (400, 450)]);
    paint.stroke(&[(670, 80), (670, 250), (350, 450)]);
    paint.press("Balde de tinta");
    paint.press("Amarelo");
    paint.clicks(&[(400, 300)]);
    let expected = [
        ((400, 300), YELLOW),
        ((200, 130), YELLOW),
        ((240, 150), WHITE),
        ((60, 300), WHITE),
        ((200, 110), BLACK),
    ];
    expected
        .iter()
        .for_each(|&(point, colour)| paint.expect(point, colour));
    paint.expect_backups(1, "region");
    paint.kill();

    let paint = Paint::blank(&desktop);
    paint.press("Recuperar");
    paint.wait_for_no_text("Recuperar");
    paint.expect_page((960, 520));
    expected
        .iter()
        .for_each(|&(point, colour)| paint.expect(point, colour));
    paint.expect_unsaved(true);
}
