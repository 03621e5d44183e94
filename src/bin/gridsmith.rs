//! The window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    gridsmith::gui::main()
}
