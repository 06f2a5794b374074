//! A damaged or outsized map gets a message, and never a panic or a hang.

use std::sync::LazyLock;

use levelsmith_interchange::{ImportOptions, import};
use levelsmith_level::Save;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::ldtk_import::foreign_project;
use crate::room_sets::{encodings, map, packings};
use crate::{exported, imported, levels};

fn layer(size: &str, attributes: &str, data: &str) -> String {
    format!(r#"<layer name="L" width="{size}" height="{size}"><data {attributes}>{data}</data></layer>"#)
}

#[test]
fn each_fault_is_named() {
    let csv = r#"encoding="csv""#;
    let zlib = r#"encoding="base64" compression="zlib""#;
    let inflating = &packings(&vec![0; 50_000])[1].1;
    let far_wall = r#"<objectgroup name="walls"><object id="3" width="1e9" height="1e9"/></objectgroup>"#;
    let cases = [
        (String::new(), "it is empty"),
        ("PK\u{3}".into(), "neither XML nor JSON"),
        ("<map".into(), "XML is damaged"),
        ("<tileset/>".into(), "its root element is \"tileset\""),
        (r#"{"format": "levelsmith"}"#.into(), "not a Tiled map"),
        (map("").replace("orthogonal", "isometric"), "\"isometric\", and only orthogonal"),
        (map("").replace(r#"tilewidth="8""#, r#"tilewidth="wide""#), "line 1: tilewidth is \"wide\""),
        (map(""), "no tile layer"),
        (map(&layer("2", csv, "1,1,1,1")), "2x2 tiles, which is too small"),
        (map(&layer("5", csv, "1,2")), "the layer \"L\": it has 2 tiles, but its size needs 25"),
        (map(&layer("5", csv, "1,x")), "\"x\" is not a tile's number"),
        (map(&layer("5", csv, &"0,".repeat(25))), "layers are empty"),
        (map(&layer("5", zlib, "AAAA")), "zlib data is damaged"),
        (map(&layer("5", zlib, inflating)), "more than the 25 tiles"),
        (map(&layer("5", &zlib.replace("zlib", "lzma"), "")), "\"lzma\" is not supported"),
        (map(&layer("4000000000", zlib, inflating)), "4000000000x4000000000 tiles, and the limit"),
        (map(&layer("4096", zlib, inflating).repeat(9)), "layers have 150994944 tiles"),
        (map(&"<group><!-- </group> -->".repeat(50_000)), "nested more than 64"),
        (r#"{"layers": ["#.repeat(50_000), "recursion limit"),
        (format!(r#"<!DOCTYPE map [<!ENTITY a "b">]>{}"#, map("")), "entities"),
        (map(r#"<tileset firstgid="1" source="/"/>"#), "it is not a file"),
        (map(&format!("{}{far_wall}", layer("5", csv, &"1,".repeat(25)))), "object 3: with it, the map's shapes cover"),
        (map(r#"<objectgroup><object><polygon points="0,0 1"/></object></objectgroup>"#), "\"1\" is not a point"),
        (r#"{"jsonVersion": "1.5.3", "levels": ["#.into(), "not an LDtk project"),
        (r#"{"jsonVersion": "1.5.3"}"#.into(), "has no level"),
        (foreign_project().to_string().replace(r#""__cWid":7"#, r#""__cWid":4000000000"#), "has 49 values"),
        (" ".repeat((64 << 20) + 1), "64 MiB"),
    ];
    for (text, cause) in cases {
        let message = imported(&text).unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains('\n'), "{cause:?} is not in {message:?}");
    }
}

static SOUND_MAPS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let levels = [levels::small_dungeon(), levelsmith_pill::Bottle::default().into()];
    let ours = levels.iter().flat_map(|level| ["a.tmx", "a.tmj", "a.ldtk"].map(|name| exported(level, name)));
    let objects = r#"<objectgroup offsetx="0"><object id="1" type="room" x="0" y="0" width="48" height="40"/>
        <object id="2" gid="2" name="enemy" x="8" y="8" rotation="90"/></objectgroup></map>"#;
    let shapes = r#"<objectgroup name="walls"><object x="8" y="24" width="16" height="9"><ellipse/></object>
        <object x="30" y="2"><polygon points="0,0 9,0 9,9"/></object><object x="2" y="2" rotation="5">
        <polyline points="0,0 9,0"/></object></objectgroup></map>"#;
    let mut all: Vec<String> = ours.collect();
    all.push(foreign_project().to_string());
    all.push(encodings()[0].replace("</map>", shapes));
    all.extend(encodings().into_iter().map(|text| text.replace("</map>", objects)));
    all
});

const WORDS: &[&str] = &[
    "",
    "0",
    "1",
    "-1",
    "5",
    "33",
    "300",
    "2147483647",
    "-2147483648",
    "4294967295",
    "1e308",
    "-1e308",
    "NaN",
    "inf",
    "0.5",
    "null",
    "true",
    "[]",
    "{}",
    "room",
    "door",
    "stairs",
    "start",
    "key",
    "to",
    "cell",
    "tiles",
    "spot",
    "between",
    "links",
    "levelsmith",
    "stage",
    "pill",
    "replay",
    "object",
    "class",
    "list",
    "float",
    "group",
    "csv",
    "zstd",
    "template",
    "offsety",
    "wall",
    "polygon",
    "IntGrid",
    "Door",
    "Stairs",
    "Info",
    "<",
    "\"",
    "é",
    "\u{0}",
];

/// Replaces the word or number at `place`, counted from the end, where the layers are, more often than not.
fn damage(text: &mut String, place: Index, is_late: bool, word: &str) {
    let skipped = if is_late { text.len().saturating_sub(3500) } else { 0 };
    let at = text.floor_char_boundary(skipped + place.index(text.len() - skipped + 1));
    let is_edge = |letter: char| !letter.is_ascii_alphanumeric();
    let start = text[..at].trim_end_matches(|letter| !is_edge(letter)).len();
    let end = text[at..].find(is_edge).map_or(text.len(), |length| at + length);
    text.replace_range(start..end, word);
}

/// Replaces one of the numbers, which leaves the syntax whole.
fn renumber(text: &mut String, place: Index, number: &str) {
    let starts = text.match_indices(['"', ':']).map(|(at, _)| at + 1);
    let starts: Vec<_> = starts.filter(|&at| text[at..].starts_with(|letter: char| letter.is_ascii_digit())).collect();
    let late = &starts[starts.len().saturating_sub(120)..];
    if let Some(&start) = late.get(place.index(late.len().max(1))) {
        let length = text[start..].find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0);
        text.replace_range(start..start + length, number);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    /// `PROPTEST_CASES` makes this run for as long as is wanted.
    #[test]
    fn fuzzed_maps_give_a_message_or_a_file_that_loads(
        sound in prop_oneof![0..8_usize, 0..SOUND_MAPS.len()],
        faults in prop::collection::vec((any::<Index>(), any::<bool>(), select(WORDS)), 0..3),
        numbers in prop::collection::vec((any::<Index>(), select(&WORDS[1..15])), 0..4),
        walls: Option<bool>,
        chambers: bool,
    ) {
        let mut text = SOUND_MAPS[sound].clone();
        for (place, number) in numbers {
            renumber(&mut text, place, number);
        }
        for (place, is_late, word) in faults {
            damage(&mut text, place, is_late, word);
        }
        let mut options = ImportOptions::default();
        options.walls = walls;
        options.chambers = chambers;
        match import(text.as_bytes(), "no-such-folder".as_ref(), &options) {
            Ok(imported) => prop_assert_eq!(levelsmith_level::read(imported.file.to_text()).err(), None),
            Err(error) => prop_assert!(!error.to_string().contains('\n'), "{error}"),
        }
    }
}
