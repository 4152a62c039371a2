//! The stamps and the pages to start from that come with Recreio, under their names.

use crate::base::i18n::{gettext, pgettext};
use crate::paint::files::clip_art::ClipArt;
use crate::paint::files::stamp_folders::Stamp;
use crate::paint::files::starter::Starter;
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::page_setup::PageSetup;
use crate::paint::model::paper::PaperFormat;
use crate::paint::model::plane_setup::{PlaneSetup, Ruling};

/// Battle's creatures, whose names are the same in every language.
const CREATURES: [&str; 10] = [
    "Bulbasaur",
    "Caterpie",
    "Geodude",
    "Goldeen",
    "Hoothoot",
    "Mankey",
    "Pikachu",
    "Ponyta",
    "Sandshrew",
    "Shellder",
];

/// The sets of stamps, each with its name. The first stamp stands for its set.
pub(super) fn stamp_sets() -> [(String, Vec<Stamp>); 4] {
    [
        (gettext("Brazilian Animals"), animals()),
        (gettext("Party"), party()),
        (gettext("Nature"), nature()),
        (gettext("Recreio's Friends"), friends()),
    ]
}

/// The stamps in `folder`, from the name of each one's file and its own.
fn stamps<const N: usize>(folder: &str, names: [(&str, String); N]) -> Vec<Stamp> {
    let stamp = |(file, name)| Stamp {
        name,
        art: ClipArt::BuiltIn(format!("paint/stamps/{folder}/{file}")),
    };
    names.into_iter().map(stamp).collect()
}

/// The animals.
fn animals() -> Vec<Stamp> {
    stamps(
        "animals",
        [
            ("jaguar", gettext("Jaguar")),
            ("toucan", gettext("Toucan")),
            ("macaw", gettext("Macaw")),
            ("sloth", gettext("Sloth")),
            ("anteater", gettext("Anteater")),
            ("maned-wolf", gettext("Maned wolf")),
            ("caiman", gettext("Caiman")),
            ("sea-turtle", gettext("Sea turtle")),
            ("hummingbird", gettext("Hummingbird")),
            ("caramel-dog", gettext("Caramel dog")),
        ],
    )
}

/// The things of a party.
fn party() -> Vec<Stamp> {
    stamps(
        "party",
        [
            ("balloons", gettext("Balloons")),
            ("cake", gettext("Cake")),
            ("present", gettext("Present")),
            ("party-hat", gettext("Party hat")),
            ("heart", gettext("Heart")),
            ("star", pgettext("stamp", "Star")),
            ("brigadeiro", gettext("Brigadeiro")),
            ("ice-cream", gettext("Ice cream")),
            ("bunting", gettext("Bunting")),
            ("kite", gettext("Kite")),
            ("football", gettext("Football")),
            ("crown", gettext("Crown")),
        ],
    )
}

/// The things of nature.
fn nature() -> Vec<Stamp> {
    stamps(
        "nature",
        [
            ("sun", gettext("Sun")),
            ("moon", gettext("Moon")),
            ("cloud", gettext("Cloud")),
            ("rainbow", gettext("Rainbow")),
            ("flower", gettext("Flower")),
            ("sunflower", gettext("Sunflower")),
            ("tree", gettext("Ipê tree")),
            ("palm", gettext("Palm tree")),
            ("mushroom", gettext("Mushroom")),
            ("butterfly", gettext("Butterfly")),
            ("ladybird", gettext("Ladybird")),
            ("fish", gettext("Fish")),
        ],
    )
}

/// Pompom and the creatures.
fn friends() -> Vec<Stamp> {
    let mut friends = stamps("friends", [("pompom", "Pompom".to_owned())]);
    friends.extend(CREATURES.map(|name| Stamp {
        name: name.to_owned(),
        art: ClipArt::BuiltIn(format!("battle/sprites/{}-front", name.to_lowercase())),
    }));
    friends
}

