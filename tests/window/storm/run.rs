//! Runs a storm: visits to a target's places, with random acts at each.

use std::env;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::acts;
use super::front::Front;
use super::target::{Place, Target};
use crate::leaks::{self, Verdict};
use crate::support::{App, Desktop};

/// How many steps go by between two samples of memory, and checks that the window still answers.
const ROUND: u64 = 20;
/// How many steps a visit to a place has, wherever they lead.
const VISIT: u64 = 10;
/// How many steps may follow each other with no new look at the widgets.
const BURST: u64 = 5;
/// The fewest acts that each place has to get.
const MIN_ACTS: u64 = 10;
/// How often a storm may quit the program, and so have to take its samples afresh.
const MAX_QUITS: usize = 3;

/// The number in the environment variable `name`, or else `default`.
fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

impl Target {
    /// Runs the storm.
    pub(super) fn storm(&self) {
        let mut random = ChaCha8Rng::seed_from_u64(setting("STORM_SEED", 1));
        let desktop = Desktop::offline();
        (self.store_files)(&desktop);

        let mut app = self.open(&desktop);
        let mut acts = Vec::from_iter(self.places.iter().map(|place| (place, 0)));
        let (mut memory, mut quits) = (Vec::new(), 0);
        let rounds = setting("STORM_STEPS", 400).div_ceil(ROUND);
        for round in 0.. {
            let lacks_acts = round < 2 * rounds && acts.iter().any(|(_, count)| *count < MIN_ACTS);
            let lacks_samples = leaks::needs_more(&memory) && quits <= MAX_QUITS;
            if round >= rounds && !lacks_acts && !lacks_samples {
                break;
            }
            for _ in 0..ROUND / VISIT {
                // One key closes a dialog, so those need more visits than a page does.
                let (place, count) = acts.iter_mut().min_by_key(|(_, count)| *count).unwrap();
                *count += self.visit(&app, place, &mut random);
            }
            self.check_that_it_obeys(&app);
            (self.clean_up)(&app);
            memory.extend(app.memory());
            println!("KiB after each {ROUND} steps: {memory:?}");
            if let Some(status) = app.exit_status() {
                assert!(status.success(), "{status}: {}", app.stderr());
                let is_leak =
                    !leaks::needs_more(&memory) && leaks::judge(&memory) == Verdict::Leaks;
                assert!(!is_leak, "{memory:?}");
                app = self.open(&desktop);
                quits += 1;
                memory.clear();
            }
        }
        let acts = Vec::from_iter(acts.iter().map(|(place, count)| (place.sign, *count)));
        println!("Acts at each place: {acts:?}");
        assert!(acts.iter().all(|(_, count)| *count >= MIN_ACTS), "{acts:?}");
        assert_eq!(leaks::judge(&memory), Verdict::Sound, "{memory:?}");
    }

    /// Goes to `place` and acts at random. Gives how many acts found its sign last seen in front.
    fn visit(&self, app: &App, place: &Place, random: &mut ChaCha8Rng) -> u64 {
        let Some(mut front) = self.go_to(app, place) else {
            return 0;
        };
        let mut acts_there = 0;
        for step in 0..VISIT {
            if step == BURST || !front.is_current(app) {
                front = Front::of(app);
            }
            if front.is_safe {
                let sign = front.find(place.sign);
                acts_there += u64::from(sign.is_some());
                let act = acts::choose(random, &front, sign, &self.keys);
                // A failed test prints its output, and this is what led to the failure.
                println!("{:?}: {act}", front.widgets[0].name);
                app.send_blindly(&act);
            } else {
                front.follow(app, &[]);
                front = Front::of(app);
            }
        }
        acts_there
    }
}
