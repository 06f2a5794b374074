//! Why the chalice cannot be reached, in a designer's words.

use std::collections::BTreeSet;

use levelsmith_base::{Direction, Move, Role, Rule, Surrender, Tile};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, Walker};

use super::errand::Quest;
use crate::game::DungeonGame;
use crate::game::site::{Site, SiteId, Sites};
use crate::progression::{Lack, Winning, winning_play};
use crate::rules::validate_layout;

/// The verdict for a hero who can come into only the `reached` rooms. A search that `is_unsure` proves nothing.
pub(super) fn why_there_is_no_route(game: &DungeonGame, reached: &BTreeSet<SiteId>, is_unsure: bool) -> Surrender {
    let sites = game.sites_by_id();
    let Some(goal) = sites.iter().find(|site| site.role == Some(Role::Chalice)) else {
        return Surrender::impossible("The dungeon has no chalice room.");
    };
    let (room, cause) = if reached.contains(&goal.id) {
        (goal.cell, format!("it is walled off in its room at {}", goal.cell))
    } else if let Some((from, to)) = last_step(sites, reached, goal.id) {
        (sites[from].cell, what_is_in_the_way(game, &sites[from], &sites[to]))
    } else {
        (goal.cell, format!("no doors or stairs lead to its room at {}", goal.cell))
    };
    if is_unsure {
        Surrender::gave_up(format!("The bot found no way to the chalice: {cause}.")).in_room(room)
    } else {
        Surrender::impossible(format!("The chalice cannot be reached: {cause}.")).in_room(room)
    }
}

/// The verdict in a dungeon with gates, when the search finds no play that wins from where `game` stands.
pub(super) fn why_no_play_wins(game: &DungeonGame) -> Surrender {
    let level = game.level();
    let here = game.site().cell;
    let goals: Vec<&Site> = game.sites().iter().filter(|site| site.role == Some(Role::Chalice)).collect();
    let goal = match goals[..] {
        [] => return Surrender::impossible("The dungeon has no chalice room."),
        [goal] => goal.cell,
        _ => return Surrender::gave_up("The bot plans for one chalice room, and the dungeon has several."),
    };
    if matches!(winning_play(level), Winning::By(_)) {
        let reason =
            format!("The chalice cannot be reached: a play from the start wins, but none from here at {here}.");
        return Surrender::impossible(reason).in_room(here);
    }
    let causes = [Rule::DungeonNames, Rule::DungeonConnected, Rule::DungeonWinnable];
    match validate_layout(level).into_iter().find(|problem| causes.contains(&problem.rule)) {
        Some(problem) => Surrender::impossible(format!("The chalice cannot be reached. {}.", problem.message)),
        None => Surrender::impossible(format!("The chalice cannot be reached: no play gets to its room at {goal}.")),
    }
    .in_room(goal)
}

/// What to say when a plan has a move on something that lies outside its room.
pub(super) fn why_the_game_lacks(planned: &Move) -> String {
    format!("The bot cannot make the move \"{planned}\", as that is not inside the room at {}.", planned.room)
}

/// The verdict when the search, which takes a room as one place, has a way to `quest` but the floors have none.
pub(super) fn why_the_plan_fails(game: &DungeonGame, quest: Quest) -> Surrender {
    let goal = match quest {
        Quest::Step(site, _) => format!("the next step of its plan, at {}", game.sites_by_id()[site].cell),
        Quest::Chalice | Quest::Outfit | Quest::Essentials => "the chalice".to_owned(),
    };
    let reason = format!("The bot found no way to {goal}: something is walled off inside a room.");
    Surrender::gave_up(reason).in_room(game.site().cell)
}

/// The verdict when the plan has the puzzle on `tile` of the hero's room, but its floor does not allow that.
pub(super) fn why_the_puzzle_stands(game: &DungeonGame, tile: Tile) -> Surrender {
    let room = game.site().cell;
    let (trigger, switch) = game.site().puzzle_on(tile).expect("only a puzzle is solved");
    let reason = format!("The bot found no way to work the {} {} at {room}.", switch.name, trigger.noun());
    Surrender::gave_up(reason).in_room(room)
}

fn what_is_in_the_way(game: &DungeonGame, site: &Site, beyond: &Site) -> String {
    let from = site.cell;
    let to = beyond.cell;
    let door = from.side_towards(to).and_then(|side| game.memory(site.id).door(site, side));
    match door.and_then(|door| game.arena().bag.holdings().lack(door)) {
        Some(Lack::Keys(missing)) => {
            let keys = if missing.len() == 1 { "key" } else { "keys" };
            format!("the door from {from} to {to} needs the {missing} {keys}, which cannot be had")
        }
        Some(Lack::Bombs) => format!("the wall from {from} to {to} needs bombs, which cannot be had"),
        None => format!("the way from {from} to {to} is walled off inside the room"),
    }
}

/// The reached room that is nearest to `goal`, and its neighbour on the way there.
fn last_step(sites: &Sites, reached: &BTreeSet<SiteId>, goal: SiteId) -> Option<(SiteId, SiteId)> {
    let graph = graph_of_ways(sites);
    for beyond in Bfs::new(&graph, NodeIndex::new(goal.index())).iter(&graph) {
        if let Some(from) = graph.neighbors(beyond).find(|&from| reached.contains(&graph[from])) {
            return Some((graph[from], graph[beyond]));
        }
    }
    None
}

/// The rooms, joined by every way whatever it asks.
fn graph_of_ways(sites: &Sites) -> DiGraph<SiteId, ()> {
    let mut graph = DiGraph::new();
    for site in sites.iter() {
        graph.add_node(site.id);
    }
    for site in sites.iter() {
        let by_doors = Direction::ALL.into_iter().filter_map(|side| site.door(side)).map(|(beyond, _)| beyond);
        let by_stairs = site.stairs.iter().map(|stairs| stairs.to.site_id());
        // petgraph gives a node's latest edge first.
        for beyond in by_doors.chain(by_stairs).rev() {
            graph.add_edge(NodeIndex::new(site.id.index()), NodeIndex::new(beyond.index()), ());
        }
    }
    graph
}
