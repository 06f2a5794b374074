//! Fix all. Its list is shown before any of it is done.

use levelsmith_base::Fix;
use levelsmith_edit::{AnyContent, make_all_fixes};

use super::replace_content;
use crate::dialogs::Question;
use crate::request::Request;
use crate::workspace::{JobKind, Version, Workspace};

/// A level or a mission as it would be after some fixes.
pub(crate) struct Proposal {
    version: Version,
    fixed: AnyContent,
    fixes: Vec<Fix<AnyContent>>,
}

pub(crate) enum Step {
    Propose(Proposal),
    Apply(Proposal),
}

pub(super) fn begin(workspace: &mut Workspace) {
    let Some(tab) = workspace.tabs.in_front() else { return };
    let version = tab.version();
    let mut fixed = tab.document.any_snapshot();
    workspace.jobs.start_replacing(JobKind::Fixing, version.tab, move |progress| {
        let fixes = make_all_fixes(&mut fixed, progress);
        Request::Fixing(Step::Propose(Proposal { version, fixed, fixes }))
    });
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::Propose(proposal) if proposal.fixes.is_empty() => {
            workspace.warn("No problem has a fix, short of waiving its rule.");
        }
        Step::Propose(proposal) => {
            let question = Question::new("Make these fixes?", list(&proposal.fixes));
            workspace.dialogs.open(question.answer("Make them", Request::Fixing(Step::Apply(proposal))));
        }
        Step::Apply(Proposal { version, fixed, .. }) => {
            if replace_content(workspace, version, "Fix all", fixed).is_some() {
                workspace.tell("The fixes are made. One Undo takes them all back.");
            }
        }
    }
}

/// Those that delete something come first, where they are seen without scrolling.
fn list(fixes: &[Fix<AnyContent>]) -> String {
    let mut parts = Vec::new();
    for (heading, is_destructive) in [("These delete things or tiles:", true), ("These delete nothing:", false)] {
        let of_part = fixes.iter().filter(|fix| fix.is_destructive() == is_destructive);
        let lines: Vec<String> = of_part.map(|fix| format!("•  {}", fix.label())).collect();
        if !lines.is_empty() {
            parts.push(format!("{heading}\n{}", lines.join("\n")));
        }
    }
    parts.join("\n\n")
}
