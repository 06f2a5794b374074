//! Levelsmith's pixel art, scenes, and PNG and SVG images.
