//! Every figure that decides how a stage plays, in one table for each revision.
//!
//! A released table never changes, as replays depend on it. To retune the game, add a table to [`TABLES`],
//! and see to the texts in `upgrade.rs`, which repeat some of its figures.

mod revision_1;
mod revision_2;

pub(super) use self::revision_1::REVISION_1;
use self::revision_2::REVISION_2;
use super::breed::{Breed, BreedTuning};
use super::growth::Attributes;
use super::hero::Shape;
use super::start::StartError;
use super::upgrade::Upgrade;

/// The latest revision of the game's rules and tuning, which new replays record.
pub const REVISION: u32 = TABLES.len() as u32;

/// The table of each revision, from 1.
const TABLES: &[Tuning] = &[REVISION_1, REVISION_2];

/// Ticks in which the level-up overlay comes, and in which it goes, in the latest revision.
pub const OVERLAY_TICKS: u32 = Tuning::LATEST.overlay_ticks;
/// Ticks of the exit's animation, and of the hero's death, in the latest revision.
pub const ENDING_TICKS: u32 = Tuning::LATEST.ending_ticks;
/// Ticks for which a spawner glows before its first enemy, in the latest revision.
pub const WARNING_TICKS: u32 = Tuning::LATEST.spawning.warning_ticks;

/// The figures of one revision. Lengths are in the game's units, and speeds are steps for a tick.
#[derive(Debug)]
pub(crate) struct Tuning {
    pub(crate) overlay_ticks: u32,
    pub(crate) ending_ticks: u32,
    pub(crate) class: Class,
    pub(crate) growth: GrowthTuning,
    pub(crate) offers: OfferTuning,
    pub(crate) combat: CombatTuning,
    pub(crate) magic: MagicTuning,
    pub(crate) loot: LootTuning,
    /// The breeds that there are, in the order in which chance draws from them.
    pub(crate) breeds: &'static [BreedTuning],
    pub(crate) threat: ThreatTuning,
    pub(crate) spawning: SpawnTuning,
    pub(crate) crowd: CrowdTuning,
    /// With none, no exit is sealed, and each has a warden that may be run past.
    pub(crate) warden: Option<WardenTuning>,
    /// With none, gold buys nothing.
    pub(crate) shop: Option<ShopTuning>,
}

impl Tuning {
    pub(super) const LATEST: &'static Self = &TABLES[TABLES.len() - 1];

    pub(super) fn of_revision(revision: u32) -> Result<&'static Self, StartError> {
        #[cfg(test)]
        if revision == super::tests::revisions::GENTLE_REVISION {
            return Ok(&super::tests::revisions::GENTLE);
        }
        let index = (revision as usize).checked_sub(1);
        index.and_then(|index| TABLES.get(index)).ok_or(StartError::UnknownRevision(revision))
    }

    pub(super) fn breed(&self, breed: Breed) -> &'static BreedTuning {
        self.breeds.iter().find(|tuning| tuning.breed == breed).expect("a revision lists each breed that it sends")
    }
}

/// A kind of hero.
#[derive(Debug)]
pub(crate) struct Class {
    pub(crate) attributes: Attributes,
    pub(crate) health: u32,
    pub(crate) speed: i32,
    pub(crate) hurt_radius: i32,
    pub(crate) pickup_radius: i32,
    pub(crate) attacks: [Attack; 2],
    /// A press of `swap` that is shorter than this is a tap.
    pub(crate) tap_ticks: u32,
    /// Ticks between the strikes of one attack, at an attack speed of 100%.
    pub(crate) strike_gap_ticks: u32,
}

/// A basic attack.
#[derive(Debug)]
pub(crate) struct Attack {
    pub(crate) shape: Shape,
    /// The time coefficient: ticks from one attack to the next, at an attack speed of 100%.
    pub(crate) time: u32,
    /// The damage coefficient of each strike, in percent.
    pub(crate) damage: u32,
    pub(crate) strikes: u32,
    pub(crate) knockback: i32,
}

/// A figure that grows evenly with a rank or an attribute.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    base: u32,
    step: u32,
    most: u32,
}

impl Scale {
    /// `base`, and `step` more for each point.
    const fn new(base: u32, step: u32) -> Self {
        Self { base, step, most: u32::MAX }
    }

    const fn up_to(self, most: u32) -> Self {
        Self { most, ..self }
    }

    pub(super) fn at(self, points: u32) -> u32 {
        self.base.saturating_add(self.step.saturating_mul(points)).min(self.most)
    }
}

