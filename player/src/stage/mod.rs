//! Stages: the set-up, runs of stages, and how the game sounds.

mod record;
mod run;
mod setup;
mod shop;

use levelsmith_art::{Point, Scene, Skin, stage as art};
use levelsmith_base::{Game, Outcome};
use levelsmith_level::Level;
use levelsmith_stage::game::{Breed, Event, HeroSheet, OVERLAY_TICKS, Phase, Seal, StageGame, Upgrade};
pub(crate) use setup::Setup;

use crate::frame::{Screen, Services};
use crate::input::Scheme;
use crate::menu::Aside;
use crate::opening::boxed;
use crate::play::{Activity, ControlNames, Goal, Playable, Target};
use crate::sound::{Effect, Song};

pub(crate) const AIM: &str = "Cut through the horde, grow stronger and find the exit.";

impl Playable for StageGame {
    fn scheme(&self) -> Scheme {
        Scheme::Stage
    }

    fn scene(&self, controls: ControlNames<'_>, skin: &Skin) -> Scene {
        art::scene_with_skin(self, controls, skin)
    }

    fn song(&self) -> Option<Song> {
        if self.outcome() != Outcome::Unfinished {
            return None;
        }
        let is_guarded = matches!(self.seal(), Seal::Rising { .. })
            || self.enemies().iter().any(|enemy| enemy.breed == Breed::Warden);
        Some(if is_guarded { Song::Boss } else { Song::Stage })
    }

    fn figures(&self) -> Vec<String> {
        art::figures(self).into_iter().map(|(name, figure)| format!("{name}\t{figure}")).collect()
    }

    fn pause_aside(&self) -> Option<Aside> {
        let hero = self.hero_sheet();
        Some(stat_sheet(&hero, &hero))
    }

    fn aim_origin(&self) -> Option<Point> {
        Some(art::HERO_POINT)
    }

    fn activity(&self) -> Activity {
        match self.phase() {
            Phase::Choosing(offer) if offer.chosen.is_none() => {
                Activity::Cards { are_at_rest: offer.age >= OVERLAY_TICKS }
            }
            Phase::Playing | Phase::Choosing(_) | Phase::Leaving { .. } | Phase::Dying { .. } => Activity::Playing,
        }
    }

    fn targets(&self) -> Vec<Target> {
        let mut targets = Vec::new();
        for (rect, button, upgrade) in art::cards(self) {
            let label = format!("{}: {}", upgrade.title(), upgrade.about(self.growth().rank(upgrade)));
            targets.push(Target { rect, label, goal: Goal::Press(button) });
        }
        targets
    }
}

/// All of the figures of `hero`, with those marked that differ `after` some change.
fn stat_sheet(hero: &HeroSheet, after: &HeroSheet) -> Aside {
    let lines = art::stat_lines(hero, after);
    let words: Vec<String> = lines.iter().map(|line| format!("{} {}", line.name, line.text())).collect();
    Aside { picture: art::stat_sheet(&lines), words: words.join(", ") }
}

pub(crate) fn effect(event: Event) -> Option<Effect> {
    Some(match event {
        Event::Sweep | Event::Slash => Effect::Swing,
        Event::Swapped => Effect::Turn,
        Event::Hit => Effect::Hit,
        Event::CriticalHit => Effect::Critical,
        Event::Killed(Breed::Warden) => Effect::Explosion,
        Event::Killed(_) => Effect::Kill,
        Event::Spawning => Effect::Blink,
        Event::EnemyShot => Effect::Arrow,
        Event::EnemyCharge => Effect::Scrape,
        Event::Hurt => Effect::Hurt,
        Event::Blocked => Effect::Clang,
        Event::Healed => Effect::Heal,
        Event::Gold => Effect::Coin,
        Event::Chest => Effect::Unlock,
        Event::Cast(Upgrade::Fireball) => Effect::Burn,
        Event::Cast(Upgrade::Lightning) => Effect::Ray,
        Event::Cast(_) => Effect::Spell,
        Event::Blast => Effect::Slam,
        Event::Discovered => Effect::Steps,
        Event::LevelUp => Effect::LevelUp,
        Event::Chose(_) => Effect::Confirm,
        Event::WardenRises | Event::WardenEnraged => Effect::Roar,
        Event::Unsealed => Effect::Unbar,
        Event::Exit => Effect::Victory,
        Event::Died => Effect::Defeat,
        _ => return None,
    })
}

/// Plays a level that was opened from a file, as the first stage of a run.
pub(crate) fn open(level: Level, _services: &mut Services) -> anyhow::Result<Box<dyn Screen>> {
    run::Run::from_file(level).map(boxed)
}
