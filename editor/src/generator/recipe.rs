//! All that a generator is made from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use levelsmith_base::{Defs, ItemDef, Props, Refusal, RoomSet, Seed, Style};
use levelsmith_edit::Content;
use levelsmith_edit::paths::Relocation;
use levelsmith_level::{Generator, Level, LevelKind, Mission, MissionChoice, Options, RoomSetChoice, Settings, load};

use crate::workspace::{Tab, Version};

/// A designer's own room set.
#[derive(Clone, PartialEq)]
pub(crate) struct OwnSet {
    pub(crate) title: String,
    pub(crate) path: Option<PathBuf>,
    /// The tab that it follows, as that was when the set was last taken from it.
    pub(super) source: Option<Version>,
    set: Arc<RoomSet>,
    /// Its skin, by a name that holds in any folder.
    skin: Option<String>,
}

impl OwnSet {
    pub(crate) fn of_tab(tab: &Tab) -> Option<Self> {
        let Content::RoomSet(board) = &*tab.document.snapshot() else { return None };
        let path = tab.document.path().map(Path::to_owned);
        let set = Arc::new(board.room_set());
        let skin = skin_of(&set, tab.document.folder());
        Some(Self { title: tab.document.title(), path, source: Some(tab.version()), set, skin })
    }

    pub(crate) fn of_file(path: &Path) -> Result<Self, String> {
        let loaded = load(path).map_err(|why| why.to_string())?;
        let set = loaded.into_room_set().map_err(|why| format!("{}: {why}", path.display()))?;
        let title = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let path = std::path::absolute(path).map_err(|why| format!("{}: {why}", path.display()))?;
        let skin = skin_of(&set, path.parent());
        Ok(Self { title, path: Some(path), source: None, set: Arc::new(set), skin })
    }
}

fn skin_of(set: &RoomSet, folder: Option<&Path>) -> Option<String> {
    set.meta.skin.as_deref().map(|skin| Relocation { from: folder, to: None }.skin(skin))
}

#[derive(Clone, PartialEq)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    pub(crate) own_set: Option<OwnSet>,
}

impl From<Settings> for Recipe {
    fn from(settings: Settings) -> Self {
        Self { settings, own_set: None }
    }
}

impl Recipe {
    /// What the editor first offers for `kind`.
    pub(crate) fn new(kind: LevelKind) -> Self {
        let mut settings = Settings::new(kind);
        settings.options.set_style(Style::Adventure);
        settings.into()
    }

    pub(crate) fn generator(&self) -> Result<Generator, Refusal> {
        Generator::new(&self.settings, self.own_set.as_ref().map(|own| &*own.set))
    }

    pub(crate) fn generate(&self, seed: &Seed) -> Result<Level, Refusal> {
        self.generator()?.generate(seed)
    }

    pub(crate) fn makes(&self, content: &Content) -> bool {
        content.level().is_some_and(|level| level.kind() == self.settings.kind())
    }

    pub(crate) fn use_own_set(&mut self, own: OwnSet) {
        // A set that is not saved yet gets the name that the gen-cli line suggests for it.
        let path = own.path.as_ref().map_or_else(|| "rooms.json".to_owned(), |path| path.display().to_string());
        self.settings.room_set = RoomSetChoice::File(path);
        // A skin that came with the set before goes with it.
        if self.own_set.as_ref().is_some_and(|old| old.skin == self.settings.meta.skin) {
            self.settings.meta.skin = None;
        }
        self.own_set = Some(own);
        self.fall_back_on_skin_of_set();
    }

    /// The set's decoration is of its skin.
    pub(super) fn fall_back_on_skin_of_set(&mut self) {
        if let Some(own) = &self.own_set
            && self.settings.meta.skin.is_none()
        {
            self.settings.meta.skin.clone_from(&own.skin);
        }
    }

