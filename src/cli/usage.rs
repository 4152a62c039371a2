//! Translates what clap says by itself: the frame of the help, and wrong usage.

use std::net::AddrParseError;
use std::num::ParseIntError;

use clap::error::{ContextKind, Error, ErrorKind};

use crate::base::i18n::{fill, gettext};
use crate::base::messages::one_line;

/// The help, the version or the complaint that clap stopped with, in the user's language.
pub(super) fn explain(stop: &Error) -> String {
    let Some(complaint) = complaint(stop) else {
        return translate_frame(stop.render().to_string().trim_end());
    };
    let usage = stop.get(ContextKind::Usage);
    let usage = usage.map(|usage| translate_frame(&usage.to_string()));
    let first = format!("recreio: {}", one_line(&complaint));
    let lines = [Some(first), usage, Some(gettext("For more, use --help."))];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// What is wrong with the arguments, if `stop` is a usual mistake.
fn complaint(stop: &Error) -> Option<String> {
    let part = |kind| stop.get(kind).map(ToString::to_string).unwrap_or_default();
    let name = part(ContextKind::InvalidArg) + &part(ContextKind::InvalidSubcommand);
    let (value, choices) = (
        part(ContextKind::InvalidValue),
        part(ContextKind::ValidValue),
    );
    let template = match stop.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            gettext("“{name}” was not expected here.")
        }
        ErrorKind::MissingRequiredArgument => gettext("Missing: {name}"),
        ErrorKind::ArgumentConflict => gettext("{name} can be given only once."),
        ErrorKind::InvalidValue if value.is_empty() => gettext("{name} needs a value."),
        ErrorKind::InvalidValue => gettext("“{value}” does not fit {name}. Use one of: {choices}"),
        ErrorKind::ValueValidation => gettext("“{value}” does not fit {name}."),
        _ => return None,
    };
    let sentence = fill(
        &template,
        &[("name", &name), ("value", &value), ("choices", &choices)],
    );
    // Recreio's own parsers give a translated reason, and the standard ones an English one.
    Some(match std::error::Error::source(stop) {
        Some(reason) if !is_standard(reason) => format!("{sentence} {reason}"),
        _ => sentence,
    })
}

/// Whether `reason` comes from reading a number or an address.
fn is_standard(reason: &(dyn std::error::Error + 'static)) -> bool {
    reason.is::<ParseIntError>() || reason.is::<AddrParseError>()
}

/// `text` with clap's fixed English phrases translated, which it has no setting for.
fn translate_frame(text: &str) -> String {
    [
        ("Usage:", gettext("Usage:")),
        ("Commands:", gettext("Commands:")),
        ("Arguments:", gettext("Arguments:")),
        ("Options:", gettext("Options:")),
        ("[default:", gettext("[default:")),
        ("[possible values:", gettext("[possible values:")),
        ("Print help", gettext("Print help")),
        ("Print version", gettext("Print version")),
        (
            "Print this message or the help of the given subcommand(s)",
            gettext("Print this help, or that of a command"),
        ),
    ]
    .into_iter()
    .fold(text.to_owned(), |text, (from, to)| text.replace(from, &to))
}
