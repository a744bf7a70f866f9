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
