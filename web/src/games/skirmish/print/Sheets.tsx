/** The sheets that are written on, or that figures stand on. */
import { COLOURS } from "../../../art/colours";
import { numbered, type Page } from "../../../print/kit";
import { chunks, upTo } from "../../../print/paper";
import { numberSetting, settingsReader } from "../../../print/settings";
import { Blanks, Boxes, PrintedTable, sentences, InlineArt, Topic, type RuleLine } from "../../../print/Text";
import { capital, counted } from "../../../words";
import { abilitiesOf, SEATS, unitsOf } from "../pieces";
import { scoringAdvice } from "../Score";
import type { Army, Profile, Scenario, Seat } from "../wire";
import { Figure } from "./Pieces";

const UNITS_ON_A_PAGE = 10;
const PROFILES_ON_A_PAGE = 24;
const ROUNDS_ON_A_PAGE = 10;
const NUMBERS = ["Points", "Move", "Attacks", "Tough", "Wounds", "AP", "Shot", "Range"];

export function groupSheets(scenario: Scenario): Page[] {
  const [least, most] = [numberSetting(scenario, "group_least"), numberSetting(scenario, "group_most")];
  const bodies = chunks(upTo(numberSetting(scenario, "groups")), 6).map((groups) => (
    <div class="upright">
      <p>
        The Destroyer stands each group in a box, out of the Protector’s sight, or writes its figures’ numbers there.
        When a token is turned over, the group with its number comes out. <cite>A4, A9</cite>
      </p>
      <div class="six">
        {groups.map((group) => (
          <div key={group} class="group-box">
            <b>{group}</b> {least === most ? counted(most, "figure") : `${least} to ${most} figures`}
          </div>
        ))}
      </div>
    </div>
  ));
  return numbered("Hidden groups", bodies);
}

function numbersOf({ points, move, attacks, toughness, wounds, action_points, ranged_dice, range }: Profile) {
  return [
    points,
    move,
    attacks,
    toughness,
    wounds,
    action_points,
    ...(ranged_dice > 0 ? [ranged_dice, range] : ["–", "–"]),
  ];
}

function rowOf(scenario: Scenario, profile: Profile, seat: Seat = "blue", count?: number) {
  return [
    <span class="legend">
      <InlineArt reach={24}>
        <Figure seat={seat} profile={profile} />
      </InlineArt>
      <b>
        {count && `${count} × `}
        {profile.name}
        {profile.hero && " (hero)"}
      </b>
    </span>,
    ...numbersOf(profile),
    abilitiesOf(scenario, profile)
      .map(({ name, cost }) => `${name} (${cost})`)
      .join(", "),
  ];
}

type Ability = Omit<Profile["abilities"][number], "cost">;

export function Abilities({ abilities, lead }: { abilities: Ability[]; lead?: string }) {
  return (
    <Topic
      name="Abilities"
      lines={[
        ["K4", lead],
        ...abilities.map(({ name, rule, effect }): RuleLine => [
          rule,
          <>
            <b>{name}.</b> {effect}
          </>,
        ]),
      ]}
    />
  );
}

export function armySheets(scenario: Scenario, army: Army, seat?: Seat): Page[] {
  const all = unitsOf(scenario, army);
  const bodies = chunks(all, UNITS_ON_A_PAGE).map((units) => {
    const abilities = new Map(
      units.flatMap(({ profile }) => abilitiesOf(scenario, profile).map((each) => [each.name, each] as const)),
    );
    const rows = units.map(({ profile, figures }) => rowOf(scenario, profile, seat, figures.length));
    return (
      <div class="upright">
        <p class="lead">{army.summary}</p>
        <p>
          {counted(all.flatMap(({ figures }) => figures).length, "figure")}, {counted(army.points, "point")}. An
          ability’s cost in action points (AP) is in brackets. Tick off wounds and AP below: AP never come back.{" "}
          <cite>K3</cite>
        </p>
        <PrintedTable heads={["Figures", ...NUMBERS, "Abilities"]} rows={rows} wordy={[0, 9]} />
        <Abilities abilities={[...abilities.values()]} />
        <div class="tallies">
          {units.flatMap(({ profile, figures }) =>
            figures.map((figure) => (
              <div key={figure}>
                <b>{figure}</b> {profile.name}
                <br />
                <small>Wounds</small> <Boxes count={profile.wounds} />{" "}
                {profile.action_points > 0 && (
                  <>
                    <small>AP</small> <Boxes count={profile.action_points} />
                  </>
                )}
              </div>
            )),
          )}
        </div>
      </div>
    );
  });
  return numbered(seat ? `${capital(seat)}: ${army.name}` : army.name, bodies);
}

export function limitsOf({ settings }: Scenario): string {
  const { n, word } = settingsReader(settings);
  return sentences(
    `Each side brings ${n("points") > 0 ? `up to ${n("points")} points` : "any number"} of figures, ${word("heroes") === "yes" ? "heroes included" : "with no heroes"}.`,
    n("groups") > 0 &&
      `An army that may be the Destroyer’s has ${n("groups") * n("group_least")} to ${n("groups") * n("group_most")} figures.`,
  );
}

export function BlankArmy({ scenario }: { scenario: Scenario }) {
  return (
    <div class="upright">
      <p>{limitsOf(scenario)} Give each figure a line.</p>
      <Blanks names={["Player", "Army", "Points"]} />
      <PrintedTable heads={["Figure", ...NUMBERS, "Abilities"]} rows={[]} wordy={[0, 9]} blanks={25} />
    </div>
  );
}

/** What a player can build an army from. */
export function profileSheets(scenario: Scenario): Page[] {
  const distinct = new Map(scenario.profiles.map((profile) => [JSON.stringify(profile), profile]));
  const bodies = chunks([...distinct.values()], PROFILES_ON_A_PAGE).map((profiles) => (
    <div class="upright">
      <p>{limitsOf(scenario)} An ability’s cost in action points (AP) is in brackets.</p>
      <PrintedTable
        heads={["Figure", ...NUMBERS, "Abilities"]}
        rows={profiles.map((profile) => rowOf(scenario, profile))}
        wordy={[0, 9]}
      />
    </div>
  ));
  return numbered("Profiles", bodies);
}

export function scoreSheets(scenario: Scenario): Page[] {
  const { n } = settingsReader(scenario.settings);
  const bodies = chunks(upTo(n("rounds")), ROUNDS_ON_A_PAGE).map((rounds) => (
    <div class="upright">
      <p>{sentences(...scoringAdvice(scenario).map(({ text }) => text))}</p>
      {SEATS.map((seat) => (
        <div key={seat}>
          <h3 style={{ color: COLOURS[seat].face }}>{capital(seat)}</h3>
          <PrintedTable
            form
            heads={["Round", ...rounds, "In all"]}
            rows={[
              ...scenario.map.objectives.map(({ name, points }) => [
                `${name} (${points})`,
                ...rounds.map((round) => round < n("first_scoring_round") && "–"),
              ]),
              ["Army points killed"],
              ...(n("hero_bonus") > 0 ? [["Heroes killed"]] : []),
              [<b>Score so far</b>],
            ]}
          />
        </div>
      ))}
    </div>
  ));
  return numbered("Score sheet", bodies);
}
