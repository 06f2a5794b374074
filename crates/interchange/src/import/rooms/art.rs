//! The art of the maps, as a skin and as the decoration of their rooms.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use levelsmith_art::SkinLoader;
use levelsmith_base::{Decor, Decoration, Direction, Floor, RoomSet, Template, Terrain, Tile};
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{Pattern, SheetGrid, SheetSource, TileRole, TileRule};

use super::area::{Area, TileMask};
use super::room::RoomDraft;
use super::survey::{Surface, Survey, commonest};
use crate::has_extension;
use crate::import::notes::Notes;
use crate::import::{ImportError, quoted};
use crate::tiled::files::{MapTileset, TileLayer};
use crate::tiled::model::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, FLIPS};
use crate::tiled::tile_grid::each_tile;

/// No more tiles are kept on one place: the topmost.
const MOST_ON_A_PLACE: usize = 8;
/// The most tiles of art in all the maps.
const MOST_TILES: usize = 4_000_000;

/// A tile of the skin: the name of its sheet, and its number there.
type SkinTile = (Arc<str>, u32);

const SOLID: TileRole = TileRole::Mark(Terrain::Solid.mark());

/// A sheet of the skin.
#[derive(Clone)]
struct Sheet {
    name: Arc<str>,
    /// For each of its tiles, whether it hides what lies under it.
    is_opaque: Arc<[bool]>,
}

/// The skin for all the maps of a set.
pub(super) struct SkinBuilder {
    file: SkinFile,
    loader: SkinLoader,
    /// With why it cannot be used, if it cannot.
    tried: Vec<(SheetSource, Result<Sheet, String>)>,
    /// What shows each role in the rooms, once for each place.
    shown: BTreeMap<TileRole, Vec<SkinTile>>,
    /// How many places of the rooms' top walls have open ground below them.
    wall_fronts: usize,
    tiles_read: usize,
}

/// The tiles that are drawn on some places of one map, lowest first.
#[derive(Default)]
pub(super) struct MapArt(HashMap<Tile, Vec<Decor>>);

impl MapArt {
    fn on(&self, tile: Tile) -> &[Decor] {
        self.0.get(&tile).map_or(&[], Vec::as_slice)
    }

    /// All that is drawn in `area`, counted from its corner.
    pub(super) fn within(&self, area: Area) -> Decoration {
        area.tiles().flat_map(|tile| self.on(tile)).map(|decor| moved(decor, area.to_own(decor.at))).collect()
    }
}

fn moved(decor: &Decor, at: Tile) -> Decor {
    let mut moved = decor.clone();
    moved.at = at;
    moved
}

/// Decoration has no opacity, and a layer that is seen through is most often an aid for the designer.
fn is_art(TileLayer { layer, .. }: &TileLayer) -> bool {
    layer.visible && layer.read_opacity.is_none_or(|opacity| opacity >= 1.0)
}

impl SkinBuilder {
    pub(super) fn new() -> Self {
        Self {
            file: SkinFile::default(),
            loader: SkinLoader::on_disk(),
            tried: Vec::new(),
            shown: BTreeMap::new(),
            wall_fronts: 0,
            tiles_read: 0,
        }
    }

    /// What is drawn in `areas` of a map, as far as its tilesets are at hand.
    pub(super) fn art_of(&mut self, survey: &Survey, areas: &[Area], notes: &mut Notes) -> Result<MapArt, ImportError> {
        let map = &survey.source.map;
        let wanted = TileMask::of_areas(areas, survey.whole());
        let mut art = MapArt::default();
        // By the number of each tileset's first tile.
        let mut sheets = BTreeMap::new();
        for layer in map.layers.iter().filter(|layer| is_art(layer)) {
            each_tile(layer, |place, gid| {
                let at = survey.tile_at(place.map(|at| at as f64));
                if !wanted.contains(at) || self.tiles_read > MOST_TILES {
                    return;
                }
                let Some((tileset, id)) = map.tileset_of(gid & !FLIPS) else { return };
                let sheet =
                    sheets.entry((gid & !FLIPS) - id).or_insert_with(|| self.sheet_for(tileset, map.tile_size, notes));
                let Some(sheet) = sheet else { return };
                let Some(&is_opaque) = sheet.is_opaque.get(id as usize) else { return };
                let mut decor = Decor::new(at, Arc::clone(&sheet.name), id);
                decor.flip_x = gid & FLIP_X != 0;
                decor.flip_y = gid & FLIP_Y != 0;
                decor.flip_diagonal = gid & FLIP_DIAGONAL != 0;
                self.tiles_read += 1;
                let stack = art.0.entry(at).or_default();
                if is_opaque {
                    stack.clear();
                } else if stack.len() == MOST_ON_A_PLACE {
                    stack.remove(0);
                }
                stack.push(decor);
            })?;
        }
        if self.tiles_read > MOST_TILES {
            return Err(ImportError::new(format!(
                "the art has more than {MOST_TILES} tiles: leave it out with --no-art"
            )));
        }
        if sheets.values().any(Option::is_some) {
            for layer in map.layers.iter().filter(|layer| layer.layer.visible && !is_art(layer)) {
                notes.add(format!("Left out the art of the layer {}, which is not opaque.", quoted(&layer.layer.name)));
            }
        }
        Ok(art)
    }

