//! Several entries in one bundle: one for each `--function` and each listed size, and the inputs that they donate.
//!
//! Each entry, and each of its [ranges](crate::ranges), is imported on its own,
//! and the modules are joined. Later passes merge their equal constants.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use tensorc_dialects::sizes::Size;
use tensorc_dialects::{Attr, Error, ErrorKind, Function, Module, Result, Signature, Stage, ensure};
use tensorc_importers::{ImportOptions, UNKNOWN_DIMENSION, import as import_one};

use crate::options::Choice;
use crate::unused_sizes::UnusedSizes;
use crate::{Model, Options, ranges};

/// The most entries that lists of sizes may multiply to.
const MAX_ENTRIES: usize = 64;

/// Parses `NAME` or `NAME=FILE`.
pub fn parse_function(text: &str) -> Result<(String, Option<PathBuf>), String> {
    let (name, file) = text.split_once('=').map_or((text, None), |(name, file)| (name, Some(file.into())));
    let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_word { Ok((name.into(), file)) } else { Err("write it as in decode, or decode=decoder.onnx".into()) }
}

/// Parses `INPUT=OUTPUT`.
pub fn parse_donation(text: &str) -> Result<(String, String), String> {
    let pair = text.split_once('=').filter(|(input, output)| {
        let stars = input.matches('*').count();
        stars <= 1 && stars == output.matches('*').count()
    });
    pair.map(|(input, output)| (input.into(), output.into()))
        .ok_or("write it as in cache=new_cache, or past.*=present.*".into())
}

/// Imports every entry that the options ask for. `at_hand` holds what is known of the inputs.
pub fn import(model: &Model, options: &Options, at_hand: &ImportOptions) -> Result<Module> {
    let names: Vec<&str> = options.functions.iter().map(|function| &function.0[..]).collect();
    ensure!(names.iter().collect::<BTreeSet<_>>().len() == names.len(), "two --function flags have one name");
    if !at_hand.weight_names.is_empty() && options.functions.iter().any(|function| function.1.is_some()) {
        return Err(shared_weights("files"));
    }
    let (mut modules, mut unused, mut imported) = (Vec::new(), UnusedSizes::default(), BTreeSet::new());
    let functions = options.functions.iter().map(|(name, file)| (Some(&name[..]), file.as_ref()));
    for (name, file) in functions.chain(names.is_empty().then_some((None, None))) {
        let other = file.map(Model::read).transpose().map_err(crate::Error::into_inner)?;
        for sizes in sizes(options, &names, name, at_hand)? {
            let scope_hint = |error: Error| match error.message.starts_with(UNKNOWN_DIMENSION) && names.len() > 1 {
                true => {
                    error.help(format!("if only some entries have it, name them, as in --dim {}:length=1", names[0]))
                }
                false => error,
            };
            let model = other.as_ref().unwrap_or(model);
            let widest = import_one(&model.source(), &sizes).map_err(scope_hint)?;
            unused.note(widest, &sizes);
            imported.extend(widest.functions().into_iter().filter_map(|entry| Some(entry.signature()?.name)));
            for module in with_ranges(widest, model, options, sizes)? {
                name.map_or(Ok(()), |name| rename_entry(module, name))?;
                modules.push(module);
            }
        }
    }
    if !at_hand.weight_names.is_empty() && names.len() > 1 && imported.len() > 1 {
        return Err(shared_weights("functions of a file"));
    }
    for &module in &modules[1..] {
        join(modules[0], module)?;
    }
    if let Some(entry) = modules[0].public_functions().first() {
        unused.warnings().for_each(|warning| entry.warn(warning));
    }
    options.donations.iter().try_for_each(|(input, output)| donate(modules[0], input, output))?;
    Ok(modules[0])
}

fn shared_weights(among: &str) -> Error {
    Error::unsupported(format!("--weights goes by argument numbers, so it cannot serve several {among}"))
        .help("export the models with their weights inside")
}

/// An entry that was imported with these sizes, and then its narrower ranges.
fn with_ranges(widest: Module, model: &Model, options: &Options, mut sizes: ImportOptions) -> Result<Vec<Module>> {
    let source = model.source();
    let mut modules = vec![widest];
    // A printed stage has had its bounds chosen.
    let Some(entry) = ranges::sized_entry(modules[0]).filter(|_| !sizes.bounds.is_empty()) else { return Ok(modules) };
    // A cache must have room for what is appended, which only the model can tell.
    sizes.caches = growing_caches(entry, &options.donations);
    if !sizes.caches.is_empty() {
        modules[0] = import_one(&source, &sizes)?;
    }
    // A trace is of the model's own operations, which every range would repeat.
    if options.optimization == 0 || options.traceable {
        return Ok(modules);
    }
    let narrower = ranges::import(modules[0], |bounds| {
        let mut narrow = sizes.clone();
        narrow.bounds.extend(bounds.iter().cloned());
        match import_one(&source, &narrow) {
            // The model takes no size in this range, as when an image is smaller than a window.
            Err(error) if error.kind != ErrorKind::Bug => Ok(None),
            imported => imported.map(Some),
        }
    })?;
    Ok([modules, narrower].concat())
}

