//! Settings with every gap filled, and the proof that they can be met.
//!
//! Whether they can depends on counts alone: a dungeon needs [`FIXED_ROOMS`], and one more room for each key and each
//! staircase. Every later step succeeds on any counts that keep this, so no refusal depends on a seed.

use levelsmith_base::rules::counted;
use levelsmith_base::{Chance, Color, Floor, Refusal, RoomMap, Size, Span};

use super::Settings;
use crate::{Difficulty, Limits};

/// The start, the boss, the chalice and the bombs each have a room.
const FIXED_ROOMS: u32 = 4;
const MOST_KEYS: u32 = Color::ALL.len() as u32;
const MOST_CLUSTERS: u32 = 4;
const MOST_ROOMS: u32 = RoomMap::MOST_ROOMS as u32;
const USUAL_ROOM_SIZE: Size = Size::new(13, 7);
/// Where the settings give no count, so many rooms are allowed for each key, and there is a key in so many at least.
const LEAST_ROOMS_PER_KEY: u32 = 3;
const MOST_ROOMS_PER_KEY: u32 = 16;
/// The same for staircases and clusters.
const LEAST_ROOMS_PER_STAIRCASE: u32 = 2;
const ROOMS_PER_ALLOWED_STAIRCASE: u32 = 40;
const LEAST_ROOMS_PER_CLUSTER: u32 = 5;
/// A grid that has to grow gets about so many cells for each room.
const CELLS_PER_ROOM: u32 = 2;
/// Each number of clusters, and how often it is drawn.
const CLUSTER_WEIGHTS: [(u32, u32); MOST_CLUSTERS as usize] = [(1, 4), (2, 3), (3, 2), (4, 1)];

struct Preset {
    grid_side: i32,
    rooms: Span,
    keys: Span,
    stairs: u32,
    enemies: u32,
}

impl Preset {
    const fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => {
                Self { grid_side: 6, rooms: Span::new(12, 16), keys: Span::new(1, 2), stairs: 1, enemies: 3 }
            }
            Difficulty::Normal => {
                Self { grid_side: 8, rooms: Span::new(22, 28), keys: Span::new(3, 4), stairs: 3, enemies: 5 }
            }
            Difficulty::Hard => {
                Self { grid_side: 10, rooms: Span::new(40, 48), keys: Span::new(5, 6), stairs: 5, enemies: 7 }
            }
        }
    }

    /// As many rooms as fill `grid` to the preset's degree, and enough for the keys and staircases to breathe.
    fn rooms(&self, grid: Option<Size>, keys: u32, stairs: u32) -> Span {
        let own_area = self.grid_side.pow(2) as u32;
        let area = grid.map_or(own_area, |grid| grid.area() as u32);
        let needed = stairs.saturating_add(FIXED_ROOMS + keys);
        let cap = if grid.is_some() { area.max(needed).min(MOST_ROOMS) } else { MOST_ROOMS };
        let for_stairs = stairs.saturating_mul(LEAST_ROOMS_PER_STAIRCASE);
        let roomy = for_stairs.saturating_add(FIXED_ROOMS + LEAST_ROOMS_PER_KEY * keys);
        let scaled = |rooms: u32| (rooms * area / own_area).max(roomy).min(cap);
        Span::new(scaled(self.rooms.least), scaled(self.rooms.most))
    }

    fn grid(&self, rooms: u32) -> Size {
        let mut side = self.grid_side;
        if rooms > self.rooms.most {
            side = side.max((CELLS_PER_ROOM * rooms).isqrt() as i32 + 1);
        }
        Size::new(side, side)
    }

    fn keys(&self, rooms: u32) -> Span {
        let fitting = (rooms.saturating_sub(FIXED_ROOMS) / LEAST_ROOMS_PER_KEY).max(1);
        let follow = |keys: u32| keys.max(rooms / MOST_ROOMS_PER_KEY).min(fitting).min(MOST_KEYS);
        Span::new(follow(self.keys.least), follow(self.keys.most))
    }
}

