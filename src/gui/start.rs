//! Opens the window, or says plainly why it cannot.

use super::app::App;
use super::dialogs;
use super::settings::{SettingsFile, system_language};
use super::zoom::SMALLEST_WINDOW;
use crate::format::output::discard_drafts;
use crate::text::say;
use eframe::{Renderer, egui};
use std::path::PathBuf;
use std::process::ExitCode;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// The Gridsmith window. For the command line, run gridsmith-cli.
#[derive(clap::Parser)]
#[command(name = "gridsmith", version)]
struct Arguments {
    /// A puzzle file to open in the Solver panel
    file: Option<PathBuf>,
}

/// Windows without a graphics driver has no usable OpenGL, but wgpu can draw in software there.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

/// Runs the window until it is closed.
pub fn main() -> ExitCode {
    let Arguments { file } = clap::Parser::parse();
    dialogs::listen_for_missing_service();
    let settings = SettingsFile::load(SettingsFile::usual_folder());
    let language = settings.stored.language.unwrap_or_else(system_language);
    let window_size = settings.stored.window_size;

    let mut unused = Some((settings, file));
    let mut causes = Vec::new();
    for &renderer in RENDERERS {
        let start: eframe::AppCreator = Box::new(|creation| {
            let (settings, file) = unused.take().ok_or("the window closed unexpectedly")?;
            let mut app = App::new(&creation.egui_ctx, settings, dialogs::native(), file);
            let display = creation.display_handle()?.as_raw();
            app.shell.can_drop = !matches!(display, RawDisplayHandle::Wayland(_));
            app.end_tidily_on_signal();
            Ok(Box::new(app))
        });
        let run = || eframe::run_native("Gridsmith", options(renderer, window_size), start);
        // Some window libraries panic, instead of failing, when a system library is missing.
        match std::panic::catch_unwind(std::panic::AssertUnwindSafe(run)) {
            Ok(Ok(())) => {
                // A save that is stuck on a slow disk has not removed its own.
                drop(discard_drafts());
                return ExitCode::SUCCESS;
            }
            Ok(Err(error)) => causes.push(without_source_location(&error.to_string())),
            Err(panic) => causes.push(super::worker::panic_message(&*panic)),
        }
    }
    report(&say!(language, "cannot-start", cause = &causes.join("; ")));
    ExitCode::from(2)
}

fn options(renderer: Renderer, size: [f32; 2]) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon/gridsmith.png"));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("gridsmith")
        .with_icon(icon.expect("the bundled icon is a PNG"))
        .with_inner_size(size)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_drag_and_drop(true);
    eframe::NativeOptions {
        viewport,
        renderer,
        centered: true,
        // The default menu's Quit cannot be refused. Without it, egui turns Cmd+Q into a request
        // to close, which asks about unsaved work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|event_loop| {
            use winit::platform::macos::EventLoopBuilderExtMacOS;
            event_loop.with_default_menu(false);
        })),
        ..Default::default()
    }
}

/// winit starts its messages with a path into its own source, which helps nobody.
fn without_source_location(message: &str) -> String {
    let after_path = message.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_path.map_or(message, |(_, cause)| cause).to_owned()
}

fn report(message: &str) {
    eprintln!("{message}");
    // A double-clicked program has no terminal to read there.
    if cfg!(any(windows, target_os = "macos")) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Gridsmith")
            .set_description(message)
            .show();
    }
}
