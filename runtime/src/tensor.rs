//! Tensors in host memory.

use std::fmt;

use half::{bf16, f16};
use tensorc_bundle::{Bytes, DType, TensorSpec};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::Result;
use crate::error::error;

const _: () = assert!(cfg!(target_endian = "little"), "tensors are stored little-endian");

/// A Rust type that a tensor can hold. Booleans and complex numbers go through [`Tensor::from_bytes`].
pub trait Element: Copy + FromBytes + IntoBytes + Immutable {
    /// The matching element type.
    const DTYPE: DType;

    /// The memory of `values`.
    fn bytes(values: &[Self]) -> &[u8] {
        values.as_bytes()
    }

    /// The memory of `values`, to write to.
    fn bytes_mut(values: &mut [Self]) -> &mut [u8] {
        values.as_mut_bytes()
    }
}

macro_rules! elements {
    ($($rust:ty: $dtype:ident),*) => {
        $(impl Element for $rust {
            const DTYPE: DType = DType::$dtype;
        })*
    };
}
elements!(i8: I8, i16: I16, i32: I32, i64: I64, u8: U8, u16: U16, u32: U32, u64: U64);
elements!(f16: F16, bf16: Bf16, f32: F32, f64: F64);

/// A dense row-major tensor in host memory. It never changes, and its clones share their data.
#[derive(Clone, PartialEq)]
pub struct Tensor {
    dtype: DType,
    shape: Vec<u64>,
    data: Bytes,
}

impl Tensor {
    /// A copy of `values` with this shape.
    pub fn new<T: Element>(shape: impl Into<Vec<u64>>, values: &[T]) -> Result<Self> {
        let shape = shape.into();
        check_length(T::DTYPE, &shape, values.len())?;
        Self::from_bytes(T::DTYPE, shape, values.as_bytes().to_vec())
    }

    /// A tensor of little-endian `data`. Any nonzero byte of a boolean tensor is true.
    pub fn from_bytes(dtype: DType, shape: impl Into<Vec<u64>>, data: impl Into<Bytes>) -> Result<Self> {
        let (shape, mut data) = (shape.into(), data.into());
        let size = dtype.size_of(&shape);
        if size != data.len() as u64 {
            return Err(error!(Input, "{dtype}{shape:?} takes {size} bytes, but {} were given", data.len()));
        }
        if dtype == DType::Bool && data.iter().any(|&byte| byte > 1) {
            data = data.iter().map(|&byte| u8::from(byte != 0)).collect();
        }
        Ok(Self { dtype, shape, data })
    }

    /// The type of its elements.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// Its dimensions, outermost first.
    pub fn shape(&self) -> &[u64] {
        &self.shape
    }

    /// Its elements, little-endian.
    pub fn bytes(&self) -> &Bytes {
        &self.data
    }

