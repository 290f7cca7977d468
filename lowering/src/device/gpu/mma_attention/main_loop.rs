//! One thread's part in attention on matrix units. A block of keys takes two barriers, which only the tiles need:
//!
//! ```text
//! load the next block;  scores = queries × keys;  weights = exp(scores − reference);  sums += weights × values
//! barrier;  store the next block;  barrier
//! ```
//!
//! The reference follows the running maximum only once that has outgrown it by much, as in FlashAttention-4, so the sums
//! seldom need rescaling. A gradient has no softmax: its weights come straight from the products and the terms.

use tensorc_dialects::device::{Device, Role};
use tensorc_dialects::{Element, Math, Value};

use super::MmaAttention;
use super::squares::{SIDE, Square, Squares};
use super::staging::{Share, Staging, larger};
use crate::device::element::Elements;
use crate::device::gpu::M;
use crate::device::gpu::query_block::{Pass, QueryBlock, native_exp, total};
use crate::device::gpu::subgroup_all_reduce::reduce;
use crate::index::Index;
use crate::maths::Term;

/// How far a score may be above the reference. Its weight is then at most 2,981, which an f16 holds.
const HEADROOM: f64 = 8.0;
/// A weight times its value's unit is counted in a unit of the query's. That is set so that the largest has the first of
/// these sizes, and again when one outgrows the second.
const SCALED_WEIGHTS: [f64; 2] = [128.0, 32768.0];

/// What a thread knows of one query so far.
#[derive(Clone, Copy)]
struct Running<'a> {
    /// The largest score, and the one that all weights are relative to.
    maximum: Term<'a>,
    reference: Term<'a>,
    /// The sum of the weights of this thread's keys.
    total: Term<'a>,
    /// If the weights are scaled, what the sums are counted in.
    unit: Term<'a>,
}

/// A subgroup's rows of a matrix: for each column of squares, those down it.
type Strip = Vec<Vec<Square>>;

/// What one iteration hands to the next.
struct State<'a> {
    rows: Vec<Running<'a>>,
    sums: Strip,
}

impl State<'_> {
    fn flatten(self) -> Vec<Value> {
        let rows = self.rows.iter().flat_map(|it| [it.maximum, it.reference, it.total, it.unit]);
        rows.map(|term| term.value).chain(self.sums.into_iter().flatten().flatten()).collect()
    }
}

/// The left factor of a first product, and the unit of each of the thread's rows.
struct Queries<'a> {
    squares: Strip,
    units: Vec<Option<Term<'a>>>,
}

pub struct MmaThread<'a> {
    pub e: &'a Elements<'a>,
    pub schedule: &'a MmaAttention,
    pub block: &'a QueryBlock<'a>,
    pub staging: Staging<'a>,
    pub squares: Squares<'a>,
}

/// The first column of each square.
fn starts(length: i64) -> impl Iterator<Item = i64> {
    (0..length).step_by(SIDE as usize)
}

fn native_max<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    x.with(x.b.device(&Device::NativeMax, &[x.value, y.value], &[x.value.ty()]).result())
}

impl<'a> MmaThread<'a> {
    pub fn attend(&self) {
        let (b, staging, rows) = (self.e.b, &self.staging, self.squares.rows());
        let queries: Vec<Queries> = (0..self.block.attention.firsts.len()).map(|at| self.queries(at)).collect();
        // The reference starts finite, so that a query whose keys are all masked gets weights of zero, not NaN.
        let [least, total, unit] =
            [f32::MIN, 0.0, f32::MIN_POSITIVE].map(|it| Term::new(b, b.float(Element::F32, it.into())));
        let running = Running { maximum: least, reference: least, total, unit };
        let start = State { rows: vec![running; rows.len()], sums: self.zeros(self.schedule.columns) }.flatten();
        let references = |carried: &[Value]| self.restore(carried).rows.iter().map(|it| it.reference.value).collect();
        let carried = self.block.over_keys(self.squares.scratch, &start, references, |pass, carried| {
            staging.store(&staging.shares(staging.load(&pass.key_block(&Index::default()))));
            b.barrier();
            pass.for_each(carried, |step, carried| self.add_keys(pass, step, &queries, self.restore(carried)).flatten())
        });

        let state = self.restore(&carried);
        let ends: Vec<Running> = state.rows.into_iter().map(|running| self.ended(running)).collect();
        for (first, squares) in starts(self.schedule.columns).zip(&state.sums) {
            let sums = squares.iter().flat_map(|square| self.squares.read(square));
            for ((sums, row), end) in sums.zip(&rows).zip(&ends) {
                let columns = self.squares.columns(first);
                self.block.finish(row.clone(), columns, (sums * end.unit).value, end.maximum.value, end.total.value);
            }
        }
    }

