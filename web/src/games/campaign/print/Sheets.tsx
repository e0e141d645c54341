/** The sheets that are written on. */
import { SparingInk } from "../../../art/Land";
import { numbered, type Page } from "../../../print/kit";
import { chunks, upTo } from "../../../print/paper";
import { Blanks, Grid, said } from "../../../print/Text";
import { Picture } from "../../../print/Tiles";
import { chartBox, Ground } from "../Map";
import { Named, settingOf } from "../nations";
import { Holdings, Signs } from "../Sites";
import type { NationId, Scenario } from "../wire";
import { hasVoyages, marchesOf } from "./Summary";

const TURNS_ON_A_PAGE = 12;
const SITES_ON_A_PAGE = 18;
/** Of execution. */
const STEPS = 3;

/** Nobody holds a site on paper, since that changes. `reader` is the nation whose points are shown. */
export function Chart({ scenario, reader }: { scenario: Scenario; reader: NationId | null }) {
  return (
    <>
      <Ground chart={scenario.map} />
      <Holdings scenario={scenario} control={{}} />
      <Signs scenario={scenario} control={{}} reader={reader} />
    </>
  );
}

export function OrderSheet({ scenario, nation }: { scenario: Scenario; nation: NationId }) {
  const steps = upTo(STEPS).map((step) => `Step ${step}`);
  return (
    <div class="upright">
      <Blanks names={["Turn", "Recruits’ die", "Spotter"]} />
      <Grid
        heads={["Group", "Troops, splits and merges", "AP", "Starts in", ...steps, "Fight, stand or withdraw?"]}
        rows={[]}
        wordy={[1, 7]}
        blanks={9}
      />
      <p>
        {said(
          marchesOf(scenario),
          hasVoyages(scenario) &&
            `To sail, with up to ${settingOf(scenario, "sea_lift")} AP, write the port under step 3.`,
          "“Stand” and “withdraw” offer a truce, and say what to do if it is refused. Draw your marches, and what your spotter saw, on the map.",
        )}{" "}
        <cite>C10 to C16</cite>
      </p>
      <Picture box={chartBox(scenario.map)} label="A map to plot on">
        <SparingInk.Provider value>
          <Chart scenario={scenario} reader={nation} />
        </SparingInk.Provider>
      </Picture>
    </div>
  );
}

export function scoreSheets(scenario: Scenario): Page[] {
  const { nations, map } = scenario;
  const bodies = chunks(upTo(settingOf(scenario, "turns")), TURNS_ON_A_PAGE).flatMap((turns) =>
    chunks(map.sites, SITES_ON_A_PAGE).map((sites, at) => (
      <div class="upright">
        {at === 0 && (
          <>
            <h3>Each nation’s score so far</h3>
            <Grid
              form
              heads={["Turn", ...turns]}
              rows={nations.map(({ id }) => [<Named scenario={scenario} nation={id} />])}
            />
          </>
        )}
        <h3>Who controls each site</h3>
        <Grid form heads={["Turn", ...turns]} rows={sites.map(({ name }) => [name])} />
      </div>
    )),
  );
  return numbered("Score sheet", bodies);
}
