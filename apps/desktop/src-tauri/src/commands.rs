//! All that the page may ask of the shell.

use crate::{supervisor::Supervisor, text::text};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_notification::NotificationExt;

/// The page cannot name a folder itself: only the user's own choice in the native picker counts.
#[tauri::command]
pub fn open_folder(app: AppHandle) {
    app.dialog().file().set_title(text().open_folder).pick_folder(move |picked| {
        if let Some(folder) = picked.and_then(|path| path.into_path().ok()) {
            app.state::<Supervisor>().open(folder);
        }
    });
}

#[tauri::command]
pub fn notify(app: AppHandle, title: String, body: String) -> Result<(), String> {
    let mut body: String = body.chars().take(300).collect();
    if cfg!(target_os = "linux") {
        // Notification daemons there read the body as markup, and it may quote a model.
        body = body.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    }
    app.notification().builder().title(title).body(body).show().map_err(|error| error.to_string())
}