/// What every dungeon of a generator keeps to.
#[derive(Clone, Debug)]
pub(super) struct Bounds {
    pub(super) difficulty: Difficulty,
    pub(super) grid: Size,
    pub(super) room_size: Size,
    pub(super) limits: Limits,
    /// The counts within the limits that fit the grid and leave room for the rest.
    pub(super) rooms: Span,
    pub(super) keys: Span,
    pub(super) stairs: Span,
    pub(super) clusters: Span,
}

/// The counts of one dungeon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts {
    pub(super) rooms: usize,
    pub(super) keys: usize,
    pub(super) clusters: usize,
    /// There must be the least. The rest are built where they make a good short cut.
    pub(super) stairs: Span,
}

impl Bounds {
    /// `own_room_size` is that of the room set, if there is one.
    pub(super) fn of(settings: &Settings, own_room_size: Option<Size>) -> Result<Self, Refusal> {
        let room_size = settings.room_size.or(own_room_size).unwrap_or(USUAL_ROOM_SIZE);
        check_ranges(settings, room_size)?;
        let preset = Preset::of(settings.difficulty);
        let least = |span: Option<Span>, otherwise| span.map_or(otherwise, |span| span.least);
        let joining_stairs = least(settings.clusters, 1) - 1;
        let least_stairs = least(settings.stairs, 0).max(joining_stairs);
        let rooms =
            settings.rooms.unwrap_or_else(|| preset.rooms(settings.grid, least(settings.keys, 1), least_stairs));
        let grid = settings.grid.unwrap_or_else(|| preset.grid(rooms.most));
        let most_rooms = rooms.most.min(grid.area() as u32);
        let keys = settings.keys.unwrap_or_else(|| {
            preset.keys(rooms.least.midpoint(most_rooms).min(most_rooms).saturating_sub(least_stairs))
        });
        let most_stairs = match settings.stairs {
            Some(stairs) => stairs.most,
            None => {
                let most_joining = settings.clusters.map_or(0, |clusters| clusters.most - 1);
                preset.stairs.max(most_rooms / ROOMS_PER_ALLOWED_STAIRCASE).max(most_joining)
            }
        };
        let usual_clusters = Span::new(1, (most_rooms / LEAST_ROOMS_PER_CLUSTER).clamp(1, MOST_CLUSTERS));
        let needed = least_stairs.saturating_add(FIXED_ROOMS + keys.least);
        let bounds = Self {
            difficulty: settings.difficulty,
            grid,
            room_size,
            limits: Limits::new(rooms, most_stairs, settings.enemies.unwrap_or(preset.enemies)),
            rooms: Span::new(rooms.least.max(needed), most_rooms),
            keys,
            stairs: Span::new(least_stairs, most_stairs),
            clusters: settings.clusters.unwrap_or(usual_clusters),
        };
        bounds.check_fit(needed)?;
        Ok(bounds)
    }

    /// The room size, the difficulty and the enemies of `settings` that have a mission. The counts are the preset's.
    pub(super) fn for_mission(settings: &Settings, own_room_size: Option<Size>) -> Result<Self, Refusal> {
        let bounds = Self::of(&Settings { grid: None, ..settings.clone() }, own_room_size)?;
        check_ranges(settings, bounds.room_size)?;
        Ok(bounds)
    }

    fn check_fit(&self, needed: u32) -> Result<(), Refusal> {
        let Self { grid, keys, stairs, clusters, limits, .. } = self;
        if stairs.least > stairs.most {
            let joining = counted(stairs.least as usize, "staircase");
            return Err(Refusal::new(
                format!("It takes {joining} to join {} clusters, but the most is {}.", clusters.least, stairs.most),
                format!("Allow {joining}, or ask for {}.", counted(stairs.most as usize + 1, "cluster")),
            ));
        }
        let contents = match stairs.least {
            0 => counted(keys.least as usize, "key"),
            stairs => format!("{} and {}", counted(keys.least as usize, "key"), counted(stairs as usize, "staircase")),
        };
        let need = format!("A dungeon with {contents} needs at least {needed} rooms");
        if self.rooms.least > MOST_ROOMS {
            let most = MOST_ROOMS - FIXED_ROOMS - keys.least;
            let cause = format!("{need}, but a level holds {MOST_ROOMS}.");
            return Err(Refusal::new(cause, format!("Ask for at most {most} staircases.")));
        }
        if self.rooms.least as usize > grid.area() {
            let rooms = self.rooms.least;
            let side = (rooms - 1).isqrt() + 1;
            let cause = if rooms == needed { need } else { format!("{rooms} rooms were asked for") };
            let also = if needed > limits.rooms.most { format!(" and {needed} rooms") } else { String::new() };
            return Err(Refusal::new(
                format!("{cause}, but a {grid} grid has {}.", counted(grid.area(), "cell")),
                format!("Use a grid of {side}x{side}{also}, or more."),
            ));
        }
        if needed > limits.rooms.most {
            let cause = format!("{need}, but the most is {}.", limits.rooms.most);
            return Err(Refusal::new(cause, format!("Ask for {needed} rooms or more.")));
        }
        Ok(())
    }

