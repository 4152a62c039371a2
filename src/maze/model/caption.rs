//! The texts that go with a level, and how long they may be.

/// One of the texts that go with a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    Title,
    Tip,
}

impl Caption {
    /// The most characters that can be typed or shown.
    pub(crate) fn max_length(self) -> usize {
        match self {
            Self::Title => 100,
            Self::Tip => 400,
        }
    }

    /// `text` whole if it is within the limit, as a file's need not be; or else ending in "…".
    pub(crate) fn shorten(self, text: &str) -> String {
        let max = self.max_length();
        match text.chars().nth(max) {
            None => text.to_owned(),
            Some(_) => text.chars().take(max - 1).chain(['…']).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_text_past_the_limit_is_shortened_and_then_it_shows() {
        let longest = "é".repeat(400);
        assert_eq!(Caption::Tip.shorten(&longest), longest);
        assert_eq!(
            Caption::Tip.shorten(&(longest + "!")),
            "é".repeat(399) + "…"
        );
    }
}
