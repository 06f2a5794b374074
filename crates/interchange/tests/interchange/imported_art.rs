//! With its tileset at hand, a map's rooms keep their art.

use std::path::Path;

use levelsmith_art::SkinLoader;
use levelsmith_base::{Decor, Tile};
use levelsmith_interchange::{ImportOptions, Imported, MapFile, import_maps};
use levelsmith_level::skin::{Pattern, TileRole};

use crate::room_sets::{TILESET, layer, map, room_set};

const ROWS: [&str; 7] = ["#######", "#,....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######"];

/// Imports a map whose second tile of floor is flipped, with a hidden layer over it.
fn import_from(folder: &Path, without_art: bool) -> Imported {
    let tileset = TILESET.replace("</tileset>", r#"<image source="art/tiles.png"/></tileset>"#);
    let ground = layer("ground", &ROWS).replace(",4,", &format!(",{},", 4_u32 | 0xa000_0000));
    let hidden = layer("notes", &[",,,,,,,"; 7]).replace("<layer ", r#"<layer visible="0" "#);
    let file = MapFile::new(folder.join("cell.tmx"), map(&format!("{tileset}{ground}{hidden}")).into_bytes());
    let mut options = ImportOptions::default();
    options.without_art = without_art;
    import_maps(&[file], &options).unwrap()
}

#[test]
fn the_usual_tiles_become_a_skin_and_the_others_decoration() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("art")).unwrap();
    image::RgbaImage::from_pixel(32, 8, [9, 9, 9, 255].into()).save(folder.path().join("art/tiles.png")).unwrap();
    let mut imported = import_from(folder.path(), false);
    let skin_file = imported.skin_beside(&folder.path().join("rooms.json")).unwrap().unwrap();
    assert!(String::from_utf8_lossy(&skin_file.bytes).contains(r#""art/tiles.png""#));
    std::fs::write(&skin_file.path, &skin_file.bytes).unwrap();

    let set = room_set(imported);
    let mut flipped = Decor::new(Tile::new(0, 0), "t", 3);
    flipped.flip_x = true;
    flipped.flip_diagonal = true;
    assert_eq!(*set.rooms[0].decoration, [flipped]);
    let skin = SkinLoader::on_disk().of_level(&set.meta, None, folder.path());
    assert_eq!(skin.problems(), []);
    let pattern = |role| &skin.file().tiles[&role].pattern;
    assert_eq!([pattern(TileRole::FLOOR), pattern(TileRole::Wall)], [&Pattern::tile(0), &Pattern::tile(1)]);

    let bare = import_from(folder.path(), true);
    assert!(bare.skin.is_none() && room_set(bare).rooms[0].decoration.is_empty());
}

#[test]
fn an_image_that_is_missing_or_damaged_is_named_and_the_rooms_come_without_art() {
    let folder = tempfile::tempdir().unwrap();
    for _ in ["missing", "damaged"] {
        let imported = import_from(folder.path(), false);
        assert!(imported.notes.iter().any(|note| note.contains("Left out the art") && note.contains("tiles.png")));
        assert!(imported.skin.is_none() && room_set(imported).rooms[0].decoration.is_empty());
        std::fs::create_dir_all(folder.path().join("art")).unwrap();
        std::fs::write(folder.path().join("art/tiles.png"), "no image").unwrap();
    }
}

#[test]
fn top_walls_get_their_front_and_a_hidden_tile_is_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    image::RgbaImage::from_pixel(32, 8, [9, 9, 9, 255].into()).save(folder.path().join("tiles.png")).unwrap();
    let tileset = TILESET.replace("</tileset>", r#"<tile id="3" class="wall"/><image source="tiles.png"/></tileset>"#);
    let ground = layer("ground", &["......."; 7]);
    let ring = layer("ring", &["#,,,,,#", "#     #", "#     #", "#     #", "#     #", "#     #", "#######"]);
    let file = MapFile::new(folder.path().join("cell.tmx"), map(&format!("{tileset}{ground}{ring}")).into_bytes());
    let imported = import_maps(&[file], &ImportOptions::default()).unwrap();
    let tiles = imported.skin.clone().unwrap().tiles;
    assert_eq!(tiles[&TileRole::Wall].pattern, Pattern::tile(1));
    assert_eq!(tiles[&TileRole::WallFront].pattern, Pattern::tile(3));
    // Over a side door the skin would draw a front, where the map has none.
    let over_side_doors = [-1, 5].map(|x| Decor::new(Tile::new(x, 1), "t", 1));
    assert_eq!(*room_set(imported).rooms[0].decoration, over_side_doors);
}
