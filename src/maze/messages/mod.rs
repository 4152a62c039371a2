//! The words of Maze: its menus, its counters and what a screen reader is told.

mod advice;
pub(crate) mod editor;
mod errors;
mod instructions;
mod progress;

pub(crate) use advice::advice;
pub(crate) use errors::load_error;
pub(crate) use instructions::{Subject, key_guide, rules};
pub(crate) use progress::{award, best, progress_error, progress_set_aside, stars_rule};

use crate::base::i18n::{Language, fill, gettext, pgettext};
use crate::maze::model::generator::Difficulty;
use crate::maze::model::{
    Caption, Command, Direction, Ending, Game, Level, Run, Screen, Session, Source, Tile,
};

/// The heading of a screen.
pub(crate) fn heading(screen: Screen) -> String {
    match screen {
        Screen::MainMenu | Screen::Play => gettext("Thin Ice"),
        Screen::Instructions => gettext("Instructions"),
        Screen::Chooser => gettext("Choose a Level"),
        Screen::Difficulties => gettext("Endless Play"),
        Screen::Preparing(_) => gettext("Freezing a new lake…"),
        Screen::Pause => gettext("Paused"),
        Screen::GameOver(_) => gettext("Game Over"),
        Screen::Question => gettext("New Game?"),
    }
}

/// The line under the game's name.
pub(crate) fn motto() -> String {
    gettext("Melt all the ice you can on the way to the flag!")
}

/// The line under the heading of endless play.
pub(crate) fn endless_motto() -> String {
    gettext("A new level every time!")
}

/// How to choose the seed of endless play.
pub(crate) fn seed_tip() -> String {
    gettext("For a class to play the same levels, everyone types the same number.")
}

/// A seed of endless play, as the number of the lake that it gives.
pub(crate) fn seed(seed: u64) -> String {
    fill(&pgettext("maze", "Lake {seed}"), &[("seed", &seed)])
}

/// The name of a `difficulty`.
fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => pgettext("maze", "Easy"),
        Difficulty::Normal => pgettext("maze", "Normal"),
        Difficulty::Hard => pgettext("maze", "Hard"),
    }
}

/// Why the game is over.
pub(crate) fn ending(ending: Ending) -> String {
    match ending {
        Ending::Completed => gettext("Well done! That was the last level."),
        Ending::Skipped => gettext("You skipped the last level."),
        Ending::Stuck => gettext("Splash! You have nowhere to go."),
        Ending::GaveUp => gettext("You left the game."),
    }
}

/// What a new game would cost, while `session` asks about it.
pub(crate) fn question(session: &Session) -> Option<String> {
    let run = session.game_in_hand()?;
    let warning = gettext("You will lose the game that you have begun. Your stars stay.");
    Some(format!("{warning}\n{} · {}", level(run), score(run)))
}

/// The name of a menu item of `session`.
pub(crate) fn item(session: &Session, command: Command) -> String {
    let screen = session.screen();
    match command {
        Command::Start => pgettext("maze", "Start"),
        Command::StartAt(index) => {
            let entry = session.campaign().levels().get(index);
            entry.map(|entry| title(&entry.level)).unwrap_or_default()
        }
        Command::Instructions => heading(Screen::Instructions),
        Command::ChooseLevel => heading(Screen::Chooser),
        Command::Edit => gettext("Level Editor"),
        Command::MainMenu => gettext("Main Menu"),
        Command::Quit => pgettext("maze", "Quit"),
        Command::ChooseDifficulty => heading(Screen::Difficulties),
        Command::StartEndless(chosen) => difficulty(chosen),
        Command::Undo if screen == Screen::GameOver(Ending::Stuck) => gettext("Undo the Move"),
        Command::Undo | Command::Resume if screen != Screen::Pause => gettext("Back to the Game"),
        Command::Confirm => gettext("Yes, Start a New One"),
        Command::Cancel => gettext("No, Keep My Game"),
        Command::Continue | Command::Resume => pgettext("maze", "Continue"),
        Command::RestartLevel => gettext("Restart the Level"),
        Command::EndGame => gettext("End the Game"),
        Command::RestartGame => gettext("Restart the Game"),
        // Only keys ask for these.
        Command::Select(_)
        | Command::SetSeed(_)
        | Command::Move(_)
        | Command::Pause
        | Command::NextLevel
        | Command::Undo
        | Command::Redo
        | Command::Hint => String::new(),
    }
}

