/** In the browser edition, in place of anything that would reach another device. */
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { CurrentEdition } from "./edition";
import { useLoaded } from "./hooks";

export function HowToGetServer() {
  const { findDownload } = useContext(CurrentEdition);
  const { value: address } = useLoaded(async () => findDownload?.());
  return (
    <div class="note stack">
      <p>
        <strong>A game on several devices needs a server,</strong> and a Windows or Linux laptop can be one. One of you
        starts the free Hexumpire program; the others scan a QR code, and install nothing.
      </p>
      {address ? (
        <a class="book-link" href={address} target="_blank" rel="noreferrer">
          Get the Hexumpire program
        </a>
      ) : (
        <p>Ask whoever gave you this page for the program: on Windows it is one file, hexumpire.exe.</p>
      )}
    </div>
  );
}

/** The children say what cannot be done here, and what can. */
export function NeedsServer({ children }: { children: ComponentChildren }) {
  return (
    <div class="stack">
      <p>{children}</p>
      <HowToGetServer />
    </div>
  );
}
