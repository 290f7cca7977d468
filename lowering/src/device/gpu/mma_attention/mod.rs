//! Flash attention on matrix units. A workgroup takes a block of queries through the keys, and each subgroup some of those rows.
//!
//! | part | has |
//! |---|---|
//! | [`main_loop`] | The online softmax, or a gradient's weights, between the products |
//! | [`squares`] | The way from matrix units to threads and back |
//! | [`staging`] | The keys and values in workgroup memory, and their scaling to f16 |

mod main_loop;
mod squares;
mod staging;

use tensorc_dialects::{Element, Feature, IntPredicate, MatrixShape, Target};

use self::main_loop::MmaThread;
use self::squares::{ROW_THREADS, SIDE, Squares};
use self::staging::Staging;
use super::WORD_BYTES;
use super::query_block::QueryBlock;
use super::subgroup_all_reduce::builtin;
use crate::device::attention::Attention;
use crate::device::element::Elements;
use crate::device::{Launch, Schedule};
use crate::integers::{ceil_div, round_up};

const THREADS: i64 = 128;
/// The queries and the keys of a block, best first. Twice the queries halve the traffic in workgroup memory, and take
/// nearly twice the registers. The last is for heads so large that no other fits.
const BLOCKS: [[i64; 2]; 4] = [[64, 32], [128, 32], [64, 64], [64, 16]];
/// A thread then has 64 registers of sums. Wider values take several workgroups, which each compute the scores.
const MOST_COLUMNS: i64 = 128;
/// The queries stay in registers, of which a thread can spare this many for each product.
const MOST_QUERY_REGISTERS: i64 = 64;
/// For the softmax, the terms and addresses.
const OTHER_REGISTERS: i64 = 40;
/// What is added to each row of a tile, against bank conflicts.
const ROW_PADDING_BYTES: i64 = 16;

#[derive(Clone, Copy)]
pub struct MmaAttention {
    /// The feature that it needs, and what that promises: an MMA's shape, and the sizes that a subgroup may have.
    feature: Feature,
    mma: MatrixShape,
    subgroup_sizes: &'static [i64],
    /// Whether the operands have more range than the MMA's element, and are scaled into that.
    pub scales: bool,
    /// Whether scores stay in registers, on a device that has the layout that is expected.
    pub in_registers: bool,
    /// The bits in which the numbers of a row's threads differ.
    row_lanes: i64,
    /// The sizes of a block, in whole squares.
    pub queries: i64,
    pub keys: i64,
    pub columns: i64,
}

impl MmaAttention {
    /// For each feature whose MMA the described GPU has and that holds the factors, those for its own subgroups first.
    pub fn ranked(attention: &Attention, target: &Target) -> Vec<Self> {
        let (gpu, sizes) = (target.gpu(), attention.sizes);
        let for_feature = |&feature: &Feature| {
            let (shapes, subgroup_sizes) = feature.matrix_unit().filter(|_| target.opens_tiles)?;
            let is_native =
                |mma: &&MatrixShape| matches!(mma.operand, Element::F16 | Element::F32) && target.has_shape(**mma);
            let holds = |mma: &&MatrixShape| mma.operand == mma.sum || attention.factor == Some(mma.operand);
            let mut shapes = shapes.iter().filter(is_native);
            let mma = *shapes.clone().find(holds).or(shapes.next().filter(|_| attention.factor.is_some()))?;
            let known_lanes = gpu.tile_row_lanes.filter(|_| subgroup_sizes == [squares::SUBGROUP_SIZE]);
            let with_block = |[queries, keys]: [i64; 2]| Self {
                feature,
                mma,
                subgroup_sizes,
                scales: mma.operand != mma.sum && attention.factor != Some(mma.operand),
                in_registers: known_lanes.is_some(),
                row_lanes: known_lanes.unwrap_or(ROW_THREADS - 1),
                queries,
                keys,
                columns: ceil_div(sizes.width, ceil_div(sizes.width, MOST_COLUMNS) * SIDE) * SIDE,
            };
            let mut fitting =
                Vec::from_iter(BLOCKS.map(with_block).into_iter().filter(|it| it.fits(attention, target)));
            let smallest = fitting.pop()?;
            fitting.retain(|it| it.registers(attention) <= gpu.thread_registers);
            fitting.extend(fitting.is_empty().then_some(smallest));
            fitting.extend(known_lanes.map(|_| Self { in_registers: false, row_lanes: ROW_THREADS - 1, ..fitting[0] }));
            Some(fitting)
        };
        let mut ranked: Vec<Self> = target.features.iter().filter_map(for_feature).flatten().collect();
        ranked.sort_by_key(|it| !gpu.subgroup_sizes.iter().all(|size| it.subgroup_sizes.contains(size)));
        ranked
    }

