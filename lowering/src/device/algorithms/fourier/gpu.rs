//! On a GPU a workgroup holds a tile of lines in its threads' registers, and deals the points out again through workgroup
//! memory between stages. The first stage reads the input and the last writes the result, each with neighbouring threads
//! along whichever axis is contiguous there.

use std::cell::Cell;

use tensorc_dialects::{Element, Limits, Value};

use super::Lines;
use super::stages::Stage;
use crate::complex::Complex;
use crate::device::Launch;
use crate::device::addressing::Bound;
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two, round_up};

const SHARED_BYTES: i64 = Limits::GPU_BASELINE.shared_bytes as i64;
const MOST_THREADS: i64 = Limits::GPU_BASELINE.threads as i64;
/// The banks of workgroup memory, and the threads of the smallest workgroup worth running.
const BANKS: i64 = 32;
/// Each thread should have one butterfly of the largest radix in each stage.
const THREAD_POINTS: i64 = 8;
/// Neighbouring lines that a tile needs to use whole sectors of 32 bytes, and whole cache lines.
const FEWEST_COLUMNS: i64 = 8;
const WANTED_COLUMNS: i64 = 32;

/// The points of a tile, one part of which must fit workgroup memory at a time.
pub fn most_points(element: Element) -> i64 {
    SHARED_BYTES / element.bytes() as i64
}

pub fn longest_column(element: Element) -> i64 {
    most_points(element) / FEWEST_COLUMNS
}

pub fn suits(points: i64, inner: i64, element: Element) -> bool {
    points * next_power_of_two(inner).min(FEWEST_COLUMNS) <= most_points(element)
}

pub fn emit(lines: &Lines) -> Launch {
    let (k, points, count) = (lines.k, lines.phase.points(), lines.outer * lines.inner);
    let columns = next_power_of_two(lines.inner).min(WANTED_COLUMNS);
    let fitting = |room: i64| 1 << (room / points).max(1).ilog2();
    let tile_lines = fitting(MOST_THREADS * THREAD_POINTS)
        .max(columns)
        .min(fitting(most_points(lines.element())))
        .min(next_power_of_two(count));
    let threads = next_power_of_two(tile_lines * points / THREAD_POINTS).clamp(BANKS, MOST_THREADS);
    let (groups, slots) = (ceil_div(count, tile_lines), round_up(tile_lines * points, BANKS));
    let stages = Stage::all(points);
    let arrays =
        if stages.len() == 1 && !lines.phase.packs() { 0 } else { (most_points(lines.element()) / slots).clamp(1, 2) };
    let tile = Tile {
        lines,
        count: tile_lines,
        threads,
        first_line: k.group(groups) * tile_lines,
        arrays: (0..arrays).map(|_| k.b.shared(slots, lines.element())).collect(),
        is_being_read: false.into(),
    };
    tile.transform(&stages);
    Launch { groups, threads }
}

struct Tile<'a> {
    lines: &'a Lines<'a>,
    /// Its lines.
    count: i64,
    threads: i64,
    first_line: Index,
    /// In workgroup memory: one for each part, or one that they take in turn.
    arrays: Vec<Value>,
    is_being_read: Cell<bool>,
}

/// One of a thread's butterflies or points, with its line in the tile. It is spare unless the bound holds.
#[derive(Clone)]
struct Item {
    line: Index,
    at: Index,
    bound: Bound,
}

impl Item {
    fn moved(&self, at: Index) -> Self {
        Self { at, ..self.clone() }
    }
}

impl<'a> Tile<'a> {
    /// This thread's share of `count` items on each line. Neighbouring threads go along a line, or else across them.
    fn deal(&self, count: i64, along: bool) -> Vec<Item> {
        let item = |turn: i64| {
            let flat = self.lines.k.thread(self.threads) + turn * self.threads;
            let (line, at) = match along {
                true => (flat.quotient(count), flat.remainder(count)),
                false => (flat.remainder(self.count), flat.quotient(self.count)),
            };
            Item { line, at, bound: (flat, self.count * count) }
        };
        (0..ceil_div(self.count * count, self.threads)).map(item).collect()
    }

