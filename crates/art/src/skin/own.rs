//! What a skin has of its own: a skin file's rules, made ready against its sheets.

#![allow(missing_docs)]

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use levelsmith_base::rules::counted;
use levelsmith_base::{Color, Defs, Problem, RoomMap, Rule, Severity, Terrain, nearest_name};
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{
    CarriedSkin, MaskKind, Part, Pattern, SheetSource, SkinPlace, SpriteRole, TileRole, TileRule,
};

use super::cut::CutImage;
use super::figure::{Figure, Joiner};
use super::tiling::Tiling;
use super::{Art, Skin, SkinSheet};
use crate::{Image, TILE};

/// How many tiles wide the games take the boss to be.
const BOSS_TILES: u16 = 2;

#[derive(Debug, Default)]
pub(super) struct OwnArt {
    file: SkinFile,
    sheets: Vec<SkinSheet>,
    /// Roles with equal rules share one.
    tilings: BTreeMap<(Option<Color>, TileRole), Arc<Tiling>>,
    /// Free names are in small letters.
    figures: HashMap<SpriteRole, Figure>,
    problems: Vec<Problem>,
    paths: Vec<PathBuf>,
    files: Files,
}

/// Files by their paths from a skin.
pub(super) type Files = BTreeMap<String, Arc<[u8]>>;

/// What was read for a skin, and what could not be.
#[derive(Default)]
pub(super) struct Sources {
    pub(super) sheets: Vec<SkinSheet>,
    pub(super) problems: Vec<Problem>,
    pub(super) paths: Vec<PathBuf>,
    pub(super) files: Files,
}

fn in_small_letters(role: &SpriteRole) -> SpriteRole {
    match role {
        SpriteRole::Part(part) => SpriteRole::Part(*part),
        SpriteRole::Species(name) => SpriteRole::Species(name.to_lowercase()),
        SpriteRole::Item(name) => SpriteRole::Item(name.to_lowercase()),
        SpriteRole::Marker(name) => SpriteRole::Marker(name.to_lowercase()),
    }
}

impl OwnArt {
    fn sheet_place(&self, name: &str) -> Option<usize> {
        self.sheets.iter().position(|sheet| sheet.name == name)
    }

    /// A rule whose sheet is missing is passed over, as that has been told already.
    fn add_tilings(&mut self, file: &SkinFile) {
        let mut made: Vec<(&TileRule, TileRole, Arc<Tiling>)> = Vec::new();
        for (section, role, rule) in file.tile_rules() {
            let Some(index) = self.sheet_place(&rule.sheet) else { continue };
            // Corner tiles lie on the grid for a wall and between its lines for the rest, so those cannot join.
            let can_join = |other: TileRole, tiling: &Tiling| {
                tiling.kind != Some(MaskKind::Corners) || (other == TileRole::Wall) == (role == TileRole::Wall)
            };
            if let Some((.., tiling)) =
                made.iter().find(|(same, other, tiling)| *same == rule && can_join(*other, tiling))
            {
                self.tilings.insert((section, role), tiling.clone());
                continue;
            }
            let place = SkinPlace::Tiles(section, role);
            match Tiling::new(rule, &self.sheets[index], index, ground_of(file, section, rule)) {
                Ok(tiling) => {
                    let missing = missing_in_use(file, rule, &tiling);
                    if !missing.is_empty() {
                        let advice = advise_other_terrain(rule, &self.sheets[index], index, &missing);
                        let cause = advice.unwrap_or_else(|| say_missing(&missing));
                        self.problems.push(place.problem(Rule::SkinMasks, cause));
                    }
                    let tiling = Arc::new(tiling);
                    made.push((rule, role, tiling.clone()));
                    self.tilings.insert((section, role), tiling);
                }
                Err(cause) => self.problems.push(place.problem(Rule::SkinTile, cause)),
            }
        }
    }

    fn add_figures(&mut self, file: &SkinFile, joiner: &mut Joiner) {
        for (role, rule) in &file.sprites {
            let Some(index) = self.sheet_place(&rule.sheet) else { continue };
            match Figure::new(rule, &self.sheets[index], index, joiner) {
                Ok(mut figure) => {
                    if matches!(role, SpriteRole::Part(part) if *part == Part::Boss || part.boss().is_some()) {
                        figure.fit_to(BOSS_TILES);
                    }
                    self.figures.insert(in_small_letters(role), figure);
                }
                Err(cause) => self.problems.push(SkinPlace::Sprite(role.clone()).problem(Rule::SkinTile, cause)),
            }
        }
    }
}

/// The floor's terrain, if it is on the sheet of `rule`.
fn ground_of<'a>(file: &'a SkinFile, section: Option<Color>, rule: &TileRule) -> Option<&'a str> {
    let of_section = section.and_then(|color| file.sections.get(&color)?.get(&TileRole::FLOOR));
    let floor = of_section.or(file.tiles.get(&TileRole::FLOOR))?;
    if let Pattern::Terrain(name) = &floor.pattern
        && floor.sheet == rule.sheet
    {
        return Some(name);
    }
    None
}

