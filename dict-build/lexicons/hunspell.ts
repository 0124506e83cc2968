// Stems and their inflections, from a Hunspell dictionary.
//
// A general Hunspell library also makes every elision (l'eau, qu'elle) and prefixed symbol (nrad),
// which takes ten times as long and gives nothing that can be played.

import { readPackageFile } from "./source.js";

export interface Stem {
  spelling: string;
  flags: string[];
}

interface AffixRule {
  condition: RegExp;
  strip: string;
  add: string;
  /** Those that the result has in its turn. */
  flags: string;
}

/** In a rule, 0 stands for no text. */
const affixText = (field: string): string => (field === "0" ? "" : field);

function readRules(aff: string, kind: "PFX" | "SFX"): Map<string, AffixRule[]> {
  const rulesByFlag = new Map<string, AffixRule[]>();
  // A class's heading has one field fewer than its rules.
  const fields = [kind, "(\\S+)", "(\\S+)", "([^\\s/]+)/?(\\S*)", "(\\S+)"];
  const ruleLine = new RegExp(`^${fields.join("[ \\t]+")}`, "gm");
  for (const [, flag, strip, add, flags, condition] of aff.matchAll(ruleLine)) {
    const rules = rulesByFlag.get(flag) ?? [];
    rulesByFlag.set(flag, rules);
    rules.push({
      condition: new RegExp(kind === "PFX" ? `^${condition}` : `${condition}$`),
      strip: affixText(strip),
      add: affixText(add),
      flags,
    });
  }
  return rulesByFlag;
}

export class Hunspell {
  readonly stems: Stem[];
  private readonly prefixes: Map<string, AffixRule[]>;
  private readonly suffixes: Map<string, AffixRule[]>;
  private readonly nonWordFlags: string[];

  constructor(aff: string, dic: string) {
    this.prefixes = readRules(aff, "PFX");
    this.suffixes = readRules(aff, "SFX");
    this.nonWordFlags = [...aff.matchAll(/^(?:KEEPCASE|NOSUGGEST) (\S+)/gm)].map(([, f]) => f);
    const flag = /^FLAG long/m.test(aff) ? /../g : /./gu;
    // A comment begins with a tab.
    const [, ...entries] = dic.match(/^\S.*/gm) ?? [];
    this.stems = entries.map((entry) => {
      const [spelling, flags = ""] = entry.trim().split("/");
      return { spelling, flags: flags.match(flag) ?? [] };
    });
  }

  /** Unit symbols (ppm) keep their case, and elision fragments (jusqu) are never suggested. */
  isSymbolOrFragment({ flags }: Stem): boolean {
    return flags.some((flag) => this.nonWordFlags.includes(flag));
  }

  /** What a stem's suffix rules make of it, each with its own flags, if those are one character long. */
  suffix({ spelling, flags }: Stem): Stem[] {
    const made: Stem[] = [];
    for (const flag of flags) {
      for (const { strip, add, condition, flags: own } of this.suffixes.get(flag) ?? []) {
        if (!spelling.endsWith(strip) || !condition.test(spelling)) continue;
        made.push({
          spelling: spelling.slice(0, spelling.length - strip.length) + add,
          flags: [...own],
        });
      }
    }
    return made;
  }

  /** The stem and its suffixed forms. */
  inflect(stem: Stem): string[] {
    return [stem, ...this.suffix(stem)].map(({ spelling }) => spelling);
  }

  /** What one class of prefixes makes of a spelling. */
  prefix(spelling: string, flag: string): string[] {
    return (this.prefixes.get(flag) ?? [])
      .filter(({ strip, condition }) => spelling.startsWith(strip) && condition.test(spelling))
      .map(({ strip, add }) => add + spelling.slice(strip.length));
  }
}

export const readHunspell = (packageName: string): Hunspell =>
  new Hunspell(
    readPackageFile(packageName, "index.aff"),
    readPackageFile(packageName, "index.dic"),
  );
