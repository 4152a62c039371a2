//! A pack's results in words, and as a table for a spreadsheet.

use super::{captions, progress};
use crate::base::i18n::{fill, gettext, pgettext};
use crate::maze::model::{PupilResults, Report, Standing};

/// The name of a `standing`.
pub(crate) fn standing(standing: Standing) -> String {
    match standing {
        Standing::Solved => pgettext("results", "Solved"),
        Standing::SolvedWithHints => pgettext("results", "Solved with hints"),
        Standing::Skipped => pgettext("results", "Skipped"),
        Standing::Begun => pgettext("results", "Begun"),
        Standing::NotTried => pgettext("results", "Not tried"),
    }
}

/// What stands in the row of a profile whose progress file is no good.
pub(crate) fn unreadable() -> String {
    gettext("This profile’s progress cannot be read.")
}

/// The numbers of a `pupil`'s levels under each standing, and then the stars.
pub(super) fn sentences(pupil: &PupilResults) -> Vec<String> {
    let Some(levels) = &pupil.levels else {
        return vec![unreadable()];
    };
    let lists = Standing::ALL.into_iter().filter_map(|wanted| {
        let matching = (1..).zip(levels).filter(|(_, (found, _))| *found == wanted);
        let numbers = Vec::from_iter(matching.map(|(number, _)| usize::to_string(&number)));
        (!numbers.is_empty()).then(|| format!("{}: {}", standing(wanted), numbers.join(", ")))
    });
    lists.chain([progress::stars(pupil.stars())]).collect()
}

/// A row of headings, and then a row for each profile.
pub(crate) fn table(report: &Report) -> Vec<Vec<String>> {
    let levels = (1..).zip(report.pack.campaign.levels());
    let mut head = vec![pgettext("standings", "Name"), pgettext("results", "Stars")];
    head.extend(
        levels
            .clone()
            .map(|(number, entry)| captions::numbered_title(number, &entry.level.settings)),
    );
    head.extend(
        levels.map(|(number, _)| fill(&gettext("Stars in level {number}"), &[("number", &number)])),
    );
    let rows = report.pupils.iter().map(|pupil| {
        let mut row = vec![pupil.name.clone(), pupil.stars().to_string()];
        let levels = pupil.levels.iter().flatten();
        row.extend(levels.clone().map(|&(found, _)| standing(found)));
        row.extend(levels.map(|(_, stars)| stars.to_string()));
        row.resize(head.len(), unreadable());
        row
    });
    [head.clone()].into_iter().chain(rows).collect()
}
