// Saves in today's formats, by their keys, for `App.store`. docs/formats.md describes each.

import fs from "node:fs";

const FACES = ["tiger", "panda", "rhino", "elephant", "monkey", "yak", "rabbit", "parrot"];
/** @type {Record<string, string>} */
const LENGTHS = { 1: "one", 3: "three", 5: "five" };

/** @param {string} name */
export const fixture = (name) => fs.readFileSync(`tests/fixtures/${name}`, "utf8");
/** @param {string} name */
const sample = (name) => JSON.parse(fixture(`${name}-v5.json`));

/** @param {string[]} faces */
const slotsOf = (faces) => faces.map((face) => FACES.indexOf(face));

/** @type {(games: string | number, moves: string) => object} */
const series = (games, moves) => ({
  format: { length: LENGTHS[games], opening: "each_in_turn" },
  moves: [...moves].map(Number),
});

/** One game as X against Easy, but for these changes. */
export function match({
  mode = "bot",
  mark = "X",
  level = "easy",
  games = "1",
  moves = "",
  showing = 0,
  faces = ["tiger", "panda"],
}) {
  const players = slotsOf(faces);
  const table = { bot: players[0], phone: [...players].sort().join("-"), watch: "bots" }[mode];
  const seats = { bot: { level, person: mark }, phone: { first: mark }, watch: { level } }[mode];
  const play = { seed: 1, mode: { [mode]: seats }, series: series(games, moves), showing };
  return { [`match/${table}`]: { ...sample("match"), players, ...play } };
}

/** The progress of somebody who has every medal, and knows all but two key positions. */
export const FINISHED = sample("player").progress;

/**
 * The tiger, with the standard settings and only this `progress`.
 * @param {object} [progress]
 * @param {object} [settings]
 */
export function tiger(progress, settings) {
  const keys = { answers: [], latest: null, stars: [] };
  const none = { games: {}, counter: 1, solved: [], medals: [], keys, slips: [] };
  const standard = { opponents: "bots", mark: "X", length: "five", level: "medium" };
  const save = {
    ...sample("player"),
    id: crypto.randomUUID().replaceAll("-", ""),
    face: "tiger",
    name: "",
    settings: { ...standard, opening: "each_in_turn", reads_aloud: false, ...settings },
    last_partner: null,
    progress: { ...none, ...progress },
  };
  return { "player/0": save };
}

/**
 * A `progress` with these games won, drawn and lost against each bot.
 * @param {number[][]} levels
 */
export const tallies = (...levels) => ({
  games: { 1: levels.map(([won, drawn, lost]) => ({ won, drawn, lost })) },
});

/**
 * The phone's own choices, with `faces` at it.
 * @param {object} [choices]
 */
export function phone(choices, faces = ["tiger", "panda"]) {
  const [player, partner] = slotsOf(faces);
  const standard = { sound: true, notifies: false, flat: false, has_declined_install: false };
  return { phone: { ...sample("phone"), present: { player, partner }, ...standard, ...choices } };
}

/**
 * Each pair is two faces, the matches that each has won, and their draws.
 * @param {[string, string, number, number, number][]} all
 */
export function pairs(...all) {
  const pairs = all.map(([first, second, won, lost, draws]) => ({
    players: slotsOf([first, second]),
    wins: [won, lost],
    draws,
  }));
  return { pairs: { ...sample("pairs"), pairs } };
}

export const INVITE_SETUP = "1 X 1 turns";

/**
 * The tiger's invite to one game, which nobody has accepted. Its secret is its id.
 * @param {string} id
 */
export function invite(id) {
  const sitter = { name: "", clues: [], matches_won: 0, entries: 0, bytes: 0 };
  const start = { cursor: [0, 0], latest_deed: 0, host_mark: "X", round: 0, earlier_wins: {} };
  const confirmed = { ...start, series: series(1, ""), host: sitter, guest: sitter };
  const seat = { secret: id, owner: 0, seat: "host", friend: null, is_joined: false };
  const play = { confirmed, pending: [], showing: [0, 0], seen: null, is_closed: false };
  return { [`room/${id}`]: { ...sample("room"), ...seat, ...play } };
}
