/** The lobby's offer of an army of the player's own. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import type { Session } from "../net/session";
import { Dialog } from "../shell/Dialog";
import { ErrorMessage } from "../shell/RuleBook";
import type { CheckedArmy } from "../studio/wire";
import type { ScenarioInfo } from "../wire";
import type { Armoury } from "./armoury";
import type { Check } from "./checking";
import { LoadButton } from "./Loading";
import { brought, freshId, myArmies, type SavedArmy } from "./mine";
import { ArmyCard, ArmyEditor } from "./Saved";

interface Props {
  armoury: Armoury;
  scenario: ScenarioInfo;
  session: Session;
  side: string | undefined;
}

/** More would push the ready armies far down a phone. */
const SHOWN_AT_FIRST = 2;

export function Bringing({ session, ...rest }: Props) {
  const { game } = session.picture.value;
  const editing = useSignal<{ id: string; file?: File } | null>(null);
  const showsAll = useSignal(false);
  const mine = myArmies.of(game).filter(({ rows }) => rows.length > 0);
  const check: Check = (list, file) => session.request<CheckedArmy>("/army/check", { list, file });
  const bring = (army: SavedArmy, isAllowed: boolean) => (
    <button
      class="primary"
      disabled={!isAllowed || session.busy.value}
      onClick={() => void session.bringArmy(brought(rest.armoury, army))}
    >
      Bring this army
    </button>
  );
  const { id, file } = editing.value ?? {};
  const edited = id && (myArmies.of(game).find((army) => army.id === id) ?? { id, game, name: "", rows: [] });
  return (
    <>
      <div class="row bringing">
        <button onClick={() => (editing.value = { id: freshId() })}>
          <Glyph name="roster" /> Build an army
        </button>
        <LoadButton onPick={(picked) => (editing.value = { id: freshId(), file: picked })} />
      </div>
      {/* Behind the builder, each card would only ask the referee the same again. */}
      {mine.length > 0 && !edited && (
        <div class="army-cards">
          {mine.slice(0, showsAll.value ? undefined : SHOWN_AT_FIRST).map((army) => (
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
      {mine.length > SHOWN_AT_FIRST && !showsAll.value && (
        <button onClick={() => (showsAll.value = true)}>Show all {mine.length} of my armies</button>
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
