//! Plates, eyes, clearing switches and what is hidden: rooms that keep the rules, then ones that break them.

use levelsmith_base::{Cell, Condition, Item, ItemDef, Name, Severity, Terrain, Thing, ThingKind, Tile, Trigger};
use levelsmith_dungeon::fixes::fixes;
use levelsmith_dungeon::measures::{access, walkthrough};
use levelsmith_dungeon::rules::validate;
use levelsmith_dungeon::{Difficulty, Dungeon, RuleSet};

use crate::fixture::{changed, check, floor};

const ONE_PLATE: &str = "....... ..BP... ....... ....... .......";
const ISLAND: &str = "..~E~.. ..~~~.. ....... ....... i......";
const FIGHT: &str = "...e... ....... ...K... ....... .......";

fn vault(at: Tile, by: Option<Trigger>, sets: Option<bool>) -> Thing {
    let mut switch = Thing::new(at, ThingKind::Switch { name: "vault".into(), sets });
    switch.by = by;
    switch
}

/// As [`floor`], with `P` a plate, `E` an eye and `K` a clearing switch. The room's door onwards needs them.
fn puzzle(text: &str) -> Dungeon {
    let mut dungeon = floor(&text.replace(['P', 'E', 'K'], "."));
    for (y, row) in (0..).zip(text.split_whitespace()) {
        for (x, mark) in (0..).zip(row.chars()) {
            if let Some(place) = "EPK".find(mark) {
                dungeon.map.rooms[1].things.push(vault(Tile::new(x, y), Some(Trigger::ALL[place]), Some(true)));
            }
        }
    }
    dungeon.map.doors[1].gate.needs = Some(Condition::named("vault"));
    dungeon
}

fn easy(dungeon: Dungeon) -> Dungeon {
    changed(dungeon, |it| it.difficulty = Difficulty::Easy)
}

/// Asserts the one problem, and that its first fix has `label` and leaves none.
#[track_caller]
fn check_one(dungeon: &Dungeon, rule: &str, words: &str, label: &str) {
    check(dungeon, &[rule]);
    let problem = validate(dungeon).into_iter().find(|it| it.severity != Severity::Note).expect("there is one");
    assert!(problem.message.contains(words), "{}", problem.message);
    let offered = fixes(dungeon, &problem);
    assert_eq!(offered.first().map(|fix| fix.label()), Some(label), "{offered:?}");
    check(&changed(dungeon.clone(), |it| offered[0].apply(it)), &[]);
}

#[test]
fn plates_can_all_be_covered_from_each_entrance() {
    check(&puzzle(ONE_PLATE), &[]);
    check(&puzzle("....... .BP.PB. ....... ...B... ...P..."), &[]);
    // Nobody can walk into the niche, and the block has no other way to go.
    check(&puzzle("..#P#.. ..#B#.. ....... ....... ......."), &[]);
    for (room, words, label) in [
        (
            "....... ...P... ....... ....... .......",
            "1 plate must be covered with no movable block",
            "Add a block at (2, 1)",
        ),
        (
            "....... .B..P.. ....... ....... .......",
            "no block can be pushed onto the vault plate",
            "Add a block at (3, 1)",
        ),
        ("....... .PBP... ....... ....B.. .......", "cannot all be covered at once", "Add a block at (1, 2)"),
    ] {
        check_one(&puzzle(room), "room.blocks", words, label);
    }
    // A hero who comes down the stairs gets out only by pushing the block past its plate.
    let one_sided = puzzle("..#>#.. ..#.#.. ...BP.. ....... .......");
    check(&one_sided, &["room.blocks"]);
    assert!(validate(&one_sided)[0].message.ends_with("plate at (4, 2) by a hero from the staircase at (3, 0)"));
}

#[test]
fn scenery_hides_no_plate_that_cannot_be_covered() {
    let with_scenery = puzzle(".....#. .B..P.# ....... ....... .......");
    check(&changed(with_scenery, |it| it.rules = RuleSet::Free), &["room.blocks"]);
}

#[test]
fn an_eye_is_hit_over_water_and_past_a_pushed_block_but_not_through_a_wall() {
    check(&puzzle(ISLAND), &[]);
    check(&puzzle("..#E#.. ..#~#.. ...B... ....... i......"), &[]);
    let walled_in = puzzle("..#E#.. ..###.. ....... ....... i......");
    check(&walled_in, &["room.floor"]);
    assert!(validate(&walled_in)[0].message.contains("no arrow can be shot at the vault eye at (3, 0)"));
    assert!(!fixes(&walled_in, &validate(&walled_in)[0]).is_empty());
}

