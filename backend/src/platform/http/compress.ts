import compression from 'compression';

/**
 * For a directory or a whole list, which shrink to a tenth. Compressing a page of 25 rows would cost
 * the server more than it saves the line, and a download or Gara's stream must not be held back.
 */
export const compressLongReplies = compression({
  threshold: '48kb',
  filter: (_request, response) =>
    response.hasHeader('Content-Length') &&
    String(response.getHeader('Content-Type')).startsWith('application/json'),
});
