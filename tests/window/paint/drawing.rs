//! Drawing, transforming and erasing.

use super::*;

#[test]
fn a_polygon_and_a_turned_and_rubbed_house_come_back_from_bmp_and_jpg() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.menu(&["Formas", "Formas Básicas", "Polígono"]);
    paint.press("Fundo");
    paint.press("Vermelho");
    paint.clicks(&[(50, 50), (250, 50), (250, 150)]);
    paint.double_click_at(paint.at((50, 250)));
    paint.wait_for_text("Área 30000");

    paint.menu(&["Formas", "Formas Avançadas", "Casa"]);
    paint.press("Amarelo");
    // The roof's peak, above the middle, ends up left of the centre of mass.
    let (peak, turned_peak, rubbed) = ((480, 185), (392, 272), (550, 325));
    paint.expect(peak, YELLOW);
    paint.expect(turned_peak, WHITE);
    paint.transform("Rotação…", &[("Ângulo", "90")]);
    paint.menu(&["Ferramentas", "Borracha"]);
    paint.expect(rubbed, YELLOW);
    paint.stroke(&[(550, 300), (550, 400)]);

    let expected = [
        ((100, 100), RED),
        ((150, 50), BLACK),
        ((200, 230), WHITE),
        (peak, WHITE),
        (turned_peak, YELLOW),
        (rubbed, WHITE),
        ((550, 215), YELLOW),
    ];
    for (name, signature) in [("casa.bmp", &b"BM"[..]), ("casa.jpg", b"\xff\xd8")] {
        let path = paint.save_as(name);
        assert!(fs::read(&path).unwrap().starts_with(signature));
        assert_colours(&picture(&path), &expected);
    }
    for name in ["casa.bmp", "casa.jpg"] {
        paint.menu(&["Arquivo", "Novo"]);
        paint.press("Página em branco");
        // The chooser is white too, and stays for the length of a double click.
        paint.wait_until("the page is new", || {
            paint.title().starts_with("Sem título")
        });
        paint.let_it_have_its_turn();
        paint.expect((100, 100), WHITE);
        paint.menu(&["Arquivo", "Abrir…"]);
        paint.choose_file(&desktop.home().join(name));
        expected
            .iter()
            .for_each(|&(point, colour)| paint.expect(point, colour));
    }
}

#[test]
fn a_transformation_asks_for_a_selection_previews_and_refuses_zero() {
    let paint = Paint::blank(&Desktop::new());
    paint.menu(&["Transformações", "Translação…"]);
    paint.wait_for_text("Primeiro clique numa forma");
    paint.press("Retângulo");
    paint.clicks(&[(100, 100), (200, 160)]);
    paint.menu(&["Transformações", "Escala…"]);
    for (typed, answer) in [
        ("0", "não pode ser zero"),
        ("dois", "Digite um número"),
        ("200%", "200 × 60"),
        ("1/2", "50 × 60"),
        ("1,5", "150 × 60"),
    ] {
        paint.fill("Sx", typed);
        paint.wait_for_text(answer);
        assert_eq!(
            paint.find(Role::Button, "Aplicar").sensitive,
            answer.contains('×')
        );
    }
    paint.type_text(&"0".repeat(40));
    paint.wait_for_text("40 letras");
    paint.expect((75, 120), BLACK);
    paint.key("Escape");
    paint.wait_for_text("100 × 60");
    paint.transform("Translação…", &[("Tx", "10.5"), ("Ty", "-30")]);
    paint.wait_for_text("Centro (160,5; 100)");
    paint.key("ctrl+z");
    paint.wait_for_text("Centro (150; 130)");
    paint.key("ctrl+y");
    paint.wait_for_text("Centro (160,5; 100)");
}

#[test]
fn scales_of_a_billion_and_a_billionth_are_drawn_and_undone() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Triângulo");
    paint.press("Fundo");
    paint.press("Vermelho");
    paint.transform("Escala…", &[("Sx", "1e9"), ("Sy", "1e9")]);
    paint.expect((20, 20), RED);
    for _ in 0..2 {
        paint.transform("Escala…", &[("Sx", "1e-9"), ("Sy", "1e-9")]);
    }
    paint.expect((480, 330), WHITE);
    paint.key("ctrl+z");
    paint.expect((480, 330), RED);
    paint.expect((20, 20), WHITE);
}

