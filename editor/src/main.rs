//! The Levelsmith level editor.

fn main() {}
