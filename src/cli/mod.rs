//! The command line: reads the arguments and runs the window or a command.

#[cfg(feature = "bench")]
mod bench;
mod bot;
mod convert;
mod desktop_entry;
mod find;
mod launcher;
mod maze;
mod output;
mod report;
mod results_file;
mod room_name;
mod seconds;
mod serve;
mod usage;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::output::{Failure, print, warn};
use crate::base::i18n::{self, Language, gettext};
use crate::base::profile::Profile;
use crate::base::settings::{LANGUAGE, Settings};
use crate::shell;

/// The exit status for arguments that make no sense.
const WRONG_USAGE: u8 = 2;

#[derive(Parser)]
#[command(
    version,
    propagate_version = true,
    about = gettext("Draw, battle over the network and solve ice mazes"),
)]
struct Arguments {
    #[arg(help = gettext("A picture or drawing to open in Paint, or a level, a pack or a folder of levels to open in Maze"))]
    file: Option<PathBuf>,
    #[arg(long, value_parser = shell::page_ids(), help = gettext("The page to show first"))]
    page: Option<String>,
    #[arg(long, global = true, help = gettext("The language, instead of the desktop’s"))]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = gettext("Save a picture or drawing in another format"))]
    Convert(convert::Arguments),
    #[command(about = gettext("Host any number of battles, with no window"))]
    Serve(serve::Arguments),
    #[command(about = gettext("List the battle rooms on the local network"))]
    Find(find::Arguments),
    #[command(about = gettext("Join a battle server as a computer player"))]
    Bot(bot::Arguments),
    #[command(subcommand, about = gettext("Work with maze levels"))]
    Maze(maze::Command),
    #[command(subcommand, about = gettext("Add Recreio to your desktop’s menu, or remove it"))]
    Launcher(launcher::Command),
    #[cfg(feature = "bench")]
    #[command(subcommand, hide = true)]
    Bench(bench::Benchmark),
}

/// Runs what the arguments ask for, and gives the exit status.
pub(crate) fn run() -> ExitCode {
    let account = Profile::of_account();
    // Settings that cannot be read are no reason not to start.
    let settings = account.settings().load().unwrap_or_default().value;
    i18n::init(language(&settings));
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(stop) => return explain(&stop),
    };
    let outcome = match arguments.command {
        None => shell::run(arguments.file, arguments.page, account, settings).map_err(
            |shell::NoDisplay| Failure(gettext("There is no display to open a window on.")),
        ),
        Some(Command::Convert(arguments)) => convert::run(&arguments),
        Some(Command::Serve(arguments)) => serve::run(&arguments),
        Some(Command::Find(arguments)) => find::run(&arguments),
        Some(Command::Bot(arguments)) => bot::run(&arguments),
        Some(Command::Maze(command)) => maze::run(&command),
        Some(Command::Launcher(command)) => launcher::run(&command),
        #[cfg(feature = "bench")]
        Some(Command::Bench(benchmark)) => bench::run(benchmark),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(line)) => {
            warn(&line);
            ExitCode::FAILURE
        }
    }
}

/// Prints the help, the version or what is wrong with the arguments, and gives the exit status.
fn explain(stop: &clap::Error) -> ExitCode {
    let text = usage::explain(stop);
    if stop.use_stderr() {
        let _ = writeln!(io::stderr(), "{text}");
        ExitCode::from(WRONG_USAGE)
    } else {
        print(text).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
    }
}

/// The language to speak. The help is translated too, so this looks ahead at the arguments.
fn language(settings: &Settings) -> Language {
    let matches = Arguments::command()
        .ignore_errors(true)
        .disable_help_flag(true)
        .arg(
            clap::Arg::new("help")
                .short('h')
                .long("help")
                .action(clap::ArgAction::SetTrue)
                .global(true),
        )
        .try_get_matches()
        .unwrap_or_default();
    let asked = matches.try_get_one::<Language>("lang").ok().flatten();
    let desktop = Language::of_desktop();
    let is_help = matches!(matches.try_get_one("help"), Ok(Some(&true)));
    // With no language set, pupils get Portuguese, and scripts the English that `C` promises.
    let default = if matches.subcommand().is_none() && !is_help {
        desktop.unwrap_or(Language::Portuguese)
    } else {
        let heeded = desktop.filter(|_| !i18n::is_c_locale());
        heeded.unwrap_or(Language::English)
    };
    asked.copied().or(settings.get(LANGUAGE)).unwrap_or(default)
}
