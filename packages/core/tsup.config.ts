import type { Options } from "tsup";
import { library } from "../../tsup.library.js";

export default {
  ...library,
  entry: { index: "src/index.ts", protocol: "src/protocol/index.ts", provider: "src/provider/index.ts" },
} satisfies Options;
