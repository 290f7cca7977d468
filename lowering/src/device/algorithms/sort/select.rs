//! Selection: finds the elements at the few places of a sort that are used, as by a top-k or a median, without the sort.
//!
//! **The first k.** Cut a row into groups of neighbours. Each of its k least elements lies in one of the k groups with
//! the least minima, with ties going to the earlier group. So one pass takes the minima, and only those groups are looked
//! at again. Both steps are smaller problems of the same kind, and the time does not depend on the data.
//!
//! **A place in the middle.** Radix selection finds its key from the highest digit down, by counting and moving nothing.
//! The element is then the one that has the right number of equal keys before it.

use std::ops::Range;

use tensorc_dialects::graph::Graph;
use tensorc_dialects::{Arith, Element, Op, Result, Type, Value};

use super::keys::Keys;
use super::{Word, by_words, positions, radix};
use crate::device::algorithms::phase::sizes;
use crate::device::algorithms::{Planner, scan};
use crate::integers::{ceil_div, next_power_of_two};
use crate::linalg::ops::pick;
use crate::maths::Term;

/// Groups pay in a row that is this many times as long as what is kept of it, and not very short.
const LEAST_RATIO: i64 = 8;
const SHORTEST_ROW: i64 = 64;
/// A GPU that this many elements do not fill sorts a row of up to this length sooner than it runs more dispatches.
const SMALL_ELEMENTS: i64 = 1 << 19;
const LONGEST_SMALL_ROW: i64 = 4096;
/// A GPU that is full takes minima at the speed of memory in groups of this size, and sorts a row this short as fast.
const LEAST_GPU_GROUP: i64 = 32;
const SHORTEST_GPU_ROW: i64 = 512;
/// Radix selection costs about a third of a sort for each place, in rows that are long beside their counts, and on a GPU
/// only if there is enough work for its many dispatches.
const MOST_MIDDLE_PLACES: i64 = 2;
const SHORTEST_COUNTED_ROW: i64 = 8192;
const LEAST_COUNTED_ON_GPU: i64 = 1 << 21;

/// The ranges of places along its axis at which a sort's results are read, in order and apart.
pub fn places(sort: Op, axis: usize) -> Vec<Range<i64>> {
    let mut ranges: Vec<Range<i64>> = sort.results().into_iter().flat_map(|result| used(result, axis)).collect();
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|later, earlier| {
        let touches = later.start <= earlier.end;
        earlier.end = if touches { earlier.end.max(later.end) } else { earlier.end };
        touches
    });
    ranges
}

/// Follows a tensor through slices, masks and casts, to gathers at constant starts or to whatever reads all that is left.
fn used(tensor: Value, axis: usize) -> Vec<Range<i64>> {
    let length = tensor.shape()[axis];
    let by = |user: Op| match Graph::of(user) {
        Some(Graph::Slice { start, strides, .. }) => {
            let source = |range: Range<i64>| {
                let [first, last] = [range.start, range.end - 1].map(|at| start[axis] + at * strides[axis]);
                first.min(last)..first.max(last) + 1
            };
            Some(used(user.result(), axis).into_iter().map(source).collect())
        }
        Some(Graph::Gather { shape, axes, follows }) if !user.operands()[1..].contains(&tensor) => {
            let starts = user.operand(1 + axes.iter().position(|&own| own == axis)?);
            let span = usize::try_from(follows[axis]).map_or(1, |followed| shape[followed]);
            let from = |start: i64| start.clamp(0, length - span)..start.clamp(0, length - span) + span;
            Some(known_integers(starts)?.into_iter().map(from).collect())
        }
        Some(Graph::Limit { .. } | Graph::Mask { .. }) => Some(used(user.result(), axis)),
        None if Arith::of(user).is_some() && user.operands().len() == 1 => Some(used(user.result(), axis)),
        _ => None,
    };
    tensor.users().flat_map(|user| by(user).unwrap_or_else(|| Vec::from_iter(Some(0..length)))).collect()
}

