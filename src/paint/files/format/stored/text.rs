//! Texts as the description stores them.

use serde::{Deserialize, Serialize};

use super::path::{StoredPath, StoredPoint, corners, pair, point, rect};
use super::reference::resolve;
use crate::paint::files::format::error::FormatError;
use crate::paint::files::format::pictures::{Pictures, number_of};
use crate::paint::model::text::{
    Alignment, DEFAULT_FONT, Emoji, Lettering, TEXT_SIZES, Text, Wrap,
};

/// The most bytes in the name of a font.
const MAX_FONT_NAME: usize = 200;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredText {
    words: String,
    size: f64,
    origin: StoredPoint,
    font: Option<String>,
    #[serde(default)]
    bold: bool,
    #[serde(default)]
    italic: bool,
    #[serde(default)]
    align: Alignment,
    #[serde(default)]
    halo: bool,
    #[serde(default)]
    wrap: Wrap,
    outline: StoredPath,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    emoji: Vec<StoredEmoji>,
}

#[derive(Serialize, Deserialize)]
struct StoredEmoji {
    picture: usize,
    corners: [StoredPoint; 2],
}

impl StoredText {
    /// `text` as it is stored.
    pub(super) fn of(text: &Text, pictures: &mut Pictures) -> Self {
        let lettering = &text.lettering;
        Self {
            words: text.words.clone(),
            size: text.size,
            origin: pair(text.origin),
            font: Some(lettering.font.clone()),
            bold: lettering.is_bold,
            italic: lettering.is_italic,
            align: lettering.alignment,
            halo: lettering.has_halo,
            wrap: text.wrap,
            outline: StoredPath::of(&text.outline),
            emoji: text
                .emoji
                .iter()
                .map(|emoji| StoredEmoji::of(emoji, pictures))
                .collect(),
        }
    }

    /// The text, if the editor could have made it.
    pub(super) fn into_text(self, pictures: &Pictures) -> Result<Text, FormatError> {
        let font = self.font.unwrap_or_else(|| DEFAULT_FONT.to_owned());
        let is_possible = !self.words.contains('\0')
            && !font.contains('\0')
            && font.len() <= MAX_FONT_NAME
            && TEXT_SIZES.contains(&self.size)
            && self.wrap.length().is_none_or(|length| length > 0.0);
        let text = Text {
            words: self.words,
            size: self.size,
            origin: point(self.origin)?,
            lettering: Lettering {
                font,
                is_bold: self.bold,
                is_italic: self.italic,
                alignment: self.align,
                has_halo: self.halo,
            },
            wrap: self.wrap,
            outline: self.outline.to_path()?,
            emoji: self
                .emoji
                .iter()
                .map(|emoji| emoji.to_emoji(pictures))
                .collect::<Result<_, _>>()?,
        };
        is_possible.then_some(text).ok_or(FormatError::Damaged)
    }
}

impl StoredEmoji {
    /// `emoji` as it is stored.
    fn of(emoji: &Emoji, pictures: &mut Pictures) -> Self {
        Self {
            picture: number_of(&emoji.picture, pictures),
            corners: corners(emoji.rect),
        }
    }

    /// The emoji.
    fn to_emoji(&self, pictures: &Pictures) -> Result<Emoji, FormatError> {
        Ok(Emoji {
            picture: resolve(pictures, self.picture)?,
            rect: rect(self.corners)?,
        })
    }
}
