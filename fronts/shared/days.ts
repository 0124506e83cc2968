// The numbered grids as days. The device knows which were finished, and has no calendar.

import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import { hasNumber } from "../../firmware/core/number-set.js";
import { gridNumberOfDay } from "../../host/calendar.js";
import type { GameKey } from "./catalogues.js";
import type { Game } from "./game.js";
import { languageName, type Voice } from "./wording.js";

type Finished = Pick<Game, "finished">;

export const todaysNumber = (): number => gridNumberOfDay(new Date(Date.now()));

export const hasFinished = ({ finished }: Finished, language: Language, number: number): boolean =>
  number > 0 && hasNumber(finished?.[LANGUAGES.indexOf(language)] ?? "", number - 1);

/** The days in a row, up to today or yesterday, whose grids were finished. */
export function streakOf(game: Finished, language: Language, today = todaysNumber()): number {
  const last = hasFinished(game, language, today) ? today : today - 1;
  let days = 0;
  while (hasFinished(game, language, last - days)) days++;
  return days;
}

/** In the player's own language, which is named while the device is in another. */
export function todayNotes(game: Game, { say, language }: Voice<GameKey>): string[] {
  const [number, count] = [todaysNumber(), streakOf(game, language)];
  return [
    game.language === language
      ? ""
      : say("inLanguage", { language: languageName(language, language) }),
    say(hasFinished(game, language, number) ? "todayPlayed" : "todayWaiting", { number }),
    count ? say("streak", { count }) : "",
  ].filter(Boolean);
}
