export function forgetPhoto(draftId: string): Promise<void> {
  return Promise.resolve(draftId).then(() => undefined);
}
