//! Models that MLIR reads by itself: linalg, TOSA, and our own stages.

mod bounded;
mod bounds;
mod casts;
mod globals;
mod torch_tensor;
mod unranked;

use casts::{is_dynamic, uncast};
use tensorc_dialects::{Error, Function, Module, Op, Port, Result, Shapes, Signature, Type, Value};
use torch_tensor::Pending;
use unranked::Held;

use crate::ImportOptions;
use crate::Outline;
use crate::format::{stablehlo_bytecode, torch_dialect};
use crate::limits::check_shape;
use crate::source::Declared;
use crate::tensor::{InputAxes, Sizing};

const REFINE: &str =
    "inline,func.func(tosa-infer-shapes),canonicalize,resolve-shaped-type-result-dims,canonicalize,cse";

/// The dialects that a model, or one of our stages, may hold.
const DIALECTS: &str =
    "affine arith builtin cf device func gpu graph index linalg math memref ml_program scf shape tensor tosa ub vector";

pub(crate) fn import_bytecode(bytes: &[u8], name: &str, options: &ImportOptions) -> Result<Module> {
    as_entry(parse(bytes, name)?, &Pending::default(), options)
}

pub(crate) fn import_text(text: &str, name: &str, options: &ImportOptions) -> Result<Module> {
    bounds::check_brackets(text, name)?;
    bounds::check_reshapes(text, name)?;
    if !torch_tensor::occurs_in(text) {
        return as_entry(parse(text.as_bytes(), name)?, &Pending::default(), options);
    }
    let (module, pending) = Module::with_unknown_dialects(|| {
        let module = parse(torch_tensor::respell(text).as_bytes(), name)?;
        Pending::take_from(module).map(|pending| (module, pending))
    })?;
    let module = as_entry(module, &pending, options)?;
    module.verify_upstream().map(|()| module)
}

pub(crate) fn outline_text(text: &str, name: &str) -> Result<Outline> {
    bounds::check_brackets(text, name)?;
    bounds::check_reshapes(text, name)?;
    match torch_tensor::occurs_in(text) {
        true => Module::with_unknown_dialects(|| outline_bytecode(torch_tensor::respell(text).as_bytes(), name)),
        false => outline_bytecode(text.as_bytes(), name),
    }
}

pub(crate) fn outline_bytecode(bytes: &[u8], name: &str) -> Result<Outline> {
    let mut outline = Outline::default();
    for argument in find_entry(parse(bytes, name)?)?.arguments() {
        check_port(argument)?;
        outline.add(
            bounded::dtype_of(argument),
            &Declared { name: "", shape: &open_shape(&argument), symbols: Vec::new() },
        );
    }
    Ok(outline)
}

fn find_entry(module: Module) -> Result<Function> {
    let functions = module.public_functions();
    let main = functions.iter().find(|function| function.name() == "main");
    main.or(functions.first()).copied().ok_or_else(|| Error::invalid("the model has no public function"))
}

fn open_shape(argument: &Value) -> Vec<Option<i64>> {
    argument.shape().into_iter().map(|size| (size >= 0).then_some(size)).collect()
}

/// Other tools leave attributes of their own dialects, which are not linked. They mean nothing to us, and stay opaque.
fn parse(bytes: &[u8], name: &str) -> Result<Module> {
    let parsed = match Module::parse(bytes, name) {
        Err(error) if error.message.contains("attribute created with unregistered dialect") => {
            Module::with_unknown_dialects(|| Module::parse(bytes, name))
        }
        parsed => parsed,
    };
    parsed.map_err(|error| explain(error, bytes))
}

/// Refuses what the rest of the compiler would overlook, or hand to MLIR unseen.
fn check_structure(module: Module, op: Op) -> Result<()> {
    let name = op.name();
    let is_known = DIALECTS.split(' ').any(|dialect| name.split('.').next() == Some(dialect));
    let refusal = match name {
        _ if !is_known => Error::unsupported(format!("`{name:.80}` is not supported")),
        _ if op.branches() => {
            Error::unsupported("branches between blocks are not supported").help("use `scf` for control flow")
        }
        "builtin.module" if op != module.op() => Error::unsupported("a module inside another is not supported"),
        "func.func" if op.parent() != Some(module.op()) => {
            Error::unsupported("a function inside an operation is not supported")
        }
        "builtin.module" | "func.func" | "ml_program.global" => return Ok(()),
        _ if op.parent() == Some(module.op()) => Error::unsupported(format!("`{name}` must be inside a function")),
        _ => return Ok(()),
    };
    Err(refusal.at(op.location()))
}

