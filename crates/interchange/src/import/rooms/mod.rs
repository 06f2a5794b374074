//! Any orthogonal maps as a set of rooms.
//!
//! Each map is surveyed, which tells what each tile is, and cut, which tells where its rooms are. When the size of the
//! set's rooms is known from all of them, each piece is made a room.

mod area;
mod art;
mod chambers;
mod cut;
mod objects;
mod outside;
mod preview;
mod room;
mod set;
mod survey;

use levelsmith_base::rules::counted;
use levelsmith_base::{Floor, RoomSet, Size};
use levelsmith_level::SkinFile;
use serde_json::Value;

use super::notes::{Notes, percent};
use super::{ImportError, ImportOptions};
use crate::tiled::files::FlatMap;
use crate::tiled::model::Object;
use area::Area;
use art::{MapArt, SkinBuilder};
use cut::Cut;
pub use preview::MapPreview;
use room::{Changes, Objects, RoomDraft};
use set::SetBuilder;
pub use survey::Surface;
pub(crate) use survey::{FLOOR_CLASSES, SOLID_WORDS, SPIKE_WORDS, WATER_WORDS};
use survey::{Survey, commonest};

/// A Tiled map, or a level of an LDtk project in the form of one.
pub(crate) struct SourceMap {
    /// What its rooms and its notes are called after, if there are several maps.
    pub(crate) name: String,
    pub(crate) map: FlatMap,
    /// Whether its format says that a place with no tile is floor.
    pub(crate) is_empty_floor: bool,
}

pub(super) fn read(
    maps: &[SourceMap],
    options: &ImportOptions,
    notes: &mut Notes,
    previews: &mut Vec<MapPreview>,
) -> Result<(RoomSet, Option<SkinFile>), ImportError> {
    if let Some(size) = options.room_size {
        cut::check_size(size)?;
    }
    for selector in [&options.solid, &options.water, &options.floor, &options.enemies].into_iter().flatten() {
        selector.check(maps.iter().map(|source| &source.map))?;
    }
    let cuts = cut_each(maps, options, notes, previews)?;
    cut::check_count(cuts.iter().map(|(_, cut)| cut.count()).sum())?;
    let mut set = SetBuilder::new(room_size(&cuts));
    let mut skin = if options.without_art { None } else { Some(SkinBuilder::new()) };
    for (survey, cut) in &cuts {
        notes.map = Some(survey.source.name.clone());
        let mut maker = RoomMaker {
            survey,
            set: &mut set,
            skin: skin.as_mut(),
            is_one_of_several: maps.len() > 1,
            changes: Changes::default(),
        };
        previews.extend(maker.add_rooms(cut, notes)?);
    }
    notes.map = None;
    if set.set.rooms.is_empty() {
        return Err(ImportError::new(
            "no part of the map has floor enough for a room: say what is solid with --solid, or what is floor with --floor",
        ));
    }
    if let [only] = maps {
        set.set.meta.name = only.map.properties.get("name").and_then(Value::as_str).map(Into::into);
    }
    let skin = skin.and_then(|skin| skin.finish(&mut set.set));
    Ok((set.finish(notes), skin))
}

/// One map of several that has no rooms is left out, with a warning.
fn cut_each<'a>(
    maps: &'a [SourceMap],
    options: &ImportOptions,
    notes: &mut Notes,
    previews: &mut Vec<MapPreview>,
) -> Result<Vec<(Survey<'a>, Cut<'a>)>, ImportError> {
    let mut cuts = Vec::new();
    let mut first_failure = None;
    for source in maps {
        notes.map = Some(source.name.clone());
        let with_name = |error: ImportError| if maps.len() > 1 { error.within(&source.name) } else { error };
        let mut survey = Survey::of(source, options, notes).map_err(with_name)?;
        match Cut::of(&mut survey, options, notes) {
            Ok(cut) => cuts.push((survey, cut)),
            Err(error) => {
                previews.extend(MapPreview::of(&survey, &[], &MapArt::default()));
                notes.warn(format!("Left out, as {error}."));
                first_failure.get_or_insert(with_name(error));
            }
        }
    }
    if cuts.is_empty() {
        return Err(first_failure.unwrap_or_else(|| ImportError::new("there is no map to make rooms of")));
    }
    Ok(cuts)
}

/// The size that most of the rectangles have, or the least that holds every chamber if those are more.
fn room_size(cuts: &[(Survey, Cut)]) -> Size {
    let mut frame_sizes = Vec::new();
    let mut chamber_count = 0;
    let mut for_chambers = Size::new(Floor::LEAST_SIDE, Floor::LEAST_SIDE);
    for (_, cut) in cuts {
        match cut {
            Cut::Frames(frames) => frame_sizes.extend(frames.rooms.iter().map(|_| <[i32; 2]>::from(frames.size))),
            Cut::Chambers(chambers) => {
                chamber_count += chambers.len();
                for size in chambers.iter().map(|chamber| chamber.body.size) {
                    for_chambers = Size::new(for_chambers.width.max(size.width), for_chambers.height.max(size.height));
                }
            }
        }
    }
    match commonest(frame_sizes.iter()) {
        Some(&size) if frame_sizes.iter().filter(|&&own| own == size).count() >= chamber_count => size.into(),
        Some(_) | None => for_chambers,
    }
}

