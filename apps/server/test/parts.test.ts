import { expect, it } from "vitest";
import { damagedPng, partOf, pdf, png, shownImages } from "../../../test/support/media.js";
import { onBothDatabases } from "./support/deployment.js";
import { follow } from "./support/turns.js";

onBothDatabases((server) => {
  it("takes an uploaded part and an inline one, and scales a large image", async () => {
    const tenant = await server.tenant(["Seen."]);
    const { id } = await tenant.sessions.create({ model: "claude-sonnet-5-5" });
    const wide = await tenant.sessions.upload(id, png(4000, 20), { name: "wide.png" });
    expect(wide).toMatchObject({ mimeType: "image/png", name: "wide.png", width: 2000, height: 10 });
    expect(await tenant.sessions.upload(id, pdf("One", "Two"))).toMatchObject({ pages: 2 });
    await tenant.sessions.send(id, "", { parts: [wide, partOf("small.png", png())] });
    await follow(tenant, id).next("turn_end");
    const stored = Buffer.from(await tenant.sessions.open(id).blob(wide.hash));
    expect(shownImages(tenant.endpoint.requests[0])).toEqual([stored, png()]);
  });

  it("refuses a part that is damaged, of another kind, over the quota or another session's", async () => {
    const { sessions } = await server.tenant([], { storageBytes: 20_000 });
    const [{ id }, other] = [await sessions.create(), await sessions.create()];
    const foreign = await sessions.upload(other.id, png());
    const cases = [
      [() => sessions.upload(id, damagedPng()), 400, "bad_media"],
      [() => sessions.send(id, "See", { parts: [partOf("a.png", damagedPng())] }), 400, "bad_media"],
      [() => sessions.upload(id, Buffer.from("<svg/>")), 415, "unsupported_media"],
      [() => sessions.upload(id, pdf("x".repeat(30_000))), 413, "quota_exceeded"],
      [() => sessions.send(id, "See", { parts: [foreign] }), 404, "unknown_blob"],
    ];
    for (const [send, status, code] of cases) await expect(send()).rejects.toMatchObject({ status, code });
    expect((await sessions.open(id).view()).items).toEqual([]);
  });
});
