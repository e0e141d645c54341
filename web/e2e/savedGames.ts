/** Saving and loading as a player does them, in either edition. */
import { readFileSync } from "node:fs";
import type { Player } from "./player";

export interface GameRecord {
  id: string;
  entries: { actor: string; action: string; dice?: number[][] }[];
}

/** A record's entries, less the host's announcements and the numbers and hashes that those shift. */
export function playedIn(file: Buffer): object[] {
  const { entries } = JSON.parse(file.toString()) as GameRecord;
  return entries.filter(({ actor }) => actor !== "host").map((entry) => ({ ...entry, n: 0, hash: "" }));
}

export async function saveWith(player: Player<unknown>, button: string): Promise<Buffer> {
  const [saved] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return readFileSync(await saved.path());
}

export async function pickWith(player: Player<unknown>, button: string, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.press(button)]);
  await chooser.setFiles({ name: "game.json", buffer, mimeType: "application/json" });
}

/** From the front page. */
export async function loadGame(player: Player<unknown>, file: Buffer): Promise<void> {
  await player.press("Load a game");
  await pickWith(player, "Choose the file…", file);
}
