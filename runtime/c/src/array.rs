//! Running a model on arrays that have shapes of their own, as one with sizes at run time needs.

use std::ffi::{CString, c_void};

use tensorc_runtime::{DeviceTensor, Result, Runtime};

use crate::call::TensorcDone;
use crate::model::TensorcModel;
use crate::pointers::{Context, c_string, free, give, misuse, shared, slice_mut};
use crate::status::{TensorcStatus, status};
use crate::tensor::TensorcTensor;

/// A tensor on a model's device, whose value never changes. It may not have been computed yet: whatever reads it
/// waits, and fails if the run that was to make it did.
pub struct TensorcArray {
    tensor: DeviceTensor,
    name: CString,
    runtime: Runtime,
}

/// Copies a tensor to the model's device, without waiting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensorc_array_new(
    model: *const TensorcModel,
    tensor: *const TensorcTensor,
    array: *mut *mut TensorcArray,
) -> TensorcStatus {
    status(|| unsafe {
        give(array, || {
            let runtime = shared(model)?.model.runtime().clone();
            Ok(TensorcArray {
                tensor: runtime.upload(&TensorcTensor::copy(tensor)?)?,
                name: CString::default(),
                runtime,
            })
        })
    })
}

/// Frees an array. A run that takes or makes it still ends. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensorc_array_free(array: *mut TensorcArray) {
    unsafe { free(array) }
}

/// Queues a run on one array for each input, and stores a new array for each output. It returns at once unless the
/// queue is full, or the shape of an input depends on data that is still to be computed.
///
/// An input that an output updates is donated: its array is freed, and null is stored in its place. If the inputs do
/// not fit the model, nothing is donated or stored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensorc_model_execute(
    model: *const TensorcModel,
    inputs: *mut *mut TensorcArray,
    input_count: usize,
    outputs: *mut *mut TensorcArray,
    output_count: usize,
) -> TensorcStatus {
    status(|| unsafe {
        let (model, inputs) = (&shared(model)?.model, slice_mut(inputs, input_count)?);
        let ports = &model.signature().outputs;
        if output_count != ports.len() || (outputs.is_null() && output_count > 0) {
            return Err(misuse(format_args!("the model has {} outputs, and needs room for as many", ports.len())));
        }
        let tensors = inputs.iter().map(|&input| Ok(shared(input)?.tensor.clone())).collect::<Result<Vec<_>>>()?;
        model.check_inputs(&tensors)?;
        for donated in ports.iter().filter_map(|output| output.updates) {
            // It may have been given for several inputs.
            let array = inputs[donated as usize];
            inputs.iter_mut().filter(|input| **input == array).for_each(|input| *input = std::ptr::null_mut());
            free(array);
        }
        // The two lists may overlap, and the first is no longer used.
        for (position, (tensor, port)) in model.execute(tensors)?.into_iter().zip(ports).enumerate() {
            let (name, runtime) = (c_string(&port.spec.name), model.runtime().clone());
            give(outputs.add(position), || Ok(TensorcArray { tensor, name, runtime }))?;
        }
        Ok(())
    })
}

/// Describes an array at its real shape. If that depends on data, it waits. What the description points to lasts as
/// long as the array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensorc_array_describe(
    array: *const TensorcArray,
    description: *mut TensorcTensor,
) -> TensorcStatus {
    status(|| unsafe {
        let TensorcArray { tensor, name, .. } = shared(array)?;
        TensorcTensor::describe(tensor.wait_for_spec()?, name).store(description)
    })
}

/// Waits for an array, and copies it into exactly its size in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensorc_array_read(
    array: *const TensorcArray,
    data: *mut c_void,
    size: usize,
) -> TensorcStatus {
    status(|| unsafe { shared(array)?.tensor.read_bytes(slice_mut(data.cast(), size)?) })
}

/// Returns at once, and calls `done` when the array has been computed, or has failed to be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensorc_array_when_ready(
    array: *const TensorcArray,
    done: TensorcDone,
    context: *mut c_void,
) -> TensorcStatus {
    status(|| {
        let (array, context) = (unsafe { shared(array) }?, Context(context));
        let done = done.ok_or_else(|| misuse("the callback is null"))?;
        array.runtime.check_process()?;
        array.tensor.ready().then(move |outcome| unsafe { done(context.get(), status(|| outcome)) });
        Ok(())
    })
}

/// Cancels every run that is running or queued on the model's device. It returns at once. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tensorc_model_cancel(model: *const TensorcModel) {
    unsafe { model.as_ref() }.inspect(|model| model.model.runtime().cancel());
}
