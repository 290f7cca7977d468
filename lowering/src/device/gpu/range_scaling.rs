//! Multiplies f32 or bf16 on matrix units that take f16, with f32's range and TF32's error.
//!
//! f16 has TF32's eleven digits, and lacks only its range. So each *line* of a workgroup's tile, which is a row of the
//! left operand or a column of the right one, is multiplied by a power of two on its way to workgroup memory, and the
//! epilogue divides the two factors out again. It all happens in the kernel, so no tensor is read twice or stored narrow.
//! The exception is weights, which [are scaled at load](crate::linalg::prescale_weights), and need only the last step.
//!
//! | step | what it does | how often |
//! |---|---|---|
//! | Guess | Takes the factors from a sample of the operands | Always |
//! | Review | Finds each line's true peak, from what the main loop has seen | Always |
//! | Repeat | Runs the main loop again with the right factors | If a line overflowed, or lay so low that some of it underflowed |
//! | Recompute | Takes a sum again in f32 | If what fell below f16's range may amount to TF32's error in it |

use std::collections::HashMap;

use tensorc_dialects::{Arith, Element, Value};

use super::grid::ResultTile;
use super::subgroup_all_reduce::{builtin, reduce};
use super::tile_loader::TileLoader;
use super::{LANES, M, N};
use crate::bits::{F32_BIAS, F32_FRACTION_BITS};
use crate::device::element::Elements;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::contraction::Contraction;
use crate::linalg::prescale_weights::Table;
use crate::maths::Term;
use crate::scale_factors::{F16_MAX, FIELDS, Field, Magnitudes, line_factor, reciprocal};

/// A line's guessed size is scaled to 2⁶, which leaves room for a peak a thousand times as large.
const GUESSED_EXPONENT: i64 = 6;
/// A scaled peak from here on leaves its line 14 binades at full precision, and 10 more of subnormal numbers.
const LEAST_PEAK: f64 = 1.0;
const MOST_SUBGROUPS: i64 = 8;

pub type Factors = [HashMap<Index, Value>; 2];

/// The fields of the lines that meet in one vector of results.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    inverse: Term<'a>,
    peak: Term<'a>,
    loss: Term<'a>,
}

/// One thread's part in scaling its workgroup's tile.
pub struct RangeScaling<'a> {
    e: &'a Elements<'a>,
    contraction: &'a Contraction,
    tile: &'a ResultTile,
    loaders: [&'a TileLoader<'a>; 2],
    id: &'a Index,
    threads: i64,
    /// The fields of all lines, and then a word for each subgroup: whether it wants the main loop repeated.
    fields: Value,
}

impl<'a> RangeScaling<'a> {
    pub fn new(
        e: &'a Elements<'a>,
        contraction: &'a Contraction,
        tile: &'a ResultTile,
        loaders: [&'a TileLoader<'a>; 2],
        id: &'a Index,
        threads: i64,
    ) -> Self {
        let fields = e.b.shared(field_words(tile) + MOST_SUBGROUPS, Element::F32);
        Self { e, contraction, tile, loaders, id, threads, fields }
    }

