//! A *team* works on one problem: some threads of a workgroup, or the vector lanes of a CPU's task.
//!
//! A kernel that is written for a team runs in both families. Small problems have small teams, several to a workgroup,
//! or several problems to a task. The teams of a workgroup pass their barriers together.

use tensorc_dialects::{Limits, Value};

use super::PanelKernel;
use crate::complex::Complex;
use crate::device::Launch;
use crate::device::addressing::Bound;
use crate::device::cpu::steps_per_task;
use crate::device::cpu::vectorize_reduction::horizontal_reduce;
use crate::device::reduction::{Combine, tree_reduce};
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};

pub const SHARED_BYTES: i64 = Limits::GPU_BASELINE.shared_bytes as i64;
pub const MOST_THREADS: i64 = Limits::GPU_BASELINE.threads as i64;
/// Small teams are put together until a workgroup has this many threads.
const USUAL_THREADS: i64 = 128;
/// The most partial results that one thread combines between two barriers.
const RADIX: i64 = 16;

pub struct Team<'a> {
    k: &'a PanelKernel<'a>,
    /// A power of two, and 1 on a CPU.
    pub threads: i64,
    pub lanes: i64,
    /// This thread's position in its team, and its team's in the workgroup.
    pub rank: Index,
    place: Index,
    per_workgroup: i64,
    problems: i64,
}

impl<'a> Team<'a> {
    /// Teams for that many problems, each of which takes up to that much workgroup memory.
    pub fn new(k: &'a PanelKernel<'a>, problems: i64, [threads, lanes]: [i64; 2], shared_bytes: i64) -> Self {
        if !k.on_gpu() {
            return Self { k, threads: 1, lanes, rank: 0.into(), place: 0.into(), per_workgroup: 1, problems };
        }
        let per_workgroup = (USUAL_THREADS / threads).min(SHARED_BYTES / shared_bytes).clamp(1, problems);
        let thread = k.thread(per_workgroup * threads);
        Self {
            k,
            threads,
            lanes,
            rank: thread.remainder(threads),
            place: thread.quotient(threads),
            per_workgroup,
            problems,
        }
    }

    /// A matrix of that many parts for each team, in workgroup memory or scratch. It is made before [`run`](Self::run).
    pub fn array(&self, [rows, columns]: [i64; 2], parts: usize) -> Array<'a> {
        let part = |_| self.k.b.shared(self.per_workgroup * rows * columns, self.k.part_element());
        Array { k: self.k, parts: (0..parts).map(part).collect(), start: &self.place * (rows * columns), columns }
    }

    /// Runs the team's problems, which take about that many vector instructions each. A problem may be past the last.
    pub fn run(&self, instructions: i64, solve: impl FnOnce(Index)) -> Launch {
        let together = if self.k.on_gpu() { self.per_workgroup } else { steps_per_task(self.problems, instructions) };
        let groups = ceil_div(self.problems, together);
        match self.k.on_gpu() {
            true => solve(self.k.group(groups) * together + &self.place),
            false => self.k.for_block(&self.k.group(groups), together, self.problems, |problem, _| solve(problem)),
        }
        Launch { groups, threads: self.per_workgroup * self.threads }
    }

    pub fn barrier(&self) {
        if self.threads > 1 {
            self.k.b.barrier();
        }
    }

    /// What holds for one thread of the team.
    pub fn leader(&self) -> Bound {
        (self.rank.clone(), 1)
    }

    /// A loop over the vectors of `0..count` that this thread *owns*, which may leave out those before `first`.
    /// The last vector may reach past `count`.
    pub fn each_carrying(
        &self,
        first: &Index,
        count: i64,
        carried: &[Value],
        body: impl FnOnce(Index, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let (k, vectors) = (self.k, ceil_div(count, self.lanes));
        let body = |vector: Index, carried: &[Value]| body(vector * self.lanes + Index::lane(self.lanes), carried);
        if vectors == self.threads {
            return body(self.rank.clone(), carried);
        }
        let first = first.quotient(self.lanes * self.threads) * self.threads + &self.rank;
        k.b.for_range(k.value(&first), k.b.index(vectors), self.threads, carried, |at, carried| {
            body(k.variable(at, vectors), carried)
        })
    }

    pub fn each(&self, first: &Index, count: i64, body: impl FnOnce(Index)) {
        self.each_carrying(first, count, &[], |at, _| (body(at), Vec::new()).1);
    }

    /// Runs in the thread that owns a position.
    pub fn as_owner(&self, position: &Index, body: impl FnOnce()) {
        let owner = position.quotient(self.lanes).remainder(self.threads);
        self.k.b.when(self.k.test(&[(owner - &self.rank, 1)]), body);
    }

    /// What combines up to that many real numbers from every lane of the team. It is made before [`run`](Self::run).
    pub fn reducer(&'a self, values: i64) -> Reducer<'a> {
        Reducer { team: self, array: (self.threads > 1).then(|| self.array([values, reducer_slots(self.threads)], 1)) }
    }
}

/// The threads for a lane each, as far as a workgroup allows.
pub fn threads_for(lanes: i64) -> i64 {
    next_power_of_two(lanes).min(MOST_THREADS)
}

/// The numbers in workgroup memory that a [`Reducer`] takes for each value.
pub fn reducer_slots(threads: i64) -> i64 {
    if threads > RADIX { threads + RADIX } else { threads }
}

pub struct Reducer<'a> {
    team: &'a Team<'a>,
    array: Option<Array<'a>>,
}

