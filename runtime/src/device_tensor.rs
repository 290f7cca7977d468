//! Tensors that stay on a device.

use std::fmt;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, Weak};

use crate::device::{Device, Window};
use crate::error::{contain, error};
use crate::memory::{Layout, Lease};
use crate::process::Owned;
use crate::runtime::{read, write};
use crate::stream::Work;
use crate::{Error, ErrorKind, Pending, Result, Runtime, Tensor, TensorSpec, lock};

/// A tensor in a device's memory, which stays there between calls. Clones refer to the same memory.
///
/// Reading or writing it waits for the calls that were submitted before. If the execution or upload that makes it
/// fails, it is spoiled: reading it or computing from it gives that failure, until it is written.
#[derive(Clone)]
pub struct DeviceTensor {
    pub(crate) runtime: Runtime,
    spec: Arc<TensorSpec>,
    /// Set for a cache, whose elements lie where they would at this shape.
    capacity: Option<Arc<[u64]>>,
    /// Whether its shape depends on data, so that `spec` has only the bounds.
    is_found: bool,
    storage: Arc<Owned<Storage>>,
}

struct Storage {
    /// A result gets its memory only when its turn in the stream comes.
    memory: OnceLock<Arc<Lease>>,
    /// Whether the stream makes it, and not [`Runtime::allocate`] or the application.
    #[cfg_attr(not(feature = "wgpu"), allow(dead_code))]
    is_promised: bool,
    /// Whether it is neither queued nor spoiled. `failure` tells those two apart.
    is_sound: AtomicBool,
    failure: Mutex<Option<Error>>,
    /// The real type of a result whose shape depends on data, once it is made.
    found: OnceLock<Box<TensorSpec>>,
}

impl Storage {
    fn settle(&self, outcome: Result<(), &Error>) {
        if outcome.is_err() || !self.is_sound.load(Ordering::Acquire) {
            *lock(&self.failure) = outcome.err().cloned();
            self.is_sound.store(outcome.is_ok(), Ordering::Release);
        }
    }
}

/// A tensor that the device is still making. It neither keeps the memory nor stands in the way of a donation.
pub(crate) struct Product(Weak<Owned<Storage>>);

impl Product {
    pub fn spoil(&self, failure: &Error) {
        self.0.upgrade().inspect(|storage| storage.settle(Err(failure)));
    }
}

impl DeviceTensor {
    /// Its name, type and shape. If the shape depends on data, it waits as reading does, and if the tensor is then
    /// spoiled it gives the bounds.
    pub fn spec(&self) -> &TensorSpec {
        self.wait_for_spec().unwrap_or(&self.spec)
    }

    /// Like [`Self::spec`], but gives nothing while the shape is not known.
    #[doc(hidden)]
    pub fn try_spec(&self) -> Option<&TensorSpec> {
        if self.is_found { self.storage.found.get().map(|found| &**found) } else { Some(&self.spec) }
    }

    /// Like [`Self::spec`], but fails if the shape depends on data that could not be computed.
    #[doc(hidden)]
    pub fn wait_for_spec(&self) -> Result<&TensorSpec> {
        if let Some(known) = self.try_spec() {
            return Ok(known);
        }
        self.runtime.owner().check()?;
        if self.is_queued() {
            self.runtime.stream().drain();
        }
        self.try_spec().map_or_else(|| self.contents().map(|_| &*self.spec), Ok)
    }

    /// Replaces its contents.
    pub fn write(&self, tensor: &Tensor) -> Result {
        tensor.check(self.spec())?;
        self.write_bytes(tensor.bytes())
    }

    /// Replaces its contents with exactly as many bytes.
    pub fn write_bytes(&self, data: &[u8]) -> Result {
        self.check_size(data.len())?;
        let mut device = self.runtime.lock()?;
        self.write_on(&mut **device, data).and(device.finish())
    }

    /// A copy of it on the host.
    pub fn read(&self) -> Result<Tensor> {
        self.download_on(&mut **self.runtime.lock()?)
    }

    /// Copies it into exactly as many bytes.
    pub fn read_bytes(&self, data: &mut [u8]) -> Result {
        self.wait_for_spec().and_then(|_| self.check_size(data.len()))?;
        self.read_on(&mut **self.runtime.lock()?, data)
    }

