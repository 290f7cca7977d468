//! Contractions on matrix units (tensor cores, WMMA, simdgroup matrices), with sums of 32 bits. An operand that the unit
//! cannot take as it is goes through [`range_scaling`](super::range_scaling).
//!
//! A workgroup takes a tile of the result, and each of its subgroups a block of fragments: the matrices that one
//! multiply-accumulate (MMA) works on. The main loop is the software pipeline of the SIMT schedule, but operand tiles
//! lie in workgroup memory as they do in their buffers, since a fragment's load can transpose. No API says which
//! thread holds which element of a fragment, so the epilogue passes the accumulators through workgroup memory.

use std::collections::HashMap;

use tensorc_dialects::device::{Device, Role};
use tensorc_dialects::{Arith, Element, Feature, Gpu, IntPredicate, MatrixShape, Value};

use super::epilogue_prefetch::Prefetch;
use super::grid::{Grid, ResultTile};
use super::matrix_operands::Narrowing;
use super::mma_ranking::MmaConfig;
use super::range_scaling::{Factors, RangeScaling};
use super::software_pipeline::{SoftwarePipeline, Stages};
use super::subgroup_all_reduce::builtin;
use super::tile_loader::{SharedLayout, TileLoader};
use super::{LANES, M, N, WORD_BYTES, thread_id};
use crate::device::element::Elements;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::{ceil_div, divisors};
use crate::linalg::contraction::Contraction;
use crate::linalg::prescale_weights::Table;

/// What is added to each row of an operand in workgroup memory, against bank conflicts. Rows must stay aligned to this.
const ROW_PADDING_BYTES: i64 = 16;
/// The same for the rows of sums that pass to the epilogue, in words.
const STRIP_PADDING: i64 = 8;
/// The steps of k that neighbouring threads scale. A short run gives each thread few lines to keep peaks for.
const SCALED_RUN: i64 = 16;
/// The most fragments that a subgroup passes through workgroup memory between two barriers.
const LONGEST_STRIP: i64 = 4;

#[derive(Clone, Copy)]
pub struct MmaMatmul<'a> {
    pub gpu: &'a Gpu,
    pub config: MmaConfig,
    /// The feature that it needs, and what that promises: an MMA's shape, and the sizes that a subgroup may have.
    pub feature: Feature,
    pub mma: MatrixShape,
    pub subgroup_sizes: &'static [i64],
    pub narrowing: Narrowing,
    /// If it scales, the operand that is scaled already.
    pub table: Option<Table>,
}

impl<'a> MmaMatmul<'a> {
    pub fn threads(&self) -> i64 {
        self.config.subgroups[M] * self.config.subgroups[N] * self.subgroup_sizes[0]
    }

    pub fn is_scaled(&self) -> bool {
        self.narrowing == Narrowing::Scaled
    }

    pub fn table_along(&self, axis: usize) -> Option<Table> {
        self.table.filter(|table| table.is_lhs == (axis == M))
    }

