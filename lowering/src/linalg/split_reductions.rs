//! Split-K: cuts a long reduction with few results into parts, so that every core has work.
//!
//! One reduction runs over the parts side by side, and a second combines their results. The order is fixed and no
//! atomics are used, so runs still repeat bit for bit.

use tensorc_dialects::ir::AffineExpr::Loop;
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{Arith, Builder, Family, Module, Number, Op, Result, Target, Type, Value};

use super::contraction::{Contraction, is_cast};
use super::ops::{Operand, Tensors, copy_marks, inline_body, pick};
use super::reduction::Combiner;
use super::tensor_op::{Source, TensorOp};
use crate::index::Index;
use crate::integers::{ceil_div, divisors, largest_divisor, round_up};
use crate::{Choice, Options};

/// The parts that a GPU's tiled contraction should have. Only its schedules' cost model can tell.
pub type ContractionParts = fn(&Contraction, &Target, &Options) -> i64;

/// How one family's schedules share out a reduction that is not a tiled contraction.
struct Sharing {
    /// The results that one workgroup, or task, computes.
    results: i64,
    /// A shorter part would not pay for its share of the second kernel.
    shortest_part: i64,
}

/// Along rows, a whole workgroup or task works on one result. Across rows, each lane has a result of its own.
const GPU_ALONG_ROWS: Sharing = Sharing { results: 1, shortest_part: 8192 };
const GPU_ACROSS_ROWS: Sharing = Sharing { results: 32, shortest_part: 512 };
const CPU_ALONG_ROWS: Sharing = Sharing { results: 1, shortest_part: 32768 };
const CPU_ACROSS_ROWS: Sharing = Sharing { results: 256, shortest_part: 128 };
/// The usual size of a reduction's workgroup.
const GPU_WORKGROUP_THREADS: i64 = 128;
/// Tasks that keep the cores of a desktop CPU busy. Those across rows are shorter, so it takes twice as many.
const CPU_TASKS: i64 = 16;
/// One core reduces fewer elements than this in about the time that it takes to wake the others.
const CPU_LEAST_ELEMENTS: i64 = 1 << 17;

pub fn run(module: Module, contraction_parts: ContractionParts) -> Result<()> {
    let (target, options) = (module.target()?, Options::of(module));
    super::rewrite_by_choice(module, Choice::SplitK, |b, op, kind| {
        let Some((generic, combiner)) = kind.as_reduction().and_then(|generic| Some((generic, Combiner::of(generic)?)))
        else {
            return Ok(None);
        };
        let parts = match Contraction::of(generic).filter(|contraction| contraction.is_tiled(target.family)) {
            Some(contraction) if target.family == Family::Gpu => contraction_parts(&contraction, &target, &options),
            Some(_) => 1,
            None => reduction_parts(op, kind, generic, &target),
        };
        if parts > 1 { split(b, generic, combiner, parts, target.family) } else { Ok(None) }
    })
}

/// Enough parts to fill the device, given the workgroups or tasks that the results alone make.
fn reduction_parts(op: Op, kind: &TensorOp, generic: &Generic, target: &Target) -> i64 {
    let (results, length) = (op.result().count(), pick(&generic.sizes, &generic.reduced).iter().product::<i64>());
    let reads = kind.reads(op, &Index::variables(&generic.sizes));
    let sources = reads.into_iter().filter_map(|(input, index)| Some(Source::of(input, index?)));
    let along_rows = sources
        .max_by_key(|source| source.base.count())
        .is_some_and(|largest| generic.reduced.iter().any(|&position| largest.offset.first_step(position) == 1))
        || Contraction::of(generic).is_some_and(|it| it.streamed_bits().is_some());
    let workgroups = || target.gpu().saturating_threads() / GPU_WORKGROUP_THREADS;
    let (wanted, sharing) = match target.family {
        Family::Gpu if along_rows => (workgroups(), GPU_ALONG_ROWS),
        Family::Gpu => (workgroups(), GPU_ACROSS_ROWS),
        Family::Cpu if along_rows => (CPU_TASKS, CPU_ALONG_ROWS),
        Family::Cpu if results * length >= CPU_LEAST_ELEMENTS => (2 * CPU_TASKS, CPU_ACROSS_ROWS),
        _ => return 1,
    };
    (wanted / ceil_div(results, sharing.results)).min(length / sharing.shortest_part)
}

