//! Tensors whose data is in another file, and which files a model may name.
//!
//! A model must not make us read just any file. The rule is ONNX Runtime's. With links resolved, the data lies in or
//! below the model's folder; or that of the file to which the model is a link; or, if that is a blob of a Hugging Face
//! cache, among the blobs of its repository or those that the cache shares.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Component, Path, PathBuf};

use tensorc_bundle::{Bytes, files};
use tensorc_dialects::{Error, Result, ensure};

use super::proto;
use crate::format::LFS_POINTER;

/// The folder of a model's file, and those in which its data may lie.
pub(super) struct Folders<'a> {
    own: &'a Path,
    allowed: Vec<PathBuf>,
    /// Allowed too, but only through a link in or below its own folder.
    stores: Vec<PathBuf>,
    /// The files that have been mapped.
    contents: RefCell<HashMap<PathBuf, Bytes>>,
}

impl<'a> Folders<'a> {
    pub fn of(folder: &'a Path, file: &str) -> Self {
        let (own, target) = (folder.canonicalize().ok(), folder.join(file).canonicalize().ok());
        let holds_model = |store: &PathBuf| target.as_ref().is_some_and(|target| target.starts_with(store));
        let stores = own.as_deref().map(blob_stores).filter(|stores| stores.iter().any(holds_model));
        let allowed = own.into_iter().chain(target.and_then(|target| target.parent().map(Path::to_owned))).collect();
        Self { own: folder, allowed, stores: stores.unwrap_or_default(), contents: RefCell::default() }
    }

    /// Whether a model may read the file at `location`, whose path with links resolved is `real`.
    fn allow(&self, location: &Path, real: &Path) -> bool {
        let is_in = |folders: &[PathBuf]| folders.iter().any(|folder| real.starts_with(folder));
        let climbs = location.components().any(|part| part == Component::ParentDir);
        !location.has_root() && (is_in(&self.allowed) || (!climbs && is_in(&self.stores)))
    }
}

/// For a folder in `CACHE/KIND--NAME/snapshots/REVISION`: `CACHE/KIND--NAME/blobs` and `CACHE/blobs`.
fn blob_stores(folder: &Path) -> Vec<PathBuf> {
    let snapshots = folder.ancestors().skip(1).filter(|path| path.ends_with("snapshots"));
    let is_repository = |path: &&Path| path.file_name().is_some_and(|name| name.to_string_lossy().contains("--"));
    let repository = snapshots.filter_map(Path::parent).find(is_repository);
    let owners = repository.into_iter().flat_map(|repository| repository.ancestors().take(2));
    // These are not resolved, so a store that is itself a link to elsewhere holds nothing.
    owners.map(|owner| owner.join("blobs")).collect()
}

/// The `length` bytes of a tensor.
pub(super) fn read(tensor: &proto::Tensor, length: usize, folders: Option<&Folders<'_>>) -> Result<Bytes> {
    let field = |key: &str| tensor.external_data.iter().find(|entry| entry.key == key).map(|entry| &entry.value[..]);
    let number = |key: &str, default: u64| match field(key) {
        Some(text) => text.parse().map_err(|_| Error::invalid(format!("the {key} {text:.80?} is not a number"))),
        None => Ok(default),
    };
    let location = field("location").ok_or_else(|| Error::invalid("the external data has no location"))?;
    let (offset, declared) = (number("offset", 0)?, number("length", length as u64)?);
    ensure!(declared == length as u64, "the external data has {declared} bytes, but the shape needs {length}");

    let folders = folders.ok_or_else(|| {
        Error::unsupported("a model with external data must be read from a file").help("pass the model's path")
    })?;
    let unreadable = |error: std::io::Error| {
        Error::invalid(format!("cannot read the external data `{location:.200}`: {error}"))
            .help("keep the data file in the model's folder, under the name that it was exported with")
    };
    // With links resolved, so that none leads out.
    let path = folders.own.join(location).canonicalize().map_err(unreadable)?;
    if !folders.allow(Path::new(location), &path) {
        return Err(Error::invalid(format!("the external data `{location:.200}` lies outside the model's folder"))
            .help("copy the model and its data into one folder, as plain files"));
    }
    let metadata = path.metadata().map_err(unreadable)?;
    ensure!(metadata.is_file(), "the external data `{location:.200}` is not a file");
    let mut contents = folders.contents.borrow_mut();
    let file = match contents.entry(path) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => files::map_model(new.key()).map(|file| new.insert(file)).map_err(unreadable)?,
    };
    if file.starts_with(LFS_POINTER.as_bytes()) {
        return Err(Error::invalid(format!("the external data `{location:.200}` is a Git LFS pointer"))
            .help("fetch the data with `git lfs pull`"));
    }
    let (end, size) = (offset.saturating_add(declared), file.len() as u64);
    ensure!(end <= size, "the external data `{location:.200}` is cut off: it has {size} bytes, and {end} are needed");
    Ok(file.slice(offset as usize..end as usize))
}
