import "@fontsource/alegreya/latin-500-italic.css";
import "@fontsource/alegreya/latin-700.css";
import "@fontsource/alegreya-sans/latin-400.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "./styles/base.css";
import "./styles/front.css";
import "./styles/table.css";
import "./styles/panel.css";
import "./styles/marks.css";
import "./styles/stages.css";
import "./styles/status.css";
import "./styles/throw.css";
import { render } from "preact";
import { battle } from "./games/battle";
import { skirmish } from "./games/skirmish";
import { App } from "./shell/App";

const root = document.getElementById("app");
if (root) render(<App games={{ skirmish, battle }} />, root);