/// A reduction's loops and inputs, and the parts that each loop is cut into.
struct Cut {
    sizes: Vec<i64>,
    inputs: Vec<Operand>,
    parts: Vec<i64>,
}

impl Cut {
    /// Cuts loops at divisors of their lengths, the outer ones first, so that a part is contiguous.
    /// It may give up to half as many parts again as were wanted.
    fn at_divisors(generic: &Generic, wanted: i64) -> Self {
        let mut parts = vec![1; generic.sizes.len()];
        for &position in &generic.reduced {
            let still_wanted = ceil_div(wanted, parts.iter().product());
            parts[position] = divisors(generic.sizes[position], still_wanted + still_wanted / 2).next().unwrap_or(1);
        }
        Self { sizes: generic.sizes.clone(), inputs: pick(&generic.inputs, &generic.used_inputs()), parts }
    }

    /// For a length with no good divisor: pads the one input with the identity, along the longest loop.
    fn with_padding(b: &Builder, generic: &Generic, identity: Number, wanted: i64) -> Option<Self> {
        let [(input, map)] = &pick(&generic.inputs, &generic.used_inputs())[..] else { return None };
        let longest = generic.reduced.iter().copied().max_by_key(|&position| generic.sizes[position])?;
        let axis = map.iter().position(|expr| *expr == Loop(longest))?;
        if generic.body().body().len() != 1 || input.element() != identity.element() {
            return None;
        }
        let (mut sizes, mut parts) = (generic.sizes.clone(), vec![1; generic.sizes.len()]);
        (sizes[longest], parts[longest]) = (round_up(sizes[longest], wanted), wanted);
        let mut high = vec![0; input.rank()];
        high[axis] = sizes[longest] - generic.sizes[longest];
        Some(Self {
            sizes,
            inputs: vec![(b.padded(*input, &vec![0; high.len()], &high, identity), map.clone())],
            parts,
        })
    }
}

/// The steps of a loop that go to one part before the next has its turn. A part is one run, unless the loop is masked: then
/// short runs are dealt out in turn, so that the parts share the steps in use, and can all stop early.
fn run_length(cut: &Cut, position: usize, family: Family) -> i64 {
    /// The turns that a part should have, and a run that is long enough to stream from memory.
    const LEAST_TURNS: i64 = 4;
    const LONGEST_RUN: i64 = 1024;
    /// Where each step is a row, fewer make a run on a CPU: those of a few pages.
    const CPU_RUN_ELEMENTS: i64 = 4096;
    let (length, loops) = (cut.sizes[position] / cut.parts[position], Index::variables(&cut.sizes));
    let source = |(input, map): &Operand| {
        Source::through(*input, Index::apply(map, &loops), |_, kind| kind.is_view() || is_cast(kind))
    };
    let sources: Vec<Source> = cut.inputs.iter().map(source).collect();
    if !sources.iter().all(|source| source.masks.iter().any(|mask| mask.index == loops[position])) {
        return length;
    }
    let stride = sources.iter().map(|source| source.offset.first_step(position)).fold(1, i64::max);
    let longest = if family == Family::Cpu { ceil_div(CPU_RUN_ELEMENTS, stride).min(LONGEST_RUN) } else { LONGEST_RUN };
    largest_divisor(length, (length / LEAST_TURNS).min(longest))
}

