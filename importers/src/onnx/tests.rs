//! Tests of what the importer refuses, and of damaged models. `test/cases` holds the ones that are run.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use prost::Message;
use tensorc_dialects::{Element, ErrorKind, Literal, Module, Result, verify};

use super::operators::TOPICS;
use super::proto::{self, Kind};
use crate::{ImportOptions, Source, import};

const F32: i32 = 1;
const I64: i32 = 7;
const BOOL: i32 = 9;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// `sizes` holds numbers and symbols.
fn input(name: &str, elem_type: i32, sizes: &[&str]) -> proto::ValueInfo {
    let dimension = |size: &&str| match size.parse() {
        Ok(size) => proto::Dimension { dim_value: Some(size), dim_param: String::new() },
        Err(_) => proto::Dimension { dim_value: None, dim_param: size.to_string() },
    };
    let shape = Some(proto::Shape { dim: sizes.iter().map(dimension).collect() });
    proto::ValueInfo {
        name: name.into(),
        ty: Some(proto::Type { tensor_type: Some(proto::TensorType { elem_type, shape }) }),
    }
}

/// A node that is named after its one output.
fn node(operator: &str, inputs: &[&str], output: &str) -> proto::Node {
    let (domain, op_type) = operator.rsplit_once('.').unwrap_or(("", operator));
    let (input, output) = (inputs.iter().map(|name| name.to_string()).collect(), vec![output.into()]);
    proto::Node { input, output, op_type: op_type.into(), domain: domain.into(), ..Default::default() }
}

/// A model whose output is `y`.
fn model(input: Vec<proto::ValueInfo>, node: Vec<proto::Node>) -> proto::Model {
    let output = vec![proto::ValueInfo { name: "y".into(), ty: None }];
    let opset_import = vec![proto::Opset { domain: String::new(), version: 20 }];
    proto::Model {
        graph: Some(proto::Graph { input, node, output, ..Default::default() }),
        opset_import,
        ..Default::default()
    }
}

fn read_in(model: &proto::Model, folder: Option<&Path>, options: &ImportOptions) -> Result<Module> {
    // The file starts with the version of the format.
    let bytes = [vec![8, 10], model.encode_to_vec()].concat();
    import(&Source { name: "m.onnx", bytes: &bytes.into(), folder }, options)
}

fn refusal(model: &proto::Model) -> String {
    read_in(model, None, &ImportOptions::default()).unwrap_err().to_string()
}

fn output_shape(model: &proto::Model, options: &ImportOptions) -> Vec<i64> {
    read_in(model, None, options).unwrap().public_functions()[0].signature().unwrap().outputs[0].shape.clone()
}

#[test]
fn all_unsupported_operators_are_listed_at_once() {
    let mut branch = node("If", &["x"], "y");
    let inner = proto::Graph { node: vec![node("acme.Mystery", &[], "z")], ..Default::default() };
    branch.attribute.push(proto::Attribute { name: "then_branch".into(), g: Some(inner), ..Default::default() });
    let split = |output| node("StringSplit", &["x"], output);
    let nodes = vec![split("a"), node("ImageDecoder", &[], "b"), split("c"), branch];
    let expected = "m.onnx: StringSplit node `a`: 3 operators are not supported: ImageDecoder (decodes files), \
                    StringSplit (2 nodes; works on strings), acme.Mystery\n";
    assert!(refusal(&model(vec![input("x", F32, &["2"])], nodes)).starts_with(expected));
}

#[test]
fn a_fault_names_its_node() {
    let inputs = || vec![input("a", F32, &["2", "3"]), input("b", F32, &["4"]), input("i", I64, &["3"])];
    let mut sloped = node("Relu", &["a"], "y");
    sloped.attribute.push(proto::Attribute { name: "slope".into(), kind: Kind::Float as i32, ..Default::default() });
    for (node, expected) in [
        (node("Add", &["a", "b"], "y"), "Add node `y`: cannot broadcast tensor<2x3xf32> with tensor<4xf32>"),
        (node("Add", &["a", "i"], "y"), "Add node `y`: its input 1 is tensor<3xi64>, but should hold f32"),
        (node("Exp", &["i"], "y"), "Exp node `y`: its input 0 is tensor<3xi64>, but should be floats"),
        (node("Add", &["a"], "y"), "Add node `y`: its input 1 is missing"),
        (node("Neg", &["a", "a"], "y"), "Neg node `y`: it has 2 inputs, and takes at most 1"),
        (node("Neg", &["c"], "y"), "Neg node `y`: `c` is not defined"),
        (node("Neg", &["a"], "b"), "Neg node `b`: `b` is defined twice"),
        (node("Neg", &["a"], "z"), "output `y`: `y` is not defined"),
        (node("Concat", &["a"], "y"), "Concat node `y`: `axis` is missing"),
        (sloped, "Relu node `y`: its attribute `slope` is not supported"),
    ] {
        assert_eq!(refusal(&model(inputs(), vec![node])), format!("m.onnx: {expected}"));
    }
}

