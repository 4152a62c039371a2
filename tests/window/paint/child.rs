//! What a child does by picture: brushes, stamps, pages to start from, and the gallery.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::profiles::{character_x, store_profile};
use crate::support::{Speakers, Widget};

/// The size of a colouring page.
const COLOURING: (i32, i32) = (1188, 840);
/// Places on the capybara's page: in its body, on the line of its back, and in the sky.
const BODY: Point = (760, 560);
const BACK: Point = (640, 314);
const SKY_AT: Point = (330, 100);

const PURPLE: [u8; 3] = [0x91, 0x41, 0xac];

impl Paint {
    /// Starts on the page called `name`, with nothing unsaved.
    fn start_on(&self, name: &str) {
        self.press("Novo");
        self.press(name);
        self.expect_page(COLOURING);
    }

    /// Puts the drawing in the gallery.
    fn keep(&self) {
        self.press("Guardar na galeria");
        self.wait_for_text("Está na galeria!");
        self.expect_unsaved(false);
    }

    /// Waits until the gallery shows `count` drawings, and gives their buttons, the newest first.
    #[track_caller]
    fn exhibits(&self, count: usize) -> Vec<Rect> {
        self.find(Role::Button, "Voltar ao desenho");
        self.wait_for(&format!("{count} drawings show"), || {
            let is_dated =
                |widget: &Widget| widget.role == Role::Button && widget.name.find('/') == Some(2);
            let all = Vec::from_iter(
                self.widgets()
                    .into_iter()
                    .filter(is_dated)
                    .map(|tile| tile.rect),
            );
            (all.len() == count).then_some(all)
        })
    }

    /// Presses the first button whose name begins with `start`.
    fn press_starting(&self, start: &str) {
        let named = || {
            self.widgets()
                .into_iter()
                .find(|widget| widget.name.starts_with(start))
        };
        self.press(&self.wait_for(start, named).name);
    }

    /// Waits until anything but white shows at the page's `point`.
    #[track_caller]
    fn expect_paint(&self, point: Point) {
        self.wait_until(&format!("{point:?} is painted"), || {
            !is_near(self.pixel(self.at(point)), WHITE)
        });
    }

    /// The files in the first profile's gallery.
    fn gallery_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home.join(".local/share/recreio/gallery")).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

#[test]
fn a_page_is_coloured_stamped_and_kept_and_is_found_again_after_quitting() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.start_on("Capivara");
    paint.press("Enorme");
    paint.press("Vermelho");
    // The lines are on top even while the stroke is still being made.
    paint.move_to(paint.at((BACK.0, 400)));
    paint.button_down(1);
    paint.expect((BACK.0, 400), RED);
    paint.move_to(paint.at((BACK.0, 250)));
    paint.expect((BACK.0, 335), RED);
    paint.expect(BACK, BLACK);
    paint.button_up(1);
    paint.press("Balde de tinta");
    paint.press("Azul");
    paint.clicks(&[BODY]);
    paint.press("Carimbos");
    paint.press("Natureza");
    paint.press("Sol");
    paint.clicks(&[SKY_AT]);
    paint.expect_paint(SKY_AT);
    paint.expect(BODY, BLUE);
    paint.keep();
    paint.key("ctrl+q");
    assert!(paint.wait_for_exit().success());

    let paint = Paint::blank(&desktop);
    paint.press("Galeria");
    paint.click_at(paint.exhibits(1)[0].centre());
    paint.expect_page(COLOURING);
    paint.wait_for_text("3 formas");
    paint.expect_paint(SKY_AT);
    let expected = [(BODY, BLUE), (BACK, BLACK), ((BACK.0, 335), RED)];
    expected
        .iter()
        .for_each(|&(point, colour)| paint.expect(point, colour));
    assert_colours(&picture(&paint.save_as("capivara.png")), &expected);
    let printed = page_of_pdf(&paint.save_as("capivara.pdf"), 102);
    assert_colours(&printed, &[(BODY, BLUE), ((BACK.0 + 2, BACK.1 + 1), BLACK)]);
}

#[test]
fn a_mirrored_stroke_shows_on_both_sides_as_it_is_made_and_then_moves_erases_and_exports() {
    let paint = Paint::blank(&Desktop::new());
    for name in ["Pincéis", "Grande", "Espelho", "Verde"] {
        paint.press(name);
    }
    paint.move_to(paint.at((100, 100)));
    paint.button_down(1);
    paint.expect((860, 100), GREEN);
    paint.move_to(paint.at((300, 100)));
    paint.expect((760, 100), GREEN);
    paint.button_up(1);
    paint.press("Selecionar");
    paint.stroke(&[(150, 100), (150, 200), (150, 300)]);
    paint.press("Borracha");
    paint.stroke(&[(760, 250), (760, 350)]);
    let expected = [
        ((860, 100), WHITE),
        ((850, 300), GREEN),
        ((760, 300), WHITE),
        ((200, 300), GREEN),
    ];
    expected
        .iter()
        .for_each(|&(point, colour)| paint.expect(point, colour));
    assert_colours(&picture(&paint.save_as("asas.svg")), &expected);
}

#[test]
fn an_opened_line_drawing_becomes_a_colouring_page() {
    let desktop = Desktop::new();
    write_squares(&desktop, "folha.png", (600, 400), &[((100, 100), BLACK)]);
    let paint = Paint::opening(&desktop, "folha.png", (600, 400));
    paint.press("Transformar em página de colorir");
    paint.wait_for_text("Pronto para colorir!");
    paint.press("Vermelho");
    paint.stroke(&[(50, 150), (150, 150), (300, 150)]);
    paint.expect((230, 150), RED);
    paint.expect((150, 150), BLACK);
}

