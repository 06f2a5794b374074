//! The skins that documents are drawn in. They follow their files, and the tabs in which they are edited.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use egui::Context;
use levelsmith_art::{Skin, SkinLoader};
use levelsmith_base::{Meta, Problem, Severity, ThingKind};
use levelsmith_edit::paths::file_at;
use levelsmith_edit::skin::SkinRole;
use levelsmith_edit::{AnyContent, Content, Document, RoomBoard};
use levelsmith_level::Pack;
use levelsmith_level::skin::{SpriteRole, TileRole, built_in_name};
use levelsmith_shell::FileWatcher;

use super::{Tab, TabId, Tabs};

/// What a tab is drawn in. It is up to date while the tab is in front.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct TabSkins {
    /// The skin that its document names, or is.
    pub(crate) own: Skin,
    /// For each level of a pack.
    pub(crate) of_levels: Vec<Skin>,
    /// For a mission: the skin of the dungeons that follow it.
    pub(crate) of_layouts: Skin,
    /// For a skin: the names of the designer's own that open documents use.
    pub(crate) roles_in_levels: BTreeSet<SkinRole>,
    /// The files of the skins that are open in tabs, to choose from.
    pub(crate) open_files: Vec<PathBuf>,
}

impl TabSkins {
    fn all(&self) -> impl Iterator<Item = &Skin> {
        self.of_levels.iter().chain([&self.own])
    }

    /// Whether `path` is, by whatever name, the file of one of them or of one of their sheets.
    pub(crate) fn is_made_from(&self, path: &Path) -> bool {
        let Ok(file) = path.canonicalize() else { return false };
        self.all().flat_map(Skin::paths).any(|source| source.canonicalize().is_ok_and(|source| source == file))
    }

    /// The problems of `content`, and then what keeps it from being drawn as it asks.
    ///
    /// To a level the latter are only warnings, as it plays all the same, and the masks that its skin lacks are no concern.
    pub(crate) fn problems_of(&self, content: &AnyContent) -> Vec<Problem> {
        if content.skin().is_some() {
            return self.own.problems().to_vec();
        }
        let mut problems = content.problems();
        for found in self.all().flat_map(Skin::problems) {
            let mut problem = found.clone();
            problem.severity = Severity::Warning;
            if found.severity != Severity::Note && !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        if let Some(map) = content.content().and_then(Content::map) {
            problems.extend(self.own.decoration_problems(map));
            problems.extend(self.own.unused_sprite_notes(&content.meta().defs));
        }
        problems
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    File(PathBuf),
    Tab(TabId),
    /// By its name in the pack of a tab.
    Carried(TabId, String),
}

/// A document that skins are made from, as it is at one moment.
#[derive(PartialEq)]
struct Maker {
    tab: TabId,
    revision: u64,
    path: Option<PathBuf>,
}

pub(crate) struct Skins {
    pub(crate) loader: SkinLoader,
    /// Emptied whenever anything changes that a skin is made from.
    loaded: BTreeMap<Source, Skin>,
    makers: Vec<Maker>,
    watcher: FileWatcher,
    context: Context,
}

/// Paths are absolute where there is no folder.
pub(crate) fn folder_of(document: &Document) -> &Path {
    document.folder().unwrap_or(Path::new(""))
}

pub(crate) fn pack_of(document: &Document) -> Option<&Pack> {
    if let Some(Content::Pack(pack)) = document.any_content().content() { Some(pack) } else { None }
}

impl Skins {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            loader: SkinLoader::on_disk(),
            loaded: BTreeMap::new(),
            makers: Vec::new(),
            watcher: FileWatcher::new(context),
            context: context.clone(),
        }
    }

    /// Gives the tab in front its skins. It is cheap unless something has changed.
    pub(super) fn keep_up_with(&mut self, tabs: &mut Tabs, generators_skin: Option<&str>) {
        let is_maker = |tab: &&Tab| {
            tab.document.skin_file().is_some() || pack_of(&tab.document).is_some_and(|it| !it.skins.is_empty())
        };
        let maker = |tab: &Tab| Maker {
            tab: tab.id,
            revision: tab.document.revision(),
            path: tab.document.path().map(Path::to_owned),
        };
        let makers: Vec<Maker> = tabs.iter().filter(is_maker).map(maker).collect();
        if makers != self.makers {
            self.makers = makers;
            self.loaded.clear();
        }
        let Some(skins) = tabs.in_front().map(|tab| self.of_tab(tab, tabs, generators_skin)) else { return };
        let tab = tabs.in_front_mut().expect("it was there a moment ago");
        if tab.skins != skins {
            tab.skins = skins;
            self.context.request_repaint();
        }
    }

