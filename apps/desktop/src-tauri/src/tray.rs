//! The tray icon, which keeps the app at hand while its window is closed.

use crate::{commands, text::text, updates, window};
use tauri::{AppHandle, menu::MenuBuilder, tray::TrayIconBuilder};

pub fn create(app: &AppHandle) -> tauri::Result<()> {
    let mut menu = MenuBuilder::new(app).text("show", text().show).text("open", text().open_folder);
    if updates::enabled(app) {
        menu = menu.text("update", text().check_for_updates);
    }
    let menu = menu.separator().text("quit", text().quit).build()?;

    let mut tray = TrayIconBuilder::new().tooltip("zqagent").menu(&menu);
    if let Some(icon) = app.default_window_icon() {
        tray = tray.icon(icon.clone());
    }
    tray.on_menu_event(|app, event| match event.id().as_ref() {
        "show" => window::reveal(app),
        "open" => commands::open_folder(app.clone()),
        "update" => updates::check(app, updates::Asked::Yes),
        "quit" => app.exit(0),
        _ => {}
    })
    .build(app)?;
    Ok(())
}
