//! What each tile of somebody else's map is to our rules.

use std::collections::BTreeMap;

use levelsmith_base::{Size, Terrain, Tile};

use super::SourceMap;
use super::area::{Area, has_square, stretches};
use super::objects::{self, MapObject};
use crate::import::notes::{Notes, percent};
use crate::import::selector::Selection;
use crate::import::{ImportError, ImportOptions, Selector};
use crate::tiled::files::{FlatMap, Placed};
use crate::tiled::tile_grid::{MOST_TILES, TileGrid};

/// The names that maps commonly give to what is solid.
#[rustfmt::skip]
pub(crate) const SOLID_WORDS: &[&str] = &[
    "solid", "solids", "wall", "walls", "collision", "collisions", "collide", "collides", "collidable", "collider",
    "colliders", "obstacle", "obstacles", "blocked", "blocker", "blockers", "blocking", "impassable",
];
pub(crate) const WATER_WORDS: &[&str] = &["water"];
pub(crate) const SPIKE_WORDS: &[&str] = &["spikes", "spike"];
pub(crate) const FLOOR_CLASSES: &[&str] = &["floor", "walkable"];

/// Fewer tiles of floor together are a rug or a prop in a map that leaves its floor empty.
const LEAST_DRAWN_FLOOR: usize = 20;
/// A floor has a square of this side somewhere, and a line of walls has none.
const LEAST_FLOOR_WIDTH: i32 = 3;
/// The most steps that laying all of a map's shapes on its tiles may take.
const MOST_SHAPE_WORK: f64 = 8.0 * MOST_TILES as f64;

/// What a place of a map was taken for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Surface {
    /// Nothing is drawn there.
    #[default]
    Void,
    /// It could be walked on, but lies outside the walls.
    Outside,
    Floor,
    Solid,
    Water,
}

impl Surface {
    pub(super) fn terrain(self) -> Terrain {
        match self {
            Self::Floor => Terrain::Floor,
            Self::Water => Terrain::Water,
            Self::Void | Self::Outside | Self::Solid => Terrain::Solid,
        }
    }

    /// Whether it is a part of a room, and not of what is round one.
    pub(super) fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Water)
    }
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// The number of the topmost tile, or 0.
    top: u32,
    /// None until a selector or a guess has settled it.
    surface: Option<Surface>,
    /// Spikes are walked on, so to all that looks for rooms they are floor.
    has_spikes: bool,
}

/// A map as terrain and objects. Its tiles are counted from its top left one.
pub(super) struct Survey<'a> {
    pub(super) source: &'a SourceMap,
    grid: TileGrid<Place>,
    /// The objects that are not terrain, and mark no room.
    pub(super) objects: Vec<MapObject<'a>>,
    /// The selectors that were used, the guessed ones too.
    pub(super) solid: Vec<Selector>,
    pub(super) floor: Vec<Selector>,
}

struct Selections<'a> {
    floor: Selection<'a>,
    water: Selection<'a>,
    solid: Selection<'a>,
    spikes: Selection<'a>,
}

impl<'a> Selections<'a> {
    fn new(map: &'a FlatMap, options: &ImportOptions) -> Self {
        let usual_floor = FLOOR_CLASSES.iter().map(|&class| Selector::Class(class.into())).collect();
        let usual_solid = [Selector::named(SOLID_WORDS), vec![Selector::Collision]].concat();
        Self {
            floor: Selection::new(map, &options.floor, usual_floor),
            water: Selection::new(map, &options.water, Selector::named(WATER_WORDS)),
            solid: Selection::new(map, &options.solid, usual_solid),
            spikes: Selection::new(map, &[], Selector::named(SPIKE_WORDS)),
        }
    }

