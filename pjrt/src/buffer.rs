//! An array on the device.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tensorc_runtime::{DeviceTensor, Tensor};

use crate::client::Client;
use crate::element::Element;
use crate::error::{Code, Error, Result};
use crate::event::Event;
use crate::executable::check_not_in_callback;

/// An array's type. The buffers that one executable makes share theirs.
pub struct Shape {
    pub element: Element,
    pub dimensions: Vec<i64>,
    /// The axes from the innermost out. Every array is row-major.
    pub minor_to_major: Vec<i64>,
    /// In bytes.
    pub size: usize,
}

impl Shape {
    pub fn new(element: Element, dimensions: Vec<i64>) -> Result<Arc<Self>> {
        let grow = |size: usize, &dimension: &i64| size.checked_mul(dimension.try_into().ok()?);
        let size = dimensions.iter().try_fold(element.stored()?.size() as usize, grow);
        let size =
            size.ok_or_else(|| Code::InvalidArgument.because(format!("no array has the shape {dimensions:?}")))?;
        let minor_to_major = (0..dimensions.len() as i64).rev().collect();
        Ok(Arc::new(Self { element, dimensions, minor_to_major, size }))
    }
}

pub struct Buffer {
    pub shape: Arc<Shape>,
    /// None once it is deleted or donated.
    tensor: Mutex<Option<DeviceTensor>>,
    made: Event,
}

impl Buffer {
    pub fn new(shape: Arc<Shape>, tensor: DeviceTensor, made: Event) -> Self {
        Self { shape, tensor: Mutex::new(Some(tensor)), made }
    }

    pub fn upload(client: &Client, shape: Arc<Shape>, data: Vec<u8>) -> Result<Self> {
        check_not_in_callback()?;
        let dimensions: Vec<u64> = shape.dimensions.iter().map(|&dimension| dimension as u64).collect();
        let tensor = client.runtime.upload(&Tensor::from_bytes(shape.element.stored()?, dimensions, data)?)?;
        let made = Event::when_made(&tensor);
        Ok(Self::new(shape, tensor, made))
    }

    /// Copies its value to the host, without waiting for the stream.
    pub fn download(&self, mut destination: impl AsMut<[u8]> + Send + 'static) -> Result<Event> {
        let tensor = self.tensor()?;
        if let Some(made) = self.made.outcome()
            && let Some(copied) = made.and_then(|()| copy_now(&tensor, destination.as_mut())).transpose()
        {
            return Ok(Event::Ended(copied));
        }
        check_not_in_callback()?;
        Ok(Event::after(tensor.download(), move |value| destination.as_mut().copy_from_slice(value.bytes())))
    }

    /// Another buffer with its value. They share memory, since the runtime donates only what has one owner.
    pub fn copy(&self) -> Result<Self> {
        Ok(Self::new(self.shape.clone(), self.tensor()?, self.made.clone()))
    }

    pub fn ready(&self) -> Event {
        if self.is_deleted() {
            return Event::Ended(Err(deleted()));
        }
        match check_not_in_callback() {
            Err(error) if !self.made.has_ended() => Event::Ended(Err(error)),
            _ => self.made.clone(),
        }
    }

    pub fn tensor(&self) -> Result<DeviceTensor> {
        self.lock().clone().ok_or_else(deleted)
    }

    pub fn delete(&self) {
        *self.lock() = None;
    }

    pub fn is_deleted(&self) -> bool {
        self.lock().is_none()
    }

    fn lock(&self) -> MutexGuard<'_, Option<DeviceTensor>> {
        self.tensor.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Copies a tensor that has been made, unless that must wait for the calls that were queued since.
fn copy_now(tensor: &DeviceTensor, destination: &mut [u8]) -> Result<Option<()>> {
    let Some(memory) = tensor.host_memory()? else { return Ok(tensor.read_in_host_function(destination).transpose()?) };
    // SAFETY: the plugin changes a tensor only by donating it, which this handle prevents.
    #[allow(unsafe_code)]
    destination.copy_from_slice(unsafe { memory.as_ref() });
    Ok(Some(()))
}

fn deleted() -> Error {
    Code::InvalidArgument.because("the array has been deleted or donated")
}
