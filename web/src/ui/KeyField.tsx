import { readKey } from "../net/links";
import { creationKey } from "../net/saved";

const KEY_TO_START = "To start a game here you need the key that the server printed. Joining one needs only its link.";

export function KeyField({ purpose = KEY_TO_START }: { purpose?: string }) {
  return (
    <label class="key-field">
      {purpose}
      <input
        autocomplete="off"
        value={creationKey.value}
        onInput={({ currentTarget: { value } }) => creationKey.update(() => readKey(value) ?? value.trim())}
      />
    </label>
  );
}
