//! The host's share of sizes at run time: from the inputs' shapes to the dimensions, and from those to the outputs' shapes.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use tensorc_bundle::Entry;
use tensorc_bundle::sizes::{Dimension, Size, Sizes};

use crate::device::{Device, Window};
use crate::error::error;
use crate::memory::{Layout, Lease};
use crate::{Bundle, DType, Error, Result, Runtime, TensorSpec};

/// A dimension that follows from an axis is looked for up to here, so that an error can give one that is out of bounds.
const LARGEST_SOUGHT: i64 = 1 << 40;

/// An entry of the manifest that has sizes at run time.
pub struct Sizing {
    pub sizes: Sizes,
    /// Without the last input and the last output, which are not the model's own.
    pub signature: Entry,
    /// Whether the shape of each output depends on data.
    pub is_found: Vec<bool>,
    /// The bytes of the report, or 0 if it has nothing to tell.
    report_size: u64,
    /// Shared by all entries, so that no two calls draw the same random numbers.
    calls: Arc<AtomicU32>,
    /// The names of the outputs that have come back as inputs. Shared by all entries.
    fed_back: Arc<Mutex<BTreeSet<String>>>,
    /// Where executions keep the dimensions and the report. They take turns, and so their kernels stay bound.
    own_memory: OnceLock<[Arc<Lease>; 2]>,
}

/// The value of each dimension, for one call.
pub type Dimensions = Vec<Option<i64>>;

impl Sizing {
    /// One for each entry of the manifest, if it has sizes.
    pub fn of(bundle: &Bundle) -> Result<Vec<Option<Arc<Self>>>> {
        let (mut all, calls, fed_back) = (bundle.sizes()?.into_iter().peekable(), Arc::default(), Arc::default());
        let sizing = |(position, entry): (usize, &Entry)| {
            let (sizes, mut signature) = (all.next_if(|(at, _)| *at == position)?.1, entry.clone());
            signature.inputs.pop();
            let report = signature.outputs.pop()?.spec;
            let known = evaluate(&sizes, &vec![Some(1); sizes.dimensions.len()], &[]);
            let is_found = |axes: &Vec<u32>| axes.iter().any(|&formula| known[formula as usize].is_none());
            let is_found: Vec<bool> = sizes.outputs.iter().map(is_found).collect();
            let report_size = if sizes.checks.is_empty() && !is_found.contains(&true) { 0 } else { report.size() };
            let (calls, fed_back, own_memory) = (Arc::clone(&calls), Arc::clone(&fed_back), OnceLock::new());
            Some(Arc::new(Self { sizes, signature, is_found, report_size, calls, fed_back, own_memory }))
        };
        Ok(bundle.manifest.entries.iter().enumerate().map(sizing).collect())
    }

    /// Whether the host must wait for a call, to learn how it ended.
    pub fn has_report(&self) -> bool {
        self.report_size > 0
    }

    /// The dimensions that these inputs have, if the entry takes them.
    pub fn solve(&self, inputs: &[(DType, &[u64])]) -> Result<Dimensions> {
        let (sizes, ports) = (&self.sizes, &self.signature.inputs);
        super::call::check_count("inputs", inputs.len(), ports.len())?;
        for (position, (&(dtype, shape), port)) in inputs.iter().zip(ports).enumerate() {
            if shape.len() != port.spec.shape.len() || dtype != port.spec.dtype {
                let part = if shape.len() == port.spec.shape.len() { "type" } else { "shape" };
                return Err(self.unlike(part, position, inputs, ""));
            }
        }
        let mut axes = Vec::new();
        for (position, (formulas, (_, shape))) in sizes.inputs.iter().zip(inputs).enumerate() {
            let axis = |(&formula, &size): (&u32, &u64)| (position, formula as usize, size.min(i64::MAX as u64) as i64);
            axes.extend(formulas.iter().zip(*shape).map(axis));
        }
        let (dimensions, origins) = solve_dimensions(sizes, &axes)?;
        for ((dimension, size), origin) in sizes.dimensions.iter().zip(dimensions.iter().flatten()).zip(origins) {
            if !(dimension.least..=dimension.most).contains(&size.cast_unsigned()) {
                let place = format_args!("in {} {:?}", ports[origin].spec.name, inputs[origin].1);
                return Err(out_of_bounds(dimension, size.cast_unsigned(), place));
            }
        }
        let values = evaluate(sizes, &dimensions, &[]);
        let is_wrong = |&(_, formula, size): &(usize, usize, i64)| values[formula] != Some(size);
        let is_too_large = |at: &usize| inputs[*at].1.iter().zip(&ports[*at].spec.shape).any(|(own, most)| own > most);
        if let Some(position) =
            axes.into_iter().find(is_wrong).map(|axis| axis.0).or((0..ports.len()).find(is_too_large))
        {
            return Err(self.unlike("shape", position, inputs, &self.given(&dimensions)));
        }
        match sizes.requirements.iter().find(|requirement| values[requirement.zero as usize] != Some(0)) {
            Some(failed) => Err(error!(Input, "{}{}", failed.message, self.given(&dimensions))),
            None => Ok(dimensions),
        }
    }

