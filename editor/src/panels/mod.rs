//! The panels round the canvas.

pub(crate) mod history;
pub(crate) mod pack;
pub(crate) mod palette;
pub(crate) mod problems;
pub(crate) mod proof;
