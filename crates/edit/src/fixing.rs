//! Making one fix after another.

use levelsmith_base::{Fix, Problem};
use levelsmith_level::Level;

use crate::{AnyContent, Content, Progress};

/// Makes fixes until no problem has one, and gives their labels.
///
/// A fix that deletes things or tiles is made only when no other is left. No rule is waived: that is the designer's
/// choice.
pub fn fix_all(level: &mut Level, progress: &Progress) -> Vec<String> {
    let mut content = AnyContent::from(Content::Level(level.clone()));
    let fixes = make_all_fixes(&mut content, progress);
    level.clone_from(content.level().expect("a fix leaves a level a level"));
    fixes.iter().map(|fix| fix.label().to_owned()).collect()
}

/// [`fix_all`] for content of any kind, which gives the fixes themselves.
pub fn make_all_fixes(content: &mut AnyContent, progress: &Progress) -> Vec<Fix<AnyContent>> {
    let mut made = Vec::new();
    let mut put_off = Vec::new();
    while let Some(fix) = next_fix(content, &mut put_off, progress) {
        fix.apply(content);
        made.push(fix);
    }
    made
}

/// Fixes are slow to find, so problems that had no harmless one are `put_off`, and asked again only after all others.
fn next_fix(content: &AnyContent, put_off: &mut Vec<Problem>, progress: &Progress) -> Option<Fix<AnyContent>> {
    let mends = |problem: &Problem| content.fixes(problem).into_iter().filter(|fix| !fix.is_waiver());
    let problems = content.problems();
    for problem in &problems {
        if !progress.is_wanted() {
            return None;
        }
        if put_off.contains(problem) {
            continue;
        }
        match mends(problem).find(|fix| !fix.is_destructive()) {
            Some(harmless) => return Some(harmless),
            None => put_off.push(problem.clone()),
        }
    }
    let mut wanted = problems.iter().take_while(|_| progress.is_wanted());
    wanted.find_map(|problem| mends(problem).min_by_key(Fix::is_destructive))
}
