//! A bundle as a folder. A new one is built beside its destination and swapped in whole.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread::{Builder, ScopedJoinHandle};

use crate::bundle::{Envelope, MANIFEST};
use crate::staging::{Staging, retry, sweep};
use crate::{Bundle, Error, FORMAT_VERSION, files, mapping};

/// What file managers leave in any folder that they show.
const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

impl Bundle {
    /// Whether `path` is a folder with a manifest, whole or not.
    pub fn is_at(path: &Path) -> bool {
        path.join(MANIFEST).is_file()
    }

    /// Reads a bundle's folder, or a file that holds its blob, and checks all of it. Large files are mapped.
    ///
    /// It takes only format 1. [`Package::read`](crate::Package::read) takes any.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read_up_to(FORMAT_VERSION, path.as_ref())
    }

    pub(crate) fn read_up_to(newest: u32, path: &Path) -> Result<Self, Error> {
        if !path.is_dir() {
            return Self::from_blob_up_to(newest, files::map(path).map_err(Error::at(path))?);
        }
        Self::decode(newest, |name| {
            let file = path.join(name);
            files::map_own(&file).map_err(Error::at(&file))
        })
    }

    /// Writes the bundle as a folder, atomically. The same bundle gives the same bytes.
    ///
    /// It replaces an empty folder or an earlier bundle, and refuses to delete anything else. Of several writers to
    /// one path, all succeed and the last one's bundle stays.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let contents = self.encode()?;
        let path = &files::resolve(path.as_ref());
        [path, files::parent(path)].into_iter().for_each(sweep);
        retry(|| check_replaceable(path))?;
        let stage = || {
            fs::create_dir_all(files::parent(path))?;
            let staging = Staging::new(files::parent(path))?;
            let mut unsynced = Vec::new();
            for (name, pieces) in &contents {
                let name = staging.path().join(name);
                fs::create_dir_all(files::parent(&name))?;
                let file = File::create_new(name)?;
                files::buffered(&file, |out| {
                    pieces.iter().flat_map(|piece| mapping::stream(piece)).try_for_each(|part| out.write_all(&part))
                })?;
                unsynced.push(file);
                if unsynced.len() == SYNCED_AT_ONCE {
                    sync_together(&std::mem::take(&mut unsynced))?;
                }
            }
            sync_together(&unsynced)?;
            Ok(staging)
        };
        let staging = stage().map_err(Error::at(path))?;
        // What is there may have changed meanwhile, and may again between the look and the move.
        retry(|| {
            let moved = if check_replaceable(path)? { staging.swap(path) } else { fs::rename(staging.path(), path) };
            moved.map_err(Error::at(path))
        })
    }
}

/// A bundle has a file for each kernel, and a sync is mostly waiting. This many is well within any limit on open files.
const SYNCED_AT_ONCE: usize = 32;

/// Syncs that wait side by side share one commit of the file system's journal.
fn sync_together(files: &[File]) -> io::Result<()> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = files.iter().map(|file| Builder::new().spawn_scoped(scope, || file.sync_all())).collect();
        let wait = |(file, thread): (&File, io::Result<ScopedJoinHandle<_>>)| match thread {
            Ok(thread) => thread.join().expect("a sync does not panic"),
            Err(_) => file.sync_all(),
        };
        files.iter().zip(threads).try_for_each(wait)
    })
}

/// Whether something is at `path`, or an error if it must not be replaced.
fn check_replaceable(path: &Path) -> Result<bool, Error> {
    let refuse = |why: String| Err(Error::Occupied(path.to_owned(), why));
    if path.symlink_metadata().is_err() {
        return Ok(false);
    }
    if !path.is_dir() {
        return refuse("it is not a folder".into());
    }
    let envelope = fs::read(path.join(MANIFEST)).ok().and_then(|text| serde_json::from_slice::<Envelope>(&text).ok());
    let is_bundle = envelope.is_some();
    let mut own = envelope.map(|envelope| envelope.files).unwrap_or_default();
    if is_bundle {
        own.insert(MANIFEST.into(), String::new());
    }
    match foreign_file(path, "", &own).map_err(Error::at(path))? {
        None => Ok(true),
        Some(name) if is_bundle => refuse(format!("it holds {name}, which is not part of the bundle")),
        Some(_) => refuse("it is a folder that is not a bundle".into()),
    }
}

fn foreign_file(folder: &Path, prefix: &str, own: &BTreeMap<String, String>) -> io::Result<Option<String>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = format!("{prefix}{}", entry.file_name().display());
        let inside = format!("{name}/");
        let found = if entry.file_type()?.is_dir() && own.keys().any(|path| path.starts_with(&inside)) {
            foreign_file(&entry.path(), &inside, own)?
        } else {
            (!own.contains_key(&name) && !LITTER.iter().any(|litter| entry.file_name() == *litter)).then_some(name)
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
