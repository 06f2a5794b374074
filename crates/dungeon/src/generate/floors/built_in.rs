//! The generator's own templates, made for any room size from the patterns in `assets/patterns.txt`.

use std::collections::BTreeSet;

use levelsmith_base::Terrain::{Solid, Spikes, Water};
use levelsmith_base::{Chance, Defs, Floor, Role, Size, Spot, SpotKind, Template, Terrain, Tile};

use super::PreparedTemplate;
use super::prepared::is_cut_up;
use crate::generate::contents::USUAL_WEIGHT;

const PATTERNS: &str = include_str!("../../../assets/patterns.txt");
const PATTERN_SIZE: Size = Size::new(13, 7);
/// A pattern that a small room has squeezed into more obstacles than this is left out.
const MOST_PERCENT_OBSTACLES: usize = 50;

// How often each kind of template is drawn, among those that fit.
const WEIGHT_OF_PLAIN_FLOOR: u64 = 2;
const WEIGHT_FOR_A_ROLE: u64 = 1;
const WEIGHT_OF_A_WHOLE: u64 = 8;
const WEIGHT_OF_A_MIDDLE: u64 = 4;
const WEIGHT_OF_A_HIDDEN_ITEM: u64 = 24;

/// What a pattern that has the room to itself is made of.
const LONE_MATERIALS: [Terrain; 2] = [Solid, Water];
/// What a middle and the rim round it are made of.
const MIDDLE_AND_RIM_MATERIALS: [(Terrain, Terrain); 5] =
    [(Solid, Solid), (Water, Water), (Solid, Water), (Spikes, Solid), (Solid, Spikes)];

/// Rows of marks.
type Pattern = [&'static [u8]; PATTERN_SIZE.height as usize];

/// A pattern, and the terrain of its `o`.
type Layer<'a> = (&'a Pattern, Terrain);

/// The patterns under the heading `[group]`. They are drawn side by side, in paragraphs.
fn patterns(group: &str) -> Vec<Pattern> {
    let heading = format!("[{group}]");
    let lines = PATTERNS.lines().skip_while(|line| !line.starts_with(&heading)).skip(1);
    let rows: Vec<Vec<&str>> = lines
        .take_while(|line| !line.starts_with('['))
        .filter(|line| !line.is_empty())
        .map(|line| line.split_whitespace().collect())
        .collect();
    let mut patterns = Vec::new();
    for paragraph in rows.chunks_exact(PATTERN_SIZE.height as usize) {
        let pattern = |nth: usize| std::array::from_fn(|y| paragraph[y][nth].as_bytes());
        patterns.extend((0..paragraph[0].len()).map(pattern));
    }
    patterns
}

/// How a pattern is brought to the size of a room.
#[derive(Clone, Copy)]
enum Fit {
    /// Edge to edge and middle to middle, which keeps it symmetric and its doorways open.
    Stretched,
    /// At its own size, as a push needs exact distances.
    Centred,
    InCorner,
}

impl Fit {
    /// The column or row of a pattern that is `drawn` long, for the one `at` of a room that is `side` long.
    fn source(self, at: i32, side: i32, drawn: i32) -> Option<usize> {
        let half = (side - 1) / 2;
        let drawn_half = drawn / 2;
        let stretched = |at: i32| (2 * at * drawn_half + half) / (2 * half);
        let source = match self {
            Self::Stretched if at <= half => stretched(at),
            Self::Stretched => drawn - 1 - stretched(side - 1 - at),
            Self::Centred => at - side / 2 + drawn_half,
            Self::InCorner => at,
        };
        if (0..drawn).contains(&source) { Some(source as usize) } else { None }
    }
}

pub(super) fn templates(size: Size, defs: &Defs, chance: &mut Chance) -> Vec<PreparedTemplate> {
    let mut maker = TemplateMaker { size, defs, chance, floors_made: BTreeSet::new(), templates: Vec::new() };
    // Plain floor has a place for everything, so no shelf is ever empty.
    maker.add(&[], Fit::Stretched, WEIGHT_OF_PLAIN_FLOOR, None);
    for &role in Role::ALL {
        for pattern in &patterns(role.name()) {
            maker.add_alone(pattern, WEIGHT_FOR_A_ROLE, Some(role));
        }
    }
    for pattern in &patterns("whole") {
        maker.add_alone(pattern, WEIGHT_OF_A_WHOLE, None);
    }
    let rims = patterns("rim");
    for middle in &patterns("middle") {
        for (inner, outer) in MIDDLE_AND_RIM_MATERIALS {
            let rim = &rims[maker.chance.below(rims.len())];
            maker.add(&[(middle, inner), (rim, outer)], Fit::Stretched, WEIGHT_OF_A_MIDDLE, None);
        }
        maker.add_alone(middle, WEIGHT_OF_A_MIDDLE, None);
    }
    for (group, fit) in [("hidden", Fit::Centred), ("hidden-in-a-corner", Fit::InCorner)] {
        for pattern in &patterns(group) {
            maker.add(&[(pattern, Water)], fit, WEIGHT_OF_A_HIDDEN_ITEM, None);
        }
    }
    maker.templates
}

