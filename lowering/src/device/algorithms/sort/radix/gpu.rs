//! The two phases of a radix sort's pass on a GPU, after Satish, Harris and Garland. The first sorts each tile by the digit
//! in workgroup memory, which also counts it. The second then moves whole runs of equal digits, so its writes coalesce.
//!
//! Neither needs atomics. Scanning by subgroups gains them under 2% on an H100, so they have one form.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Element, Result, Type, Value, ensure};

use super::{Digit, MOST_BITS, key_signature};
use crate::device::Launch;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature};
use crate::device::algorithms::prefix::{Item, Teams, swizzled};
use crate::index::Index;
use crate::integers::ceil_div;
use crate::maths::Term;

const THREADS: i64 = 256;
/// A thread's elements. Their count fits four bits, and as it is odd, neighbouring threads use different banks.
const ITEMS: i64 = 15;
const TILE: i64 = THREADS * ITEMS;
/// The bits that one round in workgroup memory sorts by. A thread's counts of them fill two registers.
pub(super) const ROUND_BITS: i64 = 4;
const COUNT_BITS: i64 = 4;
const COUNTS_PER_REGISTER: i64 = 8;
/// A tile's counts go two to a word.
const HALF_BITS: i64 = 16;

/// Takes the columns. Gives them with each tile sorted, then where each digit ends in each tile, as `[rows, tiles, digits]`,
/// and then the counts.
#[derive(Debug, Serialize, Deserialize)]
pub struct SortTilesByDigit {
    pub(super) digit: Digit,
}

impl Named for SortTilesByDigit {
    const NAME: &str = "sort_tiles_by_digit";
}

/// The types of the ends within tiles, and of the counts.
fn tables(digit: Digit, columns: &[Type]) -> Result<[Type; 2]> {
    let counts = digit.counts(columns, MOST_BITS, |_| TILE)?;
    let shape = counts.shape();
    Ok([Type::tensor(&[shape[0], shape[2], shape[1]], Element::I32), counts])
}

impl Phase for SortTilesByDigit {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        Ok([operands, &tables(self.digit, operands)?].concat())
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        key_signature(operands)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let ([rows, length], counts) = (k.sizes(0), k.operands.len() + 1);
        let tiles = ceil_div(length, TILE);
        let [row, at] = k.group(rows * tiles).unflatten([rows, tiles]);
        k.when_in_use(&(&at * TILE), || self.emit_tile(k, &row, &at));
        if k.extent.is_some() {
            k.b.when(k.in_use(length).le(k.term(&at * TILE)).value, || {
                for digit in self.digits_of_thread(k) {
                    k.write(counts, &[row.clone(), digit, at.clone()], k.b.int(Element::I32, 0), &[]);
                }
            });
        }
        Launch { groups: rows * tiles, threads: THREADS }
    }
}

impl SortTilesByDigit {
    fn digits_of_thread(&self, k: &PhaseKernel) -> Vec<Index> {
        (0..self.digit.values()).step_by(THREADS as usize).map(|first| k.thread(THREADS) + first).collect()
    }

    /// A thread has consecutive elements. Each round ranks them by a few bits, and exchanges them through the one array.
    /// The padding of a row's last tile counts as the greatest digit, and so stays at the end.
    fn emit_tile(&self, k: &PhaseKernel, row: &Index, at: &Index) {
        let (b, [_, length], columns) = (k.b, k.sizes(0), k.operands.len());
        let (tile, thread) = (Tile { k, array: b.shared(TILE, Element::I32) }, k.thread(THREADS));
        let count = k.in_use_from(&(at * TILE), TILE, length);
        let striped: Vec<Index> = (0..ITEMS).map(|stripe| &thread + stripe * THREADS).collect();
        let blocked: Vec<Index> = (0..ITEMS).map(|item| &thread * ITEMS + item).collect();
        let in_memory = |slot: &Index| [row.clone(), at * TILE + slot];

        let load = |column: usize| striped.iter().map(|slot| k.read(column, &in_memory(slot))).collect::<Item>();
        let loaded: Vec<Item> = (0..columns).map(load).collect();
        let mut own: Vec<Item> = loaded.iter().map(|values| tile.exchange(values, &striped, &blocked)).collect();
        let rounds = ceil_div(self.digit.bits, ROUND_BITS);
        for round in 0..rounds {
            let done = self.digit.bits * round / rounds;
            let part = Digit { shift: self.digit.shift + done, bits: self.digit.bits * (round + 1) / rounds - done };
            let digit = |(&element, slot): (&Value, &Index)| match length % TILE {
                0 if k.extent.is_none() => part.of(k, element),
                _ => part.of(k, element).unless(k.term(slot).ge(count), part.values() - 1),
            };
            let ranks = tile.ranks(&own[0].iter().zip(&blocked).map(digit).collect::<Vec<_>>(), part.values());
            // The first column goes last, to be left in the array.
            for values in own.iter_mut().rev() {
                *values = tile.exchange(values, &ranks, if round == rounds - 1 { &striped } else { &blocked });
            }
        }
        for (column, values) in own.iter().enumerate() {
            striped.iter().zip(values).for_each(|(slot, &value)| k.write(column, &in_memory(slot), value, &[]));
        }

        let digits = self.digits_of_thread(k);
        let ends: Item = digits.iter().map(|digit| tile.end_of(self.digit, digit, count)).collect();
        let (later, same): (Vec<_>, _) = (digits.iter().map(|digit| digit + 1).collect(), &digits);
        for ((digit, &end), start) in digits.iter().zip(&ends).zip(tile.exchange(&ends, &later, same)) {
            let start = Term::new(b, start).unless(k.term(digit).eq(0), 0).value;
            k.write(columns, &[row.clone(), at.clone(), digit.clone()], end, &[]);
            k.write(columns + 1, &[row.clone(), digit.clone(), at.clone()], b.sub(end, start), &[]);
        }
    }
}

