//! The figures of a match that is over, each as a large value and the words under it.

use crate::base::i18n::{fill, gettext, ngettext};
use crate::battle::model::summary::MatchSummary;

/// The rounds, the hits and, if there is one, the best creature.
pub(crate) fn figures(summary: &MatchSummary) -> [Option<(String, String)>; 3] {
    let rounds = ngettext("round", "rounds", summary.rounds);
    let hits = fill(
        &gettext("{hits} of {attacks}"),
        &[("hits", &summary.hits), ("attacks", &summary.attacks)],
    );
    let best = summary.best_creature().map(|(species, damage)| {
        let caption = gettext("your star: {damage} damage");
        (
            species.base_stats().name.to_owned(),
            fill(&caption, &[("damage", &damage)]),
        )
    });
    [
        Some((summary.rounds.to_string(), rounds)),
        Some((hits, gettext("attacks hit"))),
        best,
    ]
}
