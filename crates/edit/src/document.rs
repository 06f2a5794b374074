//! One open file: its content, its selection and its history.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use levelsmith_base::{Meta, RoomMap};
use levelsmith_level::{Level, Pack};

use crate::patch::{Patch, Side};
use crate::paths::Relocation;
use crate::storage::OnDisk;
use crate::{AnyContent, Content, Selection};

/// What [`Document::content`] gives for a document of a kind that [`Content`] does not have.
static NO_CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::Pack(Pack::default())));

#[derive(Debug)]
struct Step {
    name: String,
    patch: Patch,
    selections: [Selection; 2],
    growth: [i32; 2],
}

/// An edit that is under way.
#[derive(Debug)]
struct Pending {
    name: String,
    selection_before: Selection,
    /// The cells that it has added to the left of the grid and above it.
    growth: [i32; 2],
}

/// A level, room set or pack that is being edited.
///
/// [`Document::change`] alters it at once, any number of times. [`Document::commit`] then keeps what has changed
/// as one step of the history, or [`Document::revert`] drops it.
///
/// The editor also keeps missions and skins in documents. Such a one is undone, saved and recovered like any other,
/// but its [`Content`] is a pack with no levels, and a change to that is not kept.
#[derive(Debug)]
pub struct Document {
    content: AnyContent,
    committed: AnyContent,
    selection: Selection,
    pending: Option<Pending>,
    steps: Vec<Step>,
    done: usize,
    /// How many steps were done when it last held nothing that could be lost.
    pub(crate) clean_at: Option<usize>,
    pub(crate) on_disk: Option<OnDisk>,
    /// Where its paths lead from while it has no file: the folder of what it was taken from.
    pub(crate) first_folder: Option<PathBuf>,
    revision: u64,
    settled_revision: u64,
}

impl Document {
    /// A document with no file. Until it is changed, closing it asks nothing.
    pub fn new(content: impl Into<Content>) -> Self {
        Self::of(content.into())
    }

    /// [`Document::new`], for content of any kind.
    #[doc(hidden)]
    pub fn of(content: impl Into<AnyContent>) -> Self {
        let mut content = content.into();
        content.tidy();
        Self {
            committed: content.clone(),
            content,
            selection: Selection::default(),
            pending: None,
            steps: Vec::new(),
            done: 0,
            clean_at: Some(0),
            on_disk: None,
            first_folder: None,
            revision: 0,
            settled_revision: 0,
        }
    }

    /// What it holds, with the edit that is under way.
    pub fn content(&self) -> &Content {
        self.content.content().unwrap_or_else(|| &NO_CONTENT)
    }

    /// [`Document::content`], whatever its kind.
    #[doc(hidden)]
    pub fn any_content(&self) -> &AnyContent {
        &self.content
    }

    /// Its name, origin, and the designer's own data.
    #[doc(hidden)]
    pub fn meta(&self) -> &Meta {
        self.content.meta()
    }

    /// The level that it holds, unless it is a room set or a pack.
    pub fn level(&self) -> Option<&Level> {
        self.content.level()
    }

    /// Its rooms, if it is of a kind that has them.
    pub fn map(&self) -> Option<&RoomMap> {
        self.content().map()
    }

    /// What it held after the last whole edit, for work on another thread.
    pub fn snapshot(&self) -> Arc<Content> {
        Arc::clone(if let AnyContent::Content(content) = &self.committed { content } else { &NO_CONTENT })
    }

    /// [`Document::snapshot`], whatever its kind.
    #[doc(hidden)]
    pub fn any_snapshot(&self) -> AnyContent {
        self.committed.clone()
    }

    /// A number that rises whenever [`Document::content`] may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A number that rises whenever [`Document::snapshot`] changes.
    pub fn settled_revision(&self) -> u64 {
        self.settled_revision
    }

    /// What is selected.
    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// Selects those of `selection` that exist.
    pub fn select(&mut self, selection: impl Into<Selection>) {
        self.selection = selection.into();
        self.selection.keep_existing_in(&self.content);
    }

    /// Whether closing it would lose work.
    pub fn is_dirty(&self) -> bool {
        self.clean_at != Some(self.done) || self.pending.is_some() && self.content != self.committed
    }

    /// Whether an edit is under way.
    pub fn is_changing(&self) -> bool {
        self.pending.is_some()
    }

    /// Changes the content as a part of the edit called `name`. An edit of another name is committed first.
    pub fn change<R>(&mut self, name: &str, change: impl FnOnce(&mut Content) -> R) -> R {
        self.change_any(name, |any| change_content(any, change))
    }

    /// [`Document::change`], whatever its kind.
    #[doc(hidden)]
    pub fn change_any<R>(&mut self, name: &str, change: impl FnOnce(&mut AnyContent) -> R) -> R {
        if self.pending.as_ref().is_none_or(|pending| pending.name != name) {
            self.commit();
            let selection_before = self.selection.clone();
            self.pending = Some(Pending { name: name.to_owned(), selection_before, growth: [0, 0] });
        }
        self.revision += 1;
        change(&mut self.content)
    }

    /// [`Document::change`], in place of what the same edit has changed so far.
    pub fn change_afresh<R>(&mut self, name: &str, change: impl FnOnce(&mut Content) -> R) -> R {
        self.change_any_afresh(name, |any| change_content(any, change))
    }

