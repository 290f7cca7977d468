//! Attention with few queries, as when a language model decodes. It should take only as long as reading the keys and values.
//!
//! A workgroup takes up to four queries through a part of the keys. All loads of a block of keys start at once, straight into
//! registers, and the threads then change roles twice:
//!
//! | step | a thread has | and hands on, through workgroup memory |
//! |---|---|---|
//! | The first product | A quarter of one key | Its product with each query |
//! | The online softmax | One key and one query | Their score, and then their weight |
//! | The second product | One query, one vector of columns, and a slice of the keys | Its sums, after the last block |

use tensorc_dialects::{Element, Math, Target, Value};

use super::query_block::{QueryBlock, largest, total};
use super::{LANES, M, N, most_threads, thread_id};
use crate::device::attention::Attention;
use crate::device::element::Elements;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};
use crate::linalg::attention::Sizes;
use crate::maths::Term;

/// The threads that share a key. Together they read a whole sector of a cache line, even of halves.
const KEY_THREADS: i64 = 4;
const MOST_THREADS: i64 = 256;
/// A thread then holds up to 32 vectors of a block's values. Wider values take several workgroups.
const MOST_COLUMNS: i64 = 128;

#[derive(Clone, Copy)]
pub struct FlashDecoding {
    /// The queries and the columns of a workgroup.
    pub rows: i64,
    pub columns: i64,
    pub threads: i64,
}

impl FlashDecoding {
    pub fn choose(sizes: Sizes, target: &Target) -> Self {
        let rows = next_power_of_two(sizes.queries).min(KEY_THREADS);
        // Enough that each slice of the keys has a vector of weights.
        let least_columns = LANES * LANES * KEY_THREADS / rows;
        let columns = next_power_of_two(sizes.width).clamp(least_columns, MOST_COLUMNS);
        Self { rows, columns, threads: most_threads(target).min(MOST_THREADS) }
    }

    fn keys(&self) -> i64 {
        self.threads / KEY_THREADS
    }

    /// The slices of a block of keys in the second product.
    fn slices(&self) -> i64 {
        self.threads * LANES / (self.rows * self.columns)
    }
}

impl Schedule for FlashDecoding {
    fn emit(&self, e: &Elements) -> Launch {
        let attention = e.work.attention.as_ref().expect("the schedule is for attention");
        let block = QueryBlock::new(e, [self.rows, self.columns], self.keys(), self.threads);
        let (id, shared) = (thread_id(e, self.threads), |count: i64| e.b.shared(count, Element::F32));
        let depth = ceil_div(attention.sizes.depth, KEY_THREADS * LANES) * KEY_THREADS * LANES;
        let [key, rank] = id.unflatten([self.keys(), KEY_THREADS]);
        let [slice, row, vector] = id.unflatten([self.slices(), self.rows, self.columns / LANES]);
        let (queries, partials) = (shared(self.rows * depth), shared(self.threads * LANES));
        let [scores, weights] = [(); 2].map(|()| shared(KEY_THREADS * (self.keys() + LANES)));
        let columns = vector * LANES + Index::lane(LANES);
        let thread = DecodingThread {
            e,
            schedule: self,
            attention,
            block,
            depth,
            id,
            key,
            rank,
            slice,
            row,
            columns,
            queries,
            partials,
            scores,
            weights,
        };
        thread.block.launch(|| thread.attend())
    }
}

struct DecodingThread<'a> {
    e: &'a Elements<'a>,
    schedule: &'a FlashDecoding,
    attention: &'a Attention,
    block: QueryBlock<'a>,
    /// The depth of a query, padded to whole vectors for all threads of a key.
    depth: i64,
    id: Index,
    /// Its key in a block, and its rank among that key's threads, which is also its query in the softmax.
    key: Index,
    rank: Index,
    /// Its place in the second product.
    slice: Index,
    row: Index,
    columns: Index,
    /// In workgroup memory: the queries, and a vector of partial sums for each thread.
    queries: Value,
    partials: Value,
    /// Each has a row for each query, with a number for each key and then one more.
    scores: Value,
    weights: Value,
}

impl<'a> DecodingThread<'a> {
    fn attend(&self) {
        let (e, b, keys) = (self.e, self.e.b, self.schedule.keys());
        // The maximum starts finite, so that a query whose keys are all masked gets weights of zero, not NaN.
        let zero = b.int(Element::F32, 0);
        let start = [b.float(Element::F32, f32::MIN.into()), zero, b.spread(zero, LANES)];
        let maxima = |state: &[Value]| vec![state[0]];
        let state = self.block.over_keys(self.partials, &start, maxima, |pass, state| {
            // The loop carries each block's loads, so that the first block's need not wait for the queries.
            let first = self.load(&pass.key_block(&Index::default()));
            self.stage_queries();
            let carried = pass.for_each(&[state, &first].concat(), |step, carried| {
                let (state, loaded) = carried.split_at(start.len());
                [self.add_keys(&pass.key_block(&step), state, loaded), self.load(&pass.key_block(&(step + 1)))].concat()
            });
            carried[..start.len()].to_vec()
        });

        e.store(self.scores, &self.slot(&self.rank, &self.key), state[1], &[]);
        e.store(self.scores, &self.slot(&self.rank, &keys.into()), state[0], &[(self.key.clone(), 1)]);
        e.store(self.partials, &(&self.id * LANES + Index::lane(LANES)), state[2], &[]);
        b.barrier();
        b.when(e.test(&[(self.slice.clone(), 1)]), || {
            let FlashDecoding { rows, columns, .. } = *self.schedule;
            let of_slice = |slice: i64| self.read(self.partials, (&self.row + slice * rows) * columns + &self.columns);
            let sums = (0..self.schedule.slices()).map(of_slice).reduce(|x, y| x + y).expect("there is a slice");
            let maximum = self.read(self.scores, self.slot(&self.row, &keys.into()));
            let total = total(self.whole_row(self.scores, &self.row));
            self.block.finish(self.row.clone(), self.columns.clone(), sums.value, maximum.value, total.value);
        });
    }

