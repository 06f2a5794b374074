//! Files that are missing, damaged or too large, and packs that carry them.

use std::path::Path;

use levelsmith_art::{SkinLayer, TILE};
use levelsmith_base::Seed;
use levelsmith_level::skin::SheetGrid;
use levelsmith_level::{AnyFile, Pack, Save};

use crate::{layer, load, loader_of, messages, room, sheet, skin, skin_text, usual_sheet};

const FLOOR_OF_S: &str =
    r#""sheets": {"s": {"image": "s.png", "tile": [8, 8]}}, "tiles": {".": {"sheet": "s", "tile": 7}}"#;

#[track_caller]
fn expect_only(skin: &levelsmith_art::Skin, words: &str) {
    let messages = messages(skin);
    assert!(matches!(&messages[..], [only] if only.contains(words)), "{words}: {messages:?}");
    assert!(layer(skin, &room(&["....."; 5]), SkinLayer::Floor).is_empty());
}

/// The header of a PNG of this size, with no pixels after it.
fn bare_header(width: u32, height: u32) -> Vec<u8> {
    let mut png = usual_sheet()[..41].to_vec();
    png[16..20].copy_from_slice(&width.to_be_bytes());
    png[20..24].copy_from_slice(&height.to_be_bytes());
    let mut crc = u32::MAX;
    for &byte in &png[12..29] {
        crc = (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320));
    }
    png[29..33].copy_from_slice(&(!crc).to_be_bytes());
    png
}

