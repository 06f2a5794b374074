//! A Tiled tileset: its image, its terrains and its animations.

use std::collections::{BTreeMap, HashMap};
use std::str::FromStr;

use levelsmith_level::decode_text;
use levelsmith_level::skin::{MaskKind, SheetGrid};
use roxmltree::{Document, Node, ParsingOptions};

use crate::Rgba;

/// The weight of a tile whose probability is 1.
const USUAL_WEIGHT: f32 = 1000.0;
/// What a place of a tile has where it has no terrain.
const NO_TERRAIN: u8 = 0;

#[derive(Clone, Debug)]
pub(super) struct Tileset {
    /// From the tileset's folder.
    pub(super) image: String,
    pub(super) grid: SheetGrid,
    pub(super) transparent: Option<Rgba>,
    /// The columns that it had when Tiled numbered its tiles.
    pub(super) columns: Option<u32>,
    /// The flips that may stand in for missing tiles: left to right, top to bottom, and across the diagonal.
    pub(super) flips: Vec<[bool; 3]>,
    sets: Vec<TerrainSet>,
    weights: HashMap<u32, u32>,
    /// The frames of a tile, each with its milliseconds.
    animations: HashMap<u32, Vec<(u32, u32)>>,
}

#[derive(Clone, Debug)]
struct TerrainSet {
    name: String,
    kind: MaskKind,
    terrains: Vec<String>,
    /// Each tile's terrains, counted from 1, in the order of a mask's bits.
    tiles: Vec<(u32, [u8; 8])>,
}

/// The tiles of one terrain.
pub(super) struct TerrainTiles {
    pub(super) kind: MaskKind,
    /// The variants for each mask, with their weights.
    pub(super) by_mask: BTreeMap<u8, Vec<(u32, u32)>>,
}

