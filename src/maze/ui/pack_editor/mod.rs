//! The pack editor: a name, a list of levels in order, and a picture of the chosen one.

mod document;
mod list;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::base::i18n::{fill, gettext};
use crate::base::profile::Profile;
use crate::maze::files::{LoadError, OpenedPack, PackCopy};
use crate::maze::messages;
use crate::maze::model::{EntryId, MAX_PACK_NAME, PackDraft, PackEntry, PackFault};
use crate::maze::render::EditorPainter;
use crate::maze::ui::file_kind::FileKind;
use crate::maze::ui::keys;
use crate::widgets::background::Task;
use crate::widgets::chooser::all_chosen;
use crate::widgets::document::{Document, DocumentController, DocumentState, install_file_actions};
use crate::widgets::length_limit::limit_length;
use crate::widgets::{background, dialogs, menus};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/maze/ui/pack-editor.ui")]
    pub(crate) struct PackEditor {
        #[template_child]
        pub(super) file_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) add: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) for_chosen: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) preview: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) notice: TemplateChild<gtk::Label>,
        pub(super) draft: RefCell<PackDraft>,
        pub(super) painter: RefCell<EditorPainter>,
        /// The solver's look at the levels.
        pub(super) checks: RefCell<Option<Task>>,
        /// How many packs it has opened or begun.
        pub(super) opened_packs: Cell<u64>,
        pub(super) document: DocumentState<PathBuf, PackCopy>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PackEditor {
        const NAME: &'static str = "RecreioMazePackEditor";
        type Type = super::PackEditor;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("editor.undo", None, |editor, _, _| {
                editor.edit(PackDraft::undo)
            });
            class.install_action("editor.redo", None, |editor, _, _| {
                editor.edit(PackDraft::redo)
            });
            class.install_action("pack.earlier", None, |editor, _, _| {
                _ = editor.move_chosen(-1)
            });
            class.install_action("pack.later", None, |editor, _, _| _ = editor.move_chosen(1));
            class.install_action("pack.remove", None, |editor, _, _| {
                _ = editor.remove_chosen()
            });
            class.install_action("pack.add-files", None, |editor, _, _| {
                let adding = editor.clone();
                editor
                    .document()
                    .queue(async move |_| adding.add_files().await)
            });
            install_file_actions::<Self>(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PackEditor {
        fn constructed(&self) {
            self.parent_constructed();
            let editor = self.obj();
            editor.connect_name();
            editor.connect_list();
            editor.refresh();
            let activate =
                |editor: &super::PackEditor, action| _ = editor.activate_action(action, None);
            keys::pack().install(&*editor, activate);
            let history = keys::history().install(&*editor, activate);
            history.set_propagation_phase(gtk::PropagationPhase::Capture);
        }
    }

    impl WidgetImpl for PackEditor {
        fn grab_focus(&self) -> bool {
            menus::focus_unless_open(&*self.add)
        }
    }

    impl BoxImpl for PackEditor {}
}

glib::wrapper! {
    pub(crate) struct PackEditor(ObjectSubclass<imp::PackEditor>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PackEditor {
    /// The editor, on an empty pack. Its parent provides `maze.edit` and the `maze.pack-…` actions.
    pub(super) fn new(profile: &Profile) -> Self {
        let editor: Self = glib::Object::new();
        editor.document().start(profile);
        editor
            .document()
            .queue(DocumentController::resume_after_crash);
        editor
    }

    /// How many packs it has opened or begun, which tells whether it still holds the same one.
    pub(super) fn opened_packs(&self) -> u64 {
        self.imp().opened_packs.get()
    }

    /// The number of the level `id`, if it is in the pack.
    pub(super) fn number_of(&self, id: EntryId) -> Option<usize> {
        Some(self.imp().draft.borrow().position(id)? + 1)
    }

    /// Puts `entry` in the `place` of a level, or else at the end.
    pub(super) async fn put(&self, entry: PackEntry, place: Option<EntryId>) -> Option<EntryId> {
        self.grow(|draft| match place {
            Some(id) => draft.replace(id, entry),
            None => draft.add(vec![entry]),
        })
        .await
    }

    /// Asks for level files, and adds those that are good.
    async fn add_files(&self) -> Option<()> {
        let near = self.document().path();
        let dialog = FileKind::Level.dialog(self, gtk::FileChooserAction::Open, near.as_deref());
        dialog.set_select_multiple(true);
        let paths = Some(all_chosen(&dialog).await).filter(|paths| !paths.is_empty())?;
        match background::run_or_tell(self, move || OpenedPack::of_files(paths)).await? {
            Ok(OpenedPack { pack, bad }) => {
                if !pack.entries.is_empty() {
                    self.grow(|draft| draft.add(pack.entries)).await;
                }
                if !bad.is_empty() {
                    dialogs::tell(
                        self,
                        &messages::packs::left_out(bad.len()),
                        &messages::packs::bad_levels(&bad),
                    )
                    .await;
                }
            }
            Err(error) => self.refuse(&error).await,
        }
        Some(())
    }

    /// Makes a `change` that adds to the pack, and chooses the level that it gives; or says why not.
    async fn grow(
        &self,
        change: impl FnOnce(&mut PackDraft) -> Result<EntryId, PackFault>,
    ) -> Option<EntryId> {
        match self.edit(change) {
            Ok(id) => {
                let index = self.imp().draft.borrow().position(id)?;
                self.choose(index);
                let done = gettext("Level {number} is in the pack.");
                self.show_notice(&fill(&done, &[("number", &(index + 1))]));
                Some(id)
            }
            Err(fault) => {
                self.refuse(&fault.into()).await;
                None
            }
        }
    }

    /// Says that nothing was added, for this `error`.
    async fn refuse(&self, error: &LoadError) {
        dialogs::tell(
            self,
            &gettext("Nothing was added"),
            &messages::load_error(error),
        )
        .await;
    }

    /// Makes a `change` to the draft, and shows what comes of it.
    fn edit<T>(&self, change: impl FnOnce(&mut PackDraft) -> T) -> T {
        let outcome = change(&mut self.imp().draft.borrow_mut());
        self.show_notice("");
        self.refresh();
        self.document().update();
        self.imp()
            .checks
            .replace(Some(Task::spawn(self.clone().check_levels())));
        outcome
    }

    /// Passes the name that is typed on to the draft.
    fn connect_name(&self) {
        let tell = glib::clone!(
            #[weak(rename_to = editor)]
            self,
            move |message: &str| editor.show_notice(message)
        );
        limit_length(&self.imp().name, MAX_PACK_NAME, tell);
        self.imp().name.connect_text_notify(glib::clone!(
            #[weak(rename_to = editor)]
            self,
            move |entry| editor.edit(|draft| draft.set_name(&entry.text()))
        ));
    }

    /// Brings every widget up to date with the draft.
    fn refresh(&self) {
        let imp = self.imp();
        let (name, can_undo, can_redo) = {
            let draft = imp.draft.borrow();
            (draft.name().to_owned(), draft.can_undo(), draft.can_redo())
        };
        if imp.name.text() != name {
            // Setting a text first empties the field, which must not pass for typing.
            let _quiet = imp.name.freeze_notify();
            imp.name.set_text(&name);
        }
        self.action_set_enabled("editor.undo", can_undo);
        self.action_set_enabled("editor.redo", can_redo);
        self.refresh_list();
    }
}
