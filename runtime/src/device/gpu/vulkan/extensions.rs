//! Opens a device with the extensions that kernels use and wgpu does not enable.

use wgpu::hal::api::Vulkan;
use wgpu::hal::vulkan::CreateDeviceCallback;
use wgpu::{Adapter, Device, DeviceDescriptor, Queue};

use super::matrix_types::{BF16_EXTENSION, Bf16Features};
use crate::device::gpu::float_controls;

/// Gives nothing for another API, or for an adapter that has nothing to add.
pub fn open(adapter: &Adapter, wanted: &DeviceDescriptor) -> Option<Result<(Device, Queue), String>> {
    // SAFETY: nothing here destroys the adapter.
    let raw = unsafe { adapter.as_hal::<Vulkan>() }?;
    let (controls, mut bf16) = (float_controls::vulkan::extension(&raw), Bf16Features::wanted(&raw));
    (controls.is_some() || bf16.is_some()).then(|| {
        let DeviceDescriptor { required_features, required_limits, memory_hints, .. } = wanted;
        let bf16 = bf16.as_mut();
        let add: Box<CreateDeviceCallback> = Box::new(move |arguments| {
            arguments.extensions.extend(controls);
            if let Some(features) = bf16 {
                arguments.extensions.push(BF16_EXTENSION);
                *arguments.create_info = arguments.create_info.push_next(features);
            }
        });
        // SAFETY: the adapter has these features and limits, and the callback only adds others that it has.
        let opened = unsafe { raw.open_with_callback(*required_features, required_limits, memory_hints, Some(add)) };
        let opened = opened.map_err(|cause| cause.to_string())?;
        // SAFETY: the device comes from this adapter, with the descriptor's features.
        unsafe { adapter.create_device_from_hal(opened, wanted) }.map_err(|cause| cause.to_string())
    })
}
