//! A bundle as one run of bytes, for embedding in an application.
//!
//! After the magic word comes the number of files, then each file's path and contents. Numbers are little-endian
//! u64, and a path or contents follows its length.

use std::collections::BTreeMap;

use bytes::{Buf, Bytes};

use crate::bundle::NEWEST_FORMAT;
use crate::{Bundle, Error, FORMAT_VERSION};

pub(crate) const MAGIC: &[u8] = b"tensorc\0";

impl Bundle {
    /// The bundle as one run of bytes.
    pub fn to_blob(&self) -> Result<Vec<u8>, Error> {
        let files = self.encode()?;
        let mut blob = [MAGIC, &(files.len() as u64).to_le_bytes()].concat();
        for (path, pieces) in files {
            blob.extend((path.len() as u64).to_le_bytes());
            blob.extend(path.as_bytes());
            blob.extend(pieces.iter().map(|piece| piece.len() as u64).sum::<u64>().to_le_bytes());
            pieces.iter().for_each(|piece| blob.extend_from_slice(piece));
        }
        Ok(blob)
    }

    /// Reads and checks what [`Self::to_blob`] made. The bundle shares the blob's memory.
    pub fn from_blob(blob: impl Into<Bytes>) -> Result<Self, Error> {
        Self::from_blob_up_to(FORMAT_VERSION, blob.into())
    }

    pub(crate) fn from_blob_up_to(newest: u32, blob: Bytes) -> Result<Self, Error> {
        Self::decode_blob(newest, blob)?.with_stored_weights()
    }

    /// Like [`Self::from_blob`], for any format, if every weight is external. An embedded program then links no
    /// reader of safetensors.
    #[doc(hidden)]
    pub fn from_blob_without_weights(blob: &'static [u8]) -> Result<Self, Error> {
        let bundle = Self::decode_blob(NEWEST_FORMAT, blob.into())?;
        bundle.validate().map(|()| bundle)
    }

    fn decode_blob(newest: u32, blob: Bytes) -> Result<Self, Error> {
        let files = split(blob).ok_or_else(|| Error::Damaged("it is cut short, or not a bundle".into()))?;
        Self::decode_files(newest, |path| {
            files.get(path).cloned().ok_or_else(|| Error::Damaged(format!("{path} is missing")))
        })
    }
}

fn split(mut blob: Bytes) -> Option<BTreeMap<String, Bytes>> {
    fn field(blob: &mut Bytes) -> Option<Bytes> {
        let length = usize::try_from(blob.try_get_u64_le().ok()?).ok()?;
        (length <= blob.len()).then(|| blob.split_to(length))
    }
    blob.starts_with(MAGIC).then(|| blob.advance(MAGIC.len()))?;
    let mut files = BTreeMap::new();
    for _ in 0..blob.try_get_u64_le().ok()? {
        files.insert(String::from_utf8_lossy(&field(&mut blob)?).into_owned(), field(&mut blob)?);
    }
    blob.is_empty().then_some(files)
}
