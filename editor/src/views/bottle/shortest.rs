//! A puzzle's shortest solution, which is looked for on another thread after each change.

use egui::Context;
use levelsmith_pill::Bottle;
use levelsmith_pill::bot::{Shortest, shortest};
use levelsmith_shell::{Task, spawn};

#[derive(Default)]
pub(super) struct ShortestSearch {
    /// The puzzle that the task or the answer is for.
    puzzle: Option<Bottle>,
    task: Option<Task<Option<Shortest>>>,
    answer: Option<Shortest>,
}

impl ShortestSearch {
    /// Takes the answer if it has come, and begins again if `bottle` has changed. Says whether it has.
    pub(super) fn follow(&mut self, bottle: Option<&Bottle>, context: &Context) -> bool {
        let puzzle = bottle.filter(|bottle| bottle.pills.is_some());
        if puzzle == self.puzzle.as_ref() {
            if let Some(answer) = Task::finish(&mut self.task) {
                self.answer = answer;
            }
            return false;
        }
        *self = Self { puzzle: puzzle.cloned(), task: None, answer: None };
        if let Some(puzzle) = puzzle.cloned() {
            self.task = Some(spawn(context, move |progress| shortest(&puzzle, None, || progress.is_wanted())));
        }
        true
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn answer(&self) -> Option<&Shortest> {
        self.answer.as_ref()
    }
}
