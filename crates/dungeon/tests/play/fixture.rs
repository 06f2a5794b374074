//! A row of rooms drawn as text, and a hand on the buttons.

use std::sync::Arc;

use levelsmith_base::{
    Button, Buttons, Cell, Chance, Color, Defs, Door, DoorKind, Floor, Game, Hazard, Item, Role, Room, RoomMap, Seed,
    Size, Span, Species, StairEnd, Staircase, Thing, ThingKind, Tile,
};
use levelsmith_dungeon::game::view::{Arena, Phase, TUNING};
use levelsmith_dungeon::game::{BUTTONS, DungeonGame, Event, Start};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::{Difficulty, Dungeon, Limits};

/// Rooms stand side by side with a `|` between, which on the middle row may be a door: `=` open, `%` cracked, `R` red.
///
/// `@` is the start, `X` the boss and `C` the chalice; `r` the red key, `o` bombs, and a digit one end of a staircase;
/// `s` a slime, `b` a bat, `k` a skeleton, `a` an archer, `n` a knight and `w` a wizard. `!` makes a room an ambush.
/// `*` is a blade, `:` a rockfall, `v` an icicle and `f` a flame.
pub(crate) fn rooms(text: &str) -> Dungeon {
    let lines: Vec<&str> = text.split_whitespace().collect();
    let size = Size::new(lines[0].split('|').next().unwrap_or_default().len() as i32, lines.len() as i32);
    let mark = |x: i32, y: i32| char::from(lines[y as usize].as_bytes()[x as usize]);
    let count = (lines[0].len() as i32 + 1) / (size.width + 1);
    let mut map = RoomMap::new(Size::new(count, 1), size);
    let mut ends = Vec::new();
    for cell in Cell::all_within(map.grid) {
        let left = cell.x * (size.width + 1);
        let mut room = Room::new(cell, Floor::new(size));
        for at in Tile::all_within(size) {
            match mark(left + at.x, at.y) {
                digit @ '1'..='9' => ends.push((digit, StairEnd { room: cell, at })),
                mark => furnish(&mut room, at, mark),
            }
        }
        map.rooms.push(room);
        let kind = match (cell.x > 0).then(|| mark(left - 1, size.height / 2)) {
            Some('=') => DoorKind::Open,
            Some('%') => DoorKind::Cracked,
            Some('R') => DoorKind::Locked(Color::Red.into()),
            _ => continue,
        };
        map.doors.push(Door::new(cell.shifted(-1, 0), cell, kind));
    }
    ends.sort_unstable();
    map.stairs = ends.chunks(2).map(|pair| Staircase::new(pair[0].1, pair[1].1)).collect();
    Dungeon::new(Difficulty::Normal, Limits::new(Span::new(1, 99), 9, 4), map)
}

fn furnish(room: &mut Room, at: Tile, mark: char) {
    if let Some(role) = "@XC".find(mark) {
        room.role = Some(Role::ALL[role]);
        room.spot = Some(at);
    } else if let Some(species) = "sbkanw".find(mark) {
        room.things.push(Thing::new(at, ThingKind::Enemy(Species::ALL[species].into())));
    } else if let Some(hazard) = "*:vf".find(mark) {
        room.things.push(Thing::new(at, ThingKind::Hazard(Hazard::ALL[hazard])));
    } else {
        match mark {
            'r' => room.things.push(Thing::new(at, ThingKind::Key(Color::Red))),
            'o' => room.things.push(Thing::new(at, ThingKind::Item(Item::Bombs.into()))),
            '!' => room.ambush = true,
            _ => room.floor.set(at, Defs::default().terrain_of(mark).expect("the mark is known")),
        }
    }
}

pub(crate) fn generated(difficulty: Difficulty, seed: u64) -> Dungeon {
    Generator::new(&Settings::preset(difficulty), None).expect("a preset can be met").generate(&seed.into())
}

/// A game, and every event that it has given.
pub(crate) struct Play {
    pub(crate) game: DungeonGame,
    pub(crate) events: Vec<Event>,
}

impl Play {
    pub(crate) fn new(text: &str) -> Self {
        Self::with(text, &[], 0)
    }

    pub(crate) fn with(text: &str, items: &[Item], seed: u64) -> Self {
        Self::of(rooms(text), items, seed)
    }

    pub(crate) fn of(dungeon: Dungeon, items: &[Item], seed: u64) -> Self {
        let mut start = Start::default();
        start.items = items.to_vec();
        let game = DungeonGame::new(Arc::new(dungeon), &Seed::from(seed), &start).expect("there is a room to start in");
        Self { game, events: Vec::new() }
    }

    pub(crate) fn hold(&mut self, buttons: impl Into<Buttons>, ticks: u32) -> &mut Self {
        let buttons = buttons.into();
        for _ in 0..ticks {
            self.events.extend(self.game.step(buttons.into()));
        }
        self
    }

    pub(crate) fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Buttons::NONE, ticks)
    }

    pub(crate) fn tap(&mut self, button: Button) -> &mut Self {
        self.hold(button, 1).wait(1)
    }

    /// Walks so many tiles over open floor.
    pub(crate) fn walk(&mut self, button: Button, tiles: u32) -> &mut Self {
        self.hold(button, 10 * tiles)
    }

    /// Holds `buttons` until `is_done`, which must come within a few minutes.
    #[track_caller]
    pub(crate) fn hold_until(&mut self, buttons: impl Into<Buttons>, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let buttons = buttons.into();
        assert!((0..20_000).any(|_| is_done(self.hold(buttons, 1))), "it never came: {:?}", self.game.summary());
        self
    }

    /// Walks into the next room, and waits until play goes on there.
    #[track_caller]
    pub(crate) fn leave(&mut self, button: Button) -> &mut Self {
        self.hold_until(button, |play| *play.game.phase() != Phase::Playing);
        self.hold_until(Buttons::NONE, |play| *play.game.phase() == Phase::Playing)
    }

    /// Lifts and throws a bomb, and waits for the blast.
    pub(crate) fn bomb(&mut self) -> &mut Self {
        self.tap(Button::Item).tap(Button::Item).wait(TUNING.fuse_ticks.into())
    }

    /// Holds buttons at random for about `ticks`, and shows `watch` the game after each tick.
    pub(crate) fn mash(&mut self, chance: &mut Chance, ticks: u32, mut watch: impl FnMut(&DungeonGame)) -> &mut Self {
        for _ in 0..ticks / 15 {
            let way = Buttons::from(BUTTONS[chance.below(4)]);
            let odds = |button| if button == Button::Pause && !self.game.is_paused() { 60 } else { 7 };
            let buttons = way.with(BUTTONS.iter().copied().filter(|&it| chance.odds(1, odds(it))).collect::<Buttons>());
            for _ in 0..chance.between(1, 29) {
                watch(&self.hold(buttons, 1).game);
            }
        }
        self
    }

    pub(crate) fn arena(&self) -> &Arena {
        self.game.arena()
    }

    /// The column of the hero's room, and the hero's tile.
    pub(crate) fn place(&self) -> (i32, [i32; 2]) {
        let summary = self.game.summary();
        (summary.room.x, summary.tile.into())
    }

    pub(crate) fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|&&seen| seen == event).count()
    }

    pub(crate) fn was_hurt(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Hurt(_)))
    }
}
