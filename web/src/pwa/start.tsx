/** Puts the browser edition together, once all of it has arrived. */
import { startEngine } from "../browser/transport";
import { mount } from "../mount";
import { AboutEdition } from "./AboutEdition";
import { EngineNotice } from "./EngineNotice";
import { ErasureWarning } from "./ErasureWarning";
import { findDownload } from "./findDownload";
import { keepOfflineCopy } from "./offlineCopy";
import { UpdateOffer } from "./UpdateOffer";
import "./pwa.css";

export async function start(engine: WebAssembly.Module): Promise<void> {
  // This script's name holds a hash of all the code.
  const transport = await startEngine(engine, import.meta.url);
  // The API has no address here, so this is how a script reaches it (docs/browser.md).
  Object.assign(window, { hexumpire: transport });
  await mount(transport, {
    notice: <EngineNotice />,
    news: <UpdateOffer />,
    belowGames: <ErasureWarning />,
    about: <AboutEdition />,
    findDownload,
  });
  void keepOfflineCopy();
}
