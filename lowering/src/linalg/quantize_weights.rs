//! For `--quantize`: replaces each large float constant that a product reads by levels and scales, and their decoding.
//!
//! A block of steps along the reduction has one scale, which sends its largest weight to the least level. The others
//! are rounded to the nearest. The decoding is spelt as a quantised model would spell it, so `pack-levels` keeps it packed.

use std::collections::HashMap;

use half::{bf16, f16};
use tensorc_dialects::ir::AffineExpr::{FloorDiv, Loop};
use tensorc_dialects::linalg::{Generic, map_of};
use tensorc_dialects::{
    Arith, Attr, Builder, Element, Function, Literal, Mark, Module, Op, Result, Type, Value, remove_dead_code,
};

use super::contraction::{Contraction, is_windowed};
use super::ops::{Operand, Tensors};
use super::pack_levels::{LEAST_WEIGHTS, SHORTEST_BLOCK};
use super::tensor_op::{Source, TensorOp};
use crate::Options;
use crate::index::Index;
use crate::integers::gcd;

/// The usual block of 4-bit formats: its scale adds half a bit to each weight.
const BLOCK: i64 = 32;

/// A constant as `[blocks, block, stride]`, where the middle axis runs along the reduction.
struct Quantised {
    shape: [i64; 3],
    bits: i64,
    /// Levels plus half their range, with neighbours in a block sharing a byte.
    bytes: Literal,
    /// As bf16, which has the range of any weight. The levels are rounded against these very numbers.
    scales: Literal,
    /// The sums of the squares of the weights, and of their errors.
    energy: f64,
    error: f64,
}

/// Whether `--quantize` may want a tensor.
pub fn is_candidate(ty: Type) -> bool {
    matches!(ty.element(), Element::F16 | Element::BF16 | Element::F32) && ty.count() >= LEAST_WEIGHTS
}

pub fn run(module: Module) -> Result<()> {
    let Some(bits) = Options::of(module).quantize else { return Ok(()) };
    let data = |constant: Value| constant.producer()?.attr("value");
    let (mut known, mut report) = (HashMap::<Attr, Quantised>::new(), Report::default());
    for function in module.public_functions() {
        for product in function.op().walk().into_iter().filter_map(product) {
            for (constant, shape) in [&product.rhs, &product.lhs].into_iter().filter_map(|it| blocks(&product, it)) {
                let Some(key) = data(constant).filter(|key| !known.contains_key(key)) else { continue };
                let Some(quantised) = key.as_literal().and_then(|it| Quantised::of(&it, shape, bits)) else { continue };
                report.add(constant, &quantised);
                known.insert(key, quantised);
            }
            // Beside the error of 4 bits, that of bytes on the left is negligible.
            if bits < 8 && data(origin(&product, &product.rhs).base).is_some_and(|key| known.contains_key(&key)) {
                product.generic.op.mark(Mark::ByteRows);
            }
        }
    }
    let is_left = |op: &Op| op.name() == "arith.constant" && op.result().as_number().is_none();
    let left = module.op().walk().into_iter().filter(is_left).map(Op::result).filter(|it| is_candidate(it.ty()));
    let left = left.filter(|&constant| data(constant).is_none_or(|key| !known.contains_key(&key)));
    let left: HashMap<_, _> = left.map(|constant| (data(constant), constant.ty().bytes())).collect();
    module.public_functions().iter().take(1).for_each(|entry| entry.warn(report.sentence(bits, left.values().sum())));
    for function in module.public_functions() {
        decode_all(function, &|constant| known.get(&data(constant)?))?;
    }
    Ok(())
}

/// A product with no window, whose weights are worth keeping packed.
fn product(op: Op) -> Option<Contraction> {
    let product = Contraction::of(&Generic::of(op)?).filter(|_| !op.has(Mark::KeepsPrecision))?;
    (![&product.lhs, &product.rhs].iter().any(|it| is_windowed(it, &product.generic.sizes))).then_some(product)
}

/// What lies behind an operand's views and conversions.
fn origin(product: &Contraction, (tensor, map): &Operand) -> Source {
    let converts = |op: &Op| matches!(Arith::of(*op), Some(Arith::ExtF(_) | Arith::TruncF(_)));
    let passes = |_, kind: &TensorOp| match kind {
        TensorOp::Generic(generic) => generic.reduced.is_empty() && generic.body().body().iter().all(converts),
        _ => kind.is_view(),
    };
    Source::through(*tensor, Index::apply(map, &Index::variables(&product.generic.sizes)), passes)
}

