//! Consumer fusion: a forward walk that gives each anchor its epilogue.

use std::collections::{HashMap, HashSet};

use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Element, Family, Value};

use super::Rules;
use super::dataflow::{Dataflow, Vertex};
use super::placement::Placements;
use super::plan::Group;
use super::producers::REPEATED_COST;
use crate::index::Index;
use crate::linalg::contraction::{Contraction, is_cast};
use crate::linalg::pairwise::{LEAST_GROWTH, LEAST_PAIRS, elementwise_inputs};
use crate::linalg::reduction::Combiner;
use crate::linalg::tensor_op::{Source, TensorOp};

/// A cast, a multiplier and an offset, each with the transposes that `choose-layouts` puts after it, and some to spare.
const LONGEST_WIDENED: usize = 10;

/// A norm's gradient takes its sums in turn along the rows, down the columns, and over the columns' parts.
const RECENT_HOSTS: usize = 4;
/// Each takes registers, and a round of planning if it turns out not to fit.
const MOST_GUESTS: u32 = 7;

/// How a reduction goes through memory. Those with the same loops that go alike can share a kernel, and so their reads.
#[derive(PartialEq)]
enum Sweep {
    /// A GPU's matrix-vector product, beside whose matrix no other read counts.
    Streamed,
    /// No contraction: the offset at which it reads its one input.
    Plain(Index),
}

impl Sweep {
    fn of(generic: &Generic, rules: &Rules) -> Option<Self> {
        match (Contraction::of(generic), &generic.inputs[..], rules.target.family) {
            (Some(product), _, Family::Gpu) => product.streamed_bits().map(|_| Self::Streamed),
            (None, [(input, map), ..], Family::Cpu | Family::Gpu) if is_simple(generic) => {
                Some(Self::Plain(Source::of(*input, Index::apply(map, &Index::variables(&generic.sizes))).offset))
            }
            _ => None,
        }
    }
}

pub struct Epilogues {
    /// For each anchor, where the operations that follow it lie in its loops.
    pub placements: HashMap<usize, Placements>,
    /// For each operation, the anchor that it is, or follows.
    pub anchor_of: Vec<Option<usize>>,
    /// For each anchor that is no contraction, the independent sums that run beside it.
    pub guests: HashMap<usize, Vec<usize>>,
}

impl Epilogues {
    /// An operation may follow only the latest anchor that it depends on, and only if every path from that anchor stays
    /// inside the epilogue. Otherwise some other kernel would have to run both before and after this one.
    ///
    /// The `detached` operations follow nothing, because their kernel would need too many buffers.
    pub fn find(graph: &Dataflow, rules: &Rules, detached: &HashSet<usize>) -> Self {
        let mut epilogues =
            Self { placements: HashMap::new(), anchor_of: vec![None; graph.vertices.len()], guests: HashMap::new() };
        // For each operation: the latest anchor, or step of the host program, that it is or depends on.
        let mut latest: Vec<Option<usize>> = Vec::new();
        // The anchors that a sum with the same loops may join, if it does not depend on them.
        let mut hosts: Vec<(usize, Sweep)> = Vec::new();
        // They and their host need a slot each to read, and one to write. A loop's kernel has room for few accumulators.
        let most_guests = match rules.target.family {
            Family::Gpu if graph.is_nested() => 0,
            _ => MOST_GUESTS.min((rules.target.limits.buffers / 2).saturating_sub(1)) as usize,
        };
        for (at, vertex) in graph.vertices.iter().enumerate() {
            let Some(kind) = &vertex.kind else {
                // Weights and constants are there from the start.
                latest.push((!vertex.inputs.is_empty() || vertex.op.name() == "graph.custom").then_some(at));
                continue;
            };
            let producers: Vec<usize> = vertex.inputs.iter().filter_map(|&input| graph.producer(input)).collect();
            let dependency = producers.iter().filter_map(|&producer| latest[producer]).max();
            let may_follow = |&anchor: &usize| {
                let stays_inside = |&at: &usize| latest[at] != Some(anchor) || epilogues.anchor_of[at] == Some(anchor);
                // An update's loops cover only what it changes, so it has no epilogue.
                rules.optimize
                    && !detached.contains(&at)
                    && !graph[anchor].stores_itself()
                    && graph[anchor].fences == vertex.fences
                    && producers.iter().all(stays_inside)
            };
            epilogues.anchor_of[at] = dependency.filter(may_follow).filter(|anchor| {
                epilogues.placements.get_mut(anchor).is_some_and(|placements| placements.place(vertex.op, kind))
            });
            if epilogues.anchor_of[at].is_none() && kind.is_anchor() {
                let sweep = kind.as_reduction().filter(|_| rules.optimize).and_then(|it| Sweep::of(it, rules));
                let recent = hosts.iter().rev().take(RECENT_HOSTS).filter(|_| !detached.contains(&at));
                let mut ready =
                    recent.filter(|(host, _)| dependency < Some(*host) && graph[*host].fences == vertex.fences);
                let beside = ready.find(|host| epilogues.join(host, (at, vertex), sweep.as_ref(), most_guests));
                let beside = beside.map(|(host, _)| *host);
                if beside.is_none() {
                    epilogues.placements.insert(at, Placements::new(vertex.op, kind));
                    hosts.extend(sweep.map(|sweep| (at, sweep)));
                }
                epilogues.anchor_of[at] = beside.or(Some(at));
            }
            latest.push(epilogues.anchor_of[at].or(dependency));
        }
        epilogues
    }

