/** The army builder, on one of a draft's lists. */
import { useMemo } from "preact/hooks";
import type { CheckArmy } from "../army/armyCheck";
import { Builder } from "../army/Builder";
import type { BuilderProps } from "../army/builderState";
import { useDraftCheck } from "../drafts/check";
import type { Draft } from "../drafts/draft";
import type { CheckedArmy, Row, Upload } from "../drafts/wire";
import { call } from "../net/api";
import { creationKey } from "../net/saved";
import { clientOf } from "../registry";
import type { UndoStack } from "../ui/UndoStack";
import type { ScenarioInfo } from "../wire";
import { withOnlyArmy } from "./armies";
import { useStudio } from "./context";

/** What the studio must know of a game whose scenarios have ready armies. */
export interface ArmyRules {
  seats(draft: Draft): string[];
  /** The parts of a draft that decide which lists it allows. */
  limitsOf(draft: Draft): unknown[];
  /** A row that the draft allows, whatever its own armies hold. */
  validRow(draft: Draft): Row;
  /** Whatever else must change when the lists do. */
  afterEdit?: (before: Draft, after: Draft) => Draft;
}

export function useListEdit({ afterEdit = (_, after) => after }: ArmyRules): UndoStack<Draft>["edit"] {
  const { history } = useStudio();
  return (what, change, group) => history.edit(what, (old) => afterEdit(old, change(old)), group);
}

/** What a list is checked against, even while a faulty army makes the draft itself unreadable. */
function useLimits(rules: ArmyRules): { scenario: ScenarioInfo | undefined; source: Upload | string | undefined } {
  const { draft, check, scenario } = useStudio();
  const [limits, known] = [rules.limitsOf(draft), check.readable && rules.limitsOf(check.readable.draft)];
  const isUnknown = check.reply !== check.readable && (!known || limits.some((limit, at) => limit !== known[at]));
  const standIn = useDraftCheck(
    useMemo(() => (isUnknown ? withOnlyArmy(draft, rules.validRow(draft)) : undefined), [isUnknown, ...limits]),
  );
  const withoutArmies = useMemo(() => standIn.scenario && { ...standIn.scenario, armies: [] }, [standIn.scenario]);
  if (isUnknown && withoutArmies) return { scenario: withoutArmies, source: standIn.readable?.upload };
  return { scenario, source: check.readable?.upload ?? scenario?.name };
}

interface Props extends Pick<BuilderProps, "rows" | "name" | "onChange" | "profilesOnly"> {
  rules: ArmyRules;
  /** For a list that is no army: settings to check it under, and what to make of the reply. */
  settings?: Record<string, string>;
  amend?: (checked: CheckedArmy) => CheckedArmy;
}

export function ListEditor({ rules, settings = {}, amend, ...list }: Props) {
  const [armyClient, { scenario, source }] = [clientOf(useStudio().draft.game)?.armyClient, useLimits(rules)];
  if (!scenario || !armyClient) return null;
  const check: CheckArmy = (list, file) =>
    call<CheckedArmy>("/armies/check", creationKey.value, { scenario: source, settings, list, file }).then(amend);
  return (
    <div class="own-undo">
      <Builder {...{ armyClient, scenario, check }} {...list} />
    </div>
  );
}
