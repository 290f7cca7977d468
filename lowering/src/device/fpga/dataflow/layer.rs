//! The kernel of a folded layer: FINN's matrix-vector unit, for any reduction.
//!
//! In each cycle it takes a token of each operand and a word of each table, and adds a tree of terms to each result.
//! The last step of a row runs the epilogue. It has no RAM of its own, and no control but its counters.

use std::cell::RefCell;

use tensorc_dialects::fpga::{Board, MOST_TOKEN_BYTES};
use tensorc_dialects::linalg::Generic;
use tensorc_dialects::{Builder, Element, Family, Number, Result, Value, multi_index};

use super::super::hardware::{Hardware, Odometer};
use super::super::pairing::Fields;
use super::evaluate::{initial, lookup_table, placed, sum, term};
use super::memories::{Token, table};
use super::nest::{Affine, Folding, Nest};
use super::network::{Layer, MOST_CONSTANTS, Network, Source, refuse};
use crate::device::element::Elements;
use crate::device::reduction::combine;
use crate::device::work::Work;
use crate::index::Index;
use crate::linalg::contraction::Contraction;
use crate::linalg::integer_range::Ranges;
use crate::linalg::ops::{Operand, pick};
use crate::linalg::reduction::Combiner;

/// One way in which a layer reads an argument.
pub struct Read {
    pub tensor: Value,
    pub offset: Affine,
    /// For an image that is turned to have its channels last on its way to the layer, the offset in that order.
    pub turned: Option<Affine>,
}

impl Read {
    /// The offset in the order in which the elements come.
    pub fn arriving(&self) -> &Affine {
        self.turned.as_ref().unwrap_or(&self.offset)
    }
}

/// The axes of an image, with the second moved to the end.
pub fn channels_last(rank: usize) -> Vec<usize> {
    [0].into_iter().chain(2..rank).chain([1]).collect()
}

/// If a layer sums over the second axis of an image and slides over later ones, its offset once the channels are last.
/// Each tap is then one word, where it would be an element of a word for each channel.
fn turned(work: &Work, tensor: Value) -> Option<Index> {
    let mut indices = work.footprint.places(tensor);
    let index = indices.next().filter(|index| index.len() > 2 && indices.next().is_none())?;
    let uses = |at: &Index| [false, true].map(|reduced| at.uses(|id| (id >= work.placements.parallel) == reduced));
    let slides = uses(&index[1]) == [false, true] && index[2..].iter().any(|at| uses(at) == [true, true]);
    let order = channels_last(index.len());
    let is_plain = index.iter().all(|at| at.divisions() == 0) && tensor.shape()[1] > 1;
    (slides && is_plain).then(|| Index::linearize(&pick(index, &order), &pick(&tensor.shape(), &order)))
}

/// A layer, with loops along which all its offsets are affine.
pub struct Streamed<'a> {
    pub layer: &'a Layer<'a>,
    pub nest: Nest,
    /// Each of the root's loops, in terms of the nest's.
    roots: Vec<Index>,
    /// Those of activations, each of which has a pipe, and then those of constants, each of which has a ROM.
    reads: Vec<Read>,
    piped: usize,
    /// Where each output lies in its tensor.
    pub outputs: Vec<Affine>,
}

/// Refuses a kernel that cannot take a step in every cycle with one set of accumulators.
pub fn check(work: &Work) -> Result<()> {
    let mut totals = work.levels.iter().flatten().flat_map(|generic| generic.op.results());
    if totals.any(|total| total.element().is_float()) {
        Err(refuse("a layer sums floats", work.root).help("quantise the model"))
    } else if work.revisits() || work.sizes().contains(&0) {
        Err(refuse("a layer is empty, or goes over its rows twice", work.root))
    } else {
        Ok(())
    }
}

