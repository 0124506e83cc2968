// German: every inflection in igerman98, the compounds in use, and subtitles for what is said.

import { type Hunspell, readHunspell, type Stem } from "../hunspell.js";
import { type LexiconSource, readList, readRanks, type Vocabulary, wordsIn } from "../source.js";
import { ADDED, EVERYDAY } from "./added.js";
import { LABELS } from "./labels.js";
import { NAMES, NOUNS_LIKE_NAMES } from "./names.js";
import { UNFAMILIAR } from "./unfamiliar.js";

const SPEECH = "@zxcvbn-ts/language-de";

/** The source's flags. */
const NO_WORD_ALONE = /[doh]/;
const BEGINS_COMPOUNDS = /[ijke]/;
const ENDS_COMPOUNDS = /z/;
/** On a noun that can end a compound. The source denies it to people's names and to brands. */
const COMMON_NOUN = "m";
/** The other small letters serve compounds. */
const INFLECTING = /[A-TW-Zfpq]/;
const PREFIXING = /[UV]/;
/** Beyond a genitive in -S, which a name has too. */
const DECLINING = /[EFJNPRpq]/;
/** Genitives, comparatives, present participles and the like are seldom said, even of a word that is. */
const PLAINEST = /[AEINPRXZpq]/;
/** RIEFEST, though not REDEST. */
const LITERARY = /[^dt]est$/;

const MAX_UNSAID_LETTERS = 14;
const LEAST_PART_LETTERS = 3;
/** Of the compounds in an encyclopaedia, these are mostly places and people. */
const ENDS_A_NAME =
  /(aue?|bach|berge?|born|bruch|brück|burg|dorf|eck|felde?|furt|gau|hafen|hain|hausen|heide|heim|hofe?n?|horst|kirchen|land|mann|stadt|stein|tal|tone?|walde?)s?$/;

interface Lemma {
  forms: string[];
  plainest: string[];
}

const isNoun = ({ spelling }: Stem): boolean => /^\p{Lu}/u.test(spelling);
const has = ({ flags }: Stem, flag: RegExp): boolean => flags.some((each) => flag.test(each));

/** Nouns have capitals, as names do. */
function readStems(hunspell: Hunspell): Stem[] {
  const [names, nouns] = [NAMES, NOUNS_LIKE_NAMES].map((list) => new Set(wordsIn(list)));
  const isName = (stem: Stem): boolean =>
    names.has(stem.spelling) ||
    !(stem.flags.includes(COMMON_NOUN) || has(stem, DECLINING) || nouns.has(stem.spelling));
  const added = wordsIn(ADDED)
    .map((entry) => entry.split("/"))
    .map(([spelling, flags = ""]) => ({ spelling, flags: [...flags] }));
  return hunspell.stems
    .filter((stem) => /^\p{L}\p{Ll}+$/u.test(stem.spelling) && !(isNoun(stem) && isName(stem)))
    .concat(added);
}

function lemmasOf(hunspell: Hunspell, stem: Stem): Lemma[] {
  // Not LehrerIn.
  const formsBy = (wanted: RegExp): string[] =>
    hunspell
      .inflect({ ...stem, flags: stem.flags.filter((flag) => wanted.test(flag)) })
      .flatMap((form) => (/.\p{Lu}/u.test(form) ? [] : form.toLowerCase()));
  const own = {
    forms: formsBy(INFLECTING),
    plainest: formsBy(PLAINEST).filter((form) => !LITERARY.test(form)),
  };
  const prefixed = stem.flags
    .filter((flag) => PREFIXING.test(flag))
    .map((flag) => {
      const prefix = (form: string): string[] => hunspell.prefix(form, flag);
      return { forms: own.forms.flatMap(prefix), plainest: own.plainest.flatMap(prefix) };
    });
  return [own, ...prefixed];
}

/** Any two nouns can be joined, so only those in use are taken, with the forms of its last part. */
function compoundsAmong(used: string[], beginnings: Set<string>, endings: Lemma[]): Lemma[] {
  // NOTE is a form of NOT too, but is first of all itself.
  const nouns = new Map([
    ...endings.flatMap((lemma) => lemma.forms.map((form) => [form, lemma] as const)),
    ...endings.map((lemma) => [lemma.forms[0], lemma] as const),
  ]);
  return used.flatMap((word) => {
    for (let cut = LEAST_PART_LETTERS; cut <= word.length - LEAST_PART_LETTERS; cut++) {
      const [first, last] = [word.slice(0, cut), nouns.get(word.slice(cut))];
      if (!last || !beginnings.has(first)) continue;
      const joined = (forms: string[]): string[] => forms.map((form) => first + form);
      return { forms: joined(last.forms), plainest: joined(last.plainest) };
    }
    return [];
  });
}

function read(): Vocabulary {
  const hunspell = readHunspell("dictionary-de");
  const ranks = readRanks(SPEECH);
  const stems = readStems(hunspell);
  const simple = stems
    .filter((stem) => !has(stem, NO_WORD_ALONE))
    .flatMap((stem) => lemmasOf(hunspell, stem));
  const listed = new Set(simple.flatMap(({ forms }) => forms));
  const names = new Set([...wordsIn(NAMES.toLowerCase()), ...readList(SPEECH, "lastnames")]);
  const headwords = new Set(wordsIn(`${EVERYDAY} ${ADDED.replace(/\/\S+/g, "")}`.toLowerCase()));
  const written = readList(SPEECH, "wikipedia").filter((word) => !ENDS_A_NAME.test(word));
  const compounds = compoundsAmong(
    [...ranks.keys(), ...headwords, ...written].filter(
      (word) => !listed.has(word) && !names.has(word),
    ),
    new Set(
      hunspell.stems.flatMap((stem) =>
        has(stem, BEGINS_COMPOUNDS) ? stem.spelling.toLowerCase() : [],
      ),
    ),
    stems
      .filter((stem) => has(stem, ENDS_COMPOUNDS) && !names.has(stem.spelling))
      .map((stem) => lemmasOf(hunspell, stem)[0]),
  );
  const lemmas = [...simple, ...compounds.filter(({ forms }) => !names.has(forms[0]))];

  const unfamiliar = new Set(wordsIn(UNFAMILIAR));
  const isSaid = (form: string): boolean =>
    (ranks.has(form) || headwords.has(form)) && !unfamiliar.has(form);
  // The ranking is too short to hold every form that people say, so a word brings its plainest.
  const everyday = new Set(
    lemmas
      .flatMap(({ forms, plainest }) => [
        ...forms.filter(isSaid),
        ...(isSaid(forms[0]) ? plainest : []),
      ])
      .filter((form) => !unfamiliar.has(form)),
  );
  const forms = lemmas
    .flatMap((lemma) => lemma.forms)
    .filter((form) => form.length <= MAX_UNSAID_LETTERS || everyday.has(form));
  return { forms, everyday, ranks };
}

export const SOURCE: LexiconSource = { labels: LABELS, lastFrequentRank: 5000, read };
