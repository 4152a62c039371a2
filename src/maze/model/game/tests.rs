//! The rules of a move.

use rand::prelude::*;

use super::Outcome::{Finished, Playing, Secret, Stuck};
use super::*;

/// The game of `map`, whose rows end in `/`, after `moves`.
fn play(map: &str, moves: &str) -> Game {
    let level = Level::read(map.replace('/', "\n").as_bytes()).unwrap();
    Game::new(Arc::new(level)).after(moves)
}

/// The outcome, the hero's `x` and `y`, and the score.
fn result(map: &str, moves: &str) -> (Outcome, u8, u8, u32) {
    let game = play(map, moves);
    (game.outcome(), game.hero.x, game.hero.y, game.score)
}

/// The column where the first box rests after one move to the right.
fn box_column(map: &str) -> u8 {
    play(map, "R").boxes[0].x
}

#[test]
fn ice_melts_into_water_that_blocks() {
    assert_eq!(result("S..D", "RL"), (Playing, 1, 0, 1));
    assert_eq!(result("DS.", "R"), (Stuck, 2, 0, 1));
}

#[test]
fn double_ice_bears_two_visits_and_the_empty_block_any_number() {
    assert_eq!(result("SBF/WDW", "RRLD"), (Finished, 1, 1, 3));
    assert_eq!(result("SBF/WDW", "RRLRL"), (Stuck, 2, 0, 2));
    assert_eq!(play("SBF/WDW", "RRLD").melted, 3);
    assert_eq!(result("SFFD", "RRLRLRR"), (Finished, 3, 0, 1));
}

#[test]
fn a_coin_is_worth_ten_in_all() {
    assert_eq!(result("SCD", "RR"), (Finished, 2, 0, 11));
}

#[test]
fn the_key_opens_every_lock() {
    assert_eq!(result("SLD/K", "R"), (Playing, 0, 0, 0));
    assert_eq!(result("SKLLD", "RRRR"), (Finished, 4, 0, 4));
}

#[test]
fn teleports_work_once() {
    assert_eq!(result("STWT.D", "R"), (Playing, 3, 0, 1));
    assert_eq!(result("STWT.D", "RRL"), (Playing, 4, 0, 2));
}

#[test]
fn nothing_moves_after_the_finish_or_the_secret() {
    assert_eq!(result("SD.", "RR"), (Finished, 1, 0, 1));
    assert_eq!(result("DSIQ.", "RRR"), (Secret, 3, 0, 2));
}

#[test]
fn a_box_passes_floors_and_stops_before_the_rest() {
    assert_eq!(box_column("SY.BCKFD."), 8);
    for obstacle in ["W", "-", "L", "Y", "I", "Q"] {
        assert_eq!(box_column(&format!("SY.{obstacle}.KD")), 2, "{obstacle}");
    }
    assert_eq!(play("S..Y./D....", "RDRRRUL").boxes[0].x, 2, "water");
}

#[test]
fn a_box_leaves_coins_and_teleports_as_they_were() {
    assert_eq!(box_column("SYCTWT../WWWWWWD"), 7);
    assert_eq!(result("SYCTWT../WWWWWWD", "RRRRD"), (Finished, 6, 1, 14));
}

#[test]
fn the_hero_stops_a_box_that_comes_round() {
    assert_eq!(box_column("T.SYT/WWWD"), 1);
}

#[test]
fn a_box_stops_before_a_teleport_whose_other_end_holds_a_box() {
    // The first box ends on the far teleport; the second is then pushed up at the near one.
    let game = play("SY.TWT/W..../WW.Y./WW..D", "RDRDDRU");
    assert_eq!(
        game.boxes,
        [Position { x: 5, y: 0 }, Position { x: 3, y: 1 }]
    );
}

#[test]
fn a_move_is_refused_whole_if_the_box_jams_loops_or_covers_the_way_out() {
    for (map, moves) in [
        ("SYD", "R"),
        ("WWWS/...Y/.T.T/DWWW", "DLLLD"),
        ("SYTWT/WD", "R"),
    ] {
        let before = play(map, moves);
        assert_eq!(before.clone().after("R"), before, "{map}");
    }
}

#[test]
fn a_secret_room_looks_like_walls_until_the_passage_is_entered() {
    let seen = |game: Game| game.view().map(|(_, tile)| tile).collect::<Vec<_>>();
    assert_eq!(seen(play("DSICQ", "")), seen(play("DSWWW", "")));
    assert_eq!(seen(play("DSICQ", "R"))[3..], [Tile::Coin, Tile::Secret]);
    assert_eq!(play("DSICQ", "RRR").melted, 1);
}

#[test]
fn on_any_map_a_step_tells_the_whole_change() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for _ in 0..500 {
        let mut symbols = *b"SDTTKLYYYFBBCWIQ.........";
        symbols.shuffle(&mut random);
        let level = Level::read(&symbols.chunks(5).collect::<Vec<_>>().join(&b'\n')).unwrap();
        let mut game = Game::new(Arc::new(level));
        for _ in 0..40 {
            let before = game.clone();
            match game.step(*Direction::ALL.choose(&mut random).unwrap()) {
                None => assert_eq!(game, before),
                Some(step) => {
                    assert_eq!((step.from, step.to), (before.hero, game.hero));
                    assert_eq!(game.score, before.score + step.points);
                    assert_eq!(step.slide.is_empty(), game.boxes == before.boxes);
                }
            }
            assert!(!game.boxes.contains(&game.hero));
            assert!(game.melted <= game.level.blocks());
        }
    }
}
