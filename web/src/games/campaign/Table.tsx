import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../net/session";
import { Frame } from "../../shell/Frame";
import { Notes } from "../../shell/Notes";
import { Board } from "./Board";
import "./campaign.css";
import { Key, Keys } from "./Key";
import { Orders } from "./orders";
import { Panel } from "./Panel";
import { Projector } from "./Projector";
import { Buttons, Prompt, Status } from "./Prompt";
import { Reports } from "./Reports";
import { Scores } from "./Scores";
import { Spotting } from "./Spotting";
import "./spotting.css";
import type { Entry, Scenario, View } from "./wire";

interface Props {
  session: Session<View, Entry>;
  scenario: Scenario;
}

function Desk({ session, scenario }: Props) {
  const orders = useMemo(() => new Orders(session, scenario), [session, scenario]);
  useLayoutEffect(() => orders.start(), [orders]);
  const { view, seat, playback, selected, inspected } = orders;
  return (
    <Frame
      session={session}
      shown={playback.shown.value}
      due={orders.due.value}
      status={<Status orders={orders} />}
      prompt={<Prompt orders={orders} />}
      buttons={<Buttons orders={orders} />}
      board={
        <>
          <Board orders={orders} />
          <Spotting orders={orders} />
        </>
      }
      panel={<Panel orders={orders} />}
      topic={[view.turn, view.question, playback.playing.value, selected.value, inspected.value].join()}
      tabs={{
        Reports: <Reports orders={orders} />,
        Scores: <Scores orders={orders} />,
        ...(seat && !session.isReplay && { Notes: <Notes session={session} /> }),
        Key: <Key orders={orders} />,
      }}
      help={<Keys />}
      onPointAtEntry={(entry) => (orders.recalled.value = entry)}
      onFollowAdvice={(actions) => orders.follow(actions)}
    />
  );
}

export function Table(props: Props) {
  return props.session.picture.value.role === "spectator" ? <Projector {...props} /> : <Desk {...props} />;
}
