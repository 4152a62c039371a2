//! The `; name: value` and `; name[language]: value` lines of a level file.

use super::LevelFault;
use crate::maze::model::level::{FORMAT_VERSION, LevelSettings};

/// Adds what a `comment` sets, if anything, to `settings`; `false` if it is no setting.
pub(super) fn read(comment: &str, settings: &mut LevelSettings) -> Result<bool, LevelFault> {
    let Some((name, value)) = comment.split_once(':') else {
        return Ok(false);
    };
    let (name, value) = (name.trim().to_ascii_lowercase(), value.trim());
    let (name, language) = name
        .strip_suffix(']')
        .and_then(|name| name.split_once('['))
        .unwrap_or((&name, ""));
    match name.trim_end() {
        _ if value.is_empty() => return Ok(false),
        "format" if value != FORMAT_VERSION => {
            return Err(LevelFault::UnknownFormat(value.to_owned()));
        }
        "format" => {}
        "title" => settings.title.insert(language, value),
        "tip" => settings.tip.insert(language, value),
        // A level from a stranger must not reach files elsewhere.
        "bonus" if value.contains(['/', '\\']) => return Err(LevelFault::BonusOutsideFolder),
        "bonus" => settings.bonus = Some(value.to_owned()),
        _ => return Ok(false),
    }
    Ok(true)
}
