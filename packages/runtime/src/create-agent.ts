import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Checkpoints, createCheckpoints } from "@zq/checkpoints";
import {
  AgentError,
  forkJournal,
  type HookContext,
  type Journal,
  redact,
  type SessionSettings,
  type ToolRegistry,
  type ToolResult,
  TurnEngine,
} from "@zq/core";
import type { ForkOptions } from "@zq/core/protocol";
import { createFetch, realOrSame, recoverWrites, spawnProcess } from "@zq/host";
import { pathsNamedBy } from "@zq/permissions";
import { ToolRegistry as BuiltinRegistry, createListErrorsTool, diffFile } from "@zq/tools-builtin";
import type { AgentOptions } from "./agent-options.js";
import type { AgentRegistry } from "./agents/agent-registry.js";
import { createAgents } from "./agents/create-agents.js";
import { createCommands, type PromptCommands } from "./commands/create-commands.js";
import { defaultConfigDir, defaultDataDir } from "./config/folders.js";
import { type AgentConfig, loadConfig } from "./config/load-config.js";
import { openWorkspace } from "./config/open-workspace.js";
import { workspaceKey } from "./config/workspace-key.js";
import type { AgentConnection } from "./connection/agent-connection.js";
import { createConnection } from "./connection/create-connection.js";
import { createLsp } from "./diagnostics/create-lsp.js";
import type { LanguageServers } from "./diagnostics/language-servers.js";
import { wireFinishing } from "./finishing/wire-finishing.js";
import { createHooks, type Hooks } from "./hooks/create-hooks.js";
import { createHosts } from "./host/create-hosts.js";
import { createWeb } from "./host/create-web.js";
import { offloadTo } from "./host/heavy-jobs.js";
import type { RunCommandOptions } from "./host/run-command.js";
import { scratchFolder } from "./host/scratch-folder.js";
import { checkSandbox } from "./host/session-spawn.js";
import { withoutSecrets } from "./host/without-secrets.js";
import { isolate } from "./isolate.js";
import { FileSessionStore } from "./journal/file-session-store.js";
import { createMcp } from "./mcp/create-mcp.js";
import type { McpServers } from "./mcp/mcp-servers.js";
import { fitParts } from "./media/fit-parts.js";
import { createLessons } from "./memory/create-lessons.js";
import { createMemory, type ProjectNotes } from "./memory/create-memory.js";
import { orientation } from "./orientation/orientation.js";
import type { Hidden } from "./orientation/project-files.js";
import { chooseLanguage } from "./prompt/choose-language.js";
import { projectInstructions } from "./prompt/project-instructions.js";
import type { Language } from "./prompt/prompts.js";
import { situation } from "./prompt/situation.js";
import { askForLocalAddresses } from "./rules/ask-for-local-addresses.js";
import { hiddenPaths } from "./rules/ask-policy.js";
import { createPermissions } from "./rules/create-permissions.js";
import type { Permissions } from "./rules/permissions.js";
import { withSandbox } from "./rules/with-sandbox.js";
import { isOrdinaryWord } from "./secrets/is-ordinary-word.js";
import { createSecretBox } from "./secrets/secret-box.js";
import { attachMentions } from "./session/attach-mentions.js";
import { keepImages } from "./session/keep-images.js";
import type { RuntimeExtension } from "./session/runtime-extension.js";
import { Session } from "./session/session.js";
import type { OpenedJournal, SessionSummary } from "./session/session-store.js";
import { createSkills } from "./skills/create-skills.js";
import type { Skills } from "./skills/skills.js";
import { createSmallProfile } from "./small-models/create-small-profile.js";
import { createToolbox, type Toolbox } from "./toolbox/toolbox.js";

export interface OpenSessionOptions extends Partial<Omit<SessionSettings, "workspace">> {
  /** A stored session to open. Without it, a new one is made. */
  id?: string | undefined;
  /** Makes the session `id` unless it is stored already, for an app that has ids of its own. */
  create?: boolean | undefined;
  /** In place of `id`: a stored session to go on from in a copy. Another process may hold it. */
  forkOf?: string | undefined;
  /** The application's own context, which tools get as `app`. It is never stored, so give it each time. */
  app?: unknown;
}

