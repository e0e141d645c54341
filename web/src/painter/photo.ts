/** Decodes, scales and stores a photo of a map. */
import type { Size } from "../art/plane";
import type { Alignment, StoredPhoto } from "../drafts/alignment";
import { files } from "../storage/files";

/** In pixels: enough to tell the hexes of the largest map apart. */
const LONGEST = 2400;
/** So that a scenario's zip, as base64, fits into a request to the referee. */
const MOST_BYTES = 4_000_000;
const JPEG = "image/jpeg";

export interface Photo extends StoredPhoto {
  image: Blob;
}

export type Picture = Pick<Photo, "file" | "image" | "width" | "height">;

export async function imageOf(file: string): Promise<Blob | undefined> {
  const bytes = await files.get(file).catch(() => undefined);
  return bytes && new Blob([bytes], { type: JPEG });
}

/** Undefined if the browser cannot show the file. */
export async function sizeOf(file: Blob): Promise<Size | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const size = await image.decode().then(
    () => ({ width: image.width, height: image.height }),
    () => undefined,
  );
  URL.revokeObjectURL(image.src);
  return size;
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

async function jpegOf(canvas: HTMLCanvasElement, mostBytes: number, quality = 0.88): Promise<Blob | null> {
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, JPEG, quality));
  return image && image.size > mostBytes && quality > 0.3 ? jpegOf(canvas, mostBytes, quality - 0.15) : image;
}

/**
 * Scaled down, and if `turned`, a quarter turn clockwise. Undefined if the browser cannot show the file.
 * It is stored already, so that the page may close as soon as the grid is fitted.
 */
export async function pictureOf(
  file: Blob,
  turned = false,
  { longest, mostBytes } = { longest: LONGEST, mostBytes: MOST_BYTES },
): Promise<Picture | undefined> {
  const canvas = (await drawn(file, longest, turned).catch(() => undefined))?.canvas;
  if (!canvas) return undefined;
  const image = await jpegOf(canvas, mostBytes);
  if (!image) return undefined;
  return { file: await files.add(await image.arrayBuffer()), image, width: canvas.width, height: canvas.height };
}

/** Stores a picture that was fitted elsewhere, and gives its file. Undefined unless it shows and has that size. */
export async function pictureFrom(bytes: ArrayBuffer, { width, height }: Alignment): Promise<string | undefined> {
  const canvas = (await drawn(new Blob([bytes], { type: JPEG }), LONGEST + 1, false).catch(() => undefined))?.canvas;
  return canvas?.width === width && canvas.height === height ? files.add(bytes) : undefined;
}

export async function pixelsOf(image: Blob): Promise<ImageData> {
  const context = await drawn(image, LONGEST, false);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
