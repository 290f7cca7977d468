//! Vulkan, Metal and Direct3D 12, through wgpu with shader passthrough.
//!
//! A [layer](layer) records commands. They gather in [batches] of [bounded size](tally), which go to the GPU when one
//! is full or somebody needs its results. The [timeline] knows which have ended, and whether they failed.

mod adapter;
mod ahead;
mod batches;
mod context;
mod float_controls;
mod interop;
mod layer;
mod pipeline;
mod receipts;
mod tally;
mod timeline;
mod timing;
mod tracked;
mod transfer;
// These are the systems on which wgpu has Vulkan with no portability layer.
#[cfg(all(feature = "vulkan", any(windows, target_os = "linux", target_os = "android")))]
mod vulkan;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use ahead::Ahead;
use batches::Batches;
use context::{Context, STORED};
use layer::Layer;
use pipeline::Kernel;
use receipts::Receipts;
use tensorc_bundle::{Bundle, Variant};
use timeline::Timeline;
use tracked::Tracked;

use super::{Allocator, Code, Command, Device, DeviceInfo, Fence, Handle, Sequence, Snapshot, Window};
use crate::Result;
use crate::error::error;

/// A GPU behind Vulkan, Metal or Direct3D 12.
pub struct Gpu {
    info: DeviceInfo,
    limits: wgpu::Limits,
    batches: Batches,
    ahead: Ahead,
    /// Reads go through it, whichever layer the batches have.
    tracked: Tracked,
    /// Kept from one read to the next.
    readback: Option<wgpu::Buffer>,
    /// Whether the application has the wgpu device, and so can make encoders for it.
    is_applications: bool,
}

impl Gpu {
    /// Opens the best adapter for `vulkan`, `metal` or `dx12`, among those whose name contains `adapter`.
    /// `#0`, `#1`, … count them from the best.
    pub fn open(target: &str, adapter: Option<&str>) -> Result<Self> {
        Self::on_adapter(&adapter::choose(target, adapter)?)
    }

    /// The names of the adapters that can run `target` here, best first.
    pub fn adapters(target: &str) -> Vec<String> {
        adapter::list(target).iter().map(|adapter| adapter.get_info().name).collect()
    }

    /// What to request from `adapter` for a device that tensorc can use fully. Add your own needs to it.
    pub fn descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
        adapter::descriptor(adapter)
    }

    /// Uses the application's own device, which must have `PASSTHROUGH_SHADERS` and `IMMEDIATES`.
    /// Its error handlers are left as they are.
    pub fn from_wgpu(adapter: &wgpu::Adapter, device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Self> {
        let (info, tracked) = (adapter::describe(adapter, device)?, Self::tracked_layer(device, queue)?);
        Ok(Self { is_applications: true, ..Self::assemble(info, tracked, None) })
    }

    fn on_adapter(adapter: &wgpu::Adapter) -> Result<Self> {
        let (device, queue) = adapter::open(adapter)?;
        let (info, tracked) = (adapter::describe(adapter, &device)?, Self::tracked_layer(&device, &queue)?);
        #[cfg(all(feature = "vulkan", any(windows, target_os = "linux", target_os = "android")))]
        if let Some(direct) = vulkan::Vulkan::new(&tracked.context) {
            return Ok(Self::assemble(info, tracked, Some(Arc::new(direct))));
        }
        Ok(Self::assemble(info, tracked, None))
    }

    fn tracked_layer(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Tracked> {
        let mut tracked = Tracked::new(Context::new(device, queue));
        if tracked.context.backend == wgpu::Backend::Metal {
            tracked.receipts = Some(Arc::new(Receipts::new(&tracked, Receipts::metal_shader())?));
        }
        Ok(tracked)
    }

    fn assemble(info: DeviceInfo, tracked: Tracked, direct: Option<Arc<dyn Layer>>) -> Self {
        let timeline = Timeline::new(tracked.context.clone(), tracked.receipts.clone());
        let batches = Batches::new(direct.unwrap_or_else(|| Arc::new(tracked.clone())), timeline);
        let limits = tracked.context.device.limits();
        Self { info, limits, batches, ahead: Ahead::default(), tracked, readback: None, is_applications: false }
    }

    fn behind(device: &mut dyn Device) -> Result<&mut Self> {
        let name = device.info().name;
        (device as &mut dyn Any).downcast_mut().ok_or_else(|| error!(Input, "{name} is not that kind of device"))
    }

    fn buffer_maker(&self) -> impl Fn(&[u64]) -> Result<Vec<Handle>> + use<> {
        let (timeline, is_tracked) = (self.batches.timeline.clone(), self.batches.layer.is_tracked());
        move |sizes| {
            // wgpu clears a buffer before the first use that it sees.
            let make = |&size: &u64| match is_tracked {
                true => timeline.context.buffer(size, STORED),
                false => timeline.cleared_buffer(size, STORED),
            };
            sizes.iter().map(|size| make(size).map(Handle::new)).collect()
        }
    }
}

impl Device for Gpu {
    fn info(&self) -> DeviceInfo {
        self.info.clone()
    }

    fn check(&self, variant: &Variant) -> Result {
        pipeline::check_limits(variant, &self.limits)
    }

    fn allocate(&mut self, sizes: &[u64]) -> Result<Vec<Handle>> {
        self.buffer_maker()(sizes)
    }

    fn allocator(&self) -> Option<Allocator> {
        Some(Box::new(self.buffer_maker()))
    }

    fn write(&mut self, to: &Window, data: &[u8]) -> Result {
        self.upload(to, data)
    }

    fn read(&mut self, from: &Window, data: &mut [u8]) -> Result {
        self.download(from, data)
    }

    fn load(&mut self, bundle: &Bundle, code: &[Code]) -> Result<Vec<Handle>> {
        self.tracked.context.check_alive()?;
        let kernels = Kernel::compile_all(&*self.batches.layer, self.tracked.context.backend, bundle, code)?;
        Ok(kernels.into_iter().map(Handle::new).collect())
    }

    fn bind(&mut self, kernel: &Handle, windows: &[Window]) -> Result<Handle> {
        kernel.get::<Kernel>().bind(&*self.batches.layer, windows).map(Handle::new)
    }

    fn execute(&mut self, command: Command) -> Result {
        self.tracked.context.guard(|| self.batches.record(command))
    }

    fn finish(&mut self) -> Result {
        self.batches.finish()
    }

    fn fence(&mut self) -> Result<Option<Fence>> {
        Ok(Some(self.batches.fence()))
    }

    fn flush(&mut self) -> Result {
        self.batches.flush()
    }

    fn run(&mut self, sequence: &Sequence, counters: &[u32]) -> Result {
        self.tracked.context.guard(|| match sequence.is_awaited() {
            true => self.ahead.run(&mut self.batches, sequence),
            false => sequence.for_each(counters, |command| self.batches.record(command)),
        })
    }

    fn time(&mut self, sequence: &Sequence, counters: &[u32]) -> Result<Vec<Duration>> {
        if !self.tracked.context.device.features().contains(wgpu::Features::TIMESTAMP_QUERY) {
            return super::time_from_host(self, sequence, counters);
        }
        self.tracked.context.clone().guard(|| self.time_on_device(sequence, counters))
    }

    fn snapshot(&mut self, from: &Window) -> Result<Snapshot> {
        self.start_download(from)
    }
}