/// A workgroup's memory, which holds one column of its tile, or the counts of a round.
struct Tile<'a> {
    k: &'a PhaseKernel<'a>,
    array: Value,
}

impl<'a> Tile<'a> {
    fn load(&self, slot: &Index) -> Term<'a> {
        Term::new(self.k.b, self.k.load_mutable(self.array, slot))
    }

    /// Each thread puts its values at some slots, and takes those at others.
    fn exchange(&self, values: &[Value], to: &[Index], from: &[Index]) -> Item {
        let (k, b) = (self.k, self.k.b);
        b.barrier();
        values.iter().zip(to).for_each(|(&value, slot)| k.store(self.array, slot, b.bitcast(value, Element::I32), &[]));
        b.barrier();
        from.iter().map(|slot| self.load(slot).bitcast(values[0].element()).value).collect()
    }

    /// Where each of a thread's elements goes in a stable sort of the tile by these digits, of that many values.
    ///
    /// That is its rank among the thread's equal digits, plus the scan of all threads' counts in the order of the digits and
    /// then the threads. The lower half of the digits is in the low halves of words and the upper in the high, so that one
    /// scan serves both.
    fn ranks(&self, digits: &[Term<'a>], values: i64) -> Vec<Index> {
        let (k, b, thread, words) = (self.k, self.k.b, self.k.thread(THREADS), values / 2);
        let (zero, count_mask) = (digits[0].constant(0), (1 << COUNT_BITS) - 1);
        let mut registers = [zero; 2];
        let count = |&digit: &Term<'a>| {
            let (is_high, shift) = match values > COUNTS_PER_REGISTER {
                true => (digit.ge(COUNTS_PER_REGISTER), (digit & (COUNTS_PER_REGISTER - 1)) * COUNT_BITS),
                false => (zero.ne(0), digit * COUNT_BITS),
            };
            let register = registers[0].unless(is_high, registers[1]);
            let stepped = register + (1 << shift);
            registers = [stepped.unless(is_high, registers[0]), registers[1].unless(is_high, stepped)];
            (register >> shift) & count_mask
        };
        let among_own: Vec<Term> = digits.iter().map(count).collect();
        let count_of = |digit: i64| {
            (registers[(digit / COUNTS_PER_REGISTER) as usize] >> (digit % COUNTS_PER_REGISTER * COUNT_BITS))
                & count_mask
        };

        let slot = |counter: Index| k.variable(swizzled(k.term(counter), words).value, words * THREADS);
        let own_column = k.variable(swizzled(k.term(&thread), words).value, THREADS);
        b.barrier();
        for word in 0..words {
            let pair = count_of(word) | (count_of(word + words) << HALF_BITS);
            k.store(self.array, &(&own_column + word * THREADS), pair.value, &[]);
        }
        b.barrier();
        let raked: Vec<Index> = (0..words).map(|at| slot(&thread * words + at)).collect();
        let sums =
            raked.iter().fold(vec![zero], |sums, slot| [&sums[..], &[sums[sums.len() - 1] + self.load(slot)]].concat());
        let (teams, add) = (Teams { threads: THREADS, members: THREADS }, |x: &Item, y: &Item| vec![b.add(x[0], y[0])]);
        let scratch = (&[self.array][..], words * THREADS);
        let prefix = teams.scan(k, scratch, &[vec![sums[raked.len()].value]], &vec![zero.value], &add).remove(0);
        let before = zero.with(prefix.before[0]) + (zero.with(prefix.total[0]) << HALF_BITS);
        raked.iter().zip(sums).for_each(|(slot, sum)| k.store(self.array, slot, (before + sum).value, &[]));
        b.barrier();

        let rank = |(&digit, among_own): (&Term<'a>, Term<'a>)| {
            let word = k.variable((digit & (words - 1)).to(Element::Index).value, words);
            let pair = self.load(&(word * THREADS + &own_column));
            let start = (pair & ((1 << HALF_BITS) - 1)).unless(digit.ge(words), pair >> HALF_BITS);
            k.variable((start + among_own).to(Element::Index).value, TILE)
        };
        digits.iter().zip(among_own).map(rank).collect()
    }

    /// How many of the first column's `count` elements, which are in the array and sorted, have a digit up to this one.
    fn end_of(&self, digit: Digit, value: &Index, count: Term<'a>) -> Value {
        let (k, value) = (self.k, self.k.term(value).to(Element::I32));
        let end = (0..=TILE.ilog2()).rev().fold(count.constant(0), |end, bit| {
            let further = end + (1i64 << bit);
            let element = self.load(&k.at(further - 1, TILE)).bitcast(k.operands[0].element());
            end.unless(further.le(count) & digit.of(k, element.value).le(value), further)
        });
        end.to(Element::I32).value
    }
}

