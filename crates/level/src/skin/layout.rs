//! The standard orders of tiles on a sheet.
//!
//! A mask says where a terrain goes on beyond a tile: 1 is up, 2 is up and right, and so on clockwise to 128.

/// Which bits of a mask tell a rule's tiles apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskKind {
    Edges,
    Corners,
    /// The edges, and each corner that lies between two of them.
    Blob,
}

impl MaskKind {
    pub const EDGE_BITS: u8 = 0b0101_0101;
    pub const CORNER_BITS: u8 = !Self::EDGE_BITS;

    /// `mask` without the bits that do not count.
    #[inline]
    pub const fn reduce(self, mask: u8) -> u8 {
        let edges = mask & Self::EDGE_BITS;
        match self {
            Self::Edges => edges,
            Self::Corners => mask & Self::CORNER_BITS,
            Self::Blob => edges | (mask & edges.rotate_left(1) & edges.rotate_right(1)),
        }
    }

    /// Its 16 or 47 masks.
    pub fn masks(self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |&mask| self.reduce(mask) == mask)
    }

    /// The simplest kind that has all of `masks`.
    pub fn of_masks(masks: impl IntoIterator<Item = u8>) -> Self {
        let all_bits = masks.into_iter().fold(0, |bits, mask| bits | mask);
        if all_bits & Self::CORNER_BITS == 0 {
            Self::Edges
        } else if all_bits & Self::EDGE_BITS == 0 {
            Self::Corners
        } else {
            Self::Blob
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Layout {
    /// The 47 tiles of Godot's "3x3 minimal" template.
    GodotBlob,
    /// The 47 tiles as Tilesetter exports them.
    TilesetterBlob,
    /// The 16 tiles of Godot's "2x2" template.
    Corners,
    /// The 16 tiles of Godot's "3x3, 16 tiles" template.
    Edges,
    /// A square of 3 x 3, and to its right 2 x 2 round a hole.
    NinePlusFour,
}

/// A place of a layout that holds no tile.
const GAP: i16 = -1;

const GODOT_BLOB: &[&[i16]] = &[
    &[16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
    &[17, 21, 85, 81, 29, 127, 253, 113, 31, 119, GAP, 245],
    &[1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
    &[0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
];
const TILESETTER_BLOB: &[&[i16]] = &[
    &[28, 124, 112, 16, 20, 116, 92, 80, 84, 221, GAP],
    &[31, 255, 241, 17, 23, 247, 223, 209, 215, 119, GAP],
    &[7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117],
    &[4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213],
    &[GAP, GAP, GAP, GAP, 21, 245, 95, 81, 85, GAP, GAP],
];
const CORNERS: &[&[i16]] = &[&[32, 10, 168, 40], &[136, 42, 170, 162], &[2, 130, 138, 160], &[0, 8, 34, 128]];
const EDGES: &[&[i16]] = &[&[16, 20, 84, 80], &[17, 21, 85, 81], &[1, 5, 69, 65], &[0, 4, 68, 64]];
const NINE_PLUS_FOUR: &[&[i16]] = &[&[28, 124, 112, 247, 223], &[31, 255, 241, 253, 127], &[7, 199, 193, GAP, GAP]];

impl Layout {
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    fn rows(self) -> &'static [&'static [i16]] {
        match self {
            Self::GodotBlob => GODOT_BLOB,
            Self::TilesetterBlob => TILESETTER_BLOB,
            Self::Corners => CORNERS,
            Self::Edges => EDGES,
            Self::NinePlusFour => NINE_PLUS_FOUR,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::GodotBlob => "47 tiles, Godot",
            Self::TilesetterBlob => "47 tiles, Tilesetter",
            Self::Corners => "16 corners",
            Self::Edges => "16 edges",
            Self::NinePlusFour => "9 + 4",
        }
    }

    pub fn kind(self) -> MaskKind {
        match self {
            Self::GodotBlob | Self::TilesetterBlob | Self::NinePlusFour => MaskKind::Blob,
            Self::Corners => MaskKind::Corners,
            Self::Edges => MaskKind::Edges,
        }
    }

    /// Its columns and rows.
    pub fn size(self) -> [u32; 2] {
        [self.rows()[0].len() as u32, self.rows().len() as u32]
    }

    /// The column, the row and the mask of each tile, in reading order. The nine of 9 + 4 come before its four.
    pub fn places(self) -> Vec<([u32; 2], u8)> {
        let mut places = Vec::new();
        for (row, masks) in (0..).zip(self.rows()) {
            for (column, &mask) in (0..).zip(*masks) {
                if mask != GAP {
                    places.push(([column, row], mask as u8));
                }
            }
        }
        if self == Self::NinePlusFour {
            places.sort_by_key(|&([column, _], _)| column >= 3);
        }
        places
    }
}
