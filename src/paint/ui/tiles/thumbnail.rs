//! A small picture that is loaded off the main thread, once it shows.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib, graphene};

use crate::codec::Pixels;
use crate::widgets::background::{self, Task};

/// Gives a picture's pixels, about as long or high as it is asked for; `None` if it is damaged.
pub(crate) type Loader = Arc<dyn Fn(u16) -> Option<Pixels> + Send + Sync>;

/// What a thumbnail is of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum TileKind {
    #[default]
    Stamp,
    /// A page, which has white paper and an edge.
    Page,
}

impl TileKind {
    /// The width of a tile, which has room around its thumbnail.
    pub(super) fn tile_width(self) -> i32 {
        i32::from(self.size().0) + if self == Self::Page { 20 } else { 4 }
    }

    /// The width and the height of a thumbnail.
    fn size(self) -> (u16, u16) {
        match self {
            Self::Stamp => (42, 42),
            Self::Page => (168, 119),
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Thumbnail {
        pub(super) kind: Cell<TileKind>,
        /// What loads the picture, until that is done.
        pub(super) loader: RefCell<Option<Loader>>,
        pub(super) loading: Cell<Option<Task>>,
        pub(super) picture: RefCell<Option<gdk::Paintable>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Thumbnail {
        const NAME: &'static str = "RecreioThumbnail";
        type Type = super::Thumbnail;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("thumbnail");
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Thumbnail {}

    impl WidgetImpl for Thumbnail {
        fn map(&self) {
            self.parent_map();
            self.obj().start_loading();
        }

        fn unmap(&self) {
            self.loading.take();
            self.parent_unmap();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if let Some(picture) = &*self.picture.borrow() {
                self.obj().snapshot_picture(snapshot, picture);
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct Thumbnail(ObjectSubclass<imp::Thumbnail>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Thumbnail {
    /// An empty thumbnail with this `kind`.
    pub(crate) fn new(kind: TileKind) -> Self {
        let (thumbnail, (width, height)) = (glib::Object::new::<Self>(), kind.size());
        thumbnail.imp().kind.set(kind);
        thumbnail.set_size_request(width.into(), height.into());
        thumbnail.set_halign(gtk::Align::Center);
        thumbnail
    }

    /// Has it show what `loader` gives, instead of whatever it had.
    pub(crate) fn load(&self, loader: Loader) {
        self.imp().picture.take();
        self.imp().loader.replace(Some(loader));
        self.queue_draw();
        if self.is_mapped() {
            self.start_loading();
        }
    }

    /// Loads the picture, unless it has it already.
    fn start_loading(&self) {
        // One at a time, so that those which scroll away meanwhile are never started on.
        static LOAD_LOCK: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
        let Some(loader) = self.imp().loader.borrow().clone() else {
            return;
        };
        let (thumbnail, side) = (
            self.downgrade(),
            self.imp().kind.get().size().0 * self.scale_factor() as u16,
        );
        self.imp().loading.set(Some(Task::spawn(async move {
            let _load_lock = LOAD_LOCK.lock().await;
            let pixels = background::run(move || loader(side)).await.ok().flatten();
            if let Some(thumbnail) = thumbnail.upgrade() {
                thumbnail.show_pixels(pixels);
            }
        })));
    }

    /// Shows `pixels`, or with none that the picture is damaged.
    fn show_pixels(&self, pixels: Option<Pixels>) {
        let picture = pixels.map_or_else(
            || self.damaged_sign(),
            |pixels| texture_of(&pixels).upcast(),
        );
        self.imp().loader.take();
        self.imp().picture.replace(Some(picture));
        self.queue_draw();
    }

    /// The icon that stands for a picture which did not load.
    fn damaged_sign(&self) -> gdk::Paintable {
        let (icons, size) = (
            gtk::IconTheme::for_display(&self.display()),
            self.imp().kind.get().size().1,
        );
        icons
            .lookup_icon(
                "recreio-damaged",
                &[],
                size.into(),
                self.scale_factor(),
                self.direction(),
                gtk::IconLookupFlags::empty(),
            )
            .upcast()
    }

    /// Adds `picture` to `snapshot`, as large as fits in the middle.
    fn snapshot_picture(&self, snapshot: &gtk::Snapshot, picture: &gdk::Paintable) {
        let (room, aspect) = (
            (self.width() as f32, self.height() as f32),
            picture.intrinsic_aspect_ratio() as f32,
        );
        let (width, height) = (
            room.0.min(room.1 * aspect).round(),
            room.1.min(room.0 / aspect).round(),
        );
        snapshot.translate(&graphene::Point::new(
            ((room.0 - width) / 2.0).round(),
            ((room.1 - height) / 2.0).round(),
        ));
        if self.imp().kind.get() == TileKind::Page {
            let page = graphene::Rect::new(0.0, 0.0, width, height);
            snapshot.append_color(
                &gdk::RGBA::new(0.5, 0.5, 0.5, 0.7),
                &page.inset_r(-1.0, -1.0),
            );
            snapshot.append_color(&gdk::RGBA::WHITE, &page);
        }
        picture.snapshot(snapshot, width.max(1.0).into(), height.max(1.0).into());
    }
}

/// `pixels` as GTK shows them.
fn texture_of(pixels: &Pixels) -> gdk::MemoryTexture {
    let format = if pixels.has_alpha() {
        gdk::MemoryFormat::R8g8b8a8
    } else {
        gdk::MemoryFormat::R8g8b8
    };
    gdk::MemoryTexture::new(
        pixels.width().cast_signed(),
        pixels.height().cast_signed(),
        format,
        pixels.bytes(),
        pixels.row(0).len(),
    )
}
