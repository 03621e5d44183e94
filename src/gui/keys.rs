//! The one table of keys, and their routing before anything is drawn.

use super::command::{Command, Move, Panel, Tab};
use super::stroke::key_of;
use eframe::egui::{
    Context, Event, EventFilter, FocusDirection, Id, Key, KeyboardShortcut, Modifiers, Response,
};

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn control(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn control_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

pub const KEYS: &[(Command, KeyboardShortcut)] = &[
    (Command::Show(Panel::Queens), control(Key::Num1)),
    (Command::Show(Panel::Generator), control(Key::Num2)),
    (Command::Show(Panel::Solver), control(Key::Num3)),
    (Command::Mode(Tab::Results), plain(Key::F2)),
    (Command::Mode(Tab::Play), plain(Key::F3)),
    (Command::Mode(Tab::Edit), plain(Key::F4)),
    (Command::Mode(Tab::Explain), plain(Key::F5)),
    (Command::Mode(Tab::Watch), plain(Key::F6)),
    (Command::Go(Move::PREVIOUS), plain(Key::ArrowLeft)),
    (Command::Go(Move::NEXT), plain(Key::ArrowRight)),
    (Command::Go(Move::By(-100)), plain(Key::PageUp)),
    (Command::Go(Move::By(100)), plain(Key::PageDown)),
    (Command::Go(Move::First), plain(Key::Home)),
    (Command::Go(Move::Last), plain(Key::End)),
    (Command::GoToNumber, control(Key::G)),
    (Command::Up, plain(Key::ArrowUp)),
    (Command::Down, plain(Key::ArrowDown)),
    (Command::Open, control(Key::O)),
    (Command::Save, control(Key::S)),
    (Command::Copy, control(Key::C)),
    (Command::SavePicture, control_shift(Key::S)),
    (Command::CopyPicture, control_shift(Key::C)),
    (Command::Paste, control(Key::V)),
    (Command::Undo, control(Key::Z)),
    (Command::Redo, control(Key::Y)),
    (Command::NewPuzzle, control(Key::N)),
    (Command::Hint, plain(Key::H)),
    (Command::NextPen, plain(Key::N)),
    (Command::Fill, control(Key::F)),
    (Command::Check, control(Key::K)),
    (Command::PlayOrPause, plain(Key::Space)),
    (Command::NextDeadEnd, plain(Key::D)),
    (Command::Cancel, plain(Key::Escape)),
    (Command::ZoomIn, control(Key::Plus)),
    (Command::ZoomOut, control(Key::Minus)),
    (Command::UsualZoom, control(Key::Num0)),
    (Command::FullScreen, plain(Key::F11)),
    (Command::ListKeys, plain(Key::F1)),
];

/// The key of a command as this platform writes it, such as `Ctrl+S`.
pub fn name(ctx: &Context, command: Command) -> Option<String> {
    let (_, shortcut) = KEYS.iter().find(|(listed, _)| *listed == command)?;
    // Words, since the bundled fonts have no symbols for the keys of a Mac.
    Some(shortcut.format(&eframe::egui::ModifierNames::NAMES, ctx.os().is_mac()))
}

fn command_of(key: Key, modifiers: Modifiers) -> Option<Command> {
    let key = match key {
        // Many keyboards have Plus above Equals, and nobody holds Shift to zoom.
        Key::Equals => Key::Plus,
        Key::Z if modifiers.shift => Key::Y,
        // For the boards on which these letters are digits.
        Key::F7 => Key::H,
        Key::F8 => Key::N,
        key => key,
    };
    let is_pressed = |wanted: &KeyboardShortcut| {
        wanted.logical_key == key && modifiers.matches_logically(wanted.modifiers)
    };
    // A key that names no Shift matches with it too, so one that does name it comes first.
    let pressed = KEYS.iter().filter(|(_, wanted)| is_pressed(wanted));
    pressed.max_by_key(|(_, wanted)| wanted.modifiers.shift).map(|&(command, _)| command)
}

fn claim_id() -> Id {
    Id::unique("claimed keys")
}

/// Leaves the arrows and Esc to this widget while it has the focus.
pub fn claim(response: &Response) {
    if response.has_focus() {
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        response.ctx.data_mut(|data| data.insert_temp(claim_id(), true));
    }
}

#[derive(Default)]
pub struct Pressed {
    pub commands: Vec<Command>,
    pub pasted: Option<String>,
}

/// Takes the window's keys out of this frame's input, so that no widget acts on them too. A letter
/// that is a digit on a board of this `side` is left to the board.
pub fn take(ctx: &Context, side: Option<usize>) -> Pressed {
    // Claimed in the last frame: by now egui has already dropped the focus if Esc was pressed.
    let claimed = ctx.data_mut(|data| data.remove_temp::<bool>(claim_id())).is_some();
    let typing = ctx.text_edit_focused();
    let focused = ctx.memory(|memory| memory.focused().is_some());
    let is_ours = |command| match command {
        Command::Go(_) | Command::Up | Command::Down | Command::Cancel => !claimed && !typing,
        Command::Copy | Command::Paste | Command::Undo | Command::Redo => !typing,
        Command::Hint | Command::NextPen | Command::Fill | Command::Check => !typing,
        Command::NextDeadEnd => !typing,
        Command::PlayOrPause => !focused,
        _ => true,
    };

    let is_digit = |key: Key| (10..=side.unwrap_or(0)).any(|number| key_of(number) == key.name());

    let mut pressed = Pressed::default();
    ctx.input_mut(|input| {
        input.events.retain_mut(|event| {
            let command = match event {
                Event::Copy => Some(Command::Copy),
                Event::Paste(text) if is_ours(Command::Paste) => {
                    pressed.pasted = Some(std::mem::take(text));
                    return false;
                }
                Event::Key { key, modifiers, .. } if !modifiers.command && is_digit(*key) => None,
                Event::Key { key, pressed: true, modifiers, .. } => command_of(*key, *modifiers),
                _ => None,
            };
            let command = command.filter(|&command| is_ours(command));
            pressed.commands.extend(command);
            command.is_none()
        });
    });
    if !pressed.commands.is_empty() {
        // Removing an arrow's event does not stop it from moving the focus.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    pressed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_or_command_is_listed_twice() {
        for (place, (command, key)) in KEYS.iter().enumerate() {
            for (other_command, other_key) in &KEYS[..place] {
                assert_ne!(key, other_key);
                assert_ne!(command, other_command);
            }
        }
    }
}
