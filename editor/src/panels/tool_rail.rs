//! The column of tools.

use egui::Ui;
use levelsmith_edit::action::{Action, ViewAction};
use levelsmith_edit::{Command, Toolbox};

use crate::look::commands::command_icon_called;
use crate::request::Requests;
use crate::views::View;

const GROUPS: &[&[Command]] = &[
    &[Command::Select, Command::SelectThings, Command::SelectTiles],
    &[Command::Room, Command::Door, Command::Gate, Command::Stairs, Command::Section, Command::Place],
    &[
        Command::Brush,
        Command::Line,
        Command::Rectangle,
        Command::Fill,
        Command::Decorate,
        Command::Eraser,
        Command::Picker,
    ],
    &[Command::MirrorAcross, Command::MirrorDown],
];

pub(crate) fn show(ui: &mut Ui, view: &dyn View, tools: &Toolbox, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (number, group) in GROUPS.iter().enumerate() {
        let offered: Vec<Command> = group.iter().copied().filter(|&command| requests.offers(command)).collect();
        if number > 0 && !offered.is_empty() {
            ui.separator();
        }
        for command in offered {
            let is_on = if let Action::View(ViewAction::ToggleMirror(axis)) = command.action() {
                tools.has_mirror(axis)
            } else {
                command.tool() == Some(tools.tool)
            };
            let words = command.tool().map_or([command.label(), command.about()], |tool| view.tool_words(tool));
            command_icon_called(ui, command, words, 32.0, is_on, requests);
        }
    }
}
