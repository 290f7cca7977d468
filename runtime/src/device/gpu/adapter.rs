//! Finds an adapter, and says what it has in the compiler's terms.

use std::collections::BTreeSet;

use wgpu::{Adapter, Backend, Backends, CooperativeScalarType, DeviceType, Features};

use super::float_controls::{self, Preserved};
use crate::Result;
use crate::device::DeviceInfo;
use crate::error::error;

const TARGETS: [(&str, Backend); 3] = [("vulkan", Backend::Vulkan), ("metal", Backend::Metal), ("dx12", Backend::Dx12)];

const REQUIRED: Features = Features::PASSTHROUGH_SHADERS.union(Features::IMMEDIATES);

const NAMED: [(&str, Features); 4] = [
    ("subgroups", Features::SUBGROUP),
    // A kernel reads the bits of an f16 as an i16.
    ("f16", Features::SHADER_F16.union(Features::SHADER_I16)),
    ("i64", Features::SHADER_INT64),
    ("f64", Features::SHADER_F64),
];

/// It must also help a program that loads a bundle, and so has no flags.
const EMULATE: &str = "here, use the command `tensorc run --emulate`, or load a bundle that `tensorc --emulate` wrote";

fn backend(target: &str) -> Option<Backends> {
    let backend = TARGETS.iter().find(|(name, _)| *name == target).map(|(_, backend)| Backends::from(*backend));
    backend.filter(|&backend| wgpu::Instance::enabled_backend_features().contains(backend))
}

fn instance_descriptor(backends: Backends) -> wgpu::InstanceDescriptor {
    let mut descriptor = wgpu::InstanceDescriptor {
        backends,
        // Validation is slow, so only WGPU_VALIDATION=1 turns it on, in debug builds too.
        flags: wgpu::InstanceFlags::empty().with_env(),
        ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
    };
    // Without dxcompiler.dll, wgpu would hide f16, i64 and subgroups, which DXIL can use all the same. 6.2 has them
    // all. It is also the profile that HLSL text is compiled with, and a later one would fail with an older DXC.
    // SAFETY: it concerns shaders that wgpu writes and compiles itself, and these flags ask for none.
    #[allow(unsafe_code)]
    let shader_model = unsafe { wgpu::ForceShaderModelToken::with_shader_model(wgpu::DxcShaderModel::V6_2) };
    descriptor.backend_options.dx12.force_shader_model = shader_model;
    descriptor
}

/// The usable adapters, best first.
pub fn list(target: &str) -> Vec<Adapter> {
    let Some(backends) = backend(target) else { return Vec::new() };
    let instance = wgpu::Instance::new(instance_descriptor(backends));
    let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
    adapters.retain(|adapter| adapter.features().contains(REQUIRED));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    });
    // These stay in the list, so that opening one says what it lacks.
    adapters.sort_by_key(|adapter| !Preserved::of(adapter).suffices());
    adapters
}

pub fn choose(target: &str, wanted: Option<&str>) -> Result<Adapter> {
    let adapters = list(target);
    let names: Vec<String> = adapters.iter().map(|adapter| adapter.get_info().name).collect();
    let wanted = wanted.unwrap_or_default();
    // A machine's GPUs often have one name.
    let numbered = wanted.strip_prefix('#').and_then(|number| number.parse().ok());
    let named = || names.iter().position(|name| name.to_lowercase().contains(&wanted.to_lowercase()));
    if let Some(found) = numbered.or_else(named).and_then(|position| adapters.get(position)) {
        return Ok(found.clone());
    }
    Err(match (target, backend(target)) {
        _ if !names.is_empty() => {
            let listed: String = names.iter().enumerate().map(|(at, name)| format!("\n  #{at}  {name}")).collect();
            error!(
                Unavailable,
                "there is no adapter {wanted:?}; give the number, or part of the name, of one of these:{listed}"
            )
        }
        ("metal", None) => error!(Unavailable, "Metal runs only on Apple's systems; {EMULATE}"),
        ("dx12", None) => error!(Unavailable, "Direct3D 12 runs only on Windows; {EMULATE}"),
        (_, None) => error!(Unavailable, "this runtime was built without the `{target}` feature"),
        _ => error!(Unavailable, "no {target} device was found; install the GPU's driver, or use the cpu target"),
    })
}

