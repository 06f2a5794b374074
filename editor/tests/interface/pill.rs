//! Drawing, solving and exporting a bottle.

use egui::{Event, Modifiers, PointerButton, Pos2, vec2};
use levelsmith_level::{Level, LevelKind, Save};
use levelsmith_pill::{Bottle, Pill};

use crate::user::User;

fn empty() -> User {
    User::with_text(&Level::Pill(Bottle::new(1)).to_text())
}

fn bottle(user: &User) -> &Bottle {
    user.document().level().unwrap().as_pill().unwrap()
}

fn floor(user: &User) -> String {
    bottle(user).rows.lines().remove(15)
}

fn supply(user: &User) -> Vec<String> {
    bottle(user).pills.iter().flatten().map(Pill::to_string).collect()
}

/// The middle of a tile, which may lie beside the bottle.
fn place(user: &User, [x, y]: [f32; 2]) -> Pos2 {
    let tiles = user.find("Bottle").rect();
    tiles.min + vec2(x + 0.5, y + 0.5) * tiles.width() / 8.0
}

fn drag_with(user: &mut User, button: PointerButton, tiles: &[[f32; 2]]) {
    let path: Vec<Pos2> = tiles.iter().map(|&tile| place(user, tile)).collect();
    user.drag_on_screen(button, Modifiers::NONE, &path);
}

fn drag(user: &mut User, tiles: &[[f32; 2]]) {
    drag_with(user, PointerButton::Primary, tiles);
}

#[test]
fn a_puzzle_is_drawn_solved_stepped_through_and_exported() {
    let mut user = empty();
    drag(&mut user, &[[0.0, 15.0], [1.0, 15.0]]);
    drag(user.click("Blue disease"), &[[7.0, 15.0]]);
    drag(user.click("Flat yellow and blue pill"), &[[5.0, 15.0]]);
    assert_eq!((floor(&user).as_str(), bottle(&user).links.len()), ("RR...ybB", 1));
    user.click("Puzzle").expect("The blue disease at (7, 15) cannot be cured");
    user.fill("Pills", "rr bb bb yy yy").click("Solve").expect("Solved with 3 of the 5 pills");

    user.click("Next pill").expect("Pill 1 of 3");
    user.press("Right").press("Right").press("Right").expect("The end");
    drag(&mut user, &[[3.0, 15.0]]);
    user.expect("The start");
    assert_eq!(floor(&user), "RR...ybB", "a click on the solution goes back, and paints nothing");

    let path = user.path("puzzle.json");
    user.click("Keep these pills").press("Ctrl+E").choose_file(&path);
    let exported = levelsmith_level::load(path).unwrap().into_level().unwrap();
    assert_eq!((exported.as_pill().unwrap().rows, supply(&user).len()), (bottle(&user).rows, 3));
}

#[test]
fn the_shortest_solution_is_told_after_each_change_and_can_be_shown() {
    let mut user = empty();
    drag(&mut user, &[[0.0, 15.0], [1.0, 15.0]]);
    user.expect("Only a puzzle has a shortest solution.");
    user.click("Puzzle").expect("The shortest solution has 1 pill. It needs the whole supply.");
    user.fill("Pills", "rb ry yy").expect("The shortest solution has 2 pills. The rest are spare.");
    user.click("Show shortest").expect("Pill 1 of 2");
    user.fill("Pills", "rb").expect("There is no solution.");
    user.expect("The start");
}

#[test]
fn a_puzzle_with_no_solution_is_said_to_have_none() {
    let mut user = empty();
    for x in [0.0, 7.0] {
        drag(&mut user, &[[x, 15.0]]);
    }
    user.click("Puzzle").click("Solve").expect("It cannot be solved");
}

#[test]
fn the_limit_is_dragged_by_its_tag_and_a_problem_is_fixed_with_a_click() {
    let mut user = empty();
    drag(&mut user, &[[2.0, 12.0]]);
    let path = [user.find("Limit line").rect().center(), place(&user, [-2.0, 13.4])];
    user.drag_on_screen(PointerButton::Primary, Modifiers::NONE, &path);
    user.expect("lies above the limit, which is 2");
    user.click("Set the limit to 4").press("Ctrl+Z").press("Ctrl+Z");
    assert_eq!(bottle(&user).limit, 5);
}

#[test]
fn the_speed_and_the_supply_are_set() {
    let mut user = User::with_generated(LevelKind::Pill, 1);
    user.fill("Ticks a row", "25").click("Puzzle").fill("Pills", "ry, bb").click("Add a yellow pill");
    drag(&mut user, &[[10.3, 0.2]]);
    drag_with(&mut user, PointerButton::Secondary, &[[10.3, 1.5]]);
    assert_eq!((bottle(&user).ticks_per_row, supply(&user)), (25, vec!["yy".to_owned(); 2]));
    user.fill("Pills", "rg");
    assert_eq!(supply(&user).len(), 2);
}

#[test]
fn the_usual_keys_work_on_selected_pieces() {
    let mut user = empty();
    drag(&mut user, &[[0.0, 15.0], [1.0, 15.0]]);
    user.press("Ctrl+A").press("Right").send([Event::Cut]);
    assert_eq!(floor(&user), "........");
    let text = user.clipboard.clone();
    let at = place(&user, [5.0, 15.0]);
    user.send([Event::PointerMoved(at)]).send([Event::Paste(text)]);
    assert_eq!(floor(&user), ".....RR.");
    user.press("Ctrl+Z").press("Ctrl+Z");
    assert_eq!(floor(&user), ".RR.....");
}

#[test]
fn pasted_pieces_give_back_those_that_they_covered_when_they_move_on() {
    let mut user = empty();
    drag(&mut user, &[[0.0, 15.0]]);
    user.press("Ctrl+A").send([Event::Copy]);
    drag(user.click("Blue disease"), &[[3.0, 15.0], [4.0, 15.0]]);
    let text = user.clipboard.clone();
    let at = place(&user, [3.0, 15.0]);
    assert_eq!(floor(user.send([Event::PointerMoved(at)]).send([Event::Paste(text)])), "R..RB...");
    assert_eq!(floor(user.press("Right")), "R..BR...");
    drag(user.press("V"), &[[4.0, 15.0], [7.0, 15.0]]);
    assert_eq!(floor(&user), "R..BB..R");
}
