//! How to compile. The options are plain data, from which the command line's flags are derived.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{ArgMatches, Args, FromArgMatches, ValueEnum};
use tensorc_dialects::Element;

use crate::{InspectOptions, entries};

/// The float that contractions read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Precision {
    /// As the model has it.
    #[default]
    F32,
    /// IEEE half precision.
    F16,
    /// bfloat16.
    Bf16,
    /// f32's range with 11 digits on a GPU's matrix units, and f32 on any other device.
    Tf32,
}

impl Precision {
    pub(crate) fn element(self) -> Option<Element> {
        match self {
            Self::F32 | Self::Tf32 => None,
            Self::F16 => Some(Element::F16),
            Self::Bf16 => Some(Element::BF16),
        }
    }
}

/// The integers that a float model's weights are rounded to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Quantization {
    /// 8 bits a weight, with an error of about half a percent.
    Int8,
    /// 4 bits a weight, with an error of about 9%.
    Int4,
}

impl Quantization {
    pub(crate) fn bits(self) -> i64 {
        match self {
            Self::Int8 => 8,
            Self::Int4 => 4,
        }
    }
}

/// How to compile a model. Start from the default, which is for this CPU.
#[derive(Args, Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What to compile for
    #[arg(long, default_value = "cpu", value_parser = PossibleValuesParser::new(tensorc_backends::TARGETS))]
    pub target: String,
    /// Files (npz, npy or safetensors), or a checkpoint's folder or index, that supply some arguments as weights, which keep their numbers
    #[arg(long, value_name = "FILE")]
    pub weights: Vec<PathBuf>,
    /// Leave those weights out of the bundle, to be supplied at load
    #[arg(long, requires = "weights")]
    pub external_weights: bool,
    /// Name the arguments of a JAX export with symbolic dimensions as its Python function does, and not only arg0, arg1, ...
    #[arg(long)]
    pub python_names: bool,
    /// The shape of an argument with dynamic dimensions, such as arg0=8x128; each further shape makes another entry
    #[arg(long = "shape", value_name = "NAME=SHAPE", value_parser = parse_shape)]
    pub shapes: Vec<(String, Vec<i64>)>,
    // Before `dimensions`, which takes the flag's values away.
    #[command(flatten)]
    pub(crate) bounds: Bounds,
    /// The size of a dimension, such as batch=8, or its bounds, such as length=1..512 or arg0.1=1..64; a list, such as
    /// batch=1,8, makes an entry for each
    #[arg(long = "dim", value_name = "NAME=SIZE", value_parser = parse_dimension)]
    pub dimensions: Vec<(String, Vec<i64>)>,
    /// An entry of this name: the function that has it, or else the main one, of the model or of another file; --dim NAME:batch=8 holds for it alone
    #[arg(long = "function", value_name = "NAME[=FILE]", value_parser = entries::parse_function)]
    pub functions: Vec<(String, Option<PathBuf>)>,
    /// Let an output update an input in place, such as a cache; * stands for the same text in both
    #[arg(long = "donate", value_name = "INPUT=OUTPUT", value_parser = entries::parse_donation)]
    pub donations: Vec<(String, String)>,
    /// Round the operands of matrix products and convolutions to this float; sums stay in f32
    #[arg(long, value_enum, default_value_t)]
    pub precision: Precision,
    /// Pack the float weights of matrix products as these integers, with a scale for each 32, and report the error
    #[arg(long, value_enum, value_name = "TYPE")]
    pub quantize: Option<Quantization>,
    /// Leave out the rewrites that change more than rounding: Winograd; moving and folding scales; scaling to f16 for
    /// matrix units; and for quantised models, decoding in f32, rounding inputs to bytes and keeping to integers
    #[arg(long)]
    pub exact: bool,
    /// The seed of ONNX's random operators, where they have none of their own
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The GPU features that kernels may use, between commas, or `none` [default: all, with fallbacks]
    #[arg(long, value_name = "LIST")]
    pub features: Option<String>,
    /// The GPU to rank schedules for: nvidia, apple, amd, intel, mobile or a file [default: apple for metal, else nvidia]
    #[arg(long, value_name = "NAME")]
    pub gpu: Option<String>,
    /// The system to compile for, as a target triple [default: this one]
    #[arg(long)]
    pub triple: Option<String>,
    /// The processors to compile for, best first, between commas [default: this one]
    #[arg(long, value_name = "LIST")]
    pub cpu: Option<String>,
    /// On the CPU, send large f32 matrix products to the system's CBLAS, which on Apple's systems is Accelerate
    #[arg(long)]
    pub blas: bool,
    /// Keep this many schedules of each kernel, for `tune` to choose from
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=64))]
    pub variants: u32,
    /// With 0, each operation is one plain kernel
    #[arg(short = 'O', value_name = "LEVEL", default_value_t = 3, value_parser = clap::value_parser!(u8).range(0..=3))]
    pub optimization: u8,
    /// Send every intermediate value to the host, for --trace and --check-nan on the bundle
    #[arg(long)]
    pub traceable: bool,
    /// For the FPGA targets.
    #[command(flatten)]
    pub fpga: crate::FpgaOptions,
    /// For work on the compiler itself.
    #[doc(hidden)]
    #[command(flatten)]
    pub inspect: InspectOptions,
    /// The shapes of the inputs at hand, for dimensions that are still dynamic.
    #[arg(skip)]
    pub(crate) input_shapes: BTreeMap<String, Vec<i64>>,
    /// The data of the small inputs at hand, for those that decide a shape.
    #[arg(skip)]
    pub(crate) input_values: BTreeMap<String, tensorc_dialects::Literal>,
    /// The names of the inputs at hand that go by their position.
    #[arg(skip)]
    pub(crate) input_positions: BTreeMap<usize, String>,
    /// The bound of any size that depends on data and has no other, where whoever runs the model can raise it.
    #[arg(skip)]
    pub(crate) default_bound: Option<i64>,
    /// Leaves out what only a vendor's compiler can make.
    #[arg(skip)]
    pub(crate) source_only: bool,
    /// The target of a backend outside tensorc, as it describes it.
    #[arg(skip)]
    pub(crate) description: Option<String>,
}

