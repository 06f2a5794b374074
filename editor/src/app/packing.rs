//! Building a pack.

use levelsmith_edit::{Content, Document};
use levelsmith_level::{Level, Pack, load};
use levelsmith_player::FileDialog;

use super::files::json_dialog;
use super::{Editor, Front};
use crate::generator::random_seed;
use crate::panels::pack::Wish;

impl Editor {
    pub(super) fn open_levels(&self) -> Vec<(u64, String)> {
        let levels = self.tabs.iter().filter(|tab| matches!(tab.document.content(), Content::Level(_)));
        levels.map(|tab| (tab.id, tab.document.title())).collect()
    }

    fn edit_pack<R>(&mut self, id: u64, name: &str, change: impl FnOnce(&mut Vec<Level>) -> R) -> Option<R> {
        let levels = |content: &mut Content| {
            if let Content::Pack(pack) = content { Some(change(&mut pack.levels)) } else { None }
        };
        self.tab_with(id)?.document.edit(name, levels)
    }

    fn level_of(&mut self, id: u64) -> Option<Level> {
        self.tab_with(id)?.document.level().cloned()
    }

    pub(super) fn add_to_pack(&mut self) {
        let Front::Tab(from) = self.front else { return };
        let open = self.tabs.iter().rfind(|tab| matches!(tab.document.content(), Content::Pack(_))).map(|tab| tab.id);
        let id = open.unwrap_or_else(|| self.add_tab(Document::new(Content::Pack(Pack::default()))));
        self.bring_forward(Front::Tab(id));
        self.build_pack(Wish::AddTab(from));
    }

    pub(super) fn build_pack(&mut self, wish: Wish) {
        let Front::Tab(id) = self.front else { return };
        match wish {
            Wish::AddTab(from) => {
                let level = self.level_of(from);
                self.edit_pack(id, "Add a level", |levels| levels.extend(level));
            }
            Wish::AddFile => {
                self.ask_for_file(json_dialog(FileDialog::open("Add a level or a pack")), move |editor, path| {
                    match load(&path).map(|loaded| loaded.file) {
                        Ok(file) if file.levels().is_empty() => {
                            editor.warn(format!("{} holds no level.", path.display()));
                        }
                        Ok(file) => {
                            _ = editor.edit_pack(id, "Add a file", |levels| levels.extend_from_slice(file.levels()));
                        }
                        Err(why) => editor.report("The file cannot be opened", why),
                    }
                });
            }
            Wish::GenerateAll => {
                let seed = self.generator.typed_seed().unwrap_or_else(random_seed);
                self.start_job("Generating", move |_| {
                    let made = Pack::generate(&seed, Pack::USUAL_LEVELS);
                    move |editor: &mut Self| match made {
                        Ok(made) => _ = editor.edit_pack(id, "Add a campaign", |levels| levels.extend(made.levels)),
                        Err(why) => editor.warn(why),
                    }
                });
            }
            Wish::Remove(number) => _ = self.edit_pack(id, "Remove a level", |levels| levels.remove(number)),
            Wish::Move { from, to } => {
                self.edit_pack(id, "Move a level", |levels| match levels.get_mut(from.min(to)..=from.max(to)) {
                    Some(passed) if from < to => passed.rotate_left(1),
                    Some(passed) => passed.rotate_right(1),
                    None => {}
                });
            }
            Wish::Edit(number) => {
                let Some(Content::Pack(pack)) = self.document().map(Document::content) else { return };
                let level = pack.levels[number].clone();
                let opened = self.add_tab(Document::new(level.clone()));
                self.tab_with(opened).into_iter().for_each(|tab| tab.from_pack = Some((id, number, level.clone())));
                self.tell("Save puts this level back in its pack.");
            }
        }
    }

    /// Puts a level that was taken from a pack in place of what it was there. Says whether there was such a place.
    pub(super) fn return_to_pack(&mut self, id: u64) -> bool {
        let origin = self.tab_with(id).and_then(|tab| tab.from_pack.clone());
        let Some(((pack, place, old), new)) = origin.zip(self.level_of(id)) else { return false };
        // The pack may have been reordered since, and may hold the same level twice.
        let replace = |levels: &mut Vec<Level>| {
            let place = (0..levels.len()).filter(|&it| levels[it] == old).min_by_key(|it| it.abs_diff(place))?;
            levels[place].clone_from(&new);
            Some(place)
        };
        let place = self.edit_pack(pack, "Change a level", replace).flatten();
        if let Some((tab, place)) = self.tab_with(id).zip(place) {
            tab.from_pack = Some((pack, place, new));
            tab.document.mark_clean();
            self.tell("The level is back in its pack. Save the pack to write it to a file.");
        }
        place.is_some()
    }
}
