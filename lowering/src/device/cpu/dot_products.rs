//! A few rows times a matrix whose columns lie along a short reduction, as a token's queries times the cached keys.
//!
//! Packing the matrix would cost more than the product, and so would a horizontal reduction for each result. Here one
//! vector of columns is multiplied along the reduction, and a tree of shuffles sums all of those at once.

use tensorc_dialects::{Element, Value};

use super::matmul::prefetch_ahead;
use super::{steps_per_task, task_id};
use crate::device::element::Elements;
use crate::device::work::Work;
use crate::device::{Launch, Schedule};
use crate::index::Index;
use crate::integers::ceil_div;
use crate::linalg::contraction::Contraction;

/// How far ahead to prefetch the matrix, in elements. The hardware's prefetcher stops at each page.
const PREFETCH_ELEMENTS: i64 = 1024;
/// Streaming a vector of the matrix from memory takes as long as this many instructions.
const STREAMING_INSTRUCTIONS: i64 = 16;

pub struct DotProducts {
    pub lanes: i64,
}

impl DotProducts {
    /// Whether the kernel is such a product and an epilogue. A sum that ends at an extent needs a schedule that stops there.
    pub fn suits(work: &Work) -> bool {
        let is_whole = |product: &Contraction| work.limits.iter().all(|limit| !product.k.contains(&limit.position));
        work.contraction().is_some_and(|product| product.is_short_dots() && is_whole(&product))
            && work.levels.iter().flatten().count() == 1
            && work.outputs.iter().all(|output| !work.placements.varies_along_reduction(&output.index))
    }

    /// A row times one vector of columns.
    fn sums(&self, e: &Elements, product: &Contraction, batch: &Index, row: &Index, first: &Index) -> Value {
        let (b, lanes, zero) = (e.b, self.lanes, Index::default());
        let zeros = vec![b.spread(b.int(Element::F32, 0), lanes); lanes as usize];
        let mut partial = e.for_each(product.size(&product.k) / lanes, &zeros, |vector, sums| {
            let steps = vector * lanes + Index::lane(lanes);
            let factors = e.operand(&product.lhs, &product.loops(batch, row, &zero, &steps));
            let add = |(column, &sum): (i64, &Value)| {
                let loops = product.loops(batch, &zero, &(first + column), &steps);
                prefetch_ahead(e, &product.rhs, &loops, PREFETCH_ELEMENTS);
                b.fma(factors, e.operand(&product.rhs, &loops), sum)
            };
            (0..).zip(sums).map(add).collect()
        });
        // Each round adds neighbouring lanes, and so packs two vectors into one.
        while partial.len() > 1 {
            let every_other = |pair: &[Value], start: i64| {
                b.shuffle(pair[0], pair[1], &(0..lanes).map(|lane| 2 * lane + start).collect::<Vec<_>>())
            };
            partial = partial.chunks(2).map(|pair| b.add(every_other(pair, 0), every_other(pair, 1))).collect();
        }
        partial[0]
    }
}

impl Schedule for DotProducts {
    fn emit(&self, e: &Elements) -> Launch {
        let product = e.work.contraction().expect("the schedule is for a contraction");
        let ([batches, m, n, k], zero) = (product.dimensions(), Index::default());
        let vectors = ceil_div(n, self.lanes);
        let per_task = steps_per_task(vectors, k * (m + STREAMING_INSTRUCTIONS));
        let blocks = ceil_div(vectors, per_task);
        // Blocks that are in use come first, so that threads share them.
        let [block, batch] = task_id(e, blocks * batches).unflatten([blocks, batches]);
        let reach = e.in_units(e.reach(&product.n), &zero, self.lanes);
        e.when_needed(&[e.is_needed(&product.batch, &batch, 1)], || {
            e.for_block_within(&block, per_task, vectors, reach, |vector, _| {
                let first = vector * self.lanes;
                e.for_each(m, &[], |row, _| {
                    e.give(product.generic.op.result(), self.sums(e, &product, &batch, &row, &first));
                    let columns = &first + Index::lane(self.lanes);
                    e.write(&e.work.outputs, &product.loops(&batch, &row, &columns, &zero), &[(columns, n)]);
                    Vec::new()
                });
            });
        });
        Launch { groups: blocks * batches, threads: 1 }
    }
}
