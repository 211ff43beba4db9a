// The rules that keep the style sheets apart: see docs/architecture.md.
import fs from "node:fs";
import { expect, test } from "@playwright/test";

const sheets = fs
  .readdirSync("style", { recursive: true })
  .filter((name) => name.endsWith(".css"))
  .map((name) => {
    const text = fs.readFileSync(`style/${name}`, "utf8");
    return { name, text: text.replace(/\/\*.*?\*\/|"[^"]*"/gs, "") };
  });

test("each class is named in one sheet", () => {
  const owners = {};
  for (const { name, text } of sheets)
    for (const selector of new Set(text.match(/\.[a-z][\w-]*/g)))
      (owners[selector] ??= []).push(name);
  expect(Object.keys(owners)).toContain(".plank");
  expect(Object.entries(owners).filter(([, names]) => names.length > 1)).toEqual([]);
});

test("only one sheet says what a short or a wide screen is", () => {
  const measuring = sheets.filter(({ text }) => /\((max-height|\w+-aspect-ratio):/.test(text));
  expect(measuring.map(({ name }) => name)).toEqual(["shapes.css"]);
});

test("gaps and padding come from the scale", () => {
  const bare =
    /^\s*(?:(?:row-|column-)?gap|padding[\w-]*): (?:[^;(]* )?(?:calc\()?[2-9]\d*(?:px| \* var\(--px\)).*/gm;
  expect(
    sheets.flatMap(({ name, text }) => text.match(bare)?.map((line) => name + line) ?? []),
  ).toEqual([]);
});

test("no sheet uses :has(), which the oldest browsers lack", () => {
  expect(sheets.filter(({ text }) => text.includes(":has(")).map(({ name }) => name)).toEqual([]);
});
