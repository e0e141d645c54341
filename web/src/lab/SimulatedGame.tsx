/** A simulated game on its own board, with every secret shown. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { clientOf } from "../registry";
import { ReplayCursor } from "../replay/cursor";
import { ReplayScreen } from "../replay/ReplayScreen";
import { parentNoun } from "../seats/names";
import { Select } from "../ui/Fields";
import type { LabReplay } from "./wire";

export function SimulatedGame({ replay, onClose }: { replay: LabReplay; onClose?: () => void }) {
  const table = useSignal(0);
  const cursors = useMemo(() => {
    const players = Object.fromEntries(Object.entries(replay.bots).map(([seat, bot]) => [seat, `bot:${bot}`]));
    return replay.reels.flatMap((track) => {
      const client = clientOf(track.scenario.game);
      return client ? [new ReplayCursor(track, client, players)] : [];
    });
  }, [replay]);
  const [main, shown] = [0, table.value].map((battle) => cursors.find(({ track }) => track.battle === battle));
  if (!main || !shown) return <p role="alert">This page cannot show that game.</p>;
  const head = (
    <>
      {onClose && <button onClick={onClose}>Report</button>}
      <h1>
        {replay.title}: game {replay.game}
      </h1>
    </>
  );
  const names = replay.reels.map(
    ({ battle, scenario }) =>
      [battle, battle ? `${battle}. ${scenario.title}` : `The ${parentNoun(scenario)} map`] as const,
  );
  const onBattle = (battle: number) => (table.value = battle);
  return (
    <ReplayScreen
      {...{ main, shown, head, onBattle }}
      lead={<p class="aside">{replay.answer}</p>}
      controls={names.length > 1 && <Select label="Table" value={table.value} options={names} onChange={onBattle} />}
      battles={replay.reels.map(({ battle }) => battle)}
    />
  );
}
