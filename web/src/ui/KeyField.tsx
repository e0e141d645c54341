import { readKey } from "../net/links";
import { creationKey } from "../net/saved";
import { Input } from "./Fields";

const KEY_TO_START = "To start a game here you need the key that the server printed. Joining one needs only its link.";

export function KeyField({ purpose = KEY_TO_START }: { purpose?: string }) {
  const save = (text: string) => creationKey.update(() => readKey(text) ?? text.trim());
  return (
    <label class="key-field">
      {purpose}
      <Input autocomplete="off" value={creationKey.value} onText={save} />
    </label>
  );
}
