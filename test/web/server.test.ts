import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../src/node/static-server.js";
import { scratchFolder, sudokulab } from "../support/cli.js";
import { serve } from "./support.js";

/** Sends the path as it is written, which `fetch` would tidy first. */
function statusOf(address, path) {
  return new Promise((resolve, reject) => {
    get(address, { path, agent: false }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

test("web prints its loopback address, serves the page, and names a port that is taken", async () => {
  const { address, stop } = await serve();
  onTestFinished(stop);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const response = await fetch(`${address}?from=mail`);
  expect(response.headers.get("content-type")).toBe("text/html; charset=utf-8");
  const links = [...(await response.text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, link]) => link);
  expect(links.length).toBeGreaterThan(1);
  for (const link of links) {
    expect(link).toMatch(/^\.\//);
    expect((await fetch(new URL(link, address))).status).toBe(200);
  }
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
  const second = sudokulab(["web", "--port", new URL(address).port]);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("it is in use")]);
  expect(sudokulab(["web", "--port", "70000"]).status).toBe(2);
});

test("nothing outside the folder is served", async () => {
  const root = scratchFolder();
  mkdirSync(join(root, "page"));
  writeFileSync(join(root, "page", "index.html"), "inside");
  writeFileSync(join(root, "outside.txt"), "outside");
  symlinkSync(join(root, "outside.txt"), join(root, "page", "link.txt"));
  const { server, address } = await serveFolder(join(root, "page"), 0);
  onTestFinished(() => server.close());
  expect(server.address().address).toBe("127.0.0.1");
  const paths = [
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%5coutside.txt",
    "/link.txt",
    `/${root}/outside.txt`,
    "/%",
  ];
  for (const path of paths) expect([path, await statusOf(address, path)]).toEqual([path, 404]);
  expect(await statusOf(address, "/")).toBe(200);
});
