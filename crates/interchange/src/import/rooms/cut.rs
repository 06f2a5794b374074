//! Where the rooms lie in somebody else's map.

use std::collections::BTreeSet;

use levelsmith_art::wall_tiles;
use levelsmith_base::rules::counted;
use levelsmith_base::{Floor, RoomMap, Size, Terrain, Tile};

use super::area::{Area, stretches};
use super::chambers::{Chamber, Chambers, Cutting};
use super::survey::{Surface, Survey, commonest};
use super::{objects, outside};
use crate::import::notes::{Notes, percent};
use crate::import::{ImportError, ImportOptions};
use crate::tiled::files::Placed;
use crate::tiled::model::Object;

const USUAL_ROOM: Size = Size::new(13, 7);
/// A map is a rectangle while less than one tile in so many is void.
const TILES_FOR_ONE_VOID: usize = 10;

/// The rooms of a map.
pub(super) enum Cut<'a> {
    /// Rectangles of one size.
    Frames(Frames<'a>),
    /// Floors of any shape, which go in the middle of rooms of any size that holds them.
    Chambers(Vec<Chamber>),
}

pub(super) struct Frames<'a> {
    /// The size of each floor.
    pub(super) size: Size,
    pub(super) has_walls: bool,
    /// The top left tile of each floor, and the object that marks the room, if one does.
    pub(super) rooms: Vec<(Tile, Option<&'a Object>)>,
}

impl<'a> Cut<'a> {
    /// Also marks in `survey` what lies outside the walls.
    pub(super) fn of(survey: &mut Survey<'a>, options: &ImportOptions, notes: &mut Notes) -> Result<Self, ImportError> {
        let source = survey.source;
        if source.map.layers.is_empty() {
            return Err(ImportError::new("the map has no tile layer to make rooms of"));
        }
        let marked: Vec<&Placed> = source.map.objects.iter().filter(|it| objects::marks_a_room(it)).collect();
        let mut cutter = Cutter { survey, options, notes };
        let cut = match options.room_size {
            Some(size) => Self::Frames(cutter.grid(size)?),
            None if !marked.is_empty() && !options.chambers => Self::Frames(cutter.marked(&marked)?),
            None => cutter.by_its_shape()?,
        };
        check_count(cut.count())?;
        Ok(cut)
    }

    pub(super) fn count(&self) -> usize {
        match self {
            Self::Frames(frames) => frames.rooms.len(),
            Self::Chambers(chambers) => chambers.len(),
        }
    }
}

struct Cutter<'a, 'map> {
    survey: &'a mut Survey<'map>,
    options: &'a ImportOptions,
    notes: &'a mut Notes,
}