    /// Lays out workgroup memory. The operands lie one after the other in an array of words, which the epilogue then reuses.
    fn allocate<'e>(
        &self,
        e: &Elements,
        loaders: [TileLoader<'e>; 2],
    ) -> (Value, [SharedTile<'e>; 2], Vec<Distribution>) {
        let MmaConfig { workgroup_tile, tile_k, pipeline: SoftwarePipeline { buffers, .. }, .. } = self.config;
        let bytes = self.mma.operand.bytes() as i64;
        let [(lhs_stride, lhs_size), (rhs_stride, rhs_size)] = [M, N].map(|axis| {
            let extent = workgroup_tile[axis];
            let (rows, length) = if loaders[axis].along_k { (extent, tile_k) } else { (tile_k, extent) };
            let stride = length + ROW_PADDING_BYTES / bytes;
            (stride, rows * stride)
        });
        let scratch = if self.is_scaled() { RangeScaling::scratch_words(&loaders, workgroup_tile) } else { 0 };
        let tile_words = (buffers * (lhs_size + rhs_size) * bytes / WORD_BYTES).max(scratch);
        let distributions: Vec<_> = self.subgroup_sizes.iter().map(|&size| self.distribute(size, tile_words)).collect();
        let word = if bytes == WORD_BYTES { self.mma.operand } else { Element::I32 };
        let words = e.b.shared(distributions.iter().map(Distribution::epilogue_words).fold(tile_words, i64::max), word);
        let [lhs, rhs] = loaders;
        let operands = [
            SharedTile { loader: lhs, shared: words, start: 0, size: lhs_size, stride: lhs_stride },
            SharedTile { loader: rhs, shared: words, start: buffers * lhs_size, size: rhs_size, stride: rhs_stride },
        ];
        (words, operands, distributions)
    }

    /// Deals the workgroup's tile out to subgroups of one size. Wider ones are fewer and take more rows each, so a
    /// thread has the same work at any size. The epilogue's strips are as long as fit the operands' `tile_words`,
    /// or else as give each thread a vector.
    fn distribute(&self, subgroup_size: i64, tile_words: i64) -> Distribution {
        let (MmaConfig { workgroup_tile: [rows, columns], subgroups: [_, across], .. }, mma) = (self.config, self.mma);
        let down = self.threads() / subgroup_size / across;
        let fragments = [rows / down / mma.m, columns / across / mma.n];
        let with = |strip: i64| Distribution { mma, subgroup_size, subgroups: [down, across], fragments, strip };
        let mut longest_first = divisors(fragments[N], LONGEST_STRIP).map(with);
        let suits = |it: &Distribution| it.epilogue_words() <= tile_words || it.strip_vectors() <= subgroup_size;
        longest_first.find(suits).unwrap_or_else(|| with(1))
    }
}

/// Which subgroup has which fragments of a workgroup's tile.
#[derive(Clone, Copy)]
struct Distribution {
    mma: MatrixShape,
    subgroup_size: i64,
    /// The subgroups down and across the tile, and the fragments down and across each one's block.
    subgroups: [i64; 2],
    fragments: [i64; 2],
    /// The fragments, side by side, that a subgroup hands to the epilogue at once.
    strip: i64,
}

impl Distribution {
    fn strip_stride(&self) -> i64 {
        self.strip * self.mma.n + STRIP_PADDING
    }

    fn strip_vectors(&self) -> i64 {
        self.mma.m * self.strip * self.mma.n / LANES
    }

    /// The workgroup memory that holds a strip of every subgroup.
    fn epilogue_words(&self) -> i64 {
        self.subgroups[M] * self.subgroups[N] * self.mma.m * self.strip_stride()
    }

    /// The row or column of the tile at which a fragment starts, in the subgroup at `place` along that axis.
    fn fragment_start(&self, axis: usize, place: &Index, fragment: Index) -> Index {
        (place * self.fragments[axis] + fragment) * [self.mma.m, self.mma.n][axis]
    }
}

/// One operand's tile in workgroup memory. Its sizes and offsets count its elements, even where `shared` holds words.
struct SharedTile<'a> {
    loader: TileLoader<'a>,
    shared: Value,
    start: i64,
    /// The elements in one buffer of the pipeline, and from one of its rows to the next.
    size: i64,
    stride: i64,
}

impl SharedTile<'_> {
    fn offset(&self, buffer: i64, across: Index, k: Index) -> Index {
        (if self.loader.along_k { across * self.stride + k } else { k * self.stride + across })
            + (self.start + buffer * self.size)
    }

    fn load_fragment(&self, e: &Elements, mma: MatrixShape, role: Role, offset: Index) -> Value {
        let packed = (self.shared.element().bytes() / mma.operand.bytes()) as i64;
        let transposed = self.loader.along_k == (role == Role::Rhs);
        let load = Device::MatrixLoad { role, stride: self.stride / packed, transposed };
        e.b.device(&load, &[self.shared, e.value(&offset.quotient(packed))], &[role.tile(mma)]).result()
    }
}

