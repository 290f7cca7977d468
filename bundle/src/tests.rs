use std::fs;

use crate::*;

fn spec(name: &str, dtype: DType) -> TensorSpec {
    TensorSpec { name: name.into(), dtype, shape: vec![4] }
}

fn slice(place: Place) -> Slice {
    Slice { place, offset: 0, size: 16 }
}

fn sample() -> Bundle {
    let variant = Variant {
        symbol: "k".into(),
        needs: vec![],
        schedule: String::new(),
        source: Some("kernels/k.txt".into()),
        binary: None,
        code_offset: 0,
        groups: [1; 3],
        threads: 1,
        shared_bytes: 0,
        bindings: vec![Binding { buffer: 0, offset: 0, size: 16, written: true }],
    };
    let dispatch =
        Step::Dispatch { kernel: 0, buffers: vec![slice(Place::Output(0))], scalars: vec![], sources: vec![] };
    let weight = |spec| Weight { spec, argument: None, external: false };
    let manifest = Manifest {
        format_version: FORMAT_VERSION,
        target: "test".into(),
        weights: vec![weight(spec("w", DType::F32)), weight(spec("z/\"é", DType::Complex128))],
        prepared: vec![],
        prepare: Program::default(),
        entries: vec![Entry {
            name: "main".into(),
            inputs: vec![Input { spec: spec("x", DType::F32), argument: 0 }],
            outputs: vec![Output { spec: spec("y", DType::F32), updates: None }],
            program: Program { arenas: vec![512], steps: vec![dispatch] },
        }],
        kernels: vec![Kernel { name: "k".into(), flops: 4, variants: vec![variant] }],
        files: [].into(),
    };
    let weights = [("w".into(), vec![1; 16].into()), ("z/\"é".into(), vec![2; 64].into())].into();
    Bundle { manifest, files: [("kernels/k.txt".into(), "code".into())].into(), weights }
}

#[test]
fn a_moved_folder_reads_back_and_gives_the_same_bytes() {
    let root = tempfile::tempdir().unwrap();
    let (first, moved) = (root.path().join("a b/é"), root.path().join("moved"));
    sample().write(&first).unwrap();
    fs::rename(first, &moved).unwrap();
    let read = Bundle::read(moved).unwrap();
    assert_eq!((&read.files, &read.weights), (&sample().files, &sample().weights));
    assert_eq!(read.to_blob().unwrap(), sample().to_blob().unwrap());
}

#[test]
fn every_altered_byte_and_every_cut_is_noticed() {
    let blob = sample().to_blob().unwrap();
    assert!(Bundle::from_blob(blob.clone()).is_ok());
    for position in 0..blob.len() {
        let mut altered = blob.clone();
        altered[position] ^= 1;
        assert!(Bundle::from_blob(altered).is_err(), "altered at {position}");
        assert!(Bundle::from_blob(blob[..position].to_vec()).is_err(), "cut at {position}");
    }
}

#[test]
fn a_checkout_with_other_line_ends_is_refused_as_such() {
    let folder = tempfile::tempdir().unwrap();
    let (bundle, manifest) = (folder.path().join("bundle"), folder.path().join("bundle/manifest.json"));
    sample().write(&bundle).unwrap();
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace('\n', "\r\n")).unwrap();
    assert!(Bundle::read(bundle).unwrap_err().to_string().contains(".gitattributes"));
}

#[test]
fn a_newer_version_is_refused_as_such() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("manifest.json"), r#"{"checksum": "", "format_version": 9, "files": {}}"#).unwrap();
    assert!(matches!(Bundle::read(folder.path()), Err(Error::Version(9))));
}

/// The sample, with an alternative that copies in place of dispatching.
fn with_alternative() -> Package {
    let (mut package, mut other) = (Package::try_from(sample()).unwrap(), sample().manifest);
    other.entries[0].program.steps = vec![Step::Copy { from: slice(Place::Input(0)), to: slice(Place::Output(0)) }];
    package.add_alternative(Alternative::new("copy", other)).unwrap();
    package
}

