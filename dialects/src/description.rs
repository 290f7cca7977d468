//! Reads the JSON description of a device, which is either built in or a user's file.

use serde::de::DeserializeOwned;

use crate::{Error, Result, decode_text};

/// The description that `built_in` has for this name, or the one in the file of this path. Errors call it a `kind`.
pub fn read_description<T: DeserializeOwned>(kind: &str, built_in: &[(&str, &str)], name: &str) -> Result<T> {
    let bytes = match built_in.iter().find(|(own, _)| *own == name) {
        Some((_, text)) => text.as_bytes().to_vec(),
        None => std::fs::read(name).map_err(|error| {
            let names = Vec::from_iter(built_in.iter().map(|(name, _)| *name)).join(", ");
            Error::invalid(format!("`{name}` is neither a {kind} nor a file that can be read: {error}"))
                .help(format!("the {kind}s are {names}"))
        })?,
    };
    let text = decode_text(&bytes).unwrap_or_default();
    serde_json::from_str(&text).map_err(|error| Error::invalid(format!("{name} does not describe a {kind}: {error}")))
}
