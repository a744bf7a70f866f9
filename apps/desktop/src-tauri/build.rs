fn main() {
    let commands = tauri_build::AppManifest::new().commands(&["open_folder", "notify"]);
    tauri_build::try_build(tauri_build::Attributes::new().app_manifest(commands)).expect("Tauri's build step failed");
}
