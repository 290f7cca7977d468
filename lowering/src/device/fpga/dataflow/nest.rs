//! The loops of a layer, and their *folding*: how many positions of each the hardware takes at once.

use crate::device::work::Work;
use crate::index::Index;
use crate::integers::divisors;

/// The most positions that a layer takes at once: in all, of its parallel loops, and of its reduced loops.
/// They bound the size of its source, and the fan-out of one wire.
const MOST_AT_ONCE: i64 = 1 << 13;
const MOST_RESULTS: i64 = 256;
const MOST_STEPS: i64 = 256;
/// What these take, in multipliers: a result's accumulator and epilogue, a lane of an operand, and a port of its RAM.
const RESULT_COST: i64 = 4;
const LANE_COST: i64 = 2;
const PORT_COST: i64 = 16;

/// An offset that moves by a fixed stride along each loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Affine {
    pub start: i64,
    pub strides: Vec<i64>,
}

impl Affine {
    pub fn of(offset: &Index, loops: usize) -> Option<Self> {
        let strides = (0..loops).map(|position| offset.stride(position)).collect::<Option<_>>()?;
        Some(Self { start: offset.constant(), strides })
    }

    pub fn row_major(sizes: &[i64]) -> Self {
        Self { start: 0, strides: (0..sizes.len()).map(|at| sizes[at + 1..].iter().product()).collect() }
    }

    /// Of these lengths, one for each loop, those of the loops that it moves along. The others become 1.
    pub fn along(&self, lengths: &[i64]) -> Vec<i64> {
        lengths.iter().zip(&self.strides).map(|(&length, &stride)| if stride == 0 { 1 } else { length }).collect()
    }

    /// How far from its start it is at each position of a box, in row-major order.
    pub fn distances(&self, lengths: &[i64]) -> Vec<i64> {
        let extend = |outer: Vec<i64>, (&length, &stride): (&i64, &i64)| {
            outer.into_iter().flat_map(|start| (0..length).map(move |at| start + at * stride)).collect()
        };
        lengths.iter().zip(&self.strides).fold(vec![0], extend)
    }

    /// What it takes to fetch so many positions of each loop at once. Neighbours in memory share a port.
    fn cost(&self, lanes: &[i64]) -> i64 {
        let mut loops: Vec<(i64, i64)> = self.strides.iter().copied().zip(self.along(lanes)).collect();
        loops.sort_unstable();
        let run = loops.iter().fold(1, |run, &(stride, lanes)| if stride == run { run * lanes } else { run });
        let all: i64 = loops.iter().map(|(_, lanes)| lanes).product();
        LANE_COST * all + PORT_COST * all / run
    }

    /// The same over counters, each of which moves by so many positions.
    pub fn by(&self, lanes: &[i64]) -> Self {
        Self { start: self.start, strides: self.strides.iter().zip(lanes).map(|(by, lanes)| by * lanes).collect() }
    }
}

/// Loops, none of a single step. The first `parallel` make results, and the others are reduced.
#[derive(Clone, Debug)]
pub struct Nest {
    pub sizes: Vec<i64>,
    pub parallel: usize,
}

/// A nest, with the positions of each loop that are taken at once and the cycles that it then takes.
#[derive(Clone, Debug)]
pub struct Folding {
    pub lanes: Vec<i64>,
    pub counts: Vec<i64>,
    pub parallel: usize,
}

impl Folding {
    pub fn iterations(&self) -> i64 {
        self.counts.iter().product()
    }

    /// The iterations for one set of results.
    pub fn steps(&self) -> i64 {
        self.counts[self.parallel..].iter().product()
    }

    /// The results that are made at once: FINN's PE.
    pub fn results(&self) -> i64 {
        self.lanes[..self.parallel].iter().product()
    }

    /// The terms of each that are taken at once: FINN's SIMD.
    pub fn terms(&self) -> i64 {
        self.lanes[self.parallel..].iter().product()
    }

    /// Whether an operand moves along the reduced loops, and so needs a token in each step.
    pub fn needs_each_step(&self, operand: &Affine) -> bool {
        operand.strides[self.parallel..].iter().any(|&stride| stride != 0)
    }
}

