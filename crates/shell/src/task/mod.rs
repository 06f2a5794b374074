//! Long work on another thread, with progress and a way to cancel it.

#[cfg_attr(target_arch = "wasm32", path = "../browser/worker.rs")]
mod worker;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::task::Poll;

/// What a piece of work shares with whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// Says how many parts the work has.
    pub fn set_total(&self, total: u64) {
        self.total.store(total, Ordering::Relaxed);
    }

    /// Says that one more part is done.
    pub fn advance(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }

    /// The share that is done, if the work has said how much there is.
    pub fn share(&self) -> Option<f32> {
        let total = self.total.load(Ordering::Relaxed);
        if total == 0 {
            return None;
        }
        Some(self.done.load(Ordering::Relaxed) as f32 / total as f32)
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the work should carry on.
    pub fn is_wanted(&self) -> bool {
        !self.is_cancelled.load(Ordering::Relaxed) && worker::has_time()
    }
}

/// Work that will give a `T`. Dropping it cancels the work.
#[derive(Debug)]
pub struct Task<T> {
    progress: Arc<Progress>,
    answer: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, and calls `wake` when its answer is ready.
    pub fn spawn(wake: impl FnOnce() + Send + 'static, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::new(Progress::default());
        let (sender, answer) = mpsc::channel();
        let shared = Arc::clone(&progress);
        worker::start(move || {
            // The panic hook has reported a panic, and the task is then ready with no answer.
            if let Ok(answer) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&shared)))
                && sender.send(answer).is_err()
            {
                log::debug!("a task was dropped before its answer came");
            }
            drop(sender);
            wake();
        });
        Self { progress, answer }
    }

    /// How far it has come.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The answer, once. Work that panicked is ready with none, and takes no document down with it.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.answer.try_recv() {
            Err(mpsc::TryRecvError::Empty) => Poll::Pending,
            answer => Poll::Ready(answer.ok()),
        }
    }

    /// Empties `slot` if its work has ended, and gives the answer.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let Poll::Ready(answer) = slot.as_ref()?.poll() else { return None };
        *slot = None;
        answer
    }

    /// Waits for the answer.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn wait(self) -> Option<T> {
        self.answer.recv().ok()
    }
}

/// Starts `work`, and has a frame drawn when it ends.
#[cfg(feature = "window")]
pub fn spawn<T: Send + 'static>(
    context: &egui::Context,
    work: impl FnOnce(&Progress) -> T + Send + 'static,
) -> Task<T> {
    let context = context.clone();
    Task::spawn(move || context.request_repaint(), work)
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
