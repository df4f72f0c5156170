import type { Browser } from "playwright-core";
import { disposeLater } from "./disposal.ts";
import { pathOf } from "./programs.ts";

/** Keeps the browser from calling any host but ours. */
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export async function launchChromium(args: string[] = []): Promise<Browser> {
  // Loaded late, as it is slow to load and most test files need no browser.
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath: pathOf("chromium-headless-shell"),
    args: ["--disable-gpu", ...QUIET, ...args],
  });
  disposeLater(() => browser.close());
  return browser;
}
