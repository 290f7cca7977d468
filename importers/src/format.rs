//! Tells from a file's content what it is.

use std::borrow::Cow;

use tensorc_dialects::decode_text;

/// What a file holds.
#[derive(Debug, PartialEq)]
pub(crate) enum Format<'s> {
    StableHlo(Cow<'s, str>),
    /// Text that MLIR itself reads: linalg, TOSA, or one of our stages.
    MlirText(Cow<'s, str>),
    MlirBytecode,
    Onnx,
}

/// Why a file is not a model that we read, and what to do about it.
#[derive(Debug, PartialEq)]
pub(crate) struct Refusal(pub &'static str, pub &'static str);

/// How a file starts that Git LFS has not fetched.
pub(crate) const LFS_POINTER: &str = "version https://git-lfs";

const SEE_GUIDES: &str = "export the model as StableHLO, linalg, TOSA or ONNX; docs/exporting.md shows how";
const FROM_TORCH: &str = "export it with `torch_mlir.fx.export_and_import(model, *inputs, \
                          output_type=\"linalg-on-tensors\")`, or with `torch.onnx.export`";
const FROM_MODULE: &str = "pass `torch.export.export(model, inputs)` to `tensorc.compile` in Python, or write a file \
                           with `torch.onnx.export`";
const FROM_PROGRAM: &str = "pass `torch.export.load(path)` to `tensorc.compile` in Python";
const AS_TEXT: &str = "export text instead: `jax.export.export(jax.jit(f))(*args).mlir_module()`";
const AS_BINARY: &str = "convert it: `onnx.save(onnx.load(path), \"model.onnx\")`";
const AS_DATA: &str = "pass arrays with `--inputs` or `--weights`, after the model";

pub(crate) fn sniff(bytes: &[u8]) -> Result<Format<'_>, Refusal> {
    let holds = |window: usize, needle: &[u8]| {
        bytes[..bytes.len().min(window)].windows(needle.len()).any(|candidate| candidate == needle)
    };
    match bytes {
        [b'M', b'L', 0xef, b'R', ..] if holds(32, b"StableHLO") => Err(stablehlo_bytecode()),
        [b'M', b'L', 0xef, b'R', ..] => Ok(Format::MlirBytecode),
        [b'P', b'K', 3, 4, ..] if holds(512, b".npy") => Err(Refusal("this is an npz file, not a model", AS_DATA)),
        // The first member of an archive from `torch.export.save` is NAME/data/weights/...
        [b'P', b'K', 3, 4, ..] if holds(512, b"/data/weights/") => {
            Err(Refusal("this is a saved `torch.export` program, which only PyTorch can read", FROM_PROGRAM))
        }
        [b'P', b'K', 3, 4, ..] if holds(512, b".json") => Err(Refusal("this is a Keras archive", SEE_GUIDES)),
        [b'P', b'K', 3, 4, ..] | [0x80, 2..=5, ..] => {
            Err(Refusal("this looks like a PyTorch checkpoint, which holds no graph that tensorc reads", FROM_MODULE))
        }
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Err(Refusal("this is an npy file, not a model", AS_DATA)),
        [_, _, _, _, 0, 0, 0, 0, b'{', ..] => Err(Refusal("this is a safetensors file, not a model", AS_DATA)),
        [0x1f, 0x8b, ..] => Err(Refusal("this file is compressed with gzip", "unpack it first")),
        [0x89, b'H', b'D', b'F', ..] => Err(Refusal("this is an HDF5 file of Keras weights", SEE_GUIDES)),
        [_, _, _, _, b'T', b'F', b'L', b'3', ..] => Err(Refusal("this is a TensorFlow Lite model", SEE_GUIDES)),
        // Protocol buffers put field 1 first, which in ONNX is the version of the format.
        [8, ..] => Ok(Format::Onnx),
        _ => sniff_text(decode_text(bytes).ok_or(Refusal("this file is in no format that tensorc reads", SEE_GUIDES))?),
    }
}

pub(crate) fn stablehlo_bytecode() -> Refusal {
    Refusal("StableHLO bytecode and portable artifacts (VHLO) are not supported", AS_TEXT)
}

