/** One of my armies: as a card, and open in the builder. */
import type { ComponentChildren } from "preact";
import type { Row } from "../drafts/wire";
import type { ScenarioInfo } from "../wire";
import { isFault, useArmyCheck, type CheckArmy } from "./armyCheck";
import type { ArmyClient } from "./armyClient";
import { ArmyFindings } from "./ArmyFindings";
import { armyStore, LONGEST_NAME, shortened, titleOf, type SavedArmy } from "./armyStore";
import { Builder } from "./Builder";
import { Field } from "./Fields";
import { CheckError, PointsSummary } from "./PointsSummary";
import { countOf } from "./rows";

interface Props {
  armyClient: ArmyClient;
  scenario: ScenarioInfo;
  army: SavedArmy;
  check: CheckArmy;
  side?: string | undefined;
}

const MOST_FINDINGS = 3;

export function ArmyCard(props: Props & { children: (isAllowed: boolean) => ComponentChildren }) {
  const { armyClient, scenario, army, check, side } = props;
  const armyCheck = useArmyCheck(armyClient, army.rows, check, scenario);
  const { byRow = [], general = [], checked } = armyCheck.isFresh ? armyCheck : {};
  const ofRows = army.rows.flatMap((row, index) => {
    const name = armyClient.nameOf(scenario, row) || `Row ${index + 1}`;
    return (byRow[index] ?? []).map((finding) => ({ ...finding, message: `${name}: ${finding.message}` }));
  });
  // The builder shows them all.
  const faults = [...general, ...ofRows].filter(isFault).slice(0, MOST_FINDINGS);
  const isAllowed = checked?.ok === true && faults.length === 0;
  return (
    <section class="army-card" aria-label={titleOf(army)}>
      <h3>{titleOf(army)}</h3>
      <PointsSummary {...{ armyClient, scenario, armyCheck, isAllowed }} rows={army.rows} />
      <ul class="roll">
        {army.rows.map(
          (row, index) =>
            countOf(row) > 0 && (
              <li key={index}>
                <armyClient.Chip scenario={scenario} row={row} side={side} />
                {countOf(row)} × {armyClient.nameOf(scenario, row)}
              </li>
            ),
        )}
      </ul>
      <CheckError armyCheck={armyCheck} />
      <ArmyFindings findings={faults} />
      {props.children(isAllowed)}
    </section>
  );
}

interface EditorProps extends Props {
  file?: File | undefined;
  /** More fields, beside its name. */
  children?: ComponentChildren;
  action: (isAllowed: boolean) => ComponentChildren;
}

/** Each change is saved at once. A new army is not saved until its first change. */
export function ArmyEditor({ army, children, ...rest }: EditorProps) {
  const { armyClient, scenario } = rest;
  const rename = (name: string) => armyStore.save({ ...army, name });
  const change = (typed: Row[], title = "") => {
    const rows = typed.map((row) => armyClient.expanded(scenario, row));
    armyStore.save({ ...army, name: army.name || shortened(title), rows });
  };
  const otherVersions = armyStore.all.filter(({ versionOf }) => versionOf === army.id);
  return (
    <div class="army-editor">
      <div class="army-head">
        <Field label="Army’s name" value={army.name} maxLength={LONGEST_NAME} hint={titleOf(army)} onInput={rename} />
        {children}
      </div>
      {otherVersions.map((other) => (
        <p key={other.id} class="note" role="status">
          This army was also changed in another tab, or differs in a restored file. That version is among your armies as
          “{titleOf(other)}”.
        </p>
      ))}
      <Builder {...rest} key={army.id} name={titleOf(army)} rows={army.rows} onChange={change} />
    </div>
  );
}