/** An agent for one workspace. */
export interface Agent extends AgentConfig {
  readonly dataDir: string;
  readonly connection: AgentConnection;
  /** A change here reaches the next model request of every session. */
  readonly tools: ToolRegistry;
  readonly agents: AgentRegistry;
  readonly skills: Skills;
  readonly commands: PromptCommands;
  readonly hooks: Hooks;
  /** What `remember` saved. */
  readonly memory: ProjectNotes;
  /** What the error notebook saved. */
  readonly lessons: ProjectNotes;
  readonly permissions: Permissions;
  readonly checkpoints: Checkpoints;
  readonly lang: Language;
  readonly toolbox: Toolbox;
  readonly mcp: McpServers;
  readonly lsp: LanguageServers;
  /** The settings given replace the stored ones. An unfinished turn waits for `resume` or a message. */
  openSession(options?: OpenSessionOptions): Promise<Session>;
  /** This workspace's sessions, the latest first. */
  listSessions(limit?: number): Promise<SessionSummary[]>;
  /** Runs the user's own command in an open session's shell, unasked. Between turns, the model is told the result. */
  runCommand(session: Session, command: string, options?: RunCommandOptions): Promise<ToolResult>;
  /** The text without the keys and secrets that this agent knows, for an app that stores text of its own. */
  redact(text: string): string;
  /** Closes its sessions and frees everything. */
  close(): Promise<void>;
}

