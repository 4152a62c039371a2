//! The bar that offers back a drawing which a crash left unsaved.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::base::i18n::{fill, gettext};
use crate::paint::ui::PaintPage;
use crate::widgets::announce::show_message;
use crate::widgets::dialogs::{self, Answer};
use crate::widgets::widget_tree::children;

#[gtk::template_callbacks]
impl PaintPage {
    /// Offers the newest drawing that was left behind, if there is one.
    pub(in crate::paint::ui) async fn offer_recovery(&self) {
        let found = self.document().find_crash_copy().await;
        self.imp().offer.set_visible(found.is_some());
        if let Some(name) = found {
            let buttons = children(self.imp().offer.upcast_ref())
                .filter_map(|child| child.downcast::<gtk::Button>().ok());
            for (button, icon) in buttons.zip(["recreio-tick", "recreio-bin", "recreio-go-back"]) {
                if let Some(label) = button.label() {
                    dialogs::show_icon(&button, icon, &label);
                }
            }
            let template =
                gettext("Recreio closed before “{name}” was saved. Do you want it back?");
            let question = fill(&template, &[("name", &name)]);
            show_message(&self.imp().offer_text, &question);
        }
    }

    /// Takes the drawing on offer.
    #[template_callback]
    fn on_recover(&self) {
        self.queue(async |page| match page.document().recover().await {
            Some(Ok(())) => page.offer_recovery().await,
            Some(Err(cause)) => {
                dialogs::tell(page, &gettext("Could not recover the drawing"), &cause).await
            }
            None => {}
        });
    }

    /// Deletes the drawing on offer, once the user is sure.
    #[template_callback]
    fn on_discard(&self) {
        self.queue(async |page| {
            let heading = gettext("Discard the unsaved drawing?");
            let detail = gettext("It cannot be brought back afterwards.");
            let answers = [
                Answer::cancel(false),
                Answer::discard(true, gettext("_Discard")),
            ];
            if dialogs::ask(page, &heading, &detail, &answers).await == Some(true) {
                page.document().discard_offer().await;
                page.offer_recovery().await;
            }
        });
    }

    /// Leaves the drawing on offer for later.
    #[template_callback]
    fn on_postpone(&self) {
        self.document().postpone_offer();
        self.imp().offer.set_visible(false);
    }
}
