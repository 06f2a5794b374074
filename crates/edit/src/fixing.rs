//! Making one fix after another.

use levelsmith_level::Level;

use crate::Progress;

/// Makes the first fix of the first problem that has one, until none has, and says how many it made.
///
/// No rule is waived: that is the designer's choice.
pub fn fix_all(level: &mut Level, progress: &Progress) -> usize {
    let mut count = 0;
    while progress.is_wanted() {
        let problems = level.validate();
        let mut fixes = problems.iter().take_while(|_| progress.is_wanted()).flat_map(|problem| level.fixes(problem));
        let Some(fix) = fixes.find(|fix| !fix.is_waiver()) else { break };
        fix.apply(level);
        count += 1;
    }
    count
}