#[test]
fn keys_typed_in_a_field_do_nothing_to_the_drawing() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Retângulo");
    paint.stroke(&[(100, 100), (200, 160)]);
    for (keys, field) in [("ctrl+r", "Ângulo"), ("", "Espessura")] {
        match keys {
            "" => paint.click_at(paint.find(Role::Entry, field).rect.at(8, 8)),
            _ => paint.key(keys),
        }
        paint.find(Role::Entry, field);
        paint.key("r n q End Delete Delete Escape");
    }
    paint.press("Texto");
    paint.clicks(&[(400, 100)]);
    paint.wait_for_text("Pronto");
    paint.key("r n q Delete Delete");
    paint.wait_for_text("rnq");
    paint.key("Escape");
    paint.wait_for_text("1 forma");
    paint.wait_until("the rectangle is there", || {
        paint.pixel(paint.at((100, 130))) != WHITE
    });
    assert!(paint.find(Role::Tab, "Desenho").checked);
}

#[test]
fn its_shortcuts_are_still_while_another_page_shows() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Carro");
    paint.click(Role::Tab, "Batalha");
    paint.wait_for_no_text("Arquivo");
    paint.key("Delete ctrl+z");
    paint.click(Role::Tab, "Desenho");
    paint.wait_for_text("Perímetro");
    assert!(!paint.find(Role::Button, "Refazer").sensitive);
}

#[test]
fn a_shape_is_drawn_selected_and_moved_by_keyboard_alone() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Retângulo");
    paint.key("space space Right Right Right Right Down Down space");
    paint.wait_for_text("40 × 20");
    paint.key("Escape Page_Up");
    let centre = || {
        paint
            .texts()
            .into_iter()
            .find(|text| text.starts_with("Centro"))
    };
    let before = paint.wait_for("the measures", centre);
    paint.key("shift+Left");
    paint.wait_until("it has moved", || centre().is_some_and(|now| now != before));
    paint.key("Delete");
    paint.wait_for_text("0 formas");
}

#[test]
fn a_text_stays_editable_and_the_eyedropper_takes_a_colour() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Vermelho");
    paint.press("Texto");
    paint.write((100, 100), "██");
    paint.press("Selecionar");
    paint.double_click_at(paint.at((115, 100)));
    paint.wait_for_text("██");
    paint.key("End");
    paint.type_text("██");
    paint.expect((165, 100), RED);
    paint.key("Return");

    paint.press("Lápis");
    paint.press("Amarelo");
    paint.press("Conta-gotas");
    paint.clicks(&[(165, 100)]);
    paint.stroke(&[(100, 300), (200, 300)]);
    paint.expect((150, 300), RED);
}

#[test]
fn the_initial_can_be_changed_and_is_remembered() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.menu(&["Formas", "Mudar a letra do nome…"]);
    paint.fill("Letra", "ç");
    paint.key("Return");
    let measures = |paint: &Paint| {
        paint.wait_for("measures", || {
            paint
                .texts()
                .into_iter()
                .find(|text| text.starts_with("Centro"))
        })
    };
    let first = measures(&paint);
    let settings = desktop.home().join(".config/recreio/settings.json");
    paint.wait_until("it is stored", || {
        fs::read_to_string(&settings).is_ok_and(|text| text.contains('Ç'))
    });

    let other = Paint::blank(&desktop);
    other.menu(&["Formas", "Formas Avançadas", "Primeira letra do seu nome"]);
    assert_eq!(measures(&other), first);
}

#[test]
fn the_about_menu_names_the_version_and_sets_the_next_language() {
    let desktop = Desktop::new();
    let paint = Paint::blank(&desktop);
    paint.menu(&["Sobre", "Idioma", "English"]);
    paint.wait_for_text("na próxima vez");
    paint.click(Role::Button, "OK");
    paint.menu(&["Sobre", "Sobre o Recreio"]);
    paint.wait_for_text(env!("CARGO_PKG_VERSION"));
    paint.wait_for_text("Colaboradores do Recreio");
    desktop.launch(&[]).find(Role::Tab, "Paint");
}

#[test]
fn the_context_menu_gives_the_keyboard_back_when_it_is_closed_on_an_inner_page() {
    let paint = Paint::blank(&Desktop::new());
    paint.clicks(&[(100, 100)]);
    paint.key("shift+F10");
    paint.menu(&["Organizar"]);
    paint.wait_for_text("Desagrupar");
    paint.key("Up Escape");
    paint.wait_for_no_text("Desagrupar");
    paint.key("ctrl+z");
    paint.wait_for_text("0 formas");
}
