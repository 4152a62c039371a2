//! Makes what someone typed as their name fit for a label, a log or a line of a protocol.

/// `text`, trimmed and cut to `max` characters, with its control characters made visible.
pub(crate) fn tidy(text: &str, max: usize) -> String {
    let kept: String = text.trim().chars().take(max).collect();
    kept.trim_end().replace(is_text_control, "\u{fffd}")
}

/// Whether `character` could break a line, command a terminal or turn a sentence around.
fn is_text_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