    /// Whether a call on these inputs may have any size that is less than its bound.
    #[cfg(feature = "cli")]
    pub fn is_below_bounds(&self, inputs: &[(DType, &[u64])]) -> Result<bool> {
        let bounds = self.sizes.dimensions.iter().map(|own| Some(own.most as i64));
        let finds_sizes = self.is_found.contains(&true) || self.sizes.checks.iter().any(|it| it.dimension.is_some());
        Ok(finds_sizes || self.solve(inputs)?.into_iter().ne(bounds))
    }

    /// The real type of each output. One that depends on data has its bounds, unless its sizes are among the `found`.
    pub fn outputs(&self, dimensions: &Dimensions, found: &[i32]) -> Result<Vec<TensorSpec>> {
        let values = evaluate(&self.sizes, dimensions, found);
        let output = |(port, axes): (&tensorc_bundle::Output, &Vec<u32>)| {
            let size = |(&formula, &most): (&u32, &u64)| match values[formula as usize] {
                Some(size) => u64::try_from(size).ok().filter(|&size| size <= most).ok_or_else(|| {
                    error!(Input, "{} would have an axis of {size}{}", port.spec.name, self.given(dimensions))
                }),
                None => Ok(most),
            };
            let shape = axes.iter().zip(&port.spec.shape).map(size).collect::<Result<_>>()?;
            Ok(TensorSpec { name: port.spec.name.clone(), dtype: port.spec.dtype, shape })
        };
        self.signature.outputs.iter().zip(&self.sizes.outputs).map(output).collect()
    }

    /// Fills the entry's last input.
    pub fn write_dimensions(&self, device: &mut dyn Device, to: &Window, dimensions: &Dimensions) -> Result {
        let count = self.sizes.counts_calls.then(|| self.calls.fetch_add(1, Ordering::Relaxed));
        let values = dimensions.iter().flatten().map(|&size| size as u32).chain(count);
        let data: Vec<u8> = values.flat_map(u32::to_le_bytes).collect();
        crate::runtime::write(device, &to.part(0, data.len() as u64), &data)
    }

    pub fn count_calls_from(&self, count: u32) {
        self.calls.store(count, Ordering::Relaxed);
    }

    /// The sizes that a call found, or the failure of its first check.
    pub fn read_report(&self, device: &mut dyn Device, from: &Window, dimensions: &Dimensions) -> Result<Vec<i32>> {
        let mut data = vec![0; self.report_size as usize];
        crate::runtime::read(device, &from.part(0, self.report_size), &mut data)?;
        let report: Vec<i32> = data.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect();
        let [failed, size, ref found @ ..] = report[..] else { return Ok(Vec::new()) };
        let Some(failed) = (failed as usize).checked_sub(1) else { return Ok(found.to_vec()) };
        let check = self.sizes.checks.get(failed).ok_or_else(|| error!(Device, "the model's report is damaged"))?;
        Err(match &check.dimension {
            Some(dimension) => out_of_bounds(dimension, size.cast_unsigned().into(), format_args!("with this data"))
                .within(&check.message),
            None => error!(Input, "{}{}", check.message, self.given(dimensions)),
        })
    }

    /// The memory for the last input and the last output of an execution.
    pub fn own_memory(&self, runtime: &Runtime, device: &mut dyn Device, report: u64) -> Result<&[Arc<Lease>; 2]> {
        crate::get_or_try_init(&self.own_memory, || {
            let sizes = [4 * (self.sizes.dimensions.len() as u64 + 1), report];
            let windows = runtime.windows(Some(device), &sizes)?;
            Ok([0, 1].map(|at| Arc::new(Lease::unpooled(windows[at].clone()))))
        })
    }