/// Gives a model that is in none of our stages an entry.
fn as_entry(module: Module, pending: &Pending, options: &ImportOptions) -> Result<Module> {
    module.op().walk().into_iter().try_for_each(|op| check_structure(module, op))?;
    bounds::check_module(module)?;
    let functions = module.public_functions();
    if module.stage().is_some() || functions.iter().any(|function| function.signature().is_some()) {
        if let Some((entry, name)) = functions.first().zip(options.dimensions.keys().next()) {
            entry.warn(format!("--dim {name:.200} has no effect: the sizes of a printed stage are chosen already"));
        }
        return pending.restore_all(module).and_then(|()| check_tosa(module));
    }
    let public: Vec<String> = functions.iter().map(|function| function.name()).collect();
    let asked = public.iter().position(|name| options.function.as_ref() == Some(name));
    let entry = asked.map_or_else(|| find_entry(module), |at| Ok(functions[at]))?;
    functions.iter().for_each(|&function| function.set_public(function == entry));
    let (location, name) = (entry.op().location(), entry.name());
    globals::resolve(module, entry)?;
    // Before the user's sizes come in, which must suit the model.
    casts::poison_false(module, entry);
    let module = with_sizes(module, entry, pending, options).map_err(|error| error.at(location))?;
    options.check_function(module, &public, &name);
    Ok(module)
}

/// Our verifier does not know TOSA, so a module that holds some is checked here.
fn check_tosa(module: Module) -> Result<Module> {
    if module.holds_tosa() { module.admit(Shapes::Static).map(|()| module) } else { Ok(module) }
}

/// MLIR says that it lacks a dialect, but not what to do.
fn explain(error: Error, bytes: &[u8]) -> Error {
    // Bytecode keeps its dialects' names in a table of strings.
    let uses = |dialect: &str| {
        let name = format!("\0{dialect}\0");
        bytes.starts_with(b"ML\xefR") && bytes.windows(name.len()).any(|window| window == name.as_bytes())
    };
    if ["stablehlo", "vhlo", "chlo"].into_iter().any(uses) {
        stablehlo_bytecode().into()
    } else if uses("torch") {
        torch_dialect().into()
    } else if error.message.contains("tm_tensor") {
        error.help("torch-mlir has no linalg form of this operation; export with `output_type=\"stablehlo\"`")
    } else if let Some(name) = misspelt_operation(&error.message) {
        error.help(format!("did you mean `{name}`?"))
    } else if let Some(message) = of_other_dialect(&error.message) {
        Error { message, positions: error.positions, ..Error::unsupported("") }
            .help(format!("the dialects that tensorc reads are {}", DIALECTS.replace(' ', ", ")))
    } else {
        error
    }
}

/// Our words for MLIR's complaints about a dialect that is not linked, which tell of its own flags.
fn of_other_dialect(message: &str) -> Option<String> {
    let quoted = |before: &str| message.split_once(before)?.1.split('\'').next();
    if message.starts_with("Dialect `") {
        Some(format!("`{:.80}` is not supported", quoted("custom op '")?))
    } else if message.contains("allow-unregistered-dialect") {
        Some(match quoted("dialect '") {
            Some(name) => format!("the dialect `{name:.80}` is not supported"),
            None => "the dialect that is used here is not supported".into(),
        })
    } else {
        None
    }
}

/// The operation that is one edit from the unknown one in a message. MLIR has no list of them, so each edit is tried.
fn misspelt_operation(message: &str) -> Option<String> {
    let quoted = message
        .split(['\'', '"'])
        .nth(1)
        .filter(|name| name.len() <= 80 && name.is_ascii() && !Module::knows_operation(name));
    let name = quoted.filter(|_| message.contains("unknown") || message.contains("unregistered"))?;
    let edits = |at: usize| {
        let (before, rest) = name.split_at(at);
        let after = rest.get(1..).unwrap_or_default();
        let swapped = after.split_at_checked(1).map(|(next, tail)| format!("{before}{next}{}{tail}", &rest[..1]));
        let letters = ('a'..='z').chain('0'..='9').chain(['_']);
        let changed =
            letters.flat_map(move |letter| [format!("{before}{letter}{rest}"), format!("{before}{letter}{after}")]);
        swapped.into_iter().chain([format!("{before}{after}")]).chain(changed)
    };
    (0..=name.len()).flat_map(edits).find(|edit| Module::knows_operation(edit))
}