impl<'a> Streamed<'a> {
    pub fn of(layer: &'a Layer<'a>) -> Result<Self> {
        let (work, refuse) = (layer.work, |why: &str| refuse(why, layer.dispatch));
        let is_piped = |tensor: Value| matches!(layer.arguments[tensor.position()], Source::Activation(_));
        let all = &work.footprint.accesses;
        let is_looked_up = |tensor: Value| all.iter().any(|(own, offset)| *own == tensor && offset.is_none());
        let mut accesses: Vec<(Value, Index)> = (all.iter())
            .filter(|(tensor, _)| tensor.producer().is_none() && !is_looked_up(*tensor))
            .filter_map(|(tensor, offset)| Some((*tensor, offset.clone()?)))
            .collect();
        accesses.sort_by_key(|(tensor, _)| (!is_piped(*tensor), -tensor.count()));
        let written = work.outputs.iter().map(|output| output.offset(&output.index));
        let offsets: Vec<Index> = accesses.iter().map(|(_, offset)| offset.clone()).chain(written).collect();
        let turned: Vec<Option<Index>> =
            accesses.iter().map(|&(tensor, _)| turned(work, tensor).filter(|_| is_piped(tensor))).collect();
        let arriving: Vec<Index> = turned.first().into_iter().flatten().chain(&offsets).cloned().collect();
        let (nest, roots) = Nest::of(work, &arriving);
        let affine = offsets.iter().map(|offset| Affine::of(&offset.substitute(&roots), nest.sizes.len()));
        let mut offsets: Vec<Affine> =
            affine.collect::<Option<_>>().ok_or_else(|| refuse("a layer reads or writes with uneven strides"))?;
        let outputs = offsets.split_off(accesses.len());
        let mut reads: Vec<Read> = Vec::new();
        for (((tensor, _), offset), turned) in accesses.into_iter().zip(offsets).zip(turned) {
            if !is_piped(tensor) && offset.along(&nest.sizes).iter().product::<i64>() > MOST_CONSTANTS {
                return Err(refuse("a layer slides over a large constant"));
            } else if reads.iter().all(|read| read.tensor != tensor || read.offset != offset) {
                let turned = turned.and_then(|it| Affine::of(&it.substitute(&roots), nest.sizes.len()));
                reads.push(Read { tensor, offset, turned });
            }
        }
        let piped = reads.partition_point(|read| is_piped(read.tensor));
        Ok(Self { layer, nest, roots, reads, piped, outputs })
    }

    /// The reads that come through pipes.
    pub fn operands(&self) -> &[Read] {
        &self.reads[..self.piped]
    }

    pub fn folded_to(&self, cycles: i64) -> Folding {
        let operands: Vec<&Affine> = self.operands().iter().map(Read::arriving).collect();
        let (work, is_associative) = (self.layer.work, self.layer.work.is_associative());
        let fits = |lanes: i64, tensor: Value| lanes * tensor.element().bytes() as i64 <= MOST_TOKEN_BYTES;
        self.nest.folded_to(cycles, &operands, |it| {
            (is_associative || it.terms() == 1)
                && work.outputs.iter().all(|output| fits(it.results(), output.value))
                && self.operands().iter().all(|read| fits(read.offset.along(&it.lanes).iter().product(), read.tensor))
        })
    }

    /// Registers for a token, or a ROM with a word for each position of the counters that the read moves along.
    fn memory(&self, b: &Builder, read: &Read, folding: &Folding, ranges: &mut Ranges) -> Value {
        let (offset, element) = (&read.offset, read.tensor.element());
        let lanes = offset.distances(&offset.along(&folding.lanes));
        let Source::Constant(literal) = &self.layer.arguments[read.tensor.position()] else {
            return Token { lanes: lanes.len() as i64, element, range: ranges.of(read.tensor) }.registers(b, "operand");
        };
        let words = offset.by(&folding.lanes).distances(&offset.along(&folding.counts));
        let number =
            |at: i64| if (0..literal.count()).contains(&at) { literal.get(at) } else { Number::int(element, 0) };
        let numbers = words.iter().flat_map(|word| lanes.iter().map(move |lane| number(offset.start + word + lane)));
        let name = if folding.needs_each_step(offset) { "weights" } else { "constants" };
        table(b, name, element, numbers.collect(), Some(lanes.len() as i64))
    }