/// Collects the templates of one room size.
struct TemplateMaker<'a> {
    size: Size,
    defs: &'a Defs,
    chance: &'a mut Chance,
    /// In a small room, several patterns come to the same floor.
    floors_made: BTreeSet<Floor>,
    templates: Vec<PreparedTemplate>,
}

impl TemplateMaker<'_> {
    fn add_alone(&mut self, pattern: &Pattern, weight: u64, role: Option<Role>) {
        for material in LONE_MATERIALS {
            self.add(&[(pattern, material)], Fit::Stretched, weight, role);
        }
    }

    /// Adds the template that `layers` make, and its mirror images.
    fn add(&mut self, layers: &[Layer], fit: Fit, weight: u64, role: Option<Role>) {
        let mut template = Template::new("", Floor::new(self.size));
        for &layer in layers {
            paint(&mut template, layer, fit);
        }
        let rows = template.floor.rows();
        let obstacles: u32 = rows.iter().map(|row| row.obstacles().count_ones()).sum();
        if obstacles as usize * 100 > self.size.area() * MOST_PERCENT_OBSTACLES {
            return;
        }
        template.mirror_y = !is_symmetric(rows);
        template.mirror_x = layers.iter().flat_map(|&(pattern, _)| pattern).any(|row| !is_symmetric(row));
        let images = template.images();
        for image in &images {
            if role.is_some() || self.floors_made.insert(image.floor.clone()) {
                self.add_image(image, weight.div_ceil(images.len() as u64), role);
            }
        }
    }

    fn add_image(&mut self, image: &Template, weight: u64, role: Option<Role>) {
        let mut prepared = PreparedTemplate::new(image, self.chance);
        if is_cut_up(&image.floor) || prepared.has_blocks != prepared.hides_pickup {
            return;
        }
        prepared.weight = weight;
        match role {
            Some(role) => prepared.roles.push(role),
            None => prepared.theme = Some(theme_of(&image.floor)),
        }
        if !self.defs.tiles.is_empty() {
            self.use_own_tiles(&mut prepared.floor);
        }
        self.templates.push(prepared);
    }

    /// Each terrain of a floor is shown by its built-in mark or by one of the designer's own, by weight.
    fn use_own_tiles(&mut self, floor: &mut Floor) {
        for &terrain in Terrain::ALL {
            let own = self.defs.tiles.iter().filter(|(_, def)| def.like == terrain);
            let mut marks: Vec<_> = own.map(|(&mark, def)| (mark, def.weight.unwrap_or(USUAL_WEIGHT))).collect();
            marks.push((terrain.mark(), USUAL_WEIGHT));
            let drawn = self.chance.pick_weighted(&marks, |&(_, weight)| weight);
            let &(mark, _) = drawn.expect("the built-in mark has a weight");
            for tile in Tile::all_within(self.size) {
                if floor.get(tile) == terrain {
                    floor.set_mark(tile, mark, terrain);
                }
            }
        }
    }
}

fn paint(template: &mut Template, (pattern, material): Layer, fit: Fit) {
    let size = template.floor.size();
    let columns: Vec<Option<usize>> = (0..size.width).map(|x| fit.source(x, size.width, PATTERN_SIZE.width)).collect();
    for y in 0..size.height {
        let Some(row) = fit.source(y, size.height, PATTERN_SIZE.height) else { continue };
        for x in 0..size.width {
            let Some(column) = columns[x as usize] else { continue };
            let tile = Tile::new(x, y);
            match char::from(pattern[row][column]) {
                '.' => {}
                'o' => template.floor.set(tile, material),
                'T' => template.spots.push(Spot { at: tile, kind: SpotKind::Treasure }),
                mark => template.floor.set(tile, Terrain::from_mark(mark).expect("patterns have no other marks")),
            }
        }
    }
}

fn is_symmetric<T: PartialEq>(items: &[T]) -> bool {
    items.iter().eq(items.iter().rev())
}

/// The tags by which a mission's place chooses among the generator's own floors.
pub const TAGS_OF_OWN_FLOORS: [&str; 3] = ["stone", "water", "spikes"];

pub(super) fn tag_of(floor: &Floor) -> &'static str {
    let [stone, water, spikes] = TAGS_OF_OWN_FLOORS;
    match theme_of(floor) {
        Water => water,
        Spikes => spikes,
        Solid | Terrain::Floor | Terrain::Block => stone,
    }
}

fn theme_of(floor: &Floor) -> Terrain {
    if floor.rows().iter().any(|row| row.water != 0) {
        Water
    } else if floor.rows().iter().any(|row| row.spikes != 0) {
        Spikes
    } else {
        Solid
    }
}