    /// Of two that take one tile, the first counts.
    fn in_order(&self) -> [(Surface, &Selection<'a>); 3] {
        [(Surface::Floor, &self.floor), (Surface::Water, &self.water), (Surface::Solid, &self.solid)]
    }

    /// Goes on without a lost tileset only if layers or objects tell what is solid.
    fn check_lost_tilesets(&self, map: &FlatMap, notes: &mut Notes) -> Result<(), ImportError> {
        let mut unused = Vec::new();
        let lost = map.lost_tileset_in_use(&mut unused)?;
        for note in unused {
            notes.warn(note);
        }
        let Some(lost) = lost else { return Ok(()) };
        if self.solid.selectors.iter().chain(&self.floor.selectors).all(Selector::needs_tilesets) {
            return Err(ImportError::new(format!(
                "{lost}; put it back, or say what is solid without it, with --solid layer:NAME or --solid tile:NUMBER"
            )));
        }
        notes.warn(format!("Went on without a tileset, whose tiles count only by their layers and numbers: {lost}."));
        Ok(())
    }
}

impl<'a> Survey<'a> {
    pub(super) fn of(source: &'a SourceMap, options: &ImportOptions, notes: &mut Notes) -> Result<Self, ImportError> {
        let map = &source.map;
        let grid = TileGrid::<Place>::covering(map)?;
        let selections = Selections::new(map, options);
        selections.check_lost_tilesets(map, notes)?;
        let solid = selections.solid.selectors.clone();
        let floor = selections.floor.selectors.clone();
        let mut survey = Self { source, grid, objects: Vec::new(), solid, floor };
        survey.paint_tiles(&selections)?;
        survey.sort_objects(&selections, options)?;
        survey.settle_the_rest(&selections, notes);
        for (what, selection) in
            [("Solid", &selections.solid), ("Water", &selections.water), ("Floor", &selections.floor)]
        {
            if selection.is_guess {
                notes.add(format!("{what} tiles were taken to be: {selection}."));
            }
        }
        if survey.whole().tiles().any(|tile| survey.terrain(tile) == Terrain::Spikes) {
            notes.add(format!("Spikes were taken to be: {}.", selections.spikes));
        }
        let drawn = survey.count(survey.whole(), |surface| surface != Surface::Void);
        let solid = survey.count(survey.whole(), |surface| surface == Surface::Solid);
        if selections.solid.is_guess && 2 * solid > drawn {
            notes.warn(format!(
                "By the guess that {} is solid, {} of what is drawn is. If that is wrong, say what is with --solid.",
                selections.solid,
                percent(solid, drawn)
            ));
        }
        Ok(survey)
    }

    fn paint_tiles(&mut self, selections: &Selections) -> Result<(), ImportError> {
        for layer in &self.source.map.layers {
            let tests = selections.in_order().map(|(surface, selection)| (surface, selection.on(layer)));
            let is_spikes = selections.spikes.on(layer);
            self.grid.paint(layer, |place, gid| {
                place.top = gid;
                match tests.iter().find(|(_, takes)| takes(gid)) {
                    Some(&(surface, _)) => {
                        place.surface = Some(surface);
                        place.has_spikes = false;
                    }
                    None if is_spikes(gid) => {
                        place.surface = Some(Surface::Floor);
                        place.has_spikes = true;
                    }
                    // A wall is still one under a torch, but a floor under a rock is no longer known to be floor.
                    None if place.surface == Some(Surface::Floor) => place.surface = None,
                    None => {}
                }
            })?;
        }
        Ok(())
    }

    /// Lays the objects that are terrain on the tiles, and keeps the others.
    fn sort_objects(&mut self, selections: &Selections, options: &ImportOptions) -> Result<(), ImportError> {
        let map = &self.source.map;
        let enemies = objects::enemy_selection(map, options);
        let mut work = 0.0;
        for placed in map.objects.iter().filter(|placed| !objects::marks_a_room(placed)) {
            let object = MapObject::new(placed, self.tile_at(placed.middle), &enemies);
            // A chest or an enemy may well collide, and is no wall for that.
            let takes = |selection: &Selection| {
                selection.takes_object(placed) && !(selection.is_guess && object.spot.is_some())
            };
            let Some((surface, _)) = selections.in_order().into_iter().find(|(_, selection)| takes(selection)) else {
                self.objects.push(object);
                continue;
            };
            work += placed.outline.work();
            if work > MOST_SHAPE_WORK {
                let cause = "with it, the map's shapes cover more than eight maps of 4096x4096 tiles";
                return Err(ImportError::new(cause).within(&placed.object));
            }
            self.paint_object(placed, surface);
        }
        Ok(())
    }

    fn paint_object(&mut self, placed: &Placed, surface: Surface) {
        placed.outline.cover(|place| self.set(self.tile_at(place.map(|at| at as f64)), surface));
    }

    /// Gives a surface to each place that no selector took.
    fn settle_the_rest(&mut self, selections: &Selections, notes: &mut Notes) {
        let is_unmarked = self.solid.is_empty();
        let said_of_empty = selections.in_order().into_iter().find(|(_, selection)| selection.takes_empty_places());
        let empty = match said_of_empty {
            Some((Surface::Solid, _)) => Surface::Void,
            Some((surface, _)) => surface,
            None if self.source.is_empty_floor => Surface::Floor,
            None if self.is_floor_drawn(is_unmarked) => Surface::Void,
            None => Surface::Floor,
        };
        let mut floor_tile = None;
        if is_unmarked && self.floor.is_empty() {
            floor_tile = Some(if empty == Surface::Floor { 0 } else { self.commonest_unsettled_tile() });
        }
        let mut has_empty_floor = false;
        for place in self.grid.values.iter_mut().filter(|place| place.surface.is_none()) {
            has_empty_floor |= place.top == 0 && empty == Surface::Floor;
            place.surface = Some(match place.top {
                0 => empty,
                top if is_unmarked && floor_tile != Some(top) => Surface::Solid,
                _ => Surface::Floor,
            });
        }
        if let Some(gid) = floor_tile {
            self.warn_of_guessed_floor(gid, notes);
        } else if has_empty_floor && said_of_empty.is_none() && !self.source.is_empty_floor {
            notes.add("No floor is drawn, so empty places were taken for floor. With --solid empty they are not.");
        }
    }