    /// Forgets the skins when a file of one has changed. Call it once all that a frame shows have been asked for.
    pub(crate) fn watch_files(&mut self) {
        self.watcher.watch_only(self.loaded.values().flat_map(Skin::paths).map(PathBuf::as_path));
        while self.watcher.take_touched().is_some() {
            self.loaded.clear();
            self.context.request_repaint();
        }
    }

    fn of_tab(&mut self, tab: &Tab, tabs: &Tabs, generators_skin: Option<&str>) -> TabSkins {
        let mut skins = TabSkins { open_files: tabs.skin_files(), ..TabSkins::default() };
        if tab.document.skin_file().is_some() {
            skins.own = self.being_edited(tab);
            skins.roles_in_levels = tabs.iter().flat_map(|tab| own_roles(tab.document.any_content())).collect();
            return skins;
        }
        let pack = tab.pack_slot.as_ref().and_then(|slot| tabs.get(slot.pack)).unwrap_or(tab);
        skins.own = self.of_meta(tab.document.meta(), tab, pack, tabs);
        if tab.document.mission().is_some() {
            skins.of_layouts = match generators_skin {
                Some(name) => self.named(name, Path::new(""), tabs),
                None => skins.own.clone(),
            };
        }
        if let Some(Pack { levels, .. }) = pack_of(&tab.document) {
            skins.of_levels = levels.iter().map(|level| self.of_meta(level.meta(), tab, tab, tabs)).collect();
        }
        skins
    }

    /// The skin that `meta` names in the document of `tab`, or else that of the pack in `pack_tab`, if that is one.
    fn of_meta(&mut self, meta: &Meta, tab: &Tab, pack_tab: &Tab, tabs: &Tabs) -> Skin {
        let pack = pack_of(&pack_tab.document);
        let (name, folder) = match (&meta.skin, pack.and_then(|pack| pack.meta.skin.as_ref())) {
            (Some(name), _) => (name, folder_of(&tab.document)),
            (None, Some(name)) => (name, folder_of(&pack_tab.document)),
            (None, None) => return Skin::default(),
        };
        let Some(carried) = pack.and_then(|pack| pack.skins.get(name)) else { return self.named(name, folder, tabs) };
        let source = Source::Carried(pack_tab.id, name.clone());
        self.loaded.entry(source).or_insert_with(|| self.loader.of_carried(carried)).clone()
    }

    /// The built-in skin of this name, or the one at this path from `folder`: as its tab has it, if it is open.
    pub(crate) fn named(&mut self, name: &str, folder: &Path, tabs: &Tabs) -> Skin {
        if built_in_name(name).is_some() {
            return self.loader.load(name, folder);
        }
        let source = Source::File(folder.join(name));
        if let Some(skin) = self.loaded.get(&source) {
            return skin.clone();
        }
        let file = file_at(name, Some(folder));
        let skin = match tabs.iter().find(|tab| tab.document.skin_file().is_some() && tab.document.is_at(&file)) {
            Some(tab) => self.being_edited(tab),
            None => self.loader.load_path(&file),
        };
        self.loaded.insert(source, skin.clone());
        skin
    }

    fn being_edited(&mut self, tab: &Tab) -> Skin {
        let file = tab.document.skin_file().expect("only a skin's tab is asked for it");
        let build = || self.loader.build(file, folder_of(&tab.document));
        self.loaded.entry(Source::Tab(tab.id)).or_insert_with(build).clone()
    }
}

/// The names that `content` declares, and those of its markers.
fn own_roles(content: &AnyContent) -> BTreeSet<SkinRole> {
    let defs = &content.meta().defs;
    let mut roles: BTreeSet<SkinRole> = defs.tiles.keys().map(|&mark| SkinRole::Tiles(TileRole::Mark(mark))).collect();
    roles.extend(defs.species.keys().map(|name| SkinRole::Sprite(SpriteRole::Species(name.to_string()))));
    roles.extend(defs.items.keys().map(|name| SkinRole::Sprite(SpriteRole::Item(name.to_string()))));
    for thing in content.things() {
        if let ThingKind::Marker(name) = &thing.kind
            && RoomBoard::spot_kind(&thing.kind).is_none()
        {
            roles.insert(SkinRole::Sprite(SpriteRole::Marker(name.to_string())));
        }
    }
    roles
}
