//! The schedule of a kernel that has hardware of its own: one flat loop, which takes one step in every cycle.
//!
//! A *row* is a position of the parallel loops, and a *step* one of the reduced loops. Each level of reductions,
//! and each sweep that writes results, is a *pass* with its own hardware that runs one row behind the pass before.
//! So a softmax finds one row's maximum while it sums the last and divides the one before that.
//!
//! A float sum cannot use its own result in the next cycle. It rotates through several partial sums instead.

use tensorc_dialects::fpga::WORD_BYTES;
use tensorc_dialects::{Builder, Value};

use super::hardware::{MOST_LANES, Odometer, even_lanes};
use crate::device::element::Elements;
use crate::device::work::{Footprint, Output, Work};
use crate::index::Index;
use crate::integers::divisors;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flat {
    /// The rows that it works on at once, along the last parallel loop.
    pub lanes: i64,
    /// The steps that it takes at once, along the last reduced loop.
    pub unrolled: i64,
    pub partial_sums: i64,
}

/// Where an output goes.
#[derive(Clone, Debug)]
pub struct Sink {
    /// Whether the loop itself writes it to its buffer.
    pub is_stored: bool,
    pub pipes: Vec<usize>,
}

/// The counters of some loops, the last of which moves by several positions at a time.
pub struct Counters {
    pub loops: Vec<usize>,
    pub sizes: Vec<i64>,
    pub width: i64,
}

impl Counters {
    fn new(work: &Work, loops: Vec<usize>, width: i64) -> Self {
        let mut sizes: Vec<i64> = loops.iter().map(|&position| work.sizes()[position]).collect();
        sizes.last_mut().into_iter().for_each(|last| *last /= width);
        Self { loops, sizes, width }
    }

    pub fn count(&self) -> i64 {
        self.sizes.iter().product()
    }

    pub fn odometer(&self, b: &Builder, counters: &[Value]) -> Odometer {
        Odometer::new(b, counters, &self.sizes.iter().map(|size| b.index(size - 1)).collect::<Vec<_>>())
    }

    /// Writes the positions of its loops among those of all loops.
    pub fn place(&self, e: &Elements, all: &mut [Index], counters: &[Value], lane: Value) {
        for ((&position, &size), &counter) in self.loops.iter().zip(&self.sizes).zip(counters) {
            all[position] = e.variable(counter, size);
        }
        if let Some(&last) = self.loops.last() {
            all[last] = &all[last] * self.width + e.variable(lane, self.width);
        }
    }
}

/// The pass that writes an output.
pub fn pass_of(work: &Work, output: &Output) -> usize {
    if work.placements.varies_along_reduction(&output.index) {
        work.levels.len()
    } else {
        work.levels.len().saturating_sub(1)
    }
}

pub fn passes(work: &Work) -> usize {
    work.outputs.iter().map(|output| pass_of(work, output)).max().unwrap_or(0) + 1
}

/// The passes that read an argument.
pub fn readers(work: &Work, tensor: Value) -> i64 {
    let reads = |&pass: &usize| {
        let inputs =
            work.levels.get(pass).into_iter().flatten().flat_map(|generic| &generic.inputs).map(|(input, _)| *input);
        let outputs = work.outputs.iter().filter(|output| pass_of(work, output) == pass).map(|output| output.value);
        let mut footprint = Footprint::default();
        inputs.chain(outputs).for_each(|value| footprint.add_element(value, None));
        footprint.accesses.iter().any(|(own, _)| *own == tensor)
    };
    (0..passes(work)).filter(reads).count() as i64
}

impl Flat {
    pub const SERIAL: Self = Self { lanes: 1, unrolled: 1, partial_sums: 1 };

    /// Every way to work on up to `limit` positions at once.
    pub fn choices(work: &Work, limit: i64) -> Vec<Self> {
        let last = |loops: Vec<usize>| loops.last().map_or(1, |&position| work.sizes()[position]);
        let widest = if work.revisits() { 1 } else { even_lanes(last(work.parallel_loops()), limit.min(MOST_LANES)) };
        let length = if work.is_associative() { last(work.reduced_loops()) } else { 1 };
        let all = divisors(widest, widest).flat_map(|lanes| {
            // A token is dealt over banks, whose number is a power of two.
            let unrolled = divisors(length, (limit / lanes).min(MOST_LANES))
                .filter(|count| count.count_ones() == 1 || !work.revisits());
            unrolled.map(move |unrolled| Self { lanes, unrolled, partial_sums: 1 })
        });
        all.collect()
    }

    pub fn rows(&self, work: &Work) -> Counters {
        Counters::new(work, work.parallel_loops(), self.lanes)
    }

    pub fn steps(&self, work: &Work) -> Counters {
        Counters::new(work, work.reduced_loops(), self.unrolled)
    }

    pub fn iterations(&self, work: &Work) -> i64 {
        (self.rows(work).count() + passes(work) as i64 - 1) * self.steps(work).count()
    }

    /// The elements of an output that it makes at once.
    pub fn token_lanes(&self, work: &Work, output: &Output) -> i64 {
        if work.placements.varies_along_reduction(&output.index) { self.unrolled } else { self.lanes }
    }

    /// The bytes that it moves for a tensor that it accesses in board memory, where each access costs a whole word.
    pub fn traffic(&self, work: &Work, tensor: Value) -> i64 {
        let accesses = work.footprint.accesses.iter().filter(|(own, _)| *own == tensor);
        let times = |offset: &Option<Index>| match offset {
            Some(offset) if !offset.uses(|id| id >= work.placements.parallel) => self.rows(work).count() * self.lanes,
            _ => self.iterations(work) * self.lanes * self.unrolled,
        };
        accesses.map(|(_, offset)| times(offset)).sum::<i64>() * WORD_BYTES
    }
}
