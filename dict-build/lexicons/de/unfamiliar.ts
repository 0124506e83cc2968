// Model-labelled.

/** Said as names or as English, or too learned for a family. They count, as rare words. */
export const UNFAMILIAR = `
  altre aue aßest aßt bai bang base batet batst bergt best beta botet botst boy call calls captain
  center chatt chi colonel coupe data daure dekan detective dritt eden engt ergehe fedre feure fez
  fielt fingt first flogt floht fonds fraßt gral gäbst gäbt habet hades halft hingt hobst hobt holde
  holm horst hydra ire iren kai kantest khan kid kiel kit kurt käst lady lagre lagst lagt laure lenz
  letzt lieht lieutenant lind lira lire lord lore loren lot ludet ludst madame main master maure
  maya media milan miss mister modre monsieur möget nova officer opfre pater pike pluto pope popen
  pos put queen rain red ren rieft risst rocht royal rudre run sanden sangt sankt saßt sergeant
  señor sir story stuf sähet säßet söhnt tara toto traft trugt type tätet unsre urban via vice vogt
  voilà vögle warft weber wiest york zaum zweit ändre ärgre äußre`;
