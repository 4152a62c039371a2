//! One state of a draft: its map and its `;` lines.

use super::Piece;
use crate::maze::model::grid::Grid;
use crate::maze::model::level::LevelSettings;
use crate::maze::model::reader::LevelText;
use crate::maze::model::{Position, writer};

/// What a level file holds, whether or not it makes a valid level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DraftState {
    pub(super) settings: LevelSettings,
    comments: Vec<String>,
    pub(super) pieces: Grid<Piece>,
    /// The teleport placed last, which stays when a third is placed.
    newest_teleport: Option<Position>,
}

impl DraftState {
    /// What the reader found in a file.
    pub(super) fn new(contents: LevelText) -> Self {
        let mut pieces = Grid::new(contents.size());
        for (at, symbol) in contents.symbols() {
            pieces.set(at, Piece::from_symbol(symbol).unwrap_or_default());
        }
        Self {
            settings: contents.settings,
            comments: contents.comments,
            pieces,
            newest_teleport: None,
        }
    }

    /// A walled room with a start, a coin and a finish, which can be fully cleared.
    pub(super) fn room() -> Self {
        const ROWS: [&str; 7] = [
            "WWWWWWWWWWW",
            "WS........W",
            "W.........W",
            "W....C....W",
            "W.........W",
            "W........DW",
            "WWWWWWWWWWW",
        ];
        let mut pieces = Grid::new((11, 7));
        for (at, symbol) in pieces.positions().zip(ROWS.concat().chars()) {
            pieces.set(at, Piece::from_symbol(symbol).unwrap_or_default());
        }
        Self {
            settings: LevelSettings::default(),
            comments: Vec::new(),
            pieces,
            newest_teleport: None,
        }
    }

    /// The text of its file.
    pub(super) fn text(&self) -> String {
        let mut text = writer::settings(&self.settings);
        text.extend(self.comments.iter().map(|comment| format!(";{comment}\n")));
        text + &writer::map(&self.pieces, |at| self.pieces.get(at).symbol())
    }

    /// Puts `piece` `at` a position. If that makes one too many, the older one turns to ice.
    pub(super) fn place(&mut self, piece: Piece, at: Position) {
        if !self.pieces.contains(at) || self.pieces.get(at) == piece {
            return;
        }
        if piece.is_limited() {
            let positions = self.pieces.positions();
            let mut others: Vec<_> = positions
                .filter(|&at| self.pieces.get(at) == piece)
                .collect();
            if piece == Piece::TELEPORT {
                let newest = self.newest_teleport.replace(at);
                others.sort_by_key(|&other| Some(other) == newest);
                others.pop();
            }
            for other in others {
                self.pieces.set(other, Piece::ICE);
            }
        }
        self.pieces.set(at, piece);
    }

    /// Adds or removes columns at the right and rows at the bottom. A wall along either edge
    /// moves with it, so that a room stays a room.
    pub(super) fn resize(&mut self, size: (u8, u8)) {
        let old = &self.pieces;
        let (width, height) = old.size();
        let blocks = |x, y| old.get(Position { x, y }).ground() != Piece::ICE;
        let walled_right = (0..height).all(|y| blocks(width.saturating_sub(1), y));
        let walled_below = (0..width).all(|x| blocks(x, height.saturating_sub(1)));
        let mut new = Grid::new(size);
        for at in new.positions() {
            let (x, new_column) = source(at.x, width, size.0, walled_right);
            let (y, new_row) = source(at.y, height, size.1, walled_below);
            let piece = old.get(Position { x, y });
            new.set(
                at,
                if new_column || new_row {
                    piece.ground()
                } else {
                    piece
                },
            );
        }
        self.pieces = new;
    }
}

/// Which of the `old` lines gives line `index` of the `new` ones, and whether it only lends its
/// ground to a line that was not there.
fn source(index: u8, old: u8, new: u8, walled: bool) -> (u8, bool) {
    let walled = walled && old > 1 && new > 1;
    if walled && index == new - 1 {
        return (old - 1, false);
    }
    let last_inside = old.saturating_sub(1 + u8::from(walled));
    (index.min(last_inside), index > last_inside)
}
