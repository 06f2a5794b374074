//! What makes a bottle valid.

use levelsmith_base::{Problem, Rule, Tile};

use crate::{Board, Bottle, Hue, Piece, SIZE, SPOUT, Tiles};

/// The cells that a line needs.
const LINE: usize = 4;

/// Every problem of `bottle`, the gravest first.
pub fn validate(bottle: &Bottle) -> Vec<Problem> {
    let board = Board::from(bottle);
    let mut problems = Vec::new();
    if board.diseases().is_empty() {
        problems.push(Problem::new(Rule::PillDiseases, "The bottle has no disease, so there is nothing to cure."));
    }
    problems.extend(limit(bottle));
    problems.extend(Hue::ALL.into_iter().filter_map(|hue| lines(&board, hue)));
    let broken_links = links(bottle);
    // Which halves hold each other up is not known until the links are mended.
    problems.extend(if broken_links.is_empty() { Vec::from_iter(support(&board)) } else { broken_links });
    problems.extend(spout(bottle));
    problems.extend(Hue::ALL.into_iter().filter_map(|hue| supply(bottle, hue)));
    Problem::waive(&mut problems, &bottle.meta.allow);
    problems
}

fn in_reading_order(tiles: Tiles) -> Vec<Tile> {
    Tile::all_within(SIZE).filter(|&tile| tiles.contains(tile)).collect()
}

fn limit(bottle: &Bottle) -> Vec<Problem> {
    let (limit, usual, highest) = (bottle.limit, Bottle::USUAL_LIMIT, Bottle::HIGHEST_LIMIT);
    if !(1..=highest).contains(&limit) {
        return vec![Problem::new(Rule::PillLimit, format!("The limit is {limit}; it must be from 1 to {highest}."))];
    }
    let mut problems = Vec::new();
    let above: Vec<Tile> = bottle.diseases().filter(|tile| tile.y < SIZE.height - limit).collect();
    if let Some(first) = above.first() {
        let message = match above.len() {
            1 => format!("The disease at {first} lies above the limit, which is {limit}."),
            count => format!("{count} diseases lie above the limit, which is {limit}; the highest is at {first}."),
        };
        problems.push(Problem::new(Rule::PillLimit, message).about_tiles(above));
    }
    if limit > usual {
        let message = format!("A limit of {limit} leaves little room under the spout; the usual most is {usual}.");
        problems.push(Problem::new(Rule::PillTall, message));
    }
    problems
}

fn lines(board: &Board, hue: Hue) -> Option<Problem> {
    let [across, upward] = board.lines_of(hue);
    let tiles = in_reading_order(Tiles(across | upward));
    let message = format!("Four or more {hue} pieces are already in a line, from {}.", tiles.first()?);
    Some(Problem::new(Rule::PillLines, message).about_tiles(tiles))
}

fn links(bottle: &Bottle) -> Vec<Problem> {
    const MOST_REPORTED: usize = SIZE.area();
    let mut linked = Vec::new();
    let fault = |&[a, b]: &[Tile; 2]| {
        let not_a_half = |end: Tile| match bottle.rows.get(end) {
            Some(Piece::Half(_)) => None,
            Some(Piece::Disease(_)) => Some(format!("{end} is a disease, not half a pill")),
            None if end.is_within(SIZE) => Some(format!("{end} is empty")),
            None => Some(format!("{end} is outside the bottle")),
        };
        let apart = || (a.steps_to(b) != 1).then(|| "they do not lie side by side".to_owned());
        let taken = || [a, b].into_iter().find(|end| linked.contains(end)).map(|end| format!("{end} has another link"));
        let Some(cause) = not_a_half(a).or_else(|| not_a_half(b)).or_else(apart).or_else(taken) else {
            linked.extend([a, b]);
            return None;
        };
        let message = format!("{a} and {b} are linked as one pill, but {cause}.");
        Some(Problem::new(Rule::PillLinks, message).about_tiles(vec![a, b]))
    };
    bottle.links.iter().filter_map(fault).take(MOST_REPORTED).collect()
}

fn support(board: &Board) -> Option<Problem> {
    let loose = in_reading_order(board.loose());
    let first = *loose.first()?;
    let message = match (loose.len(), board.partner(first)) {
        (1, _) => format!("Nothing holds up the half at {first}, so it would fall."),
        (2, Some(_)) => format!("Nothing holds up the pill at {first}, so it would fall."),
        (count, _) => format!("Nothing holds up {count} halves, so they would fall; the highest is at {first}."),
    };
    Some(Problem::new(Rule::PillSupport, message).about_tiles(loose))
}

fn spout(bottle: &Bottle) -> Option<Problem> {
    let blocked: Vec<Tile> = SPOUT.into_iter().filter(|&tile| bottle.rows.get(tile).is_some()).collect();
    let message = format!("The spout is blocked at {}, so no pill can enter.", blocked.first()?);
    Some(Problem::new(Rule::PillSpout, message).about_tiles(blocked))
}

/// How many more halves of `hue` a fixed supply needs before a line of that colour can be made.
pub(crate) fn shortfall(bottle: &Bottle, hue: Hue) -> usize {
    let Some(pills) = &bottle.pills else { return 0 };
    let in_bottle = bottle.rows.pieces().map(|(_, piece)| piece.hue());
    let all = in_bottle.chain(pills.iter().flat_map(|pill| [pill.0, pill.1]));
    LINE.saturating_sub(all.filter(|&other| other == hue).count())
}

fn supply(bottle: &Bottle, hue: Hue) -> Option<Problem> {
    let diseases: Vec<Tile> =
        bottle.diseases().filter(|&at| bottle.rows.get(at) == Some(Piece::Disease(hue))).collect();
    let (first, missing) = (diseases.first()?, shortfall(bottle, hue));
    let message = format!(
        "The {hue} disease at {first} cannot be cured: a line takes {LINE} {hue} pieces, and the bottle and the supply \
         have {} between them.",
        LINE - missing
    );
    (missing > 0).then(|| Problem::new(Rule::PillSupply, message).about_tiles(diseases))
}