    /// The sheet for `tileset`, or a note on why there is none.
    fn sheet_for(&mut self, tileset: &MapTileset, tile_size: [u32; 2], notes: &mut Notes) -> Option<Sheet> {
        // The survey has told of it.
        if tileset.lost.is_some() {
            return None;
        }
        match source_of(tileset, tile_size).and_then(|source| self.add_sheet(&tileset.name, source)) {
            Ok(sheet) => {
                if tileset.has_color_key && matches!(self.file.sheets[&*sheet.name], SheetSource::Image { .. }) {
                    let name = quoted(&tileset.name);
                    notes.add(format!(
                        "To keep the transparent colour of the tileset {name}, export it as a .tsx file."
                    ));
                }
                Some(sheet)
            }
            Err(cause) => {
                notes.add(format!("Left out the art of the tileset {}: {cause}.", quoted(&tileset.name)));
                None
            }
        }
    }

    fn add_sheet(&mut self, wanted_name: &str, source: SheetSource) -> Result<Sheet, String> {
        if let Some((_, result)) = self.tried.iter().find(|(tried, _)| *tried == source) {
            return result.clone();
        }
        if self.file.sheets.len() == SkinFile::MOST_SHEETS {
            return Err(format!("a skin has at most {} sheets", SkinFile::MOST_SHEETS));
        }
        let mut name = if wanted_name.trim().is_empty() { "main".to_owned() } else { wanted_name.to_owned() };
        while self.file.sheets.contains_key(&name) {
            name = format!("{name}-{}", self.file.sheets.len() + 1);
        }
        let mut alone = SkinFile::default();
        alone.sheets.insert(name.clone(), source.clone());
        let skin = self.loader.build(&alone, Path::new(""));
        let result = match (skin.sheet_named(&name), skin.problems()) {
            (Some(sheet), _) => {
                self.file.sheets.append(&mut alone.sheets);
                let is_opaque = (0..sheet.tile_count()).map(|tile| sheet.is_opaque(tile)).collect();
                Ok(Sheet { name: name.as_str().into(), is_opaque })
            }
            (None, problems) => Err(problems.iter().map(|it| it.message.trim_end_matches('.')).collect()),
        };
        self.tried.push((source, result.clone()));
        result
    }

    /// The art of a room and its walls, wherever the room is as the map is.
    ///
    /// The skin draws the rest: passages that were dug, what looks like floor and is solid, and the places for doors.
    pub(super) fn decoration(&mut self, survey: &Survey, art: &MapArt, room: &RoomDraft) -> Decoration {
        let floor = room.frame.tiles().filter(|&tile| survey.surface(tile) == Surface::Floor);
        let floor_tiles: BTreeSet<u32> = floor.map(|tile| survey.top(tile)).collect();
        let mut pieces = Vec::new();
        for in_map in room.frame.grown(1).tiles() {
            let at = room.frame.to_own(in_map);
            let surface = survey.surface(in_map);
            let terrain = room.floor.get(at);
            let passes_for_floor = surface == Surface::Outside && floor_tiles.contains(&survey.top(in_map));
            if survey.terrain(in_map) != terrain || passes_for_floor || is_door_place(&room.floor, at) {
                continue;
            }
            let stack = art.on(in_map);
            pieces.extend(stack.iter().map(|decor| moved(decor, at)));
            // A floor is under all else, and a wall or water lies on top of it.
            let (role, decor) = match terrain {
                Terrain::Floor => (TileRole::FLOOR, stack.first()),
                _ if surface == Surface::Outside => continue,
                _ => (TileRole::Mark(terrain.mark()), stack.last()),
            };
            let tile = decor.map(|decor| (decor.sheet.clone(), decor.tile));
            if at.y == -1 && is_over_open_ground(&room.floor, at) {
                self.wall_fronts += 1;
                self.shown.entry(TileRole::WallFront).or_default().extend(tile.clone());
            }
            self.shown.entry(role).or_default().extend(tile);
        }
        pieces.into()
    }

