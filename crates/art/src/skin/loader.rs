//! From a skin's name to a [`Skin`]. Bytes come through one function, so nothing here knows a disk.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Weak};

use levelsmith_base::{Meta, Problem, Rule, Severity};
use levelsmith_level::paths::{folder_of, with_forward_slashes};
use levelsmith_level::skin::{CarriedSkin, SheetGrid, SheetSource, SkinPlace, built_in_name};
use levelsmith_level::{AnyFile, Pack, SkinFile};

use super::cut::{CutImage, MOST_PIXELS, area, size_of_png};
use super::own::{Files, Sources};
use super::tileset::Tileset;
use super::{Skin, SkinSheet, themes};
use crate::Rgba;

type ReadFile = dyn Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync;

/// Loads skins. It never fails: what cannot be read is among [`Skin::problems`], and is drawn in the built-in art.
///
/// An image is not decoded again while a skin that has the same bytes is in use.
pub struct SkinLoader {
    read: Box<ReadFile>,
    decoded: Vec<Weak<CutImage>>,
}

impl std::fmt::Debug for SkinLoader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("SkinLoader").finish_non_exhaustive()
    }
}

/// Where the files of a skin are.
#[derive(Clone, Copy)]
enum Home<'a> {
    Folder(&'a Path),
    Pack(&'a Files),
}

/// `path` from `folder`, without needless dots.
fn joined(folder: &Path, path: &str) -> PathBuf {
    folder.join(with_forward_slashes(path)).components().filter(|part| *part != Component::CurDir).collect()
}

impl SkinLoader {
    /// One that has `read` for the bytes of every file.
    pub fn new(read: impl Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self { read: Box::new(read), decoded: Vec::new() }
    }

    /// The skin of a level whose file is in `folder`: its own, or else that of its pack.
    pub fn of_level(&mut self, level: &Meta, pack: Option<&Pack>, folder: &Path) -> Skin {
        let Some(name) = level.skin.as_ref().or(pack.and_then(|pack| pack.meta.skin.as_ref())) else {
            return Skin::default();
        };
        match pack.and_then(|pack| pack.skins.get(name)) {
            Some(carried) => self.of_carried(carried),
            None => self.load(name, folder),
        }
    }

    /// The built-in skin of this name, or else the one at this path from `folder`.
    pub fn load(&mut self, name: &str, folder: &Path) -> Skin {
        match built_in_name(name).and_then(themes::skin) {
            Some(skin) => skin.clone(),
            None => self.load_path(&joined(folder, name)),
        }
    }

    /// The skin in the file at `path`.
    pub fn load_path(&mut self, path: &Path) -> Skin {
        let mut sources = Sources { paths: vec![path.to_owned()], ..Sources::default() };
        match self.read_skin_file(path) {
            Ok(file) => self.assemble(&file, Home::Folder(folder_of(path)), sources),
            Err(problem) => {
                sources.problems.push(*problem);
                Skin::of_sources(&SkinFile::default(), sources)
            }
        }
    }

    /// The skin of `file`, whose paths lead from `folder`.
    pub fn build(&mut self, file: &SkinFile, folder: &Path) -> Skin {
        self.assemble(file, Home::Folder(folder), Sources::default())
    }

    /// A skin that is inside a pack.
    pub fn of_carried(&mut self, carried: &CarriedSkin) -> Skin {
        self.assemble(&carried.skin, Home::Pack(&carried.files), Sources::default())
    }

    /// Puts into `pack`, whose file is in `folder`, each skin that it or its levels name, and drops any other.
    ///
    /// A skin that it has already is read anew if its file is there. After an error, the pack is as it was.
    pub fn carry(&mut self, pack: &mut Pack, folder: &Path) -> Result<(), Box<Problem>> {
        let mut skins = BTreeMap::new();
        for meta in pack.levels.iter().map(|level| level.meta()).chain([&pack.meta]) {
            let Some(name) = &meta.skin else { continue };
            if built_in_name(name).is_some() || skins.contains_key(name) {
                continue;
            }
            let path = joined(folder, name);
            let carried = match pack.skins.get(name) {
                Some(old) if (self.read)(&path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound) => {
                    old.clone()
                }
                Some(_) | None => self.gather(&path)?,
            };
            skins.insert(name.clone(), carried);
        }
        pack.skins = skins;
        Ok(())
    }

    fn gather(&mut self, path: &Path) -> Result<CarriedSkin, Box<Problem>> {
        let file = self.read_skin_file(path)?;
        let skin = self.assemble(&file, Home::Folder(folder_of(path)), Sources::default());
        match skin.problems().iter().find(|problem| problem.severity == Severity::Error) {
            Some(problem) => Err(Problem::new(problem.rule, format!("{}: {}", path.display(), problem.message)).into()),
            None => Ok(skin.carried()),
        }
    }

    fn read_skin_file(&self, path: &Path) -> Result<SkinFile, Box<Problem>> {
        let unusable = |cause: String| Box::new(Problem::new(Rule::SkinSheet, format!("{}{cause}", path.display())));
        let bytes = (self.read)(path).map_err(|error| unusable(format!(" cannot be opened: {error}.")))?;
        let loaded = levelsmith_level::read(bytes).map_err(|problem| {
            unusable(format!("{}: {}", problem.line.map_or(String::new(), |line| format!(":{line}")), problem.message))
        })?;
        let AnyFile::Skin(file) = loaded.file else {
            return Err(unusable(format!(" is {}, not a skin.", loaded.file.kind().noun())));
        };
        Ok(file)
    }

    fn assemble(&mut self, file: &SkinFile, home: Home<'_>, sources: Sources) -> Skin {
        self.decoded.retain(|image| image.strong_count() > 0);
        let mut reader = SheetReader { loader: self, home, sources, pixels: 0 };
        for (name, source) in &file.sheets {
            match reader.sheet(name, source) {
                Ok(sheet) => reader.sources.sheets.push(sheet),
                Err(cause) => {
                    reader.sources.problems.push(SkinPlace::Sheet(name.clone()).problem(Rule::SkinSheet, cause));
                }
            }
        }
        Skin::of_sources(file, reader.sources)
    }
}

/// Reads the sheets of one skin. Its paths lead from the skin.
struct SheetReader<'a> {
    loader: &'a mut SkinLoader,
    home: Home<'a>,
    sources: Sources,
    /// Of all the images so far.
    pixels: u64,
}

