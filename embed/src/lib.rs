//! Compiles a model from `build.rs`, and generates a typed Rust module that holds it.
//!
//! ```no_run
//! // build.rs
//! tensorc_build::Model::new("digits.mlir").weights("digits.npz").targets(["metal", "cpu"]).compile();
//! ```
//!
//! The crate then has `mod digits { include!(concat!(env!("OUT_DIR"), "/digits.rs")); }`, and depends on
//! `tensorc-runtime` with a feature for each target. The compiler is found through `TENSORC`, or on the `PATH`.
//! [`Prebuilt`] makes the same module from bundles, with no compiler.

#![warn(missing_docs)]

mod cargo;
mod compiler;
mod generate;
mod names;
mod package;
mod prebuilt;
mod sized;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use compiler::Compiler;
pub use prebuilt::Prebuilt;
use tensorc_bundle::{Bundle, Package};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A model to compile into the crate that is being built.
#[derive(Clone, Debug)]
#[must_use]
pub struct Model {
    path: PathBuf,
    /// The model itself, if `path` is only its name.
    text: Option<String>,
    name: Option<String>,
    weights: Option<PathBuf>,
    targets: Vec<String>,
    cpus: Option<Vec<String>>,
    flags: Vec<OsString>,
}

impl Model {
    /// The model at `path`, relative to the crate's folder, in any format that `tensorc` reads.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            text: None,
            name: None,
            weights: None,
            targets: vec!["cpu".into()],
            cpus: None,
            flags: Vec::new(),
        }
    }

    /// A model that the script has made, such as a function that `tensorc-tensors` traced. It becomes `NAME.rs`.
    pub fn from_text(name: &str, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..Self::new(format!("{name}.mlir")) }
    }

    /// Names the generated file, without its `.rs`. The default is the model file's stem.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Supplies some of the arguments from an npz or safetensors file, an index of shards, or a checkpoint's folder.
    /// They are embedded once, for all targets.
    pub fn weights(mut self, path: impl Into<PathBuf>) -> Self {
        self.weights = Some(path.into());
        self
    }

    /// The targets, in order of preference. The default is `cpu`. One whose API the system being built for lacks
    /// is left out, so the same list serves every platform.
    pub fn targets(mut self, targets: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.targets = targets.into_iter().map(Into::into).collect();
        self
    }

    /// The processors to make CPU code for, best first, as LLVM names them.
    ///
    /// The default follows Cargo's target and its features, never the build machine: on x86-64 it is AVX-512,
    /// AVX2 and the baseline, less any that the target's features make needless.
    pub fn cpus(mut self, cpus: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.cpus = Some(cpus.into_iter().map(Into::into).collect());
        self
    }

    /// Passes a flag to `tensorc`, such as `--precision=f16` or `--shape=arg0=1x64`. It is one word, with no space.
    ///
    /// `--gpu` and `--features` go only to the GPU targets, and `--blas` only to the CPU. In place of `--target` and `--cpu`, use
    /// [`Self::targets`] and [`Self::cpus`].
    pub fn flag(mut self, flag: impl Into<OsString>) -> Self {
        self.flags.push(flag.into());
        self
    }

    /// Compiles the model and writes `NAME.rs` into `OUT_DIR`. A failure becomes a Cargo error, and ends the build.
    pub fn compile(self) {
        cargo::exit_on_failure(self.try_compile());
    }

    /// Like [`Self::compile`], but returns the generated file's path or the failure.
    pub fn try_compile(mut self) -> Result<PathBuf> {
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        write_module(&self.name.clone().unwrap_or_else(stem), |folder| {
            if let Some(text) = &self.text {
                self.path = folder.join(&self.path);
                fs::write(&self.path, text)?;
            }
            Compiler::find()?.compile_all(&self, folder)
        })
    }
}

/// Rust has no types for a bundle's narrow ones.
fn read_bundle(path: &Path) -> std::result::Result<Bundle, tensorc_bundle::Error> {
    Package::read(path)?.into_bundle_without_narrow_types()
}

/// Writes `NAME.rs` for the bundles that `get` gives, of which there is at least one. It gets a folder to work in.
fn write_module(name: &str, get: impl FnOnce(&Path) -> Result<Vec<Bundle>>) -> Result<PathBuf> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set; tensorc-build is for build.rs")?);
    // The folder is ours, and what an earlier build left in it would otherwise pile up.
    let folder = out.join(format!("{name}.tensorc"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;

    let bundles = get(&folder)?;
    let packed = bundles.iter().enumerate().map(|(index, bundle)| package::pack(bundle, &folder, index));
    let module =
        generate::module(&bundles[0].manifest.entries, &bundles[0].sizes()?, &packed.collect::<Result<Vec<_>>>()?);
    let path = out.join(format!("{name}.rs"));
    fs::write(&path, module)?;
    Ok(path)
}
