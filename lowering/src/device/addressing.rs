//! Turns symbolic indices into code, and into loads and stores that are always in bounds.
//!
//! A load makes itself safe: where its offset is not provably inside the buffer it is clamped or masked, and
//! gives some other element. So a schedule may read past an edge freely, and guards only its stores and sums.

use std::cell::{Cell, RefCell};

use tensorc_dialects::{Arith, Block, Builder, Element, Family, IntPredicate, Type, Value};

use super::gpu::LANES;
use crate::index::{Atom, Index};

/// Says that an index is in `0..size`.
pub type Bound = (Index, i64);

/// A buffer, an offset and a value.
type HeldStore = (Value, Index, Value);

fn fits_i32(index: &Index) -> bool {
    let (least, greatest) = index.range();
    least >= i64::from(i32::MIN) && greatest <= i64::from(i32::MAX)
}

/// If the lanes of an offset repeat each element of a shorter vector, as in upsampling: the one that each lane takes.
fn repeats(offset: &Index) -> Option<Vec<i64>> {
    let (lanes, first) = (offset.lanes(), offset.at_lane(0));
    let picks: Vec<i64> =
        (0..lanes).map(|lane| (offset.at_lane(lane) - &first).as_constant()).collect::<Option<_>>()?;
    let times = picks.iter().position(|&pick| pick != 0)? as i64;
    (times > 1 && lanes % times == 0 && picks.iter().copied().eq((0..lanes).map(|lane| lane / times))).then_some(picks)
}

/// The most streams that may be interleaved in memory, as a pixel's channels are, for shuffles to beat scalar accesses.
pub const MOST_INTERLEAVED: i64 = 4;

/// If an offset takes one of several interleaved streams: where the whole vectors that hold it start, and the place of each
/// lane among theirs.
fn interleaved(buffer: Value, offset: &Index) -> Option<(Vec<Index>, Vec<i64>)> {
    /// Narrower vectors and elements have no masked loads, on NEON or with AVX2.
    const LEAST_MASKED_LANES: i64 = 8;
    const LEAST_MASKED_BYTES: usize = 4;
    let stride = offset.lane_stride().filter(|stride| (2..=MOST_INTERLEAVED).contains(&stride.abs()))?;
    let (lanes, streams, count) = (offset.lanes(), stride.abs(), buffer.count());
    let lowest = if stride > 0 { 0 } else { lanes - 1 };
    let stream = offset.constant().rem_euclid(streams);
    let first = offset.at_lane(lowest) - stream;
    let places = (0..lanes).map(|lane| (lane - lowest) * stride + stream);
    let mut starts = Vec::from_iter((0..streams).map(|number| number * lanes));
    // The streams share their vectors, unless those could leave the buffer. Then the outer ones are moved inwards.
    if !first.is_within(count - lanes * streams + 1) {
        if offset.is_within(count) {
            starts.iter_mut().for_each(|start| *start = stream + (*start).min((lanes - 1) * (streams - 1)));
        } else if lanes < LEAST_MASKED_LANES || buffer.element().bytes() < LEAST_MASKED_BYTES {
            return None;
        }
    }
    let pick = |place: i64| {
        let holder = (0..).zip(&starts).find(|(_, start)| place < *start + lanes);
        holder.map(|(number, start)| number * lanes + place - start)
    };
    let picks = places.map(pick).collect::<Option<_>>()?;
    Some((starts.iter().map(|&start| &first + start).collect(), picks))
}

pub struct Addressing<'a> {
    pub b: &'a Builder,
    pub family: Family,
    /// The side of the square blocks in which the schedule transposes, or 1. A strided vector is then a column of such a
    /// block, whose rows are read as vectors and shared with the other columns.
    pub transposed_block: Cell<i64>,
    /// Whether a scalar is read as a lane of its aligned vector, where that is known, as its neighbours are wanted too.
    pub widens_loads: Cell<bool>,
    /// Whether an index was written that 32 bits may not hold.
    pub needs_wide_indices: Cell<bool>,
    variables: RefCell<Vec<Value>>,
    /// While [`interleaving_stores`](Self::interleaving_stores) runs: its block, and the stores that it holds back.
    held_stores: RefCell<Option<(Block, Vec<HeldStore>)>>,
}

