//! What `run`, `bench`, `tune` and `info` work on: a bundle, or a model that is compiled first.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;
use tensorc_backends::Emulation;
use tensorc_bundle::Package;
use tensorc_importers::Outline;
use tensorc_runtime::arrays::Arrays;
use tensorc_runtime::cli::{CallArgs, Job};

use crate::{Bundle, CacheOptions, Compiler, Model, Options};

#[derive(Args, Clone)]
pub struct Subject {
    /// A model, or a bundle that tensorc wrote
    model: PathBuf,
    /// Run the emitted text another way: MSL through clang, HLSL through DXC and Vulkan, FPGA designs in a simulator
    #[arg(long, value_name = "OPTIONS", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    emulate: Option<Emulation>,
    /// Compile the model even if an earlier command has, and keep nothing in ~/.cache/tensorc/bundles
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    pub options: Options,
    /// The compile flags that the command line gives, without their dashes.
    #[arg(skip)]
    pub given: Vec<String>,
}

/// The compile flags that still mean something for a bundle.
const FOR_BUNDLES: [&str; 5] = ["target", "weights", "features", "flow", "block"];
/// The schedules of each kernel that `tune` tries, unless `--variants` says.
const TUNED_VARIANTS: u32 = 12;

pub fn compile_and_warn(compiler: &Compiler, model: &Model, options: &Options) -> Result<Bundle> {
    let compiled = compiler.compile(model, options)?;
    compiled.warnings.iter().for_each(|warning| tensorc_runtime::cli::note(&format!("warning: {warning}")));
    Ok(compiled.bundle)
}

impl Subject {
    pub fn job(&self, call: Option<&CallArgs>) -> Result<Job> {
        let is_bundle = self.model.is_dir();
        if is_bundle && !Bundle::is_at(&self.model) {
            bail!("{} is a folder, but not a bundle", self.model.display());
        }
        if let Some(flag) = self.given.iter().find(|flag| is_bundle && !FOR_BUNDLES.contains(&flag.as_str())) {
            let dashes = if flag.len() == 1 { "-" } else { "--" };
            bail!(
                "{} is compiled already, so {dashes}{flag} cannot change it; give the model instead",
                self.model.display()
            );
        }
        let model = (!is_bundle).then(|| Model::read(&self.model)).transpose()?;
        let mut bundle = match &model {
            Some(model) => self.compile(model, call)?,
            None => Package::read(&self.model)?.into_bundle(),
        };
        let own = &bundle.manifest.target;
        if self.given.iter().any(|flag| flag == "target") && self.options.target != *own {
            bail!("{} is a bundle for {own}, not for {}", self.model.display(), self.options.target);
        }
        if is_bundle {
            self.options.fpga.build(&mut bundle).map_err(crate::Error::from)?;
        }
        if let Some(emulation) = &self.emulate {
            bundle = tensorc_backends::emulate(bundle, emulation).map_err(crate::Error::from)?;
        }
        let mut job = Job::new(bundle);
        if is_bundle {
            job.weights = Arrays::read(&self.options.weights)?;
            job.features = self.options.features.as_ref().map(|list| list.split(',').map(str::to_owned).collect());
        }
        job.sources = self.options.weights.iter().chain([&self.model]).cloned().collect();
        job.sources.extend(model.iter().flat_map(|model| model.files(&self.options)));
        Ok(job)
    }

    /// Describes a model that has failed to compile because no flag gives its sizes. Any other failure stands.
    pub fn outline(&self, failure: anyhow::Error) -> Result<String> {
        // The outline is of the usual function, with none of its sizes given.
        let is_plain = !self.given.iter().any(|flag| ["dim", "shape", "function"].contains(&flag.as_str()));
        let lacks_sizes = failure.downcast_ref::<crate::Error>().is_some_and(crate::Error::lacks_sizes);
        let read = || Compiler::for_one_model().outline(&Model::read(&self.model).ok()?).ok();
        let outline = (lacks_sizes && is_plain).then(read).flatten();
        outline.filter(|it| !it.dimensions.is_empty()).map(|it| describe(&it)).ok_or(failure)
    }

    /// Runs a command. If the data needs a size past a bound that nobody gave, it compiles for that and starts again.
    pub fn with_room(mut self, command: impl Fn(&Self) -> Result<()>) -> Result<()> {
        let given: Vec<String> = self.options.bounds.0.iter().map(|(name, _)| name.clone()).collect();
        let is_given = |name: &str| given.iter().any(|key| key == name || key.ends_with(&format!(":{name}")));
        self.options.guess_bounds();
        loop {
            let Err(failure) = command(&self) else { return Ok(()) };
            let wanted = failure.downcast_ref::<tensorc_runtime::Error>().and_then(|it| it.out_of_bounds());
            let bound = |name: &str| self.options.bounds.0.iter().find(|own| own.0 == name).map_or(0, |own| own.1[1]);
            let can_grow = |&(name, size): &(&str, u64)| {
                !self.model.is_dir() && !is_given(name) && (bound(name) as u64) < size && size < 1 << 30
            };
            let Some((name, size)) = wanted.filter(can_grow) else { return Err(failure) };
            self.options.bound(name, 0..=(size as u32).next_power_of_two());
        }
    }

    /// Keeps the variants that a tuning file chooses among.
    pub fn for_tuning(&mut self) {
        if self.options.variants == 1 {
            self.options.variants = TUNED_VARIANTS;
        }
    }

    /// The same model, compiled for another target.
    pub fn reference(&self, target: String, call: &CallArgs) -> Result<Bundle> {
        if self.model.is_dir() {
            bail!("--compare-with compiles the model again, so it needs the model and not a bundle");
        }
        let options = Options {
            target,
            features: None,
            cpu: None,
            gpu: None,
            triple: None,
            blas: false,
            fpga: Default::default(),
            ..self.options.clone()
        };
        Self { options, emulate: None, ..self.clone() }.compile(&Model::read(&self.model)?, Some(call))
    }

    fn compile(&self, model: &Model, call: Option<&CallArgs>) -> Result<Bundle> {
        let mut options = self.options.clone();
        if let Some(call) = call {
            options.fit_to(&call.read_inputs()?);
            options.external_weights = false;
        }
        options.source_only |= self.emulate.is_some();
        let compiler = match call.is_some() && !self.no_cache {
            true => Compiler::new(&CacheOptions::with_user_folder()),
            false => Compiler::for_one_model(),
        };
        compile_and_warn(&compiler, model, &options)
    }
}

fn describe(Outline { arguments, dimensions }: &Outline) -> String {
    let spell = |dtype, axes: &[String]| format!("{}[{}]", json!(dtype).as_str().unwrap_or("?"), axes.join(", "));
    let types: Vec<String> = arguments.iter().map(|(_, dtype, axes)| spell(dtype, axes)).collect();
    let width = types.iter().map(|ty| ty.chars().count()).max().unwrap_or(0);
    let digits = arguments.len().saturating_sub(1).to_string().len();
    let row = |(at, (name, ..)): (usize, &(String, _, _))| {
        let name = if *name == format!("arg{at}") { "" } else { name };
        format!("  arg{at:<digits$}  {:<width$}  {name}", types[at]).trim_end().to_owned() + "\n"
    };
    let (rows, first): (String, _) = (arguments.iter().enumerate().map(row).collect(), &dimensions[0]);
    format!(
        "open dimensions: {}\n\n{rows}\nTo see the outputs, kernels and memory, give each a size or bounds, \
         as in --dim {first}=8 or --dim {first}=1..64",
        dimensions.join(", ")
    )
}
