//! Keeps one engine running, on the folder that the user chose.

use crate::{
    engine::{self, Endpoint, Engine},
    preferences::Preferences,
    text::text,
    window,
};
use std::{
    error::Error,
    fs,
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};

/// An engine that ends this many times in a row, each time sooner than `STABLE` after its start, is given up.
const MAX_CRASHES: u32 = 5;
const STABLE: Duration = Duration::from_secs(30);

enum Order {
    Open(PathBuf),
    /// The engine with this number has ended.
    Ended(u64),
    /// The sender is dropped when the engine is down.
    Stop(Sender<()>),
}

pub struct Supervisor(Sender<Order>);

impl Supervisor {
    pub fn start(app: AppHandle) -> Self {
        let (sender, orders) = mpsc::channel();
        let supervisor = Self(sender.clone());
        thread::spawn(move || {
            if let Err(error) = supervise(&app, &sender, orders) {
                give_up(app, &error.to_string());
            }
        });
        supervisor
    }

    pub fn open(&self, workspace: PathBuf) {
        let _ = self.0.send(Order::Open(workspace));
    }

    /// Returns when the engine is down.
    pub fn stop(&self) {
        let (done, stopped) = mpsc::channel();
        let _ = self.0.send(Order::Stop(done));
        let _ = stopped.recv_timeout(Duration::from_secs(10));
    }
}

fn supervise(app: &AppHandle, sender: &Sender<Order>, orders: Receiver<Order>) -> Result<(), Box<dyn Error>> {
    let mut preferences = Preferences::load(app)?;
    let endpoint = Endpoint { port: free_port(preferences.port())?, key: random_key()? };
    let mut workspace = preferences.workspace().map_or_else(|| first_workspace(app), Ok)?;
    let mut shown = None;
    let mut crashes = 0;

    for number in 0.. {
        let sender = sender.clone();
        let engine = Engine::start(app, &endpoint, &workspace, move || drop(sender.send(Order::Ended(number))))?;
        let started = Instant::now();
        // After a mere restart the page reconnects by itself.
        if shown.as_ref() != Some(&workspace) {
            window::show(app, &endpoint, &workspace)?;
            preferences.save(endpoint.port, &workspace);
            shown = Some(workspace.clone());
        }
        match orders.iter().find(|order| !matches!(order, Order::Ended(earlier) if *earlier != number)) {
            Some(Order::Open(folder)) => workspace = folder,
            Some(Order::Ended(_)) => {
                crashes = if started.elapsed() < STABLE { crashes + 1 } else { 1 };
                if crashes == MAX_CRASHES {
                    return Err("the engine keeps ending".into());
                }
            }
            Some(Order::Stop(_done)) => {
                drop(engine);
                break;
            }
            None => break,
        }
    }
    Ok(())
}

/// The last port if it is free, because the page's drafts and settings are stored under its origin.
fn free_port(last: u16) -> std::io::Result<u16> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    Ok(bind(last).or_else(|_| bind(0))?.local_addr()?.port())
}

fn random_key() -> Result<String, Box<dyn Error>> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| error.to_string())?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

/// An empty folder of its own, so that the agent sees nothing of the user's until they open it.
fn first_workspace(app: &AppHandle) -> Result<PathBuf, Box<dyn Error>> {
    let folder = app.path().document_dir().or_else(|_| app.path().home_dir())?.join("zqagent");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn give_up(app: AppHandle, cause: &str) {
    let log = engine::log_path(&app).unwrap_or_default();
    app.dialog()
        .message(format!("{} ({cause})\n\n{}", text().engine_failed, log.display()))
        .kind(MessageDialogKind::Error)
        .buttons(MessageDialogButtons::OkCancelCustom(text().try_again.into(), text().quit.into()))
        .show(move |again| if again { app.request_restart() } else { app.exit(1) });
}
