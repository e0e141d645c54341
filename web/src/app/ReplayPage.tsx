/** A finished game, or a sandbox so far, to step through as any seat saw it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { forecastsOf } from "../lab/forecasts";
import { gameHash, ROUTES, type ReplayLink } from "../net/links";
import { BattleList, BattlesHere } from "../replay/Battles";
import { ReplayController, type Tables } from "../replay/controller";
import { DiceStats } from "../replay/DiceStats";
import type { Pin } from "../replay/PlaybackControls";
import { ReplayScreen } from "../replay/ReplayScreen";
import { Covered } from "../seats/Cover";
import { parentNoun, seatName } from "../seats/names";
import { isPassedRound } from "../seats/passAndPlay";
import { useBackToClose } from "../ui/backButton";
import { ErrorToast } from "../ui/ErrorMessage";
import { CloseButton, Select } from "../ui/Fields";
import { useTitle } from "../ui/hooks";
import { NoticePage } from "../ui/NoticePage";
import { ShareButton } from "../ui/Sharing";
import { capital } from "../words";
import { FromHere } from "./FromHere";
import { LinkErrorPage } from "./LinkErrorPage";

type OverlayName = "Dice" | "Battles" | "From here";

interface Props {
  controller: ReplayController;
  tables: Tables;
}

function Head({ controller, tables: { main, shown } }: Props) {
  const [{ battle, scenario }, noun] = [shown.track, parentNoun(main.track.scenario)];
  const leave = () => controller.go({ ...controller.place, battle: undefined });
  const arrow = <Glyph name="next" turn={180} />;
  return (
    <>
      {battle ? (
        <button class="back-link" aria-label={`Back to the ${noun}`} onClick={leave}>
          {arrow} <span>{capital(noun)}</span>
        </button>
      ) : (
        <a class="button back-link" aria-label="Back to the game" href={gameHash(controller.game)}>
          {arrow} <span>Game</span>
        </a>
      )}
      <h1>{scenario.title}</h1>
    </>
  );
}

function Viewer({ controller, tables: { main, shown } }: Props) {
  const [{ scenario, battles }, { battle, seat }] = [main.track, shown.track];
  const seats = battles.find((each) => each.battle === battle)?.seats ?? scenario.seats;
  const views = seats.map((each) => [each, `As ${seatName(scenario, each)} saw it`] as const);
  const wanted = controller.wanted.value;
  return (
    <Select
      label="Seen by"
      value={(wanted ? wanted.seat : seat) ?? ""}
      options={[["", "All secrets shown"], ...views]}
      onChange={(chosen) => controller.go({ ...controller.place, seat: chosen || undefined })}
    />
  );
}

/** It lies over the side panel, and leaves the board and the slider in use. */
function Overlay(props: { name: OverlayName; isOpen: boolean; onClose: () => void; children: ComponentChildren }) {
  const { name, isOpen, onClose, children } = props;
  useBackToClose(onClose, isOpen);
  return (
    <section class="overlay" aria-label={name} hidden={!isOpen} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <div class="dialog-head">
        <h2>{name}</h2>
        <CloseButton label="Close" onClick={onClose} />
      </div>
      <div class="scroller" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

function Replay(props: Props) {
  const { controller, tables } = props;
  const { main, shown } = tables;
  const [{ scenario, battles }, { battle }] = [main.track, shown.track];
  const open = useSignal<OverlayName | null>(null);
  useTitle("Replay", scenario.title);
  const onBattle = (chosen: number) => {
    if (open.value === "Battles") open.value = null;
    controller.go({ ...controller.place, battle: chosen, battleEntry: undefined });
  };
  const pins = [
    ...(battle ? [] : battles).map(({ entry }): Pin => ({ entry, look: "fought" })),
    ...forecastsOf(controller.game.id).flatMap((each): Pin[] =>
      each.battle === battle ? [{ entry: each.entry, look: "asked" }] : [],
    ),
  ];
  const overlays: [OverlayName, ComponentChildren][] = [
    ["Dice", <DiceStats scenario={scenario} track={shown.track} />],
    ["Battles", battles.length > 0 && <BattleList main={main} shown={battle} onBattle={onBattle} />],
    ["From here", <FromHere {...props} />],
  ];
  const offered = overlays.filter(([, content]) => content);
  const close = () => {
    document.querySelector<HTMLElement>('.replay-controls [aria-expanded="true"]')?.focus();
    open.value = null;
  };
  return (
    <ReplayScreen
      {...{ main, shown, pins, onBattle }}
      battles={battles.map((each) => each.battle)}
      head={<Head {...props} />}
      toasts={
        <>
          {battle === 0 && <BattlesHere main={main} onBattle={onBattle} />}
          <ErrorToast refusal={controller.error} />
          {controller.wanted.value && !controller.error.value && (
            <p class="toast fetching" role="status">
              Fetching it…
            </p>
          )}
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
          <ShareButton
            what="replay"
            instead="Save the game to a file from its menu, and send that."
            hash={() => ROUTES.replay.secretHash({ ...controller.game, ...controller.place })}
          >
            It opens at this point, in this view. It also opens the game as you, with any notes that you keep there.
          </ShareButton>
        </>
      }
    >
      {/* A closed one stays mounted, so that a simulation is followed to its end. */}
      {offered.map(([name, content]) => (
        <Overlay key={name} name={name} isOpen={open.value === name} onClose={close}>
          {content}
        </Overlay>
      ))}
    </ReplayScreen>
  );
}

export function ReplayPage({ link: { id, token } }: { link: ReplayLink }) {
  const controller = useMemo(() => new ReplayController({ id, token }), [id, token]);
  useEffect(() => controller.start(), [controller]);
  const tables = controller.tables.value;
  if (tables) {
    // A sandbox's replay can be opened in mid-game, so Back could lead to it from the next player's hands.
    const { scenario, over = false, seat = null } = tables.main.track;
    const isShared = isPassedRound({ id, role: "umpire", over });
    return (
      <Covered title={scenario.title} {...{ isShared, scenario, seat }}>
        <Replay controller={controller} tables={tables} />
      </Covered>
    );
  }
  const error = controller.error.value;
  if (error) return <LinkErrorPage why={error.message} busy={error.isBusy} retry={() => controller.follow()} />;
  return <NoticePage title="Winding the game back…" />;
}
