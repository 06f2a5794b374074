//! The four skins that come with Levelsmith.

use std::path::Path;

use levelsmith_art::{
    BuiltInSkin, Doorway, Image, MapView, Mapped, Overlays, Rect, Rgba, RoomArt, Scene, Skin, SkinLayer, SkinLoader,
    Survey, palette,
};
use levelsmith_base::{Cell, Color, Defs, Floor, Room, RoomMap, Size, Terrain, Theme, Tile};
use levelsmith_level::skin::{BUILT_IN_SKINS, TileRole};
use levelsmith_level::{LevelKind, Save};

use crate::generated;

const SOLID: Tile = Tile::new(1, 1);
const BLOCK: Tile = Tile::new(3, 1);
const SPIKES: Tile = Tile::new(1, 3);
/// A pool with ends, outer and inner corners, and open water.
const WATER: [[i32; 2]; 11] = [[4, 2], [5, 2], [6, 2], [3, 3], [4, 3], [5, 3], [6, 3], [4, 4], [5, 4], [6, 4], [5, 1]];

fn image_of(subject: Mapped, skin: &Skin, overlays: Overlays) -> Image {
    let survey = Survey::new(subject.map());
    let mut view = MapView::new(subject, &survey);
    view.skin = skin;
    view.overlays = overlays;
    view.scene(view.bounds(), 1.0).to_image(1.0).expect("a small image")
}

fn one_room(skin: &Skin, section: Option<Color>) -> Image {
    let mut map = RoomMap::new(Size::new(1, 1), Size::new(7, 5));
    let mut room = Room::new(Cell::new(0, 0), Floor::new(map.room_size));
    room.section = section;
    for (tile, terrain) in [(SOLID, Terrain::Solid), (BLOCK, Terrain::Block), (SPIKES, Terrain::Spikes)] {
        room.floor.set(tile, terrain);
    }
    for [x, y] in WATER {
        room.floor.set(Tile::new(x, y), Terrain::Water);
    }
    map.rooms.push(room);
    image_of(Mapped::Rooms(&map, &Defs::default()), skin, Overlays::default())
}

fn pixels_of(room: &Image, tile: Tile) -> Vec<Rgba> {
    let left = 16 * (tile.x + 1);
    let top = 16 * (tile.y + 1);
    Tile::all_within(Size::new(16, 16)).map(|at| room.pixel((left + at.x) as u32, (top + at.y) as u32)).collect()
}

/// Through the bytes of its two files.
fn written_out(skin: BuiltInSkin) -> Skin {
    let (file, png) = skin.written_out("sheet.png");
    let text = file.to_text().into_bytes();
    let read = move |path: &Path| Ok(if path.ends_with("sheet.png") { png.clone() } else { text.clone() });
    SkinLoader::new(read).load_path(Path::new("mine.json"))
}

#[test]
fn each_name_loads_a_skin_with_no_problems_and_a_dozen_tiles_of_decoration() {
    assert_eq!(BuiltInSkin::ALL.iter().map(|skin| skin.name()).collect::<Vec<_>>(), BUILT_IN_SKINS);
    for &built_in in BuiltInSkin::ALL {
        let skin = SkinLoader::new(|path| panic!("{path:?} is read")).load(built_in.name(), Path::new(""));
        assert_eq!(skin, *built_in.skin());
        assert_eq!(skin.problems(), []);
        assert_eq!(written_out(built_in).problems(), []);
        assert!(skin.sheet_named("main").unwrap().tile_count() >= 12);
    }
}

#[test]
fn each_themes_ornaments_are_drawn_and_are_no_part_of_its_rooms() {
    for &theme in Theme::ALL {
        let built_in: BuiltInSkin = theme.name().parse().unwrap();
        let ornaments = theme.ornaments();
        let inlays = [ornaments.carpet(Tile::new(0, 0), Size::new(3, 3)), ornaments.emblem(Tile::new(1, 1))].concat();
        let loose = ornaments.litter.iter().chain(ornaments.hangings).chain([&ornaments.corner]).copied();
        let tiles: std::collections::BTreeSet<u32> = loose.chain(inlays.iter().map(|decor| decor.tile)).collect();
        assert!(tiles.len() >= 16, "{theme}");
        let picture = |skin: &Skin, tile| {
            let mut scene = Scene::with_skin(Rect::new(0.0, 0.0, 16.0, 16.0), Rgba::CLEAR, skin);
            scene.decor(&ornaments.on_floor(tile, Tile::new(0, 0)), scene.bounds);
            scene.to_image(1.0).unwrap()
        };
        let copy = written_out(built_in);
        let of_rooms: Vec<_> = TileRole::built_in().iter().flat_map(|role| copy.tiles_of(role)).collect();
        for tile in tiles {
            assert!(picture(built_in.skin(), tile) != picture(built_in.skin(), u32::MAX), "{theme} {tile} is blank");
            assert!(picture(built_in.skin(), tile) == picture(&copy, tile), "{theme} {tile}");
            assert!(of_rooms.iter().all(|(other, _)| other.tile != tile), "{theme} {tile}");
        }
    }
}

