//! Making one fix after another.

use levelsmith_level::Level;

use crate::Progress;

/// Makes the first fix of the first problem that has one, until none has, and gives their labels.
///
/// No rule is waived: that is the designer's choice.
pub fn fix_all(level: &mut Level, progress: &Progress) -> Vec<String> {
    let mut made = Vec::new();
    while progress.is_wanted() {
        let problems = level.validate();
        let mut fixes = problems.iter().take_while(|_| progress.is_wanted()).flat_map(|problem| level.fixes(problem));
        let Some(fix) = fixes.find(|fix| !fix.is_waiver()) else { break };
        fix.apply(level);
        made.push(fix.label().to_owned());
    }
    made
}