    /// The outer and the inner position of an item's line.
    fn line(&self, item: &Item) -> [Index; 2] {
        let flat = &self.first_line + &item.line;
        [flat.quotient(self.lines.inner), flat.remainder(self.lines.inner)]
    }

    /// Each row of banks is rotated by its number, so that a butterfly's strided outputs fall in different banks.
    fn slot(&self, Item { line, at, .. }: &Item) -> Index {
        let flat = if self.lines.inner == 1 { line * self.lines.phase.points() + at } else { at * self.count + line };
        let row = flat.quotient(BANKS);
        &row * BANKS + (flat + row).remainder(BANKS)
    }

    /// Every thread hands in the points that it holds, and takes those that it wants.
    fn exchange(&self, held: &[(Item, Complex<'a>)], wanted: &[Item]) -> Vec<Complex<'a>> {
        let (k, mut taken) = (self.lines.k, vec![Vec::new(); wanted.len()]);
        for parts in [0, 1].chunks(self.arrays.len()) {
            if self.is_being_read.replace(true) {
                k.b.barrier();
            }
            for (&part, &array) in parts.iter().zip(&self.arrays) {
                for (item, z) in held {
                    k.store(array, &self.slot(item), z.parts()[part], std::slice::from_ref(&item.bound));
                }
            }
            k.b.barrier();
            for &array in &self.arrays {
                taken
                    .iter_mut()
                    .zip(wanted)
                    .for_each(|(parts, item)| parts.push(k.load_mutable(array, &self.slot(item))));
            }
        }
        taken.iter().map(|parts| Complex::of(k.b, parts)).collect()
    }

    fn transform(&self, stages: &[Stage]) {
        let (lines, points, output_runs_along) = (self.lines, self.lines.phase.points(), self.lines.inner == 1);
        let mirror = |at: &Index| Index::from(points) - at;
        let read = |item: &Item| {
            let at = |at: &Index| lines.read(&self.line(item), at);
            if lines.phase.unpacks() {
                lines.untangle(&item.at, at(&item.at), at(&mirror(&item.at)))
            } else {
                at(&item.at)
            }
        };
        let mut held: Vec<(Item, Complex)> = Vec::new();
        for stage in stages {
            let is_first = stage.done == 1;
            let butterflies =
                self.deal(stage.butterflies, if is_first { lines.input_runs_along() } else { output_runs_along });
            let legs = |places: fn(Stage, &Index) -> Vec<Index>| -> Vec<Item> {
                butterflies
                    .iter()
                    .flat_map(|item| places(*stage, &item.at).into_iter().map(|at| item.moved(at)))
                    .collect()
            };
            let wanted = legs(Stage::inputs);
            let inputs = if is_first { wanted.iter().map(read).collect() } else { self.exchange(&held, &wanted) };
            let each = butterflies.iter().zip(inputs.chunks(stage.radix as usize));
            let outputs = each.flat_map(|(item, inputs)| stage.butterfly(lines, &item.at, inputs));
            held = legs(Stage::outputs).into_iter().zip(outputs).collect();
        }
        if lines.phase.packs() {
            let results = self.deal(points + 1, output_runs_along);
            let sources = |item: &Item| [item.at.clone(), mirror(&item.at)].map(|at| item.moved(at.remainder(points)));
            let pairs = self.exchange(&held, &results.iter().flat_map(sources).collect::<Vec<_>>());
            let untangled =
                |(item, pair): (Item, &[Complex<'a>])| (item.clone(), lines.untangle(&item.at, pair[0], pair[1]));
            held = results.into_iter().zip(pairs.chunks(2)).map(untangled).collect();
        }
        for (item, z) in held {
            let [outer, inner] = self.line(&item);
            for (to, at, value) in lines.outputs(&item.at, z) {
                lines.k.write(to, &[outer.clone(), at, inner.clone()], value, std::slice::from_ref(&item.bound));
            }
        }
    }
}
