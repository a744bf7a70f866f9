import type { Row } from "./harness/row.js";
import { startPacedModel } from "./server/paced-model.js";
import { streamingRows } from "./server/streaming.js";
import { reclaimRows, waitingRows } from "./server/waiting.js";

/** One server on SQLite under load. The model and the clients run in this process, on the same two cores. */
export default async function server(): Promise<Row[]> {
  const model = await startPacedModel();
  try {
    return [...(await streamingRows(model)), ...(await waitingRows(model)), ...(await reclaimRows(model))];
  } finally {
    model.close();
  }
}