/// The donated inputs whose outputs have other sizes, as [`ImportOptions::caches`] lists them.
fn growing_caches(entry: Function, donations: &[(String, String)]) -> BTreeMap<usize, (usize, Vec<i64>)> {
    let Some((signature, sizes)) = entry.signature().zip(entry.sizes()) else { return BTreeMap::new() };
    let cache = |(input, output): (usize, Result<usize, String>)| {
        let at = output.ok()?;
        let (old, new) = (&signature.inputs[input], &signature.outputs[at]);
        let is_alike = (old.dtype, old.shape.len()) == (new.dtype, new.shape.len());
        let room: Vec<i64> = old.shape.iter().zip(&new.shape).map(|(&old, &new)| old.max(new)).collect();
        // A sliding window may be shorter than the bound of its input.
        let is_bounded = |formula: u32| !matches!(sizes.formulas.get(formula as usize), Some(Size::Fixed(_)));
        let mut axes = sizes.inputs.get(input)?.iter().zip(&room).zip(&new.shape);
        let suits = axes.all(|((&formula, room), new)| room == new || is_bounded(formula));
        let grows = old.shape != new.shape || sizes.inputs.get(input) != sizes.outputs.get(at);
        (is_alike && suits && grows).then_some((input, (at, room)))
    };
    donations.iter().flat_map(|(inputs, outputs)| pairs(&signature, inputs, outputs)).filter_map(cache).collect()
}

/// The values that flags give each key for one function. `NAME:key` holds for that function alone, and wins.
fn scoped<'a, T>(
    flags: impl Iterator<Item = (&'a str, T)>,
    names: &[&str],
    own: Option<&str>,
) -> BTreeMap<String, Vec<T>> {
    let [mut common, mut particular] = [(); 2].map(|()| BTreeMap::<String, Vec<T>>::new());
    for (key, value) in flags {
        let values = match key.split_once(':').filter(|(name, _)| names.contains(name)) {
            Some((name, key)) if Some(name) == own => particular.entry(key.into()).or_default(),
            Some(_) => continue,
            None => common.entry(key.into()).or_default(),
        };
        values.push(value);
    }
    common.extend(particular);
    common
}

/// What is at hand of the inputs of one function.
fn own_inputs<T: Clone>(all: &BTreeMap<String, T>, names: &[&str], own: Option<&str>) -> BTreeMap<String, T> {
    let lists = scoped(all.iter().map(|(key, value)| (&key[..], value.clone())), names, own);
    lists.into_iter().filter_map(|(key, mut list)| Some((key, list.pop()?))).collect()
}

/// The sizes of each entry of one function: every combination of its dimensions, with each set of its shapes.
fn sizes(options: &Options, names: &[&str], own: Option<&str>, at_hand: &ImportOptions) -> Result<Vec<ImportOptions>> {
    let shapes = scoped(options.shapes.iter().map(|(key, shape)| (&key[..], shape.clone())), names, own);
    let sets = shapes.values().map(Vec::len).max().unwrap_or(1);
    if let Some((key, list)) = shapes.iter().find(|(_, list)| ![1, sets].contains(&list.len())) {
        return Err(Error::invalid(format!("`{key}` is given {} shapes, and another argument {sets}", list.len()))
            .help("give each argument one --shape, or one for each entry"));
    }
    let set = |at: usize| shapes.iter().map(|(key, list)| (key.clone(), list[at % list.len()].clone())).collect();
    let (input_shapes, input_values) =
        (own_inputs(&at_hand.input_shapes, names, own), own_inputs(&at_hand.input_values, names, own));
    let at_hand = ImportOptions { function: own.map(String::from), input_shapes, input_values, ..at_hand.clone() };
    let mut all: Vec<_> = (0..sets).map(|at| ImportOptions { shapes: set(at), ..at_hand.clone() }).collect();
    for (key, [least, most]) in &options.bounds.0 {
        ensure!(least <= most, "the bounds of `{key}` are {least}..{most}, so it can have no size");
        ensure!(*most <= i32::MAX.into(), "the bound of `{key}` is {most}, and the limit is {}", i32::MAX);
    }
    let listed =
        options.dimensions.iter().flat_map(|(key, all)| all.iter().map(move |&it| (&key[..], Choice::Size(it))));
    let bounded = options.bounds.0.iter().map(|(key, bounds)| (&key[..], Choice::Bounds(*bounds)));
    for (key, sizes) in scoped(listed.chain(bounded), names, own) {
        let sizes: BTreeSet<Choice> = sizes.into_iter().collect();
        ensure!(all.len() * sizes.len() <= MAX_ENTRIES, "the sizes make more than {MAX_ENTRIES} entries");
        let with = |entry: &ImportOptions, size: Choice| {
            let mut entry = entry.clone();
            match size {
                Choice::Size(size) => _ = entry.dimensions.insert(key.clone(), size),
                Choice::Bounds(bounds) => _ = entry.bounds.insert(key.clone(), bounds),
            }
            entry
        };
        all = all.iter().flat_map(|entry| sizes.iter().map(|&size| with(entry, size))).collect();
    }
    Ok(all)
}

