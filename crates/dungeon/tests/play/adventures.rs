//! Generated adventures, played from their start to their chalice.

use std::collections::BTreeSet;

use levelsmith_base::{Boss, Bot, Button, Buttons, Input, Item, Seed, Style, Surrender, TICKS_PER_SECOND};
use levelsmith_base::{Chance, Verdict, prove};
use levelsmith_battle::{MOST_IN_A_PACK, Menu};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::bot::{self, DungeonBot};
use levelsmith_dungeon::game::view::{Enemy, Foe, Phase, TILE};
use levelsmith_dungeon::game::{DungeonGame, Event};
use levelsmith_dungeon::generate::{Generator, Settings};

use crate::fixture::Play;
use crate::proofs::cases;

const MOST_TICKS: u64 = 3 * 60 * 60 * TICKS_PER_SECOND as u64;

fn adventures(difficulty: Difficulty) -> Generator {
    let mut settings = Settings::preset(difficulty);
    settings.style = Style::Adventure;
    Generator::new(&settings, None).expect("a preset can be met")
}

#[test]
fn the_bot_wins_and_lays_open_each_boss_in_its_own_arena() {
    let mut beaten = BTreeSet::new();
    for &difficulty in Difficulty::ALL {
        let generator = adventures(difficulty);
        for seed in cases(4) {
            let level = generator.generate(&Seed::from(seed + 4 * difficulty as u64));
            beaten.extend(level.map.rooms.iter().find_map(|room| room.boss));
            let Play { mut game, mut events } = Play::of(level, &[], seed);
            let proof = prove(&mut game, &mut DungeonBot::default(), MOST_TICKS, |_, new| {
                events.extend_from_slice(new);
                true
            });
            assert_eq!(proof.verdict, Verdict::Won, "{difficulty} {seed}: {}", proof.reason);
            for wanted in [Event::ChampionKilled, Event::Solved, Event::BossExposed, Event::BossKilled] {
                assert!(events.contains(&wanted), "{difficulty} {seed}: {wanted:?}");
            }
        }
    }
    assert_eq!(beaten.len(), Boss::ALL.len());
}

#[test]
fn a_wary_bot_ends_a_stand_off_with_a_knight_who_guards_a_narrow_way() {
    // In the first a heart lies under the knight, and in the second the way to a block is past it.
    for seed in [312, 335] {
        let level = adventures(Difficulty::Easy).generate(&Seed::from(seed));
        let mut game = DungeonGame::new(level.into(), &Seed::default(), &Default::default()).unwrap();
        let proof = bot::prove(&mut game, || true).proof;
        assert_eq!(proof.verdict, Verdict::Won, "{seed}: {}", proof.reason);
    }
}

/// Plays as the bot does, but challenges the enemies that it faces, once in each room.
#[derive(Default)]
struct Duellist {
    bot: DungeonBot,
    fought_in: BTreeSet<usize>,
    last: Buttons,
}

impl Duellist {
    /// The button to tap, where the bot would do otherwise.
    fn own_button(&mut self, game: &DungeonGame) -> Option<Button> {
        let arena = game.arena();
        match game.phase() {
            Phase::Ray { .. } => {
                self.fought_in.insert(arena.site);
                None
            }
            Phase::Battle { battle, .. } => {
                let is_threatened = (0..MOST_IN_A_PACK).any(|enemy| battle.fight().threat(enemy).is_some());
                // Defend is two rows up from Attack, round the top.
                match battle.menu()? {
                    (Menu::Commands, 0 | 4) if is_threatened => Some(Button::Up),
                    (Menu::Commands, 3) if is_threatened => Some(Button::Sword),
                    (Menu::Commands, 1..) => Some(Button::Up),
                    _ => None,
                }
            }
            Phase::Playing if !self.fought_in.contains(&arena.site) && !arena.hero.is_lifting => {
                let is_faced = |enemy: &Enemy| {
                    let offset = enemy.at - arena.hero.at;
                    let is_ordinary = enemy.foe != Foe::Boss && enemy.champion.is_none();
                    is_ordinary
                        && offset.direction() == arena.hero.facing
                        && offset.x.abs().min(offset.y.abs()) < TILE / 4
                };
                if game.is_paused() || !arena.enemies.iter().any(is_faced) {
                    return None;
                }
                Some(if arena.bag.equipped == Some(Item::RpgBoy) { Button::Item } else { Button::NextItem })
            }
            _ => None,
        }
    }
}

impl Bot<DungeonGame> for Duellist {
    fn next_input(&mut self, game: &DungeonGame) -> Result<Input, Surrender> {
        let of_bot = self.bot.next_input(game)?.buttons;
        self.last = match self.own_button(game) {
            Some(button) if self.last == button.into() => Buttons::NONE,
            Some(button) => button.into(),
            None => of_bot,
        };
        Ok(self.last.into())
    }
}

#[test]
fn the_bot_wins_with_battles_on_the_way() {
    for &difficulty in Difficulty::ALL {
        let generator = adventures(difficulty);
        for seed in cases(2) {
            let mut game = Play::of(generator.generate(&Seed::from(seed)), &[Item::RpgBoy], seed).game;
            let mut battles = 0;
            let proof = prove(&mut game, &mut Duellist::default(), MOST_TICKS, |_, events| {
                battles += usize::from(events.contains(&Event::Challenged));
                true
            });
            assert_eq!(proof.verdict, Verdict::Won, "{difficulty} {seed}: {}", proof.reason);
            assert!(battles > 0, "{difficulty} {seed}");
        }
    }
}

#[test]
fn the_bot_wins_after_a_long_while_of_random_buttons() {
    let generator = adventures(Difficulty::Normal);
    for seed in cases(3) {
        let mut play = Play::of(generator.generate(&Seed::from(seed)), &[Item::Bombs, Item::RpgBoy], seed);
        play.mash(&mut Chance::new(seed), 30_000, |_| {});
        let proof = bot::prove(&mut play.game, || true).proof;
        assert_eq!(proof.verdict, Verdict::Won, "{seed}: {}", proof.reason);
    }
}
