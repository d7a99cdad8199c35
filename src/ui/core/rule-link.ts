/** How it works, opened at the rule that best answers a search or a refusal. */
export const ruleLink = (words: string): string => `#/rules?${new URLSearchParams({ q: words })}`;
