// The least that an agent can do: post the history, run the call that comes back, and repeat.
const { execFileSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { request } = require("node:http");

const messages = [{ role: "user", content: "Work." }];

function step() {
  request(`${process.argv[2]}/chat/completions`, { method: "POST" }, async (response) => {
    let text = "";
    for await (const part of response) text += part;
    const { delta } = JSON.parse(text.slice("data: ".length, text.indexOf("\n"))).choices[0];
    const call = delta.tool_calls?.[0];
    if (!call) return;
    const { path, command } = JSON.parse(call.function.arguments);
    const output = path ? readFileSync(path) : execFileSync("bash", ["--norc", "-c", command]);
    messages.push(delta, { role: "tool", tool_call_id: call.id, content: output.toString() });
    step();
  }).end(JSON.stringify({ model: "mock", tools: [], messages, stream: true }));
}
step();
