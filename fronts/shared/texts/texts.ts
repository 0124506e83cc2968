// What both fronts say, in each language. A language with no texts of its own gets English.

import type { Language } from "../../../firmware/core/language.js";
import { EN } from "./en.js";
import { FR } from "./fr.js";

export type Texts = typeof EN;

const TEXTS: Partial<Record<Language, Texts>> = { en: EN, fr: FR };

export const textsIn = (language: Language): Texts => TEXTS[language] ?? EN;
