//! Unroll-and-jam: computes a tile of the outer parallel loops at once, so that its positions share loads and sums.
//! On a GPU this is thread coarsening. The builder's reuse of equal operations does the sharing.

use tensorc_dialects::{Mark, multi_index};

use super::collapse::CollapsedLoops;
use super::reduction::Position;
use super::work::Work;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::ops::pick;

/// Whether a kernel is a pool or a depthwise convolution, whose neighbouring rows share most of their loads.
pub fn is_stencil(work: &Work) -> bool {
    /// 7×7, the largest in common networks.
    const LARGEST_WINDOW: i64 = 49;
    /// A longer body is bound by its arithmetic, and not by its loads.
    const BODY_INSTRUCTIONS: i64 = 24;
    (2..=LARGEST_WINDOW).contains(&work.size(&work.reduced_loops()))
        && work.cost() < BODY_INSTRUCTIONS
        && !work.revisits()
}

pub struct UnrollAndJam {
    /// One for each outer loop.
    pub factors: Vec<i64>,
}

impl UnrollAndJam {
    /// By that factor along one loop, if there is one.
    pub fn along(parallel: &CollapsedLoops, unrolled: Option<usize>, factor: i64) -> Self {
        Self {
            factors: parallel.outer_loops.iter().map(|&own| if Some(own) == unrolled { factor } else { 1 }).collect(),
        }
    }

    /// The tile that the kernel's root asks for, as Winograd's transforms do.
    pub fn requested(work: &Work, parallel: &CollapsedLoops) -> Option<Self> {
        work.root
            .has(Mark::Tile)
            .then(|| Self { factors: pick(&work.root.ints(Mark::Tile.name()), &parallel.outer_loops) })
    }

    /// The positions in a tile.
    pub fn size(&self) -> i64 {
        self.factors.iter().product()
    }

    /// The tiles along each outer loop.
    pub fn trip_counts(&self, parallel: &CollapsedLoops) -> Vec<i64> {
        parallel.outer_sizes().into_iter().zip(&self.factors).map(|(size, &factor)| ceil_div(size, factor)).collect()
    }

    /// The positions of one tile, at one position of the inner loop.
    pub fn positions(&self, work: &Work, parallel: &CollapsedLoops, tile: &[Index], inner: &Index) -> Vec<Position> {
        let position = |number: i64| {
            let mut position = Position { bounds: vec![(inner.clone(), parallel.inner())], ..Position::origin(work) };
            parallel.set_inner(&mut position.loops, inner);
            for (axis, in_tile) in multi_index(number, &self.factors).into_iter().enumerate() {
                let (own, factor) = (parallel.outer_loops[axis], self.factors[axis]);
                let (size, index) = (work.sizes()[own], &tile[axis] * factor + in_tile);
                // Where tiles are whole, one test serves all their positions.
                let bound =
                    if size % factor == 0 { (tile[axis].clone(), size / factor) } else { (index.clone(), size) };
                position.bounds.push(bound);
                position.loops[own] = index;
            }
            position
        };
        (0..self.size()).map(position).collect()
    }
}
