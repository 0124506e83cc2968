import { textWidth } from "../../../../hal/led/display.js";
import { Strip } from "../../../../hal/terms.js";
import { Message } from "../../../art/messages.js";
import { say } from "./text.js";

/** "12 OF 49", or "12/149" where that would be too wide. */
export function describeProgress(done: number, total: number): string {
  const text = say(Message.Progress, done) + " " + total;
  return textWidth(text) > Strip.WidthPixels ? done + "/" + total : text;
}
