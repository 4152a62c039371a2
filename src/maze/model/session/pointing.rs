//! Walking by pointer: a click on a tile in line, or a path dragged from tile to tile.

use super::{Effect, Session};
use crate::maze::model::{Command, Direction, Ending, Outcome, Position, Screen, Step, Tile, Walk};

/// How many tiles the hero goes to catch up with a drag. From further off, the pointer has been
/// wandering over walls, and leads nowhere.
const DRAG_REACH: u8 = 2;

impl Session {
    /// Walks straight towards `tile`, as far as nothing is in the way.
    pub(crate) fn click_tile(&mut self, tile: Position) -> Walk {
        let mut walk = Walk::default();
        let way = |session: &Self| session.hero_in_play()?.direction_to(tile);
        if self.hero_in_play().is_some_and(|hero| hero != tile) && way(self).is_none() {
            self.carry_out(Command::ExplainWalking, &mut walk);
        }
        while let Some(direction) = way(self)
            && self.carry_out(Command::Move(direction), &mut walk)
        {}
        walk
    }

    /// Follows a drag `from` one tile `to` another: onwards it walks, and backwards it undoes.
    pub(crate) fn drag_over(&mut self, from: Position, to: Position) -> Walk {
        let mut walk = Walk::default();
        // A corner that was cut is for the hero to find the way round.
        let is_near = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) <= 1;
        for tile in from
            .line_to(to)
            .skip(1)
            .filter(|&tile| !is_near || tile == to)
        {
            while !walk.has_left
                && let Some((command, times)) = self.drag_command(tile)
                && (0..times).all(|_| self.carry_out(command, &mut walk))
            {}
        }
        walk
    }

    /// The steps that a click on `tile` is seen to lead to. They give no secret passage away.
    pub(crate) fn steps_to(&self, tile: Position) -> Vec<Step> {
        let Some(run) = self.run.as_ref().filter(|_| self.screen == Screen::Play) else {
            return Vec::new();
        };
        let (mut game, mut steps) = (run.game().clone(), Vec::<Step>::new());
        while steps
            .last()
            .is_none_or(|last| last.entered != Tile::Teleport)
            && let Some(step) = game
                .hero()
                .direction_to(tile)
                .and_then(|way| game.step(way))
            && step.entered != Tile::InvisibleWall
        {
            steps.push(step);
        }
        steps
    }

    /// Where the hero stands, while it can be steered.
    fn hero_in_play(&self) -> Option<Position> {
        let run = self.run.as_ref().filter(|_| self.screen == Screen::Play)?;
        Some(run.game().hero())
    }

    /// What brings the hero one tile nearer to a dragged-over `tile`, and how often to do it.
    fn drag_command(&self, tile: Position) -> Option<(Command, usize)> {
        let is_steered = matches!(self.screen, Screen::Play | Screen::GameOver(Ending::Stuck));
        let run = self.run.as_ref().filter(|_| is_steered)?;
        let (game, hero) = (run.game(), run.game().hero());
        if hero.distance(tile) > DRAG_REACH.into() {
            return None;
        }
        let is_nearer = |way: &Direction| hero.towards(*way).distance(tile) < hero.distance(tile);
        let mut ways = Direction::ALL.into_iter().filter(is_nearer);
        // Double ice is there to be crossed again, so a step comes before undoing.
        if let Some(way) = ways.find(|&way| game.can_step(way)) {
            return Some((Command::Move(way), 1));
        }
        let (behind, moves) = run.way_back()?;
        (hero.towards(hero.direction_to(tile)?) == behind).then_some((Command::Undo, moves))
    }

    /// Adds `command` to `walk`; `true` if the hero moved and is still within the pointer's reach.
    fn carry_out(&mut self, command: Command, walk: &mut Walk) -> bool {
        let effect = self.execute(command);
        walk.has_left = match &effect {
            Effect::Moved(step) => step.entered == Tile::Teleport,
            Effect::Ended(step, game) => {
                step.entered == Tile::Teleport || game.outcome() != Outcome::Stuck
            }
            _ => false,
        };
        let has_moved = effect != Effect::Nothing;
        walk.acts.push((command, effect));
        has_moved && !walk.has_left
    }
}