fn rename_entry(module: Module, name: &str) -> Result<()> {
    let entries: Vec<_> =
        module.functions().into_iter().filter_map(|entry| Some((entry, entry.signature()?))).collect();
    ensure!(entries.len() == 1, "--function {name} needs a model with one entry, and this has {}", entries.len());
    for (entry, mut signature) in entries {
        signature.name = name.into();
        entry.set_signature(&signature);
    }
    Ok(())
}

/// Moves all that `other` holds into `module`, under new names where they clash.
fn join(module: Module, other: Module) -> Result<()> {
    let is_lowered = |module: Module| module.stage() > Some(Stage::Tensor);
    ensure!(!is_lowered(module) && !is_lowered(other), "a model that has been lowered cannot be given more entries");
    let names = |module: Module| -> BTreeSet<String> {
        module.block().ops().into_iter().filter_map(|op| op.attr("sym_name")?.as_string()).collect()
    };
    let (ours, theirs) = (names(module), names(other));
    let (mut taken, mut renamed) = (&ours | &theirs, BTreeMap::new());
    for name in ours.intersection(&theirs) {
        let free = (1..).map(|number| format!("{name}_{number}")).find(|free| taken.insert(free.clone()));
        renamed.insert(name.clone(), free.expect("there are numbers enough"));
    }
    for op in other.op().walk() {
        for (key, attr) in op.attrs() {
            if let Some(new) = attr.as_symbol().and_then(|name| renamed.get(&name)) {
                op.set_attr(&key, Attr::symbol(new));
            } else if let Some(new) = attr.as_string().filter(|_| key == "sym_name").and_then(|name| renamed.get(&name))
            {
                op.set_attr(&key, Attr::string(new));
            }
        }
    }
    other.block().ops().into_iter().for_each(|op| module.block().insert(op, None));
    Ok(())
}

/// What `*` stands for, if the name fits the pattern.
fn fit<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((before, after)) => name.strip_prefix(before)?.strip_suffix(after),
        None => (pattern == name).then_some(""),
    }
}

/// The position of each input that fits one pattern, with that of its output in the other, or else that output's name.
fn pairs(signature: &Signature, inputs: &str, outputs: &str) -> Vec<(usize, Result<usize, String>)> {
    let pair = |(position, input): (usize, &tensorc_dialects::Port)| {
        let numbered = format!("arg{}", input.argument?);
        let wanted = outputs.replace('*', fit(inputs, &input.name).or((inputs == numbered).then_some(""))?);
        let is_wanted = |at: &usize| signature.outputs[*at].name == wanted || format!("out{at}") == wanted;
        Some((position, (0..signature.outputs.len()).find(is_wanted).ok_or(wanted)))
    };
    signature.inputs.iter().enumerate().filter_map(pair).collect()
}

/// Makes the outputs that fit one pattern update the inputs that fit the other, in each entry that has both.
fn donate(module: Module, inputs: &str, outputs: &str) -> Result<()> {
    ensure!(module.stage() <= Some(Stage::Tensor), "--donate comes too late for a model that has been lowered");
    let mut found = false;
    for (entry, mut signature) in module.functions().into_iter().filter_map(|entry| Some((entry, entry.signature()?))) {
        let (mut paired, mut alone) = (false, None);
        for (input, output) in pairs(&signature, inputs, outputs) {
            let input = &signature.inputs[input];
            let at = match output {
                Ok(at) => at,
                Err(wanted) => {
                    alone = Some(format!("`{}` has no output `{wanted}` to update it", input.name));
                    continue;
                }
            };
            let wanted = signature.outputs[at].name.clone();
            let is_taken =
                (0..signature.outputs.len()).any(|own| own != at && signature.outputs[own].argument == input.argument);
            let output = &mut signature.outputs[at];
            let is_free = !is_taken && output.argument.is_none_or(|own| Some(own) == input.argument);
            ensure!(is_free, "`{}` or `{wanted}` is part of another donation", input.name);
            if (output.dtype, &output.shape) != (input.dtype, &input.shape) {
                let message = format!(
                    "`{wanted}` is {}, so it cannot update `{}`, which is {}",
                    output.ty(),
                    input.name,
                    input.ty()
                );
                return Err(Error::invalid(message)
                    .help("a cache that grows needs bounds for its length, as in --dim past=0..1024"));
            }
            (output.argument, paired) = (input.argument, true);
        }
        if let Some(message) = alone.filter(|_| paired) {
            return Err(Error::invalid(message).help("give --donate for each input that has one"));
        }
        found |= paired;
        entry.set_signature(&signature);
    }
    ensure!(found, "no entry has an input `{inputs}` and an output `{outputs}`");
    Ok(())
}
