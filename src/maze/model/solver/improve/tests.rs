//! The local search's own idea of the rules, against the game's.

use super::anneal::{self, Schedule};
use super::replay::Replay;
use super::sketch;
use super::terrain::Terrain;
use crate::base::dice::Dice;
use crate::maze::model::solver::graph::Graph;
use crate::maze::model::solver::meter::Meter;
use crate::maze::model::{Direction, Game, Level, Outcome};

/// A 9×9 level with every tile, after a few random moves.
fn random_game(dice: &mut Dice) -> Game {
    let mut symbols = Vec::from("SDKTTQ");
    while symbols.len() < 81 {
        let place = usize::from(dice.roll(0..=symbols.len() as u8));
        symbols.insert(place, dice.pick(b"............WBBCFILYY").unwrap());
    }
    let text = Vec::from_iter(symbols.chunks(9)).join(&b'\n');
    let mut game = Game::new(Level::read(&text).unwrap().into());
    for _ in 0..dice.roll(0..=8) {
        game.step(dice.pick(&Direction::ALL).unwrap());
    }
    game
}

#[test]
fn an_annealed_route_is_legal_and_earns_the_points_counted() {
    let (mut dice, mut keep_going) = (Dice::new(1, 0), || true);
    let mut meter = Meter::new(&mut keep_going);
    let (mut routes, mut pushes) = (0, 0);
    for _ in 0..200 {
        let mut game = random_game(&mut dice);
        if game.outcome() != Outcome::Playing {
            continue;
        }
        let graph = Graph::new(&game);
        let terrain = Terrain::new(&graph, &game);
        let stops = sketch::random_stops(&terrain, &mut dice);
        let Some(route) = sketch::draw(&mut meter, &terrain, &stops, &mut dice) else {
            continue;
        };
        let schedule = Schedule {
            work: 2000,
            heat: 2.0,
        };
        let route = anneal::run(&terrain, route, schedule, &mut meter, &mut dice).unwrap();
        let base = game.score().cast_signed() - terrain.site(terrain.hero).points;
        for direction in terrain.moves(&route.nodes) {
            assert!(game.step(direction).is_some(), "{game:?}");
        }
        assert_eq!(
            (game.outcome(), game.score().cast_signed()),
            (Outcome::Finished, base + route.points)
        );
        routes += 1;
        pushes += Replay::new(&terrain)
            .after(&route.nodes)
            .unwrap()
            .pushes
            .len();
    }
    assert!(routes > 80 && pushes > 80, "{routes} and {pushes}");
}