    /// [`Document::change_afresh`], whatever its kind.
    #[doc(hidden)]
    pub fn change_any_afresh<R>(&mut self, name: &str, change: impl FnOnce(&mut AnyContent) -> R) -> R {
        if self.pending.as_ref().is_some_and(|pending| pending.name == name) {
            self.revert();
        }
        self.change_any(name, change)
    }

    /// [`Document::change`] for [`Document::meta`].
    #[doc(hidden)]
    pub fn change_meta<R>(&mut self, name: &str, change: impl FnOnce(&mut Meta) -> R) -> R {
        self.change_any(name, |content| change(content.meta_mut()))
    }

    /// [`Document::change`] for the rooms, if there are any.
    pub fn change_map<R>(&mut self, name: &str, change: impl FnOnce(&mut RoomMap) -> R) -> Option<R> {
        self.change(name, |content| content.map_mut().map(change))
    }

    /// Makes a whole edit.
    pub fn edit<R>(&mut self, name: &str, change: impl FnOnce(&mut Content) -> R) -> R {
        self.edit_any(name, |any| change_content(any, change))
    }

    /// [`Document::edit`], whatever its kind.
    #[doc(hidden)]
    pub fn edit_any<R>(&mut self, name: &str, change: impl FnOnce(&mut AnyContent) -> R) -> R {
        self.commit();
        let result = self.change_any(name, change);
        self.commit();
        result
    }

    /// [`Document::edit`] for the rooms, if there are any.
    pub fn edit_map<R>(&mut self, name: &str, change: impl FnOnce(&mut RoomMap) -> R) -> Option<R> {
        self.edit(name, |content| content.map_mut().map(change))
    }

    /// Ends the edit that is under way. One that changed nothing leaves no step.
    pub fn commit(&mut self) {
        let Some(Pending { name, selection_before, growth }) = self.pending.take() else { return };
        self.content.tidy();
        self.selection.keep_existing_in(&self.content);
        let Some(patch) = Patch::between(&mut self.committed, &mut self.content) else { return };
        patch.apply(&mut self.committed, Side::After);
        self.selection.stop_floating_unless_moved(&selection_before);
        self.steps.truncate(self.done);
        self.clean_at = self.clean_at.filter(|&steps| steps <= self.done);
        self.steps.push(Step { name, patch, selections: [selection_before, self.selection.clone()], growth });
        self.done += 1;
        self.bump_revisions();
    }

    /// Drops the edit that is under way.
    pub fn revert(&mut self) {
        let Some(pending) = self.pending.take() else { return };
        if let Some(patch) = Patch::between(&mut self.committed, &mut self.content) {
            patch.apply(&mut self.content, Side::Before);
        }
        self.selection = pending.selection_before;
        self.revision += 1;
    }

    /// Lets `renumber` move every room by `growth` cells, as the last part of the edit that is under way.
    pub(crate) fn renumber_cells(&mut self, growth: [i32; 2], renumber: impl FnOnce(&mut RoomMap)) {
        let pending = self.pending.as_mut().expect("only an edit puts rooms off the grid");
        pending.growth = growth;
        let name = pending.name.clone();
        self.change_map(&name, renumber);
    }

    /// How many cells the steps in force have added to the left of the grid and above it, for a view to keep still.
    #[doc(hidden)]
    pub fn growth(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.steps[..self.done].iter().map(|step| step.growth[axis]).sum())
    }

    /// Has its paths lead from another folder, all through its history, so that no undo brings a stale one back.
    pub(crate) fn relocate(&mut self, relocation: Relocation) {
        relocation.apply(&mut self.content);
        relocation.apply(&mut self.committed);
        for step in &mut self.steps {
            step.patch.relocate(relocation);
        }
    }

    fn bump_revisions(&mut self) {
        self.revision += 1;
        self.settled_revision += 1;
    }

    /// The name of each step, the oldest first, with those that were undone.
    pub fn history(&self) -> impl ExactSizeIterator<Item = &str> {
        self.steps.iter().map(|step| step.name.as_str())
    }

    /// How many steps of the history are in force.
    pub fn steps_done(&self) -> usize {
        self.done
    }

    /// Undoes or redoes until `steps` steps are in force.
    pub fn go_to_step(&mut self, steps: usize) {
        self.commit();
        while self.done != steps.min(self.steps.len()) {
            let side = if steps < self.done { Side::Before } else { Side::After };
            let step = match side {
                Side::Before => {
                    self.done -= 1;
                    &self.steps[self.done]
                }
                Side::After => {
                    self.done += 1;
                    &self.steps[self.done - 1]
                }
            };
            step.patch.apply(&mut self.content, side);
            step.patch.apply(&mut self.committed, side);
            self.selection = step.selections[side as usize].clone();
            self.bump_revisions();
        }
    }

    /// Takes back the last step.
    pub fn undo(&mut self) {
        self.commit();
        self.go_to_step(self.done.saturating_sub(1));
    }

    /// Makes the last step that was undone again.
    pub fn redo(&mut self) {
        self.commit();
        self.go_to_step(self.done + 1);
    }
}

fn change_content<R>(any: &mut AnyContent, change: impl FnOnce(&mut Content) -> R) -> R {
    if let Some(content) = any.content_mut() {
        return change(content);
    }
    log::error!("a {} was changed as if it were a level, a room set or a pack", any.noun());
    change(&mut Content::clone(&NO_CONTENT))
}
