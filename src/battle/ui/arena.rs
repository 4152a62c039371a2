//! A match on screen: the scene, the two cards, the moves, the team, the log and the result.

use std::cell::RefCell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::action_button::ActionButton;
use super::arena_view::ArenaView;
use super::card::Card;
use super::celebration::Celebration;
use super::countdown_label::CountdownLabel;
use super::description::describe;
use super::keys::{ACTION_KEYS, TEAM_KEYS};
use super::log::Log;
use super::place_action;
use super::result_panel::ResultPanel;
use super::team_button::TeamButton;
use super::{beats, trainer_art};
use crate::battle::messages;
use crate::battle::model::league::Trainer;
use crate::battle::model::name::Name;
use crate::battle::model::rules::{Action, TEAM_SIZE};
use crate::battle::model::session::{Battle, LogItem, Turn};
use crate::battle::model::view::{Event, PlayerView};
use crate::battle::render::timeline::{Animation, Beat, Side};
use crate::drawing::Sprite;
use crate::widgets::css::set_class;
use crate::widgets::font::font_scale;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/arena.ui")]
    pub(crate) struct Arena {
        #[template_child]
        pub(super) arena_view: TemplateChild<ArenaView>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Frame>,
        #[template_child]
        pub(super) rules: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) switches: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) occasion: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) series: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) clock: TemplateChild<CountdownLabel>,
        #[template_child]
        pub(super) wait: TemplateChild<CountdownLabel>,
        #[template_child]
        pub(super) stop_watching: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) own_card: TemplateChild<Card>,
        #[template_child]
        pub(super) foe_card: TemplateChild<Card>,
        #[template_child]
        pub(super) prompt: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) actions: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) team: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) log: TemplateChild<Log>,
        #[template_child]
        pub(super) result: TemplateChild<ResultPanel>,
        #[template_child]
        pub(super) celebration: TemplateChild<Celebration>,
        #[template_child]
        pub(super) rival_face: TemplateChild<gtk::Image>,
        pub(super) action_buttons: [ActionButton; Action::ALL.len()],
        pub(super) team_buttons: [TeamButton; TEAM_SIZE],
        /// The player's own character, who has no place in a match that is only watched.
        pub(super) character: RefCell<Option<Sprite>>,
        /// The view that the scene has been given.
        pub(super) animated_view: RefCell<Option<PlayerView>>,
        /// What has happened since, to be acted out when the next view comes.
        pub(super) pending_beats: RefCell<Vec<Beat>>,
        /// The button that last had the focus, which gets it back when it can be pressed again.
        pub(super) last_focus: glib::WeakRef<gtk::Widget>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Arena {
        const NAME: &'static str = "RecreioBattleArena";
        type Type = super::Arena;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            Card::ensure_type();
            CountdownLabel::ensure_type();
            Log::ensure_type();
            ArenaView::ensure_type();
            ResultPanel::ensure_type();
            Celebration::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Arena {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_up();
        }
    }

    impl WidgetImpl for Arena {
        fn grab_focus(&self) -> bool {
            let (arena, last) = (self.obj(), self.last_focus.upgrade());
            let mut buttons = last.iter().chain(arena.buttons());
            buttons.any(|button| button.is_sensitive() && button.grab_focus())
                || (self.stop_watching.is_visible() && self.status.grab_focus())
                || (self.result.is_visible() && self.result.grab_focus())
        }
    }

    impl BoxImpl for Arena {}
}

