//! Regions in rows, so that the picture is about as high as it is wide.
//!
//! A region that leads on begins a row. Dead ends and loops take no row of their own while the row of the region that
//! they hang from has space.

use levelsmith_base::Passage;

use super::regions::Regions;

/// What a line ends in.
#[derive(Clone, Copy)]
pub(super) enum Branch {
    /// A region's card, behind the way by which it is first entered.
    Region(usize),
    /// A further way, and the letter of the region at its far end.
    Loop(Passage),
}

pub(super) struct Row {
    pub(super) band: usize,
    /// The region of an earlier row from which a line comes down to this one.
    pub(super) parent: Option<usize>,
    /// The region that begins it, and that the rest hangs from. With none, the rest hangs from the parent.
    pub(super) head: Option<usize>,
    pub(super) branches: Vec<Branch>,
    width: f32,
}

impl Row {
    fn hub(&self) -> Option<usize> {
        self.head.or(self.parent)
    }
}

/// No row is wider than `most_width`, unless a single card is. `width_of` counts a branch with the sign before it.
pub(super) fn arrange(regions: &Regions, most_width: f32, width_of: impl Fn(Branch) -> f32) -> Vec<Row> {
    let parent_of = |region: usize| regions.regions[region].way_in.map(|way| regions.region_of(way.from));
    let count = regions.regions.len();
    let mut is_head: Vec<bool> = (0..count).map(|region| parent_of(region).is_none()).collect();
    for parent in (0..count).filter_map(parent_of) {
        is_head[parent] = true;
    }
    let mut loops = vec![Vec::new(); count];
    for passage in regions.loops() {
        // It is shown at its later end, unless that would take a row which the other end has already.
        let rank = |passage: &Passage| (is_head[regions.region_of(passage.from)], regions.region_of(passage.from));
        let passage = std::cmp::max_by_key(passage, passage.reversed(), rank);
        is_head[regions.region_of(passage.from)] = true;
        loops[regions.region_of(passage.from)].push(passage);
    }
    let mut rows: Vec<Row> = Vec::new();
    let hang = |rows: &mut Vec<Row>, branch: Branch, hub: Option<usize>, band: usize| {
        let width = width_of(branch);
        let mut in_band = rows.iter_mut().rev().take_while(|row| row.band == band);
        match in_band.find(|row| row.hub() == hub && row.width + width <= most_width) {
            Some(row) => {
                row.branches.push(branch);
                row.width += width;
            }
            None => rows.push(Row { band, parent: hub, head: None, branches: vec![branch], width }),
        }
    };
    for (number, region) in regions.regions.iter().enumerate() {
        let band = region.band;
        if is_head[number] {
            let width = width_of(Branch::Region(number));
            rows.push(Row { band, parent: parent_of(number), head: Some(number), branches: Vec::new(), width });
        } else {
            hang(&mut rows, Branch::Region(number), parent_of(number), band);
        }
        for &passage in &loops[number] {
            hang(&mut rows, Branch::Loop(passage), Some(number), band);
        }
    }
    rows
}

/// For each region, the lane in which its line runs down to later rows, if it has one. No two lines share a stretch.
pub(super) fn lanes(rows: &[Row], region_count: usize) -> Vec<Option<usize>> {
    let mut last_rows = vec![None; region_count];
    for (number, row) in rows.iter().enumerate() {
        if let Some(parent) = row.parent {
            last_rows[parent] = Some(number);
        }
    }
    let mut lanes = vec![None; region_count];
    let mut taken_until: Vec<usize> = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        let Some(head) = row.head else { continue };
        let Some(last_row) = last_rows[head] else { continue };
        let lane = taken_until.iter().position(|&end| end <= number).unwrap_or(taken_until.len());
        taken_until.resize(taken_until.len().max(lane + 1), 0);
        taken_until[lane] = last_row;
        lanes[head] = Some(lane);
    }
    lanes
}