fn children<'a, 'input>(parent: Node<'a, 'input>, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>> {
    parent.children().filter(move |child| child.has_tag_name(name))
}

fn misshapen(node: Node, cause: String) -> String {
    format!("is damaged on line {}: {cause}", node.document().text_pos_at(node.range().start).row)
}

fn optional<T: FromStr>(node: Node, name: &str) -> Result<Option<T>, String> {
    let Some(text) = node.attribute(name) else { return Ok(None) };
    text.trim().parse().map(Some).map_err(|_| misshapen(node, format!("{name} cannot be {text:?}")))
}

fn required<T: FromStr>(node: Node, name: &str) -> Result<T, String> {
    optional(node, name)?.ok_or_else(|| misshapen(node, format!("<{}> has no {name}", node.tag_name().name())))
}

fn name_of(node: Node) -> String {
    node.attribute("name").unwrap_or_default().to_owned()
}

impl Tileset {
    /// An error reads on from the tileset's path.
    pub(super) fn read(bytes: &[u8]) -> Result<Self, String> {
        let decoded = decode_text(bytes);
        if let Some(damage) = decoded.damage {
            return Err(format!("cannot be read. {damage}"));
        }
        let text = decoded.text.trim_start();
        if text.starts_with('{') {
            return Err("is in JSON: in Tiled, save it as a .tsx file".to_owned());
        }
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|error| format!("is not XML: {error}"))?;
        let root = document.root_element();
        if !root.has_tag_name("tileset") {
            return Err(format!("holds a <{}>, not a <tileset>", root.tag_name().name()));
        }
        let Some(image) = children(root, "image").next() else {
            return Err("is a collection of images, but a sheet must be based on one image".to_owned());
        };
        let mut tileset = Self {
            image: required(image, "source")?,
            grid: read_grid(root)?,
            transparent: read_color_key(image)?,
            columns: optional(root, "columns")?,
            flips: read_flips(root),
            sets: Vec::new(),
            weights: HashMap::new(),
            animations: HashMap::new(),
        };
        for set in children(root, "wangsets").flat_map(|sets| children(sets, "wangset")) {
            tileset.sets.push(read_set(set)?);
        }
        if let Some(terrains) = children(root, "terraintypes").next() {
            tileset.sets.push(read_old_set(root, terrains)?);
        }
        for tile in children(root, "tile") {
            tileset.read_tile(tile)?;
        }
        Ok(tileset)
    }

    fn read_tile(&mut self, tile: Node) -> Result<(), String> {
        let id = required(tile, "id")?;
        if let Some(probability) = optional::<f32>(tile, "probability")? {
            self.weights.insert(id, (probability * USUAL_WEIGHT).ceil() as u32);
        }
        let mut frames = Vec::new();
        for frame in children(tile, "animation").flat_map(|animation| children(animation, "frame")) {
            frames.push((required(frame, "tileid")?, required(frame, "duration")?));
        }
        if frames.iter().any(|&(_, duration)| duration > 0) {
            self.animations.insert(id, frames);
        }
        Ok(())
    }

    /// The tile that is shown for `tile` after `milliseconds`.
    #[inline]
    pub(super) fn frame_of(&self, tile: u32, milliseconds: u64) -> u32 {
        let Some(frames) = self.animations.get(&tile) else { return tile };
        let mut left = milliseconds % frames.iter().map(|&(_, duration)| u64::from(duration)).sum::<u64>();
        for &(frame, duration) in frames {
            match left.checked_sub(duration.into()) {
                Some(later) => left = later,
                None => return frame,
            }
        }
        unreachable!("the frames last longer than what is left")
    }

    /// Each terrain's name, after that of its set if another set has it too.
    pub(super) fn terrain_names(&self) -> Vec<String> {
        let mut uses: HashMap<&str, usize> = HashMap::new();
        for terrain in self.sets.iter().flat_map(|set| &set.terrains) {
            *uses.entry(terrain).or_default() += 1;
        }
        let mut names = Vec::new();
        for set in &self.sets {
            for terrain in &set.terrains {
                let is_clear = uses[terrain.as_str()] == 1 && !terrain.is_empty();
                names.push(if is_clear { terrain.clone() } else { format!("{}/{terrain}", set.name) });
            }
        }
        names
    }

    /// The set and the number of the terrain called `name` or `set/name`. A set's own name means its first terrain.
    fn find(&self, name: &str) -> Option<(usize, u8)> {
        let name = name.trim();
        for (index, set) in self.sets.iter().enumerate() {
            for (number, terrain) in (1..=u8::MAX).zip(&set.terrains) {
                if terrain.eq_ignore_ascii_case(name) || format!("{}/{terrain}", set.name).eq_ignore_ascii_case(name) {
                    return Some((index, number));
                }
            }
        }
        let index = self.sets.iter().position(|set| set.name.eq_ignore_ascii_case(name))?;
        Some((index, 1))
    }

    /// The tiles of the terrain called `name`. Of those for one mask, it takes the ones that best meet `ground`.
    pub(super) fn terrain(&self, name: &str, ground: Option<&str>) -> Option<TerrainTiles> {
        let (index, number) = self.find(name)?;
        let set = &self.sets[index];
        let ground = match ground.and_then(|ground| self.find(ground)) {
            Some((same, other)) if same == index && other != number => other,
            Some(_) | None => set.usual_neighbour(number),
        };
        let mut best: BTreeMap<u8, (usize, Vec<(u32, u32)>)> = BTreeMap::new();
        for (tile, terrains) in &set.tiles {
            let mask = set.mask_of(terrains, number);
            let strangers = set.counted(terrains).filter(|&terrain| terrain != number && terrain != ground).count();
            let weight = self.weights.get(tile).copied().unwrap_or(USUAL_WEIGHT as u32);
            let (fewest, variants) = best.entry(mask).or_insert((strangers, Vec::new()));
            if strangers < *fewest {
                *fewest = strangers;
                variants.clear();
            }
            if strangers == *fewest {
                variants.push((*tile, weight));
            }
        }
        let by_mask = best.into_iter().map(|(mask, (_, variants))| (mask, variants)).collect();
        Some(TerrainTiles { kind: set.kind, by_mask })
    }
}

impl TerrainSet {
    fn bits(&self) -> u8 {
        self.kind.reduce(u8::MAX)
    }

    /// Those of a tile's terrains that a set of this kind has.
    fn counted<'a>(&self, terrains: &'a [u8; 8]) -> impl Iterator<Item = u8> + use<'a> {
        let bits = self.bits();
        (0..8).filter(move |bit| bits >> bit & 1 == 1).map(|bit| terrains[bit])
    }

    fn mask_of(&self, terrains: &[u8; 8], number: u8) -> u8 {
        (0..8).filter(|&bit| terrains[bit] == number).fold(0, |mask, bit| mask | 1 << bit) & self.bits()
    }

    /// The terrain that most often shares a tile with the one of `number`.
    fn usual_neighbour(&self, number: u8) -> u8 {
        let mut meetings: BTreeMap<u8, usize> = BTreeMap::new();
        for (_, terrains) in self.tiles.iter().filter(|(_, terrains)| terrains.contains(&number)) {
            for other in self.counted(terrains).filter(|&terrain| terrain != number) {
                *meetings.entry(other).or_default() += 1;
            }
        }
        meetings.into_iter().rev().max_by_key(|&(_, count)| count).map_or(NO_TERRAIN, |(other, _)| other)
    }
}

