//! Brings a block of keys and of values into workgroup memory, as *tiles* that have a row for each key.
//!
//! Where the matrix units take f16 and the operands have f32's range, each row is divided by its *unit*: the power of two
//! that takes its largest finite number to the top of f16's range. A row is small enough to be seen whole before it is
//! stored, and no key can spoil another's precision, whatever a masked one holds.

use tensorc_dialects::device::{Device, Role};
use tensorc_dialects::{Arith, Element, MatrixShape, Type, Value};

use super::squares::{ROW_THREADS, SIDE};
use super::{MmaAttention, THREADS};
use crate::bits::{F32_BIAS, F32_FRACTION_BITS};
use crate::device::addressing::Bound;
use crate::device::attention::Attention;
use crate::device::element::Elements;
use crate::device::gpu::query_block::QueryBlock;
use crate::device::gpu::subgroup_all_reduce::{shuffle_xor, thread_id_by_subgroup};
use crate::device::gpu::tile_loader::{SharedLayout, TileLoader};
use crate::device::gpu::{LANES, N};
use crate::index::Index;
use crate::maths::Term;
use crate::scale_factors::{PEAK_EXPONENT, factor_within, reciprocal};

/// The exponents that a unit may have: those of the normal numbers whose reciprocals are normal too.
const UNIT_EXPONENTS: (i64, i64) = (1 - F32_BIAS, F32_BIAS - 1);

/// A matrix in workgroup memory. Its stride and offsets count its elements, even where `shared` holds words.
#[derive(Clone, Copy)]
pub struct SharedMatrix {
    pub shared: Value,
    pub element: Element,
    pub stride: i64,
}

impl SharedMatrix {
    pub fn offset(&self, row: impl Into<Index>, column: impl Into<Index>) -> Index {
        row.into() * self.stride + column
    }

    fn packed(&self) -> i64 {
        (self.shared.element().bytes() / self.element.bytes()) as i64
    }

    pub fn load_fragment(&self, e: &Elements, mma: MatrixShape, role: Role, offset: Index, transposed: bool) -> Value {
        let load = Device::MatrixLoad { role, stride: self.stride / self.packed(), transposed };
        e.b.device(&load, &[self.shared, e.value(&offset.quotient(self.packed()))], &[role.tile(mma)]).result()
    }

    /// Writes a vector that lies along a row.
    pub fn store(&self, e: &Elements, offset: &Index, vector: Value, bounds: &[Bound]) {
        let (lanes, element) = (LANES / self.packed(), self.shared.element());
        let words = match self.packed() {
            1 => e.b.bitcast(vector, element),
            _ => e.b.pure("vector.bitcast", &[vector], &[Type::vector(lanes, element)], &[]).result(),
        };
        e.store(self.shared, &(offset.at_lane(0).quotient(self.packed()) + Index::lane(lanes)), words, bounds);
    }
}

/// A thread's share of a row or a tile, as the matrix units take it, and the unit of its row if that is scaled.
pub struct Share<'a> {
    pub vectors: Vec<Term<'a>>,
    pub unit: Option<Term<'a>>,
}

#[derive(Clone)]
pub struct Staging<'a> {
    e: &'a Elements<'a>,
    schedule: &'a MmaAttention,
    attention: &'a Attention,
    block: &'a QueryBlock<'a>,
    /// As [`MmaAttention::tile_lengths`] lists them.
    pub tiles: Vec<SharedMatrix>,
    pub lengths: Vec<i64>,
    /// The units of each tile's keys.
    units: Option<Value>,
    /// Whether the threads that copy a key share it out among themselves. They then see it whole, and one past the end is
    /// zero. Otherwise they follow the operand's order in memory.
    by_keys: bool,
    is_interleaved: bool,
}

impl<'a> Staging<'a> {
    pub fn new(e: &'a Elements<'a>, schedule: &'a MmaAttention, block: &'a QueryBlock<'a>) -> Self {
        let (attention, element, lengths) =
            (block.attention, schedule.mma.operand, schedule.tile_lengths(block.attention));
        let by_keys = schedule.scales || attention.weights.is_some();
        let tile = |&length: &i64| {
            let (stride, held) = (schedule.stride(length), if by_keys { Element::I32 } else { element });
            let shared = e.b.shared(schedule.keys * stride * element.bytes() as i64 / held.bytes() as i64, held);
            SharedMatrix { shared, element, stride }
        };
        let tiles = lengths.iter().map(tile).collect();
        let units = schedule.scales.then(|| e.b.shared(schedule.keys * lengths.len() as i64, Element::F32));
        Self { e, schedule, attention, block, tiles, lengths, units, by_keys, is_interleaved: false }
    }

    /// Orders the rows so that the four scores which a thread [holds](super::Squares::is_in_registers) are of keys that are
    /// neighbours. Their terms are then vectors.
    pub fn interleaved_if(self, is_interleaved: bool) -> Self {
        Self { is_interleaved, ..self }
    }

    /// The position of the values among the tiles.
    pub fn values(&self) -> usize {
        self.attention.firsts.len() % self.tiles.len()
    }

    /// The row of a key if `outer` is the threads of a row, and the key of a row if it is 2.
    fn interleaved(&self, at: Index, outer: i64) -> Index {
        let inner = SIDE / 2 / outer;
        let [square, major, minor, in_pair] = at.unflatten([self.schedule.keys / SIDE, outer, inner, 2]);
        if self.is_interleaved { square * SIDE + (minor * outer + major) * 2 + in_pair } else { at }
    }

