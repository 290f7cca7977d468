//! A bundle of any format, with its extensions decoded.

use std::path::Path;

use bytes::Bytes;

use crate::blob::MAGIC;
use crate::bundle::NEWEST_FORMAT;
use crate::extension::{self, ALTERNATIVES};
use crate::{Alternative, Bundle, Error, Program, alternative, files};

/// A compiled model of any format. A [`Bundle`] is format 1's view of one, and `try_from` converts both ways.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Package {
    /// Without the files of the extensions below. The others stay in it.
    core: Bundle,
    alternatives: Vec<Alternative>,
}

impl Package {
    /// Like [`Bundle::read`], for any format.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        if path.is_dir() {
            return Bundle::read_up_to(NEWEST_FORMAT, path)?.try_into();
        }
        let blob = files::map(path).map_err(Error::at(path))?;
        if blob.iter().zip(MAGIC).any(|(own, magic)| own != magic) {
            let help = "a bundle is the folder that `tensorc MODEL -o BUNDLE` writes";
            return Err(Error::Invalid(format!("{} is another kind of file; {help}", path.display())));
        }
        Self::from_blob(blob)
    }

    /// Like [`Bundle::from_blob`], for any format.
    pub fn from_blob(blob: impl Into<Bytes>) -> Result<Self, Error> {
        Bundle::from_blob_up_to(NEWEST_FORMAT, blob.into())?.try_into()
    }

    /// Like [`Bundle::write`], in the oldest format that holds the model.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.clone().flatten().write(path)
    }

    /// Like [`Bundle::to_blob`], in the oldest format that holds the model.
    pub fn to_blob(&self) -> Result<Vec<u8>, Error> {
        self.clone().flatten().to_blob()
    }

    /// The bundle to load, of either format. The runtime sees to its sizes at run time. A tensor of a narrow type is u8
    /// to it, so the caller must heed [`Bundle::narrow_types`].
    pub fn into_bundle(self) -> Bundle {
        self.flatten()
    }

    /// The bundle to load, for a caller that passes real shapes, but knows no narrow types. It fails if there are any.
    #[doc(hidden)]
    pub fn into_bundle_without_narrow_types(self) -> Result<Bundle, Error> {
        if self.core.narrow_types()? == Default::default() { Ok(self.flatten()) } else { Err(Error::NarrowTypes) }
    }

    /// The other ways to compute its entries.
    #[doc(hidden)]
    pub fn alternatives(&self) -> &[Alternative] {
        &self.alternatives
    }

    /// Adds an alternative, whose steps refer to this package's kernels and weights.
    #[doc(hidden)]
    pub fn add_alternative(&mut self, alternative: Alternative) -> Result<(), Error> {
        self.select(Some(&alternative))?;
        self.alternatives.push(alternative);
        Ok(())
    }

    /// The bundle that runs this alternative, or with none the package's own programs, and has no others.
    /// Like that of [`Self::into_bundle`], it may have narrow types.
    #[doc(hidden)]
    pub fn select(&self, alternative: Option<&Alternative>) -> Result<Bundle, Error> {
        let mut bundle = self.core.clone();
        if let Some(alternative) = alternative {
            let checked = alternative.apply(&mut bundle.manifest).and_then(|()| crate::validate::bundle(&bundle));
            checked.map_err(|why| Error::Invalid(format!("alternative {}: {why}", alternative.name())))?;
        }
        Ok(bundle)
    }

    /// Every host program: those of the entries, of `prepare` and of the alternatives.
    #[doc(hidden)]
    pub fn programs(&self) -> impl Iterator<Item = &Program> {
        let manifest = &self.core.manifest;
        let own = manifest.entries.iter().map(|entry| &entry.program).chain([&manifest.prepare]);
        own.chain(self.alternatives.iter().flat_map(Alternative::programs))
    }

    /// Puts each extension among the files.
    fn flatten(self) -> Bundle {
        let Self { mut core, alternatives } = self;
        if !alternatives.is_empty() {
            core.files.insert(ALTERNATIVES.path(), alternative::encode(&alternatives, &core.manifest));
        }
        core
    }
}

/// Every way of reading a package ends here.
impl TryFrom<Bundle> for Package {
    type Error = Error;

    fn try_from(mut core: Bundle) -> Result<Self, Error> {
        core.narrow_types()?;
        core.sizes()?;
        let file = core.files.remove(&ALTERNATIVES.path());
        let alternatives = file.map_or(Ok(Vec::new()), |file| alternative::decode(&file, &core.manifest))?;
        let mut package = Self { core, alternatives: Vec::new() };
        alternatives.into_iter().try_for_each(|alternative| package.add_alternative(alternative))?;
        Ok(package)
    }
}

/// Fails if the model needs format 2. Optional extensions ride along in [`Bundle::files`].
impl TryFrom<Package> for Bundle {
    type Error = Error;

    fn try_from(package: Package) -> Result<Self, Error> {
        let bundle = package.flatten();
        if extension::required(&bundle).is_empty() { Ok(bundle) } else { Err(Error::Version(NEWEST_FORMAT)) }
    }
}