    fn read(&self, shared: Value, offset: Index) -> Term<'a> {
        Term::new(self.e.b, self.e.load_mutable(shared, &offset))
    }

    /// Where a query's number for a key is, among the scores or the weights.
    fn slot(&self, row: &Index, key: &Index) -> Index {
        row * (self.schedule.keys() + LANES) + key
    }

    fn whole_row(&self, shared: Value, row: &Index) -> Vec<Term<'a>> {
        let vector = |first: i64| self.read(shared, self.slot(row, &(Index::lane(LANES) + first)));
        (0..self.schedule.keys()).step_by(LANES as usize).map(vector).collect()
    }

    /// The places along the depth of the thread's vectors of its key.
    fn steps(&self) -> impl Iterator<Item = Index> {
        (0..self.depth)
            .step_by((KEY_THREADS * LANES) as usize)
            .map(|first| &self.rank * LANES + Index::lane(LANES) + first)
    }

    fn slice_keys(&self) -> i64 {
        self.schedule.keys() / self.schedule.slices()
    }

    fn stage_queries(&self) {
        let (e, FlashDecoding { rows, threads, .. }) = (self.e, *self.schedule);
        for first in (0..rows * self.depth).step_by(threads as usize) {
            let at = &self.id + first;
            let (query, step) = (at.quotient(self.depth) + self.block.tile.start(M), at.remainder(self.depth));
            let element = self.block.padded(
                self.attention.firsts[0].lhs.0,
                [query, step.clone()],
                &[(step, self.attention.sizes.depth)],
            );
            e.store(self.queries, &at, e.b.convert(element, Element::F32), &[(at.clone(), rows * self.depth)]);
        }
        e.b.barrier();
    }

    /// The thread's vectors of a block's keys, then those of its values.
    fn load(&self, key_block: &Index) -> Vec<Value> {
        let (Attention { firsts, second, sizes, .. }, start) = (self.attention, key_block * self.schedule.keys());
        let first = &firsts[0];
        let of_key =
            |step: Index| self.block.padded(first.rhs.0, [step.clone(), &start + &self.key], &[(step, sizes.depth)]);
        let of_value = |number: i64| {
            let key = &start + &self.slice * self.slice_keys() + number;
            self.block.padded(
                second.rhs.0,
                [key.clone(), &self.columns + self.block.tile.start(N)],
                &[(key, sizes.keys)],
            )
        };
        self.steps().map(of_key).chain((0..self.slice_keys()).map(of_value)).collect()
    }

    /// One step of the online softmax. The state is the maximum and the thread's own total, for its query in the softmax,
    /// and its sums in the second product.
    fn add_keys(&self, key_block: &Index, state: &[Value], loaded: &[Value]) -> Vec<Value> {
        let (e, b, keys) = (self.e, self.e.b, self.schedule.keys());
        let [old_maximum, old_total, sums] = [0, 1, 2].map(|at| Term::new(b, state[at]));
        let (key_vectors, values) = loaded.split_at(self.steps().count());
        let (key, wide) = (key_block * keys + &self.key, |&vector: &Value| sums.with(vector).to(Element::F32));
        self.block.preload_terms(&self.rank, &key);

        let product = |row: i64| {
            let query = |step: Index| self.read(self.queries, step + row * self.depth);
            let pairs = self.steps().map(query).zip(key_vectors.iter().map(wide));
            total([pairs.fold(sums.constant(0.0), |sum, (query, key)| query.mul_add(key, sum))])
        };
        let mut products: Vec<Term> = (0..self.schedule.rows).map(product).collect();
        products.resize(LANES as usize, old_total.constant(0.0));
        e.store(self.partials, &(&self.id * LANES + Index::lane(LANES)), Term::from_lanes(&products).value, &[]);
        b.barrier();

        let quarter = |rank: i64| self.read(self.partials, (&self.key * KEY_THREADS + rank) * LANES + &self.rank);
        let score = sums.with(self.block.score(&self.rank, &key, &[total((0..KEY_THREADS).map(quarter)).value], false));
        e.store(self.scores, &self.slot(&self.rank, &self.key), score.value, &[]);
        b.barrier();

        let maximum = old_maximum.at_least(largest(self.whole_row(self.scores, &self.rank)));
        let [rescale, weight] = [old_maximum, score].map(|x| x.with(b.math(Math::Exp, (x - maximum).value)));
        e.store(self.weights, &self.slot(&self.rank, &self.key), weight.value, &[]);
        e.store(self.weights, &self.slot(&self.rank, &keys.into()), rescale.value, &[(self.key.clone(), 1)]);
        b.barrier();

        let first = &self.slice * self.slice_keys() + Index::lane(LANES);
        let weights = (0..self.slice_keys()).step_by(LANES as usize);
        let weights = weights.flat_map(|at| self.read(self.weights, self.slot(&self.row, &(&first + at))).lanes());
        let rescaled = sums * self.read(self.weights, self.slot(&self.row, &keys.into()));
        let sums =
            values.iter().map(wide).zip(weights).fold(rescaled, |sums, (value, weight)| value.mul_add(weight, sums));
        vec![maximum.value, old_total.mul_add(rescale, weight).value, sums.value]
    }
}
