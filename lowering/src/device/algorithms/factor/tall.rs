//! What the panels of LU and QR share. Each step needs all of a column, so one team takes a whole panel, however tall.
//!
//! The panel is transposed, so that vectors and neighbouring threads run down its columns, and each lane owns some rows.
//! A thread touches only its own rows, and publishes what others need. So a panel that is too large for workgroup memory
//! can *spill*: it is changed in place in device memory, where barriers promise nothing.

use tensorc_dialects::{Family, Result, Type, Value, ensure};

use super::team::{Array, MOST_THREADS, SHARED_BYTES, Team, reducer_slots, threads_for};
use super::{Panel, PanelKernel, Planner, sizes};
use crate::complex::Complex;
use crate::device::Launch;
use crate::device::gpu::LANES;
use crate::index::Index;
use crate::integers::{ceil_div, round_up};
use crate::maths::Term;

/// The bytes of a row in a *chunk* of columns, which a lane holds in registers.
const GPU_CHUNK_BYTES: i64 = 32;
const CPU_CHUNK_BYTES: i64 = 16;
/// A panel that is wider than this must fit workgroup memory, or half a CPU's second-level cache. Else it is blocked.
const WIDEST_STREAMED: i64 = 32;
const CACHED_BYTES: i64 = 256 << 10;
/// One workgroup is slower on a taller panel than a whole GPU is with a few kernels for each column, unless there are
/// this many panels.
const TALLEST_LONE_PANEL: i64 = 16384;
const MANY_PANELS: i64 = 16;
/// Row numbers are reduced as floats, which hold them exactly up to here.
const MOST_ROWS: i64 = 1 << 24;

pub fn suits([count, rows, columns]: [i64; 3], bytes: i64, on_gpu: bool) -> bool {
    let (fits, streams) = match on_gpu {
        true => (!spills([rows, columns], bytes), rows <= TALLEST_LONE_PANEL || count >= MANY_PANELS),
        false => (rows * columns * bytes <= CACHED_BYTES, true),
    };
    fits || (streams && columns <= WIDEST_STREAMED && rows <= MOST_ROWS)
}

fn chunk(columns: i64, bytes: i64, on_gpu: bool) -> i64 {
    (if on_gpu { GPU_CHUNK_BYTES } else { CPU_CHUNK_BYTES } / bytes).min(columns)
}

/// The workgroup memory of a GPU's team, that holds its panel: that, its reducer, and for LU a chunk of rows, one more, and the pivots.
fn shared_bytes([rows, columns]: [i64; 2], bytes: i64) -> i64 {
    let chunk = chunk(columns, bytes, true);
    (chunk.max(REDUCED) * reducer_slots(threads_for(rows)) + round_up(columns, chunk) * (chunk + 2 + rows)) * bytes
}

/// The numbers that a step reduces at once, apart from those for a chunk.
const REDUCED: i64 = 2;

fn spills(shape: [i64; 2], bytes: i64) -> bool {
    shared_bytes(shape, bytes) > SHARED_BYTES
}

/// The transposed shape of a panel that spills.
fn padded([count, rows, columns]: [i64; 3], bytes: i64) -> [i64; 3] {
    [count, round_up(columns, chunk(columns, bytes, true)), round_up(rows, LANES)]
}

pub fn plan(p: &Planner, mut panel: Panel, operands: &[Value]) -> Result<Vec<Value>> {
    let (b, [count, rows, columns], element) = (p.b, sizes(operands[0].ty())?, operands[0].element());
    let (bytes, mut operands) = (panel.bytes(element), operands.to_vec());
    panel.spilled = Some([rows, columns]).filter(|&shape| p.is_gpu() && spills(shape, bytes));
    let [_, down, across] =
        if panel.spilled.is_some() { padded([count, rows, columns], bytes) } else { [count, columns, rows] };
    let (parts, zero) = (panel.parts(), b.int(Type::tensor(&[], element), 0));
    for part in &mut operands[..parts] {
        *part = b.pad(b.transpose(*part, &[0, 2, 1])?, zero, &[0; 3], &[0, down - columns, across - rows], &[0; 3])?;
    }
    let mut results = p.phase(panel, None, &operands)?;
    for part in &mut results[..parts] {
        *part = b.transpose(b.slice(*part, &[0; 3], &[count, columns, rows], &[1; 3])?, &[0, 2, 1])?;
    }
    Ok(results)
}

pub fn results(panel: &Panel, operands: &[Type]) -> Result<Vec<Type>> {
    let (stored @ [count, columns, rows], element) = (sizes(operands[0])?, operands[0].element());
    let [rows, columns] = panel.spilled.unwrap_or([rows, columns]);
    let is_sound = (1..=MOST_ROWS).contains(&rows) && (1..=stored[1]).contains(&columns);
    let is_padded = || panel.spilled.is_none() || stored == padded([count, rows, columns], panel.bytes(element));
    ensure!(is_sound && is_padded(), "{} does not hold {panel:?}", operands[0]);
    let upright = |&ty: &Type| if ty == operands[0] { Type::tensor(&[count, rows, columns], element) } else { ty };
    let upright: Vec<Type> = operands.iter().map(upright).collect();
    let mut results = panel.step.infer(panel.complex, &upright)?;
    ensure!(panel.suits(&upright, Family::Cpu), "one kernel cannot do {panel:?}");
    results[..panel.parts()].fill(operands[0]);
    Ok(results)
}

