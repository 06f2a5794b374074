//! The order of keys and locks, from the top down.
//!
//! A card is a region. It lies in the band of the walkthrough's step that opens it, at the end of a line from the region
//! that it is first entered from. Any other lock or gate ends in the letter of the region beyond it.

mod card;
mod regions;
mod rows;

use levelsmith_base::Passage;
use levelsmith_dungeon::Dungeon;

use super::{Diagram, Icons};
use crate::marks::{self, Chip};
use crate::{Mapped, Point, Rect, Rgba, Scene, Skin, Stroke, Text, Theme};
use card::{Card, LEAST_HEIGHT, WaySign};
use regions::{Band, Regions};
use rows::{Branch, Row};

const HEADING_WIDTH: f32 = 130.0;
const LANE: f32 = 9.0;
/// With the headings and a few lanes, this fills the editor's canvas in a window 1280 wide.
const ROW_WIDTH: f32 = 550.0;
/// Lines run through it, half way between two rows' cards.
const ROW_GAP: f32 = 16.0;
/// How far above or below a card a line passes.
const CLEARANCE: f32 = 5.0;
/// The line before a sign, and the arrow after it.
const LEAD_IN: f32 = 14.0;
const ARROW: f32 = 12.0;
/// A loop ends in a region's letter, or in this word if it stays within one.
const INSIDE: &str = "inside";
const LETTER_WIDTH: f32 = 20.0;
const INSIDE_WIDTH: f32 = 42.0;
const LINE_WIDTH: f32 = 2.0;

impl Diagram {
    /// The order in which keys are found and locks are opened.
    pub fn mission(dungeon: &Dungeon, theme: Theme) -> Self {
        Self::mission_with_skin(dungeon, theme, Skin::built_in())
    }

    /// The same, with icons of `skin`.
    #[doc(hidden)]
    pub fn mission_with_skin(dungeon: &Dungeon, theme: Theme, skin: &Skin) -> Self {
        let regions = Regions::of(dungeon);
        let icons = Icons::new(Mapped::Dungeon(dungeon), skin);
        let mut cards = Vec::new();
        for (number, region) in regions.regions.iter().enumerate() {
            cards.push(Card::new(number, region.rooms.iter().map(|&room| &dungeon.map[room]).collect(), &icons, theme));
        }
        let parts = Parts { regions, icons, cards, theme };
        let rows = rows::arrange(&parts.regions, ROW_WIDTH, |branch| parts.width_of(branch));
        let layout = Layout::new(&parts, &rows);
        let mut diagram = Self::new(Scene::with_skin(layout.bounds(), theme.background(), skin));
        layout.draw_bands(&mut diagram.scene);
        for number in 0..rows.len() {
            layout.draw_lines(&mut diagram.scene, number);
        }
        for number in 0..rows.len() {
            layout.draw_row(&mut diagram, number);
        }
        diagram
    }
}

/// What is to be laid out.
struct Parts<'a> {
    regions: Regions<'a>,
    icons: Icons<'a>,
    /// One for each region.
    cards: Vec<Card<'a>>,
    theme: Theme,
}

impl Parts<'_> {
    fn way_of(&self, branch: Branch) -> Option<Passage> {
        match branch {
            Branch::Region(region) => self.regions.regions[region].way_in,
            Branch::Loop(passage) => Some(passage),
        }
    }

    fn sign_of(&self, branch: Branch) -> Option<WaySign> {
        Some(WaySign::new(self.regions.graph.map(), self.way_of(branch)?, &self.icons))
    }

    /// The length of the line that leads to it.
    fn approach_of(&self, branch: Branch) -> f32 {
        self.sign_of(branch).map_or(0.0, |sign| LEAD_IN + sign.width() + ARROW)
    }

    fn stays_inside(&self, way: Passage) -> bool {
        self.regions.region_of(way.from) == self.regions.region_of(way.to)
    }

    fn end_width_of(&self, branch: Branch) -> f32 {
        match branch {
            Branch::Region(region) => self.cards[region].width(),
            Branch::Loop(way) if self.stays_inside(way) => INSIDE_WIDTH,
            Branch::Loop(_) => LETTER_WIDTH,
        }
    }

    fn width_of(&self, branch: Branch) -> f32 {
        self.approach_of(branch) + self.end_width_of(branch)
    }

    fn height_of(&self, branch: Branch) -> f32 {
        match branch {
            Branch::Region(region) => self.cards[region].height(),
            Branch::Loop(_) => LEAST_HEIGHT,
        }
    }
}

