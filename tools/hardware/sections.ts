// The build guide is written by hand, between sections that are generated.

import { format } from "prettier";

export const GUIDE_FILE = "docs/hardware.md";

export function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "-"), ...rows].map((row) => `|${row.join("|")}|`).join("\n");
}

/** The guide, with each section's content between the comments that mark it. */
export function withSections(guide: string, sections: Record<string, string>): Promise<string> {
  for (const [name, content] of Object.entries(sections)) {
    const section = new RegExp(`(<!-- generated ${name} -->).*?(<!-- end -->)`, "s");
    if (!section.test(guide))
      throw new Error(`${GUIDE_FILE} has lost its "generated ${name}" mark.`);
    guide = guide.replace(section, (_, start, end) => `${start}\n\n${content}\n\n${end}`);
  }
  return format(guide, { parser: "markdown" });
}
