import "./styles";
import { render } from "preact";
import { GAMES } from "./games";
import { watchAddress } from "./net/address";
import { App } from "./shell/App";
import { closeOverlaysOnBack } from "./shell/backButton";
import { guardDoubleTaps } from "./shell/doubleTap";
import { files } from "./storage/files";
import { openStorage } from "./storage/open";
import { store } from "./storage/store";
import { moveOldPhotos } from "./studio/oldPhotos";
import { shelf } from "./studio/shelf";

guardDoubleTaps();
closeOverlaysOnBack();
void openStorage(() => moveOldPhotos(shelf, store, files)).then(() => {
  watchAddress();
  const root = document.getElementById("app");
  if (root) render(<App games={GAMES} />, root);
});
