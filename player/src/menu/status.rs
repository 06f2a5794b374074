//! A menu in plain words.

use super::{Page, Value};

impl Page<'_> {
    /// Has the status begin with `name`, in place of the title.
    pub(crate) fn announce_as(&mut self, name: impl Into<String>) {
        self.name = Some(name.into());
    }

    /// Its title, its text, and the row at the cursor.
    pub(super) fn status(&self) -> String {
        let mut lines = vec![self.name.as_ref().unwrap_or(&self.menu.title).clone()];
        for (text, _) in &self.paragraphs {
            lines.extend(text.lines().map(|line| line.replace('\t', ": ")));
        }
        if let Some(row) = self.rows.get(self.menu.cursor) {
            let value = match &row.value {
                Value::None => String::new(),
                Value::Fixed(text) | Value::Choice(text) => format!(", {text}"),
                Value::Gauge(level) => format!(", {level} of 10"),
                Value::Entry { text, placeholder } => {
                    format!(", {}", if text.is_empty() { placeholder } else { &**text })
                }
            };
            lines.push(format!("Selected: {}{value}", row.label));
        }
        lines.retain(|line| !line.is_empty());
        for line in &mut lines {
            if !line.ends_with(['.', '!', '?']) {
                line.push('.');
            }
        }
        lines.join(" ")
    }
}