    fn term(&self, value: Value) -> Term<'a> {
        Term::new(self.e.b, value)
    }

    fn slot(&self, field: Field, axis: usize, line: &Index) -> Index {
        let [rows, columns] = self.tile.shape;
        line + (field as i64 * (rows + columns) + axis as i64 * rows)
    }

    fn get(&self, field: Field, axis: usize, line: &Index) -> Term<'a> {
        self.term(self.e.load_mutable(self.fields, &self.slot(field, axis, line)))
    }

    /// Sets a field of one of [`own_lines`](Self::own_lines).
    fn set(&self, field: Field, axis: usize, line: &Index, value: Term) {
        let is_line = [(line.clone(), self.tile.shape[axis])];
        self.e.store(self.fields, &self.slot(field, axis, line), value.value, &is_line);
    }

    /// The lines along an axis whose fields this thread writes. Some may be past the tile's end.
    fn own_lines(&self, axis: usize) -> impl Iterator<Item = (usize, Index)> {
        (0..ceil_div(self.tile.shape[axis], self.threads)).map(move |turn| (axis, self.id + turn * self.threads))
    }

    /// Copies the fields of an operand that is scaled already. A line past its end counts as all zeros.
    fn look_up(&self, axis: usize, table: Table) {
        let (e, words) = (self.e, self.e.buffers[table.words.position()]);
        for ((_, line), field) in self.own_lines(axis).flat_map(|line| FIELDS.map(|field| (line.clone(), field))) {
            let in_table = &line + self.tile.start(axis);
            let found = self.term(e.load(words, &table.field(&self.tile.batch, field, &in_table)));
            let is_inside = self.term(e.test(&[(in_table, table.lines)]));
            self.set(field, axis, &line, found.constant(0).unless(is_inside, found).bitcast(Element::F32));
        }
    }

    /// Sets every factor from a sample of its line. A small sample may be chance, so the line is taken to be as large as
    /// is usual in the subgroup, but never so large that the sample itself would fall below the least peak.
    pub fn guess(&self) {
        /// Where a sum over a subgroup counts the samples that are not zero, above their exponents.
        const COUNT_BIT: i64 = 16;
        let b = self.e.b;
        [M, N].into_iter().for_each(|axis| self.loaders[axis].table.into_iter().for_each(|it| self.look_up(axis, it)));
        for (axis, line) in scaled_axes(self.loaders).flat_map(|axis| self.own_lines(axis)) {
            let sample = self.loaders[axis].sample(&line.remainder(self.tile.shape[axis]));
            let exponents = sample.into_iter().map(|it| (self.term(it).bits() << 1) >> (F32_FRACTION_BITS + 1));
            let own = exponents.reduce(|x, y| x.binary(Arith::MaxUi, y)).expect("a sample is not empty");
            let total = self.term(reduce(b, "add", (own + (1 << COUNT_BIT)).unless(own.eq(0), 0).value));
            let usual = (total & ((1 << COUNT_BIT) - 1)) / (total >> COUNT_BIT).binary(Arith::MaxUi, 1);
            let bounded = usual.binary(Arith::MaxUi, own).binary(Arith::MinUi, own + GUESSED_EXPONENT);
            let size = bounded.unless(own.eq(0), usual).unless(total.eq(0), F32_BIAS);
            self.set(Field::Factor, axis, &line, line_factor(size, GUESSED_EXPONENT));
        }
        b.barrier();
    }

    /// The factors of the lines that this thread copies from, for each operand.
    pub fn factors(&self) -> Factors {
        let of = |axis: usize, (lines, _): (Index, Index)| (lines.clone(), self.get(Field::Factor, axis, &lines).value);
        let mut factors = Factors::default();
        for axis in scaled_axes(self.loaders) {
            factors[axis].extend(self.loaders[axis].lines().into_iter().map(|it| of(axis, it)));
        }
        factors
    }

    /// What the main loop carries for [`observe`](Self::observe). For each operand, it is the least magnitude but zero,
    /// and then the peak of each of the thread's lines. All are bits with the sign shifted out, which order as magnitudes do.
    pub fn nothing_seen(&self) -> Vec<Value> {
        let b = self.e.b;
        let of = |loader: &TileLoader| {
            let peaks = loader.lines().into_iter().map(|(line, _)| b.spread(b.int(Element::I32, 0), line.lanes()));
            [b.int(Element::I32, -1)].into_iter().chain(peaks).collect::<Vec<_>>()
        };
        scaled_axes(self.loaders).flat_map(|axis| of(self.loaders[axis])).collect()
    }

    /// Adds one k-tile to what has been seen.
    pub fn observe(&self, mut loaded: &[Value], mut seen: &mut [Value]) {
        let b = self.e.b;
        for loader in self.loaders {
            let own = loaded.split_off(..loader.pieces().count()).expect("each piece is loaded");
            if loader.table.is_some() {
                continue;
            }
            let lines = loader.lines();
            let (least, peaks) =
                seen.split_off_mut(..=lines.len()).and_then(<[_]>::split_first_mut).expect("it is carried");
            for (piece, &value) in loader.pieces().zip(own) {
                let magnitude = self.term(value).bits() << 1;
                let peak = &mut peaks[lines.iter().position(|(line, _)| *line == piece.across).expect("it is listed")];
                let parts = if peak.count() > 1 { vec![magnitude] } else { magnitude.lanes() };
                *peak = parts.iter().fold(*peak, |peak, part| b.apply(Arith::MaxUi, &[peak, part.value]));
                // Zero wraps round to the greatest number.
                *least =
                    (magnitude - 1).lanes().iter().fold(*least, |least, it| b.apply(Arith::MinUi, &[least, it.value]));
            }
        }
    }

    /// The words that [`review`](Self::review) needs.
    pub fn scratch_words(loaders: &[TileLoader; 2], tile_shape: [i64; 2]) -> i64 {
        scaled_axes(loaders.each_ref()).map(|axis| 2 * loaders[axis].sharers() * tile_shape[axis]).sum()
    }

    /// Gathers what the threads have seen of each line, and settles its fields. If any factor had to change, it gives 1,
    /// as an `index`, and else 0.
    pub fn review(&self, scratch: Value, mut seen: &[Value], subgroup: &Index) -> Value {
        let (e, b, shape) = (self.e, self.e.b, self.tile.shape);
        let slot = |axis: usize, is_peak: bool, sharer: &Index, line: &Index| {
            let before = scaled_axes(self.loaders).filter(|&other| other < axis);
            let start: i64 = before.map(|other| 2 * self.loaders[other].sharers() * shape[other]).sum();
            (sharer * 2 + i64::from(is_peak)) * shape[axis] + line + start
        };
        b.barrier();
        for axis in scaled_axes(self.loaders) {
            let mut next = || *seen.split_off_first().expect("it is carried");
            let least = next();
            for (line, sharer) in self.loaders[axis].lines() {
                e.store(scratch, &slot(axis, false, &sharer, &line), least, &[]);
                e.store(scratch, &slot(axis, true, &sharer, &line), next(), &[]);
            }
        }
        b.barrier();
        let changes = scaled_axes(self.loaders).flat_map(|axis| self.own_lines(axis)).map(|(axis, line)| {
            let gather = |is_peak: bool, combiner: Arith| {
                let part = |sharer: i64| e.load_mutable(scratch, &slot(axis, is_peak, &sharer.into(), &line));
                let parts = (0..self.loaders[axis].sharers()).map(part);
                self.term(parts.reduce(|x, y| b.apply(combiner, &[x, y])).expect("a line has a thread")) >> 1
            };
            let seen = || Magnitudes { least: gather(false, Arith::MinUi), peak: gather(true, Arith::MaxUi) };
            let settle = || vec![self.settle(axis, &line, seen())];
            b.branch(e.test(&[(line.clone(), shape[axis])]), settle, || vec![b.int(Element::Bool, 0)])[0]
        });
        let changes = changes.fold(b.int(Element::Bool, 0), |any, own| b.or(any, own));
        let vote = b.bitcast(reduce(b, "or", b.convert(changes, Element::I32)), Element::F32);
        let (votes, lane) = (field_words(self.tile), e.variable(builtin(b, "gpu.lane_id"), self.threads));
        e.store(self.fields, &(subgroup + votes), vote, &[(lane, 1)]);
        b.barrier();
        let vote = |of: i64| b.bitcast(e.load_mutable(self.fields, &(votes + of).into()), Element::I32);
        b.convert((0..=subgroup.range().1).map(vote).fold(b.int(Element::I32, 0), |x, y| b.or(x, y)), Element::Index)
    }

    /// Sets a line's fields, and says whether its factor has changed.
    fn settle(&self, axis: usize, line: &Index, seen: Magnitudes<'a>) -> Value {
        let (guess, best) = (self.get(Field::Factor, axis, line), seen.best_factor());
        let peak = seen.peak.bitcast(Element::F32) * guess;
        let changes = ((peak.lt(LEAST_PEAK) & seen.underflows(guess)) | peak.ge(F16_MAX)) & best.ne(guess);
        let (factor, steps) = (guess.unless(changes, best), self.contraction.size(&self.contraction.k));
        FIELDS.into_iter().for_each(|field| self.set(field, axis, line, seen.field(field, factor, steps)));
        changes.value
    }

    pub fn lines(&self, axis: usize, lines: &Index) -> Lines<'a> {
        let inverse = reciprocal(self.get(Field::Factor, axis, lines));
        Lines { inverse, peak: self.get(Field::Peak, axis, lines), loss: self.get(Field::Loss, axis, lines) }
    }

    /// A vector of sums at their true size, and whether they must be recomputed. A NaN stays, and is not recomputed.
    pub fn restore(&self, row: Lines<'a>, columns: Lines<'a>, sums: Value) -> (Value, Value) {
        let (sums, least_trusted) = (self.term(sums), row.loss.mul_add(columns.peak, columns.loss * row.peak));
        let overflows = row.loss.eq(f64::INFINITY) | columns.loss.eq(f64::INFINITY).any();
        ((sums * row.inverse * columns.inverse).value, (sums.abs().lt(least_trusted).any() | overflows).value)
    }

    /// Finishes the vectors of results whose bits are set in `doubtful`, one at a time, each by a whole subgroup.
    /// `place` gives the row and columns in the tile, for a thread and the number of one of its `vectors`.
    pub fn recompute(&self, doubtful: Value, vectors: i64, place: impl Fn(&Index, &Index) -> (Index, Index)) {
        let (e, b, length) = (self.e, self.e.b, self.contraction.size(&self.contraction.k));
        let (id, bits) = (self.term(e.integers(self.id)), i64::from(u32::BITS));
        assert!(vectors <= bits, "a thread has at most 128 sums");
        // A turn is a vector's number and its thread, counted from 1. It is 0 when none is left.
        let next_turn = |doubtful: Term| {
            let count = id.constant(bits) - doubtful.unary(Arith::LeadingZeros);
            reduce(b, "maxui", ((count - 1) * self.threads + id + 1).unless(doubtful.eq(0), 0).value)
        };
        let take_turn = |carried: &[Value]| {
            let turn = e.variable(b.convert((self.term(carried[1]) - 1).value, Element::Index), vectors * self.threads);
            let [number, owner] = turn.unflatten([vectors, self.threads]);
            let (row, columns) = place(&owner, &number);
            let [lane, size] = ["gpu.lane_id", "gpu.subgroup_size"].map(|name| builtin(b, name));
            let steps = b.apply(Arith::DivUi, &[b.sub(b.add(b.index(length - 1), size), lane), size]);
            let partial = b.for_range(b.index(0), steps, 1, &[b.spread(b.int(Element::F32, 0), LANES)], |step, sum| {
                let k = e.variable(b.add(b.mul(step, size), lane), length);
                vec![b.fma(self.loaders[M].element(&row, &k), self.loaders[N].element(&columns, &k), sum[0])]
            });
            let sums: Vec<_> = (0..LANES).map(|lane| reduce(b, "add", b.lane(partial[0], lane))).collect();
            let is_owner = id.eq(id.with(e.integers(&owner)));
            b.when(is_owner.value, || self.tile.epilogue(e, self.contraction, row, columns, b.from_lanes(&sums)));
            let done = id.constant(0).unless(is_owner, id.constant(1) << id.with(e.integers(&number)));
            let left = id.with(carried[0]) ^ done;
            Ok(vec![left.value, next_turn(left)])
        };
        let is_any_left = |carried: &[Value]| Ok(self.term(carried[1]).ne(0).value);
        b.while_loop(&[doubtful, next_turn(self.term(doubtful))], is_any_left, take_turn).expect("its types agree");
    }
}

/// The axes of the operands that the kernel itself scales.
fn scaled_axes(loaders: [&TileLoader; 2]) -> impl Iterator<Item = usize> {
    [M, N].into_iter().filter(move |&axis| loaders[axis].table.is_none())
}

fn field_words(tile: &ResultTile) -> i64 {
    FIELDS.len() as i64 * (tile.shape[M] + tile.shape[N])
}
