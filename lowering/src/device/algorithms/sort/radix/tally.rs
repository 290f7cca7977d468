//! Counts digits on a GPU without atomics: each thread has a byte of workgroup memory for each digit.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Element, Result, Type};

use super::{Digit, key_signature};
use crate::device::Launch;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel, Signature};
use crate::index::Index;
use crate::integers::ceil_div;
use crate::maths::Term;

/// The bytes of so many digits, for all threads, fill workgroup memory.
pub const MOST_BITS: i64 = 6;
const WORDS: i64 = (1 << MOST_BITS) / 4;
const THREADS: i64 = 256;
/// The threads that add up one word of all threads' counts.
const ADDERS: i64 = THREADS / WORDS;
/// A thread loads this many elements at once, that many times. Their number fits a byte.
const BATCH: i64 = 16;
const ROUNDS: i64 = 3;
const TILE: i64 = THREADS * BATCH * ROUNDS;

/// Takes a column, and gives the counts.
#[derive(Debug, Serialize, Deserialize)]
pub struct TallyDigits {
    pub(super) digit: Digit,
}

impl Named for TallyDigits {
    const NAME: &str = "tally_digits";
}

impl Phase for TallyDigits {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        Ok(vec![self.digit.counts(operands, MOST_BITS, |_| TILE)?])
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn signature(&self, operands: &[Type]) -> Option<Signature> {
        key_signature(operands)
    }

    /// The threads' counts are added up in two levels, as halves of words.
    fn emit(&self, k: &PhaseKernel) -> Launch {
        let (b, [rows, length], thread) = (k.b, k.sizes(0), k.thread(THREADS));
        let (array, tiles) = (b.shared(WORDS * THREADS, Element::I32), ceil_div(length, TILE));
        let [row, at] = k.group(rows * tiles).unflatten([rows, tiles]);
        let (load, zero) = (|slot: Index| Term::new(b, k.load_mutable(array, &slot)), b.int(Element::I32, 0));
        (0..WORDS).for_each(|word| k.store(array, &(&thread + word * THREADS), zero, &[]));
        k.each(ROUNDS, |round| {
            let position = |stripe: i64| &at * TILE + (&round * BATCH + stripe) * THREADS + &thread;
            let digit = |stripe: i64| self.digit.of(k, k.read(0, &[row.clone(), position(stripe)]));
            for (stripe, digit) in (0..).zip((0..BATCH).map(digit).collect::<Vec<_>>()) {
                let slot = k.variable((digit >> 2).to(Element::Index).value, WORDS) * THREADS + &thread;
                let step = digit.with(k.test(&[(position(stripe), length)])).to(Element::I32) << ((digit & 3) * 8);
                k.store(array, &slot, (load(slot.clone()) + step).value, &[]);
            }
        });
        b.barrier();
        let first = thread.quotient(ADDERS) * THREADS + thread.remainder(ADDERS);
        let sums = (0..WORDS).map(|step| load(&first + step * ADDERS)).fold([zero; 2], |sums, bytes| {
            [0, 1].map(|odd| (((bytes >> (8 * odd)) & 0x00FF_00FF) + bytes.with(sums[odd as usize])).value)
        });
        b.barrier();
        (0..).zip(sums).for_each(|(odd, sum): (i64, _)| k.store(array, &(&thread + odd * THREADS), sum, &[]));
        b.barrier();
        let digit = thread.remainder(4 * WORDS);
        let first = digit.remainder(2) * THREADS + digit.quotient(4) * ADDERS;
        let halves = (1..ADDERS).fold(load(first.clone()), |sum, adder| sum + load(&first + adder));
        let count = (halves >> halves.with(k.integers(&(digit.quotient(2).remainder(2) * 16)))) & 0xFFFF;
        k.write(0, &[row, thread, at], count.value, &[]);
        Launch { groups: rows * tiles, threads: THREADS }
    }
}
