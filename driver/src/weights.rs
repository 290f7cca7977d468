//! Matches the arrays of `--weights` with a model's arguments.

use std::collections::BTreeSet;

use tensorc_bundle::{Bundle, Bytes, Weight};
use tensorc_dialects::graph::Graph;
use tensorc_dialects::{Builder, DType, Error, Literal, Location, Module, Port, Result, Stage, ensure};
use tensorc_runtime::arrays::{Array, Arrays};

use crate::Options;

pub fn invalid(cause: impl std::fmt::Display) -> Error {
    Error::invalid(cause.to_string())
}

fn shape(array: &Array) -> Vec<i64> {
    array.spec().shape.iter().map(|&size| size as i64).collect()
}

pub fn shapes(arrays: &Arrays) -> impl Iterator<Item = (String, Vec<i64>)> {
    arrays.iter().map(|array| (array.spec().name.clone(), shape(array)))
}

/// The data of the arrays that are small enough to be a shape, or a list of axes or scales.
pub fn small_values(arrays: &Arrays) -> impl Iterator<Item = (String, Literal)> {
    const MOST_BYTES: u64 = 1024;
    arrays.iter().filter(|array| array.spec().size() <= MOST_BYTES).filter_map(|array| {
        let data =
            Literal::new(&shape(array), DType::from(array.spec().dtype).element(), array.load().ok()?.bytes().to_vec())
                .ok()?;
        Some((array.spec().name.clone(), data))
    })
}

/// The arguments that the arrays supply. A checkpoint may hold more, but one that supplies none is a mistake.
pub fn arguments(module: Module, arrays: &Arrays) -> Result<Vec<u32>> {
    let already_bound: Vec<u32> = tensorc_lowering::Options::of(module).weights;
    let inputs = module.functions().into_iter().filter_map(|entry| entry.signature()).flat_map(|it| it.inputs);
    // A printed stage has its weights as operations.
    let ops = if already_bound.is_empty() { Vec::new() } else { module.op().walk() };
    let bound = |op| if let Graph::Weight { port } = Graph::of(op)? { Some(port) } else { None };
    let ports: Vec<Port> = inputs.chain(ops.into_iter().filter_map(bound)).collect();
    let argument = |name: &str| {
        let by_name = ports.iter().find(|port| port.name == name).and_then(|port| port.argument);
        let is_known =
            |number: &u32| already_bound.contains(number) || ports.iter().any(|port| port.argument == Some(*number));
        by_name.or_else(|| name.strip_prefix("arg")?.parse().ok().filter(is_known))
    };
    if let Some((_, why)) = arrays.unreadable().find(|(name, _)| argument(name).is_some()) {
        return Err(invalid(why));
    }
    let found: BTreeSet<u32> = names(arrays).filter_map(argument).collect();
    let Some(name) = names(arrays).next().filter(|_| found.is_empty()) else { return Ok(found.into_iter().collect()) };
    let named = ports.iter().find(|port| port.argument.is_some_and(|at| port.name != format!("arg{at}")));
    let by_name = named.map_or(String::new(), |port| format!("as the model does, such as `{:.60}`, or ", port.name));
    Err(Error::invalid(format!("the weights hold `{name}`, which is no argument of the model"))
        .help(format!("name each weight {by_name}by its position: arg0, arg1, ...")))
}

fn names(arrays: &Arrays) -> impl Iterator<Item = &str> {
    arrays.iter().map(|array| array.spec().name.as_str()).chain(arrays.unreadable().map(|(name, _)| name))
}

fn supplier<'a>(arrays: &'a Arrays, port: &Port) -> Option<&'a Array> {
    let names = [port.name.clone(), format!("arg{}", port.argument?)];
    arrays.iter().find(|array| names.contains(&array.spec().name))
}

