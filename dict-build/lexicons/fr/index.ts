// French: every inflection in Grammalecte's dictionary, and subtitles for what is said.

import { type Hunspell, readHunspell, type Stem } from "../hunspell.js";
import { type LexiconSource, readRanks, type Vocabulary, wordsIn } from "../source.js";
import { ADJECTIVES, AGENTS, INVARIABLES, NOUNS, VERBS } from "./added.js";
import { EVERYDAY } from "./everyday.js";
import { LABELS } from "./labels.js";
import { UNFAMILIAR } from "./unfamiliar.js";

/** The flags of units spelt in full, which take a prefix: with a plural, and without. */
const UNIT_FLAG = "Um";
const INVARIABLE_UNIT_FLAG = "Ui";
const PLURAL_FLAG = "S.";

/** Each list of added words, with the source's flags for its inflections. */
const ADDED: [list: string, flags: string[]][] = [
  [NOUNS, [PLURAL_FLAG]],
  [ADJECTIVES, ["F."]],
  [AGENTS, ["Fs"]],
  [VERBS, ["a0"]],
  [INVARIABLES, []],
];

/** No noun or adjective has as many forms. */
const MIN_VERB_FORMS = 10;

interface Lemma {
  spelling: string;
  forms: string[];
}

function lemmasOf(hunspell: Hunspell, stem: Stem): Lemma[] {
  const units = [UNIT_FLAG, INVARIABLE_UNIT_FLAG]
    .filter((flag) => stem.flags.includes(flag))
    .flatMap((flag) =>
      hunspell
        .prefix(stem.spelling, flag)
        .map((spelling) => ({ spelling, flags: flag === UNIT_FLAG ? [PLURAL_FLAG] : [] })),
    );
  return [stem, ...units].map((each) => ({
    spelling: each.spelling,
    forms: hunspell.inflect(each),
  }));
}

function readLemmas(): Lemma[] {
  const hunspell = readHunspell("dictionary-fr");
  const added = ADDED.flatMap(([list, flags]) =>
    wordsIn(list).map((spelling) => ({ spelling, flags })),
  );
  // Names, acronyms and chemical symbols have capitals.
  return [...hunspell.stems, ...added]
    .filter((stem) => /^\p{Ll}+$/u.test(stem.spelling) && !hunspell.isSymbolOrFragment(stem))
    .flatMap((stem) => lemmasOf(hunspell, stem));
}

const isVerb = ({ forms }: Lemma): boolean => forms.length >= MIN_VERB_FORMS;

/** Since 1990, RUISSELLE may be RUISSÈLE, but APPELER, JETER and their compounds are as before. */
function reformedForms({ spelling, forms }: Lemma): string[] {
  const [, start, consonant] = /^(.+)e([lt])er$/.exec(spelling) ?? [];
  if (!start || /(appel|jet)er$/.test(spelling)) return [];
  const doubled = `${start}e${consonant}${consonant}`;
  return forms
    .filter((form) => form.startsWith(doubled))
    .map((form) => `${start}è${consonant}${form.slice(doubled.length)}`);
}

/** A known verb in -er has its present singular, and its whole participle if that is said to agree. */
function plainVerbForms({ spelling }: Lemma, known: Set<string>): string[] {
  if (!known.has(spelling)) return [];
  const ending = (endings: string[]): string[] =>
    endings.map((each) => spelling.replace(/er$/, each));
  const agreeing = ending(["és", "ée", "ées"]);
  return [
    ...ending(["e", "es", "é"]),
    ...(agreeing.some((form) => known.has(form)) ? agreeing : []),
  ];
}

/** What a noun or an adjective may become in its other number, or in the feminine. */
const agreements = (form: string): string[] => [
  form.replace(/[sx]$/, ""),
  ...["s", "x", "e", "es"].map((ending) => form + ending),
];

/** The ranking is too short to hold every form that people say, so each brings its nearest. */
function everydayForms(lemmas: Lemma[], known: Set<string>, headwords: Set<string>): string[] {
  const saidOf = ({ forms }: Lemma): string[] => forms.filter((form) => known.has(form));
  // VIT is said as a verb, which tells nothing of the noun.
  const verbForms = new Set(lemmas.filter(isVerb).flatMap(saidOf));
  const isNoun = (form: string): boolean => headwords.has(form) || !verbForms.has(form);
  return lemmas.flatMap((lemma) => {
    const said = saidOf(lemma);
    const nearest = isVerb(lemma)
      ? plainVerbForms(lemma, known)
      : said.filter(isNoun).flatMap(agreements);
    return [...said, ...nearest.filter((form) => lemma.forms.includes(form))];
  });
}

function read(): Vocabulary {
  const lemmas = readLemmas();
  const ranks = readRanks("@zxcvbn-ts/language-fr");
  // Subtitles often do without the ligature.
  for (const [form, rank] of [...ranks].filter(([each]) => each.includes("oe"))) {
    const joined = form.replace("oe", "œ");
    ranks.set(joined, Math.min(rank, ranks.get(joined) ?? rank));
  }
  const unfamiliar = new Set(wordsIn(UNFAMILIAR));
  const isFamiliar = (form: string): boolean => !unfamiliar.has(form);
  const headwords = new Set(wordsIn(EVERYDAY));
  const known = new Set([...ranks.keys(), ...headwords].filter(isFamiliar));
  return {
    forms: [...lemmas.flatMap((lemma) => lemma.forms), ...lemmas.flatMap(reformedForms)],
    everyday: new Set(everydayForms(lemmas, known, headwords).filter(isFamiliar)),
    ranks,
  };
}

export const SOURCE: LexiconSource = {
  labels: LABELS,
  lastFrequentRank: 6000,
  read,
};
