/**
 * Which reminder is true with so many days left: the nearest of those that have come due. After
 * downtime the earlier ones are therefore skipped, not sent late.
 */
export function reminderStage(daysLeft: number, daysBefore: readonly number[]): number | undefined {
  const due = daysBefore.filter((days) => daysLeft <= days);
  return due.length > 0 ? Math.min(...due) : undefined;
}

export function reminderLabel(stage: number, daysBefore: readonly number[]): string {
  return stage === Math.min(...daysBefore) ? 'Último aviso' : 'Recordatorio';
}
