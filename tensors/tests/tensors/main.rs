//! All of the crate's tests, in one binary, since each binary links LLVM.

mod compatibility;
mod derivatives;
mod errors;
mod files;
mod laziness;
mod random;
mod references;
#[path = "../../../examples/tensors/transformer.rs"]
mod transformer;

use tensorc_tensors::{DType, Device, Tensor};

/// Runs a test on a new CPU device, whose count of compilations is its own.
fn on_cpu<T>(test: impl FnOnce(&Device) -> T) -> T {
    let device = Device::open("cpu").unwrap();
    device.scope(|| test(&device))
}

/// Runs a test on the CPU, and on Vulkan if there is such a device. In CI there must be.
fn on_each_device(test: impl Fn(&Device)) {
    on_cpu(&test);
    match Device::open("vulkan") {
        Ok(device) => device.scope(|| test(&device)),
        Err(why) if std::env::var("CI").as_deref() == Ok("true") => panic!("{why}"),
        Err(why) => eprintln!("skipped on vulkan: {why}"),
    }
}

/// A tensor's elements, whatever their type.
fn numbers(x: &Tensor) -> Vec<f64> {
    x.to_host().unwrap().numbers().collect()
}

/// Each element must be within this share of its own size plus the tensor's mean size.
#[track_caller]
fn assert_close(name: &str, found: &Tensor, expected: &Tensor, share: f64) {
    assert_eq!((found.dtype(), found.shape()), (expected.dtype(), expected.shape()), "{name}");
    let share = if matches!(found.dtype(), DType::F32 | DType::F64) { share } else { 0.0 };
    let (found, expected) = (numbers(found), numbers(expected));
    let mean = expected.iter().map(|it| it.abs()).sum::<f64>() / expected.len() as f64;
    for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
        let is_close = (found - expected).abs() <= share * (expected.abs() + mean);
        assert!(is_close, "{name}: element {at} is {found}, not {expected}");
    }
}
