//! A private desktop: an X server, a window manager, a session bus and a home folder.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

use super::accessibility::Bus;
use super::app::App;
use super::display::Display;
use super::tree::is_first_gtk;

/// Far longer than anything takes, even on a loaded machine.
const PATIENCE: Duration = Duration::from_secs(45);

/// A style that takes the padding and the border off every widget that can hold another.
const NO_PADDING: &str = "*:not(separator) { padding: 0; border-width: 0; }";

/// The file that stands in for all of ALSA's configuration, so no test finds real speakers.
const ALSA_CONFIGURATION: &str = "alsa.conf";

/// A desktop that lasts as long as any handle on it, or any [`App`] in it.
#[derive(Clone)]
pub(crate) struct Desktop {
    pub(super) bus: Bus,
    pub(super) display: Rc<Display>,
    session: Rc<Session>,
}

impl Desktop {
    /// Starts a desktop of 1366×768 with no language set.
    pub(crate) fn new() -> Self {
        let mut session = Session::new();
        let folder = session.folder.path().to_owned();
        let mut xvfb = session.command("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset -nocursor".split(' '));
        let display = session.serve(xvfb.arg("-fbdir").arg(&folder));
        session.variables.push(("DISPLAY", format!(":{display}")));
        let display = Rc::new(Display::connect(&format!(":{display}")));

        let mut openbox = session.command("openbox");
        session.serve(openbox.args(["--sm-disable", "--startup", "echo ready"]));

        let mut dbus = session.command("dbus-daemon");
        dbus.args(["--session", "--nofork", "--print-address"]);
        let address = session.serve(dbus.arg(format!("--address=unix:dir={}", folder.display())));
        let bus = Bus::connect(&address);
        session
            .variables
            .push(("DBUS_SESSION_BUS_ADDRESS", address));

        let session = Rc::new(session);
        Self {
            bus,
            display,
            session,
        }
    }

    /// Puts `content` on the clipboard as `mime_type`, as another program would.
    pub(crate) fn copy(&self, mime_type: &str, content: &[u8]) {
        let path = self.home().join("copied");
        fs::write(&path, content).expect("a new file");
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard", "-t", mime_type])
            .arg(path);
        let status = xclip.stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()));
    }

    /// The scratch home folder, which programs also start in.
    pub(crate) fn home(&self) -> PathBuf {
        self.folder().join("home")
    }

    /// Gives the programs that start from now on one of GTK's settings, written `name=value`.
    pub(crate) fn set_up_gtk(&self, setting: &str) {
        write_for_gtk(
            &self.home(),
            "settings.ini",
            &format!("{GTK_SETTINGS}{setting}\n"),
        );
    }

    /// Gives the keyboard these `layouts`, such as `ru,us`, and puts the first in use.
    pub(crate) fn set_keyboard_layouts(&self, layouts: &str) {
        self.output("setxkbmap", &[layouts]).expect("the layouts");
    }

    /// Starts Recreio with `arguments`, and waits for its window.
    pub(crate) fn launch(&self, arguments: &[&str]) -> App {
        self.launch_with(arguments, &[])
    }

    /// Like [`Self::launch`], with more environment `variables`.
    pub(crate) fn launch_with(&self, arguments: &[&str], variables: &[(&str, &str)]) -> App {
        App::start(self, &self.home(), &[], arguments, variables)
    }

    /// Like [`Self::launch`], as another user would: in the home folder called `home`.
    pub(crate) fn launch_in(&self, home: &str, arguments: &[&str]) -> App {
        App::start(self, &make_home(self.folder(), home), &[], arguments, &[])
    }

    /// Like [`Self::launch`], but a write past [`App::limit_file_size`] fails as on a full disk.
    pub(crate) fn launch_for_full_disk(&self, arguments: &[&str]) -> App {
        App::start(
            self,
            &self.home(),
            &["--ignore-signal=XFSZ"],
            arguments,
            &[],
        )
    }

    /// Like [`Self::launch`], with hang-ups ignored, as `nohup` has them.
    pub(crate) fn launch_with_nohup(&self, arguments: &[&str]) -> App {
        App::start(self, &self.home(), &["--ignore-signal=HUP"], arguments, &[])
    }

    /// The scratch folder that holds all of this desktop's files.
    pub(super) fn folder(&self) -> &Path {
        self.session.folder.path()
    }

    /// The file that lists this desktop's audio devices: at first, none.
    pub(super) fn alsa_configuration(&self) -> PathBuf {
        self.folder().join(ALSA_CONFIGURATION)
    }

    /// A command that runs on this desktop and ends with it.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.session.command(program)
    }

    /// What a tool prints, or `None` if it fails.
    pub(super) fn output(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        output.status.success().then_some(text)
    }
}