impl<'a> Addressing<'a> {
    pub fn new(b: &'a Builder, family: Family) -> Self {
        let (widens_loads, needs_wide_indices, variables, held_stores) = Default::default();
        Self { b, family, transposed_block: 1.into(), widens_loads, needs_wide_indices, variables, held_stores }
    }

    /// The index that stands for a run-time `index` in `0..size`.
    pub fn variable(&self, value: Value, size: i64) -> Index {
        if let Some(constant) = value.as_number() {
            return constant.signed().into();
        }
        let mut variables = self.variables.borrow_mut();
        let id = variables.iter().rposition(|&known| known == value).unwrap_or_else(|| {
            variables.push(value);
            variables.len() - 1
        });
        Index::variable(id, size)
    }

    /// An index that is never negative and does not vary across lanes, kept below `size`.
    pub fn clamped(&self, index: &Index, size: i64) -> Index {
        if index.is_within(size) {
            index.clone()
        } else {
            self.variable(self.b.apply(Arith::MinUi, &[self.value(index), self.b.index(size - 1)]), size)
        }
    }

    /// A loop over `0..count`. One step needs no loop.
    pub fn for_each(
        &self,
        count: i64,
        carried: &[Value],
        body: impl FnOnce(Index, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        match count {
            ..=0 => carried.to_vec(),
            1 => body(Index::default(), carried),
            _ => self.b.for_range(self.b.index(0), self.b.index(count), 1, carried, |at, carried| {
                body(self.variable(at, count), carried)
            }),
        }
    }

    /// A loop over one block of `0..count`, where each block but the last has `length` steps.
    /// The body gets the position in the whole, and that in the block.
    pub fn for_block(&self, block: &Index, length: i64, count: i64, body: impl FnOnce(Index, Index)) {
        let (b, first) = (self.b, block * length);
        if count <= 0 {
            return;
        } else if (first.clone() + length - 1).is_within(count) {
            self.for_each(length, &[], |at, _| (body(first + &at, at), Vec::new()).1);
            return;
        }
        let end = b.apply(Arith::MinUi, &[self.value(&(&first + length)), b.index(count)]);
        b.for_range(self.value(&first), end, 1, &[], |at, _| {
            body(self.variable(at, count), self.variable(b.sub(at, self.value(&first)), length));
            Vec::new()
        });
    }

    /// The `index` value of an index that does not vary across lanes.
    pub fn value(&self, index: &Index) -> Value {
        self.sum(index, Element::Index)
    }

    /// An index as an integer, or as a vector of them.
    pub fn integers(&self, index: &Index) -> Value {
        self.sum(index, if fits_i32(index) { Element::I32 } else { Element::I64 })
    }

    /// Writes an index out as arithmetic on `element`.
    fn sum(&self, index: &Index, element: Element) -> Value {
        let b = self.b;
        self.needs_wide_indices.update(|needs| needs || !fits_i32(index));
        let atom = |atom: &Atom| match atom {
            Atom::Variable { id, .. } => b.convert(self.variables.borrow()[*id], element),
            Atom::Lane(lanes) => b.from_lanes(&(0..*lanes).map(|lane| b.int(element, lane)).collect::<Vec<_>>()),
            Atom::Quotient(inner, divisor) => {
                b.apply(Arith::DivUi, &[self.sum(inner, element), b.int(element, *divisor)])
            }
            Atom::Remainder(inner, divisor) => {
                b.apply(Arith::RemUi, &[self.sum(inner, element), b.int(element, *divisor)])
            }
        };
        let mut terms: Vec<Value> =
            index.terms().iter().map(|(own, factor)| b.mul(atom(own), b.int(element, *factor))).collect();
        // Outer terms first, so that partial sums leave the inner loops. The constant is last, to become a displacement.
        terms.sort_by_key(|&term| (term.ty().is_vector(), b.depth(term)));
        terms
            .into_iter()
            .chain([b.int(element, index.constant())])
            .reduce(|sum, term| b.add(sum, term))
            .expect("there is a constant")
    }

    /// The same bound for a whole vector, if all its lanes are always on the same side of it.
    fn uniform(bound: &Bound) -> Option<Bound> {
        let (index, size) = bound;
        let (lanes, first) = (index.lanes(), index.at_lane(0));
        let moves_as_one = index.lane_stride() == Some(1) && first.alignment() % lanes == 0 && size % lanes == 0;
        (lanes == 1 || moves_as_one).then_some((first, *size))
    }

    /// Whether all bounds hold: one boolean, or one for each lane.
    pub fn test(&self, bounds: &[Bound]) -> Value {
        let b = self.b;
        let one = |bound: &Bound| {
            let (least, greatest) = bound.0.range();
            if greatest < 0 || least >= bound.1 {
                return b.int(Element::Bool, 0);
            }
            let at = Self::uniform(bound).map_or_else(|| self.integers(&bound.0), |(first, _)| self.value(&first));
            b.cmpi(IntPredicate::Ult, at, b.int(at.ty(), bound.1))
        };
        let mut tests: Vec<Value> = bounds.iter().filter(|(index, size)| !index.is_within(*size)).map(one).collect();
        tests.sort_by_key(|&test| (test.ty().is_vector(), b.depth(test)));
        tests.into_iter().fold(b.int(Element::Bool, 1), |all, test| b.and(all, test))
    }

    /// Whether an index is the last of `0..count`.
    pub fn is_last(&self, index: &Index, count: i64) -> Value {
        self.test(&[(index + (1 - count), 1)])
    }

    /// Whether one vector access can serve this offset.
    pub fn is_contiguous(&self, offset: &Index) -> bool {
        offset.lane_stride() == Some(1)
            && (self.family == Family::Cpu || offset.at_lane(0).alignment() % offset.lanes() == 0)
    }

    /// Reads a buffer that does not change, so equal reads are shared and invariant ones leave their loops.
    pub fn load(&self, buffer: Value, offset: &Index) -> Value {
        if self.widens_loads.get()
            && offset.lanes() == 1
            && offset.as_constant().is_none()
            && buffer.count() % LANES == 0
        {
            let lane = offset.constant().rem_euclid(LANES);
            let vector = offset.clone() - lane + Index::lane(LANES);
            if self.is_contiguous(&vector) {
                return self.b.lane(self.load(buffer, &vector), lane);
            }
        }
        self.read(buffer, offset, &|at, lanes| {
            let name = if lanes == 1 { "memref.load" } else { "vector.load" };
            self.b.pure(name, &[buffer, at], &[Type::vector(lanes, buffer.element())], &[]).result()
        })
    }

    /// Reads a buffer that the kernel also writes.
    pub fn load_mutable(&self, buffer: Value, offset: &Index) -> Value {
        self.read(buffer, offset, &|at, lanes| self.b.load(buffer, at, lanes))
    }

    /// Takes the cheapest way that is safe. A strided vector is built from a transposed block, a reversed vector, a
    /// shorter one or several neighbours, or lane by lane. A contiguous one is read as it is if it is provably inside, clamped if it is
    /// wholly inside or outside, and else masked or split.
    fn read(&self, buffer: Value, offset: &Index, load: &dyn Fn(Value, i64) -> Value) -> Value {
        let (b, count, lanes, first) = (self.b, buffer.count(), offset.lanes(), offset.at_lane(0));
        let side = self.transposed_block.get();
        let place = offset.constant().rem_euclid(side);
        let block_row = |lane: i64| offset.at_lane(lane) - place + Index::lane(side);
        let is_strided = lanes > 1 && !self.is_contiguous(offset);
        if is_strided && lanes == side && (0..lanes).all(|lane| self.is_contiguous(&block_row(lane))) {
            self.column(&(0..lanes).map(|lane| self.read(buffer, &block_row(lane), load)).collect::<Vec<_>>(), place)
        } else if is_strided && self.family == Family::Cpu && offset.lane_stride() == Some(-1) {
            let reversed = self.read(buffer, &(offset.at_lane(lanes - 1) + Index::lane(lanes)), load);
            b.from_lanes(&(0..lanes).rev().map(|lane| b.lane(reversed, lane)).collect::<Vec<_>>())
        } else if let Some(picks) = (is_strided && self.family == Family::Cpu).then(|| repeats(offset)).flatten() {
            let distinct = self.read(buffer, &(first + Index::lane(picks[picks.len() - 1] + 1)), load);
            b.shuffle(distinct, distinct, &picks)
        } else if let Some((starts, picks)) = interleaved(buffer, offset).filter(|_| self.family == Family::Cpu) {
            let vector = |start: &Index| self.read(buffer, &(start + Index::lane(lanes)), load);
            self.pick(&Vec::from_iter(starts.iter().map(vector)), &picks)
        } else if is_strided {
            b.from_lanes(&(0..lanes).map(|lane| self.read(buffer, &offset.at_lane(lane), load)).collect::<Vec<_>>())
        } else if offset.is_within(count) {
            load(self.value(&first), lanes)
        } else if self.family == Family::Fpga {
            // A clamp would hide that neighbouring loads can share a burst, and which bank each is in.
            let (inside, at) = (self.test(&[(offset.clone(), count)]), self.value(&first));
            b.lazy_branch(inside, || load(at, lanes), || b.int(buffer.element(), 0))
        } else if Self::uniform(&(offset.clone(), count)).is_some() {
            load(b.apply(Arith::MinUi, &[self.value(&first), b.index(count - lanes)]), lanes)
        } else if self.family == Family::Cpu {
            b.masked_load(buffer, self.value(&first), b.spread(self.test(&[(offset.clone(), count)]), lanes))
        } else {
            b.from_lanes(&(0..lanes).map(|lane| self.read(buffer, &offset.at_lane(lane), load)).collect::<Vec<_>>())
        }
    }

    /// Picks lanes by their position in up to four vectors, one after another.
    fn pick(&self, vectors: &[Value], picks: &[i64]) -> Value {
        let shuffle = |pair: &[Value], picks: &[i64]| self.b.shuffle(pair[0], pair[pair.len() - 1], picks);
        if vectors.len() <= 2 {
            return shuffle(vectors, picks);
        }
        let both = Vec::from_iter(0..2 * vectors[0].count());
        shuffle(&Vec::from_iter(vectors.chunks(2).map(|pair| shuffle(pair, &both))), picks)
    }

    /// One column of a square block. The steps on the way are shared with the other columns.
    pub fn column(&self, rows: &[Value], column: i64) -> Value {
        let (b, lanes) = (self.b, rows.len() as i64);
        if self.family != Family::Cpu {
            return b.from_lanes(&rows.iter().map(|&row| b.lane(row, column)).collect::<Vec<_>>());
        }
        // Each step keeps every other lane of a pair of rows, by one bit of the column.
        let halve = |rows: Vec<Value>, bit: u32| {
            let picks: Vec<i64> = (0..lanes).map(|lane| 2 * lane + ((column >> bit) & 1)).collect();
            rows.chunks(2).map(|pair| b.shuffle(pair[0], pair[1], &picks)).collect()
        };
        (0..lanes.ilog2()).fold(rows.to_vec(), halve)[0]
    }

    /// Runs `body`, which must not read what it stores. Where its strided vectors together fill a run of memory, they are
    /// shuffled into contiguous ones.
    pub fn interleaving_stores(&self, body: impl FnOnce()) {
        self.held_stores.replace(Some((self.b.current_block(), Vec::new())));
        body();
        let (b, mut held) = (self.b, self.held_stores.take().map(|(_, held)| held).unwrap_or_default());
        held.sort_by_key(|(_, offset, _)| offset.constant());
        while let Some((buffer, offset, value)) = held.first().cloned() {
            let (lanes, streams) = (offset.lanes(), offset.lane_stride().unwrap_or(1));
            let is_at = |it: &HeldStore, stream: i64| it.0 == buffer && it.1 == &offset + stream;
            let find = |stream: i64| Some(held.iter().find(|it| is_at(it, stream))?.2);
            let Some(values) = (0..streams).map(find).collect::<Option<Vec<_>>>() else {
                self.store(buffer, &held.remove(0).1, value, &[]);
                continue;
            };
            held.retain(|it| !(0..streams).any(|stream| is_at(it, stream)));
            let values = Vec::from_iter(values.into_iter().map(|value| b.spread(value, lanes)));
            for first in (0..streams).map(|number| number * lanes) {
                let picks = Vec::from_iter((first..first + lanes).map(|at| at % streams * lanes + at / streams));
                b.store(buffer, self.value(&(offset.at_lane(0) + first)), self.pick(&values, &picks));
            }
        }
    }

    /// For a CPU's vector that is better stored in pieces than under a mask: how many of its first lanes the bounds keep.
    fn known_prefix(&self, bounds: &[Bound], lanes: i64) -> Option<i64> {
        /// A wider vector is AVX-512's, whose masks are free. AMD's for AVX2 take a step for each lane, and NEON has none.
        const MOST_LANES: i64 = 8;
        let kept = |(index, size): &Bound| {
            let first = index.at_lane(0).as_constant().filter(|&first| first >= 0 && index.lane_stride() == Some(1))?;
            Some((size - first).clamp(0, lanes))
        };
        let least = bounds.iter().map(kept).collect::<Option<Vec<_>>>()?.into_iter().min();
        least.filter(|_| self.family == Family::Cpu && lanes <= MOST_LANES)
    }

    /// Stores the first lanes of a vector, as shorter ones whose lengths are powers of two.
    fn store_prefix(&self, buffer: Value, first: &Index, vector: Value, count: i64) {
        let (b, mut done) = (self.b, 0);
        while done < count {
            let end = done + (1 << (count - done).ilog2());
            let piece =
                if end - done == 1 { b.lane(vector, done) } else { self.pick(&[vector], &Vec::from_iter(done..end)) };
            b.store(buffer, self.value(&(first + done)), piece);
            done = end;
        }
    }

    /// Writes the lanes for which the bounds hold, which must keep the offset inside the buffer. Bounds that hold for all
    /// lanes or none become a branch. The others become a mask on a CPU, and on a GPU a second branch, to scalar stores.
    pub fn store(&self, buffer: Value, offset: &Index, value: Value, bounds: &[Bound]) {
        let (b, lanes) = (self.b, offset.lanes());
        let open = bounds.iter().filter(|(index, size)| !index.is_within(*size)).cloned();
        let (whole, by_lane): (Vec<Bound>, Vec<Bound>) = open.partition(|bound| Self::uniform(bound).is_some());
        let is_stream = offset.lane_stride().is_some_and(|stride| (2..=MOST_INTERLEAVED).contains(&stride));
        if let Some((block, held)) = &mut *self.held_stores.borrow_mut()
            && (is_stream && *block == b.current_block() && whole.is_empty() && by_lane.is_empty())
        {
            return held.push((buffer, offset.clone(), value));
        }
        let at_lane = |lane: i64| by_lane.iter().map(|(index, size)| (index.at_lane(lane), *size)).collect::<Vec<_>>();
        let each_lane = || {
            (0..lanes).for_each(|lane| self.store(buffer, &offset.at_lane(lane), b.lane(value, lane), &at_lane(lane)))
        };
        let all_lanes = || b.store(buffer, self.value(&offset.at_lane(0)), b.spread(value, lanes));
        b.when(self.test(&whole), || {
            if lanes > 1 && !self.is_contiguous(offset) {
                each_lane();
            } else if by_lane.is_empty() {
                all_lanes();
            } else if let Some(count) = self.known_prefix(&by_lane, lanes) {
                self.store_prefix(buffer, &offset.at_lane(0), b.spread(value, lanes), count);
            } else if self.family == Family::Cpu {
                b.masked_store(
                    buffer,
                    self.value(&offset.at_lane(0)),
                    b.spread(self.test(&by_lane), lanes),
                    b.spread(value, lanes),
                );
            } else {
                let is_full = self.test(&(0..lanes).flat_map(at_lane).collect::<Vec<_>>());
                b.when(is_full, all_lanes);
                b.when(b.not(is_full), each_lane);
            }
        });
    }
}
