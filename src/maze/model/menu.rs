//! A menu as rows of items, and the ways through it.

use super::{Command, Direction};

/// An item, at the place that the arrow keys know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MenuItem {
    pub(crate) command: Command,
    pub(crate) row: usize,
    pub(crate) column: usize,
}

/// What a screen offers, row by row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    pub(crate) items: Vec<MenuItem>,
    /// How many rows, from the first, are a list. The rest are buttons around it.
    pub(crate) list_rows: usize,
}

impl Menu {
    /// A menu with one of `commands` on each row.
    pub(super) fn column(commands: impl IntoIterator<Item = Command>) -> Self {
        Self::default().with_rows(commands, 1, 1)
    }

    /// The menu with `commands` in further rows of so many `columns`, each item so many `wide`.
    pub(super) fn with_rows(
        mut self,
        commands: impl IntoIterator<Item = Command>,
        columns: usize,
        wide: usize,
    ) -> Self {
        let first = self.rows();
        let cells = (0..).step_by(wide);
        self.items.extend(
            commands
                .into_iter()
                .zip(cells)
                .map(|(command, cell)| MenuItem {
                    command,
                    row: first + cell / columns,
                    column: cell % columns,
                }),
        );
        self
    }

    /// The menu with a further row of `commands`.
    pub(super) fn with_row(self, commands: impl IntoIterator<Item = Command>) -> Self {
        self.with_rows(commands, usize::MAX, 2)
    }

    /// The menu with all its rows so far as its list.
    pub(super) fn into_list(self) -> Self {
        Self {
            list_rows: self.rows(),
            ..self
        }
    }

    /// The command of the item at `index`.
    pub(crate) fn command(&self, index: usize) -> Option<Command> {
        self.items.get(index).map(|item| item.command)
    }

    /// The index of the item that does `command`.
    pub(super) fn position(&self, command: Command) -> Option<usize> {
        self.items.iter().position(|item| item.command == command)
    }

    /// The item that an arrow leads to `from` another, going round at the ends.
    pub(super) fn next(&self, from: usize, direction: Direction) -> Option<usize> {
        let (item, count, rows) = (self.items.get(from)?, self.items.len(), self.rows());
        match direction {
            Direction::Left => Some((from + count - 1) % count),
            Direction::Right => Some((from + 1) % count),
            Direction::Up => self.nearest((item.row + rows - 1) % rows, item.column),
            Direction::Down => self.nearest((item.row + 1) % rows, item.column),
        }
    }

    /// The item of `row` that is nearest to `column`.
    pub(super) fn nearest(&self, row: usize, column: usize) -> Option<usize> {
        let in_row = self
            .items
            .iter()
            .enumerate()
            .filter(|(_, item)| item.row == row);
        let nearest = in_row.min_by_key(|(_, item)| item.column.abs_diff(column));
        nearest.map(|(index, _)| index)
    }

    /// How many rows there are.
    fn rows(&self) -> usize {
        self.items.last().map_or(0, |item| item.row + 1)
    }
}
