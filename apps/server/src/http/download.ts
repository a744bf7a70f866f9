/** Bytes that a browser saves and never shows, whatever they hold. */
export function download(bytes: Uint8Array, fileName: string): Response {
  const headers = {
    "content-type": "application/octet-stream",
    "content-disposition": `attachment; filename="${fileName}"`,
  };
  return new Response(bytes as Uint8Array<ArrayBuffer>, { headers });
}
