//! Mechanical answers to a bottle's problems.

use levelsmith_base::{Fix, Problem, Rule, Tile};

use crate::rules::{shortfall, validate};
use crate::{Board, Bottle, Hue, Piece, Pill, SIZE};

/// The rules, the most basic first. A fix may break later ones, whose own fixes then follow.
const ORDER: &[Rule] = &[
    Rule::PillLinks,
    Rule::PillSpout,
    Rule::PillLimit,
    Rule::PillTall,
    Rule::PillDiseases,
    Rule::PillSupport,
    Rule::PillLines,
    Rule::PillSupply,
];

/// The changes that would each remove `problem` from `bottle`, the gentlest first.
pub fn fixes(bottle: &Bottle, problem: &Problem) -> Vec<Fix<Bottle>> {
    let tiles = problem.tiles.clone();
    let own = match problem.rule {
        Rule::PillDiseases => vec![Fix::new("Add a disease", add_a_disease)],
        Rule::PillLimit => limit(bottle, tiles),
        Rule::PillTall => vec![lower_limit(bottle, Bottle::USUAL_LIMIT)],
        Rule::PillLines => vec![Fix::new("Break the line", move |bottle| break_lines(bottle, &tiles))],
        Rule::PillLinks => vec![Fix::new("Remove the broken links", |bottle| lay_out(bottle, Board::from(&*bottle)))],
        Rule::PillSupport => vec![Fix::new("Let it fall", let_fall), erase("Remove what is loose", tiles)],
        Rule::PillSpout => vec![erase("Clear the spout", tiles)],
        Rule::PillSupply => supply(bottle, &tiles),
        _ => Vec::new(),
    };
    let waiver = Fix::waiving(problem.rule, |bottle: &mut Bottle| &mut bottle.meta);
    Fix::vetted(own.into_iter().chain(waiver), bottle, problem, validate, ORDER)
}

fn erase(label: &str, tiles: Vec<Tile>) -> Fix<Bottle> {
    Fix::new(label, move |bottle: &mut Bottle| tiles.iter().for_each(|&tile| bottle.put(tile, None)))
}

fn lay_out(bottle: &mut Bottle, board: Board) {
    (bottle.rows, bottle.links) = (board.rows(), board.links());
}

fn let_fall(bottle: &mut Bottle) {
    let mut board = Board::from(&*bottle);
    board.settle();
    lay_out(bottle, board);
}

/// On the floor, in a colour that makes no line.
fn add_a_disease(bottle: &mut Bottle) {
    let floor = (0..SIZE.width).map(|x| Tile::new(x, SIZE.height - 1));
    let tile = floor.min_by_key(|&tile| (bottle.rows.get(tile).is_some(), tile.x.abs_diff(3))).unwrap_or_default();
    for hue in Hue::ALL {
        bottle.put(tile, Some(Piece::Disease(hue)));
        if !Board::from(&*bottle).lines().contains(tile) {
            break;
        }
    }
}

fn limit(bottle: &Bottle, above: Vec<Tile>) -> Vec<Fix<Bottle>> {
    let needed = bottle.disease_height().max(bottle.limit.clamp(1, Bottle::USUAL_LIMIT));
    let first = if needed > Bottle::HIGHEST_LIMIT {
        lower_limit(bottle, Bottle::USUAL_LIMIT)
    } else {
        Fix::new(format!("Set the limit to {needed}"), move |bottle: &mut Bottle| bottle.limit = needed)
    };
    [first].into_iter().chain((!above.is_empty()).then(|| erase("Remove the diseases above it", above))).collect()
}

fn lower_limit(bottle: &Bottle, limit: i32) -> Fix<Bottle> {
    let above: Vec<Tile> = bottle.diseases().filter(|tile| tile.y < SIZE.height - limit).collect();
    let losses = if above.is_empty() { "" } else { " and remove the diseases above it" };
    Fix::new(format!("Set the limit to {limit}{losses}"), move |bottle: &mut Bottle| {
        bottle.limit = limit;
        above.iter().for_each(|&tile| bottle.put(tile, None));
    })
}

/// Recolours as few pieces as it takes, and removes one that is in a line whatever its colour.
fn break_lines(bottle: &mut Bottle, tiles: &[Tile]) {
    let in_line = |bottle: &Bottle, tile: Tile| Board::from(bottle).lines().contains(tile);
    // Every fourth diagonal crosses every line of four once.
    for &tile in tiles.iter().filter(|tile| (tile.x + tile.y) % 4 == 0) {
        let kind = if matches!(bottle.rows.get(tile), Some(Piece::Disease(_))) { Piece::Disease } else { Piece::Half };
        for hue in Hue::ALL {
            if in_line(bottle, tile) {
                bottle.rows.set(tile, Some(kind(hue)));
            }
        }
        if in_line(bottle, tile) {
            bottle.put(tile, None);
            let_fall(bottle);
        }
    }
}

fn supply(bottle: &Bottle, diseases: &[Tile]) -> Vec<Fix<Bottle>> {
    let Some(hue) = diseases.first().and_then(|&tile| bottle.rows.get(tile)).map(Piece::hue) else { return Vec::new() };
    let count = shortfall(bottle, hue).div_ceil(2);
    let label = if count == 1 { format!("Add a {hue} pill") } else { format!("Add {count} {hue} pills") };
    vec![
        Fix::new(label, move |bottle: &mut Bottle| {
            bottle.pills.get_or_insert_default().extend(std::iter::repeat_n(Pill(hue, hue), count));
        }),
        Fix::new("Make the supply endless", |bottle: &mut Bottle| bottle.pills = None),
    ]
}
