//! The screens that belong to no one game.

mod cover;
mod files;
mod leaving;
mod notices;
mod options;
mod proofs;
mod saves;
mod title;

pub(crate) use cover::Cover;
pub(crate) use files::{OpenFile, SaveReplay};
pub(crate) use leaving::Leaving;
pub(crate) use notices::{Invalid, Notice};
pub(crate) use options::Options;
pub(crate) use saves::{Caption, SAVES, save_names};
pub(crate) use title::Title;
