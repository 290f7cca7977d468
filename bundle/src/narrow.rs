//! The element types of 8 bits or fewer that [`DType`](crate::DType) lacks, and what their bits mean.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A float of 8, 6 or 4 bits, or a 4-bit or 2-bit integer.
///
/// Each element takes one byte, as in NumPy with `ml_dtypes`, and a [`TensorSpec`](crate::TensorSpec) calls it `u8`.
/// A type of fewer bits lies in the low ones. The others are ignored in an input, and zero in an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Narrow {
    /// `float8_e3m4`.
    F8E3M4,
    /// `float8_e4m3`.
    F8E4M3,
    /// `float8_e4m3fn`.
    F8E4M3Fn,
    /// `float8_e4m3fnuz`.
    F8E4M3Fnuz,
    /// `float8_e4m3b11fnuz`.
    F8E4M3B11Fnuz,
    /// `float8_e5m2`.
    F8E5M2,
    /// `float8_e5m2fnuz`.
    F8E5M2Fnuz,
    /// `float8_e5m3fnu`.
    F8E5M3Fnu,
    /// `float8_e8m0fnu`.
    F8E8M0Fnu,
    /// `float6_e2m3fn`.
    F6E2M3Fn,
    /// `float6_e3m2fn`.
    F6E3M2Fn,
    /// `float4_e2m1fn`.
    F4E2M1Fn,
    /// `int4`.
    I4,
    /// `uint4`.
    U4,
    /// `int2`.
    I2,
    /// `uint2`.
    U2,
}

/// Which of a float's codes are not ordinary numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specials {
    /// The highest exponent is for infinities and NaN.
    Ieee,
    /// The highest code of each sign is NaN.
    Finite,
    /// The code of the negative zero is the one NaN.
    UnsignedZero,
    /// The highest code is NaN, and there is no sign.
    Unsigned,
    /// None.
    Absent,
    /// The highest code is NaN. The others are powers of two, so there is neither a sign nor a zero.
    OnlyExponent,
}

/// The layout of a narrow float. A *code* is its bits without the sign.
#[derive(Clone, Copy, Debug)]
pub struct FloatFormat {
    /// The bits of the exponent.
    pub exponent_bits: u32,
    /// The bits of the fraction, without the implied one.
    pub fraction_bits: u32,
    /// The exponent's field in the number 1.
    pub bias: i32,
    /// Which codes are not ordinary numbers.
    pub specials: Specials,
}

enum Layout {
    Float(FloatFormat),
    Signed(u32),
    Unsigned(u32),
}

impl Narrow {
    /// Every such type.
    pub const ALL: &[Self] = &[
        Self::F8E3M4,
        Self::F8E4M3,
        Self::F8E4M3Fn,
        Self::F8E4M3Fnuz,
        Self::F8E4M3B11Fnuz,
        Self::F8E5M2,
        Self::F8E5M2Fnuz,
        Self::F8E5M3Fnu,
        Self::F8E8M0Fnu,
        Self::F6E2M3Fn,
        Self::F6E3M2Fn,
        Self::F4E2M1Fn,
        Self::I4,
        Self::U4,
        Self::I2,
        Self::U2,
    ];

