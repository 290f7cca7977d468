//! The panels of blocked factorisations, each as one kernel, for real and complex matrices.
//!
//! The importers block a factorisation, so that its bulk is ordinary products. What is left is a `graph.panel`: a few
//! columns that must be taken one after another. A small matrix is a single panel, and a batch of them one kernel.
//!
//! | step | file | method |
//! |---|---|---|
//! | Cholesky, triangular solve | [`cholesky`], [`solve`] | [`substitution`], with a lane for each column |
//! | LU, QR | [`lu`], [`qr`] | A [`tall`] panel is transposed, with a lane for each row |
//! | Tridiagonal, bidiagonal | [`tridiagonal`], [`bidiagonal`] | A [`reflection`] from each side for each row, in a [`two_sided`] frame |
//! | Tridiagonal solve | [`band`] | Gaussian elimination, a row at a time, on a CPU |
//! | Jacobi | [`jacobi`] | A sweep of rotations, on a matrix in workgroup memory or cache |

mod band;
mod bidiagonal;
mod cholesky;
mod jacobi;
mod lu;
mod qr;
mod reflection;
mod solve;
mod substitution;
mod tall;
mod team;
mod tridiagonal;
mod two_sided;

use serde::{Deserialize, Serialize};
use tensorc_dialects::graph::{Graph, PanelStep};
use tensorc_dialects::{Element, Family, Module, Op, Result, Type, Value, ensure};

use super::phase::{Named, Phase, PhaseKernel, sizes};
use super::{Planner, has_phases};
use crate::Options;
use crate::complex::Complex;
use crate::device::Launch;
use crate::index::Index;
use crate::integers::next_power_of_two;
use crate::linalg::from_graph::clamp_start;
use crate::maths::Term;

/// Whether a `graph.panel` will be one kernel. Any other is replaced by its reference.
pub fn has_kernel(module: Module, op: Op) -> Result<bool> {
    let (target, Some(Graph::Panel { step, complex, .. })) = (module.target()?, Graph::of(op)) else {
        return Ok(false);
    };
    let operands: Vec<Type> = op.operands().iter().map(|operand| operand.ty()).collect();
    let suits = Panel { step, complex, is_sliced: Vec::new(), spilled: None }.suits(&operands, target.family);
    Ok(Options::of(module).optimize && has_phases(&target) && suits)
}

pub(super) fn plan(p: &Planner, _: Op, graph: &Graph, operands: &[Value]) -> Result<Option<Vec<Value>>> {
    let &Graph::Panel { step, complex, .. } = graph else { return Ok(None) };
    let is_sliced = operands.iter().map(|x| x.producer().is_some_and(|op| op.name() == "graph.gather")).collect();
    let panel = Panel { step, complex, is_sliced, spilled: None };
    match step {
        PanelStep::Lu | PanelStep::Qr => tall::plan(p, panel, operands),
        PanelStep::Band => band::plan(p, panel, operands),
        _ => p.phase(panel, None, operands),
    }
    .map(Some)
}

/// Its operands and results are those of the `graph.panel`, but that [`tall`] transposes some.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Panel {
    step: PanelStep,
    complex: bool,
    /// For each operand, whether it is a dynamic slice, which is read where it lies. Anything else is computed first,
    /// as a panel reads some elements many times, and others in unrolled code.
    is_sliced: Vec<bool>,
    /// The rows and columns of a tall panel that is too large for workgroup memory, and is padded and changed in place.
    spilled: Option<[i64; 2]>,
}

impl Named for Panel {
    const NAME: &str = "panel";
}

impl Panel {
    fn parts(&self) -> usize {
        1 + usize::from(self.complex)
    }

    /// The bytes of one real or complex number.
    fn bytes(&self, part: Element) -> i64 {
        (self.parts() * part.bytes()) as i64
    }

    /// Whether a family has a kernel for a `graph.panel` with these operands.
    fn suits(&self, operands: &[Type], family: Family) -> bool {
        let (Ok([count, rows, columns]), element) = (sizes(operands[0]), operands[0].element()) else { return false };
        let (bytes, on_gpu) = (self.bytes(element), family == Family::Gpu);
        matches!(element, Element::F32 | Element::F64)
            && match self.step {
                PanelStep::Cholesky => rows <= substitution::most_rows(bytes, on_gpu),
                PanelStep::Solve { .. } => solve::suits(rows, operands[self.parts()].shape()[2], bytes, on_gpu),
                PanelStep::Lu | PanelStep::Qr => tall::suits([count, rows, columns], bytes, on_gpu),
                PanelStep::Tridiagonal => two_sided::suits(rows, tridiagonal::FOLDED, bytes, on_gpu),
                PanelStep::Bidiagonal => two_sided::suits(rows, bidiagonal::together(bytes, on_gpu), bytes, on_gpu),
                PanelStep::Jacobi { .. } => jacobi::suits(rows, bytes),
                PanelStep::Band => !on_gpu && operands[self.parts()].shape()[2] <= band::MOST_SIDES,
            }
    }
}

