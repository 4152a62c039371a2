//! What each screen offers in its menu.

use chrono::NaiveDate;

use super::Session;
use crate::maze::model::generator::Difficulty;
use crate::maze::model::{
    CHOOSER_COLUMNS, Command, Ending, Menu, MenuItem, Mode, PackId, RESULTS_COLUMNS, Request, Run,
    Screen, Source, month_of,
};

impl Session {
    /// The screen's menu.
    pub(crate) fn menu(&self) -> Menu {
        use Command::*;
        match self.screen() {
            Screen::MainMenu => Menu::column(self.latest_mode().map(Continue).into_iter().chain([
                Start,
                Instructions,
                ChooseLevel,
                ChooseDifficulty,
                ChooseDay,
                OpenPack,
                Request(self::Request::Edit),
                Request(self::Request::Quit),
            ])),
            Screen::Difficulties => {
                let starts = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
                let kept = self.continue_item(Mode::Endless).into_iter();
                Menu::column(kept.chain(starts.map(StartEndless)).chain([MainMenu]))
            }
            Screen::Instructions => Menu::column([MainMenu]),
            Screen::Chooser => self.chooser(),
            Screen::Pack(id) => self.pack_chooser(id),
            Screen::OpenPack => {
                let kinds = [self::Request::OpenPackFile, self::Request::OpenPackFolder];
                Menu::column(kinds.map(Request).into_iter().chain([MainMenu]))
            }
            Screen::Results(first) => self.results(first).unwrap_or_default(),
            Screen::Calendar(month) => self.calendar(month),
            Screen::Play | Screen::Preparing(_) => Menu::default(),
            Screen::Pause => Menu::column([Resume, RestartLevel, EndGame, MainMenu]),
            Screen::GameOver(ending) => Menu::column(self.after_game(ending)),
            Screen::Question => {
                // Over a game that is being played, saying no is going on with it.
                let kept = self.game_at_stake().filter(|_| self.run.is_none());
                let go_on = kept.and_then(|run| run.source().mode()).map(Continue);
                Menu::column([Cancel, Confirm].into_iter().chain(go_on))
            }
        }
    }

    /// The item that takes up the game of `mode`, if it has one.
    fn continue_item(&self, mode: Mode) -> Option<Command> {
        self.game_in_hand(mode).map(|_| Command::Continue(mode))
    }

    /// The packs, and then the campaign's levels.
    fn chooser(&self) -> Menu {
        let packs = self.packs.iter().map(|pack| Command::ShowPack(pack.id));
        let levels = (0..self.campaign.levels().len()).map(Command::StartAt);
        Menu::default()
            .with_rows(packs, CHOOSER_COLUMNS, 2)
            .with_rows(levels, CHOOSER_COLUMNS, 1)
            .into_list()
            .with_row(self.continue_item(Mode::Campaign))
            .with_row([Command::MainMenu, Command::OpenPack])
    }

    /// The levels of the pack `id`.
    fn pack_chooser(&self, id: PackId) -> Menu {
        let count = self.pack(id).map_or(0, |pack| pack.campaign.levels().len());
        let levels = (0..count).map(|index| Command::StartPack(id, index));
        let remove = Command::Request(Request::RemovePack(id));
        Menu::default()
            .with_rows(levels, CHOOSER_COLUMNS, 1)
            .into_list()
            .with_row(
                self.continue_item(Mode::Pack(id))
                    .into_iter()
                    .chain([remove]),
            )
            .with_row([Command::ChooseLevel, Command::Request(Request::Results(id))])
    }

    /// The pupils of the results that begin at the level with index `first`.
    fn results(&self, first: usize) -> Option<Menu> {
        let report = self.report.as_ref()?;
        let has_more = first + RESULTS_COLUMNS < report.pack.campaign.levels().len();
        let pages = [
            (first > 0).then_some(Command::Earlier),
            has_more.then_some(Command::Later),
        ];
        let export = Command::Request(Request::ExportResults);
        let menu = Menu::column((0..report.pupils.len()).map(Command::Pupil))
            .into_list()
            .with_row(pages.into_iter().flatten())
            .with_row([Command::ShowPack(report.pack.id), export]);
        Some(menu)
    }

    /// The days so far of the `month` that has this day.
    fn calendar(&self, month: NaiveDate) -> Menu {
        let days = month_of(month).filter(|day| day.date <= self.today);
        let items = days.map(|day| MenuItem {
            command: Command::StartDay(day.date),
            row: day.row,
            column: day.column,
        });
        let is_past = month_of(month).all(|day| day.date < self.today);
        let buttons = [Command::MainMenu, Command::Earlier];
        let days = Menu {
            items: items.collect(),
            ..Menu::default()
        };
        days.into_list()
            .with_row(buttons.into_iter().chain(is_past.then_some(Command::Later)))
    }

    /// What there is to do after a game with this `ending`.
    fn after_game(&self, ending: Ending) -> Vec<Command> {
        use Command::*;
        match (ending, self.run.as_ref().map(Run::source)) {
            // One wrong step should not cost the whole campaign.
            (Ending::Stuck, _) => vec![Undo, RestartLevel, RestartGame, MainMenu],
            // Nor should one wrong key.
            (Ending::GaveUp, _) => vec![Resume, RestartGame, MainMenu],
            (Ending::Skipped, _) => vec![Undo, RestartGame, MainMenu],
            (Ending::Completed, Some(Source::Daily(_))) => vec![ChooseDay, RestartGame, MainMenu],
            (Ending::Completed, Some(Source::Pack(id))) => {
                vec![ShowPack(id), RestartGame, MainMenu]
            }
            (Ending::Completed, _) => vec![RestartGame, MainMenu],
        }
    }
}
