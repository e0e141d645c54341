/** Beside the map: whatever is being decided or played out. */
import { AfterTheGame, NumberList, DeselectButton } from "../../shell/Controls";
import { MANY_SEATS } from "../../seats/names";
import { Affairs } from "./Affairs";
import { Battles } from "./Battles";
import type { UiProps } from "./controller";
import { Deadline } from "./Deadline";
import { GroupCard, GroupList } from "./Groups";
import { HexNote } from "./HexNote";
import { nameOf, NationName, NationNames, styleOf } from "./nations";
import { QUESTIONS } from "./Questions";
import { FreeFigures, Recruits, RecruitTable } from "./Recruits";
import { concerns, Entries } from "./Reports";
import { Scores } from "./Scores";
import { latestExecution } from "./animation";
import { NationStanding } from "./Standing";
import type { Entry, Forces, Scenario } from "./wire";
import { amount, apWord } from "./words";

/** What the map has played out, or the panel shows anyway. The rest of the last turn is worth reading before the next. */
const ROUTINE = new Set(
  `turn recruited enlisted swapped orders ordered execution step held met chose cornered owed retreated scored resigned
  battle side way claimed disputed witness_wanted losses_shown ruling announcement move_order sighted income upkeep
  formula sailed`.split(/\s+/),
);

/** Of more, what does not concern the viewer is folded away. */
const MOST_NEWS = 8;

function ArmyTotals({ scenario, forces: { ap, books } }: { scenario: Scenario; forces: Forces }) {
  const { raised, corrected, fallen, deserted, drowned } = books;
  const rare = Object.entries({ Deserted: deserted, Drowned: drowned, Corrected: corrected });
  const figures = Object.fromEntries(rare.filter(([, value]) => value !== 0));
  return (
    <div class="piece">
      <h3>Your army, in {apWord(scenario)}</h3>
      <NumberList of={{ Raised: raised, Fallen: fallen, ...figures, "In the field": ap }} />
    </div>
  );
}

function Ending({ ui }: UiProps) {
  const { scenario, session, view, seat, own } = ui;
  const { winners } = session.picture.value;
  return (
    <>
      <div class="result" style={{ "--seat": styleOf(scenario, winners[0] ?? "").colour }}>
        <p>{seat ? (winners.includes(seat) ? "Victory" : "Defeat") : "The campaign is over"}</p>
        <h2>
          <NationNames scenario={scenario} nations={winners} />
        </h2>
        <p class="aside">
          {winners.length > 1 ? "share the victory" : "won the campaign"}, with{" "}
          {view.nations.find(({ id }) => id === winners[0])?.score} points
        </p>
        <AfterTheGame session={session} />
      </div>
      <Scores ui={ui} />
      {own && <ArmyTotals scenario={scenario} forces={own} />}
    </>
  );
}

function PlaybackPanel({ ui }: UiProps) {
  const { scenario, playingEntry } = ui;
  if (playingEntry?.type === "recruited" && playingEntry.nation) {
    return (
      <div class="piece rolling">
        <h2>Recruits for {nameOf(scenario, playingEntry.nation)}</h2>
        <RecruitTable scenario={scenario} nation={playingEntry.nation} die={playingEntry.dice?.[0]} />
      </div>
    );
  }
  return <Scores ui={ui} withoutIncome />;
}

function Nation({ ui, nation, forces }: UiProps & { nation: string; forces: Forces }) {
  const { scenario, session, view } = ui;
  const rolled = session.log.value.findLast((entry) => entry.type === "recruited" && entry.nation === nation);
  // A starting army is swapped before turn 1.
  const swaps = session.log.value.filter(
    (entry) => entry.type === "swapped" && entry.nation === nation && Math.max(entry.turn ?? 0, 1) === view.turn,
  );
  return (
    <div class="piece">
      <h2 class={nation === ui.seat ? "nation-head mine" : "nation-head"}>
        <NationName scenario={scenario} nation={nation} /> <small>{amount(scenario, forces.ap)}</small>
      </h2>
      {rolled?.turn === view.turn && <Recruits scenario={scenario} nation={nation} entry={rolled} />}
      {forces.free_figures && (
        <FreeFigures scenario={scenario} nation={nation} free={forces.free_figures} swaps={swaps} />
      )}
      <GroupList ui={ui} groups={forces.groups} />
      {nation === ui.seat && <NationStanding ui={ui} standing={forces.standing} />}
    </div>
  );
}

