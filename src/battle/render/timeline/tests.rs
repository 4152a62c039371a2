//! The order and the pace of the arena's animations.

use super::*;

const BLOW: Animation = Animation::Hit(Move::Burn, 30, Matchup::Even);

/// A creature with no marks.
fn actor(species: Species, life: u8) -> Option<Actor> {
    Some(Actor {
        species,
        life,
        poisoned: false,
        burned: false,
        paralysed: false,
    })
}

/// Two fresh creatures, after which the player's has played `animations`.
fn after(animations: &[Animation]) -> Timeline {
    let mut timeline = Timeline::default();
    timeline.settle([actor(Species::Ponyta, 100), actor(Species::Mankey, 100)]);
    timeline.skip();
    for &animation in animations {
        timeline.push(Beat {
            side: Side::Own,
            animation,
            caption: String::new(),
        });
    }
    timeline
}

#[test]
fn life_drains_only_once_the_blow_lands_and_then_nothing_plays() {
    let mut timeline = after(&[BLOW]);
    let lives = [(); 4].map(|()| {
        timeline.advance(Duration::from_millis(240));
        timeline.actor(Side::Foe).unwrap().life
    });
    assert_eq!(lives, [100, 84, 70, 70]);
    assert_eq!(timeline.playing(), None);
}

#[test]
fn each_beat_is_cued_once_and_a_blow_as_it_lands() {
    let mut timeline = after(&[Animation::Faint, BLOW, BLOW]);
    let frame = Duration::from_millis(10);
    let cues: Vec<_> = (1..300)
        .filter_map(|frames| {
            timeline.advance(frame);
            Some((frames * 10, timeline.cued_within(frame)?))
        })
        .collect();
    assert_eq!(cues, [(10, Animation::Faint), (760, BLOW), (1560, BLOW)]);
}

#[test]
fn a_late_frame_carries_its_time_into_the_next_beat() {
    let mut timeline = after(&[BLOW, Animation::Use(Item::Cure, 0)]);
    timeline.advance(Duration::from_millis(1200));
    let (beat, progress) = timeline.playing().unwrap();
    assert_eq!(
        (beat.animation, progress),
        (Animation::Use(Item::Cure, 0), 0.5)
    );
}

#[test]
fn skipping_ends_on_the_real_state_whatever_the_beats_said() {
    let mut timeline = after(&[BLOW, BLOW]);
    let cast = [None, actor(Species::Mankey, 7)];
    timeline.settle(cast);
    timeline.skip();
    assert_eq!(Side::BOTH.map(|side| timeline.actor(side)), cast);
}

#[test]
fn a_creature_withdraws_before_another_enters_and_enters_once() {
    let newcomer = actor(Species::Goldeen, 50);
    let enter = Animation::Enter(newcomer.unwrap());
    let mut timeline = after(&[enter]);
    timeline.settle([newcomer, actor(Species::Mankey, 100)]);
    let animations: Vec<_> = timeline
        .beats
        .iter()
        .map(|(beat, _)| beat.animation)
        .collect();
    assert_eq!(animations, [Animation::Withdraw, enter]);
    assert_eq!(timeline.actor(Side::Own), actor(Species::Ponyta, 100));
}

#[test]
fn a_flood_of_beats_does_not_pile_up() {
    assert!(after(&[BLOW; 1000]).beats.len() <= MAX_BEATS);
}
