//! Fused attention: a task takes a block of queries through both products, and keeps their scores in its scratch.
//!
//! Whole rows of scores fit a core's cache, so unlike flash attention's the softmax need not be online. A task has three
//! phases: the scores of all keys, their exponentials in place, and the product with the values, which is then normalised.
//! Where the queries have spans, it takes only the panels of keys that those reach.

use tensorc_dialects::{Arith, Cpu, Element, FloatPredicate, IntPredicate, Math, Value};

use super::blocking::{l2_share, most_vectors};
use super::vectorize_reduction::horizontal_reduce;
use super::{CACHE_LINE_BYTES, LANE_BYTES, native_lanes, task_id};
use crate::device::attention::Attention;
use crate::device::element::Elements;
use crate::device::reach::Reach;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, largest_divisor};
use crate::linalg::attention::spans::{HIDDEN_SCORE, UNDERFLOW};
use crate::linalg::contraction::Contraction;

/// The rows of a register tile: the most that fit the registers at its full width.
const ROWS: i64 = 6;
/// The most tiles down a task. More would reuse the keys and values little better, and leave too few tasks.
const MOST_TASK_TILES: i64 = 8;
/// The micro-kernel's unrolling, and the registers that the softmax reduces into, to hide latency.
const UNROLLING: i64 = 2;

pub struct FusedAttention {
    /// The register tile, as for a contraction, and the tiles down one task.
    pub rows: i64,
    pub vectors: i64,
    pub lanes: i64,
    pub task_tiles: i64,
}

/// The steps of a loop that are needed: from an `index` that is a multiple of any unit, or else from 0, up to a reach.
#[derive(Clone, Copy, Default)]
struct Steps {
    first: Option<Value>,
    end: Reach,
}

impl Steps {
    /// A loop over those of `count` units that hold them.
    fn for_each(
        self,
        e: &Elements,
        [count, unit]: [i64; 2],
        carried: &[Value],
        body: impl FnOnce(Index, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let (b, reach) = (e.b, e.in_units(self.end, &Index::default(), unit));
        let Some((first, end)) = self.first.zip(reach.0) else { return e.for_each_within(count, reach, carried, body) };
        let (first, end) =
            (b.apply(Arith::DivUi, &[first, b.index(unit)]), b.apply(Arith::MinUi, &[end, b.index(count)]));
        b.for_range(first, b.apply(Arith::MaxUi, &[first, end]), 1, carried, |at, carried| {
            body(e.variable(at, count), carried)
        })
    }
}

impl FusedAttention {
    /// A task has as many tiles as the cache holds the scores of, evened out over the queries.
    pub fn choose(second: &Contraction, cpu: &Cpu) -> Self {
        let [_, queries, _, keys] = second.dimensions();
        let (tiles, fitting) = (ceil_div(queries, ROWS), l2_share(cpu) / (LANE_BYTES * ROWS * keys));
        let task_tiles = ceil_div(tiles, ceil_div(tiles, fitting.clamp(1, MOST_TASK_TILES)));
        Self { rows: ROWS, vectors: most_vectors(cpu), lanes: native_lanes(cpu), task_tiles }
    }

    /// The keys that one register tile scores.
    fn panel(&self) -> i64 {
        self.vectors * self.lanes
    }

    /// The micro-kernel: a register tile's sums, row by row. The closures take a row or a vector, and a step.
    fn micro_kernel(
        &self,
        e: &Elements,
        vectors: i64,
        (steps, needed): (i64, Steps),
        left: impl Fn(i64, &Index) -> Value,
        right: impl Fn(i64, &Index) -> Value,
    ) -> Vec<Value> {
        let zero = e.b.spread(e.b.int(Element::F32, 0), self.lanes);
        let unrolled = largest_divisor(steps, UNROLLING);
        needed.for_each(e, [steps / unrolled, unrolled], &vec![zero; (self.rows * vectors) as usize], |outer, sums| {
            (0..unrolled).fold(sums.to_vec(), |sums, offset| {
                let step = &outer * unrolled + offset;
                let row: Vec<Value> = (0..vectors).map(|vector| right(vector, &step)).collect();
                (0..)
                    .zip(sums)
                    .map(|(number, sum)| e.b.fma(left(number / vectors, &step), row[(number % vectors) as usize], sum))
                    .collect()
            })
        })
    }

