//! What a hint says, and what it keeps to itself.

use super::*;
use crate::maze::model::solver::Route;
use crate::maze::model::{Level, Outcome, Position};

/// The hint after `moves` on `map`, and the game there.
fn hint(map: &str, moves: &str) -> (Hint, Game) {
    let start = Game::new(Level::read(map.as_bytes()).unwrap().into());
    let after = |count| start.clone().after(&moves[..count]);
    let trail: Vec<_> = (0..=moves.len()).map(after).collect();
    (
        Hint::find(&trail, &solver(&|| true)).unwrap(),
        after(moves.len()),
    )
}

#[test]
fn following_a_hint_earns_three_stars() {
    let (mut hint, mut game) = hint("S..\n...\n...\n--D", "");
    assert_eq!(
        (hint.kind, hint.steps(&game).len()),
        (HintKind::Perfect, SHOWN_STEPS)
    );
    while let Some(step) = hint.steps(&game).first() {
        game.step(step.direction);
        hint = hint.after(step.direction).unwrap();
    }
    assert_eq!((game.outcome(), stars(&game, None)), (Outcome::Finished, 3));
}

#[test]
fn a_hint_says_how_far_back_the_exit_and_the_stars_are() {
    let map = "S....D\n-..-.\n----.";
    let lost = |exit, stars| HintKind::ExitLost { exit, stars };
    for (moves, kind) in [
        ("R", HintKind::Perfect),
        ("RR", HintKind::StarsLost { stars: 1 }),
        ("RRRR", HintKind::StarsLost { stars: 3 }),
        ("RRRRDD", lost(2, Some(5))),
        ("RDRURRD", lost(1, None)),
    ] {
        assert_eq!(hint(map, moves).0.kind, kind, "{moves}");
    }
    assert_eq!(hint("S.WD", "R").0.kind, HintKind::Hopeless);
}

#[test]
fn a_hint_never_leads_through_a_secret_passage() {
    let (hint, game) = hint("S.D\nI-I\nCCC\nQ", "");
    let cells: Vec<_> = hint.steps(&game).iter().map(|step| step.to).collect();
    assert_eq!(cells, [1, 2].map(|x| Position { x, y: 0 }));
    assert_eq!(hint.kind, HintKind::Perfect);
}

#[test]
fn a_hint_that_runs_out_of_time_claims_no_more_than_it_knows() {
    let start = Game::new(Level::read(b"S.D\n...").unwrap().into());
    let trail = [start.clone(), start.after("R")];
    let found = |proven| {
        SolverAnswer::Route(Route {
            moves: vec![Direction::Right],
            score: 2,
            proven,
        })
    };
    for (answer, kind) in [
        (found(false), HintKind::Unproven),
        (found(true), HintKind::Unproven),
        (SolverAnswer::Unknown, HintKind::Unknown),
        (SolverAnswer::Unreachable, HintKind::OutOfReach),
    ] {
        let solve = |game: &Game| {
            if *game == trail[1] {
                answer.clone()
            } else {
                SolverAnswer::Unknown
            }
        };
        let hint = Hint::find(&trail, &solve).unwrap();
        assert_eq!((hint.kind, hint.settled), (kind, false));
    }
}
