//! An entry that is tied to tensors on the device.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::binding::Cached;
use super::executor::{self, Mode};
use super::{Binding, Kernels, Plan, Sizing, Span, outlines, poison};
use crate::cancel::{Asked, Cancellations};
use crate::device::Device;
use crate::error::error;
use crate::memory::Allocation;
use crate::process::Owned;
use crate::stream::Work;
use crate::tensor::check_type;
use crate::{DeviceTensor, ErrorKind, Model, Pending, Result, Runtime, Tensor, TensorSpec, lock};

/// An entry that is tied to tensors on the device, ready to run any number of times. It keeps its model loaded.
#[derive(Clone)]
pub struct Call(Arc<Owned<Bound>>);

struct Bound {
    plan: Arc<Plan>,
    /// Made by the first run, and again if the arenas have changed since.
    cached: Mutex<Option<Arc<Cached>>>,
    inputs: Vec<DeviceTensor>,
    outputs: Vec<DeviceTensor>,
    /// The outputs that update an input whose memory they do not share.
    copied: Vec<usize>,
    /// With it, the tensors are the manifest's, at their bounds. Users are given no such call.
    sizing: Option<Arc<Sizing>>,
    cancellations: Cancellations,
    runtime: Runtime,
}

impl Call {
    /// A call that runs other kernels than the model's own.
    pub(crate) fn new(
        model: &Model,
        kernels: &Kernels,
        inputs: Vec<DeviceTensor>,
        outputs: Vec<DeviceTensor>,
    ) -> Result<Self> {
        Self::on_plan(model, model.loaded.plan_with(model.entry, kernels)?, inputs, outputs)
    }

    pub(super) fn on_plan(
        model: &Model,
        plan: Arc<Plan>,
        inputs: Vec<DeviceTensor>,
        outputs: Vec<DeviceTensor>,
    ) -> Result<Self> {
        let (entry, runtime) = (&model.loaded.entries[model.entry], model.runtime());
        check_tensors(runtime, "inputs", &inputs, entry.inputs.iter().map(|input| &input.spec))?;
        check_tensors(runtime, "outputs", &outputs, entry.outputs.iter().map(|output| &output.spec))?;
        let mut copied = Vec::new();
        for (position, (output, (spec, updates))) in outputs.iter().zip(&plan.outputs).enumerate() {
            let in_place = updates.filter(|&input| inputs[input].overlap(output) == Some(true));
            let others = inputs.iter().enumerate().filter(|(input, _)| Some(*input) != in_place).map(|(_, it)| it);
            if others.chain(&outputs[..position]).any(|other| other.overlap(output).is_some()) {
                return Err(error!(Input, "{} shares memory with a tensor that it does not update", spec.name));
            }
            if *updates != in_place {
                copied.push(position);
            }
        }
        let bound = Bound {
            plan,
            cached: Mutex::default(),
            inputs: inputs.into_iter().zip(&entry.inputs).map(|(it, input)| it.named(&input.spec)).collect(),
            outputs: outputs.into_iter().zip(&entry.outputs).map(|(it, output)| it.named(&output.spec)).collect(),
            copied,
            sizing: model.sizing().cloned(),
            cancellations: Cancellations::default(),
            runtime: runtime.clone(),
        };
        Ok(Self(Owned::new(bound, runtime.owner())))
    }

    /// The tensors that it reads, in the entry's order.
    pub fn inputs(&self) -> &[DeviceTensor] {
        &self.0.inputs
    }

    /// The tensors that it writes, in the entry's order.
    pub fn outputs(&self) -> &[DeviceTensor] {
        &self.0.outputs
    }

    /// Runs on this thread, after all that was submitted before, and waits.
    pub fn run(&self) -> Result {
        let asked = self.ask();
        self.run_on(&mut **self.runtime().lock()?, asked, Mode::Awaited, &mut None)
    }

    /// Queues a run, and returns at once unless the stream is full.
    pub fn submit(&self) -> Pending {
        self.runtime().stream().submit(Work::Bound(self.clone(), self.ask()), drop)
    }

    /// Cancels its runs that are running or queued, as [`Runtime::cancel`] does all. Later runs are not affected.
    ///
    /// A run that is stopped on its way spoils the outputs, and so any state, until they are written again.
    pub fn cancel(&self) {
        self.runtime().interrupt().cancel(&self.0.cancellations);
    }

    /// Runs, and gives the time of each step in the order in which they ran.
    pub fn profile(&self) -> Result<Vec<Span>> {
        if self.runtime().info().concurrent {
            return Err(error!(
                Unavailable,
                "this device runs its kernels together, so they have no times of their own"
            ));
        }
        let (mut spans, asked) = (Vec::new(), self.ask());
        self.run_on(&mut **self.runtime().lock()?, asked, Mode::Timed(&mut spans), &mut None).map(|()| spans)
    }

