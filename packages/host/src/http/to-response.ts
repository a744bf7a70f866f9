import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";

const BODILESS = [204, 205, 304];

/** A standard `Response` over a Node one. Its body is decompressed, and read no faster than its consumer reads. */
export function toResponse(message: IncomingMessage, method: string, url: URL, redirected: boolean): Response {
  const { statusCode: status = 0, statusMessage: statusText, rawHeaders } = message;
  const headers = rawHeaders.flatMap((name, index): [string, string][] =>
    index % 2 === 0 ? [[name, rawHeaders[index + 1] ?? ""]] : [],
  );
  if (status < 200 || status > 599) {
    message.destroy();
    throw new Error(`the server sent the invalid status ${status}`);
  }
  const empty = method === "HEAD" || BODILESS.includes(status);
  if (empty) message.resume();
  const response = new Response(empty ? null : bodyStream(message), { status, statusText, headers });
  return Object.defineProperties(response, { url: { value: url.href }, redirected: { value: redirected } });
}

function bodyStream(message: IncomingMessage): ReadableStream<Uint8Array> {
  const source = decompressed(message);
  let open = true;
  return new ReadableStream<Uint8Array>(
    {
      start(controller) {
        source.on("data", (chunk: Buffer) => {
          if (!open) return;
          controller.enqueue(chunk);
          if ((controller.desiredSize ?? 0) <= 0) source.pause();
        });
        source.on("end", () => open && controller.close());
        source.on("error", (error: NodeJS.ErrnoException) => {
          const cut = error.code === "ECONNRESET";
          controller.error(cut ? new TypeError("The connection closed in mid-response.", { cause: error }) : error);
        });
      },
      pull: () => void source.resume(),
      cancel() {
        open = false;
        // A response that has arrived whole leaves its socket fit for the next request.
        if (message.complete && source === message) message.resume();
        else source.destroy();
      },
    },
    { highWaterMark: 8 },
  );
}

export function decompressed(message: IncomingMessage): Readable {
  const encoding = message.headers["content-encoding"]?.trim().toLowerCase() ?? "";
  if (!["gzip", "x-gzip", "deflate", "br"].includes(encoding)) return message;
  const zlib = process.getBuiltinModule("node:zlib");
  const { BROTLI_OPERATION_FLUSH, Z_SYNC_FLUSH } = zlib.constants;
  // As in browsers, a stream that lacks its trailer is not an error.
  const decoder =
    encoding === "br"
      ? zlib.createBrotliDecompress({ finishFlush: BROTLI_OPERATION_FLUSH })
      : zlib.createUnzip({ finishFlush: Z_SYNC_FLUSH });
  return process.getBuiltinModule("node:stream").pipeline(message, decoder, () => undefined);
}
