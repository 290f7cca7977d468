//! Puts a bundle on a device: kernels, weights, `prepare`, arenas.

use std::sync::{Arc, Mutex};

use tensorc_bundle::{Bytes, Place, Program, Step, Weight, mapping};

use super::executor::{self, Mode};
use super::planner::Setting;
use super::{Kernels, Loaded, Memory, Sizing};
use crate::device::{Device, Window};
use crate::error::error;
use crate::memory::{Claim, Scratch};
use crate::process::Owned;
use crate::runtime::{allocate, write};
use crate::{Bundle, LoadOptions, Model, Result, Runtime, lock};

/// The weights that are on their way at once: little beside a model that needs batches, and much beside a wait for the device.
const BATCH_BYTES: usize = 16 << 20;

impl Runtime {
    /// Loads a bundle and runs its `prepare`. Afterwards the device holds only what the entries read, and nothing
    /// refers to the bundle, unless it is to [stay mapped](LoadOptions::keep_mapped). The model is the bundle's first entry.
    pub fn load(&self, mut bundle: Bundle, options: &LoadOptions) -> Result<Model> {
        let (ours, theirs) = (&self.info().target, &bundle.manifest.target);
        if ours != theirs {
            return Err(error!(Unavailable, "the bundle is for {theirs}, and this device runs {ours}"));
        }
        let mut options = options.clone();
        supply_weights(&mut bundle, &mut options)?;
        bundle.validate()?;
        bundle
            .weights
            .values()
            .try_for_each(|data| mapping::check_unchanged(data))
            .map_err(|why| error!(Input, "{why}"))?;
        if let Some(tuning) = &options.tuning {
            bundle = tuning.choose_programs(bundle, self.info())?;
        }
        let sizings = Sizing::of(&bundle)?;
        let programs: Vec<&Program> = bundle.manifest.entries.iter().map(|entry| &entry.program).collect();
        check_host_functions(&programs, &options)?;

        let mut device = self.lock_between_calls()?;
        let device = &mut **device;
        let kernels = Kernels::load(device, &bundle, programs.iter().copied(), &options)?;
        let memory = self.with_room(|_| self.fill_memory(device, &bundle, &programs, &options))?;

        let entries = bundle.manifest.entries;
        let ready = entries.iter().map(|_| Default::default()).collect();
        let loaded = Loaded { entries, sizings, ready, kernels, memory, options, runtime: self.clone() };
        Ok(Model { loaded: Owned::new(loaded, self.owner()), entry: 0 })
    }

    fn fill_memory(
        &self,
        device: &mut dyn Device,
        bundle: &Bundle,
        programs: &[&Program],
        options: &LoadOptions,
    ) -> Result<Memory> {
        let prepared = allocate(device, bundle.manifest.prepared.iter().copied())?;
        let mut weights = vec![None; bundle.manifest.weights.len()];
        let may_share = if options.keeps_mapped { mapping::may_stay } else { |_: &[u8]| false };
        let mapped = upload_weights(device, bundle, programs, &mut weights, may_share)?.cloned();
        if prepares_on_host(bundle) {
            prepare_on_host(self, device, bundle, &prepared, options)?;
        } else {
            prepare(self, device, bundle, &weights, &prepared, options)?;
        }
        let scratch = claim(self.scratch().clone(), programs);
        // Here, so that a model that is too large fails to load, and not to run.
        lock(&scratch).arenas(|size| Ok(allocate(device, [size])?.remove(0)))?;
        Ok(Memory { weights, mapped, prepared, scratch })
    }
}

/// Arenas that are large enough for any of `programs`.
fn claim(scratch: Arc<Scratch>, programs: &[&Program]) -> Arc<Mutex<Claim>> {
    let count = programs.iter().map(|program| program.arenas.len()).max().unwrap_or(0);
    let largest = |index| programs.iter().filter_map(|program| program.arenas.get(index).copied()).max().unwrap_or(0);
    Arc::new(Mutex::new(Claim::new(scratch, (0..count).map(largest).collect())))
}

/// Refuses data, of that many bytes, for a weight that was quantised.
pub(crate) fn check_replaceable(weight: &Weight, bytes: u64) -> Result {
    let name = &weight.spec.name;
    if bytes > 0 && weight.is_quantised() {
        return Err(error!(Input, "--quantize has made {name} part of the program; to change it, compile again"));
    }
    Ok(())
}

fn supply_weights(bundle: &mut Bundle, options: &mut LoadOptions) -> Result {
    for (name, tensor) in std::mem::take(&mut options.weights) {
        let weight = bundle.manifest.weights.iter().find(|weight| weight.spec.name == name);
        let weight = weight.ok_or_else(|| error!(Input, "the model has no weight named {name:?}"))?;
        check_replaceable(weight, tensor.bytes().len() as u64)?;
        let tensor = tensor.widen(&weight.spec)?;
        bundle.weights.insert(name, tensor.bytes().clone());
    }
    match bundle
        .manifest
        .weights
        .iter()
        .find(|weight| weight.external && !bundle.weights.contains_key(&weight.spec.name))
    {
        Some(weight) => Err(error!(
            Input,
            "the bundle leaves out the weight {}; supply it with --weights, or in a program with the options for loading",
            weight.spec.name
        )),
        None => Ok(()),
    }
}

/// Fails at load, where binding a call would fail later.
fn check_host_functions(programs: &[&Program], options: &LoadOptions) -> Result {
    programs.iter().copied().flat_map(Program::walk).try_for_each(|step| match step {
        #[cfg(feature = "blas")]
        Step::HostCall { name, .. } if name == crate::device::Sgemm::NAME => crate::device::Sgemm::check(),
        Step::HostCall { name, source, .. } => super::planner::host_function(options, name, source).map(drop),
        _ => Ok(()),
    })
}

