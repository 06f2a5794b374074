//! The end of a campaign, with the figures of the run.

use levelsmith_art::{Sprite, campaign, palette, sprites};
use levelsmith_base::play_time;
use levelsmith_base::rules::counted;
use levelsmith_level::LevelKind;

use super::Campaign;
use crate::frame::Frame;
use crate::menu::Menu;

/// Says whether the player has seen enough.
pub(super) fn show(menu: &mut Menu, campaign: &Campaign, frame: &mut Frame<'_>) -> bool {
    let Campaign { pack, progress, .. } = campaign;
    let record = &progress.record;
    let of_kind = |kind: LevelKind| pack.levels.iter().filter(|level| level.kind() == kind).count();
    let mut page = menu.page("Victory!");
    page.picture(campaign::triumph(&trophies(campaign), frame.time));
    page.colored_text(format!("You have beaten the whole campaign.\n{}", epilogue(&of_kind)), palette::LIGHT_YELLOW);
    let mut figures = vec![
        format!("Time\t{}", play_time(record.ticks)),
        format!("Defeats\t{}", record.defeats),
        format!("Coins earned\t{}", record.coins),
    ];
    if of_kind(LevelKind::Dungeon) > 0 {
        figures.push(format!("Bosses defeated\t{}", progress.hero.bosses));
    }
    if of_kind(LevelKind::Pill) > 0 {
        figures.push(format!("Diseases cured\t{}", record.diseases));
    }
    if of_kind(LevelKind::Stage) > 0 {
        figures.push(format!("Slain in stages\t{}", record.kills));
    }
    // A save of release 1 has no figures for what was played before it.
    let uncounted = pack.levels.len().saturating_sub(record.levels as usize);
    figures.push(if uncounted > 0 {
        format!("Not counted, from an older save\t{}", counted(uncounted, "level"))
    } else {
        format!("They will call you\t{}", epithet(record.defeats as usize, pack.levels.len()))
    });
    page.text(figures.join("\n"));
    let is_done = page.button("Back to the map") | page.escaped();
    let mut sky = frame.canvas();
    campaign::draw_fireworks(&mut sky, frame.time);
    page.show_on(sky, frame);
    frame.ui.request_repaint();
    is_done
}

fn trophies(campaign: &Campaign) -> Vec<Sprite> {
    let mut kinds: Vec<LevelKind> = campaign.pack.levels.iter().map(|level| level.kind()).collect();
    // Chalices stand nearest to the hero.
    kinds.sort_by_key(|&kind| kind != LevelKind::Dungeon);
    let trophy = |kind| match kind {
        LevelKind::Dungeon => sprites::chalice(),
        LevelKind::Pill => crate::pill::icon(),
        LevelKind::Stage => sprites::open_chest(),
    };
    kinds.into_iter().map(trophy).collect()
}

fn epilogue(of_kind: &dyn Fn(LevelKind) -> usize) -> String {
    let mut deeds = Vec::new();
    for &kind in LevelKind::ALL {
        deeds.push(match (kind, of_kind(kind)) {
            (_, 0) => continue,
            (LevelKind::Dungeon, 1) => "The chalice is home.",
            (LevelKind::Dungeon, _) => "The chalices are home.",
            (LevelKind::Pill, _) => "The sick are well.",
            (LevelKind::Stage, _) => "The roads are safe.",
        });
    }
    deeds.join(" ")
}

fn epithet(defeats: usize, levels: usize) -> &'static str {
    if defeats == 0 {
        "the Unbeaten"
    } else if defeats <= levels / 2 {
        "the Bold"
    } else if defeats <= 2 * levels {
        "the Steadfast"
    } else {
        "the Undaunted"
    }
}
