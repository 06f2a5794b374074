//! Backups of unsaved work, and a watch on the files that are open.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, SystemTime};
use std::{fs, io, thread};

use egui::Context;
use levelsmith_edit::{Outside, Recovery, Task};

use super::dialogs::Question;
use super::{Editor, Front, spawn};
use crate::tab::Tab;

/// The most work, in seconds, that a crash can lose.
const BACKUP_DELAY: f64 = 1.0;
const WATCH_INTERVAL: Duration = Duration::from_millis(700);

/// Each open file, and whether it has been touched since the editor last looked.
type Watched = Mutex<BTreeMap<PathBuf, bool>>;

pub(super) struct Safekeeping {
    recovery: io::Result<Recovery>,
    /// The revision that each tab's backup holds; none if that is unsure.
    backed_up: BTreeMap<u64, Option<u64>>,
    due: Option<f64>,
    writing: Option<Task<io::Result<()>>>,
    has_failed: bool,
    watched: Arc<Watched>,
}

/// Polling works on every file system, and wakes the interface only when something has changed.
fn watch(watched: &Weak<Watched>, context: &Context) {
    let mut seen: BTreeMap<PathBuf, Option<(Option<SystemTime>, u64)>> = BTreeMap::new();
    while let Some(watched) = watched.upgrade() {
        let lock = || watched.lock().unwrap_or_else(PoisonError::into_inner);
        let paths: Vec<PathBuf> = lock().keys().cloned().collect();
        for path in paths {
            let stamp = fs::metadata(&path).ok().map(|file| (file.modified().ok(), file.len()));
            if seen.insert(path.clone(), stamp) != Some(stamp) {
                lock().insert(path, true);
                context.request_repaint();
            }
        }
        drop(watched);
        thread::sleep(WATCH_INTERVAL);
    }
}

impl Safekeeping {
    pub(super) fn start(context: &Context, home: &Path) -> Self {
        let watched = Arc::new(Watched::default());
        let (weak, context) = (Arc::downgrade(&watched), context.clone());
        thread::spawn(move || watch(&weak, &context));
        let recovery = Recovery::start(&home.join("recovery"));
        Self { recovery, backed_up: BTreeMap::new(), due: None, writing: None, has_failed: false, watched }
    }

    pub(super) fn forget_all(&mut self) {
        self.writing.take().and_then(Task::wait);
        for id in std::mem::take(&mut self.backed_up).into_keys() {
            self.recovery.iter().for_each(|recovery| recovery.forget(id));
        }
    }

    /// Gives the cause when backups begin to fail. They are then tried again until they succeed.
    fn back_up(&mut self, tabs: &[Tab], context: &Context) -> Option<String> {
        let written = Task::finish(&mut self.writing);
        self.has_failed &= !matches!(written, Some(Ok(())));
        let failure = written.and_then(Result::err).map(|cause| cause.to_string());
        if failure.is_some() {
            self.backed_up.values_mut().for_each(|revision| *revision = None);
        }
        let unsaved = || tabs.iter().filter(|tab| tab.document.is_dirty());
        let failure = failure.or_else(|| unsaved().next().and(self.recovery.as_ref().err()).map(ToString::to_string));
        let failure = failure.filter(|_| !std::mem::replace(&mut self.has_failed, true));
        let (Ok(recovery), None) = (&self.recovery, &self.writing) else { return failure };
        let obsolete = self.backed_up.extract_if(.., |id, _| unsaved().all(|tab| tab.id != *id));
        obsolete.for_each(|(id, _)| recovery.forget(id));
        let behind: Vec<&Tab> =
            unsaved().filter(|it| self.backed_up.get(&it.id) != Some(&Some(it.document.revision()))).collect();
        let now = context.input(|input| input.time);
        self.due = behind.first().map(|_| self.due.unwrap_or(now + BACKUP_DELAY));
        if self.due.take_if(|due| *due <= now).is_some() {
            self.backed_up.extend(behind.iter().map(|tab| (tab.id, Some(tab.document.revision()))));
            let backups: Vec<_> = behind.iter().map(|tab| recovery.backup(tab.id, &tab.document)).collect();
            self.writing = Some(spawn(context, |_| backups.into_iter().map(|it| it.write()).fold(Ok(()), Result::and)));
        }
        self.due.into_iter().for_each(|due| context.request_repaint_after_secs((due - now) as f32));
        failure
    }

