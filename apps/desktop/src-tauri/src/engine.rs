//! One run of the embedded server.

use std::{
    env,
    error::Error,
    fs::{self, File},
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};
use tauri::{AppHandle, Manager};

const START_LIMIT: Duration = Duration::from_secs(60);
const STOP_LIMIT: Duration = Duration::from_secs(5);
const MAX_LOG_BYTES: u64 = 5 << 20;

/// Where the engine listens, for the whole life of the app.
pub struct Endpoint {
    pub port: u16,
    pub key: String,
}

impl Endpoint {
    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }
}

/// Dropping it ends the engine. So does a crash of this process: the engine exits when its stdin closes.
pub struct Engine(Child);

impl Engine {
    /// Returns once the engine listens. `on_end` is called when it ends, for whatever reason.
    pub fn start(
        app: &AppHandle,
        endpoint: &Endpoint,
        workspace: &Path,
        on_end: impl FnOnce() + Send + 'static,
    ) -> Result<Self, Box<dyn Error>> {
        let node = env::current_exe()?.with_file_name(format!("zqagent-node{}", env::consts::EXE_SUFFIX));
        let mut command = Command::new(node);
        command
            .arg(dunce::simplified(&app.path().resource_dir()?).join("engine/bin/zqagent-server.js"))
            .args(["--single-user", "--port", &endpoint.port.to_string(), "--workspace"])
            .arg(workspace)
            .arg("--data-dir")
            .arg(app.path().app_local_data_dir()?.join("engine"))
            .env("ZQ_LOCAL_KEY", &endpoint.key)
            // These belong to the user's own projects, and would change what the engine is.
            .env_remove("DATABASE_URL")
            .env_remove("NODE_OPTIONS")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(open_log(&log_path(app)?)?);
        adapt_to_platform(&mut command);

        let mut engine = Self(command.spawn()?);
        let mut output = BufReader::new(engine.0.stdout.take().ok_or("the engine has no output")?);
        let (listening, started) = mpsc::channel();
        let origin = endpoint.origin();
        thread::spawn(move || {
            if output.by_ref().lines().map_while(Result::ok).any(|line| line.contains(&origin)) {
                let _ = listening.send(());
                let _ = io::copy(&mut output, &mut io::sink());
                on_end();
            }
        });
        started.recv_timeout(START_LIMIT).map_err(|_| "the engine did not begin to listen")?;
        Ok(engine)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        let deadline = Instant::now() + STOP_LIMIT;
        while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(20));
        }
        // The journal makes this safe at any point.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn log_path(app: &AppHandle) -> tauri::Result<PathBuf> {
    Ok(app.path().app_log_dir()?.join("engine.log"))
}

fn open_log(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    if fs::metadata(path).is_ok_and(|log| log.len() > MAX_LOG_BYTES) {
        fs::rename(path, path.with_extension("old.log"))?;
    }
    File::options().create(true).append(true).open(path)
}

#[cfg(windows)]
fn adapt_to_platform(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}

/// An app started from the Dock lacks the PATH that the user's profile sets, and so most of their tools.
#[cfg(target_os = "macos")]
fn adapt_to_platform(command: &mut Command) {
    let shell = env::var_os("SHELL").unwrap_or_else(|| "/bin/zsh".into());
    let output = Command::new(shell).args(["-lc", "printenv PATH"]).stdin(Stdio::null()).output();
    let printed = output.ok().and_then(|output| String::from_utf8(output.stdout).ok()).unwrap_or_default();
    if let Some(path) = printed.lines().last() {
        command.env("PATH", path);
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
fn adapt_to_platform(_: &mut Command) {}
