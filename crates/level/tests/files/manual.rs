//! What the manual shows is real.

use std::path::Path;

use crate::parse;

fn blocks(page: &str, language: &str) -> Vec<String> {
    let page = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page));
    let blocks = page.as_deref().expect("the page exists").split("```").filter(|block| block.starts_with(language));
    blocks.filter_map(|block| Some(block.split_once('\n')?.1.to_owned())).collect()
}

#[test]
fn its_files_load() {
    let files = blocks("format.md", "json").into_iter().filter(|block| block.starts_with('{'));
    assert_eq!(
        files.map(|file| parse(file).kind().to_string()).collect::<Vec<_>>(),
        ["dungeon", "mission", "room-set", "settings"]
    );
}

#[test]
fn its_programs_are_the_ones_that_rustdoc_tests() {
    let examples = blocks("library.md", "rust");
    let tested = include_str!("../../src/lib.rs");
    assert_eq!(examples.len(), 3);
    assert!(examples.iter().all(|example| tested.replace("//! ", "").replace("//!", "").contains(example)));
}
