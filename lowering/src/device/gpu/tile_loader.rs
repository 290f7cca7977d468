//! The cooperative copy of an operand's k-tile from global memory, through registers, into workgroup memory.
//!
//! Neighbouring threads read along whichever axis is contiguous, so that their loads coalesce, and in vectors where the
//! index algebra proves them aligned. Every read goes through the element builder, so fused producers run here. For a
//! convolution that makes this implicit GEMM: the window and the padding are only index arithmetic.

use tensorc_dialects::{Builder, Element, Type, Value};

use super::grid::ResultTile;
use super::{LANES, M, WORD_BYTES, thread_id};
use crate::device::element::Elements;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::contraction::{Contraction, is_cast};
use crate::linalg::kernel::Footprint;
use crate::linalg::ops::Operand;
use crate::linalg::prescale_weights::Table;
use crate::linalg::tensor_op::{Source, TensorOp};
use crate::maths::Term;

/// In a transposing copy, neighbouring threads go this far along k before they move across. A longer run would coalesce
/// better, but its stores would have bank conflicts.
const TRANSPOSED_RUN: i64 = 16;
/// Rows in workgroup memory are an odd number of vectors apart, so this many of them start in different banks.
const BANK_ROWS: i64 = 8;

/// How the tile lies in workgroup memory.
#[derive(Clone, Copy, PartialEq)]
pub enum SharedLayout {
    /// A row for each step of k, which transposes an operand that is contiguous along k.
    RowPerStep,
    /// With the contiguous axis that it has in global memory.
    AsInGlobal,
}

/// One operand's tile: `extent` rows or columns of the result, by `tile_k` steps of the reduction.
pub struct TileLoader<'a> {
    e: &'a Elements<'a>,
    contraction: &'a Contraction,
    operand: &'a Operand,
    axis: usize,
    batch: Index,
    /// The first row or column, and how many there are.
    start: Index,
    extent: i64,
    tile_k: i64,
    /// The caller reads k up to the next multiple of this, and gets zeros past the end.
    k_multiple: i64,
    /// This thread, and how many share the copy.
    thread: Index,
    threads: i64,
    /// Whether a vector, and neighbouring threads, go along k.
    pub along_k: bool,
    lanes: i64,
    /// If they do: how far neighbouring threads go along k before they move across, and how many lines apart they go on.
    run: i64,
    line_step: i64,
    /// The element, if it is narrow and workgroup memory holds it in words.
    narrow: Option<Element>,
    /// What it copies in place of the operand.
    pub table: Option<Table>,
}

/// One vector of a thread's share: its number in the tile, its row or column there, and its step of k.
pub struct Piece {
    number: Index,
    pub across: Index,
    k: Index,
}

impl<'a> TileLoader<'a> {
    /// For the left operand if `axis` is `M`, and else the right. Vectors go along the first axis that can take them.
    /// If neither can, scalars go along the one with the shorter stride.
    pub fn new(
        e: &'a Elements<'a>,
        contraction: &'a Contraction,
        tile: &ResultTile,
        axis: usize,
        tile_k: i64,
        threads: i64,
        layout: SharedLayout,
    ) -> Self {
        let (operand, own_loops) =
            if axis == M { (&contraction.lhs, &contraction.m) } else { (&contraction.rhs, &contraction.n) };
        let stride = |loops: &[usize]| {
            loops.last().map_or(i64::MAX, |&last| contraction.source(operand).offset.first_step(last).abs())
        };
        let scalar = Self {
            e,
            contraction,
            operand,
            axis,
            batch: tile.batch.clone(),
            start: tile.start(axis),
            extent: tile.shape[axis],
            tile_k,
            k_multiple: tile_k,
            thread: thread_id(e, threads),
            threads,
            along_k: stride(&contraction.k) <= stride(own_loops),
            lanes: 1,
            run: if layout == SharedLayout::RowPerStep { tile_k.min(TRANSPOSED_RUN) } else { tile_k },
            line_step: 1,
            narrow: None,
            table: None,
        };
        match [false, true].into_iter().find(|&along_k| scalar.vectorizes(along_k)) {
            Some(along_k) => Self { along_k, lanes: LANES, ..scalar },
            None => scalar,
        }
    }

    /// For a caller that runs k up to a multiple of this many steps, and not only of `tile_k`.
    pub fn with_k_multiple(self, k_multiple: i64) -> Self {
        Self { k_multiple, ..self }
    }

    /// For a tile of narrow elements, which are stored as words, and so in vectors even if they are read one by one.
    /// Neighbouring threads go at most `run` steps along k, and then to the row whose banks come next.
    pub fn stored_as_words(self, narrow: Element, run: i64) -> Self {
        let run = run.min(self.tile_k);
        let line_step = run / (LANES * per_word(narrow));
        let line_step = if line_step < BANK_ROWS { line_step.max(1) } else { 1 };
        Self { lanes: LANES, run, line_step, narrow: Some(narrow), ..self }
    }

