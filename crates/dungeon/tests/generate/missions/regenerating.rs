//! Regenerating a dungeon that follows a mission.

use levelsmith_base::{Chance, Seed};
use levelsmith_dungeon::generate::{Part, Settings};

use super::follows::assert_follows;
use super::sketches::{row, tangle};
use super::{following, laid_out};
use crate::generator;

#[test]
fn with_its_mission_it_is_what_the_seed_gives() {
    let mission = tangle(12, &mut Chance::new(3));
    let dungeons = laid_out(&mission, 2);
    let again = generator(&following(&mission)).regenerate(&dungeons[0], Part::Unpinned, &Seed::from(2));
    assert_eq!(again.as_ref(), Ok(&dungeons[1]));
}

#[test]
fn without_its_mission_it_still_follows_it() {
    for number in 0..25 {
        let mut mission = tangle(12, &mut Chance::new(number));
        // The rooms do not tell a mission's plain enemies from the generator's.
        for place in &mut mission.places {
            place.things.retain(|thing| thing.kind.name_in_conditions().is_some());
        }
        let old = laid_out(&mission, 1).remove(0);
        let generator = generator(&Settings::like(&old));
        for part in [Part::Unpinned, Part::Enemies, Part::Floor(old.map.rooms[0].at)] {
            let new = generator
                .regenerate(&old, part, &Seed::from(2))
                .unwrap_or_else(|refusal| panic!("{number}: {refusal}"));
            assert_follows(&new, &mission);
        }
    }
}

#[test]
fn a_pin_keeps_the_layout() {
    let mission = row(8);
    let mut old = laid_out(&mission, 1).remove(0);
    old.map.rooms[3].pinned = true;
    for settings in [following(&mission), Settings::default()] {
        let new = generator(&settings).regenerate(&old, Part::Unpinned, &Seed::from(2)).unwrap();
        assert_follows(&new, &mission);
        assert_eq!((&new.map.rooms[3], &new.map.doors), (&old.map.rooms[3], &old.map.doors));
        assert!(new.map.rooms.iter().zip(&old.map.rooms).any(|(new, old)| new.floor != old.floor));
    }
    let refusal = generator(&following(&row(9))).regenerate(&old, Part::Unpinned, &Seed::from(2)).unwrap_err();
    assert_eq!(refusal.pin, Some(old.map.rooms[3].at));
}

#[test]
fn its_locks_are_the_missions() {
    let old = laid_out(&row(8), 1).remove(0);
    let refusal = generator(&Settings::default()).regenerate(&old, Part::Locks, &Seed::from(2)).unwrap_err();
    assert!(refusal.cause.contains("follows a mission"), "{refusal}");
}
