/** A box for a link that cannot be followed where it stands. */
import { useSignal } from "@preact/signals";
import { takeLink } from "../net/address";
import { readKey } from "../net/links";
import { Alert } from "../ui/ErrorMessage";
import { Input } from "../ui/Fields";

export function PasteLink({ label }: { label: string }) {
  const text = useSignal("");
  const wrong = useSignal(false);
  const open = (event: Event) => {
    event.preventDefault();
    const [hash, key] = [takeLink(text.value), readKey(text.value)];
    wrong.value = !hash && !key;
    if (hash) location.hash = hash;
    else if (key) location.hash = `#key=${key}`;
  };
  return (
    <form class="paste-link" onSubmit={open}>
      <label for="paste-link">{label}</label>
      <div class="row">
        <Input id="paste-link" autocomplete="off" value={text} onText={(typed) => (text.value = typed)} />
        <button>Open</button>
      </div>
      {wrong.value && (
        <Alert>
          {text.value.includes("/~")
            ? "That was copied from an address bar, and is no link. That page has the link under “Share”, or under “My link” in its menu."
            : "That is not a game’s link: one has “#/game/” in it, followed by two codes."}
        </Alert>
      )}
    </form>
  );
}