    /// Its own bytes if it is on the CPU, to be read without a copy. If it is still to be made, it waits as reading does.
    ///
    /// They stay where they are while you hold this handle. Only writing it, or a [`Call`](crate::Call) that has it as
    /// an output, changes them. A cache that grows in place is not dense, and gives none.
    pub fn host_memory(&self) -> Result<Option<NonNull<[u8]>>> {
        self.runtime.owner().check()?;
        if !self.storage.is_sound.load(Ordering::Acquire) {
            self.runtime.stream().drain();
        }
        Ok(self.contents()?.window.part(0, self.spec().size()).host_memory().filter(|_| self.is_dense()))
    }

    /// Ends when all that was asked of the runtime so far has run, and fails if the tensor is spoiled.
    /// It holds up nothing that is asked later.
    pub fn ready(&self) -> Pending {
        self.runtime.stream().submit(Work::Await(self.clone()), drop)
    }

    pub(crate) fn at(runtime: &Runtime, spec: &TensorSpec, window: Window) -> Self {
        Self::new(runtime, Arc::new(spec.clone()), Some(Lease::unpooled(window)))
    }

    /// A host tensor of that type where it lies, if an idle CPU can read it there. No output takes over its memory.
    pub(crate) fn lent(runtime: &Runtime, spec: &TensorSpec, tensor: &Tensor) -> Option<Self> {
        tensor.check(spec).ok()?;
        let memory = Lease::unpooled(Window::sharing(&**runtime.idle_cpu()?, tensor.bytes())?);
        memory.expose();
        Some(Self::new(runtime, Arc::new(spec.clone()), Some(memory)))
    }

    /// A tensor that a job in the stream will make.
    pub(crate) fn promised(runtime: &Runtime, spec: Arc<TensorSpec>) -> Self {
        Self::new(runtime, spec, None)
    }

    fn new(runtime: &Runtime, spec: Arc<TensorSpec>, memory: Option<Lease>) -> Self {
        let storage = Storage {
            is_promised: memory.is_none(),
            is_sound: memory.is_some().into(),
            memory: memory.map_or_else(OnceLock::new, |memory| Arc::new(memory).into()),
            failure: Mutex::default(),
            found: OnceLock::new(),
        };
        let storage = Owned::new(storage, runtime.owner());
        Self { runtime: runtime.clone(), spec, capacity: None, is_found: false, storage }
    }

    /// Makes it the result of an entry with sizes at run time.
    pub(crate) fn shaped(self, capacity: Option<&[u64]>, is_found: bool) -> Self {
        Self { capacity: capacity.map(Arc::from), is_found, ..self }
    }

    pub(crate) fn set_found(&self, spec: TensorSpec) {
        self.storage.found.get_or_init(|| spec.into());
    }

    /// Whether it is neither a cache nor of a shape that depends on data.
    pub(crate) fn is_plain(&self) -> bool {
        self.capacity.is_none() && !self.is_found
    }

    pub(crate) fn is_dense(&self) -> bool {
        self.capacity.is_none() || self.layout().agrees_with(&self.spec().shape)
    }

