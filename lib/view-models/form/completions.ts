/**
 * Returns the input values that `suggestions` produce. A `{{placeholder}}` suggestion completes an unclosed `{{` at the
 * end of `text`.
 */
export function getCompletions(text: string, suggestions: readonly string[]): readonly string[] {
  const start = text.lastIndexOf("{{");
  if (start <= 0 || text.includes("}}", start)) return suggestions;
  return suggestions.map((suggestion) =>
    suggestion.startsWith("{{") ? text.slice(0, start) + suggestion : suggestion,
  );
}