glib::wrapper! {
    pub(crate) struct Arena(ObjectSubclass<imp::Arena>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

/// More beats than any round has.
const MAX_PENDING_BEATS: usize = 12;
/// In an arena narrower than this, words of the usual size only fit beside smaller pictures.
const ROOMY_WIDTH: f64 = 1153.0;

#[gtk::template_callbacks]
impl Arena {
    /// Has `character` stand beside the player's creature.
    pub(super) fn set_character(&self, character: Option<Sprite>) {
        self.imp().character.replace(character.clone());
        self.imp().arena_view.set_character(character);
    }

    /// Plays the matches from now on in the arena of `rival`, who looks on, or else in the meadow.
    pub(super) fn set_rival(&self, rival: Option<Trainer>) {
        let imp = self.imp();
        imp.arena_view.set_rival(rival);
        imp.result.set_rival(rival);
        imp.rival_face.set_visible(rival.is_some());
        if let Some(rival) = rival {
            imp.rival_face
                .set_icon_name(Some(&trainer_art::face_icon(rival)));
            describe(&*imp.rival_face, &messages::league::name(rival), &[]);
        }
    }

    /// Says what is special about the match, such as its being a final.
    pub(super) fn set_occasion(&self, occasion: Option<&str>) {
        self.imp().occasion.set_visible(occasion.is_some());
        self.imp().occasion.set_label(occasion.unwrap_or_default());
    }

    /// Names the buttons, and puts them in their rows.
    fn set_up(&self) {
        let imp = self.imp();
        for (place, button) in imp.action_buttons.iter().enumerate() {
            button.set_up(Action::ALL[place], ACTION_KEYS[place]);
            place_action::connect(button, "battle.act", place);
            imp.actions.append(button);
        }
        for (place, button) in imp.team_buttons.iter().enumerate() {
            button.set_key(TEAM_KEYS[place]);
            place_action::connect(button, "battle.pick", place);
            imp.team.append(button);
        }
    }

    /// Keeps the life bars and the result in step with the scene.
    #[template_callback]
    fn on_moved(&self) {
        let imp = self.imp();
        imp.own_card
            .sync_with_scene(imp.arena_view.actor(Side::Own));
        imp.foe_card
            .sync_with_scene(imp.arena_view.actor(Side::Foe));
        let animation = imp.arena_view.animation();
        let is_cheering = matches!(animation, Some(Animation::Cheer));
        imp.result.set_revealed(animation.is_none() || is_cheering);
        if is_cheering {
            imp.celebration.start();
        }
    }

    /// Fits the buttons to the window. They start narrow, so as never to push it past the screen.
    #[template_callback]
    fn on_resized(&self) {
        let is_narrow = f64::from(self.width()) < ROOMY_WIDTH * font_scale(self);
        set_class(self, "narrow", is_narrow);
    }

    /// Jumps to the end of the animations.
    pub(super) fn fast_forward(&self) {
        self.imp().arena_view.skip();
    }

    /// Has the scene act out the way to the view of `battle`, if that is new.
    fn animate_to(&self, battle: &Battle) {
        let imp = self.imp();
        let before = imp.animated_view.replace(Some(battle.view.clone()));
        if before.as_ref() != Some(&battle.view) {
            let is_lost = battle.turn() == Turn::Over { won: false } && !battle.is_watched();
            imp.arena_view
                .play(imp.pending_beats.take(), beats::cast(&battle.view), is_lost);
        }
    }

    /// The buttons for the actions, then those for the team.
    fn buttons(&self) -> impl Iterator<Item = &gtk::Widget> {
        let imp = self.imp();
        let actions = imp.action_buttons.iter().map(Cast::upcast_ref);
        actions.chain(imp.team_buttons.iter().map(Cast::upcast_ref))
    }

    /// Adds `item` of `battle` to the log and the figures, and keeps it for the scene. Gives the
    /// log's new lines.
    pub(super) fn add_to_log(&self, item: &LogItem, battle: &Battle) -> Vec<String> {
        let (imp, pairing) = (self.imp(), &battle.pairing);
        let lines = imp.log.add(item, pairing, battle.team_size);
        imp.result.record(item, pairing.seat);
        match *item {
            LogItem::Event { event, effect, .. } => {
                // A replacement waits for the defeat before it; anything else is a new round.
                if !matches!(event, Event::Entered { .. }) {
                    self.fast_forward();
                }
                let mut pending = imp.pending_beats.borrow_mut();
                pending.truncate(MAX_PENDING_BEATS);
                pending.extend(beats::beat(event, effect, pairing.seat));
            }
            // There is nothing to act out.
            LogItem::NoEffect { .. } => self.fast_forward(),
            LogItem::Began => {
                let character = imp.character.borrow().clone();
                imp.arena_view
                    .set_character(character.filter(|_| !battle.is_watched()));
                imp.celebration.stop();
                imp.animated_view.take();
                imp.pending_beats.take();
                imp.arena_view.play(Vec::new(), [None; 2], false);
                self.fast_forward();
            }
        }
        lines
    }

    /// How `battle`, which is on show, stands: the lives and whose turn it is, or else the result.
    pub(super) fn situation(&self, battle: &Battle) -> Vec<String> {
        if !battle.is_running() {
            return self.imp().result.sentences();
        }
        let mut lines = messages::spoken::lives(battle);
        // With the focus on the bar, a screen reader follows the prompt by itself.
        if !self.imp().status.is_focus() {
            lines.push(messages::prompt(battle));
        }
        lines
    }

    /// Shows `battle` to the player called `name`.
    pub(super) fn show_battle(&self, battle: &Battle, name: &Name) {
        let (imp, view) = (self.imp(), &battle.view);
        if let Some(focused) = self.buttons().find(|button| button.is_focus()) {
            imp.last_focus.set(Some(focused));
        }
        let (own, foe, size) = (view.fighter(), view.foe, battle.team_size);
        let name = battle.pairing.watched.as_ref().unwrap_or(name);
        imp.own_card
            .show_side(name, (battle.creatures_left, size), own, foe);
        imp.foe_card
            .show_side(&battle.pairing.opponent, (view.foes_left, size), foe, own);
        self.show_status(battle);
        for (button, action) in imp.action_buttons.iter().zip(Action::ALL) {
            button.show_action(action, battle);
        }
        self.show_team(battle);
        imp.actions.set_visible(!battle.is_watched());
        imp.team.set_visible(!battle.is_watched());
        set_class(self, "watched", battle.is_watched());
        imp.result.show_battle(battle);
        self.animate_to(battle);
        self.on_moved();
    }

    /// Shows the team of `battle`. A small one stands in the middle, and has no spare buttons.
    fn show_team(&self, battle: &Battle) {
        let (imp, team) = (self.imp(), &battle.view.team);
        let is_small = team.len() < TEAM_SIZE;
        set_class(&*imp.team, "small-team", is_small);
        imp.team.set_halign(if is_small {
            gtk::Align::Center
        } else {
            gtk::Align::Fill
        });
        for (place, button) in imp.team_buttons.iter().enumerate() {
            button.set_visible(place < team.len());
            match team.get(place) {
                Some(&member) => button.show_member(member, battle),
                None => button.set_sensitive(false),
            }
        }
    }

    /// Says whose turn it is in `battle`, by which rules, and how many switches are left.
    fn show_status(&self, battle: &Battle) {
        let (imp, rules) = (self.imp(), battle.pairing.rules);
        let (prompt, rules_name) = (messages::prompt(battle), messages::rules(rules));
        let switches = match rules.switches() {
            0 => String::new(),
            _ if battle.is_watched() => String::new(),
            _ => messages::switches(&battle.view),
        };
        imp.prompt.set_label(&prompt);
        set_class(&*imp.prompt, "own-turn", battle.is_own_turn());
        imp.rules.set_label(&rules_name);
        imp.rules.set_tooltip_text(Some(&messages::summary(rules)));
        imp.switches.set_label(&switches);
        imp.switches.set_visible(!switches.is_empty());
        let series = messages::series(battle);
        imp.series.set_label(&series);
        imp.series.set_visible(!series.is_empty());
        let is_running = battle.is_running();
        imp.clock.set_warns(battle.is_own_turn());
        imp.clock
            .show_countdown(battle.clock.filter(|_| is_running));
        imp.wait.show_countdown(battle.outage.and(battle.wait));
        // Two numbers side by side would only puzzle.
        imp.clock
            .set_visible(is_running && battle.clock.is_some() && battle.outage.is_none());
        imp.stop_watching
            .set_visible(is_running && battle.is_watched());
        describe(&*imp.status, &prompt, &[&rules_name, &switches, &series]);
    }
}
