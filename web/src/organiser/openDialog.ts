import { signal } from "@preact/signals";

/** Which of the organiser's dialogs lies over the page. */
export const openDialog = signal<"phones" | "backups" | "stop" | null>(null);

export function closeDialog(): void {
  openDialog.value = null;
}
