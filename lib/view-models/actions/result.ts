/** The result of a server action. `message` is already translated, and `field` names the input that it is about. */
export type ActionResult<T = undefined> = { ok: true; value: T } | { ok: false; message: string; field?: string };

/** A server action that takes the values of a form. */
export type FormAction<Values, T = void> = (form: Values) => Promise<ActionResult<T>>;
