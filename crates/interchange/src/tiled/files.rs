//! Reads a map and the tilesets and templates that it names, and flattens it for the importers.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::model::{FLIPS, Layer, Map, Object, Properties, Template, TileInfo, Tileset};
use super::outline::Outline;
use super::tile_grid::{TileGrid, each_tile};
use super::{ImportError, quoted, xml_reader};

/// The most bytes in a map and all the files that it names, together.
pub(crate) const MOST_BYTES: usize = 64 << 20;
/// What a copy of a property counts for, besides its name and its value.
const BYTES_A_PROPERTY: usize = 8;
/// What a copy of a polygon's corner counts for.
const BYTES_A_CORNER: usize = 16;

// The point of an object that its position gives, as shares of its size: of a shape, and usually of a tile.
const TOP_LEFT: [f64; 2] = [0.0, 0.0];
const BOTTOM_LEFT: [f64; 2] = [0.0, 1.0];

/// A map with no groups, and with nothing left in other files.
#[derive(Default)]
pub(crate) struct FlatMap {
    /// Its width and height, in tiles.
    pub(crate) size: [u32; 2],
    /// The width and height of a tile, in pixels.
    pub(crate) tile_size: [u32; 2],
    pub(crate) properties: Properties,
    /// By the number of its first tile.
    pub(crate) tilesets: BTreeMap<u32, MapTileset>,
    /// What the tilesets say of their tiles, by the numbers that layers use.
    pub(crate) tiles: HashMap<u32, TileInfo>,
    /// The layers that have tiles, from the bottom up.
    pub(crate) layers: Vec<TileLayer>,
    pub(crate) objects: Vec<Placed>,
}

impl FlatMap {
    /// The tileset that has the tile `gid`, and the tile's number in it.
    pub(crate) fn tileset_of(&self, gid: u32) -> Option<(&MapTileset, u32)> {
        self.tilesets.range(..=gid).next_back().map(|(first, tileset)| (tileset, gid - first))
    }

    /// Why the first of the tilesets that the map uses and that cannot be found is lost. The others get a note.
    pub(crate) fn lost_tileset_in_use(&self, notes: &mut Vec<String>) -> Result<Option<&ImportError>, ImportError> {
        if self.tilesets.values().all(|tileset| tileset.lost.is_none()) {
            return Ok(None);
        }
        TileGrid::<()>::covering(self)?;
        let mut used = BTreeSet::new();
        let mut note_use = |gid: u32| used.extend(self.tilesets.range(..=gid & !FLIPS).next_back().map(|it| *it.0));
        for layer in &self.layers {
            each_tile(layer, |_, gid| note_use(gid))?;
        }
        for placed in self.objects.iter().filter(|placed| placed.object.gid != 0) {
            note_use(placed.object.gid);
        }
        let mut first_in_use = None;
        for (first, tileset) in &self.tilesets {
            match &tileset.lost {
                Some(cause) if used.contains(first) => first_in_use = first_in_use.or(Some(cause)),
                Some(cause) => notes.push(format!("Went on without a tileset that the map does not use: {cause}.")),
                None => {}
            }
        }
        Ok(first_in_use)
    }
}

/// What is kept of a tileset, besides its tiles.
#[derive(Default)]
pub(crate) struct MapTileset {
    pub(crate) name: String,
    /// Its own file, unless it is in the map.
    pub(crate) file: Option<PathBuf>,
    /// Whether a colour of its image stands for clear.
    pub(crate) has_color_key: bool,
    /// Its image, unless each of its tiles has its own.
    pub(crate) image: Option<PathBuf>,
    /// In pixels, as are the two below.
    pub(crate) tile_size: [u32; 2],
    pub(crate) margin: u32,
    pub(crate) spacing: u32,
    /// Why it cannot be read, if its file is not there.
    pub(crate) lost: Option<ImportError>,
}

/// What a layer of objects says of them all.
#[derive(Default)]
pub(crate) struct ObjectLayer {
    /// The names of the groups that it is in, and last its own.
    pub(crate) names: Vec<Rc<str>>,
    pub(crate) class: String,
    pub(crate) properties: Properties,
}

