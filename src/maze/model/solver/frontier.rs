//! The positions that a search over real moves has yet to follow, and which comes next.
//!
//! The estimates that rank them can mislead, so the search tires: of a cell where the hero has
//! often stood, and of a placement of the boxes that it has long worked on.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

use super::flow::Flow;
use crate::maze::model::{Direction, Game, Position};

/// How much worse a candidate ranks for each earlier one with hero and boxes in the same cells.
const CELL_FATIGUE: i32 = 3;
/// How much worse a placement ranks for each of its candidates that has been followed.
const PLACEMENT_FATIGUE: i32 = 2;

/// A position whose moves are yet to be tried.
pub(super) struct Candidate {
    pub(super) game: Game,
    pub(super) moves: Vec<Direction>,
    /// How many of the moves were pushes.
    pub(super) pushes: usize,
    pub(super) flow: Rc<Flow>,
}

/// Numbers by rank: the lowest first, and then the newest.
type RankQueue = BinaryHeap<(Reverse<i32>, usize)>;

/// The candidates that have the boxes in the same cells.
#[derive(Default)]
struct BoxPlacement {
    candidates: RankQueue,
    followed: i32,
    /// How many candidates have had the hero in each cell.
    repeats: HashMap<Position, i32>,
}

/// Candidates, by placement.
#[derive(Default)]
pub(super) struct Frontier {
    candidates: Vec<Option<Candidate>>,
    placements: Vec<BoxPlacement>,
    numbers: HashMap<Vec<Position>, usize>,
    /// The placements. An entry whose rank is out of date is passed over.
    queue: RankQueue,
}

impl BoxPlacement {
    /// The rank of its best candidate, made worse by the work done on it.
    fn rank(&self) -> Option<Reverse<i32>> {
        let (Reverse(rank), _) = self.candidates.peek()?;
        Some(Reverse(rank + self.followed * PLACEMENT_FATIGUE))
    }
}

impl Frontier {
    /// Adds a `candidate`. A lower `rank` is more promising.
    pub(super) fn push(&mut self, candidate: Candidate, rank: i32) {
        let boxes = candidate.game.boxes().to_vec();
        let number = *self.numbers.entry(boxes).or_insert_with(|| {
            self.placements.push(BoxPlacement::default());
            self.placements.len() - 1
        });
        let placement = &mut self.placements[number];
        let repeats = placement.repeats.entry(candidate.game.hero()).or_default();
        *repeats += 1;
        placement.candidates.push((
            Reverse(rank + CELL_FATIGUE * *repeats),
            self.candidates.len(),
        ));
        self.candidates.push(Some(candidate));
        self.queue
            .extend(placement.rank().map(|rank| (rank, number)));
    }

    /// Takes the candidate to follow next.
    pub(super) fn pop(&mut self) -> Option<Candidate> {
        loop {
            let (rank, number) = self.queue.pop()?;
            let placement = &mut self.placements[number];
            if placement.rank() == Some(rank) {
                let (_, candidate) = placement.candidates.pop()?;
                placement.followed += 1;
                self.queue
                    .extend(placement.rank().map(|rank| (rank, number)));
                return self.candidates[candidate].take();
            }
        }
    }
}
