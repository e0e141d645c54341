/** One of my armies: as a card, and open in the builder. */
import type { ComponentChildren } from "preact";
import type { ScenarioInfo } from "../wire";
import type { Armoury } from "./armoury";
import { Builder } from "./Builder";
import { placed, useChecking, type Check } from "./checking";
import { csvOf } from "./csv";
import { LONGEST_NAME, myArmies, shortened, titleOf, type SavedArmy } from "./mine";
import { Remarks } from "./Remarks";
import { countOf, totalOf } from "./rows";
import { Tally, Unchecked } from "./Tally";

interface Props {
  armoury: Armoury;
  scenario: ScenarioInfo;
  army: SavedArmy;
  check: Check;
  side?: string | undefined;
}

function OtherVersions({ army }: { army: SavedArmy }) {
  return (
    <>
      {myArmies.all
        .filter(({ versionOf }) => versionOf === army.id)
        .map((other) => (
          <p key={other.id} class="note" role="status">
            This army was also changed in another tab, or differs in a restored file. That version is among your armies
            as “{titleOf(other)}”.
          </p>
        ))}
    </>
  );
}

const MOST_REMARKS = 3;

export function ArmyCard(props: Props & { children: (isAllowed: boolean) => ComponentChildren }) {
  const { armoury, scenario, army, check, side } = props;
  const checking = useChecking(csvOf(armoury, army.rows), check, scenario);
  const checked = checking.isFresh ? checking.checked : undefined;
  const { byRow = [], general = [] } = checked ? placed(checked, army.rows) : {};
  const ofRows = army.rows.flatMap((row, index) => {
    const name = armoury.nameOf(scenario, row) || `Row ${index + 1}`;
    return (byRow[index] ?? []).map((remark) => ({ ...remark, message: `${name}: ${remark.message}` }));
  });
  // The builder shows them all.
  const faults = [...general, ...ofRows].filter(({ level }) => level !== "note").slice(0, MOST_REMARKS);
  const isAllowed = checked?.ok === true && faults.length === 0;
  return (
    <section class="army-card" aria-label={titleOf(army)}>
      <h3>{titleOf(army)}</h3>
      <Tally words={armoury.words} {...{ checking, isAllowed }} total={totalOf(armoury, scenario, army.rows)} />
      <ul class="roll">
        {army.rows.map(
          (row, index) =>
            countOf(row) > 0 && (
              <li key={index}>
                <armoury.Chip scenario={scenario} row={row} side={side} />
                {countOf(row)} × {armoury.nameOf(scenario, row)}
              </li>
            ),
        )}
      </ul>
      <Unchecked checking={checking} />
      <Remarks remarks={faults} />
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

/** Each change is kept at once. A new army is not kept until its first. */
export function ArmyEditor({ army, children, ...rest }: EditorProps) {
  const { armoury, scenario } = rest;
  return (
    <div class="army-editor">
      <div class="army-head">
        <label class="field">
          Army’s name
          <input
            value={army.name}
            maxLength={LONGEST_NAME}
            placeholder={titleOf(army)}
            autocomplete="off"
            onInput={({ currentTarget }) => myArmies.keep({ ...army, name: currentTarget.value })}
          />
        </label>
        {children}
      </div>
      <OtherVersions army={army} />
      <Builder
        {...rest}
        key={army.id}
        name={titleOf(army)}
        rows={army.rows}
        onChange={(rows, title = "") =>
          myArmies.keep({
            ...army,
            name: army.name || shortened(title),
            rows: rows.map((row) => armoury.speltOut(scenario, row)),
          })
        }
      />
    </div>
  );
}