fn read_grid(root: Node) -> Result<SheetGrid, String> {
    let mut grid = SheetGrid::new([required(root, "tilewidth")?, required(root, "tileheight")?]);
    grid.margin = optional(root, "margin")?.unwrap_or(0);
    grid.spacing = optional(root, "spacing")?.unwrap_or(0);
    if grid.margin.max(grid.spacing) > SheetGrid::WIDEST_GAP {
        return Err(format!("has a margin or a spacing past the limit of {} pixels", SheetGrid::WIDEST_GAP));
    }
    Ok(grid)
}

fn read_color_key(image: Node) -> Result<Option<Rgba>, String> {
    let Some(text) = image.attribute("trans") else { return Ok(None) };
    match u32::from_str_radix(text.trim_start_matches('#'), 16) {
        Ok(rgb) => Ok(Some(Rgba::hex(rgb))),
        Err(_) => Err(misshapen(image, format!("trans cannot be {text:?}"))),
    }
}

fn read_flips(root: Node) -> Vec<[bool; 3]> {
    let allows = |name| children(root, "transformations").any(|node| node.attribute(name) == Some("1"));
    let [across, down, turning] = ["hflip", "vflip", "rotate"].map(allows);
    let mut flips = Vec::new();
    for bits in 1..8_u8 {
        let [x, y, diagonal] = [1, 2, 4].map(|bit| bits & bit != 0);
        let is_turn = bits.count_ones() == 2;
        let is_allowed = if turning { is_turn || across || down } else { !diagonal && (across || !x) && (down || !y) };
        if is_allowed {
            flips.push([x, y, diagonal]);
        }
    }
    flips
}

fn read_set(set: Node) -> Result<TerrainSet, String> {
    let mut tiles = Vec::new();
    for tile in children(set, "wangtile") {
        let text: String = required(tile, "wangid")?;
        let numbers: Result<Vec<u8>, _> = text.split(',').map(|number| number.trim().parse()).collect();
        let Ok(Ok(terrains)) = numbers.map(<[u8; 8]>::try_from) else {
            return Err(misshapen(tile, format!("wangid cannot be {text:?}: save the file in Tiled 1.5 or later")));
        };
        tiles.push((required(tile, "tileid")?, terrains));
    }
    // What the tiles use says more than the set's type: a mixed set may have only corners marked.
    let used = tiles.iter().map(|(_, terrains): &(u32, [u8; 8])| {
        (0..8).filter(|&bit| terrains[bit] != NO_TERRAIN).fold(0, |mask, bit| mask | 1 << bit)
    });
    let kind = match set.attribute("type") {
        Some("corner") => MaskKind::Corners,
        Some("edge") => MaskKind::Edges,
        Some(_) | None => MaskKind::of_masks(used),
    };
    Ok(TerrainSet { name: name_of(set), kind, terrains: children(set, "wangcolor").map(name_of).collect(), tiles })
}

/// The terrains of Tiled before 1.5, which are on the tiles' corners.
fn read_old_set(root: Node, terrains: Node) -> Result<TerrainSet, String> {
    /// The bits of the top left, top right, bottom left and bottom right corners.
    const BITS: [usize; 4] = [7, 1, 5, 3];
    let mut tiles = Vec::new();
    for tile in children(root, "tile") {
        let Some(text) = tile.attribute("terrain") else { continue };
        let mut corners = [NO_TERRAIN; 8];
        for (bit, index) in BITS.into_iter().zip(text.split(',')) {
            if !index.is_empty() {
                let index: u8 = index.parse().map_err(|_| misshapen(tile, format!("terrain cannot be {text:?}")))?;
                corners[bit] = index.saturating_add(1);
            }
        }
        tiles.push((required(tile, "id")?, corners));
    }
    let terrains = children(terrains, "terrain").map(name_of).collect();
    Ok(TerrainSet { name: "Terrains".to_owned(), kind: MaskKind::Corners, terrains, tiles })
}
