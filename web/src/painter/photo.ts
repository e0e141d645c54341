/** A draft's photo. It stays in this browser; without storage it lasts as long as the page. */
import type { Matrix } from "./fit";

/** In pixels: enough to tell the hexes of the largest map apart. */
const LONGEST = 2400;
const STORE = "photos";

export interface Photo {
  image: Blob;
  width: number;
  height: number;
  /** From the map to the photo. */
  fit: Matrix;
  /** The hexes by which it was fitted. */
  marked: string[];
  /** From 0 to 1. */
  opacity: number;
  /** Over the paint, not under it. */
  over: boolean;
}

export type Picture = Pick<Photo, "image" | "width" | "height">;

async function inStore<Result>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<Result>) {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("hexumpire.1.painter");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error ?? new Error("No storage."));
  });
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("No storage."));
  }).finally(() => database.close());
}

/** As bytes, since Safari's private windows store no Blob. */
type Kept = Omit<Photo, "image"> & { image: ArrayBuffer };

export async function recallPhoto(draftId: string): Promise<Photo | undefined> {
  const ask = (store: IDBObjectStore) => store.get(draftId) as IDBRequest<Kept | undefined>;
  const kept = await inStore("readonly", ask).catch(() => undefined);
  return kept && { ...kept, image: new Blob([kept.image], { type: "image/jpeg" }) };
}

/** Each write waits for the one before it, so that the last has the last word. */
let writing = Promise.resolve(true);

function inTurn(write: () => Promise<unknown>): Promise<boolean> {
  return (writing = writing.then(write).then(
    () => true,
    () => false,
  ));
}

/** Says whether it was kept. */
export function keepPhoto(draftId: string, photo: Photo): Promise<boolean> {
  return inTurn(async () => {
    const kept: Kept = { ...photo, image: await photo.image.arrayBuffer() };
    await inStore("readwrite", (store) => store.put(kept, draftId));
  });
}

export async function forgetPhoto(draftId: string): Promise<void> {
  await inTurn(() => inStore("readwrite", (store) => store.delete(draftId)));
}

async function drawn(file: Blob, longest: number, turned: boolean): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, longest / Math.max(image.width, image.height));
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const canvas = Object.assign(
      document.createElement("canvas"),
      turned ? { width: height, height: width } : { width, height },
    );
    const context = canvas.getContext("2d");
    if (!context) throw new Error("No canvas.");
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    if (turned) context.setTransform(0, 1, -1, 0, height, 0);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    return context;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Scaled down, and if `turned`, a quarter turn clockwise. Nothing, if the browser cannot show the file. */
export async function pictureOf(file: Blob, turned = false): Promise<Picture | undefined> {
  const canvas = (await drawn(file, LONGEST, turned).catch(() => undefined))?.canvas;
  if (!canvas) return undefined;
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.88));
  return image ? { image, width: canvas.width, height: canvas.height } : undefined;
}

export async function pixelsOf({ image }: Picture): Promise<ImageData> {
  const context = await drawn(image, LONGEST, false);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
