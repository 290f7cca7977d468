//! The two phases of a radix sort's pass on a CPU. A task takes a tile in blocks: it works out a block's digits with
//! vectors, and then goes through them one by one.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Element, Result, Type, Value, ensure};

use super::{Digit, key_signature};
use crate::device::Launch;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature};
use crate::device::cpu::steps_per_task;
use crate::device::reach::Reach;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::maths::Term;

const BLOCK: i64 = 256;
/// A tile is long beside its counts, and a row has enough of them for the cores of most CPUs.
const SHORTEST_TILE: i64 = 1 << 15;
const MOST_TILES: i64 = 64;
/// Three passes then serve a word. The lines that they write to no longer fit the first-level cache, so more would be slower.
const MOST_BITS: i64 = 11;
/// About the instructions for an element.
const INSTRUCTIONS: i64 = 4;

/// A shorter row than a tile would spend more on the counts of the widest digits than it saves.
pub fn widest_digit(length: i64) -> i64 {
    if length < SHORTEST_TILE { 8 } else { MOST_BITS }
}

fn tile_for(length: i64) -> i64 {
    let tiles = (length / SHORTEST_TILE).clamp(1, MOST_TILES);
    ceil_div(length, tiles * BLOCK) * BLOCK
}

/// A task's scratch, and its way through its tiles.
struct Pass<'a> {
    k: &'a PhaseKernel<'a>,
    digit: Digit,
    /// One for each value of the digit.
    counters: Value,
    /// A block's digits, and its elements of each column that moves.
    digits: Value,
    staged: Vec<Value>,
}

impl<'a> Pass<'a> {
    fn new(k: &'a PhaseKernel<'a>, digit: Digit, moved: usize) -> Self {
        let [counters, digits] = [digit.values(), BLOCK].map(|count| k.b.shared(count, Element::I32));
        let staged = k.operands[..moved].iter().map(|column| k.b.shared(BLOCK, column.element())).collect();
        Self { k, digit, counters, digits, staged }
    }

    /// The body gets a row and one of its tiles.
    fn each_tile(&self, body: impl FnOnce(&Index, &Index)) -> Launch {
        let (k, [rows, length]) = (self.k, self.k.sizes(0));
        let tiles = ceil_div(length, tile_for(length));
        let per_task = steps_per_task(rows * tiles, tile_for(length) * INSTRUCTIONS);
        let groups = ceil_div(rows * tiles, per_task);
        k.for_block(&k.group(groups), per_task, rows * tiles, |line, _| {
            let [row, tile] = line.unflatten([rows, tiles]);
            body(&row, &tile);
        });
        Launch { groups, threads: 1 }
    }

    /// Steps the counter of each element's digit. The body gets the element's place in its block, and the old count.
    fn each_element(&self, row: &Index, tile: &Index, body: impl FnOnce(&Index, Term)) {
        let (k, [_, length]) = (self.k, self.k.sizes(0));
        let blocks_in_use = k.steps_in_use(&0.into(), BLOCK);
        k.for_block_within(tile, tile_for(length) / BLOCK, ceil_div(length, BLOCK), blocks_in_use, |block, _| {
            k.each(BLOCK / k.lanes, |vector| {
                let slot = vector * k.lanes + Index::lane(k.lanes);
                let read = |column: usize| k.read(column, &[row.clone(), &block * BLOCK + &slot]);
                k.store(self.digits, &slot, self.digit.of(k, read(0)).value, &[]);
                self.staged.iter().enumerate().for_each(|(column, &array)| k.store(array, &slot, read(column), &[]));
            });
            k.for_block_within(&block, BLOCK, length, Reach(k.extent), |_, slot| {
                let digit = k.b.convert(k.load_mutable(self.digits, &slot), Element::Index);
                let counter = k.variable(digit, self.digit.values());
                let count = Term::new(k.b, k.load_mutable(self.counters, &counter));
                k.store(self.counters, &counter, (count + 1).value, &[]);
                body(&slot, count);
            });
        });
    }
}

/// Takes the first column, and gives the counts.
#[derive(Debug, Serialize, Deserialize)]
pub struct CountDigits {
    pub(super) digit: Digit,
}

impl Named for CountDigits {
    const NAME: &str = "count_digits";
}

impl Phase for CountDigits {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        Ok(vec![self.digit.counts(operands, MOST_BITS, tile_for)?])
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        key_signature(operands)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let pass = Pass::new(k, self.digit, 0);
        pass.each_tile(|row, tile| {
            k.each(self.digit.values(), |digit| k.store(pass.counters, &digit, k.b.int(Element::I32, 0), &[]));
            pass.each_element(row, tile, |_, _| {});
            k.each(self.digit.values(), |digit| {
                k.write(0, &[row.clone(), digit.clone(), tile.clone()], k.load_mutable(pass.counters, &digit), &[]);
            });
        })
    }
}

/// Takes the columns and the scan of the counts, and gives the columns in the order of the digit.
#[derive(Debug, Serialize, Deserialize)]
pub struct Distribute {
    pub(super) digit: Digit,
}

impl Named for Distribute {
    const NAME: &str = "distribute_by_digit";
}

impl Phase for Distribute {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        let (columns, ends) = operands.split_at(operands.len() - 1);
        ensure!(ends == [self.digit.counts(columns, MOST_BITS, tile_for)?], "{ends:?} are not the columns' counts");
        Ok(columns.to_vec())
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        key_signature(operands)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let (b, ends, [_, length]) = (k.b, k.operands.len() - 1, k.sizes(0));
        let (pass, [_, digits, tiles]) = (Pass::new(k, self.digit, ends), k.sizes(ends));
        pass.each_tile(|row, tile| {
            // Each digit of a tile starts where the one before it in the scan ends.
            k.each(digits, |digit| {
                let before = &digit * tiles + tile - 1;
                let start = k.read(ends, &[row.clone(), before.quotient(tiles), before.remainder(tiles)]);
                let start = b.select(k.test(&[(before, digits * tiles)]), start, b.int(Element::I32, 0));
                k.store(pass.counters, &digit, start, &[]);
            });
            pass.each_element(row, tile, |slot, place| {
                for (column, &array) in pass.staged.iter().enumerate() {
                    k.write(column, &[row.clone(), k.at(place, length)], k.load_mutable(array, slot), &[]);
                }
            });
        })
    }
}
