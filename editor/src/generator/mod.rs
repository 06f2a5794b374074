//! The generator as a tool: its settings, and the gallery of seeds.

mod gallery;
mod options;
mod panel;
mod plot;
mod recipe;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use levelsmith_base::{Refusal, Seed, Style, Theme};
use levelsmith_edit::map::Renaming;
use levelsmith_edit::paths::Relocation;
use levelsmith_level::{Generator, LevelKind, Settings, shell_word};

pub(crate) use gallery::Gallery;
pub(crate) use recipe::{CheckedRecipe, OwnSet, Recipe};

use crate::workspace::{Tab, TabId, Tabs, Version};

pub(crate) fn kind_name(kind: LevelKind) -> &'static str {
    match kind {
        LevelKind::Dungeon => "Dungeon",
        LevelKind::Pill => "Bottle",
        LevelKind::Stage => "Stage",
    }
}

/// The seed and the settings. They follow the level in front.
pub(crate) struct GeneratorPanel {
    /// Empty for a new seed each time.
    seed: String,
    pub(crate) recipe: Recipe,
    /// What was last set for each kind.
    set_aside: Vec<Recipe>,
    /// What was set when each level or mission was last in front.
    by_tab: BTreeMap<TabId, Recipe>,
    checked: Option<CheckedRecipe>,
    /// The mission that the recipe was last made to follow, and its file.
    followed: Option<(Version, Option<PathBuf>)>,
    /// The items that the level in front declared in the last frame.
    items_seen: Option<(TabId, BTreeSet<Arc<str>>)>,
    /// The skin that it had then.
    skin_seen: Option<(TabId, Option<String>)>,
}

impl Default for GeneratorPanel {
    fn default() -> Self {
        let recipe = Recipe::new(LevelKind::Dungeon);
        Self {
            seed: String::new(),
            recipe,
            set_aside: Vec::new(),
            by_tab: BTreeMap::new(),
            checked: None,
            items_seen: None,
            skin_seen: None,
            followed: None,
        }
    }
}

impl GeneratorPanel {
    pub(crate) fn switch_to(&mut self, recipe: Recipe) {
        let old = std::mem::replace(&mut self.recipe, recipe);
        self.set_aside.retain(|other| other.settings.kind() != old.settings.kind());
        self.set_aside.push(old);
    }

    fn choose_kind(&mut self, kind: LevelKind) {
        let known = std::iter::once(&self.recipe).chain(&self.set_aside).find(|recipe| recipe.settings.kind() == kind);
        self.switch_to(known.cloned().unwrap_or_else(|| Recipe::new(kind)));
    }

    /// Takes up the settings for a tab that has come to the front.
    pub(crate) fn follow(&mut self, tab: &Tab) {
        if tab.document.mission().is_some() {
            match self.by_tab.get(&tab.id) {
                Some(recipe) => self.switch_to(recipe.clone()),
                None => self.choose_kind(LevelKind::Dungeon),
            }
            self.followed = None;
        }
        let Some(level) = tab.document.level() else { return };
        if let Some(recipe) = self.by_tab.get(&tab.id) {
            self.switch_to(recipe.clone());
        } else if level.meta().origin.is_some() {
            let mut settings = Settings::of(level);
            // The panel has no mission to give. Regenerating reads it from the dungeon's rooms.
            settings.mission = None;
            self.switch_to(settings.into());
        } else {
            self.choose_kind(level.kind());
            self.recipe.stop_following();
        }
    }

    /// Keeps the settings for when `tab` is in front again.
    pub(crate) fn leave(&mut self, tab: &Tab) {
        let lays_it_out = tab.document.mission().is_some() && self.recipe.settings.mission_at_hand().is_some();
        if lays_it_out || self.recipe.makes(tab.document.content()) {
            self.by_tab.insert(tab.id, self.recipe.clone());
        }
    }

    /// Builds from `set` from now on, and lays out the open missions with it.
    pub(crate) fn use_set_everywhere(&mut self, set: &OwnSet, tabs: &Tabs) {
        self.recipe.use_own_set(set.clone());
        for tab in tabs.iter().filter(|tab| tab.document.mission().is_some()) {
            if let Some(recipe) = self.by_tab.get_mut(&tab.id) {
                recipe.use_own_set(set.clone());
            }
        }
    }

    pub(crate) fn forget(&mut self, tab: TabId) {
        self.by_tab.remove(&tab);
    }

