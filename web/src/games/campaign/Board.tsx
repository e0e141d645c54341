import { useMemo } from "preact/hooks";
import { Glyph } from "../../art/Glyph";
import { Callout, Viewport } from "../../board/Viewport";
import { centre } from "../../hex/geometry";
import { AdviceMarks } from "../../shell/Advice";
import { Clashes, Counters } from "./Counters";
import { Gestures } from "./gestures";
import { HexNote } from "./HexNote";
import { Ground } from "./Map";
import { Offers, Plans, Pointing, Reach, Trails } from "./Marks";
import type { Orders } from "./orders";
import { Holdings, Signs } from "./Sites";
import { latestExecution } from "./staging";

function Pointed({ orders }: { orders: Orders }) {
  const hex = orders.playback.playing.value ? null : orders.pointed.value;
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={hex}>
        {hex && <HexNote orders={orders} hex={hex} />}
      </div>
      {hex && (
        <div aria-hidden="true">
          <Callout camera={orders.camera} at={centre(hex)}>
            <HexNote orders={orders} hex={hex} />
          </Callout>
        </div>
      )}
    </>
  );
}

export function Board({ orders }: { orders: Orders }) {
  const { scenario, view, seat, session, playback } = orders;
  const gestures = useMemo(() => new Gestures(orders), [orders]);
  return (
    <>
      <Viewport
        camera={orders.camera}
        label="The map. Arrow keys move the cursor and Enter picks its hex. N takes the next group, H has it hold, and Escape lets go."
        ground={<Ground chart={scenario.map} />}
        onPoint={(at) => gestures.point(at)}
        onPick={(at) => gestures.pick(at)}
        onGrip={(at) => gestures.grip(at)}
        onKey={(key) => gestures.press(key)}
      >
        <Holdings scenario={scenario} control={view.control} />
        <Reach orders={orders} />
        <Offers orders={orders} />
        <Pointing orders={orders} />
        <Trails orders={orders} />
        <Plans orders={orders} />
        <Clashes view={view} />
        <Signs scenario={scenario} control={view.control} reader={seat} />
        <Counters
          scenario={scenario}
          counters={orders.counters.value}
          forces={view.forces}
          selected={orders.hexChoices.value[0]?.group ?? orders.group?.id ?? null}
        />
        <AdviceMarks session={orders.session} centre={centre} />
      </Viewport>
      <Pointed orders={orders} />
      {!playback.playing.value && latestExecution(session.log.value).length > 0 && (
        <button class="replay" aria-label="Replay the latest marches" onClick={() => orders.replay()}>
          <Glyph name="play" /> Replay
        </button>
      )}
    </>
  );
}
