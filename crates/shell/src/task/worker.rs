//! Where a task's work is done: on a thread of its own.

pub(super) fn start(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// A thread keeps nobody waiting, so it may take as long as it likes.
pub(super) fn has_time() -> bool {
    true
}
