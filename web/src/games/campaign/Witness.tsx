/** A result against the computer, which waits for a person to vouch for it (C25: witnesses). */
import { savedSeats } from "../../net/saved";
import { RuleLink } from "../../ui/RuleBook";
import type { GameProps } from "./controller";
import { choicesFor, ROLES, verdictOf } from "./status";
import { ConfirmAction } from "./ConfirmAction";
import { nameOf } from "./nations";
import type { Battle } from "./wire";

type Props = GameProps & { battle: Battle };

/** The losses of the result that now stands, if they have been shown to this nation. */
function lossesShown({ session, battle }: Props): string | undefined {
  const { seat } = session.picture.value;
  const latest = session.log.value.findLast(
    ({ type, battle: key, nation }) =>
      key === battle.battle && (type === "witness_wanted" || (type === "losses_shown" && nation === seat)),
  );
  return latest?.type === "losses_shown" ? latest.text : undefined;
}

export function Witness(props: Props) {
  const { session, scenario, battle } = props;
  const { role, view } = session.picture.value;
  const [[confirm], [abstain]] = [choicesFor(view, battle, "confirm"), choicesFor(view, battle, "abstain")];
  const claimant = nameOf(scenario, battle.claimant ?? "");
  // A host who plays has that nation's link in the same browser.
  const held = savedSeats.value.filter(({ id }) => id === session.link.id).map(({ seat }) => seat ?? "");
  const side = ROLES.map((each) => battle.sides[each]).find((nations) => nations.includes(battle.claimant ?? ""));
  const isOwnResult = role === "host" && side?.some((nation) => held.includes(nation));
  const losses = lossesShown(props);
  return (
    <div class="note stack">
      <p>
        {claimant} entered: <strong>{verdictOf(scenario, battle, battle.winner)}.</strong>{" "}
        {!losses && "The computer cannot see the table, so another person must vouch for it. "}
        <RuleLink rule="C25" />
      </p>
      {losses && <p>{losses}</p>}
      {isOwnResult && <p>This browser plays that side, so somebody else must vouch for it.</p>}
      {confirm && !isOwnResult && !losses && !battle.briefing && (
        <p>
          Check the losses on the screen of {claimant}
          {role === "host" ? "." : ", or ask to be shown them here."}
        </p>
      )}
      <div class="row">
        {confirm && !isOwnResult && (
          <ConfirmAction
            session={session}
            choice={confirm}
            warning={`${role === "host" ? "Only if you are not the one who fought it. " : ""}The result is then final, and every player is told that it stands on your word.`}
          />
        )}
        {[...(abstain ? [abstain] : []), ...choicesFor(view, battle, "show")].map(({ action, label }) => (
          <button key={action} onClick={() => void session.act(action)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
