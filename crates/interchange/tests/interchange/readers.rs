//! Other projects' readers make of the exports what we meant.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use levelsmith_art::{
    Doorway, GateArt, MapGeometry, Mapped, Rect, Rgba, Scene, Skin, icons, pill, sprites, wall_tiles,
};
use levelsmith_base::{Cell, Floor, Room, RoomMap, Size, ThingKind, Tile};
use levelsmith_interchange::{Format, export};
use levelsmith_level::Level;
use serde_json::json;

use crate::{exported, levels, run_if_installed, write_export};

#[test]
fn the_tiled_crate_reads_every_kind_and_finds_the_tileset_beside_the_map() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("café: 1.tmx");
    for level in levels::one_of_each() {
        write_export(&level, &path);
        let map = tiled::Loader::new().load_tmx_map(&path).unwrap();
        assert!(map.tilesets()[0].image.as_ref().unwrap().source.is_file());
        assert_eq!(map.properties["kind"], tiled::PropertyValue::StringValue(level.kind().to_string()));
        let rooms = map.layers().find(|layer| layer.name == "rooms").and_then(|layer| layer.as_object_layer());
        assert_eq!(rooms.map(|layer| layer.objects().count()), level.map().map(|map| map.rooms.len()));
    }
    let map = tiled::Loader::new().load_tmx_map(&path).unwrap();
    assert_eq!(map.properties["name"], tiled::PropertyValue::StringValue(levels::AWKWARD_NAME.into()));
    assert_eq!(map.properties["tempo"], tiled::PropertyValue::FloatValue(1.0));
    let stairs = map.layers().find(|layer| layer.name == "stairs").unwrap().as_object_layer().unwrap();
    let ends: Vec<_> = stairs.objects().collect();
    assert_eq!(ends[0].properties["to"], tiled::PropertyValue::ObjectValue(ends[1].id()));
}

/// The level's tiles and things, drawn from its model with no help from the export.
fn own_drawing(level: &Level) -> Scene {
    let Some(subject) = Mapped::of(level) else { return own_drawing_of_bottle(level.as_pill().expect("a bottle")) };
    let map = subject.map();
    let defs = subject.defs();
    let scenery = subject.scenery();
    let gate_art = GateArt::new(map, defs, Skin::built_in());
    let geometry = MapGeometry::new(map.room_size);
    let mut scene = Scene::new(geometry.grid_rect(map.grid), Rgba::CLEAR);
    for room in &map.rooms {
        let corner = |tile| geometry.tile_rect(room.at, tile).min;
        for tile in Tile::all_within(map.room_size) {
            scene.place(icons::tile(room.floor.mark(tile), defs, scenery), corner(tile), 1.0);
        }
        for (tile, side, is_corner) in wall_tiles(map.room_size) {
            let is_middle = tile == map.room_size.doorstep(side).step(side);
            let door = if is_middle { map.door(room.at, room.at.step(side)) } else { None };
            let doorway = door.map_or(Doorway::Wall, |door| door.kind.into());
            if matches!(doorway, Doorway::Wall | Doorway::Cracked) {
                scene
                    .sprite(scenery.wall_and_corner(room.section)[usize::from(is_corner)], corner(tile))
                    .turn(side as u8);
            } else {
                scene.place(icons::tile('.', defs, scenery), corner(tile), 1.0);
            }
            let gate = door.and_then(|door| gate_art.look_at_first(&door.gate, room.at));
            if let (Doorway::Open, Some(gate)) = (doorway, gate) {
                scene.place(gate.icon(Skin::built_in(), side), corner(tile), 1.0);
            } else if let Some(sprite) = doorway.sprite() {
                scene.sprite(sprite, corner(tile)).turn(side as u8);
            }
        }
        for thing in &room.things {
            // All switches of one name share a tile, whatever they set.
            let mut kind = thing.kind.clone();
            if let ThingKind::Switch { sets, .. } = &mut kind {
                *sets = None;
            }
            scene.place(gate_art.thing_icon(&kind), corner(thing.at), 1.0);
        }
        if let Some(role) = room.role
            && let Some(spot) = room.role_spot()
        {
            scene.place(icons::sprite(sprites::role(role)), corner(spot), 1.0);
        }
    }
    for end in map.stairs.iter().flat_map(|stairs| stairs.ends()) {
        scene.sprite_in(sprites::stairs(), geometry.tile_rect(end.room, end.at));
    }
    scene
}

fn own_drawing_of_bottle(bottle: &levelsmith_pill::Bottle) -> Scene {
    let mut scene = Scene::new(Rect::new(0.0, 0.0, 128.0, 256.0), Rgba::CLEAR);
    for (tile, piece) in bottle.rows.pieces() {
        let link = bottle
            .links
            .iter()
            .filter(|link| link.contains(&tile))
            .flatten()
            .find_map(|&other| tile.side_towards(other));
        scene.sprite_in(
            pill::piece_sprite(piece, link),
            Rect::new(tile.x as f32 * 16.0, tile.y as f32 * 16.0, 16.0, 16.0),
        );
    }
    scene
}

