//! The processes and the scratch folder of a desktop, which all end together.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Condvar, Mutex, PoisonError};
use std::{env, fs, thread};

use tempfile::TempDir;

use super::patience::poll;

/// The file that stands in for all of ALSA's configuration, so no test finds real speakers.
pub(super) const ALSA_CONFIGURATION: &str = "alsa.conf";

/// The processes of a desktop, all in one process group.
pub(super) struct Session {
    /// Leads the group, and ends it once its input closes: on drop, or if the tests are killed.
    warden: Child,
    pub(super) servers: Vec<Child>,
    pub(super) variables: Vec<(&'static str, String)>,
    /// The id of the process whose namespaces programs run in, if the desktop is offline.
    pub(super) namespace_holder: Option<String>,
    pub(super) folder: TempDir,
    _seat: Seat,
}

impl Session {
    /// A session with nothing running in it yet.
    pub(super) fn new() -> Self {
        let seat = Seat::take();
        let folder = TempDir::with_prefix("recreio-").expect("a scratch folder");
        let home = folder.path().join("home");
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
            namespace_holder: None,
            folder,
            _seat: seat,
        }
    }

    /// A command in this session's group, which sees nothing of the real desktop.
    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        // With a bare name and a new environment, `Command` would copy this whole process by `fork`.
        let path = gtk::glib::find_program_in_path(program.as_ref());
        let mut command = Command::new(path.unwrap_or_else(|| program.as_ref().into()));
        command
            .env_clear()
            .envs(self.variables.iter().cloned())
            .stdin(Stdio::null())
            .process_group(self.warden.id().cast_signed());
        command
    }

    /// Starts a server, and returns the line that it prints once it is ready.
    pub(super) fn serve(&mut self, command: &mut Command) -> String {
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

/// The right to run a desktop: three for each core, since a test mostly waits, and twelve at most.
struct Seat;

impl Seat {
    /// Waits for a free seat.
    fn take() -> Self {
        let seats = thread::available_parallelism().map_or(1, |cores| cores.get().min(4)) * 3;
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
