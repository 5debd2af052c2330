import { useParams } from 'react-router-dom';

/** Zero when the route has no such parameter. The route guard has refused any that is not an id. */
export function useRouteId(name = 'id'): number {
  return Number(useParams()[name] ?? 0);
}
