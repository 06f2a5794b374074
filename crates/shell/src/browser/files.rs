//! Files in a browser: one that is chosen or dropped is copied into the page, and one that is written is downloaded.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::Context;
use gloo_timers::callback::Timeout;
use levelsmith_art::SkinLoader;
use levelsmith_level::{LoadError, Loaded, load_from};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use crate::browser::{cause_of, document, io_error};

/// More than the reader takes, so that it can say that a file is too large, and far less than a page's memory.
const MOST_BYTES_COPIED: i32 = 128 << 20;
/// A browser may ask where a download is to go before it reads it.
const MILLISECONDS_TO_DOWNLOAD: u32 = 10 * 60 * 1000;

/// A file's bytes, or why the browser could not read them.
type Copied = Result<Vec<u8>, String>;

thread_local! {
    /// The file that came last, until it is loaded.
    static ARRIVED: RefCell<Option<(PathBuf, Copied)>> = const { RefCell::new(None) };
}

/// A file on its way into the page.
#[derive(Clone, Debug, Default)]
pub(crate) struct Upload(Rc<RefCell<Option<PathBuf>>>);

impl Upload {
    /// Copies `file`, and then wakes `context`.
    pub(crate) fn start(&self, file: File, context: &Context) {
        let upload = self.clone();
        let context = context.clone();
        spawn_local(async move {
            let path = PathBuf::from(file.name());
            let copied = bytes_of(&file).await.map_err(|thrown| cause_of(&thrown));
            ARRIVED.set(Some((path.clone(), copied)));
            upload.0.replace(Some(path));
            context.request_repaint();
        });
    }

    /// Its name, once [`load_file`] can read it.
    pub(crate) fn take(&self) -> Option<PathBuf> {
        self.0.take()
    }
}

async fn bytes_of(file: &File) -> Result<Vec<u8>, JsValue> {
    let buffer = JsFuture::from(file.slice_with_i32_and_i32(0, MOST_BYTES_COPIED)?.array_buffer()).await?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// Reads the file that has just been chosen or dropped.
pub fn load_file(path: impl AsRef<Path>) -> Result<Loaded, LoadError> {
    let path = path.as_ref();
    let copied = match ARRIVED.take() {
        Some((name, copied)) if name == path => copied.map_err(io::Error::other),
        Some(_) | None => Err(out_of_reach()),
    };
    let bytes = copied.map_err(|cause| LoadError::Io { path: path.to_owned(), cause })?;
    load_from(bytes.as_slice(), path)
}

/// Hands `text` to the browser as a download, and gives a sentence that says so.
pub fn write_file(path: &Path, text: &str) -> io::Result<String> {
    let name = path.to_string_lossy();
    download(&name, text).map_err(io_error)?;
    Ok(format!("Look for {name} in your downloads."))
}

fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let release = move || {
        if let Err(thrown) = Url::revoke_object_url(&address) {
            log::warn!("a download stays in memory: {}", cause_of(&thrown));
        }
    };
    Timeout::new(MILLISECONDS_TO_DOWNLOAD, release).forget();
    Ok(())
}

/// A browser does not tell where a download goes, so the path to a skin stays as it is.
pub fn skin_name_from(_file: &Path, skin: &Path) -> io::Result<String> {
    Ok(skin.to_string_lossy().into_owned())
}

/// What reads the skins that those files name: only the built-in ones, and those that a pack carries.
pub fn skin_loader() -> SkinLoader {
    SkinLoader::new(|_| Err(out_of_reach()))
}

fn out_of_reach() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "a page reads only the one file that it is given")
}

/// Notices files that are dropped on the page.
#[derive(Debug, Default)]
pub struct DroppedFiles(Upload);

impl DroppedFiles {
    /// The file that has been dropped, once [`load_file`] can read it. Ask on every frame.
    pub fn take(&mut self, context: &Context) -> Option<PathBuf> {
        if let Some(file) = context.input(|input| input.raw.dropped_files.first()?.web_file().cloned()) {
            self.0.start(file, context);
        }
        self.0.take()
    }
}
