//! Battle as a page of the window.

use gtk::subclass::prelude::*;

use super::{BattlePage, keys};
use crate::base::i18n::gettext;
use crate::drawing::Sprite;
use crate::widgets::page::{Page, PageFuture, PageInfo};

/// The page.
pub(crate) const PAGE: PageInfo = PageInfo {
    id: "battle",
    name: || gettext("Battle"),
    extensions: &[],
    opens_folders: false,
    read_ahead: None,
    shortcuts: keys::groups,
    build: |profile, settings| Box::new(BattlePage::new(profile, settings)),
};

impl Page for BattlePage {
    fn badge(&self) -> Option<String> {
        self.needs_attention().then(|| gettext("Your turn"))
    }

    fn connect_status_changed(&self, handler: Box<dyn Fn()>) {
        self.connect_needs_attention_notify(move |_| handler());
    }

    fn set_character(&self, character: Option<Sprite>) {
        self.imp().arena.set_character(character);
    }

    fn confirm_close<'a>(&'a self, bring_to_front: &'a dyn Fn()) -> PageFuture<'a, bool> {
        if self.has_something_to_lose() {
            bring_to_front();
        }
        let detail = gettext("Leaving now ends the battle that is going on.");
        Box::pin(async move { self.confirm_leaving(detail).await })
    }

    fn close(&self) -> PageFuture<'_, ()> {
        Box::pin(async {
            self.leave().await;
            self.write_backup().await;
            self.finish_league_writes().await;
        })
    }
}
