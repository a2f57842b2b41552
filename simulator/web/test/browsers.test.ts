// The browsers that the docs name have all that the page uses, by MDN's tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { BROWSERS } from "../tools/browsers.js";
import { PAGE_FILE, ROOT } from "../tools/root.js";
import { visit } from "./support/visit.js";

const { api, css, javascript }: CompatData = createRequire(import.meta.url)(
  "@mdn/browser-compat-data",
);

type Use = [name: string, feature: Identifier | undefined];

/** The features that some browser lacks at its stated version. */
function lacking(uses: Use[], browsers = BROWSERS): string[] {
  const gaps = uses.flatMap(([name, feature]) =>
    Object.entries(browsers).flatMap(([browser, version]) => {
      const all = [feature?.__compat?.support[browser as "chrome"] ?? []].flat();
      const since = all
        .filter((it) => !it.prefix && !it.flags && !it.alternative_name)
        .map((it) => parseFloat(`${it.version_added}`.replace("≤", "")));
      return all.length === 0 || since.some((first) => first <= Number(version))
        ? []
        : `${name} in ${browser}`;
    }),
  );
  return [...new Set(gaps)];
}

function usesOfStyle(): Use[] {
  const style = /<style>(.*?)<\/style>/s.exec(readFileSync(PAGE_FILE, "utf8"))?.[1] ?? "";
  const all = (pattern: RegExp, use: (...groups: string[]) => Use[]) =>
    [...style.matchAll(pattern)].flatMap(([, ...groups]) => use(...groups));
  const units = { s: "small", d: "dynamic", l: "large" } as Record<string, string>;
  return [
    ...all(/[{;]([a-z-]+):([a-z-]*)/g, (name, value) => [
      [name, css.properties[name]],
      [`${name}: ${value}`, css.properties[name]?.[value]],
    ]),
    ...all(/:([a-z-]+)(?=[^;{}]*\{)/g, (name) => [[`:${name}`, css.selectors[name]]]),
    ...all(/([a-z-]+)\(/g, (name) => [[`${name}()`, css.types[name]]]),
    ...all(/\d([sdl])v[hw]/g, (kind) => [
      [`${kind}vh`, css.types.length[`viewport_percentage_units_${units[kind]}`]],
    ]),
  ];
}

/** Each global, and each property by the type of its object and that type's ancestors. */
function usesOfScripts(folder: string): Use[] {
  const path = join(ROOT, "simulator/web", folder);
  const { config } = ts.readConfigFile(join(path, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, path);
  const program = ts.createProgram(fileNames, options);
  const [checker, uses] = [program.getTypeChecker(), [] as Use[]];
  const family = (type: ts.Type): string[] => [
    type.symbol?.name.replace(/Constructor$|^Readonly/, "") ?? "",
    ...(type.isClassOrInterface() ? checker.getBaseTypes(type).flatMap(family) : []),
  ];
  const visit = (node: ts.Node): void => {
    if (ts.isPropertyAccessExpression(node)) {
      const [object, { text }] = [
        checker.getApparentType(checker.getTypeAtLocation(node.expression)),
        node.name,
      ];
      for (const owner of family(object))
        uses.push([`${owner}.${text}`, (api[owner] ?? javascript.builtins[owner])?.[text]]);
    } else if (ts.isNewExpression(node)) {
      uses.push([node.expression.getText(), api[node.expression.getText()]]);
    }
    ts.forEachChild(node, visit);
  };
  fileNames.forEach((name) => visit(program.getSourceFile(name) as ts.Node));
  return uses;
}

test("the stated browsers have every style and call, and older ones have not", () => {
  const uses = [...usesOfStyle(), ...usesOfScripts("page"), ...usesOfScripts("worker")];
  // These only add polish, or are asked for before they are used.
  const optional = /^(mask|resize|accent-color|.*[fF]ullscreen.*) in/;
  assert.deepEqual(
    lacking(uses).filter((gap) => !optional.test(gap)),
    [],
  );
  const older = lacking(uses, { chrome: "107", firefox: "120", safari: "16.3" });
  for (const gap of ["svh in chrome", ":has in firefox", "DecompressionStream in safari"]) {
    assert.ok(older.includes(gap), gap);
  }
});

test("the docs state those browsers", () => {
  const docs = readFileSync(join(ROOT, "docs/web.md"), "utf8").toLowerCase();
  for (const browser of Object.entries(BROWSERS)) assert.ok(docs.includes(browser.join(" ")));
});

test("Safari before 17.2, which miscompiles a vector instruction, refuses to play", async (t) => {
  const marker: Use[] = [["linear()", css.types["easing-function"]["linear-function"]]];
  const lacksMarker = (safari: string) =>
    lacking(marker, { ...BROWSERS, safari }).includes("linear() in safari");
  assert.deepEqual([lacksMarker("17.1"), lacksMarker("17.2")], [true, false]);

  const life = await visit(t);
  await life.page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    CSS.supports = (...query: string[]) => !query.join().includes("linear(");
  });
  await life.page.reload();
  await life.seesError(/Safari before 17.2 can compute wrong cells/);
  assert.equal(await life.page.getByText("Population 34").count(), 0);
});