/// The constant that an operand is, and how to cut it along the reduced loop whose steps lie closest.
fn blocks(product: &Contraction, operand: &Operand) -> Option<(Value, [i64; 3])> {
    let Source { base, offset, .. } = origin(product, operand);
    let loops = product.k.iter().map(|&position| (offset.first_step(position), product.generic.sizes[position]));
    let (stride, length) = loops.filter(|(stride, _)| *stride > 0).min()?;
    let block = gcd(length, BLOCK);
    let is_constant = base.producer()?.name() == "arith.constant" && base.as_number().is_none();
    (is_constant && is_candidate(base.ty()) && block >= SHORTEST_BLOCK && base.count() % (block * stride) == 0)
        .then(|| (base, [base.count() / (block * stride), block, stride]))
}

/// Replaces every use of the quantised constants, so that a tied embedding is stored once.
fn decode_all<'a>(function: Function, quantised: &dyn Fn(Value) -> Option<&'a Quantised>) -> Result<()> {
    let ops = function.op().walk();
    for read in ops.iter().filter(|op| op.name() == "tensor.extract") {
        let (table, shape) = (read.operand(0), read.operand(0).shape());
        let source = Source::of(table, Index::variables(&shape));
        let Some(own) = quantised(source.base).filter(|_| source.bounds.is_empty() && source.masks.is_empty()) else {
            continue;
        };
        let b = Builder::before(read.block().and_then(|body| body.parent()).expect("a gather is in a generic"));
        let flat = b.reshaped(own.decoded_when_read(&b, table.element())?, &[source.base.count()]);
        read.set_operand(0, b.viewed(flat, &shape, vec![source.offset.to_affine()])?);
    }
    for op in ops.into_iter().filter(|op| op.name() == "arith.constant") {
        let Some(own) = quantised(op.result()) else { continue };
        let b = Builder::before(op);
        op.replace(&[b.reshaped(own.decoded(&b, op.result().element())?, &op.result().shape())]);
    }
    remove_dead_code(function.block());
    Ok(())
}

impl Quantised {
    /// None if some weight is so large that its decoding may not be finite.
    fn of(weights: &Literal, shape: [i64; 3], bits: i64) -> Option<Self> {
        let (read, limit): (fn(&[u8]) -> f32, f32) = match weights.element() {
            Element::F16 => (|x| f16::from_le_bytes([x[0], x[1]]).to_f32(), f16::MAX.to_f32() / 2.0),
            Element::BF16 => (|x| bf16::from_le_bytes([x[0], x[1]]).to_f32(), f32::MAX / 2.0),
            _ => (|x| f32::from_le_bytes([x[0], x[1], x[2], x[3]]), f32::MAX / 2.0),
        };
        let ([_, block, stride], width) = (shape.map(|size| size as usize), weights.element().bytes());
        let (per_byte, middle) = (8 / bits as usize, (1 << (bits - 1)) as f32);
        let (mut bytes, mut scales) = (vec![0u8; weights.count() as usize / per_byte], Vec::new());
        let (mut energy, mut error, mut column) = (0.0, 0.0, [0.0f32; BLOCK as usize]);
        let slabs = weights.stored_bytes().chunks(block * stride * width);
        for (slab, packed) in slabs.zip(bytes.chunks_mut(block * stride / per_byte)) {
            for across in 0..stride {
                let mut extreme = 0.0f32;
                for (step, x) in column[..block].iter_mut().enumerate() {
                    *x = Some(read(&slab[(step * stride + across) * width..])).filter(|x| x.abs() < limit)?;
                    extreme = if x.abs() > extreme.abs() { *x } else { extreme };
                }
                let rounded = bf16::from_f32(extreme / -middle);
                let scale = rounded.to_f32();
                scales.extend(rounded.to_le_bytes());
                for (step, &x) in column[..block].iter().enumerate() {
                    let ratio = if scale == 0.0 { 0.0 } else { x / scale };
                    let stored = (ratio + middle + 0.5).clamp(0.0, 2.0 * middle - 1.0) as u8;
                    packed[step / per_byte * stride + across] |= stored << (step % per_byte * bits as usize);
                    energy += f64::from(x).powi(2);
                    error += f64::from(x - (f32::from(stored) - middle) * scale).powi(2);
                }
            }
        }
        weights.release();
        let bytes = Literal::new(&[shape[0], shape[1] / per_byte as i64, shape[2]], Element::I8, bytes).ok()?;
        let scales = Literal::new(&[shape[0], shape[2]], Element::BF16, scales).ok()?;
        Some(Self { shape, bits, bytes, scales, energy, error })
    }

