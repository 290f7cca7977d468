//! Loop collapsing: flattens a list of the kernel's loops into an outer and an inner one.
//!
//! The inner one takes as many of the last loops as it can while every address stays linear in it, so that
//! a vector or an innermost loop can run along it.

use super::reduction::Position;
use super::work::Work;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::kernel::Footprint;
use crate::linalg::ops::pick;

pub struct CollapsedLoops {
    pub outer_loops: Vec<usize>,
    pub inner_loops: Vec<usize>,
    /// The sizes of all loops of the kernel.
    sizes: Vec<i64>,
}

impl CollapsedLoops {
    /// Starts with the last loop as the inner one, and adds the loops before it until that would put a division into
    /// an index that had none.
    pub fn new(loops: &[usize], sizes: &[i64], footprint: &Footprint) -> Self {
        let split = |at: usize| Self {
            outer_loops: loops[..at].to_vec(),
            inner_loops: loops[at..].to_vec(),
            sizes: sizes.to_vec(),
        };
        let nonlinear = |collapsed: &Self| {
            let mut all = Index::variables(sizes);
            collapsed.set_inner(&mut all, &Index::variable(sizes.len(), collapsed.inner()));
            footprint.indices().filter(|index| index.substitute(&all).stride(sizes.len()).is_none()).count()
        };
        let narrowest = split(loops.len().saturating_sub(1));
        let unavoidable = nonlinear(&narrowest);
        let wider = (0..narrowest.outer_loops.len()).rev().map(split);
        wider.take_while(|wider| nonlinear(wider) <= unavoidable).last().unwrap_or(narrowest)
    }

    pub fn parallel(work: &Work) -> Self {
        Self::new(&work.parallel_loops(), work.sizes(), &work.footprint).cut_at_limits(work)
    }

    pub fn reduced(work: &Work) -> Self {
        Self::new(&work.reduced_loops(), work.sizes(), &work.footprint).cut_at_limits(work)
    }

    /// The same loops, with the inner one taken from these outer ones. These inner ones become the last outer ones.
    pub fn interchanged(&self, work: &Work) -> Self {
        let mut interchanged = Self::new(&self.outer_loops, work.sizes(), &work.footprint).cut_at_limits(work);
        interchanged.outer_loops.extend(&self.inner_loops);
        interchanged
    }

    /// Lets a limited loop be only the first of the inner ones, so that the steps in use are at the inner loop's start.
    fn cut_at_limits(mut self, work: &Work) -> Self {
        let first = self.inner_loops.iter().rposition(|&position| work.is_limited(position)).unwrap_or(0);
        self.outer_loops.extend(self.inner_loops.drain(..first));
        self
    }

    pub fn outer_sizes(&self) -> Vec<i64> {
        pick(&self.sizes, &self.outer_loops)
    }

    /// The trip count of the outer loop.
    pub fn outer(&self) -> i64 {
        self.outer_sizes().iter().product()
    }

    /// The trip count of the inner loop.
    pub fn inner(&self) -> i64 {
        pick(&self.sizes, &self.inner_loops).iter().product()
    }

    pub fn size(&self) -> i64 {
        self.outer() * self.inner()
    }

    /// Writes the positions of the outer loops among those of all loops.
    pub fn set_outer(&self, all: &mut [Index], position: &Index) {
        set_flat(all, &self.outer_loops, &self.sizes, position);
    }

    /// Writes the positions of the inner loops among those of all loops.
    pub fn set_inner(&self, all: &mut [Index], position: &Index) {
        set_flat(all, &self.inner_loops, &self.sizes, position);
    }

    /// The position that is `flat` steps into both loops. It is masked if that is past their end.
    pub fn position(&self, flat: &Index) -> Position {
        let (mut loops, [outer, inner]) =
            (vec![Index::default(); self.sizes.len()], flat.unflatten([self.outer(), self.inner()]));
        self.set_outer(&mut loops, &outer);
        self.set_inner(&mut loops, &inner);
        Position { loops, bounds: vec![(flat.clone(), self.size())] }
    }

    /// The accesses that a vector along the inner loop would have to make lane by lane.
    pub fn strided_accesses<'a>(&self, footprint: &'a Footprint, lanes: i64) -> Vec<&'a Index> {
        let all = self.vector_position(lanes);
        let offsets = footprint.accesses.iter().filter_map(|(_, offset)| offset.as_ref());
        offsets.filter(|offset| !matches!(offset.substitute(&all).lane_stride(), Some(0 | 1))).collect()
    }

    /// The step of an offset from one lane of such a vector to the next, if that is always the same.
    pub fn lane_stride(&self, offset: &Index, lanes: i64) -> Option<i64> {
        offset.substitute(&self.vector_position(lanes)).lane_stride()
    }

    /// Whether the lanes of such a vector differ in anything that a footprint holds.
    pub fn differs_by_lane(&self, footprint: &Footprint, lanes: i64) -> bool {
        let all = self.vector_position(lanes);
        footprint.indices().any(|index| index.substitute(&all).lane_stride() != Some(0))
    }

    fn vector_position(&self, lanes: i64) -> Vec<Index> {
        let mut all = Index::variables(&self.sizes);
        let vector = Index::variable(self.sizes.len(), ceil_div(self.inner(), lanes));
        self.set_inner(&mut all, &(vector * lanes + Index::lane(lanes)));
        all
    }
}

/// Writes the positions of some loops, given their row-major position.
pub fn set_flat(all: &mut [Index], loops: &[usize], sizes: &[i64], position: &Index) {
    loops.iter().zip(position.delinearize(&pick(sizes, loops))).for_each(|(&own, at)| all[own] = at);
}
