import "./styles";
import { render } from "preact";
import { GAMES } from "./games";
import { watchAddress } from "./net/address";
import { App } from "./app/App";
import { httpTransport } from "./net/http/transport";
import { setTransport } from "./net/transport";
import { registerGames } from "./registry";
import { closeOverlaysOnBack } from "./ui/backButton";
import { guardDoubleTaps } from "./ui/doubleTap";
import { files } from "./storage/files";
import { openStorage } from "./storage/open";
import { store } from "./storage/store";
import { moveOldPhotos } from "./drafts/oldPhotos";
import { draftStore } from "./drafts/draftStore";

setTransport(httpTransport);
registerGames(GAMES);
guardDoubleTaps();
closeOverlaysOnBack();
// At once, so that the token in a link is kept even if the page is left while it loads.
watchAddress();
void openStorage(() => moveOldPhotos(draftStore, store, files)).then(() => {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
});