/// The pages to start from: the blank one, frames, colouring pages, and paper.
pub(super) fn starters() -> Vec<(String, Starter)> {
    let art =
        |folder: &str, file: &str| ClipArt::BuiltIn(format!("paint/starters/{folder}/{file}"));
    let frames = [
        ("party", gettext("Party frame")),
        ("flowers", gettext("Flower frame")),
        ("stars", gettext("Star frame")),
        ("hearts", gettext("Heart frame")),
    ];
    let pages = [
        ("toucan", gettext("Toucan")),
        ("capybara", gettext("Capybara")),
        ("under-the-sea", gettext("Under the sea")),
        ("rocket", gettext("Rocket")),
        ("castle", gettext("Castle")),
        ("dinosaur", gettext("Dinosaur")),
        ("garden", gettext("Garden")),
        ("birthday", gettext("Birthday")),
        ("festa-junina", gettext("June festival")),
        ("train", gettext("Train")),
        ("mandala", gettext("Mandala")),
        ("pompom", gettext("Pompom on ice")),
    ];
    let mut starters = vec![(
        gettext("Blank Page"),
        Starter::Bare(Drawing::default().into()),
    )];
    starters.extend(frames.map(|(file, name)| (name, Starter::Frame(art("frames", file)))));
    starters.extend(pages.map(|(file, name)| (name, Starter::Colouring(art("colouring", file)))));
    starters.extend(
        papers()
            .into_iter()
            .filter_map(|(name, page)| Some((name, Starter::Bare(page?.into())))),
    );
    starters
}

/// The sheets of paper.
fn papers() -> [(String, Option<Drawing>); 5] {
    let blank = Drawing::default();
    let plain = |paper, is_landscape| {
        PageSetup::of(&blank)
            .with_paper(paper, &blank)
            .with_landscape(is_landscape)
            .apply(&blank)
    };
    let ruled = |ruling| {
        PlaneSetup {
            ruling,
            ..PlaneSetup::of(&blank)
        }
        .apply(&blank)
    };
    [
        (gettext("A4, upright"), plain(PaperFormat::A4, false)),
        (gettext("A4, sideways"), plain(PaperFormat::A4, true)),
        (
            messages::paper(PaperFormat::Card),
            plain(PaperFormat::Card, true),
        ),
        (messages::ruling(Ruling::Squared), ruled(Ruling::Squared)),
        (gettext("Cartesian"), ruled(Ruling::Cartesian)),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::PathBuf;

    use super::*;

    /// The SVGs in the folders within `folder` of the resources, as a catalogue names them.
    fn files_in(folder: &str) -> BTreeSet<String> {
        let entries = |path: PathBuf| {
            fs::read_dir(path)
                .unwrap()
                .map(|entry| entry.unwrap().path())
        };
        let files = entries(format!("resources/{folder}").into())
            .filter(|path| path.is_dir())
            .flat_map(entries);
        files
            .map(|path| {
                path.strip_prefix("resources")
                    .unwrap()
                    .with_extension("")
                    .display()
                    .to_string()
            })
            .collect()
    }

    /// The name of the resource of `art`.
    fn resource(art: ClipArt) -> String {
        match art {
            ClipArt::BuiltIn(name) => name,
            ClipArt::File(path) => unreachable!("{path:?}"),
        }
    }

    #[test]
    fn every_stamp_and_every_creature_is_listed() {
        let listed = stamp_sets().into_iter().flat_map(|(_, stamps)| stamps);
        let creatures = files_in("battle")
            .into_iter()
            .filter(|name| name.ends_with("-front"));
        let mut files = files_in("paint/stamps");
        files.extend(creatures);
        assert_eq!(
            BTreeSet::from_iter(listed.map(|stamp| resource(stamp.art))),
            files
        );
    }

    #[test]
    fn every_page_is_listed_and_every_paper_can_be_made() {
        let listed = starters()
            .into_iter()
            .filter_map(|(_, starter)| match starter {
                Starter::Colouring(art) | Starter::Frame(art) => Some(resource(art)),
                Starter::Bare(_) => None,
            });
        assert_eq!(BTreeSet::from_iter(listed), files_in("paint/starters"));
        assert!(papers().iter().all(|(_, page)| {
            page.as_ref()
                .is_some_and(|page| page.paper_format().is_some())
        }));
    }
}
