//! Nothing is lost: not to a bad file, a failed write, a quick exit or a kill.

use super::*;

#[test]
fn a_damaged_picture_is_named_with_its_cause_and_the_drawing_stays() {
    let desktop = Desktop::new();
    let sample = fs::read("tests/samples/drawing-v1.recreio").unwrap();
    let paint = Paint::blank(&desktop);
    paint.stroke(&[(100, 100), (200, 100)]);
    let files: [(&str, &[u8], &str); 2] = [
        (
            "<b>ruim & feia.bmp",
            b"BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0",
            "incompleta",
        ),
        (
            "meio.recreio",
            &sample[..sample.len() / 2],
            "incompleto ou danificado",
        ),
    ];
    for (name, bytes, cause) in files {
        fs::write(desktop.home().join(name), bytes).unwrap();
        paint.key("ctrl+o");
        paint.choose_file(&desktop.home().join(name));
        paint.wait_for_text(&format!("Não foi possível abrir “{name}”"));
        paint.wait_for_text(cause);
        paint.press("OK");
        paint.wait_for_no_text(cause);
    }
    paint.expect((150, 100), BLACK);
    paint.expect_unsaved(true);
}

#[test]
fn new_and_closing_ask_about_unsaved_work() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.stroke(&[(100, 100), (200, 100)]);
    paint.key("ctrl+n");
    paint.press("Cancelar");
    paint.wait_for_no_text("Salvar o desenho");
    paint.expect((150, 100), BLACK);
    paint.expect_backups(1, "freehand");
    paint.close();
    paint.wait_for_text("Salvar o desenho “Sem título”?");
    paint.key("Return");
    paint.choose_file(&desktop.home().join("risco"));
    assert!(paint.wait_for_exit().success());
    assert!(desktop.home().join("risco.recreio").exists());
    assert_eq!(
        fs::read_dir(desktop.home().join(".local/share/recreio/recovery"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn an_unknown_extension_is_refused_and_asked_for_again() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.key("ctrl+s");
    paint.choose_file(&desktop.home().join("a.xyz"));
    paint.wait_for_text("O nome precisa terminar em");
    paint.press("OK");
    paint.choose_file(&desktop.home().join("a.png"));
    paint.wait_for_text("“a.png” foi salvo");
    assert!(!desktop.home().join("a.xyz").exists());
    paint.key("ctrl+n");
    paint.wait_until("the page is new", || {
        paint.title().starts_with("Sem título")
    });
    paint.menu(&["Arquivo", "Abrir recente", "a.png"]);
    paint.wait_until("the recent file is open", || {
        paint.title().starts_with("a.png")
    });
}

#[test]
fn a_failed_write_leaves_the_old_file_and_the_drawing_unsaved() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.home().join("pasta")).unwrap();
    let path = desktop.home().join("pasta/a.bmp");
    RgbImage::from_pixel(400, 300, WHITE.into())
        .save(&path)
        .unwrap();
    let old = fs::read(&path).unwrap();
    let paint = Paint::of(
        &desktop,
        desktop.launch_for_full_disk(&["pasta/a.bmp"]),
        (400, 300),
    );
    paint.stroke(&[(100, 100), (200, 100)]);
    paint.limit_file_size(100_000);
    paint.key("ctrl+s");
    paint.press("Substituir");
    paint.wait_for_text("não aceita um arquivo tão grande");
    paint.press("OK");
    assert!(fs::read(&path).unwrap() == old);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    paint.expect((150, 100), BLACK);
    paint.expect_unsaved(true);
}

#[test]
fn quitting_at_once_waits_for_the_photo_to_be_saved() {
    let desktop = Desktop::new();
    write_photo(&desktop);
    let paint = Paint::opening(&desktop, "foto.jpg", (4000, 6000));
    paint.press("Retângulo");
    paint.press("Fundo");
    paint.press("Vermelho");
    paint.stroke(&[(500, 500), (1500, 1500)]);
    paint.key("ctrl+s");
    paint.press("Substituir");
    paint.wait_for_no_text("Substituir");
    paint.key("ctrl+q");
    assert!(paint.wait_for_exit().success());
    let saved = picture(&desktop.home().join("foto.jpg"));
    assert_colours(&saved, &[((1000, 1000), RED), ((3990, 5990), GRASS)]);
}