    /// Notes that an input had to be copied, if it is named as one of the outputs.
    pub fn note_copied(&self, input: &TensorSpec) {
        if self.signature.outputs.iter().any(|output| output.spec.name == input.name) {
            crate::lock(&self.fed_back).insert(input.name.clone());
        }
    }

    pub fn is_fed_back(&self, output: &TensorSpec) -> bool {
        crate::lock(&self.fed_back).contains(&output.name)
    }

    /// How the entry expects an input of this shape to lie.
    pub fn input_layout<'a>(&'a self, position: usize, shape: &'a [u64]) -> Layout<'a> {
        layout(&self.signature.inputs[position].spec, shape, self.sizes.caches.contains(&(position as u32)))
    }

    /// How the entry leaves an output of this shape.
    pub fn output_layout<'a>(&'a self, position: usize, shape: &'a [u64]) -> Layout<'a> {
        layout(&self.signature.outputs[position].spec, shape, self.is_cache(position))
    }

    pub fn is_cache(&self, output: usize) -> bool {
        self.signature.outputs[output].updates.is_some_and(|input| self.sizes.caches.contains(&input))
    }

    /// The types of the inputs where each dimension has the size that `chosen` gives it, or else its upper bound.
    pub fn inputs_at(&self, chosen: &[(String, u64)]) -> Vec<TensorSpec> {
        let size = |own: &Dimension| chosen.iter().rfind(|it| it.0 == own.name).map_or(own.most, |it| it.1);
        let dimensions: Dimensions = self.sizes.dimensions.iter().map(|own| size(own).try_into().ok()).collect();
        let values = evaluate(&self.sizes, &dimensions, &[]);
        let input = |(port, axes): (&tensorc_bundle::Input, &Vec<u32>)| {
            let shape = axes.iter().map(|&formula| values[formula as usize].unwrap_or(i64::MAX).max(0) as u64);
            TensorSpec { shape: shape.collect(), ..port.spec.clone() }
        };
        self.signature.inputs.iter().zip(&self.sizes.inputs).map(input).collect()
    }

    fn unlike(&self, part: &str, position: usize, inputs: &[(DType, &[u64])], given: &str) -> Error {
        let (TensorSpec { name, dtype: own, .. }, (dtype, shape)) =
            (&self.signature.inputs[position].spec, inputs[position]);
        let taken = self.sizes.spell(&self.sizes.inputs[position]).join(", ");
        error!(Input, "wrong {part} for {name}: the model takes {own}[{taken}], but {dtype}{shape:?} was given{given}")
    }

    /// Ends a message.
    fn given(&self, dimensions: &Dimensions) -> String {
        let named = self.sizes.dimensions.iter().zip(dimensions.iter().flatten());
        let named: Vec<String> = named.map(|(dimension, size)| format!("{} is {size}", dimension.name)).collect();
        if named.is_empty() { String::new() } else { format!(" (here {})", named.join(", ")) }
    }
}

/// Among the entries that share the name of the one at `own`, the one that is to run these inputs, and their dimensions.
///
/// An entry of exactly these sizes comes first, and then the last that takes them, which is the narrowest range. If none
/// does, one that has bounds refuses them, `own` first. Without any such, the answer is `own`.
pub fn choose(
    entries: &[Entry],
    sizings: &[Option<Arc<Sizing>>],
    own: usize,
    inputs: &[(DType, &[u64])],
) -> Result<(usize, Dimensions)> {
    let named = (0..entries.len()).filter(|&at| entries[at].name == entries[own].name);
    let is_exact = |&at: &usize| {
        let taken = entries[at].inputs.iter().map(|input| (input.spec.dtype, &input.spec.shape[..]));
        sizings[at].is_none() && taken.eq(inputs.iter().copied())
    };
    let solve = |at: usize| Ok((at, sizings[at].as_ref().map_or(Ok(Vec::new()), |sizing| sizing.solve(inputs))?));
    match std::iter::once(own).chain(named.clone()).find(is_exact) {
        Some(exact) => Ok((exact, Vec::new())),
        None => {
            let mut bounded = named.filter(|&at| sizings[at].is_some());
            let taken = bounded.clone().rev().find_map(|at| solve(at).ok());
            taken.map_or_else(|| solve(bounded.next().filter(|_| sizings[own].is_none()).unwrap_or(own)), Ok)
        }
    }
}

