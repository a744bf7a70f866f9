import { storeParts } from "../journal/store-parts.js";
import type { NewPart, Part } from "../protocol/parts.js";
import { checkFitsRequest } from "./compaction/old-parts.js";
import type { Scope } from "./scope.js";

/** Stores the images and documents of one message or result, each new one as the `beforePart` hooks leave it. */
export function takeParts(scope: Scope, given: readonly (NewPart | Part)[]): Promise<Part[]> {
  async function prepare(handedIn: NewPart): Promise<NewPart> {
    let part = handedIn;
    for (const extension of scope.extensionsWith("beforePart")) {
      part = (await extension.beforePart?.(part, scope.hookContext)) ?? part;
    }
    return part;
  }
  return storeParts(scope.blobs, given, { prepare, accept: checkFitsRequest });
}
