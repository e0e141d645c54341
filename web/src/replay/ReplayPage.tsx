/** A finished game, or a sandbox so far, to wind through as any seat saw it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { gameHash, secretReplayHash, type ReplayLink } from "../net/links";
import { Covered } from "../seats/Cover";
import { isPassedRound } from "../seats/sharing";
import { useBackToClose } from "../shell/backButton";
import { Closed } from "../shell/Closed";
import type { Games } from "../shell/game";
import { Why } from "../shell/RuleBook";
import { ShareButton } from "../shell/Sharing";
import { seatName } from "../shell/venue";
import { BattleList, BattlesHere } from "./Battles";
import { Dice } from "./Dice";
import { forecastsOf } from "./forecasts";
import { FromHere } from "./FromHere";
import { Screen } from "./Screen";
import type { Pin } from "./Transport";
import { Viewing, type Tables } from "./viewing";

type FlapName = "Dice" | "Battles" | "From here";

interface Props {
  viewing: Viewing;
  tables: Tables;
}

function Head({ viewing, tables: { shown } }: Props) {
  const { battle, scenario } = shown.projector.reel;
  const leave = () => viewing.go({ ...viewing.place, battle: undefined });
  const arrow = <Glyph name="next" turn={180} />;
  return (
    <>
      {battle ? (
        <button class="way-back" aria-label="Back to the campaign" onClick={leave}>
          {arrow} <span>Campaign</span>
        </button>
      ) : (
        <a class="button way-back" aria-label="Back to the game" href={gameHash(viewing.game)}>
          {arrow} <span>Game</span>
        </a>
      )}
      <h1>{scenario.title}</h1>
    </>
  );
}

function Viewer({ viewing, tables: { main, shown } }: Props) {
  const [{ scenario, battles }, { battle, seat }] = [main.projector.reel, shown.projector.reel];
  const seats = battles.find((each) => each.battle === battle)?.seats ?? scenario.seats;
  const wanted = viewing.wanted.value;
  return (
    <select
      aria-label="Seen by"
      value={(wanted ? wanted.seat : seat) ?? ""}
      onChange={({ currentTarget }) => viewing.go({ ...viewing.place, seat: currentTarget.value || undefined })}
    >
      <option value="">All secrets shown</option>
      {seats.map((each) => (
        <option key={each} value={each}>
          As {seatName(scenario, each)} saw it
        </option>
      ))}
    </select>
  );
}

function Fetching({ viewing: { wanted, error } }: { viewing: Viewing }) {
  return error.value ? (
    <div class="toast refusal">
      <Why refusal={error.value} />
      <button class="quiet" aria-label="Dismiss" onClick={() => (error.value = null)}>
        <Glyph name="close" />
      </button>
    </div>
  ) : (
    wanted.value && (
      <p class="toast fetching" role="status">
        Fetching it…
      </p>
    )
  );
}

/** It lies over the side panel, and leaves the board and the slider in use. */
function Flap(props: { name: FlapName; isOpen: boolean; onClose: () => void; children: ComponentChildren }) {
  const { name, isOpen, onClose, children } = props;
  useBackToClose(onClose, isOpen);
  return (
    <section class="flap" aria-label={name} hidden={!isOpen} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <div class="dialog-head">
        <h2>{name}</h2>
        <button class="quiet" aria-label="Close" onClick={onClose}>
          <Glyph name="close" />
        </button>
      </div>
      <div class="scroller" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

function Replay(props: Props) {
  const { viewing, tables } = props;
  const { main, shown } = tables;
  const [{ scenario, battles }, { battle }] = [main.projector.reel, shown.projector.reel];
  const open = useSignal<FlapName | null>(null);
  useEffect(() => {
    document.title = `Replay · ${scenario.title} · Hexumpire`;
  }, []);
  const onBattle = (chosen: number) => {
    if (open.value === "Battles") open.value = null;
    viewing.go({ ...viewing.place, battle: chosen, battleEntry: undefined });
  };
  const pins = [
    ...(battle ? [] : battles).map(({ entry }): Pin => ({ entry, look: "fought" })),
    ...forecastsOf(viewing.game.id).flatMap((each): Pin[] =>
      each.battle === battle ? [{ entry: each.entry, look: "asked" }] : [],
    ),
  ];
  const flaps: [FlapName, ComponentChildren][] = [
    ["Dice", <Dice scenario={scenario} reel={shown.projector.reel} />],
    ["Battles", battles.length > 0 && <BattleList main={main} shown={battle} onBattle={onBattle} />],
    ["From here", <FromHere {...props} />],
  ];
  const offered = flaps.filter(([, content]) => content);
  const close = () => {
    document.querySelector<HTMLElement>('.replay-controls [aria-expanded="true"]')?.focus();
    open.value = null;
  };
  return (
    <Screen
      {...{ main, shown, pins, onBattle }}
      battles={battles.map((each) => each.battle)}
      head={<Head {...props} />}
      toasts={
        <>
          {battle === 0 && <BattlesHere main={main} onBattle={onBattle} />}
          <Fetching viewing={viewing} />
        </>
      }
      controls={
        <>
          <Viewer {...props} />
          {offered.map(([name]) => (
            <button
              key={name}
              aria-expanded={open.value === name}
              onClick={() => (open.value = open.value === name ? null : name)}
            >
              {name}
            </button>
          ))}
          <ShareButton what="replay" hash={() => secretReplayHash({ ...viewing.game, ...viewing.place })}>
            It opens at this point, in this view. It also opens the game as you, with any notes that you keep there.
          </ShareButton>
        </>
      }
    >
      {/* A shut one stays, so that a simulation is followed to its end. */}
      {offered.map(([name, content]) => (
        <Flap key={name} name={name} isOpen={open.value === name} onClose={close}>
          {content}
        </Flap>
      ))}
    </Screen>
  );
}

export function ReplayPage({ link: { id, token }, games }: { link: ReplayLink; games: Games }) {
  const viewing = useMemo(() => new Viewing({ id, token }, games), [id, token]);
  useEffect(() => viewing.start(), [viewing]);
  const tables = viewing.tables.value;
  if (tables) {
    // A sandbox's replay can be opened in mid-game, so Back could lead to it from the next player's hands.
    const { scenario, over = false, seat = null } = tables.main.projector.reel;
    const isShared = isPassedRound({ id, role: "umpire", over });
    return (
      <Covered title={scenario.title} {...{ isShared, scenario, seat }}>
        <Replay viewing={viewing} tables={tables} />
      </Covered>
    );
  }
  const error = viewing.error.value;
  if (error) return <Closed why={error.message} busy={error.isBusy} retry={() => viewing.follow()} />;
  return (
    <main class="notice-page">
      <h1>Winding the game back…</h1>
    </main>
  );
}
