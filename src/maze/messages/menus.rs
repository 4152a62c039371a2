//! The headings of the screens, and the items of their menus.

use super::{calendar, captions, progress};
use crate::base::i18n::{fill, gettext, pgettext};
use crate::maze::model::{Campaign, Command, Ending, Request, Run, Screen, Session, Source};

/// The heading of the screen that `session` shows.
pub(crate) fn heading(session: &Session) -> String {
    match session.screen() {
        Screen::MainMenu | Screen::Play => gettext("Thin Ice"),
        Screen::Instructions => gettext("Instructions"),
        Screen::Chooser => gettext("Choose a Level"),
        Screen::Pack(id) => session
            .pack(id)
            .map(|pack| pack.name.clone())
            .unwrap_or_default(),
        Screen::OpenPack => gettext("Open a Pack"),
        Screen::Results(_) => pgettext("maze", "Results"),
        Screen::Calendar(_) => calendar::heading(),
        Screen::Difficulties => gettext("Endless Play"),
        Screen::Preparing(_) => gettext("Freezing a new lake…"),
        Screen::Pause => gettext("Paused"),
        Screen::GameOver(Ending::Completed) => pgettext("maze", "You made it!"),
        Screen::GameOver(_) => gettext("Game Over"),
        Screen::Question => gettext("New Game?"),
    }
}

/// The line under the heading of a list.
pub(crate) fn subheading(session: &Session) -> Option<String> {
    let campaign = match session.screen() {
        Screen::Chooser => session.campaign(),
        Screen::Pack(id) => &session.pack(id)?.campaign,
        Screen::Results(_) => return Some(session.report()?.pack.name.clone()),
        _ => return None,
    };
    let mut parts = vec![progress::stars_won(session.stars_in(campaign))];
    parts.extend(session.best_total(campaign).map(progress::best_total));
    Some(parts.join(" · "))
}

/// The line under the game's name.
pub(crate) fn motto() -> String {
    gettext("Melt all the ice you can on the way to the flag!")
}

/// What the empty field for the seed of endless play says.
pub(crate) fn seed_prompt() -> String {
    gettext("Lake number, if you like")
}

/// How to choose the seed of endless play.
pub(crate) fn seed_tip() -> String {
    gettext("For a class to play the same levels, everyone types the same number.")
}

/// Why the game of `session` is over.
pub(crate) fn ending(session: &Session, ending: Ending) -> String {
    match ending {
        Ending::Completed if !session.has_next_level() => {
            gettext("Well done! There is a new puzzle every day.")
        }
        Ending::Completed => gettext("Well done! That was the last level."),
        Ending::Skipped => gettext("You skipped the last level."),
        Ending::Stuck => gettext("Splash! You have nowhere to go."),
        Ending::GaveUp => gettext("You left the game."),
    }
}

/// What a new game would cost, while `session` asks about it.
pub(crate) fn question(session: &Session) -> Option<String> {
    let run = session.game_at_stake()?;
    let warning = gettext("You will lose the game that you have begun. Your stars stay.");
    Some(format!(
        "{warning}\n{} · {}",
        whereabouts(session, run),
        captions::score(run)
    ))
}

/// The name of a menu item of `session`.
pub(crate) fn item(session: &Session, command: Command) -> String {
    try_item(session, command).unwrap_or_default()
}

