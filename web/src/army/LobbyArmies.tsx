/** The lobby's offer of an army of the player's own. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import type { CheckedArmy } from "../drafts/wire";
import type { Session } from "../net/session";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import type { ScenarioInfo } from "../wire";
import type { CheckArmy } from "./armyCheck";
import type { ArmyClient } from "./armyClient";
import { armyStore, armyUpload, newArmyId, type SavedArmy } from "./armyStore";
import { LoadButton } from "./ListImport";
import { ArmyCard, ArmyEditor } from "./SavedArmy";

interface Props {
  armyClient: ArmyClient;
  scenario: ScenarioInfo;
  session: Session;
  side: string | undefined;
}

/** More would push the ready armies far down a phone. */
const SHOWN_AT_FIRST = 2;

export function LobbyArmies({ session, ...rest }: Props) {
  const { game } = session.picture.value;
  const editing = useSignal<{ id: string; file?: File } | null>(null);
  const showsAll = useSignal(false);
  const armies = armyStore.of(game).filter(({ rows }) => rows.length > 0);
  const check: CheckArmy = (list, file) => session.request<CheckedArmy>("/army/check", { list, file });
  const bring = (army: SavedArmy, isAllowed: boolean) => (
    <button
      class="primary"
      disabled={!isAllowed || session.busy.value}
      onClick={() => void session.bringArmy(armyUpload(rest.armyClient, army))}
    >
      Bring this army
    </button>
  );
  const { id, file } = editing.value ?? {};
  const edited = id && (armyStore.of(game).find((army) => army.id === id) ?? { id, game, name: "", rows: [] });
  return (
    <>
      <div class="row lobby-armies">
        <button onClick={() => (editing.value = { id: newArmyId() })}>
          <Glyph name="roster" /> Build an army
        </button>
        <LoadButton onPick={(picked) => (editing.value = { id: newArmyId(), file: picked })} />
      </div>
      {/* Behind the builder, each card would only ask the referee the same again. */}
      {armies.length > 0 && !edited && (
        <div class="army-cards">
          {armies.slice(0, showsAll.value ? undefined : SHOWN_AT_FIRST).map((army) => (
            <ArmyCard key={army.id} {...rest} army={army} check={check}>
              {(isAllowed) => (
                <div class="row">
                  {bring(army, isAllowed)}
                  <button onClick={() => (editing.value = { id: army.id })}>Edit</button>
                </div>
              )}
            </ArmyCard>
          ))}
        </div>
      )}
      {armies.length > SHOWN_AT_FIRST && !showsAll.value && (
        <button onClick={() => (showsAll.value = true)}>Show all {armies.length} of my armies</button>
      )}
      {edited && (
        <Dialog title="My army" wide onClose={() => (editing.value = null)}>
          <ArmyEditor
            {...rest}
            {...{ check, file }}
            army={edited}
            action={(isAllowed) => (
              <>
                {bring(edited, isAllowed)}
                <ErrorMessage refusal={session.refusal.value} />
              </>
            )}
          />
        </Dialog>
      )}
    </>
  );
}
