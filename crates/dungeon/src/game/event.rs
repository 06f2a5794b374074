//! What a tick tells sound about.

use levelsmith_base::{Color, Hazard, Item};

/// Something that happened on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The hero swung the sword.
    Swing,
    /// An enemy or the boss was hurt.
    EnemyHit,
    /// An enemy fell.
    EnemyKilled,
    /// A knight stopped the sword, or the shield a shot.
    Blocked,
    /// The hero lost this many half hearts.
    Hurt(i32),
    /// The hero died.
    Died,
    /// The hero rose again: in the start room, or in a dungeon with gates where they came into this one.
    Retried,
    /// The hero took the chalice.
    Won,
    /// The hero came into a room by a door.
    RoomEntered,
    /// The hero came into a room by a staircase.
    Stairs,
    /// A locked door opened.
    Unlocked,
    /// A door did not open, or an item could not be used.
    Refused,
    /// An ambush or the boss shut the ways out.
    DoorsShut,
    /// They opened again.
    DoorsOpened,
    /// A block began to move.
    Pushed,
    /// A cracked wall fell, or a block gave way for the first time.
    Secret,
    /// Spikes rose.
    Spikes,
    /// A hazard marked the tiles that it is about to strike.
    HazardWarning(Hazard),
    /// It struck them.
    HazardStrike(Hazard),
    /// The hero found a key.
    KeyFound(Color),
    /// The hero found an item; none if it is a designer's own that does nothing.
    ItemFound(Option<Item>),
    /// The hero picked up a heart, or ate.
    Healed,
    /// The hero picked up a coin.
    Coin,
    /// The hero picked up bombs or arrows.
    Ammunition,
    /// The hero lifted a bomb.
    BombLifted,
    /// The hero threw it.
    BombThrown,
    /// It went off.
    Explosion,
    /// The hero or an archer let an arrow fly.
    Arrow,
    /// A wizard or the boss cast a spell.
    Spell,
    /// A skeleton that saw the hero called the others.
    Alarm,
    /// A wizard vanished.
    Blink,
    /// The boss began to wind up an attack.
    BossWarning,
    /// The boss struck a wall or the floor.
    BossSlam,
    /// The boss entered its second phase.
    BossEnraged,
    /// The boss fell.
    BossKilled,
    /// A named boss showed itself.
    BossAppeared,
    /// Its weakness laid it open.
    BossExposed,
    /// A blow did it only a part of its damage.
    BossGrazed,
    /// It took its last blow. [`Event::BossKilled`] follows.
    BossDying,
    /// A champion fell.
    ChampionKilled,
    /// Light or runes struck marked floor.
    Beam,
    /// Ice struck marked floor, or a layer of the wyrm's gave way.
    IceBurst,
    /// The wyrm went under the floor.
    Burrowed,
    /// The shield threw the lich's bolt back.
    Reflected,
    /// The hero struck the lighter.
    Flame,
    /// The hero shot out the tape measurer.
    Tape,
    /// It tripped an enemy.
    Tripped,
    /// The rpg-boy shot its ray.
    Ray,
    /// The ray found nobody.
    NobodyThere,
    /// The ray found an enemy, and a battle is about to begin.
    Challenged,
    /// Something in a battle.
    Battle(levelsmith_battle::Event),
    /// The pause screen opened or closed.
    Paused(bool),
    /// A cursor moved, or another item was equipped.
    Cursor,
    /// A pin was set, changed or taken off the map.
    Pinned,
    /// A gate, or what a thing is shut in, did not give way.
    Hindered,
    /// The hero used up an item, such as a small key, to open a way.
    SpentOnGate,
    /// The hero opened a short cut.
    Unbarred,
    /// The hero left a room by a one-way way.
    Leapt,
    /// The hero left a room by a two-way way whose condition holds.
    PassedGate,
    /// The key or item that the hero found had been shut in.
    Released,
    /// The sword struck a switch, which is now on, or off.
    Switched(bool),
    /// That raised or sank a barrier in this room.
    BarriersMoved,
    /// A block began to move onto a plate.
    PlatePressed,
    /// Plates, an eye or the room's last enemy set a switch on.
    Solved,
    /// A key, an item or a staircase of this room came out of hiding.
    Revealed,
    /// The player reset the room from the pause screen.
    RoomReset,
    /// The player restarted the dungeon from there.
    Restarted,
}

/// Which music suits the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Mood {
    Exploring,
    Ambush,
    Boss,
    Battle,
    Won,
    Dead,
}