/// A branch, and the card or the letter that it ends in.
struct Placed {
    branch: Branch,
    end: Rect,
}

impl Placed {
    /// Where its line arrives.
    fn tip(&self) -> Point {
        self.end.min.shifted(0.0, LEAST_HEIGHT / 2.0)
    }
}

struct Layout<'a> {
    parts: &'a Parts<'a>,
    rows: &'a [Row],
    /// For each row, its head and then its branches.
    placed: Vec<Vec<Placed>>,
    /// The top of each row, and then the bottom of the last.
    tops: Vec<f32>,
    lanes: Vec<Option<usize>>,
    /// Where the card of each region that begins a row is.
    heads: Vec<Rect>,
}

impl<'a> Layout<'a> {
    fn new(parts: &'a Parts<'a>, rows: &'a [Row]) -> Self {
        /// Cards line up behind signs that are no longer than this.
        const USUAL_APPROACH: f32 = 58.0;
        let lanes = rows::lanes(rows, parts.cards.len());
        let lane_count = lanes.iter().flatten().max().map_or(0, |last| last + 1);
        let left = HEADING_WIDTH + LANE * lane_count.saturating_sub(1) as f32;
        let mut placed = Vec::new();
        let mut tops = vec![0.0];
        let mut heads = vec![Rect::default(); parts.cards.len()];
        for row in rows {
            let top = tops[tops.len() - 1] + ROW_GAP / 2.0;
            let mut in_row: Vec<Placed> = Vec::new();
            for branch in row.head.map(Branch::Region).into_iter().chain(row.branches.iter().copied()) {
                let x = match in_row.last() {
                    Some(before) => before.end.max.x + parts.approach_of(branch),
                    None => left + parts.approach_of(branch).max(USUAL_APPROACH),
                };
                let end = Rect::new(x, top, parts.end_width_of(branch), parts.height_of(branch));
                in_row.push(Placed { branch, end });
            }
            if let Some(head) = row.head {
                heads[head] = in_row[0].end;
            }
            tops.push(in_row.iter().map(|it| it.end.max.y).fold(top, f32::max) + ROW_GAP / 2.0);
            placed.push(in_row);
        }
        Self { parts, rows, placed, tops, lanes, heads }
    }

    fn bounds(&self) -> Rect {
        let right = self.placed.iter().flatten().map(|placed| placed.end.max.x).fold(ROW_WIDTH, f32::max);
        Rect::new(0.0, 0.0, right + ROW_GAP, self.tops[self.rows.len()].max(LEAST_HEIGHT))
    }

    /// A step that only frees things from their cages has no row, and so no band.
    fn draw_bands(&self, scene: &mut Scene) {
        let mut first = 0;
        for rows in self.rows.chunk_by(|a, b| a.band == b.band) {
            let top = self.tops[first];
            first += rows.len();
            let area = Rect::new(0.0, top, scene.bounds.width(), self.tops[first] - top);
            draw_band(scene, &self.parts.regions.bands[rows[0].band], area, self.parts.theme);
        }
    }

