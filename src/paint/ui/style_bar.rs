//! The toolbar: the colours, and how lines and the eraser are set.

use std::cell::{Cell, OnceCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::action::Action;
use super::action_icons::line_icon;
use super::buttons;
use super::canvas::Canvas;
use super::colours::{self, Well};
use crate::base::i18n::{fill, gettext};
use crate::paint::model::brush::Symmetry;
use crate::paint::model::style::{Arrows, Colour, Dash, Restyle, Style};
use crate::paint::model::tool_size::ToolSize;
use crate::paint::model::tools::Tool;
use crate::paint::model::tools::eraser::EraserSetting;
use crate::widgets::accessible;
use crate::widgets::announce::announce;
use crate::widgets::number_field;

/// The style of a control that a message speaks of.
const POINTED_AT: &str = "pointed-at";

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/style-bar.ui")]
    pub(crate) struct StyleBar {
        #[template_child]
        pub(super) foreground: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) background: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) foreground_swatch: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) background_swatch: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) no_fill_swatch: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) strip: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) options: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) width: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) opacity: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) dashes: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) arrows: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) brush_options: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) stamp_options: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) stamp_sets: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) eraser_size: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) whole_shapes: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) picture_too: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) width_field: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) opacity_field: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) eraser_size_field: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) no_fill: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) more_colours: TemplateChild<gtk::Button>,
        pub(super) canvas: OnceCell<Canvas>,
        /// What the controls show, so that they are set only when it changes.
        pub(super) shown: Cell<Option<(Style, EraserSetting, Tool)>>,
        /// Whether the controls are being set to follow the editor, rather than by the user.
        pub(super) is_following: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StyleBar {
        const NAME: &'static str = "RecreioStyleBar";
        type Type = super::StyleBar;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StyleBar {}
    impl WidgetImpl for StyleBar {}
    impl BoxImpl for StyleBar {}
}

