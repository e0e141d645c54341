import { useController } from "../../board/GameController";
import { Frame } from "../../shell/Frame";
import { KeyboardHelp } from "../../shell/Help";
import { Board } from "./Board";
import "./campaign.css";
import { Key } from "./Key";
import { UiController, type GameProps } from "./controller";
import { Panel } from "./Panel";
import { Projector } from "./Projector";
import { Buttons, Prompt, Status } from "./Prompt";
import { Reports } from "./Reports";
import { Scores } from "./Scores";
import { Spotting } from "./Spotting";
import "./spotting.css";
import { TeamNotes } from "./TeamNotes";

const KEYS =
  "Tab to the map. Arrow keys move the cursor and Enter picks its hex. N takes the next group, H has it hold, and Escape lets go or skips ahead.";

function PlayerScreen({ session, scenario }: GameProps) {
  const ui = useController(UiController, { session, scenario });
  const { view, seat, playback, selected, inspected } = ui;
  return (
    <Frame
      {...ui.frameProps}
      status={<Status ui={ui} />}
      prompt={<Prompt ui={ui} />}
      buttons={<Buttons ui={ui} />}
      board={<Board ui={ui} />}
      overlay={<Spotting ui={ui} />}
      panel={<Panel ui={ui} />}
      topic={[view.turn, view.question, playback.playing.value, selected.value, inspected.value].join()}
      tabs={{
        Reports: <Reports ui={ui} />,
        Scores: <Scores ui={ui} />,
        ...(seat && !session.isReplay && { Notes: <TeamNotes session={session} /> }),
        Key: <Key ui={ui} />,
      }}
      help={<KeyboardHelp text={KEYS} />}
      onFollowAdvice={(actions) => ui.followAdvice(actions)}
    />
  );
}

export function GameScreen(props: GameProps) {
  return props.session.picture.value.role === "spectator" ? <Projector {...props} /> : <PlayerScreen {...props} />;
}
