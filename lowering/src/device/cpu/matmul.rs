//! Matrix products and convolutions: the loops around a micro-kernel, with the sizes that `blocking` chose.
//!
//! ```text
//! for each block of k, for each of the task's panels, for each of its tiles:
//!     micro-kernel: for each step of the block, tile += a column of the left operand × a row of the panel
//!     after the last block, the epilogue
//! ```
//!
//! The left operand's elements are broadcast from where they lie, so a convolution is direct, with no im2col buffer.

use tensorc_dialects::device::Device;
use tensorc_dialects::{Arith, IntPredicate, Value};

use super::blocking::{BlockedMatmul, collapsed_k};
use super::factored_matmul::FactoredTile;
use super::{CACHE_LINE_BYTES, task_id};
use crate::device::collapse::CollapsedLoops;
use crate::device::element::Elements;
use crate::device::reach::Reach;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, largest_divisor};
use crate::linalg::contraction::{Contraction, is_cast};
use crate::linalg::group_steps::dot_of;
use crate::linalg::ops::Operand;
use crate::linalg::pack_levels::Packing;
use crate::linalg::tensor_op::Source;

/// An epilogue with more instructions than this runs in a loop, from scratch memory, to keep the code small.
const MOST_UNROLLED_EPILOGUE: i64 = 20;
/// The micro-kernel is unrolled by two steps if it has this many accumulators, and else by four, to pay for its branch.
const LARGE_TILE_ACCUMULATORS: i64 = 16;
/// The prefetch distance: enough steps to hide the latency of the second-level cache.
const PREFETCH_STEPS: i64 = 8;
/// The locality hints of `memref.prefetch`.
const TO_L2: i64 = 2;
const TO_L1: i64 = 3;

struct LoopNest<'a> {
    e: &'a Elements<'a>,
    sizes: &'a BlockedMatmul,
    contraction: Contraction,
    k: CollapsedLoops,
    batch: Index,
    /// Holds sums between the blocks of k, and for an epilogue that runs in a loop.
    scratch: Option<Value>,
    /// The steps and the blocks of k that are needed, and the tiles from the task's first on.
    k_reach: Reach,
    blocks_in_use: Reach,
    tiles_in_use: Reach,
}

/// One call of the micro-kernel: a register tile, and a block of k.
struct Tile {
    first_row: Index,
    rows: i64,
    panel: Index,
    k_block: Index,
    /// Its position down the task.
    down: Index,
    /// Its position among the task's tiles in scratch memory.
    slot: Index,
}

