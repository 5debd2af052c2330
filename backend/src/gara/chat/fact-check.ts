import {
  amountsIn,
  daysIn,
  firstFigureIn,
  numbersIn,
  type StatedDay,
  type Stretch,
} from '#gara/figures';
import { withTexts } from '#platform/text/tidy';

export const UNSOURCED_NOTE =
  '*Lo que figura como «sin confirmar» no está en las bases ni en tus datos. Compruébalo en la convocatoria.*';

/** A source's table may state an amount with no «€», which its separators then tell from days, points or a law's number. */
const AS_MONEY = /\d\.\d{3}|,\d\d$/;

/** A sentence's end, where no date or amount can be half written. The point of «15 oct. 2027» is none. */
const SENTENCE_END = /\n|[.!?:;] (?=[\p{Lu}¿¡])/gu;

class Stated {
  private readonly days: StatedDay[] = [];
  private readonly amounts = new Set<number>();

  add(text: string): void {
    const days = daysIn(text);
    this.days.push(...days);
    const isInDay = ({ start }: Stretch): boolean =>
      days.some((day) => day.start <= start && start < day.end);
    const bare = numbersIn(text).filter(
      (one) => AS_MONEY.test(text.slice(one.start, one.end)) && !isInDay(one),
    );
    for (const { value } of [...amountsIn(text), ...bare]) this.amounts.add(value);
  }

  /** A reply may leave out a source's year, but not add one of its own. */
  hasDay({ day, month, year }: StatedDay): boolean {
    return this.days.some(
      (one) => one.day === day && one.month === month && (!year || one.year === year),
    );
  }

  hasAmount(value: number): boolean {
    return this.amounts.has(value);
  }
}

/** Keeps a reply from stating a date or an amount that the model was not given. */
export class FactCheck {
  private readonly given = new Stated();
  private readonly asked = new Stated();

  constructor(question: string) {
    this.asked.add(question);
  }

  /** Takes a passage, or what a tool returned. */
  trust(source: unknown): void {
    withTexts(source, (text) => {
      this.given.add(text);
      return text;
    });
  }

  /** A made-up figure is taken out. One that only the question had stays, and is marked. */
  checked(reply: string): string {
    const { given, asked } = this;
    const doubtful = [
      ...daysIn(reply)
        .filter((day) => !given.hasDay(day))
        .map((day) => ({ ...day, noun: 'fecha', wasAsked: asked.hasDay(day) })),
      ...amountsIn(reply)
        .filter(({ value }) => !given.hasAmount(value))
        .map((amount) => ({ ...amount, noun: 'importe', wasAsked: asked.hasAmount(amount.value) })),
    ].sort((a, b) => a.start - b.start || Number(a.wasAsked) - Number(b.wasAsked));
    let [text, done] = ['', 0];
    for (const { start, end, noun, wasAsked } of doubtful) {
      if (start < done) continue;
      // The marks of emphasis inside it stay, since their partners are outside.
      const marks = reply.slice(start, end).replace(/[^*_]/g, '');
      text += wasAsked
        ? `${reply.slice(done, end)} (sin confirmar)`
        : `${reply.slice(done, start)}(${noun} sin confirmar)${marks}`;
      done = end;
    }
    return text + reply.slice(done);
  }

  /** What can be shown of a reply that is still arriving. It stops short of the last sentence, from its first figure on. */
  settledPart(reply: string): string {
    const sentence = [...reply.matchAll(SENTENCE_END)].at(-1);
    const from = sentence ? sentence.index + sentence[0].length : 0;
    return this.checked(reply.slice(0, from + firstFigureIn(reply.slice(from))));
  }
}