/// Makes the rooms of one map.
struct RoomMaker<'a, 'map> {
    survey: &'a Survey<'map>,
    set: &'a mut SetBuilder,
    /// None if the art is not wanted.
    skin: Option<&'a mut SkinBuilder>,
    is_one_of_several: bool,
    changes: Changes,
}

/// A room in the making, the part of the map that it shows, and the rectangle that marks it.
struct Piece<'map> {
    draft: RoomDraft,
    shown: Area,
    marker: Option<&'map Object>,
}

impl<'map> RoomMaker<'_, 'map> {
    fn add_rooms(&mut self, cut: &Cut<'map>, notes: &mut Notes) -> Result<Option<MapPreview>, ImportError> {
        let pieces = self.pieces(cut, notes);
        let with_walls = pieces.iter().map(|piece| piece.draft.frame.grown(1));
        let areas: Vec<Area> = with_walls.chain(preview::shown_area(self.survey)).collect();
        let art = match &mut self.skin {
            Some(skin) => skin.art_of(self.survey, &areas, notes)?,
            None => MapArt::default(),
        };
        let mut objects = Objects::new();
        for object in &self.survey.objects {
            objects.entry(object.at).or_default().push(object);
        }
        for piece in &pieces {
            let mut room = piece.draft.template(&self.name_of(piece, pieces.len()), piece.marker);
            piece.draft.furnish(&mut room, &mut objects, &mut self.set.set.meta.defs, &mut self.changes);
            if let Some(skin) = &mut self.skin {
                room.decoration = skin.decoration(self.survey, &art, &piece.draft);
            }
            self.set.add(room, piece.marker.is_some());
        }
        self.note_changes(notes);
        let left_out = objects.values().map(Vec::len).sum::<usize>() + self.changes.lost_spots;
        if left_out > 0 {
            notes.add(format!("Left out {} in no room.", counted(left_out, "object")));
        }
        let shown: Vec<Area> = pieces.iter().map(|piece| piece.shown).collect();
        Ok(MapPreview::of(self.survey, &shown, &art))
    }

    fn pieces(&mut self, cut: &Cut<'map>, notes: &mut Notes) -> Vec<Piece<'map>> {
        let size = self.set.set.room_size;
        let mut pieces = Vec::new();
        let mut leave_out =
            |own: Size| notes.add(format!("Left out, as its floor is {own}, and the set's are {size}."));
        match cut {
            Cut::Frames(frames) if frames.size != size => leave_out(frames.size),
            Cut::Frames(frames) => {
                for &(corner, marker) in &frames.rooms {
                    let shown = Area { corner, size };
                    if let Some(draft) = RoomDraft::of_frame(self.survey, shown, frames.has_walls, &mut self.changes) {
                        pieces.push(Piece { draft, shown, marker });
                    }
                }
            }
            Cut::Chambers(chambers) => {
                for chamber in chambers {
                    if !chamber.body.fits_in(size) {
                        leave_out(chamber.body.size);
                    } else if let Some(draft) =
                        RoomDraft::of_chamber(self.survey, chamber, chamber.frame(size), &mut self.changes)
                    {
                        pieces.push(Piece { draft, shown: chamber.body, marker: None });
                    }
                }
            }
        }
        pieces
    }

    /// Its rectangle's name, or else its map's and its place in that, as far as those tell it from the others.
    fn name_of(&self, piece: &Piece, rooms_in_map: usize) -> String {
        let [x, y] = self.survey.position_of(piece.shown.corner);
        let map = &self.survey.source.name;
        match piece.marker {
            Some(marker) if !marker.name.is_empty() => marker.name.clone(),
            Some(_) | None if !self.is_one_of_several => format!("room-{x}-{y}"),
            Some(_) | None if rooms_in_map == 1 => map.clone(),
            Some(_) | None => format!("{map}-{x}-{y}"),
        }
    }

    fn note_changes(&self, notes: &mut Notes) {
        let Changes { floor, filled, shut_rooms, rooms_dug_into, .. } = self.changes;
        if shut_rooms > 0 {
            notes.add(format!("Left out {} with no free place for a door.", counted(shut_rooms, "room")));
        }
        if 2 * filled > floor {
            notes.warn(format!(
                "Made {} of the floor solid, as no door leads to it. Say what is solid with --solid, or cut the map \
                 with --chambers.",
                percent(filled, floor)
            ));
        } else if filled > 0 {
            notes.add(format!("Made {} solid that no door leads to.", counted(filled, "tile")));
        }
        if rooms_dug_into > 0 {
            notes.add("Dug passages to the doors, which are in the middle of each side.");
        }
    }
}
