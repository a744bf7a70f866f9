/** Where our ripgrep lies, for a sandbox to let it in. There is none on a platform that it is not built for. */
export function ripgrepPath(): Promise<string | undefined> {
  return import("@vscode/ripgrep").then(
    ({ rgPath }) => rgPath,
    () => undefined,
  );
}
