/** The picture under a map of places. */
import { useEffect } from "preact/hooks";
import type { Size } from "../../../../art/plane";
import type { Box } from "../../../../board/camera";
import { fileOf, withFile, type Draft } from "../../../../drafts/draft";
import { put } from "../../../../drafts/tomlData";
import { imageOf, pictureOf, sizeOf, type Picture } from "../../../../painter/photo";
import { files } from "../../../../storage/files";
import type { ScenarioPicture } from "../../../../studio/studioClient";
import { useLoaded } from "../../../../ui/hooks";
import type { PlaceMap } from "../../wire";
import { mapPixels } from "./edits";

const KEY = ["map", "picture"];
/** Every player's phone fetches it, and every record holds it. */
const LIMITS = { longest: 2000, mostBytes: 700_000 };
/** A file that comes with a scenario is kept as it is, up to this size. */
const MOST_KEPT = 1_500_000;

export function scaledPicture(file: Blob, isTurned = false): Promise<Picture | undefined> {
  return pictureOf(file, isTurned, LIMITS);
}

/** The places that lay in that box keep their places on the new picture. */
export function withPicture(draft: Draft, { file, width, height }: Picture, old: Box): Draft {
  const moved = mapPixels(fileOf(draft), ([x, y]) => [
    ((x - old.x) * width) / old.width,
    ((y - old.y) * height) / old.height,
  ]);
  return { ...withFile(draft, put(moved, KEY, "map.jpg")), picture: file };
}

/** For a picture that has had a quarter turn clockwise. */
export function withTurnedPicture(draft: Draft, turned: Picture, old: Size): Draft {
  const moved = withFile(
    draft,
    mapPixels(fileOf(draft), ([x, y]) => [old.height - y, x]),
  );
  return withPicture(moved, turned, { x: 0, y: 0, width: old.height, height: old.width });
}

export function withoutPicture(draft: Draft): Draft {
  return { ...withFile(draft, put(fileOf(draft), KEY, undefined)), picture: undefined };
}

export const picture: ScenarioPicture = {
  key: KEY,
  async adopt(draft, bytes) {
    const buffer = new Uint8Array(bytes).buffer;
    const size = await sizeOf(new Blob([buffer]));
    if (size && bytes.length <= MOST_KEPT) return { ...draft, picture: await files.add(buffer) };
    const scaled = size && (await scaledPicture(new Blob([buffer])));
    return scaled && withPicture(draft, scaled, { x: 0, y: 0, ...size });
  },
};

/** `isReady` once it is known whether the browser has it. */
export function usePicture(file: string | undefined): { isReady: boolean; picture: PlaceMap["picture"] } {
  const { value } = useLoaded(async () => {
    const image = file === undefined ? undefined : await imageOf(file);
    const size = image && (await sizeOf(image));
    return { file, picture: size && { ...size, data: URL.createObjectURL(image) } };
  }, file);
  useEffect(() => () => value?.picture && URL.revokeObjectURL(value.picture.data), [value]);
  const isReady = value !== undefined && value.file === file;
  return { isReady: isReady || file === undefined, picture: isReady ? value.picture : undefined };
}
