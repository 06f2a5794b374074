//! Which template each room is made from.

use levelsmith_base::{Chance, Item, Room, Terrain, Thing, ThingKind, Tile};
use smallvec::SmallVec;

use crate::generate::draws::Odds;
use crate::generate::floors::{Catalog, Need, PreparedTemplate, Shelved, TemplateId};
use crate::generate::layout::PlanRoom;

/// What the sections are mostly made of, in an order that is drawn for each dungeon.
const THEMES: [Terrain; 4] = [Terrain::Solid, Terrain::Water, Terrain::Spikes, Terrain::Solid];
/// How often an item that the hero can do without lies behind a movable block.
const HIDDEN_ITEM: Odds = Odds::new(1, 3);
/// After so many rooms, the templates that they were made from are welcome again.
const MOST_RECENT: usize = 32;

/// Picks the templates of one dungeon.
pub(crate) struct TemplatePicker<'a> {
    catalog: &'a Catalog,
    chance: Chance,
    themes: [Terrain; THEMES.len()],
    recent: SmallVec<[TemplateId; MOST_RECENT]>,
}

impl<'a> TemplatePicker<'a> {
    pub(crate) fn new(catalog: &'a Catalog, mut chance: Chance) -> Self {
        let mut themes = THEMES;
        chance.shuffle(&mut themes);
        Self { catalog, chance, themes, recent: SmallVec::new() }
    }

    /// Gives `room` a floor with `pickup` on it. Answers with the template, and the tiles for the room's staircases.
    #[inline]
    pub(super) fn build(
        &mut self,
        room: &mut Room,
        planned: &PlanRoom,
        pickup: Option<ThingKind>,
    ) -> (&'a PreparedTemplate, &'a [Tile]) {
        let need = self.need_of(planned, pickup.as_ref());
        let template = self.pick(planned, need);
        template.apply_to(room);
        if let Some(kind) = pickup
            && let Some(&tile) = self.chance.pick(&template.pickup_tiles)
        {
            room.things.push(Thing::new(tile, kind));
        }
        (template, template.stairs_for(need))
    }

    pub(crate) fn need_of(&mut self, room: &PlanRoom, pickup: Option<&ThingKind>) -> Need {
        if let Some(role) = room.role {
            return Need::Role(role);
        }
        let can_be_missed =
            !room.has_needed_thing() && matches!(pickup, Some(ThingKind::Item(name)) if *name != Item::RpgBoy.into());
        let may_hide = can_be_missed && room.stairs.is_empty() && !room.is_secret();
        if may_hide && HIDDEN_ITEM.come_up(&mut self.chance) && self.catalog.has(Need::HiddenItem, room.door_sides()) {
            return Need::HiddenItem;
        }
        Need::Ordinary { stairs: room.stairs.len(), has_pickup: pickup.is_some() }
    }

    fn pick(&mut self, room: &PlanRoom, need: Need) -> &'a PreparedTemplate {
        self.pick_from(self.catalog.shelf(need, room.door_sides()), room)
    }

    /// A template of the highest `merit` among those for any of `needs`, and the first need that has one.
    pub(crate) fn pick_best(
        &mut self,
        room: &PlanRoom,
        needs: &[Need],
        merit: impl Fn(&PreparedTemplate) -> Option<usize>,
    ) -> Option<(&'a PreparedTemplate, Need)> {
        let (need, shelf) = self.catalog.best_shelf(needs, room.door_sides(), merit)?;
        Some((self.pick_from(&shelf, room), need))
    }

    #[inline]
    fn pick_from(&mut self, shelf: &[Shelved], room: &PlanRoom) -> &'a PreparedTemplate {
        let theme = self.themes[usize::from(room.zone) % THEMES.len()];
        let is_welcome = |template: &PreparedTemplate, id: TemplateId| {
            template.theme.is_none_or(|own| own == theme) && !self.recent.contains(&id)
        };
        let (template, id) = self.catalog.draw_from(shelf, &mut self.chance, is_welcome);
        if self.recent.len() == MOST_RECENT {
            self.recent.clear();
        }
        self.recent.push(id);
        template
    }
}