    /// Copies those in 128-bit vectors, if they come straight from a buffer that the kernel has no other use for, and
    /// each vector is aligned and is wholly inside or outside. The kernel's argument then becomes a buffer of words, since
    /// no shader language has so long a vector.
    pub fn loaded_as_words(self) -> Self {
        let Some(narrow) = self.narrow else { return self };
        let (e, lanes) = (self.e, LANES * per_word(narrow));
        let Source { base, offset, bounds, .. } = self.source(self.any_vector(self.along_k, lanes));
        let is_own_buffer = base.producer().is_none()
            && e.work.footprint.accesses.iter().filter(|(tensor, _)| *tensor == base).count() == 1
            && e.work.outputs.iter().all(|output| output.buffer != base.position());
        let is_whole = base.count() % lanes == 0
            && (!self.along_k || self.contraction.size(&self.contraction.k) % lanes == 0)
            && bounds.iter().all(|(index, _)| index.lanes() == 1);
        let is_aligned = offset.lanes() == lanes && e.is_contiguous(&offset);
        if !(base.element() == narrow && is_own_buffer && is_whole && is_aligned) {
            return self;
        }
        e.buffers[base.position()].set_type(Type::memref(base.count() / per_word(narrow), Element::I32));
        Self { lanes, ..self }
    }

    /// Copies the operand's scaled f16 from its table, in 128-bit vectors.
    pub fn with_table(self, table: Table) -> Self {
        let lanes = LANES * per_word(Element::F16);
        Self { along_k: false, lanes, narrow: Some(Element::F16), table: Some(table), ..self }
    }

    fn loads_words(&self) -> bool {
        self.lanes > LANES
    }

    /// The operand's element, or vector, at a row or column of the tile and a step of the whole reduction.
    pub fn element(&self, across: &Index, k: &Index) -> Value {
        self.e.element(self.operand.0, &self.operand_index(&(across + &self.start), k))
    }

    /// A few elements of a row or column, from the middle of the reduction, where a window is not in its padding.
    /// They are one vector, or else coalesce with those of the neighbouring lines.
    pub fn sample(&self, across: &Index) -> Vec<Value> {
        let length = self.contraction.size(&self.contraction.k);
        if self.along_k && length >= LANES {
            let vector = self.element(across, &(Index::lane(LANES) + length / 2 / LANES * LANES));
            return (0..LANES).map(|lane| self.e.b.lane(vector, lane)).collect();
        }
        // Odd fractions, so that the steps do not all fall on an image's edge.
        [29, 43, 58, 71].iter().map(|percent| self.element(across, &(length * percent / 100).into())).collect()
    }

    /// The rows or columns that this thread copies from, each with the thread's rank among those that do.
    pub fn lines(&self) -> Vec<(Index, Index)> {
        let mut lines: Vec<(Index, Index)> = Vec::new();
        for Piece { across, k, .. } in self.pieces() {
            if lines.iter().all(|(known, _)| *known != across) {
                lines.push((across, if self.along_k { k.at_lane(0).quotient(self.lanes) } else { k }));
            }
        }
        lines
    }

    /// How many threads copy from each row or column.
    pub fn sharers(&self) -> i64 {
        let lines = self.lines();
        let sharers = lines.iter().map(|(line, _)| line.lanes()).sum::<i64>() * self.threads / self.extent;
        assert!(lines.iter().all(|(_, rank)| rank.is_within(sharers)), "a tile is dealt out evenly");
        sharers
    }

    /// Reads this thread's share of a k-tile. Steps past the end of k are zero, so that they add nothing.
    pub fn load_global(&self, k_tile: &Index, element: Element) -> Vec<Value> {
        let (e, length) = (self.e, self.contraction.size(&self.contraction.k));
        let load = |piece: Piece| {
            let k = k_tile * self.tile_k + piece.k;
            let across = piece.across + &self.start;
            let index = self.operand_index(&across, &k);
            let (value, mut bounds) = if let Some(table) = self.table {
                let words = table.word(&self.batch, &k, &across.at_lane(0)) + Index::lane(LANES);
                (e.load(e.buffers[table.words.position()], &words), Vec::new())
            } else if self.loads_words() {
                let Source { base, offset, bounds, .. } = self.source(index);
                (e.load(e.buffers[base.position()], &word_offset(&offset, base.element())), bounds)
            } else {
                (e.b.convert(e.element(self.operand.0, &index), element), Vec::new())
            };
            bounds.extend((length % self.k_multiple != 0).then_some((k, length)));
            e.b.spread(e.b.select(e.test(&bounds), value, e.b.int(value.element(), 0)), self.lanes)
        };
        self.pieces().map(load).collect()
    }

    /// Takes what `load_global` gave off the front of `loaded`, and writes it to `shared`.
    /// `offset` says where a row or column of the tile, at a step of k, lies there.
    pub fn store_shared(&self, loaded: &mut &[Value], shared: Value, offset: impl Fn(Index, Index) -> Index) {
        self.store_shared_as(loaded, shared, offset, |_, value| value);
    }

