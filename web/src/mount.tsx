/** Starts the screens, for the entry of either edition. */
import "./styles";
import { render } from "preact";
import { GAMES } from "./games";
import { watchAddress } from "./net/address";
import { App } from "./app/App";
import { setTransport, type Transport } from "./net/transport";
import { registerGames } from "./registry";
import { closeOverlaysOnBack } from "./ui/backButton";
import { guardDoubleTaps } from "./ui/doubleTap";
import { CurrentEdition, type Edition } from "./ui/edition";
import { files } from "./storage/files";
import { openStorage } from "./storage/open";
import { store } from "./storage/store";
import { moveOldPhotos } from "./drafts/oldPhotos";
import { draftStore } from "./drafts/draftStore";

export async function mount(transport: Transport, edition: Edition = {}): Promise<void> {
  setTransport(transport);
  registerGames(GAMES);
  guardDoubleTaps();
  closeOverlaysOnBack();
  // At once, so that the token in a link is kept even if the page is left while it loads.
  watchAddress();
  await openStorage(() => moveOldPhotos(draftStore, store, files));
  const root = document.getElementById("app");
  if (!root) return;
  render(
    <CurrentEdition.Provider value={edition}>
      <App />
    </CurrentEdition.Provider>,
    root,
  );
}
