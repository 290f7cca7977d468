//! A loaded model, and the ways to call it.

mod binding;
mod call;
mod checkpoint;
mod execution;
mod executor;
mod kernels;
mod load;
mod options;
mod plan;
mod planner;
mod poison;
mod sends;
mod sized_execution;
mod sizing;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

pub(crate) use binding::Binding;
pub use call::Call;
pub use execution::Argument;
pub(crate) use execution::Execution;
pub use executor::Span;
pub(crate) use kernels::Kernels;
#[cfg(feature = "arrays")]
pub(crate) use load::check_replaceable;
pub use options::LoadOptions;
use plan::Plan;
use planner::Setting;
pub use sends::Message;
use sizing::Dimensions;
pub(crate) use sizing::{Sizing, choose};
use tensorc_bundle::{DType, Dimension, Entry, Input, Package, Variant};

use crate::cancel::Asked;
use crate::device::Window;
use crate::error::error;
use crate::memory::Claim;
use crate::process::Owned;
use crate::stream::Work;
use crate::tensor::check_type;
use crate::{Bundle, DeviceOptions, DeviceTensor, ErrorKind, Pending, Result, Runtime, Tensor};

/// One entry of a bundle that is loaded on a device. Clones and other entries share the weights.
#[derive(Clone)]
pub struct Model {
    loaded: Arc<Owned<Loaded>>,
    entry: usize,
}

struct Loaded {
    /// Those of the manifest, ranges included.
    entries: Vec<Entry>,
    /// One for each entry.
    sizings: Vec<Option<Arc<Sizing>>>,
    /// One for each entry.
    ready: Vec<Ready>,
    kernels: Kernels,
    memory: Memory,
    options: LoadOptions,
    runtime: Runtime,
}

/// What an entry makes when it is first needed.
#[derive(Default)]
struct Ready {
    plan: OnceLock<Arc<Plan>>,
    /// The call that serves tensors from the host.
    staged: OnceLock<Call>,
}

/// The buffers behind the places that are not a call's own.
struct Memory {
    /// None for a weight that no program reads any more.
    weights: Vec<Option<Window>>,
    /// A weight that is read where it lies in the bundle's file, if any is.
    mapped: Option<tensorc_bundle::Bytes>,
    prepared: Vec<Window>,
    scratch: Arc<Mutex<Claim>>,
}

impl Loaded {
    fn has_sizes(&self) -> bool {
        self.sizings.iter().any(Option::is_some)
    }

    fn plan(&self, entry: usize) -> Result<&Arc<Plan>> {
        crate::get_or_try_init(&self.ready[entry].plan, || self.plan_with(entry, &self.kernels))
    }

    fn plan_with(&self, entry: usize, kernels: &Kernels) -> Result<Arc<Plan>> {
        let (Entry { program, inputs, outputs, .. }, Self { memory, options, .. }) = (&self.entries[entry], self);
        let setting = Setting { kernels, memory, options, is_concurrent: self.runtime.info().concurrent };
        setting.plan(program, inputs.len(), outputs).map(Arc::new)
    }
}

