//! The panels that every kind of document has.

pub(crate) mod history;
pub(crate) mod problems;
pub(crate) mod proof;
pub(crate) mod tool_rail;
pub(crate) mod trap_bar;
