//! The entry function: its signature, the sizes of its inputs, and donation.

use std::collections::{HashMap, HashSet};

use tensorc_dialects::{Error, Module, Result};

use super::dimensions::Wrapper;
use super::inlining;
use super::item::{Item, tensors};
use super::syntax::{Argument, Attribute, Attributes, Function, TensorType};
use super::translate::Translator;
use crate::source::Declared;
use crate::tensor::{Input, InputAxes, Size, Sizing};
use crate::{ImportOptions, Outline};

/// The model's entry, and each tensor that the caller supplies.
struct Entry<'a> {
    t: &'a Translator<'a>,
    function: &'a Function<'a>,
    arguments: Vec<(&'a Argument<'a>, &'a TensorType)>,
    names: Vec<String>,
}

pub(super) fn translate<'a>(t: &'a Translator<'a>, options: &ImportOptions) -> Result<Module> {
    let usual = find(t).map_err(|error| error.at(t.lines.location(0)));
    let public = || t.file.functions.iter().filter(|function| function.public);
    let is_usual = |function: &&Function<'_>| usual.as_ref().is_ok_and(|usual| usual.name == function.name);
    let other = public().find(|it| options.function.as_deref() == Some(&it.name) && !is_usual(it));
    let function = other.map_or(usual, Ok)?;
    inlining::check(t, function)?;
    let entry = Entry::of(t, function, options.python_names);
    entry.check_python_names(|name| options.weight_names.contains(name))?;
    entry.check_python_names(|name| options.shapes.contains_key(name))?;
    let sizing = Sizing::new(&options.for_arguments(entry.names.iter().map(String::as_str)));
    let module = entry.write(&sizing, entry.input_sizes(&sizing, options)?, other.map(|it| &*it.name))?;
    options.check_function(module, &Vec::from_iter(public().map(|it| &it.name)), &function.name);
    Ok(module)
}

pub(super) fn outline<'a>(t: &'a Translator<'a>) -> Result<Outline> {
    let [entry, in_python] = find(t).map(|function| [false, true].map(|named| Entry::of(t, function, named)))?;
    let (wrapper, mut outline) = (Wrapper::of(t, entry.function), Outline::default());
    for ((declared, (_, ty)), inner) in entry.declared(&wrapper).into_iter().zip(&entry.arguments).zip(in_python.names)
    {
        let inner = (inner != declared.name).then(|| format!("({inner} with --python-names)"));
        outline.add(ty.element, &Declared { name: inner.as_deref().unwrap_or(declared.name), ..declared });
    }
    // Every axis follows from these.
    if wrapper.dimensions().next().is_some() {
        outline.dimensions = wrapper.dimensions().map(String::from).collect();
    }
    Ok(outline)
}

impl<'a> Entry<'a> {
    /// Python's names must be asked for, since released programs and checkpoints know such arguments as `arg0`.
    fn of(t: &'a Translator<'a>, function: &'a Function<'a>, python_names: bool) -> Self {
        let inner = if python_names { Wrapper::of(t, function).inner_names(t) } else { HashMap::new() };
        let supplied = function.body.arguments.iter().filter(|argument| !is_platform_index(argument));
        let arguments: Vec<_> =
            supplied.flat_map(|argument| argument.ty.leaves().into_iter().map(move |ty| (argument, ty))).collect();
        let own_name = |(argument, _): &(&'_ Argument<'_>, _)| {
            let named = argument.attributes.text("jax.arg_info").or(t.file.label(&argument.location));
            let named = named.or(inner.get(argument.name).copied());
            named.or(Some(argument.name).filter(|name| name.starts_with(char::is_alphabetic))).map(str::to_owned)
        };
        let names = distinct_names(arguments.iter().map(own_name).collect(), "arg");
        Self { t, function, arguments, names }
    }

    /// Fails if the weights or the flags call the arguments only by names that were not asked for.
    fn check_python_names(&self, is_given: impl Fn(&String) -> bool) -> Result<()> {
        if self.names.iter().any(&is_given) {
            return Ok(());
        }
        let in_python = Self::of(self.t, self.function, true).names;
        let Some(at) = in_python.iter().position(is_given) else { return Ok(()) };
        Err(Error::invalid(format!("an export with symbolic dimensions calls `{}` arg{at}", in_python[at]))
            .help("add --python-names"))
    }