impl<'map> Cutter<'_, 'map> {
    fn drawn(&self) -> Result<Area, ImportError> {
        let drawn = self.survey.drawn().filter(|&area| !self.survey.is_blank(area));
        drawn.ok_or_else(|| ImportError::new("the map's tile layers are empty"))
    }

    /// One room for each rectangle of the class `room` that has their commonest size.
    fn marked(&mut self, marked: &[&'map Placed]) -> Result<Frames<'map>, ImportError> {
        check_count(marked.len())?;
        let sides_of = |room: &Placed| room.size.map(|side| side.round() as i32);
        let could_fit =
            |sides: &[i32; 2]| sides.iter().all(|side| (Floor::LEAST_SIDE..=Floor::MOST_SIDE + 2).contains(side));
        let Some(sides) = commonest(marked.iter().map(|room| sides_of(room)).filter(could_fit)) else {
            let unsupported = unsupported(sides_of(marked[0]).into()).within(&marked[0].object);
            return Err(ImportError::new(format!("{unsupported}; or cut the map with --room-size or --chambers")));
        };
        let size = Size::from(sides);
        let mut rooms = Vec::new();
        for &room in marked {
            if sides_of(room) == sides {
                let corner = [0, 1].map(|axis| (room.middle[axis] - room.size[axis] / 2.0).round());
                rooms.push((self.survey.tile_at(corner), Some(&room.object)));
            } else {
                let own = Size::from(sides_of(room));
                self.notes.add(format!("Left out {}: it is {own} tiles, and the other rooms are {size}.", room.object));
            }
        }
        self.leave_outside(rooms.iter().map(|&(corner, _)| Area { corner, size }).collect());
        self.with_walls_if_drawn(size, rooms)
    }

    /// The whole map, a grid of the usual rooms, or its chambers.
    fn by_its_shape(&mut self) -> Result<Cut<'map>, ImportError> {
        let whole = self.survey.whole();
        let drawn = self.drawn()?;
        if whole.size.width.min(whole.size.height) < Floor::LEAST_SIDE {
            return Err(too_small(whole.size, Size::new(Floor::LEAST_SIDE, Floor::LEAST_SIDE)));
        }
        let is_told_of_walls = self.options.walls.is_some() && !self.options.chambers;
        let has_outside = !is_told_of_walls && self.leave_outside(vec![drawn]);
        let void = self.survey.count(drawn, |surface| surface == Surface::Void);
        let is_rectangle = !has_outside && !self.options.chambers && void * TILES_FOR_ONE_VOID < drawn.size.area();
        let floor = self.survey.open_tiles(drawn);
        let longest = Floor::MOST_SIDE + if self.options.walls == Some(true) { 2 } else { 0 };
        let is_small = drawn.fits_in(Size::new(longest, longest));
        if is_small && (is_told_of_walls || is_rectangle && is_one_room(drawn, &floor)) {
            return self.with_walls_if_drawn(drawn.size, vec![(drawn.corner, None)]).map(Cut::Frames);
        }
        if !is_small && (is_told_of_walls || is_rectangle && is_multiple(drawn.size, USUAL_ROOM)) {
            return self.usual_grid();
        }
        let uncut = Chambers::of(self.survey, &floor, Cutting::IfTooLarge);
        let at_passages = Chambers::of(self.survey, &floor, Cutting::AtPassages);
        if is_rectangle
            && at_passages.has_wide_cut
            && whole.size.width >= USUAL_ROOM.width
            && whole.size.height >= USUAL_ROOM.height
        {
            return self.usual_grid();
        }
        Ok(Cut::Chambers(self.choose_chambers(&floor, uncut, at_passages)))
    }

    fn usual_grid(&mut self) -> Result<Cut<'map>, ImportError> {
        self.notes.add(format!("The map was cut into pieces of {USUAL_ROOM}, as no --room-size was given."));
        self.grid(USUAL_ROOM).map(Cut::Frames)
    }

    /// A floor that fits in a room stays whole, unless the user says otherwise.
    fn choose_chambers(&mut self, floor: &[Tile], uncut: Chambers, at_passages: Chambers) -> Vec<Chamber> {
        let count = at_passages.chambers.len();
        let chosen = if !uncut.was_cut && !self.options.chambers {
            if count > uncut.chambers.len() {
                self.notes.add(format!("The floor was kept whole. With --chambers it makes {count} rooms."));
            }
            uncut
        } else {
            if at_passages.was_cut {
                let place = if at_passages.has_wide_cut { "where it is narrowest" } else { "at its narrow passages" };
                self.notes.add(format!("The floor was cut {place}. With --room-size it is cut into a grid."));
            }
            at_passages
        };
        if 2 * chosen.scraps.len() > floor.len() {
            self.notes.warn(format!(
                "Left out {} of the floor, in scraps too small for a room. Say what is solid with --solid or --floor.",
                percent(chosen.scraps.len(), floor.len())
            ));
        } else if !chosen.scraps.is_empty() {
            let scraps = counted(chosen.scraps.len(), "tile");
            self.notes.add(format!("Left out {scraps} of floor, in scraps too small for a room."));
        }
        for &tile in &chosen.scraps {
            self.survey.set(tile, Surface::Outside);
        }
        chosen.chambers
    }

    /// Marks the ground that lies outside the walls of each of `areas`, and tells whether there is any.
    fn leave_outside(&mut self, areas: Vec<Area>) -> bool {
        if self.options.keep_outside {
            return false;
        }
        let objects: BTreeSet<Tile> = self.survey.objects.iter().map(|object| object.at).collect();
        let mut floor = 0;
        let mut outside = Vec::new();
        for area in areas {
            floor += self.survey.count(area, Surface::is_open);
            outside.extend(outside::find(self.survey, area, &objects));
        }
        for &tile in &outside {
            self.survey.set(tile, Surface::Outside);
        }
        let share = percent(outside.len(), floor);
        let text =
            format!("Left out {share} of the ground, as it lies outside the walls. With --keep-outside it is floor.");
        if 2 * outside.len() > floor {
            self.notes.warn(text);
        } else if !outside.is_empty() {
            self.notes.add(text);
        }
        !outside.is_empty()
    }

    /// A grid of rooms with floors of `size`, less the blank ones.
    fn grid(&mut self, size: Size) -> Result<Frames<'map>, ImportError> {
        check_size(size)?;
        let step = if self.options.walls == Some(true) { Size::new(size.width + 2, size.height + 2) } else { size };
        let whole = self.survey.whole();
        let drawn = self.drawn()?;
        // A map that was sized for the grid keeps it, even if its first rooms are not drawn to their edges.
        let is_sized_for_grid = is_multiple(whole.size, step) && !is_multiple(drawn.size, step);
        let is_too_small = |area: Area| area.size.width < step.width || area.size.height < step.height;
        let area = if is_sized_for_grid || is_too_small(drawn) { whole } else { drawn };
        if is_too_small(area) {
            let too_small = too_small(area.size, step);
            return Err(ImportError::new(format!("{too_small}: cut smaller ones, with --room-size")));
        }
        let mut rooms = Vec::new();
        for piece in Tile::all_within(Size::new(area.size.width / step.width, area.size.height / step.height)) {
            let corner = area.to_map(Tile::new(piece.x * step.width, piece.y * step.height));
            if !self.survey.is_blank(Area { corner, size: step }) {
                rooms.push((corner, None));
            }
        }
        check_count(rooms.len())?;
        let rest = [(area.size.width % step.width, "column"), (area.size.height % step.height, "row")];
        let rest: Vec<_> = rest.iter().filter(|rest| rest.0 > 0).map(|rest| counted(rest.0 as usize, rest.1)).collect();
        if !rest.is_empty() {
            self.notes.add(format!("Left out the last {}, too few for a room.", rest.join(" and ")));
        }
        self.with_walls_if_drawn(step, rooms)
    }

    /// Rooms from pieces of `size`, whose edges are their walls if the user says so, or if they are solid.
    fn with_walls_if_drawn(
        &mut self,
        size: Size,
        mut rooms: Vec<(Tile, Option<&'map Object>)>,
    ) -> Result<Frames<'map>, ImportError> {
        let inner = Size::new(size.width - 2, size.height - 2);
        let could_have_walls = self.options.room_size.is_none() && check_size(inner).is_ok();
        let are_walled = || rooms.iter().all(|&(corner, _)| self.is_walled(Area { corner, size }.grown(-1)));
        let has_walls = self.options.walls.unwrap_or_else(|| could_have_walls && are_walled());
        if has_walls {
            for (corner, _) in &mut rooms {
                *corner = corner.shifted(1, 1);
            }
            if self.options.walls.is_none() {
                self.notes.add("The solid ring round each room was taken for its wall.");
            }
        }
        let size = if has_walls { inner } else { size };
        check_size(size)?;
        Ok(Frames { size, has_walls, rooms })
    }

    /// Whether three quarters of the ring round `floor` are solid.
    fn is_walled(&self, floor: Area) -> bool {
        let ring = || wall_tiles(floor.size).map(|(tile, ..)| self.survey.surface(floor.to_map(tile)).terrain());
        4 * ring().filter(|&terrain| terrain == Terrain::Solid).count() >= 3 * ring().count()
    }
}