pub(crate) struct TileLayer {
    pub(crate) layer: Layer,
    /// The names of the groups that it is in.
    pub(crate) groups: Vec<Rc<str>>,
    /// How far it is moved, in whole tiles.
    pub(crate) offset: [i64; 2],
}

/// An object, with all that it takes from its template and its tile.
pub(crate) struct Placed {
    pub(crate) object: Object,
    /// Its middle, in tiles.
    pub(crate) middle: [f64; 2],
    /// Its width and height, in tiles.
    pub(crate) size: [f64; 2],
    pub(crate) outline: Outline,
    pub(crate) layer: Rc<ObjectLayer>,
}

impl Placed {
    /// `object`, which is `size` pixels large and has its position at `anchor`, in shares of that size.
    pub(crate) fn new(
        object: Object,
        layer: Rc<ObjectLayer>,
        size: [f64; 2],
        anchor: [f64; 2],
        tile_size: [f64; 2],
    ) -> Self {
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let place = |[dx, dy]: [f64; 2]| {
            [(object.x + dx * cos - dy * sin) / tile_size[0], (object.y + dx * sin + dy * cos) / tile_size[1]]
        };
        let middle = [0, 1].map(|axis| size[axis] * (0.5 - anchor[axis]));
        let outline = Outline::of(&object, middle, size, tile_size, place);
        Self { middle: place(middle), size: [0, 1].map(|axis| size[axis] / tile_size[axis]), outline, object, layer }
    }
}

pub(crate) fn read_map(bytes: &[u8], folder: &Path) -> Result<FlatMap, ImportError> {
    let mut files = Files { bytes_left: MOST_BYTES };
    let map: Map = files.parse(bytes, "map", xml_reader::map)?;
    match map.orientation.as_str() {
        "orthogonal" => {}
        "" => return Err(ImportError::new("it is not a Tiled map: it has no orientation")),
        other => {
            return Err(ImportError::new(format!(
                "the map is {}, and only orthogonal maps are supported",
                quoted(other)
            )));
        }
    }
    if map.tilewidth == 0 || map.tileheight == 0 {
        return Err(ImportError::new("the map's tiles have no width or no height"));
    }
    let flat = FlatMap {
        size: [map.width, map.height],
        tile_size: [map.tilewidth, map.tileheight],
        properties: map.properties,
        tilesets: BTreeMap::new(),
        tiles: HashMap::new(),
        layers: Vec::new(),
        objects: Vec::new(),
    };
    let tile_size = [map.tilewidth, map.tileheight].map(f64::from);
    let mut flattener = Flattener {
        flat,
        files,
        folder,
        tile_size,
        anchors: BTreeMap::new(),
        sources: HashMap::new(),
        templates: HashMap::new(),
    };
    for tileset in map.tilesets {
        flattener.add_tileset(tileset)?;
    }
    for layer in map.layers {
        flattener.add_layer(layer, &[], [0.0; 2])?;
    }
    Ok(flattener.flat)
}

/// The bytes of a file, but only one more than `most`, which is enough to refuse it.
pub(crate) fn read_at_most(path: &Path, most: usize) -> Result<Vec<u8>, ImportError> {
    // A pipe or a device might never end.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(ImportError::new("it is not a file"));
    }
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map_err(ImportError::new)?;
    file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(ImportError::new)?;
    Ok(bytes)
}

struct Files {
    bytes_left: usize,
}

type XmlReader<T> = fn(roxmltree::Node) -> Result<T, ImportError>;

impl Files {
    fn spend(&mut self, bytes: usize) -> Result<(), ImportError> {
        let too_large = || ImportError::new("the map and the files that it names are over the limit of 64 MiB");
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }

