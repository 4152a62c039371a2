//! A length of time, as an argument.

use std::time::Duration;

use crate::base::i18n::gettext;

/// Reads a number of seconds, with a decimal point or comma.
pub(super) fn read_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.replace(',', ".").parse::<f64>().ok();
    let seconds = seconds.filter(|&seconds| seconds > 0.0);
    seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        .ok_or_else(|| gettext("The time must be a number of seconds above 0."))
}
