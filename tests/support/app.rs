//! One running Recreio: its process, its standard error, and waiting on it.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};
use std::{fs, thread};

use tempfile::NamedTempFile;

use super::binary::binary;
use super::desktop::Desktop;
use super::patience::poll;
use super::search::Hints;

/// What marks a line of standard error as a fault.
const COMPLAINTS: [&str; 4] = ["WARNING", "CRITICAL", "-ERROR", "panicked"];

/// Warnings that GTK or its picture loader gives in any program.
const HARMLESS: [&str; 8] = [
    // When a click outside a menu closes it.
    "Broken accounting of active state",
    // As it reads the system's compose table for Portuguese.
    "Can't handle >16bit keyvals",
    "Can't handle > 16bit Unicode codepoints",
    "Can't handle Unicode codepoint",
    "Could not get code point of keysym",
    // In 4.8, when a column's head is pressed in a file dialog that has no list yet.
    "GTK_IS_TREE_SORTABLE (sortable)",
    // In 4.24, as a menu closes.
    "called on submitted frame",
    // In a container, as a picture loads.
    "Glycin running without sandbox",
];

/// A running Recreio, which is killed when dropped.
pub(crate) struct App {
    pub(super) desktop: Desktop,
    process: RefCell<Child>,
    stderr: NamedTempFile,
    /// How often a button of the mouse has been pressed.
    pub(crate) presses: Cell<usize>,
    pub(super) hints: RefCell<Hints>,
}

impl App {
    /// Starts the program in `home`, and waits until it shows something.
    pub(super) fn start(
        desktop: &Desktop,
        home: &Path,
        env_options: &[&str],
        arguments: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let stderr = NamedTempFile::new().expect("a scratch file");
        let process = desktop
            .command("env")
            .args(env_options)
            // Entering an offline desktop's namespace would undo `current_dir`.
            .arg("--chdir")
            .arg(home)
            .arg(binary())
            .args(arguments)
            .env("HOME", home)
            .envs(variables.iter().copied())
            .stdout(Stdio::null())
            .stderr(stderr.reopen().expect("a scratch file"))
            .spawn()
            .expect("the program starts");
        let app = Self {
            desktop: desktop.clone(),
            process: RefCell::new(process),
            stderr,
            presses: Cell::new(0),
            hints: RefCell::default(),
        };
        let shows = || !app.surfaces().is_empty() && !app.texts().is_empty();
        app.wait_until("the window shows", shows);
        app
    }

    /// The desktop that it runs on.
    pub(crate) fn desktop(&self) -> &Desktop {
        &self.desktop
    }

    /// The process's id.
    pub(crate) fn pid(&self) -> u32 {
        self.process.borrow().id()
    }

    /// The memory that the process holds, in KiB; `None` once it has ended.
    pub(crate) fn memory(&self) -> Option<u64> {
        self.status_kib("RssAnon")
    }

    /// Everything written to standard error so far.
    pub(crate) fn stderr(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.stderr.path()).unwrap_or_default()).into_owned()
    }

    /// Ends the program as `kill -9` does.
    pub(crate) fn kill(&self) {
        let mut process = self.process.borrow_mut();
        let _ = process.kill();
        let _ = process.wait();
    }

    /// Sends the program the signal called `name`, such as `TERM`.
    pub(crate) fn signal(&self, name: &str) {
        let line = format!("kill -s {name} {}", self.pid());
        self.desktop
            .output("sh", &["-c", &line])
            .expect("the signal is sent");
    }

    /// Keeps the program from writing a file past `bytes`. The system kills it for trying, unless
    /// it came from [`Desktop::launch_for_full_disk`].
    pub(crate) fn limit_file_size(&self, bytes: u64) {
        let (pid, limit) = (format!("--pid={}", self.pid()), format!("--fsize={bytes}"));
        self.desktop
            .output("prlimit", &[&pid, &limit, "--core=0"])
            .expect("the limit is set");
    }

    /// Asks the window manager to close the active window, as its close button does.
    pub(crate) fn close(&self) {
        self.key("alt+F4");
    }

    /// Waits until the program ends.
    #[track_caller]
    pub(crate) fn wait_for_exit(&self) -> ExitStatus {
        self.wait_for("the program ends", || self.exit_status())
    }

    /// How the program ended, or `None` while it runs.
    pub(crate) fn exit_status(&self) -> Option<ExitStatus> {
        self.process.borrow_mut().try_wait().ok().flatten()
    }

    /// Waits until `condition` holds; `what` describes it for the failure.
    #[track_caller]
    pub(crate) fn wait_until(&self, what: &str, mut condition: impl FnMut() -> bool) {
        self.wait_for(what, || condition().then_some(()));
    }

    /// Waits until `attempt` gives something, and returns it.
    #[track_caller]
    pub(crate) fn wait_for<T>(&self, what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
        let outcome = poll(|| {
            // Once the program has ended, one more attempt is all that can help.
            let ended = self.exit_status().is_some();
            attempt().map(Some).or(ended.then_some(None))
        });
        match outcome.flatten() {
            Some(found) => found,
            None => panic!("gave up waiting for: {what}\n{}", self.report()),
        }
    }

    /// What a failed test's reader needs to know.
    fn report(&self) -> String {
        let widgets: String = self
            .widgets()
            .iter()
            .map(|widget| format!("  {widget}\n"))
            .collect();
        let test = thread::current()
            .name()
            .unwrap_or("test")
            .replace("::", "-");
        let shot = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.png"));
        let _ = self.screenshot().save(&shot);
        format!(
            "showing:\n{widgets}exit status: {:?}\nstandard error:\n{}\nscreenshot: {}",
            self.exit_status(),
            self.stderr(),
            shot.display()
        )
    }
}

impl Drop for App {
    /// Ends the program, and fails the test if it complained.
    fn drop(&mut self) {
        self.kill();
        let stderr = self.stderr();
        let complained = stderr
            .lines()
            .filter(|line| !HARMLESS.iter().any(|text| line.contains(text)))
            .any(|line| COMPLAINTS.iter().any(|word| line.contains(word)));
        assert!(
            !complained || thread::panicking(),
            "the program complained:\n{stderr}"
        );
    }
}