    /// The commonest tile of each role. Walls have a front only if most of the top ones show the same, unlike the rest.
    fn usual_tiles(&self) -> BTreeMap<TileRole, SkinTile> {
        let mut usual = BTreeMap::new();
        for (&role, tiles) in &self.shown {
            if let Some(tile) = commonest(tiles.iter()) {
                usual.insert(role, tile.clone());
            }
        }
        if let Some(front) = usual.get(&TileRole::WallFront) {
            let count = self.shown[&TileRole::WallFront].iter().filter(|&tile| tile == front).count();
            if 2 * count <= self.wall_fronts || usual.get(&SOLID) == Some(front) {
                usual.remove(&TileRole::WallFront);
            }
        }
        usual
    }

    /// The skin, if any art was at hand.
    pub(super) fn finish(mut self, set: &mut RoomSet) -> Option<SkinFile> {
        let usual = self.usual_tiles();
        for room in &mut set.rooms {
            leave_to_skin(room, &usual);
        }
        for (role, (sheet, tile)) in usual {
            let rule = TileRule::new(&*sheet, Pattern::tile(tile));
            if role == SOLID {
                self.file.tiles.insert(TileRole::Wall, rule.clone());
            }
            self.file.tiles.insert(role, rule);
        }
        if self.file.sheets.is_empty() { None } else { Some(self.file) }
    }
}

fn is_door_place(floor: &Floor, at: Tile) -> bool {
    Direction::ALL.into_iter().any(|side| floor.size().doorstep(side).step(side) == at)
}

fn is_over_open_ground(floor: &Floor, at: Tile) -> bool {
    floor.get(at.step(Direction::Down)) != Terrain::Solid
}

/// The role by which the skin draws `at`, unless that depends on the room's doors.
fn role_at(floor: &Floor, at: Tile, has_fronts: bool) -> Option<TileRole> {
    let role = TileRole::Mark(floor.mark(at));
    if role != SOLID || !has_fronts {
        Some(role)
    } else if is_door_place(floor, at.step(Direction::Down)) {
        None
    } else if is_over_open_ground(floor, at) {
        Some(TileRole::WallFront)
    } else {
        Some(SOLID)
    }
}

/// Takes away the lowest decoration where the skin draws the same, so that it hides no later change.
fn leave_to_skin(room: &mut Template, usual: &BTreeMap<TileRole, SkinTile>) {
    let has_fronts = usual.contains_key(&TileRole::WallFront);
    let mut seen = BTreeSet::new();
    let mut kept = Vec::new();
    for decor in room.decoration.iter() {
        let is_lowest = seen.insert(decor.at);
        let of_skin = role_at(&room.floor, decor.at, has_fronts).and_then(|role| usual.get(&role));
        let is_usual = of_skin.is_some_and(|(sheet, tile)| *decor == Decor::new(decor.at, Arc::clone(sheet), *tile));
        if !(is_lowest && is_usual) {
            kept.push(decor.clone());
        }
    }
    room.decoration = kept.into();
}

/// Where a skin finds the tiles of `tileset`, by an absolute path, or why it cannot.
fn source_of(tileset: &MapTileset, tile_size: [u32; 2]) -> Result<SheetSource, String> {
    let image = tileset.image.as_ref().ok_or("it has no image for all its tiles")?;
    if !image.is_file() {
        return Err(format!("{image:?} is not there"));
    }
    if tileset.tile_size != tile_size {
        return Err("its tiles are not the size of the map's".into());
    }
    if !tile_size.iter().all(|side| SheetGrid::TILE_SIDES.contains(side))
        || tileset.margin.max(tileset.spacing) > SheetGrid::WIDEST_GAP
    {
        return Err(format!(
            "a skin's tiles are from {} to {} pixels",
            SheetGrid::TILE_SIDES.start(),
            SheetGrid::TILE_SIDES.end()
        ));
    }
    let absolute = |path: &PathBuf| {
        let path = path.canonicalize().map_err(|error| error.to_string())?;
        path.into_os_string().into_string().map_err(|_| "its path is not UTF-8".to_owned())
    };
    match &tileset.file {
        // It may have animations and terrains too, which the skin can then use.
        Some(file) if has_extension(file, &["tsx"]) => Ok(SheetSource::Tileset { path: absolute(file)? }),
        Some(_) | None => {
            let grid = SheetGrid { tile: tile_size, margin: tileset.margin, spacing: tileset.spacing };
            Ok(SheetSource::Image { path: absolute(image)?, grid })
        }
    }
}
