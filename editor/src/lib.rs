//! The Levelsmith level editor.