    /// Has the files of `tabs` watched, and gives the tab of one that has been touched.
    fn take_touched(&self, tabs: &[Tab]) -> Option<u64> {
        let mut watched = self.watched.lock().unwrap_or_else(PoisonError::into_inner);
        watched.retain(|path, _| tabs.iter().any(|tab| tab.document.path() == Some(path)));
        let mut files = tabs.iter().filter_map(|tab| Some((tab.id, tab.document.path()?)));
        files.find(|(_, path)| std::mem::take(watched.entry(path.to_path_buf()).or_default())).map(|(id, _)| id)
    }
}

impl Editor {
    pub(super) fn recover(&mut self) {
        let next_id = || {
            self.last_id += 1;
            self.last_id
        };
        let documents = self.safekeeping.recovery.as_ref().map(|it| it.recover(next_id)).unwrap_or_default();
        let titles: Vec<String> = documents.iter().map(|(_, document)| format!("\"{}\"", document.title())).collect();
        for (id, document) in documents {
            self.safekeeping.backed_up.insert(id, Some(document.revision()));
            self.tabs.push(Tab::new(id, document));
            self.bring_forward(Front::Tab(id));
        }
        if !titles.is_empty() {
            let text = format!(
                "The editor ended with unsaved changes in {}. They are open again, and still have to be saved.",
                titles.join(", ")
            );
            self.report("Your work was recovered", text);
        }
        if let Some(file) = self.safekeeping.recovery.iter().flat_map(Recovery::left_behind).next() {
            self.warn(format!("A backup of unsaved work cannot be read, and is kept at {}.", file.display()));
        }
    }

    pub(super) fn keep_safe(&mut self) {
        if let Some(cause) = self.safekeeping.back_up(&self.tabs, &self.context) {
            self.warn(format!("Backups cannot be written, so save often: {cause}"));
        }
        let is_free =
            self.dialogs.is_empty() && self.playtest.is_none() && self.tab().is_none_or(|it| !it.tools.is_busy());
        if let Some(id) = is_free.then(|| self.safekeeping.take_touched(&self.tabs)).flatten() {
            self.look_at_file(id);
            self.context.request_repaint();
        }
    }

    fn look_at_file(&mut self, id: u64) {
        let Some(document) = self.tab_with(id).map(|tab| &mut tab.document) else { return };
        let title = document.title();
        match document.outside() {
            Outside::Same => {}
            Outside::Gone => {
                document.mark_dirty();
                self.warn(format!("{title} is no longer on the disk. Save it to keep it."));
            }
            Outside::Changed if !document.is_dirty() => self.reload(id),
            Outside::Changed => {
                let text =
                    format!("Another program has changed {title}, and you have changes here. Reloading can be undone.");
                let keep =
                    move |editor: &mut Self| editor.tab_with(id).into_iter().for_each(|it| it.document.overrule_file());
                let question = Question::new("The file has changed", text);
                self.ask(question.answer("Reload", move |editor| editor.reload(id)).answer("Keep my changes", keep));
            }
        }
    }

    fn reload(&mut self, id: u64) {
        let Some(document) = self.tab_with(id).map(|tab| &mut tab.document) else { return };
        match document.reload().map(|()| document.title()) {
            Ok(title) => self.tell(format!("Reloaded {title}, which another program changed.")),
            Err(error) => self.warn(format!("The file has changed, but cannot be reloaded. {error}")),
        }
    }
}
