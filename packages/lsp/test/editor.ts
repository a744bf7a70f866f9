import { TurnEngine } from "@zq/core";
import { PermissionEngine } from "@zq/permissions";
import { ScriptedProvider } from "@zq/testing";
import { ToolRegistry } from "@zq/tools-builtin";
import { onTestFinished } from "vitest";
import { scratch } from "../../../test/support/scratch.js";
import { createDiagnostics } from "../src/index.js";

/** An engine with the extension alone, in which a test makes one call a turn. Edits wait long, unless told otherwise. */
export async function editor(files, options = {}) {
  const workspace = scratch(files);
  const authorizer = new PermissionEngine();
  const diagnostics = createDiagnostics({ authorizer, waitMs: 50_000, ...options });
  onTestFinished(diagnostics.close);
  const registry = new ToolRegistry();
  registry.registerAllBuiltinTools();
  const replies = [];
  const provider = new ScriptedProvider(Array(2000).fill(() => replies.shift() ?? "Done."));
  const engine = new TurnEngine({ provider, registry, authorizer, extensions: [diagnostics] });
  await engine.send({ type: "update", changes: { workspace, mode: "auto" } });
  const notices = [];
  const late = [];

  /** Runs a turn, and gives the errors that came with its call's result. */
  async function turn(name?, args?) {
    if (name) replies.push({ toolCalls: [{ name, arguments: args }] });
    const known = engine.state.conversation.messages.length;
    let content = "";
    for await (const event of engine.run("Go on.")) {
      if (event.type === "notice") notices.push(event.text);
      if (event.type !== "tool_finished") continue;
      if (!event.result.success) throw new Error(event.result.content);
      content = event.result.content;
    }
    for (const message of engine.state.conversation.messages.slice(known)) {
      if (message.content.includes("Earlier edits")) late.push(...errorLines(message.content));
    }
    return errorLines(content.split("This edit introduced errors:")[1] ?? "");
  }

  return {
    workspace,
    engine,
    diagnostics,
    notices,
    /** The errors that came at a later step, so far. */
    late,
    turn,
    read: (path) => turn("read_file", { path }),
    write: (path, content) => turn("write_file", { path, content }),
    replace: (path, old, text) => turn("replace_in_file", { path, old, new: text }),
    patch: (...lines) => turn("apply_patch", { patch: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") }),
  };
}

function errorLines(text) {
  return text.split("\n").filter((line) => /^(\S+:\d+:\d+ |\[\d+ more)/.test(line));
}
