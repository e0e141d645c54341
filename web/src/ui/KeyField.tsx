import { readKey } from "../net/links";
import { creationKey } from "../net/saved";
import { Input } from "./Fields";

const KEY_TO_START =
  "To start a game here you need the key: ask the organiser for the front page’s QR code or link. Joining a game needs only its own link.";

export function KeyField({ purpose = KEY_TO_START }: { purpose?: string }) {
  const save = (text: string) => creationKey.update(() => readKey(text) ?? text.trim());
  return (
    <label class="key-field">
      {purpose}
      <Input autocomplete="off" value={creationKey.value} onText={save} />
    </label>
  );
}