#[test]
fn tmxrasterizer_draws_the_pixels_that_we_do() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("drawn.png");
    // Maps in a skin have a test of their own.
    let unskinned: Vec<Level> = levels::one_of_each().into_iter().filter(|level| level.meta().skin.is_none()).collect();
    for (level, name) in unskinned.iter().zip(["a.tmx", "a.tmj"].into_iter().cycle()) {
        let path = folder.path().join(name);
        write_export(level, &path);
        // These two hold bare rectangles, which Tiled outlines.
        let options = ["--no-smoothing", "--hide-layer", "rooms", "--hide-layer", "doors"];
        let Some(_) = run_if_installed(Command::new("tmxrasterizer").args(options).args([&path, &picture])) else {
            return;
        };
        let theirs = image::open(&picture).unwrap().into_rgba8().into_raw();
        let ours = own_drawing(level).to_image(1.0).unwrap();
        assert_eq!(theirs.len(), ours.rgba().len());
        // Where a pixel is translucent, the two may round differently.
        let worst = theirs.iter().zip(ours.rgba()).map(|(theirs, ours)| theirs.abs_diff(*ours)).max();
        assert!(worst <= Some(2), "{} differs by {worst:?}", level.title());
    }
}

#[test]
fn the_ldtk2_crate_reads_every_kind_and_each_iid_is_unique() {
    for level in levels::one_of_each() {
        let project: ldtk2::Ldtk = serde_json::from_str(&exported(&level, "a.ldtk")).unwrap();
        assert_eq!(project.levels.len(), level.map().map_or(1, |map| map.rooms.len()));
        let layers = || project.levels.iter().flat_map(|room| room.layer_instances.iter().flatten());
        let entities = layers().flat_map(|layer| &layer.entity_instances).map(|entity| &entity.iid);
        let iids: Vec<_> =
            entities.chain(layers().map(|it| &it.iid)).chain(project.levels.iter().map(|it| &it.iid)).collect();
        assert_eq!(iids.len(), BTreeSet::from_iter(&iids).len());
    }
}

#[test]
fn an_ldtk_room_has_its_place_grid_fields_neighbours_and_links() {
    let project: ldtk2::Ldtk = serde_json::from_str(&exported(&levels::small_dungeon(), "a.ldtk")).unwrap();
    let room = &project.levels[1];
    let field = |fields: &[ldtk2::FieldInstance], name: &str| {
        fields.iter().find(|field| field.identifier == name).unwrap().value.clone().unwrap()
    };
    assert_eq!((room.world_x, room.world_y, field(&room.field_instances, "strength")), (112, 0, json!(4)));
    let neighbours: Vec<_> = room.neighbours.iter().map(|it| (&*it.dir, &it.level_iid)).collect();
    assert_eq!(neighbours, [("s", &project.levels[2].iid), ("w", &project.levels[0].iid)]);
    let layers = |room: usize| project.levels[room].layer_instances.as_ref().unwrap();
    assert_eq!(layers(1)[2].int_grid_csv[14..28], [1, 0, 5, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1]);
    let door = |room| layers(room)[0].entity_instances.iter().find(|entity| entity.identifier == "Door").unwrap();
    assert_eq!(field(&door(0).field_instances, "keys"), json!(["red", "blue"]));
    assert_eq!(field(&door(0).field_instances, "to")["entityIid"], json!(door(1).iid));
}

#[test]
fn graphviz_reads_the_graph_and_shows_a_name_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.dot");
    for level in levels::one_of_each().iter().filter(|level| level.map().is_some()) {
        write_export(level, &path);
        let Some(output) = run_if_installed(Command::new("dot").arg("-Tsvg").arg(&path)) else { return };
        let svg = String::from_utf8(output.stdout).unwrap();
        let map = level.map().unwrap();
        assert_eq!(svg.matches(r#"class="node""#).count(), map.rooms.len());
        assert_eq!(svg.matches(r#"class="edge""#).count(), map.doors.len() + map.stairs.len());
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&svg, options).unwrap();
        let shows = |words: &str| document.descendants().any(|node| node.text() == Some(words));
        assert!(shows("Cluster 1") && level.meta().name.iter().all(|name| shows(name)));
        let has_red_section = map.rooms.iter().any(|room| room.section == Some(levelsmith_base::Color::Red));
        assert_eq!(shows("red section"), has_red_section);
    }
}

#[test]
fn what_cannot_be_exported_is_refused_with_the_cause() {
    let refusal = |level: &Level, format| export(level, format, Path::new("a")).unwrap_err().to_string();
    assert!(refusal(&levelsmith_pill::Bottle::default().into(), Format::Dot).contains("no rooms"));
    let mut level = levels::generated(levelsmith_level::LevelKind::Stage, 1);
    level.map_mut().unwrap().grid = Size::new(256, 256);
    assert!(refusal(&level, Format::Tiled).contains("6912x4352"));
}

#[test]
fn a_level_whose_ldtk_project_would_be_over_the_limit_is_refused() {
    let mut level = levels::generated(levelsmith_level::LevelKind::Dungeon, 1);
    let mut map = RoomMap::new(Size::new(100, 100), Size::new(32, 32));
    map.rooms.extend(Cell::all_within(map.grid).map(|cell| Room::new(cell, Floor::new(Size::new(32, 32)))));
    *level.map_mut().unwrap() = map;
    let refusal = export(&level, Format::Ldtk, Path::new("a")).unwrap_err();
    assert!(refusal.to_string().contains("over the limit of 256 MiB"), "{refusal}");
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 8, failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_level_that_breaks_the_rules_still_makes_an_ldtk_project(level in levels::edited()) {
        let project: ldtk2::Ldtk = serde_json::from_str(&exported(&level, "a.ldtk"))?;
        let names: BTreeSet<_> = project.levels.iter().map(|room| &room.identifier).collect();
        proptest::prop_assert_eq!(names.len(), level.map().map_or(1, |map| map.rooms.len()));
    }
}