    /// `inputs` has a pipe for each operand, and `outputs` the pipes of each output.
    pub fn emit(&self, b: &Builder, chip: (&Network, &Board), folding: &Folding, pipes: (&[usize], &[Vec<usize>])) {
        let ((network, board), (inputs, outputs), work) = (chip, pipes, self.layer.work);
        let mut ranges = self.layer.ranges(network);
        let memories = self.reads.iter().map(|read| self.memory(b, read, folding, &mut ranges)).collect();
        let lookup = |(tensor, source): (Value, &Source)| match source {
            Source::Constant(literal) => lookup_table(b, work, tensor, literal),
            Source::Activation(_) => None,
        };
        let lookups = work.function.arguments().into_iter().zip(&self.layer.arguments).map(lookup).collect();
        let mut registers = |name: &str, tensor: Value| {
            Token { lanes: folding.results(), element: tensor.element(), range: ranges.of(tensor) }.registers(b, name)
        };
        let generics: Vec<&Generic> = work.levels.iter().flatten().collect();
        let sums: Vec<(Value, Value)> =
            generics.iter().flat_map(|it| it.op.results()).map(|total| (total, registers("sum", total))).collect();
        let results: Vec<Value> = work.outputs.iter().map(|output| registers("result", output.value)).collect();
        let pairs: Vec<_> = generics.iter().map(|it| Pairing::of(self, folding, it, &mut ranges, board)).collect();

        let moving: Vec<usize> = (0..folding.counts.len()).filter(|&at| folding.counts[at] > 1).collect();
        b.pipelined(b.index(folding.iterations()), &vec![b.index(0); moving.len()], |carried| {
            let mut counters = vec![b.index(0); folding.counts.len()];
            moving.iter().zip(carried).for_each(|(&at, &counter)| counters[at] = counter);
            let are_at = |place: &dyn Fn(usize) -> i64| {
                let each = (folding.parallel..counters.len()).map(|at| b.equals(counters[at], place(at)));
                each.fold(b.int(Element::Bool, 1), |all, own| b.and(all, own))
            };
            let (is_first, is_last) = (are_at(&|_| 0), are_at(&|at| folding.counts[at] - 1));
            let (position, counters) = (RefCell::default(), counters);
            let cycle = Cycle { b, layer: self, folding, memories, lookups, sums, counters, is_first, position };
            for ((read, &pipe), &token) in self.operands().iter().zip(inputs).zip(&cycle.memories) {
                let is_due = if folding.needs_each_step(&read.offset) { b.int(Element::Bool, 1) } else { is_first };
                b.only_when(is_due, || b.receive(pipe, token));
            }
            generics.iter().zip(&pairs).for_each(|(generic, pairing)| cycle.reduce(generic, pairing.as_ref()));
            b.only_when(is_last, || {
                cycle.epilogue(&results);
                for (pipes, &token) in outputs.iter().zip(&results) {
                    pipes.iter().for_each(|&pipe| b.send(pipe, token));
                }
            });
            let lasts: Vec<Value> = moving.iter().map(|&at| b.index(folding.counts[at] - 1)).collect();
            Odometer::new(b, carried, &lasts).next
        });
    }
}

/// Two products in one multiplier: `(high × 2^shift + low) × shared`, for two neighbouring results.
struct Pairing {
    shared: Operand,
    paired: Operand,
    fields: Fields,
}

impl Pairing {
    fn of(layer: &Streamed, folding: &Folding, generic: &Generic, ranges: &mut Ranges, board: &Board) -> Option<Self> {
        let Contraction { lhs, rhs, .. } = Contraction::of(generic)?;
        let last = folding.parallel.checked_sub(1).filter(|&last| folding.lanes[last] % 2 == 0)?;
        let own = layer.layer.work.placements.loops(generic.op)?.iter().map(|at| at.substitute(&layer.roots));
        let own: Vec<Index> = own.collect();
        let uses = |operand: &Operand, test: &dyn Fn(usize) -> bool| {
            Index::apply(&operand.1, &own).iter().any(|at| at.uses(test))
        };
        let (shared, paired) = if uses(&lhs, &|at| at == last) { (rhs, lhs) } else { (lhs, rhs) };
        let fields = Fields::of(ranges.of(shared.0), ranges.of(paired.0), board)?;
        // A weight that never changes needs no multiplier.
        let suits = !uses(&shared, &|at| at == last) && uses(&paired, &|at| folding.counts[at] > 1);
        suits.then_some(Self { shared, paired, fields })
    }
}

