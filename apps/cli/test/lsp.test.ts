import { delimiter } from "node:path";
import { startScriptedEndpoint } from "@zq/testing";
import { expect, it, onTestFinished } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call } from "../../../test/support/endpoint.js";
import { SERVER_BIN } from "../../../test/support/language-servers.js";
import { scratch } from "../../../test/support/scratch.js";

it("offers an installed server once, and reports errors after /lsp on", async () => {
  const run = { cwd: scratch(), env: { PATH: SERVER_BIN + delimiter + process.env.PATH } };
  /** The model writes a file with an error, and then does `next` for as long as it is asked. */
  async function task(path, next = () => "Done.") {
    const model = await startScriptedEndpoint([
      call("write_file", { path, content: "oops\n" }),
      ...Array(60).fill(next),
    ]);
    onTestFinished(model.close);
    return runCli(["-p", "--mode", "auto", "Write."], { ...run, url: model.url });
  }

  expect((await task("a.py")).stderr).toContain("/lsp on pyright");
  expect((await task("b.py")).stderr).not.toContain("/lsp");
  expect((await runCli(["doctor"], run)).stdout).toMatch(/pyright · .* · off\. \/lsp on pyright/);
  expect((await runCli([], { ...run, input: "/lsp on pyright\n" })).stdout).toMatch(/pyright · .* · on in this/);

  const untilTold = ({ raw }) =>
    raw.includes("is not defined") ? "Seen." : call("run_shell", { command: `sleep 0.5 # ${raw.length}` });
  expect(await task("c.py", untilTold)).toMatchObject({ status: 0, stdout: "Seen.\n" });
});
