//! A desktop's speakers: a private PulseAudio server with a null sink, and a recording of it.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::desktop::Desktop;
use super::patience::poll;

/// The bytes in a second of the recording.
const SECOND: usize = 2 * 48_000;

/// The only audio device that the programs of a desktop can find.
pub(crate) struct Speakers {
    desktop: Desktop,
    /// The server and then the recorder, once plugged in.
    processes: Vec<Child>,
}

impl Speakers {
    /// Working speakers for `desktop`.
    pub(crate) fn new(desktop: &Desktop) -> Self {
        let mut speakers = Self::unplugged(desktop);
        speakers.plug_in();
        speakers
    }

    /// Speakers that ALSA knows of, but whose server is not running.
    pub(crate) fn unplugged(desktop: &Desktop) -> Self {
        let speakers = Self {
            desktop: desktop.clone(),
            processes: Vec::new(),
        };
        let socket = speakers.socket();
        let device = format!("pcm.default {{ type pulse server \"unix:{socket}\" }}\n");
        fs::write(desktop.alsa_configuration(), device).expect("a scratch file");
        speakers
    }

    /// Starts the server and a new recording.
    pub(crate) fn plug_in(&mut self) {
        let socket = self.socket();
        let mut server = self.desktop.command("pulseaudio");
        server
            .args([
                "-n",
                "--daemonize=no",
                "--use-pid-file=no",
                "--exit-idle-time=-1",
            ])
            .args(["--realtime=no", "--high-priority=no", "--disable-shm"])
            .arg("--load=module-null-sink rate=48000 channels=1 norewinds=1")
            .arg(format!(
                "--load=module-native-protocol-unix socket={socket} auth-anonymous=1"
            ));
        self.start(&mut server);
        poll(|| self.streams()).expect("the sound server starts");

        let mut recorder = self.desktop.command("parec");
        recorder
            .args([&format!("--server=unix:{socket}"), "--device=null.monitor"])
            .args([
                "--format=s16le",
                "--rate=48000",
                "--channels=1",
                "--latency-msec=20",
            ])
            .stdout(File::create(self.recording_path()).expect("a scratch file"));
        self.start(&mut recorder);
        poll(|| self.recording().pop()).expect("the recording starts");
    }

    /// Ends the server, as a crash does.
    pub(crate) fn unplug(&mut self) {
        for mut process in self.processes.drain(..) {
            let _ = process.kill();
            let _ = process.wait();
        }
    }

    /// Makes the server answer nobody, or answer again.
    pub(crate) fn set_hung(&self, is_hung: bool) {
        let signal = if is_hung { Signal::STOP } else { Signal::CONT };
        kill_process(Pid::from_child(&self.processes[0]), signal).expect("a running server");
    }

    /// Whether a program has the device open.
    pub(crate) fn are_in_use(&self) -> bool {
        !self.streams().expect("a running server").is_empty()
    }

    /// The loudest sample from the start of `action` until a whole second of silence after it,
    /// as a share of full scale.
    pub(crate) fn peak_of(&self, action: impl FnOnce()) -> f64 {
        let start = self.recording().len() & !1;
        action();
        let earliest_end = self.recording().len() + SECOND;
        let recording = poll(|| {
            let recording = self.recording();
            let is_over = recording.len() >= earliest_end
                && recording.iter().rev().take(SECOND).all(|&byte| byte == 0);
            is_over.then_some(recording)
        });
        let recording = recording.expect("a second of silence");
        let samples = recording[start..].chunks_exact(2);
        let levels = samples.map(|bytes| i16::from_le_bytes([bytes[0], bytes[1]]).unsigned_abs());
        f64::from(levels.max().unwrap_or_default()) / f64::from(i16::MAX)
    }

    /// Runs `command` until the speakers are unplugged.
    fn start(&mut self, command: &mut Command) {
        let process = command.stderr(Stdio::null()).spawn();
        self.processes
            .push(process.expect("PulseAudio and its tools are installed"));
    }

    /// The server's list of what is playing, if it answers.
    fn streams(&self) -> Option<String> {
        let server = format!("--server=unix:{}", self.socket());
        (self.desktop).output("pactl", &[&server, "list", "short", "sink-inputs"])
    }

    /// The path that the server listens at.
    fn socket(&self) -> String {
        self.desktop.folder().join("speakers").display().to_string()
    }

    /// The file of the recording.
    fn recording_path(&self) -> PathBuf {
        self.desktop.folder().join("speakers.raw")
    }

    /// All that has been played.
    fn recording(&self) -> Vec<u8> {
        fs::read(self.recording_path()).expect("a recording")
    }
}

impl Drop for Speakers {
    fn drop(&mut self) {
        self.unplug();
    }
}