/// The values in a tensor, if it is a constant or a broadcast of one.
fn known_integers(tensor: Value) -> Option<Vec<i64>> {
    match tensor.producer().and_then(|op| Some((op, Graph::of(op)?))) {
        Some((op, Graph::Broadcast { .. } | Graph::Reshape { .. })) => known_integers(op.operand(0)),
        _ if tensor.as_number().is_some() => Some(vec![tensor.as_number()?.signed()]),
        _ => Some(tensorc_dialects::graph::evaluate(tensor)?.numbers().map(|number| number.signed()).collect()),
    }
}

/// The sorted inputs, right at these places and with anything at the others, if selection pays.
pub(super) fn used_places(
    p: &Planner,
    keys: &Keys,
    inputs: &[Value],
    extent: Option<Value>,
    places: &[Range<i64>],
) -> Result<Option<Vec<Value>>> {
    let (b, [rows, length]) = (p.b, sizes(inputs[0].ty())?);
    let (Some(first), Some(last), &[bits]) = (places.first(), places.last(), &keys.widths()[..]) else {
        return Ok(None);
    };
    let (function, keyed) = (keys.function(p)?, pick(inputs, &keys.inputs()));
    let key = |inputs: &[Value]| Ok(b.call_elementwise(function, inputs)?[0]);
    let (start, chosen) = if has_groups(p, rows, length, last.end) {
        // What lies past an extent gets the greatest key, and loses each tie by coming later.
        let greatest = b.int(Type::tensor(&[], Element::I32), (1i64 << bits) - 1);
        let selection = match extent {
            Some(extent) => Selection { p, inputs: &[b.mask(key(&keyed)?, 1, extent, greatest)?], key: &stored, bits },
            None => Selection { p, inputs: &keyed, key: &key, bits },
        };
        (0, selection.first(last.end)?)
    } else if extent.is_some() {
        return Ok(None);
    } else if has_groups(p, rows, length, length - first.start) {
        // The last places are the first ones of the reversed row in the reversed order.
        let inputs = keyed.iter().map(|&input| b.reverse(input, &[1])).collect::<Result<Vec<_>>>()?;
        let key = |inputs: &[Value]| Ok((Term::new(b, key(inputs)?) ^ ((1i64 << bits) - 1)).value);
        let mirrored = Selection { p, inputs: &inputs, key: &key, bits }.first(length - first.start)?;
        (first.start, b.reverse(b.sub(b.int(mirrored.ty(), length - 1), mirrored), &[1])?)
    } else if last.end - first.start <= MOST_MIDDLE_PLACES
        && length >= SHORTEST_COUNTED_ROW
        && (!p.is_gpu() || rows * length >= LEAST_COUNTED_ON_GPU)
    {
        let word = Word { value: key(&keyed)?, bits };
        let each = (first.start..last.end).map(|place| at_place(p, word, place)).collect::<Result<Vec<_>>>()?;
        (first.start, b.concatenate(&each, 1)?)
    } else {
        return Ok(None);
    };
    let in_place = |&input: &Value| {
        let (zero, after) = (b.int(Type::tensor(&[], input.element()), 0), length - start - chosen.shape()[1]);
        b.pad(b.take_along_axis(input, chosen, 1)?, zero, &[0, start], &[0, after], &[0, 0])
    };
    inputs.iter().map(in_place).collect::<Result<_>>().map(Some)
}

fn has_groups(p: &Planner, rows: i64, length: i64, kept: i64) -> bool {
    let is_small = p.is_gpu() && length <= LONGEST_SMALL_ROW && rows * length < SMALL_ELEMENTS;
    length >= (LEAST_RATIO * kept).max(if p.is_gpu() { SHORTEST_GPU_ROW } else { SHORTEST_ROW }) && !is_small
}