/// The weights that a step reads, by position.
fn weights_of(step: &Step) -> impl Iterator<Item = usize> {
    let slices = step.slices().into_iter().filter(|slice| slice.size > 0);
    slices.filter_map(|slice| if let Place::Weight(index) = slice.place { Some(index as usize) } else { None })
}

fn data(bundle: &Bundle, weight: usize) -> &Bytes {
    &bundle.weights[&bundle.manifest.weights[weight].spec.name]
}

/// Gives the device the weights that `programs` read and that are not there yet. A CPU reads in place those that
/// `may_share` lets it, and the first of them is returned.
fn upload_weights<'a>(
    device: &mut dyn Device,
    bundle: &'a Bundle,
    programs: &[&Program],
    weights: &mut [Option<Window>],
    may_share: fn(&[u8]) -> bool,
) -> Result<Option<&'a Bytes>> {
    let mut is_read = vec![false; weights.len()];
    programs.iter().copied().flat_map(Program::walk).flat_map(weights_of).for_each(|index| is_read[index] = true);
    let (mut missing, mut shared) = (Vec::new(), None);
    for (index, window) in weights.iter_mut().enumerate().filter(|(index, window)| is_read[*index] && window.is_none())
    {
        *window = Window::sharing(device, data(bundle, index)).filter(|_| may_share(data(bundle, index)));
        match window {
            Some(_) => shared = shared.or(Some(data(bundle, index))),
            None => missing.push(index),
        }
    }
    if missing.is_empty() {
        return Ok(shared);
    }
    let (windows, mut staged) = (allocate(device, missing.iter().map(|&index| data(bundle, index).len() as u64))?, 0);
    let written = missing.iter().zip(&windows).try_for_each(|(&index, window)| {
        write(device, window, data(bundle, index))?;
        mapping::release(data(bundle, index));
        // A GPU keeps a copy of what it is given until that has arrived.
        staged += window.size as usize;
        if staged < BATCH_BYTES {
            return Ok(());
        }
        staged = 0;
        device.finish()
    });
    written.and(device.finish())?;
    missing.into_iter().zip(windows).for_each(|(index, window)| weights[index] = Some(window));
    Ok(shared)
}

/// Runs `prepare`, a few steps at a time, so that the weights that only it reads are never all in memory beside what it
/// makes of them. Its kernels and its arenas are freed on return.
fn prepare(
    runtime: &Runtime,
    device: &mut dyn Device,
    bundle: &Bundle,
    weights: &[Option<Window>],
    prepared: &[Window],
    options: &LoadOptions,
) -> Result {
    let whole = &bundle.manifest.prepare;
    if whole.steps.is_empty() {
        return Ok(());
    }
    let kernels = Kernels::load(device, bundle, [whole], options)?;
    let scratch = claim(Arc::default(), &[whole]);
    runtime.interrupt().begin(None, runtime.interrupt().ask(None))?;
    let mut bytes = 0;
    let ends_batch = |step: &Step| {
        bytes = bytes % BATCH_BYTES + weights_of(step).map(|index| data(bundle, index).len()).sum::<usize>();
        bytes >= BATCH_BYTES
    };
    for steps in whole.steps.split_inclusive(ends_batch) {
        let program = &Program { arenas: whole.arenas.clone(), steps: steps.to_vec() };
        let mut memory =
            Memory { weights: weights.to_vec(), mapped: None, prepared: prepared.to_vec(), scratch: scratch.clone() };
        upload_weights(device, bundle, &[program], &mut memory.weights, |_| true)?;
        let setting = Setting { kernels: &kernels, memory: &memory, options, is_concurrent: device.info().concurrent };
        let plan = setting.plan(program, 0, &[])?;
        let (_, binding) = plan.bind(runtime, device, &[])?;
        let ran = executor::run(runtime, device, &plan, &binding, &[], Mode::Awaited);
        ran.map_err(|failure| failure.within("preparing the weights"))?;
        program.walk().flat_map(weights_of).for_each(|index| mapping::release(data(bundle, index)));
    }
    Ok(())
}

/// An FPGA has no room for kernels that run once, so its bundle has them as CPU code under `host/`.
fn prepares_on_host(bundle: &Bundle) -> bool {
    let kernels = bundle.manifest.prepare.kernels().into_iter().map(|index| &bundle.manifest.kernels[index as usize]);
    kernels
        .flat_map(|kernel| &kernel.variants)
        .any(|it| it.binary.as_ref().is_some_and(|path| path.starts_with("host/")))
}

#[cfg(feature = "cpu")]
fn prepare_on_host(
    runtime: &Runtime,
    device: &mut dyn Device,
    bundle: &Bundle,
    prepared: &[Window],
    options: &LoadOptions,
) -> Result {
    let cpu = &mut crate::device::Cpu::new(None);
    let (weights, on_host) =
        (vec![None; bundle.manifest.weights.len()], allocate(cpu, bundle.manifest.prepared.clone())?);
    prepare(runtime, cpu, bundle, &weights, &on_host, &LoadOptions { features: None, ..options.clone() })?;
    let copied = on_host.iter().zip(prepared).try_for_each(|(from, to)| {
        let mut data = crate::tensor::zeroed(from.size)?;
        cpu.read(from, &mut data)?;
        write(device, to, &data)
    });
    copied.and(device.finish())
}

#[cfg(not(feature = "cpu"))]
fn prepare_on_host(_: &Runtime, _: &mut dyn Device, _: &Bundle, _: &[Window], _: &LoadOptions) -> Result {
    Err(error!(Unavailable, "the bundle prepares its weights on the CPU, which needs the runtime's `cpu` feature"))
}
