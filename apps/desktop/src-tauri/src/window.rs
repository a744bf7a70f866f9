//! The one window, which shows the engine's own web app and nothing else.

use crate::engine::Endpoint;
use serde_json::json;
use std::{error::Error, path::Path};
use tauri::{
    AppHandle, Manager, Url, WebviewUrl, WebviewWindowBuilder, WindowEvent, ipc::CapabilityBuilder,
    utils::config::BackgroundThrottlingPolicy, webview::NewWindowResponse,
};
use tauri_plugin_opener::OpenerExt;

const LABEL: &str = "main";

/// Opens the window on `workspace`, or moves it there.
pub fn show(app: &AppHandle, endpoint: &Endpoint, workspace: &Path) -> Result<(), Box<dyn Error>> {
    let title = format!("{} – zqagent", workspace.file_name().unwrap_or(workspace.as_os_str()).to_string_lossy());
    let workspace = json!(workspace.to_string_lossy());
    if let Some(window) = app.get_webview_window(LABEL) {
        window.set_title(&title)?;
        window.eval(format!("sessionStorage.setItem('zq.desktop.workspace', {workspace}); location.replace('/')"))?;
        reveal(app);
        return Ok(());
    }

    let origin = endpoint.origin();
    let page = CapabilityBuilder::new("page").window(LABEL).local(false).remote(origin.clone());
    app.add_capability(page.permission("allow-open-folder").permission("allow-notify"))?;
    let engine = json!({ "origin": origin, "key": endpoint.key, "workspace": workspace });
    let url: Url = origin.parse()?;
    let (home, for_links, for_windows) = (url.origin(), app.clone(), app.clone());
    let window = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::External(url))
        .title(title)
        .inner_size(1200.0, 800.0)
        .min_inner_size(360.0, 480.0)
        .initialization_script(format!("{{ const engine = {engine};\n{} }}", include_str!("bridge.js")))
        // A hidden page must go on listening, to announce approvals.
        .background_throttling(BackgroundThrottlingPolicy::Disabled)
        // Dropped files go to the page, as uploads.
        .disable_drag_drop_handler()
        .on_download(|_, _| true)
        .on_navigation(move |url| {
            let ours = url.origin() == home;
            if !ours {
                open_in_browser(&for_links, url);
            }
            ours
        })
        .on_new_window(move |url, _| {
            open_in_browser(&for_windows, &url);
            NewWindowResponse::Deny
        })
        .build()?;

    let closed = window.clone();
    window.on_window_event(move |event| {
        if let WindowEvent::CloseRequested { api, .. } = event {
            api.prevent_close();
            let _ = closed.hide();
        }
    });
    Ok(())
}

pub fn reveal(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        let _ = window.show().and_then(|()| window.unminimize()).and_then(|()| window.set_focus());
    }
}

/// A model may have written the link, so schemes that start other programs are dropped.
fn open_in_browser(app: &AppHandle, url: &Url) {
    if matches!(url.scheme(), "http" | "https" | "mailto") {
        let _ = app.opener().open_url(url.as_str(), None::<&str>);
    }
}
