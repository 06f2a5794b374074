//! Picking a skin's tiles, and the paths by which documents name skins.

use std::fs;

use levelsmith_edit::skin::{Picked, RulePlace, fitting_grids, pick_for_mask, pick_variants, set_pattern};
use levelsmith_edit::{Opened, Recovery};
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{Layout, Pattern, SheetGrid, TileRole};

use super::*;

const WALL: RulePlace = RulePlace { section: None, role: TileRole::Wall };

fn picked(tile: u32, adds: bool) -> Picked<'static> {
    Picked { sheet: "main", tiles: vec![tile], adds }
}

#[test]
fn the_likeliest_grid_fills_the_image_exactly() {
    let likeliest =
        |size| fitting_grids(size).first().map(|grid: &SheetGrid| (grid.tile[0], grid.margin, grid.spacing));
    assert_eq!(likeliest([192, 176]), Some((16, 0, 0)));
    assert_eq!(likeliest([203, 186]), Some((16, 0, 1)));
    assert_eq!(likeliest([72, 54]), Some((16, 1, 2)));
    assert_eq!(likeliest([40, 24]), Some((8, 0, 0)));
    assert_eq!(likeliest([7, 7]), None);
}

#[test]
fn taking_away_the_last_variant_takes_away_the_rule_and_its_section() {
    let place = RulePlace { section: Some(levelsmith_base::Color::Red), ..WALL };
    let mut skin = SkinFile::default();
    for (tile, variants) in [(3, 1), (5, 2), (3, 1)] {
        pick_variants(&mut skin, place, &picked(tile, true));
        assert!(matches!(&place.rule(&skin).unwrap().pattern, Pattern::Variants(all) if all.len() == variants));
    }
    pick_variants(&mut skin, place, &picked(5, true));
    assert_eq!(skin, SkinFile::default());
}

#[test]
fn one_mask_of_a_layout_takes_another_tile_and_the_rest_keep_theirs() {
    let mut skin = SkinFile::default();
    set_pattern(&mut skin, WALL, "main", Pattern::Layout { layout: Layout::NinePlusFour, at: [1, 1], invert: false });
    pick_for_mask(&mut skin, WALL, 10, 255, &picked(99, false));
    let tiles = vec![11, 12, 13, 21, 99, 23, 31, 32, 33, 14, 15, 24, 25];
    assert_eq!(WALL.rule(&skin).unwrap().pattern, Pattern::Listed { layout: Layout::NinePlusFour, tiles });
    pick_for_mask(&mut skin, WALL, 10, 255, &picked(98, true));
    assert!(matches!(&WALL.rule(&skin).unwrap().pattern, Pattern::Masks(masks) if masks[&255] == [99, 98]));
}

fn skin_of(document: &Document) -> &str {
    document.meta().skin.as_deref().unwrap()
}

#[test]
fn a_skins_path_stays_right_through_save_as_and_every_undo() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    let mut level = generated(LevelKind::Dungeon, 1);
    level.meta_mut().skin = Some("./art/old.json".to_owned());
    let path = folder.path().join("level.json");
    fs::write(&path, Content::from(level).text()).unwrap();
    let Ok(Opened::Document(mut document)) = Document::open(&path) else { panic!("it is a level") };
    document.save_as(&folder.path().join("beside.json")).unwrap();
    assert_eq!(skin_of(&document), "./art/old.json", "in the same folder it keeps its spelling");

    for skin in ["cave", "levels/ice"] {
        document.edit("Change skin", |content| content.meta_mut().skin = Some(skin.to_owned()));
    }
    assert!(document.save_as(&folder.path().join("gone/level.json")).is_err());
    assert_eq!(skin_of(&document), "levels/ice");
    let moved = folder.path().join("levels/level.json");
    document.save_as(&moved).unwrap();
    assert_eq!(fs::read_to_string(moved).unwrap(), document.content().text());
    assert!(!document.is_dirty());
    for skin in ["./ice", "cave", "../art/old.json"] {
        assert_eq!(skin_of(&document), skin);
        document.undo();
    }
}

#[test]
fn a_recovered_level_that_has_no_file_still_finds_its_skin() {
    let folder = tempfile::tempdir().unwrap();
    let mut level = generated(LevelKind::Dungeon, 1);
    level.meta_mut().skin = Some("skin.json".to_owned());
    let document = Document::new(level).with_paths_from(Some(folder.path()));
    let backups = folder.path().join("backups");
    let crashed = Recovery::start(&backups).unwrap();
    crashed.backup(1, &document).write().unwrap();
    drop(crashed);
    let recovered = Recovery::start(&backups).unwrap().recover(|| 1);
    assert_eq!(skin_of(&recovered[0].1), folder.path().join("skin.json").to_str().unwrap());
}
