/** What a report shows of a battle. */
import { withMargin } from "../../art/Land";
import { Earnings } from "../../lab/Earnings";
import type { EditLink, LabClient, StudyContext } from "../../lab/labClient";
import { notesOn, plainUnit } from "../../lab/format";
import { HeatMap, frequencyHeat } from "../../lab/Heat";
import { readyArmyLink } from "../../lab/editLinks";
import { Section } from "../../lab/Section";
import { Lattice } from "../../square/lattice";
import { Chip } from "./Counters";
import { Field } from "./Field";
import { ICONS } from "./icons";
import type { Scenario, TroopType } from "./wire";

export function TroopEarnings(studied: StudyContext<unknown>) {
  const picture = (type: string) => type in ICONS && <Chip side="blue" type={type as TroopType} bearing={0} />;
  return (
    <Earnings {...studied} title="What each troop type earns" currency="AP" icon={picture}>
      The enemy’s AP that an element destroys or drives off, for each AP that it costs. Holding the line earns nothing
      here, though it may win the battle.
    </Earnings>
  );
}

function LossMap(studied: StudyContext<Scenario>) {
  const { scenario, point } = studied;
  const rows = scenario.likeness.length;
  const columns = Math.round(point.notes?.field?.width?.value ?? scenario.likeness[0]?.length ?? 0);
  const lattice = new Lattice(columns, rows);
  const field = scenario.fixed_field ? scenario.likeness : Array.from({ length: rows }, () => ".".repeat(columns));
  const patchOf = (square: string) => ({ d: lattice.tile(square, 0), at: lattice.centre(square) });
  return (
    <Section title="On the field" of={studied}>
      <HeatMap
        title="Where elements are destroyed"
        box={withMargin(lattice.size)}
        ground={<Field lattice={lattice} field={field} />}
        {...frequencyHeat(notesOn(point, "falls"), patchOf, plainUnit(3), "the losses")}
      >
        {!scenario.fixed_field &&
          "Each game draws its own terrain, so the field is shown bare. The defender’s edge is at the bottom."}
      </HeatMap>
    </Section>
  );
}

/** `table` is where its game's file changes the troop table. */
export function troopPriceLink(type: string, table: string): EditLink {
  return {
    target: { kind: "troop", name: type },
    label: `The AP of ${type.replaceAll("-", " ")}`,
    inFiles: `ap, under [${table}.${type}] in scenario.toml`,
  };
}

export const lab: LabClient<Scenario> = {
  ReportSections: (studied) => (
    <>
      <TroopEarnings {...studied} />
      <LossMap {...studied} />
    </>
  ),
  endings: {
    stronghold: "the stronghold falls",
    chief: "the enemy’s general is lost",
    losses: "half the enemy is lost",
    swept: "the field is swept clear",
    nightfall: "night falls",
    resigned: "a side resigns",
    draw: "a draw",
  },
  round: "bound",
  books: ["battle"],
  armyLink: readyArmyLink,
  priceLink: (type) => troopPriceLink(type, "troops"),
};
