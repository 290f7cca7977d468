//! From a model to a bundle, or to the text of a stage.

use clap::ValueEnum;
use tensorc_backends::TargetOptions;
use tensorc_bundle::Bundle;
use tensorc_dialects::{self as dialects, Attr, Family, Module, Target};
use tensorc_importers::ImportOptions;
use tensorc_runtime::arrays::Arrays;

use crate::{Model, Options, Precision, Quantization, backend, entries, weights};

/// A compiled model.
#[derive(Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// What the runtime loads.
    pub bundle: Bundle,
    /// What the user should know, a sentence each.
    pub warnings: Vec<String>,
}

/// A point on the way to a bundle that can be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Stage {
    /// Whole-tensor operations.
    Tensor,
    /// Fused kernels of linalg operations.
    Linalg,
    /// Scheduled kernels and the host program.
    Device,
    /// The kernels in the target's language.
    Source,
}

pub(crate) fn import(model: &Model, options: &Options) -> dialects::Result<(Module, Arrays)> {
    let target = target(options)?;
    let arrays =
        Arrays::read(&options.weights).and_then(|files| files.with(model.weights())).map_err(weights::invalid)?;
    let at_hand = ImportOptions {
        input_shapes: weights::shapes(&arrays).chain(options.input_shapes.clone()).collect(),
        input_values: options.input_values.clone(),
        input_positions: options.input_positions.clone(),
        weight_names: arrays.iter().map(|array| array.spec().name.clone()).collect(),
        default_bound: options.default_bound,
        seed: options.seed,
        python_names: options.python_names,
        ..ImportOptions::default()
    };
    let module = entries::import(model, options, &at_hand)?;
    if target.family == Family::Fpga && module.functions().iter().any(|entry| entry.sizes().is_some()) {
        return Err(dialects::Error::unsupported("an FPGA takes no sizes that are known only at run time")
            .help("give each dimension one size, as in --dim length=128; no size may depend on data"));
    }
    tensorc_lowering::Options::verify(module)?;
    tensorc_lowering::upgrade(module)?;
    if !module.holds_tosa() {
        dialects::verify(module)?;
    }
    // The later stages have been shaped for a target already.
    if module.stage() > Some(dialects::Stage::Tensor) {
        if module.op().attr("device.target").is_none() {
            module.set_target(&target);
        }
        return check_lowered(module, &target, options).map(|()| (module, arrays));
    }
    let lowering = tensorc_lowering::Options {
        optimize: options.optimization > 0,
        precision: options.precision.element(),
        tf32: options.precision == Precision::Tf32,
        blas: options.blas,
        variants: options.variants as usize,
        trace: options.traceable,
        weights: weights::arguments(module, &arrays)?,
        quantize: options.quantize.map(Quantization::bits),
        exact: options.exact,
        undo: Vec::new(),
    };
    lowering.apply(module);
    weights::freeze(module, &arrays, options)?;
    module.op().remove_attr("graph.stage");
    if module.target().is_err() || module.target()?.name != target.name || options.describes_device() {
        module.set_target(&target);
    }
    module.target()?.check()?;
    Ok((module, arrays))
}

fn target(options: &Options) -> dialects::Result<Target> {
    let target = TargetOptions {
        features: options.features.clone(),
        triple: options.triple.clone(),
        cpu: options.cpu.clone(),
        gpu: options.gpu.clone(),
        fpga: options.fpga.design(),
    };
    let target = match &options.description {
        Some(json) => backend::describe(json, &target)?,
        None => tensorc_backends::target(&options.target, &target)?,
    };
    if options.blas && target.name != "cpu" {
        return Err(dialects::Error::invalid(format!("--blas is for the CPU, and the target is {}", target.name)));
    }
    Ok(target)
}

/// Refuses the options that come too late for a model that has been lowered.
fn check_lowered(module: Module, target: &Target, options: &Options) -> dialects::Result<()> {
    let (own, used) = (module.target()?, tensorc_lowering::Options::of(module));
    if own.name != target.name {
        let error = dialects::Error::invalid(format!("this model has been lowered for {}", own.name));
        return Err(error.help(format!("add --target={}", own.name)));
    }
    own.check()?;
    // Where a flag is not given the model's own choice stands, as it may have been made under other defaults.
    let Target { keeps_f64, fences_buffers, opens_tiles, .. } = own;
    let mut asked = Target { keeps_f64, fences_buffers, opens_tiles, ..target.clone() };
    if options.gpu.is_none() || own.gpu() == target.gpu() {
        asked.gpu.clone_from(&own.gpu);
    }
    if options.features.is_none() {
        asked.features.clone_from(&own.features);
        asked.limits.buffers = own.limits.buffers;
    }
    let changes = [
        ("the device", options.describes_device() && Attr::encode(&own) != Attr::encode(&asked)),
        ("--precision", options.precision.element().is_some_and(|element| used.precision != Some(element))),
        ("--precision", options.precision == Precision::Tf32 && !used.tf32),
        ("--quantize", options.quantize.is_some_and(|it| used.quantize != Some(it.bits()))),
        ("--exact", options.exact && !used.exact),
        ("--blas", options.blas && !used.blas),
        ("--variants", options.variants > 1 && options.variants as usize != used.variants),
    ];
    match changes.into_iter().find(|(_, changes)| *changes) {
        Some((what, _)) => {
            Err(dialects::Error::invalid(format!("this model has been lowered, so {what} cannot change"))
                .help("give the flag along with --emit, or compile the original model"))
        }
        None => Ok(()),
    }
}
