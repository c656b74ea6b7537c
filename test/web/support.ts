import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { CLI } from "../support/cli.js";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => BROWSER_NAMES.map((name) => join(folder, name)))
    .find(existsSync);

/** Playwright turns off Chromium's own background traffic; these are the rest of what a closed machine needs. */
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export function fixturePath(name) {
  return fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
}

export function fixture(name) {
  return readFileSync(fixturePath(name), "utf8");
}

/** Starts `sudokulab web` on a free port. */
export async function serve() {
  const child = spawn(process.execPath, [CLI, "web", "--port", "0"]);
  const failure = once(child, "exit").then(async () => ({ message: await text(child.stderr) }));
  const first = await Promise.race([once(child.stdout, "data"), failure]);
  if ("message" in first) throw new Error(first.message);
  return { address: String(first[0]).trim(), stop: () => child.kill() };
}

/** The page as a user works it. */
function userOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const send = (type, content) =>
    page.evaluate(
      ([type, content]) => {
        const data = new DataTransfer();
        if (typeof content === "string") data.setData("text", content);
        else data.items.add(new File([new Uint8Array(content)], "dropped"));
        const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
      },
      [type, content],
    );
  return {
    page,
    button,
    click: (name) => button(name).click(),
    see: (words) => page.getByText(words).filter({ visible: true }).first().waitFor(),
    /** Waits for a cell whose accessible name is exactly this. */
    seeCell: (name) => page.getByRole("gridcell", { name, exact: true }).waitFor(),
    cell: (index) => page.getByRole("gridcell").nth(index),
    paste: (content) => send("paste", content),
    drop: (bytes) => send("drop", [...bytes]),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return text(await file.createReadStream());
    },
    async expectAccessible() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      const [content, width] = await page.evaluate(() => [document.documentElement.scrollWidth, visualViewport.width]);
      expect(content).toBeLessThanOrEqual(width);
    },
  };
}

/**
 * Tests that share a server and a browser. `open` gives each a fresh profile, and fails it on any error in the page or
 * any request to another address.
 */
export function describePage(name, body) {
  const isSkipped = !executablePath && process.env.CI !== "true";
  describe.skipIf(isSkipped)(isSkipped ? `${name} (skipped: no Chromium on PATH or in CHROMIUM)` : name, () => {
    let server: Awaited<ReturnType<typeof serve>>;
    let browser: Browser;
    beforeAll(async () => {
      if (!executablePath) throw new Error("no Chromium on PATH or in CHROMIUM");
      server = await serve();
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(async () => {
      server?.stop();
      await browser?.close();
    });
    body(async (fragment = "", { stored = {}, ...options } = {}) => {
      const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
      const storageState = { cookies: [], origins: [{ origin: new URL(server.address).origin, localStorage }] };
      const context = await browser.newContext({ ...options, ...(localStorage.length > 0 && { storageState }) });
      context.setDefaultTimeout(30_000);
      const [errors, requests] = [[], []];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("request", (request) => requests.push(request.url()));
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
        expect(requests.filter((url) => !url.replace(/^blob:/, "").startsWith(server.address))).toEqual([]);
      });
      const page = await context.newPage();
      await page.goto(server.address + fragment);
      return { ...userOf(page), address: server.address, requests };
    });
  });
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
