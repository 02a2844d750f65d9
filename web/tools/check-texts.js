// Usage: node check-texts.js FOLDER
// Fails if a text is missing or empty in a language, or if its {gaps} differ between languages.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";

/** @import { ESTree } from "vite" */

const LANGUAGES = ["da", "en", "nb"];

/** @param {ESTree.ObjectExpression} object */
function wordingsIn(object) {
  /** @type {Map<string, string | null>} Null stands for a wording that is computed. */
  const wordings = new Map();
  for (const property of object.properties) {
    if (property.type !== "Property") continue;
    const { key, value } = property;
    const name = key.type === "Identifier" ? key.name : key.type === "Literal" && key.value;
    if (typeof name !== "string" || !LANGUAGES.includes(name)) continue;
    if (value.type === "Literal") wordings.set(name, String(value.value));
    else if (value.type !== "TemplateLiteral" || value.expressions.length) wordings.set(name, null);
    else wordings.set(name, value.quasis[0]?.value.raw ?? "");
  }
  return wordings;
}

/** @param {string} wording */
function gapsIn(wording) {
  return [...new Set(wording.match(/\{\w+\}/g))].sort().join(" ") || "no gaps";
}

/** @param {Map<string, string | null>} wordings */
function faultsOf(wordings) {
  const english = wordings.get("en");
  return LANGUAGES.flatMap((language) => {
    const wording = wordings.get(language);
    if (wording === null) return [];
    if (wording === undefined) return `${language} is missing`;
    if (!wording.trim()) return `${language} is empty`;
    if (!english || gapsIn(wording) === gapsIn(english)) return [];
    return `${language} has ${gapsIn(wording)}, but en has ${gapsIn(english)}`;
  });
}

const folder = process.argv[2] ?? ".";
let texts = 0;
for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
  if (!/\.tsx?$/.test(name)) continue;
  const path = join(folder, name);
  const source = readFileSync(path, "utf8");
  new Visitor({
    ObjectExpression(object) {
      const wordings = wordingsIn(object);
      if (wordings.size > 0) texts += 1;
      for (const fault of wordings.size > 0 ? faultsOf(wordings) : []) {
        console.error(`${path}:${source.slice(0, object.start).split("\n").length}: ${fault}`);
        process.exitCode = 1;
      }
    },
  }).visit(parseSync(path, source).program);
}
console.log(`Checked ${texts} texts in ${LANGUAGES.length} languages.`);
if (texts === 0) process.exitCode = 1;
