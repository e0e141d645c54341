/** Puts the browser edition together, once all of it has arrived. */
import { startEngine } from "../browser/transport";
import { mount } from "../mount";
import { AboutEdition } from "./AboutEdition";
import { findDownload } from "./findDownload";
import { keepOfflineCopy } from "./offlineCopy";
import { UpdateOffer } from "./UpdateOffer";
import "./pwa.css";

export async function start(engine: WebAssembly.Module): Promise<void> {
  const transport = await startEngine(engine);
  // The API has no address here, so this is how a script reaches it (docs/browser.md).
  Object.assign(window, { hexumpire: transport });
  await mount(transport, { news: <UpdateOffer />, about: <AboutEdition />, findDownload });
  void keepOfflineCopy();
}
