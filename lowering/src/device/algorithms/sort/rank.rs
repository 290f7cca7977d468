//! Sorts short rows on a CPU by counting, for each key, those that come before it.
//!
//! That is quadratic, but it is all vector comparisons with no branch and no shuffle.

use serde::{Deserialize, Serialize};
use tensorc_dialects::{Arith, Element, IntPredicate, Result, Type, Value, ensure};

use super::column_sizes;
use crate::device::Launch;
use crate::device::algorithms::phase::{Named, Phase, PhaseKernel};
use crate::device::cpu::steps_per_task;
use crate::device::reach::Reach;
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};
use crate::maths::Term;

/// The registers of keys that each loaded key is compared with.
const REGISTERS: i64 = 2;

/// Takes a word and a payload.
#[derive(Debug, Serialize, Deserialize)]
pub struct SortByRank {}

impl Named for SortByRank {
    const NAME: &str = "sort_by_rank";
}

impl Phase for SortByRank {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        column_sizes(operands)?;
        ensure!(operands.len() == 2 && operands[0].element() == Element::I32, "it takes a word and a payload");
        Ok(operands.to_vec())
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let (b, [rows, length]) = (k.b, k.sizes(0));
        let lanes = (REGISTERS * k.lanes).min(next_power_of_two(length));
        let blocks = ceil_div(length, lanes);
        let [keys, ranks, payloads] =
            [Element::I32, Element::I32, k.operands[1].element()].map(|element| b.shared(blocks * lanes, element));
        // Not every CPU compares unsigned vectors.
        let flip = |word: Value| (Term::new(b, word) ^ i64::from(i32::MIN)).value;
        let per_task = steps_per_task(rows, length * blocks * 2 * REGISTERS);
        let groups = ceil_div(rows, per_task);
        k.for_block(&k.group(groups), per_task, rows, |row, _| {
            let (in_use, blocks_in_use) = (k.in_use(length), k.steps_in_use(&0.into(), lanes));
            k.for_block_within(&0.into(), blocks, blocks, blocks_in_use, |block, _| {
                let index = [row.clone(), block * lanes + Index::lane(lanes)];
                k.store(keys, &index[1], flip(k.read(0, &index)), &[]);
                k.store(payloads, &index[1], k.read(1, &index), &[]);
            });
            k.for_block_within(&0.into(), blocks, blocks, blocks_in_use, |block, _| {
                let (start, places) = (k.term(&block * lanes), &block * lanes + Index::lane(lanes));
                let (own, end) = (Term::new(b, k.load_mutable(keys, &places)), (start + lanes).at_most(in_use));
                // Adds a test of each other key in a range, which is given with its position.
                let count = |sum: Value, [from, to]: [Term; 2], test: &dyn Fn(Value, Value) -> Value| {
                    b.for_range(from.value, to.value, 1, &[sum], |at, sum| {
                        let other = k.load_mutable(keys, &k.variable(at, length));
                        vec![b.add(sum[0], b.convert(test(other, b.convert(at, Element::I32)), Element::I32))]
                    })[0]
                };
                let less = |x: Value, y: Value| b.apply(Arith::CmpI(IntPredicate::Slt), &[x, y]);
                let zero = own.constant(0).value;
                let overtaken = count(zero, [start.constant(0), start], &|other, _| less(own.value, other));
                let rank = count(b.sub(start.to(Element::I32).value, overtaken), [start, end], &|other, at| {
                    let is_tie = b.cmpi(IntPredicate::Eq, other, own.value);
                    b.or(less(other, own.value), b.and(is_tie, less(at, k.integers(&places))))
                });
                let rank = count(rank, [end, in_use], &|other, _| less(other, own.value));
                k.store(ranks, &places, rank, &[]);
            });
            k.for_block_within(&0.into(), length, length, Reach(k.extent), |at, _| {
                let index = [row.clone(), k.at(Term::new(b, k.load_mutable(ranks, &at)), length)];
                k.write(0, &index, flip(k.load_mutable(keys, &at)), &[]);
                k.write(1, &index, k.load_mutable(payloads, &at), &[]);
            });
        });
        Launch { groups, threads: 1 }
    }
}