/// Takes the columns and ends that [`SortTilesByDigit`] gives, and the scan of its counts over the tiles. Gives the
/// columns in the order of the digit.
#[derive(Debug, Serialize, Deserialize)]
pub struct MoveTiles {
    pub(super) digit: Digit,
}

impl Named for MoveTiles {
    const NAME: &str = "move_by_digit";
}

impl Phase for MoveTiles {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        let (columns, ends) = operands.split_at(operands.len().saturating_sub(2));
        ensure!(ends == tables(self.digit, columns)?, "{ends:?} are not the columns' counts");
        Ok(columns.to_vec())
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        key_signature(operands)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let [rows, length] = k.sizes(0);
        let tiles = ceil_div(length, TILE);
        let [row, at] = k.group(rows * tiles).unflatten([rows, tiles]);
        k.when_in_use(&(&at * TILE), || self.emit_tile(k, &row, &at));
        Launch { groups: rows * tiles, threads: THREADS }
    }
}

impl MoveTiles {
    /// The workgroup scans the digits' totals, to find how far each run of its tile has to move.
    fn emit_tile(&self, k: &PhaseKernel, row: &Index, at: &Index) {
        let (b, [_, length], columns) = (k.b, k.sizes(0), k.operands.len() - 2);
        let (tiles, digits, thread) = (ceil_div(length, TILE), self.digit.values(), k.thread(THREADS));
        let (teams, each) = (Teams { threads: THREADS, members: THREADS }, ceil_div(digits, THREADS));
        let [distances, scratch] = [digits, teams.room()].map(|count| b.shared(count, Element::I32));
        let slots = (0..ITEMS).map(|stripe| &thread + stripe * THREADS);
        let fetch =
            |slot: Index| (0..columns).map(|column| k.read(column, &[row.clone(), at * TILE + &slot])).collect();
        let items: Vec<Item> = slots.clone().map(fetch).collect();

        // A thread past the last digit reads anything, which only reaches later threads.
        let own: Vec<Index> = (0..each).map(|digit| &thread * each + digit).collect();
        let so_far = |digit: &Index, tile: Index| k.read(columns + 1, &[row.clone(), digit.clone(), tile]);
        let totals: Item = own.iter().map(|digit| so_far(digit, (tiles - 1).into())).collect();
        let in_tile = |digit: &Index| k.read(columns, &[row.clone(), at.clone(), digit.clone()]);
        let within_digits: Item = own.iter().map(|digit| b.sub(so_far(digit, at.clone()), in_tile(digit))).collect();
        let zero = b.int(Element::I32, 0);
        let sum = totals.iter().fold(zero, |sum, &total| b.add(sum, total));
        let add = |x: &Item, y: &Item| vec![b.add(x[0], y[0])];
        let mut start = teams.scan(k, (&[scratch], 0), &[vec![sum]], &vec![zero], &add)[0].before[0];
        for ((digit, total), within_digit) in own.into_iter().zip(totals).zip(within_digits) {
            k.store(distances, &digit, b.add(start, within_digit), &[(digit.clone(), digits)]);
            start = b.add(start, total);
        }
        b.barrier();

        for (slot, item) in slots.zip(items) {
            let digit = k.variable(self.digit.of(k, item[0]).to(Element::Index).value, digits);
            let place = k.at(Term::new(b, b.add(k.load_mutable(distances, &digit), k.integers(&slot))), length);
            for (column, value) in item.into_iter().enumerate() {
                k.write(column, &[row.clone(), place.clone()], value, &[k.is_in_use(at * TILE + &slot, length)]);
            }
        }
    }
}
