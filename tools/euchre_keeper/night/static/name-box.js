// A box for a player's name, and the check that it is not nearly a known one.

import { field, make } from "./elements.js";
import { post } from "./link.js";
import { question } from "./question.js";
import { listed } from "./words.js";

export const namesList = (id, names) => make("datalist", { id }, names.map((value) => make("option", { value })));

// Gives the name's spelling and, if it is in doubt, a `message` and `choices` of names.
export async function checkName(typed, among) {
  const { name, near } = await post("name", { name: typed, among });
  if (!near.length) return { name };
  return {
    name,
    message: `${name} is a new name, and much like ${listed(near)}.`,
    choices: [...near.map((other) => [`It is ${other}`, other]), [`${name} is someone else`, name]],
  };
}

// Gives the name that was meant, or "" if the question was left unanswered.
export async function meantName(typed, among) {
  const { name, message, choices } = await checkName(typed, among);
  return message ? (await question(message, choices, { back: "Type it again" })) ?? "" : name;
}

export function nameBox(label, suggestions, among) {
  const list = namesList(`names-${crypto.randomUUID()}`, suggestions);
  const input = make("input", { list: list.id, autocomplete: "off" });
  const take = async () => (input.value.trim() ? meantName(input.value, among) : "");
  return { element: make("div", {}, field(label, input), list), input, take };
}
