/** A small campaign on a map of places, with its own units, gold, seasons, treaties and a rule of its own. */

const UNITS = `
unit = [
  { id = "pikes", name = "Pike block", cost = 100, hits = 3, price = 10, upkeep = 0 },
  { id = "slingers", cost = 50, price = 5, upkeep = 0 },
  { id = "elite riders", cost = 200, mounted = true, tags = ["elite"], hits = 2, price = 40, upkeep = 1 },
]`;

/** Ash and Birch are one march from The Mill. `settings` and `rules` are more lines for the file. */
export function clubCampaign({ settings = "", rules = "", bare = false } = {}) {
  const troops = (units: string, points: number) => (bare ? `"${points} points"` : `"${units}"`);
  const text = `
format = 1
game = "campaign"
name = "mill-war"
title = "The Mill War"
${bare ? "" : UNITS}
site = [
  { name = "Ashby", at = [80, 120], points = 1, control = "ash", gold = 4 },
  { name = "The Mill", at = [300, 90], points = 3, tags = ["mill"] },
  { name = "Birchwick", at = [520, 140], points = 1, control = "birch", gold = 4 },
  { name = "Cedar Hall", at = [300, 300], points = 1 },
  { name = "The Crag", at = [80, 320], points = 1, control = "outlaws", terrain = "hills" },
]

[map]
links = [
  { between = ["Ashby", "The Mill"] },
  { between = ["The Mill", "Birchwick"] },
  { between = ["The Mill", "Cedar Hall"], kind = "rough" },
  { between = ["Cedar Hall", "The Crag"], kind = "rough" },
  { between = ["Ashby", "Birchwick"], kind = "sea" },
]

[settings]
turns = 4
battles = "table"
seasons = "yes"
purchases = "yes"
diplomacy = "yes"
prestige = "yes"
militia = 0
starting_gold = 20
${bare ? 'bare_points = "yes"' : ""}
${settings}

[[nation]]
id = "ash"
centres = ["Ashby"]
army = [{ at = "Ashby", troops = ${troops("2 pikes, 1 elite riders", 400)} }]

[[nation]]
id = "birch"
centres = ["Birchwick"]
army = [{ at = "Birchwick", troops = ${troops("1 pikes, 4 slingers", 300)} }]

[[nation]]
id = "cedar"
joins = "later"
centres = ["Cedar Hall"]
army = [{ at = "Cedar Hall", troops = ${troops("2 pikes", 200)} }]

[[nation]]
id = "outlaws"
neutral = true
army = [{ at = "The Crag", troops = ${troops("2 slingers", 100)} }]

[[rule]]
name = "Chivalry"
text = "Nobody attacks a <b>lone</b> general."
${rules}
`;
  return { files: { "scenario.toml": text } };
}
