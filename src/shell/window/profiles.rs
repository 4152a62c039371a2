//! Whose the window is: showing their profile, and switching, adding, changing and deleting one.

use std::rc::Rc;
use std::sync::Arc;

use gtk::glib::{self, VariantTy};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::tab::Tab;
use super::{Window, imp};
use crate::base::i18n::{fill, gettext};
use crate::base::profiles::{
    Details, LAST_PROFILE, MAX_PROFILES, OpenProfile, ProfileError, ProfileId, Profiles,
};
use crate::drawing::Sprite;
use crate::shell::profiles::{Answer, Card, ProfileDialog, list, messages};
use crate::widgets::background::{self, Task};
use crate::widgets::character::{self, Sticker};
use crate::widgets::page::Page;
use crate::widgets::{dialogs, settings};

/// The width of the picture over the question whether to delete a profile.
const QUESTION_PICTURE_SIZE: i32 = 200;

impl Window {
    /// Adds the actions that the corner's button and the list name.
    pub(super) fn install_profile_actions(class: &mut <imp::Window as ObjectSubclass>::Class) {
        class.install_action(character::RELOAD_PROFILE, None, |window, _, _| {
            window.reload_profile();
        });
        class.install_action("win.profiles", None, |window, _, _| window.show_profiles());
        class.install_action_async(list::ADD, None, |window, _, _| async move {
            window.imp().profile_button.close();
            window.add_profile().await;
        });
        for name in [list::SWITCH, list::EDIT] {
            let kind = Some(VariantTy::UINT64);
            class.install_action_async(name, kind, move |window, _, id| async move {
                window.imp().profile_button.close();
                match id.and_then(|id| id.get()) {
                    Some(id) if name == list::EDIT => window.edit_profile(id).await,
                    Some(id) => window.switch_profile(id).await,
                    None => None,
                };
            });
        }
        let kind = Some(VariantTy::BOOLEAN);
        class.install_action_async(list::PLAY_AS_CHARACTER, kind, |window, _, on| async move {
            if let (Some(on), Some(open)) = (on.and_then(|on| on.get()), window.open_profile()) {
                let change = move |details: &mut Details| details.plays_as_character = on;
                window.update_profile(open.id, change).await;
            }
        });
    }

    /// The profile that the pages belong to.
    pub(super) fn open_profile(&self) -> Option<Arc<OpenProfile>> {
        self.imp().open_profile.borrow().clone()
    }

    /// Starts to read the window's profile anew, for the corner and the pages.
    pub(super) fn reload_profile(&self) {
        let imp = self.imp();
        let (Some(profiles), Some(open)) = (imp.profiles.get().cloned(), self.open_profile())
        else {
            return;
        };
        let id = open.id;
        let load = move || {
            let listed = profiles.list().into_iter().find(|it| it.id == id)?;
            let sticker = (listed.details.plays_as_character)
                .then(|| Sticker::load(&profiles.profile(id), character::MAX_SIDE));
            Some((Card::load(&profiles, listed), sticker.flatten()))
        };
        let window = self.downgrade();
        // This takes the place of an earlier reading, which may be of another profile.
        imp.reloading.set(Some(Task::spawn(async move {
            if let Ok(Some((card, sticker))) = background::run(load).await
                && let Some(window) = window.upgrade()
            {
                window.imp().profile_button.show_card(&card);
                window.set_character(sticker.map(Sticker::into_sprite));
            }
        })));
    }

    /// Gives every page the `character` to play as, those that are yet to be built too.
    fn set_character(&self, character: Option<Sprite>) {
        for page in self.built_pages() {
            page.set_character(character.clone());
        }
        self.imp().character.replace(character);
    }

    /// Opens the list, as it is now that other windows may have changed it.
    pub(super) fn show_profiles(&self) {
        self.reload_profile();
        let window = self.clone();
        glib::spawn_future_local(async move {
            if let Some(cards) = window.cards().await
                && let Some(current) = window.open_profile().map(|open| open.id)
                && window.is_mapped()
            {
                let list = list::new(&window, &cards, current);
                list.connect_closed(glib::clone!(
                    #[weak]
                    window,
                    move |_| window.focus_page()
                ));
                window.imp().profile_button.open(&list);
            }
        });
    }

