//! A call whose outputs are new tensors, and which nobody waits for.

use std::sync::Arc;

use tensorc_bundle::Input;

use super::call::{check_runtime, check_tensors};
use super::executor::{self, Mode};
use super::sized_execution::SizedCall;
use super::{Plan, poison};
use crate::cancel::Asked;
use crate::device::Device;
use crate::memory::Allocation;
use crate::stream::{InUse, Work};
use crate::{DType, DeviceTensor, Model, Result, Runtime, Tensor};

/// An input of an execution.
#[doc(hidden)]
pub enum Argument {
    /// It must not change before the execution has run.
    Host(Tensor),
    Device(DeviceTensor),
}

impl Argument {
    pub(super) fn outline(&self) -> (DType, &[u64]) {
        match self {
            Self::Host(tensor) => (tensor.dtype(), tensor.shape()),
            Self::Device(tensor) => (tensor.spec().dtype, &tensor.spec().shape),
        }
    }
}

pub struct Execution {
    plan: Arc<Plan>,
    inputs: Inputs,
    pub outputs: Vec<DeviceTensor>,
    asked: Asked,
    pub runtime: Runtime,
}

enum Inputs {
    Fixed(Vec<DeviceTensor>),
    Sized(SizedCall),
}

impl Model {
    /// Queues a run, and returns its outputs at once unless the stream is full. They can be the inputs of further
    /// executions straight away, and only reading one waits. Among entries that share its name, it picks by shape.
    ///
    /// It fails here only if the inputs do not fit. Any later failure spoils the outputs, and all that is computed
    /// from them: see [`DeviceTensor`]. An input whose shape depends on data is waited for.
    ///
    /// To donate an input that an output updates, pass its last handle, and the output takes over its memory.
    /// While there is a clone, the input is copied, and the clone keeps its value.
    pub fn execute(&self, inputs: Vec<DeviceTensor>) -> Result<Vec<DeviceTensor>> {
        let _pin = self.runtime().owner().pin()?;
        if self.loaded.has_sizes() || !inputs.iter().all(DeviceTensor::is_plain) {
            return self.execute_on(inputs.into_iter().map(Argument::Device).collect());
        }
        let entry = self.entry_for(inputs.iter().map(|input| (input.spec().dtype, &input.spec().shape[..])))?;
        self.execute_fixed(entry, inputs)
    }

    /// Fails if [`Self::execute`] would refuse these inputs. Since that consumes them, asking first saves a cache that
    /// turns out to be full.
    #[doc(hidden)]
    pub fn check_inputs(&self, inputs: &[DeviceTensor]) -> Result {
        let specs = inputs.iter().map(DeviceTensor::wait_for_spec).collect::<Result<Vec<_>>>()?;
        let entry = self.entry_taking(&specs.iter().map(|spec| (spec.dtype, &spec.shape[..])).collect::<Vec<_>>())?;
        let mut ports = inputs.iter().zip(&entry.signature().inputs);
        ports.try_for_each(|(tensor, port)| check_runtime(self.runtime(), tensor, &port.spec))
    }

    /// Like [`Self::execute`], but it copies a tensor from the host at most once. The CPU reads one where it lies if it can.
    #[doc(hidden)]
    pub fn execute_on(&self, inputs: Vec<Argument>) -> Result<Vec<DeviceTensor>> {
        let (runtime, _pin) = (self.runtime(), self.runtime().owner().pin()?);
        for input in &inputs {
            if let Argument::Device(tensor) = input {
                tensor.wait_for_spec()?;
            }
        }
        let (entry, dimensions) = self.choose(&inputs.iter().map(Argument::outline).collect::<Vec<_>>())?;
        let lent = |(input, port): (Argument, &Input)| match &input {
            Argument::Host(tensor) => DeviceTensor::lent(runtime, &port.spec, tensor).map_or(input, Argument::Device),
            Argument::Device(_) => input,
        };
        let inputs: Vec<_> = inputs.into_iter().zip(&self.loaded.entries[entry].inputs).map(lent).collect();
        let Some(sizing) = &self.loaded.sizings[entry] else {
            let dense = |input| match input {
                Argument::Device(tensor) if tensor.is_dense() => Ok(tensor),
                Argument::Device(tensor) => runtime.upload(&tensor.read()?),
                Argument::Host(tensor) => runtime.upload(&tensor),
            };
            return self.execute_fixed(entry, inputs.into_iter().map(dense).collect::<Result<_>>()?);
        };
        let (call, outputs) = SizedCall::new(runtime, sizing.clone(), inputs, dimensions)?;
        self.start(self.loaded.plan(entry)?, Inputs::Sized(call), outputs)
    }

