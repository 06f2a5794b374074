//! An open document with its view, and what is known about it.

use levelsmith_edit::Document;
use levelsmith_level::{Level, Replay};

use super::{Checks, TabSkins};
use crate::generator::Recipe;
use crate::panels::proof::Proof;
use crate::request::Requests;
use crate::views::{DocumentKind, View, ViewContext};

/// Never used again while the editor runs, so that late answers and backups find their own document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TabId(pub(crate) u64);

/// A tab's document as it was at one moment, for work whose result fits no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version {
    pub(crate) tab: TabId,
    pub(crate) revision: u64,
}

/// Where in an open pack a level was taken from.
#[derive(Clone)]
pub(crate) struct PackSlot {
    pub(crate) pack: TabId,
    pub(crate) number: usize,
    /// The level as it is in the pack.
    pub(crate) level: Level,
}

pub(crate) struct Tab {
    pub(crate) id: TabId,
    pub(crate) document: Document,
    pub(crate) checks: Checks,
    pub(crate) skins: TabSkins,
    pub(crate) proof: Option<Proof>,
    /// Where Save puts the document, if not in a file.
    pub(crate) pack_slot: Option<PackSlot>,
    /// The replay that its level was opened from.
    pub(crate) replay: Option<Box<Replay>>,
    view: Box<dyn View>,
    kind_of_view: DocumentKind,
}

impl Tab {
    pub(super) fn new(id: TabId, document: Document) -> Self {
        let kind_of_view = DocumentKind::of(document.any_content());
        let view = kind_of_view.new_view(&document);
        Self {
            id,
            document,
            checks: Checks::default(),
            skins: TabSkins::default(),
            proof: None,
            pack_slot: None,
            replay: None,
            view,
            kind_of_view,
        }
    }

    pub(crate) fn version(&self) -> Version {
        Version { tab: self.id, revision: self.document.settled_revision() }
    }

    pub(crate) fn view(&self) -> &dyn View {
        &*self.view
    }

    /// A reload, or its undoing, can bring a document of another kind.
    pub(crate) fn fit_view_to_document(&mut self) {
        let kind = DocumentKind::of(self.document.any_content());
        if kind != self.kind_of_view {
            self.view = kind.new_view(&self.document);
            self.kind_of_view = kind;
        }
    }

    pub(crate) fn view_and_document(&mut self) -> (&mut dyn View, &mut Document) {
        self.fit_view_to_document();
        (&mut *self.view, &mut self.document)
    }

    pub(super) fn view_in_context<'a>(
        &'a mut self,
        recipe: &'a Recipe,
        open_levels: Vec<(TabId, String)>,
        requests: &'a mut Requests,
    ) -> (&'a mut dyn View, ViewContext<'a>) {
        self.fit_view_to_document();
        let Self { id, document, checks, skins, proof, view, .. } = self;
        (
            &mut **view,
            ViewContext { tab: *id, document, checks, skins, proof: proof.as_ref(), recipe, open_levels, requests },
        )
    }

    pub(crate) fn go_to_problem(&mut self, number: usize) {
        self.fit_view_to_document();
        if let Some(problem) = self.checks.problems().get(number) {
            self.view.go_to_problem(problem, &mut self.document);
            self.checks.focused = Some(number);
        }
    }
}
