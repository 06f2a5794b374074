//! How two skins differ.

use std::collections::BTreeMap;
use std::fmt::Display;

use levelsmith_level::{Pack, SkinFile};

use super::changes::{Changes, side_by_side};

impl Changes {
    pub(super) fn skin(&mut self, both: [&SkinFile; 2]) {
        self.value("The shading", both.map(|skin| if skin.shading { "on" } else { "off" }));
        self.entries(both.map(|skin| &skin.sheets), |name| format!("The sheet {name:?}"));
        let [before, after] = both.map(|skin| {
            BTreeMap::from_iter(skin.tile_rules().into_iter().map(|(section, role, rule)| ((section, role), rule)))
        });
        self.entries([&before, &after], |(section, role)| match section {
            Some(color) => format!("The rule for \"{role}\" in the {color} section"),
            None => format!("The rule for \"{role}\""),
        });
        self.entries(both.map(|skin| &skin.sprites), |role| format!("The sprite of {:?}", role.name()));
    }

    pub(super) fn carried_skins(&mut self, both: [&Pack; 2]) {
        self.entries(both.map(|pack| &pack.skins), |name| format!("The carried skin {name:?}"));
    }

    fn entries<K: Ord, V: PartialEq, S: Display>(&mut self, both: [&BTreeMap<K, V>; 2], subject: impl Fn(&K) -> S) {
        for (key, values) in side_by_side(both[0], both[1]) {
            let verb = match values {
                [before, after] if before == after => continue,
                [None, _] => "was added",
                [_, None] => "was removed",
                [Some(_), Some(_)] => "changed",
            };
            self.say(format_args!("{} {verb}.", subject(key)));
        }
    }
}
