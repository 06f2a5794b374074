//! The figures of revision 1.

use levelsmith_base::TICKS_PER_SECOND;

use super::{
    Attack, Class, CombatTuning, CrowdTuning, GrowthTuning, LootTuning, MagicTuning, OfferTuning, Scale, SpawnTuning,
    Spell, ThreatTuning, Tuning,
};
use crate::game::breed::{Breed, BreedTuning, Special, Trick};
use crate::game::growth::Attributes;
use crate::game::hero::Shape;
use crate::game::upgrade::Upgrade;
use crate::game::vector::{TILE, pace, tenths};

pub(crate) const REVISION_1: Tuning = Tuning {
    overlay_ticks: 18,
    ending_ticks: 90,
    class: REAPER,
    growth: GROWTH,
    offers: OFFERS,
    combat: CombatTuning {
        contact_ticks: 30,
        second_look_ticks: 12,
        shot_ticks: 300,
        shot_radius: tenths(1),
        most_shots: 2000,
        leech_chance: 100,
        leech_heals: 2,
        thorns_damage: 200,
    },
    magic: MAGIC,
    loot: LootTuning {
        touch_radius: tenths(7),
        take_radius: tenths(7) / 2,
        pickup_pull: pace(6),
        most_pickups_for_gold: 500,
        most_pickups_for_hearts: 1000,
        most_coins: 12,
        heart_chance: 12,
        heart_heals_percent: 15,
        chest_upgrade_chance: 50,
        most_chest_upgrade_chance: 90,
        chest_gold_by_depth: Scale::new(20, 5),
    },
    breeds: &[SHADE, IMP, SEER, RAM, BRUTE, WARDEN],
    threat: ThreatTuning {
        per_stage: 7,
        by_depth: Scale::new(0, 1).up_to(10),
        ticks_per_point: 15 * TICKS_PER_SECOND,
        most: 2000,
        health_percent: Scale::new(100, 5),
        health_square_divisor: 8,
        damage_percent: Scale::new(100, 3),
        speed_percent: Scale::new(100, 1).up_to(140),
        experience_square_divisor: 90,
        pack_size: Scale::new(24, 1).up_to(114),
        pack_divisor: 6,
        lull_ticks: 3200,
        pack_rate: Scale::new(24, 1).up_to(84),
        favoured_weight_factor: 4,
        favoured_sooner_divisor: 3,
    },
    spawning: SpawnTuning {
        warning_ticks: 28,
        pack_gap_ticks: 7,
        safe_distance: tenths(20),
        far_distance: tenths(40),
        most_first_room_packs: 1,
        most_entry_packs: 32,
        most_rifts: 64,
        most_enemies: 20_000,
        first_trick_ticks: [20, 90],
    },
    crowd: CrowdTuning {
        elbow_room: tenths(7),
        overlap_divisor: 4,
        packed_count: 4,
        pressure: TILE / 160,
        most_push_percent: 125,
        most_mass: 2,
        held_up_percent: 50,
        knock_kept_eighths: 7,
    },
    warden: None,
    shop: None,
};

const REAPER: Class = Class {
    attributes: Attributes { strength: 5, dexterity: 5, agility: 5, intelligence: 5, luck: 5 },
    health: 100,
    speed: pace(42),
    hurt_radius: tenths(3),
    pickup_radius: tenths(30),
    attacks: [
        Attack {
            shape: Shape::Oval { half_width: tenths(29), half_height: tenths(21) },
            time: 54,
            damage: 120,
            strikes: 1,
            knockback: pace(70),
        },
        Attack {
            shape: Shape::Cone { reach: tenths(38), half_angle: 45 },
            time: 48,
            damage: 70,
            strikes: 3,
            knockback: pace(25),
        },
    ],
    tap_ticks: 15,
    strike_gap_ticks: 6,
};

const GROWTH: GrowthTuning = GrowthTuning {
    first_level_costs: [5, 8],
    attributes_per_rank: Attributes { strength: 4, dexterity: 4, agility: 3, intelligence: 4, luck: 4 },
    health_per_vitality: 25,
    vitality_heals: 15,
    attack_damage_by_strength: Scale::new(5, 1),
    attack_speed_by_dexterity: Scale::new(75, 5).up_to(600),
    move_speed_by_agility: Scale::new(100, 4),
    magic_damage_by_intelligence: Scale::new(0, 2),
    crit_chance_by_intelligence: Scale::new(0, 15),
    chance_by_luck: Scale::new(100, 4),
    crit_damage_by_ferocity: Scale::new(200, 75),
    recovery_by_focus: Scale::new(100, 30),
    armor_by_rank: Scale::new(0, 25),
    reach_by_rank: Scale::new(100, 15).up_to(250),
    pickup_radius_by_magnet: Scale::new(100, 50).up_to(600),
    learning_by_magnet: Scale::new(100, 10),
    wounds_kept_percent: 50,
};