#[test]
fn optional_extensions_ride_through_format_1() {
    let folder = tempfile::tempdir().unwrap();
    let mut bundle = Bundle::from_blob(with_alternative().to_blob().unwrap()).unwrap();
    assert_eq!(bundle.manifest.entries, sample().manifest.entries);
    bundle.files.insert("extensions/later.json".into(), "unknown".into());
    bundle.files.insert("notes".into(), "unused".into());
    bundle.remove_unused_files();
    bundle.manifest.weights[0].external = true;
    bundle.write(folder.path()).unwrap();

    let package = Package::read(folder.path()).unwrap();
    assert_eq!(package.alternatives(), with_alternative().alternatives());
    let chosen = package.select(package.alternatives().first()).unwrap();
    assert!(matches!(chosen.manifest.entries[0].program.steps[..], [Step::Copy { .. }]));
    assert_eq!(Vec::from_iter(chosen.files.keys()), ["extensions/later.json", "kernels/k.txt"]);
    assert_eq!(Bundle::try_from(package).unwrap().files, bundle.files);
}

#[test]
fn alternatives_are_checked_and_do_not_outlive_their_program() {
    let mut edited = Bundle::try_from(with_alternative()).unwrap();
    edited.manifest.entries[0].program.steps.clear();
    assert_eq!(Package::try_from(edited).unwrap().alternatives(), []);

    for (from, to, why) in [("\"input\":0", "\"input\":1", "alternative copy: "), ("programs", "p", "damaged")] {
        let mut bundle = Bundle::try_from(with_alternative()).unwrap();
        let file = bundle.files.get_mut("extensions/alternatives.json").unwrap();
        *file = str::from_utf8(file).unwrap().replace(from, to).into();
        assert!(Package::try_from(bundle).unwrap_err().to_string().contains(why), "{why}");
    }
    let short = Alternative::new("short", Manifest { entries: vec![], ..sample().manifest });
    assert!(with_alternative().add_alternative(short).is_err());
}

#[test]
fn a_required_extension_makes_format_2() {
    let (mut bundle, folder) = (sample(), tempfile::tempdir().unwrap());
    let mut types = NarrowTypes::default();
    types.set_input(0, 0, Narrow::I4);
    bundle.set_narrow_types(&types);
    assert!(matches!(Package::try_from(bundle.clone()), Err(Error::Invalid(_))), "the input is not of bytes");
    let input = &mut bundle.manifest.entries[0].inputs[0].spec;
    (input.dtype, input.shape) = (DType::U8, vec![input.size()]);
    let package = Package::try_from(bundle).unwrap();
    package.write(folder.path()).unwrap();
    let blob = package.to_blob().unwrap();
    assert_eq!(Package::read(folder.path()).unwrap().to_blob().unwrap(), blob);
    assert_eq!(Package::from_blob(blob.clone()).unwrap().into_bundle().narrow_types().unwrap(), types);
    assert!(matches!(package.clone().into_bundle_without_narrow_types(), Err(Error::NarrowTypes)));
    for refused in [Bundle::read(folder.path()), Bundle::from_blob(blob), package.try_into()] {
        assert!(matches!(refused, Err(Error::Version(2))));
    }

    let manifest = folder.path().join("manifest.json");
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace("\"narrow-types\"", "\"later\"")).unwrap();
    for refusal in [Bundle::read(folder.path()).unwrap_err(), Package::read(folder.path()).unwrap_err()] {
        assert!(refusal.to_string().contains("version 2 and requires \"later\""), "{refusal}");
    }
}

