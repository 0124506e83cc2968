import { existsSync, realpathSync } from "node:fs";

/** A slip with -o must not cost the user one of the command's own inputs. */
export function refuseToOverwrite(output: string, inputs: (string | undefined)[]): void {
  if (!existsSync(output)) return;
  for (const input of inputs) {
    if (input && existsSync(input) && realpathSync(input) === realpathSync(output)) {
      throw new Error(`The output would replace ${input}. Give another name with -o.`);
    }
  }
}