/// From experience to levels, and from upgrades to [`Stats`](super::Stats), in the units given there.
#[derive(Debug)]
pub(crate) struct GrowthTuning {
    /// What the first two levels cost. Each later one costs as much as the two before it.
    pub(crate) first_level_costs: [u32; 2],
    /// What one rank of the upgrade of each attribute adds to it.
    pub(crate) attributes_per_rank: Attributes,
    pub(crate) health_per_vitality: u32,
    /// The wounds that a rank of Vitality heals. The health that it adds comes unhurt too.
    pub(crate) vitality_heals: u32,
    pub(crate) attack_damage_by_strength: Scale,
    pub(crate) attack_speed_by_dexterity: Scale,
    /// In percent of the class's speed.
    pub(crate) move_speed_by_agility: Scale,
    pub(crate) magic_damage_by_intelligence: Scale,
    pub(crate) crit_chance_by_intelligence: Scale,
    /// In percent of any chance that luck raises.
    pub(crate) chance_by_luck: Scale,
    pub(crate) crit_damage_by_ferocity: Scale,
    pub(crate) recovery_by_focus: Scale,
    pub(crate) armor_by_rank: Scale,
    pub(crate) reach_by_rank: Scale,
    /// In percent of the class's radius.
    pub(crate) pickup_radius_by_magnet: Scale,
    pub(crate) learning_by_magnet: Scale,
    /// The share of wounds that the next stage begins with.
    pub(crate) wounds_kept_percent: u32,
}

/// Which upgrades are offered, and how often.
#[derive(Debug)]
pub(crate) struct OfferTuning {
    /// The upgrades that there are, in the order in which chance draws from them, each with its last rank.
    pub(crate) pool: &'static [(Upgrade, u32)],
    pub(crate) new_talent_weight: u32,
    /// For an attribute or a spell that the hero does not have yet.
    pub(crate) new_weight: u32,
    pub(crate) taken_weight: u32,
}

#[derive(Debug)]
pub(crate) struct CombatTuning {
    /// Before an enemy's touch can hurt again.
    pub(crate) contact_ticks: u8,
    /// Before an enemy that could not use its trick looks again.
    pub(crate) second_look_ticks: u16,
    /// A shot that has flown this long has left the hero far behind.
    pub(crate) shot_ticks: u16,
    pub(crate) shot_radius: i32,
    pub(crate) most_shots: usize,
    /// The chance in 1,000, for each rank and before luck, that a kill heals.
    pub(crate) leech_chance: u32,
    pub(crate) leech_heals: u32,
    /// In percent of attack damage, for each rank.
    pub(crate) thorns_damage: u32,
}

#[derive(Debug)]
pub(crate) struct Spell {
    pub(crate) cooldown: u32,
    /// In percent of magic damage, by the ranks after the first.
    pub(crate) damage: Scale,
    pub(crate) radius: i32,
}

#[derive(Debug)]
pub(crate) struct MagicTuning {
    pub(crate) orbit: Spell,
    pub(crate) blades_by_rank: Scale,
    pub(crate) blade_radius: i32,
    pub(crate) blade_degrees_a_tick: u32,
    pub(crate) blade_knockback: i32,
    pub(crate) lightning: Spell,
    /// Each leap looks at every enemy, so their number is bounded.
    pub(crate) leaps_by_rank: Scale,
    pub(crate) fireball: Spell,
    pub(crate) fireball_speed: i32,
    /// Of the ball itself. The spell's radius is that of its explosion.
    pub(crate) fireball_radius: i32,
    pub(crate) frost: Spell,
    pub(crate) chill_ticks: u8,
    pub(crate) chilled_speed_percent: i32,
    pub(crate) volatile: Spell,
    /// The chance in 1,000, for each rank and before luck, that the slain explode.
    pub(crate) volatile_chance: u32,
    pub(crate) blast_knockback: i32,
    /// Each explosion looks at every enemy, so their number is bounded.
    pub(crate) most_blasts: usize,
    /// The ward returns in `ward_ticks / ward_rate_by_rank` ticks.
    pub(crate) ward_ticks: u32,
    pub(crate) ward_rate_by_rank: Scale,
    pub(crate) shove_radius: i32,
    pub(crate) shove_knockback: i32,
    /// For one point of health, at the first rank.
    pub(crate) mending_ticks: u32,
}

#[derive(Debug)]
pub(crate) struct LootTuning {
    /// How near the hero must come to touch a chest or an exit.
    pub(crate) touch_radius: i32,
    /// How near a pickup must come to be taken.
    pub(crate) take_radius: i32,
    /// The speed that a pickup gains on each tick of its flight.
    pub(crate) pickup_pull: i32,
    /// Past this many pickups, new gold joins the nearest heap.
    pub(crate) most_pickups_for_gold: usize,
    pub(crate) most_pickups_for_hearts: usize,
    /// One drop shows as this many coins at most.
    pub(crate) most_coins: u32,
    /// The chance in 1,000, before luck, that an enemy leaves a heart.
    pub(crate) heart_chance: u32,
    pub(crate) heart_heals_percent: u32,
    /// The chance in 100 that a chest holds an upgrade: before luck, and at most.
    pub(crate) chest_upgrade_chance: u32,
    pub(crate) most_chest_upgrade_chance: u32,
    /// In the first stage. A later one gives its number times as much.
    pub(crate) chest_gold_by_depth: Scale,
}

