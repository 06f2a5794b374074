//! What a designer asks of the generator.

use levelsmith_base::{Refusal, RoomMap, Span, Style};

use crate::Stage;

/// One loop of four is the smallest map with no dead end.
const LEAST_ROOMS: u32 = 4;
/// The deepest map for its size is a corridor that ends in a loop of four.
pub(super) const ROOMS_BEYOND_DEPTH: u32 = 2;
/// A route this long fits the largest grid from its middle, whichever way it winds.
const MOST_EXIT_DEPTH: u32 = 120;
const DEFAULT_EXIT_DEPTH: u32 = 5;
/// Unless the rooms are given, there are so many for each step of the exit depth, and so many more.
const ROOMS_PER_DEPTH: Span = Span::new(3, 4);
const SPARE_ROOMS: Span = Span::new(1, 2);
/// A stage like another may have this much more rooms, to find a way round its pins.
const GROWTH_PERCENT: u32 = 25;
/// Past this, later stages of a run grow harder but no longer.
const DEEPEST_OF_A_RUN: u32 = 9;

/// The generator's options. What is not given follows from what is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Which family of levels the seeds give.
    pub style: Style,
    /// How many rooms there are: 16 to 22, or more for a deep exit.
    pub rooms: Option<Span>,
    /// The least depth at which an exit may lie: 5, or less in a small stage.
    pub exit_depth: Option<u32>,
    /// If there are any, only pre-made rooms with one of these tags are used, and those tagged `start`.
    pub tags: Vec<String>,
    /// Pre-made rooms with one of these tags are not used.
    pub without_tags: Vec<String>,
}

impl Settings {
    /// The settings of a run's stage with this `number`, counted from 1.
    pub fn for_stage(number: u32) -> Self {
        let exit_depth = DEFAULT_EXIT_DEPTH.saturating_add(number.saturating_sub(1)).min(DEEPEST_OF_A_RUN);
        Self { exit_depth: Some(exit_depth), ..Self::default() }
    }

    /// Settings that give stages like `stage`, to regenerate one that has no `origin`.
    pub fn like(stage: &Stage) -> Self {
        let exit_depth = stage.exit_depth.min(MOST_EXIT_DEPTH);
        let rooms = (stage.map.rooms.len() as u32).max(rooms_needed(exit_depth));
        let most = (rooms + rooms * GROWTH_PERCENT / 100).min(RoomMap::MOST_ROOMS as u32);
        Self { rooms: Some(Span::new(rooms.min(most), most)), exit_depth: Some(exit_depth), ..Self::default() }
    }

    /// The rooms and the exit depth that these settings come to.
    pub(crate) fn resolved(&self) -> Result<(Span, u32), Refusal> {
        let follows = self.rooms.map_or(DEFAULT_EXIT_DEPTH, |rooms| (rooms.most / 2).min(DEFAULT_EXIT_DEPTH));
        let exit_depth = self.exit_depth.unwrap_or(follows);
        if exit_depth > MOST_EXIT_DEPTH {
            let cause = format!("An exit depth of {exit_depth} does not fit the largest grid.");
            return Err(Refusal::new(cause, format!("Ask for an exit depth of {MOST_EXIT_DEPTH} or less.")));
        }
        let scale = exit_depth.max(DEFAULT_EXIT_DEPTH);
        let usual_least = ROOMS_PER_DEPTH.least * scale + SPARE_ROOMS.least;
        let usual_most = ROOMS_PER_DEPTH.most * scale + SPARE_ROOMS.most;
        let rooms = self.rooms.unwrap_or(Span::new(usual_least, usual_most));
        let needed = rooms_needed(exit_depth);
        let most = rooms.most;
        if most as usize > RoomMap::MOST_ROOMS {
            let cause = format!("A level cannot hold {most} rooms.");
            Err(Refusal::new(cause, format!("Ask for {} rooms or fewer.", RoomMap::MOST_ROOMS)))
        } else if most < LEAST_ROOMS {
            let cause = format!("A stage with no dead end needs a loop of {LEAST_ROOMS} rooms, not {most}.");
            Err(Refusal::new(cause, format!("Ask for {needed} rooms or more.")))
        } else if most < needed {
            let deepest = most - ROOMS_BEYOND_DEPTH;
            let cause = format!("With no dead end, {most} rooms reach a depth of {deepest}, not {exit_depth}.");
            Err(Refusal::new(cause, format!("Ask for {needed} rooms or more, or an exit depth of {deepest}.")))
        } else {
            Ok((Span::new(rooms.least.clamp(needed, most), most), exit_depth))
        }
    }
}

fn rooms_needed(depth: u32) -> u32 {
    (depth + ROOMS_BEYOND_DEPTH).max(LEAST_ROOMS)
}
