//! The figures of revision 2, in which a warden seals the exits and a shop stands between stages.

use super::revision_1::{BRUTE, IMP, RAM, SEER, SHADE};
use super::{REVISION_1, Scale, ShopTuning, ThreatTuning, Tuning, WardenTuning};
use crate::game::breed::{Breed, BreedTuning, Special, Trick};
use crate::game::vector::{pace, tenths};

pub(crate) const REVISION_2: Tuning = Tuning {
    breeds: &[SHADE, IMP, SEER, RAM, BRUTE, WARDEN],
    threat: ThreatTuning {
        per_stage: 5,
        health_percent: Scale::new(100, 4),
        damage_percent: Scale::new(50, 4),
        ..REVISION_1.threat
    },
    warden: Some(WardenTuning {
        rising_ticks: 100,
        first_trick_ticks: 45,
        borrowed_tricks: &[
            (Breed::Seer, warden_with(FAN)),
            (Breed::Ram, warden_with(CHARGE)),
            (Breed::Shade, warden_with(TIDE)),
            (Breed::Imp, warden_with(DARTS)),
            (Breed::Brute, warden_with(WALL)),
        ],
        usual_teacher: Breed::Ram,
        enraged_below_percent: 50,
        enraged_rest_percent: 55,
        packs_called: 2,
        lull_percent: 300,
    }),
    shop: Some(ShopTuning {
        usual_price_by_stages_won: Scale::new(0, 30),
        attribute_percent: 100,
        talent_percent: 80,
        spell_percent: 130,
        rest_percent: 50,
        new_stock_percent: 20,
    }),
    ..REVISION_1
};

const WARDEN: BreedTuning = warden_with(RING);

const fn warden_with(special: Special) -> BreedTuning {
    BreedTuning {
        breed: Breed::Warden,
        health: 560,
        speed: pace(19),
        damage: 7,
        gold: 600,
        experience: 25,
        radius: tenths(7),
        mass: 10,
        special: Some(special),
        weight: 0,
        ..SHADE
    }
}

const RING: Special =
    Special { trick: Trick::Volley { shots: 12, gap: 30, speed: pace(38) }, range: tenths(140), wind_up: 40, rest: 90 };
const FAN: Special = Special { trick: Trick::Volley { shots: 5, gap: 24, speed: pace(52) }, ..RING };
/// A close ring, slow enough to back away from until its gaps open.
const TIDE: Special = Special { trick: Trick::Volley { shots: 20, gap: 18, speed: pace(24) }, ..RING };
const DARTS: Special = Special { trick: Trick::Volley { shots: 2, gap: 8, speed: pace(80) }, rest: 50, ..RING };
/// An arc with no gap, to be walked round.
const WALL: Special = Special { trick: Trick::Volley { shots: 7, gap: 10, speed: pace(28) }, ..RING };
const CHARGE: Special =
    Special { trick: Trick::Charge { speed: pace(115), ticks: 40 }, range: tenths(70), wind_up: 48, rest: 80 };
