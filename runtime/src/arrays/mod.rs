//! Files of arrays: npz, npy and safetensors.
//!
//! Opening a file reads only the names, types and shapes, so an array that does not fit the model is refused
//! before it is unpacked. One of a type that no model takes, such as text, is an error only if a model asks for it.

mod convert;
mod matching;
mod narrow;
mod npy;
mod npz;
mod shards;

use std::path::{Path, PathBuf};

use narrow::Bytewise;
#[cfg(feature = "cli")]
pub(crate) use narrow::values;
pub use npz::write as write_npz;
use shards::Index;
use tensorc_bundle::{Bytes, files, tensor_file};

use crate::error::error;
use crate::{Error, Result, Tensor, TensorSpec};

/// The most dimensions that an array may have, as in NumPy.
const MAX_RANK: usize = 64;
/// The most bytes that one array may unpack to.
const MAX_SIZE: u64 = 64 << 30;

/// The arrays of one or more files.
#[derive(Clone, Debug, Default)]
pub struct Arrays {
    arrays: Vec<Array>,
    unreadable: Vec<Unreadable>,
    /// The files, for messages.
    origin: String,
}

/// An array that is not unpacked yet.
#[derive(Clone, Debug)]
pub struct Array {
    spec: TensorSpec,
    /// Set if it is u8 only in `spec`.
    bytewise: Option<Bytewise>,
    /// Its position, if it is known only by that: `arr_3` in an npz file, or the fourth npy file.
    position: Option<usize>,
    storage: Storage,
}

#[derive(Clone, Debug)]
enum Storage {
    Plain(Bytes),
    Npy(npy::Header, Bytes),
    Npz(npy::Header, npz::Member),
}

/// An array of an unsupported type, or something else that lies among arrays.
#[derive(Clone, Debug)]
struct Unreadable {
    name: String,
    why: Error,
}

/// One of the things that a file holds.
enum Listed {
    Array(Box<Array>),
    Unreadable(Unreadable),
}

impl Listed {
    fn new(name: &str, array: Result<(TensorSpec, Option<Bytewise>, Storage)>) -> Self {
        match array {
            Ok((spec, bytewise, storage)) => {
                Self::Array(Box::new(Array { spec, bytewise, position: numbered(name), storage }))
            }
            Err(why) => {
                Self::Unreadable(Unreadable { name: name.into(), why: why.within(format_args!("array {name:.80}")) })
            }
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Array(array) => &array.spec.name,
            Self::Unreadable(unreadable) => &unreadable.name,
        }
    }
}

impl Arrays {
    /// Opens files, telling their formats by their contents. An npy file's array is named after the file.
    ///
    /// A path may also be a `.json` index of shards, or a folder with `model.safetensors` or its index.
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Self> {
        let mut all = Vec::new();
        for (position, path) in paths.iter().enumerate() {
            let file = shards::locate(path.as_ref())?;
            all.extend(Index::read(&file)?.map_or_else(|| Self::list(&file, position), |index| index.list())?);
        }
        let names: Vec<String> = paths.iter().map(|path| path.as_ref().display().to_string()).collect();
        Self::new(all, names.join(", "))
    }

    /// The files that [`Self::read`] opens for `path`, as far as they can be found.
    #[doc(hidden)]
    pub fn files(path: impl AsRef<Path>) -> Vec<PathBuf> {
        let file = shards::locate(path.as_ref()).unwrap_or_else(|_| path.as_ref().to_owned());
        let index = Index::read(&file).ok().flatten();
        [file].into_iter().chain(index.iter().flat_map(Index::shards).map(|(_, shard)| shard)).collect()
    }

    /// Opens a file that is already in memory.
    pub fn from_bytes(file: impl Into<Bytes>) -> Result<Self> {
        Self::new(decode(file.into(), "arr_0", 0)?, "the file".into())
    }

    /// Adds named tensors, whose memory it shares.
    #[doc(hidden)]
    pub fn with(self, tensors: &[(String, Tensor)]) -> Result<Self> {
        let in_memory = |(name, tensor): &(String, Tensor)| {
            let spec = TensorSpec { name: name.clone(), dtype: tensor.dtype(), shape: tensor.shape().to_vec() };
            Listed::new(name, Ok((spec, None, Storage::Plain(tensor.bytes().clone()))))
        };
        let arrays = self.arrays.into_iter().map(|array| Listed::Array(array.into()));
        let all =
            arrays.chain(self.unreadable.into_iter().map(Listed::Unreadable)).chain(tensors.iter().map(in_memory));
        Self::new(all.collect(), if self.origin.is_empty() { "memory".into() } else { self.origin })
    }

    /// The arrays that can be read, in the files' order.
    pub fn iter(&self) -> std::slice::Iter<'_, Array> {
        self.arrays.iter()
    }

    /// The names of the other arrays, each with the error for a model that asks for it.
    #[doc(hidden)]
    pub fn unreadable(&self) -> impl Iterator<Item = (&str, Error)> {
        self.unreadable.iter().map(|it| (it.name.as_str(), it.why.clone().within(&self.origin)))
    }

    /// Whether there is no array.
    pub fn is_empty(&self) -> bool {
        self.arrays.is_empty() && self.unreadable.is_empty()
    }

    fn list(path: &Path, position: usize) -> Result<Vec<Listed>> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        decode(files::map(path).map_err(Error::at(path))?, &stem, position).map_err(|why| why.within(path.display()))
    }

    fn new(listed: Vec<Listed>, origin: String) -> Result<Self> {
        let mut names = std::collections::BTreeSet::new();
        if let Some(twin) = listed.iter().map(Listed::name).find(|name| !names.insert(*name)) {
            return Err(error!(Input, "{origin}: two arrays are named {twin}"));
        }
        let mut all = Self { origin, ..Self::default() };
        for one in listed {
            match one {
                Listed::Array(array) => all.arrays.push(*array),
                Listed::Unreadable(unreadable) => all.unreadable.push(unreadable),
            }
        }
        Ok(all)
    }
}

