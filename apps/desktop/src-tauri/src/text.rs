//! The shell's few words, in the system's language. The page has its own.

pub struct Text {
    pub show: &'static str,
    pub open_folder: &'static str,
    pub check_for_updates: &'static str,
    pub quit: &'static str,
    pub try_again: &'static str,
    pub engine_failed: &'static str,
    pub up_to_date: &'static str,
    pub update_available: &'static str,
    pub install: &'static str,
    pub later: &'static str,
    pub update_failed: &'static str,
    pub update_advice: &'static str,
}

const ENGLISH: Text = Text {
    show: "Show zqagent",
    open_folder: "Open folder…",
    check_for_updates: "Check for updates…",
    quit: "Quit",
    try_again: "Try again",
    engine_failed: "The engine could not be kept running. Your sessions are safe. The log below says more.",
    up_to_date: "This is the latest version.",
    update_available: "An update is available",
    install: "Install and restart",
    later: "Later",
    update_failed: "The update was not installed",
    update_advice: "Nothing was changed. Try again later from the tray menu.",
};

const CHINESE: Text = Text {
    show: "显示 zqagent",
    open_folder: "打开文件夹…",
    check_for_updates: "检查更新…",
    quit: "退出",
    try_again: "重试",
    engine_failed: "引擎无法保持运行。会话没有丢失，详情见下面的日志。",
    up_to_date: "当前已是最新版本。",
    update_available: "有可用的更新",
    install: "安装并重启",
    later: "稍后",
    update_failed: "更新未安装",
    update_advice: "没有任何改动。请稍后从托盘菜单重试。",
};

pub fn text() -> &'static Text {
    if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")) { &CHINESE } else { &ENGLISH }
}