/// A team with its panel.
pub struct Tall<'a> {
    k: &'a PanelKernel<'a>,
    pub team: Team<'a>,
    pub rows: i64,
    pub columns: i64,
    /// The columns that are updated together.
    pub chunk: i64,
    /// The row of the first column's diagonal element.
    pub start: Index,
    held: Option<Array<'a>>,
}

impl<'a> Tall<'a> {
    pub fn new(k: &'a PanelKernel<'a>) -> Self {
        let [count, columns, rows] = k.sizes(0);
        let ([rows, columns], is_held) = (k.panel.spilled.unwrap_or([rows, columns]), k.panel.spilled.is_none());
        let lanes = match k.on_gpu() {
            true if !is_held && rows >= 2 * MOST_THREADS => LANES,
            true => 1,
            false => k.wide_lanes(rows),
        };
        // A team that works in device memory has its workgroup to itself, so that none is past the last problem.
        let bytes = if is_held { shared_bytes([rows, columns], k.bytes()) } else { SHARED_BYTES };
        let team = Team::new(k, count, [threads_for(ceil_div(rows, lanes)), lanes], bytes);
        let chunk = chunk(columns, k.bytes(), k.on_gpu());
        // An odd number of vectors spreads a row over the sets of a CPU's cache.
        let stride = if k.on_gpu() { rows } else { (ceil_div(rows, lanes) | 1) * lanes };
        let held = is_held.then(|| team.array([round_up(columns, chunk), stride], k.parts()));
        Self { k, team, rows, columns, chunk, start: k.start(columns, rows), held }
    }

    pub fn steps(&self) -> i64 {
        self.rows.min(self.columns)
    }

    /// The columns, with those that pad the last chunk.
    pub fn padded_columns(&self) -> i64 {
        round_up(self.columns, self.chunk)
    }

    /// The real numbers that a step may reduce at once.
    pub fn reduced(&self) -> i64 {
        self.chunk.max(REDUCED) * self.k.parts() as i64
    }

    /// Factors each panel. The body gets its number, and the panel with a column in each row of the array.
    pub fn run(&self, factor: impl FnOnce(&Index, &Array<'a>)) -> Launch {
        let (k, team, everything) = (self.k, &self.team, Index::default());
        team.run(self.steps() * self.columns * ceil_div(self.rows, team.lanes) * 4, |matrix| {
            let Some(held) = &self.held else { return factor(&matrix, &Array::in_result(k, &matrix)) };
            let each_element = |columns: i64, body: &dyn Fn([Index; 3])| {
                team.each(&everything, self.rows, |rows| {
                    k.each(columns, |column| body([matrix.clone(), column, rows]))
                });
            };
            each_element(self.padded_columns(), &|at| {
                let is_inside = k.holds(&[(at[1].clone(), self.columns), (at[2].clone(), self.rows)]);
                held.set(&at[1], &at[2], k.zero().unless(is_inside, k.input(0, &at)));
            });
            factor(&matrix, held);
            each_element(self.columns, &|at| k.output(0, &at, held.get(&at[1], &at[2]), &[]));
        })
    }

    /// Whether rows of the panel are at least that far below `top`.
    pub fn is_below(&self, rows: &Index, top: &Index, distance: i64) -> Term<'a> {
        self.k.holds(&[(rows.clone() - top - distance, self.rows), (rows.clone(), self.rows)])
    }

    /// The columns of a chunk.
    pub fn columns_of(&self, chunk: &Index) -> Vec<Index> {
        (0..self.chunk).map(|at| chunk * self.chunk + at).collect()
    }

    /// A loop over the chunks from this one on. The body gets a chunk's columns.
    pub fn each_chunk(&self, first: &Index, body: impl FnOnce(&[Index])) {
        let chunks = ceil_div(self.columns, self.chunk);
        self.k.span([first, &chunks.into()], chunks, &[], |chunk, _| (body(&self.columns_of(&chunk)), Vec::new()).1);
    }

    /// Subtracts some products of a vector and a factor from these rows of a chunk, but only after the column `done`.
    /// Each vector comes with the first row that it changes, and those rise.
    pub fn update(
        &self,
        (panel, rows): (&Array<'a>, &Index),
        (columns, done): (&[Index], Option<&Index>),
        vectors: &[(Complex<'a>, Index)],
        factor: impl Fn(usize, usize) -> Complex<'a>,
    ) {
        let k = self.k;
        let is_later = |column: &Index| {
            k.holds(&Vec::from_iter(done.map(|done| (column.clone() - done - 1, self.padded_columns()))))
        };
        let subtract = |is_masked: bool| {
            // On a GPU all loads come first, as no compiler can move one past a store.
            for (first, together) in (0..).step_by(self.together()).zip(columns.chunks(self.together())) {
                let old: Vec<Complex> = together.iter().map(|column| panel.get(column, rows)).collect();
                for ((at, column), old) in (first..).zip(together).zip(old) {
                    let new = vectors.iter().enumerate().fold(old, |old, (term, (vector, top))| {
                        let new = old.minus_product(*vector, factor(term, at));
                        if is_masked { old.unless(self.is_below(rows, top, 0), new) } else { new }
                    });
                    k.b.when(is_later(column).value, || panel.set(column, rows, new));
                }
            }
        };
        // Only the vectors that the diagonal crosses need masks, which LLVM would turn into slow masked stores.
        let is_clear = self.is_below(&rows.at_lane(0), &vectors[vectors.len() - 1].1, 0);
        k.b.when(is_clear.value, || subtract(false));
        k.b.when((!is_clear).value, || subtract(true));
    }

    fn together(&self) -> usize {
        if self.k.on_gpu() { self.chunk as usize } else { 1 }
    }
}
