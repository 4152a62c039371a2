//! Real key and pointer events, sent by xdotool.

use super::app::App;
use super::screen::Point;

impl App {
    /// Presses keys, named as xdotool does: `"ctrl+z"`, or several as in `"Left Left Return"`.
    pub(crate) fn key(&self, keys: &str) {
        self.send(&format!("key {keys}"));
    }

    /// Like [`Self::key`], after a pause such as a player makes on noticing a new screen.
    pub(crate) fn key_after_a_pause(&self, keys: &str) {
        self.send(&format!("sleep 1 key {keys}"));
    }

    /// Holds a key down until [`Self::key_up`].
    pub(crate) fn key_down(&self, key: &str) {
        self.send(&format!("keydown {key}"));
    }

    /// Lets a key go.
    pub(crate) fn key_up(&self, key: &str) {
        self.send(&format!("keyup {key}"));
    }

    /// Types `text`, which may hold any character.
    pub(crate) fn type_text(&self, text: &str) {
        self.activate();
        let characters: Vec<char> = text.chars().collect();
        for run in characters.chunk_by(|a, b| a.is_ascii() && b.is_ascii()) {
            let keys = match run {
                // xdotool would remap a key for a moment, which a busy program misses.
                [other] if !other.is_ascii() => {
                    self.key("ctrl+shift+u");
                    format!("{:x} ", u32::from(*other))
                }
                ascii => ascii.iter().collect(),
            };
            self.xdotool(&["type", "--", &keys]);
        }
    }

    /// Moves the pointer.
    pub(crate) fn move_to(&self, (x, y): Point) {
        self.send(&format!("mousemove {x} {y}"));
    }

    /// Holds a button down: 1 is the left one, 2 the middle and 3 the right.
    pub(crate) fn button_down(&self, button: u8) {
        self.send(&format!("mousedown {button}"));
    }

    /// Lets a button go.
    pub(crate) fn button_up(&self, button: u8) {
        self.send(&format!("mouseup {button}"));
    }

    /// Clicks the left button.
    pub(crate) fn click_at(&self, (x, y): Point) {
        self.send(&format!("mousemove {x} {y} click 1"));
    }

    /// Clicks the left button twice.
    pub(crate) fn double_click_at(&self, (x, y): Point) {
        // GTK misses a double click that comes within 0.4 s of a click elsewhere.
        self.send(&format!(
            "sleep 0.5 mousemove {x} {y} click --repeat 2 --delay 20 1"
        ));
    }

    /// Clicks the right button.
    pub(crate) fn right_click_at(&self, (x, y): Point) {
        self.send(&format!("mousemove {x} {y} click 3"));
    }

    /// Presses the left button at the first of `points`, and lets go at the last.
    pub(crate) fn drag(&self, points: &[Point]) {
        self.drag_with(points, "sleep 0.02");
    }

    /// Like [`Self::drag`], so quickly that many points fall within one frame.
    pub(crate) fn flick(&self, points: &[Point]) {
        self.drag_with(points, "");
    }

    /// Drags through `points`, running xdotool's `pause` after each.
    fn drag_with(&self, points: &[Point], pause: &str) {
        let mut moves = points
            .iter()
            .map(|(x, y)| format!("mousemove {x} {y} {pause} "));
        let first = moves.next().expect("a point to start from");
        let rest: String = moves.collect();
        // The window manager freezes the pointer at a press, and X merges the moves made meanwhile.
        self.send(&format!("{first}mousedown 1 sleep 0.2 {rest}mouseup 1"));
    }

    /// Turns the wheel by `notches`, downwards if positive.
    pub(crate) fn scroll(&self, (x, y): Point, notches: i32) {
        let button = if notches > 0 { 5 } else { 4 };
        let count = notches.abs();
        self.send(&format!(
            "mousemove {x} {y} click --repeat {count} --delay 20 {button}"
        ));
    }

    /// Gives the window in front another size.
    pub(crate) fn resize(&self, width: i32, height: i32) {
        self.send(&format!("getactivewindow windowsize {width} {height}"));
    }

    /// Runs a line of xdotool commands on whatever is in front, even if the program has ended.
    pub(crate) fn send_blindly(&self, line: &str) {
        let words: Vec<_> = line.split_whitespace().map(by_code).collect();
        let presses = words
            .iter()
            .filter(|word| ["click", "mousedown"].contains(&word.as_str()));
        self.presses.set(self.presses.get() + presses.count());
        self.xdotool(&words.iter().map(String::as_str).collect::<Vec<_>>());
    }

    /// Runs a line of xdotool commands while the program is stopped, as a busy machine may have it.
    pub(crate) fn send_while_stopped(&self, line: &str) {
        self.activate();
        let pid = self.pid();
        let signal = |name| {
            self.desktop
                .output("sh", &["-c", &format!("kill -{name} {pid}")])
        };
        signal("STOP").expect("the program stops");
        self.send_blindly(line);
        signal("CONT").expect("the program goes on");
    }

    /// Runs a line of xdotool commands with this program in front.
    fn send(&self, line: &str) {
        self.activate();
        self.send_blindly(line);
    }

    /// Runs xdotool, which must succeed.
    fn xdotool(&self, arguments: &[&str]) {
        let output = self.desktop.output("xdotool", arguments);
        assert!(output.is_some(), "xdotool {arguments:?} failed");
    }

    /// Waits until one of the program's windows has the keyboard.
    fn activate(&self) {
        self.wait_until("the program has the keyboard", || self.try_activate());
    }

    /// Whether one of the program's windows has the keyboard. If not, asks for the newest to get it.
    pub(crate) fn try_activate(&self) -> bool {
        let display = &self.desktop.display;
        let is_active = display.focused().and_then(|it| display.pid(it)) == Some(self.pid());
        if !is_active && let Some(newest) = self.surfaces().iter().rfind(|it| !it.is_popup) {
            let id = newest.id.to_string();
            self.desktop.output("xdotool", &["windowactivate", &id]);
        }
        is_active
    }
}

/// `word`, with a function key as its code: by name, xdotool adds Alt to it under newer keymaps.
fn by_code(word: &str) -> String {
    /// The code before that of F1.
    const BASE: u8 = 66;
    match word
        .rsplit_once('F')
        .map(|(held, number)| (held, number.parse::<u8>()))
    {
        Some((held, Ok(number @ 1..=10))) => format!("{held}{}", BASE + number),
        _ => word.to_owned(),
    }
}
