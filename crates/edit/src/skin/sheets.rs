//! Adding a sheet to a skin, cutting it into tiles, and taking it out.

use std::path::Path;

use levelsmith_level::SkinFile;
use levelsmith_level::skin::{SheetGrid, SheetSource};

use crate::Refused;

/// The likeliest first.
const USUAL_TILE_SIDES: [u32; 10] = [16, 32, 8, 24, 48, 64, 12, 20, 96, 128];
const WIDEST_USUAL_GAP: u32 = 2;

/// For each usual size of tile, the grid that fills an image of `size` exactly, if one does. The likeliest is first.
pub fn fitting_grids(size: [u32; 2]) -> Vec<SheetGrid> {
    let fits = |grid: &SheetGrid| {
        let counts = grid.tiles_in(size);
        let beyond = grid.corner_of(counts);
        (0..2).all(|axis| counts[axis] > 0 && beyond[axis] - grid.spacing + grid.margin == size[axis])
    };
    let mut grids: Vec<SheetGrid> = Vec::new();
    for spacing in 0..=WIDEST_USUAL_GAP {
        for margin in 0..=spacing {
            for side in USUAL_TILE_SIDES {
                let grid = SheetGrid { tile: [side; 2], margin, spacing };
                if fits(&grid) && grids.iter().all(|other| other.tile != grid.tile) {
                    grids.push(grid);
                }
            }
        }
    }
    grids
}

/// Gives the new sheet's name, which is its file's. If unlike sheets shared a name, a change of skin would turn a
/// level's decoration into whatever tiles have the same numbers.
pub fn add_sheet(skin: &mut SkinFile, source: SheetSource) -> Result<String, Refused> {
    if skin.sheets.len() >= SkinFile::MOST_SHEETS {
        return Err(Refused(format!("A skin has {} sheets at most.", SkinFile::MOST_SHEETS)));
    }
    let stem = Path::new(source.path()).file_stem().map_or("sheet".into(), |stem| stem.to_string_lossy()).into_owned();
    let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
    let name = names.find(|name| !skin.sheets.contains_key(name)).expect("there are more numbers than sheets");
    skin.sheets.insert(name.clone(), source);
    Ok(name)
}

/// What had its art from that sheet has the built-in art again.
pub fn remove_sheet(skin: &mut SkinFile, name: &str) {
    skin.sheets.remove(name);
    skin.sprites.retain(|_, rule| rule.sheet != name);
    skin.tiles.retain(|_, rule| rule.sheet != name);
    for rules in skin.sections.values_mut() {
        rules.retain(|_, rule| rule.sheet != name);
    }
    skin.sections.retain(|_, rules| !rules.is_empty());
}
