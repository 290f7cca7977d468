//! From flags and files to a loaded model and its inputs.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Args;
use tensorc_bundle::Entry;

use super::text;
use crate::arrays::Arrays;
use crate::model::{Sizing, choose};
use crate::{Bundle, DeviceOptions, LoadOptions, Model, Runtime, Tensor, TensorSpec, Tuning};

/// What a command works on, besides its flags.
#[derive(Clone)]
#[non_exhaustive]
pub struct Job {
    /// The compiled model.
    pub bundle: Bundle,
    /// Weights that replace the bundle's, or that it leaves out.
    pub weights: Arrays,
    /// The only features that kernels may need, if they are limited.
    pub features: Option<Vec<String>>,
    /// The device, if it is not the one that the bundle and the flags name.
    pub runtime: Option<Runtime>,
    /// For `run`: the same model for another target. Both are traced, and each value is compared.
    pub reference: Option<Bundle>,
    /// The files and folders that it was made from, which no output may replace.
    pub sources: Vec<PathBuf>,
    /// For `bench`: compiles the small models that measure a device's peak. Without it, those of `selftest` serve.
    #[doc(hidden)]
    pub compile_probe: Option<super::probes::CompileProbe>,
}

/// The flags that say what to call, and where.
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct CallArgs {
    /// The inputs (npz, npy or safetensors), named arg0, arg1, ... or as the model names them; may be repeated
    #[arg(long, value_name = "FILE")]
    pub inputs: Vec<PathBuf>,
    /// The function to call, in a model that has several
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,
    /// The CPU threads to use [default: all that the process may use]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Use the GPU whose name contains this, or the second best for `#1` [default: the best]
    #[arg(long, value_name = "NAME")]
    pub adapter: Option<String>,
    /// A shared library built from the bundle's sources, such as an FPGA build
    #[arg(long, value_name = "FILE")]
    pub library: Option<PathBuf>,
    /// The file of measured kernel times that `tune` keeps
    #[arg(long, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
}

impl CallArgs {
    /// The files that these flags have a command read.
    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.inputs.iter().chain(&self.tuning).chain(&self.library)
    }

    /// Opens the input files. That is cheap, since no array is unpacked.
    pub fn read_inputs(&self) -> crate::Result<Arrays> {
        Arrays::read(&self.inputs)
    }
}

impl Job {
    /// A job on `bundle` as it is.
    pub fn new(bundle: Bundle) -> Self {
        Self {
            bundle,
            weights: Arrays::default(),
            features: None,
            runtime: None,
            reference: None,
            sources: Vec::new(),
            compile_probe: None,
        }
    }

    /// Refuses an output that would replace one of the job's sources, or one of the other files that a command reads.
    pub(super) fn check_output<'a>(
        &'a self,
        output: Option<&Path>,
        read: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<()> {
        let Some(output) = output.and_then(|path| path.canonicalize().ok()).filter(|path| path.is_file()) else {
            return Ok(());
        };
        let files = self.sources.iter().chain(read).flat_map(Arrays::files);
        if files.flat_map(|path| path.canonicalize()).any(|path| output.starts_with(path)) {
            bail!("will not replace {}, which this command reads; choose another path", output.display());
        }
        Ok(())
    }

    /// The position of the entry to call: the one with the wanted name whose shapes fit `inputs`, or else the first.
    pub(super) fn entry(&self, args: &CallArgs, inputs: &Arrays) -> Result<usize> {
        self.bundle.validate()?;
        let entries = &self.bundle.manifest.entries;
        let name = args.entry.as_ref().unwrap_or(&entries[0].name);
        let mut named = (0..entries.len()).filter(|&index| entries[index].name == *name);
        let first = named.clone().next().ok_or_else(|| crate::model::no_entry(entries, name))?;
        let sizes = self.bundle.sizes()?;
        if sizes.is_empty() {
            return Ok(named.find(|&index| inputs.fit(&entries[index])).unwrap_or(first));
        }
        // If none takes the inputs, one with bounds says best why.
        let own = named.find(|index| sizes.contains_key(index)).unwrap_or(first);
        let given = inputs.reshape(&self.signature(own)?);
        Ok(self.entry_for(own, given.inputs.iter().map(|input| &input.spec)).unwrap_or(own))
    }

