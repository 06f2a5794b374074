//! The effect of each event of a dungeon, and of its battles.

use levelsmith_base::{Hazard, Item};
use levelsmith_battle::{Ending, Happening, Status};
use levelsmith_dungeon::game::Event;

use crate::sound::Effect;

pub(crate) fn effect(event: Event) -> Option<Effect> {
    Some(match event {
        Event::Swing => Effect::Swing,
        Event::EnemyHit => Effect::Hit,
        Event::EnemyKilled => Effect::Kill,
        Event::Blocked => Effect::Clang,
        Event::Hurt(_) => Effect::Hurt,
        Event::Died => Effect::Defeat,
        Event::Retried | Event::Healed => Effect::Heal,
        Event::Won => Effect::Victory,
        Event::Stairs => Effect::Steps,
        Event::Unlocked => Effect::Unlock,
        Event::Refused => Effect::Refuse,
        Event::DoorsShut | Event::BossSlam => Effect::Slam,
        Event::DoorsOpened => Effect::Open,
        Event::Pushed => Effect::Scrape,
        Event::Secret => Effect::Secret,
        Event::Spikes => Effect::Spikes,
        Event::HazardWarning(Hazard::Blade) => Effect::Whir,
        Event::HazardStrike(Hazard::Blade) => Effect::Slice,
        Event::HazardWarning(Hazard::Rockfall) => Effect::Trickle,
        Event::HazardStrike(Hazard::Rockfall) => Effect::Thud,
        Event::HazardWarning(Hazard::Icicle) => Effect::Tinkle,
        Event::HazardStrike(Hazard::Icicle) => Effect::Shatter,
        Event::HazardWarning(Hazard::Flame) => Effect::Hiss,
        Event::HazardStrike(Hazard::Flame) => Effect::Blaze,
        Event::ItemFound(Some(Item::SmallKey)) => Effect::SmallKey,
        Event::KeyFound(_) | Event::ItemFound(_) => Effect::Treasure,
        Event::Coin => Effect::Coin,
        Event::Ammunition | Event::BombLifted => Effect::PickUp,
        Event::BombThrown => Effect::Toss,
        Event::Explosion | Event::BossKilled => Effect::Explosion,
        Event::Arrow => Effect::Arrow,
        Event::Spell => Effect::Spell,
        Event::Blink => Effect::Blink,
        Event::BossWarning => Effect::Warning,
        Event::BossEnraged => Effect::Roar,
        Event::BossAppeared | Event::BossDying => Effect::Roar,
        Event::BossExposed => Effect::Stagger,
        Event::BossGrazed | Event::Tripped => Effect::Thud,
        Event::ChampionKilled => Effect::LevelUp,
        Event::Beam => Effect::Ray,
        Event::IceBurst => Effect::Shatter,
        Event::Burrowed => Effect::Rumble,
        Event::Reflected => Effect::Critical,
        Event::Flame => Effect::Burn,
        Event::Tape => Effect::Zip,
        Event::Ray => Effect::Ray,
        Event::NobodyThere => Effect::Sigh,
        Event::Challenged => Effect::Challenge,
        Event::Paused(_) => Effect::Pause,
        Event::Cursor => Effect::Cursor,
        Event::Pinned => Effect::Tick,
        Event::Hindered | Event::Alarm => Effect::Rattle,
        Event::SpentOnGate => Effect::KeyTurns,
        Event::Unbarred => Effect::Unbar,
        Event::Leapt => Effect::Leap,
        Event::PassedGate => Effect::Shimmer,
        Event::Released => Effect::Creak,
        Event::Switched(true) => Effect::SwitchOn,
        Event::Switched(false) => Effect::SwitchOff,
        Event::BarriersMoved => Effect::Rumble,
        Event::PlatePressed => Effect::PlateSinks,
        Event::Solved => Effect::Solved,
        Event::Revealed => Effect::Sparkle,
        Event::RoomReset => Effect::Rewind,
        Event::Restarted => Effect::Restart,
        Event::Battle(event) => return battle_effect(event),
        _ => return None,
    })
}

fn battle_effect(event: levelsmith_battle::Event) -> Option<Effect> {
    use levelsmith_battle::Event;
    let happening = match event {
        Event::Happened(happening) => happening,
        Event::Chose => return Some(Effect::Confirm),
        Event::Declined => return Some(Effect::Back),
        _ => return Some(Effect::Cursor),
    };
    Some(match happening {
        Happening::Strikes { with: None, .. } => Effect::Hit,
        Happening::Strikes { with: Some(Item::Wand | Item::SuperWand), .. } => Effect::Spell,
        Happening::Strikes { with: Some(Item::IceBoots), .. } => Effect::Critical,
        Happening::Strikes { .. } => Effect::Explosion,
        Happening::Struck { .. } => Effect::Hurt,
        Happening::Afflicted { status: Status::OnFire, .. } | Happening::Suffers { status: Status::OnFire, .. } => {
            Effect::Burn
        }
        Happening::Afflicted { .. } | Happening::Suffers { .. } => Effect::Blink,
        Happening::LosesTurn(_) | Happening::Fizzles(_) | Happening::FailsToRun => Effect::Refuse,
        Happening::Heals { .. } => Effect::Heal,
        Happening::Equips(_) | Happening::Steals { .. } => Effect::PickUp,
        Happening::Defends => Effect::Clang,
        Happening::WindsUp { .. } => Effect::Warning,
        Happening::Interrupted { .. } | Happening::Reels { .. } => Effect::Critical,
        Happening::Falls { .. } => Effect::Kill,
        Happening::Ends(Ending::Won) => Effect::LevelUp,
        Happening::Ends(Ending::Fled) => Effect::Steps,
        _ => return None,
    })
}