/// Those of the masks that `tiling` lacks which some role with its `rule` can come to have.
fn missing_in_use(file: &SkinFile, rule: &TileRule, tiling: &Tiling) -> Vec<u8> {
    const SIDES_AND_CORNERS: [u8; 8] = [199, 31, 124, 241, 247, 223, 127, 253];
    const WALL_ENDS: [u8; 4] = [7, 28, 112, 193];
    const ROW_OF_FRONTS: [u8; 4] = [0, 4, 64, 68];
    let Some(kind) = tiling.kind else { return Vec::new() };
    let mut possible = Vec::new();
    for (_, role, _) in file.tile_rules().into_iter().filter(|(_, _, other)| *other == rule) {
        match (role, &rule.joins[..]) {
            (TileRole::Wall, [TileRole::Doorway]) => possible.extend(SIDES_AND_CORNERS),
            (TileRole::Wall, []) => possible.extend(SIDES_AND_CORNERS.into_iter().chain(WALL_ENDS)),
            (TileRole::WallFront | TileRole::SolidFront, _) => possible.extend(ROW_OF_FRONTS),
            (TileRole::Wall | TileRole::Mark(_) | TileRole::Doorway, _) => return tiling.missing.clone(),
        }
    }
    tiling.missing.iter().copied().filter(|&mask| possible.iter().any(|&other| kind.reduce(other) == mask)).collect()
}

/// A tileset of islands has every shape of its land, but hardly any of its sea. A list of masks would not say so.
fn advise_other_terrain(rule: &TileRule, sheet: &SkinSheet, index: usize, missing: &[u8]) -> Option<String> {
    let Pattern::Terrain(name) = &rule.pattern else { return None };
    if missing.len() <= MaskKind::Blob.masks().count() / 2 {
        return None;
    }
    let is_whole = |other: &String| {
        let rule = TileRule::new(sheet.name(), Pattern::Terrain(other.clone()));
        Tiling::new(&rule, sheet, index, None).is_ok_and(|it| it.kind == Some(MaskKind::Blob) && it.missing.is_empty())
    };
    let whole = sheet.terrains().into_iter().find(is_whole)?;
    Some(format!(
        "the terrain {name:?} lacks {}, but {whole:?} has them all. \
         If that is land in water, give it to the floor, and a plain tile to the water",
        counted(missing.len(), "mask")
    ))
}

fn say_missing(masks: &[u8]) -> String {
    let listed: Vec<String> = masks.iter().map(u8::to_string).collect();
    format!("the nearest tile stands in for {}: {}", counted(masks.len(), "mask"), listed.join(", "))
}

#[doc(hidden)]
impl Skin {
    pub(super) fn of_sources(file: &SkinFile, Sources { mut sheets, mut problems, paths, files }: Sources) -> Self {
        let built_in = &Self::built_in().0;
        let mut textures = built_in.textures.clone();
        for sheet in &mut sheets {
            sheet.first_texture = textures.len() as u16;
            textures.extend_from_slice(&sheet.image.textures);
        }
        problems.extend(file.validate());
        let mut own = OwnArt { file: file.clone(), sheets, problems, paths, files, ..OwnArt::default() };
        let mut joiner = Joiner::new(textures.len() as u16);
        own.add_tilings(file);
        own.add_figures(file, &mut joiner);
        textures.extend(joiner.packer.finish());
        Self(Arc::new(Art { textures, sprites: built_in.sprites.clone(), own: Arc::new(own) }))
    }

    /// The skin of `file`, whose sheets are `images`, each by its name.
    pub fn of_images(file: &SkinFile, images: &[(&str, &Image)]) -> Self {
        let mut sources = Sources::default();
        for (name, source) in &file.sheets {
            let cut = match (source, images.iter().find(|(given, _)| given == name)) {
                (SheetSource::Image { grid, .. }, Some((_, image))) => CutImage::of_image(image, *grid),
                (SheetSource::Image { .. }, None) | (SheetSource::Tileset { .. }, _) => Err("is not given".to_owned()),
            };
            match cut {
                Ok(cut) => sources.sheets.push(SkinSheet::new(name, Arc::new(cut))),
                Err(cause) => {
                    let cause = format!("{} {cause}", source.path());
                    sources.problems.push(SkinPlace::Sheet(name.clone()).problem(Rule::SkinSheet, cause));
                }
            }
        }
        Self::of_sources(file, sources)
    }

    /// What it was made from.
    pub fn file(&self) -> &SkinFile {
        &self.0.own.file
    }

    /// Its file with the images and tilesets that were read for it, as a pack or a web page takes them along.
    pub fn carried(&self) -> CarriedSkin {
        CarriedSkin { skin: self.file().clone(), files: self.0.own.files.clone() }
    }

    /// What could not be used, and is drawn in the built-in art. The notes list the masks that have no tile.
    pub fn problems(&self) -> &[Problem] {
        &self.0.own.problems
    }

