/** The photo that lies under a map, to be traced. */
import { batch, computed, effect, signal } from "@preact/signals";
import type { Point } from "../art/plane";
import { motion, moved, type Motion } from "../art/projection";
import type { Alignment } from "../drafts/alignment";
import { draftStore, photoOf } from "../drafts/draftStore";
import { files } from "../storage/files";
import type { Extent } from "./editableMap";
import { imageOf, pixelsOf, type Photo, type Picture } from "./photo";
import { hexesLike } from "./similarHexes";

export class PhotoUnderlay {
  /** The picture on which hexes are being marked. */
  readonly aligning = signal<Picture | null>(null);
  readonly close: () => void;

  private readonly stored = computed(() => photoOf(draftStore.find(this.draftId)));
  private readonly file = computed(() => this.stored.value?.file);
  /** It has no image if this browser lacks the file. */
  private readonly loaded = signal<{ file: string; image: Blob | undefined } | null>(null);
  private pixels: ImageData | undefined;

  readonly photo = computed((): Photo | null => {
    const [stored, loaded] = [this.stored.value, this.loaded.value];
    return stored && loaded?.image && loaded.file === stored.file ? { ...stored, image: loaded.image } : null;
  });
  readonly isSaved = computed(() => !files.unsaved.value.has(this.file.value ?? ""));
  readonly isMissing = computed(() => this.loaded.value?.file === (this.file.value ?? "") && !this.photo.value);

  constructor(private readonly draftId: string) {
    this.close = effect(() => {
      const file = this.file.value;
      if (file === undefined || file === this.loaded.peek()?.file) return;
      void imageOf(file).then((image) => {
        if (file === this.file.peek()) this.setImage(file, image);
      });
    });
  }

  set({ image, ...photo }: Photo): void {
    batch(() => {
      if (image !== this.loaded.peek()?.image) {
        this.setImage(photo.file, image);
        // Another tab may have deleted the file while the grid was being fitted.
        void image.arrayBuffer().then((bytes) => files.add(bytes));
      }
      draftStore.setPhoto(this.draftId, { ...photo, isImported: undefined });
    });
  }

  change(changes: Partial<Alignment>): void {
    const photo = this.photo.peek();
    if (photo) this.set({ ...photo, ...changes });
  }

  remove(): void {
    draftStore.setPhoto(this.draftId, undefined);
    this.loaded.value = null;
  }

  move(by: Motion, about?: Point): void {
    const photo = this.photo.peek();
    if (photo) this.change({ fit: moved(photo.fit, motion(by, about)) });
  }

  hexesLike(extent: Extent, hex: string): string[] {
    const photo = this.photo.peek();
    return photo && this.pixels ? hexesLike(this.pixels, photo.fit, extent, hex) : [];
  }

  private setImage(file: string, image: Blob | undefined): void {
    this.loaded.value = { file, image };
    this.pixels = undefined;
    if (!image) return;
    void pixelsOf(image).then(
      (pixels) => {
        if (this.loaded.peek()?.image === image) this.pixels = pixels;
      },
      () => undefined,
    );
  }
}
