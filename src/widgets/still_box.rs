//! A box for controls that seldom change, beside something that changes in every frame.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{glib, gsk};

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct StillBox;

    #[glib::object_subclass]
    impl ObjectSubclass for StillBox {
        const NAME: &'static str = "RecreioStillBox";
        type Type = super::StillBox;
        type ParentType = gtk::Box;
    }

    impl ObjectImpl for StillBox {}
    impl BoxImpl for StillBox {}

    impl WidgetImpl for StillBox {
        /// Records all the children as one node. GTK's Cairo renderer goes through every node of
        /// the window in each frame, however little is to be repainted.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let renderer = self.obj().native().and_then(|native| native.renderer());
            if !renderer.is_some_and(|renderer| renderer.is::<gsk::CairoRenderer>()) {
                return self.parent_snapshot(snapshot);
            }
            let children = gtk::Snapshot::new();
            self.parent_snapshot(&children);
            if let Some(node) = children.to_node() {
                node.draw(&snapshot.append_cairo(&node.bounds().round_extents()));
            }
        }
    }
}

glib::wrapper! {
    /// A box whose children cost next to nothing in a frame in which they do not change.
    pub(crate) struct StillBox(ObjectSubclass<imp::StillBox>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}
