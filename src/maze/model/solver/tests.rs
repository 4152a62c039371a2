//! The solver against brute force, and at its edges.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::maze::model::{Direction, Level};

/// The start of the level with these rows.
fn start(text: &str) -> Game {
    Game::new(Arc::new(Level::read(text.as_bytes()).unwrap()))
}

/// Says to go on `polls` times.
fn patience(mut polls: u32) -> impl FnMut() -> bool {
    move || {
        polls = polls.saturating_sub(1);
        polls > 0
    }
}

/// The score of a proven `answer` for `game`, after checking that its moves earn it.
fn proven_score(game: &Game, answer: SolverAnswer) -> Option<u32> {
    assert_ne!(answer, SolverAnswer::Unknown, "{game:?}");
    let SolverAnswer::Route(route) = answer else {
        return None;
    };
    assert!(route.proven, "{game:?}");
    let mut game = game.clone();
    assert!(route.moves.iter().all(|&way| game.step(way).is_some()));
    assert_eq!(
        (game.outcome(), game.score()),
        (Outcome::Finished, route.score)
    );
    Some(route.score)
}

/// The best final score, from playing every move in every position.
fn brute_force(game: &Game) -> Option<u32> {
    let mut seen = HashSet::new();
    let mut pending = vec![game.clone()];
    let mut best = None;
    while let Some(game) = pending.pop() {
        let tiles: Vec<_> = game.view().map(|(at, _)| game.tile(at) as u8).collect();
        if !seen.insert((tiles, game.hero(), game.boxes().to_vec(), game.score())) {
            continue;
        }
        if game.outcome() == Outcome::Finished {
            best = best.max(Some(game.score()));
        }
        for direction in Direction::ALL {
            let mut next = game.clone();
            if next.step(direction).is_some() {
                pending.push(next);
            }
        }
    }
    best
}

/// A small level in which any tile may turn up.
fn random_level(random: &mut ChaCha8Rng) -> String {
    let (width, height) = *[(4, 4), (5, 3), (4, 3), (7, 2), (5, 4)]
        .choose(random)
        .unwrap();
    let mut symbols = String::from("SD");
    for extra in ["TT", "KL", "Y", "Q"] {
        if random.random_bool(0.5) {
            symbols += extra;
        }
    }
    let filling: &[u8] = if symbols.contains('K') {
        b"........WWWBBBCFIYL"
    } else {
        b"........WWWBBBCFI"
    };
    let mut symbols = symbols.into_bytes();
    symbols.resize_with(width * height, || *filling.choose(random).unwrap());
    symbols.shuffle(random);
    let rows: Vec<_> = symbols.chunks(width).collect();
    String::from_utf8(rows.join(&b'\n')).unwrap()
}

#[test]
fn the_solver_agrees_with_brute_force_from_any_position() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let (mut routes, mut dead_ends) = (0, 0);
    for _ in 0..600 {
        let text = random_level(&mut random);
        let mut game = start(&text);
        let mut moves = String::new();
        for _ in 0..3 {
            let best = brute_force(&game);
            let answer = solve(&game, &mut patience(5000));
            assert_eq!(proven_score(&game, answer), best, "{text}\nafter {moves}");
            *(if best.is_some() {
                &mut routes
            } else {
                &mut dead_ends
            }) += 1;
            for _ in 0..3 {
                let direction = *Direction::ALL.choose(&mut random).unwrap();
                game.step(direction);
                moves.push(direction.letter());
            }
        }
    }
    assert!(routes > 400 && dead_ends > 400, "{routes} and {dead_ends}");
}

#[test]
fn plain_sight_keeps_out_of_the_passage_until_the_hero_is_in_it() {
    let game = start("S..D\nIWIW\nICIW");
    let score = |game: &Game| proven_score(game, solve_without_secrets(game, &mut || true));
    assert_eq!(proven_score(&game, solve(&game, &mut || true)), Some(16));
    assert_eq!(score(&game), Some(3));
    assert_eq!(score(&game.after("D")), Some(16));
}

#[test]
fn a_passage_that_is_the_only_way_is_no_secret() {
    let game = start("SID");
    assert_eq!(
        proven_score(&game, solve_without_secrets(&game, &mut || true)),
        Some(2)
    );
}

#[test]
fn a_search_that_is_stopped_gives_its_route_unproven_and_asks_no_more() {
    let row = format!("{}\n", ".".repeat(40));
    let game = start(&format!("S\n{}D", row.repeat(40)));
    let mut polls = 0;
    let answer = solve(&game, &mut || {
        polls += 1;
        false
    });
    assert!(
        matches!(answer, SolverAnswer::Route(Route { proven: false, .. })),
        "{answer:?}"
    );
    assert_eq!(polls, 1);
}

/// A square level of a `side`, with each of the `extras` once and the rest drawn from a `filling`.
fn large_level(side: usize, extras: &str, filling: &str, seed: u64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut symbols = Vec::from(extras);
    symbols.resize_with(side * side, || {
        *filling.as_bytes().choose(&mut random).unwrap()
    });
    symbols.shuffle(&mut random);
    String::from_utf8(Vec::from_iter(symbols.chunks(side)).join(&b'\n')).unwrap()
}

/// The share of its blocks that a level has melted by the route found in some `polls`.
fn share_melted(text: &str, polls: u32) -> f64 {
    let mut game = start(text);
    let SolverAnswer::Route(route) = solve(&game, &mut patience(polls)) else {
        panic!("no route in\n{text}");
    };
    assert!(route.moves.iter().all(|&way| game.step(way).is_some()));
    assert_eq!(
        (game.outcome(), game.score()),
        (Outcome::Finished, route.score)
    );
    f64::from(game.melted()) / f64::from(game.level().blocks())
}

#[test]
fn a_large_level_is_nearly_cleared_with_the_effort_of_a_hint() {
    for (side, extras, filling) in [
        (64, "SDY", "W..........."),
        (40, "SDKTTYYYQ", "WWBBCFIL................"),
    ] {
        let share = share_melted(&large_level(side, extras, filling, 1), 40);
        assert!(share > 0.93, "{share} with {extras}");
    }
}

#[test]
fn a_large_room_behind_a_box_or_a_lock_is_opened() {
    let room = format!("{}\n", ".".repeat(40)).repeat(19);
    for (first_row, door) in [("S.D", 'Y'), ("SKD", 'L')] {
        let wall = format!("WWWW{door}{}{door}WWWW", "W".repeat(30));
        let share = share_melted(&format!("{first_row}\n{room}{wall}\n{room}"), 60);
        assert!(share > 0.93, "{share} behind {door}");
    }
}

#[test]
fn a_search_claims_no_false_proof_wherever_it_is_stopped() {
    let game = start(&large_level(40, "SD", "W...........................", 2));
    let best = proven_score(&game, solve(&game, &mut || true));
    for polls in (1..30).step_by(2) {
        match solve(&game, &mut patience(polls)) {
            SolverAnswer::Route(route) => assert!(!route.proven || Some(route.score) == best),
            answer => panic!("{answer:?} after {polls} polls"),
        }
    }
}

#[test]
fn an_open_lake_is_proven_with_little_effort() {
    let row = format!("{}\n", ".".repeat(14));
    let game = start(&format!("S\n{}D", row.repeat(14)));
    assert_eq!(
        proven_score(&game, solve(&game, &mut patience(100))),
        Some(197)
    );
}
