//! A model, from a file or from memory.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};

use tensorc_bundle::{Bundle, Bytes, files, mapping};
use tensorc_importers::{Source, data_files};

use crate::{Error, Options, Tensor};

/// A model in any format that tensorc reads. Its content tells which.
#[derive(Clone)]
pub struct Model {
    name: String,
    bytes: Bytes,
    folder: Option<PathBuf>,
    weights: Vec<(String, Tensor)>,
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Model {
    /// Reads a file, or standard input if the path is `-`. A large file is mapped, and so are the weights of a bundle that is
    /// made from it. If it is overwritten meanwhile, compiling, writing and loading fail.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let failed =
            |cause| Error::from(tensorc_dialects::Error::invalid(format!("cannot read {}: {cause}", path.display())));
        if path == Path::new("-") {
            let mut bytes = Vec::new();
            std::io::stdin().read_to_end(&mut bytes).map_err(failed)?;
            return Ok(Self::from_bytes("<stdin>", bytes));
        }
        if Bundle::is_at(path) {
            let message = format!("{} is a bundle, so it is compiled already", path.display());
            let help = "`tensorc run`, `info` and `bench` take a bundle, and so does `tensorc_build::Prebuilt`";
            return Err(tensorc_dialects::Error::invalid(message).help(help).into());
        }
        let folder = path.parent().map(|folder| Path::new(".").join(folder));
        Ok(Self {
            name: path.display().to_string(),
            bytes: files::map_model(path).map_err(failed)?,
            folder,
            weights: Vec::new(),
        })
    }

    /// A model in memory. `name` stands for its file in errors and comments.
    pub fn from_bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into().into(), folder: None, weights: Vec::new() }
    }

    /// Supplies some arguments as weights, as the files in [`Options::weights`] do. Each goes by the model's name for it,
    /// or by `arg0`, `arg1`, … The bundle shares the tensors' memory.
    #[must_use]
    pub fn with_weights(mut self, weights: impl IntoIterator<Item = (impl Into<String>, Tensor)>) -> Self {
        self.weights.extend(weights.into_iter().map(|(name, tensor)| (name.into(), tensor)));
        self
    }

    pub(crate) fn check_unchanged(&self) -> Result<(), Error> {
        mapping::check_unchanged(&self.bytes).map_err(|why| tensorc_dialects::Error::invalid(why).into())
    }

    pub(crate) fn weights(&self) -> &[(String, Tensor)] {
        &self.weights
    }

    /// Its bytes, if they are all of it: it is from memory, and has no weights beside it.
    pub(crate) fn self_contained_bytes(&self) -> Option<&[u8]> {
        (self.folder.is_none() && self.weights.is_empty()).then_some(&self.bytes)
    }

    /// Every file that compiling it with these options reads.
    pub(crate) fn files(&self, options: &Options) -> Vec<PathBuf> {
        let others: Vec<Self> =
            options.functions.iter().filter_map(|(_, file)| Self::read(file.as_ref()?).ok()).collect();
        let models = others.iter().chain([self]).filter(|model| model.folder.is_some());
        let own = models.flat_map(|model| data_files(&model.source()).into_iter().chain([PathBuf::from(&model.name)]));
        let descriptions =
            options.fpga.board.iter().chain(&options.gpu).map(PathBuf::from).filter(|path| path.is_file());
        let weights = options.weights.iter().flat_map(tensorc_runtime::arrays::Arrays::files);
        own.chain(weights).chain(options.fpga.blocks.iter().cloned()).chain(descriptions).collect()
    }

    pub(crate) fn path(&self) -> &str {
        &self.name
    }

    /// Its name without the folder, so that a bundle is the same wherever it is built.
    pub(crate) fn file_name(&self) -> &str {
        Path::new(&self.name).file_name().and_then(|name| name.to_str()).unwrap_or(&self.name)
    }

    pub(crate) fn source(&self) -> Source<'_> {
        Source { name: self.file_name(), bytes: &self.bytes, folder: self.folder.as_deref() }
    }

    /// A line of its text, counting from 1.
    pub(crate) fn line(&self, number: u32) -> Option<&str> {
        let line = self.bytes.split(|&byte| byte == b'\n').nth((number as usize).checked_sub(1)?)?;
        std::str::from_utf8(line).ok().filter(|line| !line.contains('\0')).map(str::trim_end)
    }
}