/// The ranges among the values of `--dim`, whose single sizes are [`Options::dimensions`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Bounds(pub Vec<(String, [i64; 2])>);

impl FromArgMatches for Bounds {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = matches.get_raw("dimensions").into_iter().flatten();
        let flags = flags.filter_map(|text| parse_choices(text.to_str()?).ok());
        let bounds = flags
            .flat_map(|(name, choices)| choices.into_iter().filter_map(move |it| Some((name.clone(), it.bounds()?))));
        Ok(Self(bounds.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        if matches.contains_id("dimensions") {
            *self = Self::from_arg_matches(matches)?;
        }
        Ok(())
    }
}

impl Args for Bounds {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}

/// What `--dim` can say of a dimension, for one entry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Choice {
    Size(i64),
    Bounds([i64; 2]),
}

impl Choice {
    fn bounds(self) -> Option<[i64; 2]> {
        if let Self::Bounds(bounds) = self { Some(bounds) } else { None }
    }
}

impl Options {
    /// Leaves a dimension to run time, within these bounds, as `--dim length=1..512` does. It replaces any that the
    /// dimension had.
    pub fn bound(&mut self, name: impl Into<String>, bounds: RangeInclusive<u32>) -> &mut Self {
        let name = name.into();
        self.bounds.0.retain(|(own, _)| *own != name);
        self.bounds.0.push((name, [*bounds.start(), *bounds.end()].map(i64::from)));
        self
    }

    /// Gives a first bound to each size that depends on data and has none. The caller raises it if a run needs more.
    #[doc(hidden)]
    pub fn guess_bounds(&mut self) {
        const FIRST_GUESS: i64 = 1024;
        self.default_bound = Some(FIRST_GUESS);
    }

