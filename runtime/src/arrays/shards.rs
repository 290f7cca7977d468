//! Checkpoints as Hugging Face lays them out: a folder with one safetensors file, or with shards and their index.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::{Arrays, Listed};
use crate::error::error;
use crate::{Error, Result};

/// What stands for a folder, in order of preference.
const IN_FOLDER: [&str; 2] = ["model.safetensors", "model.safetensors.index.json"];

/// The file that `path` stands for: itself, or the checkpoint in it.
pub fn locate(path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    // A broken link is found too, so that the error names it.
    let found = IN_FOLDER.iter().map(|name| path.join(name)).find(|file| file.symlink_metadata().is_ok());
    found.ok_or_else(|| {
        error!(Input, "{}: the folder holds neither {}; name a file", path.display(), IN_FOLDER.join(" nor "))
    })
}

/// Says which shard holds each array.
#[derive(Deserialize)]
pub struct Index {
    weight_map: BTreeMap<String, PathBuf>,
    #[serde(skip)]
    path: PathBuf,
}

impl Index {
    /// The index at `path`, or none if that is not the name of one.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        if path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("json")) {
            return Ok(None);
        }
        let invalid = |why: &dyn std::fmt::Display| error!(Input, "{}: not an index of shards: {why}", path.display());
        let text = std::fs::read(path).map_err(Error::at(path))?;
        let index: Self = serde_json::from_slice(&text).map_err(|cause| invalid(&cause))?;
        let leaves =
            |shard: &&PathBuf| !shard.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
        if let Some(shard) = index.weight_map.values().find(leaves) {
            return Err(invalid(&format_args!("{} is outside its folder", shard.display())));
        }
        Ok(Some(Self { path: path.to_owned(), ..index }))
    }

    /// Each shard's name and path. It lies beside the index's own name, which in a cache is a link to elsewhere.
    pub fn shards(&self) -> impl Iterator<Item = (&PathBuf, PathBuf)> {
        let names: BTreeSet<&PathBuf> = self.weight_map.values().collect();
        names.into_iter().map(|name| (name, self.path.with_file_name(name)))
    }

    /// The arrays of all shards. Of one that several hold, the index says which counts.
    pub fn list(&self) -> Result<Vec<Listed>> {
        let mut all = Vec::new();
        for (shard, path) in self.shards() {
            let is_here = |array: &Listed| self.weight_map.get(array.name()).is_none_or(|own| own == shard);
            all.extend(Arrays::list(&path, 0)?.into_iter().filter(is_here));
        }
        let found: BTreeSet<&str> = all.iter().map(Listed::name).collect();
        match self.weight_map.iter().find(|(name, _)| !found.contains(name.as_str())) {
            Some((name, shard)) => Err(error!(
                Input,
                "{}: it lists {name:.80} in {}, which lacks it",
                self.path.display(),
                shard.display()
            )),
            None => Ok(all),
        }
    }
}