    fn parse<T: DeserializeOwned>(&mut self, bytes: &[u8], root: &str, read: XmlReader<T>) -> Result<T, ImportError> {
        self.spend(bytes.len())?;
        // A stray byte of another encoding spoils only the name that it is in, so the map is not refused for it.
        let text = levelsmith_level::decode_text(bytes).text;
        match text.trim_start().chars().next() {
            Some('<') => xml_reader::parse(text.trim_start(), root, read),
            Some('{') => serde_json::from_str(&text)
                .map_err(|error| ImportError::new(format!("it is not a Tiled {root}: {error}"))),
            Some(_) => Err(ImportError::new(format!("it is not a Tiled {root}: it is neither XML nor JSON"))),
            None => Err(ImportError::new("it is empty")),
        }
    }

    fn open<T: DeserializeOwned>(&mut self, path: &Path, root: &str, read: XmlReader<T>) -> Result<T, ImportError> {
        let parsed = read_at_most(path, self.bytes_left).and_then(|bytes| self.parse(&bytes, root, read));
        parsed.map_err(|error| error.within(format!("the {root} {path:?} cannot be read")))
    }
}

struct Flattener<'a> {
    flat: FlatMap,
    files: Files,
    folder: &'a Path,
    tile_size: [f64; 2],
    /// By each tileset's first number, the point of its tiles that an object's position gives, as shares of its size.
    anchors: BTreeMap<u32, [f64; 2]>,
    /// The first number of each external tileset, by the name of its file.
    sources: HashMap<PathBuf, u32>,
    templates: HashMap<String, Object>,
}

/// A path as Tiled writes it, or as a Windows user types it.
pub(crate) fn path_of(source: &str) -> PathBuf {
    levelsmith_level::paths::with_forward_slashes(source).into()
}

