//! The generator's own templates, made for any room size from the patterns in `assets/patterns.txt`.

use std::collections::BTreeSet;

use levelsmith_base::Terrain::{Solid, Spikes, Water};
use levelsmith_base::{Chance, Defs, Floor, Role, Size, Spot, SpotKind, Template, Terrain};

use super::PreparedTemplate;
use super::patterns::{Fit, Pattern, is_choked, marks, patterns, terrain_of, use_own_tiles};
use super::prepared::is_cut_up;

const PATTERNS: &str = include_str!("../../../assets/patterns.txt");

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

/// A pattern, and the terrain of its `o`.
type Layer<'a> = (&'a Pattern, Terrain);

pub(super) fn templates(size: Size, defs: &Defs, chance: &mut Chance) -> Vec<PreparedTemplate> {
    let mut maker = TemplateMaker { size, defs, chance, floors_made: BTreeSet::new(), templates: Vec::new() };
    // Plain floor has a place for everything, so no shelf is ever empty.
    maker.add(&[], Fit::Stretched, WEIGHT_OF_PLAIN_FLOOR, None);
    for &role in Role::ALL {
        for pattern in &patterns(PATTERNS, role.name()) {
            maker.add_alone(pattern, WEIGHT_FOR_A_ROLE, Some(role));
        }
    }
    for pattern in &patterns(PATTERNS, "whole") {
        maker.add_alone(pattern, WEIGHT_OF_A_WHOLE, None);
    }
    let rims = patterns(PATTERNS, "rim");
    for middle in &patterns(PATTERNS, "middle") {
        for (inner, outer) in MIDDLE_AND_RIM_MATERIALS {
            let rim = &rims[maker.chance.below(rims.len())];
            maker.add(&[(middle, inner), (rim, outer)], Fit::Stretched, WEIGHT_OF_A_MIDDLE, None);
        }
        maker.add_alone(middle, WEIGHT_OF_A_MIDDLE, None);
    }
    for (group, fit) in [("hidden", Fit::Centred), ("hidden-in-a-corner", Fit::InCorner)] {
        for pattern in &patterns(PATTERNS, group) {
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
        if is_choked(&template.floor) {
            return;
        }
        template.mirror_y = !is_symmetric(template.floor.rows());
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
        use_own_tiles(&mut prepared.floor, self.defs, self.chance);
        self.templates.push(prepared);
    }
}

fn paint(template: &mut Template, (pattern, material): Layer, fit: Fit) {
    for (tile, mark) in marks(pattern, fit, template.floor.size()) {
        match mark {
            'T' => template.spots.push(Spot { at: tile, kind: SpotKind::Treasure }),
            mark => template.floor.set(tile, terrain_of(mark, material)),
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
