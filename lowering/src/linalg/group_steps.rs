//! VNNI packing: for a CPU with dot products of narrow numbers, packs two or four steps of a contraction into each
//! 32-bit word of its operands.
//!
//! The result is a contraction of words, marked with the instruction that does its step. Its body spells out the
//! same arithmetic, for every schedule and instruction set that does not use the instruction.

use tensorc_dialects::ir::AffineExpr::{self, Constant, Loop};
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{Arith, Attr, Builder, Dot, Element, Family, Mark, Module, Number, Result, Type, Value};

use super::contraction::{Contraction, is_cast};
use super::integer_range::range;
use super::ops::{Operand, Tensors};
use super::tensor_op::TensorOp;
use crate::bits::WORD_BITS;
use crate::integers::ceil_div;

/// With fewer rows, reading the right operand takes longer than multiplying it.
const FEWEST_ROWS: i64 = 8;

pub fn run(module: Module) -> Result<()> {
    let target = module.target()?;
    let (Family::Cpu, Some(cpu)) = (target.family, target.cpus.first()) else { return Ok(()) };
    super::rewrite_ops(module, |b, _, kind| {
        let is_large = |contraction: &Contraction| {
            contraction.size(&contraction.m) >= FEWEST_ROWS
                && contraction.size(&contraction.n) >= i64::from(cpu.vector_bytes) / (WORD_BITS / 8)
        };
        let Some(contraction) = kind.as_reduction().and_then(Contraction::of).filter(is_large) else { return Ok(None) };
        let (lhs, rhs) = (&contraction.lhs, &contraction.rhs);
        let axes = contraction.k.iter().rev().find_map(|&step| Some((step, axis_of(lhs, step)?, axis_of(rhs, step)?)));
        let Some((step, lhs_axis, rhs_axis)) = axes else { return Ok(None) };
        let mut sizes = contraction.generic.sizes.clone();
        let suits = |&dot: &Dot| fits(lhs.0, side(dot, 0)) && fits(rhs.0, side(dot, 1));
        let Some(dot) = cpu.dots.iter().copied().filter(suits).min_by_key(|dot| -dot.steps()) else { return Ok(None) };
        sizes[step] = ceil_div(sizes[step], dot.steps());
        let (lhs, rhs) = (words(b, lhs, lhs_axis, dot)?, words(b, rhs, rhs_axis, dot)?);
        Ok(Some(vec![dot_contraction(b, dot, &sizes, contraction.generic.parallel().len(), [lhs, rhs])?]))
    })
}

/// The instruction that does one step of a generic, if it is a contraction of words.
pub fn dot_of(generic: &Generic) -> Option<Dot> {
    Dot::ALL.get(generic.op.marked(Mark::DotInstruction)?.as_int()? as usize).copied()
}

/// The one axis that a loop indexes, if it does so alone.
fn axis_of((_, map): &Operand, step: usize) -> Option<usize> {
    let axis = map.iter().position(|expr| expr.as_loop() == Some(step))?;
    (map.iter().filter(|expr| expr.uses(step)).count() == 1).then_some(axis)
}

/// The instruction whose operands are both like this operand of another.
fn side(dot: Dot, operand: usize) -> Dot {
    if dot == Dot::U8I8 { [Dot::U8, Dot::I8][operand] } else { dot }
}

/// Whether an operand was widened from numbers that the instruction takes.
fn fits(operand: Value, dot: Dot) -> bool {
    let within = |least: i64, most: i64| {
        (operand.element() == Element::I32)
            .then(|| range(operand))
            .is_some_and(|it| least <= *it.start() && *it.end() <= most)
    };
    match (dot, TensorOp::defining(operand)) {
        (Dot::I8, _) => within(-128, 127),
        (Dot::U8, _) => within(0, 255),
        (Dot::I16, _) => within(-32768, 32767),
        (Dot::Bf16, Some(ref kind @ TensorOp::Generic(ref cast))) => {
            is_cast(kind) && cast.inputs[0].0.element() == Element::BF16 && operand.element() == Element::F32
        }
        (Dot::Bf16 | Dot::U8I8 | Dot::BytePairs, _) => false,
    }
}

/// An operand with neighbours along `axis` packed into words, the first in the lowest bits. Zeros fill the last word.
fn words(b: &Builder, (tensor, map): &Operand, axis: usize, dot: Dot) -> Result<Operand> {
    let (mut shape, width) = (tensor.shape(), WORD_BITS / dot.steps());
    let mut spare = vec![0; shape.len()];
    spare[axis] = (-shape[axis]).rem_euclid(dot.steps());
    shape[axis] = ceil_div(shape[axis], dot.steps());
    let tensor = b.padded(*tensor, &vec![0; spare.len()], &spare, Number::int(tensor.element(), 0));
    let field = |number: i64| {
        let mut map: Vec<AffineExpr> = map_of(0..shape.len());
        map[axis] = Loop(axis) * dot.steps() + Constant(number);
        (tensor, map)
    };
    let word = |value: i64| b.int(Element::I32, value);
    let packed = b.pointwise(&shape, Element::I32, &(0..dot.steps()).map(field).collect::<Vec<_>>(), |fields| {
        let placed = (0..).zip(fields).map(|(number, &field)| {
            let bits = match dot {
                Dot::Bf16 => b.apply(Arith::ShrUi, &[b.bitcast(field, Element::I32), word(width)]),
                _ => b.and(field, word((1 << width) - 1)),
            };
            b.apply(Arith::Shl, &[bits, word(number * width)])
        });
        Ok(placed.fold(word(0), |all, field| b.or(all, field)))
    })?;
    Ok((packed, map.clone()))
}

/// The sum of the dot products of two operands' words, over the loops past the first `parallel`.
pub fn dot_contraction(b: &Builder, dot: Dot, sizes: &[i64], parallel: usize, operands: [Operand; 2]) -> Result<Value> {
    let (width, element) = (WORD_BITS / dot.steps(), if dot == Dot::Bf16 { Element::F32 } else { Element::I32 });
    let field = |words: &[Value], operand: usize, number: i64| {
        let shift = |op: Arith, x: Value, by: i64| b.apply(op, &[x, b.int(Element::I32, by)]);
        let highest = shift(Arith::Shl, words[operand], WORD_BITS - (number + 1) * width);
        match side(dot, operand) {
            Dot::Bf16 => b.bitcast(b.and(highest, b.int(Element::I32, -1 << width)), element),
            Dot::U8 => shift(Arith::ShrUi, highest, WORD_BITS - width),
            _ => shift(Arith::ShrSi, highest, WORD_BITS - width),
        }
    };
    let zero = b.int(Type::tensor(&sizes[..parallel], element), 0);
    let sums = b.reduction(sizes, &operands, &[zero], |x| {
        let products = (0..dot.steps()).map(|number| b.mul(field(x, 0, number), field(x, 1, number)));
        Ok(products.reduce(|sum, product| b.add(sum, product)).map(|sum| b.add(x[2], sum)).into_iter().collect())
    })?;
    let position = Dot::ALL.iter().position(|&other| other == dot).expect("every instruction is listed");
    sums[0].producer().into_iter().for_each(|op| op.mark_with(Mark::DotInstruction, Attr::int(position as i64)));
    Ok(sums[0])
}
