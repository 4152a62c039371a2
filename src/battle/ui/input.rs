//! The choices of a match, their keys, and the guards that keep one press from making two choices.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::BattlePage;
use crate::battle::model::rules::{Action, Choice, TEAM_SIZE};
use crate::widgets::keyboard::{StrayKeys, latin_key};
use crate::widgets::menus;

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
type ButtonId = (&'static str, u32);

/// What the page knows about the keyboard and the mouse.
#[derive(Default)]
pub(super) struct InputState {
    /// On the window, not the page: with every button insensitive, the page has no focus.
    controller: RefCell<Option<gtk::EventControllerKey>>,
    /// The code of the key that is down, whose further presses are the keyboard's repeats.
    held: Cell<Option<u32>>,
    /// The presses of Enter and Space, which go to whichever button has the focus by then.
    stray: StrayKeys,
    /// The button that was last pressed, and when.
    last_click: Cell<Option<(ButtonId, Instant)>>,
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
            move |controller, key, code, _| page.on_key_pressed(controller, key, code)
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
        controller: &gtk::EventControllerKey,
        key: gdk::Key,
        code: u32,
    ) -> glib::Propagation {
        let commands = gdk::ModifierType::CONTROL_MASK
            | gdk::ModifierType::ALT_MASK
            | gdk::ModifierType::SUPER_MASK;
        if controller.current_event_state().intersects(commands) || menus::is_any_open(self) {
            return glib::Propagation::Proceed;
        }
        if key == gdk::Key::F1 || (key == gdk::Key::Escape && self.imp().is_helping.get()) {
            if self.imp().input.held.replace(Some(code)) != Some(code) {
                self.toggle_help();
            }
            return glib::Propagation::Stop;
        }
        let input = &self.imp().input;
        if PRESSING_KEYS.contains(&key) {
            return input.stray.is_stray(controller.current_event_time()).into();
        }
        // Whoever moves the focus has seen where it was.
        input.stray.reset();
        let letter = latin_key(controller, key).to_upper().to_unicode();
        let place_in = |keys: &[char]| keys.iter().position(|&key| Some(key) == letter);
        let (action, member) = (place_in(&ACTION_KEYS), place_in(&TEAM_KEYS));
        if !self.imp().arena.is_mapped() || action.or(member).is_none() {
            return glib::Propagation::Proceed;
        }
        if input.held.replace(Some(code)) != Some(code) {
            action.inspect(|&place| self.act(place));
            member.inspect(|&place| self.pick(place));
        }
        glib::Propagation::Stop
    }

    /// Keeps an Enter that was meant for a move from the buttons that take the moves' place.
    pub(super) fn ignore_stray_keys(&self) {
        self.imp().input.stray.ignore_until_pause();
    }

    /// Chooses the action at `place` in [`Action::ALL`].
    pub(super) fn act(&self, place: usize) {
        self.request(|session| {
            let choice = Choice::Act(*Action::ALL.get(place)?);
            session.battle()?.offers(choice).then_some(())?;
            session.choose(choice)
        });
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
    pub(super) fn is_fresh_click(&self, button: ButtonId) -> bool {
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