impl Phase for Panel {
    fn results(&self, operands: &[Type]) -> Result<Vec<Type>> {
        if matches!(self.step, PanelStep::Lu | PanelStep::Qr) {
            return tall::results(self, operands);
        }
        let mut results = self.step.infer(self.complex, operands)?;
        ensure!(self.spilled.is_none() && self.suits(operands, Family::Cpu), "one kernel cannot do {self:?}");
        if self.step == PanelStep::Band {
            // The factor, which is scratch.
            results.extend(&operands[..self.parts()]);
        }
        Ok(results)
    }

    fn emit(&self, k: &PhaseKernel) -> Launch {
        let panel = PanelKernel { k, panel: self };
        match self.step {
            PanelStep::Cholesky => cholesky::emit(&panel),
            PanelStep::Solve { upwards, unit_diagonal } => solve::emit(&panel, upwards, unit_diagonal),
            PanelStep::Lu => lu::emit(&panel),
            PanelStep::Qr => qr::emit(&panel),
            PanelStep::Tridiagonal => tridiagonal::emit(&panel),
            PanelStep::Bidiagonal => bidiagonal::emit(&panel),
            PanelStep::Band => band::emit(&panel),
            PanelStep::Jacobi { tolerance } => jacobi::emit(&panel, tolerance),
        }
    }

    fn in_place(&self) -> usize {
        if self.spilled.is_some() { self.parts() } else { 0 }
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn streams(&self, operand: usize) -> bool {
        self.is_sliced.get(operand) == Some(&true)
    }

    fn flops(&self, operands: &[Type]) -> u64 {
        /// A sweep rotates each pair of rows, of columns, and of the product's rows.
        const SWEEP: i64 = 12;
        let (shape, last) = (operands[0].shape(), operands[operands.len() - 1]);
        let each = match self.step {
            PanelStep::Solve { .. } => last.shape()[2],
            PanelStep::Band => 2 * (1 + last.shape()[2]),
            PanelStep::Jacobi { .. } => SWEEP * shape[1],
            PanelStep::Qr | PanelStep::Tridiagonal => 2 * shape[1].min(shape[2]),
            PanelStep::Bidiagonal => 3 * shape[1],
            PanelStep::Cholesky | PanelStep::Lu => shape[1].min(shape[2]),
        };
        (operands[0].count() * each) as u64 * self.parts().pow(2) as u64
    }
}

/// A panel's kernel, with its operands and results as matrices of real or complex numbers.
struct PanelKernel<'a> {
    k: &'a PhaseKernel<'a>,
    panel: &'a Panel,
}

impl<'a> std::ops::Deref for PanelKernel<'a> {
    type Target = PhaseKernel<'a>;
    fn deref(&self) -> &PhaseKernel<'a> {
        self.k
    }
}

impl<'a> PanelKernel<'a> {
    fn on_gpu(&self) -> bool {
        self.family == Family::Gpu
    }

    fn parts(&self) -> usize {
        self.panel.parts()
    }

    fn part_element(&self) -> Element {
        self.operands[0].element()
    }

    fn bytes(&self) -> i64 {
        self.panel.bytes(self.part_element())
    }

    /// The lanes of two of a CPU's registers of numbers, which hide each other's latency and fill a cache line.
    fn wide_lanes(&self, length: i64) -> i64 {
        (2 * self.lanes * 4 / self.bytes()).clamp(1, next_power_of_two(length))
    }

    fn real(&self, value: f64) -> Term<'a> {
        Term::new(self.b, self.b.float(self.part_element(), value))
    }

    fn zero(&self) -> Complex<'a> {
        Complex { re: self.real(0.0), im: self.panel.complex.then(|| self.real(0.0)) }
    }

    /// Whether all bounds hold.
    fn holds(&self, bounds: &[(Index, i64)]) -> Term<'a> {
        Term::new(self.b, self.test(bounds))
    }

    /// An element, or vector, of the first or second matrix among the operands.
    fn input(&self, matrix: usize, index: &[Index; 3]) -> Complex<'a> {
        let parts: Vec<Value> = (0..self.parts()).map(|part| self.read(matrix * self.parts() + part, index)).collect();
        Complex::of(self.b, &parts).spread(index.iter().map(Index::lanes).max().unwrap_or(1))
    }

    /// Stores what is inside the first or second tensor of numbers among the results.
    fn output(&self, tensor: usize, index: &[Index], z: Complex, bounds: &[(Index, i64)]) {
        for (part, value) in z.parts().into_iter().enumerate() {
            self.write(tensor * self.parts() + part, index, value, bounds);
        }
    }

    /// Where the diagonal starts in a panel of that width and length, from the number that is its last operand.
    fn start(&self, width: i64, length: i64) -> Index {
        let last = (length / width - 1).max(0);
        self.variable(clamp_start(self.b, self.read(self.operands.len() - 1, &[]), last), last + 1) * width
    }

    /// A loop from `first` up to `end`, which is at most `size`.
    fn span(
        &self,
        [first, end]: [&Index; 2],
        size: i64,
        carried: &[Value],
        body: impl FnOnce(Index, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        if let (Some(first), Some(end)) = (first.as_constant(), end.as_constant()) {
            return self.for_each(end - first, carried, |at, carried| body(at + first, carried));
        }
        self.b.for_range(self.value(first), self.value(end), 1, carried, |at, carried| {
            body(self.variable(at, size), carried)
        })
    }

    fn numbers(&self, values: &[Value]) -> Vec<Complex<'a>> {
        Complex::unflatten(self.b, values, self.parts())
    }
}
