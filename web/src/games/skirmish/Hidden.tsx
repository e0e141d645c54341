/** The Destroyer's groups, for those who know them; with all secrets shown, the token over each too. */
import { Chip } from "./Chips";
import type { UiProps } from "./controller";
import { nameOf } from "./pieces";

export function HiddenGroups({ ui }: UiProps) {
  const { scenario, view } = ui;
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
                  <Chip ui={ui} piece={id} />
                </span>
              ))}
          </div>
        );
      })}
    </section>
  );
}
