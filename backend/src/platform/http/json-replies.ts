import type { Express, Response } from 'express';
import { shownJson } from '#platform/text/tidy';

/** Cleans the text of every JSON reply. Express's `json replacer` would be called for each value of each one. */
export function cleanJsonReplies({ response }: Express): void {
  response.json = function (this: Response, body: unknown) {
    if (!this.hasHeader('Content-Type')) this.type('json');
    return this.send(shownJson(body));
  };
}