    fn row(self) -> (&'static str, Layout) {
        use Specials::*;
        let float = |exponent_bits, fraction_bits, bias, specials| {
            Layout::Float(FloatFormat { exponent_bits, fraction_bits, bias, specials })
        };
        match self {
            Self::F8E3M4 => ("float8_e3m4", float(3, 4, 3, Ieee)),
            Self::F8E4M3 => ("float8_e4m3", float(4, 3, 7, Ieee)),
            Self::F8E4M3Fn => ("float8_e4m3fn", float(4, 3, 7, Finite)),
            Self::F8E4M3Fnuz => ("float8_e4m3fnuz", float(4, 3, 8, UnsignedZero)),
            Self::F8E4M3B11Fnuz => ("float8_e4m3b11fnuz", float(4, 3, 11, UnsignedZero)),
            Self::F8E5M2 => ("float8_e5m2", float(5, 2, 15, Ieee)),
            Self::F8E5M2Fnuz => ("float8_e5m2fnuz", float(5, 2, 16, UnsignedZero)),
            Self::F8E5M3Fnu => ("float8_e5m3fnu", float(5, 3, 15, Unsigned)),
            Self::F8E8M0Fnu => ("float8_e8m0fnu", float(8, 0, 127, OnlyExponent)),
            Self::F6E2M3Fn => ("float6_e2m3fn", float(2, 3, 1, Absent)),
            Self::F6E3M2Fn => ("float6_e3m2fn", float(3, 2, 3, Absent)),
            Self::F4E2M1Fn => ("float4_e2m1fn", float(2, 1, 1, Absent)),
            Self::I4 => ("int4", Layout::Signed(4)),
            Self::U4 => ("uint4", Layout::Unsigned(4)),
            Self::I2 => ("int2", Layout::Signed(2)),
            Self::U2 => ("uint2", Layout::Unsigned(2)),
        }
    }

    /// Its name in `ml_dtypes` and JAX.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// The inverse of [`Self::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|narrow| narrow.name() == name)
    }

    /// How many bits of its byte an element uses.
    pub fn bits(self) -> u32 {
        match self.row().1 {
            Layout::Float(format) => (1 + format.exponent_bits + format.fraction_bits).min(8),
            Layout::Signed(bits) | Layout::Unsigned(bits) => bits,
        }
    }

    /// Whether it is a floating-point type.
    pub fn is_float(self) -> bool {
        self.float_format().is_some()
    }

    /// The number that an element's byte stands for.
    pub fn value(self, byte: u8) -> f64 {
        let raised = byte << (8 - self.bits());
        match self.row().1 {
            Layout::Float(format) => format.value((raised >> (8 - self.bits())).into()),
            Layout::Signed(bits) => (raised.cast_signed() >> (8 - bits)).into(),
            Layout::Unsigned(bits) => (raised >> (8 - bits)).into(),
        }
    }

    /// Its layout, if it is a float. This is for the compiler, and may change.
    #[doc(hidden)]
    pub fn float_format(self) -> Option<FloatFormat> {
        if let Layout::Float(format) = self.row().1 { Some(format) } else { None }
    }
}

impl FloatFormat {
    /// The bit of the sign, which is also the number of codes. In a type without one, it is past the byte.
    pub fn sign(self) -> i64 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// The code of the largest finite number. The next one, if there is one, is what an overflow gives.
    pub fn largest(self) -> i64 {
        match self.specials {
            Specials::Ieee => self.sign() - (1 << self.fraction_bits) - 1,
            Specials::Finite | Specials::Unsigned | Specials::OnlyExponent => self.sign() - 2,
            Specials::UnsignedZero | Specials::Absent => self.sign() - 1,
        }
    }

    fn value(self, bits: i64) -> f64 {
        let (code, one) = (bits % self.sign(), 1 << self.fraction_bits);
        let (exponent, fraction) = ((code / one) as i32, (code % one) as f64 / one as f64);
        let size = match self.specials {
            Specials::Ieee if code == self.largest() + 1 => f64::INFINITY,
            Specials::UnsignedZero if bits == self.sign() => return f64::NAN,
            _ if code > self.largest() => f64::NAN,
            specials if exponent == 0 && specials != Specials::OnlyExponent => fraction * 2f64.powi(1 - self.bias),
            _ => (1.0 + fraction) * 2f64.powi(exponent - self.bias),
        };
        if bits == code { size } else { -size }
    }
}

impl fmt::Display for Narrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Narrow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Narrow {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name).ok_or_else(|| de::Error::custom(format!("{name:.40} is not a narrow type")))
    }
}
