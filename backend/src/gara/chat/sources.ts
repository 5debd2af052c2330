import type { Finding } from '#gara/search/gara-search.service';
import type { Citation } from '#model/gara/chat-message.entity';

/** The passages that the model has been given in one answer, numbered for it to cite. */
export class Sources {
  private readonly given: Finding[] = [];

  /** Numbers the passages for the model to read. A passage found twice keeps its number. */
  add(findings: readonly Finding[]): string {
    if (findings.length === 0) return 'No se ha encontrado ningún pasaje.';
    return findings
      .map((finding) => {
        const known = this.given.findIndex(({ title }) => title === finding.title);
        const number = known >= 0 ? known + 1 : this.given.push(finding);
        return `[${number}] ${finding.title}\n${finding.text}`;
      })
      .join('\n\n');
  }

  /** Finds the passages that a reply cites. A number that the model made up leads nowhere. */
  citedIn(reply: string): Citation[] {
    const cited = [...reply.matchAll(/\[(\d+(?:, ?\d+)*)\](?!\()/g)].flatMap(([, numbers = '']) =>
      numbers.split(',').map(Number),
    );
    return this.given
      .map(({ title, path }, index) => ({ number: index + 1, title, path }))
      .filter(({ number }) => cited.includes(number));
  }
}
