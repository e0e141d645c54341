/** The public page, for a whole room: the map plays the moves out beside the scores and tonight's battles. */
import { Glyph } from "../../art/Glyph";
import { useController } from "../../board/GameController";
import { secretHash } from "../../net/links";
import { Countdown } from "../../shell/Clock";
import { SkipButton } from "../../shell/Controls";
import { WithDice } from "../../shell/Log";
import { Notices } from "../../shell/Notices";
import { useTitle } from "../../ui/hooks";
import { ShareButton } from "../../ui/Sharing";
import { Board } from "./Board";
import { ROLES, stateOf } from "./status";
import { NationName, NationNames } from "./nations";
import { UiController, type GameProps, type UiProps } from "./controller";
import "./projector.css";
import { ScoreChart } from "./Scores";
import { ranked, remarkOn } from "./standings";
import { seasonInWords } from "./words";

/** Letters that fill its two lines. */
const LONG_HEADLINE = 130;

function Nations({ ui: { scenario, view, session, playingEntry } }: UiProps) {
  const isPlotting = !playingEntry && session.picture.value.phase === "orders";
  const present = ranked(scenario, view).filter(({ absent }) => !absent);
  const isMany = present.length > 8;
  return (
    <ol class={isMany ? "ranking many" : "ranking"} aria-label="Scores">
      {present.map((nation) => {
        const { id, score, committed, overlord } = nation;
        const state = committed ? "orders in" : view.mover ? "to move" : "plotting";
        return (
          <li key={id}>
            <NationName scenario={scenario} nation={id} />
            {overlord && !isMany && <small>{remarkOn(scenario, nation)}</small>}
            {isPlotting &&
              (view.mover ?? id) === id &&
              (isMany ? (
                <i class={committed ? undefined : "due"} role="img" aria-label={state} title={state}>
                  {committed && <Glyph name="tick" />}
                </i>
              ) : (
                <span class={committed ? "tag" : "tag due"}>{state}</span>
              ))}
            <b>{score}</b>
          </li>
        );
      })}
    </ol>
  );
}

function BattleList({ ui }: UiProps) {
  const { scenario, view, playingEntry } = ui;
  if (view.battles.length === 0) return <ScoreChart ui={ui} />;
  return (
    <section class="fixtures">
      <h2>{view.battles.every(({ over }) => over) ? "The latest battles" : "This turn’s battles"}</h2>
      <ul>
        {view.battles.map((battle) => (
          <li key={battle.battle} class={battle.over ? "over" : undefined}>
            <h3>{battle.title}</h3>
            <p>
              {ROLES.map((role) => (
                <span key={role}>
                  {role === "attacker" && " v "}
                  <NationNames scenario={scenario} nations={battle.sides[role]} />
                </span>
              ))}
            </p>
            {(!playingEntry || battle.over) && <small>{stateOf(scenario, battle)}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Projector({ session, scenario }: GameProps) {
  const ui = useController(UiController, { session, scenario });
  useTitle(scenario.title);
  const { view, playingEntry } = ui;
  return (
    <main class="projector" data-revision={session.picture.value.revision}>
      <p class="headline" role="status">
        <span class={(playingEntry ?? view.prompt).text.length > LONG_HEADLINE ? "long" : undefined}>
          {playingEntry ? <WithDice entry={playingEntry} /> : view.prompt.text}
        </span>
      </p>
      <div class="board">
        <Board ui={ui} />
        {playingEntry && <SkipButton onClick={() => ui.playback.skip()} />}
        <div class="projector-share">
          <ShareButton what="map" hash={() => secretHash(session.link)}>
            It holds no secret, so anybody may have it.
          </ShareButton>
        </div>
        <div class="toasts">
          <Notices session={session} />
        </div>
      </div>
      <div class="bulletin" role="region" aria-label="Scores and battles" tabIndex={0}>
        <header>
          <h1>{scenario.title}</h1>
          <strong>
            Turn {view.turn} of {view.turns}
          </strong>
          {view.season && <span>{seasonInWords(view)}</span>}
        </header>
        {view.deadline_timer && (
          <p class="deadline">
            <Glyph name="clock" /> <Countdown session={session} timer={view.deadline_timer} /> left
            <small>{view.when_late}</small>
          </p>
        )}
        <Nations ui={ui} />
        <BattleList ui={ui} />
      </div>
    </main>
  );
}