#[test]
fn a_kill_in_the_middle_of_an_autosave_leaves_the_copy_before_it() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.stroke(&[(100, 100), (200, 100)]);
    paint.expect_backups(1, "freehand");
    // The house makes the copy pass this size, at which point the system kills the process.
    paint.limit_file_size(1000);
    paint.press("Casa");
    assert!(!paint.wait_for_exit().success());

    let paint = Paint::blank(&desktop);
    paint.press("Recuperar");
    paint.wait_for_text("1 forma");
    paint.expect_page((960, 520));
    paint.wait_for_no_text("Recuperar");
    paint.expect_page((960, 520));
    paint.expect((150, 100), BLACK);
}

#[test]
fn two_windows_never_take_each_others_unsaved_work() {
    let desktop = Desktop::new();
    let first = Paint::blank(&desktop);
    first.stroke(&[(100, 100), (200, 100)]);
    first.expect_backups(1, "freehand");
    let second = Paint::blank(&desktop);
    second.press("Casa");
    second.expect_backups(1, "compound");
    assert!(!second.shows("Recuperar"));
    second.kill();

    let third = Paint::blank(&desktop);
    third.press("Recuperar");
    third.wait_for_no_text("Recuperar");
    third.key("ctrl+a");
    third.wait_for_text("Perímetro");
    third.close();
    third.press("Descartar");
    third.wait_for_exit();
    first.expect_backups(0, "compound");
    first.expect_backups(1, "freehand");
}

#[test]
fn shapes_and_pictures_go_through_the_clipboard_to_another_window() {
    let desktop = Desktop::new();
    let first = Paint::blank(&desktop);
    first.press("Retângulo");
    first.press("Fundo");
    first.press("Vermelho");
    first.stroke(&[(100, 100), (200, 160)]);
    first.key("ctrl+x");
    first.wait_for_text("0 formas");
    let second = Paint::blank(&desktop);
    second.key("ctrl+v");
    second.wait_for_text("Centro (150; 130)  ·  100 × 60");
    second.key("ctrl+shift+c");
    second.wait_for_text("Copiado como imagem");
    second.key("ctrl+v");
    second.wait_for_text("Centro (480; 260)  ·  112 × 72");
    second.expect((450, 250), RED);
}

#[test]
fn a_jpg_has_quality_92_unless_another_is_chosen() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    // The first step of the first table is 16 at quality 50, and 3 at 92.
    let first_step = |name: &str| {
        let bytes = fs::read(desktop.home().join(name)).unwrap();
        bytes
            .windows(6)
            .find(|table| table.starts_with(b"\xff\xdb"))
            .unwrap()[5]
    };
    paint.save_as("a.jpg");
    assert_eq!(first_step("a.jpg"), 3);
    paint.key("ctrl+shift+s");
    paint.choose_file(&desktop.home().join("b.jpg"));
    paint.press("Baixa (50)");
    paint.wait_for_text("“b.jpg” foi salvo");
    assert_eq!(first_step("b.jpg"), 16);
}

#[test]
fn only_a_jpg_is_asked_for_its_quality() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.key("ctrl+s");
    paint.find(Role::Button, "Cancelar");
    assert!(!paint.shows("JPG") && !paint.shows("(92)"));
    paint.choose_file(&desktop.home().join("a"));
    paint.wait_for_text("“a.recreio” foi salvo");
}

#[test]
fn a_name_that_the_disk_refuses_is_explained_and_asked_for_again() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.key("ctrl+s");
    // The longest name that there can be, until it is given its extension.
    paint.choose_file(&desktop.home().join("a".repeat(250)));
    paint.wait_for_text("O nome é comprido demais");
    paint.press("OK");
    paint.choose_file(&desktop.home().join("a.png"));
    paint.wait_for_text("“a.png” foi salvo");
}