    fn draw_lines(&self, scene: &mut Scene, number: usize) {
        let row = &self.rows[number];
        let mut branches = &self.placed[number][..];
        let middle = branches[0].tip().y;
        let mut fork = Point::ZERO;
        let mut color = Rgba::CLEAR;
        if let Some(parent) = row.parent {
            color = self.parts.cards[parent].color();
            let lane = self.lanes[parent].expect("a region with later rows has a lane");
            fork = Point::new(HEADING_WIDTH + LANE * lane as f32, middle);
            let start = Point::new(self.heads[parent].min.x + LEAD_IN, self.heads[parent].max.y);
            let below = start.shifted(0.0, CLEARANCE);
            scene.line([start, below, Point::new(fork.x, below.y), fork], Stroke::new(LINE_WIDTH, color));
            // The dot tells a fork from a crossing.
            scene.circle(fork, 3.0, color, Stroke::NONE);
            draw_line_to(scene, vec![fork], &branches[0], color);
        }
        if let Some(head) = row.head {
            color = self.parts.cards[head].color();
            let edge = Point::new(self.heads[head].max.x, middle);
            fork = edge.shifted(LEAD_IN / 2.0, 0.0);
            branches = &branches[1..];
            if let Some(first) = branches.first() {
                draw_line_to(scene, vec![edge], first, color);
            }
        }
        for [before, placed] in branches.array_windows() {
            let above = placed.end.min.y - CLEARANCE;
            let x = before.end.max.x + LEAD_IN / 2.0;
            let over = vec![fork, Point::new(fork.x, above), Point::new(x, above), Point::new(x, middle)];
            draw_line_to(scene, over, placed, color);
        }
    }

    fn draw_row(&self, diagram: &mut Diagram, number: usize) {
        let Parts { cards, regions, theme, .. } = self.parts;
        for placed in &self.placed[number] {
            if let Some(sign) = self.parts.sign_of(placed.branch) {
                sign.draw(diagram, placed.tip().shifted(-ARROW, 0.0));
            }
            match placed.branch {
                Branch::Region(region) => cards[region].draw(diagram, placed.end.min, *theme),
                Branch::Loop(way) if self.parts.stays_inside(way) => {
                    let chip = Chip { fill: cards[regions.region_of(way.to)].color(), ..Chip::new(INSIDE, 1.0) };
                    chip.draw(&mut diagram.scene, placed.end.center());
                }
                Branch::Loop(way) => {
                    cards[regions.region_of(way.to)].draw_letter(&mut diagram.scene, placed.end.center());
                }
            }
        }
    }
}

/// A line through `points` to `placed`. An arrow says that it is first entered so, which the end of a loop is not.
fn draw_line_to(scene: &mut Scene, mut points: Vec<Point>, placed: &Placed, color: Rgba) {
    let tip = placed.tip();
    match placed.branch {
        Branch::Region(_) => {
            points.push(tip.shifted(-ARROW / 2.0, 0.0));
            marks::draw_arrowhead(scene, tip.shifted(-ARROW, 0.0), tip, 8.0, color);
        }
        Branch::Loop(_) => points.push(placed.end.center()),
    }
    scene.line(points, Stroke::new(LINE_WIDTH, color));
}

fn draw_band(scene: &mut Scene, band: &Band, area: Rect, theme: Theme) {
    const INSET: f32 = 9.0;
    const LINE_HEIGHT: f32 = 12.5;
    const TEXT_WIDTH: f32 = HEADING_WIDTH - INSET - 7.0;
    scene.rounded(area.grown(-1.0), 6.0, theme.panel(), Stroke::NONE);
    let mut at = area.min.shifted(INSET, 12.0);
    scene.text(Text::new(&band.title, at, 14.0, theme.text()));
    let line = |words: &str, at| Text::new(words, at, 11.5, theme.faint().mixed(theme.text(), 0.4));
    let most_lines = ((area.height() - 22.0) / LINE_HEIGHT) as usize;
    let mut lines: Vec<String> = Vec::new();
    for word in band.means.split(' ') {
        let is_last_line = lines.len() == most_lines;
        match lines.last_mut() {
            Some(last) if is_last_line || line(&format!("{last} {word}"), at).width() <= TEXT_WIDTH => {
                *last += &format!(" {word}");
            }
            Some(_) | None => lines.push(word.to_owned()),
        }
    }
    at.y += 2.0;
    for words in lines {
        at.y += LINE_HEIGHT;
        scene.text(line(&words, at).shortened(TEXT_WIDTH));
    }
}