/// Whether `area` is large enough for a room, and two thirds of its `floor` hang together.
fn is_one_room(area: Area, floor: &[Tile]) -> bool {
    let largest = stretches(floor).iter().map(Vec::len).max().unwrap_or(0);
    area.size.width.min(area.size.height) >= Floor::LEAST_SIDE && 3 * largest >= 2 * floor.len()
}

fn is_multiple(size: Size, of: Size) -> bool {
    size.width % of.width == 0 && size.height % of.height == 0
}

fn too_small(map: Size, room: Size) -> ImportError {
    ImportError::new(format!("the map is {map} tiles, which is too small for a room of {room}"))
}

pub(super) fn check_count(rooms: usize) -> Result<(), ImportError> {
    if rooms > RoomMap::MOST_ROOMS {
        let limit = RoomMap::MOST_ROOMS;
        return Err(ImportError::new(format!(
            "there would be more rooms than the limit of {limit}: cut larger ones, with --room-size"
        )));
    }
    Ok(())
}

fn unsupported(size: Size) -> ImportError {
    let [least, most] = [Floor::LEAST_SIDE, Floor::MOST_SIDE];
    ImportError::new(format!("a room of {size} tiles is not supported: each side must be from {least} to {most}"))
}

pub(super) fn check_size(size: Size) -> Result<(), ImportError> {
    let is_supported =
        [size.width, size.height].iter().all(|side| (Floor::LEAST_SIDE..=Floor::MOST_SIDE).contains(side));
    if is_supported { Ok(()) } else { Err(unsupported(size)) }
}
