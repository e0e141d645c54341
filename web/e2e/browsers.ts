/** The system's own browsers. Each is told that hall.test is the server at `address`, and can look up no other name. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox, type Browser, type BrowserContext } from "playwright-core";

export type Launch = (address: URL) => Promise<Browser>;

function find(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`The browser tests need ${names[0] ?? ""} on PATH.`);
  return found;
}

const chromiumOptions = ({ host }: URL) => ({
  executablePath: find("chromium", "chromium-browser", "google-chrome"),
  args: [
    `--host-resolver-rules=MAP hall.test ${host}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--disable-gpu",
    "--disable-quic",
  ],
});

/** Each of its contexts is a private window, which stores nothing on disk. */
export const launchChromium: Launch = async (address) => chromium.launch(chromiumOptions(address));

/** An ordinary window, whose profile is that folder. */
export const launchChromiumProfile = (address: URL, folder: string): Promise<BrowserContext> =>
  chromium.launchPersistentContext(folder, { ...chromiumOptions(address), reducedMotion: "reduce" });

/** Over WebDriver BiDi. From 1.65 on, Playwright needs a command that Firefox 153 lacks. */
const firefoxOptions = ({ port }: URL, isPrivate = false) => ({
  channel: "moz-firefox",
  executablePath: find("firefox-esr", "firefox"),
  firefoxUserPrefs: {
    "browser.privatebrowsing.autostart": isPrivate,
    "network.dns.disabled": true,
    "network.dns.localDomains": "hall.test",
    "network.socket.forcePort": `80=${port}`,
    "ui.prefersReducedMotion": 1,
  },
});

export const launchFirefox = async (address: URL, downloadsPath: string): Promise<Browser> =>
  firefox.launch({ ...firefoxOptions(address), downloadsPath });

export const launchFirefoxPrivately = (address: URL, folder: string): Promise<BrowserContext> =>
  firefox.launchPersistentContext(folder, firefoxOptions(address, true));
