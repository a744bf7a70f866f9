export const en = {
  agent: {
    current: "Agent: ",
    tools: "Tools: ",
    added: (name: string): string => `Added the agent ${name}. Switch with /agent ${name}.`,
    edited: (name: string): string => `Changed the agent ${name}.`,
    removed: (name: string): string => `Removed the agent ${name}.`,
  },
  init: {
    task:
      "Look through this project and write an AGENTS.md in its root for coding agents: what it is, how to build, test " +
      "and lint it, its layout, and conventions that the code does not make obvious. Keep it under 60 lines, with only " +
      "what you checked. If there is one already, improve it and keep what still holds.",
  },
  trust: {
    intro: "This workspace wants to run or allow the following",
    ask: "Trust it?",
    declined: "It stays off. /trust asks again.",
    hint: " Run `zqagent trust`, or pass --trust.",
    nothing: "Nothing waits to be trusted.",
    granted: "Trusted:",
    revoked: "Nothing in this workspace is trusted now.",
  },
  setup: {
    read: (files: string): string => `Also read: ${files}`,
    unused: (what: string): string => `No effect here: ${what}`,
    unusedInShort: (what: string): string => `No effect here (\`zqagent doctor\` lists all): ${what}`,
    hidden: (file: string, other: string): string => `${file} (${other} is read instead)`,
    taken: (commands: string): string => `Built-in commands have the names of some of yours. Type: ${commands}`,
    notACommand: (typed: string, nearest?: string): string =>
      `${typed} is no prompt command or skill, so it goes to the model as text.${nearest ? ` Did you mean ${nearest}?` : ""}`,
    none: "None found",
    off: 'Not read: the setting "otherAgents" is false',
  },
  hooks: {
    none: 'There are no hooks. Add them under "hooks" in .agent/settings.json, in Claude Code\'s format.',
    running: "Running hooks",
    untrusted: "off until you agree with /trust",
  },
  memory: {
    notes: "Notes",
    lessons: "Lessons",
    none: "There is no note on this project. Add one: /memory add <text>",
    saved: (name: string): string => `Saved the note ${name}.`,
    noSuch: (name: string): string => `There is no note ${name}. /memory lists them.`,
  },
  doctor: {
    names: {
      node: "Node",
      connection: "Connection",
      git: "git",
      ripgrep: "ripgrep",
      sandbox: "Sandbox",
      lsp: "Language servers",
      data: "Data folder",
      otherAgents: "Other agents' files",
      config: "Config files",
    },
    oldNode: (version: string): string => `${version} is too old. Install Node 20.19 or later.`,
    unlisted: "The endpoint does not list this model. Pick one with /connect, or correct OPENAI_MODEL.",
    noGit: "git is not on the PATH, so the git tools do not work. Install git.",
    noRipgrep: "The bundled ripgrep does not start. Install zqagent again, with its optional dependencies.",
    noData: (cause: string): string => `Sessions cannot be saved (${cause}). Mend that, or set XDG_DATA_HOME.`,
    untrusted: "These stay off until you agree to them in zqagent, or run `zqagent trust`.",
  },
};

export const zh: typeof en = {
  agent: {
    current: "智能体：",
    tools: "工具：",
    added: (name) => `已添加智能体 ${name}。用 /agent ${name} 切换。`,
    edited: (name) => `已修改智能体 ${name}。`,
    removed: (name) => `已删除智能体 ${name}。`,
  },
  init: {
    task:
      "浏览这个项目，在根目录为编程智能体写一份 AGENTS.md：项目是什么，如何构建、测试和检查，目录结构，以及从代码中看不出来的约定。" +
      "不超过 60 行，只写你核实过的内容。如果已有这个文件，就改进它，并保留仍然成立的部分。",
  },
  trust: {
    intro: "此工作区想运行或放行以下内容",
    ask: "信任这些内容吗？",
    declined: "这些内容保持关闭。/trust 可再次审阅。",
    hint: " 请运行 `zqagent trust`，或加上 --trust。",
    nothing: "没有等待信任的内容。",
    granted: "已信任：",
    revoked: "此工作区现在没有任何受信任的内容。",
  },
  setup: {
    read: (files) => `另已读取：${files}`,
    unused: (what) => `在这里不起作用：${what}`,
    notACommand: (typed, nearest) =>
      `${typed} 不是提示词命令或技能，将作为普通文本发给模型。${nearest ? `是想输入 ${nearest} 吗？` : ""}`,
    unusedInShort: (what) => `在这里不起作用（\`zqagent doctor\` 可列出全部）：${what}`,
    hidden: (file, other) => `${file}（改为读取 ${other}）`,
    taken: (commands) => `你的部分命令与内置命令同名，请输入：${commands}`,
    none: "未发现",
    off: '未读取：设置 "otherAgents" 为 false',
  },
  hooks: {
    none: '没有钩子。可按 Claude Code 的格式添加到 .agent/settings.json 的 "hooks" 中。',
    running: "正在运行钩子",
    untrusted: "用 /trust 同意之前保持关闭",
  },
  memory: {
    notes: "笔记",
    lessons: "经验",
    none: "本项目还没有笔记。添加方法：/memory add <内容>",
    saved: (name) => `已保存笔记 ${name}。`,
    noSuch: (name) => `没有名为 ${name} 的笔记。/memory 可列出全部笔记。`,
  },
  doctor: {
    names: {
      node: "Node",
      connection: "连接",
      git: "git",
      ripgrep: "ripgrep",
      sandbox: "沙箱",
      lsp: "语言服务器",
      data: "数据目录",
      otherAgents: "其他智能体的文件",
      config: "配置文件",
    },
    oldNode: (version) => `${version} 太旧。请安装 Node 20.19 或更高版本。`,
    unlisted: "端点的列表中没有这个模型。请用 /connect 重新选择，或改正 OPENAI_MODEL。",
    noGit: "PATH 中没有 git，git 工具无法使用。请安装 git。",
    noRipgrep: "自带的 ripgrep 无法启动。请连同可选依赖重新安装 zqagent。",
    noData: (cause) => `无法保存会话（${cause}）。请修复此问题，或设置 XDG_DATA_HOME。`,
    untrusted: "在 zqagent 中同意或运行 `zqagent trust` 之前，这些内容保持关闭。",
  },
};
