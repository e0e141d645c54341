import "./styles";
import { render } from "preact";
import { GAMES } from "./games";
import { App } from "./shell/App";
import { closeOverlaysOnBack } from "./shell/backButton";
import { guardDoubleTaps } from "./shell/doubleTap";

guardDoubleTaps();
closeOverlaysOnBack();
const root = document.getElementById("app");
if (root) render(<App games={GAMES} />, root);
