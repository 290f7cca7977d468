//! Flash decoding: where the queries are too few to fill a GPU, workgroups share the keys out. A second kernel combines
//! their parts in a fixed order, as the online softmax does its blocks.

use tensorc_dialects::graph::MaskedRows;
use tensorc_dialects::ir::AffineExpr::{Constant, Loop};
use tensorc_dialects::linalg::map_of;
use tensorc_dialects::{Builder, Element, Gpu, Mark, Math, Result, Type, Value};

use super::{Sizes, normalized};
use crate::integers::ceil_div;
use crate::linalg::ops::Tensors;
use crate::maths::Term;

/// How a schedule shares out the work.
struct Sharing {
    /// The queries of a workgroup.
    queries: i64,
    /// A shorter part would not pay for what it hands on.
    shortest_part: i64,
}

const FEW_QUERIES: Sharing = Sharing { queries: 4, shortest_part: 64 };
const MANY_QUERIES: Sharing = Sharing { queries: 64, shortest_part: 256 };
/// A core hides the latency of one workgroup behind another's.
const WORKGROUPS_PER_CORE: i64 = 2;
/// Fewer parts do not make up for the second dispatch, and more make that the longer one.
const FEWEST_PARTS: i64 = 4;
const MOST_PARTS: i64 = 32;

/// How many parts the keys should have, unless they are better whole.
pub fn count(sizes: Sizes, gpu: &Gpu) -> Option<i64> {
    let sharing = if sizes.has_few_queries() { FEW_QUERIES } else { MANY_QUERIES };
    let workgroups = sizes.batch * ceil_div(sizes.queries, sharing.queries);
    let parts = ceil_div(WORKGROUPS_PER_CORE * gpu.cores, workgroups).min(sizes.keys / sharing.shortest_part);
    (parts >= FEWEST_PARTS).then_some(parts.min(MOST_PARTS))
}

/// The whole result, from that of a `graph.attention` with parts.
pub fn combine(
    b: &Builder,
    partial: Value,
    Sizes { batch, queries, width, .. }: Sizes,
    masked_rows: MaskedRows,
    extent: Option<Value>,
) -> Result<Value> {
    let (shape, parts) = ([batch, queries, width], partial.shape()[0] / batch);
    let by_part = b.reshaped(partial, &[batch, parts, queries, partial.shape()[2]]);
    let columns = |first: i64, count: i64| {
        let column = if count == 1 { Constant(0) } else { Loop(2) };
        (
            b.sliced(by_part, &[0, 0, 0, first], &[batch, parts, queries, count], &[1; 4]),
            vec![Loop(0), Loop(3), Loop(1), column],
        )
    };
    let inputs = [columns(width, 1), columns(width + 1, 1), columns(0, width)];
    let initial = [f32::MIN.into(), 0.0, 0.0].map(|number| b.float(Type::tensor(&shape, Element::F32), number));
    let combined = b.reduction(&[batch, queries, width, parts], &inputs, &initial, |x| {
        let x: Vec<Term> = x.iter().map(|&element| Term::new(b, element)).collect();
        let (new, old) = x.split_at(inputs.len());
        // The side with the smaller maximum is rescaled.
        let grows = new[0].gt(old[0]);
        let rescale = new[0].with(b.math(Math::Exp, (-(new[0] - old[0]).abs()).value));
        let sum = |at: usize| new[at].unless(grows, old[at]).mul_add(rescale, old[at].unless(grows, new[at]));
        Ok(vec![old[0].unless(grows, new[0]).value, sum(1).value, sum(2).value])
    })?;
    combined[0].producer().into_iter().for_each(|op| op.mark(Mark::Associative));
    let inputs = [combined[2], combined[1]].into_iter().chain(extent).map(|input| (input, map_of(0..input.rank())));
    b.pointwise(&shape, Element::F32, &inputs.collect::<Vec<_>>(), |x| {
        Ok(normalized(b, x[0], x[1], masked_rows, x.get(2).copied()))
    })
}
