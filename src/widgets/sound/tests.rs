//! What every effect must sound like, measured on its samples.

use super::device::BLOCK_SIZE;
use super::effect::Effect::{self, *};
use super::mixer::{CEILING, Mixer};
use super::voice::SAMPLE_RATE;

const ALL: [Effect; 28] = [
    Draw, Spray, Sparkle, Erase, Stamp, Fill, Keep, Discard, Glide, Crack, Coin, Bump, Unlock,
    Teleport, Push, Splash, Rewind, Enter, Punch, Burn, Poison, Paralysis, Miss, Heal, Faint,
    Victory, Defeat, Unmute,
];
const MILLISECOND: usize = SAMPLE_RATE as usize / 1000;

/// The next block of `mixer`, as shares of full scale.
fn next_block(mixer: &mut Mixer) -> [f32; BLOCK_SIZE] {
    let mut block = [0; BLOCK_SIZE];
    mixer.fill(&mut block);
    block.map(|sample| f32::from(sample) / f32::from(i16::MAX))
}

/// The whole of `effects`, started together.
fn samples(effects: &[Effect], seed: u64) -> Vec<f32> {
    let (mut mixer, mut samples) = (Mixer::new(seed), Vec::new());
    effects.iter().for_each(|&effect| mixer.add(effect));
    while !mixer.is_silent() {
        samples.extend(next_block(&mut mixer));
    }
    samples
}

/// Two seconds of `effect`, started again every 80 ms, as in a stroke.
fn stroke(effect: Effect) -> Vec<f32> {
    let mut mixer = Mixer::new(0);
    let block = |index| {
        if index % 8 == 0 {
            mixer.add(effect);
        }
        next_block(&mut mixer)
    };
    (0..200).flat_map(block).collect()
}

/// The greatest of `samples`, on either side of zero.
fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
}

#[test]
fn every_effect_is_short_and_soft_and_can_be_heard() {
    for (effect, seed) in ALL.into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
        let samples = samples(&[effect], seed);
        let longest = if matches!(effect, Victory | Defeat) {
            1600
        } else {
            800
        };
        let (length, peak) = (samples.len() / MILLISECOND, peak(&samples));
        assert!((100..=longest).contains(&length), "{effect:?}: {length} ms");
        assert!((0.01..0.25).contains(&peak), "{effect:?}: {peak}");
    }
}

#[test]
fn no_effect_starts_or_ends_with_a_click() {
    for effect in ALL {
        let samples = samples(&[effect], 0);
        let last = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        for edge in [&samples[..8], &samples[last - 8..]] {
            assert!(peak(edge) < 0.001, "{effect:?}: {edge:?}");
        }
    }
}

#[test]
fn the_sound_of_a_stroke_is_very_soft_and_has_no_gaps() {
    for effect in [Draw, Spray, Sparkle, Erase] {
        for window in stroke(effect).chunks(30 * MILLISECOND).skip(3) {
            let peak = peak(window);
            assert!((0.005..0.07).contains(&peak), "{effect:?}: {peak}");
        }
    }
}

#[test]
fn an_effect_that_is_heard_often_is_not_the_same_each_time() {
    for effect in [Draw, Stamp, Glide, Bump, Punch] {
        assert!(samples(&[effect], 1) != samples(&[effect], 2), "{effect:?}");
    }
}

#[test]
fn all_effects_at_once_stay_under_the_ceiling() {
    assert!((0.3..=CEILING).contains(&peak(&samples(&ALL, 0))));
}

#[test]
fn stopping_fades_out_within_a_block_and_the_next_effect_plays_whole() {
    let mut mixer = Mixer::new(0);
    mixer.add(Victory);
    next_block(&mut mixer);
    mixer.stop();
    let fade = next_block(&mut mixer);
    assert!(peak(&fade) > 0.05 && peak(&fade[BLOCK_SIZE - 2..]) < 0.001);
    assert!(mixer.is_silent());

    mixer.add(Coin);
    assert_eq!(next_block(&mut mixer), samples(&[Coin], 0)[..BLOCK_SIZE]);
    assert!(!mixer.is_silent());
}