#[test]
fn an_eye_needs_a_bow_that_can_be_had_before_it() {
    let unarmed = puzzle(&ISLAND.replace('i', "."));
    check_one(&unarmed, "dungeon.names", "no bow lies in the level", "Add a bow at (0, 0)");
    let with_bow = |room: usize, name: Name<Item>| {
        changed(unarmed.clone(), |it| {
            it.map.rooms[room].things.push(Thing::new(Tile::new(1, 0), ThingKind::Item(name)));
        })
    };
    check(&with_bow(2, Item::Bow.into()), &["dungeon.winnable"]);
    let mut sling = with_bow(0, Name::Own("sling".into()));
    sling.meta.defs.items.insert("sling".into(), ItemDef::new(Some(Item::Bow), None));
    check(&sling, &[]);
}

#[test]
fn what_an_eye_guards_is_no_access_to_the_room_of_the_bow() {
    let mut dungeon = puzzle(&ISLAND.replace('i', "."));
    dungeon.map.doors[1].gate.needs = None;
    dungeon.map.rooms[3].things.push(Thing::new(Tile::new(1, 0), ThingKind::Item(Item::Bow.into())));
    let mut prize = Thing::new(Tile::new(1, 0), ThingKind::Item(Item::Armor.into()));
    prize.needs = Some(Box::new(Condition::named("vault")));
    dungeon.map.rooms[0].things.push(prize);
    let has_armor = |room: usize| access(&dungeon)[room].items.contains(&Item::Armor.into());
    assert_eq!((has_armor(3), has_armor(4)), (false, true));
    let finds: Vec<String> =
        walkthrough(&dungeon).iter().flat_map(|step| &step.found).map(|find| find.thing.to_string()).collect();
    let turn = |name: &str| finds.iter().position(|found| found == name).expect("it is found");
    assert!(turn("bow") < turn("vault switch") && turn("vault switch") < turn("armor"), "{finds:?}");
}

#[test]
fn a_clearing_switch_has_an_enemy() {
    check(&puzzle(FIGHT), &[]);
    check_one(&puzzle(&FIGHT.replace('e', ".")), "room.ambush", "there is none to fight", "Add a slime");
}

#[test]
fn a_puzzle_only_opens() {
    let toggled = changed(puzzle(ONE_PLATE), |it| it.map.rooms[0].things.push(vault(Tile::new(1, 0), None, None)));
    check_one(&toggled, "dungeon.names", "can turn off what a puzzle sets on", "Let it only set the switch on");
    let shutting = changed(puzzle(ONE_PLATE), |it| it.map.doors[0].gate.needs = "not vault or vault".parse().ok());
    check_one(&shutting, "dungeon.names", "needs `not vault`", "Let the sword work the vault switch");
}

#[test]
fn what_is_hidden_says_until_when() {
    let bombs = changed(puzzle(ONE_PLATE), |it| it.map.rooms[3].things[0].is_hidden = true);
    check_one(&bombs, "dungeon.names", "is `hidden`, but has no `needs`", "Leave it in sight");
    let stairs = changed(floor("....... ....... ....... ....... >......"), |it| it.map.stairs[0].gate.is_hidden = true);
    check_one(&stairs, "dungeon.names", "staircase between (1, 0) and (0, 2)", "Leave it in sight");
}

#[test]
fn on_easy_no_push_stands_before_the_chalice() {
    check(&easy(puzzle(ISLAND)), &[]);
    check(&easy(puzzle(FIGHT)), &[]);
    check_one(&easy(puzzle(ONE_PLATE)), "dungeon.secrets", "a push for the vault plate", "Make the dungeon normal");
    check(&changed(easy(puzzle(ONE_PLATE)), |it| it.map.doors[1].gate.needs = None), &[]);
    let covered_eye = easy(puzzle("..#E#.. ..#~#.. ...B... ....... i......"));
    check_one(&covered_eye, "dungeon.secrets", "a push for the vault eye", "Make the dungeon normal");
    check(&changed(covered_eye, |it| it.map.rooms[1].floor.set(Tile::new(3, 2), Terrain::Floor)), &[]);
}

#[test]
fn a_puzzle_left_above_a_ledge_is_a_trap() {
    let mut dungeon = puzzle(ONE_PLATE);
    dungeon.map.doors[1].gate.needs = None;
    dungeon.map.doors[1].gate.only_from = Some(Cell::new(1, 0));
    dungeon.map.doors[2].gate.needs = Some(Condition::named("vault"));
    check(&dungeon, &["dungeon.trap"]);
    assert!(validate(&dungeon)[0].message.contains("before covering each vault plate at (1, 0)"));
}
