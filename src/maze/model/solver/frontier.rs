//! The positions that a search over real moves has yet to follow, and which comes next.
//!
//! The estimates that rank them can mislead, so the search tires: of a cell where the hero has
//! often stood, and of a placing of the boxes that it has long worked on.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

use super::flow::Flow;
use crate::maze::model::{Direction, Game, Position};

/// How much worse a lead ranks for each earlier one with the hero and the boxes in the same cells.
const CELL_FATIGUE: i32 = 3;
/// How much worse a placing ranks for each of its leads that has been followed.
const PLACING_FATIGUE: i32 = 2;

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

/// The leads that have the boxes in the same cells.
#[derive(Default)]
struct BoxPlacement {
    leads: RankQueue,
    followed: i32,
    /// How many leads have had the hero in each cell.
    repeats: HashMap<Position, i32>,
}

/// Leads, by placing.
#[derive(Default)]
pub(super) struct Frontier {
    leads: Vec<Option<Candidate>>,
    placings: Vec<BoxPlacement>,
    numbers: HashMap<Vec<Position>, usize>,
    /// The placings. An entry whose rank is out of date is passed over.
    queue: RankQueue,
}

impl BoxPlacement {
    /// The rank of its best lead, made worse by the work done on it.
    fn rank(&self) -> Option<Reverse<i32>> {
        let (Reverse(rank), _) = self.leads.peek()?;
        Some(Reverse(rank + self.followed * PLACING_FATIGUE))
    }
}

impl Frontier {
    /// Adds a `lead`. A lower `rank` is more promising.
    pub(super) fn push(&mut self, lead: Candidate, rank: i32) {
        let boxes = lead.game.boxes().to_vec();
        let number = *self.numbers.entry(boxes).or_insert_with(|| {
            self.placings.push(BoxPlacement::default());
            self.placings.len() - 1
        });
        let placing = &mut self.placings[number];
        let repeats = placing.repeats.entry(lead.game.hero()).or_default();
        *repeats += 1;
        placing
            .leads
            .push((Reverse(rank + CELL_FATIGUE * *repeats), self.leads.len()));
        self.leads.push(Some(lead));
        self.queue.extend(placing.rank().map(|rank| (rank, number)));
    }

    /// Takes the lead to follow next.
    pub(super) fn pop(&mut self) -> Option<Candidate> {
        loop {
            let (rank, number) = self.queue.pop()?;
            let placing = &mut self.placings[number];
            if placing.rank() == Some(rank) {
                let (_, lead) = placing.leads.pop()?;
                placing.followed += 1;
                self.queue.extend(placing.rank().map(|rank| (rank, number)));
                return self.leads[lead].take();
            }
        }
    }
}