impl Reducer<'_> {
    /// Gives every thread the total of all lanes, in a fixed order. It is also a barrier.
    pub fn all(&self, partial: Vec<Value>, combine: &Combine) -> Vec<Value> {
        let Team { k, threads, lanes, rank, .. } = self.team;
        let Some(array) = &self.array else {
            return if k.on_gpu() {
                self.across_lanes(&partial, combine)
            } else {
                horizontal_reduce(k, partial, *lanes, combine)
            };
        };
        let publish = |slot: Index, values: Vec<Value>| {
            (0..).zip(values).for_each(|(row, value)| array.set(&row.into(), &slot, Complex::of(k.b, &[value])));
        };
        let total = |first: Index, count: i64, step: i64| {
            let slot = |at: i64| {
                (0..partial.len() as i64).map(|row| array.get(&row.into(), &(&first + at * step)).re.value).collect()
            };
            tree_reduce(&(0..count).map(slot).collect::<Vec<_>>(), combine)
        };
        publish(rank.clone(), self.across_lanes(&partial, combine));
        k.b.barrier();
        if *threads <= RADIX {
            let all = total(0.into(), *threads, 1);
            k.b.barrier();
            return all;
        }
        k.b.when(k.test(&[(rank.clone(), RADIX)]), || {
            let reader = rank.remainder(RADIX);
            publish(&reader + *threads, total(reader, threads / RADIX, RADIX));
        });
        k.b.barrier();
        total((*threads).into(), RADIX, 1)
    }

    fn across_lanes(&self, partial: &[Value], combine: &Combine) -> Vec<Value> {
        let lane = |lane: i64| partial.iter().map(|&value| self.team.k.b.lane(value, lane)).collect();
        tree_reduce(&(0..self.team.lanes).map(lane).collect::<Vec<_>>(), combine)
    }
}

/// A team's matrix in memory, by rows. What is written must be inside it.
pub struct Array<'a> {
    k: &'a PanelKernel<'a>,
    parts: Vec<Value>,
    start: Index,
    columns: i64,
}

impl<'a> Array<'a> {
    /// One matrix of the kernel's first result.
    pub fn in_result(k: &'a PanelKernel<'a>, matrix: &Index) -> Self {
        let ([_, rows, columns], outputs) = (k.sizes(0), &k.work.outputs[..k.parts()]);
        let parts = outputs.iter().map(|output| k.buffers[output.buffer]).collect();
        Self { k, parts, start: matrix * (rows * columns), columns }
    }

    pub fn get(&self, row: &Index, column: &Index) -> Complex<'a> {
        let offset = &self.start + row * self.columns + column;
        Complex::of(self.k.b, &Vec::from_iter(self.parts.iter().map(|&part| self.k.load_mutable(part, &offset))))
    }

    pub fn set(&self, row: &Index, column: &Index, z: Complex) {
        self.set_if(row, column, z, &[]);
    }

    pub fn set_if(&self, row: &Index, column: &Index, z: Complex, bounds: &[Bound]) {
        let offset = &self.start + row * self.columns + column;
        for (&part, value) in self.parts.iter().zip([z.re, z.imaginary()]) {
            self.k.store(part, &offset, value.value, bounds);
        }
    }

    /// The first `count` numbers of a row, which is padded to whole vectors of a GPU and read as those.
    pub fn row(&self, row: &Index, first: &Index, count: i64) -> Vec<Complex<'a>> {
        let lanes = self.k.lanes;
        let vectors: Vec<_> =
            (0..ceil_div(count, lanes)).map(|at| self.get(row, &(first + at * lanes + Index::lane(lanes)))).collect();
        let number =
            |at: i64| vectors[(at / lanes) as usize].map(|part| part.with(self.k.b.lane(part.value, at % lanes)));
        (0..count).map(number).collect()
    }
}