    pub(crate) fn runtime(&self) -> &Runtime {
        &self.0.runtime
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.0.plan
    }

    pub(super) fn state(&self) -> impl Iterator<Item = &DeviceTensor> {
        self.plan().outputs.iter().filter_map(|(_, updates)| Some(&self.0.inputs[(*updates)?]))
    }

    /// Gives the device the commands. The caller keeps `in_use` until they have run.
    pub(crate) fn issue(&self, device: &mut dyn Device, asked: Asked, in_use: &mut Option<Arc<Binding>>) -> Result {
        self.run_on(device, asked, Mode::Streamed, in_use)
    }

    fn ask(&self) -> Asked {
        self.runtime().interrupt().ask(Some(&self.0.cancellations))
    }

    /// A call reports its own failures, and leaves its outputs readable. It spoils them only to pass on a spoiled
    /// input, or when it is cancelled on its way, which its caller cannot tell from being cancelled before.
    fn run_on(&self, device: &mut dyn Device, asked: Asked, mode: Mode, in_use: &mut Option<Arc<Binding>>) -> Result {
        let Bound { plan, inputs, outputs, copied, cancellations, runtime, .. } = &**self.0;
        let settle = |outcome: Result<(), &_>| outputs.iter().for_each(|output| output.settle(outcome));
        runtime.interrupt().begin(Some(cancellations), asked)?;
        inputs.iter().try_for_each(|input| input.contents().map(drop)).inspect_err(|failure| settle(Err(failure)))?;
        let known = lock(&self.0.cached).as_ref().and_then(|cached| cached.binding());
        let binding = in_use.insert(known.map_or_else(|| self.bind(device), Ok)?);
        poison::before_call(device, plan, binding)?;
        let ran = executor::run(runtime, device, plan, binding, copied, mode);
        if ran.as_ref().err().is_none_or(|failure| failure.kind() == ErrorKind::Cancelled) {
            settle(ran.as_ref().copied());
        }
        ran
    }

    fn bind(&self, device: &mut dyn Device) -> Result<Arc<Binding>> {
        let mut memory: Vec<&Allocation> = Vec::new();
        for tensor in self.inputs().iter().chain(self.outputs()) {
            memory.push(tensor.destination(device)?);
        }
        let (cached, binding) = self.plan().bind(self.runtime(), device, &memory)?;
        *lock(&self.0.cached) = Some(cached);
        Ok(binding)
    }

