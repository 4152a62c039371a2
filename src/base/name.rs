//! Makes what someone typed as their name fit for a label, a log or a line of a protocol.

use std::collections::HashSet;

/// `text`, trimmed and cut to `max` characters, with its control characters made visible.
pub(crate) fn tidy(text: &str, max: usize) -> String {
    let kept: String = text.trim().chars().take(max).collect();
    kept.trim_end().replace(is_text_control, "\u{fffd}")
}

/// Whether `character` could break a line, command a terminal or turn a sentence around.
fn is_text_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `name` or, if it is `taken`, the first of `name 2`, `name 3`… that is free, within `max`
/// characters.
pub(crate) fn numbered(name: &str, max: usize, taken: &[impl AsRef<str>]) -> String {
    let taken = HashSet::<String>::from_iter(taken.iter().map(|name| looks(name.as_ref())));
    let (mut free, mut number) = (name.to_owned(), 1);
    while taken.contains(&looks(&free)) {
        number += 1;
        let suffix = format!(" {number}");
        free = tidy(name, max.saturating_sub(suffix.len())) + &suffix;
    }
    free
}

/// What a reader sees of `name`: neither its case nor the width of its gaps.
pub(crate) fn looks(name: &str) -> String {
    let visible = name.replace(['\u{200b}', '\u{2060}', '\u{feff}'], "");
    Vec::from_iter(visible.split_whitespace())
        .join(" ")
        .to_lowercase()
}
