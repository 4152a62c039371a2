//! The card that sets the page's size, its paper and its density.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use crate::base::density::DENSITIES;
use crate::base::i18n::{fill, gettext};
use crate::base::pixel_size::PixelSize;
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::number::Quantity;
use crate::paint::model::page_setup::{Anchor, PageSetup};
use crate::paint::model::paper::PaperFormat;
use crate::paint::model::ruler::LengthUnit;
use crate::paint::model::transform::TransformError;
use crate::paint::ui::buttons;
use crate::paint::ui::canvas::Canvas;
use crate::widgets::accessible;
use crate::widgets::announce::show_message;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/page-card.ui")]
    pub(crate) struct PageCard {
        #[template_child]
        pub(super) note: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) papers: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) orientations: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) units: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) width: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) height: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) density: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) anchors: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) fits: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) apply: TemplateChild<gtk::Button>,
        /// What it asks for, while it is open.
        pub(super) setup: Cell<Option<PageSetup>>,
        /// Whether the controls are being set to follow that, rather than by the user.
        pub(super) is_following: Cell<bool>,
        pub(super) canvas: OnceCell<Canvas>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PageCard {
        const NAME: &'static str = "RecreioPageCard";
        type Type = super::PageCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            // Inside a `Dialog`, Orca would pass over the window's announcements.
            class.set_accessible_role(gtk::AccessibleRole::Group);
            class.add_binding(gdk::Key::Escape, gdk::ModifierType::empty(), |card| {
                card.cancel();
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PageCard {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().add_choices();
        }
    }

    impl WidgetImpl for PageCard {
        /// Keeps the keyboard in the card while it is open, or brings it to the first field.
        fn grab_focus(&self) -> bool {
            let has_keyboard = self
                .obj()
                .state_flags()
                .contains(gtk::StateFlags::FOCUS_WITHIN);
            self.setup.get().is_some() && (has_keyboard || self.width.grab_focus())
        }
    }

    impl BoxImpl for PageCard {}
}

glib::wrapper! {
    pub(crate) struct PageCard(ObjectSubclass<imp::PageCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl PageCard {
    /// Shows the page of `canvas`, with its width ready to be typed over.
    pub(crate) fn open(&self, canvas: &Canvas) {
        let imp = self.imp();
        imp.canvas.get_or_init(|| canvas.clone());
        imp.setup
            .set(Some(PageSetup::of(canvas.editor().drawing())));
        self.choose(|setup, _| setup);
        self.set_visible(true);
        imp.width.grab_focus();
    }

    /// Adds the buttons for the papers, the two ways up, the units and the anchors.
    fn add_choices(&self) {
        let imp = self.imp();
        let add = |row, label: &str, change: Box<dyn Fn()>| {
            let button = gtk::ToggleButton::builder()
                .label(label)
                .hexpand(true)
                .focus_on_click(false)
                .build();
            buttons::add_choice(row, &button, change);
        };
        for paper in PaperFormat::ALL {
            add(
                &imp.papers,
                &messages::paper(paper),
                self.chooser(move |setup, drawing| setup.with_paper(paper, drawing)),
            );
        }
        for (is_landscape, name) in [(false, gettext("Upright")), (true, gettext("Sideways"))] {
            add(
                &imp.orientations,
                &name,
                self.chooser(move |setup, drawing| {
                    setup.with_landscape(is_landscape).keeping(drawing)
                }),
            );
        }
        for unit in LengthUnit::ALL {
            add(
                &imp.units,
                unit.symbol(),
                self.chooser(move |setup, _| PageSetup {
                    ruler: setup.ruler.in_unit(unit),
                    ..setup
                }),
            );
        }
        for anchor @ Anchor(across, down) in Anchor::all() {
            let button = gtk::ToggleButton::with_label("•");
            accessible::as_radio_button(&button);
            buttons::describe(&button, &messages::anchor(anchor));
            let choose = self.chooser(move |setup, _| PageSetup { anchor, ..setup });
            button.connect_clicked(move |_| choose());
            imp.anchors
                .attach(&button, across.into(), down.into(), 1, 1);
        }
    }

    /// What a button calls to make `change`.
    fn chooser(
        &self,
        change: impl Fn(PageSetup, &Drawing) -> PageSetup + 'static,
    ) -> Box<dyn Fn()> {
        Box::new(glib::clone!(
            #[weak(rename_to = card)]
            self,
            move || card.choose(&change)
        ))
    }

    /// What it asks for, and the drawing that this is for, while it is open and not being set.
    fn state(&self) -> Option<(PageSetup, Arc<Drawing>)> {
        let imp = self.imp();
        let setup = imp.setup.get().filter(|_| !imp.is_following.get())?;
        Some((setup, imp.canvas.get()?.editor().drawing().clone()))
    }

    /// Makes `change`, and writes the outcome in the fields too.
    fn choose(&self, change: impl FnOnce(PageSetup, &Drawing) -> PageSetup) {
        let Some((setup, drawing)) = self.state() else {
            return;
        };
        let (imp, setup) = (self.imp(), change(setup, &drawing));
        let size = if setup.ruler.unit == LengthUnit::Pixel {
            setup.size.round()
        } else {
            setup.size
        };
        imp.is_following.set(true);
        imp.width
            .set_text(&messages::length(size.width, setup.ruler));
        imp.height
            .set_text(&messages::length(size.height, setup.ruler));
        imp.density.set_text(&messages::number(setup.ruler.dpi, 0));
        imp.is_following.set(false);
        self.show(setup, &drawing);
    }

    /// Makes `setup` what it asks for, and has all but the fields show it.
    fn show(&self, setup: PageSetup, drawing: &Drawing) {
        let imp = self.imp();
        imp.setup.set(Some(setup));
        imp.is_following.set(true);
        buttons::show_choice(
            &*imp.papers,
            setup.paper_format().map(|paper| paper as usize),
        );
        buttons::show_choice(&*imp.orientations, Some(setup.is_landscape().into()));
        buttons::show_choice(
            &*imp.units,
            LengthUnit::ALL
                .iter()
                .position(|&unit| unit == setup.ruler.unit),
        );
        buttons::show_choice(
            &*imp.anchors,
            Anchor::all().position(|anchor| anchor == setup.anchor),
        );
        imp.fits.set_active(setup.fits_drawing);
        imp.is_following.set(false);
        imp.note.set_text(&if setup.fits_drawing {
            gettext("The drawing shrinks or grows to fit the new page.")
        } else {
            gettext("Only the page changes. The drawing keeps its size.")
        });
        let refusal = self.refusal(setup);
        imp.apply.set_sensitive(refusal.is_none());
        let warning = || {
            setup
                .cuts(drawing)
                .then(|| gettext("Part of the drawing will be off the page."))
        };
        let problem = refusal.or_else(warning);
        show_message(&imp.problem, &problem.unwrap_or_default());
    }

    /// The density that is typed, if a page may have it.
    fn typed_density(&self) -> Option<f64> {
        let dpi = Quantity::Density.parse(&self.imp().density.text());
        dpi.filter(|dpi| DENSITIES.contains(dpi))
    }

    /// What is wrong with the fields, or with the `setup` that they make.
    fn refusal(&self, setup: PageSetup) -> Option<String> {
        if self.typed_density().is_none() {
            let template = gettext("The density goes from {least} to {most} pixels an inch.");
            return Some(fill(
                &template,
                &[("least", DENSITIES.start()), ("most", DENSITIES.end())],
            ));
        }
        let sides = [&self.imp().width, &self.imp().height];
        let are_lengths = sides
            .iter()
            .all(|side| setup.ruler.parse_side(&side.text()).is_some());
        if !are_lengths {
            return Some(messages::transform_error(TransformError::NotANumber));
        }
        PixelSize::of(setup.size)
            .is_none()
            .then(messages::page_limits)
    }

    /// Takes in what is typed in `field`.
    #[template_callback]
    fn on_typed(&self, field: &gtk::Entry) {
        let Some((mut setup, drawing)) = self.state() else {
            return;
        };
        let (imp, side) = (self.imp(), setup.ruler.parse_side(&field.text()));
        if *field == *imp.width {
            setup.size.width = side.unwrap_or(setup.size.width);
        } else if *field == *imp.height {
            setup.size.height = side.unwrap_or(setup.size.height);
        } else if let Some(dpi) = self.typed_density() {
            setup = setup.with_dpi(dpi);
        }
        self.show(setup, &drawing);
    }

    /// Takes in whether the drawing is to be fitted.
    #[template_callback]
    fn on_fits(&self, check: &gtk::CheckButton) {
        if let Some((setup, drawing)) = self.state() {
            self.show(
                PageSetup {
                    fits_drawing: check.is_active(),
                    ..setup
                },
                &drawing,
            );
        }
    }

    /// Sets the page and closes, unless something is wrong with the fields.
    #[template_callback]
    fn accept(&self) {
        let setup = self
            .imp()
            .setup
            .get()
            .filter(|&setup| self.refusal(setup).is_none());
        if let (Some(setup), Some(canvas)) = (setup, self.imp().canvas.get()) {
            self.cancel();
            canvas.edit(|editor| editor.change_page(|drawing| setup.apply(drawing)));
        }
    }

    /// Closes, leaving the page as it is.
    #[template_callback]
    pub(crate) fn cancel(&self) {
        if let (Some(_), Some(canvas)) = (self.imp().setup.take(), self.imp().canvas.get()) {
            canvas.grab_focus();
            self.set_visible(false);
        }
    }
}
