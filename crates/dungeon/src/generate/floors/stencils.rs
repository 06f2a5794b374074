//! The generator's own floors, made for any room size from the stencils in `assets/stencils.txt`.

use std::collections::BTreeSet;

use levelsmith_base::{Chance, Defs, Floor, Role, Size, Spot, SpotKind, Template, Terrain, Tile};

use super::Design;

const STENCILS: &str = include_str!("../../../assets/stencils.txt");
const DRAWN: Size = Size::new(13, 7);
/// A stencil that a small room has squeezed into more obstacles than this, in a hundred tiles, is left out.
const DENSEST: usize = 50;

type Stencil = [&'static [u8]; DRAWN.height as usize];

/// The stencils under the heading `[group]`. They are drawn side by side, in paragraphs.
fn group(group: &str) -> Vec<Stencil> {
    let heading = format!("[{group}]");
    let lines = STENCILS.lines().skip_while(|line| !line.starts_with(&heading)).skip(1);
    let rows: Vec<Vec<&str>> = lines
        .take_while(|line| !line.starts_with('['))
        .filter(|line| !line.is_empty())
        .map(|line| line.split_whitespace().collect())
        .collect();
    let paragraphs = rows.chunks_exact(DRAWN.height as usize);
    paragraphs.flat_map(|rows| (0..rows[0].len()).map(|nth| std::array::from_fn(|y| rows[y][nth].as_bytes()))).collect()
}

/// How a stencil is brought to the size of a room.
#[derive(Clone, Copy)]
enum Fit {
    /// Edge to edge and middle to middle, which keeps it symmetric and its doorways open.
    Stretched,
    /// At its own size, as a push needs exact distances.
    Centred,
    InCorner,
}

impl Fit {
    /// The column or row of a stencil that is `drawn` long, for the one `at` of a room that is `side` long.
    fn source(self, at: i32, side: i32, drawn: i32) -> i32 {
        let (half, drawn_half) = ((side - 1) / 2, drawn / 2);
        match self {
            Self::Stretched if at <= half => (2 * at * drawn_half + half) / (2 * half),
            Self::Stretched => drawn - 1 - self.source(side - 1 - at, side, drawn),
            Self::Centred => at - side / 2 + drawn_half,
            Self::InCorner => at,
        }
    }
}

/// Collects the designs of one room size.
struct Press<'a> {
    size: Size,
    defs: &'a Defs,
    chance: &'a mut Chance,
    seen: BTreeSet<Floor>,
    designs: Vec<Design>,
}

pub(super) fn designs(size: Size, defs: &Defs, chance: &mut Chance) -> Vec<Design> {
    const SOLIDS: [Terrain; 2] = [Terrain::Solid, Terrain::Water];
    let mut press = Press { size, defs, chance, seen: BTreeSet::new(), designs: Vec::new() };
    // Plain floor has a place for everything, so no shelf is ever empty.
    press.print(&[], Fit::Stretched, 2, None);
    for &role in Role::ALL {
        for (stencil, material) in group(role.name()).iter().flat_map(|stencil| SOLIDS.map(|each| (stencil, each))) {
            press.print(&[(stencil, material)], Fit::Stretched, 1, Some(role));
        }
    }
    for (stencil, material) in group("whole").iter().flat_map(|stencil| SOLIDS.map(|each| (stencil, each))) {
        press.print(&[(stencil, material)], Fit::Stretched, 8, None);
    }
    let rims = group("rim");
    for middle in &group("middle") {
        for [inner, outer] in [[0, 0], [1, 1], [0, 1], [2, 0], [0, 2]] {
            let materials = [Terrain::Solid, Terrain::Water, Terrain::Spikes];
            let rim = &rims[press.chance.below(rims.len())];
            press.print(&[(middle, materials[inner]), (rim, materials[outer])], Fit::Stretched, 4, None);
        }
        SOLIDS.into_iter().for_each(|material| press.print(&[(middle, material)], Fit::Stretched, 4, None));
    }
    for (name, fit) in [("cache", Fit::Centred), ("corner-cache", Fit::InCorner)] {
        group(name).iter().for_each(|stencil| press.print(&[(stencil, Terrain::Water)], fit, 24, None));
    }
    press.designs
}

impl Press<'_> {
    /// Adds the floor that `layers` make, and its mirror images. With each stencil is the terrain of its `o`.
    fn print(&mut self, layers: &[(&Stencil, Terrain)], fit: Fit, weight: u64, role: Option<Role>) {
        let mut template = Template::new("", Floor::new(self.size));
        let columns: Vec<i32> = (0..self.size.width).map(|x| fit.source(x, self.size.width, DRAWN.width)).collect();
        for (&(stencil, material), y) in layers.iter().flat_map(|layer| (0..self.size.height).map(move |y| (layer, y)))
        {
            let Some(row) = stencil.get(fit.source(y, self.size.height, DRAWN.height) as usize) else { continue };
            for (&column, tile) in columns.iter().zip((0..).map(|x| Tile::new(x, y))) {
                match row.get(column as usize).map_or('.', |&mark| mark.into()) {
                    '.' => {}
                    'T' => template.spots.push(Spot { at: tile, kind: SpotKind::Treasure }),
                    mark => template.floor.set(tile, Terrain::from_mark(mark).unwrap_or(material)),
                }
            }
        }
        let rows = template.floor.rows();
        let obstacles: u32 = rows.iter().map(|row| row.obstacles().count_ones()).sum();
        if obstacles as usize * 100 > self.size.area() * DENSEST {
            return;
        }
        template.mirror_y = !rows.iter().eq(rows.iter().rev());
        template.mirror_x = layers.iter().flat_map(|layer| layer.0).any(|row| !row.iter().eq(row.iter().rev()));
        let images = template.images();
        for image in &images {
            if role.is_some() || self.seen.insert(image.floor.clone()) {
                self.keep(image, weight.div_ceil(images.len() as u64), role);
            }
        }
    }

    fn keep(&mut self, template: &Template, weight: u64, role: Option<Role>) {
        let mut design = Design::new(template, self.chance);
        if design.is_cut_up() || design.has_blocks != design.is_cache() {
            return;
        }
        let rows = design.floor.rows();
        let (has_water, has_spikes) = (rows.iter().any(|row| row.water != 0), rows.iter().any(|row| row.spikes != 0));
        let dry = if has_spikes { Terrain::Spikes } else { Terrain::Solid };
        design.theme = Some(if has_water { Terrain::Water } else { dry }).filter(|_| role.is_none());
        design.weight = weight;
        design.roles.extend(role);
        self.use_own_tiles(&mut design.floor);
        self.designs.push(design);
    }

    /// Each terrain of a floor is shown by its built-in mark or by one of the designer's own, by weight.
    fn use_own_tiles(&mut self, floor: &mut Floor) {
        for &terrain in Terrain::ALL.iter().filter(|_| !self.defs.tiles.is_empty()) {
            let own = self.defs.tiles.iter().filter(|(_, def)| def.like == terrain);
            let marks: Vec<(char, u32)> =
                own.map(|(&mark, def)| (mark, def.weight.unwrap_or(1))).chain([(terrain.mark(), 1)]).collect();
            let mark =
                self.chance.pick_weighted(&marks, |&(_, weight)| weight).map_or(terrain.mark(), |&(mark, _)| mark);
            for tile in Tile::all_within(self.size) {
                if floor.get(tile) == terrain {
                    floor.set_mark(tile, mark, terrain);
                }
            }
        }
    }
}