    /// The files that it was read from, and those that were missing.
    pub fn paths(&self) -> &[PathBuf] {
        &self.0.own.paths
    }

    /// The sheets that could be read, in the order of their names.
    pub fn sheets(&self) -> &[SkinSheet] {
        &self.0.own.sheets
    }

    pub fn sheet_named(&self, name: &str) -> Option<&SkinSheet> {
        Some(&self.sheets()[self.sheet_place(name)?])
    }

    pub(crate) fn sheet_place(&self, name: &str) -> Option<usize> {
        self.0.own.sheet_place(name)
    }

    /// The pixels a tile at which an image loses nothing of its rooms: those of the finest sheet that they use.
    pub fn tile_pixels(&self) -> u32 {
        let sheets = self.0.own.tilings.values().map(|tiling| &self.sheets()[tiling.lone(0, 0).sheet]);
        sheets.flat_map(|sheet| sheet.grid().tile).max().unwrap_or(TILE as u32)
    }

    /// One problem for each sheet of which the decoration of `map` asks what the skin lacks.
    pub fn decoration_problems(&self, map: &RoomMap) -> Vec<Problem> {
        let mut problems = BTreeMap::new();
        for room in &map.rooms {
            for decor in room.decoration.iter() {
                let checked = match self.sheet_named(&decor.sheet) {
                    Some(sheet) => sheet.check(decor.tile),
                    None => Err(format!("the skin has no sheet {:?}", decor.sheet)),
                };
                if let Err(cause) = checked {
                    let problem = Problem::new(Rule::SkinUse, format!("Decoration is not drawn, as {cause}."));
                    problems.entry(&decor.sheet).or_insert(problem.in_room(room.at));
                }
            }
        }
        problems.into_values().collect()
    }

    /// A note for each sprite of a species or an item that is neither built in nor in `defs`, and so is never drawn.
    ///
    /// It is no warning, as the sprite may be for another level.
    pub fn unused_sprite_notes(&self, defs: &Defs) -> Vec<Problem> {
        let mut known = SpriteRole::built_in();
        known.extend(defs.species.keys().map(|name| SpriteRole::Species(name.to_string())));
        known.extend(defs.items.keys().map(|name| SpriteRole::Item(name.to_string())));
        let mut notes = Vec::new();
        for role in self.file().sprites.keys() {
            let noun = match role {
                SpriteRole::Species(_) => "species",
                SpriteRole::Item(_) => "item",
                SpriteRole::Part(_) | SpriteRole::Marker(_) => continue,
            };
            if known.iter().any(|other| in_small_letters(other) == in_small_letters(role)) {
                continue;
            }
            let names = known.iter().filter(|other| other.group() == role.group()).map(SpriteRole::name);
            let nearest = nearest_name(role.name(), names).expect("some names are built in");
            let message = format!(
                "The skin's {noun} {:?} is not drawn, as it is neither built in nor declared. The nearest is {nearest:?}.",
                role.name()
            );
            let mut note = Problem::new(Rule::SkinUse, message);
            note.severity = Severity::Note;
            notes.push(note);
        }
        notes
    }

    /// Whether any floor, wall or terrain is its own.
    #[inline]
    pub(crate) fn has_own_tiles(&self) -> bool {
        !self.0.own.tilings.is_empty()
    }

    #[inline]
    pub(crate) fn tiling(&self, section: Option<Color>, role: TileRole) -> Option<&Tiling> {
        let tilings = &self.0.own.tilings;
        tilings.get(&(section, role)).or_else(|| tilings.get(&(None, role))).map(|tiling| &**tiling)
    }

    /// The tiling of a built-in or declared `mark`, or else that of the terrain that it is like.
    #[inline]
    pub(crate) fn tiling_of_mark(&self, section: Option<Color>, mark: char, like: Terrain) -> Option<&Tiling> {
        self.tiling(section, TileRole::Mark(mark)).or_else(|| self.tiling(section, TileRole::Mark(like.mark())))
    }

    /// Whether `section` has a floor or walls that tell it from the others.
    pub(crate) fn shows_section(&self, section: Color) -> bool {
        [TileRole::FLOOR, TileRole::Wall].iter().any(|&role| self.0.own.tilings.contains_key(&(Some(section), role)))
    }

    #[inline]
    pub(crate) fn part(&self, part: Part) -> Option<&Figure> {
        self.0.own.figures.get(&SpriteRole::Part(part))
    }

    /// The figure of `name`, where `role` is [`SpriteRole::Species`] or one of its like.
    #[inline]
    pub(crate) fn figure(&self, role: fn(String) -> SpriteRole, name: &str) -> Option<&Figure> {
        let figures = &self.0.own.figures;
        if figures.is_empty() { None } else { figures.get(&role(name.to_lowercase())) }
    }

    /// The tile that stands for `role`, unless that is built in or larger than a tile.
    pub fn tile_of(&self, role: &SpriteRole) -> Option<super::SheetTile> {
        self.0.own.figures.get(&in_small_letters(role))?.first().whole_tile()
    }
}
