//! What a GPU's attention schedules share: which queries a workgroup has, which blocks of keys it must visit, and how
//! its results are finished.

use std::collections::{HashMap, HashSet};

use tensorc_dialects::device::Device;
use tensorc_dialects::{Arith, Builder, Element, Function, Math, Value};

use super::grid::ResultTile;
use super::{LANES, M, N, thread_id, workgroup_id};
use crate::device::Launch;
use crate::device::addressing::Bound;
use crate::device::attention::Attention;
use crate::device::element::Elements;
use crate::device::reach::Reach;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::attention::Sizes;
use crate::linalg::attention::spans::{HIDDEN_SCORE, UNDERFLOW};
use crate::linalg::contraction::stored_element;
use crate::maths::Term;

/// A workgroup's share of an attention: a block of queries, a block of the values' columns, and a part of the keys.
pub struct QueryBlock<'a> {
    e: &'a Elements<'a>,
    pub attention: &'a Attention,
    pub tile: ResultTile,
    part: Index,
    /// The keys in a block of them.
    keys: i64,
    threads: i64,
    workgroups: i64,
}

/// Blocks of keys to visit: `count` of them, `stride` apart from `first` on, and round to the start at `end`.
pub struct Pass<'a> {
    e: &'a Elements<'a>,
    first: Term<'a>,
    stride: i64,
    count: Value,
    end: Option<Term<'a>>,
    /// All the blocks that there are.
    blocks: i64,
}

impl Pass<'_> {
    /// The block at a step. One step past the last, it is some block that is safe to load.
    pub fn key_block(&self, step: &Index) -> Index {
        let (e, at) = (self.e, self.first + self.first.with(self.e.value(&(step * self.stride))));
        let at = self.end.map_or(at, |end| at.unless(at.ge(end), at - end));
        e.variable(at.at_most(self.blocks - 1).value, self.blocks)
    }

    pub fn for_each(&self, carried: &[Value], body: impl FnOnce(Index, &[Value]) -> Vec<Value>) -> Vec<Value> {
        let reach = Reach(self.count.as_number().is_none().then_some(self.count));
        self.e.for_each_within(ceil_div(self.blocks, self.stride), reach, carried, body)
    }
}

impl<'a> QueryBlock<'a> {
    /// `shape` has the queries and the columns of a block.
    pub fn new(e: &'a Elements<'a>, shape: [i64; 2], keys: i64, threads: i64) -> Self {
        let attention = e.work.attention.as_ref().expect("the schedule is for attention");
        let (Sizes { batch: batches, queries, width, .. }, parts) = (attention.sizes, attention.parts.unwrap_or(1));
        let (down, across) = (ceil_div(queries, shape[M]), ceil_div(width, shape[N]));
        let workgroups = batches * parts * down * across;
        let id = workgroup_id(e, workgroups);
        let [batch, part, row, column] = if attention.spans.is_some() {
            // Later queries usually see more keys. They start first, so that the cores finish together.
            let [from_last, batch, part, column] = id.unflatten([down, batches, parts, across]);
            [batch, part, e.variable(e.value(&(Index::from(down - 1) - from_last)), down), column]
        } else {
            id.unflatten([batches, parts, down, across])
        };
        let tile = ResultTile { batch, position: [row, column], shape };
        Self { e, attention, tile, part, keys, threads, workgroups }
    }

    /// Writes the kernel's body, which is skipped if the whole block lies past the loops' limits.
    pub fn launch(&self, body: impl FnOnce()) -> Launch {
        let (e, tile) = (self.e, &self.tile);
        let rows = e.is_needed(&self.attention.second.m, &tile.start(M), tile.shape[M]);
        e.when_needed(&[e.is_needed(&[0], &self.result_batch(), 1), rows], body);
        Launch { groups: self.workgroups, threads: self.threads }
    }

    fn result_batch(&self) -> Index {
        &self.tile.batch * self.attention.parts.unwrap_or(1) + &self.part
    }

    /// The tile of the first product's result that a block of keys makes.
    pub fn score_tile(&self, key_block: &Index) -> ResultTile {
        let ResultTile { batch, position: [row, _], shape } = self.tile.clone();
        ResultTile { batch, position: [row, key_block.clone()], shape: [shape[M], self.keys] }
    }

    /// A vector or an element of an operand, or zero where the bounds do not hold. It is as narrow as it is stored, which
    /// saves registers, and lets nothing wait for the load before it is used.
    pub fn padded(&self, operand: Value, [row, column]: [Index; 2], bounds: &[Bound]) -> Value {
        let (e, lanes) = (self.e, row.lanes().max(column.lanes()));
        let element = e.b.convert(e.element(operand, &[self.tile.batch.clone(), row, column]), stored_element(operand));
        e.b.spread(e.b.select(e.test(bounds), element, e.b.int(element.element(), 0)), lanes)
    }

