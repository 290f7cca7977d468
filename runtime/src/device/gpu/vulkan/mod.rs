//! Records for Vulkan through wgpu-hal, with a barrier only where a command depends on an earlier one.
//!
//! Buffers, transfers and submissions stay wgpu's, which knows nothing of these commands. So a batch begins and ends
//! with a barrier, keeps alive what it uses, and must use only buffers that wgpu has already cleared: wgpu clears
//! whatever it believes was never written.

#![allow(unsafe_code)]

mod encoder;
pub mod extensions;
mod hazards;
pub mod matrix_types;

use std::ops::Deref;

use ash::vk;
use encoder::VulkanEncoder;
use wgpu::ShaderModuleDescriptorPassthrough;
use wgpu::hal::{self, Device as _, vulkan};

use super::context::Context;
use super::layer::{Encoder, Layer};
use super::pipeline::{binding_size, layout_entries};
use crate::device::{Handle, Window};
use crate::error::error;
use crate::{Error, Result};

/// A wgpu device that is known to be Vulkan's.
#[derive(Clone)]
pub struct Vulkan(Context);

/// An object of the driver's, which is destroyed when it is dropped.
struct Object<T> {
    raw: Option<T>,
    destroy: unsafe fn(&vulkan::Device, T),
    owner: Vulkan,
}

impl<T> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.raw.as_ref().expect("it is there until it is dropped")
    }
}

impl<T> Drop for Object<T> {
    fn drop(&mut self) {
        // SAFETY: it is this device's, and a batch that uses it keeps it until the batch has run.
        self.raw.take().into_iter().for_each(|raw| unsafe { (self.destroy)(&self.owner.device(), raw) });
    }
}

struct Pipeline {
    pipeline: Object<vulkan::ComputePipeline>,
    layout: Object<vulkan::PipelineLayout>,
    group_layout: Object<vulkan::BindGroupLayout>,
}

struct BoundPipeline {
    group: Object<vulkan::BindGroup>,
    pipeline: Handle,
    windows: Vec<(Window, vk::Buffer)>,
}

impl Vulkan {
    pub fn new(context: &Context) -> Option<Self> {
        (context.backend == wgpu::Backend::Vulkan).then(|| Self(context.clone()))
    }

    fn device(&self) -> impl Deref<Target = vulkan::Device> {
        // SAFETY: the device is not destroyed through it.
        unsafe { self.0.device.as_hal::<vulkan::Api>() }.expect("`new` checked the backend")
    }

    fn own<T>(&self, raw: T, destroy: unsafe fn(&vulkan::Device, T)) -> Object<T> {
        Object { raw: Some(raw), destroy, owner: self.clone() }
    }
}

fn raw_buffer(buffer: &wgpu::Buffer) -> Result<vk::Buffer> {
    // SAFETY: the buffer is not destroyed through it.
    let raw = unsafe { buffer.as_hal::<vulkan::Api>().map(|buffer| buffer.raw_handle()) };
    raw.ok_or_else(|| error!(Input, "a tensor's buffer was destroyed"))
}

/// The form that hal's calls take. It owns nothing. wgpu's own views hold a lock, so only one may exist at a time.
fn view(buffer: vk::Buffer) -> vulkan::Buffer {
    // SAFETY: it is never mapped or destroyed.
    unsafe { vulkan::Buffer::from_raw(buffer) }
}

fn failed(cause: hal::DeviceError) -> Error {
    match cause {
        hal::DeviceError::OutOfMemory => error!(OutOfMemory, "the GPU is out of memory"),
        hal::DeviceError::Lost => super::context::lost(cause),
        hal::DeviceError::Unexpected => error!(Device, "the driver refused it"),
    }
}

impl Layer for Vulkan {
    fn pipeline(&self, shader: ShaderModuleDescriptorPassthrough, buffers: usize, scalars: u32) -> Result<Handle> {
        let (device, label, entries) = (self.device(), shader.label, layout_entries(buffers));
        let code = hal::ShaderInput::SpirV(shader.spirv.as_deref().unwrap_or_default());
        // SAFETY: a bundle's shaders are trusted to match their manifest, which is within the device's limits.
        unsafe {
            let checks = wgpu::ShaderRuntimeChecks::unchecked();
            let module =
                device.create_shader_module(&hal::ShaderModuleDescriptor { label, runtime_checks: checks }, code);
            let module = module.map_err(|cause| match cause {
                hal::ShaderError::Device(cause) => failed(cause),
                other => error!(Device, "{other}"),
            })?;
            let module = self.own(module, vulkan::Device::destroy_shader_module);

            let flags = hal::BindGroupLayoutFlags::empty();
            let group_layout =
                device.create_bind_group_layout(&hal::BindGroupLayoutDescriptor { label, flags, entries: &entries });
            let group_layout = self.own(group_layout.map_err(failed)?, vulkan::Device::destroy_bind_group_layout);
            let layout = device.create_pipeline_layout(&hal::PipelineLayoutDescriptor {
                label,
                flags: hal::PipelineLayoutFlags::empty(),
                bind_group_layouts: &[Some(&*group_layout)],
                immediate_size: 4 * scalars,
            });
            let layout = self.own(layout.map_err(failed)?, vulkan::Device::destroy_pipeline_layout);

            let stage = hal::ProgrammableStage {
                module: &*module,
                entry_point: label.unwrap_or_default(),
                constants: &Default::default(),
                zero_initialize_workgroup_memory: false,
            };
            let descriptor = hal::ComputePipelineDescriptor { label, layout: &*layout, stage, cache: None };
            let pipeline = device.create_compute_pipeline(&descriptor).map_err(|cause| match cause {
                hal::PipelineError::Device(cause) => failed(cause),
                other => error!(Device, "{other}"),
            })?;
            let pipeline = self.own(pipeline, vulkan::Device::destroy_compute_pipeline);
            Ok(Handle::new(Pipeline { pipeline, layout, group_layout }))
        }
    }

    fn bind(&self, pipeline: &Handle, windows: &[Window]) -> Result<Handle> {
        let with_raw = |window: &Window| Ok((window.clone(), raw_buffer(window.buffer.get())?));
        let windows = windows.iter().map(with_raw).collect::<Result<Vec<_>>>()?;
        let views: Vec<_> = windows.iter().map(|(_, raw)| view(*raw)).collect();
        let binding = |((window, _), view): (&(Window, _), _)| {
            hal::BufferBinding::new_unchecked(view, window.offset, binding_size(window))
        };
        let entry = |slot| hal::BindGroupEntry { binding: slot, resource_index: slot, count: 1 };
        let descriptor = hal::BindGroupDescriptor {
            label: None,
            layout: &*pipeline.get::<Pipeline>().group_layout,
            buffers: &windows.iter().zip(&views).map(binding).collect::<Vec<_>>(),
            entries: &(0..windows.len() as u32).map(entry).collect::<Vec<_>>(),
            samplers: &[],
            textures: &[],
            acceleration_structures: &[],
            external_textures: &[],
        };
        // SAFETY: the runtime gives one aligned window for each binding, inside a buffer of this device.
        let group = unsafe { self.device().create_bind_group(&descriptor) }.map_err(failed)?;
        let group = self.own(group, vulkan::Device::destroy_bind_group);
        Ok(Handle::new(BoundPipeline { group, pipeline: pipeline.clone(), windows }))
    }

    fn encoder(&self, timestamps: Option<&wgpu::Buffer>) -> Result<Box<dyn Encoder>> {
        Ok(Box::new(VulkanEncoder::new(self, timestamps)?))
    }

    fn is_tracked(&self) -> bool {
        false
    }
}
