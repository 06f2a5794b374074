//! Typing a cluster's name where it stands in the graph.

use egui::{Area, Id, Order, Ui};
use levelsmith_art::Part;
use levelsmith_base::Cell;
use levelsmith_edit::{Document, graph};

use super::Canvas;
use crate::look::fields::{self, Typed};

const WIDTH: f32 = 150.0;

/// The field is shown until it has had the keyboard and lost it.
pub(super) struct Naming {
    /// A room of the cluster.
    pub(super) room: Cell,
    pub(super) has_keyboard: bool,
}

impl Canvas {
    pub(crate) fn cluster_name_field(&mut self, ui: &Ui, document: &mut Document) {
        let id = Id::unique("name of a cluster");
        let Some(Naming { room, has_keyboard }) = self.diagram_input.naming.take() else { return };
        let Some(shown) = self.shown(document) else { return };
        let is_its_label = |part: &Part| matches!(part, Part::Cluster(rooms) if rooms.contains(&room));
        // A lone cluster has no label once its name is emptied.
        let label = shown.diagram.hotspots().iter().find(|it| is_its_label(&it.part)).map(|it| it.rect);
        let Some(rect) = label.or_else(|| shown.diagram.rect_of(room)) else { return };
        let name = graph::cluster_name(shown.map, room).unwrap_or_default().to_owned();
        let area = Area::new(id.with("area")).order(Order::Foreground).fixed_pos(self.camera().to_screen(rect.min));
        let field = |ui: &mut Ui| {
            ui.set_width(WIDTH);
            if !has_keyboard {
                fields::focus_text(ui, id);
            }
            // An area's first frame only measures it, and a field cannot keep the keyboard in that.
            (!ui.is_sizing_pass(), fields::text_with_id(ui, id, "Cluster's name", &name, "Its name"))
        };
        let (is_shown, typed) = area.show(ui.ctx(), field).inner;
        if let Some(Typed { text, has_changed: true }) = &typed {
            graph::name_cluster(document, room, Some(text.trim()).filter(|name| !name.is_empty()));
        }
        if typed.is_some() || !has_keyboard {
            self.diagram_input.naming = Some(Naming { room, has_keyboard: is_shown && typed.is_some() });
        }
    }
}
