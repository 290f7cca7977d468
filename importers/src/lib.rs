//! Reads exported models into the dialects of tensorc.
//!
//! This crate is an internal part of the compiler: its interface may change in any release.

mod decompose;
mod expression;
mod format;
mod limits;
mod onnx;
mod outline;
mod source;
mod stablehlo;
mod tensor;
mod upstream;

use format::{Format, Refusal};
pub use onnx::{OnnxMetadata, OnnxValue};
pub use outline::Outline;
pub use source::{ImportOptions, OPEN_SHAPE, Source, UNKNOWN_DIMENSION};
use tensorc_dialects::{Error, Location, Module, Result};

/// Reads a model in any format that tensorc knows, which its content tells.
///
/// StableHLO and ONNX come back in the tensor stage. MLIR's own dialects, and text in one of our stages, come back
/// as they are. Either way, each entry has a signature and static shapes.
pub fn import(source: &Source<'_>, options: &ImportOptions) -> Result<Module> {
    let module = match format::sniff(source.bytes) {
        Ok(Format::StableHlo(text)) => stablehlo::import(&text, source.name, options),
        Ok(Format::MlirText(text)) => upstream::import_text(&text, source.name, options),
        Ok(Format::MlirBytecode) => upstream::import_bytecode(source.bytes, source.name, options),
        Ok(Format::Onnx) => onnx::import(source, options),
        Err(refusal) => Err(refusal.into()),
    };
    module.map_err(|error| error.at(Location::new(source.name, 0, 0)))
}

/// A model's arguments and dimensions, for which it needs no sizes.
pub fn outline(source: &Source<'_>) -> Result<Outline> {
    match format::sniff(source.bytes)? {
        Format::StableHlo(text) => stablehlo::outline(&text, source.name),
        Format::MlirText(text) => upstream::outline_text(&text, source.name),
        Format::MlirBytecode => upstream::outline_bytecode(source.bytes, source.name),
        Format::Onnx => onnx::outline(source),
    }
}

/// What an ONNX model says about itself.
pub fn onnx_metadata(source: &Source<'_>) -> Result<OnnxMetadata> {
    onnx::metadata(source)
}

/// The inputs and the outputs that an ONNX model declares.
pub fn onnx_interface(source: &Source<'_>) -> Result<[Vec<OnnxValue>; 2]> {
    let interface = match format::sniff(source.bytes) {
        Ok(Format::Onnx) => onnx::interface(source),
        Ok(_) => Err(Error::invalid("this model is not ONNX")),
        Err(refusal) => Err(refusal.into()),
    };
    interface.map_err(|error| error.at(Location::new(source.name, 0, 0)))
}

/// The other files that importing a model reads.
pub fn data_files(source: &Source<'_>) -> Vec<std::path::PathBuf> {
    match (format::sniff(source.bytes), source.folder) {
        (Ok(Format::Onnx), Some(folder)) => {
            onnx::data_files(source.bytes).iter().map(|name| folder.join(name)).collect()
        }
        _ => Vec::new(),
    }
}

impl From<Refusal> for Error {
    fn from(Refusal(cause, help): Refusal) -> Self {
        Self::unsupported(cause).help(help)
    }
}

#[cfg(test)]
mod damage;
