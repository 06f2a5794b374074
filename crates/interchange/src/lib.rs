//! Levelsmith levels to and from Tiled, LDtk and DOT.
