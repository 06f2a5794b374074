//! Sweeps: where a hero gets who takes every key and item on the way.
//!
//! The rules ask about a dozen sweeps. They all run at once, each as one bit of a mask.

use levelsmith_base::{Color, DoorKind, RoomGraph, Way};

use super::Contents;

/// Which sweep.
#[derive(Clone, Copy)]
pub(crate) enum Sweep {
    /// Takes everything.
    Full,
    /// Leaves one key lying.
    Leaving(Color),
    /// Takes no key.
    Keyless,
    /// Passes no cracked wall.
    NoCracks,
    /// Has bombs from the start. No rule asks for it, but it tells whether locks or cracks are at fault.
    WithBombs,
}

impl Sweep {
    const fn bit(self) -> u16 {
        1 << match self {
            Self::Leaving(color) => color as u16,
            Self::Full => 8,
            Self::Keyless => 9,
            Self::NoCracks => 10,
            Self::WithBombs => 11,
        }
    }
}

const EVERY_SWEEP: u16 = (1 << 12) - 1;

/// The sweeps that hold each key, and that can pass a cracked wall.
#[derive(Clone, Copy, PartialEq)]
struct Holders {
    keys: [u16; 8],
    bombs: u16,
}

impl Holders {
    fn take(&mut self, contents: Contents, sweeps: u16) {
        for color in contents.keys.iter() {
            self.keys[color as usize] |= sweeps & !(Sweep::Leaving(color).bit() | Sweep::Keyless.bit());
        }
        if contents.has_bombs {
            self.bombs |= sweeps & !Sweep::NoCracks.bit();
        }
    }

    fn passing(&self, door: DoorKind) -> u16 {
        let keys = door.keys().iter().fold(EVERY_SWEEP, |sweeps, color| sweeps & self.keys[color as usize]);
        if door == DoorKind::Cracked { self.bombs } else { keys }
    }
}

/// For each room, the sweeps that reach it.
pub(crate) struct Sweeps {
    reach: Vec<u16>,
}

impl Sweeps {
    pub(crate) fn run(graph: &RoomGraph, contents: &[Contents], start: usize) -> Self {
        let mut this = Self { reach: vec![0; contents.len()] };
        let mut holders = Holders { keys: [0; 8], bombs: Sweep::WithBombs.bit() };
        let mut gates = Vec::with_capacity(contents.len());
        let mut worklist = Vec::with_capacity(contents.len());
        this.enter(start, EVERY_SWEEP, &mut worklist);
        while !worklist.is_empty() {
            // Taking all that lies open before trying a gate lets most sweeps through it together.
            let before = holders;
            let known_gates = gates.len();
            while let Some(room) = worklist.pop() {
                let sweeps = this.reach[room];
                holders.take(contents[room], sweeps);
                for (to, way) in graph.ways(room) {
                    match way {
                        Way::Door(DoorKind::Open) | Way::Stairs(_) => this.enter(to, sweeps, &mut worklist),
                        Way::Door(door) if sweeps & !this.reach[to] != 0 => gates.push((room, to, door)),
                        Way::Door(_) => {}
                    }
                }
            }
            // Old gates can only have opened if something new is held, which keeps the whole linear.
            for &(from, to, door) in &gates[if holders == before { known_gates } else { 0 }..] {
                this.enter(to, this.reach[from] & holders.passing(door), &mut worklist);
            }
        }
        this
    }

    fn enter(&mut self, room: usize, sweeps: u16, worklist: &mut Vec<usize>) {
        if sweeps & !self.reach[room] != 0 {
            self.reach[room] |= sweeps;
            worklist.push(room);
        }
    }

    pub(crate) fn reaches(&self, sweep: Sweep, room: usize) -> bool {
        self.reach[room] & sweep.bit() != 0
    }
}