impl Model {
    /// Reads the bundle that `tensorc MODEL -o PATH` wrote, of any format, and [loads](Self::load) it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::load(Package::read(path)?.into_bundle())
    }

    /// Opens the bundle's device and loads the bundle on it, with the default options.
    pub fn load(bundle: Bundle) -> Result<Self> {
        Runtime::for_bundle(&bundle, &DeviceOptions::default())?.load(bundle, &LoadOptions::default())
    }

    /// Loads the first of `bundles` that can run here. [`Self::runtime`] tells which device that is.
    pub fn load_first(
        bundles: impl IntoIterator<Item = Bundle>,
        device: &DeviceOptions,
        options: &LoadOptions,
    ) -> Result<Self> {
        first_that_runs(bundles.into_iter().map(|bundle| Runtime::for_bundle(&bundle, device)?.load(bundle, options)))
    }

    /// The device that it is loaded on.
    pub fn runtime(&self) -> &Runtime {
        &self.loaded.runtime
    }

    /// This entry's name, inputs and outputs. An axis whose size is left to run time is given at its bound.
    pub fn signature(&self) -> &Entry {
        self.sizing().map_or(&self.loaded.entries[self.entry], |sizing| &sizing.signature)
    }

    /// The dimensions that this entry leaves to run time, with their bounds.
    pub fn dimensions(&self) -> &[Dimension] {
        self.sizing().map_or(&[], |sizing| &sizing.sizes.dimensions)
    }

    /// Makes it draw the random numbers that it would after this many calls.
    #[doc(hidden)]
    pub fn count_calls_from(&self, count: u32) {
        self.loaded.sizings.iter().flatten().for_each(|sizing| sizing.count_calls_from(count));
    }

    /// Every entry of the bundle.
    pub fn entries(&self) -> impl Iterator<Item = Self> {
        self.programs().filter(|model| model.sizing().is_none_or(|sizing| !sizing.sizes.is_range))
    }

    /// The entry or range that would run inputs of these types and shapes, or the error that a call would give.
    #[doc(hidden)]
    pub fn entry_taking(&self, inputs: &[(DType, &[u64])]) -> Result<Self> {
        let (entry, dimensions) = self.choose(inputs)?;
        if let Some(sizing) = &self.loaded.sizings[entry] {
            sizing.outputs(&dimensions, &[])?;
        } else {
            let ports = &self.loaded.entries[entry].inputs;
            call::check_count("inputs", inputs.len(), ports.len())?;
            inputs.iter().zip(ports).try_for_each(|(&(dtype, shape), port)| check_type(dtype, shape, &port.spec))?;
        }
        Ok(Self { entry, ..self.clone() })
    }

    /// The bundle's first entry with this name.
    pub fn entry(&self, name: &str) -> Result<Self> {
        self.entries().find(|model| model.signature().name == name).ok_or_else(|| no_entry(&self.loaded.entries, name))
    }

    /// The variant that was picked for a kernel, by its position in the manifest, if an entry uses that kernel.
    pub fn variant(&self, kernel: u32) -> Option<&Variant> {
        self.loaded.kernels.get(kernel).map(|loaded| &loaded.variant)
    }

    /// Runs on tensors from the host, and waits. Among entries that share its name, it picks by the inputs' shapes.
    pub fn run(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        self.run_as(inputs, self.runtime().interrupt().ask(None))
    }

    /// Runs on the bytes of each input and output, and waits. On a CPU it allocates nothing once warm.
    pub fn run_bytes(&self, inputs: &[&[u8]], outputs: &mut [&mut [u8]]) -> Result {
        self.check_fixed()?;
        self.staged(self.entry)?.run_on_bytes(inputs, outputs)
    }

    /// Queues [`Self::run`], and returns at once unless the stream is full.
    pub fn submit(&self, inputs: Vec<Tensor>) -> Pending<Vec<Tensor>> {
        let asked = self.runtime().interrupt().ask(None);
        self.runtime().stream().submit(Work::Host(self.clone(), inputs, asked), |outputs| outputs)
    }

    /// Ties the entry to tensors on its device. An output may be the tensor of the input that it updates, and
    /// otherwise shares memory with nothing.
    pub fn bind(&self, inputs: &[DeviceTensor], outputs: &[DeviceTensor]) -> Result<Call> {
        self.check_fixed().and_then(|()| self.bind_ports(inputs.to_vec(), outputs.to_vec()))
    }

    fn bind_ports(&self, inputs: Vec<DeviceTensor>, outputs: Vec<DeviceTensor>) -> Result<Call> {
        let _pin = self.runtime().owner().pin()?;
        Call::on_plan(self, self.loaded.plan(self.entry)?.clone(), inputs, outputs)
    }

    /// Ties the entry to new tensors on its device. Each output that updates a donated input is that input's
    /// tensor, so that such state carries from one run to the next.
    pub fn instantiate(&self) -> Result<Call> {
        self.check_fixed().and_then(|()| self.instantiate_at_bounds())
    }

    /// Serves any entry. If it has sizes at run time, a run has those of the last tensors from the host.
    pub(crate) fn instantiate_at_bounds(&self) -> Result<Call> {
        let (entry, runtime) = (&self.loaded.entries[self.entry], self.runtime());
        let fresh = entry.outputs.iter().filter(|output| output.updates.is_none()).map(|output| &output.spec);
        let sizes = entry.inputs.iter().map(|input| &input.spec).chain(fresh).map(|spec| spec.size());
        let mut windows = runtime.windows(None, &sizes.collect::<Vec<_>>())?.into_iter();
        let mut next = |spec| Some(DeviceTensor::at(runtime, spec, windows.next()?));
        let inputs: Vec<_> = entry.inputs.iter().filter_map(|input| next(&input.spec)).collect();
        let outputs = entry.outputs.iter().filter_map(|output| match output.updates {
            Some(input) => Some(inputs[input as usize].clone().named(&output.spec)),
            None => next(&output.spec),
        });
        let outputs = outputs.collect();
        self.bind_ports(inputs, outputs)
    }

    /// Like [`Self::instantiate`], but each donated input is the tensor of that name in `other`, a call of another
    /// entry. The two then carry one state, such as a key-value cache.
    pub fn instantiate_sharing(&self, other: &Call) -> Result<Call> {
        self.check_fixed()?;
        let (entry, runtime) = (self.signature(), self.runtime());
        let input = |(position, input): (usize, &Input)| {
            if !entry.outputs.iter().any(|output| output.updates == Some(position as u32)) {
                return runtime.allocate(&input.spec);
            }
            let name = &input.spec.name;
            let shared = other.inputs().iter().find(|tensor| tensor.spec().name == *name);
            shared.cloned().ok_or_else(|| error!(Input, "the other call has no input named {name}"))
        };
        let inputs = entry.inputs.iter().enumerate().map(input).collect::<Result<Vec<_>>>()?;
        let outputs = entry.outputs.iter().map(|output| match output.updates {
            Some(input) => Ok(inputs[input as usize].clone()),
            None => runtime.allocate(&output.spec),
        });
        self.bind(&inputs, &outputs.collect::<Result<Vec<_>>>()?)
    }

    pub(crate) fn kernels(&self) -> &Kernels {
        &self.loaded.kernels
    }

    pub(crate) fn sizing(&self) -> Option<&Arc<Sizing>> {
        self.loaded.sizings[self.entry].as_ref()
    }

    /// Every entry of the manifest, ranges included.
    pub(crate) fn programs(&self) -> impl Iterator<Item = Self> {
        (0..self.loaded.entries.len()).map(|entry| Self { loaded: self.loaded.clone(), entry })
    }

    pub(crate) fn run_as(&self, inputs: &[Tensor], asked: Asked) -> Result<Vec<Tensor>> {
        self.staged(self.choose(&outlines(inputs))?.0)?.run_on_tensors_as(inputs, asked)
    }

    fn check_fixed(&self) -> Result {
        let Some(sizing) = self.sizing() else { return Ok(()) };
        let name = &sizing.signature.name;
        Err(error!(
            Input,
            "{name} has sizes at run time, which this call cannot pass; use `execute`, or in Rust also `run` or `submit`"
        ))
    }

    /// The entry of the manifest that is to run these inputs, and their dimensions. One of fixed sizes may not take them.
    fn choose(&self, inputs: &[(DType, &[u64])]) -> Result<(usize, Dimensions)> {
        if !self.loaded.has_sizes() {
            return Ok((self.entry_for(inputs.iter().copied())?, Vec::new()));
        }
        choose(&self.loaded.entries, &self.loaded.sizings, self.entry, inputs)
    }

    /// Among entries of fixed sizes, the one of this one's name that takes these inputs, or else this one.
    fn entry_for<'a>(&'a self, inputs: impl Iterator<Item = (DType, &'a [u64])> + Clone) -> Result<usize> {
        let fits = |&position: &usize| {
            let entry = &self.loaded.entries[position];
            let taken = entry.inputs.iter().map(|input| (input.spec.dtype, &input.spec.shape[..]));
            entry.name == self.signature().name && taken.eq(inputs.clone())
        };
        let found = std::iter::once(self.entry).chain(0..self.loaded.entries.len()).find(fits);
        found.map_or_else(|| self.check_among_shapes(&Vec::from_iter(inputs)).map(|()| self.entry), Ok)
    }

    /// Refuses an input whose shape is none of the several that the entries of this name take, and lists those.
    fn check_among_shapes(&self, inputs: &[(DType, &[u64])]) -> Result {
        for (position, (port, &(dtype, shape))) in self.signature().inputs.iter().zip(inputs).enumerate() {
            let (mut taken, mut is_taken) = (Vec::new(), false);
            for entry in self.loaded.entries.iter().filter(|entry| entry.name == self.signature().name) {
                let Some(Input { spec, .. }) = entry.inputs.get(position) else { continue };
                is_taken |= spec.shape == shape;
                if !taken.contains(&spec.to_string()) {
                    taken.push(spec.to_string());
                }
            }
            if !is_taken && taken.len() > 1 {
                let (name, taken) = (&port.spec.name, taken.join(" or "));
                return Err(error!(
                    Input,
                    "wrong shape for {name}: the model takes {taken}, but {dtype}{shape:?} was given"
                ));
            }
        }
        Ok(())
    }

    fn staged(&self, entry: usize) -> Result<&Call> {
        crate::get_or_try_init(&self.loaded.ready[entry].staged, || {
            Self { entry, ..self.clone() }.instantiate_at_bounds()
        })
    }
}

/// The type and the shape of each.
pub(crate) fn outlines(tensors: &[Tensor]) -> Vec<(DType, &[u64])> {
    tensors.iter().map(|tensor| (tensor.dtype(), tensor.shape())).collect()
}

/// The first attempt that succeeds, or whose failure another device would not cure.
pub(crate) fn first_that_runs(attempts: impl Iterator<Item = Result<Model>>) -> Result<Model> {
    let mut failures = Vec::new();
    for attempt in attempts {
        match attempt {
            Err(failure) if !matches!(failure.kind(), ErrorKind::Input | ErrorKind::Bundle) => failures.push(failure),
            loaded => return loaded,
        }
    }
    if failures.len() == 1 {
        return Err(failures.remove(0));
    }
    let reasons: String = failures.iter().map(|failure| format!("\n  {failure}")).collect();
    Err(error!(Unavailable, "none of the bundles can run here{reasons}"))
}

pub(crate) fn no_entry(entries: &[Entry], name: &str) -> crate::Error {
    let mut names: Vec<&str> = entries.iter().map(|entry| &*entry.name).collect();
    names.dedup();
    error!(Input, "the model has no entry named {name:?}; it has {}", names.join(", "))
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.signature().name, self.runtime().info().name)
    }
}