    /// A row's whole total, and the factor of its sums as their unit. Those of a part are relative to its maximum.
    fn ended(&self, Running { maximum, reference, total, unit }: Running<'a>) -> Running<'a> {
        let (attention, one) = (self.block.attention, unit.constant(1.0));
        let rescale = attention.parts.map_or(one, |_| self.exp(reference - maximum));
        let total = if attention.weights.is_some() { total } else { self.squares.over_row(total, |x, y| x + y) };
        let unit = if self.scales_weights() { unit * rescale } else { rescale };
        Running { maximum, reference, total: total * rescale, unit }
    }

    /// Whether the weights are f16, and may be of any size.
    fn scales_weights(&self) -> bool {
        self.schedule.scales || (self.is_rounded() && self.block.attention.weights.is_some())
    }

    fn is_rounded(&self) -> bool {
        self.schedule.mma.operand == Element::F16
    }

    fn exp(&self, x: Term<'a>) -> Term<'a> {
        if self.is_rounded() { native_exp(x) } else { x.with(self.e.b.math(Math::Exp, x.value)) }
    }

    fn zeros(&self, columns: i64) -> Strip {
        let column = vec![self.squares.zero(Role::Sum); self.squares.rows().len() / self.squares.height()];
        vec![column; (columns / SIDE) as usize]
    }

    fn restore(&self, carried: &[Value]) -> State<'a> {
        let count = self.squares.rows().len();
        let (rows, sums) = carried.split_at(4 * count);
        let running = |row: &[Value; 4]| {
            let [maximum, reference, total, unit] = row.map(|value| Term::new(self.e.b, value));
            Running { maximum, reference, total, unit }
        };
        let squares: Vec<Square> = sums.chunks((SIDE / self.schedule.mma.m).pow(2) as usize).map(Vec::from).collect();
        let sums = squares.chunks(count / self.squares.height()).map(Vec::from).collect();
        State { rows: rows.as_chunks().0.iter().map(running).collect(), sums }
    }

    /// The strip that has these vectors in each of the thread's rows.
    fn strip(&self, rows: &[Vec<Term<'a>>], square: impl Fn(&[Term<'a>]) -> Square) -> Strip {
        let column = |at: usize| Vec::from_iter(rows.iter().map(|vectors| vectors[at]));
        (0..rows[0].len()).map(|at| column(at).chunks(self.squares.height()).map(&square).collect()).collect()
    }

