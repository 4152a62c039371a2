//! What the reader accepts and refuses.

use encoding_rs::WINDOWS_1252;

use super::*;

/// The level in `text`.
fn level(text: &str) -> Level {
    Level::read(text.as_bytes()).unwrap()
}

#[test]
fn the_version_1_sample_opens() {
    let sample = Level::read(include_bytes!("../../../../tests/samples/level-v1.txt")).unwrap();
    assert_eq!(sample.settings.title.get("en"), Some("Every Tile"));
    assert_eq!(sample.settings.title.get("pt_BR"), Some("Todas as peças"));
    assert_eq!(sample.settings.tip.get("pt_BR"), Some("Keep going right."));
    assert_eq!(sample.settings.bonus.as_deref(), Some("level-v1.txt"));
    assert_eq!((sample.size(), sample.blocks()), ((12, 6), 9));
    assert_eq!(sample.start, Position { x: 1, y: 2 });
    assert_eq!(sample.boxes, [Position { x: 10, y: 2 }]);
}

#[test]
fn every_way_of_saving_gives_the_same_level() {
    let clean = "; title: Nível\n WW\nS.CD\n";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{clean}");
    let forms: [Vec<u8>; 9] = [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', " \t\n\n").into(),
        clean.replace(" W", "\u{a0}W").into(),
        "  ; TITLE : Nível\n-ww-\n; note: a comment\ns.cd".into(),
        WINDOWS_1252.encode(clean).0.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ];
    for form in forms {
        assert_eq!(Level::read(&form), Ok(level(clean)), "{form:?}");
    }
}

#[test]
fn a_short_portuguese_title_is_read_from_an_ansi_file() {
    let titles = "Coração|Pé|Ilha é aqui|Nível 1|3º ano|2ºA|1ª fase|Maçã|Ímã|É|AÇÃO|“Gelo”";
    for title in titles.split('|') {
        let text = format!("; title: {title}\r\nSD\r\n");
        let read = Level::read(&WINDOWS_1252.encode(&text).0).unwrap();
        assert_eq!(read.settings.title.get("pt"), Some(title));
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_and_not_misread() {
    let fault = Level::read(b"S\0D\0").unwrap_err().fault;
    assert_eq!(fault, LevelFault::UnknownSymbol('\0'));
}

#[test]
fn a_bad_level_is_refused_with_its_line_column_and_cause() {
    let (wide, tall) = (
        format!("SD{}", ".".repeat(300)),
        format!("SD{}", "\n.".repeat(300)),
    );
    for (text, line, column, fault) in [
        ("; nothing", 1, 1, LevelFault::Empty),
        ("; a\r\n\r\nS?D", 3, 2, LevelFault::UnknownSymbol('?')),
        ("\n..D", 2, 1, LevelFault::NoStart),
        ("S..", 1, 1, LevelFault::NoFinish),
        ("SD\n.s", 2, 2, LevelFault::TooMany('S')),
        ("SDD", 1, 3, LevelFault::TooMany('D')),
        ("STTTD", 1, 4, LevelFault::TooMany('T')),
        ("SKKD", 1, 3, LevelFault::TooMany('K')),
        ("SQQD", 1, 3, LevelFault::TooMany('Q')),
        ("STD", 1, 2, LevelFault::LoneTeleport),
        ("S.LD", 1, 3, LevelFault::LockWithoutKey),
        (&wide, 1, 65, LevelFault::TooWide),
        (&tall, 65, 1, LevelFault::TooTall),
        (
            "S?D\n; format: 2",
            2,
            1,
            LevelFault::UnknownFormat("2".into()),
        ),
        (
            "; bonus: ../a.txt\nSQD",
            1,
            1,
            LevelFault::BonusOutsideFolder,
        ),
    ] {
        assert_eq!(
            Level::read(text.as_bytes()),
            Err(LevelError {
                line,
                column,
                fault
            })
        );
    }
}

#[test]
fn a_level_may_be_64_by_64() {
    let text = format!("SD{}{}", ".".repeat(62), "\n-".repeat(63));
    assert_eq!(level(&text).size(), (64, 64));
}

#[test]
fn a_title_falls_back_to_the_language_family_and_then_to_any() {
    let title = level("; title[pt]: Lago\n; title[de]: See\nSD")
        .settings
        .title;
    assert_eq!(
        (title.get("pt_BR"), title.get("en")),
        (Some("Lago"), Some("See"))
    );
}

#[test]
fn only_ice_within_open_reach_is_counted() {
    assert_eq!(level("QC.ISBD..W.").blocks(), 3);
    assert_eq!(level("STWT.D").blocks(), 2);
    assert_eq!(level("SI..D").blocks(), 3, "the only way out is no secret");
}
