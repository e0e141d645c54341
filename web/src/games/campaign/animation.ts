/** How each log entry changes the map, and how long it is shown. */
import type { Entry, Scenario, View } from "./wire";

const DWELLS: Record<string, number> = {
  execution: 500,
  sailed: 1000,
  storm: 1600,
  held: 1600,
  step: 1400,
  withdrew: 1300,
  retreated: 1300,
  marched: 1300,
  siege: 1200,
  sighted: 600,
  regrouped: 600,
  met: 1000,
  chose: 1000,
  owed: 1400,
  lost: 1400,
  vanished: 900,
  battle: 1200,
  result: 1400,
  control: 650,
  scored: 1200,
  recruited: 1500,
};

export function dwell({ type }: Entry): number {
  return DWELLS[type] ?? 0;
}

/** `coming` is the view that is being played up to. */
export function after(before: View, entry: Entry, coming: View): View {
  const view = { ...before, counters: entry.counters ?? before.counters, turn: entry.turn ?? before.turn };
  const { hex = "", nation = null } = entry;
  switch (entry.type) {
    case "execution":
      return { ...view, meetings: [], battles: [] };
    case "step":
    case "retreated":
      return { ...view, meetings: [] };
    case "met":
      return { ...view, meetings: [...view.meetings, hex] };
    case "battle":
    case "result": {
      const fought = coming.battles.filter(({ battle }) => battle === entry.battle);
      const others = view.battles.filter(({ battle }) => battle !== entry.battle);
      return {
        ...view,
        meetings: view.meetings.filter((meeting) => meeting !== hex),
        battles: [...others, ...fought.map((battle) => ({ ...battle, over: entry.type === "result" }))],
      };
    }
    case "control":
      return { ...view, control: { ...view.control, [hex]: nation } };
    case "scored":
      return withScores({ ...view, meetings: [] }, coming.past_scores.slice(0, view.turn));
    default:
      return corrected(view, entry);
  }
}

function corrected(view: View, { detail }: Entry): View {
  if (!detail) return view;
  const { nation, hex, score } = detail;
  if (hex !== undefined) return { ...view, control: { ...view.control, [hex]: nation } };
  const nations = view.nations.map((each) => (each.id === nation ? { ...each, score: score ?? each.score } : each));
  return { ...view, nations };
}

function withScores(view: View, past_scores: View["past_scores"]): View {
  const scores = past_scores.at(-1);
  return { ...view, past_scores, nations: view.nations.map((each) => ({ ...each, score: scores?.[each.id] ?? 0 })) };
}

/** The entries from the latest execution on. */
export function latestExecution(log: Entry[]): Entry[] {
  const start = log.findLastIndex(({ type }) => type === "execution");
  return start < 0 ? [] : log.slice(start);
}

/** The map as it was before that entry. What was in each group then is not kept. */
export function rewound(now: View, scenario: Scenario, log: Entry[], { n, turn = 1 }: Entry): View {
  const [earlier, later] = [log.slice(0, n - 1), log.slice(n - 1)];
  const control = { ...now.control };
  for (const site of scenario.map.sites) {
    const takes = ({ type, hex, detail }: Entry) => (type === "control" ? hex : detail?.hex) === site.hex;
    const last = earlier.findLast(takes);
    if (later.some(takes)) control[site.hex] = last ? ((last.detail ?? last).nation ?? null) : site.control;
  }
  const counters = earlier.findLast((entry) => entry.counters)?.counters ?? [];
  const began = withScores(now, now.past_scores.slice(0, turn - 1));
  const then = earlier.filter((entry) => entry.turn === turn).reduce(corrected, began);
  return { ...then, turn, control, counters, forces: {} };
}
