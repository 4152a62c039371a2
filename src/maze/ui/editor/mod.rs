//! The level editor: a palette, a board to paint on, and what the solver says of the result.

mod board;
mod document;
mod palette;
mod status;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::base::i18n::{Language, gettext};
use crate::base::profile::Profile;
use crate::maze::files::LevelCopy;
use crate::maze::messages;
use crate::maze::model::{CampaignLevel, Caption, LevelDraft, Piece, Position, Solvability};
use crate::maze::render::EditorPainter;
use crate::maze::ui::keys;
use crate::widgets::background::{self, Task};
use crate::widgets::document::{DocumentController, DocumentState, install_file_actions};
use crate::widgets::length_limit::limit_length;
use crate::widgets::{dialogs, menus, number_field};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/maze/ui/editor.ui")]
    pub(crate) struct MazeEditor {
        #[template_child]
        pub(super) file_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) palette: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) title: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) tip: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) columns: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) rows: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) board: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) notice: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) show_route: TemplateChild<gtk::CheckButton>,
        pub(super) draft: RefCell<LevelDraft>,
        pub(super) brush: Cell<Piece>,
        pub(super) buttons: RefCell<Vec<(Piece, gtk::ToggleButton)>>,
        /// The board's size, while a stroke keeps it from changing.
        pub(super) held_size: Cell<Option<kurbo::Size>>,
        pub(super) cursor: Cell<Option<Position>>,
        pub(super) pointer: Cell<Option<(f64, f64)>>,
        pub(super) painter: RefCell<EditorPainter>,
        pub(super) solvability: RefCell<Option<Solvability>>,
        /// The search for the solvability.
        pub(super) search: RefCell<Option<Task>>,
        /// Whether the fields are being set from the draft, and not by the user.
        pub(super) refreshing: Cell<bool>,
        pub(super) opened_levels: Cell<u64>,
        pub(super) document: DocumentState<PathBuf, LevelCopy>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazeEditor {
        const NAME: &'static str = "RecreioMazeEditor";
        type Type = super::MazeEditor;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.install_action("editor.undo", None, |editor, _, _| {
                editor.edit(LevelDraft::undo)
            });
            class.install_action("editor.redo", None, |editor, _, _| {
                editor.edit(LevelDraft::redo)
            });
            install_file_actions::<Self>(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MazeEditor {
        fn constructed(&self) {
            self.parent_constructed();
            let editor = self.obj();
            editor.fill_palette();
            editor.connect_board();
            editor.connect_fields();
            editor.refresh();
            keys::editor().install(&*editor, |editor, action| {
                _ = editor.activate_action(action, None)
            });
            let history = keys::history().install(&*editor, |editor, action| {
                editor.commit_fields();
                _ = editor.activate_action(action, None)
            });
            history.set_propagation_phase(gtk::PropagationPhase::Capture);
        }
    }

    impl WidgetImpl for MazeEditor {
        fn grab_focus(&self) -> bool {
            menus::focus_unless_open(&*self.board)
        }

        /// Asks the solver about the level that comes into sight.
        fn map(&self) {
            self.parent_map();
            self.obj().start_solver();
        }

        /// Stops the solver, whose answer nobody would see.
        fn unmap(&self) {
            self.obj().cancel_solver();
            self.parent_unmap();
        }
    }

    impl BoxImpl for MazeEditor {}
}

glib::wrapper! {
    pub(crate) struct MazeEditor(ObjectSubclass<imp::MazeEditor>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl MazeEditor {
    /// The editor, on a small room. Its parent provides the actions `maze.menu`, `maze.test`, `maze.pack` and
    /// `maze.pack-open`.
    pub(super) fn new(profile: &Profile) -> Self {
        let editor: Self = glib::Object::new();
        editor.document().start(profile);
        editor
            .document()
            .queue(DocumentController::resume_after_crash);
        editor
    }

    /// How many levels it has opened or begun, which tells whether it still holds the same one.
    pub(super) fn opened_levels(&self) -> u64 {
        self.imp().opened_levels.get()
    }

    /// The level with its bonus level, ready to be played; `None`, after saying why, if it is not.
    pub(super) async fn playable_level(&self) -> Option<CampaignLevel> {
        self.commit_fields();
        let level = self.imp().draft.borrow().level();
        let playable = match (level, self.document().path()) {
            (Ok(level), None) => Ok(CampaignLevel::new(level, None)),
            (Ok(level), Some(path)) => background::run_or_tell(self, move || {
                CampaignLevel::with_bonus_beside(level, &path)
            })
            .await?
            .map_err(|error| messages::load_error(&error)),
            (Err(fault), _) => {
                Err(messages::editor::solvability(Some(&Solvability::Invalid(fault))).1)
            }
        };
        if let Err(cause) = &playable {
            dialogs::tell(self, &gettext("The level cannot be played yet"), cause).await;
        }
        playable.ok()
    }

    /// Makes a `change` to the draft, and shows what comes of it.
    fn edit(&self, change: impl FnOnce(&mut LevelDraft)) {
        let map_changed = {
            let mut draft = self.imp().draft.borrow_mut();
            let before: Vec<_> = draft.view().collect();
            change(&mut draft);
            draft.view().ne(before)
        };
        self.imp().notice.set_visible(false);
        self.refresh();
        self.document().update();
        if map_changed {
            self.start_solver();
        }
    }

    /// The field of each caption.
    fn captions(&self) -> [(Caption, &gtk::Entry); 2] {
        [
            (Caption::Title, &self.imp().title),
            (Caption::Tip, &self.imp().tip),
        ]
    }

    /// Passes what is typed in the fields on to the draft.
    fn connect_fields(&self) {
        number_field::leave_on_click(self, self);
        for (caption, entry) in self.captions() {
            let tell = glib::clone!(
                #[weak(rename_to = editor)]
                self,
                move |message: &str| editor.notice(message)
            );
            limit_length(entry, caption.max_length(), tell);
            entry.connect_activate(glib::clone!(
                #[weak(rename_to = editor)]
                self,
                move |_| _ = editor.grab_focus()
            ));
            entry.connect_changed(glib::clone!(
                #[weak(rename_to = editor)]
                self,
                move |entry| {
                    let (language, text) = (Language::current().code(), entry.text());
                    editor.edit_by_field(|draft| draft.set_caption(caption, language, &text));
                }
            ));
        }
        for side in [&self.imp().columns, &self.imp().rows] {
            number_field::set_up(side, self);
            side.connect_value_changed(glib::clone!(
                #[weak(rename_to = editor)]
                self,
                move |_| {
                    let value = |side: &gtk::SpinButton| side.value() as u8;
                    let size = (value(&editor.imp().columns), value(&editor.imp().rows));
                    editor.edit_by_field(|draft| draft.resize(size));
                }
            ));
        }
    }

    /// Takes in a size that is still being typed, before a key saves, tests or undoes.
    fn commit_fields(&self) {
        self.imp().columns.update();
        self.imp().rows.update();
    }

    /// Like [`Self::edit`], unless the field is only being set from the draft.
    fn edit_by_field(&self, change: impl FnOnce(&mut LevelDraft)) {
        if !self.imp().refreshing.get() {
            self.edit(change);
        }
    }

    /// Brings every widget but the status up to date with the draft.
    fn refresh(&self) {
        let imp = self.imp();
        let ((columns, rows), can_undo, can_redo) = {
            let draft = imp.draft.borrow();
            (draft.size(), draft.can_undo(), draft.can_redo())
        };
        imp.refreshing.set(true);
        for (caption, entry) in self.captions() {
            let language = Language::current().code();
            let text = caption.shorten(imp.draft.borrow().caption(caption, language));
            // A file may hold a NUL, and a C string may not.
            let text = text.replace('\0', " ");
            if entry.text() != text {
                entry.set_text(&text);
            }
        }
        imp.columns.set_value(columns.into());
        imp.rows.set_value(rows.into());
        imp.refreshing.set(false);
        self.action_set_enabled("editor.undo", can_undo);
        self.action_set_enabled("editor.redo", can_redo);
        self.move_cursor(imp.cursor.get());
    }
}
