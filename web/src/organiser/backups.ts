/** The server's whole database, to a file and back. */
import { send } from "../net/api";
import { callAsOrganiser, organiserKey } from "../net/organiser";
import { refreshServerState, serverState } from "../net/server";
import { download, today } from "../ui/download";
import type { BackupSummary, Restored, Upload } from "./wire";

const PART_BYTES = 4 * 1024 * 1024;
const RESTART_POLL_MS = 300;

export interface NamedBackup extends BackupSummary {
  name: string;
}

export async function saveBackup(): Promise<NamedBackup> {
  const { body, file } = await send({ path: "/server/backup", token: organiserKey.value, body: {} });
  if (!file) throw new Error("The server sent no file.");
  const name = `hexumpire-backup-${today()}.db`;
  download(name, file, file.type);
  return { ...(body as BackupSummary), name };
}

/** The server checks it, and changes nothing yet. */
export async function uploadBackup(file: File): Promise<NamedBackup & Upload> {
  const { upload } = await callAsOrganiser<Upload>("/server/upload", {});
  for (let part = 0; part * PART_BYTES < file.size; part++) {
    const bytes = await file.slice(part * PART_BYTES, (part + 1) * PART_BYTES).arrayBuffer();
    await callAsOrganiser(`/server/upload/part?upload=${upload}&part=${part}`, new Uint8Array(bytes));
  }
  return { ...(await callAsOrganiser<BackupSummary>("/server/upload/check", { upload })), upload, name: file.name };
}

/** Waits until the server is back, and says how it went. */
export async function restoreBackup({ upload }: Upload): Promise<Restored> {
  const latest = () => serverState.peek()?.organiser?.restored;
  await refreshServerState();
  const before = latest()?.id;
  await callAsOrganiser("/server/restore", { upload });
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RESTART_POLL_MS));
    await refreshServerState();
    const restored = latest();
    if (restored && restored.id !== before) return restored;
  }
}
