//! The choices of a match, their keys, and the guards that keep one press from making two choices.

use std::time::Instant;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::BattlePage;
use super::input_state::ButtonId;
use super::keys::{self, ArenaKey, HelpKey};
use crate::battle::model::rules::{Action, Choice};
use crate::widgets::keyboard::Chord;
use crate::widgets::{double_click, menus};

/// The keys that press the focused button.
const PRESSING_KEYS: [Chord; 2] = [
    Chord::plain(gdk::Key::Return),
    Chord::plain(gdk::Key::space),
];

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
                page.imp().input.held.borrow_mut().release(code);
            }
        ));
        window.add_controller(controller.clone());
        self.imp().input.controller.replace(Some(controller));
    }

    /// Leaves the window's keys to the other pages.
    pub(super) fn stop_listening(&self) {
        let input = &self.imp().input;
        input.held.take();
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
        let (imp, chord) = (self.imp(), Chord::pressed(controller, key));
        if menus::is_any_open(self) {
            return glib::Propagation::Proceed;
        }
        if PRESSING_KEYS.contains(&chord.unshifted()) {
            return imp
                .input
                .stray
                .is_stray(controller.current_event_time())
                .into();
        }
        // Whoever moves the focus has seen where it was.
        imp.input.stray.reset();
        let is_first = || imp.input.held.borrow_mut().press_once(code);
        let is_in_league = imp.league.step.borrow().is_some() && imp.connection.borrow().is_none();
        let help = keys::page().find(chord).filter(|key| {
            matches!(key, HelpKey::Toggle)
                || imp.shows_help.get()
                || is_in_league
                || self.is_projecting()
        });
        let choice = keys::arena().find(chord).filter(|_| imp.arena.is_mapped());
        match (help, choice) {
            (None, None) => return glib::Propagation::Proceed,
            _ if !is_first() => {}
            (Some(HelpKey::Close), _) if !imp.shows_help.get() && is_in_league => self.step_back(),
            (Some(HelpKey::Close), _) if !imp.shows_help.get() => self.set_projecting(false),
            (Some(_), _) => self.toggle_help(),
            (_, Some(ArenaKey::Act(place))) => self.act(place),
            (_, Some(ArenaKey::Pick(place))) => self.pick(place),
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
        let interval = double_click::interval(&self.settings());
        let is_fresh = last_click
            .get()
            .is_none_or(|(last, time)| last != button || time.elapsed() > interval);
        if is_fresh {
            last_click.set(Some((button, Instant::now())));
        }
        is_fresh
    }
}
