//! A store's texts in the browser's local storage, or in memory where a page may not use that.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use web_sys::Storage;

use crate::browser::{browser_window, io_error};

/// After a text's key, it makes the key of the time at which that was written.
const TIME: &str = "@time";

#[derive(Clone, Debug)]
enum Texts {
    Kept(Storage),
    InMemory(Rc<RefCell<BTreeMap<String, String>>>),
}

impl Texts {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        match self {
            Self::Kept(storage) => storage.get_item(key).map_err(io_error),
            Self::InMemory(texts) => Ok(texts.borrow().get(key).cloned()),
        }
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        match self {
            Self::Kept(storage) => storage.set_item(key, text).map_err(io_error)?,
            Self::InMemory(texts) => drop(texts.borrow_mut().insert(key.to_owned(), text.to_owned())),
        }
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        match self {
            Self::Kept(storage) => storage.remove_item(key).map_err(io_error)?,
            Self::InMemory(texts) => drop(texts.borrow_mut().remove(key)),
        }
        Ok(())
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        match self {
            Self::Kept(storage) => {
                let mut keys = Vec::new();
                for place in 0..storage.length().map_err(io_error)? {
                    keys.extend(storage.key(place).map_err(io_error)?);
                }
                Ok(keys)
            }
            Self::InMemory(texts) => Ok(texts.borrow().keys().cloned().collect()),
        }
    }
}

/// The texts whose keys begin alike. All pages on a disk, or on one host, may share the storage.
#[derive(Clone, Debug)]
pub(super) struct Folder {
    texts: Texts,
    prefix: String,
}

impl Folder {
    pub(super) fn of_page(id: &str) -> Self {
        let texts = match browser_window().local_storage() {
            Ok(Some(storage)) => Texts::Kept(storage),
            Ok(None) | Err(_) => Texts::InMemory(Rc::default()),
        };
        Self { texts, prefix: format!("levelsmith/{id}/") }
    }

    pub(super) fn is_lasting(&self) -> bool {
        matches!(self.texts, Texts::Kept(_))
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(super) fn place_of(&self, name: &str) -> String {
        format!("{name} in the browser's storage")
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.texts.get(&self.key(name))?.map(String::into_bytes))
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let key = self.key(name);
        self.texts.set(&key, text)?;
        self.texts.set(&(key + TIME), &js_sys::Date::now().to_string())
    }

    /// Copies `NAME` to the first free one of `old/1/NAME`, `old/2/NAME` and so on.
    pub(super) fn keep_old_copy(&self, name: &str) -> io::Result<()> {
        let Some(text) = self.texts.get(&self.key(name))? else { return Ok(()) };
        let mut number = 1;
        loop {
            let copy = self.key(&format!("old/{number}/{name}"));
            if self.texts.get(&copy)?.is_none() {
                return self.texts.set(&copy, &text);
            }
            number += 1;
        }
    }

    pub(super) fn remove(&self, name: &str) -> io::Result<()> {
        let key = self.key(name);
        self.texts.remove(&key)?;
        self.texts.remove(&(key + TIME))
    }

    /// The names in `group`, the latest first.
    pub(super) fn names_in(&self, group: &str) -> io::Result<Vec<String>> {
        let start = self.key(&format!("{group}/"));
        let mut dated = Vec::new();
        for key in self.texts.keys()? {
            if key.starts_with(&start) && !key.ends_with(TIME) {
                let time = self.texts.get(&format!("{key}{TIME}"))?.and_then(|time| time.parse::<u64>().ok());
                dated.push((Reverse(time), key[self.prefix.len()..].to_owned()));
            }
        }
        dated.sort();
        Ok(dated.into_iter().map(|(_, name)| name).collect())
    }
}