    /// Turns a row of scores into weights that are not yet normalised, and gives their total and the largest score.
    fn exponentiate(&self, e: &Elements, scores: Value, start: &Index, length: i64, needed: Steps) -> [Value; 2] {
        let (b, lanes) = (e.b, UNROLLING * self.lanes);
        let fold = |initial: f64, combine: &dyn Fn(Value, Value) -> Value, term: &dyn Fn(Index) -> Value| {
            let step = |vector: Index, total: &[Value]| {
                vec![combine(total[0], term(vector * lanes + Index::lane(lanes) + start))]
            };
            let partial =
                needed.for_each(e, [length / lanes, lanes], &[b.spread(b.float(Element::F32, initial), lanes)], step);
            horizontal_reduce(e, partial, lanes, &|x, y| vec![combine(x[0], y[0])])[0]
        };
        // The least finite float gives a row that is all masked a total of zero, not NaN.
        let largest = fold(f64::from(f32::MIN), &|x, y| b.max(x, y), &|at| e.load_mutable(scores, &at));
        let total = fold(0.0, &|x, y| b.add(x, y), &|at| {
            let weight = b.math(Math::Exp, b.sub(e.load_mutable(scores, &at), largest));
            e.store(scores, &at, weight, &[]);
            weight
        });
        [total, largest]
    }
}

impl Schedule for FusedAttention {
    fn emit(&self, e: &Elements) -> Launch {
        let attention = e.work.attention.as_ref().expect("the schedule is for attention");
        let [batches, queries, _, keys] = attention.second.dimensions();
        let blocks = ceil_div(ceil_div(queries, self.rows), self.task_tiles);
        let [batch, block] = task_id(e, batches * blocks).unflatten([batches, blocks]);
        let (rows, padded) = (self.task_tiles * self.rows, ceil_div(keys, self.panel()) * self.panel());
        // One more cache line between rows keeps them from falling into the same cache sets.
        let stride = padded + CACHE_LINE_BYTES / LANE_BYTES;
        let [scores, totals] = [rows * stride, rows].map(|count| e.b.shared(count, Element::F32));
        let task = Task { schedule: self, e, attention, batch, block, padded, stride, scores, totals };

        let mut needed = Steps { first: None, end: e.reach(&attention.second.k) };
        match attention.spans {
            Some(spans) => needed = task.weigh_spans(spans, needed.end),
            None => task.weigh(needed, &|_| {}),
        }
        task.sum_values(needed);
        Launch { groups: batches * blocks, threads: 1 }
    }
}

/// One block of queries, of one batch.
struct Task<'a, 'e> {
    schedule: &'a FusedAttention,
    e: &'a Elements<'e>,
    attention: &'a Attention,
    batch: Index,
    block: Index,
    /// The keys, rounded up to whole panels.
    padded: i64,
    /// The distance between rows of `scores`.
    stride: i64,
    /// Scratch for each query's scores, which become its weights, and for their total.
    scores: Value,
    totals: Value,
}

impl Task<'_, '_> {
    /// The body gets a tile's first row among the queries, and in the task's scratch.
    fn each_tile(&self, body: impl Fn(Index, Index)) {
        let (e, second, &FusedAttention { rows, task_tiles, .. }) = (self.e, &self.attention.second, self.schedule);
        let (tiles, reach) = (ceil_div(second.size(&second.m), rows), e.in_units(e.reach(&second.m), &0.into(), rows));
        e.b.when(e.is_needed(&second.batch, &self.batch, 1), || {
            e.for_block_within(&self.block, task_tiles, tiles, reach, |tile, down| body(tile * rows, down * rows))
        })
    }

    fn each(&self, count: i64, body: impl Fn(Index)) {
        self.e.for_each(count, &[], |at, _| (body(at), Vec::new()).1);
    }

    /// The columns in one vector of a panel that has so many vectors.
    fn columns(&self, panel: &Index, vectors: i64, vector: i64) -> Index {
        (panel * vectors + vector) * self.schedule.lanes + Index::lane(self.schedule.lanes)
    }

    /// The scores, with minus infinity past the last key.
    fn score(&self, needed: Steps) {
        let Self { schedule, e, attention, batch, .. } = self;
        let (b, first, second, zero) = (e.b, &attention.firsts[0], &attention.second, Index::default());
        let ([_, queries, _, keys], vectors) = (second.dimensions(), schedule.vectors);
        needed.for_each(e, [self.padded / schedule.panel(), schedule.panel()], &[], |across, _| {
            self.each_tile(|first_query, first_row| {
                let key = |vector: i64| self.columns(&across, vectors, vector);
                // Rows past the end repeat the last, so that the inner loops need no tests.
                let query = |row: i64| e.clamped(&(&first_query + row), queries);
                let left = |row, step: &Index| e.operand(&first.lhs, &first.loops(batch, &query(row), &zero, step));
                let right =
                    |vector, step: &Index| e.operand(&first.rhs, &first.loops(batch, &zero, &key(vector), step));
                let sums = schedule.micro_kernel(e, vectors, (first.size(&first.k), Steps::default()), left, right);
                for (number, sum) in (0..).zip(sums) {
                    let (row, key) = (number / vectors, key(number % vectors));
                    e.give(first.generic.op.result(), sum);
                    let score = e.operand(&second.lhs, &second.loops(batch, &(&first_query + row), &zero, &key));
                    let score =
                        b.select(e.test(&[(key.clone(), keys)]), score, b.float(Element::F32, f64::NEG_INFINITY));
                    e.store(self.scores, &((&first_row + row) * self.stride + key), score, &[]);
                }
            });
            Vec::new()
        });
    }

