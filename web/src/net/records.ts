/** Whole games to and from the referee, as the files of docs/records.md. */
import { Gzip } from "fflate";
import type { Loaded, StoredGames } from "../wire";
import { asRefusal, call, Refusal, send } from "./api";
import type { SeatLink } from "./links";
import { callAsOrganiser, organiserKey } from "./organiser";
import { creationKey } from "./saved";
import { transport } from "./transport";

/** Small enough for the page to answer between two. */
const SLICE_BYTES = 1 << 18;
const LARGEST_FILE_BYTES = 1 << 28;

const tooLarge = () => new Refusal(413, { message: "it is far larger than the record of even a long campaign" });

// A record stays text, since its hashes hold each number as the referee wrote it.
export async function finishedRecord({ id, token }: SeatLink): Promise<string> {
  return (await send({ path: `/games/${id}/record`, token, asText: true })).body as string;
}

/** For the organiser, whether or not the game is over. */
export async function exportedRecord(id: string): Promise<string> {
  const post = (query = "") =>
    send({ path: `/games/${id}/export${query}`, token: organiserKey.value, body: {}, asText: true });
  const reply = await post().catch((error: unknown) => {
    // A full browser cannot store the announcement, and must still give its games up.
    if (transport.inBrowser && asRefusal(error).code === "store_failed") return post("?announce=no");
    throw error;
  });
  return reply.body as string;
}

export async function storedGames(): Promise<StoredGames["games"]> {
  return (await callAsOrganiser<StoredGames>("/games")).games;
}

/** As gzip, which takes a seventh of the room. */
export async function packRecord(file: Blob): Promise<ArrayBuffer> {
  if (file.size > LARGEST_FILE_BYTES) throw tooLarge();
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0x1f && second === 0x8b) return file.arrayBuffer();
  const pieces: BlobPart[] = [];
  const gzip = new Gzip({ level: 2, mtime: 0 }, (piece) => void pieces.push(piece));
  for (let at = 0; at < file.size; at += SLICE_BYTES)
    gzip.push(new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer()));
  gzip.push(new Uint8Array(), true);
  return new Blob(pieces).arrayBuffer();
}

/** Unless `asCopy`, a game that is here already is only verified. */
export async function loadRecord(packed: ArrayBuffer, asCopy = false): Promise<Loaded> {
  const post = (bytes: Uint8Array) =>
    call<Loaded>(`/records${asCopy ? "?copy=yes" : ""}`, organiserKey.value || creationKey.value, bytes);
  try {
    return await post(new Uint8Array(packed));
  } catch (error) {
    const { status } = asRefusal(error);
    if (status !== 413 && status !== 0) throw error;
    // Without the key a long body is refused unread, for its length. A short one gets the true cause.
    const probed = await post(new Uint8Array(1)).catch(asRefusal);
    if (probed instanceof Refusal && probed.code === "needs_key") throw probed;
    throw status === 413 ? tooLarge() : error;
  }
}
