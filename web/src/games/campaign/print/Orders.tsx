/** Each nation's order sheet, with a map to plot on. */
import { SaveInk } from "../../../art/Land";
import type { Page } from "../../../print/kit";
import { upTo } from "../../../print/paper";
import { numberSetting } from "../../../print/settings";
import { Blanks, PrintedTable, sentences } from "../../../print/Text";
import { FittedMap, MapPart, Original } from "../../../print/Tiles";
import { capital } from "../../../words";
import { geometryOf, isPlaceMap } from "../geometry";
import { magnificationFor } from "../Map";
import { hasManyPlaces } from "../places/layout";
import type { Nation, Scenario } from "../wire";
import { amount, apWord, seated, uses } from "../words";
import { PaperMap } from "./Map";
import { hasVoyages, marchesOf } from "./Turn";

/** Names on the sheet's map are as large as on a screen that showed it so many pixels wide. */
const PIXELS = 800;
/** As much of a map of many places as can be read on a sheet. */
const WINDOW = { width: 1250, height: 940 };
const ORIGINAL = "kit-order-map";

function isWindowed({ map }: Scenario): boolean {
  return isPlaceMap(map) && hasManyPlaces(map);
}

function PlottingMap({ scenario, nation }: { scenario: Scenario; nation: Nation }) {
  const { box, centre } = geometryOf(scenario.map);
  if (!isWindowed(scenario)) {
    return (
      <FittedMap box={box} label="A map to plot on">
        <SaveInk.Provider value>
          <PaperMap scenario={scenario} reader={nation.id} magnified={magnificationFor(scenario.map, PIXELS)} />
        </SaveInk.Provider>
      </FittedMap>
    );
  }
  const home = centre(nation.centres[0] ?? "");
  const [width, height] = [Math.min(WINDOW.width, box.width), Math.min(WINDOW.height, box.height)];
  const x = Math.min(Math.max(home.x - width / 2, box.x), box.x + box.width - width);
  const y = Math.min(Math.max(home.y - height / 2, box.y), box.y + box.height - height);
  return (
    <FittedMap box={{ x: 0, y: 0, width, height }} label="The map round its centre, to plot on">
      <MapPart id={ORIGINAL} window={{ x, y, width, height }} {...{ width, height }} />
    </FittedMap>
  );
}

function OrderSheet({ scenario, nation }: { scenario: Scenario; nation: Nation }) {
  const steps = upTo(scenario.steps).map((step) => `Step ${step}`);
  const rolls = nation.recruits.length;
  const dealings = [
    ...(uses(scenario, "purchases") || uses(scenario, "building") ? ["To buy or build, and where"] : []),
    ...(uses(scenario, "diplomacy") ? ["Declarations and offers"] : []),
  ];
  return (
    <div class="upright">
      <Blanks
        names={["Turn", ...(rolls ? ["Recruits’ die"] : []), ...(uses(scenario, "income") ? ["Gold"] : []), "Spotter"]}
      />
      <PrintedTable
        heads={[
          "Group",
          "Troops, splits and merges",
          capital(apWord(scenario)),
          "Starts in",
          ...steps,
          "Fight, stand or withdraw?",
        ]}
        rows={[]}
        wordy={[1, 4 + steps.length]}
        blanks={9}
      />
      {dealings.map((name) => (
        <Blanks key={name} names={[name]} />
      ))}
      <p>
        {sentences(
          marchesOf(scenario),
          hasVoyages(scenario) &&
            `To sail, with ${uses(scenario, "fleets") ? "what your ships can carry" : `up to ${amount(scenario, numberSetting(scenario, "sea_lift"))}`}, write the port under step ${scenario.steps}.`,
          "“Stand” and “withdraw” offer a truce, and say what to do if it is refused. Draw your marches, and what your spotter saw, on the map.",
        )}{" "}
        <cite>C10 to C16</cite>
      </p>
      <PlottingMap scenario={scenario} nation={nation} />
    </div>
  );
}

export function orderSheets(scenario: Scenario): Page[] {
  const magnified = geometryOf(scenario.map).magnification(PIXELS / WINDOW.width);
  const original = isWindowed(scenario) && (
    <Original id={ORIGINAL}>
      <SaveInk.Provider value>
        <PaperMap scenario={scenario} reader={null} magnified={magnified} />
      </SaveInk.Provider>
    </Original>
  );
  return seated(scenario).map((nation, at) => ({
    title: `Orders: ${nation.name}`,
    body: (
      <>
        {at === 0 && original}
        <OrderSheet scenario={scenario} nation={nation} />
      </>
    ),
  }));
}
