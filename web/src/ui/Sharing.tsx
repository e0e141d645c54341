/** Handing a link or a message on, without the clipboard API, which is missing over plain http. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Qr } from "../art/Qr";
import { reachable } from "../net/server";
import { transport } from "../net/transport";
import { Dialog } from "./Dialog";
import { NeedsServer } from "./NeedsServer";

function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(text: string) {
  const field = useRef<Field>(null);
  const copied = useSignal("");
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- see above
    if (document.execCommand("copy")) copied.value = text;
  };
  return [field, copy, copied.value === text] as const;
}

export function LinkToShare({ url: given, name }: { url: string; name: string }) {
  const url = reachable(given);
  const [field, copy, isCopied] = useCopy<HTMLInputElement>(url);
  return (
    <div class="share">
      <Qr text={url} label={`QR code for ${name}`} />
      <div class="row">
        <input ref={field} readOnly aria-label={name} value={url} onFocus={(event) => event.currentTarget.select()} />
        <button onClick={copy}>{isCopied ? "Copied" : "Copy"}</button>
      </div>
    </div>
  );
}

interface ShareProps {
  /** Follows "this". */
  what: string;
  /** With the token. It is asked for when the button is pressed, so the link stays as it was then. */
  hash: () => string;
  /** What the link gives away. */
  children: ComponentChildren;
  /** What to do where no link can be given. */
  instead?: string;
}

/** For a page whose address opens only in this browser. */
export function ShareButton({ what, hash, children, instead }: ShareProps) {
  const url = useSignal<string | null>(null);
  return (
    <>
      <button onClick={() => (url.value = new URL(hash(), location.href).href)}>Share</button>
      {url.value && (
        <Dialog title={`Share this ${what}`} onClose={() => (url.value = null)}>
          {transport.inBrowser ? (
            <NeedsServer>
              This {what} is only in this browser, so a link would open nothing elsewhere. {instead}
            </NeedsServer>
          ) : (
            <>
              <p>{children}</p>
              <LinkToShare name={`Link to this ${what}`} url={url.value} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function MessageToShare({ text }: { text: string }) {
  const [field, copy, isCopied] = useCopy<HTMLTextAreaElement>(text);
  return (
    <div class="stack">
      <textarea ref={field} readOnly aria-label="Message" rows={text.split("\n").length + 3} value={text} />
      <button onClick={copy}>{isCopied ? "Copied" : "Copy for the group chat"}</button>
    </div>
  );
}
