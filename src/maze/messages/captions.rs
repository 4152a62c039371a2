//! What levels and games are called, and their counters.

use super::calendar;
use crate::base::i18n::{Language, fill, gettext, pgettext};
use crate::base::messages::one_line;
use crate::maze::model::generator::Difficulty;
use crate::maze::model::{Caption, Game, Level, LevelSettings, Run, Source};

/// A seed of endless play, as the number of the lake that it gives.
pub(crate) fn seed(seed: u64) -> String {
    fill(&pgettext("maze", "Lake {seed}"), &[("seed", &seed)])
}

/// The name of a `difficulty`.
pub(super) fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => pgettext("maze", "Easy"),
        Difficulty::Normal => pgettext("maze", "Normal"),
        Difficulty::Hard => pgettext("maze", "Hard"),
    }
}

/// The level's title, if it has one.
pub(crate) fn title(level: &Level) -> String {
    title_in(&level.settings)
}

/// The title that a level's `settings` give, if any.
fn title_in(settings: &LevelSettings) -> String {
    let text = settings.title.get(Language::current().code());
    displayable(Caption::Title, text)
}

/// The level's tip, if it has one.
pub(crate) fn tip(level: &Level) -> String {
    let text = level.settings.tip.get(Language::current().code());
    displayable(Caption::Tip, text)
}

/// The `text` that a level file gives for a `caption`, fit to be shown.
fn displayable(caption: Caption, text: Option<&str>) -> String {
    let text = caption.shorten(text.unwrap_or_default());
    one_line(&text.replace('\t', " "))
}

/// The level of this `number`, for want of a title.
pub(super) fn numbered_level(number: usize) -> String {
    fill(&pgettext("maze", "Level {number}"), &[("number", &number)])
}

/// The `number` of a level in its pack, and the title that its `settings` give.
pub(crate) fn numbered_title(number: usize, settings: &LevelSettings) -> String {
    match title_in(settings) {
        title if title.is_empty() => numbered_level(number),
        title => format!("{number}. {title}"),
    }
}

/// Which level is being played.
pub(crate) fn level(run: &Run) -> String {
    match (run.source(), run.number()) {
        (Source::Endless(order), _) => difficulty(order.difficulty),
        (Source::Daily(_), _) => calendar::heading(),
        (_, Some(number)) => numbered_level(number),
        (_, None) => gettext("Bonus level"),
    }
}

/// What the level being played is called: by its title, its seed or its day.
pub(crate) fn caption(run: &Run) -> String {
    match run.source() {
        Source::Endless(order) => seed(order.seed),
        Source::Daily(day) => calendar::day(day),
        Source::BuiltIn | Source::Pack(_) | Source::Own => title(run.game().level()),
    }
}

/// The blocks melted out of those that can be.
pub(crate) fn blocks(game: &Game) -> String {
    let (melted, all) = (game.melted(), game.level().blocks());
    fill(
        &gettext("Blocks: {melted} of {all}"),
        &[("melted", &melted), ("all", &all)],
    )
}

/// The total score.
pub(crate) fn score(run: &Run) -> String {
    fill(&gettext("Points: {total}"), &[("total", &run.total())])
}