    fn fits(&self, attention: &Attention, target: &Target) -> bool {
        let lengths = self.tile_lengths(attention);
        let tiles = lengths.iter().map(|&length| self.keys * (self.stride(length) * self.factor_bytes() + WORD_BYTES));
        let bytes = tiles.sum::<i64>() + Squares::scratch_words(self) * WORD_BYTES;
        let query_registers = |&depth: &i64| self.queries * depth * self.factor_bytes() / WORD_BYTES / THREADS;
        self.needs().iter().all(|need| target.features.contains(need))
            && bytes as u64 <= target.with(&self.needs()).limits.shared_bytes
            && lengths[..attention.firsts.len()].iter().all(|depth| query_registers(depth) <= MOST_QUERY_REGISTERS)
    }

    /// About what a thread needs for the queries, the scores, the sums and the next block.
    fn registers(&self, attention: &Attention) -> i64 {
        let (lengths, products) = (self.tile_lengths(attention), attention.firsts.len());
        let queries = self.queries * lengths[..products].iter().sum::<i64>() * self.factor_bytes();
        let sums = self.queries * (self.keys * products as i64 + self.columns) * WORD_BYTES;
        let next = self.keys * lengths.iter().sum::<i64>() * attention.factor.unwrap_or(Element::F32).bytes() as i64;
        (queries + sums + next) / WORD_BYTES / THREADS + OTHER_REGISTERS
    }

    /// The length of a row in each tile: the keys of each first product, and then the values unless they are the first.
    fn tile_lengths(&self, attention: &Attention) -> Vec<i64> {
        let keys = attention.firsts.iter().map(|first| round_up(first.size(&first.k), SIDE));
        let shares =
            attention.weights.is_some() && attention.sizes.width <= self.columns && attention.has_keys_as_values();
        keys.chain((!shares).then_some(self.columns)).collect()
    }

    fn factor_bytes(&self) -> i64 {
        self.mma.operand.bytes() as i64
    }

    /// The elements from one row of a tile to the next.
    fn stride(&self, length: i64) -> i64 {
        length + ROW_PADDING_BYTES / self.factor_bytes()
    }
}

impl Schedule for MmaAttention {
    fn needs(&self) -> Vec<Feature> {
        let halves = (self.mma.operand == Element::F16).then_some(Feature::F16);
        [Feature::Subgroups].into_iter().chain(halves).chain([self.feature, Feature::Shared32k]).collect()
    }

    fn emit(&self, e: &Elements) -> Launch {
        let (b, block) = (e.b, QueryBlock::new(e, [self.queries, self.columns], self.keys, THREADS));
        let (staging, scratch) = (Staging::new(e, self, &block), b.shared(Squares::scratch_words(self), Element::I32));
        let attend = |squares: Squares| {
            let staging = staging.clone().interleaved_if(squares.is_in_registers());
            MmaThread { e, schedule: self, block: &block, staging, squares }.attend();
            Vec::new()
        };
        // Each way has a whole body, so that its loop has no branch.
        let for_size = |size: i64| match Squares::through_memory(e, self, scratch, size) {
            squares if self.in_registers => {
                let (is_as_expected, in_registers) = squares.probe();
                b.branch(is_as_expected, || attend(in_registers), || attend(squares));
            }
            squares => _ = attend(squares),
        };
        block.launch(|| match self.subgroup_sizes {
            &[only] => for_size(only),
            // All subgroups of a dispatch have one size, which the driver knows when it compiles.
            several => several.iter().for_each(|&size| {
                let has_size = b.cmpi(IntPredicate::Eq, builtin(b, "gpu.subgroup_size"), b.index(size));
                e.when_needed(&[has_size], || for_size(size));
            }),
        })
    }
}