    /// The position of the entry, or of the range, that a call of the one at `own` runs for such inputs.
    pub(super) fn entry_for<'a>(&self, own: usize, inputs: impl Iterator<Item = &'a TensorSpec>) -> Result<usize> {
        let inputs: Vec<_> = inputs.map(|spec| (spec.dtype, &spec.shape[..])).collect();
        Ok(choose(&self.bundle.manifest.entries, &Sizing::of(&self.bundle)?, own, &inputs)?.0)
    }

    pub(super) fn sizing(&self, entry: usize) -> Result<Option<Arc<Sizing>>> {
        Ok(Sizing::of(&self.bundle)?.swap_remove(entry))
    }

    /// An entry as its users see it.
    pub(super) fn signature(&self, entry: usize) -> Result<Entry> {
        Ok(self.sizing(entry)?.as_ref().map_or(&self.bundle.manifest.entries[entry], |it| &it.signature).clone())
    }

    pub(super) fn inputs(&self, entry: usize, arrays: &Arrays) -> Result<Vec<Tensor>> {
        let mut warnings = Vec::new();
        let (reshaped, types) =
            (self.sizing(entry)?.map(|it| arrays.reshape(&it.signature)), self.bundle.narrow_types()?);
        let signature = reshaped.as_ref().unwrap_or(&self.bundle.manifest.entries[entry]);
        let inputs = arrays.narrow_inputs(signature, |at| types.input(entry, at), &mut warnings)?;
        text::warn(&warnings);
        Ok(inputs)
    }

    pub(super) fn open(&self, args: &CallArgs) -> Result<Runtime> {
        let options =
            DeviceOptions { threads: args.threads, adapter: args.adapter.clone(), library: args.library.clone() };
        Ok(self.runtime.clone().map_or_else(|| Runtime::for_bundle(&self.bundle, &options), Ok)?)
    }

    pub(super) fn load_options(&self) -> Result<LoadOptions> {
        let mut warnings = Vec::new();
        let types = self.bundle.narrow_types()?;
        let weights = self.weights.narrow_weights(&self.bundle.manifest, |name| types.weight(name), &mut warnings)?;
        text::warn(&warnings);
        let mut options = LoadOptions::default().keep_mapped(true);
        (options.weights, options.features) = (weights.into_iter().collect(), self.features.clone());
        Ok(options)
    }

    /// Makes up the external weights that were not supplied.
    pub(super) fn make_up_weights(&self, options: &mut LoadOptions) -> Result<()> {
        for (weight, seed) in self.bundle.manifest.weights.iter().zip(1 << 32..) {
            let name = &weight.spec.name;
            if !self.bundle.weights.contains_key(name) && !options.weights.contains_key(name) {
                options.weights.insert(name.clone(), Tensor::sample(&weight.spec, seed)?);
            }
        }
        Ok(())
    }

    pub(super) fn load(self, entry: usize, args: &CallArgs, mut options: LoadOptions) -> Result<Model> {
        let runtime = self.open(args)?;
        if let Some(path) = &args.tuning {
            match Tuning::read(path) {
                Ok(tuning) if tuning.applies_to(&self.bundle, runtime.info()) => options = options.tuning(tuning),
                Ok(_) => text::note(&format!(
                    "warning: ignoring {}: it is for another model, device or driver",
                    path.display()
                )),
                Err(why) => text::note(&format!("warning: ignoring {why}")),
            }
        }
        Ok(runtime.load(self.bundle, &options)?.programs().nth(entry).expect("the entry was found in this bundle"))
    }
}