impl Schedule for BlockedMatmul {
    fn emit(&self, e: &Elements) -> Launch {
        let contraction = e.work.contraction().expect("the schedule is for a contraction");
        let [batches, m, n, k] = contraction.dimensions();
        let (width, k_blocks) = (self.lanes * self.vectors, k / self.block_k);
        let (tiles, full_tiles, panels) = (ceil_div(m, self.rows), m / self.rows, ceil_div(n, width));
        let (row_blocks, column_blocks) = (ceil_div(tiles, self.task_tiles), ceil_div(panels, self.task_panels));
        let tasks = batches * row_blocks * column_blocks;
        let [batch, row_block, column_block] = task_id(e, tasks).unflatten([batches, row_blocks, column_blocks]);
        let slots = if k_blocks > 1 { self.task_tiles * self.task_panels } else { 1 };
        let needs_scratch = k_blocks > 1 || self.has_long_epilogue(e, &contraction);
        let scratch =
            needs_scratch.then(|| e.b.shared(slots * self.rows * width, contraction.generic.op.result().element()));
        let (k_reach, zero) = (e.reach(&contraction.k), Index::default());
        // The last block runs the epilogue, so there is always one.
        let blocks_in_use =
            e.in_units(k_reach, &zero, self.block_k).0.map(|it| e.b.apply(Arith::MaxUi, &[it, e.b.index(1)]));
        let [tile_reach, panel_reach] = [(&contraction.m, self.rows), (&contraction.n, width)]
            .map(|(loops, unit)| e.in_units(e.reach(loops), &zero, unit));
        let tiles_in_use = e.in_units(tile_reach, &(&row_block * self.task_tiles), 1);
        let k = collapsed_k(&contraction);
        let nest = LoopNest {
            e,
            sizes: self,
            k,
            contraction,
            batch,
            scratch,
            k_reach,
            blocks_in_use: Reach(blocks_in_use),
            tiles_in_use,
        };
        let (contraction, task_rows) = (&nest.contraction, self.task_tiles * self.rows);
        let compute_block = |k_block: Index| {
            e.for_block_within(&column_block, self.task_panels, panels, panel_reach, |panel, across| {
                let tile = |first_row: Index, rows: i64, down: Index| {
                    let slot = if k_blocks > 1 { &across * self.task_tiles + &down } else { Index::default() };
                    let is_needed = e.b.and(
                        e.is_needed(&contraction.m, &first_row, rows),
                        e.is_needed(&contraction.n, &(&panel * width), width),
                    );
                    let tile = Tile { first_row, rows, panel: panel.clone(), k_block: k_block.clone(), down, slot };
                    e.b.when(is_needed, || nest.tile(&tile));
                };
                e.for_block_within(&row_block, self.task_tiles, full_tiles, tile_reach, |number, down| {
                    tile(number * self.rows, self.rows, down)
                });
                // The rows that are left over are peeled, with a shorter micro-kernel of their own.
                if full_tiles < tiles {
                    e.b.when(e.is_last(&row_block, row_blocks), || {
                        tile((full_tiles * self.rows).into(), m % self.rows, (full_tiles % self.task_tiles).into())
                    });
                }
            });
            Vec::new()
        };
        let has_rows = e.is_needed(&contraction.m, &(&row_block * task_rows), task_rows);
        e.when_needed(&[e.is_needed(&contraction.batch, &nest.batch, 1), has_rows], || {
            e.for_each_within(k_blocks, nest.blocks_in_use, &[], |k_block, _| compute_block(k_block));
        });
        Launch { groups: tasks, threads: 1 }
    }
}

impl BlockedMatmul {
    /// Whether the epilogue has many operations, or accesses that go lane by lane, as those of a transposed result do.
    fn has_long_epilogue(&self, e: &Elements, contraction: &Contraction) -> bool {
        let (work, n) = (e.work, CollapsedLoops::new(&contraction.n, e.work.sizes(), &e.work.footprint));
        work.cost() > MOST_UNROLLED_EPILOGUE
            || n.strided_accesses(&work.footprint, self.lanes).iter().any(|offset| !work.varies_in_reduction(offset))
    }
}

/// Prefetches what lies so many elements after an operand's vector, if that is read straight from a buffer.
pub(super) fn prefetch_ahead(e: &Elements, (tensor, map): &Operand, loops: &[Index], distance: i64) {
    let source = Source::of(*tensor, Index::apply(map, loops));
    if source.base.producer().is_none() {
        e.b.prefetch(e.buffers[source.base.position()], e.value(&(source.offset.at_lane(0) + distance)), TO_L1);
    }
}

