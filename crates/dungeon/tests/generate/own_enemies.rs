//! A room set's enemies stand where the designer placed them.

use levelsmith_base::{Cell, Floor, Name, RoomSet, Seed, Size, Species, Spot, SpotKind, Template, ThingKind, Tile};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::generate::{Generator, Part, Settings};
use levelsmith_dungeon::rules::validate;

const SIZE: Size = Size::new(13, 7);

/// One room, which may be mirrored, with a knight near a corner and a bat in front of its top door.
fn set() -> RoomSet {
    let mut room = Template::new("guarded", Floor::new(SIZE));
    room.mirror_x = true;
    for (at, species) in [(Tile::new(2, 1), Species::Knight), (Tile::new(6, 1), Species::Bat)] {
        room.spots.push(Spot { at, kind: SpotKind::Enemy });
        room.species.insert(at, species.into());
    }
    let mut set = RoomSet::new(SIZE);
    set.rooms.push(room);
    set
}

/// Where the enemies of `species` stand, in all rooms.
fn tiles_of(dungeon: &Dungeon, species: Species) -> Vec<(Cell, Tile)> {
    let kind = ThingKind::Enemy(Name::BuiltIn(species));
    let things = dungeon.map.rooms.iter().flat_map(|room| room.things.iter().map(|thing| (room.at, thing)));
    things.filter(|(_, thing)| thing.kind == kind).map(|(cell, thing)| (cell, thing.at)).collect()
}

#[test]
fn they_keep_their_species_and_their_tiles_as_far_as_the_rules_allow() {
    let generator = Generator::new(&Settings::default(), Some(&set())).unwrap();
    for seed in 0..10_u64 {
        let dungeon = generator.generate(&Seed::from(seed));
        assert_eq!(validate(&dungeon), []);
        let knights = tiles_of(&dungeon, Species::Knight);
        let bats = tiles_of(&dungeon, Species::Bat);
        assert!(knights.iter().all(|(_, at)| [Tile::new(2, 1), Tile::new(10, 1)].contains(at)));
        assert!(bats.iter().all(|&(_, at)| at == Tile::new(6, 1)) && !bats.is_empty() && bats.len() < knights.len());
        let enemies: usize = dungeon.map.rooms.iter().map(|room| room.enemies().count()).sum();
        assert_eq!(enemies, knights.len() + bats.len());

        let again = generator.regenerate(&dungeon, Part::Enemies, &Seed::new("again")).unwrap();
        assert!(knights.iter().all(|knight| tiles_of(&again, Species::Knight).contains(knight)));
    }
}

#[test]
fn a_species_that_the_settings_leave_out_is_not_placed() {
    let mut settings = Settings::default();
    settings.without_species.extend([Species::Knight]);
    let dungeon = Generator::new(&settings, Some(&set())).unwrap().generate(&Seed::from(1));
    assert!(tiles_of(&dungeon, Species::Knight).is_empty() && !tiles_of(&dungeon, Species::Bat).is_empty());
}
