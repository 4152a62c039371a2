//! Opens the window as it was left: its size, its page and its profile.

use std::num::NonZeroU16;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use serde::{Deserialize, Serialize};

use super::Window;
use crate::base::profiles::LAST_PROFILE;
use crate::base::settings::{Setting, Settings};
use crate::shell::pages::{self, PAGES};
use crate::widgets::css::set_class;
use crate::widgets::settings;

const SIZE: Setting<WindowSize> = Setting::new("window");
/// The id of the page that was showing.
const PAGE: Setting<String> = Setting::new("page");

/// In a window lower than this, the longest menus fit only with their items closer together.
const ROOMY_HEIGHT: i32 = 640;

/// How large the window was left.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct WindowSize {
    width: NonZeroU16,
    height: NonZeroU16,
    maximized: bool,
}

impl Window {
    /// Takes the remembered size, as far as the screen has room for it.
    pub(super) fn restore_size(&self) {
        let Some(size) = self.imp().settings.get().and_then(|all| all.get(SIZE)) else {
            return;
        };
        let monitors = WidgetExt::display(self).monitors();
        let (width, height) = monitors
            .iter::<gdk::Monitor>()
            .flatten()
            .map(|monitor| (monitor.geometry().width(), monitor.geometry().height()))
            .max()
            .unwrap_or_else(|| self.default_size());
        self.set_default_size(
            i32::from(size.width.get()).min(width),
            i32::from(size.height.get()).min(height),
        );
        self.set_maximized(size.maximized);
    }

    /// Gives the window the style `short` for as long as it is, such as on a screen of 600 pixels.
    pub(super) fn mark_when_short(&self) {
        self.connect_realize(|window| {
            let Some(surface) = window.surface() else {
                return;
            };
            surface.connect_layout(glib::clone!(
                #[weak]
                window,
                move |_, _, height| set_class(&window, "short", height < ROOMY_HEIGHT)
            ));
        });
    }

    /// The place of the page that was showing last time.
    pub(super) fn last_page(&self) -> usize {
        let id = self.imp().settings.get().and_then(|all| all.get(PAGE));
        id.and_then(|id| pages::index_of(&id)).unwrap_or_default()
    }

    /// Stores the size, the page and the profile as they are at this call. A maximized window's
    /// size is the one that it would go back to.
    pub(super) fn remember_size_and_page(&self) -> impl Future<Output = ()> + use<> {
        let side = |pixels| u16::try_from(pixels).ok()?.try_into().ok();
        let sides = side(self.default_width()).zip(side(self.default_height()));
        let size = sides.map(|(width, height)| WindowSize {
            width,
            height,
            maximized: self.is_maximized(),
        });
        let (account, page) = (self.account().cloned(), self.page_id());
        let profile = self.open_profile().map(|open| open.id);
        let change = move |all: &mut Settings| {
            size.inspect(|&size| all.set(SIZE, size));
            all.set(PAGE, page);
            profile.inspect(|&id| all.set(LAST_PROFILE, id));
        };
        async move {
            if let Some(account) = account {
                // Their loss is not worth a message.
                let _ = settings::update(&account, change).await;
            }
        }
    }

    /// Stores the page that is showing, so that even a crash comes back to the page of the lost work.
    pub(super) fn remember_page(&self) {
        if let Some(account) = self.account() {
            settings::remember(account, PAGE, self.page_id());
        }
    }

    /// The id of the page that is showing.
    fn page_id(&self) -> String {
        let page = PAGES.get(self.page_index());
        page.map(|page| page.id).unwrap_or_default().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_version_1_give_the_size_and_the_page() {
        let settings = Settings::sample();
        let window = settings.get(SIZE).unwrap();
        assert_eq!((window.width.get(), window.height.get()), (1000, 600));
        assert!(window.maximized);
        assert_eq!(settings.get(PAGE).as_deref(), Some("maze"));
    }
}