/// How the threat rises, and what it does to a breed's figures.
#[derive(Debug)]
pub(crate) struct ThreatTuning {
    pub(crate) per_stage: u32,
    /// A level may be as deep as its designer likes, and depth alone must not make it hopeless.
    pub(crate) by_depth: Scale,
    pub(crate) ticks_per_point: u32,
    pub(crate) most: u32,
    pub(crate) health_percent: Scale,
    /// The square of the threat, over this, is added to that percentage.
    pub(crate) health_square_divisor: u32,
    pub(crate) damage_percent: Scale,
    pub(crate) speed_percent: Scale,
    /// Experience is multiplied by 1 and the square of the threat over this.
    pub(crate) experience_square_divisor: u32,
    /// The size of a usual pack is `pack_size / pack_divisor`.
    pub(crate) pack_size: Scale,
    pub(crate) pack_divisor: u32,
    /// A pack comes every `lull_ticks / pack_rate` ticks.
    pub(crate) lull_ticks: u32,
    pub(crate) pack_rate: Scale,
    /// A breed that the stage favours has this many times its weight, and comes from its threat over this divisor.
    pub(crate) favoured_weight_factor: u32,
    pub(crate) favoured_sooner_divisor: u32,
}

#[derive(Debug)]
pub(crate) struct SpawnTuning {
    /// For which a spawner glows before its first enemy.
    pub(crate) warning_ticks: u32,
    /// Between the enemies of one pack.
    pub(crate) pack_gap_ticks: u32,
    /// Nothing appears nearer to the hero than this.
    pub(crate) safe_distance: i32,
    /// Later packs come from spawners farther off than this, if there are any.
    pub(crate) far_distance: i32,
    /// The packs that greet the hero in the first room, which is for finding one's feet, and in any other.
    pub(crate) most_first_room_packs: usize,
    pub(crate) most_entry_packs: usize,
    pub(crate) most_rifts: usize,
    pub(crate) most_enemies: usize,
    /// The least and the most that a new enemy waits before its first trick.
    pub(crate) first_trick_ticks: [i32; 2],
}

/// How enemies push each other.
#[derive(Debug)]
pub(crate) struct CrowdTuning {
    /// Enemies nearer to each other than this push apart, by their overlap over `overlap_divisor`.
    pub(crate) elbow_room: i32,
    pub(crate) overlap_divisor: i32,
    /// A tile with more enemies than this is packed.
    pub(crate) packed_count: i32,
    /// The push off a packed tile, for each enemy by which its neighbours differ.
    pub(crate) pressure: i32,
    /// In percent of the enemy's speed. It is divided by the enemy's mass, up to `most_mass`.
    pub(crate) most_push_percent: i32,
    pub(crate) most_mass: i32,
    /// The speed of an enemy that is pushed back by those in front.
    pub(crate) held_up_percent: i32,
    /// What is left of a knock after each tick.
    pub(crate) knock_kept_eighths: i32,
}

/// The fight with the warden that seals the exits. Its own figures and first trick are among the breeds.
#[derive(Debug)]
pub(crate) struct WardenTuning {
    /// Of the warning before it appears, and from then to its first trick.
    pub(crate) rising_ticks: u32,
    pub(crate) first_trick_ticks: u16,
    /// Its figures with the trick that it learns from each breed.
    pub(crate) borrowed_tricks: &'static [(Breed, BreedTuning)],
    /// The breed that it learns from in a stage that favours none.
    pub(crate) usual_teacher: Breed,
    /// With less of its health than this it is enraged, and rests only this share of the time between tricks.
    pub(crate) enraged_below_percent: u64,
    pub(crate) enraged_rest_percent: u16,
    /// The packs that come with it, and again when it is enraged.
    pub(crate) packs_called: usize,
    /// The time between other packs while it fights, in percent of the usual.
    pub(crate) lull_percent: u32,
}

/// A shop's prices. Each percentage is of the usual price.
#[derive(Debug)]
pub(crate) struct ShopTuning {
    pub(crate) usual_price_by_stages_won: Scale,
    pub(crate) attribute_percent: u32,
    pub(crate) talent_percent: u32,
    pub(crate) spell_percent: u32,
    pub(crate) rest_percent: u32,
    /// It is multiplied by the times that the shelves have been filled.
    pub(crate) new_stock_percent: u32,
}
