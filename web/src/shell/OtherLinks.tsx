/** The other links that open this seat, and the alarm for those that its holder has yet to accept or end. */
import { useSignal } from "@preact/signals";
import type { Session } from "../net/session";
import { useMainGame } from "../seats/mainGame";
import { seatName } from "../seats/names";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useTask } from "../ui/hooks";
import type { OtherLink } from "../wire";
import { linkWarnings } from "./turnAlerts";

function Warning({ session, link: { id, name, ended, may_end, umpire } }: { session: Session; link: OtherLink }) {
  const { error, run } = useTask();
  return (
    <section class="why stack" aria-label={`The link named ${name}`}>
      <p>
        <strong>
          {umpire ? (
            "The host made a link for an umpire."
          ) : (
            <>
              “<bdi>{name}</bdi>” is a link that the host made.
            </>
          )}
        </strong>{" "}
        {ended
          ? "It has since ended, but whoever held it could read your secrets and play for you."
          : "Whoever holds it can read your secrets and play for you."}
        {!ended && !may_end && " Your link cannot end it, so ask the host if it should go."}
      </p>
      <div class="row">
        {may_end && (
          <button class="primary" onClick={() => run(() => session.editTeam({ end_link: id }))}>
            End that link
          </button>
        )}
        <button onClick={() => run(() => session.editTeam({ accept_link: id }))}>
          {ended || umpire ? "I have seen this" : "It is a team-mate’s: keep it"}
        </button>
      </div>
      <ErrorMessage refusal={error} />
    </section>
  );
}

/** Closing its dialog leaves a banner, which only an answer removes. */
export function LinkAlarm() {
  const { main, scenario } = useMainGame();
  const warnings = linkWarnings(main.picture.value);
  const putOff = useSignal<number[]>([]);
  if (warnings.length === 0) return null;
  const seat = seatName(scenario, main.picture.value.seat ?? "");
  const title = `Another link ${warnings.every(({ ended }) => ended) ? "could open" : "opens"} your seat`;
  return (
    <>
      <p class="toast with-button alarm" role="alert">
        {title}. <button onClick={() => (putOff.value = [])}>See which</button>
      </p>
      {warnings.some(({ id }) => !putOff.value.includes(id)) && (
        <Dialog title={title} onClose={() => (putOff.value = warnings.map(({ id }) => id))}>
          <div class="stack">
            <p>Yours is not the only link to the secrets of {seat}.</p>
            {warnings.map((link) => (
              <Warning key={link.id} session={main} link={link} />
            ))}
            {warnings.some(({ umpire }) => !umpire) && (
              <small>Anybody can take any name, so ask your team-mates. If you end a link, every player is told.</small>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function OtherLinks({ session }: { session: Session }) {
  const { error, run } = useTask();
  const links = session.picture.value.other_links?.filter(({ ended, umpire }) => !ended && !umpire) ?? [];
  if (links.length === 0) return null;
  return (
    <div class="stack">
      <p>Other links open this seat too: {links.map(({ name }) => name).join(", ")}.</p>
      {links
        .filter(({ may_end }) => may_end)
        .map(({ id, name }) => (
          <ConfirmButton
            key={id}
            label={`End ${name}’s link`}
            warning="It stops working. Every player is told."
            onConfirm={() => run(() => session.editTeam({ end_link: id }))}
          />
        ))}
      <ErrorMessage refusal={error} />
    </div>
  );
}