impl Schedule for MmaMatmul<'_> {
    fn needs(&self) -> Vec<Feature> {
        let subgroups = (self.subgroup_sizes.len() > 1 || self.is_scaled()).then_some(Feature::Subgroups);
        let halves = (self.mma.operand == Element::F16).then_some(Feature::F16);
        subgroups.into_iter().chain(halves).chain([self.feature, Feature::Shared32k]).collect()
    }

    fn emit(&self, e: &Elements) -> Launch {
        let (b, contraction) = (e.b, &e.work.contraction().expect("the schedule is for a contraction"));
        let MmaConfig { workgroup_tile, tile_k, .. } = self.config;
        let (grid, threads) = (Grid::new(contraction, workgroup_tile, self.gpu), self.threads());
        let (tile, id, subgroup_id) = (grid.tile(e), thread_id(e, threads), builtin(b, "gpu.subgroup_id"));
        let loaders = [M, N].map(|axis| {
            let loader = TileLoader::new(e, contraction, &tile, axis, tile_k, threads, SharedLayout::AsInGlobal);
            match (self.narrowing, self.mma.operand) {
                _ if let Some(table) = self.table_along(axis) => loader.with_table(table),
                (Narrowing::Scaled, _) => loader.stored_as_words(Element::F16, SCALED_RUN),
                (_, Element::F32) => loader,
                (_, narrow) => loader.stored_as_words(narrow, tile_k).loaded_as_words(),
            }
        });
        let (words, operands, distributions) = self.allocate(e, loaders);
        let loaders = operands.each_ref().map(|operand| &operand.loader);
        let scaling = self.is_scaled().then(|| RangeScaling::new(e, contraction, &tile, loaders, &id, threads));

        let emit_for = |distribution: &Distribution| {
            let (subgroup, scaling) =
                (&e.variable(subgroup_id, threads / distribution.subgroup_size), scaling.as_ref());
            let (schedule, operands, id) = (self, &operands, &id);
            let thread = MmaThread {
                e,
                contraction,
                schedule,
                distribution,
                operands,
                id,
                subgroup,
                scaling,
                factors: None,
                again: None,
            };
            tile.when_needed(e, contraction, || {
                let sums = scaling.map_or_else(|| thread.main_loop(&[]), |scaling| thread.scaled_sums(scaling, words));
                thread.epilogue(&tile, words, &sums);
            });
        };
        match &distributions[..] {
            [only] => emit_for(only),
            // A body for each size. All subgroups of a dispatch have one size, which the driver knows when it compiles.
            several => several.iter().for_each(|distribution| {
                let size = b.index(distribution.subgroup_size);
                let has_size = b.cmpi(IntPredicate::Eq, builtin(b, "gpu.subgroup_size"), size);
                // Isolated, or the epilogue's addresses would be hoisted above the main loop, and fill registers there.
                let (body, _) = b.isolated_block(&[], |_| {
                    emit_for(distribution);
                    b.emit("scf.yield", &[], &[], &[])
                });
                let (nothing, _) = b.block(&[], |_| b.emit("scf.yield", &[], &[], &[]));
                b.emit_with_blocks("scf.if", &[has_size], &[], &[], &[body, nothing]);
            }),
        }
        Launch { groups: grid.workgroups(), threads }
    }
}

/// What one thread knows of the tile that its workgroup computes.
#[derive(Clone, Copy)]
struct MmaThread<'a> {
    e: &'a Elements<'a>,
    contraction: &'a Contraction,
    schedule: &'a MmaMatmul<'a>,
    distribution: &'a Distribution,
    operands: &'a [SharedTile<'a>; 2],
    id: &'a Index,
    subgroup: &'a Index,
    scaling: Option<&'a RangeScaling<'a>>,
    /// In a main loop that scales.
    factors: Option<&'a Factors>,
    /// In the second run of the main loop: a zero that no compiler can see through.
    again: Option<Value>,
}

