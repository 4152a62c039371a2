//! Tells whole strokes from broken ones, in what a mouse, a pen and fingers report.

use kurbo::Point;

/// A button of the mouse or the pen. A finger is the primary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Primary,
    Middle,
    Secondary,
    Other,
}

/// One step of a stroke. Each `Begin` is followed by any moves, and then by just one of the rest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    Begin(Point),
    /// The points passed since the last step, in order.
    Move(Vec<Point>),
    End(Point),
    /// The user took the stroke back, with the secondary button.
    Cancel,
    /// It was no stroke after all, or lost its end: a pinch, a pen's barrel button, a dialog.
    Interrupt,
}

/// What presses on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contact {
    Button(Button),
    /// A finger that came down with no other on the screen.
    FirstFinger,
    LaterFinger,
}

/// What a device reports.
#[derive(Clone, Debug)]
pub(super) enum DeviceEvent {
    /// `contact` came down; `is_alone` unless a button was held already.
    Down {
        contact: Contact,
        at: Point,
        is_alone: bool,
    },
    /// The mouse or pen moved, with some button `is_held` or none.
    Motion {
        points: Vec<Point>,
        is_held: bool,
    },
    /// A finger moved.
    Slide(Contact, Point),
    Up(Contact, Point),
    /// The rest of the stroke will not be reported.
    Lost,
}

/// Follows the stroke that is under way, if any.
#[derive(Default)]
pub(super) struct Tracker {
    contact: Option<Contact>,
}

impl Tracker {
    /// The steps that `input` makes, each with the button whose stroke it is.
    pub(super) fn take(&mut self, input: DeviceEvent) -> Vec<(Button, Phase)> {
        let is_by_button = matches!(self.contact, Some(Contact::Button(_)));
        let step = match input {
            // The hand that holds a pen often rests on the screen.
            DeviceEvent::Down {
                contact: Contact::FirstFinger | Contact::LaterFinger,
                ..
            } if is_by_button => None,
            DeviceEvent::Down {
                contact,
                at,
                is_alone,
            } => return self.press(contact, at, is_alone),
            DeviceEvent::Motion {
                points,
                is_held: true,
            } if is_by_button => self.step(Phase::Move(points)),
            // The release went to another window.
            DeviceEvent::Motion { is_held: false, .. } if is_by_button => {
                self.finish(Phase::Interrupt)
            }
            DeviceEvent::Slide(contact, at) if self.contact == Some(contact) => {
                self.step(Phase::Move(vec![at]))
            }
            DeviceEvent::Up(contact, at) if self.contact == Some(contact) => {
                self.finish(Phase::End(at))
            }
            DeviceEvent::Lost => self.finish(Phase::Interrupt),
            DeviceEvent::Motion { .. } | DeviceEvent::Slide(..) | DeviceEvent::Up(..) => None,
        };
        Vec::from_iter(step)
    }

    /// Breaks off any stroke under way, and begins one if `contact` is all that is down.
    fn press(&mut self, contact: Contact, at: Point, is_alone: bool) -> Vec<(Button, Phase)> {
        let is_refusal = contact == Contact::Button(Button::Secondary) && !is_alone;
        let broken = self.finish(if is_refusal {
            Phase::Cancel
        } else {
            Phase::Interrupt
        });
        if is_alone && contact != Contact::LaterFinger {
            self.contact = Some(contact);
        }
        broken
            .into_iter()
            .chain(self.step(Phase::Begin(at)))
            .collect()
    }

    /// `phase`, if a stroke is under way.
    fn step(&self, phase: Phase) -> Option<(Button, Phase)> {
        let button = match self.contact? {
            Contact::Button(button) => button,
            Contact::FirstFinger | Contact::LaterFinger => Button::Primary,
        };
        Some((button, phase))
    }