    fn execute_fixed(&self, entry: usize, inputs: Vec<DeviceTensor>) -> Result<Vec<DeviceTensor>> {
        let runtime = self.runtime();
        check_tensors(runtime, "inputs", &inputs, self.loaded.entries[entry].inputs.iter().map(|input| &input.spec))?;
        let plan = self.loaded.plan(entry)?;
        let outputs = plan.outputs.iter().map(|(spec, _)| DeviceTensor::promised(runtime, spec.clone())).collect();
        self.start(plan, Inputs::Fixed(inputs), outputs)
    }

    fn start(&self, plan: &Arc<Plan>, inputs: Inputs, outputs: Vec<DeviceTensor>) -> Result<Vec<DeviceTensor>> {
        let (runtime, asked) = (self.runtime(), self.runtime().interrupt().ask(None));
        let execution = Execution { plan: plan.clone(), inputs, outputs, asked, runtime: runtime.clone() };
        if let Some(mut cpu) = plan.is_brief.then(|| runtime.idle_cpu()).flatten() {
            let outcome = execution.issue(&mut **cpu, &mut InUse::default());
            execution.outputs.iter().for_each(|output| output.settle(outcome.as_ref().copied()));
            return Ok(execution.outputs);
        }
        let outputs = execution.outputs.clone();
        runtime.stream().enqueue(Work::Execute(execution)).map(|()| outputs)
    }
}

impl Execution {
    /// Whether the host may have to wait for the device before it has issued everything.
    pub fn blocks(&self) -> bool {
        self.plan.blocks || matches!(&self.inputs, Inputs::Sized(call) if call.blocks())
    }

    /// The bytes that it keeps on the host until its turn.
    pub fn host_bytes(&self) -> usize {
        if let Inputs::Sized(call) = &self.inputs { call.host_bytes() } else { 0 }
    }

    /// Gives the outputs their memory, and the device the commands. The caller keeps `in_use` until they have run.
    pub fn issue(&self, device: &mut dyn Device, in_use: &mut InUse) -> Result {
        self.runtime.interrupt().begin(None, self.asked)?;
        match &self.inputs {
            Inputs::Fixed(inputs) => self.issue_fixed(device, inputs, in_use),
            Inputs::Sized(call) => call.issue(&self.runtime, device, &self.plan, &self.outputs, in_use),
        }
    }

    fn issue_fixed(&self, device: &mut dyn Device, inputs: &[DeviceTensor], in_use: &mut InUse) -> Result {
        let mut memory: Vec<&Allocation> = Vec::with_capacity(inputs.len() + self.outputs.len());
        for input in inputs {
            memory.push(input.contents()?);
        }
        let mut copied = Vec::new();
        for (position, (output, (spec, updates))) in self.outputs.iter().zip(&self.plan.outputs).enumerate() {
            let donation = updates.and_then(|input| inputs[input].donation());
            if updates.is_some() && donation.is_none() {
                copied.push(position);
            }
            memory
                .push(output.memory_or(|| donation.map_or_else(|| self.runtime.lease(Some(device), spec.size()), Ok))?);
        }
        let binding = in_use.binding.insert(self.plan.bind(&self.runtime, device, &memory)?.1);
        poison::before_call(device, &self.plan, binding)?;
        executor::run(&self.runtime, device, &self.plan, binding, &copied, Mode::Streamed)
    }
}
