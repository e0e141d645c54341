import { savedSeats } from "../net/saved";

/** Below the player's games, once there is one to lose. */
export function ErasureWarning() {
  if (savedSeats.value.length === 0) return null;
  return (
    <p class="erasure-warning">
      These are kept only in this browser, which may erase them: a private window does when it closes, and Safari may
      after seven days without a visit. Save those that you care about to a file, from the game’s menu.
    </p>
  );
}
