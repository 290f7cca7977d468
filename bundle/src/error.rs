//! Why a bundle could not be read or written.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::bundle::NEWEST_FORMAT;

/// Why a bundle could not be read or written.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The file system refused an operation on this path.
    Io(PathBuf, io::Error),
    /// A file is cut, altered or not of its format.
    Damaged(String),
    /// The bundle has this format version, which this build does not know, or which a [`crate::Bundle`] cannot hold.
    Version(u32),
    /// The manifest contradicts itself or the files.
    Invalid(String),
    /// Writing to this path would destroy something that is not part of a bundle.
    Occupied(PathBuf, String),
    /// The bundle has format 2, and requires this extension, which this build does not know.
    Requires(String),
    /// An input, an output or a weight has a narrow type, and the caller has no such types.
    #[doc(hidden)]
    NarrowTypes,
}

impl Error {
    pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io(path.to_owned(), cause)
    }
}

const UPDATE: &str = "update the runtime, or compile the model with the tensorc that matches it";

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(path, cause) => write!(f, "{}: {cause}", path.display()),
            Self::Damaged(why) => write!(f, "the bundle is damaged: {why}; copy or compile it again"),
            Self::Version(NEWEST_FORMAT) => write!(
                f,
                "the bundle has format version {NEWEST_FORMAT}, as for sizes at run time, or 8-bit floats or 4-bit \
                 integers in its signature, and this call reads only version 1; in Rust, use `Model::open` or a `Package`"
            ),
            Self::Version(found) => write!(
                f,
                "the bundle has format version {found}, but this runtime reads versions 1 to {NEWEST_FORMAT}; {UPDATE}"
            ),
            Self::Requires(name) => write!(
                f,
                "the bundle has format version {NEWEST_FORMAT} and requires {name:?}, which this runtime lacks; {UPDATE}"
            ),
            Self::NarrowTypes => f.write_str(
                "the bundle has 8-bit floats or 4-bit integers among its inputs, outputs or weights, and this interface \
                 has no such types; export the model with wider ones",
            ),
            Self::Invalid(why) => write!(f, "the bundle is not valid: {why}"),
            Self::Occupied(path, why) => {
                write!(f, "will not replace {}, because {why}; move it away or choose another path", path.display())
            }
        }
    }
}

impl std::error::Error for Error {}
