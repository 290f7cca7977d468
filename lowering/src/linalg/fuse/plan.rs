//! Decides which operations of a block make up each kernel.
//!
//! A forward walk gives the anchors their epilogues, and a backward walk decides what is inlined and what is stored.
//! A kernel that then needs more buffers than the target has is cut, and both walks run again.

use std::collections::{HashMap, HashSet};

use tensorc_dialects::{Block, Error, Family, Feature, Limits, Mark, Result, Value};

use super::Rules;
use super::buffers::{BufferLimit, Cuts};
use super::consumers::{Epilogues, stored_broadcasts, stored_transposes, stored_widenings};
use super::dataflow::Dataflow;
use super::producers::{Access, ProducerFusion, plain_groups};
use super::recompute::{PlainReaders, Recomputer};
use super::siblings::Scattered;
use crate::index::Index;
use crate::linalg::tensor_op::TensorOp;

/// A round takes time in proportion to the model, and changes kernels that share no reader. The training step of
/// `transformer_adam_step` in `bench/programs.py` changes in three rounds, and Llama's prompt in two.
const RECOMPUTING_ROUNDS: u32 = 6;

/// The operations of one kernel.
#[derive(Default)]
pub struct Group {
    pub root: usize,
    /// In order, with inlined ones, which other kernels may hold too.
    pub members: Vec<usize>,
    /// What it reads from memory. The targets of an update come first.
    pub inputs: Vec<Value>,
    pub outputs: Vec<Value>,
}

pub struct Plan {
    pub graph: Dataflow,
    pub groups: Vec<Group>,
}

pub fn plan(block: Block, rules: &Rules) -> Result<Plan> {
    let graph = Dataflow::of(block);
    let (baseline, has_large) = (rules.target.limits, rules.target.features.contains(&Feature::LargeBindings));
    // With one kernel that cannot be cut to fit, the model needs large bindings, and then all may count on them.
    let groups = groups_within(&graph, rules, baseline).or_else(|error| match has_large {
        true => groups_within(&graph, rules, rules.target.with(&[Feature::LargeBindings]).limits),
        false => Err(error),
    })?;
    Ok(Plan { graph, groups })
}

fn groups_within(graph: &Dataflow, rules: &Rules, limits: Limits) -> Result<Vec<Group>> {
    let (limit, mut cuts) = (BufferLimit { graph, limits }, Cuts::default());
    let recomputes = rules.optimize && rules.target.family != Family::Fpga;
    let (mut recomputed, mut tries) = (HashSet::new(), if recomputes { RECOMPUTING_ROUNDS } else { 0 });
    loop {
        let epilogues = Epilogues::find(graph, rules, &cuts.detached);
        let (groups, scattered, readers) = form_groups(graph, &epilogues, rules, &cuts.stored, &recomputed);
        // It comes first, since a kernel that stores less may need no cut. It follows each cut too, which may leave more to
        // compute again; finding nothing takes about a twentieth of a round.
        let recomputer = Recomputer { limit: &limit, groups: &groups, epilogues: &epilogues, readers: &readers };
        if let Some(more) = (tries > 0).then(|| recomputer.choose()).filter(|more| !more.is_empty()) {
            recomputed.extend(more);
            tries -= 1;
            continue;
        }
        let cuts_before = cuts.count();
        groups.iter().filter(|group| !limit.admits(group)).for_each(|group| limit.cut(group, &epilogues, &mut cuts));
        super::in_place::store_early_reads(graph, &groups, &epilogues, &mut cuts.stored);
        cuts.detached.extend(groups.iter().flat_map(|group| stored_broadcasts(graph, group)));
        cuts.detached.extend(groups.iter().flat_map(|group| stored_widenings(graph, group, &epilogues)));
        cuts.detached.extend(groups.iter().flat_map(|group| stored_transposes(graph, group, &epilogues, rules)));
        if cuts.count() > cuts_before {
            continue;
        } else if let Some(group) = groups.iter().find(|group| !limit.admits(group)) {
            let size = crate::legalize::readable_size(limits.binding_bytes);
            let message = format!("this operation needs more than {} buffers of {size}", limits.buffers);
            return Err(Error::unsupported(message).help("use a smaller batch").at(graph[group.root].op.location()));
        }
        return Ok(if rules.optimize {
            super::siblings::merge(groups, &scattered, &limit, rules.target.family)
        } else {
            groups
        });
    }
}