impl Stages for MmaThread<'_> {
    fn load_global(&self, k_tile: &Index) -> Vec<Value> {
        let (e, mma) = (self.e, self.schedule.mma);
        // Or else the first run's loads would be kept in registers for the second.
        let disguised = self.again.map(|zero| e.variable(e.b.add(e.value(k_tile), zero), self.k_tiles()));
        // No shader has bf16 or bytes outside its matrices.
        let element = if self.scaling.is_none() && mma.operand == Element::F16 { mma.operand } else { mma.sum };
        self.operands
            .iter()
            .flat_map(|tile| tile.loader.load_global(disguised.as_ref().unwrap_or(k_tile), element))
            .collect()
    }

    fn observe(&self, loaded: &[Value], accumulators: &mut [Value]) {
        if let Some(scaling) = self.scaling.filter(|_| self.again.is_none()) {
            scaling.observe(loaded, &mut accumulators[self.fragments()..]);
        }
    }

    fn store_shared(&self, buffer: i64, mut loaded: &[Value]) {
        let b = self.e.b;
        for (axis, tile) in self.operands.iter().enumerate() {
            let narrow = |lines: &Index, value| {
                self.factors.map_or(value, |factors| b.convert(b.mul(value, factors[axis][lines]), Element::F16))
            };
            tile.loader.store_shared_as(&mut loaded, tile.shared, |across, k| tile.offset(buffer, across, k), narrow);
        }
    }

    /// For each MMA's worth of k: the outer product of the subgroup's column of left fragments and row of right ones.
    fn multiply(&self, buffer: i64, accumulators: &[Value]) -> Vec<Value> {
        let (e, distribution, mma) = (self.e, self.distribution, self.schedule.mma);
        let place = self.subgroup.delinearize(&distribution.subgroups);
        let (sums, seen) = accumulators.split_at(self.fragments());
        let sums = (0..self.schedule.config.tile_k / mma.k).fold(sums.to_vec(), |sums, step| {
            let [lhs, rhs] = [(M, Role::Lhs), (N, Role::Rhs)].map(|(axis, role)| {
                let load = |fragment: i64| {
                    let (tile, start) =
                        (&self.operands[axis], distribution.fragment_start(axis, &place[axis], fragment.into()));
                    tile.load_fragment(e, mma, role, tile.offset(buffer, start, (step * mma.k).into()))
                };
                (0..distribution.fragments[axis]).map(load).collect::<Vec<_>>()
            });
            let pairs = lhs.iter().flat_map(|&lhs| rhs.iter().map(move |&rhs| (lhs, rhs)));
            let accumulate = |((lhs, rhs), sum)| {
                e.b.device(&Device::MatrixMultiply, &[lhs, rhs, sum], &[Role::Sum.tile(mma)]).result()
            };
            pairs.zip(sums).map(accumulate).collect()
        });
        [&sums, seen].concat()
    }
}

