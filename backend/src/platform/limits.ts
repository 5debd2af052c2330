export const MB = 1024 * 1024;

export const LIMITS = {
  jsonBytes: MB,
  jsonDepth: 32,
  /** Besides its attachments: invoices, and what an alegación brings. */
  filingFilesPerProject: 300,
  /** Besides those too: the pictures in a project's texts. */
  projectPictures: 100,
  logoBytes: MB,
  importBytes: 20 * MB,
  importRows: 100_000,
  /** The library that reads a workbook holds three copies of it. */
  importUnpackedBytes: 200 * MB,
  icsBytes: 5 * MB,
  importCells: 10_000_000,
  importColumns: 1000,
  /** Holidays added or renamed at once. Every term is counted against them all. */
  importHolidays: 5000,
  /** Accounts made or changed at once: each is a dozen writes and a mail. */
  importAccounts: 5000,
  /** Payments and refunds imported at once: each is a notice to its project. */
  importPayments: 5000,
  deliveries: 20,
  /** Changes that one project can have asked for. */
  changes: 200,
  messageCharacters: 5000,
  /** What one side can write in a project's thread. */
  messages: 500,
  messageFiles: 5,
  /** What one person can upload to a project's thread. */
  threadFiles: 100,
  circularAudience: 10_000,
  /** One person's questions on a call that are still unanswered. */
  openQuestions: 10,
  cardSummaryCharacters: 1500,
  cardResultsCharacters: 5000,
  cardPictures: 5,
  cardMaterials: 10,
  openPartnerSearches: 5,
  webhooks: 20,
  /** Messages to cards' owners and answers to searches for partners, from one person. */
  dailyIntroductions: 20,
  formFields: 300,
  budgetLines: 500,
  rubricCriteria: 100,
  tableRows: 100,
  teamMembers: 50,
  partners: 25,
  coauthors: 20,
  /** Accounts that one person can create in a day by inviting co-authors. */
  dailyCoauthorInvitations: 30,
  apiTokens: 20,
  /** One account's open sessions. A new one ends the one that has been idle longest. */
  sessions: 50,
  pageSize: 200,
  titleCharacters: 200,
  answerCharacters: 50_000,
  /** In one rich text: its pictures, the characters that describe each, and a table's columns. */
  textPictures: 20,
  altCharacters: 300,
  textTableColumns: 12,
  /** The lines, cells, links and other marks of all a project's rich texts, each of which takes time to read. */
  projectMarks: 20_000,
  /** All of a project's answers together. */
  projectCharacters: 1_000_000,
  /** A draft's history: its earlier texts, and their characters together. */
  earlierTexts: 2000,
  earlierCharacters: 20_000_000,
  chatCharacters: 4000,
  conditionsCharacters: 4000,
  templateCharacters: 20_000,
  logosPerConvocatoria: 5,
  /** The longest draft that Gara reviews. */
  reviewCharacters: 120_000,
  /** The longest bases that Gara sets a call up from. */
  basesCharacters: 300_000,
  /** What one piece of heavy work may take, in its own process: in all, and of it as heap. */
  workerMegabytes: 640,
  workerHeapMegabytes: 400,
  workerSeconds: 120,
  pdfPages: 3000,
  /** A thousand million euros: any sum of amounts stays an exact JavaScript number. */
  cents: 100_000_000_000,
  id: 2_147_483_647,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
