//! The open documents, and what is in front.

use std::path::PathBuf;

use levelsmith_edit::Document;

use super::{Tab, TabId, Version};

/// What fills the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Front {
    #[default]
    Welcome,
    Gallery,
    Tab(TabId),
}

#[derive(Default)]
pub(crate) struct Tabs {
    /// From left to right.
    tabs: Vec<Tab>,
    front: Front,
    last_id: u64,
}

impl Tabs {
    pub(crate) fn new_id(&mut self) -> TabId {
        self.last_id += 1;
        TabId(self.last_id)
    }

    pub(super) fn push(&mut self, tab: Tab) {
        self.tabs.push(tab);
    }

    pub(super) fn remove(&mut self, id: TabId) {
        self.tabs.retain(|tab| tab.id != id);
    }

    pub(super) fn set_front(&mut self, front: Front) {
        self.front = front;
    }

    /// What takes the place of a tab that is closed: the one to its right, or else the last.
    pub(super) fn front_without(&self, id: TabId) -> Front {
        let next = self.iter().skip_while(|tab| tab.id != id).nth(1);
        match next.or_else(|| self.iter().rfind(|tab| tab.id != id)) {
            Some(tab) => Front::Tab(tab.id),
            None => Front::Welcome,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.tabs.is_empty()
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Tab> {
        self.tabs.iter()
    }

    pub(crate) fn unsaved(&self) -> impl DoubleEndedIterator<Item = &Tab> {
        self.iter().filter(|tab| tab.document.is_dirty())
    }

    /// The tabs that hold a level.
    pub(super) fn level_titles(&self) -> Vec<(TabId, String)> {
        self.iter().filter(|tab| tab.document.level().is_some()).map(|tab| (tab.id, tab.document.title())).collect()
    }

    /// The files of the skins that are open.
    pub(crate) fn skin_files(&self) -> Vec<PathBuf> {
        let skins = self.iter().filter(|tab| tab.document.skin_file().is_some());
        skins.filter_map(|tab| Some(tab.document.path()?.to_owned())).collect()
    }

    pub(crate) fn front(&self) -> Front {
        self.front
    }

    pub(crate) fn in_front(&self) -> Option<&Tab> {
        self.iter().find(|tab| self.front == Front::Tab(tab.id))
    }

    pub(crate) fn in_front_mut(&mut self) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| self.front == Front::Tab(tab.id))
    }

    /// None if it has been closed, as it may be while a job runs.
    pub(crate) fn get(&self, id: TabId) -> Option<&Tab> {
        self.iter().find(|tab| tab.id == id)
    }

    pub(crate) fn get_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }

    pub(crate) fn document(&self, id: TabId) -> Option<&Document> {
        self.get(id).map(|tab| &tab.document)
    }

    pub(crate) fn document_mut(&mut self, id: TabId) -> Option<&mut Document> {
        self.get_mut(id).map(|tab| &mut tab.document)
    }

    /// The tab of `version`, if its document is still as it was then.
    pub(crate) fn unchanged_mut(&mut self, version: Version) -> Option<&mut Tab> {
        self.get_mut(version.tab).filter(|tab| tab.version() == version && !tab.document.is_changing())
    }
}
