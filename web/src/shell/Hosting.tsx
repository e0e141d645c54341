/** Invitations and the host's controls. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Qr } from "../art/Qr";
import { call } from "../net/api";
import { gameHash } from "../net/links";
import { hosted, rememberHost } from "../net/saved";
import type { Session } from "../net/session";
import type { HostCommand, Invitation } from "../wire";
import { capital } from "../words";
import { useTask } from "./hooks";
import { Why } from "./RuleBook";

export function LinkToShare({ url, name }: { url: string; name: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal("");
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is missing over plain http
    if (document.execCommand("copy")) copied.value = url;
  };
  return (
    <div class="share">
      <Qr text={url} label={`QR code for ${name}`} />
      <div class="row">
        <input ref={field} readOnly aria-label={name} value={url} onFocus={(event) => event.currentTarget.select()} />
        <button onClick={copy}>{copied.value === url ? "Copied" : "Copy"}</button>
      </div>
    </div>
  );
}

/** For a step that cannot be taken back: the first click only says what it would do. */
export function Twice({ label, warning, onSure }: { label: string; warning: string; onSure: () => void }) {
  const asked = useSignal(false);
  if (!asked.value) return <button onClick={() => (asked.value = true)}>{label}</button>;
  return (
    <div class="twice" role="alert">
      <p>{warning}</p>
      <div class="row">
        <button
          class="primary"
          ref={(button) => button?.focus()}
          onClick={() => {
            asked.value = false;
            onSure();
          }}
        >
          Yes, {label.charAt(0).toLowerCase() + label.slice(1)}
        </button>
        <button onClick={() => (asked.value = false)}>No</button>
      </div>
    </div>
  );
}

export function Hosting({ session, token }: { session: Session; token: string }) {
  const { id, players, paused, over, seat: mine } = session.picture.value;
  const { error, run } = useTask();
  const invitations = hosted.value[id]?.invitations ?? {};
  const order = (command: HostCommand) =>
    run(async () => {
      const reply = await call<Invitation>(`/games/${id}/host`, token, command);
      if (command.command === "invite" || command.command === "reissue")
        rememberHost(id, token, { [command.seat]: reply });
      await session.refresh();
    });
  const local = Object.values(invitations).some(({ url }) => /^https?:\/\/(127\.|localhost|\[::1\])/.test(url));
  return (
    <>
      <p>Give each player the link of one seat, and take your own. Whoever holds a link sees that seat’s secrets.</p>
      {local && (
        <p class="note">
          These links work only on this computer. For phones and other computers in the room, start the server with{" "}
          <code>./run serve --lan</code>.
        </p>
      )}
      <Why refusal={error} />
      <div class="seats">
        {Object.entries(players).map(([seat, player]) => {
          const [name, invitation] = [capital(seat), player === "human" ? invitations[seat] : undefined];
          return (
            <section key={seat} class={`seat ${seat}`} aria-label={name}>
              <h3>{name}</h3>
              {player !== "human" && <p>The computer plays this seat.</p>}
              {invitation && <LinkToShare url={invitation.url} name={`${name}’s link`} />}
              {invitation && seat !== mine && (
                <a class="button primary" href={gameHash({ id, token: invitation.token })}>
                  Play as {name} here
                </a>
              )}
              <details open={!invitation}>
                <summary>Change who plays</summary>
                <div class="stack">
                  {player === "human" && (
                    <button onClick={() => order({ command: "invite", seat })}>Make one more link</button>
                  )}
                  <Twice
                    label="Give it to a new player"
                    warning={`${name} gets a new link and its old ones stop working. Every player is told.`}
                    onSure={() => order({ command: "reissue", seat })}
                  />
                  {player === "human" && !over && (
                    <Twice
                      label="Give it to the computer"
                      warning={`The computer plays ${name} from now on. Every player is told.`}
                      onSure={() => order({ command: "bot", seat, bot: "quick" })}
                    />
                  )}
                </div>
              </details>
            </section>
          );
        })}
      </div>
      {!over && (
        <button onClick={() => order({ command: paused ? "resume" : "pause" })}>
          {paused ? "Resume the game" : "Pause the game"}
        </button>
      )}
    </>
  );
}
