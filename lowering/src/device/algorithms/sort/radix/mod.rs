//! Radix sort, from the least significant digit. Each pass counts the digits in each tile of a row, scans those counts in
//! the order of the digits and then the tiles, and moves each tile's elements to the places that this gives them.
//!
//! The columns are of i32 or f32, and a function gives the word to sort by from the first.

pub mod cpu;
pub mod gpu;
pub mod tally;

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Element, Function, Result, Type, Value, ensure};

use super::keys::WORD_BITS;
use super::{Word, column_sizes, is_word, merge};
use crate::device::algorithms::phase::{PhaseKernel, Signature, sizes};
use crate::device::algorithms::{Planner, scan};
use crate::integers::ceil_div;
use crate::maths::Term;

/// Up to this length for each word, a CPU ranks or merges a row sooner than it would go through the counts of four passes.
const LONGEST_SHORT_ROW: i64 = 384;
/// On an H100, a pass takes about as long as this many rounds of merging, when the GPU is full and when it is not. Sorting
/// the tiles that are to be merged takes about one pass.
const ROUNDS_PER_PASS: i64 = 2;
const ROUNDS_PER_SMALL_PASS: i64 = 3;
const SMALL_ELEMENTS: i64 = 1 << 19;
/// The widest digit. More places to write to than this gives make each write too short.
const MOST_BITS: i64 = 9;

/// Whether it is the fastest way to sort a column by that many bits.
pub fn pays(p: &Planner, column: Value, bits: i64) -> bool {
    let (length, rounds) =
        (column.shape()[1], if column.count() < SMALL_ELEMENTS { ROUNDS_PER_SMALL_PASS } else { ROUNDS_PER_PASS });
    match p.is_gpu() {
        true => merge::gpu_rounds(length) > rounds * (ceil_div(bits, MOST_BITS) - 1),
        false => length > LONGEST_SHORT_ROW * ceil_div(bits, WORD_BITS),
    }
}

pub fn sort(p: &Planner, key: Function, bits: i64, columns: &[Value], extent: Option<Value>) -> Result<Vec<Value>> {
    let [_, length] = sizes(columns[0].ty())?;
    let passes = ceil_div(bits, if p.is_gpu() { MOST_BITS } else { cpu::widest_digit(length) });
    let mut columns = columns.to_vec();
    for pass in 0..passes {
        let shift = bits * pass / passes;
        let digit = Digit { shift, bits: bits * (pass + 1) / passes - shift };
        columns = if p.is_gpu() {
            let mut operands = p.phase_within(extent, gpu::SortTilesByDigit { digit }, Some(key), &columns)?;
            let counts = operands.pop().expect("the counts come last");
            operands.push(scan::running_counts(p, counts)?);
            p.phase_within(extent, gpu::MoveTiles { digit }, Some(key), &operands)?
        } else {
            let counts = p.phase_within(extent, cpu::CountDigits { digit }, Some(key), &columns[..1])?[0];
            columns.push(ends_in_row(p, counts)?);
            p.phase_within(extent, cpu::Distribute { digit }, Some(key), &columns)?
        };
    }
    Ok(columns)
}

/// The rounds in workgroup memory that a GPU takes to sort by that many bits.
pub fn gpu_rounds(bits: i64) -> i64 {
    let passes = ceil_div(bits, MOST_BITS);
    (0..passes).map(|pass| ceil_div(bits * (pass + 1) / passes - bits * pass / passes, gpu::ROUND_BITS)).sum()
}

/// Where the elements of each digit and tile end, once a row is in the order of the digit.
fn ends_in_row(p: &Planner, counts: Value) -> Result<Value> {
    let [rows, digits, tiles] = sizes(counts.ty())?;
    p.b.reshape(scan::running_counts(p, p.b.reshape(counts, &[rows, digits * tiles])?)?, &counts.shape())
}

/// The widest digit that [`counts_up_to`] takes.
pub fn widest_counted(p: &Planner, length: i64) -> i64 {
    if p.is_gpu() { tally::MOST_BITS } else { cpu::widest_digit(length) }
}

/// For each row and each value of the word, how many elements are no greater.
pub fn counts_up_to(p: &Planner, word: Word) -> Result<Value> {
    let (digit, key) = (Digit { shift: 0, bits: word.bits }, Some(own_key(p)?));
    let counts = match p.is_gpu() {
        true => p.phase(tally::TallyDigits { digit }, key, &[word.value])?[0],
        false => p.phase(cpu::CountDigits { digit }, key, &[word.value])?[0],
    };
    let [rows, digits, tiles] = sizes(counts.ty())?;
    p.b.reshape(p.b.slice_axis(ends_in_row(p, counts)?, 2, tiles - 1, 1, 1)?, &[rows, digits])
}

/// The function for a column that is a word already.
pub fn own_key(p: &Planner) -> Result<Function> {
    p.function("word.keys", &[Element::I32], |_, word| Ok(word.to_vec()))
}

/// The bits of a word that a pass sorts by.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Digit {
    shift: i64,
    bits: i64,
}

impl Digit {
    fn values(self) -> i64 {
        1 << self.bits
    }

    /// The digit of an element, or of a vector, of the first column.
    fn of<'a>(self, k: &PhaseKernel<'a>, element: Value) -> Term<'a> {
        (Term::new(k.b, k.call(&[element])[0]) >> self.shift) & (self.values() - 1)
    }

    /// Checks a pass, and gives the type of its counts: `[rows, digits, tiles]`.
    fn counts(self, columns: &[Type], most_bits: i64, tile: impl Fn(i64) -> i64) -> Result<Type> {
        let [rows, length] = column_sizes(columns)?;
        ensure!(columns.iter().all(|&column| is_word(column)), "{columns:?} are not of i32 or f32");
        let is_digit = (1..=most_bits).contains(&self.bits) && (0..=WORD_BITS - self.bits).contains(&self.shift);
        ensure!(is_digit, "{self:?} is no digit of a word");
        Ok(Type::tensor(&[rows, self.values(), ceil_div(length, tile(length))], Element::I32))
    }
}

fn key_signature(operands: &[Type]) -> Option<Signature> {
    Some((vec![operands[0].element()], vec![Element::I32]))
}
