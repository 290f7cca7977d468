//! The passes in order, with the reason for each place that matters. `legalize` lists its own.

use tensorc_dialects::device::Device;
use tensorc_dialects::{Error, Module, Result, Stage};

use crate::{Instruments, device, legalize, linalg, tensor};

type Pass = (&'static str, fn(Module) -> Result<()>);

const TENSOR: &[Pass] = &[
    ("inline", tensor::inline::run),
    // Before any pass counts a tensor's users, or looks into a loop.
    ("trim-fences", tensor::trim_fences::run),
    ("bind-weights", tensor::bind_weights::run),
    // Before anything is decomposed, so that a trace names the model's own operations.
    ("trace", tensor::trace::run),
    ("simplify-loops", tensor::simplify_loops::run),
];

/// Some of these shape operands for a schedule that is yet to be chosen. They are given its cost model, so that
/// `linalg` need not know of `device`.
const LINALG: &[Pass] = &[
    // While each product and pool is one operation, and its scales are as the model has them.
    ("keep-integers", tensor::keep_integers::run),
    // While scatters are as the model has them.
    ("update-in-place", tensor::update_in_place::run),
    // What a loop adds up has just become a scatter into its sum, and stays one.
    ("select-one-hots", tensor::select_one_hots::run),
    ("decompose-attention", tensor::decompose_attention::run),
    ("from-upstream", linalg::from_upstream::run),
    // After the constants of a linalg model are folded, which removes most of its f64.
    ("narrow-f64", legalize::narrow_f64::run),
    // Whether a panel has a kernel depends on its element. A reference may hold what the next pass takes.
    ("decompose-panels", |module| tensor::decompose_panels::run(module, device::algorithms::factor::has_kernel)),
    // It leaves less in a loop, which may then be tiled.
    ("batch-projections", tensor::batch_projections::run),
    // What that has taken out of a recurrent network no longer counts.
    ("unroll-layers", tensor::unroll_layers::run),
    ("sink-gathers", tensor::sink_gathers::run),
    ("mask-from-relu", tensor::mask_from_relu::run),
    // While an operation still says which of its axes it mixes.
    ("tile-loops", tensor::tile_loops::run),
    // Once the elements are settled. What it leaves gets its plain decomposition.
    ("choose-algorithms", device::algorithms::run),
    // This makes sorts, so it comes before their decomposition.
    ("sort-scatter", tensor::sort_scatter::run),
    ("decompose-sort", tensor::decompose_sort::run),
    ("decompose-scan", tensor::decompose_scan::run),
    ("decompose-fourier", tensor::decompose_fourier::run),
    ("from-graph", linalg::from_graph::run),
    ("read-parts", linalg::read_parts::run),
    // Before any pass looks through views.
    ("break-view-chains", linalg::break_view_chains::run),
    ("merge-constants", linalg::merge_constants::run),
    // While each weight is still a constant, and one for all entries.
    ("quantize-weights", linalg::quantize_weights::run),
    // This does its arithmetic on broadcast weights, which the next pass shrinks.
    ("fold-scales", linalg::fold_scales::run),
    ("shrink-broadcasts", linalg::shrink_broadcasts::run),
    // It sets the layout of the points that it reads, which the next pass follows.
    ("unroll-coordinates", linalg::unroll_coordinates::run),
    // Winograd, splitting and packing go by the order of the loops, which this settles.
    ("choose-layouts", linalg::choose_layouts::run),
    ("winograd", linalg::winograd::run),
    // While its products are as the model has them: not narrowed, split or packed.
    ("fuse-attention", linalg::attention::run),
    ("narrow-operands", linalg::narrow_operands::run),
    // After all that may change a weight, and before the passes that go by its layout.
    ("pack-levels", |module| linalg::pack_levels::run(module, device::cpu::panel_width)),
    // While each product is still whole and unpacked.
    ("call-blas", linalg::call_blas::run),
    ("split-reductions", |module| linalg::split_reductions::run(module, device::gpu::split_k_parts)),
    // Its sums must keep the loops of their products, so they are not to be split.
    ("defer-norms", linalg::defer_norms::run),
    // Panels are made of its words.
    ("group-steps", linalg::group_steps::run),
    ("pack-operands", |module| linalg::pack_operands::run(module, device::cpu::panel_width)),
    // Each part of a split sum has factors of its own. No later pass writes a contraction anew.
    ("prescale-weights", |module| linalg::prescale_weights::run(module, device::gpu::is_scaled)),
    // After all passes that make work on weights.
    ("hoist-weights", linalg::hoist_weights::run),
    // Likewise, and what is the same in every call has left the loops already.
    ("hoist-invariants", linalg::hoist_invariants::run),
    ("fuse", linalg::fuse::run),
    // Inside a kernel, a reshape and its inverse cancel, so limits pass through them.
    ("limit-loops", linalg::limit_loops::run),
    // A tie is part of what a kernel is, so it comes before merging.
    ("tie-operands", linalg::tie_operands::run),
    // It leaves tied results alone, and needs each kernel to have one call.
    ("concatenate-in-place", linalg::concatenate_in_place::run),
    ("merge-kernels", linalg::merge_kernels::run),
];

const DEVICE: &[Pass] = &[
    // The host program reads the kernels' tensor signatures, which scheduling replaces.
    ("host-program", device::host::run),
    // It schedules a loop's kernels anew, and takes over the scratch that only they use.
    ("loop-kernels", device::loops::merge::run),
    ("memory-plan", device::memory_plan::run),
    // It schedules the entries' kernels together, as they share one chip, and leaves only those of `prepare`.
    ("design-fpga", device::fpga::run),
    ("schedule", device::schedule::run),
    // It changes every variant of a kernel.
    ("count-on-host", device::loops::counters::run),
    // It guards every variant of a kernel, and plans the memory again.
    ("predicate-loops", device::loops::predicate::run),
    // Before legalising, which then has fewer kernels to go through.
    ("merge-similar-kernels", device::merge_similar_kernels::run),
];

/// What the user should know about how a module was lowered.
pub fn warnings(module: Module) -> Vec<String> {
    let narrowed = legalize::narrow_f64::warning(module);
    let host_function = |op| match Device::of(op)? {
        Device::HostCall { name, .. } if name != linalg::call_blas::SGEMM => {
            Some(format!("`{name}` runs on the host, as a function that the application must register"))
        }
        _ => None,
    };
    let calls =
        module.public_functions().into_iter().flat_map(|function| function.op().walk()).filter_map(host_function);
    let imported = module.functions().into_iter().flat_map(|function| function.warnings());
    narrowed.into_iter().chain(imported.chain(calls).collect::<std::collections::BTreeSet<_>>()).collect()
}

fn passes(stage: Stage) -> Vec<Pass> {
    match stage {
        Stage::Tensor => TENSOR.to_vec(),
        Stage::Linalg => LINALG.to_vec(),
        Stage::Device => {
            let check: Pass = ("check-intervals", device::fpga::check_intervals);
            // An FPGA's estimates know a maximum as one operator, so they come before it is expanded.
            [DEVICE, legalize::PASSES, &[check], legalize::SHADER_PASSES].concat()
        }
    }
}

const STAGES: [Stage; 3] = [Stage::Tensor, Stage::Linalg, Stage::Device];

/// The name of every pass, in order.
pub fn pass_names() -> Vec<&'static str> {
    STAGES.into_iter().flat_map(passes).map(|(name, _)| name).collect()
}

/// Runs one pass, and checks what it made.
pub fn run_pass(module: Module, name: &str, instruments: &Instruments) -> Result<()> {
    let pass = STAGES.into_iter().flat_map(passes).find(|(own, _)| *own == name);
    let (name, pass) = pass.ok_or_else(|| Error::invalid(format!("there is no pass `{name}`")))?;
    instruments.run(name, module, pass)?;
    instruments.verify(name, module)
}

/// Takes a module from the stage that it has reached to the end of `goal`. It must have a target.
pub fn lower(module: Module, goal: Stage, instruments: &Instruments) -> Result<()> {
    if (module.stage(), goal) == (Some(Stage::Device), Stage::Device) {
        return legalize::SHADER_PASSES.iter().try_for_each(|&(name, pass)| instruments.run(name, module, pass));
    }
    for stage in STAGES.into_iter().filter(|&stage| module.stage() < Some(stage) && stage <= goal) {
        passes(stage).into_iter().try_for_each(|(name, pass)| instruments.run(name, module, pass))?;
        module.set_stage(stage);
        // TOSA is upstream's to check until it has been lowered.
        if stage != Stage::Tensor {
            instruments.verify(&format!("{stage:?}").to_lowercase(), module)?;
        }
    }
    Ok(())
}
