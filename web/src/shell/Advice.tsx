/** "What would you do?": the strong bot's plan, in words and as arrows on the board. */
import { Glyph } from "../art/Glyph";
import type { Point } from "../art/plane";
import { Arrow } from "../board/Marks";
import type { Session } from "../net/session";
import { clientOf } from "../registry";
import { CloseButton } from "../ui/Fields";
import { useTask } from "../ui/hooks";

export function AskAdvice({ session }: { session: Session }) {
  const { busy, run } = useTask();
  return (
    <button
      class="ask-advice"
      aria-label="What would you do?"
      title="What would you do?"
      disabled={busy}
      aria-busy={busy}
      onClick={() => run(() => session.askAdvice())}
    >
      <Glyph name="bulb" /> <span>{busy ? "Thinking…" : "What would you do?"}</span>
    </button>
  );
}

interface CardProps {
  session: Session;
  onFollow?: ((actions: string[]) => Promise<unknown>) | undefined;
}

export function AdviceCard({ session, onFollow = (actions) => session.act(...actions) }: CardProps) {
  const steps = session.advice.value;
  if (!steps) return null;
  const adjustable = steps.filter(({ action }) => action !== clientOf(session.picture.value.game)?.finalAction);
  const actions = (adjustable.length > 0 ? adjustable : steps).map(({ action }) => action);
  return (
    <section class="bot-plan" aria-label="The computer’s advice">
      <header>
        <h2>I would…</h2>
        <button class="primary" onClick={() => void onFollow(actions)}>
          Do that
        </button>
        <CloseButton label="Dismiss the advice" onClick={() => session.dismissAdvice()} />
      </header>
      <ol aria-live="polite">{steps.map(({ text }, at) => text && <li key={at}>{text}</li>)}</ol>
    </section>
  );
}

export function AdviceMarks({ session, centre }: { session: Session; centre: (place: string) => Point }) {
  const paths = session.advice.value?.flatMap((step) => step.paths ?? []) ?? [];
  return (
    <g class="advised">
      {paths.map((path, at) => {
        const [first, ...rest] = path.map(centre);
        if (!first) return null;
        if (rest.length === 0) return <circle key={at} cx={first.x} cy={first.y} r="23" />;
        return <Arrow key={at} points={[first, ...rest]} look="advised-move" />;
      })}
    </g>
  );
}
