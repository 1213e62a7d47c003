// Wording that the organiser's page and the board share.

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

export const tables = (numbers) => `table${numbers.length === 1 ? "" : "s"} ${listed(numbers)}`;

export const someTables = (numbers) => (numbers.length > 6 ? counted(numbers.length, "table") : tables(numbers));

// "" unless these players are a pair with a name.
export const pairName = (night, players) => night.pair_names[night.pairs.findIndex((pair) => players.every((name) => pair.includes(name)))] ?? "";

export function sideName(night, seats, side) {
  const players = side.map((seat) => seats[seat]), name = pairName(night, players);
  return name ? `${name} (${players.join(" & ")})` : players.join(" & ");
}

export const titleOf = ({ name, label }) => (name ? label : `Euchre night, ${label}`);

// Such as "Bid Euchre, games to 32. Stick the dealer: on."
export function gameWords({ settings: { game, house, hands, seating } }, games) {
  const { title, settings } = games.find(({ id }) => id === game);
  const target = house.target ?? settings.find(({ name }) => name === "target")?.usual;
  const own = settings.filter(({ name }) => name in house && name !== "target")
    .map(({ name, title, choices }) => ` ${title}: ${choices.find(({ value }) => value === house[name])?.title ?? house[name]}.`);
  const length = hands ? `rounds of ${counted(hands, "hand")}` : `games to ${target}`;
  return `${title}${seating === "cards" ? "" : `, ${length}`}.${own.join("")}`;
}

export function waiting(night) {
  const late = night.over ? [] : night.rounds.slice(0, night.scored).filter((round) => round.missing.length);
  return late.map(({ title, stage, missing }) => `${stage ? "The knock-out" : title} is waiting for ${someTables(missing)}.`);
}
