//! The template and the catalogues keep in step with the source.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use crate::data;
use crate::files::{File, assert_none, read_all};
use crate::messages::{Message, Messages};

const TEMPLATE: &str = "po/recreio.pot";

/// A message with its translation, in one form or in singular and plural.
type Entry = (Message, Vec<String>);

/// Each language's code and entries. Portuguese is always among them.
fn catalogues() -> BTreeMap<String, Vec<Entry>> {
    let read = |file: File| {
        let code = file.path.file_stem().unwrap().display().to_string();
        let catalogue = polib::po_file::parse(&file.path).unwrap();
        (code, catalogue.messages().map(entry).collect())
    };
    let catalogues = BTreeMap::from_iter(read_all("po", "po").into_iter().map(read));
    assert!(catalogues.contains_key("pt_BR"));
    catalogues
}

/// The entry for a `stored` message. A fuzzy translation counts as none.
fn entry(stored: &dyn polib::message::MessageView) -> Entry {
    let message = Message {
        context: stored.msgctxt().into(),
        text: stored.msgid().into(),
        plural: stored.msgid_plural().unwrap_or_default().into(),
    };
    let forms = match stored.msgstr() {
        _ if stored.is_fuzzy() => Vec::new(),
        Ok(only) => vec![only.into()],
        Err(_) => stored.msgstr_plural().unwrap().clone(),
    };
    (message, forms)
}

/// The names in braces in `text`.
fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{')
        .skip(1)
        .filter_map(|piece| Some(piece.split_once('}')?.0))
        .collect()
}

/// What is wrong with `forms` as the translation of `message`.
fn flaw(message: &Message, forms: &[String]) -> Option<&'static str> {
    let (singular, plural) = (placeholders(&message.text), placeholders(&message.plural));
    let fits = match (forms, message.plural.is_empty()) {
        _ if forms.iter().any(|form| form.trim().is_empty()) => return Some("empty"),
        ([only], true) => placeholders(only) == singular,
        // One language may spell out "one" where the other shows the number.
        ([one, many], false) => {
            placeholders(many) == plural && [singular, plural].contains(&placeholders(one))
        }
        _ => return Some("empty"),
    };
    (!fits).then_some("different placeholders")
}

/// Everything that keeps `catalogue` from translating just the `used` messages.
fn faults(used: &Messages, catalogue: &[Entry]) -> Vec<String> {
    let mut faults = Vec::new();
    // gettext finds a message by its context and singular alone.
    let mut first_seen = BTreeMap::new();
    for entry @ (message, forms) in catalogue {
        let first = *first_seen
            .entry((&message.context, &message.text))
            .or_insert(entry);
        let kinds = [
            flaw(message, forms),
            (!used.files.contains_key(message)).then_some("unused"),
            (first != entry).then_some("conflicting"),
        ];
        faults.extend(
            kinds
                .iter()
                .flatten()
                .map(|kind| format!("{kind}: {message:?}")),
        );
    }
    for (message, files) in &used.files {
        if !catalogue.iter().any(|(known, _)| known == message) {
            faults.push(format!("missing: {message:?} of {files:?}"));
        }
    }
    faults
}

/// The messages of a made-up Rust file.
fn messages_in(code: &str) -> Messages {
    let file = File::made_up("a.rs", code);
    let mut messages = Messages::default();
    messages.add_code(&file, file.tokens());
    messages
}

#[test]
fn gettext_is_only_given_literals() {
    assert_none(Messages::of_project().unreadable);
}

#[test]
fn each_catalogue_has_every_message_and_no_other() {
    let used = Messages::of_project();
    for catalogue in catalogues().values() {
        assert_none(faults(&used, catalogue));
    }
}

#[test]
fn the_desktop_files_hold_the_translations_of_the_catalogues() {
    for (code, catalogue) in catalogues() {
        let translate = |text: String| {
            let is_it = |(known, _): &&Entry| known.text == text && known.context.is_empty();
            catalogue.iter().find(is_it).unwrap().1.concat()
        };
        for file in data::files() {
            let expected = BTreeSet::from_iter(data::texts(&file, None).into_iter().map(translate));
            let found = BTreeSet::from_iter(data::texts(&file, Some(&code)));
            assert!(!expected.is_empty());
            assert_eq!(found, expected, "run scripts/update-translations");
        }
    }
}

#[test]
fn the_template_is_up_to_date() {
    let template = Messages::of_project().template();
    if env::var_os("UPDATE_TEMPLATE").is_some() {
        fs::write(TEMPLATE, &template).unwrap();
    }
    let is_current = fs::read_to_string(TEMPLATE).is_ok_and(|stored| stored == template);
    assert!(
        is_current,
        "{TEMPLATE} is out of date: run scripts/update-translations"
    );
}

#[test]
fn messages_are_found_in_macros_attributes_and_layouts() {
    let mut messages = messages_in(
        r#"use i18n::{gettext, ngettext};
        #[arg(help = gettext("a \"b\""))]
        fn f() { vec![ngettext("c", "d", n), pgettext("e", "f"), gettext(x), y.map(gettext)] }"#,
    );
    let layout = r#"<a><b translatable="yes" context="g">h &amp; i</b><b>j</b></a>"#;
    messages.add_layout(&File::made_up("a.ui", layout));
    assert_eq!((messages.files.len(), messages.unreadable.len()), (4, 2));
    for entry in [
        "#: a.rs\nmsgid \"a \\\"b\\\"\"\nmsgstr \"\"\n",
        "msgid \"c\"\nmsgid_plural \"d\"\nmsgstr[0]",
        "msgctxt \"e\"\nmsgid \"f\"\n",
        "#: a.ui\nmsgctxt \"g\"\nmsgid \"h & i\"\n",
    ] {
        assert!(messages.template().contains(entry), "{entry}");
    }
}

#[test]
fn each_kind_of_bad_translation_is_caught() {
    let used = messages_in(r#"gettext("Hi {name}")"#);
    let good = ("Hi {name}", "Oi {name}");
    for (catalogue, caught) in [
        (vec![good, good], None),
        (vec![], Some("missing")),
        (vec![("Hi {name}", "")], Some("empty")),
        (
            vec![("Hi {name}", "Oi {nome}")],
            Some("different placeholders"),
        ),
        (vec![good, ("Bye", "Tchau")], Some("unused")),
        (vec![good, ("Hi {name}", "Olá {name}")], Some("conflicting")),
    ] {
        let entry = |(text, form): (&str, &str)| {
            (
                Message {
                    text: text.into(),
                    ..Message::default()
                },
                vec![form.into()],
            )
        };
        let faults = faults(&used, &Vec::from_iter(catalogue.into_iter().map(entry)));
        let kinds = faults.iter().filter_map(|fault| fault.split(':').next());
        assert_eq!(Vec::from_iter(kinds), Vec::from_iter(caught));
    }
}
