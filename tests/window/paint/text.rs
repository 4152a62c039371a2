//! Texts at the lengths that people type.

use super::*;

#[test]
fn a_birthday_card_is_saved_as_the_screen_shows_it() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Azul");
    paint.press("Texto");
    paint.write(
        (60, 60),
        "Feliz aniversário, vovó Maria! Que o seu dia seja lindo, com bolo, festa e muito amor",
    );
    paint.press("Vermelho");
    paint.write((400, 250), "💚");
    paint.write((60, 400), "Um beijo da sua neta preferida");
    paint.press("Lápis");
    let saved = picture(&paint.save_as("cartão.png"));

    let [left, _, right, bottom] = box_of(&saved, BLUE);
    assert!(
        left < 70 && (800..960).contains(&right),
        "{left} to {right}"
    );
    assert!(bottom > 90, "the greeting has no second line");
    assert!(box_of(&saved, RED)[2] > 440);
    let [red, green, _] = saved.get_pixel(417, 250).0;
    assert!(green > 140 && green > red, "the heart is not green");
    let (x0, y0) = paint.at((0, 0));
    paint.wait_until("the screen is the same as the file", || {
        let screen = paint.screenshot();
        let shown = |x, y| screen.get_pixel(x + x0.cast_unsigned(), y + y0.cast_unsigned());
        saved
            .enumerate_pixels()
            .all(|(x, y, pixel)| is_near(shown(x, y).0, pixel.0))
    });
}

#[test]
fn a_text_that_would_pass_the_limit_is_refused_in_words_and_kept_as_it_was() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Texto");
    paint.clicks(&[(20, 20)]);
    paint.wait_for_text("Pronto");
    let words = "Oi vovo! ".repeat(2);
    paint.type_text(&words);
    let typed = || paint.find(Role::Entry, "Texto").text;
    for times in [2, 4, 8, 16, 32, 64] {
        paint.key("ctrl+a ctrl+c ctrl+End ctrl+v");
        paint.wait_until("the text has doubled", || typed() == words.repeat(times));
    }
    paint.wait_for_text("fora da página");
    paint.key("ctrl+a ctrl+c ctrl+End ctrl+v");
    paint.wait_for_text("cabem 2000 letras");
    assert_eq!(typed(), words.repeat(64));
}

#[test]
fn typing_goes_on_after_a_click_on_the_size_or_a_colour() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Texto");
    paint.clicks(&[(100, 100)]);
    paint.wait_for_text("Pronto");
    paint.type_text("um");
    let size = paint.find(Role::Entry, "Tamanho").rect;
    paint.click_at(size.at(size.width - 8, size.height / 2));
    paint.type_text(" dois");
    paint.press("Verde");
    paint.type_text(" tres");
    paint.wait_for_text("um dois tres");
    assert_eq!(paint.find(Role::Entry, "Tamanho").text, "30");
}

#[test]
fn the_size_buttons_stay_under_the_pointer_while_the_text_grows() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Texto");
    paint.clicks(&[(700, 60)]);
    paint.wait_for_text("Pronto");
    paint.type_text("Feliz aniversario, vovo Maria, te amo muito");
    paint.wait_for_text("muito");
    let size = paint.find(Role::Entry, "Tamanho").rect;
    for wanted in (30..=44).step_by(2).map(|size| size.to_string()) {
        paint.click_at(size.at(size.width - 8, size.height / 2));
        paint.wait_until(&format!("the size is {wanted}"), || {
            paint.find(Role::Entry, "Tamanho").text == wanted
        });
    }
}

#[test]
fn words_typed_ahead_of_the_program_or_after_a_second_enter_are_all_kept() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Texto");
    let (x, y) = paint.at((100, 100));
    paint.send_while_stopped(&format!(
        "mousemove {x} {y} click 1 key o i Return Return space v o"
    ));
    paint.wait_for_text("oi vo");
}

