//! Chooses the language and hands the embedded translations to gettext.

use std::env;
use std::fs;
use std::path::PathBuf;

use gettextrs::LocaleCategory;
pub(crate) use gettextrs::{gettext, ngettext, pgettext};
use gtk::glib;
use serde::{Deserialize, Serialize};

use crate::base::{environment, folders, storage};

const DOMAIN: &str = "recreio";

/// A language that Recreio speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub(crate) enum Language {
    #[serde(rename = "pt_BR")]
    #[value(name = "pt_BR")]
    Portuguese,
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
}

impl Language {
    /// The name that gettext and `--lang` know it by.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Portuguese => "pt_BR",
            Self::English => "en",
        }
    }

    /// Its name in itself, by which anyone can find theirs.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::Portuguese => "Português",
            Self::English => "English",
        }
    }

    /// Its compiled translations. The source is in English, which needs none.
    fn catalogue(self) -> Option<&'static [u8]> {
        match self {
            Self::Portuguese => Some(include_bytes!(concat!(env!("OUT_DIR"), "/pt_BR.mo"))),
            Self::English => None,
        }
    }

    /// The language that [`init`] set up.
    pub(crate) fn current() -> Self {
        Self::of_desktop().unwrap_or(Self::English)
    }

    /// The desktop's language, or `None` when it sets none.
    pub(crate) fn of_desktop() -> Option<Self> {
        Self::of_locale(glib::language_names().first()?)
    }

    /// The language for a locale name such as `pt_PT.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['_', '-', '.', '@', ':']).next() {
            None | Some("" | "C" | "POSIX") => None,
            Some("pt") => Some(Self::Portuguese),
            Some(_) => Some(Self::English),
        }
    }
}

/// Whether the locale is plain `C`, under which gettext translates nothing, whatever `LANGUAGE` says.
pub(crate) fn is_c_locale() -> bool {
    // GLib's list of languages starts from `LANGUAGE`, so it cannot tell.
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .flat_map(env::var);
    let locale = values.find(|value| !value.is_empty());
    locale.is_none_or(|locale| locale == "C" || locale == "POSIX")
}

/// Makes gettext answer in `language`. Must run before any other thread starts.
pub(crate) fn init(language: Language) {
    environment::set("LANGUAGE", language.code());
    choose_locale();
    // Whatever fails here only leaves the words in English.
    if let Some(folder) = unpack_catalogue(language) {
        let _ = gettextrs::bindtextdomain(DOMAIN, folder);
    }
    let _ = gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8");
    let _ = gettextrs::textdomain(DOMAIN);
}

/// Sets a locale under which gettext heeds `LANGUAGE`, even if the desktop's is not generated.
fn choose_locale() {
    let is_plain = |name: &[u8]| name == b"C" || name == b"POSIX" || name.starts_with(b"C.");
    if gettextrs::setlocale(LocaleCategory::LcAll, "").is_none_or(|name| is_plain(&name)) {
        gettextrs::setlocale(LocaleCategory::LcAll, "C.UTF-8");
    }
    // Since 2.39, glibc translates nothing under a locale named `C.*`. With a slash in front,
    // the name finds the same locale and is not taken for it.
    if gettextrs::setlocale(LocaleCategory::LcMessages, "").is_none_or(|name| is_plain(&name)) {
        for name in ["/C.utf8", "en_US.UTF-8", "pt_BR.UTF-8", "C.UTF-8"] {
            if gettextrs::setlocale(LocaleCategory::LcMessages, name).is_some() {
                break;
            }
        }
    }
}

/// Puts the catalogue of `language` where gettext can read it, and returns the folder to bind.
fn unpack_catalogue(language: Language) -> Option<PathBuf> {
    let catalogue = language.catalogue()?;
    [folders::cache(), folders::runtime()]
        .into_iter()
        .map(|folder| folder.join("locale"))
        .find(|folder| {
            let file = folder.join(language.code()).join("LC_MESSAGES/recreio.mo");
            fs::read(&file).is_ok_and(|bytes| bytes == catalogue)
                || storage::write_creating_folders(&file, catalogue).is_ok()
        })
}

/// Replaces each `{name}` in a translated `template` by its value.
///
/// It takes one pass, so braces in a value (a player's name, say) stay as they are.
pub(crate) fn fill(template: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some(format!("{value}{rest}"))
        });
        text += &filled.unwrap_or_else(|| format!("{{{piece}"));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_portuguese_is_brazilian_and_any_other_language_is_english() {
        for locale in ["pt", "pt_PT.UTF-8", "pt_BR", "pt:en"] {
            assert_eq!(Language::of_locale(locale), Some(Language::Portuguese));
        }
        for locale in ["en_GB.UTF-8", "es_AR", "de:pt"] {
            assert_eq!(Language::of_locale(locale), Some(Language::English));
        }
    }

    #[test]
    fn the_c_locale_names_no_language() {
        for locale in ["C", "C.UTF-8", "POSIX"] {
            assert_eq!(Language::of_locale(locale), None);
        }
    }

    #[test]
    fn braces_in_a_value_are_not_filled_again() {
        let text = fill("{a} and {b} {c", &[("a", &"{b}"), ("b", &2)]);
        assert_eq!(text, "{b} and 2 {c");
    }
}