impl SheetReader<'_> {
    fn sheet(&mut self, name: &str, source: &SheetSource) -> Result<SkinSheet, String> {
        let path = with_forward_slashes(source.path());
        if let SheetSource::Image { grid, .. } = source {
            let image = self.image(&path, *grid, None)?;
            return Ok(SkinSheet { image_path: self.on_disk(&path), ..SkinSheet::new(name, image) });
        }
        let tileset = Tileset::read(&self.bytes(&path)?).map_err(|cause| self.about(&path, &cause))?;
        let image_path = with_forward_slashes(&joined(folder_of(Path::new(&path)), &tileset.image).to_string_lossy());
        let image = self.image(&image_path, tileset.grid, tileset.transparent)?;
        if let Some(columns) = tileset.columns
            && columns != image.columns
        {
            let cause =
                format!("has {columns} columns, but its image has {}: open it in Tiled, and save it", image.columns);
            return Err(self.about(&path, &cause));
        }
        Ok(SkinSheet { image_path: self.on_disk(&image_path), tileset: Some(tileset), ..SkinSheet::new(name, image) })
    }

    fn image(&mut self, path: &str, grid: SheetGrid, transparent: Option<Rgba>) -> Result<Arc<CutImage>, String> {
        let png = self.bytes(path)?;
        let pixels = area(size_of_png(&png).map_err(|cause| self.about(path, &cause))?);
        if self.pixels + pixels > 2 * MOST_PIXELS {
            return Err(self.about(path, "takes the skin past the limit of two images of 4096 x 4096 pixels"));
        }
        self.pixels += pixels;
        let mut in_use = self.loader.decoded.iter().filter_map(Weak::upgrade);
        if let Some(same) = in_use.find(|it| it.grid == grid && it.transparent == transparent && *it.png() == png) {
            return Ok(same);
        }
        let image = Arc::new(CutImage::of_png(png, grid, transparent).map_err(|cause| self.about(path, &cause))?);
        self.loader.decoded.push(Arc::downgrade(&image));
        Ok(image)
    }

    fn bytes(&mut self, path: &str) -> Result<Arc<[u8]>, String> {
        if let Some(bytes) = self.sources.files.get(path) {
            return Ok(bytes.clone());
        }
        let bytes: Arc<[u8]> = match self.home {
            Home::Pack(files) => files.get(path).ok_or_else(|| self.about(path, "is not in the pack"))?.clone(),
            Home::Folder(folder) => {
                let whole_path = joined(folder, path);
                let read = (self.loader.read)(&whole_path);
                self.sources.paths.push(whole_path);
                read.map_err(|error| self.about(path, &format!("cannot be opened: {error}")))?.into()
            }
        };
        self.sources.files.insert(path.to_owned(), bytes.clone());
        Ok(bytes)
    }

    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        match self.home {
            Home::Folder(folder) => Some(joined(folder, path)),
            Home::Pack(_) => None,
        }
    }

    fn about(&self, path: &str, cause: &str) -> String {
        format!("{} {cause}", self.on_disk(path).unwrap_or_else(|| path.into()).display())
    }
}
