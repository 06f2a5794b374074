//! Giving declared names others.

use levelsmith_base::{Defs, ItemDef, Species, SpeciesDef, Terrain, TileDef};
use levelsmith_edit::map::Renaming;
use levelsmith_level::Options;

use super::*;

/// A generated dungeon with gates for a `grapple`, many a `goblin`, and tiles marked `Q`.
fn own_dungeon() -> Desk {
    let mut settings = Settings::new(LevelKind::Dungeon);
    let Options::Dungeon(options) = &mut settings.options else { unreachable!() };
    options.gates = Some("2".parse().unwrap());
    options.gate_items = vec!["grapple".to_owned()];
    options.defs.items.insert("grapple".into(), ItemDef::new(None, None));
    options.defs.species.insert("goblin".into(), SpeciesDef::new(Species::Bat, Some(50)));
    options.defs.tiles.insert('Q', TileDef::new(Terrain::Solid, Some(50)));
    Desk::with(Generator::new(&settings, None).unwrap().generate(&3.into()).unwrap())
}

fn defs(desk: &Desk) -> &Defs {
    &desk.document.content().meta().defs
}

fn rename(desk: &mut Desk, renaming: &Renaming) -> Result<(), String> {
    desk.document.edit(&renaming.describe(), |content| renaming.apply(content))
}

#[test]
fn a_new_name_takes_the_old_ones_place_all_over_the_file_in_one_step() {
    for (old, new) in [("goblin", "orc"), ("grapple", "rope"), ("Q", "Z")] {
        let mut desk = own_dungeon();
        let before = desk.text();
        assert!(before.matches(old).count() > 3, "{old} is in use");
        let renaming = if old == "Q" {
            Renaming::of_mark(defs(&desk), 'Q', new)
        } else {
            Renaming::of_name(defs(&desk), old, new)
        };
        rename(&mut desk, &renaming.unwrap()).unwrap();
        assert!(!desk.text().contains(old), "{}", desk.text());
        assert_eq!(Content::from_text(&before.replace(old, new)).unwrap().text(), desk.text());
        assert_eq!(desk.document.content().problems(), []);
        desk.document.undo();
        assert_eq!(desk.text(), before);
    }
}

#[test]
fn a_name_that_means_something_else_is_refused() {
    let mut desk = own_dungeon();
    for (new, why) in [("Goblin", "declared already"), ("bow", "built in"), ("red-key", "a key"), ("", "Type a name")] {
        assert!(Renaming::of_name(defs(&desk), "grapple", new).unwrap_err().contains(why), "{new}");
    }
    assert!(Renaming::of_name(defs(&desk), "grapple", "Grapple").is_ok(), "only its own letters change");
    assert!(Renaming::of_mark(defs(&desk), 'Q', "#").unwrap_err().contains("a tile already"));

    let room = desk.map().rooms[0].at;
    desk.put(gates::switch("water"), [room.x, room.y, 1, 1]);
    let before = desk.text();
    let renaming = Renaming::of_name(defs(&desk), "grapple", "water").unwrap();
    assert!(rename(&mut desk, &renaming).unwrap_err().contains("a switch"));
    assert_eq!(desk.text(), before);
}
