//! The arena's picture, which plays a timeline for as long as it has beats and is on show.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;
use std::time::Duration;

use gtk::glib;
use gtk::glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::sounds;
use crate::battle::model::league::Trainer;
use crate::battle::render::ArenaPainter;
use crate::battle::render::timeline::{Actor, Animation, Beat, Cast, Side, Timeline};
use crate::drawing::Sprite;
use crate::widgets::clock::{AnimationClock, animations_are_on};
use crate::widgets::sound::{self, Effect};

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct ArenaView {
        pub(super) timeline: RefCell<Timeline>,
        pub(super) painter: RefCell<ArenaPainter>,
        pub(super) clock: AnimationClock,
        /// What to play when the timeline has run out.
        pub(super) closing_sound: Cell<Option<Effect>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ArenaView {
        const NAME: &'static str = "RecreioBattleArenaView";
        type Type = super::ArenaView;
        type ParentType = gtk::DrawingArea;
    }

    impl ObjectImpl for ArenaView {
        /// `moved` is emitted whenever the picture changes.
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<[Signal; 1]> = OnceLock::new();
            SIGNALS.get_or_init(|| [Signal::builder("moved").build()])
        }

        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_draw_func(glib::clone!(
                #[weak(rename_to = imp)]
                self,
                move |area, cr, width, height| {
                    let (mut painter, timeline) = (imp.painter.borrow_mut(), imp.timeline.borrow());
                    // GTK reports a failed context by itself.
                    let _ = painter.draw(cr, (width, height), area.scale_factor(), &timeline);
                }
            ));
        }
    }

    impl WidgetImpl for ArenaView {
        /// Plays nothing for nobody.
        fn unmap(&self) {
            self.parent_unmap();
            self.obj().skip();
        }
    }

    impl DrawingAreaImpl for ArenaView {}
}

glib::wrapper! {
    pub(crate) struct ArenaView(ObjectSubclass<imp::ArenaView>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ArenaView {
    /// Plays `beats` after what is playing, and ends on `cast`, in a match that may be lost by then.
    pub(super) fn play(&self, beats: Vec<Beat>, cast: Cast, is_lost: bool) {
        let is_animated = self.is_mapped() && animations_are_on(self);
        let closing = sounds::closing(&beats, is_lost, is_animated);
        self.imp().closing_sound.set(closing);
        let mut timeline = self.imp().timeline.borrow_mut();
        beats.into_iter().for_each(|beat| timeline.push(beat));
        timeline.settle(cast);
        if !is_animated {
            timeline.skip();
        }
        drop(timeline);
        self.show_moment();
        if self.animation().is_some() {
            self.imp().clock.start(self, Self::advance);
        } else {
            self.play_sound(self.imp().closing_sound.take());
        }
    }

    /// Has `character` stand beside the arena.
    pub(super) fn set_character(&self, character: Option<Sprite>) {
        self.imp().painter.borrow_mut().set_character(character);
        self.queue_draw();
    }

    /// Plays in the arena of `rival`, or in the meadow.
    pub(super) fn set_rival(&self, rival: Option<Trainer>) {
        self.imp().painter.borrow_mut().set_rival(rival);
        self.queue_draw();
    }

    /// Jumps to the end of what is playing.
    pub(super) fn skip(&self) {
        self.imp().timeline.borrow_mut().skip();
        self.imp().closing_sound.take();
        self.show_moment();
    }

    /// What is being acted out.
    pub(super) fn animation(&self) -> Option<Animation> {
        self.imp()
            .timeline
            .borrow()
            .playing()
            .map(|(beat, _)| beat.animation)
    }

    /// The creature that is drawn on `side`.
    pub(super) fn actor(&self, side: Side) -> Option<Actor> {
        self.imp().timeline.borrow().actor(side)
    }

    /// Lets a frame's `time` pass, and says whether another frame is needed.
    fn advance(&self, time: Duration) -> bool {
        let imp = self.imp();
        imp.timeline.borrow_mut().advance(time);
        let cued = imp.timeline.borrow().cued_within(time);
        self.play_sound(match self.animation() {
            Some(_) => cued.and_then(sounds::of_animation),
            None => imp.closing_sound.take(),
        });
        self.show_moment();
        self.animation().is_some()
    }

    /// Plays `effect`, if there is one and the arena is on show.
    fn play_sound(&self, effect: Option<Effect>) {
        if let Some(effect) = effect.filter(|_| self.is_mapped()) {
            sound::play(effect);
        }
    }

    /// Has the present moment drawn, here and by whatever follows the picture.
    fn show_moment(&self) {
        self.queue_draw();
        self.emit_by_name::<()>("moved", &[]);
    }
}