    /// A copy of its elements, which must be of type `T`.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        if T::DTYPE != self.dtype {
            return Err(error!(Input, "the tensor holds {}, not {}", self.dtype, T::DTYPE));
        }
        let mut values = vec![T::new_zeroed(); self.data.len() / size_of::<T>()];
        values.as_mut_bytes().copy_from_slice(&self.data);
        Ok(values)
    }

    /// Its numbers as f64, whatever their type. A complex element gives two, and the largest integers round.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = f64> {
        fn read<T: FromBytes>(bytes: &[u8]) -> T {
            T::read_from_bytes(bytes).unwrap_or_else(|_| unreachable!("a chunk is one number long"))
        }
        let (size, widen): (usize, fn(&[u8]) -> f64) = match self.dtype {
            DType::Bool | DType::U8 => (1, |bytes| bytes[0].into()),
            DType::I8 => (1, |bytes| read::<i8>(bytes).into()),
            DType::I16 => (2, |bytes| read::<i16>(bytes).into()),
            DType::I32 => (4, |bytes| read::<i32>(bytes).into()),
            DType::I64 => (8, |bytes| read::<i64>(bytes) as f64),
            DType::U16 => (2, |bytes| read::<u16>(bytes).into()),
            DType::U32 => (4, |bytes| read::<u32>(bytes).into()),
            DType::U64 => (8, |bytes| read::<u64>(bytes) as f64),
            DType::F16 => (2, |bytes| read::<f16>(bytes).into()),
            DType::Bf16 => (2, |bytes| read::<bf16>(bytes).into()),
            DType::F32 | DType::Complex64 => {
                (4, |bytes| f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into())
            }
            DType::F64 | DType::Complex128 => (8, read::<f64>),
        };
        self.data.chunks_exact(size).map(widen)
    }

    pub(crate) fn fits(&self, spec: &TensorSpec) -> bool {
        self.dtype == spec.dtype && self.shape == spec.shape
    }

    pub(crate) fn check(&self, spec: &TensorSpec) -> Result {
        check_type(self.dtype, &self.shape, spec)
    }

    /// The element at this row-major position, exactly, as text.
    pub(crate) fn show(&self, position: usize) -> String {
        let size = self.dtype.size() as usize;
        let one = Self {
            dtype: self.dtype,
            shape: Vec::new(),
            data: self.data.slice(position * size..(position + 1) * size),
        };
        let numbers: Vec<f64> = one.numbers().collect();
        let bits = || one.data.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        match self.dtype {
            DType::Bool => (numbers[0] != 0.0).to_string(),
            DType::I64 => bits().cast_signed().to_string(),
            DType::U64 => bits().to_string(),
            DType::F16 | DType::Bf16 | DType::F32 => format!("{:?}", numbers[0] as f32),
            DType::F64 => format!("{:?}", numbers[0]),
            DType::Complex64 => format!("{:?}{:+?}i", numbers[0] as f32, numbers[1] as f32),
            DType::Complex128 => format!("{:?}{:+?}i", numbers[0], numbers[1]),
            _ => numbers[0].to_string(),
        }
    }
}

/// Shows the values in row-major order, leaving out the middle of a long tensor.
impl fmt::Display for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.data.len() / self.dtype.size() as usize;
        let join = |range: std::ops::Range<usize>| range.map(|at| self.show(at)).collect::<Vec<_>>().join(", ");
        match count {
            1 if self.shape.is_empty() => f.write_str(&self.show(0)),
            0..=12 => write!(f, "[{}]", join(0..count)),
            _ => write!(f, "[{}, ..., {}]", join(0..4), join(count - 4..count)),
        }
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?} {self}", self.dtype, self.shape)
    }
}

pub(crate) fn check_length(dtype: DType, shape: &[u64], given: usize) -> Result {
    match DType::U8.size_of(shape) {
        count if count == given as u64 => Ok(()),
        count => Err(error!(Input, "{dtype}{shape:?} has {count} elements, but {given} were given")),
    }
}

pub(crate) fn check_type(dtype: DType, shape: &[u64], spec: &TensorSpec) -> Result {
    if dtype == spec.dtype && shape == spec.shape {
        return Ok(());
    }
    let part = if shape == spec.shape { "type" } else { "shape" };
    Err(error!(Input, "wrong {part} for {}: the model takes {spec}, but {dtype}{shape:?} was given", spec.name))
}

/// An empty vector with room for `size` bytes, or an error where `Vec` would abort.
pub(crate) fn reserve(size: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let reserved = usize::try_from(size).is_ok_and(|size| bytes.try_reserve_exact(size).is_ok());
    reserved.then_some(bytes).ok_or_else(|| error!(OutOfMemory, "out of host memory for {size} bytes"))
}

pub(crate) fn zeroed(size: u64) -> Result<Vec<u8>> {
    // Having seen that the memory can be had, let the allocator give pages that are zero already.
    drop(reserve(size)?);
    Ok(vec![0; size as usize])
}
