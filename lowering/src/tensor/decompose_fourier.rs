//! Writes `graph.fourier` as shorter transforms, in O(n log n) for every length.
//!
//! Cooley and Tukey's factorisation splits a length in two, a real signal is packed into a complex one of half the
//! length, and a long prime length becomes a convolution, by Bluestein's method. In the plain decomposition that goes
//! on until a transform is short enough to be a matrix product. A device's plan stops it as soon as a kernel can take over.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use tensorc_dialects::graph::Graph;
use tensorc_dialects::{Builder, Element, Literal, Module, Number, Result, Type, Value};

use crate::complex::Complex;
use crate::integers::largest_divisor;
use crate::maths::Term;

/// The longest transform that is one matrix product.
const LONGEST_PRODUCT: i64 = 64;
/// Past this length, the twiddle factors between two passes are products from two tables, to keep the constants small.
const LONGEST_TABLE: i64 = 1 << 16;
/// The axis that is transformed, of `[outer, length, inner]`.
const ALONG: usize = 1;

pub fn run(module: Module) -> Result<()> {
    super::rewrite_each(module, "graph.fourier", |b, graph, operands| {
        Splitter { b, kernel: &|_, _| Ok(None), longest_pass: LONGEST_PRODUCT }.operation(&graph, operands)
    })
}

/// One transform along the middle axis of `[outer, length, inner]`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Transform {
    /// Of the signal.
    pub length: i64,
    pub inverse: bool,
    /// Whether the signal is real, so that the spectrum is only its first `length / 2 + 1` elements.
    pub real: bool,
    /// The results are divided by this.
    pub divisor: i64,
}

/// `exp(-2πi * turn / period)`, exact at the quarter turns.
pub fn root_of_unity(turn: i64, period: i64) -> (f64, f64) {
    let quarters = 4 * turn.rem_euclid(period);
    let (sin, cos) = libm::sincos(TAU * (quarters % period) as f64 / (4 * period) as f64);
    [(cos, -sin), (-sin, -cos), (-cos, sin), (sin, cos)][(quarters / period) as usize]
}

/// The step between a real signal's spectrum and that of its pairs, taken as complex numbers. It takes the elements at
/// `k` and `length / 2 - k` and the root of unity for `k`, and gives twice the other spectrum's element at `k`.
pub fn untangle<'b>(own: Complex<'b>, mirrored: Complex<'b>, root: Complex<'b>, inverse: bool) -> Complex<'b> {
    let turned = if inverse { root.conj().times_i() } else { -root.times_i() };
    (own + mirrored.conj()).plus_product(turned, own - mirrored.conj())
}

/// Does a whole transform of these parts in one kernel, if it can.
pub type Kernel<'a> = dyn Fn(Transform, &[Value]) -> Result<Option<Vec<Value>>> + 'a;

pub struct Splitter<'a> {
    pub b: &'a Builder,
    pub kernel: &'a Kernel<'a>,
    /// The longest transform that a kernel, or a product, does well along any axis.
    pub longest_pass: i64,
}

impl<'a> Splitter<'a> {
    /// The results of a `graph.fourier`.
    pub fn operation(&self, graph: &Graph, operands: &[Value]) -> Result<Option<Vec<Value>>> {
        let &Graph::Fourier { length, inverse, real } = graph else { return Ok(None) };
        let transform = Transform { length, inverse, real, divisor: if inverse { length } else { 1 } };
        Ok(Some(self.transform(transform, Complex::of(self.b, operands))?.parts()))
    }

    fn transform(&self, transform: Transform, x: Complex<'a>) -> Result<Complex<'a>> {
        let (b, Transform { length, inverse, real, divisor }) = (self.b, transform);
        if let Some(parts) = (self.kernel)(transform, &x.parts())? {
            return Ok(Complex::of(b, &parts));
        }
        let columns = self.last_pass(length);
        let unscaled = match (real, inverse) {
            (true, false) => return self.forward_real(transform, x),
            (true, true) => return self.inverse_real(transform, x),
            _ if length == 1 => x,
            _ if columns > 1 && length > LONGEST_PRODUCT => return self.in_two_passes(transform, x, length / columns),
            _ if length > LONGEST_PRODUCT => self.bluestein(x, length, inverse)?,
            _ => self.as_product(x, length, inverse)?,
        };
        Ok(unscaled.map(|part| part / divisor as f64))
    }

    /// The length of the last pass over a transform, or 1 if its length is prime. That pass transposes, so it should not
    /// be split again. All passes are about as long as each other, and as few as can be.
    fn last_pass(&self, length: i64) -> i64 {
        let passes = ((length - 1).max(1).ilog(self.longest_pass) + 1).max(2);
        let even = (1..).find(|side: &i64| side.pow(passes) >= length).expect("some power is large enough");
        let near = largest_divisor(length, (even + even / 2).min(self.longest_pass).min(length / 2));
        if near > 1 { near } else { largest_divisor(length, length.isqrt()) }
    }

    /// A table of constants, with the element of `like`. Its parts share a buffer, as a kernel may have only a few.
    fn table(&self, like: Complex, shape: &[i64], entries: impl Iterator<Item = (f64, f64)>) -> Result<Complex<'a>> {
        let (b, element, (re, im)): (_, _, (Vec<f64>, Vec<f64>)) = (self.b, like.re.element(), entries.unzip());
        let numbers = re.iter().chain(&im).map(|&part| Number::float(element, part));
        let both = b.literal(&Literal::from_numbers(&[2, re.len() as i64], element, numbers));
        let part = |part: i64| b.reshape(b.slice_axis(both, 0, part, 1, 1)?, shape);
        Ok(Complex::of(b, &[part(0)?, part(1)?]))
    }

