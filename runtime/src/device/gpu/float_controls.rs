//! Vulkan's float controls, which wgpu neither queries nor enables.
//!
//! Every kernel asks that NaN, infinity and the sign of zero be kept, in each width of float that it holds. A device
//! need not offer that, and before Vulkan 1.2 it is an extension.

use wgpu::{Adapter, Features};

use crate::Result;
use crate::error::error;

/// The widths of float in which a device can keep NaN, infinity and the sign of zero.
#[derive(Clone, Copy, Default)]
pub struct Preserved {
    f16: bool,
    f32: bool,
    f64: bool,
}

impl Preserved {
    /// Metal and Direct3D 12 have nothing to ask: there it is up to the shader.
    const ALL: Self = Self { f16: true, f32: true, f64: true };

    pub fn of(adapter: &Adapter) -> Self {
        vulkan::query(adapter).unwrap_or(Self::ALL)
    }

    /// Whether the baseline's kernels can run.
    pub fn suffices(self) -> bool {
        self.f32
    }

    /// Those of a device's features that kernels may use. Without f16 they fall back to an emulation, which is exact.
    pub fn usable(self, mut features: Features) -> Result<Features> {
        if !self.suffices() {
            return Err(error!(
                Unavailable,
                "this Vulkan driver does not promise to keep NaN and infinity (shaderSignedZeroInfNanPreserveFloat32); \
                 update it, or use the cpu target"
            ));
        }
        if !self.f16 {
            features.remove(Features::SHADER_F16 | Features::EXPERIMENTAL_COOPERATIVE_MATRIX);
        }
        if !self.f64 {
            features.remove(Features::SHADER_F64);
        }
        Ok(features)
    }
}

/// Those of an open device's features that kernels may use, or why no kernel can run on it.
pub fn usable_features(adapter: &Adapter, device: &wgpu::Device) -> Result<Features> {
    let features = Preserved::of(adapter).usable(device.features())?;
    if vulkan::lacks_extension(adapter, device) == Some(true) {
        return Err(error!(
            Unavailable,
            "a Vulkan 1.1 device must be opened with VK_KHR_shader_float_controls; \
             use `Gpu::open`, or add it with wgpu-hal's `open_with_callback`"
        ));
    }
    Ok(features)
}

/// Each of these gives nothing for another API.
#[cfg(all(feature = "vulkan", any(windows, target_os = "linux", target_os = "android")))]
#[allow(unsafe_code)]
pub mod vulkan {
    use ash::khr::shader_float_controls::NAME as EXTENSION;
    use ash::vk;
    use wgpu::hal::api::Vulkan;
    use wgpu::{Adapter, Device};

    use super::Preserved;

    fn raw(adapter: &Adapter) -> Option<impl std::ops::Deref<Target = wgpu::hal::vulkan::Adapter>> {
        // SAFETY: nothing here destroys the adapter.
        unsafe { adapter.as_hal::<Vulkan>() }
    }

    fn needs_extension(raw: &wgpu::hal::vulkan::Adapter) -> bool {
        raw.physical_device_capabilities().properties().api_version < vk::API_VERSION_1_2
    }

    pub fn query(adapter: &Adapter) -> Option<Preserved> {
        let raw = raw(adapter)?;
        let (instance, capabilities) = (raw.shared_instance(), raw.physical_device_capabilities());
        let version = instance.instance_api_version().min(capabilities.properties().api_version);
        if version < vk::API_VERSION_1_1 || (needs_extension(&raw) && !capabilities.supports_extension(EXTENSION)) {
            return Some(Preserved::default());
        }
        let mut controls = vk::PhysicalDeviceFloatControlsProperties::default();
        let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut controls);
        // SAFETY: the handles are alive, Vulkan 1.1 has the call, and the device knows the structure.
        unsafe { instance.raw_instance().get_physical_device_properties2(raw.raw_physical_device(), &mut properties) };
        Some(Preserved {
            f16: controls.shader_signed_zero_inf_nan_preserve_float16 == vk::TRUE,
            f32: controls.shader_signed_zero_inf_nan_preserve_float32 == vk::TRUE,
            f64: controls.shader_signed_zero_inf_nan_preserve_float64 == vk::TRUE,
        })
    }

    /// The extension to open a device with, if it needs one and has it.
    pub fn extension(raw: &wgpu::hal::vulkan::Adapter) -> Option<&'static std::ffi::CStr> {
        (needs_extension(raw) && raw.physical_device_capabilities().supports_extension(EXTENSION)).then_some(EXTENSION)
    }

    pub fn lacks_extension(adapter: &Adapter, device: &Device) -> Option<bool> {
        // SAFETY: nothing here destroys the device.
        let device = unsafe { device.as_hal::<Vulkan>() }?;
        Some(needs_extension(&*raw(adapter)?) && !device.enabled_device_extensions().contains(&EXTENSION))
    }
}

#[cfg(not(all(feature = "vulkan", any(windows, target_os = "linux", target_os = "android"))))]
mod vulkan {
    use wgpu::{Adapter, Device};

    pub fn query(_: &Adapter) -> Option<super::Preserved> {
        None
    }

    pub fn lacks_extension(_: &Adapter, _: &Device) -> Option<bool> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_float_that_loses_special_values_is_not_used() {
        let halves = Features::SHADER_F16 | Features::EXPERIMENTAL_COOPERATIVE_MATRIX;
        let all = halves | Features::SHADER_F64 | Features::SUBGROUP;
        assert_eq!(Preserved::ALL.usable(all).unwrap(), all);
        assert_eq!(Preserved { f16: false, ..Preserved::ALL }.usable(all).unwrap(), all - halves);
        assert_eq!(Preserved { f64: false, ..Preserved::ALL }.usable(all).unwrap(), all - Features::SHADER_F64);
        let refusal = Preserved { f32: false, ..Preserved::ALL }.usable(all).unwrap_err();
        assert!(refusal.to_string().contains("NaN and infinity"));
    }
}