#[test]
fn an_image_that_cannot_be_used_is_named_and_the_built_in_art_stands_in() {
    let whole = usual_sheet();
    for (bytes, words) in [
        (whole[..whole.len() / 2].to_vec(), "s.png is damaged"),
        (Vec::new(), "s.png is not a PNG image"),
        (b"version https://git-lfs.github.com/spec/v1".to_vec(), "s.png is a Git LFS pointer"),
        (sheet(SheetGrid::new([4, 4]), [1, 1]), "s.png is 4 x 4 pixels, too small for one tile"),
        (bare_header(4097, 4096), "s.png is 4097 x 4096 pixels, past the limit"),
        (bare_header(100_000, 8), "s.png is 100000 x 8 pixels, past the limit"),
    ] {
        expect_only(&load(FLOOR_OF_S, vec![("s.png", bytes)]), words);
    }
    let missing = load(FLOOR_OF_S, Vec::new());
    expect_only(&missing, r#"skin.sheet Sheet "s": s.png cannot be opened"#);
    assert_eq!(missing.paths(), ["skin.json", "s.png"].map(Path::new));
}

#[test]
fn a_skin_file_that_cannot_be_used_is_named() {
    let mut loader = loader_of(vec![("art/cut.json", b"{\n\"format\":".to_vec())]);
    expect_only(&loader.load("gone.json", Path::new("art")), "gone.json cannot be opened");
    expect_only(&loader.load(r"art\cut.json", Path::new("")), "cut.json:2: ");
}

#[test]
fn a_rule_that_asks_what_its_sheet_lacks_is_dropped() {
    for (rule, words) in [
        (r#""sheet": "t", "tile": 0"#, r#""t" is not a known sheet"#),
        (r#""sheet": "s", "tiles": [0, 256]"#, "has no tile 256: its tiles are 0 to 255"),
        (r#""sheet": "s", "tile": 1, "frames": [0, 4294967295]"#, "has no tile 4294967295"),
        (r#""sheet": "s", "layout": "godot-blob", "at": [5, 0]"#, "do not fit at [5, 0] in the 16 x 16"),
        (r#""sheet": "s", "terrain": "Mud""#, "only a Tiled tileset has terrains"),
        (r#""sheet": "s", "masks": {}"#, "it has no tiles"),
    ] {
        expect_only(&skin(&format!(r#""tiles": {{".": {{{rule}}}}}"#)), words);
    }
    expect_only(&skin(r#""sprites": {"boss": {"sheet": "s", "tile": 15, "size": [2, 2]}}"#), "run off sheet");
}

#[test]
fn a_tileset_that_cannot_be_used_says_why() {
    let fields = r#""sheets": {"s": {"tileset": "t.tsx"}}, "tiles": {".": {"sheet": "s", "terrain": "Mdu"}}"#;
    let set = r#"<wangsets><wangset><wangcolor name="Mud"/></wangset></wangsets>"#;
    let good = format!(r#"<tileset tilewidth="8" tileheight="8" columns="16"><image source="s.png"/>{set}</tileset>"#);
    for (text, words) in [
        (good.clone(), r#"has no terrain "Mdu"; the nearest is "Mud""#),
        (good.replace("</tileset>", ""), "t.tsx is not XML"),
        (good.replace("tileset", "map"), "t.tsx holds a <map>"),
        (good.replace("image", "tile"), "t.tsx is a collection of images"),
        (good.replace("16", "12"), "t.tsx has 12 columns, but its image has 16"),
        (good.replace(r#"width="8""#, r#"width="0""#), "each side must be from 8 to 128"),
        (good.replace(r#"width="8""#, r#"width="wide""#), r#"line 1: tilewidth cannot be "wide""#),
        (good.replace("s.png", "gone.png"), "gone.png cannot be opened"),
    ] {
        expect_only(&load(fields, vec![("t.tsx", text.into()), ("s.png", usual_sheet())]), words);
    }
}

#[test]
fn a_large_sheet_is_spread_over_textures_that_any_card_takes() {
    let fields = r#""sheets": {"s": {"image": "s.png", "tile": [128, 128]}}"#;
    let skin = load(fields, vec![("s.png", sheet(SheetGrid::new([128, 128]), [7, 7]))]);
    for tile in 0..49 {
        let sprite = skin.sheets()[0].sprite(tile).unwrap();
        let texture = skin.sheet_of(sprite).image();
        let middle = sprite.source().center();
        assert_eq!(texture.pixel(middle.x as u32, middle.y as u32), crate::color_of(tile));
        assert!(texture.height() <= 2048 && sprite.width() == TILE);
    }
}

#[test]
fn an_unchanged_image_is_not_decoded_again() {
    let mut loader = loader_of(vec![("skin.json", skin_text(FLOOR_OF_S)), ("s.png", usual_sheet())]);
    let skins = [(); 2].map(|()| loader.load("skin.json", Path::new("")));
    let [first, second] = skins.each_ref().map(|skin| skin.sheet_of(skin.sheets()[0].sprite(0).unwrap()).id());
    assert_eq!(first, second);
}

#[test]
fn a_pack_carries_its_skins_to_where_their_files_are_not() {
    let mut pack = Pack::generate(&Seed::new("1"), 2).unwrap();
    pack.meta.skin = Some("art/skin.json".to_owned());
    pack.levels[1].meta_mut().skin = Some("stone".to_owned());
    let mut elsewhere = loader_of(Vec::new());
    assert!(elsewhere.carry(&mut pack, Path::new("")).unwrap_err().message.contains("skin.json cannot be opened"));
    let mut at_home = loader_of(vec![("art/skin.json", skin_text(FLOOR_OF_S)), ("art/s.png", usual_sheet())]);
    at_home.carry(&mut pack, Path::new("")).unwrap();
    let AnyFile::Pack(mut shared) = levelsmith_level::read(pack.to_text()).unwrap().file else { panic!("a pack") };
    elsewhere.carry(&mut shared, Path::new("")).unwrap();
    assert_eq!(shared.skins, pack.skins);
    let floors = [0, 1].map(|index| {
        let skin = elsewhere.of_level(shared.levels[index].meta(), Some(&shared), Path::new(""));
        layer(&skin, &room(&["....."; 5]), SkinLayer::Floor).len()
    });
    assert_eq!(floors, [25, 0]);
}
