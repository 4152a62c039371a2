//! Best-first search over real moves, to get the boxes out of the way.
//!
//! After each push, [`branch`] tries to finish the route with the boxes left where they are.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

use super::board::Board;
use super::boxes::Outlook;
use super::branch;
use super::flow::Flow;
use super::limits::{Choices, Impossible, Limits};
use super::relaxation::Relaxation;
use super::search::{Search, Verdict};
use crate::maze::{Direction, Game, Outcome, Position, Tile};

/// The most cells, over all the positions kept, which holds an attempt to some 200 MB.
const MOST_CELLS: usize = 20_000_000;

/// A position whose moves are yet to be tried.
struct Lead {
    game: Game,
    moves: Vec<Direction>,
    flow: Rc<Flow>,
}

/// One attempt at a target.
struct Attempt {
    choices: Choices,
    target: i32,
    /// The effort for finishing one route.
    patience: u64,
    verdict: Verdict,
    leads: Vec<Option<Lead>>,
    /// The places in `leads`, most promising first, and then newest.
    queue: BinaryHeap<(Reverse<i32>, usize)>,
    seen: HashSet<(Vec<Tile>, Vec<Position>)>,
    /// How often the hero and the boxes have stood so. The search tires of what it has seen.
    repeats: HashMap<Vec<Position>, i32>,
}

/// Looks for routes that make `choices` and score `target` or more, with some `effort`.
pub(super) fn explore(
    search: &mut Search,
    choices: Choices,
    flow: &Flow,
    target: i32,
    effort: u64,
) -> Verdict {
    let deadline = search.after(effort);
    let mut attempt = Attempt {
        choices,
        target,
        patience: effort / 4,
        verdict: Verdict::Exhausted,
        leads: Vec::new(),
        queue: BinaryHeap::new(),
        seen: HashSet::new(),
        repeats: HashMap::new(),
    };
    let (game, flow) = (search.game.clone(), Rc::new(flow.clone()));
    attempt.consider(
        search,
        Lead {
            game,
            moves: Vec::new(),
            flow,
        },
        true,
    );
    while let Some((_, place)) = attempt.queue.pop() {
        if search.is_past(deadline) || attempt.seen.len() > MOST_CELLS / (search.board.hub() + 50) {
            return Verdict::Open;
        }
        let Some(lead) = attempt.leads[place].take() else {
            continue;
        };
        for direction in Direction::ALL {
            let mut game = lead.game.clone();
            if let Some(step) = game.step(direction) {
                let moves = [&lead.moves[..], &[direction]].concat();
                let flow = Rc::clone(&lead.flow);
                attempt.consider(search, Lead { game, moves, flow }, !step.slide.is_empty());
            }
        }
    }
    attempt.verdict
}

impl Attempt {
    /// Queues a `lead`, unless it is finished, known or hopeless.
    fn consider(&mut self, search: &mut Search, lead: Lead, just_pushed: bool) {
        let (board, game) = (search.board, &lead.game);
        if game.outcome() == Outcome::Finished {
            return search.offer(lead.moves);
        }
        let pieces = [game.boxes(), &[game.hero()]].concat();
        let tiles = board.cells.iter().map(|cell| game.tile(cell.at)).collect();
        if !self.seen.insert((tiles, pieces.clone())) {
            return;
        }
        let target = self.target.max(search.wanted());
        let Ok(mut node) = relax(search, game, self.choices, Flow::clone(&lead.flow), target)
        else {
            return;
        };
        let outlook = Outlook::new(board, game, &node.limits);
        let all_jammed = boxes(board, game).all(|cell| outlook.is_jammed(cell));
        let Ok((distance, all_rest)) = work_left(&outlook, boxes(board, game)) else {
            return;
        };
        let (ceiling, flow) = (node.ceiling, Rc::new(node.flow.clone()));
        if all_rest
            && (just_pushed || all_jammed)
            && boxes(board, game).all(|cell| wall_up(board, &mut node.limits, cell).is_ok())
        {
            let deadline = search.after(self.patience);
            let verdict = branch::explore(search, node, &lead.moves, target, deadline);
            // Short of that, the moves that follow cover these routes too.
            if all_jammed && verdict == Verdict::Open {
                self.verdict = Verdict::Open;
            }
        }
        if !all_jammed {
            let repeats = self.repeats.entry(pieces).or_default();
            *repeats += 1;
            let rank = distance + 3 * *repeats - 3 * ceiling + (3.0 * search.noise()) as i32;
            self.queue.push((Reverse(rank), self.leads.len()));
            self.leads.push(Some(Lead { flow, ..lead }));
        }
    }
}

/// The routes from `game` that may score `target`, if jammed boxes are walls and the rest air.
pub(super) fn relax(
    search: &mut Search,
    game: &Game,
    choices: Choices,
    flow: Flow,
    target: i32,
) -> Result<Relaxation, Impossible> {
    let board = search.board;
    let mut node = Relaxation::new(Limits::new(board, game, choices)?, flow);
    loop {
        node.settle(search, target)?;
        if game.boxes().is_empty() {
            return Ok(node);
        }
        let outlook = Outlook::new(board, game, &node.limits);
        let jammed: Vec<_> = boxes(board, game)
            .filter(|&cell| outlook.is_jammed(cell))
            .collect();
        for cell in jammed {
            wall_up(board, &mut node.limits, cell)?;
        }
        if !node.limits.is_unsettled() {
            return Ok(node);
        }
    }
}

/// About how many moves of pushing are worth doing next, and whether all `boxes` can stay put.
fn work_left(
    outlook: &Outlook,
    boxes: impl Iterator<Item = usize>,
) -> Result<(i32, bool), Impossible> {
    let (mut needed, mut optional) = (0, None::<i32>);
    for cell in boxes {
        let distance = outlook.distance_to_rest(cell);
        if outlook.can_rest(cell) {
            optional = optional.into_iter().chain(distance).min();
        } else {
            needed += distance.ok_or(Impossible)?;
        }
    }
    Ok(match needed {
        // With nowhere better to go, the position comes after all others.
        0 => (optional.unwrap_or(1000), true),
        _ => (needed, false),
    })
}

/// The cells that hold a box.
fn boxes(board: &Board, game: &Game) -> impl Iterator<Item = usize> {
    game.boxes().iter().filter_map(|&at| board.cell_at(at))
}

/// Keeps the route out of a `cell`.
fn wall_up(board: &Board, limits: &mut Limits, cell: usize) -> Result<(), Impossible> {
    let mut links = board.cells[cell].links.iter();
    links.try_for_each(|link| limits.narrow(board, link.edge, 0, 0))
}