    /// Like [`step`](Self::step), for the stroke's last one.
    fn finish(&mut self, phase: Phase) -> Option<(Button, Phase)> {
        let last = self.step(phase);
        self.contact = None;
        last
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::Contact::{FirstFinger, LaterFinger};
    use super::DeviceEvent::{Lost, Slide, Up};
    use super::Phase::{Begin, Cancel, End, Interrupt, Move};
    use super::*;
    use crate::base::testing::config;

    const LEFT: Contact = Contact::Button(Button::Primary);
    const MIDDLE: Contact = Contact::Button(Button::Middle);
    const RIGHT: Contact = Contact::Button(Button::Secondary);
    const A: Point = Point::new(10., 20.);
    const B: Point = Point::new(30., 40.);

    /// `contact` coming down at `A`.
    fn down(contact: Contact, is_alone: bool) -> DeviceEvent {
        DeviceEvent::Down {
            contact,
            at: A,
            is_alone,
        }
    }

    /// The mouse moving to `B`.
    fn motion(is_held: bool) -> DeviceEvent {
        DeviceEvent::Motion {
            points: vec![B],
            is_held,
        }
    }

    /// The steps of the primary button's strokes in `inputs`.
    fn drawn(inputs: impl IntoIterator<Item = DeviceEvent>) -> Vec<Phase> {
        let mut tracker = Tracker::default();
        let steps = inputs.into_iter().flat_map(|input| tracker.take(input));
        steps
            .filter_map(|(button, phase)| (button == Button::Primary).then_some(phase))
            .collect()
    }

    #[test]
    fn a_mouse_and_a_finger_make_the_same_stroke() {
        let stroke = [Begin(A), Move(vec![B]), End(B)];
        assert_eq!(
            drawn([motion(false), down(LEFT, true), motion(true), Up(LEFT, B)]),
            stroke
        );
        assert_eq!(
            drawn([
                down(FirstFinger, true),
                Slide(FirstFinger, B),
                Up(FirstFinger, B)
            ]),
            stroke
        );
    }

    #[test]
    fn a_second_button_ends_the_stroke_and_nothing_follows_until_all_are_up() {
        for (second, ending) in [(RIGHT, Cancel), (MIDDLE, Interrupt)] {
            let inputs = [
                down(LEFT, true),
                down(second, false),
                Up(second, A),
                motion(true),
                Up(LEFT, B),
            ];
            assert_eq!(drawn(inputs), [Begin(A), ending]);
        }
    }

    #[test]
    fn a_pen_that_touches_with_its_barrel_button_held_draws_nothing() {
        for barrel in [MIDDLE, RIGHT] {
            let inputs = [
                down(barrel, true),
                down(LEFT, false),
                motion(true),
                Up(LEFT, B),
                Up(barrel, B),
            ];
            assert_eq!(drawn(inputs), []);
        }
    }

    #[test]
    fn a_pinch_and_a_cancelled_touch_never_end_as_a_stroke() {
        for breaking in [down(LaterFinger, true), Lost] {
            let rest = [
                Slide(FirstFinger, B),
                Slide(LaterFinger, B),
                Up(LaterFinger, B),
                Up(FirstFinger, B),
            ];
            let inputs = [down(FirstFinger, true), breaking].into_iter().chain(rest);
            assert_eq!(drawn(inputs), [Begin(A), Interrupt]);
        }
    }

    #[test]
    fn a_hand_on_the_screen_does_not_spoil_the_pens_stroke() {
        let hand_later = [
            down(LEFT, true),
            down(FirstFinger, true),
            Up(FirstFinger, A),
            Up(LEFT, B),
        ];
        assert_eq!(drawn(hand_later), [Begin(A), End(B)]);
        let hand_first = [
            down(FirstFinger, true),
            down(LEFT, true),
            Up(FirstFinger, A),
            Up(LEFT, B),
        ];
        assert_eq!(drawn(hand_first), [Begin(A), Interrupt, Begin(A), End(B)]);
    }

    #[test]
    fn a_stroke_whose_release_never_came_does_not_follow_the_mouse() {
        assert_eq!(
            drawn([down(LEFT, true), motion(false), motion(false)]),
            [Begin(A), Interrupt]
        );
    }

    /// Anything that a device reports, whether or not it makes sense.
    fn any_input() -> impl Strategy<Value = DeviceEvent> {
        let contact = || select(&[LEFT, MIDDLE, RIGHT, FirstFinger, LaterFinger][..]);
        prop_oneof![
            3 => (contact(), any::<bool>()).prop_map(|(contact, is_alone)| down(contact, is_alone)),
            2 => any::<bool>().prop_map(motion),
            2 => contact().prop_map(|contact| Slide(contact, B)),
            3 => contact().prop_map(|contact| Up(contact, B)),
            1 => Just(Lost),
        ]
    }

    proptest! {
        #![proptest_config(config(256))]

        #[test]
        fn every_stroke_begins_once_and_ends_once(inputs in prop::collection::vec(any_input(), 0..30)) {
            let (mut tracker, mut under_way) = (Tracker::default(), None);
            for (button, phase) in inputs.into_iter().chain([Lost]).flat_map(|input| tracker.take(input)) {
                prop_assert_eq!(under_way, (!matches!(phase, Begin(_))).then_some(button));
                under_way = matches!(phase, Begin(_) | Move(_)).then_some(button);
            }
            prop_assert_eq!(under_way, None);
        }
    }
}
