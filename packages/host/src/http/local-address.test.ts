import { expect, test } from "vitest";
import { isLocalAddress } from "./local-address.js";

test("only this machine and the ranges of a home or office count as local", () => {
  const local = ["localhost", "app.localhost", "127.1", "[::1]", "0.0.0.0", "10.0.0.5", "172.31.0.1", "192.168.1.5"];
  const others = ["169.254.1.1", "[fe80::1]", "100.64.0.1", "[fd00::1]", "172.32.0.1", "10.0.0.5.example.test"];
  expect([...local, ...others].filter((host) => isLocalAddress(new URL(`http://${host}`)))).toEqual(local);
});