    /// The call's commands, for the application to submit when it likes. Since that is outside the stream's order,
    /// the model stops sharing its arenas, and the tensors' memory never goes to another tensor.
    #[cfg(feature = "wgpu")]
    pub(crate) fn lend_commands(&self, device: &mut dyn Device) -> Result<LentCommands<'_>> {
        if !matches!(self.plan().ops[..], [] | [super::plan::Op::Run(_)]) {
            return Err(error!(
                Input,
                "the model needs the host while it runs, so it cannot be recorded; use `submit`"
            ));
        }
        self.runtime().interrupt().begin(Some(&self.0.cancellations), self.ask())?;
        lock(&self.plan().scratch).leave(self.runtime().scratch());
        self.inputs().iter().try_for_each(|input| input.contents().map(|memory| memory.expose()))?;
        for output in self.outputs() {
            output.destination(device)?.expose();
            output.settle(Ok(()));
        }
        Ok(LentCommands { call: self, binding: self.bind(device)? })
    }

    /// Fills the outputs and the arenas with zeros.
    pub(crate) fn clear(&self) -> Result {
        let device = &mut **self.runtime().lock()?;
        let (plan, binding) = (self.plan(), self.bind(device)?);
        let arenas = lock(&plan.scratch).sizes.clone();
        let sizes = plan.outputs.iter().map(|(spec, _)| spec.size()).chain(arenas);
        let clear = |(window, size)| crate::runtime::write(device, window, &crate::tensor::zeroed(size)?);
        binding.windows[plan.input_count..].iter().zip(sizes).try_for_each(clear).and(device.finish())
    }

    /// Writes the inputs, runs and reads the outputs, with no other call in between.
    pub(crate) fn run_on_tensors(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        self.run_on_tensors_as(inputs, self.ask())
    }

    /// Like [`Self::run_on_tensors`], with the random numbers of the model's first call, so that runs can be compared.
    pub(crate) fn rerun_first(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        self.0.sizing.iter().for_each(|sizing| sizing.count_calls_from(0));
        self.run_on_tensors(inputs)
    }

    pub(super) fn run_on_tensors_as(&self, inputs: &[Tensor], asked: Asked) -> Result<Vec<Tensor>> {
        if let Some(sizing) = &self.0.sizing {
            return self.run_at_sizes(sizing, inputs, asked);
        }
        check_count("inputs", inputs.len(), self.inputs().len())?;
        inputs.iter().zip(self.inputs()).try_for_each(|(given, input)| given.check(input.spec()))?;
        let device = &mut **self.runtime().lock()?;
        inputs.iter().zip(self.inputs()).try_for_each(|(given, input)| input.write_on(device, given.bytes()))?;
        self.run_on(device, asked, Mode::Awaited, &mut None)?;
        self.outputs().iter().map(|output| output.download_on(device)).collect()
    }

    fn run_at_sizes(&self, sizing: &Sizing, inputs: &[Tensor], asked: Asked) -> Result<Vec<Tensor>> {
        let (dimensions, device) = (sizing.solve(&outlines(inputs))?, &mut **self.runtime().lock()?);
        // A run that was cancelled has spoiled the state, which is all written anew.
        let window = |tensor: &DeviceTensor| {
            tensor.settle(Ok(()));
            tensor.contents().map(|memory| memory.window.clone())
        };
        for (position, (given, input)) in inputs.iter().zip(self.inputs()).enumerate() {
            poison::fill(device, &window(input)?, input.spec().size())?;
            sizing.input_layout(position, given.shape()).write(device, &window(input)?, given.bytes())?;
        }
        sizing.write_dimensions(device, &window(&self.inputs()[inputs.len()])?, &dimensions)?;
        self.run_on(device, asked, Mode::Awaited, &mut None)?;
        let found = sizing.read_report(device, &window(&self.outputs()[sizing.is_found.len()])?, &dimensions)?;
        let read = |(position, spec): (usize, TensorSpec)| {
            let (from, mut data) = (window(&self.outputs()[position])?, crate::tensor::zeroed(spec.size())?);
            sizing.output_layout(position, &spec.shape).read(device, &from, &mut data)?;
            Tensor::from_bytes(spec.dtype, spec.shape, data)
        };
        sizing.outputs(&dimensions, &found)?.into_iter().enumerate().map(read).collect()
    }

    /// Like [`Self::run_on_tensors`], on the caller's memory.
    pub(super) fn run_on_bytes(&self, inputs: &[&[u8]], outputs: &mut [&mut [u8]]) -> Result {
        check_count("inputs", inputs.len(), self.inputs().len())?;
        check_count("outputs", outputs.len(), self.outputs().len())?;
        inputs.iter().zip(self.inputs()).try_for_each(|(given, input)| input.check_size(given.len()))?;
        outputs.iter().zip(self.outputs()).try_for_each(|(given, output)| output.check_size(given.len()))?;
        let (asked, device) = (self.ask(), &mut **self.runtime().lock()?);
        inputs.iter().zip(self.inputs()).try_for_each(|(given, input)| input.write_on(device, given))?;
        self.run_on(device, asked, Mode::Awaited, &mut None)?;
        outputs.iter_mut().zip(self.outputs()).try_for_each(|(given, output)| output.read_on(device, given))
    }
}

#[cfg(feature = "wgpu")]
pub(crate) struct LentCommands<'a> {
    call: &'a Call,
    binding: Arc<Binding>,
}

#[cfg(feature = "wgpu")]
impl LentCommands<'_> {
    pub fn for_each(&self, mut visit: impl FnMut(crate::device::Command) -> Result) -> Result {
        let mut copies = executor::updated_inputs(self.call.plan(), &self.binding, &self.call.0.copied);
        copies.try_for_each(|[from, to]| visit(crate::device::Command::Copy(&from, &to)))?;
        self.binding.sequences.iter().try_for_each(|sequence| sequence.for_each(&[], &mut visit))
    }
}

pub(super) fn check_count(what: &str, given: usize, wanted: usize) -> Result {
    if given == wanted {
        return Ok(());
    }
    let what = if wanted == 1 { what.trim_end_matches('s') } else { what };
    Err(error!(Input, "the model has {wanted} {what}, but the call has {given}"))
}

pub(super) fn check_runtime(runtime: &Runtime, tensor: &DeviceTensor, spec: &TensorSpec) -> Result {
    let foreign = || error!(Input, "the tensor for {} belongs to another runtime", spec.name);
    tensor.runtime.is(runtime).then_some(()).ok_or_else(foreign)
}

/// Whether the tensors are what the model takes.
pub(super) fn check_tensors<'a>(
    runtime: &Runtime,
    what: &str,
    tensors: &[DeviceTensor],
    specs: impl ExactSizeIterator<Item = &'a TensorSpec>,
) -> Result {
    check_count(what, tensors.len(), specs.len())?;
    tensors.iter().zip(specs).try_for_each(|(tensor, spec)| {
        check_runtime(runtime, tensor, spec)?;
        if !tensor.is_dense() {
            return Err(error!(Input, "the tensor for {} is a growing cache, which only `execute` takes", spec.name));
        }
        check_type(tensor.spec().dtype, &tensor.spec().shape, spec)
    })
}

impl fmt::Debug for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Call").field("inputs", &self.0.inputs).field("outputs", &self.0.outputs).finish()
    }
}