    /// Runs an anchor beside an earlier one, if it is a simple sum that suits it.
    fn join(
        &mut self,
        host: &(usize, Sweep),
        (at, guest): (usize, &Vertex),
        sweep: Option<&Sweep>,
        most: usize,
    ) -> bool {
        let (Some(kind), Some(placements)) = (&guest.kind, self.placements.get_mut(&host.0)) else { return false };
        let (guests, is_streamed) = (self.guests.entry(host.0).or_default(), host.1 == Sweep::Streamed);
        let joins = kind.as_reduction().is_some_and(is_simple)
            && (is_streamed || (sweep == Some(&host.1) && guests.len() < most))
            && placements.place_beside(guest.op, kind);
        guests.extend((joins && !is_streamed).then_some(at));
        joins
    }
}

/// The operations of a reduction's epilogue that store little more than a broadcast of its results, as the one-hot form of
/// an argmax is. Detached, they are computed by their readers.
pub fn stored_broadcasts(graph: &Dataflow, group: &Group) -> Vec<usize> {
    let root = &graph[group.root];
    let Some(reduction) = root.kind.as_ref().and_then(TensorOp::as_reduction) else { return Vec::new() };
    let least = (LEAST_GROWTH * reduction.op.result().count()).max(LEAST_PAIRS);
    let wasteful = group.outputs.iter().filter(|&&output| output.count() >= least && is_cheap_broadcast(output));
    wasteful.filter_map(|&output| graph.producer(output)).collect()
}

/// The operations of a CPU's reduction along rows that would store those rows transposed, which is lane by lane. Detached,
/// they transpose whole blocks in registers.
pub fn stored_transposes(graph: &Dataflow, group: &Group, epilogues: &Epilogues, rules: &Rules) -> Vec<usize> {
    /// The vectors of a shorter row may well run across the rows. A smaller tensor stays in the first cache either way.
    const SHORTEST_ROW: i64 = 64;
    const LEAST_ELEMENTS: i64 = 1 << 13;
    let reduction = graph[group.root].kind.as_ref().and_then(TensorOp::as_reduction);
    let (Some(reduction), Some(placements), Family::Cpu) =
        (reduction, epilogues.placements.get(&group.root), rules.target.family)
    else {
        return Vec::new();
    };
    let (sizes, loops) = (&reduction.sizes, Index::variables(&reduction.sizes));
    let is_long = reduction.reduced.iter().map(|&position| sizes[position]).product::<i64>() >= SHORTEST_ROW;
    let along = reduction.reduced.iter().copied().rfind(|&position| is_long && sizes[position] > 1);
    let is_along = |offset: &Index| along.is_some_and(|position| offset.first_step(position).abs() == 1);
    let is_transposed = |output: Value| {
        let index = placements.index(output).filter(|index| placements.varies_along_reduction(index));
        output.count() >= LEAST_ELEMENTS
            && index.is_some_and(|index| !is_along(&Index::linearize(index, &output.shape())))
            && reduction
                .inputs
                .iter()
                .any(|(input, map)| is_along(&Source::of(*input, Index::apply(map, &loops)).offset))
    };
    group.outputs.iter().filter(|&&it| is_transposed(it)).filter_map(|&output| graph.producer(output)).collect()
}

/// The casts in an epilogue that widen integers only for them to be stored, as a quantised residual's are. Detached, they
/// are done by their readers, and the narrow integers are what is stored.
pub fn stored_widenings(graph: &Dataflow, group: &Group, epilogues: &Epilogues) -> Vec<usize> {
    let is_inside = |&at: &usize| at != group.root && epilogues.anchor_of[at] == Some(group.root);
    let earlier = |&at: &usize| {
        let mut inside = graph[at].inputs.iter().filter_map(|&input| graph.producer(input)).filter(is_inside);
        inside.next().filter(|_| inside.next().is_none())
    };
    let is_widening =
        |&at: &usize| graph[at].kind.as_ref().is_some_and(is_cast) && graph[at].inputs[0].element() == Element::I8;
    let is_wide = |output: &&Value| output.element() == Element::I64 || output.element() == Element::I32;
    let outputs = group.outputs.iter().filter(is_wide).filter(|it| it.users().all(|user| TensorOp::of(user).is_some()));
    let chain = |&output: &Value| std::iter::successors(graph.producer(output).filter(is_inside), earlier);
    outputs.filter_map(|output| chain(output).take(LONGEST_WIDENED).find(is_widening)).collect()
}

fn is_cheap_broadcast(tensor: Value) -> bool {
    let (mut pending, mut seen, mut cost) = (vec![tensor], HashSet::new(), 0);
    while let Some(next) = pending.pop() {
        cost += TensorOp::defining(next).map_or(0, |kind| kind.cost());
        let Some(inputs) = elementwise_inputs(next).filter(|_| cost <= REPEATED_COST) else { return false };
        pending.extend(inputs.into_iter().filter(|it| it.count() * LEAST_GROWTH > tensor.count() && seen.insert(*it)));
    }
    true
}

fn is_simple(reduction: &Generic) -> bool {
    matches!(Combiner::of(reduction), Some(Combiner::Simple(_)))
}
