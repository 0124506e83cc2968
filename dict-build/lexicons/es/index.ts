// Spanish: every inflection in LibreOffice's dictionary, and subtitles for what is said.

import { type Hunspell, readHunspell, type Stem } from "../hunspell.js";
import { type LexiconSource, readList, readRanks, type Vocabulary, wordsIn } from "../source.js";
import { EVERYDAY, NOUNS, VERBS } from "./added.js";
import { LABELS } from "./labels.js";
import { UNFAMILIAR } from "./unfamiliar.js";

const SPEECH = "@zxcvbn-ts/language-es-es";

/** The source's flags. The other capitals derive a word, as -CIÓN does, and accented ones add pronouns. */
const INFLECTING = /[REIXDGS]/;
const CONJUGATING = /[REIX]/;
const PREFIXING = /[a-z]/;
const DERIVING = /[A-Z]/;

/** Longer words cost the most flash, and almost never lie on a grid. */
const MAX_UNSAID_LETTERS = 12;
/** DAME and VERLO, but not every pronoun after every verb. */
const MAX_UNSAID_LETTERS_WITH_PRONOUN = 7;
const LAST_EVERYDAY_RANK = 30_000;
/** Up to here a word brings forms that are not said. */
const LAST_WELL_KNOWN_RANK = 10_000;
/** One or two may be names, or English. */
const LEAST_SAID_FORMS_OF_A_VERB = 3;

interface Lemma {
  forms: string[];
  withPronouns: string[];
  isVerb: boolean;
}

function lemmasOf(hunspell: Hunspell, { spelling, flags }: Stem): Lemma[] {
  const having = (isWanted: (flag: string) => boolean): Stem => ({
    spelling,
    flags: flags.filter(isWanted),
  });
  const own: Lemma = {
    forms: hunspell.inflect(having((flag) => INFLECTING.test(flag))),
    withPronouns: hunspell.inflect(having((flag) => flag > "z")).slice(1),
    isVerb: flags.some((flag) => CONJUGATING.test(flag)),
  };
  const derived = hunspell
    .suffix(having((flag) => DERIVING.test(flag) && !INFLECTING.test(flag)))
    .map((stem) => ({ forms: hunspell.inflect(stem), withPronouns: [], isVerb: false }));
  const prefixed = flags
    .filter((flag) => PREFIXING.test(flag))
    .flatMap((flag) =>
      [own, ...derived].map((lemma) => ({
        forms: lemma.forms.flatMap((form) => hunspell.prefix(form, flag)),
        withPronouns: lemma.withPronouns.flatMap((form) => hunspell.prefix(form, flag)),
        isVerb: lemma.isVerb,
      })),
    );
  return [own, ...derived, ...prefixed];
}

function readLemmas(hunspell: Hunspell): Lemma[] {
  const added = [
    ...wordsIn(NOUNS).map((spelling) => ({ spelling, flags: ["S"] })),
    ...wordsIn(VERBS).map((spelling) => ({ spelling, flags: [..."RED"] })),
  ];
  // Names and acronyms have capitals.
  return [...hunspell.stems, ...added]
    .filter(({ spelling }) => /^\p{Ll}+$/u.test(spelling))
    .flatMap((stem) => lemmasOf(hunspell, stem));
}

/** The ranking is too short to hold every form that people say, so a word brings its plainest. */
function everydayForms(
  lemma: Lemma,
  isSaid: (form: string, lastRank?: number) => boolean,
  headwords: Set<string>,
): string[] {
  const { forms, withPronouns, isVerb } = lemma;
  const said = [...forms, ...withPronouns].filter((form) => isSaid(form));
  const isHeadword = headwords.has(forms[0]);
  const isWellKnown = isHeadword || isSaid(forms[0], LAST_WELL_KNOWN_RANK);
  if (!isVerb) return isWellKnown || said.length > 1 ? forms : said;
  if (!isHeadword && new Set(said).size < LEAST_SAID_FORMS_OF_A_VERB) return [];
  const root = forms[0].slice(0, -2);
  const isPlain = (form: string): boolean =>
    form.startsWith(root) &&
    /^([oae]|[ae][sn]|[aei]r|[ai]d[oa]s?|i?ó|(a|ie)ndo|aba|ía)$/.test(form.slice(root.length));
  return isWellKnown ? [...said, ...forms.filter(isPlain)] : said;
}

function read(): Vocabulary {
  const hunspell = readHunspell("dictionary-es");
  const lemmas = readLemmas(hunspell);
  const ranks = readRanks(SPEECH);
  const names = new Set([
    ...hunspell.stems.flatMap(({ spelling }) =>
      /^\p{Lu}/u.test(spelling) ? spelling.toLowerCase() : [],
    ),
    ...readList(SPEECH, "firstnames"),
  ]);
  const unfamiliar = new Set(wordsIn(UNFAMILIAR));
  const headwords = new Set([EVERYDAY, NOUNS, VERBS].flatMap(wordsIn));
  const isSaid = (form: string, lastRank = LAST_EVERYDAY_RANK): boolean =>
    (ranks.get(form) ?? Infinity) <= lastRank && !unfamiliar.has(form);
  // ROSA is a word as well, as ROSAS shows.
  const isSaidAsName = ({ forms: [first, ...others] }: Lemma): boolean =>
    names.has(first) &&
    !headwords.has(first) &&
    others.length > 0 &&
    !others.some((form) => isSaid(form));
  const everyday = new Set(
    lemmas
      .filter((lemma) => !isSaidAsName(lemma))
      .flatMap((lemma) => everydayForms(lemma, isSaid, headwords))
      .filter((form) => !unfamiliar.has(form)),
  );
  const within = (letters: number) => (form: string) =>
    form.length <= letters || ranks.has(form) || everyday.has(form);
  const forms = lemmas.flatMap((lemma) => [
    ...lemma.forms.filter(within(MAX_UNSAID_LETTERS)),
    ...lemma.withPronouns.filter(within(MAX_UNSAID_LETTERS_WITH_PRONOUN)),
  ]);
  return { forms, everyday, ranks };
}

export const SOURCE: LexiconSource = { labels: LABELS, lastFrequentRank: 6000, read };
