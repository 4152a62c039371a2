//! Stars, records, and what goes wrong with the file that keeps them.

use std::path::Path;

use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::base::messages::{file_error, file_set_aside};
use crate::base::storage::StoredFileError;
use crate::maze::model::{ALL_STARS, Award, Record};

/// How to earn every star.
pub(crate) fn stars_rule() -> String {
    gettext("Melt all the ice to earn three stars!")
}

/// The cheer for a finish.
pub(crate) fn award(award: Award) -> String {
    match award.stars {
        _ if award.secret => gettext("Secret found!"),
        ALL_STARS => pgettext("maze", "Perfect!"),
        _ if award.new_best => gettext("New best score!"),
        2 => pgettext("maze", "Very good!"),
        _ => pgettext("maze", "You made it!"),
    }
}

/// The cheer for a finish, with the stars that others see.
pub(super) fn finish(earned: Award) -> String {
    format!("{} {}", award(earned), stars(earned.stars.into()))
}

/// A level's best score.
pub(crate) fn best(record: Record) -> String {
    fill(
        &pgettext("maze", "Best: {score}"),
        &[("score", &record.score)],
    )
}

/// The best `total` score of whole games.
pub(crate) fn best_total(total: u32) -> String {
    fill(&gettext("Best total: {total}"), &[("total", &total)])
}

/// So many stars `won` out of `all`.
pub(super) fn stars_won((won, all): (usize, usize)) -> String {
    fill(
        &gettext("{won} of {all} stars"),
        &[("won", &won), ("all", &all)],
    )
}

/// All of a level's record.
pub(super) fn record(record: Record) -> String {
    let mut parts = vec![stars(record.stars.into()), best(record)];
    parts.extend(record.secret.then(|| gettext("Secret found!")));
    parts.join(" · ")
}

/// So many stars.
pub(super) fn stars(count: u32) -> String {
    fill(
        &ngettext("{count} star", "{count} stars", count),
        &[("count", &count)],
    )
}

/// The heading and the detail of a message about a damaged progress file, which is now at `path`.
pub(crate) fn progress_set_aside(path: &Path) -> (String, String) {
    (
        gettext("Your progress in Thin Ice could not be read"),
        file_set_aside(path),
    )
}

/// The heading and the detail of a message about a progress file that cannot be used.
pub(crate) fn progress_error(error: &StoredFileError) -> (String, String) {
    let detail = match error {
        StoredFileError::Newer => gettext(
            "Its file is from a newer version of Recreio, and is left as it is. You can still play.",
        ),
        StoredFileError::File(error) => file_error(error),
    };
    (gettext("Your progress in Thin Ice cannot be saved"), detail)
}
