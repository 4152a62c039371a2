//! Recreio's part of the print dialog: true size or fitted, a picture of the sheet, and a warning of
//! what the margins would cut.

use std::cell::{Cell, OnceCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{Unit, glib};
use kurbo::{Rect, Size};

use crate::codec::Pixels;
use crate::paint::files::Artwork;
use crate::paint::messages;
use crate::paint::model::print_layout::{PrintLayout, PrintScale, PrintSheet};
use crate::paint::model::ruler::Ruler;
use crate::paint::render::vector::Printout;
use crate::paint::render::{flat, sheet_preview};
use crate::widgets::background;

/// The longest side of the page's picture in the panel, in pixels.
const THUMBNAIL_SIDE: f64 = 200.0;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/print-panel.ui")]
    pub(crate) struct PrintPanel {
        #[template_child]
        pub(super) picture: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) fit: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) size: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) warning: TemplateChild<gtk::Label>,
        pub(super) layout: Cell<PrintLayout>,
        pub(super) sheet: Cell<PrintSheet>,
        /// The page, small, once a worker has drawn it.
        pub(super) thumbnail: OnceCell<Pixels>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PrintPanel {
        const NAME: &'static str = "RecreioPrintPanel";
        type Type = super::PrintPanel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PrintPanel {}
    impl WidgetImpl for PrintPanel {}
    impl BoxImpl for PrintPanel {}
}

glib::wrapper! {
    pub(crate) struct PrintPanel(ObjectSubclass<imp::PrintPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl PrintPanel {
    /// A panel for `artwork` at the side of `dialog`, which follows the paper chosen there.
    pub(super) fn add_to(dialog: &gtk::PrintUnixDialog, artwork: &Artwork) -> Self {
        let panel: Self = glib::Object::new();
        let imp = panel.imp();
        imp.layout.set(PrintLayout::of(&artwork.drawing));
        imp.fit
            .set_active(PrintScale::for_drawing(&artwork.drawing) == PrintScale::FitToPaper);
        imp.picture.set_draw_func(glib::clone!(
            #[weak]
            panel,
            move |_, cr, width, height| {
                let (imp, room) = (panel.imp(), Size::new(width.into(), height.into()));
                // A picture that Cairo fails to paint stays empty, and the words still warn.
                let _ = sheet_preview::paint(
                    cr,
                    room,
                    imp.sheet.get(),
                    panel.printout().page,
                    imp.thumbnail.get(),
                );
            }
        ));
        let follow = glib::clone!(
            #[weak]
            panel,
            move |dialog: &gtk::PrintUnixDialog| {
                panel.imp().sheet.set(sheet_of(&dialog.page_setup()));
                panel.update();
            }
        );
        follow(dialog);
        dialog.connect_page_setup_notify(follow);
        // Not below, or the dialog would be taller than a small laptop's screen.
        dialog
            .content_area()
            .set_orientation(gtk::Orientation::Horizontal);
        dialog.content_area().append(&panel);
        glib::spawn_future_local(panel.clone().draw_thumbnail(artwork.clone()));
        panel
    }

    /// Has a worker draw `artwork` small, and shows that.
    async fn draw_thumbnail(self, Artwork { drawing, rasters }: Artwork) {
        let scale = THUMBNAIL_SIDE / drawing.size.rect().size().max_side();
        if let Ok(Ok(pixels)) =
            background::run(move || flat::render_quickly(&drawing, &rasters, scale)).await
        {
            self.imp().thumbnail.get_or_init(|| pixels);
            self.imp().picture.queue_draw();
        }
    }

    /// The scale that is chosen.
    fn scale(&self) -> PrintScale {
        if self.imp().fit.is_active() {
            PrintScale::FitToPaper
        } else {
            PrintScale::TrueSize
        }
    }

    /// What is to be printed, as a PDF that lies as the sheet does.
    pub(super) fn printout(&self) -> Printout {
        let sheet = self.imp().sheet.get();
        Printout {
            sheet: sheet.size,
            page: self.imp().layout.get().place(sheet, self.scale()),
            is_turned: false,
            is_postscript: false,
        }
    }

    /// Shows how large the page will be, and what will be lost of it.
    #[template_callback]
    fn update(&self) {
        let imp = self.imp();
        imp.size.set_text(&messages::size(
            self.printout().page.size(),
            Ruler::CENTIMETRES,
        ));
        let cut = imp.layout.get().cut(imp.sheet.get(), self.scale());
        imp.warning
            .set_text(&cut.map(messages::margin_cut).unwrap_or_default());
        imp.picture.queue_draw();
    }
}

/// The sheet that `setup` describes, as it lies under the page.
fn sheet_of(setup: &gtk::PageSetup) -> PrintSheet {
    let size = Size::new(setup.paper_width(Unit::Mm), setup.paper_height(Unit::Mm));
    // GTK gives the margins of the upright sheet, whichever way it lies.
    let (top, right) = (setup.top_margin(Unit::Mm), setup.right_margin(Unit::Mm));
    let (bottom, left) = (setup.bottom_margin(Unit::Mm), setup.left_margin(Unit::Mm));
    let corner = match setup.orientation() {
        gtk::PageOrientation::Landscape => (bottom, left),
        gtk::PageOrientation::ReversePortrait => (right, bottom),
        gtk::PageOrientation::ReverseLandscape => (top, right),
        _ => (left, top),
    };
    let printable = Rect::from_origin_size(
        corner,
        (setup.page_width(Unit::Mm), setup.page_height(Unit::Mm)),
    );
    PrintSheet { size, printable }
}
