//! What the signs of a level's gates mean.

use std::collections::BTreeSet;

use levelsmith_base::{Condition, Direction, Gate, RoomMap, Thing, in_words};

use super::{GateArt, Named, Sign};
use crate::{Scene, SpriteFile};

impl GateArt<'_> {
    /// Words and an icon for each kind of sign on `map`, with no more than `most` for conditions and for what is spent.
    pub(crate) fn legend(&self, map: &RoomMap, shows_stair_ends: bool, most: usize) -> Vec<(String, Scene)> {
        let gates: Vec<&Gate> = map.way_ids().map(|way| &**map.gate(way)).collect();
        let stair_gates = if shows_stair_ends { &gates[map.doors.len()..] } else { &[] };
        let things: Vec<&Thing> = map.rooms.iter().flat_map(|room| &room.things).collect();
        self.legend_of(&gates, stair_gates, &things, most)
    }

    /// The same for `gates`, of which the `stair_gates` are shown at both ends of their staircases, and for `things`.
    pub(crate) fn legend_of(
        &self,
        gates: &[&Gate],
        stair_gates: &[&Gate],
        things: &[&Thing],
        most: usize,
    ) -> Vec<(String, Scene)> {
        let gates = || gates.iter().copied();
        let cages = || things.iter().filter_map(|thing| thing.needs.as_deref());
        let mut lines = Vec::new();
        let spent: BTreeSet<_> = gates().filter_map(|gate| gate.spends.as_deref()).collect();
        for item in spent.into_iter().take(most) {
            let sign = Sign { parts: vec![self.lock_for(item)] };
            lines.push((format!("spends 1 {}", in_words(item)), self.sign_icon(&sign)));
        }
        let conditions = gates().filter_map(|gate| gate.needs.as_ref()).chain(cages());
        let terms: BTreeSet<_> = conditions.flat_map(Condition::terms).map(|it| (it.name, it.is_negated)).collect();
        for (name, is_negated) in terms.into_iter().take(most) {
            let words = match self.named(name) {
                Named::Switch(_) => format!("needs {name} {}", if is_negated { "off" } else { "on" }),
                Named::Pickup(_) => format!("needs {}", in_words(name)),
                // The name of a switch in a secret room is a spoiler.
                Named::Unknown => "needs something else".to_owned(),
            };
            let condition = if is_negated { Condition::Not(name.into()) } else { Condition::named(name) };
            if lines.iter().all(|(other, _)| *other != words) {
                lines.push((words, self.sign_icon(&self.sign_of_condition(&condition))));
            }
        }
        let is_one_way = |gate: &Gate| gate.only_from.is_some();
        let is_barred = |gate: &Gate| gate.opens_from.is_some();
        let stair_gates = || stair_gates.iter().copied();
        for (is_shown, words, name) in [
            (gates().any(is_one_way), "one way only", "one-way"),
            (stair_gates().any(is_one_way), "no way back", "no-entry"),
            (gates().any(is_barred), "opens from the arrow", "bar"),
            (stair_gates().any(is_barred), "opens from beyond", "barred"),
        ] {
            if is_shown {
                lines.push((words.to_owned(), self.skin.sprite_icon(SpriteFile::Gates.get(name))));
            }
        }
        if gates().any(|gate| gate.is_hidden) || things.iter().any(|thing| thing.is_hidden) {
            lines.push(("hidden until then".to_owned(), self.skin.sprite_icon(SpriteFile::Puzzles.get("hidden"))));
        }
        if things.iter().any(|thing| thing.needs.is_some() && !thing.is_hidden) {
            lines.push(("caged thing".to_owned(), self.skin.sprite_icon(self.skin.cage())));
        }
        lines
    }

    fn sign_icon(&self, sign: &Sign) -> Scene {
        let mut icon = self.skin.empty_icon();
        let bounds = icon.bounds;
        let scale = bounds.height() / sign.height();
        let center = bounds.center().shifted(0.0, sign.headroom() * scale / 2.0);
        sign.draw(&mut icon, center, Direction::Up, scale.min(1.0));
        icon
    }
}
