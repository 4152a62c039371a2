//! A teacher's lesson in geometry, from the blank page to the PDF with its key.

use super::*;

/// An upright A4 in pixels, where its axes cross, and how many pixels make a centimetre.
const A4: (i32, i32) = (2480, 3508);
const ORIGIN: (f64, f64) = (1240.0, 1866.2);
const CENTIMETRE: f64 = 300.0 / 2.54;

/// The page's point that has these coordinates.
fn point(x: f64, y: f64) -> Point {
    (
        (ORIGIN.0 + x * CENTIMETRE) as i32,
        (ORIGIN.1 - y * CENTIMETRE) as i32,
    )
}

impl Paint {
    /// The window on a Cartesian A4 with this `title`, and the triangle of the lesson.
    fn with_triangle(desktop: &Desktop, title: &str) -> Self {
        let paint = Self::blank(desktop);
        paint.menu(&["Arquivo", "Página quadriculada ou cartesiana…"]);
        paint.wait_for_text("Aplicar");
        paint.type_text(title);
        paint.apply();
        paint.press("Figura por coordenadas");
        paint.wait_for_text("Aplicar");
        for vertex in ["(1, 1)", "(4, 1)", "(1, 5)"] {
            paint.type_text(vertex);
            paint.key("Return");
        }
        paint.apply();
        paint.wait_for_text("Área 6 cm²");
        paint
    }

    /// Applies the open card.
    fn apply(&self) {
        self.key("Return");
        self.wait_for_no_text("Aplicar");
    }

    /// Shows all of the A4, and takes its coordinates.
    fn fit_a4(&self) {
        self.key("ctrl+0");
        self.take_page(A4);
    }

    /// Exports the sheet with its key as `name`, and gives the file's path.
    fn export_with_key(&self, name: &str) -> PathBuf {
        self.press("Exportar com gabarito");
        self.choose_file(&self.home.join(name));
        self.wait_for_text(&format!("“{name}” foi exportado"));
        self.home.join(name)
    }
}

/// The words on each page of the PDF at `path`, with a line for each caption.
fn pages_of_pdf(path: &Path) -> Vec<String> {
    let words = Command::new("pdftotext")
        .arg("-raw")
        .arg(path)
        .arg("-")
        .output();
    let words = String::from_utf8(words.unwrap().stdout).unwrap();
    words.split_terminator('\x0c').map(str::to_owned).collect()
}

/// How long BC is on the first page of the PDF at `path`, in centimetres, as Poppler reads its outline.
fn length_of_bc(path: &Path) -> f64 {
    let svg = Command::new("pdftocairo")
        .args(["-svg", "-noshrink", "-l", "1"])
        .arg(path)
        .arg("-")
        .output();
    let svg = String::from_utf8(svg.unwrap().stdout).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let triangles = document.descendants().filter_map(|node| {
        let (corners, _) = node.attribute("d")?.split_once('Z')?;
        <[f64; 6]>::try_from(Vec::from_iter(corners.split(' ').flat_map(str::parse))).ok()
    });
    // The other triangles are the tips of the axes.
    let sides = triangles.map(|[_, _, bx, by, cx, cy]| (bx - cx).hypot(by - cy));
    sides.fold(0.0, f64::max) / 72.0 * 2.54
}

#[test]
fn a_teacher_makes_a_worksheet_of_three_transformations_with_its_key() {
    let desktop = Desktop::new();
    let paint = Paint::with_triangle(&desktop, "Transformações no plano");
    paint.press("Marcar nomes, lados e ângulos");
    paint.press("Comprimentos");
    paint.press("Ângulos");
    paint.apply();
    paint.press("Reflexão");
    paint.press("Manter o original");
    paint.press("A imagem é uma resposta");
    paint.apply();
    paint.press("Rotação");
    paint.wait_for_text("Aplicar");
    paint.type_text("90");
    paint.press("Em torno de um vértice ou ponto");
    paint.type_text("(0, -1)");
    paint.wait_for_text("Centro (−3,33; 1)");
    paint.apply();
    paint.press("Escala");
    paint.wait_for_text("Fator");
    paint.type_text("1,5");
    paint.apply();
    paint.press("Polígono regular");
    paint.wait_for_text("Aplicar");
    paint.type_text("8\t2 cm");
    paint.apply();
    paint.wait_for_text("Perímetro 16 cm");
    let pdf = paint.export_with_key("aula.pdf");
    paint.save_as("aula.recreio");
    let presses = paint.presses.get();

    let [sheet, key] = &pages_of_pdf(&pdf)[..] else {
        unreachable!("not two pages");
    };
    for words in [
        "Transformações no plano",
        "3 cm",
        "4 cm",
        "5 cm",
        "53,1°",
        "36,9°",
        "−12",
    ] {
        assert!(sheet.contains(words) && key.contains(words), "{words}");
    }
    for words in ["GABARITO", "A′", "B″", "C‴", "7,5 cm"] {
        assert!(!sheet.contains(words) && key.contains(words), "{words}");
    }
    let length = length_of_bc(&pdf);
    assert!((length - 5.0).abs() < 0.001, "{length}");
    let (width, height) = page_of_pdf(&pdf, 254).dimensions();
    assert!(width.abs_diff(2100) <= 1 && height.abs_diff(2970) <= 1);
    assert_eq!(presses, 16);

    paint.close();
    paint.wait_for_exit();
    let app = desktop.launch(&["aula.recreio"]);
    app.wait_for_text("6 formas");
    let paint = Paint::on(&desktop, app, A4);
    paint.fit_a4();
    paint.press("Esconder as respostas");
    paint.wait_for_text("3 formas");
    paint.clicks(&[point(2.5, 1.0)]);
    paint.stroke(&[point(4.0, 1.0), point(4.5, 1.0), point(5.1, 0.9)]);
    paint.wait_for_text("Área 8 cm²");
    let pages = pages_of_pdf(&paint.export_with_key("outra.pdf"));
    assert!(
        pages[0].contains("5,66 cm") && pages[0].contains("45°") && !pages[0].contains("53,1°")
    );
    assert!(pages[1].contains("C‴"));
}

