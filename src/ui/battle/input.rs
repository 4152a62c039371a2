//! The choices of a match, their keys, and the guards that keep one press from making two choices.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::BattlePage;
use crate::battle::rules::{Action, Choice, TEAM_SIZE};

/// The key for each of [`Action::ALL`].
pub(super) const ACTION_KEYS: [char; Action::ALL.len()] = ['Q', 'W', 'E', 'R', 'A', 'S'];
/// The key for each creature of the team.
pub(super) const TEAM_KEYS: [char; TEAM_SIZE] = ['1', '2', '3', '4', '5', '6'];

/// The keys that press the focused button.
const PRESSING_KEYS: [gdk::Key; 5] = [
    gdk::Key::Return,
    gdk::Key::KP_Enter,
    gdk::Key::ISO_Enter,
    gdk::Key::space,
    gdk::Key::KP_Space,
];

/// A button, as its action's name and its place in its row.
type Button = (&'static str, u32);

/// What the page knows about the keyboard and the mouse.
#[derive(Default)]
pub(super) struct Input {
    /// On the window, not the page: with every button insensitive, the page has no focus.
    controller: RefCell<Option<gtk::EventControllerKey>>,
    /// The code of the key that is down, whose further presses are the keyboard's repeats.
    held: Cell<Option<u32>>,
    /// The button that was last pressed, and when.
    last_click: Cell<Option<(Button, Instant)>>,
}

impl BattlePage {
    /// Listens to the window's keys, while the page is showing.
    pub(super) fn start_listening(&self) {
        let Some(window) = self.root() else { return };
        let controller = gtk::EventControllerKey::new();
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);
        controller.connect_key_pressed(glib::clone!(
            #[weak(rename_to = page)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, key, code, modifiers| page.on_key_pressed(key, code, modifiers)
        ));
        controller.connect_key_released(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_, _, code, _| {
                page.imp()
                    .input
                    .held
                    .update(|held| held.filter(|&held| held != code));
            }
        ));
        window.add_controller(controller.clone());
        self.imp().input.controller.replace(Some(controller));
    }

    /// Leaves the window's keys to the other pages.
    pub(super) fn stop_listening(&self) {
        let input = &self.imp().input;
        input.held.set(None);
        if let Some(controller) = input.controller.take()
            && let Some(window) = controller.widget()
        {
            window.remove_controller(&controller);
        }
    }

    /// Makes the choice that `key` stands for, once for each time that it goes down.
    fn on_key_pressed(
        &self,
        key: gdk::Key,
        code: u32,
        modifiers: gdk::ModifierType,
    ) -> glib::Propagation {
        let commands = gdk::ModifierType::CONTROL_MASK
            | gdk::ModifierType::ALT_MASK
            | gdk::ModifierType::SUPER_MASK;
        let focus = self.root().and_then(|root| root.focus());
        let in_menu =
            focus.is_some_and(|focus| focus.ancestor(gtk::Popover::static_type()).is_some());
        if modifiers.intersects(commands) || in_menu {
            return glib::Propagation::Proceed;
        }
        if key == gdk::Key::F1 || (key == gdk::Key::Escape && self.imp().is_helping.get()) {
            if self.imp().input.held.replace(Some(code)) != Some(code) {
                self.toggle_help();
            }
            return glib::Propagation::Stop;
        }
        if !self.imp().arena.is_mapped() {
            return glib::Propagation::Proceed;
        }
        let letter = key.to_upper().to_unicode();
        let place_in = |keys: &[char]| keys.iter().position(|&key| Some(key) == letter);
        let (action, member) = (place_in(&ACTION_KEYS), place_in(&TEAM_KEYS));
        if action.is_none() && member.is_none() && !PRESSING_KEYS.contains(&key) {
            return glib::Propagation::Proceed;
        }
        if self.imp().input.held.replace(Some(code)) == Some(code) {
            return glib::Propagation::Stop;
        }
        match (action, member) {
            (Some(place), _) => self.act(place),
            (_, Some(place)) => self.pick(place),
            _ => return glib::Propagation::Proceed,
        }
        glib::Propagation::Stop
    }

    /// Chooses the action at `place` in [`Action::ALL`].
    pub(super) fn act(&self, place: usize) {
        self.request(|session| session.choose(Choice::Act(*Action::ALL.get(place)?)));
    }

    /// Sends in the creature at `place` in the team.
    pub(super) fn pick(&self, place: usize) {
        self.request(|session| {
            let member = session.battle()?.view.team.get(place)?;
            session.choose(Choice::Pick(member.species))
        });
    }

    /// Whether a press of `button` is not the second half of a double click.
    ///
    /// If the opponent has already chosen, the next round begins between the two halves.
    pub(super) fn is_fresh_click(&self, button: Button) -> bool {
        let last_click = &self.imp().input.last_click;
        let millis = self.settings().gtk_double_click_time().unsigned_abs();
        let is_fresh = last_click.get().is_none_or(|(last, time)| {
            last != button || time.elapsed() > Duration::from_millis(millis.into())
        });
        if is_fresh {
            last_click.set(Some((button, Instant::now())));
        }
        is_fresh
    }
}
