//! `desktop.json`: the last folder and port.

use serde_json::{Map, Value};
use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};
use tauri::{AppHandle, Manager};

const VERSION: u64 = 1;

pub struct Preferences {
    path: PathBuf,
    /// `None` for a file that is damaged or from a later version. It is left as it is.
    values: Option<Map<String, Value>>,
}

impl Preferences {
    pub fn load(app: &AppHandle) -> tauri::Result<Self> {
        let path = app.path().app_config_dir()?.join("desktop.json");
        let values = match fs::read_to_string(&path) {
            Ok(json) => serde_json::from_str::<Map<String, Value>>(json.trim_start_matches('\u{feff}'))
                .ok()
                .filter(|values| values.get("version").and_then(Value::as_u64) == Some(VERSION)),
            Err(error) => (error.kind() == ErrorKind::NotFound).then(Map::new),
        };
        if values.is_none() {
            eprintln!("{} cannot be read, so the last folder is not remembered. Delete it to mend that.", path.display());
        }
        Ok(Self { path, values })
    }

    pub fn port(&self) -> u16 {
        self.get("port").and_then(Value::as_u64).and_then(|port| port.try_into().ok()).unwrap_or(0)
    }

    pub fn workspace(&self) -> Option<PathBuf> {
        self.get("workspace")?.as_str().map(PathBuf::from).filter(|folder| folder.is_dir())
    }

    /// A failure is only reported: the app works without this file.
    pub fn save(&mut self, port: u16, workspace: &Path) {
        let Some(values) = &mut self.values else { return };
        values.insert("version".into(), VERSION.into());
        values.insert("port".into(), port.into());
        values.insert("workspace".into(), workspace.to_string_lossy().into());
        let draft = self.path.with_extension("tmp");
        let saved = fs::create_dir_all(self.path.parent().unwrap_or(&self.path))
            .and_then(|()| fs::write(&draft, Value::from(values.clone()).to_string()))
            .and_then(|()| fs::rename(&draft, &self.path));
        if let Err(error) = saved {
            eprintln!("{} could not be saved: {error}", self.path.display());
        }
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.values.as_ref()?.get(name)
    }
}
