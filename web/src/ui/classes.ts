/** Joins the class names that apply: `classes("seat", mine && "mine")`. */
export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