    /// The byte and the scale of each weight.
    fn operands(&self, b: &Builder) -> [Operand; 2] {
        let step = if self.bits == 8 { Loop(1) } else { FloorDiv(Loop(1).into(), 8 / self.bits) };
        [(b.literal(&self.bytes), vec![Loop(0), step, Loop(2)]), (b.literal(&self.scales), map_of([0, 2]))]
    }

    /// In a generic's body: a byte, with this position's level in its lowest bits.
    fn shifted(&self, b: &Builder, byte: Value) -> Value {
        let field = b.apply(Arith::RemUi, &[b.loop_position(1), b.index(8 / self.bits)]);
        let shift = b.convert(b.mul(field, b.index(self.bits)), Element::I32);
        b.apply(Arith::ShrUi, &[b.apply(Arith::ExtUi(Element::I32), &[byte]), shift])
    }

    /// The weights, with one operation for each step.
    fn decoded(&self, b: &Builder, element: Element) -> Result<Value> {
        let [bytes, (scales, by_block)] = self.operands(b);
        let int = |value: i64| b.int(Type::tensor(&self.shape, Element::I32), value);
        let shifted = b.pointwise(&self.shape, Element::I32, &[bytes], |x| Ok(self.shifted(b, x[0])))?;
        let stored = b.mapped(Arith::And, &[shifted, int((1 << self.bits) - 1)])?;
        let levels = b.mapped(Arith::SubI, &[stored, int(1 << (self.bits - 1))])?;
        let scales = b.viewed(b.cast(scales, Element::F32)?, &self.shape, by_block)?;
        b.cast(b.mapped(Arith::MulF, &[b.mapped(Arith::SiToFp(Element::F32), &[levels])?, scales])?, element)
    }

    /// The same as one decoding, of which a gather runs only what it reads.
    fn decoded_when_read(&self, b: &Builder, element: Element) -> Result<Value> {
        let decoded = b.pointwise(&self.shape, element, &self.operands(b), |x| {
            let stored = b.and(self.shifted(b, x[0]), b.int(Element::I32, (1 << self.bits) - 1));
            let level = b.convert(b.sub(stored, b.int(Element::I32, 1 << (self.bits - 1))), Element::F32);
            Ok(b.convert(b.mul(level, b.convert(x[1], Element::F32)), element))
        })?;
        decoded.producer().into_iter().for_each(|op| op.mark_with(Mark::Decode, Attr::ints(&[1, 1, 0])));
        Ok(decoded)
    }
}

#[derive(Default)]
struct Report {
    count: usize,
    /// Before and after.
    bytes: [u64; 2],
    energy: f64,
    error: f64,
    /// The greatest relative error, and whose it is.
    worst: (f64, String),
}

impl Report {
    fn add(&mut self, constant: Value, own: &Quantised) {
        self.count += 1;
        self.bytes[0] += constant.ty().bytes();
        self.bytes[1] += (own.bytes.count() + 2 * own.scales.count()) as u64;
        (self.energy, self.error) = (self.energy + own.energy, self.error + own.error);
        let relative = (own.error / own.energy).sqrt();
        if self.count == 1 || relative > self.worst.0 {
            let place = constant.producer().and_then(|op| op.location().positions().into_iter().next());
            self.worst = (relative, place.map_or_else(|| constant.ty().to_string(), |place| place.to_string()));
        }
    }

    fn sentence(&self, bits: i64, left: u64) -> String {
        let megabytes = |bytes: u64| format!("{:.2} MB", bytes as f64 / 1e6);
        let left = if left > 0 { format!("; {} of large weights stay floats", megabytes(left)) } else { String::new() };
        if self.count == 0 {
            return format!("--quantize=int{bits} found no float weights of a matrix product to pack{left}");
        }
        let ([before, after], (worst, place)) = (self.bytes.map(megabytes), &self.worst);
        let (count, [all, worst]) = (self.count, [(self.error / self.energy).sqrt(), *worst].map(|it| 100.0 * it));
        format!(
            "--quantize=int{bits} packed {count} of the weights, from {before} to {after}, with a relative RMS error of \
             {all:.2}%, and at worst {worst:.2}% in {place}{left}"
        )
    }
}
