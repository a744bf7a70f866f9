import { AgentError, type Extension } from "@zq/core";
import { mediaPart } from "@zq/tools-builtin";

const DATA_URL_START = /^data:[^,]{0,200};base64,/i;
const MEDIA_TYPE = /^\s*(image\/|application\/pdf)/i;

/** Checks, measures and scales each image and PDF, wherever it comes from. A vendor's refusal of one would last. */
export const fitParts: Extension = {
  async beforePart({ name, mimeType, data }) {
    const bytes = Buffer.from(String(data ?? "").replace(DATA_URL_START, ""), "base64");
    // The engine says what is wrong with it.
    if (bytes.length === 0) return undefined;
    try {
      return { ...(await mediaPart(name || `The ${mimeType} part`, bytes)), name };
    } catch (error) {
      // A program's own provider may take other kinds, such as sound.
      if (AgentError.is(error, "unsupported_media") && !MEDIA_TYPE.test(mimeType)) return undefined;
      throw error;
    }
  },
};