/// Producer fusion. It walks backwards, so that all the accesses to an operation are known when it is reached.
///
/// The operation is then *evaluated* once for each access that inlines it, and once at its own loops if it is stored.
/// Each evaluation makes it a member of that kernel, and becomes accesses to its inputs. What is never evaluated is dead.
fn form_groups(
    graph: &Dataflow,
    epilogues: &Epilogues,
    rules: &Rules,
    must_store: &HashSet<usize>,
    recomputed: &HashSet<usize>,
) -> (Vec<Group>, Scattered, HashMap<Value, PlainReaders>) {
    let (mut scattered, mut plain_readers) = (Scattered::new(), HashMap::new());
    let fusion = ProducerFusion::new(graph, epilogues, rules);
    let mut accesses: Vec<Vec<Access>> = vec![Vec::new(); graph.vertices.len()];
    let mut in_memory: HashSet<Value> = HashSet::new();
    let mut groups: HashMap<usize, Group> = HashMap::new();
    for (at, vertex) in graph.vertices.iter().enumerate().rev() {
        let Some(kind) = &vertex.kind else {
            in_memory.extend(&vertex.inputs);
            continue;
        };
        let (op, anchor) = (vertex.op, epilogues.anchor_of[at]);

        // Readers in its own epilogue always get it from registers. The others inline it, or read it from memory.
        let (mut evaluations, mut outside): (Vec<Access>, Vec<Access>) =
            std::mem::take(&mut accesses[at]).into_iter().partition(|access| Some(access.group) == anchor);
        let must_store = must_store.contains(&at) || op.has(Mark::Materialize);
        let plain = if must_store || anchor.is_none() { Vec::new() } else { plain_groups(&outside) };
        if recomputed.contains(&at) {
            evaluations.extend(outside.extract_if(.., |access| plain.contains(&access.group)));
        } else if !plain.is_empty() {
            let are_all = !in_memory.contains(&op.result()) && outside.iter().all(|it| plain.contains(&it.group));
            plain_readers.insert(op.result(), PlainReaders { roots: plain, are_all });
        }
        let is_inlined = match kind {
            // A reshape is never stored: its source is, which is the same memory.
            TensorOp::Reshape(source) => {
                if in_memory.remove(&op.result()) || must_store {
                    in_memory.insert(*source);
                }
                true
            }
            _ => !must_store && fusion.may_inline(at, &outside, in_memory.contains(&op.result())),
        };
        if is_inlined {
            evaluations.extend(outside)
        } else {
            in_memory.extend(outside.iter().map(|access| access.value));
            scattered.extend(outside.iter().filter(|it| !it.is_at_own_index()).map(|it| (it.value, it.group)));
        }

        // What is stored, and a reduction that its epilogue reads, runs over its own loops in place of its readers'.
        let stored: Vec<Value> = op.results().into_iter().filter(|result| in_memory.contains(result)).collect();
        if !stored.is_empty() || (anchor.is_some() && kind.reduced_loops() > 0 && !evaluations.is_empty()) {
            let root = anchor.unwrap_or(at);
            let placed = epilogues.placements.get(&root).and_then(|placements| placements.loops(op));
            let loops = placed.map_or_else(|| Index::variables(&kind.loop_sizes(op)), <[Index]>::to_vec);
            evaluations.retain(|access| access.group != root);
            evaluations.push(Access::root(root, op.result(), loops));
            let outputs = if vertex.stores_itself() { op.results() } else { stored };
            groups.entry(root).or_default().outputs.extend(outputs.into_iter().rev());
        }
        if !evaluations.is_empty() {
            in_memory.extend(&vertex.inputs[..vertex.targets()]);
        }

        for evaluation in &evaluations {
            let members = &mut groups.entry(evaluation.group).or_default().members;
            if members.last() != Some(&at) {
                members.push(at);
            }
            for access in fusion.reads(at, evaluation) {
                graph.producer(access.value).into_iter().for_each(|producer| access.add_to(&mut accesses[producer]));
            }
        }
    }
    let mut groups: Vec<Group> =
        groups.into_iter().map(|(root, group)| finish(graph, Group { root, ..group })).collect();
    groups.sort_by_key(|group| group.root);
    (groups, scattered, plain_readers)
}

/// Puts a group that was collected backwards in order, and finds what it reads from outside.
pub fn finish(graph: &Dataflow, mut group: Group) -> Group {
    group.members.reverse();
    group.outputs.reverse();
    let root = &graph[group.root];
    group.inputs.extend(&root.inputs[..root.targets()]);
    // An update changes its targets, so another read of the same tensor is an argument of its own.
    let targets = group.inputs.len();
    let mut seen = HashSet::new();
    for &member in &group.members {
        for &input in &graph[member].inputs[if member == group.root { targets } else { 0 }..] {
            let is_inside = graph.producer(input).is_some_and(|at| group.members.binary_search(&at).is_ok());
            let is_splat = matches!(TensorOp::defining(input), Some(TensorOp::Splat(_)));
            if !is_inside && !is_splat && seen.insert(input) {
                group.inputs.push(input);
            }
        }
    }
    group
}