impl Flattener<'_> {
    fn add_tileset(&mut self, mut tileset: Tileset) -> Result<(), ImportError> {
        let first = tileset.firstgid;
        let mut file = None;
        let mut lost = None;
        // A source that starts with a colon is built into Tiled, and is for its automapping.
        if let Some(source) = &tileset.source
            && !source.starts_with(':')
        {
            let source = path_of(source);
            let path = self.folder.join(&source);
            match self.files.open(&path, "tileset", xml_reader::tileset) {
                Ok(external) => tileset = external,
                Err(cause) if !path.exists() => lost = Some(cause),
                Err(cause) => return Err(cause),
            }
            file = Some(path);
            self.sources.insert(source.file_name().unwrap_or_default().into(), first);
        }
        let share = |low: &str, high: &str| match tileset.objectalignment.as_str() {
            alignment if alignment.contains(low) => 0.0,
            alignment if alignment.contains(high) => 1.0,
            _ => 0.5,
        };
        let is_given = !matches!(tileset.objectalignment.as_str(), "" | "unspecified");
        self.anchors
            .insert(first, if is_given { [share("left", "right"), share("top", "bottom")] } else { BOTTOM_LEFT });
        self.flat.tiles.extend(tileset.tiles.into_iter().map(|tile| (first.saturating_add(tile.id), tile)));
        for (id, properties) in tileset.tileproperties {
            self.flat.tiles.entry(first.saturating_add(id)).or_default().properties = properties;
        }
        let folder = file.as_deref().and_then(Path::parent).unwrap_or(self.folder);
        let kept = MapTileset {
            name: tileset.name,
            image: if tileset.image.is_empty() { None } else { Some(folder.join(path_of(&tileset.image))) },
            tile_size: [tileset.tilewidth, tileset.tileheight],
            margin: tileset.margin,
            spacing: tileset.spacing,
            has_color_key: !tileset.transparentcolor.is_empty(),
            file,
            lost,
        };
        self.flat.tilesets.insert(first, kept);
        Ok(())
    }

    fn add_layer(&mut self, mut layer: Layer, groups: &[Rc<str>], offset: [f64; 2]) -> Result<(), ImportError> {
        let offset = [offset[0] + layer.offsetx, offset[1] + layer.offsety];
        let inner_groups = [groups, &[layer.name.as_str().into()]].concat();
        for mut inner in std::mem::take(&mut layer.layers) {
            inner.visible &= layer.visible;
            self.add_layer(inner, &inner_groups, offset)?;
        }
        if let Some(objects) = layer.objects.take() {
            let class = layer.class.clone();
            let shared = Rc::new(ObjectLayer { names: inner_groups, class, properties: layer.properties.clone() });
            for mut object in objects {
                object.x += offset[0];
                object.y += offset[1];
                self.add_object(object, &shared)?;
            }
        }
        if layer.data.is_some() || !layer.chunks.is_empty() {
            let offset = [0, 1].map(|axis| i64::from((offset[axis] / self.tile_size[axis]).round() as i32));
            self.flat.layers.push(TileLayer { layer, groups: groups.to_vec(), offset });
        }
        Ok(())
    }

    fn add_object(&mut self, mut object: Object, layer: &Rc<ObjectLayer>) -> Result<(), ImportError> {
        if let Some(source) = object.template.take() {
            let template = self.template(source).map_err(|error| self.with_lost_tileset(error.within(&object)))?;
            self.inherit(&mut object, template)?;
        }
        let gid = object.gid & !FLIPS;
        // An object of another class has no use for its tile's properties.
        if let Some(tile) = self.flat.tiles.get(&gid)
            && (object.class.is_empty() || object.class == tile.class)
        {
            let parent = Object { class: tile.class.clone(), properties: tile.properties.clone(), ..Object::default() };
            self.inherit(&mut object, parent)?;
        }
        let anchor = match self.anchors.range(..=gid).next_back() {
            Some((_, &anchor)) if gid != 0 => anchor,
            Some(_) | None => TOP_LEFT,
        };
        let or_tile = |side: f64, axis: usize| if side == 0.0 && gid != 0 { self.tile_size[axis] } else { side };
        let size = [or_tile(object.width, 0), or_tile(object.height, 1)];
        self.flat.objects.push(Placed::new(object, Rc::clone(layer), size, anchor, self.tile_size));
        Ok(())
    }

    /// Files that were moved together are missed together, so the user hears of both at once.
    fn with_lost_tileset(&self, error: ImportError) -> ImportError {
        match self.flat.tilesets.values().find_map(|tileset| tileset.lost.as_ref()) {
            Some(lost) => ImportError::new(format!("{error}; and {lost}")),
            None => error,
        }
    }

    /// The object in the template at `source`, with its tile numbered as in the map.
    fn template(&mut self, source: String) -> Result<Object, ImportError> {
        if let Some(object) = self.templates.get(&source) {
            return Ok(object.clone());
        }
        let Template { tileset, mut object } =
            self.files.open(&self.folder.join(path_of(&source)), "template", xml_reader::template)?;
        let in_map = tileset.and_then(|tileset| {
            let first = self.sources.get(Path::new(path_of(&tileset.source?).file_name()?))?;
            (object.gid & !FLIPS).checked_sub(tileset.firstgid)?.checked_add(*first)
        });
        // A tile of a tileset that the map lacks is no tile.
        object.gid = in_map.unwrap_or(0);
        self.templates.insert(source, object.clone());
        Ok(object)
    }

    /// Gives `object` all that `parent` has and it does not. Each copy counts towards the limit on a map's size.
    fn inherit(&mut self, object: &mut Object, parent: Object) -> Result<(), ImportError> {
        let weights = parent
            .properties
            .0
            .iter()
            .map(|property| property.name.len() + property.value.to_string().len() + BYTES_A_PROPERTY);
        let corners = BYTES_A_CORNER * (parent.polygon.len() + parent.polyline.len());
        self.files.spend(weights.sum::<usize>() + parent.name.len() + parent.class.len() + corners)?;
        fn fill<T: Default + PartialEq>(own: &mut T, inherited: T) {
            if *own == T::default() {
                *own = inherited;
            }
        }
        fill(&mut object.name, parent.name);
        fill(&mut object.class, parent.class);
        fill(&mut object.gid, parent.gid);
        fill(&mut object.width, parent.width);
        fill(&mut object.height, parent.height);
        fill(&mut object.rotation, parent.rotation);
        fill(&mut object.ellipse, parent.ellipse);
        fill(&mut object.polygon, parent.polygon);
        fill(&mut object.polyline, parent.polyline);
        object.properties.0.splice(0..0, parent.properties.0);
        Ok(())
    }
}