/// The name of `command`, if a menu can offer it.
fn try_item(session: &Session, command: Command) -> Option<String> {
    let screen = session.screen();
    Some(match command {
        Command::Start => pgettext("maze", "Start"),
        Command::StartAt(index) => level(session.campaign(), index)?,
        Command::StartPack(id, index) => level(&session.pack(id)?.campaign, index)?,
        Command::StartDay(day) if day == session.today() => {
            fill(&gettext("Today, {day}"), &[("day", &calendar::day(day))])
        }
        Command::StartDay(day) => calendar::day(day),
        Command::ShowPack(id) if screen == Screen::Chooser => session.pack(id)?.name.clone(),
        Command::ShowPack(_) if matches!(screen, Screen::Results(_)) => gettext("Back"),
        Command::ChooseLevel if screen != Screen::MainMenu => gettext("Back"),
        Command::ChooseLevel | Command::ShowPack(_) => gettext("Choose a Level"),
        Command::Pupil(index) => session.report()?.pupils.get(index)?.name.clone(),
        Command::Instructions => gettext("Instructions"),
        Command::OpenPack => gettext("Open a Pack"),
        Command::ChooseDay if screen == Screen::MainMenu => calendar::heading(),
        Command::ChooseDay => gettext("See the Calendar"),
        Command::Earlier if matches!(screen, Screen::Calendar(_)) => gettext("Month before"),
        Command::Later if matches!(screen, Screen::Calendar(_)) => gettext("Month after"),
        Command::Earlier => gettext("Earlier levels"),
        Command::Later => gettext("Later levels"),
        Command::MainMenu => gettext("Main Menu"),
        Command::Request(request) => self::request(request),
        Command::ChooseDifficulty => gettext("Endless Play"),
        Command::StartEndless(chosen) => captions::difficulty(chosen),
        Command::Undo if screen == Screen::GameOver(Ending::Stuck) => gettext("Undo the Move"),
        Command::Undo | Command::Resume if screen != Screen::Pause => gettext("Back to the Game"),
        Command::Confirm => gettext("Yes, Start a New One"),
        Command::Cancel => gettext("No, Keep My Game"),
        Command::Continue(_) | Command::Resume => pgettext("maze", "Continue"),
        Command::RestartLevel => gettext("Restart the Level"),
        Command::EndGame => gettext("End the Game"),
        Command::RestartGame => gettext("Restart the Game"),
        // Only keys and the pointer ask for these.
        Command::Select(_)
        | Command::ScrollTo(_)
        | Command::SetSeed(_)
        | Command::Move(_)
        | Command::ExplainWalking
        | Command::Pause
        | Command::NextLevel
        | Command::Undo
        | Command::Redo
        | Command::Hint => return None,
    })
}

/// The second line of the button of `command`, if it has one.
pub(crate) fn item_detail(session: &Session, command: Command) -> Option<String> {
    match command {
        Command::Continue(mode) => Some(whereabouts(session, session.game_in_hand(mode)?)),
        Command::StartEndless(difficulty) => session
            .best_endless_total(difficulty)
            .map(progress::best_total),
        _ => None,
    }
}

/// The name of the item that makes `request`.
fn request(request: Request) -> String {
    match request {
        Request::Edit => gettext("Level Editor"),
        Request::Quit => pgettext("maze", "Quit"),
        Request::OpenPackFile => gettext("A Pack File…"),
        Request::OpenPackFolder => gettext("A Folder of Levels…"),
        Request::RemovePack(_) => gettext("Remove the Pack…"),
        Request::Results(_) => pgettext("maze", "Results"),
        Request::ExportResults => gettext("Export the Results…"),
    }
}

/// The title of the level at `index` of `campaign`, or else its number.
fn level(campaign: &Campaign, index: usize) -> Option<String> {
    let title = captions::title(&campaign.levels().get(index)?.level);
    Some(if title.is_empty() {
        captions::numbered_level(index + 1)
    } else {
        title
    })
}

/// Which game `run` is, and how far it has come. Its own menu need not say which.
fn whereabouts(session: &Session, run: &Run) -> String {
    let (level, caption) = (captions::level(run), captions::caption(run));
    let parts = match (run.source(), session.screen()) {
        (Source::BuiltIn, _) => vec![gettext("Campaign"), level],
        (Source::Endless(_), Screen::MainMenu) => vec![gettext("Endless Play"), level, caption],
        // The name comes last, as a long one loses its end.
        (Source::Pack(id), Screen::MainMenu) => [level]
            .into_iter()
            .chain(session.pack(id).map(|pack| pack.name.clone()))
            .collect(),
        (Source::Pack(_), _) => vec![level],
        _ => vec![level, caption],
    };
    parts.join(" · ")
}
