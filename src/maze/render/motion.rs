//! The timing of a move on screen. The game has already moved on; this only catches up with it.

use std::time::Duration;

use kurbo::{Point, Vec2};

use crate::drawing::easing::{ease_out_quad, progress};
use crate::maze::model::{Direction, Game, Position, Step, Tile};

/// Seconds for the hero to glide one cell.
const GLIDE_TIME: f64 = 0.11;
/// Seconds for a box to slide one cell.
const SLIDE_TIME: f64 = 0.05;
/// Seconds for ice to melt, and for what was picked up to float away.
const MELT_TIME: f64 = 0.4;
/// Seconds for the end of a game to give way to what follows.
const FADE_TIME: f64 = 0.2;

/// A move that is being shown.
pub(crate) struct Motion {
    pub(super) step: Step,
    /// The game that the move ended, if it did.
    pub(super) ended: Option<Game>,
    /// Where the hero was seen when the move was made, in cells.
    origin: Point,
    seconds: f64,
    /// The moves whose ice is still melting, each with its head start in seconds.
    earlier: Vec<(Step, f64)>,
}

impl Motion {
    /// The start of `step`, which may have `ended` a game. It takes over from the `previous` one.
    pub(crate) fn new(step: Step, ended: Option<Game>, previous: Option<&Self>) -> Self {
        let gliding =
            previous.filter(|previous| previous.ended.is_none() && !previous.is_teleport());
        let origin = gliding.map_or(cell(step.from), Self::hero);
        let earlier = (previous
            .filter(|previous| previous.ended.is_none())
            .into_iter())
        .flat_map(Self::ages)
        .filter(|&(_, age)| age < MELT_TIME)
        .map(|(step, age)| (step.clone(), age))
        .collect();
        Self {
            earlier,
            step,
            ended,
            origin,
            seconds: 0.0,
        }
    }

    /// Lets `time` pass, and says whether anything still moves.
    pub(crate) fn advance(&mut self, time: Duration) -> bool {
        self.seconds += time.as_secs_f64();
        let tail = if self.ended.is_some() { FADE_TIME } else { 0.0 };
        self.seconds < (MELT_TIME + tail).max(slide_seconds(&self.step))
    }

    /// How far the ice has melted, from 0 to 1.
    pub(super) fn melt(&self) -> f64 {
        progress(self.seconds, 0.0, MELT_TIME)
    }

    /// Each recent move, with how far the ice that it left has melted.
    pub(super) fn melting(&self) -> impl Iterator<Item = (&Step, f64)> {
        self.ages()
            .map(|(step, age)| (step, progress(age, 0.0, MELT_TIME)))
    }

    /// How far the ice under the hero has cracked, from 0 to 1.
    pub(super) fn crack(&self) -> f64 {
        progress(self.seconds / self.glide_time(), 0.5, 1.5)
    }

    /// Each recent move, latest first, with the seconds since it was made.
    fn ages(&self) -> impl Iterator<Item = (&Step, f64)> {
        let earlier = self
            .earlier
            .iter()
            .map(|(step, start)| (step, start + self.seconds));
        [(&self.step, self.seconds)].into_iter().chain(earlier)
    }

    /// How far an ended game has given way to what follows, from 0 to 1.
    pub(super) fn fade(&self) -> f64 {
        progress(self.seconds - MELT_TIME, 0.0, FADE_TIME)
    }

    /// Whether the game that the move ended is still seen, and not yet what follows.
    pub(crate) fn is_ending(&self) -> bool {
        self.ended.is_some() && self.fade() < 0.5
    }

    /// Seconds for the hero's glide, which takes longer over the many cells of one click.
    fn glide_time(&self) -> f64 {
        let cells = self.origin.distance(cell(self.step.from)) + 1.0;
        (GLIDE_TIME * (cells / 2.0).sqrt()).clamp(GLIDE_TIME, MELT_TIME / 2.0)
    }