/// The highest rank that can be stored, which no run reaches.
const ENDLESS: u32 = u16::MAX as u32;

const OFFERS: OfferTuning = OfferTuning {
    pool: &[
        (Upgrade::Might, ENDLESS),
        (Upgrade::Haste, 20),
        (Upgrade::Swiftness, 6),
        (Upgrade::Insight, ENDLESS),
        (Upgrade::Fortune, 8),
        (Upgrade::Vitality, ENDLESS),
        (Upgrade::Armor, 10),
        (Upgrade::Ferocity, 8),
        (Upgrade::Reach, 5),
        (Upgrade::Focus, 6),
        (Upgrade::Magnet, 3),
        (Upgrade::Mending, 5),
        (Upgrade::Leech, 5),
        (Upgrade::Thorns, 5),
        (Upgrade::Orbit, 5),
        (Upgrade::Lightning, 6),
        (Upgrade::Fireball, 6),
        (Upgrade::Frost, 5),
        (Upgrade::Volatile, 4),
        (Upgrade::Ward, 4),
    ],
    new_talent_weight: 2,
    new_weight: 3,
    taken_weight: 5,
};

const MAGIC: MagicTuning = MagicTuning {
    orbit: Spell { cooldown: 24, damage: Scale::new(70, 10), radius: tenths(19) },
    blades_by_rank: Scale::new(1, 1).up_to(11),
    blade_radius: tenths(4),
    blade_degrees_a_tick: 4,
    blade_knockback: pace(30),
    lightning: Spell { cooldown: 110, damage: Scale::new(150, 30), radius: tenths(60) },
    leaps_by_rank: Scale::new(1, 2).up_to(21),
    fireball: Spell { cooldown: 100, damage: Scale::new(170, 60), radius: tenths(17) },
    fireball_speed: pace(110),
    fireball_radius: tenths(3),
    frost: Spell { cooldown: 240, damage: Scale::new(60, 50), radius: tenths(45) },
    chill_ticks: 150,
    chilled_speed_percent: 40,
    volatile: Spell { cooldown: 0, damage: Scale::new(130, 40), radius: tenths(16) },
    volatile_chance: 200,
    blast_knockback: pace(50),
    most_blasts: 8,
    ward_ticks: 30 * TICKS_PER_SECOND,
    ward_rate_by_rank: Scale::new(2, 1),
    shove_radius: tenths(35),
    shove_knockback: pace(130),
    mending_ticks: 120,
};

pub(super) const SHADE: BreedTuning = BreedTuning {
    breed: Breed::Shade,
    health: 11,
    speed: pace(29),
    damage: 6,
    gold: 12,
    experience: 1,
    radius: tenths(4),
    mass: 1,
    keeps_off: tenths(5),
    special: None,
    from_threat: 0,
    weight: 8,
    pack: 130,
};
pub(super) const IMP: BreedTuning = BreedTuning {
    breed: Breed::Imp,
    health: 6,
    speed: pace(48),
    damage: 4,
    gold: 8,
    radius: tenths(3),
    from_threat: 1,
    weight: 4,
    ..SHADE
};
pub(super) const SEER: BreedTuning = BreedTuning {
    breed: Breed::Seer,
    health: 14,
    speed: pace(20),
    damage: 7,
    gold: 20,
    experience: 3,
    keeps_off: tenths(55),
    special: Some(Special {
        trick: Trick::Volley { shots: 3, gap: 22, speed: pace(50) },
        range: tenths(90),
        wind_up: 30,
        rest: 150,
    }),
    from_threat: 2,
    weight: 3,
    pack: 35,
    ..SHADE
};
pub(super) const RAM: BreedTuning = BreedTuning {
    breed: Breed::Ram,
    health: 26,
    speed: pace(22),
    damage: 12,
    gold: 25,
    experience: 3,
    mass: 2,
    special: Some(Special {
        trick: Trick::Charge { speed: pace(115), ticks: 38 },
        range: tenths(60),
        wind_up: 38,
        rest: 110,
    }),
    from_threat: 4,
    weight: 2,
    pack: 35,
    ..SHADE
};
pub(super) const BRUTE: BreedTuning = BreedTuning {
    breed: Breed::Brute,
    health: 64,
    speed: pace(18),
    damage: 16,
    gold: 45,
    experience: 5,
    radius: tenths(6),
    mass: 4,
    from_threat: 5,
    weight: 2,
    pack: 25,
    ..SHADE
};
const WARDEN: BreedTuning = BreedTuning {
    breed: Breed::Warden,
    health: 220,
    speed: pace(15),
    damage: 12,
    gold: 400,
    experience: 25,
    radius: tenths(7),
    mass: 10,
    special: Some(Special {
        trick: Trick::Volley { shots: 15, gap: 24, speed: pace(38) },
        range: tenths(140),
        wind_up: 36,
        rest: 80,
    }),
    weight: 0,
    ..SHADE
};