#[test]
fn an_input_decides_a_shape_only_if_its_value_is_given() {
    let reshape =
        model(vec![input("x", F32, &["6"]), input("to", I64, &["2"])], vec![node("Reshape", &["x", "to"], "y")]);
    // Each size then has the number of elements as its bound.
    assert_eq!(output_shape(&reshape, &ImportOptions::default()), [6, 6]);
    let input_values = [("arg1".into(), Literal::from_ints(Element::I64, &[-1, 2]))].into();
    let options = ImportOptions { input_values, ..ImportOptions::default() };
    assert_eq!(output_shape(&reshape, &options), [3, 2]);

    let widen =
        model(vec![input("x", F32, &["6"]), input("to", I64, &["2"])], vec![node("Unsqueeze", &["x", "to"], "y")]);
    assert!(refusal(&widen).contains("Unsqueeze node `y`: its `axes` depends on the model's input data"));
    let input_values = [("arg1".into(), Literal::from_ints(Element::I64, &[-1, 0]))].into();
    assert_eq!(output_shape(&widen, &ImportOptions { input_values, ..options }), [1, 6, 1]);
}

#[test]
fn a_shape_may_come_from_a_function_such_as_a_power() {
    let integer =
        |name: &str, i: i64| proto::Attribute { name: name.into(), kind: Kind::Int as i32, i, ..Default::default() };
    let cast =
        |from, to, ty: i32| proto::Node { attribute: vec![integer("to", ty.into())], ..node("Cast", &[from], to) };
    let nodes = vec![
        node("Shape", &["x"], "count"),
        node("Shape", &["two"], "degree"),
        cast("count", "area", F32),
        cast("degree", "real degree", F32),
        node("Reciprocal", &["real degree"], "half"),
        node("Pow", &["area", "half"], "root"),
        cast("root", "side", I64),
        proto::Node { attribute: vec![integer("axis", 0)], ..node("Concat", &["side", "side"], "to") },
        node("Reshape", &["x", "to"], "y"),
    ];
    let square = model(vec![input("x", F32, &["196"]), input("two", F32, &["2"])], nodes);
    assert_eq!(output_shape(&square, &ImportOptions::default()), [14, 14]);
}

#[test]
fn symbolic_dimensions_are_fixed_by_name_or_by_any_shape_that_has_them() {
    let inputs = vec![input("a", F32, &["batch", "4"]), input("b", F32, &["batch", "1"])];
    let sum = model(inputs, vec![node("Add", &["a", "b"], "y")]);
    assert!(refusal(&sum).ends_with("--shape arg0=8x4, or --dim batch=8; or give bounds, as in --dim batch=1..64"));
    let by_name = ImportOptions { dimensions: [("batch".into(), 3)].into(), ..ImportOptions::default() };
    let by_shape = ImportOptions { shapes: [("b".into(), vec![5, 1])].into(), ..ImportOptions::default() };
    assert_eq!([output_shape(&sum, &by_name), output_shape(&sum, &by_shape)], [[3, 4], [5, 4]]);
}

#[test]
fn a_newer_opset_and_a_recursive_function_are_refused() {
    let mut looping = model(vec![input("x", F32, &[])], vec![node("local.Again", &["x"], "y")]);
    looping.functions.push(proto::Function {
        name: "Again".into(),
        domain: "local".into(),
        input: vec!["x".into()],
        output: vec!["y".into()],
        node: vec![node("local.Again", &["x"], "y")],
        ..Default::default()
    });
    assert!(refusal(&looping).contains("nest deeper than the limit"));
    looping.opset_import[0].version = 99;
    assert!(refusal(&looping).contains("opset 99 is newer"));
}

/// Two integers, as a model in that folder reads them from a file.
fn read_external(folder: &Path, location: &str, offset: &str) -> Result<Vec<i64>, String> {
    let external_data = [("location", location), ("offset", offset)]
        .map(|(key, value)| proto::Entry { key: key.into(), value: value.into() });
    let mut stored = model(Vec::new(), vec![node("Identity", &["w"], "y")]);
    stored.graph.as_mut().unwrap().initializer.push(proto::Tensor {
        name: "w".into(),
        dims: vec![2],
        data_type: I64,
        data_location: 1,
        external_data: external_data.into(),
        ..Default::default()
    });
    let module = read_in(&stored, Some(folder), &ImportOptions::default()).map_err(|error| error.to_string())?;
    Ok(module.public_functions()[0].results()[0].as_literal().unwrap().ints())
}