impl MmaThread<'_> {
    fn fragments(&self) -> usize {
        (self.distribution.fragments[M] * self.distribution.fragments[N]) as usize
    }

    fn k_tiles(&self) -> i64 {
        ceil_div(self.contraction.size(&self.contraction.k), self.schedule.config.tile_k)
    }

    /// Gives the sums, and then what has become of the values that it was to carry as well.
    fn main_loop(&self, carried: &[Value]) -> Vec<Value> {
        let (e, config) = (self.e, self.schedule.config);
        let zero = e.b.device(&Device::MatrixZero, &[], &[Role::Sum.tile(self.schedule.mma)]).result();
        let reach = e.in_units(e.reach(&self.contraction.k), &Index::default(), config.tile_k);
        let factors = self.scaling.map(RangeScaling::factors);
        config.pipeline.emit(
            e,
            &MmaThread { factors: factors.as_ref(), ..*self },
            self.k_tiles(),
            reach,
            [&vec![zero; self.fragments()], carried].concat(),
        )
    }

    /// Runs the main loop with guessed factors, and once more if any did not suit.
    fn scaled_sums(&self, scaling: &RangeScaling, words: Value) -> Vec<Value> {
        let b = self.e.b;
        // These loads then overlap the sample's.
        self.load_global(&Index::default());
        scaling.guess();
        let carried = self.main_loop(&scaling.nothing_seen());
        let (sums, seen) = carried.split_at(self.fragments());
        let repeats = scaling.review(words, seen, self.subgroup);
        let second_run = || Self { again: Some(b.div(repeats, b.index(2))), ..*self }.main_loop(&[]);
        b.isolated_branch(b.cmpi(IntPredicate::Ne, repeats, b.index(0)), second_run, || sums.to_vec())
    }

    /// The row and columns in the tile, and the offset in the array of words, of a thread's vector in a strip.
    fn vector(&self, thread: &Index, strip_number: &Index, number: &Index) -> [Index; 3] {
        let Distribution { mma, subgroups, fragments, strip, .. } = *self.distribution;
        let flat = (thread + number * self.schedule.threads()) * LANES + Index::lane(LANES);
        let [down, row, across, column] = &flat.unflatten([subgroups[M], mma.m, subgroups[N], strip * mma.n]);
        let [fragment_row, fragment_column] = (strip_number * strip).unflatten(fragments);
        [
            self.distribution.fragment_start(M, down, fragment_row) + row,
            self.distribution.fragment_start(N, across, fragment_column) + column,
            ((down * subgroups[N] + across) * mma.m + row) * self.distribution.strip_stride() + column,
        ]
    }

    /// Runs the fused consumers and stores the results, a strip at a time. Every subgroup writes a strip of its
    /// accumulators to `words`; all threads then read those back as vectors along the rows, so that stores coalesce.
    /// It is a loop, since a long epilogue that is written out for every strip is bound by the fetch of its instructions.
    fn epilogue(&self, tile: &ResultTile, words: Value, sums: &[Value]) {
        let (e, b, contraction) = (self.e, self.e.b, self.contraction);
        let (Distribution { mma, strip, .. }, stride) = (*self.distribution, self.distribution.strip_stride());
        let strips = sums.len() as i64 / strip;
        // Where there are fewer vectors than threads, the last threads' rows are past the tile's end.
        let per_strip = ceil_div(self.distribution.strip_vectors(), self.distribution.subgroup_size);
        // A doubtful vector is stored too, as a branch would draw the loads into it, unless that destroys an input.
        let is_in_place = e.work.outputs.iter().any(|output| output.buffer < e.work.function.arguments().len());
        let vectors_of = |strip_number: &Index| -> Vec<_> {
            (0..per_strip).map(|number| self.vector(self.id, strip_number, &number.into())).collect()
        };
        let positions = |strip_number: &Index| -> Vec<_> {
            vectors_of(strip_number).iter().map(|[row, columns, _]| tile.loops(contraction, row, columns)).collect()
        };
        let prefetch = Prefetch::new(e, strips, &positions);
        // It carries a bit for each vector that is left to be recomputed, and then the next strip's inputs.
        let first = [vec![b.int(Element::I32, 0)], prefetch.load(&Index::default())].concat();
        let doubtful = e.for_each(strips, &first, |strip_number, carried| {
            let vectors = vectors_of(&strip_number);
            prefetch.supply(&strip_number, &carried[1..]);
            b.barrier();
            for (own, sums) in (0..).zip(sums.chunks(strip as usize)) {
                b.when(e.test(&[(&strip_number + -own, 1)]), || {
                    for (fragment, &sum) in (0..).zip(sums) {
                        let offset = self.subgroup * (mma.m * stride) + fragment * mma.n;
                        b.device(&Device::MatrixStore { stride }, &[sum, words, e.value(&offset)], &[]);
                    }
                });
            }
            b.barrier();
            let (mut column_lines, mut doubtful) = (HashMap::new(), b.int(Element::I32, 0));
            for (number, [row, columns, offset]) in (0..).zip(vectors) {
                let sums = b.bitcast(e.load_mutable(words, &offset), mma.sum);
                let (sums, is_doubtful) = self.scaling.map_or((sums, b.int(Element::Bool, 0)), |scaling| {
                    let across = *column_lines.entry(columns.clone()).or_insert_with(|| scaling.lines(N, &columns));
                    scaling.restore(scaling.lines(M, &row), across, sums)
                });
                let is_stored = if is_in_place { b.not(is_doubtful) } else { b.int(Element::Bool, 1) };
                b.when(is_stored, || tile.epilogue(e, contraction, row, columns, sums));
                doubtful =
                    b.or(doubtful, b.select(is_doubtful, b.int(Element::I32, 1 << number), b.int(Element::I32, 0)));
            }
            let doubtful = b.or(carried[0], b.apply(Arith::Shl, &[doubtful, e.integers(&(&strip_number * per_strip))]));
            [vec![doubtful], prefetch.load(&e.clamped(&(strip_number + 1), strips))].concat()
        });
        if let Some(scaling) = self.scaling {
            scaling.recompute(doubtful[0], strips * per_strip, |thread, number| {
                let [row, columns, _] = self.vector(thread, &number.quotient(per_strip), &number.remainder(per_strip));
                (row, columns)
            });
        }
    }
}
