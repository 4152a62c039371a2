//! Storms on Maze.

use super::target::Target;

const KEYS: &str = "Up Down Left Right Up Down Left Right Up Down Left Right \
    z y h r n p q t F5 ctrl+z ctrl+n";

#[test]
fn maze_weathers_a_storm() {
    Target::page("Maze", KEYS)
        .place("Maze – Recreio", &[])
        .storm();
}
