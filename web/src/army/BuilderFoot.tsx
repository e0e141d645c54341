/** What stays in sight under the list: the latest notice, the referee's findings and the points. */
import { CloseButton } from "../ui/Fields";
import { isFault } from "./armyCheck";
import { ArmyFindings } from "./ArmyFindings";
import type { BuilderState } from "./builderState";
import { CheckError, PointsSummary } from "./PointsSummary";

export function NoticeBar({ builder: { notice, undo } }: { builder: BuilderState }) {
  if (!notice.value) return null;
  return (
    <div class="list-notice" role="status">
      <p>{notice.value.text}</p>
      {notice.value.canUndo && <button onClick={undo}>Undo that</button>}
      <CloseButton label="Dismiss" onClick={() => (notice.value = null)} />
      <ArmyFindings findings={notice.value.findings} />
    </div>
  );
}

export function BuilderFoot({ builder }: { builder: BuilderState }) {
  const { armyClient, scenario, rows, armyCheck, profilesOnly } = builder;
  const faulty = armyCheck.byRow.flatMap((findings, index) => (findings.some(isFault) ? index : []));
  const openFaults = armyCheck.byRow[builder.open.value ?? -1]?.filter(isFault) ?? [];
  const isAllowed = armyCheck.isFresh && armyCheck.checked?.ok === true && faulty.length === 0;
  return (
    <div class="builder-foot">
      {builder.notice.value?.findings.length === 0 && <NoticeBar builder={builder} />}
      <CheckError armyCheck={armyCheck} />
      {rows.length > 0 && !profilesOnly && <ArmyFindings findings={armyCheck.general} />}
      {openFaults.length > 0 && (
        <div class="of-open-row">
          <ArmyFindings findings={openFaults} />
        </div>
      )}
      {faulty.length > 0 && openFaults.length === 0 && (
        <button class="show-fault" onClick={() => builder.show(faulty[0] ?? 0)}>
          {faulty.length > 1 ? `${faulty.length} rows need` : "A row needs"} mending: show me
        </button>
      )}
      {!profilesOnly && (
        <div class="points-row">
          <PointsSummary {...{ armyClient, scenario, rows, armyCheck, isAllowed }} />
          {builder.action?.(isAllowed)}
        </div>
      )}
    </div>
  );
}