    /// These settings, for dungeons that follow `mission`, whose file is `path`. Counts that it decides are dropped.
    pub(crate) fn following(&self, mission: &Mission, path: Option<&Path>) -> Self {
        let mut recipe =
            if self.settings.kind() == LevelKind::Dungeon { self.clone() } else { Self::new(LevelKind::Dungeon) };
        let Options::Dungeon(options) = &mut recipe.settings.options else { unreachable!("they are a dungeon's") };
        for count in [
            &mut options.rooms,
            &mut options.keys,
            &mut options.stairs,
            &mut options.clusters,
            &mut options.small_keys,
            &mut options.gates,
            &mut options.one_ways,
            &mut options.switches,
        ] {
            *count = None;
        }
        options.gate_items.clear();
        options.defs = Defs::default();
        // So that two recipes are equal if only the drawing differs.
        let mut undrawn = mission.clone();
        for place in &mut undrawn.places {
            place.drawn_at = None;
        }
        options.mission = Some(Arc::new(undrawn));
        recipe.settings.mission = path.map(|path| MissionChoice::File(path.display().to_string()));
        recipe
    }

    /// Takes up the mission that its settings name, and keeps all else that they say.
    pub(crate) fn use_mission_file(&mut self, path: &Path) -> Result<(), String> {
        let at_path = |why: &dyn std::fmt::Display| format!("{}: {why}", path.display());
        let mission = load(path).map_err(|why| why.to_string())?.into_mission().map_err(|why| at_path(&why))?;
        let path = std::path::absolute(path).map_err(|why| at_path(&why))?;
        self.settings.mission = Some(MissionChoice::File(path.display().to_string()));
        if let Options::Dungeon(options) = &mut self.settings.options {
            options.mission = Some(Arc::new(mission));
        }
        Ok(())
    }

    pub(crate) fn stop_following(&mut self) {
        self.settings.mission = None;
        if let Options::Dungeon(options) = &mut self.settings.options {
            options.mission = None;
        }
    }

    /// These settings for a level of their kind that came from a generator, and else settings that give levels like it.
    pub(crate) fn for_level(&self, level: &Level) -> Self {
        let mut recipe = if self.settings.kind() == level.kind() { self.clone() } else { Settings::of(level).into() };
        if level.meta().origin.is_none() {
            recipe.settings.options = Settings::of(level).options;
        }
        recipe.take_names_of(level);
        // What is regenerated keeps the skin that it has.
        recipe.settings.meta.skin = None;
        recipe
    }

    /// The designer's own names, if its kind of generator places any.
    pub(super) fn defs_mut(&mut self) -> Option<&mut Defs> {
        match &mut self.settings.options {
            Options::Dungeon(options) => Some(&mut options.defs),
            Options::Pill(_) | Options::Stage(_) => None,
        }
    }

    /// Has it place the names that `level` declares.
    pub(super) fn take_names_of(&mut self, level: &Level) {
        let of_set = self.own_set.as_ref().map(|own| own.set.meta.defs.clone()).unwrap_or_default();
        let is_for_level = level.kind() == self.settings.kind();
        let Options::Dungeon(options) = &mut self.settings.options else { return };
        if options.mission.is_some() {
            return;
        }
        // A level has its room set's names too, and its gate items, which the settings need not repeat.
        let mut placed = options.defs.clone();
        placed.adopt(&of_set);
        for name in options.gate_items.iter().filter(|name| level.meta().defs.items.contains_key(name.as_str())) {
            placed.items.entry(name.as_str().into()).or_insert(ItemDef::new(None, None));
        }
        if is_for_level && placed != level.meta().defs {
            options.defs.clone_from(&level.meta().defs);
        }
    }

    /// What the origin of a level records of it.
    fn as_recorded(&self) -> Props {
        let mut settings = self.settings.clone();
        if let Some(own) = &self.own_set {
            settings.room_set = RoomSetChoice::recording(&own.set);
        }
        settings.mission = settings.mission_at_hand().map(|mission| MissionChoice::recording(mission));
        settings.as_fields()
    }
}

/// A recipe with its generator, which is too slow to make in each frame.
pub(crate) struct CheckedRecipe {
    recipe: Recipe,
    /// What the origin of a level records of the recipe.
    pub(super) recorded: Props,
    pub(crate) generator: Result<Arc<Generator>, Refusal>,
}

impl CheckedRecipe {
    /// What `cache` holds, made again if that is of another recipe.
    pub(crate) fn cached<'a>(cache: &'a mut Option<Self>, recipe: &Recipe) -> &'a Self {
        if cache.as_ref().is_some_and(|checked| checked.recipe != *recipe) {
            *cache = None;
        }
        cache.get_or_insert_with(|| Self {
            recipe: recipe.clone(),
            recorded: recipe.as_recorded(),
            generator: recipe.generator().map(Arc::new),
        })
    }
}