pub(crate) fn torch_dialect() -> Refusal {
    Refusal("this model is in the `torch` dialect, which tensorc does not read", FROM_TORCH)
}

fn sniff_text(text: Cow<'_, str>) -> Result<Format<'_>, Refusal> {
    let start = text.trim_start();
    if start.is_empty() {
        return Err(Refusal("this file is empty", SEE_GUIDES));
    }
    if start.starts_with(LFS_POINTER) {
        return Err(Refusal("this is a Git LFS pointer, not the model itself", "fetch the model with `git lfs pull`"));
    }
    if start.trim_start_matches(['<', '{', '"', ' ', '\r', '\n']).starts_with("ir_version") {
        return Err(Refusal("this is ONNX as text, which tensorc does not read", AS_BINARY));
    }
    if start.starts_with('<') {
        return Err(Refusal("this is a web page or other markup, not a model", "download the raw file, not its page"));
    }
    if start.starts_with("HloModule") {
        return Err(Refusal("this is XLA's HLO text, not StableHLO", AS_TEXT));
    }
    // torch-mlir mixes `arith` and `tensor` into its StableHLO, so those decide only if nothing else does.
    let mut upstream = false;
    let decided = dialects(&text).find_map(|dialect| match dialect {
        "stablehlo" | "chlo" | "mhlo" | "sdy" => Some(Ok(false)),
        "graph" | "device" | "linalg" | "tosa" | "scf" | "gpu" | "memref" | "vector" | "math" => Some(Ok(true)),
        "vhlo" => Some(Err(stablehlo_bytecode())),
        "torch" => Some(Err(torch_dialect())),
        _ => {
            upstream |= matches!(dialect, "arith" | "tensor");
            None
        }
    });
    Ok(if decided.transpose()?.unwrap_or(upstream) { Format::MlirText(text) } else { Format::StableHlo(text) })
}

/// The dialect of each operation in a text, found without parsing it.
fn dialects(text: &str) -> impl Iterator<Item = &str> {
    let in_name = |c: char| c.is_ascii_alphanumeric() || "_.$%@#!".contains(c);
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c| !in_name(c) && c != '"' && c != '/');
            let (name, is_operation);
            if rest.is_empty() {
                return None;
            } else if rest.starts_with('/') {
                rest = rest.split_once(['\n', '\r'])?.1;
                continue;
            } else if let Some(string) = rest.strip_prefix('"') {
                (name, rest) = string.split_once('"')?;
                is_operation = rest.starts_with("(%") || rest.starts_with("()");
            } else {
                (name, rest) = rest.split_at(rest.find(|c| !in_name(c)).unwrap_or(rest.len()));
                // Attributes have dialects too, and so have the names of resources.
                let before = text[..text.len() - rest.len() - name.len()].trim_end();
                is_operation = !before.ends_with(['<', ',']) && !rest.trim_start().starts_with(['=', ',', '}', ':']);
            }
            if is_operation && let Some((dialect, _)) = name.split_once('.') {
                return Some(dialect);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encodings_give_the_same_text() {
        let text = "// é\nfunc.func @main() {}";
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [format!("\u{feff}{text}").as_bytes(), &little, &big, &little[2..], &big[2..]] {
            assert_eq!(sniff(bytes), Ok(Format::StableHlo(text.into())));
        }
    }

    #[test]
    fn only_operations_decide_the_dialect() {
        let noise = r#"#l = loc("torch.nn"(#k)) // stablehlo.add
            module @linalg.f attributes {torch.name = "stablehlo.add", mhlo.flag} { %0 = arith.constant"#;
        assert!(matches!(sniff(format!("{noise} %1 = linalg.fill").as_bytes()), Ok(Format::MlirText(_))));
        assert!(matches!(sniff(format!("{noise} %1 = \"graph.iota\"()").as_bytes()), Ok(Format::MlirText(_))));
        assert!(matches!(sniff(format!("{noise} %1 = chlo.erf %0").as_bytes()), Ok(Format::StableHlo(_))));
        assert_eq!(sniff(format!("{noise} %1 = torch.aten.relu %0").as_bytes()), Err(torch_dialect()));
    }
}
