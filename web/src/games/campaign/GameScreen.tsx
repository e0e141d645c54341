import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../net/session";
import { Frame } from "../../shell/Frame";
import { Board } from "./Board";
import "./campaign.css";
import { Key, Keys } from "./Key";
import { UiController } from "./controller";
import { Panel } from "./Panel";
import { Projector } from "./Projector";
import { Buttons, Prompt, Status } from "./Prompt";
import { Reports } from "./Reports";
import { Scores } from "./Scores";
import { Spotting } from "./Spotting";
import "./spotting.css";
import { TeamNotes } from "./TeamNotes";
import type { Entry, Scenario, View } from "./wire";

interface Props {
  session: Session<View, Entry>;
  scenario: Scenario;
}

function PlayerScreen({ session, scenario }: Props) {
  const ui = useMemo(() => new UiController(session, scenario), [session, scenario]);
  useLayoutEffect(() => ui.start(), [ui]);
  const { view, seat, playback, selected, inspected } = ui;
  return (
    <Frame
      session={session}
      shown={playback.shown.value}
      isMyTurn={ui.isMyTurn.value}
      status={<Status ui={ui} />}
      prompt={<Prompt ui={ui} />}
      buttons={<Buttons ui={ui} />}
      board={
        <>
          <Board ui={ui} />
          <Spotting ui={ui} />
        </>
      }
      panel={<Panel ui={ui} />}
      topic={[view.turn, view.question, playback.playing.value, selected.value, inspected.value].join()}
      tabs={{
        Reports: <Reports ui={ui} />,
        Scores: <Scores ui={ui} />,
        ...(seat && !session.isReplay && { Notes: <TeamNotes session={session} /> }),
        Key: <Key ui={ui} />,
      }}
      help={<Keys />}
      onPointAtEntry={(entry) => (ui.hoveredEntry.value = entry)}
      onFollowAdvice={(actions) => ui.followAdvice(actions)}
    />
  );
}

export function GameScreen(props: Props) {
  return props.session.picture.value.role === "spectator" ? <Projector {...props} /> : <PlayerScreen {...props} />;
}