impl LoopNest<'_> {
    /// The positions of the contraction's loops.
    fn loops(&self, row: &Index, column: &Index, step: &Index) -> Vec<Index> {
        let mut loops = self.contraction.loops(&self.batch, row, column, &Index::default());
        self.k.set_outer(&mut loops, &step.quotient(self.k.inner()));
        self.k.set_inner(&mut loops, &step.remainder(self.k.inner()));
        loops
    }

    fn columns(&self, tile: &Tile, vector: i64) -> Index {
        (&tile.panel * self.sizes.vectors + vector) * self.sizes.lanes + Index::lane(self.sizes.lanes)
    }

    fn scratch_offset(&self, tile: &Tile, row: Index, vector: i64) -> Index {
        let BlockedMatmul { rows, vectors, lanes, .. } = *self.sizes;
        ((&tile.slot * rows + row) * vectors + vector) * lanes + Index::lane(lanes)
    }

    /// Runs the micro-kernel, and then the epilogue: straight from registers, or through scratch memory after the last block.
    /// Each block sums from zero and is then added to the earlier ones, so rounding errors grow more slowly.
    fn tile(&self, tile: &Tile) {
        let (e, b, sizes) = (self.e, self.e.b, self.sizes);
        let places = || (0..tile.rows).flat_map(|row| (0..sizes.vectors).map(move |vector| (row, vector)));
        let zero = b.spread(b.int(self.contraction.generic.op.result().element(), 0), sizes.lanes);
        let mut sums = self.micro_kernel(tile, &places().map(|_| zero).collect::<Vec<_>>());
        let Some(scratch) = self.scratch else {
            return places().zip(sums).for_each(|((row, vector), sum)| self.epilogue(tile, row.into(), vector, sum));
        };
        let saved = |row: Index, vector: i64| e.load_mutable(scratch, &self.scratch_offset(tile, row, vector));
        let k_blocks = self.k.size() / sizes.block_k;
        if k_blocks > 1 {
            let is_first = e.test(&[(tile.k_block.clone(), 1)]);
            let added =
                || places().zip(&sums).map(|((row, vector), &sum)| b.add(saved(row.into(), vector), sum)).collect();
            sums = b.branch(is_first, || sums.clone(), added);
        }
        for ((row, vector), sum) in places().zip(sums) {
            e.store(scratch, &self.scratch_offset(tile, row.into(), vector), sum, &[]);
        }
        let is_last = match self.blocks_in_use.0 {
            Some(blocks) => b.cmpi(IntPredicate::Uge, e.value(&(&tile.k_block + 1)), blocks),
            None => e.is_last(&tile.k_block, k_blocks),
        };
        b.when(is_last, || {
            e.for_each(tile.rows, &[], |row, _| {
                (0..sizes.vectors)
                    .for_each(|vector| self.epilogue(tile, row.clone(), vector, saved(row.clone(), vector)));
                Vec::new()
            });
        });
    }

    /// For each step of the block: loads a row of the panel, and adds it to each row of sums, times that row's broadcast element.
    fn micro_kernel(&self, tile: &Tile, zeros: &[Value]) -> Vec<Value> {
        let (e, sizes, Contraction { lhs, rhs, .. }, zero) = (self.e, self.sizes, &self.contraction, Index::default());
        let (first, packing) = (&tile.k_block * sizes.block_k, Packing::of(&self.contraction));
        if let Some(packing) =
            packing.as_ref().filter(|it| it.is_affine && it.block % sizes.inner_k == 0 && sizes.inner_k % it.word == 0)
        {
            let at_row = &|row: i64, step: &Index| self.loops(&(&tile.first_row + row), &zero, step);
            let at_vector = &|vector: i64, step: &Index| self.loops(&zero, &self.columns(tile, vector), step);
            let (contraction, rows) = (&self.contraction, tile.rows);
            return FactoredTile { e, sizes, contraction, packing, rows, at_row, at_vector }.accumulate(&first, zeros);
        }
        let usual = if tile.rows * sizes.vectors >= LARGE_TILE_ACCUMULATORS { 2 } else { 4 };
        // A whole word of packed weights at a time, so that its shifts are constants.
        let unrolled = largest_divisor(sizes.inner_k, packing.map_or(usual, |packing| packing.word));
        e.for_each_within(
            sizes.block_k / sizes.inner_k,
            e.in_units(self.k_reach, &first, sizes.inner_k),
            zeros,
            |outer, sums| {
                let reach = e.in_units(self.k_reach, &(&outer * sizes.inner_k + &first), unrolled);
                e.for_each_within(sizes.inner_k / unrolled, reach, sums, |inner, sums| {
                    let mut sums = sums.to_vec();
                    for offset in 0..unrolled {
                        let in_block = &outer * sizes.inner_k + &inner * unrolled + offset;
                        let step = &tile.k_block * sizes.block_k + &in_block;
                        let read = |vector: i64| e.operand(rhs, &self.loops(&zero, &self.columns(tile, vector), &step));
                        let panel_row: Vec<Value> = (0..sizes.vectors).map(read).collect();
                        self.prefetch(tile, &in_block);
                        for (row, sums) in (0..).zip(sums.chunks_mut(panel_row.len())) {
                            let factor = e.operand(lhs, &self.loops(&(&tile.first_row + row), &zero, &step));
                            sums.iter_mut()
                                .zip(&panel_row)
                                .for_each(|(sum, &vector)| *sum = self.multiply_add(factor, vector, *sum));
                        }
                    }
                    sums
                })
            },
        )
    }

    /// An FMA. For a contraction of words, the CPU's dot product, or else the body that spells it out.
    fn multiply_add(&self, factor: Value, vector: Value, sum: Value) -> Value {
        let (e, generic) = (self.e, &self.contraction.generic);
        match self.sizes.dot.filter(|_| dot_of(generic).is_some()) {
            Some(kind) => {
                let [lhs, rhs] = [factor, vector].map(|words| e.b.spread(words, self.sizes.lanes));
                e.b.device(&Device::Dot { kind }, &[lhs, rhs, sum], &[sum.ty()]).result()
            }
            // Inputs that only give a loop its length come after the operands.
            None if dot_of(generic).is_some() => {
                let inputs = (0..generic.inputs.len()).map(|at| [factor, vector].get(at).copied());
                e.evaluate(generic, &[], inputs.chain([Some(sum)]).collect())[0]
            }
            None => e.b.fma(factor, vector, sum),
        }
    }

    /// Software prefetching, for a right operand that is packed, so that panels lie one after another.
    fn prefetch(&self, tile: &Tile, step: &Index) {
        let (e, sizes, rhs, zero) = (self.e, self.sizes, &self.contraction.rhs, Index::default());
        let width = sizes.lanes * sizes.vectors;
        let source = |panel: &Index, step: &Index| {
            let index = Index::apply(&rhs.1, &self.loops(&zero, &(panel * width), step));
            Source::through(rhs.0, index, |_, op| op.is_view() || is_cast(op))
        };
        let start = source(&tile.panel, &(&tile.k_block * sizes.block_k));
        let is_packed = (source(&zero, &1.into()).offset - source(&zero, &zero).offset).as_constant() == Some(width);
        if !is_packed || start.base.producer().is_some() {
            return;
        }
        let (b, buffer) = (e.b, e.buffers[start.base.position()]);
        let fetch = |ahead: Index, locality| b.prefetch(buffer, e.value(&(ahead + &start.offset)), locality);
        // The tiles of a task that are in use each fetch a share of the next panel.
        let (turn, next_panel) = (&tile.down * sizes.block_k + step, self.k.size() * width);
        match self.tiles_in_use.0 {
            _ if !sizes.prefetches_next_panel => {}
            None => fetch(turn * ceil_div(width, sizes.task_tiles) + next_panel, TO_L2),
            Some(tiles) => {
                let tiles =
                    b.apply(Arith::MaxUi, &[b.apply(Arith::MinUi, &[tiles, b.index(sizes.task_tiles)]), b.index(1)]);
                let share = b.apply(Arith::DivUi, &[b.add(tiles, b.index(width - 1)), tiles]);
                b.prefetch(buffer, b.add(e.value(&(&start.offset + next_panel)), b.mul(e.value(&turn), share)), TO_L2);
            }
        }
        if sizes.prefetches_to_l1 {
            let line = CACHE_LINE_BYTES / start.base.element().bytes() as i64;
            (0..width).step_by(line as usize).for_each(|column| fetch((step + PREFETCH_STEPS) * width + column, TO_L1));
        }
    }

    /// Runs the fused consumers on one vector of sums, and stores their results.
    fn epilogue(&self, tile: &Tile, row: Index, vector: i64, sum: Value) {
        let (e, columns) = (self.e, self.columns(tile, vector));
        e.give(self.contraction.generic.op.result(), sum);
        let loops = self.loops(&(row + &tile.first_row), &columns, &Index::default());
        e.write(&e.work.outputs, &loops, &[(columns, self.contraction.size(&self.contraction.n))]);
    }
}
