//! A private desktop: an X server, a window manager, a session bus and a home folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;

use super::accessibility::Bus;
use super::app::App;
use super::display::Display;
use super::session::{ALSA_CONFIGURATION, Session};
use super::tree::is_first_gtk;

/// A style that takes the padding and the border off every widget that can hold another.
const NO_PADDING: &str = "*:not(separator) { padding: 0; border-width: 0; }";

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
        Self::start(Session::new())
    }

    /// Like [`Self::new`], but Recreio runs there in a network namespace with only its own loopback,
    /// so no address that it dials or listens on reaches anything else.
    pub(crate) fn offline() -> Self {
        let mut session = Session::new();
        let mut holder = session.command("unshare");
        holder.args(unless_root(["--map-current-user", "--keep-caps"]));
        holder.args(["--net", "--mount"]);
        // The services that would look a name up on its behalf have their sockets in /run.
        let script =
            "ip link set lo up && mount -t tmpfs none /run && echo $$ && exec sleep infinity";
        session.namespace_holder = Some(session.serve(holder.args(["sh", "-c", script])));
        Self::start(session)
    }

    /// Starts the servers of a desktop in `session`.
    fn start(mut session: Session) -> Self {
        let folder = session.folder.path().to_owned();
        make_home(&folder, "home");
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

    /// The process ids of the X server, the window manager and the other servers.
    pub(super) fn server_pids(&self) -> impl Iterator<Item = u32> {
        self.session.servers.iter().map(Child::id)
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
        let Some(holder) = &self.session.namespace_holder else {
            return self.session.command(program);
        };
        let mut command = self.session.command("nsenter");
        // Without `--root`, entering a mount namespace leads out of a chroot.
        command.args(["--target", holder, "--net", "--mount", "--root"]);
        command
            .args(unless_root(["--user", "--preserve-credentials"]))
            .arg(program);
        command
    }

    /// What a tool prints, or `None` if it fails.
    pub(super) fn output(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.session.command(program).args(arguments).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        output.status.success().then_some(text)
    }
}

/// The `options` for a user namespace. Root needs none, and could have none in a chroot.
fn unless_root(options: [&str; 2]) -> impl Iterator<Item = &str> {
    let is_root = rustix::process::geteuid().is_root();
    options.into_iter().filter(move |_| !is_root)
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