#[test]
fn the_question_about_unsaved_work_can_keep_it_and_the_bin_gives_back_what_was_deleted() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Casa");
    paint.key("ctrl+n");
    paint.wait_for_text("Salvar o desenho");
    paint.press("Guardar na galeria");
    paint.wait_for_text("0 formas");
    paint.press("Galeria");
    paint.press_starting("Pôr na lixeira");
    paint.wait_for_text("Ainda não há desenhos");
    paint.press("Lixeira");
    paint.press_starting("Trazer de volta");
    paint.wait_for_text("A lixeira está vazia");
    paint.press("Meus desenhos");
    paint.click_at(paint.exhibits(1)[0].centre());
    paint.wait_for_text("1 forma");
}

#[test]
fn a_damaged_gallery_file_is_named_as_such_and_costs_nothing_else() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Casa");
    paint.keep();
    for path in paint.gallery_files() {
        fs::write(&path, &fs::read(&path).unwrap()[..90]).unwrap();
    }
    paint.key("ctrl+n");
    paint.wait_for_no_text("Está na galeria!");
    paint.press("Carro");
    paint.press("Triângulo");
    paint.keep();
    paint.key("ctrl+n");
    paint.press("Galeria");
    paint.click_at(paint.exhibits(2)[1].centre());
    paint.wait_for_text("O desenho está incompleto ou danificado");
    paint.press("OK");
    paint.press("Galeria");
    paint.click_at(paint.exhibits(2)[0].centre());
    paint.wait_for_text("2 formas");
}

#[test]
fn tux_paints_stamps_and_a_folders_pictures_stamp_and_a_damaged_one_costs_nothing_else() {
    let desktop = Desktop::new();
    for folder in ["dados/tuxpaint/stamps", "figuras"] {
        fs::create_dir_all(desktop.home().join(folder)).unwrap();
    }
    write_squares(
        &desktop,
        "dados/tuxpaint/stamps/a.png",
        (100, 100),
        &[((0, 0), RED)],
    );
    fs::write(
        desktop.home().join("dados/tuxpaint/stamps/a.txt"),
        "A brick.\npt_BR.utf8=Um tijolo.",
    )
    .unwrap();
    write_squares(&desktop, "figuras/céu.png", (100, 100), &[((0, 0), BLUE)]);
    fs::write(desktop.home().join("figuras/quebrada.svg"), "<svg").unwrap();
    let data = format!("{}:/usr/share", desktop.home().join("dados").display());
    let paint = Paint::of(
        &desktop,
        desktop.launch_with(&[], &[("XDG_DATA_DIRS", &data)]),
        (960, 520),
    );
    for name in ["Carimbos", "Carimbos do Tux Paint", "Um tijolo"] {
        paint.press(name);
    }
    paint.clicks(&[(100, 100)]);
    paint.expect((140, 140), RED);
    paint.press("Minhas figuras");
    paint.press("Pasta…");
    paint.choose_file(&desktop.home().join("figuras"));
    paint.press("quebrada");
    paint.wait_for_text("“quebrada”");
    paint.press("OK");
    paint.press("céu");
    paint.clicks(&[(300, 100)]);
    paint.expect((300, 100), BLUE);
    paint.wait_for_text("2 formas");
}

#[test]
fn each_profile_has_its_own_gallery_in_two_windows_at_once() {
    let desktop = Desktop::new();
    store_profile(&desktop, 1, "Ana");
    let (first, second) = (Paint::blank(&desktop), Paint::blank(&desktop));
    second.press("Perfis");
    second.press("Ana");
    second.find(Role::Button, "Perfil: Ana");
    for (paint, shapes) in [(&first, &["Casa"][..]), (&second, &["Casa", "Carro"])] {
        shapes.iter().for_each(|shape| paint.press(shape));
        paint.keep();
        paint.key("ctrl+n");
        paint.wait_for_text("0 formas");
    }
    for (paint, count) in [(&first, "1 forma"), (&second, "2 formas")] {
        paint.press("Galeria");
        paint.click_at(paint.exhibits(1)[0].centre());
        paint.wait_for_text(count);
    }
}

#[test]
fn what_is_drawn_and_used_as_the_character_walks_a_level() {
    let paint = Paint::blank(&Desktop::new());
    for name in ["Pincéis", "Enorme", "Roxo"] {
        paint.press(name);
    }
    paint.stroke(&[(300, 200), (320, 200), (320, 220), (300, 220), (300, 200)]);
    paint.key("ctrl+a");
    paint.menu(&["Ferramentas", "Usar como meu personagem"]);
    paint.wait_for_text("Agora este é o seu personagem");
    paint.key("alt+3");
    paint.wait_for_text("Selecionado:");
    paint.key_after_a_pause("Return");
    paint.wait_for_text("Nível 1");
    let place = || character_x(&paint, PURPLE);
    let start = paint.wait_for("the character shows", place);
    paint.key_after_a_pause("Right Right Right");
    paint.wait_until("it glides", || place().is_some_and(|x| x > start + 60));
}

#[test]
fn a_stroke_a_stamp_and_keeping_are_heard() {
    let desktop = Desktop::new();
    let speakers = Speakers::new(&desktop);
    let paint = Paint::blank(&desktop);
    let expect_sound =
        |what, action: &dyn Fn()| paint.wait_until(what, || speakers.peak_of(action) > 0.005);
    expect_sound("the pencil is heard", &|| {
        paint.stroke(&[(100, 100), (200, 150), (300, 100)])
    });
    paint.press("Carimbos");
    expect_sound("the stamp is heard", &|| paint.clicks(&[(400, 300)]));
    expect_sound("keeping is heard", &|| paint.keep());
}
