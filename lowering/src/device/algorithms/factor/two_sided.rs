//! What the reductions to a tridiagonal and a bidiagonal matrix share: a square matrix that is reflected from both sides.
//!
//! A lane owns a column and touches no other, so on a GPU the matrix can stay in device memory.

use super::PanelKernel;
use super::reflection::Column;
use super::team::{Array, SHARED_BYTES, Team, reducer_slots, threads_for};
use crate::device::Launch;
use crate::index::Index;
use crate::integers::{ceil_div, round_up};

/// The rows of the array of vectors, which start as zeros. Those before the last are the step's own.
const VECTORS: i64 = 4;
pub const WORK: i64 = VECTORS - 1;
/// The most rows that a lane loads at once, which hides a GPU's latency. The vectors have that many zeros at their end.
pub const MOST_TOGETHER: i64 = 8;
/// A larger matrix is faster with a whole GPU.
const LARGEST_ON_GPU: i64 = 256;
/// A larger matrix of f32 leaves a second-level cache.
const LARGEST_ON_CPU: i64 = 512;

pub fn suits(size: i64, folded: i64, bytes: i64, on_gpu: bool) -> bool {
    let shared = (VECTORS * (size + MOST_TOGETHER) + folded * reducer_slots(threads_for(size))) * bytes;
    if on_gpu { size <= LARGEST_ON_GPU && shared <= SHARED_BYTES } else { size <= LARGEST_ON_CPU }
}

/// Runs a step for each row, with the column that it is to clear: [`WORK`], from just past the diagonal. A step may fold
/// that many numbers at once.
pub fn emit<'a>(k: &'a PanelKernel<'a>, folded: i64, step: impl Fn(&Array<'a>, Column<'a, '_>, Index)) -> Launch {
    let [count, size, _] = k.sizes(0);
    let lanes = if k.on_gpu() { 1 } else { k.wide_lanes(size) };
    // A team that works in device memory has its workgroup to itself, so that none is past the last problem.
    let team = &Team::new(k, count, [threads_for(size), lanes], SHARED_BYTES);
    let (padded, reducer) = (round_up(size + MOST_TOGETHER, lanes), &team.reducer(folded * k.parts() as i64));
    let vectors = &team.array([VECTORS, padded], k.parts());
    // An odd number of vectors spreads a column over the sets of a CPU's cache.
    let held = (!k.on_gpu()).then(|| team.array([size, (ceil_div(size, lanes) | 1) * lanes], k.parts()));
    team.run(size * size * ceil_div(size, lanes), |number| {
        let (in_result, all) = (Array::in_result(k, &number), &Index::default());
        let matrix = held.as_ref().unwrap_or(&in_result);
        let each_element = |body: &dyn Fn(&[Index; 3])| {
            team.each(all, size, |columns| k.each(size, |row| body(&[number.clone(), row, columns])));
        };
        each_element(&|at| {
            matrix.set(&at[1], &at[2], k.zero().unless(k.holds(&[(at[2].clone(), size)]), k.input(0, at)))
        });
        let zeros = k.zero().spread(lanes);
        team.each(all, padded, |at| (0..VECTORS).for_each(|vector| vectors.set(&vector.into(), &at, zeros)));
        team.barrier();
        k.each(size, |row| {
            let column = Column { k, team, reducer, array: vectors, line: WORK.into(), length: size, top: &row + 1 };
            step(matrix, column, row);
        });
        if held.is_some() {
            each_element(&|at| k.output(0, at, matrix.get(&at[1], &at[2]), &[]));
        }
    })
}