    /// The same, but it stores what `convert` makes of each value and its rows or columns, unless that is words already.
    pub fn store_shared_as(
        &self,
        loaded: &mut &[Value],
        shared: Value,
        offset: impl Fn(Index, Index) -> Index,
        convert: impl Fn(&Index, Value) -> Value,
    ) {
        for (piece, &value) in self.pieces().zip(std::iter::from_fn(|| loaded.split_off_first())) {
            let mut value = if self.loads_words() { value } else { convert(&piece.across, value) };
            let mut offset = offset(piece.across, piece.k);
            if let Some(narrow) = self.narrow {
                value = if self.loads_words() { value } else { pack(self.e.b, value, narrow) };
                offset = word_offset(&offset, narrow);
            }
            self.e.store(shared, &offset, value, &[(piece.number, self.vectors())]);
        }
    }

    fn vectors(&self) -> i64 {
        self.extent * self.tile_k / self.lanes
    }

    /// Deals the tile's vectors out to the threads in turn. A thread's last one may be past the tile's end.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        (0..ceil_div(self.vectors(), self.threads)).map(move |turn| {
            let number = &self.thread + turn * self.threads;
            let flat = &number * self.lanes + Index::lane(self.lanes);
            if !self.along_k {
                return Piece { number, across: flat.remainder(self.extent), k: flat.quotient(self.extent) };
            }
            let [which_run, across, in_run] = flat.unflatten([self.tile_k / self.run, self.extent, self.run]);
            let together = BANK_ROWS / self.line_step;
            let across = match self.line_step {
                1 => across,
                step => {
                    across.quotient(BANK_ROWS) * BANK_ROWS
                        + across.remainder(together) * step
                        + across.remainder(BANK_ROWS).quotient(together)
                }
            };
            Piece { number, across, k: which_run * self.run + in_run }
        })
    }

    /// The operand's index at a row or column of the result, and a step of k. It ignores the other operand's loops.
    fn operand_index(&self, across: &Index, k: &Index) -> Vec<Index> {
        let (row, column) = if self.axis == M { (across, &Index::default()) } else { (&Index::default(), across) };
        Index::apply(&self.operand.1, &self.contraction.loops(&self.batch, row, column, k))
    }

    /// The index of a vector at an unknown place. What holds for it holds for all the vectors of all tiles.
    fn any_vector(&self, along_k: bool, lanes: i64) -> Vec<Index> {
        /// A range so wide that the index algebra can simplify nothing by it.
        const ANYWHERE: i64 = 1 << 20;
        let [across, k] = [0, 1].map(|id| Index::variable(usize::MAX - id, ANYWHERE));
        let vector = |at: Index| at * lanes + Index::lane(lanes);
        if along_k { self.operand_index(&across, &vector(k)) } else { self.operand_index(&vector(across), &k) }
    }

    /// Whether a vector along k, or across it, takes one access to each buffer that the operand's producers read.
    fn vectorizes(&self, along_k: bool) -> bool {
        let mut footprint = Footprint::default();
        footprint.add_element(self.operand.0, Some(self.any_vector(along_k, LANES)));
        let offsets = footprint.accesses.iter().filter_map(|(_, offset)| offset.as_ref());
        let mut varying = offsets.filter(|offset| offset.lanes() > 1).peekable();
        varying.peek().is_some() && varying.all(|offset| self.e.is_contiguous(offset))
    }

    /// The tensor that an element comes from, through views, widening casts and zero padding.
    fn source(&self, index: Vec<Index>) -> Source {
        Source::through(self.operand.0, index, |_, op| match op {
            TensorOp::Pad { fill, .. } => fill.is_zero(),
            TensorOp::Mask { .. } => false,
            _ => op.is_view() || is_cast(op),
        })
    }
}

fn per_word(narrow: Element) -> i64 {
    WORD_BYTES / narrow.bytes() as i64
}

/// The offset of the words that hold a vector of narrow elements.
fn word_offset(offset: &Index, narrow: Element) -> Index {
    let words = offset.lanes() / per_word(narrow);
    offset.at_lane(0).quotient(per_word(narrow)) + if words > 1 { Index::lane(words) } else { Index::default() }
}

/// The words of a vector of f16, or of bf16 or bytes that have been widened.
fn pack(b: &Builder, vector: Value, narrow: Element) -> Value {
    let (vector, bits) = (Term::new(b, vector), i64::from(narrow.bits()));
    let lanes = match narrow {
        Element::F16 => {
            return b.pure("vector.bitcast", &[vector.value], &[Type::vector(LANES / 2, Element::I32)], &[]).result();
        }
        Element::BF16 => (vector.bits() >> bits).lanes(),
        _ => (vector & ((1 << bits) - 1)).lanes(),
    };
    let word = |parts: &[Term]| {
        (1..).zip(&parts[1..]).fold(parts[0].value, |word, (at, &part)| b.or(word, (part << (at * bits)).value))
    };
    b.from_lanes(&lanes.chunks(per_word(narrow) as usize).map(word).collect::<Vec<_>>())
}
