//! The notes of each effect. The tunes are all in C major, so those that overlap agree.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::effect::Effect;
use super::note::{Note, Timbre};

const SINE: Timbre = Timbre::Partials(&[(1.0, 1.0)]);
const MARIMBA: Timbre = Timbre::Partials(&[(1.0, 0.8), (4.0, 0.2)]);
const BELL: Timbre = Timbre::Partials(&[(1.0, 0.75), (2.0, 0.17), (3.0, 0.08)]);
/// Its overtones carry a low note on a laptop's speakers.
const DRUM: Timbre = Timbre::Partials(&[(1.0, 0.6), (1.6, 0.25), (2.7, 0.15)]);
const REED: Timbre = Timbre::Partials(&[(1.0, 0.7), (3.0, 0.2), (5.0, 0.1)]);
const HISS: Timbre = Timbre::Noise(1.0);
const WIND: Timbre = Timbre::Noise(3.0);

const C4: f32 = 261.63;
const C5: f32 = 2.0 * C4;
const C6: f32 = 2.0 * C5;
/// The semitones of a scale whose notes go together in any order.
const PENTATONIC: [i8; 6] = [0, 2, 4, 7, 9, 12];

/// The notes of `effect`. Most differ a little each time, by `random`, so as not to tire the ear.
pub(super) fn score(effect: Effect, random: &mut impl Rng) -> Vec<Note> {
    let detune = random.random_range(-1.5..1.5);
    let degree = f32::from(PENTATONIC.choose(random).copied().unwrap_or_default());
    let varied = |notes: &[Note]| notes.iter().map(|note| note.transposed(detune)).collect();
    let note = Note::new;
    match effect {
        Effect::Draw => varied(&[note(HISS, 1500.0, 0.22, 0.03).swelling()]),
        Effect::Spray => varied(&[note(HISS, 4200.0, 0.24, 0.024).swelling()]),
        Effect::Sparkle => vec![note(BELL, C6, 0.36, 0.035).transposed(degree)],
        Effect::Erase => varied(&[note(WIND, 520.0, 0.2, 0.035).sliding_to(800.0).swelling()]),
        Effect::Stamp => varied(&[
            note(DRUM, 260.0, 0.13, 0.16).sliding_to(150.0),
            note(SINE, 520.0, 0.1, 0.09).sliding_to(1100.0).after(0.06),
        ]),
        Effect::Fill => varied(&bubble(330.0).melody(0.06, &[0, 5, 3, 10])),
        Effect::Keep => note(BELL, C5, 0.5, 0.11).melody(0.08, &[4, 7, 12, 16]),
        Effect::Discard => varied(&[
            note(WIND, 2200.0, 0.26, 0.06).sliding_to(500.0).swelling(),
            note(DRUM, 220.0, 0.16, 0.13).sliding_to(160.0).after(0.22),
        ]),
        Effect::Glide => vec![
            skate(1900.0, 3200.0).transposed(detune),
            note(SINE, C6, 0.14, 0.035).transposed(degree),
        ],
        Effect::Crack => varied(&note(WIND, 2400.0, 0.04, 0.14).melody(0.032, &[0, 6, -3, 3])),
        Effect::Coin => note(BELL, C6, 0.34, 0.1).melody(0.055, &[4, 7, 12]),
        Effect::Bump => varied(&[note(DRUM, 230.0, 0.14, 0.13).sliding_to(160.0)]),
        Effect::Unlock => unlock(),
        Effect::Teleport => {
            (note(SINE, C4, 0.13, 0.08).sliding_to(C5).swelling()).melody(0.06, &[12, 4, 0, 7, 16])
        }
        Effect::Push => varied(&[
            note(MARIMBA, 240.0, 0.12, 0.14),
            note(WIND, 800.0, 0.34, 0.06).sliding_to(380.0).swelling(),
        ]),
        Effect::Splash => varied(&splash()),
        Effect::Rewind => varied(&[skate(2400.0, 1000.0)]),
        Effect::Enter => varied(&[
            note(BELL, 300.0, 0.22, 0.08).sliding_to(760.0).swelling(),
            note(DRUM, 240.0, 0.12, 0.1).sliding_to(180.0).after(0.24),
        ]),
        Effect::Punch => varied(&[thump(), note(HISS, 1100.0, 0.08, 0.1).sliding_to(500.0)]),
        Effect::Burn => varied(&burn()),
        Effect::Poison => varied(&bubble(240.0).melody(0.065, &[7, 2, 5, -2, 0])),
        Effect::Paralysis => varied(
            &(note(REED, 900.0, 0.07, 0.16).sliding_to(500.0)).melody(0.045, &[0, 5, -1, 4, -2, 3]),
        ),
        Effect::Miss => varied(&[note(WIND, 600.0, 0.26, 0.08).sliding_to(2000.0).swelling()]),
        Effect::Heal => (note(BELL, C5, 0.3, 0.05).swelling()).melody(0.085, &[0, 4, 7, 9, 12, 16]),
        Effect::Faint => varied(&[
            note(BELL, 620.0, 0.38, 0.08).sliding_to(220.0).swelling(),
            thump().after(0.34),
        ]),
        Effect::Victory => victory(),
        Effect::Defeat => defeat(),
        Effect::Unmute => note(MARIMBA, C5, 0.25, 0.11).melody(0.09, &[0, 7]),
    }
}

