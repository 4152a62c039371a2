//! The league's trainers and badges, and what the player is told on the way.

use std::path::Path;

use crate::base::i18n::{fill, gettext, ngettext};
use crate::base::messages::{self, stored_file_error};
use crate::base::storage::StoredFileError;
use crate::battle::model::league::{LeagueProgress, Standing, TeamDraft, Trainer};
use crate::battle::model::species::{Matchup, Species};

/// The name of `trainer`.
pub(crate) fn name(trainer: Trainer) -> String {
    match trainer {
        Trainer::Ladybird => gettext("Dotty Ladybird"),
        Trainer::Dragon => gettext("Ember Dragon"),
        Trainer::Robot => gettext("Sparky Robot"),
        Trainer::Frog => gettext("Witch Wartha"),
        Trainer::Armadillo => gettext("Rocky Armadillo"),
        Trainer::Penguin => gettext("Doctor Penguin"),
        Trainer::Octopus => gettext("Captain Octopus"),
        Trainer::Jaguar => gettext("Queen Jaguar"),
    }
}

/// The name of the badge that `trainer` gives.
pub(crate) fn badge(trainer: Trainer) -> String {
    match trainer {
        Trainer::Ladybird => gettext("Flower Badge"),
        Trainer::Dragon => gettext("Flame Badge"),
        Trainer::Robot => gettext("Lightning Badge"),
        Trainer::Frog => gettext("Potion Badge"),
        Trainer::Armadillo => gettext("Glove Badge"),
        Trainer::Penguin => gettext("Snowflake Badge"),
        Trainer::Octopus => gettext("Anchor Badge"),
        Trainer::Jaguar => gettext("Crown Badge"),
    }
}

/// What `trainer` says before a battle, which gives their way of playing away.
pub(crate) fn greeting(trainer: Trainer) -> String {
    match trainer {
        Trainer::Ladybird => gettext("“I’m still learning, so I press every button!”"),
        Trainer::Dragon => gettext("“Fire, fire and more fire! Sometimes I even hit.”"),
        Trainer::Robot => gettext("“Beep! First I paralyse. Then… surprise!”"),
        Trainer::Frog => gettext("“One drop of poison, and then I just wait. Hee hee!”"),
        Trainer::Armadillo => gettext("“No tricks here. It’s one punch after another!”"),
        Trainer::Penguin => gettext("“I cure my creatures, and back they come!”"),
        Trainer::Octopus => gettext("“With eight arms, I switch creatures in a flash!”"),
        Trainer::Jaguar => gettext("“I always think ahead. Have you got a plan?”"),
    }
}

/// How to beat `trainer`.
pub(crate) fn tip(trainer: Trainer) -> String {
    match trainer {
        Trainer::Ladybird => gettext("Tip: choose creatures that have the green ▲."),
        Trainer::Dragon => gettext("Tip: restore life before the next flame comes."),
        Trainer::Robot => gettext("Tip: Punch is the move that misses least."),
        Trainer::Frog => gettext("Tip: Cure ends the poison. Or be quick, and hit hard!"),
        Trainer::Armadillo => gettext("Tip: a burned creature’s punches are weaker."),
        Trainer::Penguin => gettext("Tip: each creature has one item. Once it is gone, poison!"),
        Trainer::Octopus => gettext("Tip: he can switch only three times. Save your switches!"),
        Trainer::Jaguar => gettext("Tip: poison early, and switch to whoever is strong."),
    }
}

/// Where a trainer is on the player's way.
pub(crate) fn standing(standing: Standing) -> String {
    match standing {
        Standing::Beaten => gettext("Badge won!"),
        Standing::Next => gettext("Next battle!"),
        Standing::Locked => gettext("Not yet"),
    }
}

/// How many badges the player has.
pub(crate) fn badge_count(progress: &LeagueProgress) -> String {
    fill(
        &gettext("Badges: {count} of {total}"),
        &[
            ("count", &progress.badges.len()),
            ("total", &Trainer::ALL.len()),
        ],
    )
}

/// What is left to do with `draft`.
pub(crate) fn draft_prompt(draft: &TeamDraft) -> String {
    let count = draft.missing();
    if count == 0 {
        return gettext("Your team is ready!");
    }
    let template = ngettext(
        "Choose {count} creature",
        "Choose {count} creatures",
        count as u32,
    );
    fill(&template, &[("count", &count)])
}

/// The creatures of `trainer` that `species` is strong against, and those it is weak against.
pub(crate) fn matchups(species: Species, trainer: Trainer) -> String {
    let [strong, weak] = [
        (Matchup::Strong, gettext("Strong against {creatures}")),
        (Matchup::Weak, gettext("Weak against {creatures}")),
    ]
    .map(
        |(matchup, template)| match &trainer.targets(species, matchup)[..] {
            [] => String::new(),
            targets => fill(&template, &[("creatures", &species_list(targets))]),
        },
    );
    super::team::lines(&[&strong, &weak])
}

/// The names of all of `species`.
pub(crate) fn species_list(species: &[Species]) -> String {
    Vec::from_iter(species.iter().map(|it| it.base_stats().name)).join(", ")
}

/// The sentence that closes a match against `trainer`.
pub(crate) fn outcome(trainer: Trainer, won: bool) -> String {
    if won {
        fill(
            &gettext("The {badge} is yours!"),
            &[("badge", &badge(trainer))],
        )
    } else {
        tip(trainer)
    }
}

/// The heading and the detail of a message about a damaged file, which is now at `path`.
pub(crate) fn file_set_aside(path: &Path) -> (String, String) {
    (
        gettext("Your progress in the league could not be read"),
        messages::file_set_aside(path),
    )
}

/// The heading and the detail of a message about a file that cannot be used.
pub(crate) fn file_error(error: &StoredFileError) -> (String, String) {
    (
        gettext("Your progress in the league cannot be saved"),
        stored_file_error(error),
    )
}
