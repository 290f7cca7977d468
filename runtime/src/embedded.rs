//! What the modules that `tensorc-build` generates are built on. Not for direct use.

use tensorc_bundle::Bytes;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout, TryFromBytes};

use crate::error::error;
use crate::stream::Work;
use crate::tensor::check_length;
use crate::{Bundle, DType, DeviceOptions, Error, LoadOptions, Model, Pending, Result, Runtime, Tensor};

/// A bundle inside the program. Its weights are apart from it, so that the bundles of several targets share them.
pub struct Embedded {
    /// The bundle, with every weight external.
    pub blob: &'static [u8],
    /// The weights, by name.
    pub weights: &'static [(&'static str, &'static [u8])],
    /// Opens the device, if it is not the usual one for the bundle.
    pub open: Option<fn(&DeviceOptions) -> Runtime>,
}

impl Embedded {
    /// The bundle with its weights.
    pub fn bundle(&self) -> Result<Bundle> {
        let mut bundle = Bundle::from_blob_without_weights(self.blob)?;
        bundle.weights.extend(self.weights.iter().map(|(name, data)| (name.to_string(), Bytes::from_static(data))));
        Ok(bundle)
    }
}

/// Loads the first bundle that can run here, and gives its entries.
pub fn load(bundles: &[Embedded], device: &DeviceOptions, options: &LoadOptions) -> Result<Vec<Model>> {
    let attempts = bundles.iter().map(|embedded| {
        let bundle = embedded.bundle()?;
        let runtime = embedded.open.map_or_else(|| Runtime::for_bundle(&bundle, device), |open| Ok(open(device)))?;
        runtime.load(bundle, options)
    });
    Ok(crate::model::first_that_runs(attempts)?.entries().collect())
}

/// Queues a run on a copy of the bytes of each input. `convert` gives the outputs their type.
pub fn submit<T>(model: &Model, inputs: &[&[u8]], convert: fn(Vec<Tensor>) -> T) -> Pending<T> {
    let tensors = model.signature().inputs.iter().zip(inputs).map(|(input, data)| {
        Tensor::from_bytes(input.spec.dtype, &input.spec.shape[..], data.to_vec()).expect("its type has that shape")
    });
    submit_tensors(model, tensors.collect(), convert)
}

/// Like [`Model::submit`], with outputs of a type.
pub fn submit_tensors<T>(model: &Model, inputs: Vec<Tensor>, convert: fn(Vec<Tensor>) -> T) -> Pending<T> {
    let runtime = model.runtime();
    runtime.stream().submit(Work::Host(model.clone(), inputs, runtime.interrupt().ask(None)), convert)
}

/// A copy of the input `name`.
pub fn tensor<T: IntoBytes + Immutable + ?Sized>(
    name: &str,
    dtype: DType,
    shape: &[usize],
    data: &T,
) -> Result<Tensor> {
    let shape: Vec<u64> = shape.iter().map(|&size| size as u64).collect();
    let data = data.as_bytes();
    check_length(dtype, &shape, data.len() / dtype.size() as usize).map_err(|why| why.within(name))?;
    Tensor::from_bytes(dtype, shape, data.to_vec())
}

/// The shape of a result.
pub fn shape<const RANK: usize>(result: &Tensor) -> [usize; RANK] {
    std::array::from_fn(|axis| result.shape()[axis] as usize)
}

/// The elements of a result.
pub fn elements<E: FromBytes + IntoBytes + Clone>(result: &Tensor) -> Vec<E> {
    let mut elements = vec![E::new_zeroed(); result.bytes().len() / size_of::<E>()];
    elements.as_mut_bytes().copy_from_slice(result.bytes());
    elements
}

/// A result as nested arrays.
pub fn boxed<T: FromBytes + IntoBytes>(result: &Tensor) -> Box<T> {
    let mut array = zeros::<T>();
    array.as_mut_bytes().copy_from_slice(result.bytes());
    array
}

/// Copies each result of [`submit`] into its output.
pub fn copy_results(results: &[Tensor], outputs: &mut [&mut [u8]]) {
    results.iter().zip(outputs).for_each(|(result, output)| output.copy_from_slice(result.bytes()));
}

/// The flat elements of the input `name`, as nested arrays.
pub fn shaped<'a, E, T>(elements: &'a [E], name: &str) -> Result<&'a T>
where
    E: IntoBytes + Immutable,
    T: FromBytes + KnownLayout + Immutable,
{
    T::ref_from_bytes(elements.as_bytes())
        .map_err(|_| wrong_length(name, size_of::<T>() / size_of::<E>(), elements.len()))
}

/// Like [`shaped`]. Not every byte is a boolean, so these take another cast.
pub fn shaped_booleans<'a, T: TryFromBytes + KnownLayout + Immutable>(
    elements: &'a [bool],
    name: &str,
) -> Result<&'a T> {
    T::try_ref_from_bytes(elements.as_bytes()).map_err(|_| wrong_length(name, size_of::<T>(), elements.len()))
}

fn wrong_length(name: &str, wanted: usize, given: usize) -> Error {
    error!(Input, "{name} has {wanted} elements, but {given} were given")
}

/// The memory of nested arrays.
pub fn bytes<T: IntoBytes + Immutable>(array: &T) -> &[u8] {
    array.as_bytes()
}

/// The memory of nested arrays, to write to.
pub fn bytes_mut<T: IntoBytes + FromBytes>(array: &mut T) -> &mut [u8] {
    array.as_mut_bytes()
}

/// Nested arrays of zeros, made on the heap, since they may not fit on the stack.
///
/// No `T` may be named by value here, even in a branch that is never taken: a debug build gives it room on the stack.
#[allow(unsafe_code)]
pub fn zeros<T: FromZeros>() -> Box<T> {
    // SAFETY: zeros are a valid `T`.
    unsafe { Box::new_zeroed().assume_init() }
}