    fn warn_of_guessed_floor(&mut self, gid: u32, notes: &mut Notes) {
        let floor = Selector::of_tile(&self.source.map, gid);
        let what = if gid == 0 { "empty places are".to_owned() } else { format!("its commonest tile, {floor}, is") };
        let drawn = self.count(self.whole(), |surface| surface != Surface::Void);
        let solid = self.count(self.whole(), |surface| surface == Surface::Solid);
        notes.warn(format!(
            "Nothing in the map says which tiles are solid, so {what} floor, and the other {} solid. Settle it with \
             --solid or --floor.",
            percent(solid, drawn)
        ));
        self.floor.push(floor);
    }

    /// Some maps draw only their walls. In all others, where no tile is drawn is outside.
    fn is_floor_drawn(&self, is_unmarked: bool) -> bool {
        let may_be_floor = |place: Place| place.surface.map_or(place.top != 0, |surface| surface == Surface::Floor);
        let drawn: Vec<Tile> = self.whole().tiles().filter(|&tile| may_be_floor(self.place(tile))).collect();
        let empty = self.grid.values.iter().filter(|place| place.top == 0 && place.surface.is_none()).count();
        // Where nothing is marked, what is drawn may be the walls.
        let is_floor = |stretch: &Vec<Tile>| {
            stretch.len() >= LEAST_DRAWN_FLOOR && (!is_unmarked || has_square(stretch, LEAST_FLOOR_WIDTH))
        };
        drawn.len() > empty || stretches(&drawn).iter().any(is_floor)
    }

    fn commonest_unsettled_tile(&self) -> u32 {
        let unsettled = self.grid.values.iter().filter(|place| place.surface.is_none() && place.top != 0);
        commonest(unsettled.map(|place| place.top)).unwrap_or(0)
    }

    fn place(&self, tile: Tile) -> Place {
        tile.index_in(self.whole().size).map_or(Place::default(), |index| self.grid.values[index])
    }

    /// All that the map's layers cover.
    pub(super) fn whole(&self) -> Area {
        Area { corner: Tile::default(), size: Size::from(self.grid.size.map(|side| side as i32)) }
    }

    /// The smallest area with all that is drawn in it.
    pub(super) fn drawn(&self) -> Option<Area> {
        Area::around(self.whole().tiles().filter(|&tile| self.surface(tile) != Surface::Void))
    }

    /// The tile at a column and a row as the map counts them. One that is very far away stays outside.
    pub(super) fn tile_at(&self, place: [f64; 2]) -> Tile {
        const FAR: f64 = 2.0 * MOST_TILES as f64;
        let along = |axis: usize| (place[axis].floor() - self.grid.origin[axis] as f64).clamp(-FAR, FAR) as i32;
        Tile::new(along(0), along(1))
    }

    /// The column and the row of `tile` as the map counts them.
    pub(super) fn position_of(&self, tile: Tile) -> [i64; 2] {
        [self.grid.origin[0] + i64::from(tile.x), self.grid.origin[1] + i64::from(tile.y)]
    }

    pub(super) fn surface(&self, tile: Tile) -> Surface {
        self.place(tile).surface.unwrap_or(Surface::Void)
    }

    pub(super) fn terrain(&self, tile: Tile) -> Terrain {
        let terrain = self.surface(tile).terrain();
        if terrain == Terrain::Floor && self.place(tile).has_spikes { Terrain::Spikes } else { terrain }
    }

    /// The number of the topmost tile, or 0.
    pub(super) fn top(&self, tile: Tile) -> u32 {
        self.place(tile).top
    }

    /// A tile outside the map is ignored.
    pub(super) fn set(&mut self, tile: Tile, surface: Surface) {
        if let Some(index) = tile.index_in(self.whole().size) {
            self.grid.values[index].surface = Some(surface);
        }
    }

    pub(super) fn count(&self, area: Area, is_counted: impl Fn(Surface) -> bool) -> usize {
        area.tiles().filter(|&tile| is_counted(self.surface(tile))).count()
    }

    /// The floor and the water of `area`.
    pub(super) fn open_tiles(&self, area: Area) -> Vec<Tile> {
        area.tiles().filter(|&tile| self.surface(tile).is_open()).collect()
    }

    /// Whether the map has no tile and no shape in `area`.
    pub(super) fn is_blank(&self, area: Area) -> bool {
        area.tiles().all(|tile| self.top(tile) == 0 && self.surface(tile) != Surface::Solid)
    }
}

/// The value that comes most often, and the first to come of several.
pub(super) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for (turn, value) in values.enumerate() {
        counts.entry(value).or_insert((0_usize, std::cmp::Reverse(turn))).0 += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}
