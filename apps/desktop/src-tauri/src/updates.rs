//! Signed updates. A build without a public key has none.

use crate::{supervisor::Supervisor, text::text};
use std::{env, error::Error};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};
use tauri_plugin_updater::{Update, UpdaterExt};

/// Whether the user asked for the check. If not, having no update or no network is passed over in silence.
#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    Yes,
    No,
}

pub fn enabled(app: &AppHandle) -> bool {
    let key = app.config().plugins.0.get("updater").and_then(|updater| updater["pubkey"].as_str());
    key.is_some_and(|key| !key.is_empty())
}

pub fn check(app: &AppHandle, asked: Asked) {
    if !enabled(app) {
        return;
    }
    let app = app.clone();
    std::thread::spawn(move || match tauri::async_runtime::block_on(find(&app)) {
        Ok(Some(update)) => offer(&app, &update).unwrap_or_else(|error| report(&app, &*error)),
        Ok(None) if asked == Asked::Yes => app.dialog().message(text().up_to_date).show(|_| {}),
        Err(error) if asked == Asked::Yes => report(&app, &*error),
        _ => {}
    });
}

async fn find(app: &AppHandle) -> Result<Option<Update>, Box<dyn Error>> {
    let exiting = app.clone();
    // On Windows the installer replaces the engine's files, and the usual exit event does not come.
    let mut updater = app.updater_builder().on_before_exit(move || {
        exiting.state::<Supervisor>().stop();
        exiting.cleanup_before_exit();
    });
    // A mirror may serve the updates. The key that checks them is built in.
    if let Ok(url) = env::var("ZQ_UPDATE_URL") {
        updater = updater.endpoints(vec![url.parse()?])?;
    }
    Ok(updater.build()?.check().await?)
}

fn offer(app: &AppHandle, update: &Update) -> Result<(), Box<dyn Error>> {
    let question = app
        .dialog()
        .message(format!("zqagent {} → {}", update.current_version, update.version))
        .title(text().update_available)
        .buttons(MessageDialogButtons::OkCancelCustom(text().install.into(), text().later.into()));
    if question.blocking_show() {
        tauri::async_runtime::block_on(update.download_and_install(|_, _| {}, || {}))?;
        app.request_restart();
    }
    Ok(())
}

fn report(app: &AppHandle, error: &dyn Error) {
    eprintln!("{}: {error}", text().update_failed);
    let message = format!("{error}\n\n{}", text().update_advice);
    app.dialog().message(message).title(text().update_failed).kind(MessageDialogKind::Error).show(|_| {});
}