    /// Gives the window to the profile `id`, unless the user would rather keep what is unsaved.
    async fn switch_profile(&self, id: ProfileId) -> Option<()> {
        if self.open_profile()?.id == id {
            return Some(());
        }
        let _leaving = self.imp().leaving.try_lock().ok()?;
        let heading = gettext("The profile could not be opened");
        let next = self.with_profiles(heading, move |all| all.open(id)).await?;
        self.confirm_close().await.then_some(())?;

        // All in one go, so that no click falls between the answer and the new pages.
        GtkWindowExt::set_focus(self, gtk::Widget::NONE);
        let pages: Vec<Rc<dyn Page>> = self.tabs().iter().filter_map(Tab::take_page).collect();
        let _held_until_closed = self.imp().open_profile.replace(Some(Arc::new(next)));
        self.set_character(None);
        self.reload_profile();
        self.focus_page();
        self.update_status();
        settings::remember(self.account()?, LAST_PROFILE, id);
        for page in pages {
            page.close().await;
        }
        Some(())
    }

    /// Asks for a picture and a name, and gives the window to a new profile that has them.
    async fn add_profile(&self) -> Option<()> {
        let (others, heading) = (
            self.cards().await?,
            gettext("The profile could not be added"),
        );
        if others.len() >= MAX_PROFILES {
            dialogs::tell(self, &heading, &messages::error(&ProfileError::Full)).await;
            return None;
        }
        let Answer::Keep(details) = ProfileDialog::ask(self, None, &others).await? else {
            return None;
        };
        let id = self.with_profiles(heading, |all| all.add(details)).await?;
        self.switch_profile(id).await
    }

    /// Asks what to change in the profile `id`, and does it.
    async fn edit_profile(&self, id: ProfileId) -> Option<()> {
        let mut others = self.cards().await?;
        let Some(place) = others.iter().position(|card| card.id == id) else {
            let heading = gettext("The profile could not be changed");
            dialogs::tell(self, &heading, &messages::error(&ProfileError::Gone)).await;
            return None;
        };
        let card = others.remove(place);
        match ProfileDialog::ask(self, Some(&card), &others).await? {
            Answer::Keep(Details { name, picture, .. }) => {
                let change = move |details: &mut Details| {
                    (details.name, details.picture) = (name, picture);
                };
                self.update_profile(id, change).await
            }
            Answer::Delete => self.delete_profile(&card, others.first()?.id).await,
        }
    }

    /// Makes `change` to the details of the profile `id`, and shows it.
    async fn update_profile(
        &self,
        id: ProfileId,
        change: impl FnOnce(&mut Details) + Send + 'static,
    ) -> Option<()> {
        let heading = gettext("The profile could not be changed");
        self.with_profiles(heading, move |all| all.update(id, change))
            .await?;
        self.reload_profile();
        Some(())
    }

    /// Asks, and deletes the profile of `card`. If it is the window's, that goes to `heir` first.
    async fn delete_profile(&self, card: &Card, heir: ProfileId) -> Option<()> {
        let picture = card.paintable(self, QUESTION_PICTURE_SIZE);
        let question = fill(
            &gettext("Delete the profile “{name}”?"),
            &[("name", &card.name)],
        );
        let detail = gettext("Its gallery, its character and its stars will be gone for good.");
        dialogs::confirm_about(self, &picture, &question, &detail, gettext("_Delete"))
            .await
            .then_some(())?;

        let (id, heading) = (card.id, gettext("The profile could not be deleted"));
        if let Some(open) = self.open_profile().filter(|open| open.id == id) {
            // Nobody should give up their unsaved work for a deletion that is then refused.
            let check = move |_: &Profiles| match open.is_open_elsewhere() {
                true => Err(ProfileError::InUse),
                false => Ok(()),
            };
            self.with_profiles(heading.clone(), check).await?;
            self.switch_profile(heir).await?;
        }
        self.with_profiles(heading, move |all| all.delete(id))
            .await?;
        self.reload_profile();
        Some(())
    }

    /// Reads the card of every profile.
    async fn cards(&self) -> Option<Vec<Card>> {
        let profiles = self.imp().profiles.get()?.clone();
        let load = move || {
            let list = profiles.list().into_iter();
            list.map(|listed| Card::load(&profiles, listed)).collect()
        };
        background::run_or_tell(self, load).await
    }

    /// Runs `work` on a worker thread, after that which was asked for before. If it fails, this
    /// says why under `heading`, and gives `None`.
    async fn with_profiles<T: Send + 'static>(
        &self,
        heading: String,
        work: impl FnOnce(&Profiles) -> Result<T, ProfileError> + Send + 'static,
    ) -> Option<T> {
        let profiles = self.imp().profiles.get()?.clone();
        let io_lock = self.imp().profiles_io_lock.lock().await;
        let outcome = background::run_or_tell(self, move || work(&profiles)).await?;
        drop(io_lock);
        if let Err(error) = &outcome {
            dialogs::tell(self, &heading, &messages::error(error)).await;
        }
        outcome.ok()
    }
}