pub fn descriptor(adapter: &Adapter) -> wgpu::DeviceDescriptor<'static> {
    let optional = NAMED.iter().fold(Features::empty(), |all, (_, feature)| all | *feature)
        | Features::SHADER_I16
        | Features::TIMESTAMP_QUERY
        | Features::EXPERIMENTAL_COOPERATIVE_MATRIX;
    wgpu::DeviceDescriptor {
        required_features: REQUIRED | (adapter.features() & optional),
        required_limits: adapter.limits(),
        // SAFETY: the one experimental feature only switches on the driver's matrix extension for our own shaders.
        #[allow(unsafe_code)]
        experimental_features: unsafe { wgpu::ExperimentalFeatures::enabled() },
        ..Default::default()
    }
}

/// Like `Adapter::request_device`, with all that kernels may use.
pub fn open(adapter: &Adapter) -> Result<(wgpu::Device, wgpu::Queue)> {
    let wanted = descriptor(adapter);
    let failed = |cause: String| error!(Unavailable, "cannot open {}: {cause}", adapter.get_info().name);
    #[cfg(all(feature = "vulkan", any(windows, target_os = "linux", target_os = "android")))]
    if let Some(opened) = super::vulkan::extensions::open(adapter, &wanted) {
        return opened.map_err(failed);
    }
    pollster::block_on(adapter.request_device(&wanted)).map_err(|cause| failed(cause.to_string()))
}

pub fn describe(adapter: &Adapter, device: &wgpu::Device) -> Result<DeviceInfo> {
    let info = adapter.get_info();
    let target = TARGETS.iter().find(|(_, backend)| *backend == info.backend);
    let (target, _) = target.ok_or_else(|| error!(Unavailable, "tensorc has no target for {}", info.backend))?;
    if !device.features().contains(REQUIRED) {
        return Err(error!(Unavailable, "the wgpu device lacks {REQUIRED}; request it with `Gpu::descriptor`"));
    }
    let shapes = adapter.cooperative_matrix_properties().into_iter();
    let shapes =
        shapes.filter(|it| it.ab_type == CooperativeScalarType::F16 && it.cr_type == CooperativeScalarType::F32);
    let shapes: Vec<_> = shapes.map(|it| [it.m_size, it.n_size, it.k_size]).collect();
    let is_apple = info.backend == Backend::Metal && is_apple_silicon(&info.name);
    // Metal reports a range for every GPU, but on Apple's own a SIMD group is 32 wide.
    let subgroup = if is_apple { [32; 2] } else { [info.subgroup_min_size, info.subgroup_max_size] };
    let usable = float_controls::usable_features(adapter, device)?;
    let mut features = features(info.backend, usable, &device.limits(), subgroup, &shapes);
    #[cfg(all(feature = "vulkan", any(windows, target_os = "linux", target_os = "android")))]
    if features.contains("matrix") {
        features.extend(super::vulkan::matrix_types::features(adapter, device).into_iter().map(str::to_owned));
    }
    features.extend((info.device_type == wgpu::DeviceType::Cpu).then(|| "software".to_owned()));
    Ok(DeviceInfo {
        target: target.to_string(),
        features,
        driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
        name: info.name,
        concurrent: false,
    })
}

#[cfg(feature = "cli")]
impl super::Gpu {
    /// What the driver says of an adapter beyond its features, by topic, for a report. Nothing, if there is no such GPU.
    pub(crate) fn details(target: &str, wanted: Option<&str>) -> Vec<(&'static str, String)> {
        let Ok(adapter) = choose(target, wanted) else { return Vec::new() };
        let (info, limits) = (adapter.get_info(), adapter.limits());
        let shape = |it: wgpu::CooperativeMatrixProperties| {
            format!("{}x{}x{} {:?} into {:?}", it.m_size, it.n_size, it.k_size, it.ab_type, it.cr_type).to_lowercase()
        };
        let shapes: Vec<String> = adapter.cooperative_matrix_properties().into_iter().map(shape).collect();
        let limits = format!(
            "{} buffers, {} MiB a binding, {} MiB a buffer, {} threads, {} KiB of workgroup memory, {} workgroups an axis",
            limits.max_storage_buffers_per_shader_stage,
            limits.max_storage_buffer_binding_size >> 20,
            limits.max_buffer_size >> 20,
            limits.max_compute_invocations_per_workgroup,
            limits.max_compute_workgroup_storage_size >> 10,
            limits.max_compute_workgroups_per_dimension,
        );
        vec![
            ("kind", format!("{:?}, vendor {:#06x}, device {:#06x}", info.device_type, info.vendor, info.device)),
            ("limits", limits),
            ("subgroup sizes", format!("{} to {}", info.subgroup_min_size, info.subgroup_max_size)),
            ("matrix shapes", if shapes.is_empty() { "none".into() } else { shapes.join(", ") }),
        ]
    }
}

