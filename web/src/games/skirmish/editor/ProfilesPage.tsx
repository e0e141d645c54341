/** The skirmish's part of the Armies tab: its profiles, which every army picks from. */
import { fileOf } from "../../../drafts/draft";
import type { CheckedArmy } from "../../../drafts/wire";
import { rowsOf } from "../../../studio/armies";
import { useStudio } from "../../../studio/context";
import { ListEditor, type ArmyRules } from "../../../studio/ListEditor";
import { profilesPath, withFiguresKept, withProfiles } from "./profiles";
import { roster } from "./roster";

/** In place of an army's index. */
export const PROFILES = -1;

export const armyRules: ArmyRules = {
  seats: () => ["blue", "red"],
  limitsOf: (draft) => [draft.lists[profilesPath(draft)], fileOf(draft).settings],
  validRow(draft) {
    const name = rowsOf(draft, profilesPath(draft))[0]?.name;
    return name ? { name } : { ...roster.ownFigure, name: "Figure" };
  },
  afterEdit: withFiguresKept,
};

/** Profiles are checked as an army is, but have no counts and no limits. */
function asProfiles(checked: CheckedArmy): CheckedArmy {
  const findings = checked.findings.filter(
    ({ line, rule, message }) => (line > 0 || rule === "") && !message.includes("headed count"),
  );
  return { ...checked, findings, ok: findings.every(({ level }) => level === "note") };
}

export function ProfilesPage() {
  const { draft, history } = useStudio();
  return (
    <section>
      <p class="aside">The kinds of figure that every army in this scenario can pick from.</p>
      <ListEditor
        rules={armyRules}
        name="profiles"
        profilesOnly
        rows={rowsOf(draft, profilesPath(draft))}
        onChange={(rows) => history.edit("the changes to the profiles", (old) => withProfiles(old, rows), "profiles")}
        settings={{ heroes: "yes" }}
        amend={asProfiles}
      />
    </section>
  );
}
