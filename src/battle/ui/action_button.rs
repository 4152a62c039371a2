//! The button for a move or an item, with what it would do to this opponent.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::description::{describe, set_tooltip};
use crate::battle::messages;
use crate::battle::model::rules::{Action, Choice, Item, Move};
use crate::battle::model::session::Battle;
use crate::widgets::css::set_class;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/action-button.ui")]
    pub(crate) struct ActionButton {
        #[template_child]
        pub(super) icon: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) key: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) effect: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) odds: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ActionButton {
        const NAME: &'static str = "RecreioBattleActionButton";
        type Type = super::ActionButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ActionButton {}
    impl WidgetImpl for ActionButton {}
    impl ButtonImpl for ActionButton {}
}

glib::wrapper! {
    pub(crate) struct ActionButton(ObjectSubclass<imp::ActionButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Actionable;
}

/// The style class of `action`, which also ends the name of its icon.
pub(super) fn style_class(action: Action) -> &'static str {
    match action {
        Action::Attack(Move::Poison) => "poison",
        Action::Attack(Move::Burn) => "burn",
        Action::Attack(Move::Paralysis) => "paralysis",
        Action::Attack(Move::Punch) => "punch",
        Action::Use(Item::Heal) => "heal",
        Action::Use(Item::Cure) => "cure",
    }
}

impl Default for ActionButton {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl ActionButton {
    /// Makes this the button for `action`, which shows `key` as its shortcut.
    pub(super) fn set_up(&self, action: Action, key: char) {
        let (imp, class, name) = (self.imp(), style_class(action), messages::action(action));
        self.add_css_class(class);
        imp.icon
            .set_icon_name(Some(&format!("recreio-battle-{class}")));
        imp.name.set_label(&name);
        imp.key.set_label(&key.to_string());
    }

    /// Shows what `action` would do now in `battle`, and whether it can be chosen.
    pub(super) fn show_action(&self, action: Action, battle: &Battle) {
        let (view, rules) = (&battle.view, battle.pairing.rules);
        let fighters = view.fighter().zip(view.foe.map(|foe| foe.species));
        let effect = if battle.is_useless(action) {
            messages::why_useless(action)
        } else {
            messages::effect(rules, action, fighters)
        };
        let odds = messages::odds(rules, action, view.fighter());
        self.imp().effect.set_label(&effect);
        self.imp().odds.set_label(&odds);
        let explanation = messages::explanation(rules, action, fighters);
        set_tooltip(self, &explanation);
        describe(self, &messages::action(action), &[&effect, &odds]);
        self.set_sensitive(battle.offers(Choice::Act(action)));
        set_class(self, "chosen", view.chosen == Some(Choice::Act(action)));
    }
}
