/** The spotter's look: every foreign group as little figures seen from afar, beside the notepad. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { RuleNote } from "../../shell/Help";
import { useBackToClose } from "../../ui/backButton";
import { Countdown } from "../../shell/Clock";
import { GroupChip } from "./Counters";
import { nameOf, numberOf, ownerOf, placeOf } from "./nations";
import type { UiController, UiProps } from "./controller";
import { SHADOWS } from "./silhouettes";
import { TeamNotes } from "./TeamNotes";
import { figuresInWords, tally, TroopChip, troopName } from "./Troops";
import type { Sighted, Silhouette } from "./wire";

function Shadow({ of }: { of: Silhouette }) {
  const { width, d } = SHADOWS[of];
  return (
    <svg class="shadow" viewBox={`0 0 ${width} 40`} width={width} height="40" aria-hidden="true">
      <path d={d} />
    </svg>
  );
}

function Sighting({ ui: { scenario, view }, sighted: { id, figures } }: { ui: UiController; sighted: Sighted }) {
  const owner = { scenario, nation: ownerOf(id) };
  const hex = view.counters.find((counter) => counter.id === id)?.hex ?? "";

  const known = tally(figures.flatMap(({ type }) => (type ? troopName(owner, type) : [])));
  return (
    <li data-sighted={id}>
      <h3>
        <GroupChip scenario={scenario} id={id} />{" "}
        <span>
          {nameOf(scenario, owner.nation)} {numberOf(id)}
        </span>{" "}
        <small>at {placeOf(scenario, hex)}</small>
      </h3>
      <div class="vista" role="img" aria-label={figuresInWords(owner, figures)}>
        {figures.map(({ silhouette, type }, index) =>
          type ? <TroopChip key={index} {...owner} type={type} /> : <Shadow key={index} of={silhouette} />,
        )}
        {figures.length === 0 && <i>Only dust</i>}
      </div>
      {known.length > 0 && <small>{known.map(([name]) => name).join(", ")}</small>}
    </li>
  );
}

/** The server withholds a glimpse in a pause, and from the moment that its time is up. */
function inPlaceOfSights({ view, scenario, session }: UiController): string {
  if (view.look_timer && session.picture.value.paused) return "The game is paused. The look goes on when it resumes.";
  const isAtTable = scenario.settings.some(({ key, value }) => key === "spotting" && value === "table");
  return view.look_timer && isAtTable
    ? "Go and look at the figures behind the screens, from ten feet away."
    : "Only your notes remain. Finish them while it is fresh.";
}

function SpottingSheet({ ui }: UiProps) {
  const { view, session } = ui;
  const [seen, stop] = [view.glimpse ?? view.report, ui.offered("stop")];
  const leave = useRef<HTMLButtonElement>(null);
  // A look cannot be had again, so only its own button ends it.
  useBackToClose(() => (ui.isSpotting.value = false), !stop && !session.isReplay);
  useLayoutEffect(() => {
    if (!session.isReplay) leave.current?.focus();
  }, []);
  return (
    <section class="spotting" aria-label="Spotting">
      <header>
        <h2>{view.look_timer ? "Your spotter is looking" : seen ? "Your spotter’s report" : "The look is over"}</h2>
        {view.look_timer && <Countdown session={session} timer={view.look_timer} />}
        <button
          ref={leave}
          class="primary"
          onClick={() => (stop ? void ui.choose(stop) : (ui.isSpotting.value = false))}
        >
          {stop?.label ?? "To the map"}
        </button>
      </header>
      <div class="sights" role="region" aria-label="What the spotter sees" tabIndex={0}>
        {seen ? (
          <>
            <ul>
              {seen.map((sighted) => (
                <Sighting key={sighted.id} ui={ui} sighted={sighted} />
              ))}
            </ul>
            <RuleNote rule="C8">From so far off, some are missed and some are seen twice.</RuleNote>
          </>
        ) : (
          <p class="unsighted">{inPlaceOfSights(ui)}</p>
        )}
      </div>
      {!session.isReplay && (
        <div class="notepad">
          <TeamNotes session={session} />
        </div>
      )}
    </section>
  );
}

export function Spotting({ ui }: UiProps) {
  if (!ui.isSpotting.value || ui.playback.playing.value) return null;
  return (
    <div class="stage spying">
      <SpottingSheet ui={ui} />
    </div>
  );
}