/// The level's title, if it has one.
pub(crate) fn title(level: &Level) -> String {
    let text = level.settings.title.get(Language::current().code());
    displayable(Caption::Title, text)
}

/// The level's tip, if it has one.
pub(crate) fn tip(level: &Level) -> String {
    let text = level.settings.tip.get(Language::current().code());
    displayable(Caption::Tip, text)
}

/// The `text` that a level file gives for a `caption`, fit to be shown.
fn displayable(caption: Caption, text: Option<&str>) -> String {
    let text = caption.shorten(text.unwrap_or_default());
    crate::base::messages::one_line(&text.replace('\t', " "))
}

/// Which level is being played.
pub(crate) fn level(run: &Run) -> String {
    match (run.source(), run.number()) {
        (Source::Endless(order), _) => difficulty(order.difficulty),
        (_, Some(number)) => fill(&pgettext("maze", "Level {number}"), &[("number", &number)]),
        (_, None) => gettext("Bonus level"),
    }
}

/// What the level being played is called: by its title, or in endless play by its seed.
pub(crate) fn caption(run: &Run) -> String {
    match run.source() {
        Source::Endless(order) => seed(order.seed),
        Source::BuiltIn | Source::Own => title(run.game().level()),
    }
}

/// The blocks melted out of those that can be.
pub(crate) fn blocks(game: &Game) -> String {
    let (melted, all) = (game.melted(), game.level().blocks());
    fill(
        &gettext("Blocks: {melted} of {all}"),
        &[("melted", &melted), ("all", &all)],
    )
}

/// The total score.
pub(crate) fn score(run: &Run) -> String {
    fill(&gettext("Points: {total}"), &[("total", &run.total())])
}

/// The screen in one line, for those who cannot see it.
pub(crate) fn summary(session: &Session) -> String {
    let screen = session.screen();
    let mut parts = Vec::new();
    if screen != Screen::Play {
        parts.push(heading(screen));
    }
    if let Screen::GameOver(why) = screen {
        parts.push(ending(why));
    }
    if screen == Screen::Question {
        parts.extend(question(session));
    }
    if screen == Screen::Difficulties {
        parts.extend(session.seed().map(seed));
    }
    if let Some(run) = session.run() {
        parts.extend([level(run), caption(run), blocks(run.game()), score(run)]);
    }
    if let Some(&command) = session.menu().get(session.selected()) {
        parts.push(fill(
            &gettext("Selected: {item}"),
            &[("item", &item(session, command))],
        ));
        if let Command::StartAt(index) = command {
            let entry = session.campaign().levels().get(index);
            parts.extend(
                entry
                    .and_then(|entry| session.record(entry))
                    .map(progress::record),
            );
        }
    }
    parts.extend(session.award().map(progress::finish));
    parts.extend(
        [advice(session), advice::steps(session)]
            .into_iter()
            .flatten(),
    );
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// What [`summary`] leaves out: the rules, the hero's surroundings, or a tip.
pub(crate) fn details(session: &Session) -> String {
    let lines: Vec<_> = match (session.screen(), session.run().map(Run::game)) {
        (Screen::Instructions, _) => {
            let rules = rules().into_iter().map(|(_, name, rule)| (name, rule));
            rules
                .chain(key_guide(Screen::Instructions))
                .map(|(name, text)| format!("{name}: {text}"))
                .chain([stars_rule()])
                .collect()
        }
        (Screen::Difficulties, _) => vec![seed_tip()],
        (Screen::Play, Some(game)) => vec![surroundings(game), tip(game.level())],
        _ => Vec::new(),
    };
    lines.join("\n")
}

/// What is on each side of the hero.
fn surroundings(game: &Game) -> String {
    let [up, down, left, right] = Direction::ALL.map(|direction| {
        let at = game.hero().towards(direction);
        instructions::name(match game.visible_tile(at) {
            _ if game.boxes().contains(&at) => Subject::Box,
            Tile::Nothing => Subject::Tile(Tile::Wall),
            tile => Subject::Tile(tile),
        })
    });
    fill(
        &gettext("Up: {up}. Down: {down}. Left: {left}. Right: {right}."),
        &[
            ("up", &up),
            ("down", &down),
            ("left", &left),
            ("right", &right),
        ],
    )
}
