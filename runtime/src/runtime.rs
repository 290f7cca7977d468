//! An open device, and who may use it when.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::{Deref, DerefMut};
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use tensorc_bundle::ALIGNMENT;

use crate::cancel::Interrupt;
use crate::device::{self, Allocator, Device, DeviceInfo, Handle, Window};
use crate::error::error;
use crate::memory::{Lease, Pool, Scratch};
use crate::process::{Owned, Owner, Pin};
use crate::stream::{Stream, Work};
use crate::{Bundle, DeviceTensor, ErrorKind, Result, Tensor, TensorSpec, lock};

/// How to open a device.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DeviceOptions {
    /// The CPU's threads. The default is as many as the process may use.
    pub threads: Option<NonZeroUsize>,
    /// Part of the name of the GPU to use, or its number as in `#1`. The default is the best one.
    pub adapter: Option<String>,
    /// A shared library to run the kernels, such as an FPGA build made from the bundle's sources.
    pub library: Option<PathBuf>,
}

/// An open device with its stream of work. Clones share both.
///
/// Everything on one runtime happens in the order in which it was asked for, one call at a time.
#[derive(Clone)]
pub struct Runtime(Arc<Owned<Opened>>);

struct Opened {
    device: Mutex<Box<dyn Device>>,
    /// Held while waiting for the device, so that the stream cannot take it back first after each job.
    next_in_line: Mutex<()>,
    allocator: AssertUnwindSafe<Option<Allocator>>,
    info: DeviceInfo,
    is_cpu: bool,
    stream: Arc<Stream>,
    pool: Arc<Pool>,
    scratch: Arc<Scratch>,
    interrupt: Arc<Interrupt>,
    owner: Arc<Owner>,
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.stream.close();
    }
}

/// The device, for one thread.
pub(crate) struct DeviceGuard<'a> {
    device: MutexGuard<'a, Box<dyn Device>>,
    _pin: Pin<'a>,
}

impl Deref for DeviceGuard<'_> {
    type Target = Box<dyn Device>;

    fn deref(&self) -> &Self::Target {
        &self.device
    }
}

impl DerefMut for DeviceGuard<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.device
    }
}

impl Runtime {
    /// A runtime on any device, yours included.
    pub fn new(device: impl Device) -> Self {
        let (info, owner) = (device.info(), Arc::new(Owner::this_process()));
        #[cfg(feature = "cpu")]
        let is_cpu = (&device as &dyn std::any::Any).is::<device::Cpu>();
        #[cfg(not(feature = "cpu"))]
        let is_cpu = false;
        if !is_cpu {
            owner.pin_for_ever();
        }
        let opened = Opened {
            allocator: AssertUnwindSafe(device.allocator()),
            device: Mutex::new(Box::new(device)),
            next_in_line: Mutex::default(),
            interrupt: Arc::new(Interrupt::new(info.concurrent)),
            info,
            is_cpu,
            stream: Arc::new(Stream::new(owner.clone())),
            pool: Arc::default(),
            scratch: Arc::default(),
            owner: owner.clone(),
        };
        Self(Owned::new(opened, &owner))
    }

    /// Opens `cpu`, `vulkan`, `metal` or `dx12`.
    #[allow(unused_variables)]
    pub fn open(target: &str, options: &DeviceOptions) -> Result<Self> {
        #[cfg(feature = "library")]
        if let Some(library) = &options.library {
            return device::Library::open(library, target).map(Self::new);
        }
        match target {
            #[cfg(feature = "cpu")]
            "cpu" => Ok(Self::new(device::Cpu::new(options.threads))),
            #[cfg(feature = "wgpu")]
            "vulkan" | "metal" | "dx12" => device::Gpu::open(target, options.adapter.as_deref()).map(Self::new),
            #[cfg(not(feature = "library"))]
            _ if options.library.is_some() => Err(lacks_feature("library")),
            "sycl" | "sycl-fpga" => Err(error!(
                Unavailable,
                "the {target} bundle holds only source; build it with a SYCL compiler and name the result with --library"
            )),
            "vitis-hls" | "verilog" => Err(error!(
                Unavailable,
                "the {target} bundle holds only source; build it with its Makefile and name the result with --library"
            )),
            _ if ["cpu", "vulkan", "metal", "dx12"].contains(&target) => Err(lacks_feature(target)),
            _ => Err(error!(
                Unavailable,
                "this runtime was built without a device for the target `{target}`; a full one has cpu, vulkan, metal and dx12"
            )),
        }
    }