    pub(super) fn draw(&self, chance: &mut Chance) -> Counts {
        let rooms = self.rooms.pick(chance);
        let spare = rooms - FIXED_ROOMS;
        let keys = Span::new(self.keys.least, self.keys.most.min(spare - self.stairs.least)).pick(chance);
        let most_stairs = self.stairs.most.min(spare - keys);
        let choices = Span::new(self.clusters.least, self.clusters.most.min(most_stairs + 1));
        let weight = |&(clusters, weight): &(u32, u32)| if choices.contains(clusters) { weight } else { 0 };
        let drawn = chance.pick_weighted(&CLUSTER_WEIGHTS, weight);
        let &(clusters, _) = drawn.expect("the least staircases join the least clusters");
        let allowed_stairs = Span::new(self.stairs.least.max(clusters - 1), most_stairs);
        // The lower of two draws makes few staircases likelier than many.
        let wanted_stairs = allowed_stairs.pick(chance).min(allowed_stairs.pick(chance));
        let stairs = Span::new(allowed_stairs.least, wanted_stairs);
        Counts { rooms: rooms as usize, keys: keys as usize, clusters: clusters as usize, stairs }
    }
}

/// Checks each setting by itself.
fn check_ranges(settings: &Settings, room_size: Size) -> Result<(), Refusal> {
    for (name, span, allowed) in [
        ("rooms", settings.rooms, Span::new(0, MOST_ROOMS)),
        ("keys", settings.keys, Span::new(1, MOST_KEYS)),
        ("clusters", settings.clusters, Span::new(1, MOST_CLUSTERS)),
        ("staircases", settings.stairs, Span::new(0, u32::MAX)),
    ] {
        if let Some(span) = span {
            check_range(name, span, allowed)?;
        }
    }
    for (name, size, least, most) in [
        ("grid", settings.grid, 1, RoomMap::MOST_GRID_SIDE),
        ("room", Some(room_size), Floor::LEAST_SIDE, Floor::MOST_SIDE),
    ] {
        let Some(size) = size else { continue };
        let nearest = Size::new(size.width.clamp(least, most), size.height.clamp(least, most));
        if nearest != size {
            let cause = format!("Each side of a {name} is from {least} to {most}, so it cannot be {size}.");
            return Err(Refusal::new(cause, format!("Use {nearest}.")));
        }
    }
    Ok(())
}

/// Checks that a `span` of what is called `name` runs forwards, within what is `allowed`.
pub(super) fn check_range(name: &str, span: Span, allowed: Span) -> Result<(), Refusal> {
    let Span { least, most } = span;
    if least > most {
        let cause = format!("The range of {name}, {span}, runs backwards.");
        return Err(Refusal::new(cause, format!("Write {most}..{least}.")));
    }
    if !allowed.contains(least) || !allowed.contains(most) {
        let nearest = |count: u32| count.clamp(allowed.least, allowed.most);
        let range = if allowed.least == 0 { "at most".to_owned() } else { format!("{} to", allowed.least) };
        return Err(Refusal::new(
            format!("A dungeon has {range} {} {name}, not {span}.", allowed.most),
            format!("Ask for {}.", Span::new(nearest(least), nearest(most))),
        ));
    }
    Ok(())
}
