//! The proof that layouts of a size have space for what is asked of them, and the search for such a size.

use levelsmith_base::{Refusal, RoomMap, Seed, Span};

use crate::generate::Settings;
use crate::generate::bounds::Bounds;

const MOST_ROOMS: u32 = RoomMap::MOST_ROOMS as u32;

/// Settings are accepted once so many layouts have held their gates.
const PROOFS: usize = 8;
/// They are refused once so many have not, and so many more for each that has.
const MOST_FAILURES: usize = 8;
const FAILURES_PER_PROOF: usize = 4;
/// Rooms that are too few grow by one part in so many at a time.
const GROWTH_PARTS: u32 = 4;

/// What each layout must have space for.
pub(crate) struct Load<'a> {
    /// Such as "3 small keys and 1 switch".
    pub(crate) words: String,
    /// Such as ", or for fewer of those", to end a remedy with.
    pub(crate) or_less: &'static str,
    /// The remedy where no number of rooms will do, without its full stop.
    pub(crate) last_remedy: &'static str,
    /// Where the settings give no count of rooms, there are at least so many.
    pub(crate) usual_rooms: u32,
    /// Whether the layout of a seed has.
    pub(crate) is_held_by: &'a dyn Fn(&Bounds, &Seed) -> bool,
}

impl Load<'_> {
    /// The seed of a layout that holds it. Where `settings` give no count of rooms, `bounds` grow until many do.
    pub(crate) fn fit(&self, settings: &Settings, bounds: &mut Bounds) -> Result<Seed, Refusal> {
        if settings.rooms.is_none()
            && let Some(roomy) = with_least_rooms(settings, bounds, self.usual_rooms)
        {
            *bounds = roomy;
        }
        let mut tried = bounds.clone();
        let mut has_grown = false;
        loop {
            if let Some(stand_in) = self.prove(&tried) {
                if has_grown && settings.rooms.is_some() {
                    return Err(self.refusal(bounds, format!("Ask for {} rooms{}.", tried.rooms, self.or_less)));
                }
                *bounds = tried;
                return Ok(stand_in);
            }
            let more_rooms = tried.rooms.least + tried.rooms.least / GROWTH_PARTS;
            let Some(larger) = with_least_rooms(settings, &tried, more_rooms) else {
                let or_more_space = if settings.grid.is_some() { ", or use a wider and higher grid" } else { "" };
                return Err(self.refusal(bounds, format!("{}{or_more_space}.", self.last_remedy)));
            };
            tried = larger;
            has_grown = true;
        }
    }

    /// The seed of a layout that holds it, if a good share of the layouts within `bounds` do.
    fn prove(&self, bounds: &Bounds) -> Option<Seed> {
        let mut proofs = 0;
        let mut failures = 0;
        while failures < MOST_FAILURES + FAILURES_PER_PROOF * proofs {
            let seed = Seed::from((proofs + failures) as u64);
            if !(self.is_held_by)(bounds, &seed) {
                failures += 1;
                continue;
            }
            proofs += 1;
            if proofs == PROOFS {
                return Some(seed);
            }
        }
        None
    }

    fn refusal(&self, bounds: &Bounds, remedy: String) -> Refusal {
        Refusal::new(format!("A dungeon of {} rooms has too few places for {}.", bounds.rooms, self.words), remedy)
    }
}

/// The bounds of `settings` with the range of rooms of `bounds` moved up to begin at `least`, or as near as it can.
/// None if that is no higher.
fn with_least_rooms(settings: &Settings, bounds: &Bounds, least: u32) -> Option<Bounds> {
    let cap = settings.grid.map_or(MOST_ROOMS, |grid| MOST_ROOMS.min(grid.area() as u32));
    let least = least.min(cap);
    if least <= bounds.rooms.least {
        return None;
    }
    let mut settings = settings.clone();
    settings.rooms = Some(Span::new(least, (least + bounds.rooms.most - bounds.rooms.least).min(cap)));
    Some(
        Bounds::of(&settings, Some(bounds.room_size)).expect("what fits some rooms fits more, on a grid that has them"),
    )
}
