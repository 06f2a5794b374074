//! The Levelsmith level editor. Documents, tools and commands are in `levelsmith-edit`; this crate shows them.

mod app;
mod canvas;
mod checks;
mod generator;
mod inspector;
mod keys;
mod look;
mod panels;
mod pill;
mod tab;

pub use app::Editor;