/** Before the first orders, rules may already have had something to say. */
function sinceLastOrders(log: Entry[]): Entry[] {
  const latest = latestExecution(log);
  return latest.length > 0 ? latest : log.filter(({ type }) => type === "house_rule");
}

function Overview({ ui }: UiProps) {
  const { scenario, session, view, seat } = ui;
  const isPast = ["recruitment", "orders"].includes(session.picture.value.phase);
  const news = isPast ? sinceLastOrders(session.log.value).filter(({ type }) => !ROUTINE.has(type)) : [];
  const isLong = news.length > MOST_NEWS && (scenario.rule_book.length > 0 || scenario.seats.length >= MANY_SEATS);
  const isMine = (entry: Entry) => !seat || !isLong || concerns(scenario, seat, entry);
  const [mine, others] = [news.filter(isMine), news.filter((entry) => !isMine(entry))];
  const battles = view.battles.length > 0 && <Battles session={session} scenario={scenario} />;
  return (
    <>
      {!isPast && battles}
      <Affairs ui={ui} />
      {scenario.nations.map(({ id }) => {
        const forces = view.forces[id];
        if (!forces) return null;
        const nation = <Nation key={id} ui={ui} nation={id} forces={forces} />;
        // An umpire sees them all.
        if (Object.keys(view.forces).length < MANY_SEATS) return nation;
        return (
          <details key={id} class="fold nation-fold">
            <summary>
              <NationName scenario={scenario} nation={id} /> <small>{amount(scenario, forces.ap)}</small>
            </summary>
            {nation}
          </details>
        );
      })}
      {Object.keys(view.forces).length === 0 && <Scores ui={ui} />}
      {view.deadline_timer && (
        <p class="aside">
          <b>At the deadline:</b> {view.when_late}
        </p>
      )}
      {mine.length > 0 && (
        <details class="fold" open>
          <summary>{view.past_scores.length > 0 && !view.mover ? "Last turn" : "News"}</summary>
          <Entries ui={ui} entries={mine} />
        </details>
      )}
      {others.length > 0 && (
        <details class="fold">
          <summary>News from elsewhere</summary>
          <Entries ui={ui} entries={others} />
        </details>
      )}
      {isPast && battles}
    </>
  );
}

export function Panel({ ui }: UiProps) {
  const { view, own, seat, group, inspected, session, scenario } = ui;
  const Question = QUESTIONS[view.question];
  const { playingEntry } = ui;
  // The end of another's battle must not close the result form that is being filled in.
  const isAside =
    session.picture.value.phase === "battles" && ["result", "vanished"].includes(playingEntry?.type ?? "");
  if (playingEntry && !isAside) return <PlaybackPanel ui={ui} />;
  return (
    <>
      {Question && own && seat && <Question ui={ui} own={own} nation={seat} />}
      {inspected.value && (
        <div class="inspected">
          <HexNote ui={ui} cell={inspected.value} />
          <DeselectButton onClick={() => ui.select(null)} />
        </div>
      )}
      {group ? (
        <GroupCard ui={ui} group={group} />
      ) : session.picture.value.over ? (
        <>
          <Ending ui={ui} />
          {view.battles.length > 0 && <Battles session={session} scenario={scenario} />}
        </>
      ) : (
        <Overview ui={ui} />
      )}
      {ui.isMyTurn.value && !group && <Deadline session={session} />}
    </>
  );
}
