//! The themes, the icons, and the widgets that every panel is made of.

pub(crate) mod commands;
pub(crate) mod fields;
mod icons;
mod sheet_area;
mod theme;
mod thumbnail;
pub(crate) mod widgets;

pub(crate) use icons::Icon;
pub(crate) use sheet_area::{SheetArea, SheetDrag, SheetPlace};
pub(crate) use theme::{Colors, art_theme, install};
pub(crate) use thumbnail::{Pictured, Thumbnail};