impl Array {
    /// Its name, type and shape. An array of a narrow type says u8.
    pub fn spec(&self) -> &TensorSpec {
        &self.spec
    }

    /// Its position among the inputs, if it may go by that.
    pub fn position(&self) -> Option<usize> {
        self.position
    }

    /// Unpacks it as row-major and little-endian. One that is stored so shares the file's memory.
    pub fn load(&self) -> Result<Tensor> {
        if self.bytewise.is_some() {
            return Err(error!(
                Input,
                "array {}: its type ({}) is not expected here",
                self.spec.name,
                self.type_name()
            ));
        }
        self.unpack()
    }

    fn unpack(&self) -> Result<Tensor> {
        let data = match &self.storage {
            Storage::Plain(data) => Ok(data.clone()),
            Storage::Npy(header, file) => header.elements(file),
            Storage::Npz(header, member) => member.unpack().and_then(|file| header.elements(&file)),
        };
        let tensor = data.and_then(|data| Tensor::from_bytes(self.spec.dtype, self.spec.shape.clone(), data));
        tensor.map_err(|why| why.within(format_args!("array {}", self.spec.name)))
    }

    /// Unpacks it as `spec`, whose type may be a wider one of the same kind. NumPy's default types (f64, i64 and
    /// complex128) are narrowed if their values fit, and a line is then added to `warnings`.
    pub fn load_as(&self, spec: &TensorSpec, warnings: &mut Vec<String>) -> Result<Tensor> {
        let (name, from, to) = (&spec.name, self.spec.dtype, spec.dtype);
        if self.bytewise.is_some() {
            return Err(self.unlike(spec, &to));
        }
        if self.spec.shape != spec.shape || !convert::is_offered(from, to) {
            return crate::widen::check(from, &self.spec.shape, spec).and_then(|()| self.load()?.widen(spec));
        }
        let converted =
            convert::narrow(&self.load()?, to).map_err(|why| why.within(format_args!("{name} is {from}")))?;
        warnings.push(format!("{name} is {from}, and was converted to the model's {to}"));
        Ok(converted)
    }
}

fn decode(file: Bytes, stem: &str, position: usize) -> Result<Vec<Listed>> {
    let refuse = |why: &str| Err(error!(Input, "{why}"));
    match &file[..] {
        [] => refuse("the file is empty"),
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => {
            let header = npy::Header::read(&mut &file[..], file.len() as u64)?;
            // A file that is named for an argument is that one or none.
            let is_numbered = stem.strip_prefix("arg").is_some_and(|number| number.parse::<usize>().is_ok());
            let position = numbered(stem).or((!is_numbered).then_some(position));
            let array = Array {
                spec: header.spec(stem),
                bytewise: header.bytewise,
                position,
                storage: Storage::Npy(header, file),
            };
            Ok(vec![Listed::Array(Box::new(array))])
        }
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => npz::list(file),
        [_, _, _, _, 0, 0, 0, 0, b'{', ..] => {
            let tensors =
                tensor_file::list(&file).map_err(|why| error!(Input, "not a whole safetensors file: {why}"))?;
            let array = |(name, tensor): tensor_file::Listed| {
                let tensor = tensor.map_err(|dtype| error!(Input, "its type ({dtype}) is not supported"));
                Listed::new(
                    &name,
                    tensor.map(|(spec, narrow, data)| (spec, narrow.map(Bytewise::Known), Storage::Plain(data))),
                )
            };
            Ok(tensors.into_iter().map(array).collect())
        }
        text if text.starts_with(b"version https://git-lfs") => refuse("it is a Git LFS pointer; run `git lfs pull`"),
        [0x80, 2..=5, ..] => {
            refuse("it is a Python pickle, which is never loaded; save with numpy.savez or safetensors")
        }
        _ => refuse("it is not an npz, npy or safetensors file"),
    }
}

/// Writes named tensors atomically, in the format that the path's extension names, or else as npz.
#[cfg(feature = "cli")]
pub(crate) fn write(path: &Path, tensors: &[(String, &Tensor, Option<tensorc_bundle::Narrow>)]) -> Result {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let pieces = match (extension.to_str(), tensors) {
        (Some("npy"), [(_, tensor, narrow)]) => vec![npy::header(tensor, *narrow).into(), tensor.bytes().clone()],
        (Some("npy"), _) => {
            let (path, count) = (path.display(), tensors.len());
            return Err(error!(Input, "{path}: an npy file holds one array, and there are {count}; name an npz file"));
        }
        (Some("safetensors"), _) => {
            let spec = |(name, tensor, _): &(String, &Tensor, _)| TensorSpec {
                name: name.clone(),
                dtype: tensor.dtype(),
                shape: tensor.shape().to_vec(),
            };
            let specs: Vec<_> = tensors.iter().map(spec).collect();
            let stored = specs.iter().zip(tensors).map(|(spec, (_, it, narrow))| (spec, *narrow, it.bytes().clone()));
            tensor_file::encode_narrow(stored.collect())
        }
        _ => return npz::write_narrow(path, tensors.iter().cloned()),
    };
    files::replace(path, |file| pieces.iter().try_for_each(|piece| std::io::Write::write_all(file, piece)))
        .map_err(Error::at(path))
}

/// The position in one of the names that `numpy.savez` gives to unnamed arrays.
fn numbered(name: &str) -> Option<usize> {
    name.strip_prefix("arr_")?.parse().ok()
}

#[cfg(test)]
mod tests;