    /// Starts the loads that [`score`](Self::score) will need, so that they do not wait for a barrier.
    pub fn preload_terms(&self, row: &Index, key: &Index) {
        let index = [self.tile.batch.clone(), row + self.tile.start(M), key.clone()];
        self.attention.terms.iter().for_each(|&term| _ = self.e.element(term, &index));
    }

    /// The score of one of the block's rows, from its products with a key. A key past the end gets no weight.
    /// `is_rounded` says that the weight goes to matrix units as an f16, so that its last digits do not count.
    pub fn score(&self, row: &Index, key: &Index, products: &[Value], is_rounded: bool) -> Value {
        let (e, Attention { firsts, second, sizes, weights, terms, .. }) = (self.e, self.attention);
        let (query, is_key) = (row + self.tile.start(M), e.test(&[(key.clone(), sizes.keys)]));
        let Some(function) = weights else {
            e.give(firsts[0].generic.op.result(), products[0]);
            let score = e.operand(&second.lhs, &second.loops(&self.tile.batch, &query, &Index::default(), key));
            return e.b.select(is_key, score, e.b.float(Element::F32, f64::NEG_INFINITY));
        };
        let index = [self.tile.batch.clone(), query, key.clone()];
        let arguments = products.iter().copied().chain(terms.iter().map(|&term| e.element(term, &index)));
        let weight = evaluate(e.b, *function, arguments, is_rounded);
        e.b.spread(e.b.select(is_key, weight, e.b.int(Element::F32, 0)), key.lanes())
    }