/// The ways to take neighbouring positions at once: all of some inner loops, and a divisor of the next.
fn widths(sizes: &[i64], most: i64) -> Vec<Vec<i64>> {
    let mut all = vec![vec![1; sizes.len()]];
    for at in 0..sizes.len() {
        let inner: i64 = sizes[at + 1..].iter().product();
        let some = divisors(sizes[at], most / inner).filter(|&lanes| lanes > 1);
        all.extend(some.map(|lanes| [&vec![1; at], &[lanes][..], &sizes[at + 1..]].concat()));
    }
    all
}

impl Nest {
    /// Loops for a kernel, and each of its root's loops in terms of them.
    ///
    /// A loop is split where that frees these offsets of a division, as after a transpose and a reshape. The reduced
    /// loops then follow the first offset through memory, if their order is open.
    pub fn of(work: &Work, offsets: &[Index]) -> (Self, Vec<Index>) {
        let mut nest = Self { sizes: work.sizes().to_vec(), parallel: work.placements.parallel };
        let mut roots = Index::variables(&nest.sizes);
        let divisions = |roots: &[Index]| offsets.iter().map(|it| it.substitute(roots).divisions()).sum::<usize>();
        while let left @ 1.. = divisions(&roots) {
            let mut splits = (0..nest.sizes.len())
                .flat_map(|at| divisors(nest.sizes[at], nest.sizes[at] / 2).map(move |inner| (at, inner)))
                .map(|(at, inner)| nest.split(&roots, at, inner));
            let Some(better) = splits.find(|(_, roots)| divisions(roots) < left) else { break };
            (nest, roots) = better;
        }
        let leader = offsets.first().filter(|_| work.is_associative()).map(|offset| offset.substitute(&roots));
        let mut order: Vec<usize> = (0..nest.sizes.len()).filter(|&at| nest.sizes[at] > 1).collect();
        let parallel = order.partition_point(|&at| at < nest.parallel);
        order[parallel..].sort_by_key(|&at| leader.as_ref().map(|offset| -offset.first_step(at).abs()));
        let mut renamed = vec![Index::default(); nest.sizes.len()];
        order.iter().enumerate().for_each(|(new, &old)| renamed[old] = Index::variable(new, nest.sizes[old]));
        let sizes = order.iter().map(|&at| nest.sizes[at]).collect();
        (Self { sizes, parallel }, roots.iter().map(|root| root.substitute(&renamed)).collect())
    }

    fn split(&self, roots: &[Index], at: usize, inner: i64) -> (Self, Vec<Index>) {
        let sizes = [&self.sizes[..at], &[self.sizes[at] / inner, inner], &self.sizes[at + 1..]].concat();
        let mut old = Index::variables(&sizes);
        old[at] = &old[at] * inner + old.remove(at + 1);
        let nest = Self { sizes, parallel: self.parallel + usize::from(at < self.parallel) };
        (nest, roots.iter().map(|root| root.substitute(&old)).collect())
    }

    fn foldings(&self) -> impl Iterator<Item = Folding> {
        let (rows, steps) = self.sizes.split_at(self.parallel);
        let steps = widths(steps, MOST_STEPS);
        let all = widths(rows, MOST_RESULTS)
            .into_iter()
            .flat_map(move |rows| steps.clone().into_iter().map(move |steps| [&rows[..], &steps].concat()));
        all.filter(|lanes| lanes.iter().product::<i64>() <= MOST_AT_ONCE).map(|lanes| {
            let counts = self.sizes.iter().zip(&lanes).map(|(size, lanes)| size / lanes).collect();
            Folding { lanes, counts, parallel: self.parallel }
        })
    }

    /// The smallest folding that takes no more than these cycles, or else the fastest, of those that are allowed.
    pub fn folded_to(&self, cycles: i64, operands: &[&Affine], allows: impl Fn(&Folding) -> bool) -> Folding {
        let cost = |it: &Folding| {
            let fetching: i64 = operands.iter().map(|operand| operand.cost(&it.lanes)).sum();
            (it.iterations().max(cycles), it.results() * (it.terms() + RESULT_COST) + fetching)
        };
        self.foldings().filter(allows).min_by_key(cost).expect("one lane is always a choice")
    }
}
