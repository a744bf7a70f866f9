// Runs before each page, with `engine` set by window.rs.
if (location.origin === engine.origin) {
  const invoke = (command, args) => window.__TAURI_INTERNALS__.invoke(command, args);
  window.__ZQ_HTTP__ = engine.origin;
  window.__ZQ_API_KEY__ = engine.key;
  window.__ZQ_DESKTOP__ = {
    workspace: sessionStorage.getItem("zq.desktop.workspace") ?? engine.workspace,
    openFolder: () => invoke("open_folder"),
    notify: (title, body) => invoke("notify", { title, body }),
  };
}
