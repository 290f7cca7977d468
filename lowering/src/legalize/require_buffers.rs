//! Makes each kernel that has more buffer slots than the baseline ask for the device feature that gives them.

use tensorc_dialects::device::Kernel;
use tensorc_dialects::{Feature, Limits, Module, Result};

use super::visit::each_kernel;

pub fn run(module: Module) -> Result<()> {
    each_kernel(module, |function, kernel, target| {
        let has_many =
            (Limits::GPU_BASELINE.buffers + 1..=target.limits.buffers).contains(&(kernel.bindings.len() as u32));
        if has_many && target.features.contains(&Feature::Buffers32) && !kernel.needs.contains(&Feature::Buffers32) {
            function
                .set_kernel(&Kernel { needs: [&kernel.needs[..], &[Feature::Buffers32]].concat(), ..kernel.clone() });
        }
        Ok(())
    })
}
