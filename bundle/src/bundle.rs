//! A bundle in memory, and its encoding as a set of named files with checksums.

use std::collections::BTreeMap;
use std::fmt;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use crate::{Error, Manifest, extension, mapping, tensor_file, validate};

/// The version of the format that a [`Bundle`] has.
pub const FORMAT_VERSION: u32 = 1;
/// The version of a bundle that requires an extension.
pub(crate) const NEWEST_FORMAT: u32 = 2;

pub(crate) const MANIFEST: &str = "manifest.json";
pub(crate) const WEIGHTS: &str = "weights.safetensors";

/// Stands in for the manifest's own checksum while that is computed.
const UNSEALED: &str = "00000000000000000000000000000000";

/// A compiled model. Cloning it shares the code and the weights.
#[derive(Clone, PartialEq)]
pub struct Bundle {
    /// What the model takes, gives and runs. Writing computes [`Manifest::files`] afresh.
    pub manifest: Manifest,
    /// Sources, binaries and anything else, by relative path with `/` between folders.
    pub files: BTreeMap<String, Bytes>,
    /// The data of each weight, by name. An external weight is absent until it is supplied, and is never written.
    pub weights: BTreeMap<String, Bytes>,
}

/// Shows the sizes of the files and the weights, whose bytes may be gigabytes.
impl fmt::Debug for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [files, weights] =
            [&self.files, &self.weights].map(|all| BTreeMap::from_iter(all.iter().map(|(name, it)| (name, it.len()))));
        let mut fields = f.debug_struct("Bundle");
        fields.field("manifest", &self.manifest).field("file_sizes", &files).field("weight_sizes", &weights).finish()
    }
}

/// The checksum that bundles use (XXH3, 128 bits, in hexadecimal), of `pieces` one after another.
pub fn checksum(pieces: &[impl AsRef<[u8]>]) -> String {
    let mut hasher = Xxh3::new();
    pieces.iter().flat_map(|piece| mapping::stream(piece.as_ref())).for_each(|part| hasher.update(&part));
    format!("{:032x}", hasher.digest128())
}

impl Bundle {
    /// Checks that every index, slice, size and path in the manifest is in range.
    pub fn validate(&self) -> Result<(), Error> {
        validate::bundle(self).map_err(Error::Invalid)
    }

    /// Every file of the bundle, each in pieces, so that the weights are not copied.
    pub(crate) fn encode(&self) -> Result<BTreeMap<&str, Vec<Bytes>>, Error> {
        self.validate()?;
        self.weights.values().try_for_each(|data| mapping::check_unchanged(data)).map_err(Error::Damaged)?;
        let mut files: BTreeMap<&str, _> =
            self.files.iter().map(|(path, data)| (&**path, vec![data.clone()])).collect();
        let internal = self.manifest.weights.iter().filter(|weight| !weight.external);
        let weights: Vec<_> = internal.map(|weight| (&weight.spec, self.weights[&weight.spec.name].clone())).collect();
        if !weights.is_empty() {
            files.insert(WEIGHTS, tensor_file::encode(weights));
        }
        let checksums = files.iter().map(|(path, pieces)| (path.to_string(), checksum(pieces))).collect();
        let requires = extension::required(self);
        let format_version = if requires.is_empty() { FORMAT_VERSION } else { NEWEST_FORMAT };
        let manifest = Manifest { format_version, files: checksums, ..self.manifest.clone() };
        files.insert(MANIFEST, vec![seal(&manifest, &requires).into()]);
        Ok(files)
    }

    /// The inverse of [`Self::encode`], for formats up to `newest`. `fetch` is given only paths that stay inside
    /// the bundle.
    pub(crate) fn decode(newest: u32, fetch: impl Fn(&str) -> Result<Bytes, Error>) -> Result<Self, Error> {
        Self::decode_files(newest, fetch)?.with_stored_weights()
    }

    /// The first half of [`Self::decode`], which leaves the weights' file among the others and does not validate.
    pub(crate) fn decode_files(newest: u32, fetch: impl Fn(&str) -> Result<Bytes, Error>) -> Result<Self, Error> {
        let manifest = Manifest { format_version: FORMAT_VERSION, ..unseal(&fetch(MANIFEST)?, newest)? };
        let mut files = BTreeMap::new();
        for (path, expected) in &manifest.files {
            validate::path(path).map_err(Error::Invalid)?;
            let data = fetch(path)?;
            if checksum(&[&data]) != *expected {
                return Err(Error::Damaged(format!("{path} does not match its checksum")));
            }
            files.insert(path.clone(), data);
        }
        Ok(Self { manifest, files, weights: BTreeMap::new() })
    }

    /// The second half of [`Self::decode`].
    pub(crate) fn with_stored_weights(mut self) -> Result<Self, Error> {
        let stored = self.files.remove(WEIGHTS).map_or(Ok(Vec::new()), |file| tensor_file::decode(&file));
        let stored = stored.map_err(|why| Error::Damaged(format!("{WEIGHTS}: {why}")))?;
        self.weights.extend(stored.into_iter().map(|(spec, data)| (spec.name, data)));
        self.validate().map(|()| self)
    }
}

fn seal(manifest: &Manifest, requires: &[&str]) -> String {
    #[derive(Serialize)]
    struct Sealed<'a> {
        checksum: &'a str,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        requires: &'a [&'a str],
        #[serde(flatten)]
        manifest: &'a Manifest,
    }
    let text = serde_json::to_string_pretty(&Sealed { checksum: UNSEALED, requires, manifest });
    let text = text.expect("a manifest has only string keys") + "\n";
    text.replacen(UNSEALED, &checksum(&[&text]), 1)
}

/// What every version of the manifest has.
#[derive(Deserialize)]
pub(crate) struct Envelope {
    checksum: String,
    format_version: u32,
    #[serde(default)]
    requires: Vec<String>,
    pub files: BTreeMap<String, String>,
}

fn unseal(bytes: &[u8], newest: u32) -> Result<Manifest, Error> {
    let damaged = |why: &dyn std::fmt::Display| Error::Damaged(format!("{MANIFEST}: {why}"));
    let text = str::from_utf8(bytes).map_err(|cause| damaged(&cause))?;
    let envelope: Envelope = serde_json::from_str(text).map_err(|cause| damaged(&cause))?;
    if envelope.format_version == NEWEST_FORMAT {
        extension::check_known(&envelope.requires)?;
    }
    if !(FORMAT_VERSION..=newest).contains(&envelope.format_version) {
        return Err(Error::Version(envelope.format_version));
    }
    if checksum(&[text.replacen(&envelope.checksum, UNSEALED, 1)]) != envelope.checksum {
        let why = match bytes.ends_with(b"\r\n") {
            true => "its line ends were changed, as git does unless .gitattributes marks the bundle `-text`",
            false => "it does not match its checksum",
        };
        return Err(damaged(&why));
    }
    serde_json::from_str(text).map_err(|cause| damaged(&cause))
}