    pub(crate) fn layout(&self) -> Layout<'_> {
        let TensorSpec { dtype, shape, .. } = self.spec();
        Layout { dtype: *dtype, shape, capacity: self.capacity.as_deref().unwrap_or(shape) }
    }

    fn is_queued(&self) -> bool {
        !self.storage.is_sound.load(Ordering::Acquire) && lock(&self.storage.failure).is_none()
    }

    /// The same tensor under another name.
    pub(crate) fn named(self, spec: &TensorSpec) -> Self {
        Self { spec: Arc::new(spec.clone()), is_found: false, ..self }
    }

    pub(crate) fn check_size(&self, given: usize) -> Result {
        let (spec, size) = (self.spec(), self.spec().size());
        if size == given as u64 {
            return Ok(());
        }
        Err(error!(Input, "{} is {spec}, which takes {size} bytes, not {given}", spec.name))
    }

    /// Its memory, to compute from.
    pub(crate) fn contents(&self) -> Result<&Arc<Lease>> {
        match self.storage.memory.get() {
            Some(memory) if self.storage.is_sound.load(Ordering::Acquire) => Ok(memory),
            _ => Err(lock(&self.storage.failure).clone().unwrap_or_else(still_queued)),
        }
    }

    /// Its memory, to overwrite. It must not be a result that is still queued.
    pub(crate) fn destination(&self, device: &mut dyn Device) -> Result<&Arc<Lease>> {
        if self.is_queued() {
            return Err(still_queued());
        }
        self.memory_or(|| self.runtime.lease(Some(device), self.spec.dtype.size_of(self.layout().capacity)))
    }

    pub(crate) fn memory_or(&self, get: impl FnOnce() -> Result<Arc<Lease>>) -> Result<&Arc<Lease>> {
        crate::get_or_try_init(&self.storage.memory, get)
    }

    /// Its memory, if nothing but this handle can see it, so that another tensor may take it over.
    pub(crate) fn donation(&self) -> Option<Arc<Lease>> {
        self.storage.memory.get().filter(|it| Arc::strong_count(&self.storage) == 1 && !it.is_exposed()).cloned()
    }

    /// Records how the work that writes it ended.
    pub(crate) fn settle(&self, outcome: Result<(), &Error>) {
        self.storage.settle(outcome);
    }

    pub(crate) fn product(&self) -> Product {
        Product(Arc::downgrade(&self.storage))
    }

    /// Hands its memory to the application, which may then use it outside the stream.
    #[cfg(feature = "wgpu")]
    pub(crate) fn expose(&self) -> Option<&Window> {
        let known = self.storage.memory.get().filter(|memory| !self.storage.is_promised || memory.is_exposed());
        let memory = known.or_else(|| {
            self.runtime.owner().check().ok()?;
            self.runtime.stream().drain();
            self.contents().ok()
        })?;
        self.is_dense().then(|| memory.expose())?;
        Some(&memory.window)
    }

    /// If the two share memory, whether they also start together.
    pub(crate) fn overlap(&self, other: &Self) -> Option<bool> {
        match self.storage.memory.get().zip(other.storage.memory.get()) {
            Some((ours, theirs)) => {
                let (ours, theirs) = (&ours.window, &theirs.window);
                let meet = ours.overlaps(theirs) && self.spec().size() > 0 && other.spec().size() > 0;
                meet.then_some(ours.offset == theirs.offset)
            }
            None => (Arc::ptr_eq(&self.storage, &other.storage) && self.spec.size() > 0).then_some(true),
        }
    }

    /// Makes its upload out of turn. No job ahead of that can touch its memory.
    pub(crate) fn upload_now(&self, tensor: &Tensor) {
        let written = contain(ErrorKind::Device, || {
            let mut device = self.runtime.lock_between_calls()?;
            self.settle(Ok(()));
            self.write_on(&mut **device, tensor.bytes()).and(device.finish())
        });
        self.settle(written.as_ref().copied());
    }

    pub(crate) fn write_on(&self, device: &mut dyn Device, data: &[u8]) -> Result {
        let window = &self.destination(device)?.window;
        let written = match self.capacity {
            Some(_) => self.layout().write(device, window, data),
            None => write(device, &window.part(0, self.spec().size()), data),
        };
        written.inspect(|()| self.settle(Ok(())))
    }

    pub(crate) fn read_on(&self, device: &mut dyn Device, data: &mut [u8]) -> Result {
        let window = &self.contents()?.window;
        match self.capacity {
            Some(_) => self.layout().read(device, window, data),
            None => read(device, &window.part(0, self.spec().size()), data),
        }
    }

    pub(crate) fn download_on(&self, device: &mut dyn Device) -> Result<Tensor> {
        self.contents()?;
        let (spec, mut data) = (self.spec(), crate::tensor::zeroed(self.spec().size())?);
        self.read_on(device, &mut data)?;
        Tensor::from_bytes(spec.dtype, spec.shape.clone(), data)
    }
}

/// Anywhere but in a callback, the stream has been waited for.
fn still_queued() -> Error {
    error!(Input, "a callback cannot wait for a tensor that a later call makes")
}

impl fmt::Debug for DeviceTensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DeviceTensor")
            .field("device", &self.runtime.info().name)
            .field("spec", self.try_spec().unwrap_or(&self.spec))
            .finish()
    }
}