    fn queries(&self, product: usize) -> Queries<'a> {
        let first = &self.block.attention.firsts[product];
        let of_row = |row: Index| {
            let load = |step: Index| {
                let index = [&row + self.block.tile.start(M), step.clone()];
                self.block.padded(first.lhs.0, index, &[(step, first.size(&first.k))])
            };
            let vectors =
                starts(self.staging.lengths[product]).map(|start| load(self.squares.columns(start))).collect();
            let Share { vectors, unit } = self.staging.narrow(vectors, |own| self.squares.over_row(own, larger));
            (vectors, unit)
        };
        let (rows, units): (Vec<_>, _) = self.squares.rows().into_iter().map(of_row).unzip();
        Queries { squares: self.strip(&rows, |vectors| self.squares.write(Role::Lhs, vectors)), units }
    }

    /// Adds a strip times a tile, or times its transpose, to sums.
    fn multiply_add(&self, lhs: &Strip, tile: usize, transposed: bool, mut sums: Strip) -> Strip {
        let tile = self.staging.tiles[tile];
        for (step, lhs) in (0..).step_by(SIDE as usize).zip(lhs) {
            for (column, sums) in (0..).step_by(SIDE as usize).zip(&mut sums) {
                let start = if transposed { tile.offset(column, step) } else { tile.offset(step, column) };
                let rhs = self.squares.load(tile, Role::Rhs, &start, transposed);
                sums.iter_mut().zip(lhs).for_each(|(sum, lhs)| *sum = self.squares.multiply_add(lhs, &rhs, sum));
            }
        }
        sums
    }

    /// The thread's vectors of keys in a block.
    fn keys(&self) -> Vec<Index> {
        starts(self.schedule.keys).map(|first| self.squares.columns(first)).collect()
    }

    /// For each of the thread's vectors of keys, its products with each of the thread's rows.
    fn products(&self, (product, queries): (usize, &Queries<'a>)) -> Vec<Vec<Term<'a>>> {
        let strip = self.multiply_add(&queries.squares, product, true, self.zeros(self.schedule.keys));
        let of_column = |(squares, keys): (&Vec<Square>, Index)| {
            let (rows, units) =
                (squares.iter().flat_map(|it| self.squares.scores(it)), self.staging.units(product, &keys));
            let restored = |(row, unit): (Term<'a>, &Option<Term>)| units.zip(*unit).map_or(row, |(x, y)| row * x * y);
            rows.zip(&queries.units).map(restored).collect()
        };
        strip.iter().zip(self.keys()).map(of_column).collect()
    }

    /// One block of keys, which is in workgroup memory already.
    fn add_keys(&self, pass: &Pass, step: Index, queries: &[Queries<'a>], state: State<'a>) -> State<'a> {
        let (b, staging, rows) = (self.e.b, &self.staging, self.squares.rows());
        let first_key = pass.key_block(&step) * self.schedule.keys;
        let keys: Vec<Index> = self.keys().into_iter().map(|keys| keys + &first_key).collect();
        rows.iter().for_each(|row| keys.iter().for_each(|keys| self.block.preload_terms(row, keys)));
        let next = staging.load(&pass.key_block(&(step + 1)));

        let products: Vec<_> = queries.iter().enumerate().map(|it| self.products(it)).collect();
        let value_units: Vec<Term> =
            self.keys().iter().filter_map(|keys| staging.units(staging.values(), keys)).collect();
        let (mut running, mut weights, mut rescales) = (state.rows, Vec::new(), Vec::new());
        for (at, (row, running)) in rows.iter().zip(&mut running).enumerate() {
            let score = |(column, keys): (usize, &Index)| {
                let products: Vec<Value> = products.iter().map(|product| product[column][at].value).collect();
                Term::new(b, self.block.score(row, keys, &products, self.is_rounded()))
            };
            let mut vectors: Vec<Term> = keys.iter().enumerate().map(score).collect();
            let mut rescale = running.unit.constant(1.0);
            if self.block.attention.weights.is_none() {
                rescale = self.softmax(&mut vectors, running);
            }
            if self.scales_weights() {
                vectors.iter_mut().zip(&value_units).for_each(|(weights, &units)| *weights = *weights * units);
                rescale = self.scale(&mut vectors, &mut running.unit, rescale);
            }
            weights.push(vectors);
            rescales.push(rescale);
        }
        let weights = self.strip(&weights, |vectors| self.squares.weights(vectors));
        let sums = self.multiply_add(&weights, staging.values(), false, self.rescaled(state.sums, &rescales));

        let next = staging.shares(next);
        b.barrier();
        staging.store(&next);
        b.barrier();
        State { rows: running, sums }
    }

    /// The largest number in the vectors of all threads of a row. With a NaN among them it is any of them.
    fn row_maximum(&self, vectors: impl Iterator<Item = Term<'a>>) -> Term<'a> {
        let by_lane = vectors.reduce(native_max).expect("there is a vector");
        self.squares.over_row(by_lane.lanes().into_iter().reduce(native_max).expect("it has lanes"), native_max)
    }

    /// Turns a row's scores into weights. Gives the factor for its sums so far.
    fn softmax(&self, scores: &mut [Term<'a>], running: &mut Running<'a>) -> Term<'a> {
        let maximum = running.maximum.at_least(self.row_maximum(scores.iter().copied()));
        let outgrows = (maximum - running.reference).gt(HEADROOM);
        let rescale = self.exp(running.reference - maximum).unless(!outgrows, 1.0);
        let reference = running.reference.unless(outgrows, maximum);
        scores.iter_mut().for_each(|score| *score = self.exp(*score - reference));
        let total = running.total.mul_add(rescale, total(scores.iter().copied()));
        *running = Running { maximum, reference, total, unit: running.unit };
        rescale
    }

    /// Brings a row's weights into the range of f16. The unit takes up the factor for the sums so far, unless it changes.
    fn scale(&self, weights: &mut [Term<'a>], unit: &mut Term<'a>, rescale: Term<'a>) -> Term<'a> {
        let (peak, old) = (self.row_maximum(weights.iter().map(|it| it.abs())), *unit * rescale);
        let least = f64::from(f32::MIN_POSITIVE);
        let changes = peak.gt(old * SCALED_WEIGHTS[1]) | old.lt(least);
        *unit = old.unless(changes, (peak / SCALED_WEIGHTS[0]).at_least(least));
        let inverse = 1.0 / *unit;
        weights.iter_mut().for_each(|weight| *weight = *weight * inverse);
        (old * inverse).unless(!changes, 1.0)
    }

    fn rescaled(&self, sums: Strip, factors: &[Term<'a>]) -> Strip {
        let b = self.e.b;
        let rescale = || -> Strip {
            let by_square = || factors.chunks(self.squares.height());
            let column =
                |it: &Vec<Square>| it.iter().zip(by_square()).map(|(x, y)| self.squares.scaled(x, y)).collect();
            sums.iter().map(column).collect()
        };
        let changes = factors.iter().map(|factor| factor.ne(1.0)).reduce(|x, y| x | y).expect("there are rows");
        if changes.value.as_number().is_some() {
            return sums;
        } else if self.squares.is_in_registers() {
            // A branch would save the multiplications, but let a driver move the next block's loads down past it.
            return rescale();
        }
        let is_wanted = changes.with(reduce(b, "or", changes.to(Element::I32).value)).ne(0);
        let mut fragments =
            b.branch(is_wanted.value, || rescale().concat().concat(), || sums.concat().concat()).into_iter();
        let square = |old: &Square| fragments.by_ref().take(old.len()).collect();
        let squares: Vec<Square> = sums.iter().flatten().map(square).collect();
        squares.chunks(sums[0].len()).map(Vec::from).collect()
    }
}