/// Calls `attempt` until it gives something, or patience runs out.
pub(super) fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = attempt();
        if found.is_some() || start.elapsed() > PATIENCE {
            return found;
        }
        // What is slow to come is looked for less often, which leaves the cores to whoever makes it.
        let pause = start.elapsed() / 8;
        thread::sleep(pause.clamp(Duration::from_millis(10), Duration::from_millis(200)));
    }
}

/// Makes a home folder called `name`, with the folder where GTK lists recent files.
fn make_home(folder: &Path, name: &str) -> PathBuf {
    let home = folder.join(name);
    fs::create_dir_all(home.join(".local/share")).expect("a scratch home");
    write_for_gtk(&home, "settings.ini", GTK_SETTINGS);
    // Later GTKs misreport a widget's place by the padding and borders around it, so there are none.
    if !is_first_gtk() {
        write_for_gtk(&home, "gtk.css", NO_PADDING);
    }
    home
}

/// The settings of every home: no test looks for a real printer.
const GTK_SETTINGS: &str = "[Settings]\ngtk-print-backends=file\n";

/// Writes the file `name` among GTK's settings in `home`.
fn write_for_gtk(home: &Path, name: &str, text: &str) {
    let folder = home.join(".config/gtk-4.0");
    fs::create_dir_all(&folder).expect("a scratch home");
    fs::write(folder.join(name), text).expect("a scratch home");
}

/// The processes of a desktop, all in one process group.
struct Session {
    /// Leads the group, and ends it once its input closes: on drop, or if the tests are killed.
    warden: Child,
    servers: Vec<Child>,
    variables: Vec<(&'static str, String)>,
    folder: TempDir,
    _seat: Seat,
}

impl Session {
    /// A session with nothing running in it yet.
    fn new() -> Self {
        let seat = Seat::take();
        let folder = TempDir::with_prefix("recreio-").expect("a scratch folder");
        let home = make_home(folder.path(), "home");
        let warden = Command::new("sh")
            .args(["-c", "read -r line; kill 0"])
            .stdin(Stdio::piped())
            .process_group(0)
            .spawn()
            .expect("a shell");
        let alsa = folder.path().join(ALSA_CONFIGURATION);
        fs::write(&alsa, "").expect("a scratch file");
        let variables = vec![
            ("ALSA_CONFIG_PATH", alsa.display().to_string()),
            ("PATH", env::var("PATH").unwrap_or_default()),
            ("HOME", home.display().to_string()),
            ("XDG_RUNTIME_DIR", folder.path().display().to_string()),
            ("LANG", "C.UTF-8".into()),
            ("RECREIO_DISCOVERY", "loopback".into()),
            ("GDK_BACKEND", "x11".into()),
            ("GIO_USE_VFS", "local".into()),
            ("GSETTINGS_BACKEND", "memory".into()),
            ("GTK_IM_MODULE", "gtk-im-context-simple".into()),
        ];
        Self {
            warden,
            servers: Vec::new(),
            variables,
            folder,
            _seat: seat,
        }
    }

    /// A command in this session's group, which sees nothing of the real desktop.
    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.variables.iter().cloned())
            .stdin(Stdio::null())
            .process_group(self.warden.id().cast_signed());
        command
    }

    /// Starts a server, and returns the line that it prints once it is ready.
    fn serve(&mut self, command: &mut Command) -> String {
        let program = command.get_program().display().to_string();
        let server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = server.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        let mut line = String::new();
        // The pipe stays open, or a server's next line would kill it.
        let read = BufReader::new(server.stdout.as_mut().expect("a pipe")).read_line(&mut line);
        self.servers.push(server);
        assert!(
            read.is_ok_and(|length| length > 0),
            "{program} did not start"
        );
        line.trim().to_owned()
    }
}

impl Drop for Session {
    /// Ends the whole group; waiting for the warden closes its input.
    fn drop(&mut self) {
        let _ = self.warden.wait();
        for server in &mut self.servers {
            if poll(|| server.try_wait().ok().flatten()).is_none() {
                let _ = server.kill();
                let _ = server.wait();
            }
        }
    }
}

static SEATS_TAKEN: Mutex<usize> = Mutex::new(0);
static SEAT_FREED: Condvar = Condvar::new();

/// The right to run a desktop: two for each core, since a test mostly waits, and eight at most.
struct Seat;

impl Seat {
    /// Waits for a free seat.
    fn take() -> Self {
        let seats = thread::available_parallelism().map_or(1, |cores| cores.get().min(4)) * 2;
        let taken = SEATS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
        let taken = SEAT_FREED.wait_while(taken, |taken| *taken >= seats);
        *taken.unwrap_or_else(PoisonError::into_inner) += 1;
        Self
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        *SEATS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        SEAT_FREED.notify_one();
    }
}
