//! What an importer is given.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use tensorc_bundle::Bytes;
use tensorc_dialects::{Error, Literal, Module, Result, ensure};

use crate::limits::check_shape;

/// The words by which a caller can tell two errors that it has more to say about.
pub const OPEN_SHAPE: &str = "has the dynamic shape";
pub const UNKNOWN_DIMENSION: &str = "the model has no dimension";

/// A model's file.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// What errors and locations call it, which in its folder is its name.
    pub name: &'a str,
    /// Its content, which constants may go on sharing.
    pub bytes: &'a Bytes,
    /// The folder that holds it and any files that it refers to, if it has one.
    pub folder: Option<&'a Path>,
}

/// The sizes of a model's dynamic dimensions. An argument goes by `arg3` or by the model's own name for it.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// The name that the entry is to have. If the file has a public function of that name, that is the one to import.
    pub function: Option<String>,
    /// Shapes that the user asked for. Each must name an argument, and suit it.
    pub shapes: BTreeMap<String, Vec<i64>>,
    /// The shapes of the arrays at hand. They only fill in what is still dynamic.
    pub input_shapes: BTreeMap<String, Vec<i64>>,
    /// The sizes of symbolic dimensions, such as `batch`, and of axes that have no symbol, as in `arg0.1`.
    pub dimensions: BTreeMap<String, i64>,
    /// The least and greatest sizes of the dimensions that are left to run time. A key is a symbolic dimension, an axis
    /// of an argument as in `arg0.1`, or a size that depends on data.
    pub bounds: BTreeMap<String, [i64; 2]>,
    /// The greatest value of any size that depends on data, where neither its operation nor `bounds` gives one.
    pub default_bound: Option<i64>,
    /// The inputs, by position, that an output appends to in place: that output's position, and the shape that both have.
    pub caches: BTreeMap<usize, (usize, Vec<i64>)>,
    /// The seed of the random operators that have none of their own.
    pub seed: u64,
    /// Whether the arguments of a symbolic export of JAX's take the names that its inner function has for them.
    pub python_names: bool,
    /// The data of small inputs, where the model is compiled for one run. It is looked at only if it decides a shape.
    pub input_values: BTreeMap<String, Literal>,
    /// Which of the arrays at hand are weights.
    pub weight_names: BTreeSet<String>,
    /// The arrays at hand that go by their position among the arguments that are no weights.
    pub input_positions: BTreeMap<usize, String>,
}

/// An argument as a model declares it.
pub(crate) struct Declared<'a> {
    pub name: &'a str,
    pub shape: &'a [Option<i64>],
    /// The symbolic names of some of its axes.
    pub symbols: Vec<(usize, &'a str)>,
}

impl Declared<'_> {
    /// What `--dim` calls an axis, if this is the argument at that position.
    pub fn axis_name(&self, position: usize, axis: usize) -> String {
        let symbol = self.symbols.iter().find(|symbol| symbol.0 == axis);
        symbol.map_or_else(|| format!("arg{position}.{axis}"), |symbol| symbol.1.into())
    }

    /// The names that give a size to an axis that is open and has no symbol, as in `arg0.1`.
    pub fn unnamed_axis_keys(&self, position: usize, axis: usize) -> Vec<String> {
        let is_unnamed = self.shape[axis].is_none() && self.symbols.iter().all(|symbol| symbol.0 != axis);
        let keys = BTreeSet::from([format!("arg{position}.{axis}"), format!("{}.{axis}", self.name)]);
        keys.into_iter().filter(|_| is_unnamed).collect()
    }
}

