//! Moves the highlight and scrolls the list, so that what is highlighted is always in sight.

use std::ops::Range;

use chrono::Months;

use super::{Effect, Session};
use crate::maze::model::{Command, RESULTS_COLUMNS, Screen};

impl Session {
    /// Which item of [`Self::menu`] is highlighted.
    pub(crate) fn selected(&self) -> usize {
        self.highlight.item
    }

    /// The command of the highlighted item.
    pub(crate) fn selected_command(&self) -> Option<Command> {
        self.menu().command(self.selected())
    }

    /// The rows of the menu's list that there is room for.
    pub(crate) fn rows_in_sight(&self) -> Range<usize> {
        let first = self.highlight.first_row;
        first
            ..self
                .screen
                .visible_rows()
                .map_or(usize::MAX, |rows| first + rows)
    }

    /// Highlights the item at `index`, and scrolls no further than it takes to see it.
    pub(super) fn select(&mut self, index: usize) -> Effect {
        let (menu, seen) = (self.menu(), self.rows_in_sight().len());
        match menu.items.get(index).filter(|_| index != self.selected()) {
            None => return Effect::Nothing,
            Some(item) if item.row < menu.list_rows => {
                let first = &mut self.highlight.first_row;
                *first = (*first).clamp((item.row + 1).saturating_sub(seen), item.row);
            }
            Some(_) => {}
        }
        self.highlight.item = index;
        Effect::Selected
    }

    /// Highlights the item that does `command`, if there is one.
    pub(super) fn select_command(&mut self, command: Command) {
        if let Some(index) = self.menu().position(command) {
            self.select(index);
        }
    }

    /// Shows the list from `row` on, or as near as it goes, and takes the highlight along.
    pub(super) fn scroll_to(&mut self, row: usize) -> Effect {
        let (menu, seen) = (self.menu(), self.rows_in_sight().len());
        let first = row.min(menu.list_rows.saturating_sub(seen));
        if first == self.highlight.first_row {
            return Effect::Nothing;
        }
        self.highlight.first_row = first;
        if let Some(item) = menu.items.get(self.selected())
            && item.row < menu.list_rows
            && let Some(index) = menu.nearest(item.row.clamp(first, first + seen - 1), item.column)
        {
            self.highlight.item = index;
        }
        Effect::Selected
    }

    /// Turns a page as `command` says, and keeps the highlight on that button.
    pub(super) fn turn_page(&mut self, command: Command) -> Option<Effect> {
        const MONTH: Months = Months::new(1);
        self.select_command(command);
        let page = match (self.screen, command) {
            (Screen::Calendar(day), Command::Earlier) => {
                Screen::Calendar(day.checked_sub_months(MONTH)?)
            }
            (Screen::Calendar(day), _) => {
                Screen::Calendar(day.checked_add_months(MONTH)?.min(self.today))
            }
            (Screen::Results(first), Command::Earlier) => {
                Screen::Results(first.checked_sub(RESULTS_COLUMNS)?)
            }
            (Screen::Results(first), _) => Screen::Results(first + RESULTS_COLUMNS),
            _ => return None,
        };
        Some(self.keeping_highlight(|session| session.screen = page))
    }

    /// Makes a `change` that may add items to the menu that is showing, or take some away.
    pub(super) fn keeping_highlight(&mut self, change: impl FnOnce(&mut Self)) -> Effect {
        // Continue comes in at the top, which is where an untouched main menu stays.
        let is_untouched = self.screen == Screen::MainMenu && self.selected() == 0;
        let (command, first_row) = (self.selected_command(), self.highlight.first_row);
        change(self);
        self.highlight = Default::default();
        self.scroll_to(first_row);
        if let Some(command) = command.filter(|_| !is_untouched) {
            self.select_command(command);
        }
        Effect::Updated
    }
}
