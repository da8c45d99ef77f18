/** Works out the result for each text once. */
export function memoise<Result>(compute: (text: string) => Result) {
  const results = new Map<string, Result>();
  return (text: string) => {
    if (!results.has(text)) results.set(text, compute(text));
    return results.get(text) as Result;
  };
}
