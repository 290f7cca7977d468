//! Arrays of 8-bit floats and 4-bit integers, which a tensor holds as bytes.

use tensorc_bundle::Narrow;

use super::Array;
use crate::error::error;
use crate::{DType, Error, Result, Tensor, TensorSpec};

/// What a file says of an array whose elements are single bytes, and of no [`DType`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bytewise {
    /// NumPy saves nearly all the types of `ml_dtypes` alike, as raw bytes.
    Raw,
    Known(Narrow),
}

impl Array {
    /// Like [`Self::load_as`], for a tensor that may have a narrow type. Then the array must be of that type, or of
    /// raw bytes, or a u8 array of the bits. Nothing is converted.
    #[doc(hidden)]
    pub fn load_narrow(&self, spec: &TensorSpec, narrow: Option<Narrow>, warnings: &mut Vec<String>) -> Result<Tensor> {
        let Some(narrow) = narrow else { return self.load_as(spec, warnings) };
        let is_other = matches!(self.bytewise, Some(Bytewise::Known(own)) if own != narrow);
        if is_other || self.spec.dtype != DType::U8 || self.spec.shape != spec.shape {
            return Err(self.unlike(spec, &narrow));
        }
        let tensor = self.unpack()?;
        let is_too_large = |byte: &u8| u32::from(*byte) >> narrow.bits() != 0;
        if self.bytewise.is_none() && narrow.bits() < 8 && tensor.bytes().iter().any(is_too_large) {
            let (name, bits) = (&spec.name, narrow.bits());
            return Err(error!(Input, "{name} is {narrow}, so each u8 must hold one element, in its low {bits} bits"));
        }
        Ok(tensor)
    }

    pub(super) fn type_name(&self) -> String {
        match self.bytewise {
            Some(Bytewise::Raw) => "raw bytes".into(),
            Some(Bytewise::Known(narrow)) => narrow.to_string(),
            None => self.spec.dtype.to_string(),
        }
    }

    /// The error for a model that takes `spec`, with elements of type `wanted`.
    pub(super) fn unlike(&self, spec: &TensorSpec, wanted: &dyn std::fmt::Display) -> Error {
        let part = if self.spec.shape == spec.shape { "type" } else { "shape" };
        let (TensorSpec { name, shape, .. }, given) = (spec, format!("{}{:?}", self.type_name(), self.spec.shape));
        error!(Input, "wrong {part} for {name}: the model takes {wanted}{shape:?}, but {given} was given")
    }
}

/// The values of a tensor that may have a narrow type, as f32 or i8 if it has.
#[cfg(feature = "cli")]
pub(crate) fn values(tensor: &Tensor, narrow: Option<Narrow>) -> Result<Tensor> {
    let Some(narrow) = narrow else { return Ok(tensor.clone()) };
    let numbers = tensor.bytes().iter().map(|&byte| narrow.value(byte));
    if narrow.is_float() {
        Tensor::new(tensor.shape(), &numbers.map(|number| number as f32).collect::<Vec<_>>())
    } else {
        Tensor::new(tensor.shape(), &numbers.map(|number| number as i8).collect::<Vec<_>>())
    }
}
