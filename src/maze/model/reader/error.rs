//! Why a level file is refused.

/// What is wrong with a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LevelFault {
    Empty,
    UnknownSymbol(char),
    TooWide,
    TooTall,
    NoStart,
    NoFinish,
    /// One more of this symbol than a level may have.
    TooMany(char),
    LoneTeleport,
    LockWithoutKey,
    UnknownFormat(String),
    BonusOutsideFolder,
}

impl LevelFault {
    /// The error of this fault in a whole `line`.
    pub(super) fn on_line(self, line: usize) -> LevelError {
        LevelError {
            line,
            column: 1,
            fault: self,
        }
    }
}

/// A fault and its place in the file, counted from 1 as text editors do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelError {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) fault: LevelFault,
}