/** Wires the engine to the built-in tools, permissions, a model and the local stores. */
export async function createAgent(given: AgentOptions = {}): Promise<Agent> {
  const options = given.isolated ? isolate(given) : given;
  const { env = process.env, configDir = defaultConfigDir(env), dataDir = defaultDataDir(env) } = options;
  const { maxIterations, maxTokens, builtinTools = true } = options;
  const ephemeral = options.ephemeral
    ? (await import("./journal/ephemeral-store.js")).createEphemeralStore(dataDir)
    : undefined;
  const store = ephemeral ?? options.store ?? new FileSessionStore(dataDir);
  const config: AgentConfig = openWorkspace(options.workspace, process.cwd(), env, (folder) =>
    loadConfig(folder, configDir, options.trust, {
      isolated: options.isolated,
      project: options.project && realOrSame(resolve(options.project)),
      env,
      outsideTurns: (paths, save) => checkpoints.checkpoints.outsideTurns(paths, save),
    }),
  );
  const { workspace } = config;

  const { connection, provider, isSmall, keys } = createConnection(config, options, dataDir);
  const registered = new Set(options.secrets);
  const secrets = (): string[] => [
    ...(options.secretStore?.redacted() ?? []),
    ...keys().filter((key) => !isOrdinaryWord(key)),
    ...registered,
  ];
  const spawn = options.spawn === false ? false : withoutSecrets(options.spawn ?? spawnProcess, secrets);
  const registerSecret = (secret: string): void => {
    if (!isOrdinaryWord(secret)) registered.add(secret);
  };
  const web = createWeb(config, {
    fetch: options.fetch,
    approveLocalAddresses: options.approveLocalAddresses,
    keyFor: connection.keyFor,
    registerSecret,
  });
  const writeLogDir = join(dataDir, "writes", workspaceKey(workspace));
  const deniedPaths = (settings: SessionSettings): string[] => permissions.authorizer.deniedPaths(settings);
  const offload = options.offload && offloadTo(options.offload, secrets);
  const editor = options.buffers && (await import("./editor/follow-editor.js")).followEditor(options.buffers);
  const hosts = createHosts(config, {
    unsaved: editor?.unsaved,
    dataDir,
    spawn,
    web,
    secrets,
    writeLogDir,
    offload,
    deniedPaths,
  });
  const tidyUp = (): void => {
    for (const text of recoverWrites(writeLogDir)) config.warnings.add(text);
  };
  tidyUp();

  const lang = chooseLanguage(config, options.lang, options.fallbackLang);
  const tools = new BuiltinRegistry();
  const hiddenFor = (session: HookContext): Promise<Hidden> => hiddenPaths(permissions.authorizer, session);
  const smallProfile = createSmallProfile({ workspace, tools, isSmall, hiddenFor });
  const agents = createAgents(config, lang, smallProfile.applies, options.systemPrompt);
  await agents.agents.refresh();
  const skills = await createSkills(config);
  const commands = createCommands(config, skills.reader);
  const memory = createMemory(config, dataDir, secrets);
  const lessons = createLessons(config, { dataDir, provider, secrets, enabled: options.errorNotebook });
  const permissions = createPermissions(config, dataDir, { spawn, readOnlyCommands: options.readOnlyCommands });
  const snapshots = config.settings.section("checkpoints", (value) => value.boolean(), { project: "never" });
  const coversCommands = (): boolean => snapshots.get() ?? true;
  const checkpoints = createCheckpoints({
    workspace,
    dataDir: ephemeral?.folder ?? dataDir,
    diffFile: offload ? (change) => offload("diffFile", change) as Promise<string> : diffFile,
    patchFile: offload && ((file) => offload("patchFile", file) as Promise<Buffer>),
    pathsNamedBy,
    coversCommands,
    secrets,
    writeLogDir,
  });

  if (builtinTools) {
    tools.registerAllBuiltinTools();
    for (const tool of [web.searchTool, ...agents.tools, ...skills.tools, ...memory.tools, createListErrorsTool()]) {
      tools.register(tool, "internal");
    }
  }
  tools.registerAll(options.tools ?? []);

  const { toolbox, extension: toolboxExtension } = createToolbox(config, tools, {
    given: options.toolPacks,
    extensions: () => extensions,
    registerSecret,
  });
  const servers = await createMcp(
    config,
    {
      registry: tools,
      authorizer: permissions.authorizer,
      spawn,
      fetch: options.fetch ?? createFetch({ env, allowPrivate: !options.isolated }),
      box: createSecretBox({ dataDir, env }),
      secretStore: options.secretStore,
      registerSecret,
    },
    options.mcpServers,
  );
  const diagnostics = createLsp(config, { dataDir, authorizer: permissions.authorizer, spawnOf: hosts.spawnOf });
  const { spawnOf } = hosts;
  const hooks = await createHooks(config, { dataDir, spawn, spawnOf, checkpoints: checkpoints.extension, secrets });

  /** These tell the model about the workspace, or lead it to the built-in tools. */
  const withBuiltins = (...given: RuntimeExtension[]): RuntimeExtension[] => (builtinTools ? given : []);
  const extensions: RuntimeExtension[] = [
    hooks.ending,
    toolboxExtension,
    servers.extension,
    agents.extension,
    ...withBuiltins(projectInstructions(config, hiddenFor)),
    skills.extension,
    memory.extension,
    lessons.extension,
    permissions.extension,
    ...withBuiltins(situation, smallProfile.askAhead, orientation(config, hiddenFor)),
    // A tenant's commands could not see it.
    ...(config.isolated ? [] : withBuiltins(scratchFolder(dataDir, (session) => !smallProfile.applies(session)))),
    hosts.extension,
    ...(editor ? [editor.extension] : []),
    diagnostics.extension,
    checkpoints.extension,
    wireFinishing(config, {
      tools,
      hosts,
      checkpoints: checkpoints.extension,
      authorizer: permissions.authorizer,
      maxIterations,
    }),
    ...withBuiltins(smallProfile.extension, attachMentions(config)),
    commands.extension,
    hooks.extension,
    servers.mentions,
    keepImages,
    fitParts,
    ...(options.extensions ?? []),
  ];
  const sessions = new Set<Session>();

  async function openSession({ id, create, forkOf, ...settings }: OpenSessionOptions = {}): Promise<Session> {
    const storedId = id !== undefined && (await store.has(id)) ? id : undefined;
    if (id !== storedId) checkNewId(String(id), create === true && forkOf === undefined);
    checkSandbox(settings);
    // A pack's hooks must be in place before the session's first step.
    await toolbox.packs();
    if (forkOf !== undefined) {
      const source = await store.peek?.(forkOf);
      if (!source) throw unknownSession(forkOf);
      return forkSession(forkOf, source, {}, settings);
    }
    // An agent that lives long may take a session over from a process that died after it began.
    if (storedId !== undefined) tidyUp();
    else settings.mode ??= permissions.permissions.defaultMode();
    // It may be a pack's.
    if (settings.agent) await agents.agents.refresh();
    const sessionId = id ?? newSessionId();
    return startSession(sessionId, await store.open(sessionId, workspace), settings);
  }

  async function forkSession(
    sourceId: string,
    source: Pick<Journal, "read" | "blobs">,
    { messageId }: ForkOptions,
    settings: OpenSessionOptions = {},
  ): Promise<Session> {
    const sessionId = newSessionId();
    const opened = await store.open(sessionId, workspace);
    try {
      await forkJournal(source, opened.journal, { sessionId, messageId });
    } catch (error) {
      await opened.close();
      throw error;
    }
    const fork = await startSession(sessionId, opened, settings);
    await checkpoints.checkpoints.copy(sourceId, fork);
    return fork;
  }

  async function startSession(
    sessionId: string,
    { journal, subagentJournal, close }: OpenedJournal,
    { app, ...settings }: Omit<OpenSessionOptions, "id">,
  ): Promise<Session> {
    const host = hosts.open(sessionId, () => engine.state.settings);
    const engine: TurnEngine = new TurnEngine({
      sessionId,
      journal,
      subagentJournal,
      provider,
      registry: tools,
      app,
      authorizer: askForLocalAddresses(withSandbox(permissions.authorizer, host, spawn), web.needsApproval),
      host,
      extensions,
      secrets,
      maxIterations,
      maxTokens,
    });
    const release = async (): Promise<void> => {
      sessions.delete(session);
      await Promise.allSettled(extensions.map((extension) => extension.closeSession?.(sessionId)));
      await close();
    };
    const session = new Session(engine, journal, release, extensions, {
      checkpoints: checkpoints.checkpoints,
      jobs: hosts.jobsOf(sessionId, (jobs) => engine.announceJobs(jobs)),
      fork: (how) => forkSession(sessionId, journal, how, { app }),
    });
    sessions.add(session);
    try {
      const stored = (await engine.load()).settings.workspace;
      if (stored !== undefined && stored !== workspace) {
        if (existsSync(stored) && realOrSame(stored) !== workspace) {
          throw new AgentError("other_workspace", `Session ${sessionId} belongs to ${stored}. Open it from there.`);
        }
        await store.adoptWorkspace?.(stored, workspace);
        for (const extension of extensions) await extension.adoptWorkspace?.(stored);
      }
      await session.send({ type: "update", changes: { workspace, ...settings } });
    } catch (error) {
      await session.close();
      throw error;
    }
    return session;
  }

  return {
    ...config,
    dataDir,
    connection,
    tools,
    toolbox,
    mcp: servers.mcp,
    lsp: diagnostics.lsp,
    agents: agents.agents,
    skills: skills.skills,
    commands: commands.commands,
    hooks: hooks.hooks,
    memory: memory.memory,
    lessons: lessons.lessons,
    permissions: permissions.permissions,
    checkpoints: checkpoints.checkpoints,
    lang,
    openSession,
    runCommand: (...given) => checkpoints.checkpoints.outsideTurns(undefined, () => hosts.runCommand(...given)),
    redact: (text) => redact(text, secrets()),
    listSessions: (limit) => store.list(workspace, limit),
    async close() {
      await Promise.all([...sessions].map((session) => session.close()));
      await Promise.allSettled(extensions.map((extension) => extension.close?.()));
      ephemeral?.remove();
    },
  };
}

function checkNewId(id: string, mayCreate: boolean): void {
  if (!mayCreate) throw unknownSession(id);
  if (/^[\w-]{1,128}$/.test(id)) return;
  throw new AgentError("invalid_session_id", "A session's id names a folder. Use up to 128 letters, digits, - and _.");
}

function unknownSession(id: string): AgentError {
  return new AgentError("unknown_session", `There is no session ${id}. List the sessions to find its id.`);
}

function newSessionId(): string {
  return `${new Date().toISOString().slice(0, 10).replaceAll("-", "")}-${randomUUID().slice(0, 8)}`;
}
