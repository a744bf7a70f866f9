// The floor: passes each client a model's stream, and does nothing else.
import { createServer, request } from "node:http";

const server = createServer((_, response) => {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const upstream = request(`${process.argv[2]}/chat/completions`, { method: "POST" }, (stream) =>
    stream.pipe(response),
  );
  upstream.end(JSON.stringify({ messages: [{ role: "user", content: "stream" }] }));
});
server.listen(0, "127.0.0.1", 4096, () => console.log(`http://127.0.0.1:${server.address().port}`));
