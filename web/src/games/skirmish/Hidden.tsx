/** The Destroyer's groups, for those who know them; with all secrets shown, the token over each too. */
import type { UiController } from "./controller";
import { nameOf } from "./pieces";
import { Chip } from "./Placed";

export function HiddenGroups({ ui: { scenario, view } }: { ui: UiController }) {
  const hidden = view.figures.filter(({ group, status }) => group !== null && ["hidden", "waiting"].includes(status));
  const groups = [...new Set(hidden.map(({ group }) => group ?? 0))].sort((a, b) => a - b);
  if (groups.length === 0) return null;
  return (
    <section class="hidden-groups force" aria-label="Hidden groups">
      <h2 class="caption">Hidden groups</h2>
      {groups.map((group) => {
        const token = view.tokens.find((each) => each.group === group);
        return (
          <div key={group} class="tray">
            <small>
              Group {group}
              {token && `, under ${token.id}`}
            </small>
            {hidden
              .filter((figure) => figure.group === group)
              .map(({ id }) => (
                <span key={id} role="img" aria-label={nameOf(scenario, view, id)} title={nameOf(scenario, view, id)}>
                  <Chip scenario={scenario} view={view} piece={id} />
                </span>
              ))}
          </div>
        );
      })}
    </section>
  );
}