/// A virtual machine's "Apple Paravirtual device" is not: it claims the family Mac2, but has no SIMD-group matrices.
fn is_apple_silicon(name: &str) -> bool {
    name.starts_with("Apple") && !name.to_lowercase().contains("virtual")
}

/// `subgroup` is the least and the greatest size that the driver may give a pipeline. wgpu cannot ask for one.
fn features(
    backend: Backend,
    has: Features,
    limits: &wgpu::Limits,
    subgroup: [u32; 2],
    shapes: &[[u32; 3]],
) -> BTreeSet<String> {
    // Metal's kernels build their 16×16 tiles from its 8×8 ones.
    let has_tiles = backend == Backend::Metal || shapes.contains(&[16; 3]);
    let matrices = has.contains(Features::EXPERIMENTAL_COOPERATIVE_MATRIX) && has_tiles;
    let is_32_or_64 = subgroup.iter().all(|size| matches!(size, 32 | 64));
    let threads = limits.max_compute_invocations_per_workgroup.min(limits.max_compute_workgroup_size_x);
    let binding = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
    let derived = [
        ("matrix", matrices && subgroup == [32; 2]),
        ("matrix-any-subgroup", matrices && backend == Backend::Vulkan && is_32_or_64),
        ("matrix-8x8", matrices && backend == Backend::Metal && subgroup == [32; 2]),
        ("large-bindings", binding >= (2 << 30) - (1 << 20)),
        ("buffers-32", limits.max_storage_buffers_per_shader_stage >= 32),
        ("shared-32k", limits.max_compute_workgroup_storage_size >= 32 << 10),
        ("threads-1024", threads >= 1024),
    ];
    let all = NAMED.iter().map(|&(name, feature)| (name, has.contains(feature))).chain(derived);
    all.filter(|(_, present)| *present).map(|(name, _)| name.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_baseline_has_no_feature() {
        assert!(features(Backend::Dx12, REQUIRED, &wgpu::Limits::default(), [32; 2], &[[16; 3]]).is_empty());
    }

    #[test]
    fn matrix_needs_the_shape_and_subgroup_size_that_kernels_assume() {
        let has = Features::EXPERIMENTAL_COOPERATIVE_MATRIX;
        let granted =
            |backend, subgroup, shape| Vec::from_iter(features(backend, has, &Default::default(), subgroup, &[shape]));
        assert_eq!(granted(Backend::Vulkan, [32, 32], [16; 3]), ["matrix", "matrix-any-subgroup"]);
        assert_eq!(granted(Backend::Vulkan, [32, 64], [16; 3]), ["matrix-any-subgroup"]);
        assert_eq!(granted(Backend::Metal, [32, 32], [8; 3]), ["matrix", "matrix-8x8"]);
        assert!(granted(Backend::Vulkan, [8, 32], [16; 3]).is_empty());
        assert!(granted(Backend::Vulkan, [32, 32], [8; 3]).is_empty());
        assert!(granted(Backend::Metal, [4, 64], [8; 3]).is_empty());
    }

    #[test]
    fn a_virtual_mac_is_not_taken_for_apple_silicon() {
        let names = ["Apple M3 Max", "Apple Paravirtual device", "AMD Radeon Pro 5500M"];
        assert_eq!(names.map(is_apple_silicon), [true, false, false]);
    }

    #[test]
    fn direct3d_features_do_not_depend_on_a_compiler_at_hand() {
        let forced = instance_descriptor(Backends::DX12).backend_options.dx12.force_shader_model;
        assert_eq!(forced.get(), Some(wgpu::DxcShaderModel::V6_2));
    }
}