    /// Where the hero is, in cells.
    pub(super) fn hero(&self) -> Point {
        if self.seconds >= self.glide_time() {
            return cell(self.step.to);
        }
        let eased = ease_out_quad(self.seconds / self.glide_time());
        self.origin
            .lerp(cell(self.step.from) + vector(self.step.direction), eased)
    }

    /// The hero's size: it shrinks into one teleport and grows out of the other.
    pub(super) fn hero_scale(&self) -> f64 {
        if self.is_teleport() {
            (self.seconds / self.glide_time() - 1.0).abs().min(1.0)
        } else {
            1.0
        }
    }

    /// Where the hero looks: ahead, and then back at the player.
    pub(super) fn gaze(&self) -> Vec2 {
        vector(self.step.direction) * (1.0 - self.melt().powi(3))
    }

    /// Where the box that will `rest` at a position is, in cells.
    pub(super) fn box_at(&self, rest: Position) -> Point {
        let Some((step, age)) = self
            .ages()
            .find(|(step, _)| step.slide.last() == Some(&rest))
        else {
            return cell(rest);
        };
        let path = &step.slide;
        let travelled = age / slide_seconds(step) * path.len().saturating_sub(1) as f64;
        match path.get(travelled as usize..) {
            Some(&[from, to, ..]) => {
                // Between two teleports there is nothing to slide over.
                let slides = from.towards(step.direction) == to;
                cell(from).lerp(cell(to), if slides { travelled.fract() } else { 1.0 })
            }
            _ => cell(rest),
        }
    }

    /// Whether the hero goes through a teleport.
    fn is_teleport(&self) -> bool {
        self.step.from.towards(self.step.direction) != self.step.to
    }
}

/// The move that looks like `step` being undone: it melts nothing and earns nothing.
pub(crate) fn backwards(step: Step) -> Step {
    Step {
        direction: step.direction.opposite(),
        from: step.to,
        to: step.from,
        left: Tile::Nothing,
        entered: Tile::Nothing,
        points: 0,
        slide: step.slide.into_iter().rev().collect(),
    }
}

/// How long the box of `step` slides.
fn slide_seconds(step: &Step) -> f64 {
    (step.slide.len() as f64 * SLIDE_TIME).clamp(GLIDE_TIME, MELT_TIME)
}

/// A position as a point, in cells.
pub(super) fn cell(at: Position) -> Point {
    Point::new(at.x.into(), at.y.into())
}

/// One cell in `direction`.
pub(super) fn vector(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    Vec2::new(x.into(), y.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::model::Level;

    #[test]
    fn an_undone_push_glides_the_hero_and_the_box_back() {
        let start = Game::new(Level::read(b"SY..D").unwrap().into());
        let push = start.clone().step(Direction::Right).unwrap();
        let mut motion = Motion::new(backwards(push), None, None);
        let places = |motion: &Motion| (motion.hero().x, motion.box_at(start.boxes()[0]).x);
        assert_eq!(places(&motion), (1.0, 4.0));
        motion.advance(Duration::from_millis(50));
        assert!(matches!(places(&motion), (0.1..0.9, 3.1..3.9)));
        motion.advance(Duration::from_secs(1));
        assert_eq!(places(&motion), (0.0, 1.0));
    }

    #[test]
    fn a_quick_second_move_starts_where_the_hero_is_seen_and_comes_to_rest() {
        let mut game = Game::new(Level::read(b"S.Y..D").unwrap().into());
        let mut first = Motion::new(game.step(Direction::Right).unwrap(), None, None);
        assert!(first.advance(Duration::from_millis(30)));
        assert!(first.hero().x > 0.0 && first.hero().x < 1.0);

        let mut second = Motion::new(game.step(Direction::Right).unwrap(), None, Some(&first));
        let rest = game.boxes()[0];
        assert_eq!((second.hero(), second.box_at(rest).x), (first.hero(), 2.0));
        assert!(!second.advance(Duration::from_secs(1)));
        assert_eq!((second.hero().x, second.box_at(rest).x), (2.0, 5.0));
    }
}