    /// Whether they say more of the device than its target.
    pub(crate) fn describes_device(&self) -> bool {
        [&self.features, &self.gpu, &self.cpu, &self.triple].iter().any(|flag| flag.is_some())
            || self.fpga.design() != Default::default()
    }

    /// Adds to [`Self::fit_to`] some inputs of which only the shapes are at hand. `arr_2` is the third input, and `NAME:`
    /// before an input limits it to that function.
    #[doc(hidden)]
    pub fn fit_to_shapes(&mut self, shapes: Vec<(String, Vec<i64>)>) {
        let position = |(name, _): &(String, _)| Some((name.strip_prefix("arr_")?.parse().ok()?, name.clone()));
        self.input_positions.extend(shapes.iter().filter_map(position));
        self.input_shapes.extend(shapes);
    }

    /// Lets the inputs at hand decide the shapes that are still open.
    #[doc(hidden)]
    pub fn fit_to(&mut self, inputs: &tensorc_runtime::arrays::Arrays) {
        self.input_shapes = crate::weights::shapes(inputs).collect();
        self.input_values = crate::weights::small_values(inputs).collect();
        self.input_positions =
            inputs.iter().filter_map(|array| Some((array.position()?, array.spec().name.clone()))).collect();
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            target: "cpu".into(),
            weights: Vec::new(),
            external_weights: false,
            python_names: false,
            shapes: Vec::new(),
            bounds: Bounds::default(),
            dimensions: Vec::new(),
            functions: Vec::new(),
            donations: Vec::new(),
            precision: Precision::default(),
            quantize: None,
            exact: false,
            seed: 0,
            features: None,
            gpu: None,
            triple: None,
            cpu: None,
            blas: false,
            variants: 1,
            optimization: 3,
            traceable: false,
            fpga: crate::FpgaOptions::default(),
            inspect: InspectOptions::default(),
            input_shapes: BTreeMap::new(),
            input_values: BTreeMap::new(),
            input_positions: BTreeMap::new(),
            default_bound: None,
            source_only: false,
            description: None,
        }
    }
}

fn parse_size(text: &str) -> Result<i64, String> {
    text.trim().parse().ok().filter(|&size| size >= 0).ok_or_else(|| format!("`{text}` is not a size"))
}

fn parse_shape(text: &str) -> Result<(String, Vec<i64>), String> {
    let (name, shape) = text.rsplit_once('=').ok_or("write it as in arg0=8x128")?;
    Ok((name.into(), shape.split(['x', ',']).filter(|_| !shape.is_empty()).map(parse_size).collect::<Result<_, _>>()?))
}

fn parse_choices(text: &str) -> Result<(String, Vec<Choice>), String> {
    if text.contains("..=") {
        return Err("bounds include both ends, and are written as in 1..512".into());
    }
    let (name, choices) = text.rsplit_once('=').ok_or("write it as in batch=8, or length=1..512")?;
    let choice = |text: &str| match text.split_once("..") {
        Some(("", _) | (_, "")) => Err("give both bounds, as in 1..512".into()),
        Some((least, most)) => Ok(Choice::Bounds([parse_size(least)?, parse_size(most)?])),
        None => parse_size(text).map(Choice::Size),
    };
    Ok((name.into(), choices.split(',').map(choice).collect::<Result<_, _>>()?))
}

fn parse_dimension(text: &str) -> Result<(String, Vec<i64>), String> {
    let size = |choice| if let Choice::Size(size) = choice { Some(size) } else { None };
    parse_choices(text).map(|(name, choices)| (name, choices.into_iter().filter_map(size).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flags_have_the_defaults_of_the_library() {
        let matches = Options::augment_args(clap::Command::new("tensorc")).get_matches_from(["tensorc"]);
        assert_eq!(format!("{:?}", Options::from_arg_matches(&matches).unwrap()), format!("{:?}", Options::default()));
    }
}
