//! Seeds, chance, floors and the small values that settings are made of.

use levelsmith_base::{Chance, Defs, Floor, Seed, Size, Span, Terrain, Tile, TileDef, nearest_name, stable_hash};
use proptest::prelude::*;

/// The figures come from a separate implementation of FNV-1a, SplitMix64 and xoshiro256++. They must never change.
#[test]
fn a_seed_gives_the_same_chance_for_ever() {
    assert_eq!(stable_hash(b"a"), 0xaf63_dc4c_8601_ec8c);
    let mut chance = Seed::new("dragon").stream("layout");
    assert_eq!([(); 5].map(|()| chance.below(1000)), [818, 739, 642, 364, 694]);
}

#[test]
fn a_seed_is_trimmed_and_a_number_loses_its_leading_zeros() {
    assert_eq!([" 007 ", "000", "00x", " a b "].map(|text| Seed::new(text).to_string()), ["7", "0", "00x", "a b"]);
}

#[test]
fn spans_and_sizes_are_read_as_people_type_them() {
    assert_eq!(["3", "2..5", " 2 ..= 5"].map(str::parse), [Span::exactly(3), Span::new(2, 5), Span::new(2, 5)].map(Ok));
    assert_eq!("5..2".parse::<Span>(), Err("\"5..2\" runs backwards: write 2..5".to_owned()));
    assert_eq!(["13x7", "13 X 7"].map(str::parse), [Size::new(13, 7); 2].map(Ok));
    assert!(["13", "0x7", "-1x7"].iter().all(|text| text.parse::<Size>().is_err()));
}

#[test]
fn a_typo_finds_its_name() {
    assert_eq!(nearest_name("RDE", ["green", "red", "blue"]), Some("red"));
}

#[test]
fn an_own_tile_keeps_its_mark_and_follows_its_declaration() {
    let mut defs = Defs::default();
    defs.tiles.insert('é', TileDef::new(Terrain::Solid, None));
    let mut floor = Floor::parse(&["é#~^B"; 5], Size::new(5, 5), &defs).unwrap();
    assert_eq!((floor.get(Tile::new(0, 0)), floor.text_rows().next().unwrap()), (Terrain::Solid, "é#~^B".to_owned()));
    defs.tiles.insert('é', TileDef::new(Terrain::Water, None));
    floor.follow(&defs);
    assert_eq!((floor.get(Tile::new(0, 0)), floor.mark(Tile::new(0, 0))), (Terrain::Water, 'é'));
    floor.follow(&Defs::default());
    assert_eq!(floor.mark(Tile::new(0, 0)), '~');
}

proptest! {
    #[test]
    fn draws_stay_within_their_bounds(seed: u64, least: i32, most: i32, weights: Vec<u32>) {
        let mut chance = Chance::new(seed);
        prop_assert!((least..=most.max(least)).contains(&chance.between(least, most)));
        let picked = chance.pick_weighted(&weights, |weight| weight % 2);
        prop_assert_eq!(picked.map(|weight| weight % 2), weights.iter().any(|weight| weight % 2 == 1).then_some(1));
    }
}