/// One iteration of a layer's loop.
struct Cycle<'a> {
    b: &'a Builder,
    layer: &'a Streamed<'a>,
    folding: &'a Folding,
    /// One for each read.
    memories: Vec<Value>,
    /// For each argument, its table if it is looked up by data.
    lookups: Vec<Option<Value>>,
    /// Each result of a reduction, and its registers.
    sums: Vec<(Value, Value)>,
    counters: Vec<Value>,
    is_first: Value,
    /// The lane of each loop that is being written.
    position: RefCell<Vec<Index>>,
}

impl Cycle<'_> {
    fn counters(&self, e: &Elements) -> Vec<Index> {
        self.counters.iter().zip(&self.folding.counts).map(|(&counter, &count)| e.variable(counter, count)).collect()
    }

    fn nest_position(&self, e: &Elements) -> Vec<Index> {
        let each = self.counters(e).into_iter().zip(&self.folding.lanes).zip(self.position.borrow().clone());
        each.map(|((counter, &lanes), lane)| counter * lanes + lane).collect()
    }

    /// Moves to one term of one result, and gives the positions of the root's loops there.
    fn move_to(&self, e: &Elements, result: &[Index], term: i64) -> Vec<Index> {
        let term = multi_index(term, &self.folding.lanes[self.folding.parallel..]).into_iter().map(Index::from);
        *self.position.borrow_mut() = result.iter().cloned().chain(term).collect();
        let position = self.nest_position(e);
        self.layer.roots.iter().map(|root| root.substitute(&position)).collect()
    }

    /// An element of an argument, from the token or the word that holds it in this cycle.
    fn supply(&self, e: &Elements, tensor: Value, offset: &Index) -> Value {
        if let Some(table) = self.lookups[tensor.position()] {
            return e.load(table, offset);
        }
        // Equal offsets may be written differently, so they are compared by their first steps. There is a variable for
        // the counter and for the lane of each loop.
        let (position, variables) = (self.nest_position(e), 2 * self.counters.len());
        let steps = |it: &Index| {
            (it.substitute(&vec![0.into(); variables]), (0..variables).map(|id| it.first_step(id)).collect::<Vec<_>>())
        };
        let is_here = |Affine { start, strides }: &Affine| {
            let own = position.iter().zip(strides).fold(Index::from(*start), |sum, (at, &stride)| sum + at * stride);
            own == *offset || steps(&own) == steps(offset)
        };
        let mut reads = self.layer.reads.iter().zip(&self.memories).enumerate();
        let (at, (read, &memory)) = reads
            .find(|(_, (read, _))| read.tensor == tensor && is_here(&read.offset))
            .expect("the footprint lists every read");
        let place = |positions: &[Index], lengths: &[i64]| {
            let lengths = read.offset.along(lengths);
            let used: Vec<Index> = positions.iter().zip(&lengths).map(|(at, &it)| at * i64::from(it > 1)).collect();
            (e.value(&Index::linearize(&used, &lengths)), lengths.iter().product())
        };
        let (lane, lanes) = place(&self.position.borrow(), &self.folding.lanes);
        let word =
            if at < self.layer.piped { self.b.index(0) } else { place(&self.counters(e), &self.folding.counts).0 };
        self.b.load(memory, self.b.cell(word, lanes, lane), 1)
    }

    /// Unrolled loops over the results that are made at once, the last of which moves by `stride`.
    fn each_result(&self, stride: i64, body: &dyn Fn(&Elements, Vec<Index>)) {
        fn nested(e: &Elements, lanes: &[i64], outer: Vec<Index>, body: &dyn Fn(&Elements, Vec<Index>)) {
            let Some((&count, inner)) = lanes.split_first() else { return body(e, outer) };
            e.b.lanes(count, |lane| nested(e, inner, [outer, vec![e.variable(lane, count)]].concat(), body));
        }
        let supply = |e: &Elements, tensor: Value, offset: &Index| self.supply(e, tensor, offset);
        let e = Elements::new(self.b, Family::Fpga, self.layer.layer.work, &[]).supplied_by(&supply);
        // The counters get the first variables.
        self.counters(&e);
        let mut lanes = self.folding.lanes[..self.folding.parallel].to_vec();
        lanes.last_mut().into_iter().for_each(|last| *last /= stride);
        nested(&e, &lanes, Vec::new(), &|e, mut result| {
            result.last_mut().into_iter().for_each(|last| *last = &*last * stride);
            body(e, result)
        });
    }

    fn slot(&self, e: &Elements, result: &[Index]) -> Value {
        e.value(&Index::linearize(result, &self.folding.lanes[..self.folding.parallel]))
    }

    /// Replaces a result's accumulators by a function of them. In a row's first step they count as `initial`.
    fn accumulate(&self, e: &Elements, generic: &Generic, result: &[Index], next: impl Fn(&[Value]) -> Vec<Value>) {
        let (b, slot) = (self.b, self.slot(e, result));
        let own = || self.sums.iter().filter(|(total, _)| total.producer() == Some(generic.op)).map(|&(_, sum)| sum);
        let initial = initial(e, generic, &self.move_to(e, result, 0));
        let so_far = own().zip(initial).map(|(sum, initial)| b.select(self.is_first, initial, b.load(sum, slot, 1)));
        own().zip(next(&so_far.collect::<Vec<_>>())).for_each(|(sum, value)| b.store(sum, slot, value));
    }

    fn add_terms(&self, e: &Elements, generic: &Generic, result: &[Index], terms: &[Vec<Value>]) {
        let all = sum(e, generic, terms);
        let is_whole = self.folding.steps() == 1;
        self.accumulate(
            e,
            generic,
            result,
            |so_far| if is_whole { all.clone() } else { combine(e, generic, so_far, &all) },
        );
    }

    fn reduce(&self, generic: &Generic, pairing: Option<&Pairing>) {
        match (pairing, Combiner::of(generic)) {
            (Some(pairing), _) => self.each_result(2, &|e, result| self.multiply_pair(e, generic, pairing, result)),
            (None, Some(_)) => self.each_result(1, &|e, result| {
                let identities = initial(e, generic, &self.move_to(e, &result, 0));
                let of = |at: i64| term(e, generic, &self.move_to(e, &result, at), &identities);
                self.add_terms(e, generic, &result, &(0..self.folding.terms()).map(of).collect::<Vec<_>>());
            }),
            (None, None) => self.each_result(1, &|e, result| {
                let own = placed(e, generic, &self.move_to(e, &result, 0));
                self.accumulate(e, generic, &result, |so_far| e.step(generic, &own, so_far));
            }),
        }
    }

    fn multiply_pair(&self, e: &Elements, generic: &Generic, pairing: &Pairing, low: Vec<Index>) {
        let (b, element) = (self.b, generic.op.result().element());
        let mut high = low.clone();
        high.last_mut().into_iter().for_each(|last| *last = &*last + 1);
        let product = |term: i64| {
            let factor = |operand: &Operand, result: &[Index]| {
                b.convert(e.operand(operand, &placed(e, generic, &self.move_to(e, result, term))), Element::I64)
            };
            let both = pairing.fields.join(b, [&low, &high].map(|at| factor(&pairing.paired, at)));
            vec![b.mul(both, factor(&pairing.shared, &low))]
        };
        let products: Vec<Vec<Value>> = (0..self.folding.terms()).map(product).collect();
        let runs: Vec<[Value; 2]> =
            products.chunks(pairing.fields.run).map(|run| pairing.fields.split(b, sum(e, generic, run)[0])).collect();
        for (side, result) in [low, high].iter().enumerate() {
            let terms: Vec<Vec<Value>> = runs.iter().map(|run| vec![b.convert(run[side], element)]).collect();
            self.add_terms(e, generic, result, &terms);
        }
    }

    fn epilogue(&self, tokens: &[Value]) {
        self.each_result(1, &|e, result| {
            let (slot, loops) = (self.slot(e, &result), self.move_to(e, &result, 0));
            self.sums.iter().for_each(|&(total, sum)| e.give(total, self.b.load(sum, slot, 1)));
            for (output, &token) in e.work.outputs.iter().zip(tokens) {
                let index: Vec<Index> = output.index.iter().map(|at| at.substitute(&loops)).collect();
                self.b.store(token, slot, e.element(output.value, &index));
            }
        });
    }
}
