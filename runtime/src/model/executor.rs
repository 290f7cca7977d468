//! Runs a plan on a device.

use std::time::{Duration, Instant};

use super::Binding;
use super::plan::{CheckOp, HostCallOp, Op, Plan, Port};
use super::sends::{self, Outbox};
use crate::device::{Command, Counters, Device, Sequence, Window};
use crate::error::{contain, error};
use crate::runtime::download;
use crate::stream::lend;
use crate::{ErrorKind, Result, Runtime, Tensor};

/// The time that one dispatch, copy or host function took.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Span {
    /// The step, by its position in [`tensorc_bundle::Program::walk`].
    pub step: usize,
    /// How long it ran, on the device's own clock where it has one.
    pub duration: Duration,
}

pub enum Mode<'a> {
    /// The commands are issued, and the caller sees to their end.
    Streamed,
    /// They have run on return.
    Awaited,
    /// As `Awaited`, with the time of each step.
    Timed(&'a mut Vec<Span>),
}

/// Runs `plan`, which must have [begun](crate::cancel::Interrupt::begin). `copied` lists the outputs that update
/// an input elsewhere.
pub fn run(
    runtime: &Runtime,
    device: &mut dyn Device,
    plan: &Plan,
    binding: &Binding,
    copied: &[usize],
    mode: Mode,
) -> Result {
    if let Some(weight) = &plan.mapped {
        tensorc_bundle::mapping::check_unchanged(weight).map_err(|why| error!(Input, "{why}; load it again"))?;
    }
    let is_awaited = !matches!(mode, Mode::Streamed);
    if let [Op::Run(only)] = plan.ops[..] {
        binding.sequences[only].set_awaited(is_awaited || !plan.checks.is_empty());
    }
    let spans = if let Mode::Timed(spans) = mode { Some(spans) } else { None };
    let mut copies = updated_inputs(plan, binding, copied);
    let ran = copies.try_for_each(|[from, to]| device.execute(Command::Copy(&from, &to))).and_then(|()| {
        if plan.sends && plan.synced_steps.is_none() {
            sends::with_outbox(|outbox| {
                Executor { device, plan, binding, runtime, outbox: Some(outbox), spans }.ops(&plan.ops, &[])
            })
        } else {
            Executor { device, plan, binding, runtime, outbox: None, spans }.ops(&plan.ops, &[])
        }
    });
    let ran = ran.and_then(|()| plan.checks.iter().try_for_each(|check| test(device, check, binding)));
    // Even after a failure, since the buffers may be freed next.
    if is_awaited { ran.and(device.finish()) } else { ran }
}

fn test(device: &mut dyn Device, check: &CheckOp, binding: &Binding) -> Result {
    let mut holds = [0];
    device.read(&check.holds.window(&binding.windows), &mut holds)?;
    if holds == [0] { Err(error!(Input, "{}", check.message)) } else { Ok(()) }
}

/// The copies that come first, since a program expects an updated output to start with its input's value.
pub fn updated_inputs(plan: &Plan, binding: &Binding, copied: &[usize]) -> impl Iterator<Item = [Window; 2]> {
    copied.iter().filter_map(|&output| {
        let (spec, input) = &plan.outputs[output];
        let slots = [input.filter(|_| spec.size() > 0)?, plan.input_count + output];
        Some(slots.map(|slot| binding.windows[slot].part(0, spec.size())))
    })
}

struct Executor<'a, 'b> {
    device: &'a mut dyn Device,
    plan: &'b Plan,
    binding: &'b Binding,
    runtime: &'b Runtime,
    /// Without one, a send is delivered before the next step.
    outbox: Option<&'a Outbox<'b>>,
    spans: Option<&'a mut Vec<Span>>,
}

impl<'b> Executor<'_, 'b> {
    fn ops(&mut self, ops: &'b [Op], counters: &[u32]) -> Result {
        ops.iter().try_for_each(|op| self.op(op, counters))
    }

    fn op(&mut self, op: &'b Op, counters: &[u32]) -> Result {
        match op {
            Op::Run(sequence) => self.sequence(&self.binding.sequences[*sequence], counters),
            Op::Repeat { count, body } => (0..*count).try_for_each(|iteration| {
                self.runtime.interrupt().before_iteration()?;
                self.ops(body, Counters::with(counters, iteration).as_slice())
            }),
            Op::While { condition, flag, body } => loop {
                self.runtime.interrupt().before_iteration()?;
                self.ops(condition, counters)?;
                let mut value = [0];
                self.device.read(&flag.window(&self.binding.windows), &mut value)?;
                if value == [0] {
                    break Ok(());
                }
                // The host waits for the flag straight after such a body, which is a batch of rounds.
                if let ([], [Op::Run(only)], []) = (&condition[..], &body[..], counters) {
                    self.binding.sequences[*only].set_awaited(true);
                }
                self.ops(body, counters)?;
            },
            Op::Switch { index, branches } => {
                let mut value = [0; 4];
                self.device.read(&index.window(&self.binding.windows), &mut value)?;
                // Read as unsigned, a negative index is past the end too.
                self.ops(&branches[(u32::from_le_bytes(value) as usize).min(branches.len() - 1)], counters)
            }
            Op::Send(send) => {
                let parcel = sends::pack(self.device, send, &self.binding.windows)?;
                match self.outbox {
                    Some(outbox) => outbox.post(parcel),
                    None => parcel.deliver(),
                }
            }
            Op::Check(check) => test(self.device, check, self.binding),
            Op::HostCall(call) => self.host_call(call).map_err(|failure| failure.within(&call.title)),
        }
    }

    fn sequence(&mut self, sequence: &Sequence, counters: &[u32]) -> Result {
        if let Some(spans) = &mut self.spans {
            let mut durations = self.device.time(sequence, counters)?.into_iter();
            return sequence.for_each_step(counters, |step, _| {
                spans.extend(durations.next().map(|duration| Span { step, duration }));
                Ok(())
            });
        }
        let Some(names) = &self.plan.synced_steps else { return self.device.run(sequence, counters) };
        sequence.for_each_step(counters, |step, command| {
            let ran = self.device.execute(command).and_then(|()| self.device.finish());
            ran.map_err(|failure| failure.within(&names[step]))
        })
    }

    fn host_call(&mut self, call: &HostCallOp) -> Result {
        let (start, slots) = (Instant::now(), &self.binding.windows);
        let read = |(spec, region): &Port| match region {
            Some(region) => download(self.device, &region.window(slots), spec),
            None => Tensor::from_bytes(spec.dtype, spec.shape.clone(), Vec::new()),
        };
        let inputs = call.inputs.iter().map(read).collect::<Result<Vec<_>>>()?;
        let function = || (call.function)(&call.config, &inputs).map_err(|why| error!(Host, "{why}"));
        let results = lend(self.runtime, self.device, || contain(ErrorKind::Host, function))?;
        if results.len() != call.outputs.len() {
            return Err(error!(Host, "it gave {} results, and the model takes {}", results.len(), call.outputs.len()));
        }
        for (result, (spec, region)) in results.iter().zip(&call.outputs) {
            result.check(spec).map_err(|why| error!(Host, "{why}"))?;
            region.iter().try_for_each(|region| self.device.write(&region.window(slots), result.bytes()))?;
        }
        if let Some(spans) = &mut self.spans {
            spans.push(Span { step: call.step, duration: start.elapsed() });
        }
        Ok(())
    }
}
