/** A seat's team: each member's notes, and this link's name. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { notesSyncOf } from "../net/notesSync";
import type { Session } from "../net/session";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Input } from "../ui/Fields";
import { useTask } from "../ui/hooks";

const LONGEST_NOTES = 20_000;

interface Props {
  session: Session;
  /** The game's own fields for a team of several. */
  children?: ComponentChildren;
}

function NotesField({ session }: { session: Session }) {
  const sync = notesSyncOf(session);
  return (
    <label class="pad">
      <span>
        <strong>My notes</strong> <small>{sync.isSaved ? "Saved" : (sync.error.value ?? "Saving…")}</small>
      </span>
      <textarea
        aria-label="My notes"
        rows={4}
        maxLength={LONGEST_NOTES}
        placeholder="What you saw, and what you plan."
        value={sync.text}
        onInput={({ currentTarget }) => sync.write(currentTarget.value)}
        onBlur={() => sync.save()}
      />
    </label>
  );
}

function Team({ session, children }: Props) {
  const { member, team = [] } = session.picture.value;
  const { error, run } = useTask();
  const name = useSignal(member ?? "");
  const present = team.filter(({ gone }) => !gone);
  const rename = (event: Event) => {
    event.preventDefault();
    run(() => session.editTeam({ name: name.value }));
  };
  if (present.length < 2) return null;
  return (
    <details>
      <summary>Our team: {present.map((each) => each.name).join(", ")}</summary>
      {member && (
        <form class="row" onSubmit={rename}>
          <label for="member">My name</label>
          <Input id="member" required maxLength={40} value={name} onText={(text) => (name.value = text)} />
          <button disabled={name.value === member}>Rename</button>
        </form>
      )}
      {children}
      <ErrorMessage refusal={error} />
    </details>
  );
}

export function Notes({ session, children }: Props) {
  const { member, team = [], umpired } = session.picture.value;
  const written = team.filter(({ name, notes }) => name !== member && notes);
  return (
    <div class="notes stack">
      {member && <NotesField session={session} />}
      {written.map(({ name, notes, gone }) => (
        <div key={name} class="pad">
          <strong>
            {name}’s notes {gone && <small>(has left)</small>}
          </strong>
          <p>{notes}</p>
        </div>
      ))}
      {!member && written.length === 0 && <p class="aside">Nobody has written any notes.</p>}
      {member && umpired && <small>The umpire can read your notes.</small>}
      <Team session={session}>{children}</Team>
    </div>
  );
}