#[test]
fn the_letter_button_shows_the_letter_that_it_makes() {
    let paint = Paint::blank(&Desktop::new());
    let button = paint.find(Role::Button, "Primeira letra do seu nome").rect;
    let pink_pixels = || {
        let screen = paint.screenshot();
        let is_on_button = |x: i32, y: i32| {
            (0..button.width).contains(&(x - button.x))
                && (0..button.height).contains(&(y - button.y))
        };
        let pink = screen
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel.0 == [0xff, 0x9e, 0xc4]);
        pink.filter(|&(x, y, _)| is_on_button(x.cast_signed(), y.cast_signed()))
            .count()
    };
    for (letter, pixels) in [("I", 10..110), ("M", 150..400)] {
        paint.menu(&["Formas", "Mudar a letra do nome…"]);
        paint.fill("Letra", letter);
        paint.key("Return");
        paint.wait_until(&format!("the button shows {letter}"), || {
            pixels.contains(&pink_pixels())
        });
    }
}

#[test]
fn the_pointer_and_the_keys_move_the_caret_and_select_on_the_page() {
    let paint = Paint::blank(&Desktop::new());
    let expect_words =
        |words: &str| paint.wait_until(words, || paint.find(Role::Entry, "Texto").text == words);
    paint.press("Texto");
    paint.stroke(&[(100, 200), (200, 250), (240, 300)]);
    paint.wait_for_text("Pronto");
    paint.type_text("vovó gosta muito");
    // The box has room for one word on each line.
    paint.key("Up Home");
    paint.type_text("A");
    expect_words("vovó Agosta muito");
    paint.clicks(&[(101, 217)]);
    paint.type_text("O");
    expect_words("Ovovó Agosta muito");
    paint.double_click_at(paint.at((140, 250)));
    paint.type_text("ri");
    expect_words("Ovovó ri muito");
    paint.stroke(&[(101, 217), (170, 217), (235, 217)]);
    paint.type_text("Eu ");
    paint.wait_until("the first line is replaced", || {
        paint.find(Role::Entry, "Texto").text.replace("  ", " ") == "Eu muito"
    });
}

#[test]
fn a_text_is_centred_in_its_box_and_breaks_anew_when_the_handle_is_pulled() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Vermelho");
    paint.press("Texto");
    paint.stroke(&[(100, 200), (200, 250), (300, 300)]);
    paint.wait_for_text("Pronto");
    paint.type_text("HHH HHH HHH HHH");
    paint.press("Centralizar");
    paint.press("Negrito");
    paint.stroke(&[(306, 234), (500, 234), (700, 234)]);
    let [left, top, right, bottom] = box_of(&picture(&paint.save_as("faixa.png")), RED);
    assert!(
        (left + right).abs_diff(800) < 6 && bottom - top < 28,
        "{left} {top} {right} {bottom}"
    );
}

#[test]
fn words_typed_after_enter_go_on_a_second_line_of_the_same_text() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Texto");
    paint.write((100, 100), "Ligue para");
    paint.type_text("A tia Ana");
    paint.wait_for_text("Ligue para\nA tia Ana");
}

#[test]
fn typing_goes_on_after_a_font_is_chosen_or_the_list_is_left() {
    let paint = Paint::blank(&Desktop::new());
    paint.press("Texto");
    paint.clicks(&[(100, 100)]);
    paint.wait_for_text("Pronto");
    for (picks, words) in [(false, "um"), (true, "umum")] {
        paint.click(Role::Any, "Fonte");
        paint.wait_for_text("DejaVu Serif");
        if picks {
            paint.click(Role::Label, "DejaVu Serif");
        } else {
            paint.key("Escape");
        }
        paint.wait_until("the words have the keyboard", || {
            paint.find(Role::Entry, "Texto").focused
        });
        paint.type_text("um");
        paint.wait_until(words, || paint.find(Role::Entry, "Texto").text == words);
    }
}
