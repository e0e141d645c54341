/** What the host and the umpire can do to keep a campaign going. */
import { gameHash } from "../../net/links";
import { remainingOn } from "../../shell/Clock";
import { MessageToShare } from "../../ui/Sharing";
import { Battles } from "./Battles";
import type { GameProps } from "./controller";
import { chatMessage } from "./status";
import { ConfirmAction } from "./ConfirmAction";
import { Corrections, NumberForm } from "./Corrections";
import { Deadline } from "./Deadline";
import { NationName } from "./nations";

function Nations({ session, scenario }: GameProps) {
  const { view, players } = session.picture.value;
  return (
    <section class="stack">
      <h3>Act for a nation</h3>
      <p class="aside">Enter its orders and results on its own page. It is told.</p>
      <div class="row">
        {view.nations.map(({ id }) => (
          <a key={id} class="button" href={gameHash({ ...session.link, as: id })}>
            <NationName scenario={scenario} nation={id} />
            {players[id] !== "human" ? <small>computer</small> : view.late.includes(id) && <small>awaited</small>}
          </a>
        ))}
      </div>
    </section>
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
          <h3>
            Turn {view.turn} of {view.turns}
          </h3>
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
      {role === "umpire" && <Nations session={session} scenario={scenario} />}
      {role === "umpire" && !over && <Corrections session={session} scenario={scenario} />}
      <section class="stack">
        <h3>For the group chat</h3>
        <MessageToShare text={chatMessage(scenario, view, remaining, Date.now())} />
      </section>
    </div>
  );
}