fn layout<'a>(port: &'a TensorSpec, shape: &'a [u64], is_cache: bool) -> Layout<'a> {
    Layout { dtype: port.dtype, shape, capacity: if is_cache { &port.shape } else { shape } }
}

fn out_of_bounds(dimension: &Dimension, size: u64, place: std::fmt::Arguments) -> Error {
    let Dimension { name, least, most, .. } = dimension;
    let error = error!(Input, "{name} is {size} {place}, but the model was compiled for {name}={least}..{most}");
    error.of_dimension(name, size)
}

/// The value of each formula that does not depend on what is unknown.
fn evaluate(sizes: &Sizes, dimensions: &[Option<i64>], found: &[i32]) -> Vec<Option<i64>> {
    let mut values: Vec<Option<i64>> = Vec::with_capacity(sizes.formulas.len());
    for formula in &sizes.formulas {
        let both = |a: u32, b: u32| values[a as usize].zip(values[b as usize]);
        values.push(match *formula {
            Size::Fixed(size) => Some(size),
            Size::Dimension(position) => dimensions[position as usize],
            Size::Found(position) => found.get(position as usize).map(|&size| size.into()),
            Size::Add(a, b) => both(a, b).map(|(a, b)| a.saturating_add(b)),
            Size::Mul(a, b) => both(a, b).map(|(a, b)| a.saturating_mul(b)),
            Size::FloorDiv(a, b) => both(a, b).map(|(a, b)| floor_div(a, b)),
            Size::Min(a, b) => both(a, b).map(|(a, b)| a.min(b)),
            Size::Max(a, b) => both(a, b).map(|(a, b)| a.max(b)),
            _ => None,
        });
    }
    values
}

fn floor_div(a: i64, b: i64) -> i64 {
    a.checked_div(b).map_or(0, |quotient| quotient - i64::from(a % b != 0 && (a < 0) != (b < 0)))
}

/// Each dimension, and the input that it is taken from. `axes` holds the input, the formula and the size of each axis.
///
/// Most dimensions are a whole axis. Any other is found by bisection, from an axis in which it alone is unknown.
/// The caller checks the answer against every axis.
fn solve_dimensions(sizes: &Sizes, axes: &[(usize, usize, i64)]) -> Result<(Dimensions, Vec<usize>)> {
    let (mut dimensions, mut origins) = (vec![None; sizes.dimensions.len()], vec![0; sizes.dimensions.len()]);
    for &(input, formula, size) in axes.iter().rev() {
        if let Size::Dimension(position) = sizes.formulas[formula] {
            (dimensions[position as usize], origins[position as usize]) = (Some(size), input);
        }
    }
    while let Some(first) = dimensions.iter().position(Option::is_none) {
        let from_an_axis = |position: usize| {
            let Dimension { least, most, .. } = sizes.dimensions[position];
            let with = |size: i64| {
                let mut trial = dimensions.clone();
                trial[position] = Some(size);
                evaluate(sizes, &trial, &[])
            };
            let (at_zero, at_largest) = (with(0), with(LARGEST_SOUGHT));
            let Some(&(input, formula, size)) = axes.iter().find(|axis| at_zero[axis.1] != at_largest[axis.1]) else {
                return (least == most).then_some((position, least as i64, 0));
            };
            let before = at_zero[formula].cmp(&at_largest[formula]);
            let (mut low, mut high) = (0, LARGEST_SOUGHT);
            while low < high {
                let middle = low + (high - low) / 2;
                (low, high) =
                    if with(middle)[formula].cmp(&Some(size)) == before { (middle + 1, high) } else { (low, middle) };
            }
            let is_least_as_good = low < least as i64 && with(least as i64)[formula] == Some(size);
            Some((position, if is_least_as_good { least as i64 } else { low }, input))
        };
        let solved = (first..dimensions.len()).filter(|&at| dimensions[at].is_none()).find_map(from_an_axis);
        let name = &sizes.dimensions[first].name;
        let (position, size, input) = solved.ok_or_else(|| error!(Bundle, "no input's shape tells {name}"))?;
        (dimensions[position], origins[position]) = (Some(size), input);
    }
    Ok((dimensions, origins))
}
