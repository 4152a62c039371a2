//! The pictures by which a child who cannot read yet knows their profile.

use serde::{Deserialize, Serialize};

use crate::base::i18n::{gettext, pgettext};

/// A profile's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Picture {
    /// The character that the profile's owner drew.
    Character,
    Jaguar,
    Toucan,
    Sloth,
    CaramelDog,
    SeaTurtle,
    Macaw,
    Butterfly,
    Ladybird,
    Fish,
    Sun,
    Star,
    /// Also stands in for a picture that only a later release has.
    #[default]
    #[serde(other)]
    Pompom,
}

impl Picture {
    /// Those that come with Recreio, in the order that they are offered.
    pub(crate) const BUILT_IN: [Self; 12] = [
        Self::Pompom,
        Self::Jaguar,
        Self::Toucan,
        Self::Sloth,
        Self::CaramelDog,
        Self::SeaTurtle,
        Self::Macaw,
        Self::Butterfly,
        Self::Ladybird,
        Self::Fish,
        Self::Sun,
        Self::Star,
    ];

    /// What it is called, and with it a profile that has no name of its own.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Character => pgettext("profile", "Artist"),
            Self::Jaguar => pgettext("profile", "Jaguar"),
            Self::Toucan => pgettext("profile", "Toucan"),
            Self::Sloth => pgettext("profile", "Sloth"),
            Self::CaramelDog => pgettext("profile", "Puppy"),
            Self::SeaTurtle => pgettext("profile", "Turtle"),
            Self::Macaw => pgettext("profile", "Macaw"),
            Self::Butterfly => pgettext("profile", "Butterfly"),
            Self::Ladybird => pgettext("profile", "Ladybird"),
            Self::Fish => pgettext("profile", "Fish"),
            Self::Sun => pgettext("profile", "Sun"),
            Self::Star => pgettext("profile", "Star"),
            Self::Pompom => gettext("Pompom"),
        }
    }
}