    /// The weights and their totals. Every loop over the keys stays within the panels that have been scored.
    fn weigh(&self, needed: Steps, with_largest: &dyn Fn(Value)) {
        self.score(needed);
        self.each_tile(|_, first_row| {
            self.each(self.schedule.rows, |row| {
                let row = &first_row + &row;
                let [total, largest] =
                    self.schedule.exponentiate(self.e, self.scores, &(&row * self.stride), self.padded, needed);
                self.e.store(self.totals, &row, total, &[]);
                with_largest(largest);
            })
        })
    }

    /// Weighs the keys that the spans reach, and says which those were.
    ///
    /// A hidden key has a weight after all if a query has no much better one. A second pass then takes every key.
    fn weigh_spans(&self, spans: [Value; 2], keys: Reach) -> Steps {
        let (e, b, second, zero) = (self.e, self.e.b, &self.attention.second, Index::default());
        let (in_use, runs) = (keys.0.unwrap_or(b.index(second.size(&second.k))), b.shared(1, Element::I32));
        let set_runs = |value: i64| e.store(runs, &zero, b.int(Element::I32, value), &[]);
        let between = |edges: &[Value]| Steps {
            first: Some(edges[0]),
            end: Reach(Some(b.apply(Arith::MinUi, &[edges[1], in_use]))),
        };
        set_runs(1);
        between(&e.for_each(2, &self.spanned(spans), |pass, edges| {
            let does_run = b.cmpi(IntPredicate::Ne, e.load_mutable(runs, &zero), b.int(Element::I32, 0));
            let is_whole = b.and(does_run, e.is_last(&pass, 2));
            let edges = vec![b.select(is_whole, b.index(0), edges[0]), b.select(is_whole, in_use, edges[1])];
            set_runs(0);
            let least = b.float(Element::F32, HIDDEN_SCORE + UNDERFLOW);
            let ask_again = |largest| b.when(b.cmpf(FloatPredicate::Olt, largest, least), || set_runs(1));
            b.when(does_run, || self.weigh(between(&edges), &ask_again));
            edges
        }))
    }

    /// The first key, rounded down to a panel, and the end of the keys that the spans of the task's queries reach.
    fn spanned(&self, spans: [Value; 2]) -> Vec<Value> {
        let (e, b, sizes) = (self.e, self.e.b, self.attention.sizes);
        let (rows, reach) = (self.schedule.task_tiles * self.schedule.rows, e.reach(&self.attention.second.m));
        let ([none, all], first_row) = ([0, sizes.keys].map(|it| b.int(Element::I32, it)), &self.block * rows);
        let edges = e.for_each_within(rows, e.in_units(reach, &first_row, 1), &[all, none], |row, edges| {
            let query = [self.batch.clone(), e.clamped(&(row + &first_row), sizes.queries)];
            vec![b.min(edges[0], e.element(spans[0], &query)), b.max(edges[1], e.element(spans[1], &query))]
        });
        let [first, end] = [0, 1].map(|side| b.convert(b.min(b.max(edges[side], none), all), Element::Index));
        vec![b.sub(first, b.apply(Arith::RemUi, &[first, b.index(self.schedule.panel())])), end]
    }

    /// The weighted sums of the values, and the epilogue.
    fn sum_values(&self, weighed: Steps) {
        let Self { schedule, e, attention, batch, .. } = self;
        let (second, zero) = (&attention.second, Index::default());
        let [_, queries, width, keys] = second.dimensions();
        let vectors = schedule.vectors.min(ceil_div(width, schedule.lanes));
        self.each(ceil_div(width, vectors * schedule.lanes), |across| {
            self.each_tile(|first_query, first_row| {
                let column = |vector: i64| self.columns(&across, vectors, vector);
                let left =
                    |row: i64, key: &Index| e.load_mutable(self.scores, &((&first_row + row) * self.stride + key));
                let right =
                    |vector, key: &Index| e.operand(&second.rhs, &second.loops(batch, &zero, &column(vector), key));
                for (number, sum) in (0..).zip(schedule.micro_kernel(e, vectors, (keys, weighed), left, right)) {
                    let (row, column) = (&first_query + number / vectors, column(number % vectors));
                    attention.normalize(e, sum, e.load_mutable(self.totals, &(&first_row + number / vectors)));
                    let loops = second.loops(batch, &row, &column, &zero);
                    e.write(&e.work.outputs, &loops, &[(row, queries), (column, width)]);
                }
            });
        });
    }
}
