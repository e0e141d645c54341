/** What the host and the umpire can do to keep a campaign going. */
import { useSignal } from "@preact/signals";
import { gameHash } from "../../net/links";
import { remainingOn } from "../../shell/Clock";
import { Select } from "../../ui/Fields";
import { MessageToShare } from "../../ui/Sharing";
import { Battles } from "./Battles";
import type { GameProps } from "./controller";
import { chatMessage } from "./status";
import { ConfirmAction } from "./ConfirmAction";
import { Corrections } from "./Corrections";
import { Deadline } from "./Deadline";
import { nameOf, NationName } from "./nations";
import { NumberForm } from "./NumberForm";
import { rivalsOf } from "./standings";
import { dateInWords } from "./words";

function Nations({ session, scenario }: GameProps) {
  const { view, players } = session.picture.value;
  return (
    <section class="stack">
      <h3>Act for a nation</h3>
      <p class="aside">Enter its orders and results on its own page. It is told.</p>
      <div class="row">
        {rivalsOf(scenario, view)
          .filter(({ absent }) => !absent)
          .map(({ id }) => (
            <a key={id} class="button" href={gameHash({ ...session.link, as: id })}>
              <NationName scenario={scenario} nation={id} />
              {players[id] !== "human" ? <small>computer</small> : view.late.includes(id) && <small>awaited</small>}
            </a>
          ))}
      </div>
    </section>
  );
}

const MEMBERSHIP = {
  join: { label: "Bring in", warning: "It comes in with its starting army. Every player is told." },
  leave: { label: "Take out", warning: "Its troops leave the map, and it gives up its sites. Every player is told." },
};

/** C56: joining and leaving. */
function Membership({ session, scenario, verb }: GameProps & { verb: keyof typeof MEMBERSHIP }) {
  const choices = session.picture.value.view.choices.filter((choice) => choice.verb === verb);
  const picked = useSignal("");
  const choice = choices.find(({ action }) => action === picked.value);
  const { label, warning } = MEMBERSHIP[verb];
  if (choices.length === 0) return null;
  return (
    <div class="row">
      <Select
        label={label}
        value={choice?.action ?? ""}
        options={[
          ["", `${label} a nation…`],
          ...choices.map(({ action, nation = "" }) => [action, nameOf(scenario, nation)] as const),
        ]}
        onChange={(action) => (picked.value = action)}
      />
      {choice && (
        <ConfirmAction
          session={session}
          choice={{ action: choice.action, label: `${label} ${nameOf(scenario, choice.nation ?? "")}` }}
          warning={warning}
        />
      )}
    </div>
  );
}

export function Officials({ session, scenario }: GameProps) {
  const { view, role, over, paused, phase } = session.picture.value;
  const hurry = view.choices.find(({ action }) => action === "hurry");
  const remaining = paused ? undefined : remainingOn(session, view.deadline_timer);
  const most = scenario.settings.find(({ key }) => key === "turns")?.max;
  return (
    <div class="officials">
      {!over && (
        <section class="stack">
          <h3>{dateInWords(view)}</h3>
          <p>{view.prompt.text}</p>
          <Deadline session={session} />
          <div class="row">
            {hurry && (
              <ConfirmAction session={session} choice={hurry} warning={`${view.when_late} Every player is told.`} />
            )}
          </div>
          <NumberForm
            label="Turns in all"
            {...{ value: view.turns, min: view.turn, max: most }}
            onSet={(turns) => void session.act(`turns ${turns}`)}
          />
        </section>
      )}
      {phase === "battles" && <Battles session={session} scenario={scenario} />}
      {view.choices.some(({ verb }) => verb in MEMBERSHIP) && (
        <section class="stack">
          <h3>Joining and leaving</h3>
          <Membership session={session} scenario={scenario} verb="join" />
          <Membership session={session} scenario={scenario} verb="leave" />
        </section>
      )}
      {role === "umpire" && <Nations session={session} scenario={scenario} />}
      {role === "umpire" && !over && <Corrections session={session} scenario={scenario} />}
      <section class="stack">
        <h3>For the group chat</h3>
        <MessageToShare text={chatMessage(scenario, view, remaining, Date.now())} />
      </section>
    </div>
  );
}
