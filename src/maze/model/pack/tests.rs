//! Reading, building and keeping packs.

use super::*;

const SAMPLE: &str = include_str!("../../../../tests/samples/pack-v1.gelo");

/// The pack of this `name` and these `maps`.
fn pack(name: &str, maps: &[&str]) -> PackText {
    let levels: String = maps.iter().map(|map| format!("[level]\n{map}\n")).collect();
    PackText::read(format!("; name: {name}\n{levels}").as_bytes()).unwrap()
}

#[test]
fn a_pack_of_version_1_opens_with_its_bonus_level_and_is_written_as_it_was() {
    let pack = PackText::read(SAMPLE.as_bytes()).unwrap();
    assert_eq!(
        (pack.name.as_str(), pack.entries.len()),
        ("Lição de gelo", 3)
    );
    assert_eq!(pack.entries[2].read().unwrap().bonus.unwrap().blocks(), 3);
    assert_eq!(pack.write(), SAMPLE);
}

#[test]
fn a_pack_reads_the_same_however_an_editor_saved_it() {
    let utf16 = format!("\u{feff}{SAMPLE}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let forms: [Vec<u8>; 6] = [
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        format!("\u{feff}{SAMPLE}").into(),
        SAMPLE.replace("[level]", " [Level]  ").trim_end().into(),
        encoding_rs::WINDOWS_1252.encode(SAMPLE).0.into(),
        utf16,
    ];
    for bytes in forms {
        assert_eq!(PackText::read(&bytes).unwrap().write(), SAMPLE);
    }
}

#[test]
fn a_bad_level_is_placed_by_its_line_in_the_whole_file() {
    let pack = pack("A", &["SD", "; title: Oops\nS?D"]);
    let error = pack.entries[1].read().unwrap_err();
    assert_eq!((error.line, error.column), (6, 2));
}

#[test]
fn what_is_no_pack_or_past_the_limit_is_refused() {
    for (text, fault) in [
        (String::new(), PackFault::NotAPack),
        ("SD\n[level]\nSD".into(), PackFault::NotAPack),
        (
            "; pack format: 2".into(),
            PackFault::UnknownFormat("2".into()),
        ),
        (
            "[level]\nSD\n".repeat(MAX_PACK_LEVELS + 1),
            PackFault::TooManyLevels,
        ),
    ] {
        assert_eq!(PackText::read(text.as_bytes()), Err(fault));
    }
}

#[test]
fn a_pack_replaces_another_only_with_two_of_name_place_and_a_level_in_common() {
    for (name, origin, map, is_same) in [
        ("week  1", "a", "SCD", true),
        ("Week 1", "b", "SD", true),
        ("Week 2", "a", "SD", true),
        ("Week 1", "b", "SCD", false),
        ("Week 2", "a", "SCD", false),
        ("Week 2", "b", "SD", false),
    ] {
        let mut library = Library::default();
        let first = library.add(&pack("Week 1", &["SD"]), "a".into());
        let second = library.add(&pack(name, &[map]), origin.into());
        assert_eq!(first == second, is_same, "{name} {origin} {map}");
        let packs = library.packs();
        assert_eq!(packs.len(), if is_same { 1 } else { 2 });
        assert!(is_same || packs[0].name != packs[1].name);
    }
}

#[test]
fn a_full_library_takes_new_versions_and_a_removed_pack_comes_back_as_itself() {
    let mut library = Library::default();
    let add = |library: &mut Library, number: usize| {
        library.add(&pack(&number.to_string(), &["SD"]), number.to_string())
    };
    let ids = Vec::from_iter((0..MAX_PACKS).map(|number| add(&mut library, number).unwrap()));
    assert_eq!(add(&mut library, MAX_PACKS), Err(LibraryFull));
    assert_eq!(add(&mut library, 3), Ok(ids[3]));
    library.remove(ids[5]);
    assert_eq!(add(&mut library, 5), Ok(ids[5]));
}

#[test]
fn a_draft_keeps_its_order_its_bad_levels_and_a_replaced_levels_bonus_and_undoes_it_all() {
    let mut draft = PackDraft::new(pack("A", &["QSD\n[bonus]\nSCD", "S?D"]));
    let (before, first) = (draft.text(), draft.entries()[0].id);
    draft.add(pack("", &["S.D"]).entries).unwrap();
    draft.swap(0, 2);
    draft
        .replace(first, pack("", &["QS.D"]).entries.remove(0))
        .unwrap();
    draft.set_name("B\n[level]");
    assert_eq!(
        draft.text(),
        pack("B\u{fffd}[level]", &["S.D", "S?D", "QS.D\n[bonus]\nSCD"]).write()
    );
    draft.remove(1);
    while draft.can_undo() {
        draft.undo();
    }
    assert_eq!(draft.text(), before);
}

#[test]
fn a_draft_never_grows_past_what_can_be_opened() {
    let mut draft = PackDraft::new(pack("A", &["SD"; MAX_PACK_LEVELS]));
    assert_eq!(
        draft.add(pack("", &["SD"]).entries),
        Err(PackFault::TooManyLevels)
    );
    let long = pack("", &[&format!(";{}\nSD", "a".repeat(MAX_PACK_BYTES))])
        .entries
        .remove(0);
    assert_eq!(
        draft.replace(draft.entries()[0].id, long),
        Err(PackFault::TooLarge)
    );
    assert!(!draft.can_undo());
}