#[test]
fn a_mirror_is_picked_with_the_keyboards_cross() {
    let paint = Paint::with_triangle(&Desktop::new(), "");
    paint.fit_a4();
    paint.press("Reflexão");
    paint.press("Mostrar a matriz");
    paint.wait_until("the canvas has the keyboard", || {
        let has_it = paint.find(Role::Any, "Área de desenho").focused;
        if !has_it {
            paint.key("Tab");
        }
        has_it
    });
    paint.move_to(paint.at(point(1.0, 3.0)));
    paint.key("space space");
    paint.find(Role::Any, "−1 0 2; 0 1 0; 0 0 1");
}

#[test]
fn a_mirror_and_a_pivot_are_clicked_on_the_page_and_the_card_shows_the_matrix() {
    let paint = Paint::with_triangle(&Desktop::new(), "");
    paint.fit_a4();
    paint.press("Reflexão");
    paint.press("Mostrar a matriz");
    paint.clicks(&[point(1.0, 3.0)]);
    paint.find(Role::Any, "−1 0 2; 0 1 0; 0 0 1");
    paint.apply();
    paint.wait_for_text("Centro (0; 2,33)");
    paint.press("Rotação");
    paint.fill("Ângulo", "180°");
    paint.press("Em torno de um vértice ou ponto");
    paint.clicks(&[point(1.0, 5.0)]);
    paint.find(Role::Any, "−1 0 2; 0 −1 10; 0 0 1");
    paint.apply();
    paint.transform("Translação…", &[("Tx", "1/2"), ("Ty", "-20 mm")]);
    paint.wait_for_text("Centro (2,5; 5,67)");
}

#[test]
fn a_double_click_lists_the_vertices_and_a_line_more_adds_one() {
    let paint = Paint::with_triangle(&Desktop::new(), "");
    paint.fit_a4();
    paint.double_click_at(paint.at(point(2.5, 1.0)));
    paint.wait_for_text("C (1, 5)");
    paint.type_text("-1/2; 3");
    paint.key("Return");
    paint.apply();
    paint.wait_for_text("Área 9 cm²");
}

#[test]
fn an_impossible_number_is_refused_in_its_card_with_the_reason() {
    let paint = Paint::with_triangle(&Desktop::new(), "");
    paint.press("Reflexão");
    paint.press("Na reta por dois pontos");
    paint.type_text("A\t(1; 1)");
    paint.wait_for_text("Dois pontos são iguais");
    paint.press("Polígono regular");
    paint.fill("Número de lados", "2");
    paint.wait_for_text("de 3 a 10000");
    paint.key("Return Escape");
    paint.wait_for_text("1 forma");
}

#[test]
fn marks_show_on_the_screen_and_one_that_is_an_answer_hides_with_the_switch() {
    let paint = Paint::with_triangle(&Desktop::new(), "");
    let is_red = |pixel: &image::Rgb<u8>| pixel.0[0] > 170 && pixel.0[1] < 110 && pixel.0[2] < 110;
    let canvas = paint.find(Role::Any, "Área de desenho").rect;
    let has_red = || {
        let (x, y) = canvas.at(0, 0);
        let seen = image::imageops::crop_imm(
            &paint.screenshot(),
            x as u32,
            y as u32,
            canvas.width as u32,
            canvas.height as u32,
        )
        .to_image();
        seen.pixels().any(is_red)
    };
    paint.press("Marcar nomes, lados e ângulos");
    paint.press("Resposta: Comprimentos");
    paint.apply();
    paint.key("Escape");
    paint.wait_until("the lengths are red", has_red);
    paint.press("Esconder as respostas");
    paint.wait_until("they are gone", || !has_red());
}

#[test]
fn a_picture_of_a_worksheet_is_an_export_and_leaves_it_unsaved() {
    let paint = Paint::with_triangle(&Desktop::new(), "");
    paint.press("Isto é uma resposta");
    paint.press("Esconder as respostas");
    let path = paint.save_as("folha.png");
    paint.wait_for_text("foi exportado");
    let page = picture(&path);
    assert!(
        !page
            .pixels()
            .any(|pixel| is_near(pixel.0, [0xc0, 0x1c, 0x28]))
    );
    paint.expect_unsaved(true);
}

#[test]
fn a_card_that_was_only_opened_changes_nothing_and_enter_applies_from_a_tick_box() {
    let paint = Paint::with_triangle(&Desktop::new(), "");
    paint.press("Reflexão");
    paint.wait_for_text("Centro (−2; 2,33)");
    paint.press("Rotação");
    paint.wait_for_text("Centro (2; 2,33)");
    paint.type_text("180");
    paint.key("Tab Down Tab");
    paint.apply();
    paint.wait_for_text("Centro (−2; −2,33)");
}
