/** The photo that a map is traced from. */
import { signal } from "@preact/signals";
import type { Point } from "../art/plane";
import { centre, hexAt } from "../hex/geometry";
import { motion, moved, type Motion } from "./fit";
import { hexesLike } from "./likeness";
import { forgetPhoto, keepPhoto, pixelsOf, recallPhoto, type Photo, type Picture } from "./photo";
import type { Extent } from "./plot";

export class Tracing {
  readonly photo = signal<Photo | null>(null);
  /** The picture on which hexes are being marked. */
  readonly fitting = signal<Picture | null>(null);
  readonly isKept = signal(true);
  private pixels: ImageData | undefined;
  private isWriting = false;

  constructor(private readonly draftId: string) {
    void recallPhoto(draftId).then((photo) => {
      if (photo && !this.photo.peek()) this.hold(photo);
    });
  }

  set(photo: Photo): void {
    this.hold(photo);
    void this.keep();
  }

  change(changes: Partial<Photo>): void {
    const photo = this.photo.peek();
    if (photo) this.set({ ...photo, ...changes });
  }

  remove(): void {
    this.photo.value = null;
    this.pixels = undefined;
    void forgetPhoto(this.draftId);
  }

  move(by: Motion, about?: Point): void {
    const photo = this.photo.peek();
    if (photo) this.change({ fit: moved(photo.fit, motion(by, about)) });
  }

  /** Goes with the ground, when columns or rows are added before it. */
  carry(by: Point): void {
    const carried = (hex: string) => hexAt({ x: centre(hex).x + by.x, y: centre(hex).y + by.y });
    this.move(by);
    this.change({ marked: this.photo.peek()?.marked.map(carried) });
  }

  hexesLike(extent: Extent, hex: string): string[] {
    const photo = this.photo.peek();
    return photo && this.pixels ? hexesLike(this.pixels, photo.fit, extent, hex) : [];
  }

  private hold(photo: Photo): void {
    const isNew = photo.image !== this.photo.peek()?.image;
    this.photo.value = photo;
    if (!isNew) return;
    this.pixels = undefined;
    void pixelsOf(photo).then((pixels) => {
      if (this.photo.peek()?.image === photo.image) this.pixels = pixels;
    });
  }

  /** A slider makes many changes, of which only the latest needs writing. */
  private async keep(): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    for (let kept = null, photo = this.photo.peek(); photo && photo !== kept; photo = this.photo.peek()) {
      this.isKept.value = await keepPhoto(this.draftId, photo);
      kept = photo;
    }
    this.isWriting = false;
  }
}
