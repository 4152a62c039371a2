//! A hint in words.

use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::maze::model::{Advice, Direction, HintKind, Session};

/// What the hint says, if one is showing.
pub(crate) fn advice(session: &Session) -> Option<String> {
    let hint = match session.advice()? {
        Advice::Thinking => return Some(gettext("Looking for a way…")),
        Advice::Walking => {
            return Some(gettext(
                "Click a tile in your row or column, or drag a path.",
            ));
        }
        Advice::Ready(hint) => hint,
    };
    Some(match hint.kind {
        HintKind::Perfect => gettext("Follow the arrows to three stars!"),
        HintKind::Unproven => {
            gettext("The arrows lead to the flag, but there may be a better way.")
        }
        HintKind::StarsLost { stars } => {
            format!(
                "{} {}",
                gettext("The arrows lead to the flag."),
                for_stars(stars)
            )
        }
        HintKind::ExitLost { exit, stars } => {
            let text = ngettext(
                "The flag is out of reach: undo {count} move.",
                "The flag is out of reach: undo {count} moves.",
                plural(exit),
            );
            let text = fill(&text, &[("count", &exit)]);
            match stars {
                Some(stars) => format!("{text} {}", for_stars(stars)),
                None => text,
            }
        }
        HintKind::OutOfReach => gettext("The flag is out of reach: undo some moves."),
        HintKind::Hopeless => gettext("There is no way to the flag in sight, even from the start."),
        HintKind::Unknown => gettext("No way was found in time, but there may be one."),
    })
}

/// How far back three stars are.
fn for_stars(count: usize) -> String {
    let text = ngettext(
        "For three stars, undo {count} move.",
        "For three stars, undo {count} moves.",
        plural(count),
    );
    fill(&text, &[("count", &count)])
}

/// A `count` as gettext takes it.
fn plural(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

/// The arrows on the board, for those who cannot see them.
pub(super) fn steps(session: &Session) -> Option<String> {
    let Advice::Ready(hint) = session.advice()? else {
        return None;
    };
    let name = |direction| match direction {
        Direction::Up => pgettext("step", "up"),
        Direction::Down => pgettext("step", "down"),
        Direction::Left => pgettext("step", "left"),
        Direction::Right => pgettext("step", "right"),
    };
    let steps = hint.steps(session.run()?.game());
    let names: Vec<_> = steps.iter().map(|step| name(step.direction)).collect();
    (!names.is_empty()).then(|| {
        fill(
            &gettext("Next steps: {steps}"),
            &[("steps", &names.join(", "))],
        )
    })
}
