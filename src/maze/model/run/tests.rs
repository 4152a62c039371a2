//! Undoing, redoing and saving.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::saved::SavedRun;
use super::*;
use crate::maze::model::Tile;

/// Does a random act, which is mostly a move.
fn act_at_random(run: &mut Run, random: &mut ChaCha8Rng) -> Option<ActOutcome> {
    run.act(match random.random_range(0..60) {
        0 => Act::Skip,
        1..5 => Act::Restart,
        _ => Act::Move(*Direction::ALL.choose(random).unwrap()),
    })
}

#[test]
fn undo_restores_the_whole_state_and_redo_brings_it_back() {
    let maps = ["QI.KT.\n.BSY.F\nTCYL.D", "T.YSK\n.BLC.\nFT..D", "SCD"];
    let levels = maps.map(|map| CampaignLevel::new(Level::read(map.as_bytes()).unwrap(), None));
    let mut steps = Vec::new();
    for seed in 0..100 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut run = Run::new(Campaign::new(levels.clone()), Source::Own, 0, 0).unwrap();
        let mut states = vec![run.now.clone()];
        for _ in 0..120 {
            if random.random_ratio(1, 8) && run.undo() {
                states.pop();
            } else if let Some(outcome) = act_at_random(&mut run, random) {
                steps.extend(outcome.step);
                states.push(run.now.clone());
            }
            assert_eq!(Some(&run.now), states.last());
        }
        for state in states.iter().rev().skip(1) {
            assert!(run.undo());
            assert_eq!(&run.now, state);
        }
        assert!(!run.undo());
        for state in &states[1..] {
            run.act(run.undone().unwrap()).unwrap();
            assert_eq!(&run.now, state);
        }
    }
    for tile in [
        Tile::Key,
        Tile::Teleport,
        Tile::Coin,
        Tile::Secret,
        Tile::Finish,
    ] {
        assert!(steps.iter().any(|step| step.entered == tile), "{tile:?}");
    }
    assert!(steps.iter().any(|step| !step.slide.is_empty()));
}

#[test]
fn a_saved_run_comes_back_with_its_whole_history() {
    let campaign = Campaign::built_in();
    for seed in 0..20 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut run = Run::new(campaign.clone(), Source::BuiltIn, 2, seed as u32).unwrap();
        for _ in 0..200 {
            act_at_random(&mut run, random);
        }
        run.undo();
        let back = run.save().unwrap().restore(&campaign, &[]).unwrap();
        assert!((back.now, back.past, back.acts) == (run.now, run.past, run.acts));
    }
}

#[test]
fn a_history_that_no_longer_fits_keeps_the_level_and_the_points() {
    let text = r#"{"campaign": {"first": "first-steps", "reached": "zigzag"},
        "banked": 14, "history": "UUU", "done": 3}"#;
    let saved: SavedRun = serde_json::from_str(text).unwrap();
    let run = saved.restore(&Campaign::built_in(), &[]).unwrap();
    assert_eq!((run.number(), run.total()), (Some(2), 14));
}
