//! Three ways to play a fight. Each knows only what the battle screen shows.

use levelsmith_base::Item;
use levelsmith_battle::{Action, Fight, Forecast, Harm, SHOP, Sequel, Stance, Status, Threat};

/// Bombs are not sold, and count as much as a molotov.
const BOMB_PRICE: u32 = 10;
/// Everybody eats with so few half hearts.
const HUNGRY: i32 = 3;
/// A fight is long, and worth a turn of preparing, while the pack has so much health.
const LONG_FIGHT: i32 = 50;
/// The turns of poison or fire that the reader expects an enemy to live through.
const PATIENCE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    /// Attacks the front enemy.
    Attacker,
    /// Bombs the front enemy, and attacks once the bombs are gone.
    Bomber,
    /// Heeds announcements, weaknesses and forecasts.
    Reader,
}

impl Player {
    pub(crate) const ALL: [Self; 3] = [Self::Attacker, Self::Bomber, Self::Reader];

    fn choose(self, fight: &Fight) -> Action {
        match self {
            Self::Reader => read(fight),
            Self::Attacker | Self::Bomber if health(fight) <= HUNGRY && has(fight, Item::Food) => {
                Action::Use(Item::Food, 0)
            }
            Self::Bomber if has(fight, Item::Bombs) => Action::Use(Item::Bombs, 0),
            Self::Attacker | Self::Bomber => Action::Attack(0),
        }
    }

    /// Plays one turn of `fight`.
    pub(crate) fn take_turn(self, fight: &mut Fight) {
        let action = self.choose(fight);
        play_turn(fight, action);
    }

    /// Plays `fight` to its end, and gives the turns that it took.
    pub(crate) fn finish(self, fight: &mut Fight) -> u32 {
        let mut turns = 0;
        while fight.spoils().is_none() {
            self.take_turn(fight);
            turns += 1;
        }
        turns
    }
}

pub(crate) fn play_turn(fight: &mut Fight, action: Action) {
    fight.begin_turn(action);
    while fight.advance().is_some() {}
}

/// What one use of `item` costs, in coins.
pub(crate) fn price(item: Item) -> u32 {
    if item == Item::Bombs {
        return BOMB_PRICE;
    }
    SHOP.iter().find(|&&(sold, _)| sold == item).map_or(0, |&(_, price)| price)
}

pub(crate) fn standing(fight: &Fight) -> Vec<usize> {
    (0..fight.enemies().len()).filter(|&enemy| fight.enemies()[enemy].fighter.is_standing()).collect()
}

fn has(fight: &Fight, wanted: Item) -> bool {
    fight.usable_items().any(|(item, _)| item == wanted)
}

fn health(fight: &Fight) -> i32 {
    fight.hero().health().0.into()
}

fn enemy_health(fight: &Fight, enemy: usize) -> i32 {
    fight.enemies()[enemy].fighter.health().0.into()
}

/// A way to harm one enemy.
struct Offence {
    action: Action,
    enemy: usize,
    kills: bool,
    is_sure_to_interrupt: bool,
    /// The harm, less what it costs.
    merit: i32,
}

fn read(fight: &Fight) -> Action {
    let standing = standing(fight);
    let pack_health: i32 = standing.iter().map(|&enemy| enemy_health(fight, enemy)).sum();
    let offences = offences(fight, &standing, pack_health);
    let best = |is_fit: &dyn Fn(&Offence) -> bool| {
        offences.iter().filter(|it| is_fit(it)).max_by_key(|it| it.merit).map(|it| it.action)
    };
    let threats: Vec<(usize, Threat)> =
        standing.iter().filter_map(|&enemy| Some((enemy, fight.threat(enemy)?))).collect();
    if let [(attacker, _)] = threats[..]
        && fight.is_hero_first()
        && let Some(action) = best(&|it| it.enemy == attacker && it.merit > 0 && (it.kills || it.is_sure_to_interrupt))
    {
        return action;
    }
    let is_worth_a_guard = |threat: &Threat| {
        threat.damage > threat.defended_damage || matches!(threat.sequel, Sequel::Afflict(_) | Sequel::Drink)
    };
    if threats.iter().any(|(_, threat)| is_worth_a_guard(threat)) {
        return Action::Defend;
    }
    if standing.len() == 1
        && let Some(action) = best(&|it| it.kills && it.merit > 0)
    {
        return action;
    }
    if health(fight) <= HUNGRY && has(fight, Item::Food) {
        return Action::Use(Item::Food, 0);
    }
    let is_open = fight.enemies()[standing[0]].stance == Stance::Reeling;
    let has_spare_helmet = has(fight, Item::RamHelmet) && fight.equipped().all(|item| item != Item::RamHelmet);
    if has_spare_helmet && !is_open && pack_health >= LONG_FIGHT {
        return Action::Use(Item::RamHelmet, 0);
    }
    best(&|_| true).expect("the sword is always there")
}

fn offences(fight: &Fight, standing: &[usize], pack_health: i32) -> Vec<Offence> {
    // A stroke of the sword costs about half a heart in return, so a pack this healthy may outlast the hero.
    let is_in_danger = pack_health >= 5 * health(fight);
    let means = fight.usable_items().map(|(item, _)| Some(item)).chain([None]);
    let mut offences = Vec::new();
    for with in means {
        let cost = with.map_or(0, price) as i32 / if is_in_danger { 5 } else { 2 };
        for &enemy in standing {
            let Some(Forecast { harm, interrupts, .. }) = fight.forecast(with, enemy) else { continue };
            let left = enemy_health(fight, enemy);
            let fighter = &fight.enemies()[enemy].fighter;
            let (damage, is_sure) = match harm {
                Harm::Blows { damage, times } => ((damage * i32::from(times)).min(left), true),
                Harm::Status { status, .. } if fighter.turns_left(status) > 0 => continue,
                Harm::Status { status: Status::Paralysed, .. } => (left / if interrupts { 2 } else { 3 }, true),
                Harm::Status { affliction, percent, .. } => {
                    let total = affliction.damage * i32::from(affliction.turns).min(PATIENCE);
                    (total.min(left * 2 / 3) * percent as i32 / 100, percent == 100)
                }
                Harm::Nothing => continue,
            };
            let kills = damage >= left;
            let for_focus = if enemy == standing[0] { 2 } else { 0 };
            offences.push(Offence {
                action: with.map_or(Action::Attack(enemy), |item| Action::Use(item, enemy)),
                enemy,
                kills,
                is_sure_to_interrupt: interrupts && is_sure,
                merit: damage + for_focus + if kills { 5 } else { 0 } - cost,
            });
        }
    }
    offences
}
