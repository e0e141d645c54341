/** Defined by vite.browser.config.ts, and empty unless the packager gave one. */
declare const DOWNLOAD_URL: string;

const ZIP = "hexumpire-windows.zip";

/** The packager's address, or else the Windows zip if it lies beside the page. */
export async function findDownload(): Promise<string | undefined> {
  if (DOWNLOAD_URL) return DOWNLOAD_URL;
  const reply = await fetch(ZIP, { method: "HEAD" }).catch(() => undefined);
  // Some hosts answer with a page for any file that they lack.
  return reply?.ok && !reply.headers.get("Content-Type")?.includes("html") ? ZIP : undefined;
}