glib::wrapper! {
    pub(crate) struct StyleBar(ObjectSubclass<imp::StyleBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl StyleBar {
    /// Fills the bar, and ties it to the `canvas` of `page`.
    pub(super) fn attach(&self, canvas: &Canvas, page: &gtk::Widget) {
        let imp = self.imp();
        imp.canvas.get_or_init(|| canvas.clone());
        self.keep_keys_for(page);
        accessible::leave_pages_unnamed(&imp.options);
        accessible::as_radio_button(&*imp.foreground);
        accessible::as_radio_button(&*imp.background);
        for (button, action) in [
            (&imp.no_fill, Action::NoFill),
            (&imp.more_colours, Action::Background),
        ] {
            buttons::connect_right_clicked(button, move |button| action.activate(button));
        }
        colours::fill_strip(
            &imp.strip,
            glib::clone!(
                #[weak(rename_to = bar)]
                self,
                move |colour, well| {
                    bar.restyle(well.unwrap_or(bar.well()).taking(colour));
                    announce(&bar, &colour_text(Some(colour)));
                }
            ),
        );
        for (swatch, well) in [
            (&imp.foreground_swatch, Well::Foreground),
            (&imp.background_swatch, Well::Background),
        ] {
            swatch.set_draw_func(glib::clone!(
                #[weak]
                canvas,
                move |_, cr, width, height| {
                    colours::draw_swatch(cr, well.of(canvas.editor().style()), width, height);
                }
            ));
        }
        imp.no_fill_swatch
            .set_draw_func(|_, cr, width, height| colours::draw_swatch(cr, None, width, height));

        let dashes = [
            gettext("Solid Line"),
            gettext("Dashed Line"),
            gettext("Dotted Line"),
        ];
        for (dash, name) in Dash::ALL.into_iter().zip(dashes) {
            self.add_choice(&imp.dashes, Restyle::Dash(dash), &name);
        }
        let arrows = [
            gettext("No Arrowhead"),
            gettext("Arrowhead at the End"),
            gettext("Arrowheads at Both Ends"),
        ];
        for (arrows, name) in Arrows::ALL.into_iter().zip(arrows) {
            self.add_choice(&imp.arrows, Restyle::Arrows(arrows), &name);
        }
        canvas.connect_changed(glib::clone!(
            #[weak(rename_to = bar)]
            self,
            move |canvas| bar.update_view(canvas)
        ));
    }

    /// Has the keyboard go back to `page` as soon as the user is not typing in one of the fields.
    fn keep_keys_for(&self, page: &gtk::Widget) {
        let imp = self.imp();
        for field in [&imp.width_field, &imp.opacity_field, &imp.eraser_size_field] {
            number_field::set_up(field, page);
        }
        number_field::leave_on_click(self, page);
    }

    /// Adds to `row` one of a group of buttons, which shows a line after `change`.
    fn add_choice(&self, row: &gtk::Box, change: Restyle, name: &str) {
        let button = gtk::ToggleButton::builder()
            .child(&line_icon(change))
            .build();
        buttons::describe(&button, name);
        let restyle = glib::clone!(
            #[weak(rename_to = bar)]
            self,
            move || bar.restyle(change)
        );
        buttons::add_choice(row, &button, restyle);
    }

    /// Sets the controls to what the editor has.
    fn update_view(&self, canvas: &Canvas) {
        let imp = self.imp();
        let has_choice = canvas.editor().drawing().has_shapes_on_picture();
        imp.picture_too.set_visible(has_choice);
        let now @ (style, eraser, tool) = {
            let editor = canvas.editor();
            (editor.style(), editor.eraser, editor.tool())
        };
        let before = imp.shown.replace(Some(now));
        if before == Some(now) {
            return;
        }
        imp.is_following.set(true);
        self.show_options_of(tool);
        imp.width.set_value(style.width);
        imp.opacity.set_value((style.opacity * 100.0).round());
        imp.eraser_size.set_value(eraser.size);
        imp.whole_shapes.set_active(eraser.whole_shapes);
        imp.picture_too.set_active(eraser.picture_too);
        imp.picture_too.set_sensitive(!eraser.whole_shapes);
        imp.picture_too.remove_css_class(POINTED_AT);
        buttons::show_choice(&*imp.dashes, Some(style.dash as usize));
        buttons::show_choice(&*imp.arrows, Some(style.arrows as usize));
        for (button, swatch, well) in [
            (&imp.foreground, &imp.foreground_swatch, Well::Foreground),
            (&imp.background, &imp.background_swatch, Well::Background),
        ] {
            let description = colour_text(well.of(style));
            button.update_property(&[gtk::accessible::Property::Description(&description)]);
            swatch.queue_draw();
        }
        if before.map(|before| before.2) != Some(tool) && tool.uses_foreground_only() {
            imp.foreground.set_active(true);
        }
        imp.is_following.set(false);
    }

    /// Shows the options of `tool`. Those of the brush and the stamp are built when first needed.
    fn show_options_of(&self, tool: Tool) {
        let imp = self.imp();
        imp.options.set_visible_child_name(match tool {
            Tool::Eraser => "eraser",
            Tool::Brush => {
                fill_row(
                    &imp.brush_options,
                    ToolSize::ALL.map(Action::BrushSize),
                    &Symmetry::ALL.map(Action::Symmetry),
                );
                "brush"
            }
            Tool::Stamp => {
                fill_row(
                    &imp.stamp_options,
                    ToolSize::ALL.map(Action::StampSize),
                    &[],
                );
                "stamp"
            }
            _ => "line",
        });
    }

    /// The row for the buttons of the sets of stamps.
    pub(super) fn stamp_sets(&self) -> &gtk::Box {
        &self.imp().stamp_sets
    }

    /// Makes the switch that lets the eraser rub out the picture stand out, until something is set.
    pub(super) fn point_to_picture_switch(&self) {
        self.imp().picture_too.add_css_class(POINTED_AT);
    }

    /// The well that the strip fills.
    fn well(&self) -> Well {
        if self.imp().background.is_active() {
            Well::Background
        } else {
            Well::Foreground
        }
    }

    /// The canvas, when a control changed because the user changed it.
    fn canvas_to_change(&self) -> Option<&Canvas> {
        self.imp()
            .canvas
            .get()
            .filter(|_| !self.imp().is_following.get())
    }

    /// Passes on a change of style.
    fn restyle(&self, change: Restyle) {
        if let Some(canvas) = self.canvas_to_change() {
            canvas.edit(|editor| editor.restyle(change));
        }
    }

    /// Passes on a new width.
    #[template_callback]
    fn on_width(&self, width: &gtk::Adjustment) {
        self.restyle(Restyle::Width(width.value()));
    }

    /// Passes on a new opacity.
    #[template_callback]
    fn on_opacity(&self, percent: &gtk::Adjustment) {
        self.restyle(Restyle::Opacity(percent.value() / 100.0));
    }

    /// Passes on how the eraser is set.
    #[template_callback]
    fn on_eraser(&self) {
        let imp = self.imp();
        if let Some(canvas) = self.canvas_to_change() {
            let setting = EraserSetting {
                size: imp.eraser_size.value(),
                whole_shapes: imp.whole_shapes.is_active(),
                picture_too: imp.picture_too.is_active(),
            };
            canvas.edit(|editor| editor.eraser = setting);
        }
    }

    /// Opens the colour dialog for the well that the strip fills.
    #[template_callback]
    fn on_more_colours(&self) {
        let action = if self.well() == Well::Foreground {
            Action::Foreground
        } else {
            Action::Background
        };
        action.activate(self);
    }
}

/// What a screen reader says of a well that holds `colour`.
fn colour_text(colour: Option<Colour>) -> String {
    let name = colour.map_or_else(|| gettext("No Fill"), colours::name);
    fill(&gettext("Colour: {colour}"), &[("colour", &name)])
}

/// Gives an empty `row` the buttons of a tool's `sizes`, and after a line those of its `other` options.
fn fill_row(row: &gtk::Box, sizes: [Action; 4], other: &[Action]) {
    if row.first_child().is_none() {
        let add = |&action: &Action| row.append(&buttons::button(action));
        sizes.iter().for_each(add);
        row.append(&gtk::Separator::new(gtk::Orientation::Vertical));
        other.iter().for_each(add);
    }
}
