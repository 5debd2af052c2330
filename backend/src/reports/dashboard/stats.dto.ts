/** Each figure counts only what the caller may see. */
export class StatsDto {
  /** Files that the caller can open. */
  documents!: number;
  /** Zero for those who do not manage accounts. */
  totalUsers!: number;
  totalEvaluations!: number;
  /** The same as `submittedProjects`. */
  aiProfiles!: number;
  /** Projects that are not drafts. */
  submittedProjects!: number;
}