    fn loader(&self, tile: usize, key_block: &Index) -> TileLoader<'a> {
        let (product, place, tile_k) = match self.attention.firsts.get(tile) {
            Some(first) => (first, self.block.score_tile(key_block), self.lengths[tile]),
            None => (&self.attention.second, self.block.tile.clone(), self.schedule.keys),
        };
        TileLoader::new(self.e, product, &place, N, tile_k, THREADS, SharedLayout::AsInGlobal)
    }

    fn key_threads(&self) -> i64 {
        THREADS / self.schedule.keys
    }

    /// The row that the thread copies, and its vectors among that many columns. They alternate with its neighbours', which
    /// coalesces loads. Every other row comes first, which spreads stores over the banks.
    fn place(&self, length: i64) -> (Index, Vec<Index>) {
        let (sharers, id) = (self.key_threads(), thread_id_by_subgroup(self.e, THREADS));
        let [run, parity, pair, rank] = id.unflatten([self.schedule.keys / (2 * LANES), 2, LANES, sharers]);
        let first = rank * LANES + Index::lane(LANES);
        let columns = (0..length).step_by((sharers * LANES) as usize).map(|start| &first + start);
        ((run * LANES + pair) * 2 + parity, columns.collect())
    }

    /// Starts the loads of a block's tiles.
    pub fn load(&self, key_block: &Index) -> Vec<Vec<Value>> {
        let (Attention { firsts, second, sizes, .. }, block) = (self.attention, self.block);
        let of_tile = |tile: usize| {
            if !self.by_keys {
                let k_tile = if tile < firsts.len() { &Index::default() } else { key_block };
                return self.loader(tile, key_block).load_global(k_tile, self.schedule.mma.operand);
            }
            let (row, columns) = self.place(self.lengths[tile]);
            let key = self.interleaved(row, 2) + key_block * self.schedule.keys;
            let load = |at: Index| {
                let (operand, index, bound) = match (firsts.get(tile), &at + block.tile.start(N)) {
                    (Some(first), _) => (first.rhs.0, [at.clone(), key.clone()], (at, first.size(&first.k))),
                    (None, at) => (second.rhs.0, [key.clone(), at.clone()], (at, sizes.width)),
                };
                block.padded(operand, index, &[(key.clone(), sizes.keys), bound])
            };
            columns.into_iter().map(load).collect()
        };
        (0..self.tiles.len()).map(of_tile).collect()
    }

    /// What [`load`](Self::load) gave, ready to be stored.
    pub fn shares(&self, loaded: Vec<Vec<Value>>) -> Vec<Share<'a>> {
        let b = self.e.b;
        let masks = || (0..self.key_threads().ilog2()).map(|step| b.int(Element::I32, 1 << step));
        let over_key =
            |own| masks().fold(own, |own: Term<'a>, mask| larger(own, own.with(shuffle_xor(b, own.value, mask))));
        loaded.into_iter().map(|vectors| self.narrow(vectors, over_key)).collect()
    }

    /// Converts the thread's vectors of a row. `over_row` gives the [`larger`] of an integer over that row's threads.
    pub fn narrow(&self, vectors: Vec<Value>, over_row: impl Fn(Term<'a>) -> Term<'a>) -> Share<'a> {
        let (element, vectors) = (self.schedule.mma.operand, vectors.into_iter().map(|it| Term::new(self.e.b, it)));
        if !self.schedule.scales {
            return Share { vectors: vectors.map(|it| it.to(element)).collect(), unit: None };
        }
        let vectors: Vec<Term> = vectors.map(|it| it.to(Element::F32)).collect();
        // Without the sign, and with one added to the exponent, so that an infinity or a NaN wraps round to nothing.
        let shift = F32_FRACTION_BITS + 1;
        let sizes = vectors.iter().flat_map(|vector| ((vector.bits() << 1) + (1i64 << shift)).lanes());
        let peak = over_row(sizes.reduce(larger).expect("a row has numbers")) >> shift;
        let factor = factor_within(peak, PEAK_EXPONENT + 1, UNIT_EXPONENTS);
        Share {
            vectors: vectors.into_iter().map(|it| (it * factor).to(element)).collect(),
            unit: Some(reciprocal(factor)),
        }
    }

    pub fn store(&self, shares: &[Share]) {
        for (at, (tile, share)) in self.tiles.iter().zip(shares).enumerate() {
            let vectors: Vec<Value> = share.vectors.iter().map(|vector| vector.value).collect();
            if !self.by_keys {
                let offset = |across, k| {
                    let (key, column) = if at < self.attention.firsts.len() { (across, k) } else { (k, across) };
                    tile.offset(self.interleaved(key, ROW_THREADS), column)
                };
                self.loader(at, &Index::default()).store_shared(&mut &vectors[..], tile.shared, offset);
                continue;
            }
            let (row, columns) = self.place(self.lengths[at]);
            for (column, vector) in columns.iter().zip(vectors) {
                tile.store(self.e, &tile.offset(&row, column), vector, &[(column.at_lane(0), self.lengths[at])]);
            }
            // All of a key's threads write its unit, which takes no branch.
            if let Some((units, unit)) = self.units.zip(share.unit) {
                self.e.store(units, &(self.interleaved(row, 2) + at as i64 * self.schedule.keys), unit.value, &[]);
            }
        }
    }

    /// The units of some keys of a tile, if it is scaled.
    pub fn units(&self, tile: usize, keys: &Index) -> Option<Term<'a>> {
        let read = |units| self.e.load_mutable(units, &(keys + tile as i64 * self.schedule.keys));
        self.units.map(|units| Term::new(self.e.b, read(units)))
    }
}

pub fn larger<'a>(x: Term<'a>, y: Term<'a>) -> Term<'a> {
    x.binary(Arith::MaxUi, y)
}
