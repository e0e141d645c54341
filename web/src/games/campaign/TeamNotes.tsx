import type { Session } from "../../net/session";
import { Notes } from "../../shell/Notes";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Select } from "../../ui/Fields";
import { useTask } from "../../ui/hooks";
import type { CampaignPicture, SpotterEdit } from "./wire";

/** The team's notes, with the choice of who spots for it. */
export function TeamNotes({ session }: { session: Session }) {
  const present = (session.picture.value as CampaignPicture).team?.filter(({ gone }) => !gone) ?? [];
  const { error, run } = useTask();
  const edit = (change: SpotterEdit) => run(() => session.editTeam(change));
  return (
    <Notes session={session}>
      <label class="check">
        Our spotter
        <Select
          value={present.find(({ spotter }) => spotter)?.name ?? ""}
          options={[["", "Any of us"], ...present.map(({ name }) => [name, name] as const)]}
          onChange={(name) => edit({ spotter: name || null })}
        />
      </label>
      <ErrorMessage refusal={error} />
    </Notes>
  );
}
