import { z } from 'zod';

export interface Problem {
  path: string | readonly PropertyKey[];
  message: string;
}

const MOST_SHOWN = 5;
const LONGEST_MESSAGE = 200;

export function check<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  within: PropertyKey[] = [],
): { value: z.infer<Schema> } | { problems: Problem[] } {
  const result = schema.safeParse(value);
  if (result.success) return { value: result.data };
  return {
    problems: result.error.issues.map(({ path, message }) => ({ path: [...within, ...path], message })),
  };
}

/** One line for each of the first few problems, saying where it is. */
export function describeProblems(problems: Problem[]): string {
  const lines = problems.slice(0, MOST_SHOWN).map(({ path, message }) => {
    const place = typeof path === 'string' ? path.replace(/\.(\d+)/g, '[$1]') : z.core.toDotPath(path);
    return (place ? `At ${place}: ${message}` : message).slice(0, LONGEST_MESSAGE);
  });
  if (problems.length > MOST_SHOWN) lines.push(`And ${problems.length - MOST_SHOWN} more.`);
  return [...new Set(lines)].join('\n');
}
