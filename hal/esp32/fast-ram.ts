/** The RTC's 8 KB of fast RAM, which stays powered in sleep. Offsets count from its start. */
export const enum FastRam {
  DataAddress = 0x3ff80000,
  /** The same bytes, where the processor can run them. It can run nothing in ordinary RAM. */
  InstructionAddress = 0x400c0000,
  /** 32 bytes for a board's own drivers. */
  DriversOffset = 0x1e0,
  /** Well past ESP-IDF's wake stub, which comes first. */
  CodeOffset = 0x200,
  CodeBytes = 0xe00,
  /** Awake, these bytes are free for code that is loaded as it is needed. */
  KeptOffset = CodeOffset + CodeBytes,
  KeptBytes = 0x1000,
}