fn check_port(value: Value) -> Result<()> {
    match value.ty() {
        ty if ty.is_tensor() && ty.try_element().is_some() => Ok(()),
        ty => Err(Error::unsupported(format!("the model takes or gives a {ty}, which is not supported"))),
    }
}

/// Fixes the sizes of the entry's arguments, or leaves them to run time within bounds.
fn with_sizes(module: Module, entry: Function, pending: &Pending, options: &ImportOptions) -> Result<Module> {
    let (arguments, body) = (entry.arguments(), entry.block().body());
    arguments.iter().copied().chain(entry.results()).try_for_each(check_port)?;
    let shapes: Vec<_> = arguments.iter().map(open_shape).collect();
    let names: Vec<String> = (0..arguments.len()).map(|at| format!("arg{at}")).collect();
    let declared: Vec<_> =
        names.iter().zip(&shapes).map(|(name, shape)| Declared { name, shape, symbols: Vec::new() }).collect();
    options.check_names(&declared)?;
    let options = options.for_arguments(names.iter().map(String::as_str));
    let sizing = Sizing::new(&options);
    let axes = InputAxes::given(&sizing, &declared, |_, error| error)?;
    if axes.are_bounded() {
        return bounded::translate(module, pending, &sizing, axes);
    }
    let fixed = |at: usize| Ok(Type::tensor(&crate::tensor::bounds(&axes.of(at)?), arguments[at].element()));
    let types = (0..arguments.len()).map(fixed).collect::<Result<Vec<_>>>()?;
    if arguments.iter().copied().any(is_dynamic) {
        entry.rebuild(&types, |b, fixed| {
            for (old, &new) in arguments.iter().zip(fixed) {
                old.replace_with(b.emit("tensor.cast", &[new], &[old.ty()], &[]).result());
            }
            body.into_iter().for_each(|op| _ = b.insert(op));
            Ok(entry.results())
        })?;
    }
    refined(module, pending).and_then(signed).and_then(check_tosa)
}

/// Carries static sizes forwards. torch-mlir leaves some dynamic even when all its inputs are static.
fn refined(mut module: Module, pending: &Pending) -> Result<Module> {
    let mut before = usize::MAX;
    loop {
        casts::refuse_false(module)?;
        pending.restore_static(module)?;
        let ops = module.op().walk();
        let remaining = ops.iter().flat_map(|op| op.results()).filter(|&value| is_dynamic(value)).count();
        if remaining == 0 || remaining >= before {
            return pending.restore_all(module).map(|()| module);
        }
        // Upstream does not look through the casts in front of a concatenation.
        for concat in ops.into_iter().filter(|op| op.name() == "tensor.concat") {
            for (position, part) in concat.operands().into_iter().enumerate() {
                if uncast(part).ty().is_tensor() {
                    concat.set_operand(position, uncast(part));
                }
            }
        }
        let held = Held::take_from(module);
        module = module.run_upstream_on_model(REFINE, Shapes::Inferred)?;
        // An operation that has just got its operands' ranks needs a round of its own, whatever the count says.
        before = if held.restore(module)? { usize::MAX } else { remaining };
    }
}

fn signed(module: Module) -> Result<Module> {
    let entry = module.public_functions()[0];
    for (position, result) in entry.results().into_iter().enumerate() {
        if let Some(cast) = result.producer().filter(|op| op.name() == "tensor.cast" && is_dynamic(result)) {
            entry.block().terminator().expect("a function returns").set_operand(position, cast.operand(0));
            if !result.is_used() {
                cast.erase();
            }
        }
    }
    entry.update_type();
    let ports = |values: Vec<Value>, prefix: &str| {
        let port = |(at, value): (usize, Value)| {
            if is_dynamic(value) {
                return Err(Error::unsupported(format!(
                    "the shape of {prefix}{at} does not follow from those of the inputs"
                )));
            }
            check_shape(&value.shape())?;
            Ok(Port::of(format!("{prefix}{at}"), value.ty(), (prefix == "arg").then_some(at as u32)))
        };
        values.into_iter().enumerate().map(port).collect::<Result<Vec<_>>>()
    };
    let (inputs, outputs) = (ports(entry.arguments(), "arg")?, ports(entry.results(), "out")?);
    entry.set_signature(&Signature { name: entry.name(), inputs, outputs });
    Ok(module)
}
