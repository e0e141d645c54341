/** Links from a suggestion to the place in the studio where it is carried out. */
import type { Setting } from "../wire";
import { capital } from "../words";
import type { EditLink, StudyContext } from "./labClient";
import { settingName } from "./Variation";

/** As the variant has it. */
export function settingOf({ scenario, point }: StudyContext, key: string): Setting | undefined {
  const setting = scenario.settings.find((each) => each.key === key);
  return setting && { ...setting, value: point.values[key] ?? setting.value };
}

export function settingLink(key: string): EditLink {
  return {
    target: { kind: "setting", name: key },
    label: settingName(key),
    inFiles: `${key}, under [settings] in scenario.toml`,
  };
}

/** The ready army that a seat has. One that was brought in a file is no part of the scenario. */
export function readyArmyLink(studied: StudyContext, seat: string, unit: string): EditLink | undefined {
  if (seat in studied.findings.armies) return undefined;
  const { armies = [] } = studied.scenario as { armies?: { id: string; name: string }[] };
  const fielded = armies.find(({ id }) => id === settingOf(studied, `${seat}_army`)?.value);
  // A study that changes a count plays with a copy, under the same name.
  const army = fielded?.id === `recounted-${seat}` ? armies.find(({ name }) => name === fielded.name) : fielded;
  return (
    army && {
      target: { kind: "army", name: army.id, part: unit },
      label: `${capital(unit.replaceAll("-", " "))} in ${army.name}`,
      inFiles: `the list of the [[army]] whose id is ${army.id}`,
    }
  );
}
