/** Puts those of My armies that have been picked for a seat into the kit's scenario, as the referee reads them. */
import { useMemo } from "preact/hooks";
import { answerFor } from "../army/armyAnswers";
import { armyStore, armyUpload, titleOf, type SavedArmy } from "../army/armyStore";
import type { CheckedArmy } from "../drafts/wire";
import type { GameClient } from "../shell/game";
import { useLoaded } from "../ui/hooks";
import type { KitSource } from "./source";

/** A mistake that `loses` a row would leave figures off the sheet. Any other only breaks a limit. */
function mistakesOf({ army, checked: { findings, lines, units } }: { army: SavedArmy; checked: CheckedArmy }) {
  const lost = lines.filter((line) => !units.some((unit) => unit.line === line));
  return findings
    .filter(({ level }) => level === "error")
    .map(({ message, line }) => ({
      text: `${titleOf(army)}: ${message}.`,
      loses: units.length === 0 || lost.some((each) => each === line),
    }));
}

/** `answers` are the form's. Nothing may be printed while there is a `refusal`, and a `warning` does not stop it. */
export function useOwnArmies(source: KitSource, { kit, armyClient }: GameClient, answers: unknown[]) {
  const mine = armyStore.of(source.scenario.game).filter(({ rows }) => rows.length > 0);
  const picked = mine.filter((army) => answers.includes(answerFor(army)));
  const asked = JSON.stringify(picked);
  const { value, error } = useLoaded(async () => {
    const read = async (army: SavedArmy) =>
      armyClient ? [{ army, checked: await source.check(armyUpload(armyClient, army)) }] : [];
    return { asked, armies: (await Promise.all(picked.map(read))).flat() };
  }, asked);
  const armies = picked.length > 0 && value?.asked === asked ? value.armies : undefined;
  const scenario = useMemo(
    () =>
      (armies ?? []).reduce(
        (sofar, { army, checked }) => ({
          ...sofar,
          ...kit.withArmy?.(sofar, { id: answerFor(army), name: titleOf(army) }, checked),
        }),
        source.scenario,
      ),
    [source.scenario, armies],
  );
  const mistakes = (armies ?? []).flatMap(mistakesOf);
  const grave = mistakes.find(({ loses }) => loses);
  const awaited = picked.length > 0 && !armies ? (error?.message ?? "Your army is being checked…") : undefined;
  return {
    mine,
    scenario,
    refusal: awaited ?? (grave && `${grave.text} Mend it in the army builder.`),
    warnings: grave ? [] : mistakes.map(({ text }) => text),
  };
}
