import { createHandler } from "@zhoutian/http";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { listen } from "../../apps/server/dist/serve/listen.js";
import { withStudio } from "../../apps/server/dist/serve/studio.js";
import { launchChromium } from "./chromium.js";

export const TOKEN = "studio-test-token";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** The reference server's studio and API, around a runtime that the test can steer. */
export async function serve(runtime) {
  const authenticate = ({ headers }) =>
    headers.get("authorization") === `Bearer ${TOKEN}` ? { tenant: "default", operator: "ops" } : null;
  const handler = createHandler({ runtime, authenticate });
  const { url, close } = await listen({ host: "127.0.0.1", port: 0 }, withStudio(handler));
  onTestFinished(() => {
    handler.close();
    return close();
  });
  return url;
}

/** Opens a link in a new tab. The test fails on any console error, and on any request to another origin. */
export async function visit(link, { expectedErrors = /^$/, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", ...options });
  const faults = [];
  page.on(
    "console",
    (message) => message.type() === "error" && !expectedErrors.test(message.text()) && faults.push(message.text()),
  );
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => new URL(request.url()).origin !== new URL(link).origin && faults.push(request.url()));
  onTestFinished(async () => {
    const seen = [...faults];
    await page.close();
    expect(seen).toEqual([]);
  });
  await page.goto(link);
  return page;
}

export async function studio(runtime, path, options) {
  const page = await visit(`${await serve(runtime)}/#token=${TOKEN}`, options);
  await page.getByRole("heading", { name: "Talk to an agent" }).waitFor();
  if (path) await page.evaluate((to) => location.assign(`#${to}`), path);
  return page;
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

export const sees = (within, text) => within.getByText(text).first().waitFor();

export async function say(page, text, box = /^Message /) {
  await page.getByRole("textbox", { name: box }).fill(text);
  await page.keyboard.press("Enter");
}

/** No serious or critical finding of axe, and nothing wider than the screen. */
export async function expectAccessible(page) {
  await page.evaluate(`window.axe || (() => { ${axe.source}\n })()`);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
}
