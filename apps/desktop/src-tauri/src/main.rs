#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod engine;
mod preferences;
mod supervisor;
mod text;
mod tray;
mod updates;
mod window;

use supervisor::Supervisor;
use tauri::{Manager, RunEvent};

fn main() {
    let app = tauri::Builder::default()
        // This one must come first, so that a second instance ends before it starts anything.
        .plugin(tauri_plugin_single_instance::init(|app, _, _| window::reveal(app)))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_notification::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(tauri_plugin_updater::Builder::new().build())
        .invoke_handler(tauri::generate_handler![commands::open_folder, commands::notify])
        .setup(|app| {
            app.manage(Supervisor::start(app.handle().clone()));
            tray::create(app.handle())?;
            updates::check(app.handle(), updates::Asked::No);
            Ok(())
        })
        .build(tauri::generate_context!())
        .expect("zqagent could not start");

    app.run(|app, event| match event {
        RunEvent::Exit => app.state::<Supervisor>().stop(),
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => window::reveal(app),
        _ => {}
    });
}