#[test]
fn external_data_is_read_only_from_the_models_folder() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, secret) = (scratch.path().join("model"), scratch.path().join("secret"));
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("data"), [1i64, 2, 3].map(i64::to_le_bytes).concat()).unwrap();
    std::fs::write(&secret, [0; 24]).unwrap();
    let read = |location: &str, offset: &str| read_external(&folder, location, offset);
    assert_eq!(read("./data", "8").unwrap(), [2, 3]);
    assert!(read("data", "9").unwrap_err().contains("initialiser `w`: the external data `data` is cut off"));
    assert!(read("lost", "0").unwrap_err().contains("cannot read the external data `lost`"));
    std::fs::write(folder.join("pointer"), "version https://git-lfs.github.com/spec/v1\n").unwrap();
    assert!(read("pointer", "0").unwrap_err().contains("`pointer` is a Git LFS pointer"));
    let mut escapes = vec!["../secret", secret.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&secret, folder.join("link")).unwrap();
        escapes.push("link");
    }
    for escape in escapes {
        assert!(read(escape, "0").unwrap_err().contains("lies outside the model's folder"), "{escape}");
    }
}

#[cfg(unix)]
#[test]
fn external_data_may_be_a_link_into_the_cache_that_holds_the_model() {
    const OWN: &str = "hub/models--a--b/blobs/1";
    const SHARED: &str = "hub/blobs/ab/1";
    // Where the model and its data really are, and whether ONNX Runtime 1.32 loads it.
    let layouts = [
        (Some(OWN), "hub/models--a--b/blobs/2", true),
        (Some(OWN), "hub/blobs/cd/2", true),
        (Some(SHARED), "hub/blobs/cd/2", true),
        (Some(SHARED), "hub/models--a--b/blobs/2", true),
        (Some("store/1"), "store/below/2", true),
        (Some("store/1"), "hub/blobs/cd/2", false),
        (None, "hub/models--a--b/blobs/2", false),
        (Some(OWN), "hub/models--c--d/blobs/2", false),
        (Some(OWN), "hub/notes", false),
    ];
    for (model_file, data_file, loads) in layouts {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("hub/models--a--b/snapshots/main/onnx");
        std::fs::create_dir_all(&folder).unwrap();
        for (name, target) in [("m.onnx", model_file), ("data", Some(data_file))] {
            let real = target.map_or(folder.join(name), |target| scratch.path().join(target));
            std::fs::create_dir_all(real.parent().unwrap()).unwrap();
            std::fs::write(&real, [5i64, 6].map(i64::to_le_bytes).concat()).unwrap();
            if target.is_some() {
                std::os::unix::fs::symlink(real, folder.join(name)).unwrap();
            }
        }
        if data_file.starts_with("hub/blobs") {
            let by_name = read_external(&folder, &format!("../../../../../{data_file}"), "0");
            assert!(by_name.unwrap_err().contains("lies outside"), "{model_file:?} and {data_file}");
        }
        match read_external(&folder, "data", "0") {
            Ok(data) => assert!(loads && data == [5, 6], "{model_file:?} and {data_file}"),
            Err(error) => assert!(!loads && error.contains("lies outside"), "{model_file:?} and {data_file}: {error}"),
        }
    }
}

/// An `If` whose two branches are these nodes, which make `inner`.
fn branch(output: &str, nodes: impl Fn() -> Vec<proto::Node>) -> proto::Node {
    let side = |name: &str| {
        let output = vec![proto::ValueInfo { name: "inner".into(), ty: None }];
        let g = Some(proto::Graph { node: nodes(), output, ..Default::default() });
        proto::Attribute { name: name.into(), g, kind: Kind::Graph as i32, ..Default::default() }
    };
    proto::Node { attribute: vec![side("then_branch"), side("else_branch")], ..node("If", &["flag"], output) }
}

#[test]
fn nodes_may_come_in_any_order() {
    const LONG: usize = 5_000;
    let name = |at: usize| format!("x{at}");
    let sides = || vec![node("Transpose", &["copy"], "inner"), node("Identity", &[&name(LONG)], "copy")];
    let mut nodes = vec![branch("y", sides)];
    nodes.extend((0..LONG).rev().map(|at| node("Identity", &[&name(at)], &name(at + 1))));
    let reversed = model(vec![input("x0", F32, &["2", "3"]), input("flag", BOOL, &[])], nodes);
    assert_eq!(output_shape(&reversed, &ImportOptions::default()), [3, 2]);
}

#[test]
fn a_cycle_is_refused() {
    let through_branch = branch("z", || vec![node("Neg", &["y"], "inner")]);
    for closing in [node("Neg", &["y"], "z"), through_branch] {
        let error = refusal(&model(vec![input("flag", BOOL, &[])], vec![node("Neg", &["z"], "y"), closing]));
        assert!(error.contains("Neg node `y`: the graph has a cycle: `y` is computed from itself"), "{error}");
    }
}

