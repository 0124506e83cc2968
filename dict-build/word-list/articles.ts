// Nouns as a learner lists them: `la maison`, `l’école`, `der Hund`.

const ARTICLES =
  "an?|the|to|l[aeo]s?|une?|un[ao]|des|du|el|d(?:er|ie|as)|eine?|il|gli|de|het|een|en|ett|[ao]s?|uma?";
/** Before one word, which ends the text or its first cell. A list's marker may come first. */
const ARTICLE = new RegExp(
  `^(\\P{L}*)(?:(?:${ARTICLES}) |(?:l|un)['’] ?)(?=\\p{L}+ *(?:$|[\\t,;|:=–—("]|- ))`,
  "iu",
);

/** Null unless so many have one that they are no phrases, as `a priori` is. */
export function withoutArticles(texts: string[]): string[] | null {
  const count = texts.filter((text) => ARTICLE.test(text)).length;
  return count > Math.max(1, texts.length / 5)
    ? texts.map((text) => text.replace(ARTICLE, "$1"))
    : null;
}

export const ARTICLES_NOTE = "Left out the article before each word that had one.";
