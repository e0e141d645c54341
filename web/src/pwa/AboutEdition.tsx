/** Where the games are, whether the page works offline, and how to put it on a home screen. */
import { signal } from "@preact/signals";
import { offlineCopy } from "./offlineCopy";

const OFFLINE = {
  making: "Making a copy for use offline…",
  ready: "It works offline now.",
  failed: "It does not work offline yet: a file did not arrive, or the browser is short of room.",
  impossible: "It cannot work offline here: that takes an https address, and a window that is not private.",
};

/** Chrome and Edge offer one. Other browsers install from their own menu. */
const installPrompt = signal<{ prompt(): Promise<unknown> } | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as Event & { prompt(): Promise<unknown> };
});

function install(): void {
  void installPrompt.value?.prompt();
  installPrompt.value = null;
}

/** Only an iPhone or iPad has this, and it is true on the home screen. */
const isInSafariTab = (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;

export function AboutEdition() {
  return (
    <section class="about-edition" aria-label="About this page">
      <p>
        <strong>The referee runs in this browser, and your games stay on this device.</strong>{" "}
        <span role="status">{OFFLINE[offlineCopy.value]}</span>
        {isInSafariTab && " To install it, tap Share, then “Add to Home Screen”. It starts there with no games."}
      </p>
      {installPrompt.value && <button onClick={install}>Install Hexumpire on this device</button>}
      <a href="licences.txt" target="_blank">
        Licences
      </a>
    </section>
  );
}
