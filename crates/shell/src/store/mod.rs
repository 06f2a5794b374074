//! What a program keeps between runs: one JSON text for each name.

#[cfg_attr(target_arch = "wasm32", path = "../browser/folder.rs")]
mod folder;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use folder::Folder;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Program;

/// What a [`Store`] could not do, and why, as one sentence.
#[derive(Debug, thiserror::Error)]
#[error("{place} cannot be {verb}: {cause}")]
pub struct StoreError {
    place: String,
    verb: &'static str,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("it is not one of {0}'s files")]
    OtherFormat(&'static str),
    #[error("it has version {found}, and this release reads up to {known}: upgrade Levelsmith")]
    NewerVersion { found: u32, known: u32 },
}

#[derive(Clone, Copy, Debug)]
struct Format {
    name: &'static str,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

/// Values that are kept by name, such as `settings` or `saves/first`. The default store finds and keeps nothing.
#[derive(Clone, Debug, Default)]
pub struct Store {
    folder: Option<Folder>,
    format: Option<Format>,
}

impl Store {
    /// The store whose value `NAME` is the file `NAME.json` in `folder`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn in_folder(folder: impl Into<std::path::PathBuf>) -> Self {
        Self { folder: Some(Folder(folder.into())), format: None }
    }

    /// This user's store for `program`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_user(program: Program) -> Self {
        let Some(folder) = program.folder() else {
            log::warn!("there is no home folder, so nothing will be kept");
            return Self::default();
        };
        Self::in_folder(folder)
    }

    /// The browser's store for the pages that have this `id`.
    #[cfg(target_arch = "wasm32")]
    #[doc(hidden)]
    pub fn of_page(id: &str) -> Self {
        Self { folder: Some(Folder::of_page(id)), format: None }
    }

    /// Whether what it keeps outlives the program.
    #[doc(hidden)]
    pub fn is_lasting(&self) -> bool {
        self.folder.as_ref().is_some_and(Folder::is_lasting)
    }

    /// Wraps each value as `{"format", "version", "data"}`, and refuses another format or a later version.
    #[must_use]
    pub fn versioned(self, format: &'static str, version: u32) -> Self {
        Self { format: Some(Format { name: format, version }), ..self }
    }

    /// What was kept as `name`, if anything was.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let Some(folder) = &self.folder else { return Ok(None) };
        self.read(folder, name).map_err(|cause| StoreError { place: format!("{name}.json"), verb: "read", cause })
    }

    /// Replaces `name` in one step. What cannot be read as a `T` may be a newer release's, so an `.old` copy stays.
    pub fn keep<T: Serialize + DeserializeOwned>(&self, name: &str, data: &T) -> Result<(), StoreError> {
        self.change(name, "written", |folder| {
            self.spare_if_unreadable::<T>(folder, name)?;
            Ok(folder.write(name, &self.text_of(data)?)?)
        })
    }

    /// Forgets `name` unasked. As with [`Store::keep`], an `.old` copy stays of what cannot be read as a `T`.
    pub fn retire<T: DeserializeOwned>(&self, name: &str) -> Result<(), StoreError> {
        self.change(name, "deleted", |folder| {
            self.spare_if_unreadable::<T>(folder, name)?;
            Ok(folder.remove(name)?)
        })
    }

    /// Forgets `name`, if it is kept.
    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.change(name, "deleted", |folder| Ok(folder.remove(name)?))
    }

    /// The names that begin with `group/`, the latest first.
    pub fn names_in(&self, group: &str) -> Result<Vec<String>, StoreError> {
        let Some(folder) = &self.folder else { return Ok(Vec::new()) };
        folder.names_in(group).map_err(|error| StoreError { place: group.into(), verb: "listed", cause: error.into() })
    }

    fn change(
        &self,
        name: &str,
        verb: &'static str,
        change: impl FnOnce(&Folder) -> Result<(), Cause>,
    ) -> Result<(), StoreError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        change(folder).map_err(|cause| StoreError { place: folder.place_of(name), verb, cause })
    }

    fn spare_if_unreadable<T: DeserializeOwned>(&self, folder: &Folder, name: &str) -> Result<(), Cause> {
        if let Err(cause) = self.read::<T>(folder, name) {
            log::warn!("a copy is kept of {}, which cannot be read: {cause}", folder.place_of(name));
            folder.keep_old_copy(name)?;
        }
        Ok(())
    }

    fn read<T: DeserializeOwned>(&self, folder: &Folder, name: &str) -> Result<Option<T>, Cause> {
        let Some(bytes) = folder.read(name)? else { return Ok(None) };
        let Some(format) = self.format else { return Ok(Some(serde_json::from_slice(&bytes)?)) };
        // The envelope comes first, as a later version's data may have any shape.
        let envelope: Envelope<IgnoredAny> = serde_json::from_slice(&bytes)?;
        if envelope.format != format.name {
            return Err(Cause::OtherFormat(format.name));
        }
        if envelope.version > format.version {
            return Err(Cause::NewerVersion { found: envelope.version, known: format.version });
        }
        Ok(Some(serde_json::from_slice::<Envelope<T>>(&bytes)?.data))
    }

    fn text_of<T: Serialize>(&self, data: &T) -> serde_json::Result<String> {
        let text = match self.format {
            Some(Format { name, version }) => {
                serde_json::to_string_pretty(&Envelope { format: name.to_owned(), version, data })?
            }
            None => serde_json::to_string_pretty(data)?,
        };
        Ok(text + "\n")
    }
}
