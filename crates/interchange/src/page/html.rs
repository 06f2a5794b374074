//! The page's text: filling the template, and finding the contents in it again.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::ImportError;

const TEMPLATE: &str = include_str!("../../assets/page/page.html");
const LOADER: &str = include_str!("../../assets/page/loader.js");
const GLUE: &str = include_str!("../../assets/page/player.js");
const MODULE: &[u8] = include_bytes!("../../assets/page/player.wasm.gz");
/// The `id` of the script element that holds the contents.
const CONTENTS_ID: &str = "levelsmith-contents";

/// The page called `title`, with the JSON of its `contents`.
pub(super) fn page(title: &str, contents: &str) -> String {
    let title = title.replace(char::is_control, " ");
    let title = quick_xml::escape::escape(title.as_str());
    let module = BASE64_STANDARD.encode(MODULE);
    let fillings = [
        ("{{title}}", title.as_ref()),
        ("{{contents}}", contents),
        ("{{module}}", &module),
        ("{{glue}}", GLUE),
        ("{{loader}}", LOADER),
    ];
    // Only the template is searched, so a mark in a level's name stays text.
    let mut page = String::new();
    let mut rest = TEMPLATE;
    while let Some(start) = rest.find("{{") {
        page.push_str(&rest[..start]);
        rest = &rest[start..];
        let (mark, filling) = fillings.into_iter().find(|(mark, _)| rest.starts_with(mark)).unwrap_or(("{", "{"));
        page.push_str(filling);
        rest = &rest[mark.len()..];
    }
    page + rest
}

/// The JSON of the contents in `page`, which a browser or a formatter may have written anew.
pub(super) fn contents_in(page: &str) -> Result<&str, ImportError> {
    const OPENING: &str = "<script";
    const CLOSING: &str = "</script";
    // It has the same offsets as the page.
    let lowercase = page.to_ascii_lowercase();
    let find = |text: &str, from: usize| lowercase[from..].find(text).map(|offset| from + offset);
    let mut searched = 0;
    while let Some(start) = find(OPENING, searched)
        && let Some(end_of_tag) = find(">", start)
    {
        let end = find(CLOSING, end_of_tag);
        if lowercase[start..end_of_tag].contains(CONTENTS_ID) {
            let end = end.ok_or_else(|| ImportError::new("the page is cut short within its level: get it again"))?;
            return Ok(&page[end_of_tag + 1..end]);
        }
        searched = end.unwrap_or(page.len());
    }
    Err(ImportError::new("there is no level in this page: Levelsmith did not export it, or it is cut short"))
}