    /// A table of `[rows, columns]`, of the roots of unity for `row * column * step`.
    fn roots(&self, like: Complex, [rows, columns]: [i64; 2], step: i64, period: i64) -> Result<Complex<'a>> {
        let root = |at: i64| root_of_unity((at / columns) * (at % columns) * step, period);
        self.table(like, &[rows, columns], (0..rows * columns).map(root))
    }

    /// A table, laid along these axes of `like`.
    fn spread(&self, table: Complex<'a>, like: Complex, axes: &[usize]) -> Result<Complex<'a>> {
        table.try_map(|part| self.b.broadcast(part, &like.re.value.shape(), axes))
    }

    fn reshape(&self, x: Complex<'a>, shape: &[i64]) -> Result<Complex<'a>> {
        x.try_map(|part| self.b.reshape(part, shape))
    }

    fn as_product(&self, x: Complex<'a>, length: i64, inverse: bool) -> Result<Complex<'a>> {
        let (b, matrix) = (self.b, self.roots(x, [length, length], if inverse { -1 } else { 1 }, length)?);
        let (lhs_contract, rhs_contract, none) = (vec![ALONG], vec![0], Vec::new);
        let dot = Graph::Dot {
            lhs_batch: none(),
            rhs_batch: none(),
            lhs_contract,
            rhs_contract,
            exact: true,
            highest: false,
        };
        let times =
            |part: Term| matrix.try_map(|factors| b.transpose(b.graph1(&dot, &[part.value, factors])?, &[0, 2, 1]));
        let of_real_part = times(x.re)?;
        Ok(x.im.map(times).transpose()?.map_or(of_real_part, |of_other| of_real_part + of_other.times_i()))
    }

    /// The four-step method. With the signal as a matrix, it transforms the columns, multiplies by twiddle factors, and
    /// transforms the rows. The second pass reads its input transposed, so the result is in its natural order.
    fn in_two_passes(&self, transform: Transform, x: Complex<'a>, rows: i64) -> Result<Complex<'a>> {
        let ([outer, length, inner], sign) = (sizes(x), if transform.inverse { -1 } else { 1 });
        let columns = length / rows;
        let first = Transform { length: rows, divisor: 1, ..transform };
        let first = self.transform(first, self.reshape(x, &[outer, rows, columns * inner])?)?;
        let fine = if length > LONGEST_TABLE { largest_divisor(columns, columns.isqrt()) } else { columns };
        let mut twiddled = self.reshape(first, &[outer, rows, columns / fine, fine, inner])?;
        for (axis, count, step) in [(2, columns / fine, fine), (3, fine, 1)].into_iter().filter(|it| it.1 > 1) {
            twiddled =
                twiddled * self.spread(self.roots(x, [rows, count], sign * step, length)?, twiddled, &[1, axis])?;
        }
        let transposed = twiddled.try_map(|part| self.b.transpose(part, &[0, 2, 3, 1, 4]))?;
        let second = Transform { length: columns, ..transform };
        let second = self.transform(second, self.reshape(transposed, &[outer, columns, rows * inner])?)?;
        self.reshape(second, &[outer, length, inner])
    }

    /// Since `jk = (j² + k² - (k - j)²) / 2`, a transform is a convolution with a chirp, between two products with one.
    fn bluestein(&self, x: Complex<'a>, length: i64, inverse: bool) -> Result<Complex<'a>> {
        let (b, sign) = (self.b, if inverse { -1 } else { 1 });
        let padded = (2 * length as u64 - 1).next_power_of_two() as i64;
        let chirp = self.table(x, &[length], (0..length).map(|at| root_of_unity(sign * at * at, 2 * length)))?;
        let chirp = self.spread(chirp, x, &[ALONG])?;
        let zero = b.int(Type::tensor(&[], x.re.element()), 0);
        let signal = (x * chirp).try_map(|part| b.pad(part, zero, &[0; 3], &[0, padded - length, 0], &[0; 3]))?;
        let filter = (0..padded).map(|at| root_of_unity(-sign * at.min(padded - at).pow(2), 2 * length)).collect();
        let filter = self.spread(self.table(x, &[padded], spectrum(filter).into_iter())?, signal, &[ALONG])?;
        let forward = Transform { length: padded, inverse: false, real: false, divisor: 1 };
        let product = self.transform(forward, signal)? * filter;
        let convolved = self.transform(Transform { inverse: true, divisor: padded, ..forward }, product)?;
        Ok(self.narrow(convolved, 0, length, 1)? * chirp)
    }

    fn narrow(&self, x: Complex<'a>, start: i64, size: i64, stride: i64) -> Result<Complex<'a>> {
        x.try_map(|part| self.b.slice_axis(part, ALONG, start, size, stride))
    }

    fn join(&self, first: Complex<'a>, second: Complex<'a>) -> Result<Complex<'a>> {
        let join = |x: Term, y: Term| self.b.concatenate(&[x.value, y.value], ALONG);
        Ok(Complex::of(self.b, &[join(first.re, second.re)?, join(first.imaginary(), second.imaginary())?]))
    }

    /// [`untangle`] for the first `count` elements of a spectrum of `length / 2 + 1`.
    fn untangle(
        &self,
        x: Complex<'a>,
        count: i64,
        Transform { length, inverse, .. }: Transform,
    ) -> Result<Complex<'a>> {
        let (own, mirrored) = (self.narrow(x, 0, count, 1)?, self.narrow(x, length / 2, count, -1)?);
        let roots = self.table(x, &[count], (0..count).map(|at| root_of_unity(at, length)))?;
        Ok(untangle(own, mirrored, self.spread(roots, own, &[ALONG])?, inverse))
    }

    fn forward_real(&self, transform: Transform, x: Complex<'a>) -> Result<Complex<'a>> {
        let (length, half) = (transform.length, transform.length / 2);
        if length % 2 == 1 {
            let whole = self.transform(Transform { real: false, ..transform }, Complex::new(x.re, x.imaginary()))?;
            return self.narrow(whole, 0, half + 1, 1);
        }
        let pairs = Complex::new(self.narrow(x, 0, half, 2)?.re, self.narrow(x, 1, half, 2)?.re);
        let packed = self.transform(Transform { length: half, real: false, divisor: 2, ..transform }, pairs)?;
        self.untangle(self.join(packed, self.narrow(packed, 0, 1, 1)?)?, half + 1, transform)
    }

    fn inverse_real(&self, transform: Transform, x: Complex<'a>) -> Result<Complex<'a>> {
        let (b, [outer, _, inner], length, half) = (self.b, sizes(x), transform.length, transform.length / 2);
        // The elements that are their own mirror images count as real.
        let twice = Term::new(b, b.iota(&x.re.value.shape(), Element::I32, ALONG)?) * 2;
        let is_own_mirror = twice.eq(0) | twice.eq(length);
        let x = Complex::new(x.re, x.imaginary().unless(is_own_mirror, 0));
        if length % 2 == 1 {
            let whole = self.join(x, self.narrow(x, half, half, -1)?.conj())?;
            return Ok(self.transform(Transform { real: false, ..transform }, whole)?.re.into());
        }
        let packed = Transform { length: half, real: false, ..transform };
        let pairs =
            self.reshape(self.transform(packed, self.untangle(x, half, transform)?)?, &[outer, half, 1, inner])?;
        Ok(Complex::of(b, &[b.reshape(b.concatenate(&pairs.parts(), 2)?, &[outer, length, inner])?]))
    }
}

fn sizes(x: Complex) -> [i64; 3] {
    x.re.value.shape().try_into().expect("the verifier has checked the rank")
}

/// The transform of a constant signal whose length is a power of two, in f64.
fn spectrum(signal: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    let length = signal.len();
    let roots: Vec<(f64, f64)> = (0..length / 2).map(|at| root_of_unity(at as i64, length as i64)).collect();
    // Stockham's stages of radix 2.
    (0..length.ilog2()).map(|stage| 1 << stage).fold(signal, |from, done: usize| {
        let output = |at: usize| {
            let (place, sign) = (at % done, if at & done == 0 { 1.0 } else { -1.0 });
            let source = at / (2 * done) * done + place;
            let (x, y, root) = (from[source], from[source + length / 2], roots[place * (length / 2 / done)]);
            (x.0 + sign * (y.0 * root.0 - y.1 * root.1), x.1 + sign * (y.0 * root.1 + y.1 * root.0))
        };
        (0..length).map(output).collect()
    })
}