/// The supplied arguments that `--quantize` makes part of the program: the large float matrices.
pub fn frozen(module: Module, arrays: &Arrays, options: &Options) -> Vec<Port> {
    if options.quantize.is_none() || module.stage() > Some(Stage::Tensor) {
        return Vec::new();
    }
    let mut names = BTreeSet::new();
    let ports = module.functions().into_iter().filter_map(|entry| entry.signature()).flat_map(|it| it.inputs);
    let is_matrix = |port: &Port| port.shape.len() > 1 && matches!(port.dtype, DType::F16 | DType::Bf16 | DType::F32);
    let suits = |port: &Port| is_matrix(port) && tensorc_lowering::may_quantize(port.ty());
    ports.filter(|port| suits(port) && supplier(arrays, port).is_some() && names.insert(port.name.clone())).collect()
}

/// Puts constants in place of the [`frozen`] arguments, as quantising needs their numbers.
pub fn freeze(module: Module, arrays: &Arrays, options: &Options) -> Result<()> {
    if options.quantize.is_some() && options.external_weights {
        return Err(Error::invalid(
            "--quantize packs weights when compiling, so they cannot be left out of the bundle",
        )
        .help("leave out --external-weights"));
    }
    for port in frozen(module, arrays, options) {
        let (array, mut notes) = (supplier(arrays, &port).expect("it is supplied"), Vec::new());
        let tensor = array.load_as(&port.spec(), &mut notes).map_err(invalid)?;
        let data = Literal::shared(&port.shape, port.dtype.element(), tensor.bytes().clone())?;
        for (entry, signature) in module.functions().into_iter().filter_map(|it| Some((it, it.signature()?))) {
            let Some(position) = signature.inputs.iter().position(|own| own.name == port.name) else { continue };
            ensure!(signature.inputs[position] == port, "the entries give the weight `{}` different types", port.name);
            let b = Builder::before(entry.block().ops()[0]);
            b.set_location(Location::new(&format!("the weight `{}`", port.name), 0, 0));
            entry.arguments()[position].replace_with(b.literal(&data));
            notes.drain(..).for_each(|note| entry.warn(note));
        }
    }
    Ok(())
}

/// Puts the arrays into the bundle. A weight that no array supplies stays external.
///
/// Of one that is `frozen`, only the name is left. So other numbers for it are refused at load, and not passed over.
pub fn embed(bundle: &mut Bundle, arrays: &Arrays, frozen: &[Port], warnings: &mut Vec<String>) -> Result<()> {
    let mut unused: BTreeSet<&str> = names(arrays).collect();
    for port in frozen {
        supplier(arrays, port).inspect(|array| _ = unused.remove(array.spec().name.as_str()));
        bundle.manifest.weights.push(Weight::quantised(&port.name, port.argument));
        bundle.weights.insert(port.name.clone(), Bytes::new());
    }
    let types = bundle.narrow_types().map_err(invalid)?;
    for weight in bundle.manifest.weights.iter_mut().filter(|weight| weight.external) {
        let names = [weight.spec.name.clone(), format!("arg{}", weight.argument.unwrap_or_default())];
        // A model that has been lowered no longer lists its weights among its arguments.
        if let Some((_, why)) = arrays.unreadable().find(|(name, _)| names.iter().any(|own| own == name)) {
            return Err(invalid(why));
        }
        if let Some(array) = arrays.iter().find(|array| names.contains(&array.spec().name)) {
            let tensor = array.load_narrow(&weight.spec, types.weight(&weight.spec.name), warnings).map_err(invalid)?;
            bundle.weights.insert(weight.spec.name.clone(), tensor.bytes().clone());
            weight.external = false;
            unused.remove(array.spec().name.as_str());
        }
    }
    const SHOWN: usize = 5;
    if !unused.is_empty() {
        let names: Vec<String> = unused.iter().take(SHOWN).map(|name| format!("{name:.60}")).collect();
        let more = if unused.len() > SHOWN { format!(", and {} more", unused.len() - SHOWN) } else { String::new() };
        warnings.push(format!("the model does not use the weights {}{more}", names.join(", ")));
    }
    Ok(())
}
