import { some } from "./some.js";

export const en = {
  state: {
    enabled: "enabled",
    disabled: "disabled",
    removed: "removed",
    untrusted: "not trusted",
    idle: "not started",
    connecting: "connecting",
    connected: "connected",
    loaded: "loaded",
    failed: "failed",
  },
  tool: {
    added: (name: string): string => `Added the tool ${name}.`,
    noPacks: "There is no tool pack. Add one: /tool pack add <package or path>",
  },
  pack: {
    none: "There is no tool pack. Add one: zqagent pack add <package or path>",
    usage: "Write: zqagent pack, zqagent pack new <folder>, or zqagent pack add|rm <package or path>",
    badName: (name: string): string =>
      `"${name}" cannot name a package. Use small letters, digits and dashes, as in zqagent-pack-words.`,
    exists: (folder: string): string => `${folder} exists and is not an empty folder. Choose another name.`,
    made: (folder: string): string => `Made a tool pack in ${folder}. Next:`,
    installing: (spec: string): string => `Getting ${spec}…`,
  },
  lsp: {
    none: "None was found, so edits are checked only for broken JSON, YAML and TOML.",
    disabled: 'Off: the setting "lsp" is false.',
    configured: (): string => "on, from the settings",
    missing: (): string => 'not found. Install it, or correct its "command" in the setting "lsp"',
    offered: (name: string): string => `off. /lsp on ${name} lets it run in this workspace`,
    accepted: (): string => "on in this workspace",
  },
  mcp: {
    none: "There is no MCP server. Add one: /mcp add <name> stdio <command...>",
    connecting: "Waiting for the MCP server",
    signIn: "Sign in on this page. If no browser opens, open it yourself:",
    tools: (count: number): string => some(count, "tool"),
  },
};

export const zh: typeof en = {
  state: {
    enabled: "已启用",
    disabled: "已停用",
    removed: "已删除",
    untrusted: "未信任",
    idle: "未启动",
    connecting: "连接中",
    connected: "已连接",
    loaded: "已加载",
    failed: "失败",
  },
  tool: {
    added: (name) => `已添加工具 ${name}。`,
    noPacks: "没有工具包。添加方法：/tool pack add <包名或路径>",
  },
  pack: {
    none: "没有工具包。添加方法：zqagent pack add <包名或路径>",
    usage: "用法：zqagent pack、zqagent pack new <文件夹> 或 zqagent pack add|rm <包名或路径>",
    badName: (name) => `"${name}" 不能用作包名。请使用小写字母、数字和连字符，例如 zqagent-pack-words。`,
    exists: (folder) => `${folder} 已存在且不是空文件夹。请换一个名称。`,
    made: (folder) => `已在 ${folder} 新建工具包。接下来：`,
    installing: (spec) => `正在获取 ${spec}…`,
  },
  lsp: {
    none: "没有找到，因此只检查修改是否破坏了 JSON、YAML 和 TOML。",
    disabled: '已关闭：设置 "lsp" 为 false。',
    configured: () => "已开启，来自设置",
    missing: () => '找不到程序。请安装，或改正设置 "lsp" 中的 "command"',
    offered: (name) => `未开启。/lsp on ${name} 允许它在此工作区运行`,
    accepted: () => "已在此工作区开启",
  },
  mcp: {
    none: "没有 MCP 服务器。添加方法：/mcp add <名称> stdio <命令...>",
    connecting: "正在等待 MCP 服务器",
    signIn: "请在此页面登录。如果浏览器没有打开，请手动打开：",
    tools: (count) => `${count} 个工具`,
  },
};