/// `UPDATE_DOCS=1` rewrites the table.
#[test]
fn the_manual_lists_the_operators() {
    let mut table = String::from("| topic | operators |\n|---|---|\n");
    for (topic, operators) in TOPICS {
        let names: Vec<_> = operators.iter().filter_map(|operator| operator.name.rsplit('.').next()).collect();
        writeln!(table, "| {topic} | {} |", names.join(", ")).unwrap();
    }
    let path = root().join("docs/onnx.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let start = page.find("| topic | operators |").unwrap();
    let listed = page[start..].split_inclusive('\n').take_while(|line| line.starts_with('|')).collect::<String>();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, page.replace(&listed, &table)).unwrap();
    } else {
        assert_eq!(listed, table);
    }
}

/// Changes one thing in a graph. `below` draws a number under a limit.
fn damage(graph: &mut proto::Graph, below: &mut impl FnMut(usize) -> usize) -> Option<()> {
    const NUMBERS: [i64; 11] = [0, 1, 2, 3, 5, -1, -2, -7, 1 << 31, i64::MAX, i64::MIN];
    fn pick<'a, T>(list: &'a mut [T], below: &mut impl FnMut(usize) -> usize) -> Option<&'a mut T> {
        list.get_mut(below(list.len().max(1)))
    }
    let number = NUMBERS[below(NUMBERS.len())];
    match below(9) {
        kind @ 0..3 => {
            let ty = pick(&mut graph.input, below)?.ty.as_mut()?.tensor_type.as_mut()?;
            let sizes = &mut ty.shape.as_mut()?.dim;
            match kind {
                0 => ty.elem_type = [1, 2, 6, 7, 9, 10, 11][below(7)],
                1 => pick(sizes, below)?.dim_value = Some(number.clamp(0, 5)),
                _ => sizes.resize_with(below(sizes.len() + 2), || proto::Dimension {
                    dim_value: Some(2),
                    ..Default::default()
                }),
            }
        }
        3 => {
            let tensor = pick(&mut graph.initializer, below).filter(|tensor| tensor.data_type == I64)?;
            let mut words: Vec<_> = tensor.raw_data.chunks(8).map(<[u8]>::to_vec).collect();
            *pick(&mut words, below)? = number.to_le_bytes().into();
            tensor.raw_data = words.concat().into();
        }
        4 => {
            let other = pick(&mut graph.input, below)?.name.clone();
            *pick(&mut pick(&mut graph.node, below)?.input, below)? = if below(3) == 0 { String::new() } else { other };
        }
        5 => {
            let node = pick(&mut graph.node, below)?;
            node.attribute.truncate(below(node.attribute.len() + 1));
            node.input.truncate(node.input.len().saturating_sub(below(2)));
        }
        _ => {
            let attribute = pick(&mut pick(&mut graph.node, below)?.attribute, below)?;
            (attribute.i, attribute.f) = (number, number as f32);
            match &mut attribute.g {
                Some(inner) => damage(inner, below)?,
                None if below(3) == 0 => attribute.ints.resize(below(5), 1),
                None => *pick(&mut attribute.ints, below)? = number,
            }
        }
    }
    Some(())
}

/// `DAMAGE_ROUNDS=10000` makes it a long search, and `DAMAGE_CASES` names another folder of cases.
#[test]
fn damage_never_panics_or_makes_broken_ir() {
    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(40, |rounds| rounds.parse().unwrap());
    let cases = std::env::var_os("DAMAGE_CASES").map_or(root().join("test/cases/onnx_operators"), PathBuf::from);
    let mut paths: Vec<_> = cases.read_dir().unwrap().map(|case| case.unwrap().path().join("model.onnx")).collect();
    paths.sort();
    let mut state = 1u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % limit
    };
    let mut faults = Vec::new();
    for path in paths {
        let bytes = std::fs::read(&path).unwrap();
        if std::env::var_os("DAMAGE_CASES").is_none() {
            read_in(&proto::Model::decode(&bytes[..]).unwrap(), None, &ImportOptions::default()).unwrap();
        }
        for round in 0..rounds {
            let mut model = proto::Model::decode(&bytes[..]).unwrap();
            damage(model.graph.as_mut().unwrap(), &mut below);
            let sound = || match read_in(&model, None, &ImportOptions::default()) {
                Ok(module) => verify(module).unwrap(),
                Err(error) => assert!(error.kind != ErrorKind::Bug && !error.positions.is_empty(), "{error}"),
            };
            faults.extend(
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(sound)).err().map(|_| (path.clone(), round)),
            );
        }
        let source = Source { name: "m.onnx", bytes: &bytes[..bytes.len() / 2].to_vec().into(), folder: None };
        assert!(import(&source, &ImportOptions::default()).is_err());
    }
    assert_eq!(faults, []);
}