impl ImportOptions {
    /// The options for a model with these arguments, in which each array at hand goes by its argument.
    pub(crate) fn for_arguments<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut named = self.clone();
        let keys = names.into_iter().enumerate().map(|(at, name)| [format!("arg{at}"), name.into()]);
        let inputs = keys.filter(|keys| !keys.iter().any(|key| self.weight_names.contains(key)));
        for (position, [numbered, own]) in inputs.enumerate() {
            let is_given = self.input_shapes.contains_key(&numbered) || self.input_shapes.contains_key(&own);
            if let Some(array) = self.input_positions.get(&position).filter(|_| !is_given) {
                named.input_shapes.extend(self.input_shapes.get(array).map(|shape| (numbered.clone(), shape.clone())));
                named.input_values.extend(self.input_values.get(array).map(|data| (numbered, data.clone())));
            }
        }
        named
    }

    /// Warns if the file has several public functions, and the one `taken` is not the one asked for, which by default is `main`.
    pub(crate) fn check_function(&self, module: Module, public: &[impl AsRef<str>], taken: &str) {
        let is_meant = self.function.as_deref().unwrap_or("main") == taken || public.len() <= 1;
        let Some(entry) = module.public_functions().first().copied().filter(|_| !is_meant) else { return };
        let public = public.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
        entry.warn(match &self.function {
            Some(name) => format!("--function {name} is @{taken:.80}, since the public functions are {public:.400}"),
            None => format!("the entry is @{taken:.80}, the first of {public:.400}; choose with --function NAME"),
        });
    }

    pub(crate) fn axis_without_size(&self, position: usize, argument: &Declared<'_>, axis: usize) -> Error {
        let name = argument.axis_name(position, axis);
        self.missing_size(
            format!("axis {axis} of the argument `{}` has no size", argument.name),
            format!("give its size or its bounds, as in --dim {name:.80}=1..512"),
        )
    }

    /// An error for a missing size. It names the bounds that were given, since one of those may be misspelt.
    fn missing_size(&self, message: String, help: String) -> Error {
        let bounded = Vec::from_iter(self.bounds.keys().map(String::as_str)).join("`, `");
        let given = if bounded.is_empty() { bounded } else { format!("; there are bounds only for `{bounded:.400}`") };
        Error::invalid(message).help(help + &given)
    }

    /// The one size that `--dim` gives to an axis of the argument at that position.
    pub(crate) fn size_of_axis(&self, position: usize, argument: &Declared<'_>, axis: usize) -> Option<i64> {
        let symbols = argument.symbols.iter().filter(|symbol| symbol.0 == axis).map(|symbol| symbol.1.into());
        symbols.chain(argument.unnamed_axis_keys(position, axis)).find_map(|name| self.dimensions.get(&name).copied())
    }

    /// Fails if an option names something that the model has not.
    pub(crate) fn check_names(&self, arguments: &[Declared<'_>]) -> Result<()> {
        let names =
            || arguments.iter().enumerate().flat_map(|(at, argument)| [format!("arg{at}"), argument.name.into()]);
        if let Some(key) = self.shapes.keys().find(|key| !names().any(|name| name == **key)) {
            let error = Error::invalid(format!("none of the model's {} arguments is named `{key}`", arguments.len()));
            return Err(match arguments.iter().flat_map(|argument| &argument.symbols).any(|symbol| symbol.1 == key) {
                true => error.help(format!("it is a dimension: give its size, as in --dim {key}=8")),
                false if key.starts_with("arg") => error.help("arguments count from `arg0`"),
                false => suggest(error, key, names()),
            });
        }
        self.check_dimensions(arguments)
    }

    fn check_dimensions(&self, arguments: &[Declared<'_>]) -> Result<()> {
        let mut known = BTreeSet::new();
        for (position, argument) in arguments.iter().enumerate() {
            known.extend(argument.symbols.iter().map(|symbol| symbol.1.to_owned()));
            for keys in (0..argument.shape.len()).map(|axis| argument.unnamed_axis_keys(position, axis)) {
                let is_fixed = |key: &String| self.dimensions.contains_key(key);
                let is_given = |key: &String| is_fixed(key) || self.bounds.contains_key(key);
                let is_twice = keys.len() > 1 && keys.iter().any(is_fixed) && keys.iter().all(is_given);
                ensure!(!is_twice, "`{}` are one axis, so give --dim for only one", keys.join("` and `"));
                known.extend(keys);
            }
        }
        match self.dimensions.keys().find(|key| !known.contains(*key)) {
            Some(key) => {
                let error = Error::invalid(format!("{UNKNOWN_DIMENSION} named `{key}`"));
                let error = suggest(error, key, arguments.iter().flat_map(|it| &it.symbols).map(|symbol| symbol.1));
                Err(if error.help.is_some() { error } else { error.help("`tensorc info MODEL` lists the open ones") })
            }
            None => Ok(()),
        }
    }

    /// The static shape of the argument at that position.
    pub(crate) fn shape_of(&self, position: usize, argument: &Declared<'_>) -> Result<Vec<i64>> {
        let (name, key) = (argument.name, format!("arg{position}"));
        let size = |(axis, own): (usize, &Option<i64>)| own.or_else(|| self.size_of_axis(position, argument, axis));
        let declared: Vec<_> = argument.shape.iter().enumerate().map(size).collect();
        let fixed: Option<Vec<i64>> = declared.iter().copied().collect();
        let find = |shapes: &BTreeMap<String, Vec<i64>>| shapes.get(&key).or(shapes.get(name)).cloned();
        let spelt = |unknown: &str| {
            declared
                .iter()
                .map(|size| size.map_or(unknown.into(), |size| size.to_string()))
                .collect::<Vec<_>>()
                .join("x")
        };
        let Some(shape) = find(&self.shapes).or(fixed).or_else(|| find(&self.input_shapes)) else {
            let message = format!("the argument `{name}` {OPEN_SHAPE} {}", spelt("?"));
            let by_shape = format!("give its sizes, as in --shape {key}={}", spelt("8"));
            let open = argument.symbols.iter().filter(|(axis, _)| declared[*axis].is_none());
            let by_name: String = open.map(|(_, symbol)| format!(" --dim {symbol:.80}=8")).collect();
            let fixed = if by_name.is_empty() { by_shape } else { format!("{by_shape}, or{by_name}") };
            let open = (0..declared.len()).filter(|&axis| declared[axis].is_none());
            let bounds: String =
                open.map(|axis| format!(" --dim {:.80}=1..64", argument.axis_name(position, axis))).collect();
            return Err(self.missing_size(message, format!("{fixed}; or give bounds, as in{bounds}")));
        };
        let suits = shape.len() == declared.len()
            && declared.iter().zip(&shape).all(|(own, size)| own.is_none_or(|own| own == *size));
        ensure!(suits, "the argument `{name}` has shape {}, so it cannot take {shape:?}", spelt("?"));
        check_shape(&shape).map(|()| shape)
    }
}

/// Adds the closest of the known names as help, if one is close.
pub(crate) fn suggest(error: Error, wrong: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Error {
    let wrong: String = wrong.chars().take(80).collect();
    let distance = |name: &str| match name.starts_with(&wrong) {
        true => 2.min(name.len() - wrong.len()),
        false => strsim::osa_distance(&wrong, name),
    };
    match known
        .into_iter()
        .map(|name| (distance(name.as_ref()), name))
        .min_by_key(|pair| (pair.0, pair.1.as_ref().len().abs_diff(wrong.len())))
    {
        Some((1..=2, name)) => error.help(format!("did you mean `{}`?", name.as_ref())),
        _ => error,
    }
}