    /// Opens the device that `bundle` was compiled for, which may be a library inside it.
    pub fn for_bundle(bundle: &Bundle, options: &DeviceOptions) -> Result<Self> {
        let kernels = &bundle.manifest.kernels;
        let named = kernels.iter().flat_map(|it| &it.variants).filter_map(|it| it.binary.as_ref());
        // A model that only copies has no kernel to name its library.
        let mut binaries = named.chain(bundle.files.keys().filter(|_| kernels.is_empty()));

        match binaries.find(|binary| device::is_library(binary) && bundle.files.contains_key(*binary)) {
            #[cfg(feature = "library")]
            Some(binary) if options.library.is_none() => device::Library::from_bundle(bundle, binary).map(Self::new),
            #[cfg(not(feature = "library"))]
            Some(binary) => Err(lacks_feature("library").within(binary)),
            _ => Self::open(&bundle.manifest.target, options),
        }
    }

    /// Which device this is.
    pub fn info(&self) -> &DeviceInfo {
        &self.0.info
    }

    /// A tensor on the device, whose contents are unspecified until it is written.
    pub fn allocate(&self, spec: &TensorSpec) -> Result<DeviceTensor> {
        Ok(DeviceTensor::at(self, spec, self.windows(None, &[spec.size()])?.remove(0)))
    }

    /// A copy of `tensor` on the device. The copying takes its turn in the stream, and is not waited for.
    pub fn upload(&self, tensor: &Tensor) -> Result<DeviceTensor> {
        let _pin = self.owner().pin()?;
        let spec = TensorSpec { name: "a device tensor".into(), dtype: tensor.dtype(), shape: tensor.shape().to_vec() };
        let uploaded = DeviceTensor::promised(self, Arc::new(spec));
        uploaded.memory_or(|| self.lease(None, uploaded.spec().size()))?;
        // A callback cannot wait for the stream, so its uploads do not go there.
        if self.stream().is_in_callback() || (self.0.is_cpu && self.stream().is_idle()) {
            uploaded.settle(Ok(()));
            return uploaded.write(tensor).map(|()| uploaded);
        }
        self.stream().enqueue(Work::Upload(uploaded.clone(), tensor.clone())).map(|()| uploaded)
    }

    /// Cancels every call that is running or queued, from any thread. Each fails with [`ErrorKind::Cancelled`].
    ///
    /// It returns at once. A running call stops before its next kernel, and a GPU first runs what it was already given.
    pub fn cancel(&self) {
        self.0.interrupt.cancel_all();
    }

    /// Whether all that was queued has run. Asking starts no thread, as waiting for [`DeviceTensor::ready`] would.
    #[doc(hidden)]
    pub fn is_idle(&self) -> bool {
        self.stream().is_idle()
    }

    /// Frees the memory that dropped tensors left for later ones.
    pub fn trim(&self) {
        if let Ok(_pin) = self.owner().pin() {
            self.0.pool.trim();
        }
    }

    /// Fails in the child of a `fork` that cannot use this runtime, where every other use of it fails too.
    ///
    /// A child can use only the CPU, and only if the parent had queued nothing on it and was not running a call.
    #[doc(hidden)]
    pub fn check_process(&self) -> Result {
        self.owner().check()
    }

