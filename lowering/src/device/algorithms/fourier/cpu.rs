//! On a CPU each lane has a line of its own, so a butterfly needs no shuffles, and its twiddle factors are broadcast.
//!
//! A tile of lines is copied into scratch memory, goes back and forth between two halves of it, and is copied out.
//! Lines that are contiguous in memory are transposed in registers on the way.

use tensorc_dialects::Value;

use super::Lines;
use super::stages::Stage;
use crate::complex::Complex;
use crate::device::Launch;
use crate::device::cpu::steps_per_task;
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};

/// Both halves of the scratch then take 256 KiB with vectors of 32 bytes, and stay in the second-level cache.
const MOST_POINTS: i64 = 2048;
/// A longer transform is split into passes of up to this length, beyond which each point takes longer.
pub const LONGEST_PASS: i64 = 1024;
/// With fewer lines than this most lanes would idle. Two passes over a long line then give them a line each.
const FEWEST_LINES: i64 = 4;
const LONGEST_LONE_LINE: i64 = 128;
/// Roughly, for one point in one stage.
const POINT_INSTRUCTIONS: i64 = 16;

pub fn suits(points: i64, lines: i64) -> bool {
    points <= if lines < FEWEST_LINES { LONGEST_LONE_LINE } else { MOST_POINTS }
}

pub fn emit(lines: &Lines) -> Launch {
    let (k, points, outer, inner) = (lines.k, lines.phase.points(), lines.outer, lines.inner);
    let native = k.lanes * 4 / lines.element().bytes() as i64;
    // Lanes run along the inner axis if it fills them, and else across all lines.
    let across_inner = inner >= native;
    let lanes = if across_inner { native } else { native.min(next_power_of_two(outer * inner)) };
    let tiles = if across_inner { outer * ceil_div(inner, lanes) } else { ceil_div(outer * inner, lanes) };
    let stages = Stage::all(points);
    let per_task = steps_per_task(tiles, points * (stages.len() as i64 + 1) * POINT_INSTRUCTIONS);
    let (tasks, scratch) = (ceil_div(tiles, per_task), k.b.shared(2 * (points + 1) * 2 * lanes, lines.element()));
    k.for_block(&k.group(tasks), per_task, tiles, |number, _| {
        let line = if across_inner {
            let [outer, vector] = number.unflatten([outer, ceil_div(inner, lanes)]);
            [outer, vector * lanes + Index::lane(lanes)]
        } else {
            let flat = number * lanes + Index::lane(lanes);
            [flat.quotient(inner), flat.remainder(inner)]
        };
        Tile { lines, scratch, lanes, line }.transform(&stages);
    });
    Launch { groups: tasks, threads: 1 }
}

struct Tile<'a> {
    lines: &'a Lines<'a>,
    /// Of `[2, points + 1, 2, lanes]`.
    scratch: Value,
    lanes: i64,
    /// The outer and the inner position of each lane's line.
    line: [Index; 2],
}

impl<'a> Tile<'a> {
    fn offset(&self, half: usize, at: &Index, part: i64) -> Index {
        ((at + (half % 2) as i64 * (self.lines.phase.points() + 1)) * 2 + part) * self.lanes + Index::lane(self.lanes)
    }

    fn get(&self, half: usize, at: &Index) -> Complex<'a> {
        let k = self.lines.k;
        Complex::of(k.b, &[0, 1].map(|part| k.load_mutable(self.scratch, &self.offset(half, at, part))))
    }

    fn set(&self, half: usize, at: &Index, z: Complex) {
        for (part, value) in (0..).zip(z.parts()) {
            self.lines.k.store(self.scratch, &self.offset(half, at, part), value, &[]);
        }
    }

    /// A loop over `0..count` in blocks of that size, and then over the rest, one at a time.
    fn in_blocks(&self, count: i64, size: i64, block: impl Fn(Vec<Index>)) {
        let k = self.lines.k;
        k.each(count / size, |at| block((0..size).map(|step| &at * size + step).collect()));
        k.each(count % size, |at| block(vec![at + count / size * size]));
    }

    fn transform(&self, stages: &[Stage]) {
        let (lines, k, phase, points) = (self.lines, self.lines.k, self.lines.phase, self.lines.phase.points());
        let mirror = |at: &Index| Index::from(points) - at;
        let side = if lines.input_runs_along() { self.lanes } else { 1 };
        self.in_blocks(points + i64::from(phase.unpacks()), side, |block| {
            k.transposed_block.set(block.len() as i64);
            block.iter().for_each(|at| self.set(usize::from(phase.unpacks()), at, lines.read(&self.line, at)));
        });
        k.transposed_block.set(1);
        if phase.unpacks() {
            let untangled = |at: &Index| lines.untangle(at, self.get(1, at), self.get(1, &mirror(at)));
            self.in_blocks(points, 1, |block| self.set(0, &block[0], untangled(&block[0])));
        }
        for (from, stage) in stages.iter().enumerate() {
            self.in_blocks(stage.butterflies / stage.done, 1, |group| {
                self.in_blocks(stage.done, 1, |place| {
                    let butterfly = &group[0] * stage.done + &place[0];
                    let inputs: Vec<Complex> = stage.inputs(&butterfly).iter().map(|at| self.get(from, at)).collect();
                    let outputs =
                        stage.outputs(&butterfly).into_iter().zip(stage.butterfly(lines, &butterfly, &inputs));
                    outputs.for_each(|(at, z)| self.set(from + 1, &at, z));
                });
            });
        }
        let last = stages.len();
        if phase.packs() {
            self.set(last, &points.into(), self.get(last, &0.into()));
            self.write(points + 1, |at| lines.untangle(at, self.get(last, at), self.get(last, &mirror(at))));
        } else {
            self.write(points, |at| self.get(last, at));
        }
    }

    /// Stores the results. Where lines are contiguous, a square block of them is transposed into a vector for each.
    fn write(&self, count: i64, result: impl Fn(&Index) -> Complex<'a>) {
        let (lines, k, lanes, [outer, inner]) = (self.lines, self.lines.k, self.lanes, &self.line);
        self.in_blocks(count, if lines.inner == 1 { lanes } else { 1 }, |block| {
            let mut outputs: Vec<_> = block.iter().flat_map(|at| lines.outputs(at, result(at))).collect();
            if block.len() == 1 {
                let write = |(to, at, value)| k.write(to, &[outer.clone(), at, inner.clone()], value, &[]);
                return outputs.into_iter().for_each(write);
            }
            outputs.sort_by_key(|output| output.0);
            for square in outputs.chunks(lanes as usize) {
                let (rows, (to, first, _)) = (Vec::from_iter(square.iter().map(|output| output.2)), &square[0]);
                for lane in 0..lanes {
                    let index = [outer.at_lane(lane), first + Index::lane(lanes), Index::default()];
                    k.write(*to, &index, k.column(&rows, lane), &[]);
                }
            }
        });
    }
}