    fn declared(&self, wrapper: &Wrapper<'a>) -> Vec<Declared<'_>> {
        let symbols = wrapper.symbols();
        let declare = |at: usize| {
            let (argument, ty) = self.arguments[at];
            let own = symbols.iter().filter(|&&(name, axis, _)| name == argument.name && axis < ty.shape.len());
            let symbols = own.map(|&(_, axis, symbol)| (axis, symbol)).collect();
            Declared { name: &self.names[at], shape: &ty.shape, symbols }
        };
        (0..self.arguments.len()).map(declare).collect()
    }

    fn input_sizes(&self, sizing: &Sizing, options: &ImportOptions) -> Result<Vec<Vec<Size>>> {
        let wrapper = Wrapper::of(self.t, self.function);
        let declared = self.declared(&wrapper);
        // A dimension need not be a whole axis.
        let mut of_axes = options.clone();
        of_axes.dimensions.retain(|name, _| !wrapper.has_dimension(name));
        of_axes.bounds.retain(|name, _| !wrapper.has_dimension(name));
        of_axes.check_names(&declared)?;

        let locate = |at: usize, error: Error| error.at(self.t.lines.location(self.arguments[at].0.at));
        let mut axes = InputAxes::given(sizing, &declared, locate)?;
        wrapper.solve(sizing, &Vec::from_iter(self.arguments.iter().map(|(argument, _)| argument.name)), &mut axes)?;
        axes.infer(|trial, sizes| _ = self.write(trial, sizes, None))?;
        let located = |at: usize| axes.of(at).map_err(|error| locate(at, error));
        (0..declared.len()).map(located).collect()
    }

    /// Without a `name`, the entry is `main`.
    fn write(&self, sizing: &Sizing, sizes: Vec<Vec<Size>>, name: Option<&str>) -> Result<Module> {
        let (t, entry, module) = (self.t, self.function, Module::default());
        let input = |(at, sizes): (usize, Vec<Size>)| {
            let (name, dtype) = (self.names[at].clone(), self.arguments[at].1.element);
            Input { name, dtype, sizes, argument: Some(at as u32) }
        };
        let inputs: Vec<Input> = sizes.into_iter().enumerate().map(input).collect();
        let mut donations = Vec::new();
        t.draws.set(0);
        t.is_repeated.set(false);
        let function = sizing.entry(module, t.lines.location(entry.at), &inputs, |w, given| {
            let mut supplied = given.iter();
            let item = |argument: &Argument<'_>| match argument.ty.leaves()[..] {
                [ty] if is_platform_index(argument) => w.scalar(ty.element, 0.0).into(),
                _ => Item::of_type(&argument.ty, &mut || supplied.next().expect("a port for each tensor").parts),
            };
            let results = tensors(w, &t.inline(w, entry, entry.body.arguments.iter().map(item).collect(), None)?);
            let donation = |(at, (argument, _)): (usize, &(&Argument<'_>, _))| {
                let output = argument.attributes.get("tf.aliasing_output").and_then(Attribute::as_int)? as usize;
                let [old, new] = [&given[at], results.get(output)?].map(|x| (x.dtype(), w.resolve_all(&x.sizes())));
                (old == new).then_some((at, output))
            };
            donations.extend(self.arguments.iter().enumerate().filter_map(donation));
            let declared =
                entry.results.iter().flat_map(|(ty, attributes)| vec![result_name(attributes); ty.leaves().len()]);
            Ok(distinct_names(declared.collect(), "out").into_iter().zip(results).collect())
        })?;
        if t.draws.get() > 0 {
            function.warn(crate::decompose::random::REPEATS.into());
        }
        let mut signature = function.signature().expect("it is an entry");
        signature.name = name.map_or(signature.name, String::from);
        for (input, output) in donations {
            if signature.inputs[input].shape == signature.outputs[output].shape {
                signature.outputs[output].argument = Some(input as u32);
            }
        }
        function.set_signature(&signature);
        Ok(module)
    }
}

fn find<'s>(t: &Translator<'s>) -> Result<&'s Function<'s>> {
    let public: Vec<_> = t.file.functions.iter().filter(|function| function.public).collect();
    match (t.function("main"), &public[..]) {
        (Ok(main), _) | (_, &[main]) => Ok(main),
        (_, []) => Err(Error::invalid("the model has no public function")),
        _ => Err(Error::invalid("the model has several public functions, and none is @main")
            .help("choose among them with --function NAME")),
    }
}

/// A model exported for several platforms asks which one it runs on. They all compute the same, so we take the first.
fn is_platform_index(argument: &Argument<'_>) -> bool {
    argument.attributes.text("jax.global_constant") == Some("_platform_index") && argument.ty.leaves().len() == 1
}

/// JAX calls its results `result[0]` unless they sit in a dictionary or a structure.
fn result_name(attributes: &Attributes<'_>) -> Option<String> {
    let path = attributes.text("jax.result_info")?;
    path.trim_start_matches("result").contains(char::is_alphabetic).then(|| path.to_owned())
}

/// The model's own names, or `arg3` where it has none, or one that could mean another position.
fn distinct_names(own: Vec<Option<String>>, prefix: &str) -> Vec<String> {
    let mut seen = HashSet::new();
    let repeated: HashSet<&String> = own.iter().flatten().filter(|&name| !seen.insert(name)).collect();
    let positional =
        |name: &str| name.strip_prefix(prefix).is_some_and(|rest| rest.bytes().all(|c| c.is_ascii_digit()));
    let usable =
        |name: &&String| !name.is_empty() && !repeated.contains(name) && !positional(name) && *name != "XLA_Args";
    own.iter()
        .enumerate()
        .map(|(at, name)| name.as_ref().filter(usable).cloned().unwrap_or(format!("{prefix}{at}")))
        .collect()
}
