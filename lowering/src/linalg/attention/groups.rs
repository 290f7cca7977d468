//! Grouped queries: heads that read the same keys and values become rows of one batch, so that those are read once.
//!
//! A group's heads are neighbours among the rows. The queries in use, and those that a mask treats alike, stay together.

use tensorc_dialects::{Builder, Result, Value};

use super::source;
use crate::index::Index;
use crate::integers::divisors;
use crate::linalg::ops::Tensors;

/// The search tries every divisor of the batch up to this.
const LONGEST_RUN: i64 = 1 << 16;

/// The length of the runs in which these batches of matrices all repeat, because they are views of fewer.
pub fn repeats(tensors: &[Value]) -> i64 {
    const IN_RUN: usize = 1;
    let repeats_in = |run: i64, tensor: Value| {
        let shape = tensor.shape();
        let at = Index::variables(&[shape[0] / run, run, shape[1], shape[2]]);
        let source = source(tensor, vec![&at[0] * run + &at[IN_RUN], at[2].clone(), at[3].clone()]);
        let edges = source.bounds.iter().map(|(index, _)| index).chain(source.masks.iter().map(|mask| &mask.index));
        !edges.chain([&source.offset]).any(|index| index.uses(|id| id == IN_RUN))
    };
    let mut runs = divisors(tensors[0].shape()[0], LONGEST_RUN);
    runs.find(|&run| tensors.iter().all(|&tensor| repeats_in(run, tensor))).unwrap_or(1)
}

/// The first matrix of each run.
pub fn first_of_each(b: &Builder, matrices: Value, run: i64) -> Value {
    let shape = matrices.shape();
    b.sliced(matrices, &[0; 3], &[shape[0] / run, shape[1], shape[2]], &[run, 1, 1])
}

/// The operands with each group of heads as one batch, and the heads in a group.
pub fn fold(b: &Builder, operands: Vec<Value>) -> Result<(Vec<Value>, i64)> {
    let group = repeats(&operands[1..3]);
    let fold = |(position, &operand): (usize, &Value)| match (position, &operand.shape()[..]) {
        (1 | 2, _) => Ok(first_of_each(b, operand, group)),
        (_, &[batch, rows, columns]) if group > 1 => {
            swap_middle(b, operand, [batch / group, group, rows, columns], [batch / group, rows * group, columns])
        }
        _ => Ok(operand),
    };
    Ok((operands.iter().enumerate().map(fold).collect::<Result<_>>()?, group))
}

/// The result with a batch for each head again.
pub fn unfold(b: &Builder, result: Value, group: i64) -> Result<Value> {
    match result.shape()[..] {
        [batch, rows, columns] if group > 1 => {
            swap_middle(b, result, [batch, rows / group, group, columns], [batch * group, rows / group, columns])
        }
        _ => Ok(result),
    }
}

fn swap_middle(b: &Builder, x: Value, from: [i64; 4], to: [i64; 3]) -> Result<Value> {
    Ok(b.reshaped(b.permuted(b.reshaped(x, &from), &[0, 2, 1, 3])?, &to))
}