    /// Takes in the names that the level in front declares, the mission in front, and the edits of an open room set
    /// that it builds from.
    pub(crate) fn keep_up_with(&mut self, tabs: &Tabs) {
        if let Some(tab) = tabs.in_front() {
            self.follow_mission_in(tab);
        }
        if let Some(tab) = tabs.in_front() {
            self.follow_renamed_item(tab);
            self.follow_skin(tab);
        }
        if let Some(level) = tabs.in_front().and_then(|tab| tab.document.level()) {
            self.recipe.take_names_of(level);
        }
        if let Some(OwnSet { source: Some(version), path, .. }) = &self.recipe.own_set
            && let Some(tab) = tabs.get(version.tab)
            && (tab.version() != *version || tab.document.path() != path.as_deref())
            && let Some(newer) = OwnSet::of_tab(tab)
        {
            self.recipe.use_own_set(newer);
        }
    }

    /// Takes up the skin of the level or mission in front: when that has no settings kept for it, and when it changes.
    fn follow_skin(&mut self, tab: &Tab) {
        if !self.recipe.makes(tab.document.content()) && tab.document.mission().is_none() {
            return;
        }
        let absolute = Relocation { from: tab.document.folder(), to: None };
        let skin = tab.document.meta().skin.as_deref().map(|skin| absolute.skin(skin));
        let is_taken_up = match &self.skin_seen {
            Some((seen_in, seen)) if *seen_in == tab.id => *seen != skin,
            Some(_) | None => !self.by_tab.contains_key(&tab.id),
        };
        if is_taken_up && !self.is_drawn_by_its_seed(tab) {
            self.recipe.settings.meta.skin.clone_from(&skin);
            if tab.document.mission().is_some() {
                self.recipe.fall_back_on_skin_of_set();
            }
        }
        self.skin_seen = Some((tab.id, skin));
    }

    /// Whether the level in `tab` is an adventure in a theme that no setting asked for. The next seed draws its own.
    fn is_drawn_by_its_seed(&self, tab: &Tab) -> bool {
        let Some(level) = tab.document.level() else { return false };
        let wears_a_theme = level.meta().skin.as_deref().is_some_and(|skin| skin.parse::<Theme>().is_ok());
        wears_a_theme
            && self.recipe.settings.meta.skin.is_none()
            && Settings::of(level).options.style() == Style::Adventure
    }

    /// Has the gate items follow an item that takes another's place, as it does by a renaming and by its undoing.
    fn follow_renamed_item(&mut self, tab: &Tab) {
        let items: BTreeSet<Arc<str>> = tab.document.content().meta().defs.items.keys().cloned().collect();
        if let Some((seen_in, seen)) = &self.items_seen
            && *seen_in == tab.id
            && let [old] = Vec::from_iter(seen.difference(&items))[..]
            && let [new] = Vec::from_iter(items.difference(seen))[..]
        {
            Renaming::Item { old: old.clone(), new: new.clone() }.apply_to_settings(&mut self.recipe.settings);
        }
        self.items_seen = Some((tab.id, items));
    }

    fn follow_mission_in(&mut self, tab: &Tab) {
        let snapshot = tab.document.any_snapshot();
        let Some(mission) = snapshot.mission() else { return };
        let now = Some((tab.version(), tab.document.path().map(Path::to_owned)));
        let is_behind = self.followed != now || self.recipe.settings.mission_at_hand().is_none();
        if is_behind && self.recipe.settings.kind() == LevelKind::Dungeon {
            self.recipe = self.recipe.following(mission, tab.document.path());
            self.followed = now;
        }
    }

    /// The generator of the settings as they stand, or why there is none.
    pub(crate) fn checked(&mut self) -> &Result<Arc<Generator>, Refusal> {
        &CheckedRecipe::cached(&mut self.checked, &self.recipe).generator
    }

    fn typed_seed(&self) -> Option<Seed> {
        if self.seed.trim().is_empty() { None } else { Some(Seed::new(&self.seed)) }
    }

    /// The seed that was typed, or else a fresh one.
    pub(crate) fn next_seed(&self) -> Seed {
        self.typed_seed().unwrap_or_else(levelsmith_shell::fresh_seed)
    }

    /// For the seed that is typed; or else that of the level in front, if these settings made it; or else seed 1.
    pub(crate) fn command_line(&mut self, tabs: &Tabs) -> String {
        let seed = self.typed_seed().or_else(|| self.seed_of(tabs.in_front()?)).unwrap_or_else(|| 1.into());
        let settings = &self.recipe.settings;
        match &settings.meta.skin {
            Some(skin) if !settings.needs_file() => format!("{} --skin {}", settings.command(&seed), shell_word(skin)),
            Some(_) | None => settings.command(&seed),
        }
    }

    /// The seed of the level in `tab`, if it came from the settings as they stand.
    fn seed_of(&mut self, tab: &Tab) -> Option<Seed> {
        let content = tab.document.content();
        let origin = content.meta().origin.as_ref()?;
        let recorded = &CheckedRecipe::cached(&mut self.checked, &self.recipe).recorded;
        (self.recipe.makes(content) && origin.settings == *recorded).then(|| origin.seed.clone())
    }
}
