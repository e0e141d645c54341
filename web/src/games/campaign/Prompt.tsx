/** The top bar's state of play, the line that says what to do now, and the buttons beside it. */
import { Glyph } from "../../art/Glyph";
import { Countdown } from "../../shell/Clock";
import { ChoiceButton, SkipButton } from "../../shell/Controls";
import { WithDice } from "../../shell/Log";
import { RuleLink } from "../../ui/RuleBook";
import { capital, counted, ordinal } from "../../words";
import { Badge, nameOf } from "./nations";
import type { UiController, UiProps } from "./controller";
import { ranked, rivalsOf } from "./standings";
import { canMove, hasNoOrders } from "./warnings";
import type { CampaignPicture } from "./wire";
import { isHexMap, placeWord, seasonInWords } from "./words";

/** With more nations than this, the bar has only the viewer's and the leaders. */
const MOST_IN_THE_BAR = 8;
const LEADERS = 3;

/** Each nation's score, and a tick once its orders are in. */
function NationScores({ ui: { scenario, view, seat, session, playingEntry } }: UiProps) {
  const isPlotting = !playingEntry && session.picture.value.phase === "orders" && !view.mover;
  const present = rivalsOf(scenario, view).filter(({ id, absent }) => !absent || id === seat);
  const isCrowded = present.length > MOST_IN_THE_BAR;
  const order = ranked(scenario, view);
  const mine = order.find(({ id }) => id === seat);
  const leaders = order.filter((each) => each !== mine).slice(0, LEADERS);
  const shown = isCrowded ? [...(mine ? [mine] : []), ...leaders] : present;
  const place = mine && present.filter(({ score }) => score > mine.score).length + 1;
  const ready = present.filter(({ committed }) => committed).length;
  return (
    <span class={isCrowded ? "rivals many crowded" : present.length > 4 ? "rivals many" : "rivals"}>
      {shown.map(({ id, score, committed }) => {
        const state = isPlotting ? (committed ? ", has committed" : ", is still plotting") : "";
        const label = `${nameOf(scenario, id)}${id === seat ? " (you)" : ""}: ${counted(score, "point")}${state}`;
        return (
          <span key={id} class={id === seat ? "mine" : undefined} role="img" aria-label={label} title={label}>
            <Badge scenario={scenario} nation={id} />
            <span>{nameOf(scenario, id)}</span>
            <b>{score}</b>
            {isCrowded && place && id === seat && <small>{ordinal(place)}</small>}
            {isPlotting && committed && (!isCrowded || id === seat) && <Glyph name="tick" />}
          </span>
        );
      })}
      {isCrowded && isPlotting && (
        <span title="Nations whose orders are in">
          <Glyph name="tick" /> {ready} of {present.length}
        </span>
      )}
    </span>
  );
}

export function Status({ ui }: UiProps) {
  const { scenario, view, seat, session, playingEntry } = ui;
  const phase = playingEntry
    ? playingEntry.type === "recruited"
      ? "recruitment"
      : "execution"
    : session.picture.value.phase;
  const mover = phase === "orders" && view.mover;
  const move = mover && (mover === seat ? "Your move" : `${nameOf(scenario, mover)} to move`);
  return (
    <div class="status campaign">
      <span class="round">
        <strong>
          Turn {view.turn} of {view.turns}
        </strong>
        {view.season && <em class={view.season.winter ? "season winter" : "season"}>{seasonInWords(view)}</em>}
        <span>{move || capital(phase)}</span> <small class="aim">{view.aim ?? "Highest score wins"}</small>
      </span>
      {view.deadline_timer && (
        <span class="clock" title={view.when_late}>
          <Glyph name="clock" /> <Countdown session={session} timer={view.deadline_timer} />
        </span>
      )}
      <NationScores ui={ui} />
    </div>
  );
}

/** What the referee's own prompt cannot know: what is selected, and who in a team may look. */
function localPrompt(ui: UiController): { text: string; rule: string } | undefined {
  const { marcher, drawing, isPlotting, session, view, isSpotting } = ui;
  if (isSpotting.value) return undefined;
  if (ui.pendingChoice.value)
    return { text: ui.pendingChoice.value.text, rule: view.question === "orders" ? "C10" : view.prompt.rule };
  if (ui.isPlacing.value) return { text: "Pick a lit site for this group to start in.", rule: "C30" };
  if (marcher && drawing.value)
    return {
      text: `Its order is given. Pick more ${isHexMap(ui.scenario) ? "hexes" : "places"} to change it, or take up the next group.`,
      rule: "C11",
    };
  if (marcher && !canMove(marcher))
    return { text: `Group ${marcher.number} cannot march now.`, rule: view.prompt.rule };
  if (marcher)
    return { text: `Pick a lit ${placeWord(ui.scenario)} for group ${marcher.number} to march to.`, rule: "C11" };
  const { team } = session.picture.value as CampaignPicture;
  const spotter = team?.find((member) => member.spotter)?.name ?? "Another of your team";
  if (isPlotting && !ui.maySpot && view.prompt.rule !== "C10")
    return { text: `${spotter} is the spotter. Draw each group’s march, then commit.`, rule: "C10" };
  if (ui.offered("rejoin")) return { text: "You have resigned, and the computer plays your nation.", rule: "C23" };
  return undefined;
}

export function Prompt({ ui }: UiProps) {
  const { playingEntry, view } = ui;
  if (playingEntry) {
    return (
      <p class="latest-entry">
        {playingEntry.step ? (
          `Step ${playingEntry.step}: ${counted(playingEntry.moves?.length ?? 0, "group")} on the march.`
        ) : (
          <WithDice entry={playingEntry} />
        )}
      </p>
    );
  }
  const { text, rule } = localPrompt(ui) ?? view.prompt;
  return (
    <p>
      {text} <RuleLink rule={rule} />
    </p>
  );
}

export function Buttons({ ui }: UiProps) {
  const { view, maySpot, playback, isSpotting, pendingChoice } = ui;
  if (playback.playing.value) return <SkipButton onClick={() => playback.skip()} />;
  if (isSpotting.value) return null;
  const spot = maySpot ? ui.offered("spot") : undefined;
  // The computer's plan begins with the look, which is the spotter's to take.
  const awaitsSpotter =
    !maySpot && ui.isPlotting && view.nations.some(({ id, look }) => id === ui.seat && look === "unused");
  const [commit, back] = [ui.offered("commit"), ui.offered("rejoin") ?? ui.offered("reopen")];
  const [isIdle, warning] = [hasNoOrders(ui.own), pendingChoice.value];
  if (warning) {
    return (
      <>
        <button
          key="sure"
          class="primary"
          data-action={warning.choice.action}
          onClick={() => void ui.confirm(warning.choice)}
        >
          {warning.yes}
        </button>
        <button key="commit" onClick={() => ui.cancel()}>
          Not yet
        </button>
      </>
    );
  }
  return (
    <>
      {spot && <ChoiceButton key="spot" ui={ui} choice={spot} class={isIdle ? "primary" : undefined} />}
      {view.report && <button onClick={() => (isSpotting.value = true)}>Spotter’s report</button>}
      {ui.isMyTurn.value && !awaitsSpotter && !["none", "battles"].includes(view.question) && (
        <button key="delegate" onClick={() => void ui.delegate()}>
          Do it for me
        </button>
      )}
      {commit && (
        <button key="commit" class={isIdle ? undefined : "primary"} onClick={() => void ui.choose(commit)}>
          {commit.label}
        </button>
      )}
      {back && <ChoiceButton key="back" ui={ui} choice={back} />}
    </>
  );
}
