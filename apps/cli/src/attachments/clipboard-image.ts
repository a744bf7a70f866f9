import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";
import { AgentError } from "@zq/core";
import { MAX_MEDIA_FILE_BYTES } from "@zq/core/protocol";
import type { Catalogue } from "../i18n/catalogue.js";
import { keylessEnvironment } from "../programs/keyless-environment.js";

const MAX_SECONDS = 10;
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"];
const POWERSHELL_SCRIPT = `Add-Type -AssemblyName System.Windows.Forms, System.Drawing;
  $image = [Windows.Forms.Clipboard]::GetImage();
  if ($image) {
    $png = New-Object IO.MemoryStream;
    $image.Save($png, [Drawing.Imaging.ImageFormat]::Png);
    [Convert]::ToBase64String($png.ToArray())
  }`.replace(/\s+/g, " ");

type Run = (program: string, ...args: string[]) => Promise<Buffer>;

/** The image on the clipboard, read by the system's own program. Throws if there is none. */
export async function clipboardImage({ media }: Catalogue): Promise<Uint8Array> {
  const run: Run = async (program, ...args) => {
    // Windows looks for a program in the current folder first, and a project may hold anything.
    const place = { cwd: homedir(), env: keylessEnvironment() };
    // osascript prints two characters for a byte.
    const limits = { timeout: MAX_SECONDS * 1000, maxBuffer: MAX_MEDIA_FILE_BYTES * 2 };
    try {
      return (await promisify(execFile)(program, args, { ...place, ...limits, encoding: "buffer" })).stdout;
    } catch (error) {
      const { code, killed, stderr } = error as { code?: unknown; killed?: boolean; stderr?: Buffer };
      if (code === "ENOENT") throw new AgentError("no_clipboard", media.install(program));
      const said = String(stderr ?? "").trim();
      // Each of them fails when the clipboard has nothing of the type that is asked for.
      if (typeof code === "number" && !/display|connect/i.test(said)) return Buffer.of();
      throw new AgentError(
        "no_clipboard",
        media.unreadable(killed ? `${program} > ${MAX_SECONDS} s` : said || `${code}`),
      );
    }
  };
  const bytes = await readWith(run);
  if (!bytes) throw new AgentError("no_clipboard", media.noClipboard);
  if (bytes.length === 0) throw new AgentError("no_image", media.noImage);
  return bytes;
}

/** Empty without an image, and undefined without a clipboard. */
async function readWith(run: Run): Promise<Buffer | undefined> {
  const { WSL_DISTRO_NAME, WAYLAND_DISPLAY, DISPLAY, SSH_CONNECTION } = process.env;
  if (process.platform === "darwin" && !SSH_CONNECTION) {
    const printed = String(await run("osascript", "-e", "the clipboard as «class PNGf»"));
    return Buffer.from(printed.split("«data PNGf")[1]?.split("»")[0] ?? "", "hex");
  }
  if ((process.platform === "win32" || WSL_DISTRO_NAME) && !SSH_CONNECTION) {
    const printed = await run("powershell.exe", "-NoProfile", "-NonInteractive", "-Sta", "-Command", POWERSHELL_SCRIPT);
    return Buffer.from(String(printed), "base64");
  }
  if (WAYLAND_DISPLAY) {
    const type = imageTypeIn(await run("wl-paste", "--list-types"));
    return type ? run("wl-paste", "--no-newline", "--type", type) : Buffer.of();
  }
  if (!DISPLAY) return undefined;
  const xclip = (target: string): Promise<Buffer> => run("xclip", "-selection", "clipboard", "-o", "-t", target);
  const type = imageTypeIn(await xclip("TARGETS"));
  return type ? xclip(type) : Buffer.of();
}

function imageTypeIn(list: Buffer): string | undefined {
  const offered = String(list).split("\n");
  return IMAGE_TYPES.find((type) => offered.includes(type));
}
