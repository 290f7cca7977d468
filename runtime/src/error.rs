//! The runtime's one error type.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

/// What an application can tell apart, and act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A tensor, an option or a file of arrays is not what the model needs.
    Input,
    /// The bundle is damaged, inconsistent or of another version.
    Bundle,
    /// There is no such device here, or it lacks a feature. Another device may do.
    Unavailable,
    /// The device or the host has too little memory. The runtime is still usable.
    OutOfMemory,
    /// The device was reset or removed. Open it again, and load the model again.
    DeviceLost,
    /// The device or its driver failed in another way.
    Device,
    /// A host function or a send handler failed or panicked.
    Host,
    /// A file could not be read or written.
    Io,
    /// The application cancelled the call.
    Cancelled,
}

/// A failure, with a message for people.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    out_of_bounds: Option<Box<(String, u64)>>,
}

/// The result of anything in this crate that can fail.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

impl Error {
    /// An error of this kind.
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, message: message.to_string(), out_of_bounds: None }
    }

    /// What kind of failure it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// If a size was out of its bounds: the name of that dimension, and the size that it would have had.
    pub fn out_of_bounds(&self) -> Option<(&str, u64)> {
        self.out_of_bounds.as_deref().map(|(name, size)| (name.as_str(), *size))
    }

    pub(crate) fn of_dimension(self, name: &str, size: u64) -> Self {
        Self { out_of_bounds: Some(Box::new((name.into(), size))), ..self }
    }

    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {self}"), ..self }
    }

    pub(crate) fn at(path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |cause| Self::new(ErrorKind::Io, cause).within(path.display())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// This is what a `main` that returns the error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({:?})", self.kind)
    }
}

impl std::error::Error for Error {}

impl From<tensorc_bundle::Error> for Error {
    fn from(error: tensorc_bundle::Error) -> Self {
        let kind = if matches!(error, tensorc_bundle::Error::Io(..)) { ErrorKind::Io } else { ErrorKind::Bundle };
        Self::new(kind, error)
    }
}

/// Makes an [`Error`] from a kind and a format string.
macro_rules! error {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, format_args!($($message)+))
    };
}
pub(crate) use error;

/// Runs code that is not ours, and turns its panic into an error.
pub(crate) fn contain<T>(kind: ErrorKind, run: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::new(kind, format_args!("panicked: {}", text.unwrap_or("no message"))))
    })
}
