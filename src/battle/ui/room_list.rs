//! The list of open rooms, which keeps still while the pointer aims at it.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::room_row::RoomRow;
use crate::battle::messages::spoken;
use crate::battle::model::address::Address;
use crate::battle::model::directory::{self, FoundRoom};
use crate::widgets::announce::announce;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/room-list.ui")]
    pub(crate) struct RoomList {
        #[template_child]
        pub(super) list: TemplateChild<gtk::ListBox>,
        pub(super) open: RefCell<Vec<FoundRoom>>,
        /// In the order in which they show.
        pub(super) rows: RefCell<Vec<RoomRow>>,
        /// Where the pointer came in. A dialog that opens under it is not being aimed at.
        pub(super) entered_at: Cell<(f64, f64)>,
        pub(super) is_aimed_at: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RoomList {
        const NAME: &'static str = "RecreioBattleRoomList";
        type Type = super::RoomList;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for RoomList {}

    impl WidgetImpl for RoomList {
        /// Makes the list one stop for Tab, however many rooms it has; the arrows move within it.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            use gtk::DirectionType::{TabBackward, TabForward};
            match (direction, self.obj().focus_child()) {
                (TabForward | TabBackward, Some(_)) => false,
                (_, Some(_)) => self.parent_focus(direction),
                (_, None) => self.grab_focus(),
            }
        }

        fn grab_focus(&self) -> bool {
            let row = self.list.selected_row();
            let row = row.or_else(|| self.list.row_at_index(0));
            self.list.select_row(row.as_ref());
            row.is_some_and(|row| row.grab_focus())
        }

        fn mnemonic_activate(&self, _: bool) -> bool {
            self.grab_focus();
            true
        }
    }

    impl BoxImpl for RoomList {}
}

glib::wrapper! {
    pub(crate) struct RoomList(ObjectSubclass<imp::RoomList>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl RoomList {
    /// An empty list.
    pub(super) fn new() -> Self {
        let list: Self = glib::Object::new();
        // Sorting moves a row without taking its focus or selection, as reinserting it would.
        let weak = list.downgrade();
        list.imp().list.set_sort_func(move |a, b| {
            let place = |row| weak.upgrade().and_then(|list| list.place_of(row));
            place(a).cmp(&place(b)).into()
        });
        list
    }

    /// Shows these open `rooms`, in their order, and announces those that are new.
    pub(super) fn set_rooms(&self, rooms: Vec<FoundRoom>) {
        let known = self.imp().open.replace(rooms.clone());
        let is_new = |room: &&FoundRoom| known.iter().all(|it| it.id != room.id);
        let found = Vec::from_iter(rooms.iter().filter(is_new));
        announce(self, &spoken::rooms_found(&found));
        self.update_rows();
    }

    /// The address of the room that is selected.
    pub(super) fn selected(&self) -> Option<Address> {
        let place = self.place_of(&self.imp().list.selected_row()?)?;
        Some(self.imp().rows.borrow()[place].room.address.clone())
    }

    /// Leaves no room selected.
    pub(super) fn unselect(&self) {
        self.imp().list.select_row(gtk::ListBoxRow::NONE);
    }

    /// Calls `activated` when a click or Enter chooses a room, which is then the selected one.
    pub(super) fn connect_activated(&self, activated: impl Fn() + 'static) {
        self.imp().list.connect_row_activated(move |list, row| {
            list.select_row(Some(row));
            activated();
        });
    }

    /// Where `widget` belongs among the rows.
    fn place_of(&self, widget: &gtk::ListBoxRow) -> Option<usize> {
        let rows = self.imp().rows.borrow();
        rows.iter().position(|row| row.widget == *widget)
    }

    /// Brings the rows into step with the open rooms, as far as the pointer allows.
    fn update_rows(&self) {
        let imp = self.imp();
        let (open, old) = (imp.open.borrow().clone(), imp.rows.borrow().clone());
        let rooms = if imp.is_aimed_at.get() {
            let shown: Vec<_> = old.iter().map(|row| row.room.clone()).collect();
            directory::keep_places(&shown, &open)
        } else {
            open.clone()
        };
        let row_of = |room: FoundRoom| {
            let known = old.iter().find(|row| row.room.id == room.id).cloned();
            let mut row = known.unwrap_or_else(|| RoomRow::new(room.clone()));
            row.room = room;
            row
        };
        let rows: Vec<_> = rooms.into_iter().map(row_of).collect();
        imp.rows.replace(rows.clone());
        for row in &rows {
            row.show(open.contains(&row.room));
            if row.widget.parent().is_none() {
                imp.list.append(&row.widget);
            }
        }
        for (place, row) in old.iter().enumerate() {
            if self.place_of(&row.widget).is_none() {
                self.remove_row(&row.widget, rows.get(place).or(rows.last()));
            }
        }
        imp.list.invalidate_sort();
    }

    /// Removes `widget`, and passes its focus to `heir`, or else to the field before the list.
    fn remove_row(&self, widget: &gtk::ListBoxRow, heir: Option<&RoomRow>) {
        if widget.is_focus() {
            match heir {
                Some(heir) => heir.widget.grab_focus(),
                None => self
                    .root()
                    .is_some_and(|root| root.child_focus(gtk::DirectionType::TabBackward)),
            };
        }
        self.imp().list.remove(widget);
    }

    /// Notes where the pointer came in.
    #[template_callback]
    fn on_pointer_enter(&self, x: f64, y: f64) {
        self.imp().entered_at.set((x, y));
    }

    /// Holds the rows in their places, once the pointer has really moved.
    #[template_callback]
    fn on_pointer_motion(&self, x: f64, y: f64) {
        if self.imp().entered_at.get() != (x, y) {
            self.imp().is_aimed_at.set(true);
        }
    }

    /// Lets the rows catch up.
    #[template_callback]
    fn on_pointer_leave(&self) {
        if self.imp().is_aimed_at.replace(false) {
            self.update_rows();
        }
    }
}
