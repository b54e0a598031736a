import { type ZodType, z } from 'zod';
import { en, ja, ru } from 'zod/v4/locales';
import type { Path } from '#main/engine/merge.ts';
import type { FaultData } from '#shared/fault.ts';
import { ID_PATTERN } from '#shared/id.ts';
import type { Language } from '#shared/language.ts';
import { checkFault } from '#shared/validate.ts';

export interface Issue {
  path: Path;
  cause: FaultData;
  /** It is the key that is wrong, and not its value. */
  key?: boolean;
}

const LOCALES = { en, ja, ru };

/** Only here is the object's schema at hand, so the message of an unknown key is the list of those that are known. */
function wording(language: Language): z.core.$ZodErrorMap {
  const { localeError } = LOCALES[language]();
  return (issue) => {
    if (issue.code !== 'unrecognized_keys') return localeError(issue);
    const { inst } = issue;
    const keys = inst instanceof z.ZodRecord ? inst.keyType._zod.values : Object.keys((inst as z.ZodObject).shape);
    return [...(keys ?? [])].join(', ');
  };
}

/** Whether a value is not even of a form's kind: a word where it takes an object, or an object where it takes a word. */
function isOtherKind(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_value') return typeof issue.input === 'object';
  if (issue.code === 'invalid_union') return issue.errors.length > 0 && issue.errors.every((form) => form.some(isOtherKind));
  return issue.code === 'invalid_type';
}

/** Of the forms that a value might take, the one meant is of its kind, and is that which it misses the least. */
const nearest = (forms: z.core.$ZodIssue[][]) => {
  const miss = (issues: z.core.$ZodIssue[]) => issues.length + (issues.some(isOtherKind) ? 100 : 0);
  return forms.toSorted((a, b) => miss(a) - miss(b))[0] ?? [];
};

const WANTED: Record<string, string> = {
  number: 'packWantsNumber',
  int: 'packWantsWhole',
  string: 'packWantsText',
  array: 'packWantsList',
  tuple: 'packWantsList',
  object: 'packWantsObject',
  record: 'packWantsObject',
};

/** The commonest slips, which the validator would tell in a programmer's words. */
function plainly(issue: z.core.$ZodIssue): FaultData | undefined {
  if (issue.code === 'invalid_format' && issue.pattern === String(ID_PATTERN)) return { code: 'packWantsId', values: {} };
  const wanted = issue.code === 'invalid_type' && WANTED[issue.expected];
  if (wanted) return { code: wanted, values: {} };
  if ((issue.code !== 'too_big' && issue.code !== 'too_small') || issue.inclusive === false) return;
  const big = issue.code === 'too_big';
  const values = { limit: Number(big ? issue.maximum : issue.minimum) };
  if (issue.origin === 'number') return { code: big ? 'packTooHigh' : 'packTooLow', values };
  if (issue.origin === 'array') return { code: big ? 'packTooLong' : 'packTooShort', values };
}

function explain(issue: z.core.$ZodIssue, above: Path): Issue[] {
  const path = [...above, ...(issue.path as Path)];
  const oneOf = (options: readonly unknown[]) => [
    { path, cause: { code: 'packOneOf', values: { options: options.join(', ') } } },
  ];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({
      path: [...path, key],
      key: true,
      cause: { code: 'packUnknownKey', values: { key, keys: issue.message } },
    }));
  if (issue.code === 'invalid_key')
    return issue.issues.flatMap((inner) => explain(inner, path)).map((inner) => ({ ...inner, key: true }));
  if (issue.code === 'invalid_union' && issue.errors.length > 0)
    return nearest(issue.errors).flatMap((inner) => explain(inner, path));
  if (issue.code === 'invalid_union' && 'options' in issue && issue.options) return oneOf(issue.options);
  if (issue.code === 'invalid_value') return oneOf(issue.values);
  if (issue.code === 'invalid_type' && issue.input === undefined) {
    const key = path.at(-1);
    if (typeof key === 'number')
      return [{ path: path.slice(0, -1), cause: { code: 'packTooShort', values: { limit: key + 1 } } }];
    return [{ path, cause: { code: 'packMissingKey', values: { key: String(key) } } }];
  }
  const text = issue.message.replace(/^./, (letter) => letter.toUpperCase());
  return [{ path, cause: checkFault(issue) ?? plainly(issue) ?? { code: 'packInvalid', values: { text } } }];
}

export function validate(schema: ZodType, given: unknown, language: Language): { content: unknown; issues: Issue[] } {
  const { data, error } = schema.safeParse(given, { error: wording(language), reportInput: true });
  const issues = error?.issues.flatMap((issue) => explain(issue, [])) ?? [];
  // A misspelt key also leaves one missing, and says more.
  return { content: data, issues: issues.toSorted((a, b) => Number(b.key ?? false) - Number(a.key ?? false)) };
}
