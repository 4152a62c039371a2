//! The secret with which a player takes their seat back.

use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Token(u128);

impl Token {
    /// A new token. It comes from the system's randomness: a server's seed is no secret.
    pub(super) fn random() -> Self {
        Self(rand::random())
    }

    /// Reads a token.
    pub(super) fn parse(text: &str) -> Option<Self> {
        text.to_owned().try_into().ok()
    }
}

impl TryFrom<String> for Token {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}