#[test]
fn stone_is_the_art_of_a_level_with_no_skin_and_the_others_look_the_same_written_out() {
    let pairs = BuiltInSkin::ALL.iter().map(|&skin| match skin {
        BuiltInSkin::Stone => (skin, Skin::default()),
        _ => (skin, written_out(skin)),
    });
    let dungeon = generated(LevelKind::Dungeon);
    let stage = generated(LevelKind::Stage);
    for (built_in, other) in pairs {
        for level in [&dungeon, &stage] {
            let image = |skin| image_of(Mapped::of(level).unwrap(), skin, Overlays::default());
            assert!(image(built_in.skin()) == image(&other), "{built_in}, {}", level.kind());
        }
    }
}

#[test]
fn stone_written_out_has_the_same_walls_in_every_section_and_the_same_shores() {
    let copy = written_out(BuiltInSkin::Stone);
    for section in Color::ALL.iter().copied().map(Some).chain([None]) {
        let ours = one_room(Skin::built_in(), section);
        let theirs = one_room(&copy, section);
        let mut tiles: Vec<Tile> = levelsmith_art::wall_tiles(Size::new(7, 5)).map(|(tile, ..)| tile).collect();
        // Written out, a section's colour lies on the terrain as well as on the floor.
        if section.is_none() {
            tiles.extend(WATER.map(|[x, y]| Tile::new(x, y)));
            tiles.push(SOLID);
        }
        for tile in tiles {
            assert!(pixels_of(&ours, tile) == pixels_of(&theirs, tile), "{section:?}, {tile:?}");
        }
    }
}

#[test]
fn no_skin_is_another_in_a_new_tint() {
    let rooms: Vec<Image> = BuiltInSkin::ALL.iter().map(|skin| one_room(skin.skin(), None)).collect();
    let floor = Tile::new(2, 2);
    let shore = Tile::new(3, 3);
    for tile in [floor, shore, SOLID, BLOCK, SPIKES, Tile::new(2, -1), Tile::new(-1, 2), Tile::new(-1, -1)] {
        // A tint keeps the places at which one colour meets another.
        let edges = |room| pixels_of(room, tile).windows(2).map(|pair| pair[0] != pair[1]).collect::<Vec<_>>();
        let shapes: std::collections::HashSet<_> = rooms.iter().map(edges).collect();
        assert_eq!(shapes.len(), rooms.len(), "{tile:?}");
    }
}

#[test]
fn every_side_of_a_room_shows_its_sections_colour() {
    for &skin in BuiltInSkin::ALL {
        for &color in Color::ALL {
            let room = one_room(skin.skin(), Some(color));
            for tile in [Tile::new(2, -1), Tile::new(7, 2), Tile::new(2, 5), Tile::new(-1, 2)] {
                let pixels = pixels_of(&room, tile);
                let colored = pixels.iter().filter(|pixel| palette::shades(color).contains(pixel)).count();
                assert!(colored >= 24, "{skin}, {color}, {tile:?}: {colored}");
            }
        }
    }
}

#[test]
fn a_walls_variants_do_not_come_in_runs() {
    let mut pairs = 0;
    let mut alike = 0;
    let floor = Floor::new(Size::new(13, 7));
    for cell in Cell::all_within(Size::new(10, 10)) {
        let room = Room::new(cell, floor.clone());
        let tiles = BuiltInSkin::Temple.skin().finished_tiles(&RoomArt::of(&room, [Doorway::Wall; 4]));
        let walls: Vec<_> = tiles.iter().filter(|tile| tile.layer == SkinLayer::Walls && tile.at.y == -1).collect();
        pairs += walls.len() - 1;
        alike += walls.windows(2).filter(|pair| pair[0].picture == pair[1].picture).count();
    }
    // Of four variants, a quarter of the neighbours are alike by chance.
    assert!(alike * 3 < pairs, "{alike} of {pairs}");
}
