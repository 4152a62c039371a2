//! A set of routes, and a score that none of them beats.

use super::boxes::{self, BoxAnalysis};
use super::flow::{Flow, Heading, Network};
use super::graph::Graph;
use super::limits::{Choices, Impossible, Limits};
use super::reach;
use super::search::Search;
use crate::maze::model::Game;

/// With this much gain to spare, even a coin can be missed, so prices rule nothing out.
const TIGHT: i32 = 24;

/// What an attempt is after.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    pub(super) choices: Choices,
    /// The least score that will do.
    pub(super) target: i32,
    /// A flow of similar routes, which is quicker to repair than a new one is to make.
    pub(super) flow: &'a Flow,
}

/// The routes within some limits.
#[derive(Clone)]
pub(super) struct Relaxation {
    pub(super) limits: Limits,
    pub(super) flow: Flow,
    /// No route scores more.
    pub(super) ceiling: i32,
}

impl Relaxation {
    /// The routes within `limits`, starting from a `flow` of similar ones. It needs settling.
    pub(super) fn new(limits: Limits, flow: Flow) -> Self {
        Self {
            limits,
            flow,
            ceiling: i32::MAX,
        }
    }

    /// The routes from `game` that may meet an `aim`, if jammed boxes are walls and the rest air.
    pub(super) fn of_game(search: &mut Search, game: &Game, aim: Aim) -> Result<Self, Impossible> {
        let graph = search.graph;
        let mut relaxation = Self::new(Limits::new(graph, game, aim.choices)?, aim.flow.clone());
        loop {
            relaxation.settle(search, aim.target)?;
            if game.boxes().is_empty() {
                return Ok(relaxation);
            }
            let analysis = BoxAnalysis::new(graph, game, &relaxation.limits);
            let jammed: Vec<_> = boxes::nodes(graph, game)
                .filter(|&node| analysis.is_jammed(node))
                .collect();
            for node in jammed {
                relaxation.limits.wall_up(graph, node)?;
            }
            if !relaxation.limits.is_unsettled() {
                return Ok(relaxation);
            }
        }
    }

    /// Narrows the limits to the routes that could score `target`, and finds the ceiling.
    pub(super) fn settle(&mut self, search: &mut Search, target: i32) -> Result<(), Impossible> {
        let graph = search.graph;
        loop {
            search.spend();
            self.limits.spread(graph)?;
            reach::prune(graph, &mut self.limits)?;
            self.limits.spread(graph)?;
            let network = Network {
                graph,
                limits: &self.limits,
            };
            let gain = self
                .flow
                .repair(network, &mut search.paths, &mut search.meter)?;
            // A score of the wrong parity is as good as the next one down, or as hard as the next up.
            let parity = self.parity(graph);
            let is_off =
                |score: i32| i32::from(parity.is_some_and(|parity| (score - parity) % 2 != 0));
            let ceiling = self.limits.base + gain / 2;
            self.ceiling = ceiling - is_off(ceiling);
            if self.ceiling < target {
                return Err(Impossible);
            }
            let slack = gain - 2 * (target + is_off(target) - self.limits.base);
            if slack < TIGHT {
                self.narrow_by_prices(search, slack)?;
            }
            if !self.limits.is_unsettled() {
                break;
            }
        }
        let limits = &self.limits;
        if reach::is_key_cut_off(graph, limits, &limits.most, limits.hero) {
            return Err(Impossible);
        }
        Ok(())
    }

    /// Rules out losses of more than `slack` for one colour of nodes, and failing that the other.
    fn narrow_by_prices(&mut self, search: &mut Search, slack: i32) -> Result<(), Impossible> {
        let graph = search.graph;
        for heading in [Heading::Outwards, Heading::Inwards] {
            let network = Network {
                graph,
                limits: &self.limits,
            };
            self.flow
                .stretch(network, &mut search.paths, heading, slack);
            self.rule_out_losses(graph, slack)?;
            if self.limits.is_unsettled() {
                break;
            }
        }
        Ok(())
    }

    /// Narrows each count to the values that lose no more gain than `slack`.
    fn rule_out_losses(&mut self, graph: &Graph, slack: i32) -> Result<(), Impossible> {
        for count in 0..graph.arcs.len() {
            let (least, most) = (self.limits.least[count], self.limits.most[count]);
            if least == most {
                continue;
            }
            let cost = self.flow.cost(graph, count) * i32::from(graph.units_each(count));
            if cost == 0 {
                continue;
            }
            let room = (slack / cost.abs()).min(i32::from(most)) as i16;
            if cost > 0 {
                self.limits.narrow(graph, count, least, least + room)?;
            } else {
                self.limits.narrow(graph, count, most - room, most)?;
            }
        }
        Ok(())
    }

    /// A number as odd or even as every route's score, once that is known.
    ///
    /// The colours of the ends settle whether the visits are odd or even in number. The score
    /// follows, but for coins and empty blocks, whose points are even.
    fn parity(&self, graph: &Graph) -> Option<i32> {
        let (mut parity, mut imbalance) = (self.limits.base, 0);
        for (number, node) in graph.nodes.iter().enumerate() {
            imbalance += i32::from(self.limits.ends[number]) * if node.dark { 1 } else { -1 };
            if node.points % 2 == 0 {
                if !self.limits.is_fixed(number) {
                    return None;
                }
                parity += i32::from(self.limits.least[number]);
            }
        }
        Some(parity + imbalance / 2)
    }
}