/// The position, as `[rows, 1]`, of the element that a sort would put at a place.
fn at_place(p: &Planner, word: Word, place: i64) -> Result<Value> {
    let (b, keys, [rows, length]) = (p.b, Term::new(p.b, word.value), sizes(word.value.ty())?);
    let sum = Graph::Reduce { axes: vec![1], combiner: p.module.combiner(Arith::AddI, Element::I32)? };
    let zero = b.int(Type::tensor(&[], Element::I32), 0);
    let count = |flags: Term| b.graph1(&sum, &[flags.to(Element::I32).value, zero]).map(|count| keys.with(count));
    let along_rows = |each: Term| b.broadcast(each.value, &[rows, length], &[0]).map(|all| keys.with(all));

    // The digits so far, with zeros for the rest. Lesser keys count as the least digit, and greater ones as the greatest.
    let mut found = keys.with(b.int(Type::tensor(&[rows], Element::I32), 0));
    let passes = ceil_div(word.bits, radix::widest_counted(p, length));
    for pass in (0..passes).rev() {
        let (shift, least) = (word.bits * pass / passes, along_rows(found)?);
        let bits = word.bits * (pass + 1) / passes - shift;
        let digits = ((keys.binary(Arith::MaxUi, least) - least) >> shift).binary(Arith::MinUi, (1i64 << bits) - 1);
        let counts = keys.with(radix::counts_up_to(p, Word { value: digits.value, bits })?);
        found = found + (count(counts.le(place))? << shift);
    }
    let found = along_rows(found)?;
    let ties = keys.with(scan::running_counts(p, keys.eq(found).to(Element::I32).value)?);
    let position = count((ties + along_rows(count(keys.lt(found))?)?).le(place))?;
    b.reshape(position.value, &[rows, 1])
}

/// The key of an input that is a word already.
fn stored(words: &[Value]) -> Result<Value> {
    Ok(words[0])
}

/// Rows to select from. Their keys are worked out where they are needed, and so are never stored.
struct Selection<'a> {
    p: &'a Planner<'a>,
    inputs: &'a [Value],
    key: &'a dyn Fn(&[Value]) -> Result<Value>,
    bits: i64,
}

impl Selection<'_> {
    /// The positions of the least elements of each row, in order.
    fn first(&self, kept: i64) -> Result<Value> {
        let (p, b, keys) = (self.p, self.p.b, (self.key)(self.inputs)?);
        let [rows, length] = sizes(keys.ty())?;
        if !has_groups(p, rows, length, kept) {
            let [_, order] = by_words(p, &[Word { value: keys, bits: self.bits }], positions(p, keys)?, None)?;
            return b.slice_axis(order, 1, 0, kept, 1);
        }
        let among = |keys: Value| Selection { inputs: &[keys], key: &stored, ..*self }.first(kept);
        // This makes the two smaller problems about as large. Padding has the greatest key, and so loses every tie.
        let least = if p.is_gpu() { LEAST_GPU_GROUP.min(length / (LEAST_RATIO * kept)) } else { 1 };
        let (size, greatest) = (next_power_of_two((length / kept).isqrt().max(least)), (1i64 << self.bits) - 1);
        let (groups, scalar) = (ceil_div(length, size), Type::tensor(&[], Element::I32));
        let padded = b.pad(keys, b.int(scalar, greatest), &[0, 0], &[0, groups * size - length], &[0, 0])?;
        let minimum = Graph::Reduce { axes: vec![2], combiner: p.module.combiner(Arith::MinUi, Element::I32)? };
        let best = among(b.graph1(&minimum, &[b.reshape(padded, &[rows, groups, size])?, b.int(scalar, -1)])?)?;
        // The candidates keep their order, which decides ties.
        let [best, _] = by_words(p, &[Word { value: best, bits: i64::from(groups.ilog2()) + 1 }], best, None)?;

        let shape = [rows, kept, size];
        let starts = Term::new(b, b.broadcast(best, &shape, &[0, 1])?) * size;
        let places = Term::new(b, b.add(starts.value, b.iota(&shape, Element::I32, 2)?));
        let gather = Graph::Gather { shape: shape.to_vec(), axes: vec![1], follows: vec![0, -1] };
        let taken = self.inputs.iter().map(|&input| b.graph1(&gather, &[input, places.value]));
        let candidates = places.with((self.key)(&taken.collect::<Result<Vec<_>>>()?)?);
        let candidates = if length % size == 0 { candidates } else { candidates.unless(places.ge(length), greatest) };
        let found = Term::new(b, among(b.reshape(candidates.value, &[rows, kept * size])?)?);
        Ok((found.with(b.take_along_axis(best, (found / size).value, 1)?) * size + found % size).value)
    }
}
