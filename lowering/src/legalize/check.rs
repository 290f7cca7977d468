//! Checks that each kernel holds only what `docs/internals/dialects.md` allows, and fits its target's limits.
//!
//! A tensor that indices cannot reach is the model's doing, and the lack of i32 or f32 is the target's, so both are refused.
//! Anything else is a bug in an earlier pass.

use tensorc_dialects::device::Kernel;
use tensorc_dialects::{Arith, Element, Error, Family, Feature, Function, Module, Op, Result, Target, Value};

use super::halves::{Support, f16_support};
use super::retype;
use super::visit::each_kernel;
use crate::maths;

pub fn run(module: Module) -> Result<()> {
    each_kernel(module, |function, kernel, target| {
        let bug = |what: String| Error::bug(format!("the kernel @{} {what}", function.name()));
        for value in retype::values(function) {
            let location = value.producer().unwrap_or(function.op()).location();
            if is_out_of_reach(value, target) {
                return Err(out_of_reach(target.limits.index_bits).at(location));
            } else if let Some(element @ (Element::I32 | Element::F32)) = value.ty().try_element()
                && !target.elements.contains(&element)
            {
                let error = Error::unsupported(format!("this needs {element}, which the target's `elements` lack"));
                return Err(error.help("add it, since i32 and f32 cannot be emulated").at(location));
            } else if !allows_type(value, kernel, target) {
                return Err(bug(format!("holds {}, which its target lacks", value.ty())).at(location));
            }
        }
        if let Some(op) = function.op().walk().into_iter().find(|&op| !allows(op, kernel, target)) {
            return Err(bug(format!("holds `{}`, which its target lacks", op.name())).at(op.location()));
        }
        excess(function, kernel, target).map_or(Ok(()), |what| Err(bug(what).at(function.op().location())))
    })
}

/// The error for a tensor that is too large for indices of this width.
pub fn out_of_reach(bits: u32) -> Error {
    Error::unsupported(format!("a tensor has more elements than {bits}-bit indices can reach"))
        .help("use a smaller batch, or --target=cpu")
}

/// A size for a message: whole MiB, or bytes if it is under one.
pub fn readable_size(bytes: u64) -> String {
    if bytes >> 20 > 0 { format!("{} MiB", bytes >> 20) } else { format!("{bytes} bytes") }
}

fn has_matrix_units(kernel: &Kernel) -> bool {
    kernel.needs.iter().any(|feature| feature.matrix_unit().is_some())
}

fn is_out_of_reach(value: Value, target: &Target) -> bool {
    let largest = i64::MAX >> (64 - target.limits.index_bits);
    match value.ty().try_element() {
        _ if value.ty().is_memref() => value.count() > largest,
        Some(Element::Index) => {
            value.as_number().is_some_and(|number| !(!largest..=largest).contains(&number.signed()))
        }
        _ => false,
    }
}

fn allows_type(value: Value, kernel: &Kernel, target: &Target) -> bool {
    let ty = value.ty();
    let has_element = match ty.try_element() {
        None => has_matrix_units(kernel),
        Some(Element::Bool) => !ty.is_memref(),
        Some(Element::Index) => true,
        Some(Element::F16) => f16_support(target, kernel.cpu) != Support::Nothing,
        Some(element) => target.elements.contains(&element),
    };
    let has_lanes = || match target.family {
        Family::Cpu => (ty.count() as u64).is_power_of_two(),
        Family::Gpu => matches!(ty.count(), 2 | 4),
        Family::Fpga => false,
    };
    has_element && (!ty.is_vector() || has_lanes())
}

fn allows(op: Op, kernel: &Kernel, target: &Target) -> bool {
    let needs = |feature| kernel.needs.contains(&feature);
    match op.name() {
        "func.func" | "func.return" | "arith.constant" | "device.shared" | "memref.load" | "memref.store" => true,
        "scf.for" | "scf.if" | "scf.while" | "scf.yield" | "scf.condition" => true,
        "vector.load" | "vector.store" | "vector.broadcast" | "vector.extract" | "vector.from_elements" => true,
        "vector.maskedload" | "vector.maskedstore" | "vector.shuffle" | "memref.prefetch" | "device.dot" => {
            target.family == Family::Cpu
        }
        "gpu.block_id" => target.family != Family::Fpga,
        "gpu.thread_id" | "gpu.barrier" | "memref.atomic_rmw" => target.family == Family::Gpu,
        "gpu.subgroup_reduce" | "gpu.shuffle" | "gpu.subgroup_size" | "gpu.lane_id" => needs(Feature::Subgroups),
        "vector.bitcast" => has_matrix_units(kernel),
        "gpu.subgroup_id" => needs(Feature::Subgroups) || has_matrix_units(kernel),
        "device.subgroup_barrier" | "device.native_exp2" | "device.native_max" => has_matrix_units(kernel),
        name if name.starts_with("device.matrix_") => has_matrix_units(kernel),
        name if name.starts_with("device.") => target.family == Family::Fpga,
        _ => Arith::of(op).is_some_and(|arith| !maths::supplies(arith)),
    }
}

/// The first limit that a kernel is over.
fn excess(function: Function, kernel: &Kernel, target: &Target) -> Option<String> {
    let limits = target.limits;
    let shared = function.op().walk().into_iter().filter(|op| op.name() == "device.shared");
    let sizes = kernel.bindings.iter().map(|binding| binding.size);
    let uses = [
        ("buffers", kernel.bindings.len() as u64, limits.buffers.into()),
        ("bytes in a binding", sizes.max().unwrap_or(0), limits.binding_bytes),
        ("threads", kernel.threads.into(), limits.threads.into()),
        ("bytes of workgroup memory", shared.map(|op| op.result().ty().bytes()).sum(), limits.shared_bytes),
        ("groups on an axis", kernel.groups.into_iter().max().unwrap_or(0).into(), limits.groups.into()),
    ];
    // On a CPU or an FPGA the limits only guide the schedules.
    let (what, used, limit) =
        uses.into_iter().find(|&(_, used, limit)| target.family == Family::Gpu && used > limit)?;
    Some(format!("has {used} {what}, and its target allows {limit}"))
}
