//! Nothing is lost to another window, to a logout, or to a tidy-up of the disk.

use super::*;

/// A new window, once it has recovered the drawing that was left behind.
fn recovered(desktop: &Desktop) -> Paint {
    let paint = Paint::blank(desktop);
    paint.press("Recuperar");
    paint.wait_for_no_text("Recuperar");
    paint.expect_page((960, 520));
    paint
}

#[test]
fn a_file_that_another_window_saved_is_replaced_only_on_request() {
    let desktop = Desktop::new();
    let first = Paint::blank(&desktop);
    let path = first.save_as("casa.recreio");
    let second = Paint::opening(&desktop, "casa.recreio", (960, 520));
    second.press("Casa");
    second.expect_unsaved(true);
    second.key("ctrl+s");
    second.expect_unsaved(false);
    second.key("ctrl+q");
    second.wait_for_exit();
    let theirs = fs::read(&path).unwrap();

    first.stroke(&[(100, 100), (200, 100)]);
    first.key("ctrl+s");
    first.wait_for_text("“casa.recreio” foi mudado em outro lugar");
    first.press("Cancelar");
    first.wait_for_no_text("em outro lugar");
    first.expect_unsaved(true);
    assert_eq!(fs::read(&path).unwrap(), theirs);

    first.press("Salvar");
    first.press("Substituir");
    first.expect_unsaved(false);
    assert_ne!(fs::read(&path).unwrap(), theirs);
    // The file is this window's again.
    first.stroke(&[(100, 200), (200, 200)]);
    first.expect_unsaved(true);
    first.key("ctrl+s");
    first.expect_unsaved(false);
}

#[test]
fn a_file_that_appears_while_a_question_is_open_is_asked_about() {
    let desktop = Desktop::new();
    let path = desktop.home().join("novo.jpg");
    let paint = Paint::blank(&desktop);
    paint.menu(&["Arquivo", "Salvar como…"]);
    paint.choose_file(&path);
    paint.wait_for_text("Alta (92)");
    fs::write(&path, "theirs").unwrap();
    paint.press("Alta (92)");
    paint.wait_for_text("“novo.jpg” foi mudado em outro lugar");
    paint.press("Cancelar");
    paint.wait_for_no_text("em outro lugar");
    assert_eq!(fs::read(&path).unwrap(), b"theirs");
}

#[test]
fn a_logout_keeps_a_polygon_that_is_still_in_hand() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.press("Polígono");
    paint.clicks(&[(50, 50), (250, 50), (250, 150)]);
    paint.move_to(paint.at((50, 150)));
    paint.expect((150, 150), BLACK);
    paint.signal("TERM");
    assert!(paint.wait_for_exit().success());
    recovered(&desktop).expect((250, 100), BLACK);
}

#[test]
fn a_hang_up_keeps_a_text_that_is_still_being_typed() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.press("Texto");
    paint.clicks(&[(60, 60)]);
    paint.wait_for_text("Pronto");
    paint.type_text("Feliz aniversário, vovó");
    paint.wait_for_text("vovó");
    paint.signal("HUP");
    assert!(paint.wait_for_exit().success());
    paint.expect_backups(1, "Feliz aniversário, vovó");
    recovered(&desktop).wait_for_text("1 forma");
}

#[test]
fn a_logout_does_not_wait_for_a_question_to_be_answered() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.stroke(&[(100, 100), (200, 100)]);
    paint.key("ctrl+q");
    paint.wait_for_text("Salvar o desenho");
    paint.signal("TERM");
    assert!(paint.wait_for_exit().success());
    paint.expect_backups(1, "freehand");
}

#[test]
fn a_window_started_by_nohup_outlives_a_hang_up() {
    let desktop = Desktop::new();
    let paint = Paint::of(&desktop, desktop.launch_with_nohup(&[]), (960, 520));
    paint.signal("HUP");
    paint.press("Casa");
    paint.expect_backups(1, "compound");
    assert_eq!(paint.exit_status(), None);
}

#[test]
fn the_safety_copy_resumes_after_its_folder_is_deleted() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.stroke(&[(100, 100), (200, 100)]);
    paint.expect_backups(1, "freehand");
    fs::remove_dir_all(desktop.home().join(".local/share/recreio")).unwrap();
    paint.press("Casa");
    paint.expect_backups(1, "compound");
    paint.kill();
    recovered(&desktop).wait_for_text("2 formas");
}