    /// Has `visit` take the carried values through every block of keys in use that can change the result.
    ///
    /// With spans, a first pass has the blocks that they reach. The other scores are hidden, so their weights are zero unless
    /// some query has found no better one. Only then does a second pass visit them. `maxima` gives the largest scores, or
    /// less, of the thread's queries. `scratch` has a word for each thread, and is free between passes.
    /// With no softmax, the spans are exact.
    pub fn over_keys(
        &self,
        scratch: Value,
        carried: &[Value],
        maxima: impl Fn(&[Value]) -> Vec<Value>,
        visit: impl FnOnce(&Pass, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let (e, b, attention) = (self.e, self.e.b, self.attention);
        let (blocks, stride) = (ceil_div(attention.sizes.keys, self.keys), attention.parts.unwrap_or(1));
        let reach = e.in_units(e.reach(&attention.second.k), &Index::default(), self.keys);
        let in_use = Term::new(b, reach.0.unwrap_or(b.index(blocks)));
        let run = |first: Term<'a>, count: Term, end: Option<Term<'a>>, carried: &[Value]| {
            let pass = Pass { e, first, stride, count: count.value, end, blocks };
            match count.value.as_number() {
                Some(_) => visit(&pass, carried),
                None => b.branch(count.gt(0).value, || visit(&pass, carried), || carried.to_vec()),
            }
        };
        let Some(spans) = attention.spans.filter(|_| stride == 1) else {
            // Parts take blocks in turn, so that they share those in use.
            let part = in_use.with(e.value(&self.part));
            let is_even = reach.0.is_none() && blocks % stride == 0;
            let count = if is_even { in_use / stride } else { (in_use + (stride - 1) - part) / stride };
            return run(part, count, None, carried);
        };
        let [first, end] = self.spanned_blocks(spans, scratch);
        let end = end.at_most(in_use);
        let spanned = end - first.at_most(end);
        if attention.weights.is_some() {
            return run(first, spanned, None, carried);
        }
        e.for_each(2, carried, |pass, carried| {
            let least = maxima(carried).into_iter().reduce(|x, y| b.min(x, y)).expect("a thread has a query");
            let is_wanting = !Term::new(b, least).gt(HIDDEN_SCORE + UNDERFLOW);
            let [any_is_wanting] = self.largest(scratch, is_wanting.to(Element::F32));
            let rest = (in_use - spanned).unless(any_is_wanting.eq(0.0), 0);
            let is_first = end.with(e.value(&pass)).eq(0);
            run(end.unless(is_first, first), rest.unless(is_first, spanned), Some(in_use), carried)
        })
    }

    /// The first block of keys that the span of any query reaches, and the end of those. Half the threads look for each.
    fn spanned_blocks(&self, spans: [Value; 2], scratch: Value) -> [Term<'a>; 2] {
        let (e, Sizes { queries, keys, .. }) = (self.e, self.attention.sizes);
        let [side, row] = thread_id(e, self.threads).unflatten([2, self.threads / 2]);
        let blocks = ceil_div(keys, self.keys);
        let of_row = |row: Index| {
            let query = e.clamped(&(row.remainder(self.tile.shape[M]) + self.tile.start(M)), queries);
            let edge =
                |edges| Term::new(e.b, e.element(edges, &[self.tile.batch.clone(), query.clone()])).at_most(keys);
            let [first, end] = spans.map(edge);
            let from_last = first.constant(blocks) - first / self.keys;
            ((end + (self.keys - 1)) / self.keys).unless(first.with(e.test(&[(side.clone(), 1)])), from_last)
        };
        let own = largest((0..self.tile.shape[M]).step_by(self.threads as usize / 2).map(|first| of_row(&row + first)));
        // As a float's last bits, whose order is theirs.
        let (one, index) = (i64::from(1f32.to_bits()), |x: Term<'a>| x.to_signed(Element::Index));
        let [from_last, end] =
            self.largest(scratch, (own + one).bitcast(Element::F32)).map(|it| index(it.bits() - one));
        [end.constant(blocks) - from_last, end]
    }

    /// The largest of a value over each of `RUNS` equal runs of the workgroup's threads.
    fn largest<const RUNS: usize>(&self, scratch: Value, own: Term<'a>) -> [Term<'a>; RUNS] {
        let (e, vectors) = (self.e, self.threads / LANES / RUNS as i64);
        e.b.barrier();
        e.store(scratch, &thread_id(e, self.threads), own.bitcast(scratch.element()).value, &[]);
        e.b.barrier();
        let vector =
            |at: i64| own.with(e.load_mutable(scratch, &(Index::lane(LANES) + at * LANES))).bitcast(Element::F32);
        let runs = std::array::from_fn(|run| largest((0..vectors).map(|at| vector(run as i64 * vectors + at))));
        e.b.barrier();
        runs
    }

    /// Finishes some columns of one of the block's rows, from their weighted sums, the score that the weights are relative
    /// to, and their total.
    pub fn finish(&self, row: Index, columns: Index, sums: Value, maximum: Value, total: Value) {
        let (e, attention, tile) = (self.e, self.attention, &self.tile);
        let (query, columns, width) = (&row + tile.start(M), columns + tile.start(N), attention.sizes.width);
        let write = |column: Index, bound: Bound| {
            let bounds = [(row.clone(), tile.shape[M]), (query.clone(), attention.sizes.queries), bound];
            e.write(&e.work.outputs, &[self.result_batch(), query.clone(), column], &bounds);
        };
        if attention.parts.is_none() {
            match attention.weights {
                Some(_) => e.give(e.work.root.result(), sums),
                None => attention.normalize(e, sums, total),
            }
            return write(columns.clone(), (columns, width));
        }
        let is_first = (columns.at_lane(0), 1);
        for (value, column, bound) in [
            (sums, columns.clone(), (columns, width)),
            (maximum, width.into(), is_first.clone()),
            (total, (width + 1).into(), is_first),
        ] {
            e.give(e.work.root.result(), value);
            write(column, bound);
        }
    }
}

/// Writes a function of weights. For one that is then rounded, it takes the device's exponential, and the reciprocal of a term
/// once for all that it divides. What leads to an exponential stays exact, since a score must be the very one whose maximum
/// the forward kernel stored.
fn evaluate(b: &Builder, function: Function, arguments: impl Iterator<Item = Value>, is_rounded: bool) -> Value {
    let mut values: HashMap<Value, Value> = function.arguments().into_iter().zip(arguments).collect();
    let mut exact: HashSet<Value> = HashSet::new();
    for op in function.block().body().into_iter().rev() {
        if Arith::of(op) == Some(Arith::Math(Math::Exp)) || exact.contains(&op.result()) {
            exact.extend(op.operands());
        }
    }
    for op in function.block().body() {
        let is_rounded = is_rounded && !exact.contains(&op.result());
        let x: Vec<Term> = op.operands().iter().map(|operand| Term::new(b, values[operand])).collect();
        let element = op.result().element();
        let value = match Arith::of(op) {
            None => b.splat(element.into(), op.result().as_number().expect("it is a constant")),
            Some(Arith::Math(Math::Exp)) if is_rounded => native_exp(x[0].to(Element::F32)).to(element).value,
            Some(Arith::DivF) if is_rounded && element == Element::F32 && op.operand(1).producer().is_none() => {
                (x[0] * (1.0 / x[1])).value
            }
            Some(arith) => b.apply(arith, &x.iter().map(|x| x.value).collect::<Vec<_>>()),
        };
        values.insert(op.result(), value);
    }
    values[&function.results()[0]]
}

/// The exponential in two instructions, well within an f16's last place. Only a kernel on matrix units may hold it.
pub fn native_exp(x: Term) -> Term {
    let exponent = (x * std::f64::consts::LOG2_E).value;
    x.with(x.b.device(&Device::NativeExp2, &[exponent], &[exponent.ty()]).result())
}

/// The largest of all lanes of some vectors, by the fewest instructions. With a NaN among them it is any of them.
pub fn largest<'a>(vectors: impl IntoIterator<Item = Term<'a>>) -> Term<'a> {
    let by_lane = vectors.into_iter().reduce(Term::at_least).expect("there is a vector");
    by_lane.lanes().into_iter().reduce(Term::at_least).expect("it has lanes")
}

/// The sum of all lanes of some vectors.
pub fn total<'a>(vectors: impl IntoIterator<Item = Term<'a>>) -> Term<'a> {
    let by_lane = vectors.into_iter().reduce(|x, y| x + y).expect("there is a vector");
    by_lane.lanes().into_iter().reduce(|x, y| x + y).expect("it has lanes")
}