    /// The device, once all that was submitted so far is done.
    pub(crate) fn lock(&self) -> Result<DeviceGuard<'_>> {
        self.owner().check()?;
        self.stream().drain();
        self.lock_between_calls()
    }

    /// The device, for work that has no order with what is queued.
    pub(crate) fn lock_between_calls(&self) -> Result<DeviceGuard<'_>> {
        let _pin = self.owner().pin()?;
        let _next = lock(&self.0.next_in_line);
        Ok(DeviceGuard { device: lock(&self.0.device), _pin })
    }

    /// The CPU, if nothing is queued or running, so that a job may run here and now in place of on the stream's thread.
    pub(crate) fn idle_cpu(&self) -> Option<DeviceGuard<'_>> {
        let _pin = (self.0.is_cpu && self.stream().is_idle()).then(|| self.owner().pin().ok())??;
        Some(DeviceGuard { device: self.0.device.try_lock().ok()?, _pin })
    }

    /// New buffers. `held` is the device if the caller has it.
    pub(crate) fn windows(&self, mut held: Option<&mut dyn Device>, sizes: &[u64]) -> Result<Vec<Window>> {
        let _pin = self.owner().pin()?;
        let mut attempt = |is_retry: bool| match (&mut held, &*self.0.allocator) {
            (None, Some(allocator)) if !is_retry => make_windows(sizes, allocator),
            (held, _) => {
                let mut locked = None;
                let device = match held {
                    Some(device) => &mut **device,
                    None => &mut ***locked.insert(self.lock_between_calls()?),
                };
                // What was just trimmed is freed only when the commands that use it have run.
                if is_retry {
                    device.finish()?;
                }
                allocate(device, sizes.iter().copied())
            }
        };
        self.with_room(&mut attempt)
    }

    /// Memory from the pool.
    pub(crate) fn lease(&self, held: Option<&mut dyn Device>, size: u64) -> Result<Arc<Lease>> {
        self.0.pool.take(size, |size| Ok(self.windows(held, &[size])?.remove(0))).map(Arc::new)
    }

    /// If memory runs out while the pool has some idle, frees that and tries again, saying that it is a retry.
    pub(crate) fn with_room<T>(&self, mut attempt: impl FnMut(bool) -> Result<T>) -> Result<T> {
        match attempt(false) {
            Err(failure) if failure.kind() == ErrorKind::OutOfMemory && self.0.pool.trim() => attempt(true),
            outcome => outcome,
        }
    }

    pub(crate) fn stream(&self) -> &Arc<Stream> {
        &self.0.stream
    }

    pub(crate) fn scratch(&self) -> &Arc<Scratch> {
        &self.0.scratch
    }

    pub(crate) fn interrupt(&self) -> &Arc<Interrupt> {
        &self.0.interrupt
    }

    pub(crate) fn owner(&self) -> &Arc<Owner> {
        &self.0.owner
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.info().fmt(f)
    }
}

fn lacks_feature(feature: &str) -> crate::Error {
    error!(Unavailable, "tensorc-runtime was built without its Cargo feature `{feature}`")
}

// A device never sees an empty buffer or an empty transfer.

pub(crate) fn allocate(device: &mut dyn Device, sizes: impl IntoIterator<Item = u64>) -> Result<Vec<Window>> {
    make_windows(&Vec::from_iter(sizes), |padded| device.allocate(padded))
}

fn make_windows(sizes: &[u64], allocate: impl FnOnce(&[u64]) -> Result<Vec<Handle>>) -> Result<Vec<Window>> {
    let padded: Option<Vec<u64>> = sizes.iter().map(|&size| size.max(1).checked_next_multiple_of(ALIGNMENT)).collect();
    let padded = padded.ok_or_else(|| error!(OutOfMemory, "a tensor is too large for any memory"))?;
    let buffers = if sizes.is_empty() { Vec::new() } else { allocate(&padded)? };
    Ok(buffers.into_iter().zip(sizes).map(|(buffer, &size)| Window { buffer, offset: 0, size }).collect())
}

pub(crate) fn write(device: &mut dyn Device, to: &Window, data: &[u8]) -> Result {
    if data.is_empty() { Ok(()) } else { device.write(to, data) }
}

pub(crate) fn read(device: &mut dyn Device, from: &Window, data: &mut [u8]) -> Result {
    if data.is_empty() { Ok(()) } else { device.read(from, data) }
}

pub(crate) fn download(device: &mut dyn Device, from: &Window, spec: &TensorSpec) -> Result<Tensor> {
    let mut data = crate::tensor::zeroed(spec.size())?;
    read(device, from, &mut data)?;
    Tensor::from_bytes(spec.dtype, spec.shape.clone(), data)
}
