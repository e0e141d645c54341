import { engineTrouble } from "../browser/transport";

/** It cannot be hidden, since it says that games are not being kept, or cannot go on. */
export function EngineNotice() {
  if (!engineTrouble.value) return null;
  return (
    <div class="why storage-notice" role="alert">
      <p>{engineTrouble.value}</p>
    </div>
  );
}
