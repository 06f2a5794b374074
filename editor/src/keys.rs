//! From key presses to commands.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Ui};
use levelsmith_edit::Command;

fn parse(keys: &str) -> Option<KeyboardShortcut> {
    let (held, key) = keys.rsplit_once('+').unwrap_or(("", keys));
    let modifier = |name, modifier| if held.contains(name) { modifier } else { Modifiers::NONE };
    let modifiers = modifier("Ctrl", Modifiers::COMMAND) | modifier("Shift", Modifiers::SHIFT);
    Some(KeyboardShortcut::new(modifiers, Key::from_name(key)?))
}

/// The usual shortcut of `command`, as this system writes it.
pub(crate) fn shortcut_text(ui: &Ui, command: Command) -> Option<String> {
    command.shortcuts().next().and_then(parse).map(|shortcut| ui.ctx().format_shortcut(&shortcut))
}

fn command_for(key: Key, held: Modifiers) -> Option<Command> {
    let find = |shift: bool| {
        let is_it = |it: KeyboardShortcut| {
            (it.logical_key, it.modifiers.command, it.modifiers.shift) == (key, held.command, shift)
        };
        Command::ALL.iter().copied().find(|command| command.shortcuts().filter_map(parse).any(is_it))
    };
    // Some keyboards need Shift for digits and for the plus sign, and some tools use it as they are taken up.
    find(held.shift).or_else(|| find(false).filter(|_| !held.command)).filter(|_| !held.alt)
}

/// Whether a text field has a use of its own for the keys of `command`.
fn belongs_to_text(command: Command, key: Key, held: Modifiers) -> bool {
    let is_function_key = matches!(key, Key::F1 | Key::F5 | Key::F6 | Key::F8);
    let edits = matches!(command, Command::Undo | Command::Redo | Command::SelectAll);
    edits || matches!(command, Command::Cut | Command::Copy | Command::Paste) || !held.command && !is_function_key
}

/// What the keyboard asks for.
pub(crate) enum Request {
    Command(Command),
    Paste(String),
}

/// Takes this frame's shortcuts out of the input.
pub(crate) fn take_requests(context: &Context, is_typing: bool) -> Vec<Request> {
    let (has_focus, mut requests) = (context.memory(|memory| memory.focused().is_some()), Vec::new());
    context.input_mut(|input| {
        input.events.retain(|event| {
            let request = match event {
                // A slider that was reached with Tab is moved with the arrows.
                Event::Key { key: Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, .. }
                    if has_focus =>
                {
                    None
                }
                Event::Key { key, pressed: true, modifiers, .. } => command_for(*key, *modifiers)
                    .filter(|&command| !is_typing || !belongs_to_text(command, *key, *modifiers))
                    .map(Request::Command),
                Event::Copy if !is_typing => Some(Request::Command(Command::Copy)),
                Event::Cut if !is_typing => Some(Request::Command(Command::Cut)),
                Event::Paste(text) if !is_typing => Some(Request::Paste(text.clone())),
                _ => None,
            };
            request.map(|request| requests.push(request)).is_none()
        });
    });
    requests
}