/// Each loop that is cut becomes two: a new parallel loop in front that counts the parts, and the rest of itself.
/// The second reduction then runs over those new loops.
fn split(
    b: &Builder,
    generic: &Generic,
    combiner: Combiner,
    wanted: i64,
    family: Family,
) -> Result<Option<Vec<Value>>> {
    /// With fewer than a quarter of the parts that were wanted, padding is worth its bounds tests.
    const WORST_SHORTFALL: i64 = 4;
    let identities: Option<Vec<Number>> = generic.outputs.iter().map(|(initial, _)| initial.as_number()).collect();
    let can_combine_partials = combiner != Combiner::Body || generic.used_inputs().len() == generic.outputs.len();
    let Some(identities) = identities.filter(|_| can_combine_partials) else { return Ok(None) };
    let mut cut = Cut::at_divisors(generic, wanted);
    if WORST_SHORTFALL * cut.parts.iter().product::<i64>() < wanted {
        cut = Cut::with_padding(b, generic, identities[0], wanted).unwrap_or(cut);
    }
    let cut_loops: Vec<usize> = generic.reduced.iter().copied().filter(|&position| cut.parts[position] > 1).collect();
    if cut_loops.is_empty() {
        return Ok(None);
    }

    let (added, counts) = (cut_loops.len(), pick(&cut.parts, &cut_loops));
    let part_sizes: Vec<i64> = cut.sizes.iter().zip(&cut.parts).map(|(size, parts)| size / parts).collect();
    let part_loop = |old: usize| cut_loops.iter().position(|&own| own == old);
    let new_loops = Index::variables(&[&counts[..], &part_sizes].concat());
    let old_loop = |old: usize| {
        let (step, run) = (&new_loops[added + old], run_length(&cut, old, family));
        let dealt = |part: usize| (step.quotient(run) * counts[part] + &new_loops[part]) * run + step.remainder(run);
        part_loop(old).map_or(Loop(added + old), |part| dealt(part).to_affine())
    };
    let old_loops: Vec<_> = (0..part_sizes.len()).map(old_loop).collect();
    let in_new_loops = |(input, map): &Operand| (*input, map.iter().map(|expr| expr.substitute(&old_loops)).collect());
    let inputs: Vec<Operand> = cut.inputs.iter().map(in_new_loops).collect();
    let initial = |shape: &[i64]| -> Vec<Value> {
        identities.iter().map(|&identity| b.splat(Type::tensor(shape, identity.element()), identity)).collect()
    };
    let original_body = |x: &[Value]| {
        let mut elements = vec![x[0]; generic.inputs.len()];
        generic.used_inputs().into_iter().zip(x).for_each(|(at, &element)| elements[at] = element);
        inline_body(b, generic, &[&elements, &x[inputs.len()..]].concat(), |old| {
            let (step, run) = (b.loop_position(added + old), run_length(&cut, old, family));
            let Some(part) = part_loop(old) else { return step };
            let in_run = if run == part_sizes[old] { step } else { b.apply(Arith::RemUi, &[step, b.index(run)]) };
            let earlier_turns =
                if run == part_sizes[old] { b.index(0) } else { b.mul(b.sub(step, in_run), b.index(counts[part])) };
            b.add(b.add(earlier_turns, b.mul(b.loop_position(part), b.index(run))), in_run)
        })
    };
    let shape = generic.op.result().shape();
    let partial_shape = [&counts[..], &shape].concat();
    let partials =
        b.reduction(&[&counts[..], &part_sizes].concat(), &inputs, &initial(&partial_shape), original_body)?;
    copy_marks(generic, partials[0]);

    let parts_last = map_of((shape.len()..shape.len() + added).chain(0..shape.len()));
    let partials: Vec<Operand> = partials.into_iter().map(|partial| (partial, parts_last.clone())).collect();
    let combine = |x: &[Value]| match combiner {
        Combiner::Simple(op) => Ok(vec![b.apply(op, &[x[1], x[0]])]),
        Combiner::Body => original_body(x),
    };
    let totals = b.reduction(&[&shape[..], &counts].concat(), &partials, &initial(&shape), combine)?;
    copy_marks(generic, totals[0]);
    Ok(Some(totals))
}