#[test]
fn only_a_bundle_is_replaced() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("model");
    let mut old = sample();
    old.files.insert("stale".into(), "x".into());
    old.write(&path).unwrap();
    sample().write(&path).unwrap();
    assert!(!path.join("stale").exists());
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);

    let notes = path.join("kernels/notes.txt");
    fs::write(&notes, "mine").unwrap();
    for occupied in [&path, root.path(), &notes] {
        assert!(matches!(sample().write(occupied), Err(Error::Occupied(..))), "{occupied:?}");
    }
    fs::write(path.join("manifest.json"), r#"{"name": "a web page"}"#).unwrap();
    assert!(matches!(sample().write(&path), Err(Error::Occupied(..))));
    assert_eq!(fs::read(notes).unwrap(), b"mine");
}

#[test]
fn writers_to_one_path_all_succeed_and_leave_one_whole() {
    let root = tempfile::tempdir().unwrap();
    let start = std::sync::Barrier::new(4);
    for round in 0..8 {
        let folder = root.path().join(round.to_string());
        std::thread::scope(|scope| {
            for writer in 0..4 {
                let (mut bundle, folder, start) = (sample(), &folder, &start);
                bundle.files.insert(format!("only/{writer}"), "x".into());
                scope.spawn(move || {
                    start.wait();
                    for _ in 0..3 {
                        bundle.write(folder.join("model")).unwrap();
                        files::replace(&folder.join("file"), |out| std::io::Write::write_all(out, &[writer; 9]))
                            .unwrap();
                    }
                });
            }
        });
        assert_eq!(Bundle::read(folder.join("model")).unwrap().files.len(), 2);
        assert!(
            matches!(fs::read(folder.join("file")).unwrap()[..], [first, _, _, _, _, _, _, _, last] if first == last)
        );
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
    }
}

#[test]
fn a_failed_write_keeps_the_old_file() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("out");
    fs::write(&path, "old").unwrap();
    let failed = files::replace(&path, |out| {
        std::io::Write::write_all(out, &[0; 1 << 16])?;
        Err(std::io::ErrorKind::StorageFull.into())
    });
    assert!(failed.is_err());
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn inconsistent_manifests_are_refused() {
    let dispatch = |kernel, buffer, scalars| Step::Dispatch { kernel, buffers: vec![buffer], scalars, sources: vec![] };
    let arena = slice(Place::Arena(0));
    let steps = [
        (dispatch(1, arena, vec![]), "no kernel 1"),
        (dispatch(0, slice(Place::Arena(1)), vec![]), "out of range"),
        (dispatch(0, Slice { offset: 512, ..arena }, vec![]), "out of range"),
        (dispatch(0, Slice { offset: 4, ..arena }, vec![]), "not aligned"),
        (dispatch(0, Slice { size: 0, ..arena }, vec![]), "not within"),
        (dispatch(0, slice(Place::Weight(0)), vec![]), "read-only"),
        (dispatch(0, arena, vec![Scalar::Counter(0)]), "counter"),
        (Step::Copy { from: arena, to: arena }, "cannot be copied"),
        (Step::Switch { index: arena, branches: vec![] }, "branches"),
    ];
    for (step, expected) in steps {
        let mut bundle = sample();
        bundle.manifest.entries[0].program.steps = vec![step];
        let message = bundle.validate().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    for path in ["../x", "/x", "a//b", "c:x", "a\\b", "manifest.json"] {
        let mut bundle = sample();
        bundle.files.insert(path.into(), Bytes::new());
        assert!(bundle.validate().is_err(), "{path}");
    }
}

#[test]
fn the_deepest_valid_program_reads_back() {
    let mut bundle = sample();
    while bundle.validate().is_ok() {
        let mut package = Package::try_from(bundle.clone()).unwrap();
        package.add_alternative(Alternative::new("same", bundle.manifest.clone())).unwrap();
        Package::from_blob(package.to_blob().unwrap()).unwrap();
        let steps = &mut bundle.manifest.entries[0].program.steps;
        *steps = vec![Step::Switch { index: slice(Place::Arena(0)), branches: vec![steps.clone()] }];
    }
    assert!(bundle.validate().unwrap_err().to_string().contains("nest"));
}
