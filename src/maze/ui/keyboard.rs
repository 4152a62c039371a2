//! The keyboard. Its controllers sit on the drawing area, so they hear nothing while another page
//! is showing.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::{MazePage, keys};
use crate::maze::model::{Key, Screen};
use crate::widgets::keyboard::Chord;

#[gtk::template_callbacks]
impl MazePage {
    /// Plays a key. Arrows stop here even when they do nothing, or the notebook would take them.
    #[template_callback]
    fn on_key_pressed(
        &self,
        value: gdk::Key,
        code: u32,
        _state: gdk::ModifierType,
        controller: &gtk::EventControllerKey,
    ) -> glib::Propagation {
        let Some(key) = keys::game().find(Chord::pressed(controller, value)) else {
            return glib::Propagation::Proceed;
        };
        let imp = self.imp();
        let may_act = imp.held.borrow_mut().press(code);
        let is_stray = imp.stray.is_stray(controller.current_event_time());
        // These work the menus too, where a few more of them would end the game or close Recreio.
        if !may_act || is_stray && matches!(key, Key::Arrow(_) | Key::Quit) {
            return glib::Propagation::Stop;
        }
        self.forget_pointer();
        self.update_today();
        let (command, before) = (imp.session.borrow().command_for_key(key), self.screen());
        if let Some(command) = command {
            imp.stray.reset();
            self.execute(command);
        }
        let after = self.screen();
        let has_ended = before == Screen::Play && matches!(after, Screen::GameOver(_));
        // After a pause that was not meant, the steps would go on through the main menu to Quit.
        let has_left_pause =
            before == Screen::Pause && after != Screen::Play && matches!(key, Key::Arrow(_));
        if has_ended || after != before && (has_left_pause || key == Key::Quit) {
            imp.stray.ignore_until_pause();
        }
        glib::Propagation::Stop
    }

    /// The screen that is showing.
    pub(super) fn screen(&self) -> Screen {
        self.imp().session.borrow().screen()
    }

    /// Lets a key act again.
    #[template_callback]
    fn on_key_released(&self, _value: gdk::Key, code: u32) {
        self.imp().held.borrow_mut().release(code);
    }

    /// Forgets the keys that are down, whose release will be told to someone else.
    #[template_callback]
    fn on_focus_left(&self) {
        self.imp().held.take();
    }
}