/// A bubble that rises from `pitch`.
fn bubble(pitch: f32) -> Note {
    Note::new(SINE, pitch, 0.12, 0.13).sliding_to(2.2 * pitch)
}

/// A blade on ice, `from` one pitch `to` another.
fn skate(from: f32, to: f32) -> Note {
    Note::new(WIND, from, 0.15, 0.055).sliding_to(to).swelling()
}

/// A blow on something soft.
fn thump() -> Note {
    Note::new(DRUM, 270.0, 0.2, 0.19).sliding_to(100.0)
}

/// Two clicks of a lock, and a chime.
fn unlock() -> Vec<Note> {
    let clicks = Note::new(WIND, 1500.0, 0.04, 0.1).melody(0.07, &[0, -5]);
    let chime = Note::new(BELL, C5, 0.45, 0.1).after(0.15);
    [clicks, chime.melody(0.09, &[7, 14, 19])].concat()
}

/// A plop, spray, and the bubbles that come after.
fn splash() -> Vec<Note> {
    let plop = Note::new(SINE, 520.0, 0.13, 0.13).sliding_to(190.0);
    let spray = Note::new(HISS, 2000.0, 0.5, 0.1).sliding_to(700.0);
    let bubbles = bubble(380.0).after(0.25).melody(0.11, &[0, 6, 3]);
    [vec![plop, spray.after(0.04)], bubbles].concat()
}

/// A gust of flame, which crackles.
fn burn() -> Vec<Note> {
    let gust = Note::new(HISS, 450.0, 0.55, 0.15).sliding_to(1500.0);
    let crackle = Note::new(WIND, 2600.0, 0.025, 0.06).after(0.09);
    [vec![gust], crackle.melody(0.07, &[0, 5, -4, 2])].concat()
}

/// A skipping run up to a ringing chord.
fn victory() -> Vec<Note> {
    let run = Note::new(MARIMBA, C5, 0.28, 0.13).melody(0.1, &[0, 4, 2, 7, 4, 9]);
    let chord = Note::new(BELL, C5, 0.85, 0.06).after(0.64);
    [run, chord.melody(0.02, &[0, 7, 12, 16])].concat()
}

/// A few steps down that come to rest: a pity, and no scolding.
fn defeat() -> Vec<Note> {
    let steps = Note::new(MARIMBA, C4, 0.4, 0.12).melody(0.2, &[12, 9, 11]);
    let rest = Note::new(BELL, C4, 0.75, 0.07).after(0.62);
    [steps, rest.melody(0.0, &[4, 9])].concat()
}
